"""Leaving a melee: an opposed MOU test, whose failure gives free attacks."""

from collections.abc import Sequence

from game.rules.actions.free_attacks import free_attack
from game.rules.checks import total
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.rulesets.brigandyne.rolls import Needs, opposed, roll_test, score
from game.text import say


def flee(ctx: Context, runner: Creature, enemies: Sequence[Creature]) -> None:
    if not enemies:
        return
    mover = runner if runner.rides is None else ctx.battle.creatures[runner.rides]
    reflexes = max((score(enemy, "mou", "reflexes") for enemy in enemies), key=total)
    parts = opposed(score(mover, "mou", "flight"), reflexes)
    needs = Needs(degree=len(enemies) > 1, only_if_passed=False)
    roll = roll_test(ctx, runner, say("brigandyne.roll.flight"), parts, needs)
    if not roll.passed:
        for enemy in sorted(enemies, key=lambda enemy: -total(score(enemy, "com")))[: max(1, roll.degree)]:
            free_attack(ctx, enemy, runner)
