"""Events of the time between fights: the days, experience, chests, and what is drawn on the map."""

from __future__ import annotations

from dataclasses import dataclass

from game.rules.battle import Battle, Chest, Mark
from game.rules.events.base import Event


@dataclass(slots=True)
class DayBegan(Event):
    day: int

    def apply(self, battle: Battle) -> None:
        battle.day = self.day


@dataclass(slots=True)
class FoesCounted(Event):
    foes: tuple[tuple[int, int], ...]

    def apply(self, battle: Battle) -> None:
        battle.counted = battle.counted.union(self.foes)


@dataclass(slots=True)
class ChestChanged(Event):
    number: int
    chest: Chest

    def apply(self, battle: Battle) -> None:
        battle.chests = (*battle.chests[: self.number], self.chest, *battle.chests[self.number + 1 :])


@dataclass(slots=True)
class MarkAdded(Event):
    mark: Mark

    def apply(self, battle: Battle) -> None:
        battle.marks = (*battle.marks, self.mark)


@dataclass(slots=True)
class MarksErased(Event):
    numbers: tuple[int, ...]

    def apply(self, battle: Battle) -> None:
        battle.marks = tuple(mark for mark in battle.marks if mark.number not in self.numbers)
