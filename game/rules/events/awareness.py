"""Events that change what a creature knows of its enemies."""

from __future__ import annotations

from dataclasses import dataclass

from game.board.squares import Square
from game.rules.battle import Battle
from game.rules.creature import Awareness, Creature
from game.rules.events.base import CreatureEvent


@dataclass(slots=True)
class AwarenessChanged(CreatureEvent):
    awareness: Awareness

    def change(self, creature: Creature, battle: Battle) -> None:
        creature.awareness = self.awareness


@dataclass(slots=True)
class ShotAt(CreatureEvent):
    """It has been attacked by someone whom it cannot see, and knows only from which direction."""

    direction: Square | None
    """None once that is old news."""

    def change(self, creature: Creature, battle: Battle) -> None:
        creature.shot_from = self.direction
