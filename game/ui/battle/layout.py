"""Where the panels go."""

from typing import NamedTuple

from pygame import FRect

from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui

SIDE, TOP, BAR = theme.SIDE_PANEL, 60, 80
VIEW_BUTTON_WIDTH = 26
_NARROWEST_BAR = 640
"""Where the side panel would leave them less, as with large text, the bars pass above and below it."""


class Layout(NamedTuple):
    top: FRect
    board: FRect
    bar: FRect
    side: FRect

    @classmethod
    def of(cls, area: FRect, side: float = SIDE, bar: float = BAR) -> "Layout":
        board = FRect(0, TOP, area.w - min(side, area.w / 2), area.h - TOP - bar)
        width, panel = board.w, FRect(board.right, 0, area.w - board.w, area.h)
        if width < _NARROWEST_BAR:
            width, panel = area.w, panel.move_to(top=board.top, h=board.h)
        return cls(FRect(0, 0, width, TOP), board, FRect(0, board.bottom, width, bar), panel)

    def draw_frame(self, gui: Gui) -> None:
        for panel in filter(None, (self.top, self.bar, self.side)):
            gui.cover(panel)
            gui.fill(panel, theme.PANEL)
        gui.fill(FRect(0, TOP - 1, self.top.w, 1), theme.EDGE)
        gui.fill(FRect(0, self.bar.y, self.bar.w, 1), theme.EDGE)
        gui.fill(self.side.move_to(w=1), theme.EDGE)
