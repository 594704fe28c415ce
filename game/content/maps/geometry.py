"""Shapes, and the squares and edges that they take."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise

from game.board.squares import Edge, Square
from game.content.maps import limits
from game.content.maps.files import Quota

Point = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, width and height."""
Segment = tuple[Point, Point]

# Every shape is taken to lie slightly above and left of where it was drawn. No line then passes exactly
# through a centre, and lines that meet agree on which side of it they pass, so walls cannot leak.
# The two numbers differ so that diagonals move too.
_NUDGE = (1.0e-6, 0.618e-6)
_CORNER_STEPS = 24
_ON_GRID = 0.05


class ShapeType(Enum):
    POINT = auto()
    RECTANGLE = auto()
    """A rectangle or a tile: four corners, clockwise from its own top left."""
    ROUND = auto()
    POLYGON = auto()
    POLYLINE = auto()
    TEXT = auto()


@dataclass(frozen=True, slots=True)
class Shape:
    type: ShapeType
    points: tuple[Point, ...]

    @classmethod
    def rectangle(cls, left: float, top: float, width: float, height: float) -> Shape:
        right, bottom = left + width, top + height
        return cls(ShapeType.RECTANGLE, ((left, top), (right, top), (right, bottom), (left, bottom)))

    @classmethod
    def rounded(cls, left: float, top: float, width: float, height: float, radii: Point) -> Shape:
        """A rectangle with rounded corners: an ellipse if the radii are half of its sides."""
        points = []
        for quarter, (east, south) in enumerate(((1, 1), (0, 1), (0, 0), (1, 0))):
            x = left + (width - radii[0] if east else radii[0])
            y = top + (height - radii[1] if south else radii[1])
            for step in range(_CORNER_STEPS + 1):
                angle = (quarter + step / _CORNER_STEPS) * math.pi / 2
                points.append((x + radii[0] * math.cos(angle), y + radii[1] * math.sin(angle)))
        return cls(ShapeType.ROUND, tuple(points))

    def mapped(self, move: Callable[[float, float], Point]) -> Shape:
        return Shape(self.type, tuple(move(x, y) for x, y in self.points))

    def rotated(self, pivot: Point, degrees: float) -> Shape:
        """Clockwise, as on screen."""
        if not degrees:
            return self
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        u, v = pivot
        return self.mapped(
            lambda x, y: (u + (x - u) * cos - (y - v) * sin, v + (x - u) * sin + (y - v) * cos)
        )

    def onto(self, rectangle: Shape) -> Shape:
        """This shape, drawn on a tile from (0, 0) to (1, 1), once the tile is laid on the rectangle."""
        (u, v), right, _, below = rectangle.points
        return self.mapped(
            lambda x, y: (
                u + x * (right[0] - u) + y * (below[0] - u),
                v + x * (right[1] - v) + y * (below[1] - v),
            )
        )

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        xs, ys = zip(*self.points, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def middle(self) -> Point:
        left, top, right, bottom = self.bounds
        return (left + right) / 2, (top + bottom) / 2

    @property
    def outline(self) -> tuple[Point, ...]:
        return self.points if self.type is ShapeType.POLYLINE else (*self.points, self.points[0])

    def centre_line(self) -> Shape | None:
        """The line that a long thin rectangle stands for, if it is one. Lengths are in squares."""
        if self.type is not ShapeType.RECTANGLE:
            return None
        a, b, c, d = self.points
        if math.dist(a, b) < math.dist(b, c):
            a, b, c, d = b, c, d, a
        length, thickness = math.dist(a, b), math.dist(b, c)
        if thickness >= 1 - 1e-6 or length < 1.9 * thickness:
            return None
        return Shape(ShapeType.POLYLINE, (_halfway(a, d), _halfway(b, c)))


def square_at(point: Point) -> Square:
    return math.floor(point[0] + _NUDGE[0]), math.floor(point[1] + _NUDGE[1])


def is_on_grid(segment: Segment) -> bool:
    """Whether it runs along one of the grid's lines."""
    return any(
        all(abs(end[axis] - round(segment[0][axis])) <= _ON_GRID for end in segment) for axis in (0, 1)
    )


def segments_cross(one: Segment, other: Segment) -> bool:
    """Merely touching does not count."""

    def parts(line: Segment, ends: Segment) -> bool:
        (x0, y0), (x1, y1) = line
        first, second = ((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) for x, y in ends)
        return first * second < 0

    return parts(one, other) and parts(other, one)


def segments_by_square(segments: Iterable[Segment], width: int, height: int) -> dict[Square, list[Segment]]:
    """The segments that run through each square of a board."""
    found: dict[Square, list[Segment]] = {}
    for segment in segments:
        for square in Rasteriser(width, height).crossed(Shape(ShapeType.POLYLINE, segment)):
            found.setdefault(square, []).append(segment)
    return found


def edge_middle(edge: Edge) -> Point:
    return _halfway(*edge.ends)


def _halfway(a: Point, b: Point) -> Point:
    return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2


@dataclass(frozen=True)
class Rasteriser:
    """Lays shapes, measured in squares, on a board. What falls outside is left out."""

    width: int
    height: int
    quota: Quota = field(default_factory=lambda: Quota("map.limit.shape_squares", limits.SHAPE_SQUARES))
    """Spent before any work is done, so that a map with too much is refused quickly."""

    def __contains__(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def holds(self, edge: Edge) -> bool:
        return all(square in self for square in edge.squares)

    def covered(self, shape: Shape) -> list[Square]:
        """The squares whose centres are inside."""
        rows: dict[int, list[int]] = defaultdict(list)
        for row, column in self._crossings((*shape.points, shape.points[0]), across=True):
            rows[row].append(min(max(column, 0), self.width))
        squares: list[Square] = []
        for row, columns in sorted(rows.items()):
            columns.sort()
            for start, end in zip(columns[::2], columns[1::2], strict=True):
                self.quota.spend(end - start)
                squares.extend((column, row) for column in range(start, end))
        return squares

    def encloses_nothing(self, line: Shape) -> bool:
        """Whether it is a closed line that goes round no centre, and so is no wall."""
        return line.points[0] == line.points[-1] and not self.separated(line) and not self.covered(line)

    def separated(self, shape: Shape) -> list[Edge]:
        """The edges between side-by-side squares whose centres the outline separates."""
        outline = shape.outline
        edges = [Edge(x - 1, y, True) for y, x in self._crossings(outline, across=True) if 0 < x < self.width]
        edges += [
            Edge(x, y - 1, False) for x, y in self._crossings(outline, across=False) if 0 < y < self.height
        ]
        return list(dict.fromkeys(edges))

    def crossed(self, shape: Shape) -> list[Square]:
        """The squares that the outline runs through."""
        squares = [square_at(shape.points[0])]
        # A line enters a new square where, moved by half a square, it would pass between two centres.
        moved = tuple((x + 0.5 + 2 * _NUDGE[0], y + 0.5 + 2 * _NUDGE[1]) for x, y in shape.outline)
        wider = Rasteriser(self.width + 1, self.height + 1, self.quota)
        for y, x in wider._crossings(moved, across=True):
            squares += [(x - 1, y - 1), (x - 1, y)]
        for x, y in wider._crossings(moved, across=False):
            squares += [(x - 1, y - 1), (x, y - 1)]
        return [square for square in dict.fromkeys(squares) if square in self]

    def occupied(self, shape: Shape) -> list[Square]:
        """The squares that a shape stands on. One that covers no centre still takes those under it."""
        if shape.type is ShapeType.POLYLINE:
            return self.crossed(shape)
        if squares := self.covered(shape):
            return squares
        if (centre_line := shape.centre_line()) and math.dist(*centre_line.points) > 1:
            return self.crossed(centre_line)
        middle = square_at(shape.middle)
        return [middle] if middle in self else []

    def _crossings(self, points: tuple[Point, ...], across: bool) -> Iterator[tuple[int, int]]:
        """Each row of centres (or else column) that a line crosses, and the first centre past the line."""
        placed = [(x - 0.5 - _NUDGE[0], y - 0.5 - _NUDGE[1]) for x, y in points]
        if not across:
            placed = [(y, x) for x, y in placed]
        count = self.height if across else self.width
        for (x0, y0), (x1, y1) in pairwise(placed):
            rows = range(max(math.ceil(min(y0, y1)), 0), min(math.ceil(max(y0, y1)), count))
            self.quota.spend(len(rows) + 1)
            for row in rows:
                yield row, math.ceil(x0 + (row - y0) * (x1 - x0) / (y1 - y0))
