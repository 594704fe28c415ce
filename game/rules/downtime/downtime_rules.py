"""What each ruleset decides about the time between fights."""

import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from game.rules.actions.action import Picks, Setting
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Creature, Item
from game.rules.downtime.party import update_sheet
from game.rules.notation.treasure import armour_rating, rated_armour
from game.text import Phrase, say

Fields = dict[str, Any]
"""A sheet, or one of its entries, as its JSON has it."""


class Worth(NamedTuple):
    """The experience that a foe earns, before it is shared out."""

    points: int
    basis: Phrase
    working: Sequence[tuple[Phrase, Phrase | float]] = ()


class DowntimeRules(ABC):
    rest_settings: ClassVar[tuple[Setting, ...]] = ()
    """What is picked before a rest, besides its number of days."""
    rest_summary: ClassVar[Phrase]
    platinum: ClassVar[int] = 10
    """How many gold pieces one of platinum is worth."""

    @abstractmethod
    def recover(self, ctx: Context, sleeper: Creature, days: int, picks: Picks) -> None:
        """Hit points, and whatever else a rest gives back besides uses and the end of passing conditions."""

    @abstractmethod
    def weapon_item(self, battle: Battle, written: Fields) -> Item | None:
        """From loot: a `name`, and perhaps `damage`, `range` and `uses`. None if it is no weapon."""

    def is_armour(self, battle: Battle, name: str) -> bool:
        """Whether a piece of equipment of that name can be worn."""
        return armour_rating(name) is not None

    def change_armour(self, ctx: Context, wearer: Creature, name: str) -> str | None:
        """Put that on. Returns a name for what comes off, which tells how damaged it is."""
        old = json.loads(wearer.sheet.to_json())["armour"]
        update_sheet(ctx, wearer, armour=armour_rating(name))
        return rated_armour(old)

    def drain_recovery(self, picks: Picks) -> int:
        """How many points of each drained stat a day gives back."""
        return 1

    def own_weapons(self, battle: Battle, sheet: Any) -> Sequence[Item]:
        """What a sheet gives that can change hands, whether or not the ruleset tracks it as gear."""
        return battle.rules.starting_gear(sheet)

    def attack_entry(self, battle: Battle, weapon: Item) -> Fields:
        """A found weapon as an entry of its new owner's sheet."""
        return dict(json.loads(weapon.sheet_json))

    def lasting_changes(self, battle: Battle, creature: Creature) -> Fields:
        """Fields of its sheet that play has made out of date, besides its weapons and potions."""
        return {}

    def worth(self, battle: Battle, foe: Creature, hero: Creature) -> Worth:
        return Worth(foe.sheet.hp, say("xp.basis.hp", hp=foe.sheet.hp))

    def level_earned(self, hero: Creature) -> int | None:
        """The level that its experience allows, if that is above its own."""
        return None
