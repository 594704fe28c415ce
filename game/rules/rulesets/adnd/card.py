"""The figures on a creature's card."""

from collections.abc import Iterator

from game.rules.actions.spell_slots import slots_stat
from game.rules.battle import Battle
from game.rules.checks import Modifiers, total
from game.rules.creature import Creature
from game.rules.ruleset import CardStat
from game.rules.rulesets.adnd.character_points import points_earned, points_spent
from game.rules.rulesets.adnd.combat.armour import pieces_of
from game.rules.rulesets.adnd.combat.defences import absorption, ced, save_number
from game.rules.rulesets.adnd.combat.weapon_stats import dexterity
from game.rules.rulesets.adnd.combat.wielding import in_hand
from game.rules.rulesets.adnd.sheet import sheet_of
from game.rules.rulesets.adnd.tables import DAMAGE_TYPES, tables_of
from game.text import Text, say


def card_stats(battle: Battle, creature: Creature) -> Iterator[CardStat]:
    sheet, tables = sheet_of(creature), tables_of(battle)
    for damage_type in DAMAGE_TYPES:
        parts, absorbed = ced(creature, tables, damage_type), absorption(creature, tables, damage_type)
        value = say("adnd.card.guard", ced=total(parts), absorption=max(0, total(absorbed)))
        name = say(f"value.{damage_type}")
        hint = say("adnd.card.guard.hint", kind=name, ced=_breakdown(parts), absorption=_breakdown(absorbed))
        yield CardStat(say(f"adnd.card.{damage_type}"), value, hint)
    yield CardStat(say("adnd.save"), save_number(sheet, tables), say("adnd.card.save.hint"))
    if weapon := in_hand(battle, creature):
        speed = weapon.speed(creature)
        yield CardStat(say("field.speed"), total(speed), say("adnd.card.speed.hint", parts=_breakdown(speed)))
    hint = say("adnd.card.dex.hint", dex=sheet.abilities.dex)
    yield CardStat(say("field.dex"), dexterity(sheet, tables), hint)
    if sheet.class_name:
        spent, earned = points_spent(sheet, tables), points_earned(sheet, tables)
        hint = say(
            "adnd.card.level.hint", calling=say(f"value.{sheet.class_name}"), spent=spent, earned=earned
        )
        yield CardStat(say("field.level"), sheet.level, hint)
    elif sheet.hit_dice:
        yield CardStat(say("adnd.card.hit_dice"), sheet.hit_dice, say("field.hit_dice"))
    if sheet.slots:
        yield slots_stat(creature, dict(enumerate(sheet.slots, 1)))
    pieces = pieces_of(creature, tables)
    for piece in pieces:
        state = "ruined" if not piece.left else "battered" if piece.half_worn else "sound"
        # A tile has room for one short word, so the armour's own name is in the hint.
        name = say("field.armour") if piece is pieces[0] else say("adnd.card.layer")
        if piece is pieces[0] and sheet.armour and sheet.armour.v_shaped:
            name = say("adnd.card.v_shaped")
        hint = say("adnd.card.pd.hint", armour=piece.name, left=piece.left, state=say(f"adnd.card.{state}"))
        yield CardStat(name, f"{piece.left}/{piece.most}", hint, piece.left / piece.most)


def _breakdown(parts: Modifiers) -> tuple[Text, ...] | int:
    return tuple(say("modifier.signed", name=name, value=value) for name, value in parts) or 0
