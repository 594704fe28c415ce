"""Events of the time between fights: the days, and experience."""

from __future__ import annotations

from dataclasses import dataclass

from game.rules.battle import Battle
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
