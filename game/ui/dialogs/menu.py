"""A pop-up menu."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Event, FRect

from game.text import Text
from game.ui.app import App
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Point
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Gui
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.widgets import Scroll

SUBMENU = "›"
"""In place of a shortcut key, for a line that opens another menu."""


class Menu(Screen):
    """A list at a point of the screen. A Text among the entries is a heading."""

    overlay = True
    LINE = 30

    def __init__(self, app: App, at: Point, entries: Sequence[Button | Text]) -> None:
        self.app = app
        self.at, self.entries, self.scroll = at, entries, Scroll()
        self.scroll.height = self.LINE * len(entries)

    def draw(self, gui: Gui) -> None:
        names = [entry.name if isinstance(entry, Button) else entry for entry in self.entries]
        column = max(gui.width(name) for name in names) + 56
        asides = [
            gui.width(each.aside, 14) for each in self.entries if isinstance(each, Button) and each.aside
        ]
        width = min(720 if asides else 620, gui.area.w - 16, column + max(asides, default=0) + 44)
        height = min(self.scroll.height + 12, gui.area.h - 16)
        box = FRect(self.at, (width, height)).clamp(gui.area.inflate(-16, -16))
        gui.cover(box)
        gui.panel(box, theme.PANEL, 9, theme.EDGE)
        with self.scroll.pane(gui, pane := box.inflate(-14, -12)) as top:
            for index, entry in enumerate(self.entries):
                line = FRect(pane.x, top + index * self.LINE, pane.w, self.LINE)
                if isinstance(entry, Text):
                    at = line.x + 8, line.centery + 1
                    gui.text(entry, at, 15, theme.GOLD, Typeface.BOLD, room=line.w - 16)
                    continue
                gui.blank_button(line, entry.name, partial(self._choose, entry), "quiet", entry.tip)
                muted = theme.FAINT if entry.dimmed else theme.MUTED
                if entry.icon:
                    gui.icon(entry.icon, (line.x + 18, line.centery), 18, muted)
                colour = theme.FAINT if entry.dimmed else theme.TEXT
                gui.text(entry.name, (line.x + 36, line.centery), colour=colour, room=line.w - 44)
                if entry.aside and column < line.w:
                    gui.text(
                        entry.aside, (line.x + column, line.centery), 14, muted, room=line.w - column - 6
                    )
                if entry.key == SUBMENU:
                    gui.icon("chevron-right", (line.right - 16, line.centery), 20, theme.MUTED)
                elif entry.key:
                    half = max(12, gui.width(entry.key, 12, Typeface.BOLD) / 2)
                    gui.keycap(entry.key, (line.right - 10 - half, line.centery))

    def key(self, event: Event) -> None:
        if event.key == pygame.K_ESCAPE:
            self.app.dismiss(self)

    def mouse(self, event: Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.app.dismiss(self)

    def _choose(self, entry: Button) -> None:
        self.app.dismiss(self)
        entry.callback()
