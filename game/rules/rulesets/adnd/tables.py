"""The forms of assets/rules/adnd/tables.yaml and spells.yaml, and of the options."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar, cast

from pydantic import AfterValidator, Field, ValidationInfo, model_validator

from game.rules.aimed import Aimed, DamageTypes
from game.rules.battle import Battle
from game.rules.dice import Dice
from game.rules.effects.words import SaveType
from game.rules.errors import FieldError
from game.rules.forms import Bonus, Form, Name, Roll, Score
from game.rules.notation.distances import Distance
from game.rules.notation.lights import ConcealmentRow
from game.rules.rulesets.adnd.notation import AdndRow, Hands, Price, Rate, Speed, Turns
from game.rules.sheet import Options, Tables
from game.text import say

WeaponType = Literal["slashing", "piercing", "bludgeoning"]
CharacterClass = Literal["warrior", "priest", "rogue", "wizard"]
Stature = Literal["tiny", "small", "medium", "large", "huge", "gargantuan"]
DAMAGE_TYPES: tuple[WeaponType, ...] = ("slashing", "piercing", "bludgeoning")

Number = TypeVar("Number", int, float)
Divisor = Annotated[int, Field(ge=1, le=999)]
Factor = Annotated[float, Field(ge=-99, le=99)]
Share = Annotated[float, Field(ge=0, le=99)]
Award = Annotated[int, Field(ge=0, le=10**6)]
_RISING = Field(min_length=1), AfterValidator(lambda table: dict(sorted(table.items())))
ScoreTable = Annotated[dict[Score, Bonus], *_RISING]
"""A value for each range of scores, under the lowest score of the range."""
FactorTable = Annotated[dict[Score, Factor], *_RISING]


def look_up(table: dict[int, Number], score: float) -> Number:
    """The value for the range that holds a score. Below the first range, it is that of the first."""
    for step, value in reversed(table.items()):
        if step <= score:
            return value
    return next(iter(table.values()))


class ArmourRow(AdndRow):
    slashing: tuple[Score, Score]
    piercing: tuple[Score, Score]
    bludgeoning: tuple[Score, Score]
    dex: Bonus = 0
    pd: Divisor = 10
    price: Price = 0
    perishes: bool = False
    """Each repair costs it some of its maximum PD."""
    plates: bool = False
    """It can be made V-shaped."""
    pieces: tuple[Name, ...] = ()
    """The armours that it is made of, outermost first, each with its own PD."""

    def against(self, damage_type: WeaponType) -> tuple[int, int]:
        """Its CED and its absorption."""
        return cast(tuple[int, int], getattr(self, damage_type))


class ShieldRow(AdndRow):
    ced: Score


class Throw(Form):
    range: Distance
    hit: Bonus = 0
    trained_as: Name | None = None
    """Another weapon whose training serves as well."""


class WeaponRow(AdndRow, Aimed):
    damage: Roll
    type: DamageTypes = ("slashing",)
    speed: Speed = 5
    rate: Rate = "1"
    hands: Hands = 1
    group: Name | None = None
    """Weapons of one group are similar."""
    bow: bool = False
    one_hand: bool = False
    """Someone strong enough can wield it in one hand."""
    speed_limit: Score = 99
    """The most that STR, or DEX, may change its speed."""
    thrown: Throw | None = None


class SavedAgainst(Aimed):
    """There is one saving throw, so `save` says what it leaves of the damage, as `on_save` does."""

    save: Literal["half", "negates", SaveType] | None = None  # type: ignore[assignment]

    @model_validator(mode="before")
    @classmethod
    def _read_save(cls, written: Any) -> Any:
        if isinstance(written, dict) and written.get("save") in ("half", "negates"):
            return written | {"save": None, "on_save": written["save"]}
        return written

    @property
    def has_save(self) -> bool:
        """A save needs no DC."""
        return bool(self.save or self.on_save) or super().has_save


class SpellRow(AdndRow, SavedAgainst):
    level: Speed
    damage: Roll = Dice()
    grows: Divisor = 1
    """The dice are rolled once more for every so many levels, up to `most` times."""
    most: Annotated[int, Field(ge=1, le=30)] = 1
    speed: Speed = 5
    holds: Turns = 0
    cures: bool = False
    allies: bool = False
    turns_per_level: bool = False
    icon: Name | None = None


class ClassRow(Form):
    base: Score
    per_point: Divisor
    first_hp: Divisor
    hit_die: Divisor
    last_die: Divisor
    """The last level that gives a die and the CON bonus."""
    later_hp: Score
    specialising: Score
    saves: ScoreTable
    half_attacks: ScoreTable = Field(default_factory=lambda: {1: 0})


class TrainingRules(Form):
    first_points: Score
    points_a_level: Score
    first_limit: Score
    limit_a_level: Score
    cap: Score
    cap_a_level: Score
    similar_past: Score
    similar: Bonus
    specialist_from: Score
    specialist_hit: Bonus
    specialist_damage: Bonus


class SpeedRules(Form):
    die: Roll
    light_up_to: Score
    heavy_floor: Score
    light_floor: Score
    pluses_a_point: Divisor
    heavy: ScoreTable
    light: ScoreTable
    reloading: ScoreTable
    rate_of_fire: ScoreTable
    one_hand_from: Score
    one_hand: ScoreTable
    closing: dict[Stature, Bonus]


class MonsterRules(Form):
    base: Score
    base_thac0: Score
    hp_per_die: Annotated[float, Field(ge=1, le=99)]


class PiercingArrow(Form):
    damage: Roll
    front: Score
    side: Score
    behind: Score


class ChargeRules(Form):
    run: Distance
    attack: Bonus
    defence: Bonus


class RepairRules(Form):
    share: Share
    materials: Share
    pd_lost: Score
    beyond_repair: Score


class HealingRules(Form):
    light_days: Divisor
    rest_days: Divisor
    stretch: Divisor


class PowerRow(AdndRow):
    factor: Factor


class ExperienceRules(Form):
    base: Annotated[dict[Score, Award], *_RISING]
    further_die: Award
    least_factor: Share
    intelligence: FactorTable
    morale: FactorTable
    hp_per_die: FactorTable
    usual_attacks: Score
    heavy_damage: Score
    usual_ced: Score
    usual_absorption: Score
    powers: dict[Name, PowerRow]


class AdndTables(Tables):
    stats = (*Tables.stats, "speed", "str", "dex")
    stat_synonyms: ClassVar[Mapping[str, str]] = {"ac": "defence", "saving_throw": "saves"}

    point: Divisor
    dead_at: Bonus
    concealment: ConcealmentRow = ConcealmentRow(partial=-10, total=-20, unseen_attacker=10)
    monsters: MonsterRules
    thac0: ScoreTable
    armours: dict[Name, ArmourRow]
    shields: dict[Name, ShieldRow]
    wear: Score
    repair: RepairRules
    dex_defence: ScoreTable
    dex_movement: ScoreTable
    dex_missiles: ScoreTable
    str_hit: ScoreTable
    str_damage: ScoreTable
    exceptional_hit: ScoreTable
    exceptional_damage: ScoreTable
    con_hp: ScoreTable
    speeds: SpeedRules
    aimed_shot: Bonus
    piercing_arrow: PiercingArrow
    charge: ChargeRules
    usual_trap_dc: Score
    classes: dict[CharacterClass, ClassRow]
    training: TrainingRules
    criticals_a_point: Divisor
    unseen_thief: Bonus
    healing: HealingRules
    weapons: dict[Name, WeaponRow]
    spells: dict[Name, SpellRow]
    experience: ExperienceRules

    @model_validator(mode="after")
    def _pieces_exist(self) -> Self:
        single = tuple(key for key, row in self.armours.items() if not row.pieces)
        for key, row in self.armours.items():
            for piece in row.pieces:
                if piece not in single:
                    cause = say("form.unknown_value.among", word=piece, known=single)
                    raise FieldError(cause, "armours", key, "pieces")
        return self


class AdndOptions(Options):
    free_attacks: bool = True
    wounds_spoil_spells: bool = False


def tables_of(battle: Battle) -> AdndTables:
    return cast(AdndTables, battle.rules.tables)


def tables_in(info: ValidationInfo) -> AdndTables:
    return cast(AdndTables, info.context)
