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
def gates_to(across: int, down: int) -> tuple[tuple[int, int, int], ...]:
    """From (0, 0), in order, as bare tuples, which are quicker. The squares at both ends are left out."""
    step_x, step_y = (1 if across > 0 else -1), (1 if down > 0 else -1)
    # An edge or a corner belongs to the square to its west or north.
    west, north, corner = min(0, step_x), min(0, step_y), FALLING if step_x == step_y else RISING
    wide, tall = abs(across), abs(down)
    lead, x, y = wide - tall, 0, 0
    gates = []
    while x != across or y != down:
        if lead > 0:
            gates.append((EAST, x + west, y))
            x, lead = x + step_x, lead - 2 * tall
        elif lead < 0:
            gates.append((SOUTH, x, y + north))
            y, lead = y + step_y, lead + 2 * wide
        else:
            gates.append((corner, x + west, y + north))
            x, y, lead = x + step_x, y + step_y, 2 * (wide - tall)
        gates.append((SQUARE, x, y))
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
