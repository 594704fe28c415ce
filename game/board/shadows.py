"""Sight within a short radius, by adding up the known shadow of each shut gate."""

from functools import lru_cache, reduce
from itertools import compress
from operator import getitem, or_

from game.board.board import Board
from game.board.gates import KINDS, gates_to, shut_gates
from game.board.squares import Square
from game.board.terrain import Passage

LONGEST = 20
"""Past this radius, the table of shadows takes longer to make than it saves."""
_LIT = bytes.maketrans(b"01", b"\1\0")


class _Shadows(dict[int, int]):
    """What one square of the window hides, for each set of its gates. Both are sets of bits."""

    def __missing__(self, shut: int) -> int:
        lowest = shut & -shut
        self[shut] = hidden = 0 if shut == lowest else self[lowest] | self[shut - lowest]
        return hidden


def light_near(board: Board, lit: bytearray, origin: Square, radius: int) -> None:
    side, stride, (x, y) = 2 * radius + 1, board.width + 2 * radius, origin
    gates, first = _framed_gates(board, radius), y * stride + x
    window = b"".join([gates[start : start + side] for start in range(first, first + side * stride, stride)])
    shadows = map(getitem, compress(_shadows(radius), window), window.translate(None, b"\0"))
    seen = format(reduce(or_, shadows, 1 << side * side), "b").encode().translate(_LIT)
    left, right = max(0, x - radius), min(board.width, x + radius + 1)
    top, bottom = max(0, y - radius), min(board.height, y + radius + 1)
    source, across = 1 + (top - y + radius) * side + left - x + radius, right - left
    for target in range(top * board.width + left, bottom * board.width, board.width):
        lit[target : target + across] = seen[source : source + across]
        source += side


@lru_cache(maxsize=4)
def _shadows(radius: int) -> list[_Shadows]:
    side = 2 * radius + 1
    shadows = [_Shadows() for _ in range(side * side)]
    for place in range(side * side):
        # The first square has the highest bit, so that the binary digits read row by row.
        target = 1 << side * side - 1 - place
        for kind, x, y in gates_to(place % side - radius, place // side - radius):
            shadows[(y + radius) * side + x + radius][1 << kind] |= target
    return shadows


def _framed_gates(board: Board, margin: int) -> bytes:
    """Each square's shut gates as bits, with a margin all round so that any window fits."""
    framed: bytes | None = board.memo.get((_Shadows, margin))
    if framed is None:
        shut, area, width = shut_gates(board, Passage.SIGHT), len(board.ground), board.width
        merged = sum(int.from_bytes(shut[kind * area : (kind + 1) * area]) << kind for kind in KINDS)
        squares, border = merged.to_bytes(area), bytes(margin * (width + 2 * margin + 1))
        rows = (squares[start : start + width] for start in range(0, area, width))
        framed = board.memo[_Shadows, margin] = border + bytes(2 * margin).join(rows) + border
    return framed
