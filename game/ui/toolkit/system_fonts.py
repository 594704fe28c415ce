"""The system's fonts, for names in a script that ours lack."""

from functools import lru_cache
from unicodedata import bidirectional

import pygame
import pygame.freetype
from pygame import Rect, Surface
from pygame.font import Font

from game.ui.toolkit.theme import Colour

_FAMILIES = (
    *("Segoe UI", "Yu Gothic", "Microsoft YaHei", "Malgun Gothic", "Nirmala UI", "Segoe UI Symbol"),
    *("Geeza Pro", "Hiragino Sans", "PingFang SC", "Apple SD Gothic Neo", "Arial Unicode MS"),
    *("DejaVu Sans", "Noto Sans CJK JP", "Noto Sans Arabic", "Noto Sans Hebrew", "Noto Sans Devanagari"),
    *("Noto Sans Thai", "Droid Sans Fallback", "WenQuanYi Zen Hei", "FreeSerif"),
)
"""Those that Windows, macOS and Linux come with. Opening every installed font would take seconds."""
_RIGHT_TO_LEFT = {"AL": "Arab", "R": "Hebr"}


class SystemFonts:
    """Drawn with SDL_ttf which, unlike `pygame.freetype`, joins letters and writes from right to left."""

    def __init__(self) -> None:
        self.file_with = lru_cache(4000)(self._find)
        self._installed = lru_cache(1)(_installed)
        self._font = lru_cache(24)(_open)

    def width(self, file: str, words: str, size: int) -> int:
        return self._font(file, size, _script(words)).size(words)[0]

    def render(self, file: str, words: str, size: int, colour: Colour) -> tuple[Surface, Rect]:
        """The rectangle's top is the height above the baseline, as `pygame.freetype` gives it."""
        font = self._font(file, size, _script(words))
        image = font.render(words, True, colour) if font.size(words)[0] else Surface((0, 0))
        return image, image.get_rect(top=font.get_ascent())

    def _find(self, char: str) -> str | None:
        return next((file for file, font in self._installed() if font.get_metrics(char, size=12)[0]), None)


def _installed() -> list[tuple[str, pygame.freetype.Font]]:
    pygame.font.init()
    files = filter(None, map(pygame.font.match_font, _FAMILIES))
    return [(file, pygame.freetype.Font(file)) for file in files]


def _script(words: str) -> str | None:
    return next(filter(None, (_RIGHT_TO_LEFT.get(bidirectional(char)) for char in words)), None)


def _open(file: str, size: int, right_to_left_script: str | None) -> Font:
    font = Font(file, size)
    if right_to_left_script:
        font.set_script(right_to_left_script)
        font.set_direction(pygame.DIRECTION_RTL)
    return font
