"""A sheet's weapons, spells, armour and shield, as written. The tables fill in what is left out."""

from typing import Annotated, Any, Self, cast

from pydantic import Field, ValidationInfo, field_validator, model_validator

from game.rules.aimed import with_listed_type
from game.rules.effects.types import USUAL_DC, SavingThrow
from game.rules.effects.words import SaveType
from game.rules.errors import FieldError
from game.rules.forms import Bonus, Name, Named, Roll, Score
from game.rules.notation.named_rows import count_in, key_named, key_within
from game.rules.rulesets.adnd import notation
from game.rules.rulesets.adnd.tables import (
    DAMAGE_TYPES,
    AdndTables,
    SavedAgainst,
    SpellRow,
    WeaponRow,
    WeaponType,
    tables_in,
)
from game.text import say, term

Plus = Annotated[int, Field(ge=-9, le=9)]
_FROM_A_WEAPON = frozenset({"range", "area", "uses", "speed", "rate", "hands"})
_FROM_A_SPELL = frozenset({"range", "area", "speed", "on_save", "holds", "cures", "dc", "only", "effects"})
_FROM_A_SPELL |= {"uses", "level", "allies", "turns_per_level", "icon"}


class WeaponEntry(SavedAgainst):
    """`hit` and `damage` are totals. Left out, they are built from the tables and the rest of the sheet."""

    hit: Bonus | None = None
    damage: Roll | None = None
    speed: notation.Speed = 5
    rate: notation.Rate = "1"
    hands: notation.Hands = 1
    magic: Plus = 0
    bought: Score = 0
    """The percentage bought with character points."""
    specialised: bool = False
    one_handed: bool = False
    piercing_arrows: Score = 0
    ignores_armour: bool = False
    spell: bool = False
    holds: notation.Turns = 0
    cures: bool = False
    level: Annotated[int, Field(ge=0, le=99)] | None = None
    """Of a spell, for the slot that it takes."""
    allies: bool = False
    """It is a spell that helps."""
    turns_per_level: bool = False
    icon: Name | None = None
    like: Name | None = None
    """Its row of the tables, which wins over any row that its name holds."""

    @model_validator(mode="before")
    @classmethod
    def _fill_in(cls, written: Any, info: ValidationInfo) -> Any:
        tables = tables_in(info)
        fields = notation.read_plus(written, info)
        if not isinstance(fields, dict) or not isinstance(name := fields.get("name"), str):
            return fields
        if str(fields.get("hit")).startswith("+"):
            raise FieldError(say("adnd.misprint.hit", value=str(fields["hit"])[:40]), "hit")
        rows: dict[str, WeaponRow | SpellRow] = {**tables.weapons, **tables.spells}
        if isinstance(like := fields.get("like"), str):
            key: str | None = notation.key_required(like, rows, "like")
        elif not (key := key_named(name, rows)):
            if fields.get("damage") is None:
                notation.refuse_several(name, rows)
            # A blast or a spell is no weapon for having one in its name: an ice spear, a lightning arc.
            magical = fields.get("area") or str(fields.get("spell", cls is SpellEntry)).lower() == "true"
            key = key_within(name, tables.spells if magical else rows)
        if (
            key is None
            and fields.get("damage") is None
            and not (fields.get("holds") or fields.get("effects"))
        ):
            key = notation.key_required(name, rows, "name")
        if key is None:
            saves = fields.get("area") and fields.get("hit") is None
            return {"on_save": "half" if saves else None} | fields
        row, spell = rows[key], key in tables.spells
        usual = {field: getattr(row, field) for field in (_FROM_A_SPELL if spell else _FROM_A_WEAPON)}
        if spell:
            usual["spell"] = True
        elif fields.get("damage") is not None and row.in_melee:
            # An entry of totals means the same under every ruleset: melee, unless it says otherwise.
            del usual["range"]
        if not spell and row.in_melee and (count := count_in(name)) > 1:
            usual["rate"] = count
        return usual | with_listed_type(fields, row.type) | {"like": key}

    @property
    def weapon_type(self) -> WeaponType:
        """The column of the armour table that it meets."""
        return next((each for word in self.type for each in DAMAGE_TYPES if each == word), "slashing")

    @property
    def save_replaces_roll(self) -> bool:
        return self.spell or super().save_replaces_roll

    @property
    def has_dice(self) -> bool:
        return self.damage is not None or bool(self.holds) or not self.effects

    def counts_as(self) -> tuple[str, ...]:
        return (*super().counts_as(), "magic") if self.magic > 0 else super().counts_as()

    def usual_save(self) -> SavingThrow | None:
        if self.dc is None and (self.on_save or self.holds or self.save):
            usual: SaveType = "ref" if self.on_save == "half" else "will"
            return SavingThrow(term(self.name), cast(SaveType, self.save) or usual, USUAL_DC)
        return super().usual_save()

    def fields_for_effects(self) -> tuple[str, ...]:
        return () if self.cures else super().fields_for_effects()

    def row_in(self, tables: AdndTables) -> WeaponRow | None:
        return tables.weapons.get(self.like or "")


class SpellEntry(WeaponEntry):
    spell: bool = True


class ProtectiveEntry(Named):
    magic: Plus = 0

    _plus = model_validator(mode="before")(notation.read_plus)


class ArmourEntry(ProtectiveEntry):
    v_shaped: bool = False
    wear: Score = 0
    """PD already lost."""
    repairs: Score = 0
    """How often it has been repaired, which matters to leather and hide."""
    price: notation.Price | None = None

    @field_validator("name")
    @classmethod
    def _known(cls, typed: str, info: ValidationInfo) -> str:
        return notation.key_required(typed, tables_in(info).armours)

    @model_validator(mode="after")
    def _only_plate_is_v_shaped(self, info: ValidationInfo) -> Self:
        if self.v_shaped and not tables_in(info).armours[self.name].plates:
            raise FieldError(say("adnd.misprint.v_shaped"), "v_shaped")
        return self


class ShieldEntry(ProtectiveEntry):
    @field_validator("name")
    @classmethod
    def _known(cls, typed: str, info: ValidationInfo) -> str:
        return notation.key_required(typed, tables_in(info).shields)
