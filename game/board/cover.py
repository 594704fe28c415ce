"""Lines from the corners of one square to the corners of another, and what they pass through."""

from collections.abc import Container, Iterator
from enum import IntEnum
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.board.board import Board
from game.board.crossings import EAST, SOUTH, SQUARE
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


class _Fan(NamedTuple):
    """What the lines from one corner to the target's four cross, counted from the attacker's square."""

    squares: tuple[Square, ...]
    edges: tuple[tuple[int, int, int], ...]


def cover_at_range(board: Board, attacker: Square, target: Square, bodies: Container[Square] = ()) -> Cover:
    """The attacker takes its best corner. It shoots freely over furniture that it is the nearer to."""
    (left, top), best = attacker, Cover.HARD
    for fan in _fans(target[0] - left, target[1] - top):
        squares = [(left + x, top + y) for x, y in fan.squares]
        if _crosses_wall(board, attacker, fan) or any(
            _shelters(board, at, attacker, target) for at in squares
        ):
            continue
        if not any(at in bodies for at in squares):
            return Cover.NONE
        best = Cover.SOFT
    return best


def is_round_a_corner(board: Board, attacker: Square, target: Square) -> bool:
    """Whether any line between two adjacent squares crosses a wall."""
    fans = _fans(target[0] - attacker[0], target[1] - attacker[1])
    return any(_crosses_wall(board, attacker, fan) for fan in fans)


def _crosses_wall(board: Board, start: Square, fan: _Fan) -> bool:
    walls, width, origin = board.blockers(Passage.BLAST), board.width, board.index(start)
    if any(walls[SQUARE][origin + y * width + x] for x, y in fan.squares):
        return True
    edges = board.blockers(Passage.ATTACK)
    return any(edges[kind][origin + y * width + x] for kind, x, y in fan.edges)


def _shelters(board: Board, at: Square, attacker: Square, target: Square) -> bool:
    is_furniture = board.layers.squares[at[1] * board.width + at[0]] == Terrain.OBSTACLE
    return is_furniture and distance(at, target) <= min(_FURNITURE_RANGE, distance(at, attacker))


@lru_cache(maxsize=2048)
def _fans(across: int, down: int) -> tuple[_Fan, ...]:
    fans = []
    for start in _CORNERS:
        ends = ((across + x, down + y) for x, y in _CORNERS)
        crossed = {crossing for end in ends for crossing in _crossings(start, end)}
        squares = {(x, y) for kind, x, y in crossed if kind == SQUARE} - {(0, 0), (across, down)}
        fans.append(
            _Fan(tuple(sorted(squares)), tuple(sorted(each for each in crossed if each[0] != SQUARE)))
        )
    return tuple(fans)


def _crossings(start: Square, end: Square) -> Iterator[tuple[int, int, int]]:
    """The squares and edges that a line between two corners cuts. Touching one does not count."""
    if start[0] == end[0] or start[1] == end[1]:
        return
    for kind, flip in ((EAST, 1), (SOUTH, -1)):
        # South edges are east edges with the two axes swapped.
        (x0, y0), (x1, y1) = sorted((start[::flip], end[::flip]))
        run, rise = x1 - x0, y1 - y0
        for x, side in product(range(x0, x1), (0, 1)):
            y, remainder = divmod(y0 * run + (x + side - x0) * rise, run)
            # At a corner, the line is in the row that it comes from or goes to.
            row = y if remainder or (rise > 0) != side else y - 1
            yield (SQUARE, x, row) if flip == 1 else (SQUARE, row, x)
            if side and remainder:
                yield (kind, x, y) if flip == 1 else (kind, y, x)
