"""The board: a map as the rules see it."""

from __future__ import annotations

import weakref
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import ClassVar, NamedTuple

from game.board.caching import cached_on_owner
from game.board.squares import Edge, Square
from game.board.terrain import Door, Passage, Room, Terrain

_TERRAINS = tuple(Terrain)
_SQUARES_KEPT = 20_000
"""In all the boards kept for other states of one board's doors."""


class Layers(NamedTuple):
    """One byte for each square, row by row: for the square, its east edge and its south edge."""

    squares: bytes
    east: bytes
    south: bytes


@dataclass(frozen=True)
class Board:
    """Never changed: opening a door makes another board, so what is worked out from one stays true."""

    width: int
    height: int
    ground: bytes
    """The `Terrain` of each square, row by row, doors left out."""
    costs: bytes
    """What entering each square costs; at least 1."""
    edges: Mapping[Edge, Terrain] = field(default_factory=dict)
    """Thin walls and windows."""
    doors: tuple[Door, ...] = ()
    rooms: tuple[Room, ...] = ()
    slowed: frozenset[Square] = frozenset()
    """The squares that a zone makes difficult for now."""
    _first: ClassVar[weakref.ref[Board] | None] = None
    """Set on a board that `with_door` has made: the one that it was made from, before any door changed."""

    @classmethod
    def open_ground(cls, width: int, height: int) -> Board:
        return cls(width, height, bytes(width * height), b"\1" * (width * height))

    def __contains__(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def index(self, square: Square) -> int:
        return square[1] * self.width + square[0]

    def terrain(self, square: Square) -> Terrain:
        """What is on a square, doors included. Off the board is wall."""
        return _TERRAINS[self.layers.squares[self.index(square)]] if square in self else Terrain.WALL

    def cost(self, square: Square) -> int:
        return self.walking_costs[self.index(square)]

    def room_at(self, square: Square) -> Room | None:
        """The smallest room that holds the square, since a GM may draw one inside another."""
        rooms = (room for room in self.rooms if square in room.squares)
        return min(rooms, key=lambda room: len(room.squares), default=None)

    def room_under(self, squares: Iterable[Square]) -> Room | None:
        """The room that a creature on these squares is in."""
        return next(filter(None, map(self.room_at, squares)), None)

    def with_door(self, number: int, door: Door) -> Board:
        """Doors that come back to an earlier state give the earlier board, with all that is cached on it."""
        first = (self._first and self._first()) or self
        return first._with_doors((*self.doors[:number], door, *self.doors[number + 1 :]))

    @cached_on_owner(lambda board: min(32, _SQUARES_KEPT // len(board.ground)))
    def _with_doors(self, doors: tuple[Door, ...]) -> Board:
        board = replace(self, doors=doors)
        vars(board)["_first"] = weakref.ref(self)
        return board

    def overlaid(self, indexes: Iterable[int], terrain: Terrain) -> Board:
        """For tracing lines as if those squares had that terrain, even where a door stands."""
        ground = bytearray(self.layers.squares)
        for index in indexes:
            ground[index] = terrain
        doors = tuple(replace(door, squares=()) for door in self.doors)
        return replace(self, ground=bytes(ground), doors=doors)

    @cached_property
    def walking_costs(self) -> bytes:
        if not self.slowed:
            return self.costs
        costs = bytearray(self.costs)
        for index in map(self.index, self.slowed):
            costs[index] = max(2, costs[index])
        return bytes(costs)

    @cached_property
    def layers(self) -> Layers:
        """The terrain with each door as it stands."""
        squares = bytearray(self.ground)
        east, south = bytearray(len(squares)), bytearray(len(squares))
        edges = dict(self.edges)
        for door in self.doors:
            edges.update(dict.fromkeys(door.edges, door.terrain))
            for square in door.squares:
                squares[self.index(square)] = door.terrain
        for (x, y, on_east), terrain in edges.items():
            (east if on_east else south)[y * self.width + x] = terrain
        return Layers(bytes(squares), bytes(east), bytes(south))

    @cached_on_owner(len(Passage))
    def blockers(self, passage: Passage) -> Layers:
        """1 wherever the passage is stopped."""
        stops = bytes(code in passage.value for code in range(256))
        return Layers(*(layer.translate(stops) for layer in self.layers))

    def __getstate__(self) -> dict[str, object]:
        """A copy or a pickle leaves the caches behind."""
        return {each.name: getattr(self, each.name) for each in fields(self)}
