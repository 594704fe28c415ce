"""Experience for the foes that the party has beaten. Each foe counts once."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.rules.battle import Battle
from game.rules.commands import Command
from game.rules.context import Context
from game.rules.creature import REMOVED, Creature, are_hostile
from game.rules.downtime.downtime_rules import Worth
from game.rules.downtime.party import adventurers, is_summoned, update_sheet
from game.rules.errors import RefusalError
from game.rules.events import FoesCounted
from game.rules.notation.treasure import MOST_XP
from game.rules.vision.view import is_unknown_to
from game.text import say


class Foe(NamedTuple):
    key: tuple[int, int]
    """The number of its map, and its id there."""
    creature: Creature
    beaten: bool
    """It has fallen, and the party knows it."""


def uncounted_foes(battle: Battle) -> list[Foe]:
    """Those whom the party has met on any map, fallen or not: the GM may count one who fled or yielded."""
    maps = sorted({**battle.adventure.left, battle.adventure.here: battle}.items())
    return [
        Foe(
            (number, foe.id),
            foe,
            foe.is_beaten and foe.status is not REMOVED and not is_unknown_to(there, foe, battle.party),
        )
        for number, there in maps
        for foe in there.creatures.values()
        if foe.id in there.met
        and foe.id not in there.departed
        and (number, foe.id) not in battle.counted
        and are_hostile(foe.side, battle.party)
        and foe.sheet.fights
        and not is_summoned(foe)
    ]


def worth(battle: Battle, foe: Creature, hero: Creature) -> Worth:
    if foe.sheet.xp:
        return Worth(foe.sheet.xp, say("xp.basis.sheet"))
    return battle.rules.downtime.worth(battle, foe, hero)


def share_of(battle: Battle, foes: Sequence[Creature], hero: Creature) -> int:
    return sum(worth(battle, foe, hero).points for foe in foes) // len(adventurers(battle))


@dataclass(slots=True)
class GiveExperience(Command):
    foes: tuple[tuple[int, int], ...]
    """The key of each."""
    changes: tuple[tuple[int, int], ...] = ()
    """The heroes to whom the GM gives another figure than the ruleset's, each with that figure."""

    def run(self, ctx: Context) -> None:
        battle, changes = ctx.battle, dict(self.changes)
        foes = [foe.creature for foe in uncounted_foes(battle) if foe.key in self.foes]
        if len(foes) < len(set(self.foes)):
            raise RefusalError(say("xp.already_given"))
        if not (heroes := adventurers(battle)):
            raise RefusalError(say("party.nobody"))
        if not foes and not any(changes.values()):
            raise RefusalError(say("xp.nothing"))
        for foe in foes:
            worths = [worth(battle, foe, hero) for hero in heroes]
            points = tuple(sorted({each.points for each in worths}))
            ctx.note(None, say("xp.for", name=foe.name, points=points, basis=worths[0].basis))
        ctx.emit(FoesCounted(None, self.foes))
        for hero, share in [(hero, share_of(battle, foes, hero)) for hero in heroes]:
            _award(ctx, hero, share, changes.get(hero.id, share))


def _award(ctx: Context, hero: Creature, share: int, points: int) -> None:
    rules = ctx.battle.rules.downtime
    level = rules.level_earned(hero)
    update_sheet(ctx, hero, xp=max(0, min(MOST_XP, hero.sheet.xp + points)))
    key = "xp.gains" if points == share else "xp.gains_changed"
    ctx.note(hero, say(key, who=hero.who, points=points, share=share, total=hero.sheet.xp), "good", "star")
    if (earned := rules.level_earned(hero)) and earned != level:
        ctx.note(hero, say("xp.level_earned", who=hero.who, level=earned), "drama", "arrow-up-bold-circle")
