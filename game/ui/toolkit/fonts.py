"""Text and icons, in pixels, each rendered once."""

from enum import Enum
from functools import lru_cache
from importlib.resources import files

import pygame
import pygame.freetype
from fonticon_mdi7 import MDI7
from pygame import Rect, Surface

from game.ui.toolkit.system_fonts import SystemFonts
from game.ui.toolkit.theme import Colour


class Typeface(Enum):
    """A package, its font file, and which of a variable font's named weights."""

    BODY = "fontpkg_source_sans_3", "files/SourceSans3[wght].ttf", 3
    BOLD = "fontpkg_source_sans_3", "files/SourceSans3[wght].ttf", 5
    TITLE = "fontpkg_cinzel", "files/Cinzel[wght].ttf", 2
    ICONS = "fonticon_mdi7", "fonts/materialdesignicons-webfont.ttf", 0


Source = Typeface | str
"""One of our typefaces, or the file of one of the system's fonts."""


class Fonts:
    def __init__(self) -> None:
        pygame.freetype.init()
        self._font = lru_cache(None)(self._open)
        self._system = SystemFonts()
        self._source = lru_cache(4000)(self._find_source)
        self._runs = lru_cache(4000)(self._split)
        self.render = lru_cache(800)(self._render)
        self.width = lru_cache(4000)(self._width)
        self._run_width = lru_cache(4000)(self._measure_run)
        self._advance = lru_cache(4000)(self._measure)

    def write(
        self,
        surface: Surface,
        words: str,
        at: tuple[float, float],
        size: int,
        colour: Colour,
        face: Typeface,
        squeeze: float = 1,
    ) -> None:
        """`at` is the left end of the line's middle."""
        x, baseline = at[0], round(at[1] + size * 0.34)
        for run, source in self._runs(words, face):
            image, box = self.render(run, size, colour, source)
            if squeeze != 1:
                image = pygame.transform.smoothscale_by(image, (squeeze, 1))
            surface.blit(image, (round(x) + box.x, baseline - box.y))
            x += self._run_width(run, size, source) * squeeze

    def icon(
        self, surface: Surface, name: str, centre: tuple[float, float], size: float, colour: Colour
    ) -> None:
        image, _ = self.render(glyph_of(name) or "?", max(4, round(size)), colour, Typeface.ICONS)
        surface.blit(image, image.get_rect(center=(round(centre[0]), round(centre[1]))))

    def _open(self, face: Typeface) -> pygame.freetype.Font:
        package, name, weight = face.value
        # FreeType takes the named instance from the upper half of the index.
        return pygame.freetype.Font(str(files(package) / name), font_index=weight << 16)

    def _find_source(self, char: str, face: Typeface) -> Source:
        ours = (each for each in (face, Typeface.BOLD) if self._font(each).get_metrics(char, size=12)[0])
        return next(ours, None) or self._system.file_with(char) or face

    def _split(self, words: str, face: Typeface) -> list[tuple[str, Source]]:
        """In runs of one font, each with the spaces inside it, so that Arabic words keep their order."""
        if words.isascii():
            return [(words, face)]
        runs: list[tuple[str, Source]] = []
        for piece in words:
            source = self._source(piece, face) if piece.isprintable() else face
            if len(runs) > 1 and runs[-1][0] == " " and runs[-2][1] == source:
                piece = runs.pop()[0] + piece
            runs.append((runs.pop()[0] + piece if runs and runs[-1][1] == source else piece, source))
        return runs

    def _render(self, words: str, size: int, colour: Colour, source: Source) -> tuple[Surface, Rect]:
        if isinstance(source, str):
            return self._system.render(source, words, size, colour)
        return self._font(source).render(_glyphs(words, source), colour, size=size)

    def _width(self, words: str, size: int, face: Typeface) -> float:
        return sum(self._run_width(run, size, source) for run, source in self._runs(words, face))

    def _measure_run(self, words: str, size: int, source: Source) -> float:
        if isinstance(source, str):
            return self._system.width(source, words, size)
        return sum(self._advance(char, size, source) for char in _glyphs(words, source))

    def _measure(self, char: str, size: int, face: Typeface) -> float:
        (glyph,) = self._font(face).get_metrics(char, size=size)
        return glyph[4] if glyph else size * 0.6


def glyph_of(icon: str) -> str:
    """The character of a Material Design icon; empty if there is none of that name."""
    return str(getattr(MDI7, icon.replace("-", "_"), ""))[-1:]


def _glyphs(words: str, face: Typeface) -> str:
    if face is Typeface.ICONS:
        return words
    if not words.isprintable():
        words = "".join(char if char.isprintable() else " " for char in words)
    # Source Sans has so narrow a space that, from a sofa, its words run together.
    return words if face is Typeface.TITLE else words.replace(" ", " \N{THIN SPACE}")
