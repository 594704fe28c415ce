"""Hide against Spot, for which the watcher takes 10; and surprise."""

from dataclasses import replace

from game.rules.checks import Check, Modifier, Modifiers, total
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.effects.conditions import add_condition
from game.rules.effects.types import Clock
from game.rules.rulesets.d20.skills import check_against, skill_modifiers
from game.rules.turns.surprise import SURPRISED
from game.text import say

_TAKE_TEN = Modifier(say("stealth.base"), 10)


def stealth_check(hider: Creature, watcher: Creature, pips: Modifiers) -> Check:
    bonuses = skill_modifiers(hider, "hide") + pips
    spot = skill_modifiers(watcher, "spot")
    against = _TAKE_TEN, Modifier(say("stealth.theirs", name=spot[0].name, who=watcher.who), total(spot))
    return check_against(hider, bonuses, against)


def surprise(ctx: Context, victim: Creature) -> None:
    """It stays flat-footed through the turn that it loses, until its first real one."""
    add_condition(ctx, victim, SURPRISED)
    if (flat_footed := victim.condition("flat_footed")) and victim.id not in ctx.battle.acted:
        add_condition(ctx, victim, replace(flat_footed, clock=Clock(2, "turn_start")), quiet=True)
