"""What a line from centre to centre passes through, and which of those things are shut on a board."""

from functools import lru_cache
from typing import NamedTuple

from game.board.board import Board
from game.board.terrain import Passage

SQUARE, EAST, SOUTH, FALLING, RISING = KINDS = range(5)
"""A square; its east or south edge; its south-east corner, crossed like \\ or like /."""


class Gate(NamedTuple):
    kind: int
    x: int
    y: int


WAYS_ROUND = {
    FALLING: (
        (Gate(EAST, 0, 0), Gate(SQUARE, 1, 0), Gate(SOUTH, 1, 0)),
        (Gate(SOUTH, 0, 0), Gate(SQUARE, 0, 1), Gate(EAST, 0, 1)),
    ),
    RISING: (
        (Gate(EAST, 0, 0), Gate(SQUARE, 0, 0), Gate(SOUTH, 0, 0)),
        (Gate(SOUTH, 1, 0), Gate(SQUARE, 1, 1), Gate(EAST, 0, 1)),
    ),
}
"""A corner is shut only if both ways round it are."""


@lru_cache(maxsize=512)
def gates_to(across: int, down: int) -> tuple[Gate, ...]:
    """From (0, 0), in order. The squares at both ends are left out."""
    step_x, step_y = (1 if across > 0 else -1), (1 if down > 0 else -1)
    lead, x, y = abs(across) - abs(down), 0, 0
    gates: list[Gate] = []
    while (x, y) != (across, down):
        # An edge or a corner belongs to the square to its west or north.
        west, north = min(x, x + step_x), min(y, y + step_y)
        if lead > 0:
            gates.append(Gate(EAST, west, y))
        elif lead < 0:
            gates.append(Gate(SOUTH, x, north))
        else:
            gates.append(Gate(FALLING if step_x == step_y else RISING, west, north))
        sideways, lengthways = lead >= 0, lead <= 0
        x, y = x + step_x * sideways, y + step_y * lengthways
        lead += 2 * (abs(across) * lengthways - abs(down) * sideways)
        gates.append(Gate(SQUARE, x, y))
    return tuple(gates[:-1])


def shut_gates(board: Board, passage: Passage) -> bytes:
    """One layer for each kind of gate, end to end, with 1 where it is shut."""
    shut: bytes | None = board.memo.get((Gate, passage))
    if shut is None:
        layers = board.blockers(passage)
        numbers = [int.from_bytes(layer, "little") for layer in layers]
        corners = []
        for ways in WAYS_ROUND.values():
            both = -1
            for way in ways:
                first, second, third = (numbers[kind] >> 8 * (y * board.width + x) for kind, x, y in way)
                both &= first | second | third
            corners.append(both.to_bytes(len(board.ground), "little"))
        shut = board.memo[Gate, passage] = b"".join([*layers, *corners])
    return shut
