"""What all events have in common."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from game.rules.battle import Battle
from game.rules.creature import Creature

Manner = Literal["walk", "dash", "dodge", "push", "place", "teleport"]
"""How a creature moved."""
Style = Literal["blow", "shot", "blast", "spell", "cure"]
"""Which animation shows an action."""
Tone = Literal["plain", "good", "bad", "drama", "critical", "gm", "roll"]
"""How a line of the log is coloured. A `roll` is a further reading of the die before it."""


@dataclass(slots=True)
class Event:
    who: int | None
    """The creature that it is about, if any."""

    def apply(self, battle: Battle) -> None:
        """Some events are only for the log, and change nothing."""


@dataclass(slots=True)
class CreatureEvent(Event):
    who: int

    def apply(self, battle: Battle) -> None:
        self.change(battle.creatures[self.who], battle)

    def change(self, creature: Creature, battle: Battle) -> None:
        raise NotImplementedError
