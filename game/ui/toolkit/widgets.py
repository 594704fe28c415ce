"""Controls that hold a value: text, numbers, switches, choices, and a scrolling pane."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from pygame import FRect

from game.rules.actions.action import Setting
from game.text import Value, say
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Gui, Hotspot, Style
from game.ui.toolkit.text_box import TextBox

ROW = 32
GAP = 6


class Scroll:
    """Draw inside `pane`, from the top that it gives, then set `height` to what was drawn."""

    def __init__(self) -> None:
        self.offset = 0.0
        self.height = 0.0

    @contextmanager
    def pane(self, gui: Gui, rect: FRect) -> Iterator[float]:
        def turn(notches: float) -> None:
            self.offset -= 48 * notches

        def reveal(wanted: FRect) -> None:
            self.offset += min(0, wanted.top - 4 - rect.top) or max(0, wanted.bottom + 4 - rect.bottom)

        self.offset = max(0, min(self.offset, self.height - rect.h))
        gui.add_hotspot(Hotspot(rect, wheel=turn))
        outer, gui.scroll_to = gui.scroll_to, reveal
        with gui.clipped(rect):
            yield rect.y - self.offset
        gui.scroll_to = outer
        if self.height > rect.h + 1:
            thumb = FRect(rect.right + 3, 0, 4, max(20, rect.h * rect.h / self.height))
            thumb.y = rect.y + (rect.h - thumb.h) * min(1, self.offset / (self.height - rect.h))
            gui.panel(thumb, theme.FAINT, 2)


def draw_text_box(gui: Gui, rect: FRect, box: TextBox, name: Value, hint: Value = "") -> None:
    _, focused = gui.add_hotspot(Hotspot(rect, gui.translate(name), lambda: None, box=box))
    box.selected = box.selected or not focused
    gui.panel(rect, theme.NIGHT, 6, theme.GOLD if focused else theme.EDGE)
    caret = gui.width(box.text[: box.caret], 17)
    left = rect.x + 9 - (max(0, caret - rect.w + 22) if focused else 0)
    with gui.clipped(rect.inflate(-8, 0)):
        if focused and box.selected and box.text:
            gui.fill(FRect(left - 1, rect.centery - 10, gui.width(box.text, 17) + 2, 20), (92, 76, 44))
        if box.text:
            gui.text(box.text, (left, rect.centery), 17)
        else:
            gui.text(hint, (left, rect.centery), 17, theme.FAINT, room=rect.w - 16)
        if focused:
            gui.fill(FRect(left + caret, rect.centery - 10, 1.5, 20), theme.GOLD)


def switch(
    gui: Gui, rect: FRect, name: Value, on: bool, flip: Callable[[bool], object], tip: Value | None = None
) -> None:
    gui.blank_button(rect, name, lambda: flip(not on), "quiet", tip)
    gui.text(name, (rect.x + 4, rect.centery), 16, room=rect.w - 54)
    track = FRect(rect.right - 42, rect.centery - 10, 38, 20)
    gui.panel(track, theme.GOLD if on else theme.EDGE, 10)
    gui.panel(FRect(track.x + (20 if on else 2), track.y + 2, 16, 16), theme.NIGHT if on else theme.MUTED, 8)


def stepper(gui: Gui, rect: FRect, setting: Setting, value: int, change: Callable[[int], object]) -> None:
    def nudge(steps: float) -> None:
        change(max(setting.low, min(setting.high, value + round(steps) * setting.step)))

    gui.text(setting.name, (rect.x + 4, rect.centery), 16, room=rect.w - 116)
    field = FRect(rect.right - 106, rect.y + 2, 106, rect.h - 4)
    gui.add_hotspot(Hotspot(field, wheel=nudge))
    gui.text(value, field.center, 17, face=Typeface.BOLD, align="centre")
    for icon, steps, x, end in (
        ("minus", -1, field.x, setting.low),
        ("plus", 1, field.right - 30, setting.high),
    ):
        box = FRect(x, field.y, 30, field.h)
        gui.blank_button(box, say(f"ui.{icon}", name=setting.name), partial(nudge, steps))
        gui.icon(icon, box.center, 18, theme.FAINT if value == end else theme.TEXT)


def chips(
    gui: Gui,
    rect: FRect,
    choices: Sequence[tuple[Any, Value]],
    chosen: object,
    choose: Callable[[Any], object],
) -> float:
    """Choices side by side, on as many rows as they need; their height."""
    x, y = rect.topleft
    for value, name in choices:
        width = min(rect.w, gui.width(name, 15, Typeface.BOLD) + 18)
        if x + width > rect.right + 0.5:
            x, y = rect.x, y + ROW + 2
        style: Style = "chosen" if value == chosen else "plain"
        gui.button(FRect(x, y, width, ROW - 2), name, partial(choose, value), style=style, size=15)
        x += width + 4
    return y + ROW - rect.y


def setting_row(
    gui: Gui, rect: FRect, setting: Setting, value: int | str, change: Callable[[Any], object]
) -> float:
    """The control that suits a setting, from the top of `rect`; its height."""
    row = FRect(rect.topleft, (rect.w, ROW))
    if setting.choices:
        gui.text(setting.name, (rect.x + 4, rect.y + 11), 15, theme.MUTED, room=rect.w - 8)
        return 24 + chips(gui, row.move(0, 24), setting.choices, value, change)
    if (setting.low, setting.high) == (0, 1):
        switch(gui, row, setting.name, bool(value), lambda on: change(int(on)))
    else:
        stepper(gui, row, setting, int(value), change)
    return ROW
