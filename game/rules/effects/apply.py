"""Carries out effects. A ruleset rolls to hit and to save, then hands over those whom it has reached."""

from collections.abc import Collection, Container, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import assert_never

from game.board.squares import Square
from game.rules.actions.gear import drop, held, one_in_hand
from game.rules.checks import Modifiers
from game.rules.context import Context
from game.rules.creature import DEAD, REMOVED, Creature
from game.rules.dice import Dice
from game.rules.effects import types
from game.rules.effects.cause import SOMETHING_UNSEEN, Cause
from game.rules.effects.condition_effects import (
    cure,
    gain_condition,
    gain_modifier,
    gain_temporary_hp,
    is_pointless,
    listed_effects,
    note_immune,
)
from game.rules.effects.condition_table import condition_name
from game.rules.effects.conditions import add_condition
from game.rules.effects.damage import Damage, deal_damage, heal, set_status
from game.rules.effects.defences import is_immune_to_family, passes_filter
from game.rules.effects.placing import place
from game.rules.events import AttackRolled
from game.rules.items.lamps import drop_lamp
from game.rules.movement.pushes import away_from, push
from game.rules.vision.hiding import reveal
from game.text import Phrase, say

_DAMAGE, _HEALING = say("roll.damage"), say("roll.healing")
_CRITICAL, _SAVE = say("working.critical"), say("working.save")


def apply_effects(
    ctx: Context,
    effects: Iterable[types.Effect],
    targets: Sequence[Creature],
    cause: Cause,
    saved: Container[Creature] = (),
) -> None:
    """Each effect in turn, on all targets. Those who `saved` suffer only what is left of the damage."""
    for effect in effects:
        if isinstance(effect, types.DamageEffect):
            _damage(ctx, effect, [target for target in targets if target.alive], cause, saved)
        elif isinstance(effect, types.HealEffect):
            _reveal_reached(ctx, targets, cause)
            amount = _roll(ctx, effect.amount, (), cause, _HEALING, targets) if targets else 0
            for target in targets:
                heal(ctx, target, amount)
        elif isinstance(effect, types.ConditionalEffect):
            _conditional(ctx, effect, targets, cause, saved)
        elif isinstance(effect, types.PlacedEffect):
            place(ctx, effect, cause)
        else:
            for target in targets:
                # A trait's note is still written when its bearer has just died.
                own_note = isinstance(effect, types.NoteEffect) and target is cause.by
                if (target.alive or own_note) and target not in saved:
                    _reveal_reached(ctx, [target], cause)
                    _apply_to_one(ctx, effect, target, cause)


def show_cause_icon(ctx: Context, victim: Creature, cause: Cause) -> None:
    """Show the cause's icon on a token until that creature's next turn."""
    if ctx.narrating and (name := cause.public_name) and cause.icon:
        add_condition(
            ctx, victim, types.Condition("mark", name, cause.icon, types.UNTIL_NEXT_TURN), quiet=True
        )


def saving_throws(
    ctx: Context, targets: Sequence[Creature], save: types.SavingThrow, area: Collection[Square] | None = None
) -> dict[Creature, types.SaveResult]:
    """Each target's save. Against an area, a Reflex save comes with the board's dodge step."""
    step_out_of = area if save.type == "ref" else None
    results = ctx.each_rolls(
        targets, lambda each: ctx.battle.rules.saving_throw(ctx, each, save, step_out_of)
    )
    return dict(zip(targets, results, strict=True))


def _conditional(
    ctx: Context,
    effect: types.ConditionalEffect,
    targets: Sequence[Creature],
    cause: Cause,
    saved: Container[Creature],
) -> None:
    placed = [each for each in effect.effects if isinstance(each, types.PlacedEffect)]
    if rest := [each for each in effect.effects if not isinstance(each, types.PlacedEffect)]:
        if effect.on_self:
            targets, saved = [cause.by] if cause.by else [], ()
        reached = _exposed_to(ctx, effect, rest, targets, cause)
        if effect.save:
            against = SOMETHING_UNSEEN if cause.unseen else effect.save.against
            save = effect.save._replace(against=against, by=cause.by.id if cause.by else None)
            cause = cause._replace(save=save)
            results = saving_throws(ctx, [each for each in reached if each not in saved], save, cause.area)
            wounds_all = any(isinstance(e, types.DamageEffect) and e.on_save == "partial" for e in rest)
            reached = [each for each, result in results.items() if wounds_all or result != "unharmed"]
            saved = [each for each in reached if results[each] != "failed"]
        if cause.counts_as_hit:
            for target in (each for each in targets if not each.hidden):
                hit = target in reached and target not in saved
                ctx.emit(AttackRolled(target.id, cause.by.id if cause.by else None, hit))
        after = cause._replace(area=None, counts_as_hit=False)
        go_on = partial(apply_effects, effects=rest, targets=reached, cause=after, saved=saved)
        if cause.counts_as_hit and not placed:
            # It is a whole action, so odds can share what follows between the ways of saving.
            ctx.conclude(go_on, tuple((each.id, each.at, each in saved) for each in reached))
        else:
            go_on(ctx)
    for each in placed:
        place(ctx, each, cause, effect)


def _exposed_to(
    ctx: Context,
    guard: types.ConditionalEffect,
    effects: Sequence[types.Effect],
    targets: Sequence[Creature],
    cause: Cause,
) -> list[Creature]:
    """The targets that pass its filter and are not immune. Only they need a save."""
    exposed, saves_again = [], guard.save and not cause.counts_as_hit
    for target in targets:
        if not (target.alive and passes_filter(guard.only, target, cause.by)):
            continue
        # One who is already stuck in a web, or cannot be, need not save against it every turn.
        if saves_again and all(is_pointless(ctx.battle, each, target) for each in effects):
            continue
        if guard.family and is_immune_to_family(target, guard.family):
            note_immune(ctx, target, say(f"value.{guard.family}"))
        else:
            exposed.append(target)
    return exposed


def _damage(
    ctx: Context,
    effect: types.DamageEffect,
    targets: list[Creature],
    cause: Cause,
    saved: Container[Creature],
) -> None:
    if effect.on_save == "negates":
        targets = [target for target in targets if target not in saved]
    if not targets:
        return
    _reveal_reached(ctx, targets, cause)
    rolled = max(effect.least, _roll(ctx, effect.amount, effect.bonuses, cause, _DAMAGE, targets))
    for target in targets:
        damage = Damage(
            rolled,
            cause.by,
            type=effect.type,
            ignores_armour=effect.ignores_armour,
            least=effect.least,
            attack_roll=cause.attack_roll,
            counts_as=effect.counts_as,
            weapon=effect.weapon,
            source=cause.public_name,
        )
        damage.times(effect.multiplier, _CRITICAL)
        if effect.on_save == "half" and (
            target in saved or (cause.save and ctx.battle.rules.halves_without_saving(target, cause.save))
        ):
            damage.halve(_SAVE)
        deal_damage(ctx, target, damage)


def _reveal_reached(ctx: Context, reached: Sequence[Creature], cause: Cause) -> None:
    """A hidden creature stays so until another's effect really reaches it."""
    if cause.by:
        reveal(ctx, *reached)


def _roll(
    ctx: Context,
    amount: Dice | int,
    bonuses: Modifiers,
    cause: Cause,
    plain_name: Phrase,
    targets: Sequence[Creature],
) -> int:
    if isinstance(amount, int):
        return amount
    roller = cause.by or cause.roller
    return ctx.roll_against(targets, roller.id if roller else None, cause.name or plain_name, amount, bonuses)


def _apply_to_one(ctx: Context, effect: types.SingleTargetEffect, victim: Creature, cause: Cause) -> None:
    match effect:
        case types.ConditionEffect():
            gain_condition(ctx, victim, effect, cause)
        case types.ListedConditionEffect():
            if isinstance(effect.amount, Dice):
                rolled = _roll(ctx, effect.amount, (), cause, condition_name(effect.name), [victim])
                effect = replace(effect, amount=rolled)
            gained, with_it = listed_effects(ctx.battle, effect)
            if gain_condition(ctx, victim, gained, cause):
                apply_effects(ctx, with_it, [victim], cause)
        case types.ModifierEffect():
            gain_modifier(ctx, victim, effect, cause)
        case types.TemporaryHpEffect():
            gain_temporary_hp(ctx, victim, effect, cause)
        case types.RemoveConditionEffect():
            cure(ctx, victim, effect)
        case types.PushEffect():
            back = away_from(cause.by, victim) if cause.by else (-victim.facing[0], -victim.facing[1])
            show_cause_icon(ctx, victim, cause)
            push(ctx, victim, back, effect.squares or ctx.battle.rules.usual_push(cause.by), cause.by)
        case types.DropEffect():
            items = held(victim) if effect.what == "all" else one_in_hand(ctx, victim)
            if items and not effect.incidental:
                show_cause_icon(ctx, victim, cause)
            elif not effect.incidental:
                ctx.note(victim, say("gear.empty_handed", who=victim.who))
            drop(ctx, victim, items)
            if effect.what == "all":
                drop_lamp(ctx, victim)
        case types.DamageGearEffect():
            ctx.battle.rules.damage_gear(ctx, victim, effect, cause.weapon)
        case types.DeathEffect():
            set_status(ctx, victim, DEAD)
        case types.VanishEffect():
            set_status(ctx, victim, REMOVED)
        case types.NoteEffect():
            ctx.note(victim, effect.text, icon=cause.icon)
        case _:
            assert_never(effect)
