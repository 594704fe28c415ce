"""One strike, from the d100 roll to the damage."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import compress
from typing import NamedTuple

from game.board.squares import Square, turns_between
from game.rules.checks import HIT, MISS, Check, Modifier, Modifiers, Verdict, at_most, nonzero, total
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.effects.apply import apply_effects
from game.rules.effects.cause import Cause
from game.rules.effects.triggers import after_hit
from game.rules.effects.types import Clock, ConditionEffect, DamageEffect, Effect, SavingThrow
from game.rules.events import AttackRolled
from game.rules.movement.pushes import away_from
from game.rules.rulesets.adnd.combat.armour import pieces_of
from game.rules.rulesets.adnd.combat.defences import ced, saving_throw
from game.rules.rulesets.adnd.combat.weapon_stats import WeaponStats, strength_changes
from game.rules.rulesets.adnd.conditions import HELD
from game.rules.rulesets.adnd.sheet import sheet_of
from game.rules.rulesets.adnd.tables import tables_of
from game.rules.vision.attack_modifiers import sight_modifiers
from game.text import say, term

_ATTACK = say("roll.attack")
_DEFLECTED, _PIERCED = Verdict("deflected", True), Verdict("pierced", False)
_NOT_UNDER = Verdict("not_under", False)
_SECTORS = ("front", "front", "side", "behind", "behind")
"""By eighths of a circle from where the target faces."""


class WeaponUse(NamedTuple):
    """A weapon, and how it is being used this once."""

    stats: WeaponStats
    bonuses: Modifiers = ()
    armoured: bool = True
    """Whether the target's armour counts."""
    piercing: bool = False
    deflectable: bool = False
    """Whether V-shaped plate may turn it aside."""


def roll_to_hit(ctx: Context, actor: Creature, target: Creature, strike: WeaponUse) -> bool:
    """d100 strictly under the percentage less CED."""
    hit = True
    if strike.stats.hit is not None:
        row = tables_of(ctx.battle).concealment
        ced_parts = ced(
            target, tables_of(ctx.battle), strike.stats.entry.weapon_type, armoured=strike.armoured
        )
        against = (
            *strike.stats.hit,
            *strike.bonuses,
            *actor.modifiers("attack"),
            *(() if strike.stats.entry.area else sight_modifiers(ctx.battle, actor, target, row)),
            *_strength_changes(ctx, actor, strike)[0],
            *(Modifier(say("adnd.ced_part", part=name), -value) for name, value in ced_parts),
        )
        goal = total(against)
        tie = _NOT_UNDER if ctx.narrating else MISS

        def read(face: int) -> Verdict:
            return HIT if face < goal else MISS if face > goal else tie

        check = Check(actor.id, _ATTACK, 100, read, against, breaks=(goal, goal + 1), target=target.id)
        hit = ctx.check(check).passed
    ctx.emit(AttackRolled(target.id, actor.id, hit))
    return hit


def resolve_strike(
    ctx: Context, actor: Creature, targets: list[Creature], strike: WeaponUse, area: frozenset[Square]
) -> None:
    """Each target is rolled against and saves alone; the damage is rolled once."""

    def is_struck(target: Creature) -> bool:
        hit = roll_to_hit(ctx, actor, target, strike)
        return hit and not (strike.deflectable and _deflects(ctx, actor, target))

    struck = list(compress(targets, ctx.each_rolls(targets, is_struck)))
    entry = strike.stats.entry
    # A DC on a single blow is for the effects that follow it, and not for its damage.
    against_blow = entry.save_replaces_roll or entry.holds or (entry.on_save and entry.dc is None)
    save = entry.usual_save() if against_blow else None
    saved: list[Creature] = []
    if save and (entry.has_dice or any(strike.stats.dice) or entry.target_effects()):
        saved += compress(struck, ctx.each_rolls(struck, lambda each: _saved(ctx, each, save, strike, area)))
    cause = Cause(actor, is_spell=entry.spell)
    apply_effects(ctx, _effects(ctx, actor, strike), struck, cause, saved)
    if entry.effects and entry.save_replaces_roll:
        named = cause._replace(name=term(entry.name), save=save)
        apply_effects(ctx, entry.target_effects(), struck, named, saved)
    elif not entry.spell:
        for target in struck:
            if target not in saved:
                after_hit(ctx, actor, target, entry)


def _effects(ctx: Context, actor: Creature, strike: WeaponUse) -> Iterator[Effect]:
    entry, dice = strike.stats.entry, strike.stats.dice
    if strike.piercing:
        arrow = tables_of(ctx.battle).piercing_arrow.damage
        dice = arrow._replace(bonus=arrow.bonus + dice.bonus)
    if any(dice):
        bonuses = strike.stats.damage + actor.modifiers("damage") + _strength_changes(ctx, actor, strike)[1]
        on_save = entry.on_save or (
            "half" if (entry.dc is not None or entry.save) and entry.save_replaces_roll else "partial"
        )
        yield DamageEffect(
            dice,
            entry.damage_type("slashing"),
            bonuses,
            on_save,
            ignores_armour=not strike.armoured,
            counts_as=entry.counts_as(),
            weapon=entry.is_weapon,
        )
    if entry.holds:
        yield ConditionEffect(replace(HELD, clock=Clock(entry.holds)), "longest")


def _strength_changes(ctx: Context, actor: Creature, strike: WeaponUse) -> tuple[Modifiers, Modifiers]:
    entry = strike.stats.entry
    by_hand = actor.conditions and entry.is_weapon and (entry.in_melee or strike.stats.thrown)
    return strength_changes(actor, tables_of(ctx.battle)) if by_hand else ((), ())


def _saved(
    ctx: Context, target: Creature, save: SavingThrow, strike: WeaponUse, area: frozenset[Square]
) -> bool:
    # A hold with no damage is resisted, not dodged, so its save needs no step.
    dodged = strike.stats.entry.area and any(strike.stats.dice) and strike.stats.entry.save in (None, "ref")
    return saving_throw(ctx, target, save, area if dodged else None) == "saved"


def _deflects(ctx: Context, archer: Creature, target: Creature) -> bool:
    """Whether V-shaped plate turns a piercing arrow aside."""
    armour, tables = sheet_of(target).armour, tables_of(ctx.battle)
    if armour is None or not armour.v_shaped or not (plate := pieces_of(target, tables)[0]).left:
        return False
    sector = _SECTORS[turns_between(target.facing, away_from(target, archer))]
    whole: int = getattr(tables.piercing_arrow, sector)
    chance = plate.weakened(whole)
    against = (Modifier(say(f"adnd.sector.{sector}"), whole),)
    worn = nonzero(Modifier(say("adnd.halved", armour=plate.name), chance - whole))
    return ctx.check(
        at_most(target.id, say("adnd.deflection"), against + worn, (_DEFLECTED, _PIERCED))
    ).passed
