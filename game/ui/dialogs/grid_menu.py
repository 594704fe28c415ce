"""A pop-up for a list too long for one column."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.text import Value
from game.ui.app import App
from game.ui.dialogs.menu import Menu
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Point
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Gui

_ROWS_WANTED, _MOST_COLUMNS, _TOP_ROW = 9, 4, 42


class Section(NamedTuple):
    heading: Value
    buttons: Sequence[Button]


class GridMenu(Menu):
    def __init__(
        self,
        app: App,
        at: Point,
        sections: Sequence[Section],
        ticked: Callable[[Button], bool] | None = None,
        draw_top: Callable[[Gui, FRect], object] | None = None,
    ) -> None:
        """With `ticked`, it stays open for several choices. `draw_top` fills a row above them."""
        super().__init__(app, at, [button for _, buttons in sections for button in buttons])
        self.sections = [section for section in sections if section.buttons]
        self.ticked, self.draw_top = ticked, draw_top

    def draw(self, gui: Gui) -> None:
        names = (gui.translate.heading(each.name) for _, buttons in self.sections for each in buttons)
        column = min(240, max(map(gui.width, names)) + 50)
        across = min(_MOST_COLUMNS, ceil(len(self.entries) / _ROWS_WANTED), int((gui.area.w - 30) // column))
        rows = sum(bool(heading) + ceil(len(buttons) / across) for heading, buttons in self.sections)
        self.scroll.height = self.LINE * rows + _TOP_ROW * bool(self.draw_top)
        size = column * across + 14, min(self.scroll.height + 12, gui.area.h - 16)
        box = FRect(self.at, size).clamp(gui.area.inflate(-16, -16))
        gui.cover(box)
        gui.panel(box, theme.PANEL, 9, theme.EDGE)
        with self.scroll.pane(gui, pane := box.inflate(-14, -12)) as y:
            if self.draw_top:
                self.draw_top(gui, FRect(pane.x + 4, y + 2, pane.w - 8, 32))
                y += _TOP_ROW
            for heading, buttons in self.sections:
                if heading:
                    gui.text(heading, (pane.x + 8, y + 16), 15, theme.GOLD, Typeface.BOLD, room=pane.w - 16)
                    y += self.LINE
                rows = ceil(len(buttons) / across)
                for index, button in enumerate(buttons):
                    corner = pane.x + index // rows * column, y + index % rows * self.LINE
                    self._draw_button(gui, FRect(corner, (column, self.LINE)), button)
                y += rows * self.LINE

    def _draw_button(self, gui: Gui, rect: FRect, button: Button) -> None:
        name, icon, on = gui.translate.heading(button.name), button.icon, False
        if self.ticked:
            icon = "checkbox-marked" if (on := self.ticked(button)) else "checkbox-blank-outline"
        click = button.callback if self.ticked else partial(self._choose, button)
        gui.blank_button(rect, name, click, "quiet", button.tip)
        if icon:
            gui.icon(icon, (rect.x + 18, rect.centery), 18, theme.GOLD if on else theme.MUTED)
        gui.text(name, (rect.x + 36, rect.centery), room=rect.w - 42)
