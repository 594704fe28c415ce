"""Everything that can happen. Saves keep events, so each holds final values and applies no rule.

An event changes the battle's own fields and at most one creature: the one that it calls `who`.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal

from game.board.squares import Square
from game.board.terrain import Door, Terrain
from game.rules.battle import Battle, Dropped, Trap, Turn
from game.rules.checks import Modifiers
from game.rules.creature import Condition, Creature, Item, Status
from game.text import Phrase, Text

Manner = Literal["walk", "dash", "dodge", "push", "place"]
Style = Literal["blow", "shot", "blast", "spell", "cure"]
Tone = Literal["plain", "good", "bad", "drama", "gm"]


@dataclass(slots=True)
class Event:
    who: int | None

    def apply(self, battle: Battle) -> None:
        """Some events are only told."""


@dataclass(slots=True)
class CreatureEvent(Event):
    who: int

    def apply(self, battle: Battle) -> None:
        self.change(battle.creatures[self.who], battle)

    def change(self, creature: Creature, battle: Battle) -> None:
        raise NotImplementedError


# What is told


@dataclass(slots=True)
class Noted(Event):
    text: Text
    tone: Tone = "plain"
    """Drama also takes the middle of the screen for a moment."""
    icon: str = ""
    secret: bool = False


@dataclass(slots=True)
class Rolled(Event):
    name: Phrase
    dice: str
    faces: tuple[int, ...]
    total: int
    bonuses: Modifiers = ()
    against: Modifiers = ()
    verdict: Phrase | None = None
    passed: bool | None = None


@dataclass(slots=True)
class Launched(Event):
    """A creature begins an attack or a cure."""

    name: Phrase
    style: Style
    at: Square
    target: int | None = None
    covered: tuple[Square, ...] = ()
    """Empty unless it has an area."""


@dataclass(slots=True)
class Struck(Event):
    """Whether the attack roll against `who` succeeded, whatever defence or damage follows."""

    by: int | None
    hit: bool


# Creatures


@dataclass(slots=True)
class Arrived(Event):
    who: int
    name: Phrase
    side: str
    card: str
    at: Square
    hp: int
    hidden: bool = False
    facing: Square = (0, 1)
    gear: tuple[Item, ...] = ()

    def apply(self, battle: Battle) -> None:
        sheet = battle.rules.read(self.card, battle.rules.sheet_form)
        creature = Creature(self.who, self.name, self.side, sheet, self.at, self.hp, sheet.size)
        creature.hidden, creature.facing, creature.gear = self.hidden, self.facing, self.gear
        battle.creatures = {**battle.creatures, self.who: creature}


@dataclass(slots=True)
class Rewritten(CreatureEvent):
    name: Phrase
    card: str
    size: int

    def change(self, creature: Creature, battle: Battle) -> None:
        creature.name, creature.size = self.name, self.size
        creature.sheet = battle.rules.read(self.card, battle.rules.sheet_form)


@dataclass(slots=True)
class Moved(CreatureEvent):
    path: tuple[Square, ...]
    """From where it stood to where it stands."""
    manner: Manner
    facing: Square
    cost: int = 0

    def change(self, creature: Creature, battle: Battle) -> None:
        creature.at, creature.facing = self.path[-1], self.facing


@dataclass(slots=True)
class Faced(CreatureEvent):
    facing: Square

    def change(self, creature: Creature, battle: Battle) -> None:
        creature.facing = self.facing


@dataclass(slots=True)
class Wounded(CreatureEvent):
    amount: int
    hp: int
    working: Phrase | None = None
    """How the amount came about."""
    by: int | None = None

    def change(self, creature: Creature, battle: Battle) -> None:
        creature.hp = self.hp


@dataclass(slots=True)
class Healed(CreatureEvent):
    amount: int
    hp: int

    def change(self, creature: Creature, battle: Battle) -> None:
        creature.hp = self.hp


@dataclass(slots=True)
class StatusChanged(CreatureEvent):
    status: Status

    def change(self, creature: Creature, battle: Battle) -> None:
        creature.status = self.status


@dataclass(slots=True)
class Afflicted(CreatureEvent):
    condition: Condition
    quiet: bool = False

    def change(self, creature: Creature, battle: Battle) -> None:
        creature.conditions = tuple({c.key: c for c in (*creature.conditions, self.condition)}.values())


@dataclass(slots=True)
class Relieved(CreatureEvent):
    key: str
    name: Phrase
    quiet: bool = False

    def change(self, creature: Creature, battle: Battle) -> None:
        creature.conditions = tuple(c for c in creature.conditions if c.key != self.key)


@dataclass(slots=True)
class Counted(CreatureEvent):
    key: str
    value: int
    brief: bool = False

    def change(self, creature: Creature, battle: Battle) -> None:
        if self.brief:
            creature.brief = {**creature.brief, self.key: self.value}
        else:
            creature.counters = {**creature.counters, self.key: self.value}


@dataclass(slots=True)
class Rested(CreatureEvent):
    """It forgets its brief counters."""

    def change(self, creature: Creature, battle: Battle) -> None:
        creature.brief = {}


@dataclass(slots=True)
class Equipped(CreatureEvent):
    gear: tuple[Item, ...]

    def change(self, creature: Creature, battle: Battle) -> None:
        creature.gear = self.gear


@dataclass(slots=True)
class Saddled(CreatureEvent):
    rides: int | None
    carries: int | None
    size: int

    def change(self, creature: Creature, battle: Battle) -> None:
        creature.rides, creature.carries, creature.size = self.rides, self.carries, self.size


@dataclass(slots=True)
class Concealed(CreatureEvent):
    hidden: bool

    def change(self, creature: Creature, battle: Battle) -> None:
        creature.hidden = self.hidden


@dataclass(slots=True)
class Enlisted(CreatureEvent):
    side: str

    def change(self, creature: Creature, battle: Battle) -> None:
        creature.side = self.side


@dataclass(slots=True)
class Ranked(CreatureEvent):
    initiative: tuple[int, ...]

    def change(self, creature: Creature, battle: Battle) -> None:
        creature.initiative = self.initiative


# The board


@dataclass(slots=True)
class DoorChanged(Event):
    number: int
    door: Door

    def apply(self, battle: Battle) -> None:
        battle.board = battle.board.with_door(self.number, self.door)


@dataclass(slots=True)
class TrapChanged(Event):
    number: int
    trap: Trap

    def apply(self, battle: Battle) -> None:
        battle.traps = (*battle.traps[: self.number], self.trap, *battle.traps[self.number + 1 :])


@dataclass(slots=True)
class Littered(Event):
    litter: tuple[Dropped, ...]

    def apply(self, battle: Battle) -> None:
        battle.litter = self.litter


@dataclass(slots=True)
class Painted(Event):
    squares: tuple[Square, ...]
    terrain: Terrain
    cost: int

    def apply(self, battle: Battle) -> None:
        ground, costs = bytearray(battle.board.ground), bytearray(battle.board.costs)
        for index in map(battle.board.index, self.squares):
            ground[index], costs[index] = self.terrain, self.cost
        battle.board = replace(battle.board, ground=bytes(ground), costs=bytes(costs))


@dataclass(slots=True)
class Explored(Event):
    runs: tuple[tuple[int, int], ...]
    """The first index of each run of squares, and the one after its last."""
    known: bool = True

    def apply(self, battle: Battle) -> None:
        explored = bytearray(battle.explored or len(battle.board.ground))
        for first, end in self.runs:
            explored[first:end] = bytes([self.known]) * len(explored[first:end])
        battle.explored = bytes(explored)


@dataclass(slots=True)
class Sighted(Event):
    seen: tuple[int, ...]

    def apply(self, battle: Battle) -> None:
        battle.seen = self.seen


@dataclass(slots=True)
class Remembered(Event):
    doors: tuple[tuple[int, Door], ...]

    def apply(self, battle: Battle) -> None:
        battle.remembered = self.doors


@dataclass(slots=True)
class Fogged(Event):
    fog: bool
    party: str

    def apply(self, battle: Battle) -> None:
        battle.fog, battle.party = self.fog, self.party


# Turns


@dataclass(slots=True)
class FightBegan(Event):
    feud: bool = False

    def apply(self, battle: Battle) -> None:
        battle.feud, battle.truce, battle.over, battle.winner = self.feud, (), False, None


@dataclass(slots=True)
class Ordered(Event):
    order: tuple[int, ...]
    acted: tuple[int, ...] = ()

    def apply(self, battle: Battle) -> None:
        battle.order, battle.acted = self.order, self.acted


@dataclass(slots=True)
class RoundBegan(Event):
    round: int

    def apply(self, battle: Battle) -> None:
        battle.round, battle.acted, battle.turn = self.round, (), None


@dataclass(slots=True)
class TurnBegan(Event):
    who: int
    actions: int = 1

    def apply(self, battle: Battle) -> None:
        battle.turn, battle.acted = Turn(self.who, self.actions), (*battle.acted, self.who)


@dataclass(slots=True)
class Spent(Event):
    turn: Turn

    def apply(self, battle: Battle) -> None:
        battle.turn = self.turn


@dataclass(slots=True)
class FightEnded(Event):
    over: bool = False
    winner: str | None = None
    truce: tuple[int, ...] = ()

    def apply(self, battle: Battle) -> None:
        battle.round, battle.order, battle.acted, battle.turn, battle.feud = 0, (), (), None, False
        battle.over, battle.winner, battle.truce = self.over, self.winner, self.truce
