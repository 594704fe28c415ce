"""What comes of losing all of an ability, or every level."""

from game.rules.context import Context
from game.rules.creature import DEAD, Creature
from game.rules.effects.conditions import add_condition, remove_condition
from game.rules.effects.damage import set_status
from game.rules.effects.types import DRAIN, OUT_OF_ACTION, Condition
from game.rules.rulesets.d20 import tags
from game.rules.rulesets.d20.derived_stats import stats_of
from game.text import say

NEGATIVE_LEVELS = "energy_drain"
"""The key of the listed condition."""
_COLLAPSED = Condition(
    "collapsed", say("d20.collapsed"), "bed", tags=(tags.HELPLESS, OUT_OF_ACTION), idle=True, pace="none"
)


def points_left(creature: Creature, ability: str) -> int:
    """Its score, less what has been drained."""
    lost = (
        each.value for drain in creature.tagged(DRAIN) for each in drain.modifiers if each.stat == ability
    )
    return stats_of(creature).scores[ability] + sum(lost)


def update_drains(ctx: Context, creature: Creature) -> None:
    """With no CON or no level left, it dies. With none of another ability, it is helpless."""
    if not creature.tagged(DRAIN) and not creature.condition(_COLLAPSED.key):
        return
    stats = stats_of(creature)
    spent = {
        ability for ability, score in stats.scores.items() if score and points_left(creature, ability) <= 0
    }
    sheet, levels = stats.sheet, creature.condition(NEGATIVE_LEVELS)
    # A sheet of totals that gives no level is not taken for one of the first.
    has_level = sheet.class_name or sheet.hit_dice or sheet.level > 1
    no_level_left = (
        levels and has_level and -min((m.value for m in levels.modifiers), default=0) >= stats.hit_dice
    )
    if creature.alive and ("con" in spent or no_level_left):
        ctx.note(creature, say("d20.drained_dead", who=creature.who), "drama", "ghost")
        set_status(ctx, creature, DEAD)
    elif not spent:
        remove_condition(ctx, creature, _COLLAPSED.key)
    elif not creature.condition(_COLLAPSED.key):
        add_condition(ctx, creature, _COLLAPSED)
