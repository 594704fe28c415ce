"""A Brigandyne character sheet."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, Literal, Self, TypeVar, cast

from pydantic import Field, ValidationInfo, field_validator, model_validator

from game.fuzzy_match import fold
from game.rules.checks import Modifier, Modifiers, total
from game.rules.creature import Creature
from game.rules.errors import FieldError
from game.rules.forms import Form, Score
from game.rules.notation.named_rows import find_key, find_row
from game.rules.rulesets.brigandyne import sheet_entries
from game.rules.rulesets.brigandyne.tables import (
    Art,
    BrigandyneTables,
    SpecialBlow,
    Stat,
    Style,
    Tactic,
    unknown_name,
)
from game.rules.sheet import Sheet
from game.text import Text, say, term

_Entry = TypeVar("_Entry")
_Entries = Annotated[tuple[_Entry, ...], Field(max_length=60)]


class Stats(Form):
    com: Score = 30
    tir: Score = 30
    strength: Score = Field(30, alias="for")
    end: Score = 30
    mou: Score = 30
    vol: Score = 30
    hab: Score = 30
    per: Score = 30
    mag: Score = 0
    soc: Score = 30
    sur: Score = 30
    cns: Score = 30
    dis: Score = 30


class BrigandyneSheet(Sheet):
    hp: Annotated[int, Field(ge=1, le=9999)] = 15
    """Worked out from the stats unless it is written."""
    armour: Score = 0
    shield: Score = 0
    stats: Stats = Field(default_factory=Stats)
    attacks: _Entries[sheet_entries.WeaponEntry] = ()
    multiple_attacks: Annotated[int, Field(ge=1, le=3)] = 1
    heals: tuple[sheet_entries.HealEntry, ...] = ()
    tactics: tuple[Tactic, ...] = ()
    expert: tuple[Tactic, ...] = ()
    blows: tuple[SpecialBlow, ...] = ()
    styles: tuple[Style, ...] = ()
    specialities: _Entries[sheet_entries.SpecialityEntry] = ()
    boxes: Mapping[Stat, Score] = Field(default_factory=dict)
    """The white boxes of a stat, which limit its specialities."""
    talents: _Entries[sheet_entries.TalentEntry] = ()
    spells: _Entries[sheet_entries.SpellEntry] = ()
    domains: Annotated[tuple[sheet_entries.DomainEntry, ...], Field(max_length=13)] = ()
    arts: _Entries[Art] = ()
    relics: _Entries[sheet_entries.RelicEntry] = ()
    fortune: Score = 0
    social_rank: Annotated[int, Field(ge=1, le=10)] | None = None
    invisible: bool = False
    mount: Literal["untrained", "trained"] | None = None
    """It is a mount, trained for war or not."""
    mounted: bool = False
    """It starts on the nearest free mount of its side."""

    @property
    def fights(self) -> bool:
        return self.mount is None

    @cached_property
    def scores(self) -> dict[str, int]:
        return self.stats.model_dump(by_alias=True)

    @cached_property
    def passive_bonuses(self) -> dict[str, Modifiers]:
        """What its talents and items do to each stat."""
        found: dict[str, Modifiers] = {}
        sources: list[sheet_entries.TalentEntry | sheet_entries.RelicEntry] = [*self.talents, *self.relics]
        for source in sources:
            for each in source.modifiers:
                found[each.stat] = (*found.get(each.stat, ()), Modifier(term(source.name), each.bonus))
        return found

    def warnings(self) -> list[Text]:
        unsaid = (spell for spell in self.spells if "effect" not in spell.model_fields_set)
        return [say("brigandyne.misprint.assumed_harm", word=spell.name) for spell in unsaid]

    def knows(self, tactic: str) -> bool:
        return tactic in self.tactics or tactic in self.expert

    @cached_property
    def _speciality_bonuses(self) -> dict[str, Modifiers]:
        return {fold(entry.name): (Modifier(term(entry.name), entry.bonus),) for entry in self.specialities}

    def speciality(self, name: str) -> Modifiers:
        return self._speciality_bonuses.get(fold(name), ()) if self.specialities else ()

    @field_validator("armour", "shield", mode="before")
    @classmethod
    def _protection_by_name(cls, written: Any, info: ValidationInfo) -> Any:
        tables = info.context
        if not (isinstance(written, str) and written[:1].isalpha() and isinstance(tables, BrigandyneTables)):
            return written
        known = tables.armours if info.field_name == "armour" else tables.shields
        if (row := find_row(known, written)) is None:
            raise unknown_name(written, known, "armour")
        return row.protection

    @model_validator(mode="after")
    def _check_and_derive(self, info: ValidationInfo) -> Self:
        if not isinstance(tables := info.context, BrigandyneTables):
            return self
        self._check_specialities(tables)
        if "superior_two_weapons" in self.styles and "two_weapons" not in self.styles:
            raise FieldError(say("brigandyne.misprint.superior"), "styles")
        riding, needed = self.stats.mou + total(self.speciality("riding")), tables.riding.style_needs
        if "mounted_combat" in self.styles and riding < needed:
            raise FieldError(say("brigandyne.misprint.riding", score=riding, needed=needed), "styles")
        if self.spells and not self.stats.mag:
            raise FieldError(say("brigandyne.misprint.no_magic"), "spells")
        if "hp" in self.model_fields_set:
            return self
        points = sum(self.scores[stat] // divisor for stat, divisor in tables.hit_points.items())
        return self.model_copy(update={"hp": max(1, points)})

    def _check_specialities(self, tables: BrigandyneTables) -> None:
        step, most = tables.prices.speciality_step, tables.prices.speciality_most
        weapons = {fold(weapon.name): "com" if weapon.in_melee else "tir" for weapon in self.attacks}
        seen = set()
        for index, entry in enumerate(self.specialities):
            cause = None
            if fold(entry.name) in seen:
                cause = say("brigandyne.misprint.twice", name=entry.name)
            elif entry.bonus > step and (fold(entry.name) in weapons or find_key(entry.name, tables.weapons)):
                cause = say("brigandyne.misprint.weapon_speciality", step=step)
            elif entry.bonus % step or not step <= entry.bonus <= most:
                cause = say("brigandyne.misprint.steps", step=step, most=most)
            if cause:
                raise FieldError(cause, "specialities", index)
            seen.add(fold(entry.name))
        counts = Counter(entry.stat or weapons.get(fold(entry.name)) for entry in self.specialities)
        for stat, boxes in self.boxes.items():
            if counts[stat] > boxes:
                cause = say("brigandyne.misprint.boxes", stat=stat.upper(), count=counts[stat], boxes=boxes)
                raise FieldError(cause, "specialities")


def sheet_of(creature: Creature) -> BrigandyneSheet:
    return cast(BrigandyneSheet, creature.sheet)


def bonuses(creature: Creature, stat: str) -> Modifiers:
    """What conditions, talents and items do to a stat."""
    return creature.modifiers(stat) + sheet_of(creature).passive_bonuses.get(stat, ())
