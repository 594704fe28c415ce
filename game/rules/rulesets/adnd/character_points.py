"""What a class, a level and character points buy, and the limits on spending them."""

from math import ceil
from typing import Any, Self

from pydantic import ModelWrapValidatorHandler, ValidationInfo, model_validator

from game.rules.checks import Modifier, Modifiers, nonzero, total
from game.rules.errors import FieldError
from game.rules.rulesets.adnd.notation import HitDice
from game.rules.rulesets.adnd.sheet import AdndSheet
from game.rules.rulesets.adnd.sheet_entries import WeaponEntry
from game.rules.rulesets.adnd.tables import AdndTables, look_up, tables_in
from game.text import Text, say

MOST_HIT_POINTS = 9999


class DerivedSheet(AdndSheet):
    """A sheet whose spending is within its limits, and whose hit points are worked out if left out."""

    @model_validator(mode="wrap")
    @classmethod
    def _derive(cls, written: Any, validate: ModelWrapValidatorHandler[Self], info: ValidationInfo) -> Self:
        fields = written if isinstance(written, dict) else {}
        derives_hp = fields.get("hp") is None and (fields.get("class") or fields.get("hit_dice"))
        sheet = validate(written | {"hp": 1} if derives_hp else written)
        check_spending(sheet, tables_in(info))
        return sheet.model_copy(update={"hp": hit_points(sheet, tables_in(info))}) if derives_hp else sheet

    def warnings(self) -> list[Text]:
        if self.class_name or self.hit_dice or self.thac0 is not None:
            return []
        rolled = (entry for entry in self.entries if not (entry.save_replaces_roll or entry.area))
        unsaid = (entry.name for entry in rolled if entry.hit is None)
        return [say("adnd.warning.no_hit", weapon=name, level=self.level) for name in unsaid]


def hit_points(sheet: AdndSheet, tables: AdndTables) -> int:
    """Every hit die after a character's first gives its average."""
    if sheet.class_name is None:
        dice, bonus = HitDice.parse(sheet.hit_dice or "1")
        return max(1, min(MOST_HIT_POINTS, ceil(dice * tables.monsters.hp_per_die) + bonus))
    row, bonus = tables.classes[sheet.class_name], look_up(tables.con_hp, sheet.abilities.con)
    rolled = min(sheet.level, row.last_die)
    first, each = max(1, row.first_hp + bonus), max(1, row.hit_die // 2 + 1 + bonus)
    return min(MOST_HIT_POINTS, first + (rolled - 1) * each + (sheet.level - rolled) * row.later_hp)


def percentage(sheet: AdndSheet, tables: AdndTables, entry: WeaponEntry, bought: int) -> Modifiers:
    """Skill with a weapon, before abilities and magic."""
    if sheet.class_name is None or sheet.thac0 is not None:
        thac0 = look_up(tables.thac0, sheet.effective_level) if sheet.thac0 is None else sheet.thac0
        score = tables.monsters.base + tables.point * (tables.monsters.base_thac0 - thac0)
        return (Modifier(say("adnd.thac0", thac0=thac0), score),)
    parts = [
        Modifier(say(f"value.{sheet.class_name}"), tables.classes[sheet.class_name].base),
        Modifier(say("adnd.bought"), bought),
    ]
    if _masters_a_similar_weapon(sheet, tables, entry):
        room = max(0, cap(sheet, tables) - total(tuple(parts)))
        parts.append(Modifier(say("adnd.similar"), min(tables.training.similar, room)))
    return nonzero(*parts)


def cap(sheet: AdndSheet, tables: AdndTables) -> int:
    return tables.training.cap + tables.training.cap_a_level * sheet.level


def points_earned(sheet: AdndSheet, tables: AdndTables) -> int:
    rules = tables.training
    return rules.first_points + rules.points_a_level * (sheet.level - 1) + sheet.extra_points


def points_converted(sheet: AdndSheet, tables: AdndTables) -> int:
    """A point's percentage may be shared between weapons, so only the sum is rounded up."""
    bought = sum(entry.bought for entry in sheet.entries)
    return ceil(bought / tables.classes[sheet.class_name].per_point) if sheet.class_name else 0


def points_spent(sheet: AdndSheet, tables: AdndTables) -> int:
    specialities = sum(entry.specialised for entry in sheet.entries)
    price = tables.classes[sheet.class_name].specialising if sheet.class_name else 0
    skills = sum(proficiency.points for proficiency in sheet.proficiencies)
    return points_converted(sheet, tables) + specialities * price + skills


def fits_one_hand(sheet: AdndSheet, tables: AdndTables, entry: WeaponEntry) -> bool:
    row = entry.row_in(tables)
    return bool(row and row.one_hand) and sheet.abilities.muscle_score >= tables.speeds.one_hand_from


def check_spending(sheet: AdndSheet, tables: AdndTables) -> None:
    for field, entries in (("attacks", sheet.attacks), ("spells", sheet.spells)):
        for index, entry in enumerate(entries):
            if error := _entry_error(sheet, tables, entry):
                raise FieldError(error[0], field, index, error[1])
    if sheet.class_name is None:
        return
    limit = tables.training.first_limit + tables.training.limit_a_level * (sheet.level - 1)
    if (converted := points_converted(sheet, tables)) > limit:
        most = limit * tables.classes[sheet.class_name].per_point
        cause = say("adnd.misprint.converted", points=converted, level=sheet.level, limit=limit, most=most)
        raise FieldError(cause, "attacks")
    if (spent := points_spent(sheet, tables)) > (earned := points_earned(sheet, tables)):
        raise FieldError(say("adnd.misprint.spent", points=spent, level=sheet.level, earned=earned), "level")


def _entry_error(sheet: AdndSheet, tables: AdndTables, entry: WeaponEntry) -> tuple[Text, str] | None:
    """What is wrong with an entry, and in which field."""
    if entry.one_handed and entry.hands > 1 and not fits_one_hand(sheet, tables, entry):
        return say("adnd.misprint.one_handed", least=tables.speeds.one_hand_from), "one_handed"
    if entry.piercing_arrows and not ((row := entry.row_in(tables)) and row.bow):
        return say("adnd.misprint.no_bow"), "piercing_arrows"
    if entry.bought and (entry.hit is not None or (sheet.class_name and sheet.thac0 is not None)):
        return say("adnd.misprint.both_ways"), "bought"
    if sheet.class_name is None:
        if entry.bought or entry.specialised:
            return say("adnd.misprint.no_class"), "bought" if entry.bought else "specialised"
        return None
    skill = total(percentage(sheet, tables, entry, entry.bought)) if entry.hit is None else entry.hit
    if entry.bought and skill > (most := cap(sheet, tables)):
        return say("adnd.misprint.cap", weapon=entry.name, score=skill, level=sheet.level, cap=most), "bought"
    if entry.specialised and skill < (least := tables.training.specialist_from):
        return say("adnd.misprint.specialist", weapon=entry.name, score=skill, least=least), "specialised"
    return None


def _masters_a_similar_weapon(sheet: AdndSheet, tables: AdndTables, entry: WeaponEntry) -> bool:
    row, least = entry.row_in(tables), tables.training.similar_past
    mastered = filter(None, (other.row_in(tables) for other in sheet.attacks if other.bought > least))
    return any(row and row.group and other is not row and other.group == row.group for other in mastered)
