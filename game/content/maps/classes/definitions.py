"""The classes and properties that a GM can write on a map.

A new class is one row of `MapClass`. If it has a terrain, that is all. Otherwise each of its tiles and
objects becomes a `Marker` in `BoardBuilder.markers`, for a field of `BattleMap` to hand on.
"""

from dataclasses import dataclass
from enum import Enum

from game.board.terrain import Terrain

DOOR_FLAGS = ("open", "locked", "secret")


@dataclass(frozen=True)
class Definition:
    names: tuple[str, ...]
    """What a GM may call it, in English and French. Messages use the first."""
    terrain: Terrain | None = None
    """What its squares become. Where several share a square, the class listed first wins."""
    properties: tuple[str, ...] = ()
    """Those that only this class takes, so that one found on another class gets a warning."""
    shares: tuple[str, ...] = ()
    """Properties of other classes that it takes too."""
    secret: bool = False
    """Its tiles are left out of the art that players see."""


class MapClass(Enum):
    WALL = Definition(("wall", "mur", "thin wall", "cloison", "collision"), Terrain.WALL)
    OBSTACLE = Definition(("obstacle",), Terrain.OBSTACLE)
    PIT = Definition(("pit", "fosse"), Terrain.PIT)
    DIFFICULT = Definition(
        ("difficult", "difficile", "difficult terrain", "difficult ground", "terrain difficile"),
        Terrain.FLOOR,
        properties=("cost",),
    )
    DOOR = Definition(("door", "porte"), properties=DOOR_FLAGS, shares=("hidden",))
    WINDOW = Definition(("window", "fenêtre"))
    ROOM = Definition(("room", "salle", "pièce"))
    TRAP = Definition(("trap", "piège"), properties=("damage", "degats", "dc"), secret=True)
    CREATURE = Definition(("creature",), properties=("kind", "hp", "hidden"), secret=True)
    START = Definition(("start", "départ", "starting"), secret=True)
    EXIT = Definition(("exit", "sortie"), properties=("to", "arrive"))
    CHEST = Definition(("chest", "coffre"), properties=("loot",), shares=("locked", "hidden", "secret"))
    LIGHT = Definition(("light", "lumière"))
    NOTE = Definition(("note",), secret=True)


TERRAIN_CLASSES = tuple(map_class for map_class in MapClass if map_class.value.terrain is not None)
