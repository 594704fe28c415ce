"""Events of rounds and turns."""

from __future__ import annotations

from dataclasses import dataclass

from game.rules.battle import Battle, Turn
from game.rules.events.base import Event
from game.rules.objectives import Objective


@dataclass(slots=True)
class FightBegan(Event):
    feud: bool = False
    ambushers: str | None = None

    def apply(self, battle: Battle) -> None:
        battle.ambushers = self.ambushers
        battle.feud, battle.truce, battle.over, battle.winner = self.feud, (), False, None


@dataclass(slots=True)
class TurnOrderChanged(Event):
    order: tuple[int, ...]
    acted: tuple[int, ...] = ()

    def apply(self, battle: Battle) -> None:
        battle.turn_order, battle.acted = self.order, self.acted


@dataclass(slots=True)
class RoundBegan(Event):
    round: int
    standoff: int = 0

    def apply(self, battle: Battle) -> None:
        battle.ambushers, battle.standoff = battle.ambushers if self.round == 1 else None, self.standoff
        battle.round, battle.acted, battle.turn = self.round, (), None


@dataclass(slots=True)
class TurnBegan(Event):
    who: int
    actions: int = 1

    def apply(self, battle: Battle) -> None:
        battle.turn, battle.acted = Turn(self.who, self.actions), (*battle.acted, self.who)


@dataclass(slots=True)
class TurnChanged(Event):
    turn: Turn

    def apply(self, battle: Battle) -> None:
        battle.turn = self.turn


@dataclass(slots=True)
class FightEnded(Event):
    over: bool = False
    winner: str | None = None
    truce: tuple[int, ...] = ()

    def apply(self, battle: Battle) -> None:
        battle.round, battle.turn_order, battle.acted, battle.turn, battle.feud = 0, (), (), None, False
        battle.over, battle.winner, battle.truce = self.over, self.winner, self.truce
        battle.unfinished, battle.ambushers = not self.over and not self.truce, None


@dataclass(slots=True)
class ObjectivesChanged(Event):
    objectives: tuple[Objective, ...]

    def apply(self, battle: Battle) -> None:
        battle.objectives = self.objectives
