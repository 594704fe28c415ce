"""Straight lines from the centre of one square to the centre of another."""

from collections.abc import Container
from functools import lru_cache

from game.board.board import Board
from game.board.gates import EAST, SOUTH, SQUARE, WAYS_ROUND, Gate, gates_to, shut_gates
from game.board.squares import Square
from game.board.terrain import Passage, Terrain

_OBSTACLE = int(Terrain.OBSTACLE)


def is_clear(board: Board, a: Square, b: Square, passage: Passage) -> bool:
    shut, width = board.memo.get((Gate, passage)) or shut_gates(board, passage), board.width
    start, end = a[1] * width + a[0], b[1] * width + b[0]
    for offset in _offsets(b[0] - a[0], b[1] - a[1], width, board.height):
        if shut[start + offset]:
            return False
    if shut[start] or shut[end]:
        # One may strike from a table, or at someone on it.
        return all(not shut[tip] or board.layers.squares[tip] == _OBSTACLE for tip in (start, end))
    return True


def obstruction(
    board: Board, a: Square, b: Square, passage: Passage, bodies: Container[int] = ()
) -> tuple[Square, Terrain] | None:
    """Where a line is first stopped and by what, or None if it is clear.

    `bodies` are the indexes of further squares that stop it between its ends; they are reported
    with the terrain that they stand on.
    """
    if not bodies and is_clear(board, a, b, passage):
        return None
    for tip in (a, b):
        if not is_clear(board, tip, tip, passage):
            return tip, board.terrain(tip)
    blockers = board.blockers(passage)

    def stop(kind: int, x: int, y: int) -> tuple[Square, Terrain] | None:
        index = y * board.width + x
        if kind in (SQUARE, EAST, SOUTH):
            stopped = blockers[kind][index] or (kind == SQUARE and index in bodies)
            return ((x, y), Terrain(board.layers[kind][index])) if stopped else None
        one, other = (
            next(filter(None, (stop(gate.kind, x + gate.x, y + gate.y) for gate in way)), None)
            for way in WAYS_ROUND[kind]
        )
        return other and one

    stops = (stop(kind, a[0] + x, a[1] + y) for kind, x, y in gates_to(b[0] - a[0], b[1] - a[1]))
    return next(filter(None, stops), None)


@lru_cache(maxsize=4096)
def _offsets(across: int, down: int, width: int, height: int) -> tuple[int, ...]:
    """Where each gate is in `shut_gates`, from the line's start. Squares come first, as the likeliest."""
    return tuple((kind * height + y) * width + x for kind, x, y in sorted(gates_to(across, down)))
