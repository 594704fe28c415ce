"""The forms of assets/rules/d20/tables.yaml and spells.yaml, of the options and of traps."""

import re
from collections.abc import Mapping
from typing import Annotated, Literal, Self, cast, get_args

from pydantic import AfterValidator, Field, ValidationInfo, model_validator

from game.rules.aimed import DamageTypes, EffectFields
from game.rules.battle import Battle
from game.rules.effects.entries import MOST_EFFECTS, EffectEntry, EffectName
from game.rules.effects.words import OnSave
from game.rules.errors import FieldError
from game.rules.forms import Bonus, Form, Name, Roll, Score
from game.rules.notation.distances import Distance
from game.rules.notation.named_rows import NamedRow, gear_row, nearest_name, pluses_in
from game.rules.rulesets.d20 import notation
from game.rules.rulesets.d20.feat_rows import FeatRow, RaceRow, SkillRow
from game.rules.sheet import Options, Tables, TrapSheet
from game.text import Text, say

CreatureTypes = tuple[notation.CreatureType, ...]
Percent = Annotated[int, Field(ge=0, le=100)]


class D20Options(Options):
    initiative: Literal["individual", "sides"] = "individual"
    criticals: Literal["table", "confirm", "simple", "none"] = "table"
    fumbles: Literal["table", "lose_turn", "miss"] = "table"
    passive_saves: bool = False
    flanking: bool = True
    cover: bool = True
    attacks_of_opportunity: bool = True
    flat_footed: bool = True
    shooting_into_melee: bool = True
    range_increments: bool = True


class RowEffect(EffectEntry):
    """A row of the critical or the fumble table has two more effects, which need the attack or the table."""

    name: Literal[EffectName, "hit_friend", "roll_again"] | Name

    @property
    def is_condition(self) -> bool:
        return super().is_condition and not self.needs_table

    @property
    def needs_table(self) -> bool:
        return self.name in ("hit_friend", "roll_again")

    @model_validator(mode="after")
    def _has_die(self) -> Self:
        if self.name == "roll_again" and self.amount is None:
            raise FieldError(say("form.missing", field="amount"))
        return self


def _readable(roll: str) -> str:
    notation.faces_of(roll)
    return roll


class ResultRow(Form):
    """A row of the critical table or of the fumble table."""

    roll: Annotated[Name, AfterValidator(_readable)]
    name: Name
    icon: Name = "alert-decagram"
    save: notation.Save = "fort"
    dc: Score | None = None
    """With a DC, a save avoids all of the effects."""
    effects: Annotated[tuple[RowEffect, ...], Field(max_length=MOST_EFFECTS)] = ()


def _no_gaps(rows: tuple[ResultRow, ...]) -> tuple[ResultRow, ...]:
    expected = 1
    for index, row in enumerate(rows):
        if (faces := notation.faces_of(row.roll)).start != expected:
            raise FieldError(say("d20.misprint.gap", face=expected, value=row.roll), index, "roll")
        if any(e.name == "roll_again" and (e.flat_amount or 0) >= faces.start for e in row.effects):
            raise FieldError(say("d20.misprint.loop", face=faces.start), index, "effects")
        expected = faces.stop
    return rows


ResultRows = Annotated[tuple[ResultRow, ...], Field(min_length=1, max_length=100), AfterValidator(_no_gaps)]


class TwoWeapons(Form):
    """Penalties to hit with a weapon in each hand."""

    main: Bonus = -6
    off_hand: Bonus = -10
    trained: Bonus = -4
    """For either hand, with the feat."""
    light: Bonus = 2
    """Given back to both if the off hand's weapon is light."""


class WeaponRow(NamedRow):
    dice: Roll
    type: DamageTypes = ()
    critical: notation.CriticalText = "20/x2"
    range: Literal["melee", "reach", "ranged"] | Distance = "melee"
    increment: Distance | None = None
    hands: notation.Hands = 1
    quality: notation.Quality | None = None
    reload: notation.ReloadTime = "free"
    unarmed: bool = False
    traits: tuple[Literal["light", "trips", "sets"], ...] = ()
    """It suits the off hand and a grapple; it can trip; it can be set against a charge."""

    @property
    def shoots(self) -> bool:
        """A bow, a crossbow or a sling. A javelin could as well be meant for melee."""
        return self.range not in ("melee", "reach") and (self.quality, self.range) != ("thrown", "ranged")


class ArmourRow(NamedRow):
    bonus: Score
    max_dex: Score = 99
    hab: Literal["malus"] | None = None
    metal: bool = False
    check: Annotated[int, Field(ge=-99, le=0)] = 0
    """Its armour check penalty."""


def _readable_slots(written: str) -> str:
    if not all(re.fullmatch(r"\d\d?(/\d\d?){0,9}", group, re.ASCII) for group in written.split()):
        raise FieldError(say("d20.misprint.class_slots"))
    return written.strip()


class ClassRow(NamedRow):
    hit_die: Annotated[int, Field(ge=1, le=100)]
    base_attack: Annotated[float, Field(ge=0, le=10)]
    """Gained at each level."""
    saves: tuple[notation.Save, ...] = ()
    """Its good saving throws."""
    casting: notation.Ability | None = None
    caster_level: Annotated[float, Field(ge=0, le=1)] = 1
    """Gained at each level."""
    slots: Annotated[str, Field(max_length=1000), AfterValidator(_readable_slots)] = ""
    """Spells a day at each level, such as `3/1 4/2 4/2/1`. Without any, its spells are cast at will."""
    feats: tuple[Name, ...] = ()
    features: dict[Name, notation.Level] = Field(default_factory=dict)
    """Feats that come later, each with its level."""


class SpellFields(EffectFields):
    """What a spell does, in the list of spells and on a sheet alike."""

    level: Annotated[int, Field(ge=0, le=9)] = 1
    magic: Literal["arcane", "divine"] = "arcane"
    icon: Name = "auto-fix"
    touch: bool = False
    on_save: OnSave = "negates"
    damage: Roll | None = None
    healing: Roll | None = None
    every: notation.Level | None = None
    """The dice are added again for every so many caster levels after the first."""
    most: notation.Level = 40
    """The highest caster level that counts."""
    dice_every: notation.Level | None = None
    """Its dice and those of its effects are rolled once for each so many full levels."""
    plus_level: bool = False
    effects_plus_level: bool = False
    allies: bool = False
    """It helps, and an area of it reaches the caster's side only."""
    range_per_level: Annotated[float, Field(ge=0, le=99)] = 0
    turns_per_level: bool = False
    """Its effects last their `turns` for each caster level."""
    turns_every: notation.Level | None = None
    """Its effects last their `turns` for each so many full levels."""
    bonus_every: notation.Level | None = None
    """Its modifiers are one better for every so many caster levels."""
    more_rays: Annotated[tuple[notation.Level, ...], Field(max_length=4)] = ()
    """The caster levels that each add a touch attack."""
    against_metal: Bonus = 0
    """A bonus to touch a target in metal armour."""
    affects: CreatureTypes = ()
    """The only types of creature that it works on, if any are given."""
    hit_dice: Score | None = None
    """The most hit dice that a target may have."""
    mind: bool = False
    heals_undead: bool = False
    ignores_resistance: bool = False
    """Spell resistance does not stop it."""


class SpellRow(NamedRow, SpellFields):
    range: notation.TouchOrRange = "melee"

    _touch = model_validator(mode="before")(notation.read_touch_range)


class Immunities(Form):
    """The types of creature that each thing does nothing to."""

    criticals: CreatureTypes = ()
    """Sneak attacks too."""
    flanking: CreatureTypes = ()
    stun: CreatureTypes = ()
    mind: CreatureTypes = ()
    fort: CreatureTypes = ()
    """Whatever a Fortitude save would avoid."""
    healing: CreatureTypes = ()
    """Cure and inflict spells."""
    poison: CreatureTypes = ()
    disease: CreatureTypes = ()
    sleep: CreatureTypes = ()
    paralysis: CreatureTypes = ()
    drain: CreatureTypes = ()
    """Of abilities and of levels."""
    death: CreatureTypes = ()
    fatigue: CreatureTypes = ()


class D20Tables(Tables):
    stats = (
        *Tables.stats,
        "fort",
        "ref",
        "will",
        *get_args(notation.Ability),
        "skills",
        "hands",
        "melee",
        "initiative",
    )

    death: Annotated[int, Field(ge=-999, le=0)]
    dying: Roll
    first_aid_dc: Score
    weapon_repair_dc: Score
    flanking: Bonus
    shooting_into_melee: Bonus
    range_increment: Bonus
    prone: Score
    stunned: Bonus
    spell_penetration: Bonus
    improved_initiative: Bonus
    unarmed: Roll
    criticals: ResultRows
    fumbles: ResultRows
    weapons: dict[Name, WeaponRow]
    armours: dict[Name, ArmourRow]
    shields: dict[Name, ArmourRow]
    classes: dict[Name, ClassRow]
    spells: dict[Name, SpellRow]
    # Saves of format 1 hold tables without these.
    wrong_size: Bonus = -2
    larger: dict[Name, Roll] = Field(default_factory=dict)
    smaller: dict[Name, Roll] = Field(default_factory=dict)
    immune: Immunities = Field(default_factory=Immunities)
    feats: dict[Name, FeatRow] = Field(default_factory=dict)
    skills: dict[Name, SkillRow] = Field(default_factory=dict)
    races: dict[Name, RaceRow] = Field(default_factory=dict)
    two_weapons: TwoWeapons = Field(default_factory=TwoWeapons)
    secondary: Bonus = -5
    rapid_shot: Bonus = -2
    cover: Bonus = 4
    concealment: Percent = 20
    total_concealment: Percent = 50


class D20Trap(TrapSheet):
    bonus: Bonus | None = None
    """With an attack bonus it rolls against AC, and allows no save."""
    save: notation.Save = "ref"
    on_save: OnSave = "negates"

    @model_validator(mode="after")
    def _attack_or_save(self, info: ValidationInfo) -> Self:
        # Defaults pass, since Tiled's trap template comes with the default DC. A save's JSON always passes.
        for field in ("dc", "save", "on_save") if self.bonus is not None and info.mode == "python" else ():
            if getattr(self, field) != D20Trap.model_fields[field].default:
                raise FieldError(say("d20.misprint.either", one="bonus", other=field), field)
        return self


def not_listed(rows: Mapping[str, NamedRow], name: str, what: str) -> Text:
    """Why a name is refused, with the nearest that is listed. `what` is weapon, armour, class or spell."""
    near = nearest_name(name, rows)
    advice = say("d20.misprint.near", near=near) if near else say("d20.misprint.among", known=tuple(rows))
    return say(f"d20.misprint.{what}", word=name[:60], listed=advice)


def armour_row(rows: Mapping[str, ArmourRow], written: str | None) -> ArmourRow:
    """From a name, a name and its magic such as `chainmail +1`, or a bonus."""
    if written is None or re.fullmatch(r"\+?\d{1,2}", written, re.ASCII):
        return ArmourRow(bonus=int(written or 0))
    if (row := gear_row(rows, written)) is None:
        raise FieldError(not_listed(rows, written, "armour"))
    return row.model_copy(update={"bonus": row.bonus + sum(pluses_in(written))})


def tables_in(info: ValidationInfo) -> D20Tables:
    return cast(D20Tables, info.context)


def tables_of(battle: Battle) -> D20Tables:
    return cast(D20Tables, battle.rules.tables)


def options_of(battle: Battle) -> D20Options:
    return cast(D20Options, battle.rules.options)
