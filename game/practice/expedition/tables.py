"""The kinds of stage, boss and reward, and the figures that pace an expedition."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import yaml

from game.catalogue import SafeLoader
from game.folders import ASSETS
from game.rules.forms import Form


class Leader(Form):
    names: tuple[str, ...]
    kinds: tuple[str, ...] = ()
    """It is the first of these that the ruleset has, or else the strongest of its band."""
    hp: float = 1
    """As a share of what others of its kind have."""


class Bystander(Form):
    """It stands on the road, behind the party."""

    name: str
    portrait: str
    hp: float
    """As a share of the whole party's."""


class Lair(Form):
    place: str
    landscape: str
    faction: str


class Mission(Form):
    icon: str
    objectives: Mapping[str, Any]
    """As an encounter writes them, but `leader` is that foe, and `far end` the road behind the foes."""
    foes: tuple[int, int] = 3, 6
    """The fewest and the most."""
    leader: Leader | None = None
    room: str | None = None
    """The name to give to a room in the foes' half of the map."""
    bystander: Bystander | None = None


class Boss(Mission):
    leader: Leader
    lair: Lair


class Reward(Form):
    icon: str
    great: bool = False
    """It lies on the harder of two roads."""
    copies: int = 1
    """How many are in the deck from which a route is dealt."""
    loot: tuple[str, ...] = ()
    weapons: int = 0
    weapon_bonus: int = 0
    vigour: float = 0
    """The share by which each hero's hit points grow."""
    cure: bool = False
    companions: tuple[str, ...] = ()
    """Names for an adventurer who joins."""
    days: int = 0


class Camp(Form):
    recovery: float
    days: int
    picks: Mapping[str, int]
    """For the settings of a rest, under the rulesets that have them."""


class ExpeditionTables(Form):
    tolls: tuple[float, ...]
    """For each stage before the boss, the share of a fresh party's hit points that its easier road takes."""
    peril: float
    """How many times more the harder road takes."""
    boss_toll: float
    toll_by_rules: Mapping[str, float]
    """A factor, since a wound does not weigh alike under each."""
    breather: float
    """The share of their wounds that heroes get back after any battle."""
    camp: Camp
    defeat_days: int
    """What a failed objective or a retreat costs."""
    threat_a_day: float
    """The share by which the boss's band grows stronger with each day lost."""
    places: Mapping[str, tuple[str, ...]]
    """By landscape."""
    missions: Mapping[str, Mission]
    bosses: Mapping[str, Boss]
    rewards: Mapping[str, Reward]

    def mission(self, key: str) -> Mission:
        return self.bosses.get(key) or self.missions[key]


@cache
def expedition_tables() -> ExpeditionTables:
    return ExpeditionTables.model_validate(yaml.load((ASSETS / "expedition.yaml").read_bytes(), SafeLoader))
