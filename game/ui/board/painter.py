"""Marks on the board: shaded regions, paths, brackets, badges and labels."""

from collections.abc import Collection, Container, Sequence
from functools import partial
from itertools import pairwise

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.board.squares import Square
from game.text import Value
from game.ui.board.camera import Camera
from game.ui.scenery.surface_cache import SurfaceCache
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.theme import Colour

_CACHE_BYTES = 3_000_000


class BoardPainter:
    def __init__(self, canvas: Canvas, camera: Camera) -> None:
        self.canvas, self.camera = canvas, camera
        self._shapes = SurfaceCache(_CACHE_BYTES)

    def thickness(self, share: float) -> int:
        """In pixels. Here every `share` is a fraction of a square's side."""
        return max(1, round(self.camera.square * share))

    def points(self, at: Square, size: int = 1) -> FRect:
        """A footprint in the canvas's own units."""
        return FRect([side / self.canvas.scale for side in self.camera.rect(at, size)])

    def region(
        self,
        squares: Collection[Square],
        colour: Colour,
        alpha: float = 0.22,
        *,
        outline: bool = True,
        clear: Container[Square] = (),
    ) -> None:
        """Those that are `clear` are outlined with the rest, but not shaded."""
        surface, side, (left, top) = self.canvas.surface, self.camera.square, self.camera.origin
        showing, line = self.camera.visible_squares(), self.thickness(0.045)
        shown = [square for square in squares if showing.collidepoint(square)]
        tint, rim = (side, theme.faded(colour, alpha)), theme.mix(colour, theme.WHITE, 0.35)
        fill = self._shapes.fetch(tint, partial(_tinted_square, *tint))
        surface.fblits([(fill, (left + x * side, top + y * side)) for x, y in shown if (x, y) not in clear])
        for x, y in shown if outline else ():
            px, py = left + x * side, top + y * side
            for neighbour, edge in (
                ((x, y - 1), (px, py, side, line)),
                ((x, y + 1), (px, py + side - line, side, line)),
                ((x - 1, y), (px, py, line, side)),
                ((x + 1, y), (px + side - line, py, line, side)),
            ):
                if neighbour not in squares:
                    pygame.draw.rect(surface, rim, edge)

    def line(self, start: Vector2, end: Vector2, colour: Colour, share: float = 0.06) -> None:
        if (width := self.thickness(share)) > 1 and start != end:
            across = (end - start).normalize().rotate(90) * (width - 1) / 2
            self.shape([start + across, end + across, end - across, start - across], colour)
        else:
            pygame.draw.aaline(self.canvas.surface, colour, start, end)

    def shape(self, corners: Sequence[Vector2], colour: Colour) -> None:
        pygame.draw.polygon(self.canvas.surface, colour, corners)
        pygame.draw.aalines(self.canvas.surface, colour, True, corners)

    def dashed_line(self, start: Vector2, end: Vector2, colour: Colour) -> None:
        count = max(1, min(200, round(start.distance_to(end) / self.camera.square * 2.5)))
        for shade, share in ((theme.NIGHT, 0.11), (colour, 0.06)):
            for dash in range(count):
                self.line(start.lerp(end, dash / count), start.lerp(end, (dash + 0.6) / count), shade, share)

    def path(self, squares: Sequence[Square], colour: Colour, size: int = 1) -> None:
        """An arrow through the middle of each footprint."""
        stops = [self.camera.middle(square, size) for square in squares]
        if len(stops) < 2 or stops[-1] == stops[-2]:
            return
        tip, back = stops[-1], (stops[-2] - stops[-1]).normalize() * self.camera.square
        stops[0] = stops[0].move_towards(stops[1], self.camera.square * min(0.7, size * 0.5))
        stops[-1] = tip + back * 0.15
        for shade, grow in ((theme.NIGHT, 0.06), (colour, 0)):
            for start, end in pairwise(stops):
                self.line(start, end, shade, 0.1 + grow)
                self.disc(start, self.camera.square * (0.05 + grow / 2), shade)
            base, wing = tip + back * (0.22 + grow / 2), back.rotate(90) * (0.18 + grow)
            self.shape([tip - back * (0.12 + grow), base + wing, base - wing], shade)

    def brackets(self, at: Square, colour: Colour, size: int = 1) -> None:
        """Four corners round a footprint: a shape, so that a target is told without its colour."""
        box, arm, line = (
            self.camera.rect(at, size).inflate(Vector2(self.thickness(0.16))),
            self.thickness(0.34),
            self.thickness(0.09),
        )
        for shade, grow in ((theme.NIGHT, 2), (colour, 0)):
            for corner in ("topleft", "topright", "bottomleft", "bottomright"):
                for stroke in (Rect(0, 0, arm, line), Rect(0, 0, line, arm)):
                    setattr(stroke, corner, getattr(box, corner))
                    pygame.draw.rect(self.canvas.surface, shade, stroke.inflate(grow, grow))

    def halo(self, at: Square, size: int, colour: Colour) -> None:
        """A glow for beneath a token."""
        self.disc(
            self.camera.middle(at, size), self.camera.square * (size / 2 + 0.12), theme.faded(colour, 0.8)
        )

    def disc(self, centre: Vector2, radius: float, colour: Colour, ring: int = 0) -> None:
        shape = max(1, round(radius)), colour, ring
        disc = self._shapes.fetch(shape, partial(_disc, *shape))
        self.canvas.surface.blit(disc, disc.get_rect(center=centre))

    def icon(self, name: str, centre: Vector2, colour: Colour, share: float = 0.6) -> None:
        size = self.camera.square * share
        self.canvas.fonts.icon(self.canvas.surface, name, (centre.x + 1, centre.y + 1), size, theme.NIGHT)
        self.canvas.fonts.icon(self.canvas.surface, name, (centre.x, centre.y), size, colour)

    def badge(self, name: str, centre: Vector2, colour: Colour, share: float = 0.42) -> None:
        radius = self.camera.square * share / 2
        self.disc(centre, radius + 1, theme.NIGHT)
        self.disc(centre, radius, colour)
        self.canvas.fonts.icon(self.canvas.surface, name, (centre.x, centre.y), radius * 1.5, theme.NIGHT)

    def label(self, value: Value, centre: Vector2, colour: Colour = theme.TEXT, size: float = 15) -> None:
        canvas = self.canvas
        box = FRect(0, 0, canvas.width(value, size, Typeface.BOLD) + size * 0.8, size * 1.35)
        box.center = centre / canvas.scale
        canvas.panel(box, theme.faded(theme.NIGHT, 0.9), size * 0.4)
        canvas.text(value, box.center, size, colour, Typeface.BOLD, "centre")


def _tinted_square(side: int, colour: Colour) -> Surface:
    fill = Surface((side, side), pygame.SRCALPHA)
    fill.fill(colour)
    return fill


def _disc(radius: int, colour: Colour, ring: int) -> Surface:
    disc = Surface((2 * radius + 3, 2 * radius + 3), pygame.SRCALPHA)
    disc.fill(theme.faded(colour, 0))
    pygame.draw.aacircle(disc, colour[:3], (radius + 1, radius + 1), radius, min(ring, radius))
    if len(colour) == 4:
        disc.set_alpha(colour[3])
    return disc
