"""Drawing in points. A window is 1280 x 720 of them or more, so panels keep their proportions."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import product
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface

from game.catalogue import Catalogue
from game.text import Value
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Fonts, Typeface
from game.ui.toolkit.theme import Colour

Point = tuple[float, float]
Align = Literal["left", "centre", "right"]
TextRun = tuple[str, Colour, Typeface]
"""A stretch of text in one colour and typeface."""
LEADING = 1.28
_STRIP = 16
_NARROWEST = 0.8
"""The share of their width that letters can be squeezed to, and still be read."""
_FRENCH_SPACE = re.compile(r"(?<=«) | (?=[:;?!»%](?!\w))")
"""French sets some signs off by a space, at which no line may end."""
_ALIGNMENTS = {"left": 0, "centre": 0.5, "right": 1}


class Canvas:
    def __init__(
        self, surface: Surface, translate: Catalogue, fonts: Fonts | None = None, scale: float = 1
    ) -> None:
        self.surface, self.translate, self.fonts, self.scale = surface, translate, fonts or Fonts(), scale
        self._rounded_rect = lru_cache(160)(_rounded_rect)
        self._wrap = lru_cache(600)(self._break_lines)
        self._cropped_to_fit = lru_cache(32)(_cropped_to_fit)

    def use(self, surface: Surface, zoom: float = 1) -> None:
        self.surface, self.scale = surface, max(0.1, min(surface.width / 1280, surface.height / 720) * zoom)

    @property
    def area(self) -> FRect:
        return FRect(0, 0, self.surface.width / self.scale, self.surface.height / self.scale)

    def pixels(self, rect: FRect) -> Rect:
        left, top = round(rect.left * self.scale), round(rect.top * self.scale)
        return Rect(left, top, round(rect.right * self.scale) - left, round(rect.bottom * self.scale) - top)

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.pixels(rect).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def fill(self, rect: FRect, colour: Colour) -> None:
        box = self.pixels(rect)
        box.size = max(1, box.w), max(1, box.h)
        self.surface.fill(colour, box.clip(self.surface.get_clip()))

    def dim(self, rect: FRect, light: float) -> None:
        self.surface.fill([round(255 * light)] * 3, self.pixels(rect), pygame.BLEND_RGB_MULT)

    def panel(
        self, rect: FRect, colour: Colour, radius: float = 8, edge: Colour | None = None, line: float = 1
    ) -> None:
        box = self.pixels(rect)
        if box.w > 0 and box.h > 0:
            stroke, corner = max(1, round(line * self.scale)), round(radius * self.scale)
            # A tall panel is a short one with its middle repeated: kept whole, each would take megabytes.
            cap = corner + stroke
            shape = self._rounded_rect((box.w, min(box.h, 2 * cap + _STRIP)), colour, corner, edge, stroke)
            if shape.height == box.h:
                self.surface.blit(shape, box)
                return
            bottom = box.bottom - cap
            self.surface.blit(shape, box, (0, 0, box.w, cap))
            for y in range(box.y + cap, bottom, _STRIP):
                self.surface.blit(shape, (box.x, y), (0, cap, box.w, min(_STRIP, bottom - y)))
            self.surface.blit(shape, (box.x, bottom), (0, cap + _STRIP, box.w, cap))

    def gauge(self, rect: FRect, share: float, colour: Colour) -> None:
        self.panel(rect, theme.NIGHT, rect.h / 2)
        if share > 0:
            self.panel(FRect(rect.topleft, (max(rect.h, rect.w * min(1, share)), rect.h)), colour, rect.h / 2)

    def picture(self, image: Surface, rect: FRect, radius: float = 0) -> None:
        """Fill a rectangle with a picture, cropped to its shape."""
        box = self.pixels(rect)
        if box.w > 0 and box.h > 0:
            self.surface.blit(self._cropped_to_fit(image, box.size, round(radius * self.scale)), box)

    def icon(self, name: str, centre: Point, size: float = 20, colour: Colour = theme.TEXT) -> None:
        pixel = centre[0] * self.scale, centre[1] * self.scale
        self.fonts.icon(self.surface, name, pixel, size * self.scale, colour)

    def width(self, value: Value, size: float = 16, face: Typeface = Typeface.BODY) -> float:
        return self.fonts.width(self.translate(value), self._size(size), face) / self.scale

    def text(
        self,
        value: Value,
        at: Point,
        size: float = 16,
        colour: Colour = theme.TEXT,
        face: Typeface = Typeface.BODY,
        align: Align = "left",
        room: float = 1e9,
    ) -> float:
        """One line through `at`, shrunk a little, narrowed and at last cut to fit `room`; its width."""
        words, pixels, room = self.translate(value)[:300], self._size(size), max(0, room) * self.scale
        whole, width = words, self.fonts.width(words, pixels, face)
        if width > room:
            pixels = max(self._size(size * 0.82), int(pixels * room / width))
            widest = room / _NARROWEST
            while (width := self.fonts.width(words, pixels, face)) > widest and len(words) > 1:
                words = words[: min(len(words) - 2, int(len(words) * widest / width))].rstrip() + "…"
        squeeze = max(_NARROWEST, room / width) if width > room else 1
        width *= squeeze
        x = at[0] * self.scale - width * _ALIGNMENTS[align]
        self._write_run((words, colour, face), (x, at[1] * self.scale), pixels, whole, squeeze)
        return width / self.scale

    def lines(
        self,
        value: Value,
        width: float,
        size: float = 16,
        colour: Colour = theme.TEXT,
        face: Typeface = Typeface.BODY,
        tint: Callable[[int], Colour] | None = None,
    ) -> list[list[TextRun]]:
        """Break a message into lines. `tint` gives the colour of a creature's name."""
        runs = tuple(
            (words, tint(who), Typeface.BOLD) if tint and who is not None else (words, colour, face)
            for words, who in self.translate.pieces(value)
        )
        return self._wrap(runs, round(width * self.scale), self._size(size))

    def write(self, lines: list[list[TextRun]], at: Point, size: float = 16, align: Align = "left") -> float:
        """Draw broken lines downward from `at`; their height."""
        pixels = self._size(size)
        for index, line in enumerate(lines):
            widths = [self.fonts.width(words, pixels, face) for words, _, face in line]
            x = at[0] * self.scale - sum(widths) * _ALIGNMENTS[align]
            y = (at[1] + (index + 0.5) * size * LEADING) * self.scale
            for (words, colour, face), width in zip(line, widths, strict=True):
                self._write_run((words, colour, face), (x, y), pixels, words)
                x += width
        return len(lines) * size * LEADING

    def paragraph(
        self,
        value: Value,
        at: Point,
        width: float,
        size: float = 16,
        colour: Colour = theme.TEXT,
        most: int = 99,
    ) -> float:
        return self.write(self.lines(value, width, size, colour)[:most], at, size)

    def _write_run(self, run: TextRun, pixel: Point, size: int, whole: str, squeeze: float = 1) -> None:
        """All text is drawn through this. `whole` is what the run said before it was cut to fit."""
        self.fonts.write(self.surface, run[0], pixel, size, run[1], run[2], squeeze)

    def _size(self, size: float) -> int:
        return max(4, round(size * self.scale))

    def _break_lines(self, runs: tuple[TextRun, ...], width: int, size: int) -> list[list[TextRun]]:
        lines: list[list[TextRun]] = [[]]
        used = 0.0

        def pieces(word: str, face: Typeface) -> list[str]:
            if self.fonts.width(word.rstrip(" \n"), size, face) <= width:
                return [word]
            # Most often it is a path, which reads best cut after a slash or a hyphen.
            return re.findall(rf"[^ \n/\\-]{{0,{max(3, round(1.6 * width / size) - 1)}}}[^ \n] *\n?", word)

        for word in _words(runs, pieces):
            needed = sum(self.fonts.width(part.rstrip(" \n"), size, face) for part, _, face in word)
            if used and used + needed > width:
                lines.append([])
                used = 0
            for part, colour, face in word:
                line, bare = lines[-1], part.rstrip("\n")
                joined = line.pop()[0] if line and line[-1][1:] == (colour, face) else ""
                line.append((joined + bare, colour, face))
                used += self.fonts.width(bare, size, face)
            if word[-1][0].endswith("\n"):
                lines.append([])
                used = 0
        return lines


def _words(
    runs: tuple[TextRun, ...], pieces: Callable[[str, Typeface], list[str]]
) -> Iterator[list[TextRun]]:
    """What must stay on one line. A word may span runs, as a name and its full stop do.

    `pieces` cuts up a word that is wider than a whole line.
    """
    word: list[TextRun] = []
    for words, colour, face in runs:
        for whole in re.findall(r"[^ \n]+ *\n?| +|\n", _FRENCH_SPACE.sub("\N{NO-BREAK SPACE}", words)):
            parts = pieces(whole, face)
            for part in parts:
                word.append((part, colour, face))
                if part[-1] in " \n" or len(parts) > 1:
                    yield word
                    word = []
    if word:
        yield word


def _rounded_rect(
    size: tuple[int, int], colour: Colour, radius: int, edge: Colour | None, stroke: int
) -> Surface:
    """Only its corners are drawn large and reduced, which smooths them cheaply."""
    radius = min(radius, size[0] // 2, size[1] // 2)
    shape = Surface(size, pygame.SRCALPHA)
    shape.fill(edge or colour)
    shape.fill(colour, shape.get_rect().inflate(-2 * stroke, -2 * stroke))
    if radius:
        large = Surface((8 * radius, 8 * radius), pygame.SRCALPHA)
        large.fill(theme.faded(edge or colour, 0))
        pygame.draw.circle(large, edge or colour, (4 * radius, 4 * radius), 4 * radius)
        pygame.draw.circle(large, colour, (4 * radius, 4 * radius), 4 * (radius - stroke))
        disc = pygame.transform.smoothscale(large, (2 * radius, 2 * radius))
        for right, low in product((0, 1), repeat=2):
            corner = Rect(right * (size[0] - radius), low * (size[1] - radius), radius, radius)
            shape.fill((0, 0, 0, 0), corner)
            shape.blit(disc, corner, (right * radius, low * radius, radius, radius), pygame.BLEND_RGBA_MAX)
    return shape


def _cropped_to_fit(image: Surface, size: tuple[int, int], radius: int) -> Surface:
    crop = Rect((0, 0), size).fit(image.get_rect()).clip(image.get_rect())
    source = Surface((max(1, crop.w), max(1, crop.h)), pygame.SRCALPHA)
    source.blit(image, (0, 0), crop)
    fitted = pygame.transform.smoothscale(source, size)
    if radius:
        fitted.blit(_rounded_rect(size, theme.WHITE, radius, None, 1), (0, 0), None, pygame.BLEND_RGBA_MULT)
    return fitted
