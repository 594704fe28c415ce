"""Where the squares lie on a picture."""

from __future__ import annotations

import math
from typing import NamedTuple

_WHOLE_ENOUGH = 0.04


class PictureGrid(NamedTuple):
    """Squares on a picture, in its pixels. Those that the picture's edge cuts are left out."""

    corner: tuple[float, float]
    side: tuple[float, float]
    squares: tuple[int, int]

    @classmethod
    def through(
        cls, point: tuple[float, float], side: tuple[float, float], size: tuple[int, int]
    ) -> PictureGrid:
        """The grid that has two lines crossing at `point`, on a picture of `size` pixels."""
        (left, columns), (top, rows) = (whole_squares(point[n], side[n], 0, size[n]) for n in (0, 1))
        return cls((left, top), side, (columns, rows))


def whole_squares(line: float, side: float, start: float, end: float) -> tuple[float, int]:
    """The first line, and the number of squares, between `start` and `end`."""
    first = line + math.ceil((start - slack_of(side) - line) / side) * side
    return first, max(math.floor((end + slack_of(side) - first) / side), 1)


def slack_of(side: float) -> float:
    """In pixels: how much a square may lack and still be whole."""
    return max(1.6, _WHOLE_ENOUGH * side)
