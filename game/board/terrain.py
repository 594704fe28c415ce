"""What a square or an edge is made of, and what that stops."""

from dataclasses import dataclass
from enum import Enum, IntEnum

from game.board.squares import Edge, Square


class Terrain(IntEnum):
    # Saves hold these numbers.
    FLOOR = 0
    WALL = 1
    OBSTACLE = 2
    PIT = 3
    WINDOW = 4
    DOOR = 5


class Passage(Enum):
    """Something that crosses the board, by the terrain that stops it."""

    SIGHT = (Terrain.WALL, Terrain.DOOR)
    BLAST = (*SIGHT, Terrain.WINDOW)
    ATTACK = (*BLAST, Terrain.OBSTACLE)
    WALK = (*ATTACK, Terrain.PIT)
    CLIMB = (*BLAST, Terrain.PIT)
    FLY = BLAST[::-1]  # With the same order, it would be only another name for BLAST.

    __hash__ = object.__hash__  # Enum's own hash runs in Python, and these key the hottest look-ups.


@dataclass(frozen=True, slots=True)
class Door:
    """One door, on squares or on edges. It replaces whatever terrain is there."""

    squares: tuple[Square, ...] = ()
    edges: tuple[Edge, ...] = ()
    open: bool = False
    locked: bool = False
    secret: bool = False
    key: str = ""
    """The name of the piece of equipment that unlocks it."""
    tried: bool = False
    """The party has found out that it is locked."""

    @property
    def near(self) -> tuple[Square, ...]:
        """Its squares, and those on either side of its edges."""
        return *self.squares, *(square for edge in self.edges for square in edge.squares)

    @property
    def terrain(self) -> Terrain:
        if self.open:
            return Terrain.FLOOR
        return Terrain.WALL if self.secret else Terrain.DOOR


@dataclass(frozen=True, slots=True)
class Room:
    name: str
    squares: frozenset[Square]
