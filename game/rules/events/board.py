"""Events that change the board, or what the party knows of it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from game.board.light import Light, Lighting
from game.board.squares import Square
from game.board.terrain import Door, Terrain
from game.rules.battle import Battle, Chest, GroundItem, Mark, Trap
from game.rules.creature import HEROES
from game.rules.effects.types import Zone, difficult_squares
from game.rules.events.base import Event


@dataclass(slots=True)
class DoorChanged(Event):
    number: int
    door: Door

    def apply(self, battle: Battle) -> None:
        battle.board = battle.board.with_door(self.number, self.door)


@dataclass(slots=True)
class TrapChanged(Event):
    number: int
    trap: Trap

    def apply(self, battle: Battle) -> None:
        battle.traps = (*battle.traps[: self.number], self.trap, *battle.traps[self.number + 1 :])


@dataclass(slots=True)
class GroundItemsChanged(Event):
    ground_items: tuple[GroundItem, ...]

    def apply(self, battle: Battle) -> None:
        battle.ground_items = self.ground_items


@dataclass(slots=True)
class LightingChanged(Event):
    lighting: Lighting

    def apply(self, battle: Battle) -> None:
        battle.lighting = self.lighting


@dataclass(slots=True)
class LightsChanged(Event):
    lights: tuple[Light, ...]

    def apply(self, battle: Battle) -> None:
        battle.lights = self.lights


@dataclass(slots=True)
class ZoneChanged(Event):
    key: str
    zone: Zone | None
    """None once it is gone."""

    def apply(self, battle: Battle) -> None:
        zones = {zone.key: zone for zone in battle.zones} | {self.key: self.zone}
        battle.zones = tuple(filter(None, zones.values()))
        if (slowed := difficult_squares(battle.zones)) != battle.board.slowed:
            battle.board = replace(battle.board, slowed=slowed)


@dataclass(slots=True)
class KeptActionsChanged(Event):
    actions: tuple[str, ...]

    def apply(self, battle: Battle) -> None:
        battle.kept_actions = self.actions


@dataclass(slots=True)
class TerrainPainted(Event):
    squares: tuple[Square, ...]
    terrain: Terrain
    cost: int

    def apply(self, battle: Battle) -> None:
        ground, costs = bytearray(battle.board.ground), bytearray(battle.board.costs)
        for index in map(battle.board.index, self.squares):
            ground[index], costs[index] = self.terrain, self.cost
        battle.board = replace(battle.board, ground=bytes(ground), costs=bytes(costs))


@dataclass(slots=True)
class Explored(Event):
    runs: tuple[tuple[int, int], ...]
    """The first index of each run of squares, and the one after its last."""
    known: bool = True

    def apply(self, battle: Battle) -> None:
        explored = bytearray(battle.explored or len(battle.board.ground))
        for first, end in self.runs:
            explored[first:end] = bytes([self.known]) * len(explored[first:end])
        battle.explored = bytes(explored)


@dataclass(slots=True)
class SightChanged(Event):
    seen: tuple[int, ...]

    def apply(self, battle: Battle) -> None:
        known = battle.bodies.union(battle.seen)
        battle.bodies = frozenset(c.id for c in battle.present() if c.id in known and not c.standing)
        battle.seen, battle.met = self.seen, battle.met.union(self.seen)


@dataclass(slots=True)
class Met(Event):
    """The party knows of these creatures from now on."""

    creatures: tuple[int, ...]

    def apply(self, battle: Battle) -> None:
        battle.met = battle.met.union(self.creatures)


@dataclass(slots=True)
class DoorsRemembered(Event):
    doors: tuple[tuple[int, Door], ...]

    def apply(self, battle: Battle) -> None:
        battle.remembered = self.doors


@dataclass(slots=True)
class FogChanged(Event):
    fog: bool
    party: str
    heroes: str = HEROES

    def apply(self, battle: Battle) -> None:
        battle.fog, battle.party, battle.heroes = self.fog, self.party, self.heroes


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
