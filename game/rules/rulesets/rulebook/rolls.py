"""The one kind of roll: d100 at or under a stat."""

from collections.abc import Collection

from game.board.squares import Square
from game.rules import checks
from game.rules.battle import Battle
from game.rules.checks import Check, Modifier, Modifiers, Verdict, total
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.effects.types import SaveResult, SavingThrow
from game.rules.movement.dodging import save_result
from game.rules.rulesets.rulebook.sheet import sheet_of
from game.rules.rulesets.rulebook.tables import tables_of
from game.text import Phrase, say

STATS = {"strength": say("stat.for"), "con": say("stat.con"), "hab": say("stat.hab"), "per": say("stat.per")}
_SAVES = {"fort": "con", "ref": "hab", "will": "per"}


def stat_check(battle: Battle, creature: Creature, name: Phrase, stat: str, bonuses: Modifiers = ()) -> Check:
    against = (Modifier(STATS[stat], getattr(sheet_of(creature).stats, stat)), *bonuses)
    if creature.conditions:
        against += creature.modifiers("for" if stat == "strength" else stat)
    score, tables = total(against), tables_of(battle)
    critical_up_to, botch_from = tables.critical_success, tables.critical_failure

    def read(face: int) -> Verdict:
        if face <= critical_up_to:
            return checks.CRITICAL_SUCCESS
        if face >= botch_from:
            return checks.CRITICAL_FAILURE
        return checks.SUCCESS if face <= score else checks.FAILURE

    return Check(creature.id, name, 100, read, against, breaks=(critical_up_to + 1, score + 1, botch_from))


def saving_throw(
    ctx: Context, victim: Creature, save: SavingThrow, area: Collection[Square] | None
) -> SaveResult:
    if save.type == "ref" and not victim.able:
        return "failed"
    name, modifiers = say("roll.save", danger=save.against), (*save.difficulty(5), *victim.modifiers("saves"))

    def roll(branch: Context, step: Modifiers) -> bool:
        return branch.check(
            stat_check(branch.battle, victim, name, _SAVES[save.type], modifiers + step)
        ).passed

    return save_result(ctx, victim, area, roll)
