"""Where an expedition's halts, places and roads lie on its map."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, dist, pi, sin
from random import Random
from typing import NamedTuple

from pygame import Vector2

from game.saves.expedition import ExpeditionRecord, Road
from game.ui.toolkit.canvas import Point

_RADIUS, _LAIR_RADIUS = 19, 30
_DOT_SPACING = 7


class Place(NamedTuple):
    """A road, and the battle halfway along it."""

    stage: int
    choice: int
    road: Road
    at: Vector2
    radius: float
    name_at: Vector2
    way_in: list[Vector2]
    """Evenly spaced points."""
    way_out: list[Vector2]


class RouteLayout:
    """In points, from the map's top left corner. The same seed always bends its roads the same way."""

    def __init__(self, record: ExpeditionRecord, size: Point) -> None:
        rng, middle = Random(record.seed), size[1] / 2
        self.size, self.stage_width = size, size[0] / (len(record.route) + 0.35)
        self.halts = [
            Vector2(self.stage_width * (stage + 0.25), middle + rng.uniform(-0.07, 0.07) * size[1])
            for stage in range(len(record.route))
        ]
        """Where the roads of each stage part."""
        self.places = []
        for stage, (roads, halt) in enumerate(zip(record.route, self.halts, strict=True)):
            for choice, road in enumerate(roads):
                side, radius = (2 * choice - 1, _RADIUS) if road.reward else (0, _LAIR_RADIUS)
                along = rng.uniform(0.46, 0.54) if side else 0.6
                at = Vector2(
                    halt.x + along * self.stage_width, middle + side * rng.uniform(0.19, 0.26) * size[1]
                )
                name_at = at + Vector2(0, (side or 1) * (radius + 14))
                ways = _curve([halt, at]), _curve([at, *self.halts[stage + 1 : stage + 2]])
                self.places.append(Place(stage, choice, road, at, radius, name_at, *ways))


def _curve(stops: Sequence[Vector2]) -> list[Vector2]:
    points = [stops[0]]
    for (left, top), (right, low) in pairwise(stops):
        for share in (n / 80 for n in range(81)):
            bend, wobble = (1 - cos(pi * share)) / 2, 3 * sin(4 * pi * share)
            at = Vector2(left + (right - left) * share, top + (low - top) * bend + wobble)
            if dist(at, points[-1]) >= _DOT_SPACING:
                points.append(at)
    return points
