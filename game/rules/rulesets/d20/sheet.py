"""The d20 sheet. A number that is written is a total; one that is left out is built up from the rest."""

from typing import Annotated, Any, Self

from pydantic import Field, ModelWrapValidatorHandler, ValidationInfo, field_validator, model_validator

from game.rules.errors import FieldError
from game.rules.forms import Bonus, Form, Name, Roll, Score
from game.rules.notation.named_rows import find_row
from game.rules.rulesets.d20 import notation
from game.rules.rulesets.d20.challenge import ChallengeRating
from game.rules.rulesets.d20.feat_rows import BonusEntries
from game.rules.rulesets.d20.feats import read_feat
from game.rules.rulesets.d20.sheet_entries import SkillEntry, WeaponEntry
from game.rules.rulesets.d20.shorthand import read_shorthand
from game.rules.rulesets.d20.spell_entry import SpellEntry
from game.rules.rulesets.d20.tables import armour_row, not_listed, tables_in
from game.rules.sheet import Sheet
from game.text import say


class Abilities(Form):
    strength: notation.AbilityScore = Field(10, alias="str")
    dex: notation.AbilityScore = 10
    con: notation.AbilityScore = 10
    intelligence: notation.AbilityScore = Field(10, alias="int")
    wis: notation.AbilityScore = 10
    cha: notation.AbilityScore = 10


class Saves(Form):
    fort: Bonus | None = None
    ref: Bonus | None = None
    will: Bonus | None = None


class D20Sheet(Sheet):
    size: notation.Stature | Annotated[int, Field(ge=1, le=8)] = 1  # type: ignore[assignment]
    """A word is only ever written: it is read as `stature`."""
    speed: Name | None = Field(None, exclude=True)
    """Only ever written: it is read as `move`."""
    skills: Annotated[tuple[SkillEntry, ...], Field(max_length=80)] = ()
    ac: Score | None = None
    touch: Bonus | None = None
    flat_footed: Score | None = None
    spell_resistance: Score = 0
    initiative: Bonus | None = None
    abilities: Abilities = Field(default_factory=Abilities)
    saves: Saves = Field(default_factory=Saves)
    attacks: Annotated[tuple[WeaponEntry, ...], Field(max_length=60)] = ()
    full_attack: Annotated[str, Field(max_length=500)] = ""
    """As a stat block prints it, with the names of `attacks`."""
    spells: Annotated[tuple[SpellEntry, ...], Field(max_length=150)] = ()
    slots: Annotated[tuple[Annotated[int, Field(ge=0, le=99)], ...], Field(max_length=10)] = ()
    """Spells a day, from level 0."""
    class_name: Name | None = Field(None, alias="class")
    level: notation.Level = 1
    base_attack: Bonus | None = None
    grapple: Bonus | None = None
    armour: Name | None = None
    """A name from the tables, or a bonus. So is the shield."""
    shield: Name | None = None
    natural: Score = 0
    small: bool = False
    stature: notation.Stature | None = None
    reach: notation.Reach | None = None
    hit_dice: Score | None = None
    cr: ChallengeRating | None = None
    bonuses: BonusEntries = ()
    feats: Annotated[tuple[Name, ...], Field(max_length=80)] = ()
    sneak_attack: Roll | None = None
    caster_level: notation.Level | None = None
    casting: notation.Ability | None = None
    heal: Bonus | None = None
    craft: Bonus | None = None
    concentration: Bonus | None = None

    @model_validator(mode="wrap")
    @classmethod
    def _fill_hp(cls, written: Any, validate: ModelWrapValidatorHandler[Self], info: ValidationInfo) -> Self:
        """A class gives its whole hit die at level 1, and the average after that."""
        if not isinstance(written, dict) or written.get("hp") is not None or not written.get("class"):
            return validate(written)
        sheet = validate(written | {"hp": 1})
        row = find_row(tables_in(info).classes, sheet.class_name or "")
        die, level = row.hit_die if row else 1, sheet.level
        hp = die + (level - 1) * (die + 1) // 2 + level * (sheet.abilities.con // 2 - 5)
        feats = (read_feat(typed, tables_in(info).feats) for typed in sheet.feats)
        bonuses = (*sheet.bonuses, *(bonus for feat in feats for bonus in feat.bonuses))
        hp += sum(bonus.amount for bonus in bonuses if bonus.to == "hp")
        return sheet.model_copy(update={"hp": min(9999, max(level, hp))})

    @model_validator(mode="before")
    @classmethod
    def _read_shorthand(cls, written: Any, info: ValidationInfo) -> Any:
        """A save's JSON has none."""
        is_typed = isinstance(written, dict) and info.mode == "python"
        return read_shorthand(written, tables_in(info)) if is_typed else written

    @field_validator("bonuses")
    @classmethod
    def _names_its_skill(cls, bonuses: BonusEntries) -> BonusEntries:
        for index, bonus in enumerate(bonuses):
            if bonus.to == "skill" and not (bonus.skill or bonus.when):
                raise FieldError(say("form.missing", field="skill"), index)
        return bonuses

    @field_validator("class_name", "armour", "shield")
    @classmethod
    def _listed(cls, name: str | None, info: ValidationInfo) -> str | None:
        """Field by field, so that one wrong name does not hide another."""
        tables = tables_in(info)
        if info.field_name != "class_name":
            armour_row(tables.armours if info.field_name == "armour" else tables.shields, name)
        elif name is not None and find_row(tables.classes, name) is None:
            raise FieldError(not_listed(tables.classes, name, "class"))
        return name
