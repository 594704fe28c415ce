"""Putting creatures and traps on the board."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.board.squares import Square, distance, heading
from game.rules.battle import Trap
from game.rules.commands import Command
from game.rules.creature import Condition, Item, Status
from game.rules.events import Afflicted, Arrived, Counted, Fogged, TrapChanged
from game.rules.harm import set_status
from game.rules.table import Table
from game.rules.turns import join_fight
from game.text import Phrase, Text, say

MOST_CREATURES = 1000


@dataclass(frozen=True, slots=True)
class Recruit:
    """A creature that is not on the board yet."""

    name: Phrase
    side: str
    card: str
    at: Square = (0, 0)
    hidden: bool = False
    facing: Square | None = None
    wounds: int = 0
    counters: tuple[tuple[str, int], ...] = ()
    gear: tuple[Item, ...] | None = None
    """What it has kept from an earlier battle; None for what its sheet gives."""
    conditions: tuple[Condition, ...] = ()


@dataclass(slots=True)
class Deploy(Command):
    """The first command of every battle."""

    recruits: tuple[Recruit, ...]
    traps: tuple[Trap, ...]
    party: str
    fog: bool

    def run(self, table: Table) -> None:
        table.emit(Fogged(None, self.fog, self.party))
        for number, trap in enumerate(self.traps):
            table.emit(TrapChanged(None, number, trap))
        enlist(table, self.recruits)


def enlist(table: Table, recruits: Sequence[Recruit]) -> None:
    battle, rules = table.battle, table.battle.rules
    taken = [creature.name for creature in battle.creatures.values()]
    posts = [(c.side, c.at) for c in battle.fighters()] + [(r.side, r.at) for r in recruits if not r.hidden]
    first = len(battle.creatures)
    # The hidden come last, so that no name or colour on show depends on them.
    for number, recruit in enumerate(sorted(recruits, key=lambda recruit: recruit.hidden), first):
        sheet, at = rules.read(recruit.card, rules.sheet_form), recruit.at
        taken.append(name := _unique(recruit.name, taken))
        foe = min(
            (post for side, post in posts if side != recruit.side), key=lambda s: distance(s, at), default=at
        )
        facing = recruit.facing or (heading(at, foe) if foe != at else (0, 1))
        gear = rules.starting_gear(sheet) if recruit.gear is None else recruit.gear
        hp = sheet.hp - recruit.wounds
        table.emit(Arrived(number, name, recruit.side, recruit.card, at, hp, recruit.hidden, facing, gear))
        for key, value in recruit.counters:
            table.emit(Counted(number, key, value))
        for condition in recruit.conditions:
            table.emit(Afflicted(number, condition, quiet=True))
    for creature in list(battle.creatures.values())[first:]:
        set_status(table, creature, rules.status_for(creature) if creature.hp <= 0 else Status.STANDING)
        rules.on_arrival(table, creature)
        join_fight(table, creature)


def _unique(name: Phrase, taken: list[Phrase]) -> Phrase:
    if (
        isinstance(name, Text)
        and name.key == "numbered"
        and isinstance(bare := name.values["name"], str | Text)
    ):
        name = bare
    if name not in taken:
        return name
    twins = sum(isinstance(other, Text) and other.values.get("name") == name for other in taken)
    return say("numbered", name=name, number=twins + 2)
