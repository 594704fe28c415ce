"""Saving throws, rolled or passive, against spells, breath weapons and traps."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import get_args

from game.board.squares import Square
from game.rules.battle import Trap
from game.rules.checks import HIT, MISS, Modifier, Modifiers, Verdict, at_least
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.effects.apply import apply_effects, saving_throws
from game.rules.effects.cause import Cause
from game.rules.effects.triggers import after_trap
from game.rules.effects.types import DamageEffect, Effect, SaveResult, SavingThrow
from game.rules.events import AttackRolled
from game.rules.movement.dodging import save_result
from game.rules.rulesets.d20.combat.defences import armour_class, evades, save_score
from game.rules.rulesets.d20.derived_stats import stats_of
from game.rules.rulesets.d20.notation import Save
from game.rules.rulesets.d20.rolls import DC, d20_check
from game.rules.rulesets.d20.tables import D20Trap, options_of
from game.text import say

PERCENT_A_POINT = 5
_RESISTED, _OVERCOME = Verdict("resisted", False), Verdict("overcome", True)
_ROLL_NAMES = {save: say("d20.roll.save", save=say(f"stat.{save}")) for save in get_args(Save)}


def roll_save(ctx: Context, victim: Creature, save: SavingThrow, modifiers: Modifiers = ()) -> bool:
    """Whether the victim saves. Under passive saves, it is the attacker who rolls."""
    score = save_score(ctx.battle, victim, save.type).modifiers + modifiers
    if not options_of(ctx.battle).passive_saves:
        return ctx.check(d20_check(victim.id, _ROLL_NAMES[save.type], score, (Modifier(DC, save.dc),))).passed
    # With ties going to whoever rolls, 12 off the DC is what keeps the odds of the rolled save.
    bonuses = save.attack_bonuses or (Modifier(say("d20.converted", dc=save.dc), save.dc - 12),)
    name = say("d20.roll.against", danger=save.against, who=victim.who)
    check = d20_check(save.by, name, bonuses, score, _OVERCOME, _RESISTED)
    check.target = victim.id
    return not ctx.check(check).passed


def saving_throw(
    ctx: Context, victim: Creature, save: SavingThrow, area: Collection[Square] | None
) -> SaveResult:
    if save.type == "fort" and "fort" in stats_of(victim).immune:
        ctx.note(victim, say("d20.immune_fort", who=victim.who), icon="shield-check")
        return "unharmed"
    result = save_result(
        ctx, victim, area, lambda branch, step: roll_save(branch, victim, save, step), PERCENT_A_POINT
    )
    return "unharmed" if result == "saved" and save.type == "ref" and evades(victim) else result


def overcomes_resistance(ctx: Context, caster: Creature, target: Creature, bonuses: Modifiers) -> bool:
    """A caster level check against any spell resistance, on which neither a 1 nor a 20 is special."""
    if target is caster or not (resistance := stats_of(target).sheet.spell_resistance):
        return True
    against = (Modifier(say("d20.card.spell_resistance"), resistance),)
    check = at_least(caster.id, say("field.spell_resistance"), 20, bonuses, against, (_OVERCOME, _RESISTED))
    check.target = target.id
    if not (passed := ctx.check(check).passed):
        ctx.note(target, say("d20.resists_spell", who=target.who), icon="shield-check")
        ctx.emit(AttackRolled(target.id, caster.id, False))
    return passed


def save_or_suffer(
    ctx: Context,
    cause: Cause,
    targets: Sequence[Creature],
    damage: DamageEffect | None,
    effects: Sequence[Effect] = (),
) -> list[Creature]:
    """Each target rolls the cause's save, then damage is rolled once for all. Returns those who failed."""
    source = cause.by
    results = saving_throws(ctx, targets, cause.save, cause.area) if cause.save else {}
    failed = [target for target in targets if results.get(target, "failed") == "failed"]
    exposed = [target for target in targets if results.get(target) != "unharmed"]
    saved = [target for target in targets if target not in failed]
    for target in targets:
        ctx.emit(AttackRolled(target.id, source.id if source else None, target in failed))
    suffer = partial(
        _suffer, cause=cause, targets=targets, exposed=exposed, saved=saved, damage=damage, effects=effects
    )
    if cause.area:
        # Odds then roll the damage once for each result, and not for each way of saving.
        like = tuple((each.id, each.at, results.get(each)) for each in targets)
        ctx.conclude(suffer, (like, damage and (damage.amount, damage.multiplier)))
    else:
        suffer(ctx)
    return failed


def _suffer(
    ctx: Context,
    cause: Cause,
    targets: Sequence[Creature],
    exposed: Sequence[Creature],
    saved: Sequence[Creature],
    damage: DamageEffect | None,
    effects: Sequence[Effect],
) -> None:
    source = cause.by
    if damage:
        damage = replace(damage, bonuses=source.modifiers("damage") if source else (), least=1)
        reached = targets if damage.on_save == "partial" else exposed
        halves = damage.on_save == "half" and cause.save is not None and cause.save.type == "ref"
        for target in targets if halves and ctx.narrating else ():
            if target not in exposed:
                ctx.note(target, say("d20.evades", who=target.who), "good", "run-fast")
        apply_effects(ctx, [damage], reached, Cause(source, save=cause.save), saved)
    apply_effects(ctx, effects, exposed, cause._replace(area=None), saved)


def spring_trap(ctx: Context, trap: Trap, sheet: D20Trap, victim: Creature) -> None:
    name, save, on_save = trap.name, None, sheet.on_save
    if sheet.bonus is not None:
        against = armour_class(ctx.battle, victim).modifiers
        if not ctx.check(d20_check(None, name, (Modifier(name, sheet.bonus),), against, HIT, MISS)).passed:
            return
    else:
        save = SavingThrow(name, sheet.save, sheet.dc)
        if options_of(ctx.battle).passive_saves:
            on_save = "negates"
    damage = DamageEffect(sheet.damage, sheet.type, on_save=on_save, weapon=save is None)
    if save_or_suffer(ctx, Cause(save=save), [victim], damage):
        after_trap(ctx, trap, sheet, victim, sheet.save)
