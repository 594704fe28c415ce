"""One click or drag on the map, and the squares or the line that it stands for."""

from collections.abc import Iterator
from itertools import pairwise
from math import dist
from typing import Literal

from game.board.squares import Square
from game.content.maps.editing.rectangles import squares_between
from game.content.maps.geometry import Point, square_at

StrokeShape = Literal["line", "box", "freehand"]
_STRAIGHTENED = 0.2
"""A line that slopes less than this is level, or upright."""
_LEAST_STEP = 0.25


class Stroke:
    def __init__(self, start: Point) -> None:
        self.points = [start]
        """In squares."""

    @property
    def start(self) -> Point:
        return self.points[0]

    @property
    def end(self) -> Point:
        return self.points[-1]

    @property
    def is_click(self) -> bool:
        return all(dist(point, self.start) < 0.35 for point in self.points)

    def extend(self, point: Point) -> None:
        """The last point follows the mouse until it is a step from the one before."""
        if len(self.points) > 1 and dist(*self.points[-2:]) < _LEAST_STEP:
            self.points.pop()
        self.points.append(point)

    def squares(self, shape: StrokeShape) -> list[Square]:
        first, last = square_at(self.start), square_at(self.end)
        if shape == "box":
            return squares_between(first, last)
        stops = _straightened(first, last) if shape == "line" else map(square_at, self.points)
        return list(dict.fromkeys([first, *(at for a, b in pairwise(stops) for at in _steps(a, b))]))

    def line(self, shape: StrokeShape) -> list[Point]:
        """Lines and boxes keep to the corners of squares."""
        if shape == "freehand":
            return [(round(x, 2), round(y, 2)) for x, y in self.points]
        first, last = ((round(x), round(y)) for x, y in (self.start, self.end))
        if shape == "line":
            return list(_straightened(first, last))
        return [first, (last[0], first[1]), last, (first[0], last[1]), first]


def _straightened(first: Square, last: Square) -> tuple[Square, Square]:
    across, down = abs(last[0] - first[0]), abs(last[1] - first[1])
    x = first[0] if across < _STRAIGHTENED * down else last[0]
    return first, (x, first[1] if down < _STRAIGHTENED * across else last[1])


def _steps(start: Square, end: Square) -> Iterator[Square]:
    """Never diagonal, so that a wall has no gap."""
    (x, y), across, down = start, abs(end[0] - start[0]), abs(end[1] - start[1])
    while (x, y) != end:
        if (abs(x - start[0]) + 0.5) * down < (abs(y - start[1]) + 0.5) * across:
            x += 1 if end[0] > x else -1
        else:
            y += 1 if end[1] > y else -1
        yield x, y
