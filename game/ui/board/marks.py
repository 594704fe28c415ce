"""Draws the pen's strokes and labels."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby, product
from math import ceil, floor

import pygame
from pygame import FRect, Surface, Vector2

from game.rules.battle import Mark
from game.ui.board.camera import Camera
from game.ui.board.painter import BoardPainter
from game.ui.scenery.surface_cache import SurfaceCache
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Point
from game.ui.toolkit.fonts import Typeface

INKS: dict[str, theme.Colour] = {
    "white": theme.WHITE,
    "red": (250, 84, 72),
    "yellow": (252, 220, 80),
    "green": (104, 220, 120),
    "blue": (96, 176, 255),
}
_LABEL_SIZES = (13, 26)
_TILE, _TILE_BYTES = 384, 24_000_000


@dataclass(eq=False)
class _Stroke:
    """As much of one as shows without a break."""

    points: Sequence[Point]
    ink: theme.Colour
    edge: theme.Colour
    bounds: FRect


class MarkLayer:
    """A map may have a thousand strokes, so they are kept as pictures, in tiles."""

    def __init__(self) -> None:
        self._shown: tuple[Sequence[Mark], bytes] = (), b""
        self._by_mark: dict[int, tuple[Mark, set[int], list[_Stroke]]] = {}
        """By its number: the squares that it crosses, and its strokes if all of it shows."""
        self._strokes: list[_Stroke] = []
        self._tiles = SurfaceCache(_TILE_BYTES)

    def draw(self, painter: BoardPainter, marks: Sequence[Mark], explored: bytes) -> None:
        """With `explored`, only their parts on explored squares."""
        camera = painter.camera
        if (marks, explored) != self._shown:
            self._shown, self._strokes = (marks, explored), self._cut(marks, int(camera.size.x), explored)
        if self._strokes:
            self._draw_tiles(painter.canvas.surface, camera)
        near = camera.visible_squares().inflate(Vector2(camera.viewport.w / camera.square))
        draw_marks(painter, (m for m in marks if m.label and near.collidepoint(m.points[0])), explored)

    def _draw_tiles(self, surface: Surface, camera: Camera) -> None:
        """While the zoom moves, they are painted at a power of two, which many frames share."""
        zooming = camera.destination().square != camera.square
        side = 1 << camera.square.bit_length() - 1 if zooming else camera.square
        span, bounds = _TILE / side, [stroke.bounds for stroke in self._strokes]
        first, last = (
            camera.board_point(at) // span for at in (camera.viewport.topleft, camera.viewport.bottomright)
        )
        for x, y in product(*(range(int(first[n]), int(last[n]) + 1) for n in (0, 1))):
            box = FRect(x * span, y * span, span, span).inflate(Vector2(0.1 + 8 / side))
            if strokes := tuple(self._strokes[index] for index in box.collidelistall(bounds)):
                corner = x * _TILE, y * _TILE
                tile = self._tiles.fetch((corner, side, strokes), partial(_tile, corner, side, strokes))
                if zooming:
                    tile = pygame.transform.scale(tile, Vector2(ceil(span * camera.square)))
                surface.blit(tile, camera.origin + Vector2(corner) * camera.square / side)

    def _cut(self, marks: Sequence[Mark], width: int, explored: bytes) -> list[_Stroke]:
        known, self._by_mark, strokes = self._by_mark, {}, []
        for mark in (mark for mark in marks if not mark.label):
            if mark.number not in known or known[mark.number][0] != mark:
                squares = {floor(y) * width + floor(x) for x, y in mark.points}
                known[mark.number] = mark, squares, _strokes_of(mark, width, b"")
            _, squares, whole = self._by_mark[mark.number] = known[mark.number]
            shown = {0 <= at < len(explored) and explored[at] for at in squares} if explored else {1}
            if any(shown):
                strokes += whole if all(shown) else _strokes_of(mark, width, explored)
        return strokes


def draw_marks(painter: BoardPainter, marks: Iterable[Mark], explored: bytes = b"") -> None:
    """A few, at once. With `explored`, only their parts on explored squares."""
    camera, width = painter.camera, int(painter.camera.size.x)
    for mark in marks:
        for stroke in _strokes_of(mark, width, explored):
            if mark.label:
                _draw_label(painter, mark, stroke.ink)
            else:
                _draw_stroke(painter.canvas.surface, camera.origin, camera.square, stroke)


def label_size(painter: BoardPainter) -> float:
    return max(
        _LABEL_SIZES[0], min(_LABEL_SIZES[1], round(0.42 * painter.camera.square / painter.canvas.scale))
    )


def visible_runs(points: Sequence[Point], width: int, explored: bytes) -> list[list[Point]]:
    """The stretches of a stroke that lie on explored squares."""
    if not explored:
        return [list(points)] if points else []

    def is_known(point: Point) -> bool:
        index = floor(point[1]) * width + floor(point[0])
        return 0 <= index < len(explored) and bool(explored[index])

    return [list(run) for known, run in groupby(points, is_known) if known]


def _strokes_of(mark: Mark, width: int, explored: bytes) -> list[_Stroke]:
    """The GM's own are edged in the GM's colour."""
    ink, edge, strokes = INKS.get(mark.colour, theme.FAINT), theme.GM if mark.gm_only else theme.NIGHT, []
    for run in visible_runs(mark.points, width, explored):
        xs, ys = zip(*run, strict=True)
        # A rectangle with no width would touch nothing.
        bounds = FRect(min(xs), min(ys), max(xs) - min(xs) + 0.01, max(ys) - min(ys) + 0.01)
        strokes.append(_Stroke(run, ink, edge, bounds))
    return strokes


def _tile(corner: tuple[int, int], side: int, strokes: Iterable[_Stroke]) -> Surface:
    tile = Surface((_TILE, _TILE), pygame.SRCALPHA)
    for stroke in strokes:
        _draw_stroke(tile, (-corner[0], -corner[1]), side, stroke)
    return tile


def _draw_stroke(surface: Surface, origin: tuple[int, int], side: int, stroke: _Stroke) -> None:
    (left, top), core = origin, max(2, round(side * 0.07))
    pixels = [(left + int(x * side), top + int(y * side)) for x, y in stroke.points]
    for colour, width in ((stroke.edge, core + (4 if stroke.edge is theme.GM else 2)), (stroke.ink, core)):
        if len(pixels) > 1:
            pygame.draw.lines(surface, colour, False, pixels, width)
        for end in (pixels[0], pixels[-1]):
            pygame.draw.circle(surface, colour, end, width / 2)


def _draw_label(painter: BoardPainter, mark: Mark, ink: theme.Colour) -> None:
    centre, size = painter.camera.point(*mark.points[0]), label_size(painter)
    painter.label(mark.label, centre, ink, size)
    if mark.gm_only:
        half = (painter.canvas.width(mark.label, size, Typeface.BOLD) / 2 + size * 0.8) * painter.canvas.scale
        painter.badge(
            "eye-off",
            centre - Vector2(half, 0),
            theme.GM,
            size * painter.canvas.scale / painter.camera.square,
        )
