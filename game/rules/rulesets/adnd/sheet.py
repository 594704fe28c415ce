"""The sheet: totals as on paper, or a class, a level and character points."""

import re
from typing import Annotated, Any, Self, cast

from pydantic import Field, ValidationInfo, field_validator, model_validator

from game.fuzzy_match import fold
from game.rules.creature import Creature
from game.rules.errors import FieldError
from game.rules.forms import Bonus, Form, Named, Score
from game.rules.rulesets.adnd.notation import HitDice, WrittenHitDice, key_required
from game.rules.rulesets.adnd.sheet_entries import ArmourEntry, ShieldEntry, SpellEntry, WeaponEntry
from game.rules.rulesets.adnd.tables import CharacterClass, Stature, tables_in
from game.rules.sheet import Sheet
from game.text import say

Ability = Annotated[int, Field(ge=1, le=25)]
D20Score = Annotated[int, Field(ge=1, le=30)]
_STATURES: tuple[Stature, ...] = ("medium", "large", "huge", "gargantuan")
_NOTHING = ("none", "no", "0", "aucun", "aucune", "sans", "")


class Abilities(Form):
    strength: Ability = Field(10, alias="str")
    dex: Ability = 10
    con: Ability = 10
    intelligence: Annotated[int, Field(ge=0, le=25)] = Field(10, alias="int")
    wis: Ability = 10
    cha: Ability = 10
    exceptional: Annotated[int, Field(ge=0, le=100)] = 0
    """The 76 of STR 18/76."""
    # Sub-abilities, for sheets on which they differ from STR and DEX.
    muscle: Ability | None = None
    agility: Ability | None = None
    balance: Ability | None = None

    @model_validator(mode="before")
    @classmethod
    def _split_strength(cls, written: Any) -> Any:
        strength = str(written.get("str")) if isinstance(written, dict) else ""
        found = re.fullmatch(r"18 ?[/(] ?([0-9]{2}|100)\)?", strength)
        return written | {"str": 18, "exceptional": int(found[1]) or 100} if found else written

    @property
    def muscle_score(self) -> int:
        return self.muscle or self.strength


class ByType(Form):
    slashing: Bonus
    piercing: Bonus
    bludgeoning: Bonus


class Proficiency(Named):
    score: D20Score
    points: Score = 0
    """The character points that it cost."""


class Power(Named):
    """Something that counts towards a monster's experience."""

    count: Score = 1

    @field_validator("name")
    @classmethod
    def _known(cls, typed: str, info: ValidationInfo) -> str:
        return key_required(typed, tables_in(info).experience.powers)


class AdndSheet(Sheet):
    class_name: CharacterClass | None = Field(None, alias="class")
    level: D20Score = 1
    extra_points: Score = 0
    hit_dice: WrittenHitDice | None = None
    thac0: Annotated[int, Field(ge=-20, le=30)] | None = None
    abilities: Abilities = Field(default_factory=Abilities)
    armour: ArmourEntry | None = None
    shield: ShieldEntry | None = None
    defence: Annotated[int, Field(ge=-20, le=20)] = 0
    """Points of skill or magic."""
    toughness: Annotated[int, Field(ge=0, le=99)] = 0
    """Absorption from skill or magic."""
    ced: Bonus | ByType | None = None
    absorption: Score | ByType | None = None
    saving_throw: D20Score | None = None
    stature: Stature | None = None
    flies: bool = False
    attacks: Annotated[tuple[WeaponEntry, ...], Field(max_length=40)] = ()
    routine: bool = False
    """It makes all its melee attacks each round: claw, claw, bite."""
    spells: Annotated[tuple[SpellEntry, ...], Field(max_length=60)] = ()
    slots: Annotated[tuple[Annotated[int, Field(ge=0, le=99)], ...], Field(max_length=9)] = ()
    """Spells a day, from level 1."""
    proficiencies: Annotated[tuple[Proficiency, ...], Field(max_length=40)] = ()
    pick_pockets: Score | None = None
    hide_in_shadows: Score | None = None
    morale: Annotated[int, Field(ge=2, le=20)] = 11
    powers: Annotated[tuple[Power, ...], Field(max_length=100)] = ()

    @field_validator("armour", "shield", mode="before")
    @classmethod
    def _none_written(cls, written: Any) -> Any:
        return None if isinstance(written, str) and fold(written) in _NOTHING else written

    @model_validator(mode="after")
    def _check_hit_dice(self, info: ValidationInfo) -> Self:
        # JSON comes from a save, which must open whatever it holds.
        if self.hit_dice and info.mode == "python":
            dice, bonus = HitDice.parse(self.hit_dice)
            if -bonus > dice >= 1:
                raise FieldError(say("adnd.misprint.hit_dice_range", value=self.hit_dice), "hit_dice")
            if self.level not in (1, self.effective_level):
                raise FieldError(say("adnd.misprint.level"), "level")
        return self

    @property
    def entries(self) -> tuple[WeaponEntry, ...]:
        return self.attacks + self.spells

    @property
    def effective_level(self) -> int:
        """A character's level, or a monster's whole hit dice."""
        return HitDice.parse(self.hit_dice).level if self.hit_dice and not self.class_name else self.level

    @property
    def size_category(self) -> Stature:
        return self.stature or _STATURES[min(self.size, len(_STATURES)) - 1]


def sheet_of(creature: Creature) -> AdndSheet:
    return cast(AdndSheet, creature.sheet)
