"""The whole state of a battle at one moment."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

from game.board.board import Board
from game.board.light import Light, Lighting, Pool
from game.board.places import Exit, Note
from game.board.squares import Square
from game.board.terrain import Door
from game.rules.adventure import PARTY_WIDE, Adventure, Handout
from game.rules.creature import HEROES, REMOVED, Creature, Item
from game.rules.effects.types import Zone
from game.rules.objectives import Objective
from game.text import Phrase

if TYPE_CHECKING:
    # A battle holds its ruleset, whose every method takes a battle.
    from game.rules.ruleset import Ruleset

MOST_CREATURES = 1000


class Turn(NamedTuple):
    """What the active creature has used of its turn."""

    who: int
    actions: int = 1
    """How many it has left."""
    strikes: int = 0
    """Further strikes that the action just taken has paid for."""
    spent: int = 0
    """Points of movement."""
    odd: bool = False
    """An odd number of diagonals has been taken."""
    trail: tuple[Square, ...] = ()
    """Where it started and each square since; empty until it moves."""
    closed: bool = False
    """The turn must end as soon as the command does."""

    # These come at every move and every action, and take a third of the time of `_replace`.

    def after_moving(self, spent: int, odd: bool, trail: tuple[Square, ...]) -> Turn:
        return Turn(self.who, self.actions, self.strikes, spent, odd, trail, self.closed)

    def after_acting(self, actions: int, strikes: int) -> Turn:
        return Turn(self.who, actions, strikes, self.spent, self.odd, self.trail, self.closed)


@dataclass(frozen=True, slots=True)
class Trap:
    name: Phrase
    squares: tuple[Square, ...]
    sheet_json: str
    hidden: bool = True
    sprung: bool = False


def armed_squares(traps: Iterable[Trap]) -> list[Square]:
    """Where those that have not been sprung lie."""
    return [square for trap in traps if not trap.sprung for square in trap.squares]


@dataclass(frozen=True, slots=True)
class Chest:
    """Anything on the map that can be searched."""

    name: Phrase
    squares: tuple[Square, ...]
    loot: tuple[str, ...] = ()
    locked: bool = False
    hidden: bool = False
    searched: bool = False
    key: str = ""
    """The name of the piece of equipment that unlocks it."""
    tried: bool = False
    """The party has found out that it is locked."""


@dataclass(frozen=True, slots=True)
class Mark:
    """A stroke of the pen, or a label."""

    number: int
    points: tuple[tuple[float, float], ...]
    """In squares, from the map's top-left corner. A label has one."""
    colour: str
    label: str = ""
    gm_only: bool = False


class GroundItem(NamedTuple):
    at: Square
    item: Item


@dataclass(eq=False)
class Battle:
    """Only events change a battle, and they replace a field's value rather than alter it."""

    rules: Ruleset
    board: Board
    creatures: Mapping[int, Creature] = field(default_factory=dict)
    traps: tuple[Trap, ...] = ()
    ground_items: tuple[GroundItem, ...] = ()
    zones: tuple[Zone, ...] = ()
    lighting: Lighting = "day"
    lights: tuple[Light, ...] = ()
    """Those that nobody carries."""
    glimpsed: tuple[Pool, ...] = ()
    """Only in a view, in place of the lights that it leaves out: as much of their pools as is in sight."""
    chests: tuple[Chest, ...] = ()
    marks: tuple[Mark, ...] = ()
    day: int = field(default=1, metadata=PARTY_WIDE)
    """Of the adventure. Only rests make time pass. A map that has been left keeps the day of leaving."""
    counted: frozenset[tuple[int, int]] = field(default=frozenset(), metadata=PARTY_WIDE)
    """The map and the id of each foe for which experience has been given."""
    exits: tuple[Exit, ...] = ()
    notes: tuple[Note, ...] = ()
    departed: frozenset[int] = frozenset()
    """Creatures that count as removed here because they are on another map."""
    adventure: Adventure = field(default=Adventure(), metadata=PARTY_WIDE)
    kept_actions: tuple[str, ...] = field(default=(), metadata=PARTY_WIDE)
    """The JSON of each free action that the GM has kept as a button of their own."""
    handout: Handout | None = field(default=None, metadata=PARTY_WIDE)

    round: int = 0
    """0 while movement is free."""
    turn_order: tuple[int, ...] = ()
    acted: tuple[int, ...] = ()
    """Who has had a turn this round. Unlike an index into the turn order, this survives reordering."""
    turn: Turn | None = None
    ambushers: str | None = None
    """In the first round of an ambush, the side that sprang it."""
    standoff: int = 0
    """How many rounds in a row have ended with the sides out of touch."""
    feud: bool = False
    """The GM opened this fight within one side, so only the GM can end it."""
    truce: tuple[int, ...] = ()
    """Creatures that start no fight on seeing each other, since the GM ended the last one."""
    unfinished: bool = False
    """A fight has ended with two sides still standing somewhere."""
    objectives: tuple[Objective, ...] = ()
    over: bool = False
    winner: str | None = None

    heroes: str = field(default=HEROES, metadata=PARTY_WIDE)
    """The side of the player characters."""
    party: str = field(default=HEROES, metadata=PARTY_WIDE)
    """The side through whose eyes the players see: the heroes, unless a solo player takes another."""
    fog: bool = False
    explored: bytes = b""
    """1 for each square that the party has seen or been shown."""
    seen: tuple[int, ...] = ()
    """Under fog, the creatures of other sides now in the party's sight."""
    remembered: tuple[tuple[int, Door], ...] = ()
    """The number of each door that has changed out of the party's sight, and how they last knew it."""
    met: frozenset[int] = frozenset()
    """The creatures that the party has ever seen, its own included."""
    bodies: frozenset[int] = frozenset()
    """The fallen whom the party has seen lying, and so remembers once it looks away."""

    def __copy__(self) -> Battle:
        return Battle(*fields_of_battle(self))

    def copy(self) -> Battle:
        twin = self.__copy__()
        twin.creatures = {number: creature.__copy__() for number, creature in self.creatures.items()}
        return twin

    @property
    def active(self) -> Creature | None:
        return None if self.turn is None else self.creatures.get(self.turn.who)

    def find(self, number: int | None) -> Creature | None:
        """None for nobody, and for one whom a view leaves out."""
        return None if number is None else self.creatures.get(number)

    def present(self) -> list[Creature]:
        return [creature for creature in self.creatures.values() if creature.status is not REMOVED]

    def fighters(self) -> list[Creature]:
        return [creature for creature in self.creatures.values() if creature.is_fighting]

    def enemies_of(self, creature: Creature) -> list[Creature]:
        if creature.is_bystander:
            return []
        return [c for c in self.creatures.values() if c.side != creature.side and c.is_fighting]

    def allies_of(self, creature: Creature) -> list[Creature]:
        return [
            c
            for c in self.creatures.values()
            if c.side == creature.side and c is not creature and c.is_fighting
        ]

    def sides(self) -> list[str]:
        """Those that someone plays, which bystanders are not."""
        return list(dict.fromkeys(c.side for c in self.present() if not c.is_bystander))

    def living_on(self, squares: Collection[Square]) -> list[Creature]:
        """In initiative order, hidden ones included."""
        found = [
            c
            for c in self.creatures.values()
            if (c.at in squares if c.size == 1 else any(square in squares for square in c.squares))
            and c.alive
        ]
        if len(found) > 1:
            found.sort(
                key=lambda c: self.turn_order.index(c.id) if c.id in self.turn_order else len(self.turn_order)
            )
        return found


fields_of_battle = attrgetter(*(each.name for each in fields(Battle)))
