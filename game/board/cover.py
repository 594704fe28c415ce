"""Lines from the corners of one square to the corners of another, and what they pass through."""

from collections.abc import Collection
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from game.board.board import Board
from game.board.caching import cached_on_owner
from game.board.crossings import EAST, SOUTH
from game.board.squares import Square, distance
from game.board.terrain import Passage, Terrain

_CORNERS = ((0, 0), (1, 0), (0, 1), (1, 1))
_FURNITURE_RANGE = 6
"""Furniture further than this from a target gives it no cover."""


class Cover(IntEnum):
    NONE = 0
    SOFT = 1
    """Only creatures are in the way."""
    HARD = 2


class _Crossed(NamedTuple):
    """What some lines cut, counted from the corner that they start at. Touching does not count."""

    squares: frozenset[Square]
    edges: frozenset[tuple[int, int, int]]


def cover_at_range(board: Board, attacker: Square, target: Square, bodies: Collection[Square] = ()) -> Cover:
    """The attacker takes its best corner. `bodies` are the squares of other creatures."""
    best = Cover.HARD
    for (left, top), crossed in _open_corners(board, attacker, target):
        if crossed.isdisjoint([(x - left, y - top) for x, y in bodies]):
            return Cover.NONE
        best = Cover.SOFT
    return best


def is_round_a_corner(board: Board, attacker: Square, target: Square) -> bool:
    """Whether any line between two adjacent squares crosses a wall."""
    corners = ((attacker[0] + across, attacker[1] + down) for across, down in _CORNERS)
    return any(_is_cut(board, (x, y), _fan(target[0] - x, target[1] - y)) for x, y in corners)


@cached_on_owner(8192)
def _open_corners(board: Board, attacker: Square, target: Square) -> list[tuple[Square, frozenset[Square]]]:
    """Those from which no terrain gives cover, each with the squares that its lines cross."""
    corners = ((attacker[0] + across, attacker[1] + down) for across, down in _CORNERS)
    fans = (((x, y), _fan(target[0] - x, target[1] - y)) for x, y in corners)
    return [
        (corner, fan.squares) for corner, fan in fans if not _is_cut(board, corner, fan, (attacker, target))
    ]


def _is_cut(board: Board, corner: Square, fan: _Crossed, ends: tuple[Square, Square] | None = None) -> bool:
    """By a wall; and, given the attacker's and the target's squares, by furniture too."""
    width, (left, top) = board.width, corner
    stops, origin = board.blockers(Passage.ATTACK), top * width + left
    squares = stops.squares
    for x, y in fan.squares:
        if squares[index := origin + y * width + x]:
            is_furniture = board.layers.squares[index] == Terrain.OBSTACLE
            if not is_furniture or (ends and _shelters((left + x, top + y), *ends)):
                return True
    has_edges = board.edges or board.doors
    return bool(has_edges) and any(stops[kind][origin + y * width + x] for kind, x, y in fan.edges)


def _shelters(furniture: Square, attacker: Square, target: Square) -> bool:
    """An attacker shoots freely over furniture that it is the nearer to."""
    return 0 < distance(furniture, target) <= min(_FURNITURE_RANGE, distance(furniture, attacker))


@lru_cache(maxsize=4096)
def _fan(across: int, down: int) -> _Crossed:
    """The lines from a corner to the four corners of a square."""
    squares, edges = zip(*(_line(across + x, down + y) for x, y in _CORNERS), strict=True)
    return _Crossed(frozenset().union(*squares), frozenset().union(*edges))


@lru_cache(maxsize=4096)
def _line(across: int, down: int) -> _Crossed:
    squares, edges = set[Square](), set[tuple[int, int, int]]()
    # Each column that it passes through, then each row: south edges are east edges with the axes swapped.
    for kind, flip in ((EAST, 1), (SOUTH, -1)) if across and down else ():
        run, rise = (across, down)[::flip]
        for x in range(min(0, run), max(0, run)):
            row = rise * (2 * x + 1) // (2 * run)
            squares.add((x, row) if flip == 1 else (row, x))
            y, inside = divmod(rise * (x + 1), run)
            if inside:
                edges.add((kind, x, y) if flip == 1 else (kind, y, x))
                squares.update(((x, y), (x + 1, y)) if flip == 1 else ((y, x), (y, x + 1)))
    return _Crossed(frozenset(squares), frozenset(edges))
