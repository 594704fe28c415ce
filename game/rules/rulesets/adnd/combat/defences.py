"""A creature's defences: CED (the percentage taken off attacks), absorption and the saving throw."""

from collections.abc import Collection

from game.board.squares import Square
from game.rules.checks import Modifier, Modifiers, at_least, nonzero, total
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.effects.damage import Damage
from game.rules.effects.types import SaveResult, SavingThrow
from game.rules.effects.words import PHYSICAL_TYPES
from game.rules.items.lamps import lamp_in_hand
from game.rules.movement.dodging import save_result
from game.rules.rulesets.adnd.combat.armour import Layer, layers_of, wear_out
from game.rules.rulesets.adnd.combat.weapon_stats import DEX, MAGIC, dexterity
from game.rules.rulesets.adnd.conditions import SHIELD_SLUNG
from game.rules.rulesets.adnd.sheet import AdndSheet, ByType, sheet_of
from game.rules.rulesets.adnd.tables import DAMAGE_TYPES, AdndTables, WeaponType, look_up, tables_of
from game.text import say, term

SAVE = say("adnd.save")
_NATURAL, _SHEET, _SKILL = say("adnd.natural"), say("budget.sheet"), say("adnd.skill")


def ced(creature: Creature, tables: AdndTables, damage: WeaponType, *, armoured: bool = True) -> Modifiers:
    sheet, layers = sheet_of(creature), layers_of(creature, tables, damage) if armoured else []
    parts = [_layer_modifier(layer, layer.ced) for layer in layers]
    shield = tables.shields[sheet.shield.name] if sheet.shield else None
    shield_plus = tables.point * sheet.shield.magic if sheet.shield else 0
    magic = sum(layer.magic for layer in layers)
    skill = tables.point * sheet.defence
    balance = dexterity(sheet, tables, sheet.abilities.balance)
    dex_bonus = tables.point * look_up(tables.dex_defence, balance)
    if sheet.ced is not None:
        whole = tables.armours[sheet.armour.name].against(damage)[0] if sheet.armour else 0
        whole += tables.point * sheet.armour.magic if sheet.armour else 0
        known = whole + (shield.ced if shield else 0) + shield_plus + skill + dex_bonus
        parts += _remainder(sheet, _stated(sheet.ced, damage) - known, armoured)
    if shield and not creature.condition(SHIELD_SLUNG.key) and not lamp_in_hand(creature):
        parts.append(Modifier(term(shield.name), shield.ced))
        magic += shield_plus
    if creature.conditions and (change := total(creature.modifiers("dex"))):
        dex_bonus = tables.point * look_up(tables.dex_defence, max(1, balance + change))
    parts += Modifier(DEX, dex_bonus if creature.able else min(0, dex_bonus)), Modifier(MAGIC, magic)
    return nonzero(*parts, Modifier(_SKILL, skill), *creature.modifiers("defence"))


def absorption(
    creature: Creature, tables: AdndTables, damage: WeaponType, armoured: bool = True
) -> Modifiers:
    sheet, layers = sheet_of(creature), layers_of(creature, tables, damage) if armoured else []
    parts = [_layer_modifier(layer, layer.absorption) for layer in layers]
    if sheet.absorption is not None:
        whole = tables.armours[sheet.armour.name].against(damage)[1] if sheet.armour else 0
        parts += _remainder(sheet, _stated(sheet.absorption, damage) - whole - sheet.toughness, armoured)
    return nonzero(*parts, Modifier(_SKILL, sheet.toughness), *creature.modifiers("armour"))


def absorb(ctx: Context, victim: Creature, damage: Damage) -> Modifiers:
    """Armour stops cuts, thrusts and blows, and wears as it does. Toughness stops fire and the like too."""
    tables, armoured = tables_of(ctx.battle), not damage.ignores_armour and damage.type in PHYSICAL_TYPES
    damage_type: WeaponType = next((each for each in DAMAGE_TYPES if each == damage.type), "slashing")
    if total(parts := absorption(victim, tables, damage_type, armoured)) <= 0:
        return ()
    if armoured and not ctx.forecasting:
        wear_out(ctx, victim, layers_of(victim, tables, damage_type), damage.amount)
    return parts


def save_number(sheet: AdndSheet, tables: AdndTables) -> int:
    """Monsters save as warriors."""
    saves = tables.classes[sheet.class_name or "warrior"].saves
    return sheet.saving_throw or look_up(saves, sheet.effective_level)


def roll_save(ctx: Context, creature: Creature, modifiers: Modifiers = ()) -> bool:
    goal = save_number(sheet_of(creature), tables_of(ctx.battle))
    bonuses = (*creature.modifiers("saves"), *creature.modifiers("saving_throw"), *modifiers)
    against = (Modifier(say("field.saving_throw"), goal),)
    return ctx.check(at_least(creature.id, SAVE, 20, bonuses, against)).passed


def saving_throw(
    ctx: Context, victim: Creature, save: SavingThrow, area: Collection[Square] | None
) -> SaveResult:
    if not victim.standing:
        return "failed"

    def roll(branch: Context, step: Modifiers) -> bool:
        return roll_save(branch, victim, save.difficulty(1) + step)

    return save_result(ctx, victim, area, roll, tables_of(ctx.battle).point)


def _layer_modifier(layer: Layer, value: int) -> Modifier:
    piece = layer.piece
    return Modifier(say("adnd.halved", armour=piece.name) if piece.half_worn else piece.name, value)


def _stated(figure: int | ByType, damage_type: WeaponType) -> int:
    return figure if isinstance(figure, int) else int(getattr(figure, damage_type))


def _remainder(sheet: AdndSheet, rest: int, armoured: bool) -> list[Modifier]:
    """The part of a stated total that the sheet does not account for. With no armour named, it is armour."""
    if sheet.armour or rest < 0:
        return [Modifier(_SHEET, rest)]
    return [Modifier(_NATURAL, rest)] if armoured else []
