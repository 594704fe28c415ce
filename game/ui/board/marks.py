"""Draws the pen's strokes and labels."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from math import floor

import pygame
from pygame import Vector2

from game.rules.battle import Mark
from game.ui.board.painter import BoardPainter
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


def draw_marks(painter: BoardPainter, marks: Iterable[Mark], explored: bytes = b"") -> None:
    """With `explored`, only their parts on explored squares. The GM's own are edged in the GM's colour."""
    width = int(painter.camera.size.x)
    for mark in marks:
        ink = INKS.get(mark.colour, theme.FAINT)
        for run in visible_runs(mark.points, width, explored):
            if mark.label:
                _draw_label(painter, mark, ink)
            else:
                _draw_stroke(painter, run, ink, theme.GM if mark.gm_only else theme.NIGHT)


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


def _draw_stroke(painter: BoardPainter, run: Sequence[Point], ink: theme.Colour, edge: theme.Colour) -> None:
    surface, side, (left, top) = painter.canvas.surface, painter.camera.square, painter.camera.origin
    pixels = [(left + x * side, top + y * side) for x, y in run]
    core = max(2, painter.thickness(0.07))
    for colour, width in ((edge, core + (4 if edge is theme.GM else 2)), (ink, core)):
        if len(pixels) > 1:
            pygame.draw.lines(surface, colour, False, pixels, width)
        for end in (pixels[0], pixels[-1]):
            painter.disc(Vector2(end), width / 2, colour)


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
