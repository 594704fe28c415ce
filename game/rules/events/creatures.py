"""Events that change a creature."""

from __future__ import annotations

from dataclasses import dataclass

from game.board.squares import Square
from game.rules.battle import Battle
from game.rules.creature import Creature, Item, StandingAnswer, Status
from game.rules.effects.types import Condition
from game.rules.events.base import CreatureEvent, Event, Manner
from game.text import Phrase


@dataclass(slots=True)
class Arrived(Event):
    who: int
    name: Phrase
    side: str
    sheet_json: str
    at: Square
    hp: int
    hidden: bool = False
    facing: Square = (0, 1)
    gear: tuple[Item, ...] = ()

    def apply(self, battle: Battle) -> None:
        sheet = battle.rules.read(self.sheet_json, battle.rules.sheet_form)
        creature = Creature(self.who, self.name, self.side, sheet, self.at, self.hp, sheet.size)
        creature.hidden, creature.facing, creature.gear = self.hidden, self.facing, self.gear
        creature.is_hero = self.side == battle.heroes
        battle.creatures = {**battle.creatures, self.who: creature}


@dataclass(slots=True)
class SheetChanged(CreatureEvent):
    name: Phrase
    sheet_json: str
    size: int

    def change(self, creature: Creature, battle: Battle) -> None:
        creature.name, creature.size = self.name, self.size
        creature.sheet = battle.rules.read(self.sheet_json, battle.rules.sheet_form)


@dataclass(slots=True)
class Renamed(CreatureEvent):
    name: Phrase

    def change(self, creature: Creature, battle: Battle) -> None:
        creature.name = self.name


@dataclass(slots=True)
class Moved(CreatureEvent):
    path: tuple[Square, ...]
    """From where it stood to where it stands."""
    manner: Manner
    facing: Square
    cost: int = 0

    def change(self, creature: Creature, battle: Battle) -> None:
        creature.at, creature.facing = self.path[-1], self.facing


@dataclass(slots=True)
class Faced(CreatureEvent):
    facing: Square

    def change(self, creature: Creature, battle: Battle) -> None:
        creature.facing = self.facing


@dataclass(slots=True)
class Wounded(CreatureEvent):
    amount: int
    hp: int
    working: Phrase | None = None
    """How the amount came about."""
    by: int | None = None

    def change(self, creature: Creature, battle: Battle) -> None:
        creature.hp = self.hp


@dataclass(slots=True)
class Healed(CreatureEvent):
    amount: int
    hp: int

    def change(self, creature: Creature, battle: Battle) -> None:
        creature.hp = self.hp


@dataclass(slots=True)
class StatusChanged(CreatureEvent):
    status: Status

    def change(self, creature: Creature, battle: Battle) -> None:
        creature.status = self.status


@dataclass(slots=True)
class ConditionAdded(CreatureEvent):
    condition: Condition
    quiet: bool = False

    def change(self, creature: Creature, battle: Battle) -> None:
        new = self.condition
        if creature.condition(new.key):
            creature.conditions = tuple([new if old.key == new.key else old for old in creature.conditions])
        else:
            creature.conditions += (new,)


@dataclass(slots=True)
class ConditionRemoved(CreatureEvent):
    key: str
    name: Phrase
    quiet: bool = False

    def change(self, creature: Creature, battle: Battle) -> None:
        creature.conditions = tuple([c for c in creature.conditions if c.key != self.key])


@dataclass(slots=True)
class CounterChanged(CreatureEvent):
    key: str
    value: int
    for_round: bool = False

    def change(self, creature: Creature, battle: Battle) -> None:
        if self.for_round:
            creature.round_counters = {**creature.round_counters, self.key: self.value}
        else:
            creature.counters = {**creature.counters, self.key: self.value}


@dataclass(slots=True)
class RoundCountersCleared(CreatureEvent):
    """A round has begun."""

    def change(self, creature: Creature, battle: Battle) -> None:
        creature.round_counters = {}


@dataclass(slots=True)
class StandingAnswersChanged(CreatureEvent):
    answers: tuple[StandingAnswer, ...]

    def change(self, creature: Creature, battle: Battle) -> None:
        creature.standing_answers = self.answers


@dataclass(slots=True)
class GearChanged(CreatureEvent):
    gear: tuple[Item, ...]

    def change(self, creature: Creature, battle: Battle) -> None:
        creature.gear = self.gear


@dataclass(slots=True)
class MountChanged(CreatureEvent):
    rides: int | None
    carries: int | None
    size: int

    def change(self, creature: Creature, battle: Battle) -> None:
        creature.rides, creature.carries, creature.size = self.rides, self.carries, self.size


@dataclass(slots=True)
class HiddenChanged(CreatureEvent):
    hidden: bool
    sneaking: bool = False

    def change(self, creature: Creature, battle: Battle) -> None:
        creature.hidden, creature.sneaking = self.hidden, self.sneaking


@dataclass(slots=True)
class SideChanged(CreatureEvent):
    side: str

    def change(self, creature: Creature, battle: Battle) -> None:
        creature.side, creature.is_hero = self.side, self.side == battle.heroes


@dataclass(slots=True)
class InitiativeRolled(CreatureEvent):
    initiative: tuple[int, ...]

    def change(self, creature: Creature, battle: Battle) -> None:
        creature.initiative = self.initiative
