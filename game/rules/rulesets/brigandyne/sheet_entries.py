"""The entries of a sheet: weapons, spells and the like. The tables fill in those that they list."""

import re
from abc import abstractmethod
from typing import Any, Literal

from pydantic import ValidationInfo, model_validator

from game.fuzzy_match import fold
from game.rules.aimed import Aimed, Cure, Range, with_listed_type
from game.rules.errors import FieldError
from game.rules.forms import Bonus, Name, Named, Roll, Score, named_fields
from game.rules.notation.distances import Distance
from game.rules.notation.named_rows import find_key, find_row, key_within, nearest_name
from game.rules.rulesets.brigandyne.tables import (
    BrigandyneTables,
    Difficulty,
    Divisor,
    ModifiableStat,
    Price,
    Stat,
    StatBonus,
    WeaponStats,
    unknown_name,
)
from game.text import say

Fields = dict[str, Any]
SpellType = Literal["harm", "heal", "ward", "hinder", "invisible", "narrated", "sustained"]
_POTION_WORDS = ("potion", "elixir", "philtre")
_SPELL_WORDS = {
    "heal": "heal(ing)?|cure|mend(ing)?|soins?|soigner|gueri(r|son)",
    "ward": "ward(ing)?|shield|armou?r|protection|bouclier|armure",
    "hinder": "hinder|slow|entraves?|lenteur",
    "invisible": "invisib(le|ility|ilite)",
    "harm": "harm|bolt|blast|ray|strike|break(er)?|pierc(e|ing)|eclair|rayon|frappe|brise|perce",
}
_FALLBACK_WORDS = {
    "narrated": "light|lumiere|darkness|tenebres|sleep|sommeil|bless(ing)?|benediction|charme?|fear|peur"
    "|silence|detect(ion)?|illusion|fly|vol|levitat(e|ion)|haste|hate|teleport(ation)?",
    "harm": "fire(ball)?|flames?|lightning|missiles?|feu|flammes?|foudre|projectiles?",
}
"""Tried only if a name has none of the words above, so that Fire shield is a ward."""


def _effects_named(name: str, patterns: dict[str, str]) -> tuple[str, ...]:
    words = re.split("[_']", fold(name))
    return tuple(key for key, pattern in patterns.items() if any(re.fullmatch(pattern, w) for w in words))


class _CompletedEntry(Named):
    """An entry whose name implies the fields that are left out."""

    @classmethod
    @abstractmethod
    def complete(cls, fields: Fields, tables: BrigandyneTables) -> Fields: ...

    @model_validator(mode="before")
    @classmethod
    def _complete(cls, written: Any, info: ValidationInfo) -> Any:
        fields, tables = named_fields(written), info.context
        return cls.complete(fields, tables) if fields and isinstance(tables, BrigandyneTables) else written


class WeaponEntry(WeaponStats, Aimed, _CompletedEntry):
    dice: Roll | None = None
    """Rolled in place of the RU and the bonus for FOR. It may be written as `damage`."""

    @classmethod
    def complete(cls, fields: Fields, tables: BrigandyneTables) -> Fields:
        weapons, name = tables.weapons, fields["name"]
        if "d" in str(fields.get("damage")).lower():
            fields = fields | {"dice": fields["damage"], "damage": 0}
        if fields.get("dc") is not None and (fields.get("area") or not fields.get("effects")):
            fields = {"natural_weapon": True} | fields
        if (key := find_key(name, weapons)) is None:
            if "damage" not in fields and "dice" not in fields:
                raise unknown_name(name, weapons, "weapon", "name")
            # A heavy crossbow or an elven bow is still shot.
            key = key_within(name, weapons)
            if key is None or fields.get("area") or weapons[key].range in ("melee", "reach"):
                return fields
        row = weapons[key].model_dump(exclude={"also"})
        if "damage" in fields and "length" in fields and row["range"] in ("melee", "reach"):
            # A weapon copied in full from paper has one hand and melee range, unless it says.
            del row["hands"], row["range"]
        return row | with_listed_type(fields, row["type"])

    @property
    def exchanges(self) -> bool:
        """Whether it is fought with in an exchange, rather than aimed."""
        return self.in_melee and self.is_weapon


class SpellEntry(Aimed, _CompletedEntry):
    range: Range = "ranged"
    effect: SpellType = "harm"
    difficulty: Difficulty = "normal"
    domain: Name | None = None

    @classmethod
    def complete(cls, fields: Fields, tables: BrigandyneTables) -> Fields:
        """A spell called Cure wounds must not wound."""
        if "effect" in fields:
            return fields
        if fields.get("effects"):
            return {"effect": "narrated"} | fields
        name = fields["name"]
        effects = _effects_named(name, _SPELL_WORDS) or _effects_named(name, _FALLBACK_WORDS)[:1]
        if len(effects) > 1:
            raise FieldError(say("brigandyne.misprint.effect", word=name, effects=effects), "name")
        return {"effect": effects[0]} | fields if effects else fields

    @property
    def save_replaces_roll(self) -> bool:
        return True

    @property
    def has_dice(self) -> bool:
        return self.effect != "narrated"

    def fields_for_effects(self) -> tuple[str, ...]:
        return () if self.dc is None else ("dc",)


class HealEntry(Cure, _CompletedEntry):
    potion: bool = False

    @classmethod
    def complete(cls, fields: Fields, tables: BrigandyneTables) -> Fields:
        return {"potion": any(word in fold(fields["name"]) for word in _POTION_WORDS)} | fields


class SpecialityEntry(_CompletedEntry):
    stat: Stat | None = None
    """None for a weapon's, and for a secondary speciality, which changes no roll."""
    bonus: Score = 5
    price: Price | None = None

    @classmethod
    def complete(cls, fields: Fields, tables: BrigandyneTables) -> Fields:
        known, name = tables.specialities, fields["name"]
        if key := find_key(name, known):
            return {"stat": known[key].stat} | fields | {"name": key}
        if not {"stat", "price"} & fields.keys() and nearest_name(name, known, 0.85):
            raise unknown_name(name, known, "speciality", "name")
        return fields


class TalentEntry(Named):
    level: Score = 0
    price: Price | None = None
    modifiers: tuple[StatBonus, ...] = ()


class DomainEntry(Named):
    specialised: bool = False


class RelicEntry(_CompletedEntry):
    """A magic item that trades hit points for a bonus."""

    cost: Divisor
    stat: ModifiableStat | None = None
    bonus: Bonus = 0
    gives: Name | None = None
    """What a sacrifice buys, when that is not a bonus to a stat."""
    rounds: Distance | None = None
    modifiers: tuple[StatBonus, ...] = ()
    """What wearing it gives, with no sacrifice."""

    @classmethod
    def complete(cls, fields: Fields, tables: BrigandyneTables) -> Fields:
        if row := find_row(tables.relics, fields["name"]):
            return row.model_dump(exclude={"also"}) | fields
        if "cost" not in fields:
            raise unknown_name(fields["name"], tables.relics, "relic", "name")
        return fields
