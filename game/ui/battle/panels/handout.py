"""A text or a picture on show to the players, over the board."""

import io
from collections.abc import Mapping
from functools import lru_cache

import pygame
from pygame import FRect, Surface

from game.rules.adventure import Handout
from game.text import say
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import LEADING
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Callback, Gui

_PAPER, _INK = (236, 224, 196), (48, 36, 26)
_MARGIN, _WIDEST_TEXT = 28, 680
_TEXT_SIZES = (26, 22, 19, 16, 14, 12, 10)


def decoded_picture(data: bytes) -> Surface | None:
    """None if it is damaged, which a picture from a save may be."""
    try:
        return pygame.image.load(io.BytesIO(data))
    except pygame.error:
        return None


class HandoutPanel:
    def __init__(self, pictures: Mapping[str, bytes]) -> None:
        self._picture = lru_cache(1)(lambda name: decoded_picture(pictures.get(name, b"")))

    def draw(self, gui: Gui, area: FRect, handout: Handout, put_away: Callback | None = None) -> None:
        """The text shrinks until all of it shows, since nobody can scroll the players' window."""
        gui.dim(area, 0.35)
        gui.cover(area)
        scale = min(1, area.w / _WIDEST_TEXT)
        margin, title_size = _MARGIN * scale, max(20, 30 * scale)
        room = area.inflate(-48 * scale - 2 * margin, -24 - 2 * margin - 52 * bool(put_away))
        picture, has_text = handout.picture and self._picture(handout.picture), gui.translate(handout.text)
        heading = 1.66 * title_size * bool(gui.translate(handout.title))
        for size in _TEXT_SIZES:
            width = min(room.w, _WIDEST_TEXT) if size > 16 else room.w
            lines = gui.lines(handout.text, width, size, _INK) if has_text else []
            if (written := heading + len(lines) * size * LEADING) <= room.h * (0.45 if picture else 1):
                break
        frame = FRect()
        if picture:
            frame = FRect(picture.get_rect()).fit(FRect(0, 0, room.w, max(room.h / 4, room.h - written - 14)))
        gap = 14 * bool(picture and has_text)
        content = FRect(0, 0, max(frame.w, width * bool(written)), frame.h + gap + written)
        content.center = area.centerx, area.centery - 26 * bool(put_away)
        margin = margin if written else 8
        gui.panel(sheet := content.inflate(2 * margin, 2 * margin), _PAPER, 8, theme.GOLD, 2)
        if heading:
            at = content.centerx, content.y + heading / 3
            gui.text(handout.title, at, title_size, _INK, Typeface.TITLE, "centre", content.w)
        if picture:
            gui.picture(picture, frame.move_to(midtop=(content.centerx, content.y + heading)), 3)
        top = content.y + heading + frame.h + gap
        if len(lines) == 1:
            gui.write(lines, (content.centerx, top), size, "centre")
        else:
            gui.write(lines, (content.centerx - width / 2, top), size)
        if put_away:
            face = FRect(0, 0, 220, 40).move_to(
                midtop=(area.centerx, min(sheet.bottom + 12, area.bottom - 46))
            )
            gui.button(face, say("handout.put_away"), put_away, "close", "primary")
