"""The forms of Brigandyne's options and of assets/rules/brigandyne/tables.yaml."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, cast

from pydantic import Field, model_validator

from game.rules.aimed import DamageTypes
from game.rules.battle import Battle
from game.rules.errors import FieldError
from game.rules.forms import Bonus, Form, Name, Score
from game.rules.notation.distances import Distance
from game.rules.notation.named_rows import NamedRow, nearest_name
from game.rules.sheet import Options, Tables
from game.text import say

Stat = Literal["com", "tir", "for", "end", "mou", "vol", "hab", "per", "mag", "soc", "sur", "cns", "dis"]
ModifiableStat = Literal["attack", "defence", "damage", "shot_damage", "armour", "move", Stat]
Length = Literal["AA", "A", "B", "C", "D", "E", "F"]
"""Longest first."""
Tactic = Literal["brutal", "quick", "charge", "total_defence", "unbalance", "feint", "aim"]
ConditionKey = Literal["prone", "stun", "cripple", "low_blow", "bleed", "pin", "ward", "hinder"]
SpecialBlow = Literal[
    "stun", "cripple", "low_blow", "disarm", "follow_up", "sweep", "bleed", "hit_and_run", "pin", "pierce"
]
Difficulty = Literal["very_easy", "easy", "normal", "hard", "very_hard", "near_impossible"]
Art = Literal["tireless", "seasoned", "powerful"]
Style = Literal["two_weapons", "superior_two_weapons", "mounted_combat"]
Divisor = Annotated[int, Field(ge=1, le=100)]
Price = Annotated[int, Field(ge=0, le=99999)]


class BrigandyneOptions(Options):
    initiative: Literal["players_first", "rolled"] = "players_first"
    victor: Literal["chooses", "spares", "slays"] = "chooses"
    near_miss: bool = True
    criticals: Literal["exploding", "none"] = "exploding"


class StatBonus(Form):
    stat: ModifiableStat
    bonus: Bonus


class WeaponStats(Form):
    damage: Bonus = 0
    length: Length = "C"
    hands: Annotated[int, Field(ge=1, le=2)] = 1
    crossbow: bool = False
    anti_cavalry: bool = False
    natural_weapon: bool = False
    """Teeth or fists: never dropped, and never swung with two hands."""


class WeaponRow(WeaponStats, NamedRow):
    range: Literal["melee", "reach", "ranged"] | Distance = "melee"
    type: DamageTypes = ()


class ArmourRow(NamedRow):
    protection: Score


class SpecialityRow(NamedRow):
    stat: Stat


class TalentRow(NamedRow):
    price: Price
    per_level: Price = 0


class RelicRow(NamedRow):
    cost: Divisor
    stat: ModifiableStat | None = None
    bonus: Bonus = 0
    gives: Name | None = None
    modifiers: tuple[StatBonus, ...] = ()


class AilmentRow(Form):
    """The condition that a special blow, a critical or a spell leaves on a creature."""

    turns: Distance | None = None
    modifiers: tuple[StatBonus, ...] = ()
    idle: bool = False
    pace: Literal["full", "half", "none"] = "full"
    bleed: Score = 0


class CriticalRow(AilmentRow):
    name: Name
    faces: Divisor = 1
    prone: bool = False
    disarm: bool = False


class Strength(Form):
    one_hand: Divisor
    two_hands: Divisor


class Melee(Form):
    outnumbering: Bonus
    reach: Bonus
    invisible: Bonus
    spotted: Bonus
    feint: Bonus
    feint_floor: Score
    grave_critical: Score
    least_damage: Score
    two_weapons: Bonus
    superior_two_weapons: Bonus
    short_weapon: Length
    special_blow: Score
    bought_blow: Score
    potion_hands_full: Bonus
    potion_fumble: Bonus


class Tactics(Form):
    """A field named after a tactic is that tactic's modifier to the test."""

    defensive: Bonus
    brutal: Bonus
    quick: Bonus
    charge: Bonus
    total_defence: Bonus
    unbalance: Bonus
    feint: Bonus
    aim: Bonus
    expert: Bonus
    charge_run: Distance
    charge_damage: Bonus
    failed_charge: Divisor


class Shooting(Form):
    bystander: Bonus
    most_bystanders: Score
    stray_gravity: Score
    stray_die: Divisor


class Riding(Form):
    charge_on_foot: Bonus
    anti_cavalry: Bonus
    unhorsing_quality: Score
    style: Bonus
    style_needs: Score


class DifficultyRow(Form):
    modifier: Bonus
    divisor: Divisor = 1
    damage: Bonus = 0


class DelayRow(Form):
    modifier: Bonus
    rounds: Distance


class Magic(Form):
    tiers: Mapping[Difficulty, DifficultyRow]
    delays: Mapping[Literal["seconds", "minutes", "hours"], DelayRow]
    formula: Bonus
    fortune: Bonus
    extra_target: Bonus
    recast: Bonus
    fatigue: Score
    maintained: Bonus
    helper: Bonus
    permanent: Bonus
    instant: Bonus
    instant_cost: Score
    sacrifice: Bonus
    last_breath: Score
    nearby: Distance
    range: Distance
    specialised: Bonus
    winded: Score
    relic_rounds: Distance
    relic_steps: Divisor


class TreatmentRow(Form):
    stat: Stat
    on_oneself: Bonus
    divisor: Divisor


class SkillChecks(Form):
    near_miss: Score
    near_miss_fortune: Score
    counts_double: Score
    rank: Bonus
    treatments: Mapping[Literal["survival", "surgery"], TreatmentRow]


class Travel(Form):
    day: Distance
    slow: Bonus
    fast: Bonus


class Prices(Form):
    speciality: Price
    speciality_step: Divisor
    speciality_most: Score
    tactic: Price
    expert: Price
    blow: Price
    styles: Mapping[Style, Price]
    multiple_attacks: tuple[Price, Price]
    discovery: Price
    domain: Price
    specialised: Price
    spell: Price
    trick: Price
    arts: Mapping[Art, Price]


class BrigandyneTables(Tables):
    stats = (*Tables.stats, "com", "tir", "for", "end", "mou", "vol", "hab", "per", "mag")
    stat_synonyms: ClassVar[Mapping[str, str]] = {
        "ac": "defence",
        "str": "for",
        "con": "end",
        "dex": "mou",
        "wis": "vol",
    }

    hit_points: Mapping[Stat, Divisor]
    strength: Strength
    melee: Melee
    tactics: Tactics
    shooting: Shooting
    riding: Riding
    magic: Magic
    trials: SkillChecks
    travel: Travel
    prices: Prices
    ailments: Mapping[ConditionKey, AilmentRow]
    criticals: tuple[CriticalRow, ...]
    weapons: Mapping[Name, WeaponRow]
    armours: Mapping[Name, ArmourRow]
    shields: Mapping[Name, ArmourRow]
    specialities: Mapping[Name, SpecialityRow]
    talents: Mapping[Name, TalentRow]
    relics: Mapping[Name, RelicRow]

    @model_validator(mode="after")
    def _criticals_fit_a_die(self) -> "BrigandyneTables":
        if not 1 <= sum(row.faces for row in self.criticals) <= 100:
            raise FieldError(say("brigandyne.misprint.criticals"), "criticals")
        return self


def tables_of(battle: Battle) -> BrigandyneTables:
    return cast(BrigandyneTables, battle.rules.tables)


def options_of(battle: Battle) -> BrigandyneOptions:
    return cast(BrigandyneOptions, battle.rules.options)


def unknown_name(typed: str, entries: Mapping[str, NamedRow], advice: str, *path: str) -> FieldError:
    """The error for a name that a table lacks. `advice` picks the message that says what to write."""
    near, hint = nearest_name(typed, entries), say(f"brigandyne.misprint.{advice}")
    if near:
        return FieldError(say("brigandyne.misprint.near", word=typed[:60], near=near, hint=hint), *path)
    known = tuple(entries)
    return FieldError(say("brigandyne.misprint.among", word=typed[:60], known=known, hint=hint), *path)
