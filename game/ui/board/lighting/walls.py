"""Walls as lines: where the map's author drew them, not the edges that stand for them in the rules."""

from collections.abc import Container, Iterable, Iterator
from itertools import pairwise
from math import ceil, dist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.board.board import Board
from game.board.squares import Edge
from game.board.terrain import Passage
from game.content.maps.geometry import Point, Rasteriser, Segment, Shape, ShapeType, edge_middle, square_at
from game.ui.board.lighting.shadow_map import Floats, Mask

_PIECE = 0.5
"""In squares. A wall is cut this short, so that each piece can open or be known with the edge beside it."""
_MOST_PIECES = 50_000
"""Beyond this they would be slow, and the edges are used instead."""


class Walls(NamedTuple):
    """What stops sight on one board."""

    lines: Floats
    """A row for each: the x and y of one end, then of the other."""
    sides: NDArray[np.intp]
    """The indexes of the two squares that each separates."""
    as_drawn: Mask
    """Whether it is a piece of a drawn line, not the side of a square."""

    def beside(self, squares: Mask) -> Mask:
        """For each, whether it has one of these squares on either side."""
        either: Mask = squares.ravel()[self.sides[:, 0]] | squares.ravel()[self.sides[:, 1]]
        return either


class DrawnWalls:
    def __init__(self, segments: Iterable[Segment], board: Board) -> None:
        segments = list(segments)
        if sum(ceil(dist(*segment) / _PIECE) for segment in segments) > _MOST_PIECES:
            segments = []
        on_board = {*board.edges, *(edge for door in board.doors for edge in door.edges)}
        self.pieces: dict[Edge, list[Segment]] = {}
        """For each edge that a drawn line stands in for, the pieces that cross it or are nearest to it."""
        grid = Rasteriser(board.width, board.height)
        pieces = [Shape(ShapeType.POLYLINE, piece) for a, b in segments if a != b for piece in _cut((a, b))]
        crossed = [[edge for edge in grid.separated(piece) if edge in on_board] for piece in pieces]
        stood_for = {edge for edges in crossed for edge in edges}
        for piece, edges in zip(pieces, crossed, strict=True):
            for edge in edges or _nearest(piece.middle, stood_for):
                self.pieces.setdefault(edge, []).append((piece.points[0], piece.points[1]))
        rows = [(*edge, *start, *end) for edge, pieces in self.pieces.items() for start, end in pieces]
        self._table = np.array(rows, np.float32).reshape(-1, 7)

    def walls_of(self, board: Board) -> Walls:
        shape, width = (board.height, board.width), board.width
        opaque, *thin = (
            np.frombuffer(each, np.bool_).reshape(shape) for each in board.blockers(Passage.SIGHT)
        )
        east, south = (layer.copy() for layer in thin)
        east[:, :-1] |= opaque[:, :-1] != opaque[:, 1:]
        south[:-1] |= opaque[:-1] != opaque[1:]
        xs, ys, on_east = self._table[:, :3].astype(np.intp).T
        shut = np.where(on_east, east[ys, xs], south[ys, xs])
        lines, firsts = [self._table[shut, 3:]], [(ys * width + xs)[shut]]
        steps = [np.where(on_east, 1, width)[shut]]
        for is_east, layer in ((1, east), (0, south)):
            layer[ys[on_east == is_east], xs[on_east == is_east]] = False
            y, x = np.divmod(first := np.flatnonzero(layer), width)
            lines.append(np.stack([x + is_east, y + 1 - is_east, x + 1, y + 1], axis=1).astype(np.float32))
            firsts.append(first)
            steps.append(np.full_like(first, 1 if is_east else width))
        first = np.concatenate(firsts)
        sides = np.stack([first, np.minimum(first + np.concatenate(steps), opaque.size - 1)], axis=1)
        return Walls(np.concatenate(lines), sides, np.arange(len(first)) < shut.sum())


def _cut(segment: Segment) -> Iterator[Segment]:
    ((x0, y0), (x1, y1)), count = segment, max(1, ceil(dist(*segment) / _PIECE))
    return pairwise((x0 + (x1 - x0) * n / count, y0 + (y1 - y0) * n / count) for n in range(count + 1))


def _nearest(point: Point, edges: Container[Edge]) -> list[Edge]:
    """The nearest of these edges, if any is within about a square."""
    x, y = square_at(point)
    around = (Edge(x + u, y + v, east) for u in (-1, 0, 1) for v in (-1, 0, 1) for east in (True, False))
    return sorted(filter(edges.__contains__, around), key=lambda edge: dist(edge_middle(edge), point))[:1]
