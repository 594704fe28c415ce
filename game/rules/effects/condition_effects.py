"""The effects that leave a condition on a creature, or take one off."""

from dataclasses import replace

from game.fuzzy_match import fold
from game.rules.battle import Battle
from game.rules.checks import total
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.dice import Dice
from game.rules.effects import types as fx
from game.rules.effects.cause import SOMETHING_UNSEEN, Cause, roll_for, roll_turns
from game.rules.effects.conditions import add_condition, remove_condition, stacked, temporary_hp
from game.rules.effects.defences import is_immune, is_immune_to
from game.rules.movement.budget import close_turn
from game.rules.movement.flight import flying_speed
from game.rules.movement.pushes import fall_if_over_pit
from game.text import Phrase, say


def gain_condition(ctx: Context, victim: Creature, effect: fx.ConditionEffect, cause: Cause) -> bool:
    """Whether it took hold."""
    condition = effect.condition
    if any(map(victim.condition, effect.unless)):
        return False
    if cause.unseen and condition.name == cause.name:
        condition = replace(condition, name=SOMETHING_UNSEEN)
    if is_immune_to(victim, condition):
        note_immune(ctx, victim, condition.name)
        return False
    if effect.turns:
        condition = replace(condition, clock=fx.Clock(roll_turns(ctx, cause, effect.turns, victim)))
    if effect.repeat and cause.save:
        condition = replace(condition, repeated_save=cause.save)
    # What costs or takes something each turn counts the victim's turns, to do so exactly that often.
    clock, each_turn = condition.clock, condition.idle or condition.effects_on("turn_start")
    if clock and clock.ticks_at == "turn_end" and not each_turn:
        condition = replace(condition, clock=cause.casters_clock(clock.left) or clock)
    flew = flying_speed(ctx.battle, victim)
    add_condition(ctx, victim, stacked(victim, condition, effect.stacking))
    if flew:
        fall_if_over_pit(ctx, victim, cause.by)
    if condition.idle:
        close_turn(ctx, victim)
    if fx.DRAIN in condition.tags:
        ctx.battle.rules.on_drain(ctx, victim)
    return True


def listed_effects(
    battle: Battle, effect: fx.ListedConditionEffect
) -> tuple[fx.ConditionEffect, tuple[fx.Effect, ...]]:
    """The condition that an effect names, and what comes with it."""
    tables = battle.rules.tables
    if (key := tables.condition_key(effect.name)) is None:
        # A sheet from another encounter may name one that only its own tables had.
        return fx.ConditionEffect(fx.Condition(effect.name, effect.name), turns=effect.turns), ()
    row, condition = tables.conditions[key], battle.rules.condition(key)
    amount = effect.amount.mean() if isinstance(effect.amount, Dice) else effect.amount
    if amount:
        sized = (each._replace(value=amount if each.value > 0 else -amount) for each in condition.modifiers)
        triggers = (each._replace(effects=_plus(each.effects, amount)) for each in condition.triggers)
        condition = replace(condition, modifiers=tuple(sized), triggers=tuple(triggers))
    stacking: fx.Stacking = "add" if row.stacks else "longest"
    # Two negative levels at once cost as much as one after the other.
    with_it = row.on_gaining(condition) * (amount if amount and row.stacks else 1)
    return fx.ConditionEffect(condition, stacking, row.unless, effect.turns, effect.repeat), with_it


def _plus(effects: tuple[fx.Effect, ...], more: int) -> tuple[fx.Effect, ...]:
    """The same effects, each dealing more damage if it deals any."""
    return tuple(
        replace(each, amount=each.amount._replace(bonus=each.amount.bonus + more))
        if isinstance(each, fx.DamageEffect) and isinstance(each.amount, Dice)
        else each
        for each in effects
    )


def drained(stat: str, change: int) -> fx.Condition:
    name, lost = say("effect.drained", stat=say(f"stat.{stat}"), amount=change), fx.StatModifier(stat, change)
    return fx.Condition(f"{fx.DRAIN}:{stat}", name, "trending-down", modifiers=(lost,), tags=(fx.DRAIN,))


def is_pointless(battle: Battle, effect: fx.Effect, target: Creature) -> bool:
    """Whether it is a listed condition that the target is immune to, or already has for good."""
    if not isinstance(effect, fx.ListedConditionEffect):
        return False
    gained, _ = listed_effects(battle, effect)
    had = target.condition(gained.condition.key)
    return is_immune_to(target, gained.condition) or bool(had and not had.clock and gained.stacking != "add")


def gain_modifier(ctx: Context, victim: Creature, effect: fx.ModifierEffect, cause: Cause) -> None:
    stat, source = ctx.battle.rules.tables.stat_named(effect.stat), cause.name or ""
    if effect.drains and is_immune(victim, fx.DRAIN):
        note_immune(ctx, victim, say("value.drain"))
        return
    stat_name, value = say(f"stat.{stat}"), effect.amount.bonus
    if effect.amount.sides:
        # Dice that are taken away are still thrown, and shown, as ordinary ones.
        sign = -1 if effect.amount.mean() < 0 else 1
        dice = effect.amount.negated() if sign < 0 else effect.amount
        fatal = ctx.battle.rules.fatal_drain(victim, stat) if effect.drains else None
        may_kill = fatal is not None and dice.chances()[-1][0] >= fatal
        value = sign * roll_for(
            ctx, cause, say("roll.modifier", stat=stat_name), dice, victim, exact=may_kill
        )
    # One spell's modifiers share a key, so that they show as one, and a second casting renews them.
    key = drained(stat, value).key if effect.drains else f"{source}:{effect.turns}:{value > 0}"
    if effect.drains and effect.turns:
        key += ":timed"  # Its end must not give back what was lost for good.
    earlier = old.modifiers if (old := victim.condition(key)) else ()
    if effect.drains:
        condition = replace(drained(stat, value + sum(each.value for each in earlier)), key=key)
    else:
        modifiers = (
            *(each for each in earlier if (each.stat, each.type) != (stat, effect.type)),
            fx.StatModifier(stat, value, effect.type),
        )
        icon = cause.icon or ("arrow-up-bold-circle" if value > 0 else "arrow-down-bold-circle")
        tags = (effect.family,) if effect.family else ()
        condition = fx.Condition(key, source, icon, modifiers=modifiers, tags=tags, boon=value > 0)
    gain_condition(
        ctx, victim, fx.ConditionEffect(condition, turns=effect.turns, repeat=effect.repeat), cause
    )


def gain_temporary_hp(ctx: Context, target: Creature, effect: fx.TemporaryHpEffect, cause: Cause) -> None:
    """They do not add up: the larger amount stays."""
    points = roll_for(ctx, cause, say("value.temporary_hp"), effect.amount, target)
    if points > total(target.modifiers(fx.TEMPORARY_HP)):
        gain_condition(ctx, target, fx.ConditionEffect(temporary_hp(points), turns=effect.turns), cause)


def cure(ctx: Context, patient: Creature, effect: fx.RemoveConditionEffect) -> None:
    key = ctx.battle.rules.tables.condition_key(effect.key) or effect.key
    flew = flying_speed(ctx.battle, patient)
    for condition in patient.conditions:
        if condition.key == key or fold(effect.key) in condition.tags:
            remove_condition(ctx, patient, condition.key, quiet=effect.quiet)
    if flew and ctx.battle.round:
        fall_if_over_pit(ctx, patient)


def note_immune(ctx: Context, creature: Creature, to: Phrase) -> None:
    ctx.note(creature, say("effect.immune", who=creature.who, what=to), icon="shield-check")
