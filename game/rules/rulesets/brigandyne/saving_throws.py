"""A saving throw against an effect is a test of END, MOU or VOL."""

from collections.abc import Collection

from game.board.squares import Square
from game.rules.checks import Modifiers
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.effects.types import SaveResult, SavingThrow
from game.rules.movement.dodging import save_result
from game.rules.rulesets.brigandyne.rolls import roll_test, score
from game.text import say

POINTS_A_DC = 5
"""What each point of a d20 DC is worth on a d100."""
_TESTS = {"fort": ("end", None), "ref": ("mou", "reflexes"), "will": ("vol", None)}


def saving_throw(
    ctx: Context, victim: Creature, save: SavingThrow, area: Collection[Square] | None
) -> SaveResult:
    if save.type == "ref" and not victim.able:
        return "failed"
    parts = score(victim, *_TESTS[save.type]) + save.difficulty(POINTS_A_DC) + victim.modifiers("saves")

    def roll(branch: Context, step: Modifiers) -> bool:
        return roll_test(branch, victim, say("roll.save", danger=save.against), parts + step).passed

    return save_result(ctx, victim, area, roll)
