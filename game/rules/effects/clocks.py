"""Time passing: the clocks of conditions and zones run down, and what goes off each turn does."""

from dataclasses import replace

from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.effects.apply import saving_throws
from game.rules.effects.conditions import remove_condition
from game.rules.effects.regeneration import regenerate
from game.rules.effects.triggers import run_trigger, run_triggers, settle
from game.rules.effects.types import Clock, Condition, Moment, Zone
from game.rules.effects.zones import remove_zone, start_turn_in_zones
from game.rules.events import ConditionAdded, ZoneChanged
from game.rules.movement.flight import flying_speed
from game.rules.movement.pushes import fall_if_over_pit
from game.text import say


def pass_moment(ctx: Context, creature: Creature, moment: Moment) -> None:
    """Clocks come first, so a condition that ends as a turn starts does nothing more in that turn."""
    for condition in creature.conditions:
        if (clock := condition.clock) and clock.ticks_at == moment and clock.caster is None:
            _tick(ctx, creature, condition, clock)
    if moment == "turn_start":
        _tick_spells(ctx, {creature.id})
        regenerate(ctx, creature)
    if creature.alive and moment != "round_end":
        run_triggers(ctx, creature, moment)
    if moment == "turn_start":
        start_turn_in_zones(ctx, creature)
    elif moment == "turn_end":
        _repeat_saves(ctx, creature)
    if moment != "round_end":
        settle(ctx)


def end_round(ctx: Context) -> None:
    """Spells still run out when their caster has fallen, or when they have none."""
    battle = ctx.battle
    _tick_spells(ctx, {None, *(number for number in battle.creatures if number not in battle.acted)})
    settle(ctx)


def run_out_clocks(ctx: Context, creature: Creature) -> None:
    """What a repeated save would end goes too, since it would be made sooner or later."""
    while timed := next((each for each in creature.conditions if each.clock or each.repeated_save), None):
        _expire(ctx, creature, timed)


def run_out_all_clocks(ctx: Context) -> None:
    """Without turns to count them off, timed conditions and zones would last for ever."""
    for creature in ctx.battle.present():
        run_out_clocks(ctx, creature)
    for zone in ctx.battle.zones:
        if zone.clock:
            remove_zone(ctx, zone)
    settle(ctx)


def _tick_spells(ctx: Context, casters: set[int | None]) -> None:
    battle = ctx.battle
    for bearer in battle.creatures.values():
        for condition in bearer.conditions:
            if (clock := condition.clock) and clock.caster is not None and clock.caster in casters:
                _tick(ctx, bearer, condition, clock)
    for zone in battle.zones:
        if zone.clock and zone.clock.caster in casters:
            _tick_zone(ctx, zone, zone.clock)


def _tick(ctx: Context, bearer: Creature, condition: Condition, clock: Clock) -> None:
    if not bearer.condition(condition.key):
        return  # The end of an earlier one has ended it too.
    if (left := clock.left - (not clock.skips_tick)) > 0:
        ticked = replace(condition, clock=clock._replace(left=left, skips_tick=False))
        ctx.emit(ConditionAdded(bearer.id, ticked, quiet=True))
    else:
        _expire(ctx, bearer, condition)


def _tick_zone(ctx: Context, zone: Zone, clock: Clock) -> None:
    if clock.left > 1:
        ctx.emit(ZoneChanged(None, zone.key, replace(zone, clock=clock._replace(left=clock.left - 1))))
    else:
        remove_zone(ctx, zone)


def _expire(ctx: Context, bearer: Creature, condition: Condition) -> None:
    # Stances end at every turn's start, and telling each would flood the log.
    clock, flew = condition.clock, flying_speed(ctx.battle, bearer)
    told = (clock is None or clock.ticks_at == "turn_end" or clock.caster is not None) and bearer.alive
    remove_condition(ctx, bearer, condition.key, quiet=not told)
    for trigger in condition.triggers:
        if trigger.on == "expiry" and bearer.alive:
            run_trigger(ctx, bearer, trigger, condition)
    if flew and ctx.battle.round:
        fall_if_over_pit(ctx, bearer)


def _repeat_saves(ctx: Context, bearer: Creature) -> None:
    for condition in bearer.conditions:
        save = condition.repeated_save
        if not (save and bearer.alive):
            continue
        if saving_throws(ctx, [bearer], save)[bearer] == "failed":
            ctx.note(
                bearer, say("effect.persists", who=bearer.who, condition=condition.name), icon=condition.icon
            )
        else:
            remove_condition(ctx, bearer, condition.key)
