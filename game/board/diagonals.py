"""How diagonals are counted, in a walk and in a range."""

from enum import IntEnum
from math import isqrt
from typing import NamedTuple

from game.board.squares import Square, distance


class Diagonals(IntEnum):
    UNIFORM = 0
    """Like any other step."""
    ALTERNATING = 1
    """Every second one costs double: 1, 2, 1 in the open, and 2, 4, 2 over difficult ground."""
    ALTERNATING_POINTS = 2
    """Each point of a square's cost is one diagonal, as in d20: 3, 3, 3 over difficult ground."""


class Span(NamedTuple):
    """The nearest and the farthest distance at which something can be used."""

    near: int
    far: int
    alternating: bool = False
    """Every second diagonal counts as two squares."""
    round: bool = False
    """It is a radius, measured as the crow flies."""

    def between(self, a: Square, b: Square, size: int = 1) -> int:
        """The distance to set against it, from the nearest part of a footprint at `a`."""
        if not self.round:
            return open_distance(a, b, size, alternating=self.alternating)
        across, down = (distance((a[axis], 0), (b[axis], 0), size) for axis in (0, 1))
        return radius_to(across, down)


ADJACENT = Span(1, 1)
ANY_DISTANCE = Span(0, 10**6)


def diagonal_step(diagonals: Diagonals, price: int, odd: bool) -> tuple[int, bool]:
    """What a diagonal onto a square of some price costs, and whether an odd number have then been counted."""
    if not diagonals:
        return price, odd
    if diagonals is Diagonals.ALTERNATING:
        return price * (1 + odd), not odd
    extra, left_over = divmod(price + odd, 2)
    return price + extra, bool(left_over)


def open_distance(a: Square, b: Square, size_a: int = 1, size_b: int = 1, *, alternating: bool) -> int:
    """What walking between the nearest parts of two footprints would cost on open ground."""
    steps = distance(a, b, size_a, size_b)
    if not alternating:
        return steps
    across, down = (distance((a[axis], 0), (b[axis], 0), size_a, size_b) for axis in (0, 1))
    return steps + min(across, down) // 2


def radius_to(across: int, down: int) -> int:
    """The smallest radius r with across² + down² ≤ (r + ½)².

    >>> radius_to(4, 2), radius_to(4, 3)
    (4, 5)
    """
    return (isqrt(4 * (across * across + down * down)) + 1) // 2
