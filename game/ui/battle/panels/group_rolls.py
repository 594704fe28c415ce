"""The panel of a group's real dice: a row for each creature, with its choice and its die."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.text import Value, say
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Callback, Gui
from game.ui.toolkit.placement import Obstacle, least_covering, places_in
from game.ui.toolkit.widgets import Scroll

_ROW, _DIE_WIDTH, _ALWAYS_WIDTH = 38, 64, 34


class RowView(NamedTuple):
    name: Value
    roll: Value
    """Shown where there is no choice to make."""
    current: bool
    select: Callback
    choice: Button | None = None
    """Its `aside` is its label, with its chance."""
    always: bool = False
    toggle_always: Callback | None = None
    faces: str = ""
    """Those typed, then the die still wanted. Empty if the app rolls."""
    given: bool = False


class GroupPanel:
    def __init__(self) -> None:
        self._scroll = Scroll()
        self._current = -1

    def draw_over(
        self, gui: Gui, board: FRect, rows: Sequence[RowView], avoid: Sequence[Obstacle], *, live: bool = True
    ) -> FRect:
        """Returns where it is. One that is not `live` shows each roll in place of its choice."""
        room, rows = board.inflate(-12, -12), [row if live else row._replace(choice=None) for row in rows]
        width = _names_width(gui, rows) + _rolls_width(gui, rows) + 24
        size = min(room.w, width), min(room.h, _ROW * len(rows) + 12)
        places = places_in(room, size, "bottomright", "bottomleft", "topright", "topleft")
        frame = least_covering(places, avoid)
        if live:
            gui.cover(frame)
        gui.panel(frame, theme.PANEL, 10, theme.GOLD)
        self.draw(gui, frame.inflate(-18, -12), rows)
        return frame

    def draw(self, gui: Gui, rect: FRect, rows: Sequence[RowView]) -> float:
        """From the top of `rect`; the height used."""
        self._scroll.height = _ROW * len(rows)
        pane = rect.move_to(h=min(rect.h, self._scroll.height))
        names = min(_names_width(gui, rows), max(pane.w * 0.28, pane.w - _rolls_width(gui, rows)))
        self._follow(next((index for index, row in enumerate(rows) if row.current), 0), pane.h)
        with self._scroll.pane(gui, pane) as top:
            for index, row in enumerate(rows):
                line = FRect(pane.x, top + index * _ROW + 2, pane.w, _ROW - 4)
                _draw_row(gui, line, row, names)
        return pane.h

    def _follow(self, current: int, height: float) -> None:
        if current != self._current:
            self._current, top = current, current * _ROW
            self._scroll.offset = max(top + _ROW - height, min(top, self._scroll.offset))


def _names_width(gui: Gui, rows: Sequence[RowView]) -> float:
    return min(170, max(gui.width(row.name, 16, Typeface.BOLD) for row in rows)) + 14


def _rolls_width(gui: Gui, rows: Sequence[RowView]) -> float:
    return max(250 if row.choice else gui.width(row.roll, 15) for row in rows) + 6 + _DIE_WIDTH


def _draw_row(gui: Gui, line: FRect, row: RowView, names: float) -> None:
    colour = theme.BRIGHT_GOLD if row.current else theme.TEXT
    gui.text(row.name, (line.x + 2, line.centery), 16, colour, Typeface.BOLD, room=names - 8)
    middle = FRect(line.x + names, line.y, line.w - names - _DIE_WIDTH - 6, line.h)
    if row.choice is None:
        gui.text(row.roll, middle.midleft, 15, theme.MUTED, room=middle.w)
    else:
        face = middle.move_to(w=middle.w - (_ALWAYS_WIDTH + 4) * bool(row.toggle_always))
        gui.blank_button(face, row.choice.name, row.choice.callback, tip=say("dice.other_choice"))
        gui.text(row.choice.aside, face.center, 15, face=Typeface.BOLD, align="centre", room=face.w - 10)
        if row.toggle_always:
            pin = FRect(face.right + 4, line.y, _ALWAYS_WIDTH, line.h)
            name = say("always.tip", who=row.name)
            gui.icon_button(pin, "repeat", name, row.toggle_always, "chosen" if row.always else "plain")
    box = FRect(line.right - _DIE_WIDTH, line.y, _DIE_WIDTH, line.h)
    gui.blank_button(box, row.name, row.select, "chosen" if row.current else "plain")
    if row.faces:
        colour = theme.TEXT if row.given else theme.MUTED
        gui.text(row.faces, box.center, 19 if row.given else 16, colour, Typeface.BOLD, "centre", box.w - 4)
    else:
        gui.icon("dice-multiple", box.center, 20, theme.MUTED)
