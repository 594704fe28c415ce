"""Buttons, and the hotspots through which widgets get the mouse and the keyboard."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import Literal, NamedTuple

from pygame import FRect, Surface, Vector2

from game.catalogue import Catalogue
from game.text import Value
from game.ui.toolkit import theme
from game.ui.toolkit.abbreviations import abbreviations_in, explained
from game.ui.toolkit.canvas import LEADING, Canvas, Point, TextRun
from game.ui.toolkit.fonts import Fonts, Typeface
from game.ui.toolkit.placement import Obstacle, least_covering, places_beside
from game.ui.toolkit.text_box import TextBox
from game.ui.toolkit.theme import Colour

Style = Literal["plain", "primary", "chosen", "quiet"]
_TIGHTEST_LABEL = 0.75
"""A button gives up its icon rather than shrink its words to less than this."""
Callback = Callable[[], object]


class Button(NamedTuple):
    """A button of a dialog or a notice, or a line of a menu."""

    name: Value
    callback: Callback
    icon: str = ""
    key: Value = ""
    """The shortcut that a menu shows beside it."""
    aside: Value = ""
    """A few words that a menu shows after its name."""
    tip: Value | None = None
    dimmed: bool = False


@dataclass(slots=True)
class Hotspot:
    """An area that takes input. Each frame lists its own, and the last drawn is on top."""

    rect: FRect
    name: str = ""
    click: Callback | None = None
    tip: Value | None = None
    wheel: Callable[[float], object] | None = None
    box: TextBox | None = None
    reveal: Callback | None = None
    """Scrolls it into view when it takes the focus."""
    tab_stop: bool = True
    whole: FRect = field(default_factory=FRect)
    """With what is scrolled out of sight."""


class Gui(Canvas):
    def __init__(self, surface: Surface, translate: Catalogue, fonts: Fonts | None = None) -> None:
        super().__init__(surface, translate, fonts)
        self.hotspots: list[Hotspot] = []
        self.mouse: Point = (-1, -1)
        self.focus: int | None = None
        """Which of the hotspots that can be clicked has the keyboard."""
        self.live = True
        """False while drawing what lies beneath a dialog."""
        self.pressed: FRect | None = None
        """The button last clicked. No tip shows until the mouse has left it, whatever takes its place."""
        self.scroll_to: Callable[[FRect], object] | None = None
        """Scrolls a rectangle into view, while a scrolling pane is being drawn."""
        self.main_control = 0
        """Where the focus sets out from, for a gamepad."""
        self.cut_labels: list[str] = []
        """Those of this screen that did not fit, in full."""
        self._pointed_words: tuple[FRect, str, bool] | None = None
        """An abbreviation or a cut label under the mouse: where it is, its words, and whether it is cut."""
        self._control_count = 0

    def begin(self, *, live: bool) -> None:
        self.hotspots, self.live, self._control_count, self.main_control = [], live, 0, 0
        self.cut_labels, self._pointed_words = [], None

    def start_main_controls(self) -> None:
        """What is drawn next is what a player most needs."""
        self.main_control = self._control_count

    @property
    def controls(self) -> list[Hotspot]:
        return [hotspot for hotspot in self.hotspots if hotspot.click and hotspot.tab_stop]

    @property
    def focused(self) -> Hotspot | None:
        controls = self.controls
        return controls[self.focus] if self.focus is not None and self.focus < len(controls) else None

    def under_mouse(self) -> list[Hotspot]:
        """The topmost first."""
        return [hotspot for hotspot in reversed(self.hotspots) if hotspot.rect.collidepoint(self.mouse)]

    def move_focus(self, step: int) -> None:
        if count := len(self.controls):
            start = (-1 if step > 0 else 0) if self.focus is None else self.focus
            self.focus_on((start + step) % count)

    def move_focus_towards(self, direction: tuple[int, int]) -> None:
        """To the nearest control that way. A scrolling pane is left only at its end."""
        if (start := self.focused) is None:
            self.focus_on(self.main_control)
            return
        axis, here, ahead = int(direction[0] == 0), start.whole, []
        for index, other in enumerate(self.controls):
            there = other.whole
            gaps = (
                max(there.left - here.right, here.left - there.right),
                max(there.top - here.bottom, here.top - there.bottom),
            )
            offset = Vector2(there.center) - here.center
            if offset[axis] * direction[axis] > 0 and gaps[axis] > -2:
                leaves_pane = bool(axis and start.reveal and not other.reveal)
                far = gaps[axis] + 4 * max(0, gaps[1 - axis]) + abs(offset[1 - axis]) / 20
                ahead.append((leaves_pane, far, index))
        if ahead:
            self.focus_on(min(ahead)[2])

    def focus_on(self, index: int) -> None:
        self.focus = index if index < len(self.controls) else None
        if (hotspot := self.focused) and hotspot.reveal:
            hotspot.reveal()

    def add_hotspot(self, hotspot: Hotspot) -> tuple[bool, bool]:
        """Add a hotspot; whether it is under the mouse, and whether it has the focus."""
        whole, scroll_to, clip = hotspot.rect, self.scroll_to, self.surface.get_clip()
        hotspot.whole = whole
        hotspot.rect = whole.clip(FRect([side / self.scale for side in clip]))
        hotspot.reveal = (lambda: scroll_to(whole)) if scroll_to else None
        self.hotspots.append(hotspot)
        if hotspot.rect.collidepoint(self.mouse):
            self._pointed_words = None  # They are beneath it.
        self._control_count += (stop := bool(hotspot.click) and hotspot.tab_stop)
        focused = stop and self.focus == self._control_count - 1
        return self.live and hotspot.rect.collidepoint(self.mouse), self.live and focused

    def cover(self, rect: FRect, tip: Value | None = None) -> bool:
        """Keep the mouse from what lies beneath; whether the mouse is here."""
        return self.add_hotspot(Hotspot(rect, tip=tip))[0]

    def blank_button(
        self, rect: FRect, name: Value, click: Callback, style: Style = "plain", tip: Value | None = None
    ) -> bool:
        """A button's blank face; whether the mouse or the focus is on it."""
        hovered, focused = self.add_hotspot(Hotspot(rect, self.translate(name), click, tip))
        colours: dict[Style, tuple[Colour, Colour, Colour | None]] = {
            "plain": (theme.RAISED, theme.HOVER, theme.EDGE),
            "primary": (theme.GOLD, theme.BRIGHT_GOLD, None),
            "chosen": ((74, 62, 38), (92, 76, 44), theme.GOLD),
            "quiet": ((0, 0, 0, 0), theme.HOVER, None),
        }
        rest, lit, edge = colours[style]
        if focused:
            self.panel(rect, lit, 7, theme.WHITE, 2)
        elif hovered or style != "quiet":
            self.panel(rect, lit if hovered else rest, 7, edge)
        return hovered or focused

    def button(
        self,
        rect: FRect,
        label: Value,
        click: Callback,
        icon: str = "",
        style: Style = "plain",
        tip: Value | None = None,
        size: float = 17,
        *,
        enabled: bool = True,
    ) -> None:
        """One that is not `enabled` still takes clicks, so that it can say why."""
        self.blank_button(rect, label, click, style if enabled or style == "quiet" else "plain", tip)
        colour = theme.FAINT if not enabled else theme.NIGHT if style == "primary" else theme.TEXT
        width = self.width(label, size, Typeface.BOLD)
        inset = size + 9 if icon and width * _TIGHTEST_LABEL < rect.w - 23 - size else 0
        room = rect.w - 14 - inset
        left = rect.centerx - (min(room, width) + inset) / 2
        if inset:
            self.icon(icon, (left + size / 2 + 1, rect.centery), size + 3, colour)
        self.text(label, (left + inset, rect.centery), size, colour, Typeface.BOLD, room=room + 1)

    def icon_button(
        self,
        rect: FRect,
        icon: str,
        name: Value,
        click: Callback,
        style: Style = "quiet",
        *,
        enabled: bool = True,
    ) -> None:
        """A button with an icon alone; its name is its tip."""
        self.blank_button(rect, name, click, style, name)
        self.icon(icon, rect.center, min(24, rect.h * 0.62), theme.TEXT if enabled else theme.FAINT)

    def keycap(self, key: Value, centre: Point, colour: Colour = theme.MUTED) -> None:
        cap = FRect(0, 0, max(17, self.width(key, 12, Typeface.BOLD) + 9), 17).move_to(center=centre)
        self.panel(cap, theme.NIGHT, 4, theme.EDGE)
        self.text(key, centre, 12, colour, Typeface.BOLD, "centre")

    def bubble(
        self,
        value: Value,
        beside: FRect,
        colour: Colour = theme.TEXT,
        edge: Colour = theme.EDGE,
        avoid: Sequence[Obstacle] = (),
    ) -> FRect:
        """A few words above a rectangle, or on whichever other side they hide less."""
        lines = self.lines(value, 320, 16, colour)[:14]
        width = max(sum(self.width(words, 16, face) for words, _, face in line) for line in lines)
        bounds = FRect([side / self.scale for side in self.surface.get_clip()]).inflate(-8, -8)
        places = places_beside(beside, (width + 20, len(lines) * 16 * LEADING + 12), bounds)
        box = least_covering(places, [(beside, 100), *avoid])
        self.panel(box, theme.faded(theme.NIGHT, 0.95), 7, edge)
        self.write(lines, (box.x + 10, box.y + 6))
        return box

    def draw_tip(self) -> None:
        hotspot = next(iter(self.under_mouse()), None) or self.focused
        if self.pressed and self.pressed.collidepoint(self.mouse):
            return
        self.pressed = None
        beside, words, is_cut = self._pointed_words or (FRect(), "", False)
        tip = words if is_cut else ""
        if hotspot and hotspot.tip and hotspot.rect:
            beside, own = hotspot.rect, self.translate(hotspot.tip)
            tip = own if tip.casefold() in own.casefold() else f"{tip}\n{own}"
        if tip := explained(self.translate, tip, words):
            self.bubble(tip, beside)

    def _write_run(self, run: TextRun, pixel: Point, size: int, whole: str, squeeze: float = 1) -> None:
        super()._write_run(run, pixel, size, whole, squeeze)
        words, _, face = run
        if words != whole:
            self.cut_labels.append(whole)
        x, y = self.mouse[0] * self.scale, self.mouse[1] * self.scale
        if abs(y - pixel[1]) > 0.64 * size or not self.surface.get_clip().collidepoint(x, y):
            return
        for start, part in [(0, words)] if words != whole else abbreviations_in(self.translate, words):
            before, width = (self.fonts.width(each, size, face) * squeeze for each in (words[:start], part))
            box = FRect(pixel[0] + before - 2, pixel[1] - size, width + 4, 2 * size)
            if box.collidepoint(x, y):
                points = FRect([side / self.scale for side in box])
                self._pointed_words = points, part if words == whole else whole, words != whole


def columns(rect: FRect, count: int, gap: float = 8) -> list[FRect]:
    width = (rect.w - gap * (count - 1)) / max(1, count)
    return [FRect(rect.x + index * (width + gap), rect.y, width, rect.h) for index in range(count)]


def grid(rect: FRect, count: int, across: int, height: float, gap: Point) -> tuple[list[FRect], float]:
    """Tiles in rows from the top of `rect`, and the height that they take with the gap beneath."""
    row, pitch = columns(rect.move_to(h=height), across, gap[0]), height + gap[1]
    tiles = [row[index % across].move(0, pitch * (index // across)) for index in range(count)]
    return tiles, pitch * ceil(count / across)
