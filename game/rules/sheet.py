"""What a GM writes: the fields that sheets and options have under every ruleset, which extends them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Literal, TypeVar

from pydantic import (
    Field,
)

from game.board.light import Lighting
from game.rules.aimed import MOST_ACTIONS, ActionEntry, Aimed, Cure
from game.rules.dice import Dice
from game.rules.effects.condition_table import ConditionTable
from game.rules.effects.defence_entries import DefenceFields
from game.rules.effects.entries import EffectEntries
from game.rules.effects.words import CreatureType, DamageType
from game.rules.forms import Form, Name, Named, Roll, Score
from game.rules.notation.distances import Distance, DistanceOrZero, SenseRange
from game.rules.notation.lights import CarriedLight
from game.rules.notation.treasure import Experience, Gold, Loot, PotionRow
from game.text import Text


class MovementFactor(Named):
    """A species or a piece of equipment, as far as the movement budget cares."""

    hab: Literal["bonus", "malus"] | None = None


class Skill(Named):
    name: Literal["dash", "place_anywhere"]
    length: Distance | None = None


AnyAimed = TypeVar("AnyAimed", bound=Aimed)


class Sheet(DefenceFields):
    name: Name
    kind: Name | None = None
    portrait: Annotated[str, Field(max_length=500)] | None = None
    notes: Annotated[str, Field(max_length=5000)] = ""
    hp: Annotated[int, Field(ge=1, le=9999)]
    size: Annotated[int, Field(ge=1, le=8)] = 1
    move: DistanceOrZero | None = None
    darkvision: SenseRange = 0
    low_light_vision: bool = False
    blindsight: SenseRange = 0
    light: CarriedLight = None
    """A number is the bright radius of a light that takes no hand."""
    species: MovementFactor | None = None
    equipment: tuple[MovementFactor, ...] = ()
    skills: tuple[Skill, ...] = ()
    heals: tuple[Cure, ...] = ()
    actions: Annotated[tuple[ActionEntry, ...], Field(max_length=MOST_ACTIONS)] = ()
    type: CreatureType | None = None
    xp: Experience = 0
    """What a hero has earned; for a foe, what beating it earns, in place of the ruleset's figure."""
    gold: Gold = 0
    loot: Loot = ()
    """What searching it turns up, besides its gold and what it carries."""
    given_away: Annotated[tuple[Name, ...], Field(max_length=60)] = ()
    """Weapons among its attacks that it no longer carries. Their entries still hold its skill with them."""

    def __hash__(self) -> int:
        # Sheets are keys of caches, and hashing every field would be slow.
        return hash((self.name, self.hp, self.xp, self.gold))

    def warnings(self) -> list[Text]:
        """What was assumed in reading it, which its author should know."""
        return []

    @property
    def creature_type(self) -> CreatureType:
        return self.type or "humanoid"

    def skill(self, name: str) -> Skill | None:
        for skill in self.skills:
            if skill.name == name:
                return skill
        return None

    def still_carried(self, weapons: Iterable[AnyAimed]) -> Iterator[AnyAimed]:
        gone = list(self.given_away)
        for weapon in weapons:
            if weapon.name in gone:
                gone.remove(weapon.name)
            else:
                yield weapon

    def shares_with(self, other: "Sheet") -> bool:
        """Whether the two may be put on one square."""
        return any(sheet.skill("place_anywhere") or not sheet.fights for sheet in (self, other))

    @property
    def fights(self) -> bool:
        """False for a horse, say, which takes no turn and wins no battle."""
        return True


class TrapSheet(Form):
    damage: Roll = Dice((6,))
    dc: Score = 15
    type: DamageType | None = None
    effects: EffectEntries = ()


class Options(Form):
    base_movement: Score = 7
    diagonals: Literal["uniform", "alternating"] = "uniform"
    reach: Literal["up_to_two", "exactly_two"] = "up_to_two"
    creatures_block_shots: bool = False
    dodge_in_place: Annotated[int, Field(ge=-100, le=100)] = -30
    area_dodge: bool = True
    room_distance: Distance = 7
    fall: Roll = Dice((6, 6))
    hearing: DistanceOrZero = 12
    fog: bool = True
    sight: Distance | None = None
    lighting: Lighting = "day"
    opening: Literal["initiative", "party"] = "initiative"
    manoeuvres: bool = True


class Tables(ConditionTable):
    """A ruleset's tables, prices and thresholds, which a GM may override."""

    potions: Mapping[str, PotionRow] = {}
    """The healing potions that loot may name without giving their dice."""
