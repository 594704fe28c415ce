"""Hitting and cutting the lines that thin walls are drawn with."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.content.maps.geometry import Box, Point, Shape


def distance_to(shape: Shape, point: Point) -> float:
    def from_segment(a: Point, b: Point) -> float:
        along = (point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1])
        return math.dist(point, _between(a, b, min(max(along / (math.dist(a, b) ** 2 or 1), 0), 1)))

    return min((from_segment(a, b) for a, b in pairwise(shape.outline)), default=math.inf)


def _between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def parts_outside(points: Sequence[Point], box: Box) -> Iterator[list[Point]]:
    """The stretches of a line that are not in a box. One along its border is in it."""
    piece = [points[0]]
    for a, b in pairwise(points):
        enters, leaves = 0.0, 1.0
        for axis in (0, 1):
            low, high, step = box[axis] - a[axis], box[axis] + box[axis + 2] - a[axis], b[axis] - a[axis]
            if abs(step) > 1e-9:
                first, last = sorted((low / step, high / step))
                enters, leaves = max(enters, first), min(leaves, last)
            elif not low - 1e-6 <= 0 <= high + 1e-6:
                leaves = -1
        if leaves - enters < 1e-6:
            piece.append(b)
            continue
        piece += [_between(a, b, enters)] * (enters > 1e-6)
        yield from [piece] * (len(piece) > 1)
        piece = [_between(a, b, leaves), b] if leaves < 1 - 1e-6 else [b]
    yield from [piece] * (len(piece) > 1)
