"""Gaining and losing conditions."""

from dataclasses import replace
from itertools import count
from math import inf

from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.dice import Dice
from game.rules.effects.types import (
    BLEEDING,
    MAINTAINED,
    TEMPORARY_HP,
    Condition,
    DamageEffect,
    Stacking,
    StatModifier,
    Trigger,
)
from game.rules.events import ConditionAdded, ConditionRemoved
from game.text import say


def add_condition(ctx: Context, creature: Creature, condition: Condition, *, quiet: bool = False) -> None:
    """Add a condition, in place of any with the same key."""
    if not creature.alive:
        return
    turn, clock = ctx.battle.turn, condition.clock
    if clock and clock.ticks_at == "turn_end" and turn and turn.who == creature.id:
        condition = replace(condition, clock=clock._replace(skips_tick=True))
    ctx.emit(ConditionAdded(creature.id, condition, quiet))


def remove_condition(ctx: Context, creature: Creature, key: str, *, quiet: bool = False) -> None:
    if condition := creature.condition(key):
        ctx.emit(ConditionRemoved(creature.id, key, condition.name, quiet))


def remove_tagged(ctx: Context, creature: Creature, tag: str) -> None:
    for condition in creature.tagged(tag):
        remove_condition(ctx, creature, condition.key)


def end_unmaintained(ctx: Context, creature: Creature) -> None:
    for condition in creature.tagged(MAINTAINED):
        if condition.source is not None and not ctx.battle.creatures[condition.source].standing:
            remove_condition(ctx, creature, condition.key)


def bleeds(condition: Condition, loss: Dice) -> Condition:
    """The same condition, which also costs hit points at each turn's start until its bearer is healed."""
    trigger = Trigger("turn_start", (DamageEffect(loss),))
    return replace(condition, triggers=(*condition.triggers, trigger), tags=(*condition.tags, BLEEDING))


def temporary_hp(points: int) -> Condition:
    name, modifiers = say("effect.temporary_hp", points=points), (StatModifier(TEMPORARY_HP, points),)
    return Condition(TEMPORARY_HP, name, "heart-plus-outline", modifiers=modifiers, boon=True)


def stacked(creature: Creature, new: Condition, stacking: Stacking) -> Condition:
    """A condition, allowing for one with the same key that the creature already has."""
    if (old := creature.condition(new.key)) is None:
        return new
    match stacking:
        case "replace":
            return new
        case "longest":
            return replace(new, clock=old.clock) if (old.turns or inf) > (new.turns or inf) else new
        case "add":
            earlier = {modifier.stat: modifier.value for modifier in old.modifiers}
            summed = (each._replace(value=each.value + earlier.get(each.stat, 0)) for each in new.modifiers)
            return replace(new, modifiers=tuple(summed))
        case "separate":
            keys = (f"{new.key}:{number}" for number in count(1))
            return replace(new, key=next(key for key in keys if not creature.condition(key)))
