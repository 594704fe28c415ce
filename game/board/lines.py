"""Straight lines from the centre of one square to the centre of another."""

from collections.abc import Collection, Container, Iterable
from functools import lru_cache
from typing import NamedTuple

from game.board.board import Board
from game.board.crossings import EAST, SOUTH, SQUARE, WAYS_ROUND, blocked_crossings, crossings_to
from game.board.squares import Edge, Square, distance
from game.board.terrain import Passage, Terrain

_OBSTACLE = int(Terrain.OBSTACLE)


def is_clear(board: Board, a: Square, b: Square, passage: Passage) -> bool:
    blocked, width = blocked_crossings(board, passage), board.width
    start, end = a[1] * width + a[0], b[1] * width + b[0]
    for offset in _offsets(b[0] - a[0], b[1] - a[1], width, board.height):
        if blocked[start + offset]:
            return False
    if blocked[start] or blocked[end]:
        # One may strike from a table, or at someone on it.
        return all(
            not blocked[endpoint] or board.layers.squares[endpoint] == _OBSTACLE for endpoint in (start, end)
        )
    return True


def touches(board: Board, these: Iterable[Square], those: Collection[Square], passage: Passage) -> bool:
    """Whether one of these is on or beside one of those, with nothing between that stops the passage."""
    return any(
        distance(here, there) <= 1 and is_clear(board, here, there, passage)
        for here in these
        for there in those
    )


class Obstruction(NamedTuple):
    squares: tuple[Square, ...]
    """The square that stops a line, or the two on either side of the edge that does."""
    terrain: Terrain


def obstruction(
    board: Board, a: Square, b: Square, passage: Passage, bodies: Container[int] = ()
) -> Obstruction | None:
    """What first stops a line, or None if it is clear.

    `bodies` are the indexes of further squares that stop it between its ends; they are reported
    with the terrain that they stand on.
    """
    if not bodies and is_clear(board, a, b, passage):
        return None
    blockers = board.blockers(passage)

    def stop_at_end(end: Square) -> Obstruction | None:
        return None if is_clear(board, end, end, passage) else Obstruction((end,), board.terrain(end))

    def stop(kind: int, x: int, y: int) -> Obstruction | None:
        index = y * board.width + x
        if kind in (SQUARE, EAST, SOUTH):
            if not (blockers[kind][index] or (kind == SQUARE and index in bodies)):
                return None
            squares = ((x, y),) if kind == SQUARE else Edge(x, y, kind == EAST).squares
            return Obstruction(squares, Terrain(board.layers[kind][index]))
        one, other = (
            next(filter(None, (stop(each.kind, x + each.x, y + each.y) for each in way)), None)
            for way in WAYS_ROUND[kind]
        )
        return other and one

    stops = (stop(kind, a[0] + x, a[1] + y) for kind, x, y in crossings_to(b[0] - a[0], b[1] - a[1]))
    return stop_at_end(a) or next(filter(None, stops), None) or stop_at_end(b)


@lru_cache(maxsize=4096)
def _offsets(across: int, down: int, width: int, height: int) -> tuple[int, ...]:
    """Where each crossing is in `blocked_crossings`, from the line's start. Squares, the likeliest, first."""
    return tuple((kind * height + y) * width + x for kind, x, y in sorted(crossings_to(across, down)))
