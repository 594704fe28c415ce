"""The scrolling log. Only the steps on show are ever worded, so its length costs nothing."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice, tee
from typing import NamedTuple

from cachetools import LRUCache
from pygame import FRect

from game.play.log import HEADINGS, LogEntry, LogLine
from game.play.summaries import Summary, summarise
from game.rules.creature import Creature
from game.text import say
from game.ui.battle.animation.playback import Playback
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import LEADING
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Gui, Hotspot, Style
from game.ui.toolkit.theme import Colour

_COLOURS = {
    "good": theme.GOOD,
    "bad": (250, 176, 166),
    "drama": theme.BRIGHT_GOLD,
    "critical": theme.BRIGHT_GOLD,
    "aside": theme.MUTED,
    "gm": theme.GM,
    "round": theme.GOLD,
    "map": theme.BRIGHT_GOLD,
}
_ICONS = {"passed": theme.GOOD, "failed": theme.BAD, "roll": theme.MUTED}
_SIZE, _DETAIL_SIZE = 16, 14
_HEADING = 26
_STEPS_KEPT = 100
"""How many are kept above those on show."""
Tint = Callable[[Creature | None], Colour]
Place = tuple[int, int, int]
"""A step, one of its summaries, and a line of that: 0 for its sentence, then its details."""


class _Row(NamedTuple):
    place: Place
    line: LogLine
    summary: Summary
    entry: LogEntry
    """The last of its step. Each map numbers its own creatures, and this knows the numbers of the time."""


class LogPanel:
    def __init__(self, playback: Playback) -> None:
        self._playback, self._log = playback, playback.battle_log
        self._foot: Place | None = None
        """The row at the foot of the panel, or None to follow the newest."""
        self._summaries: LRUCache[int, tuple[LogEntry, object, list[Summary]]] = LRUCache(_STEPS_KEPT)
        self._all_open = False
        self._toggled: set[tuple[int, int]] = set()
        """The summaries that have been opened or, while all are open, closed."""
        self._found: tuple[LogEntry | None, object, Iterator[_Row]] = None, None, iter(())

    def scroll(self, notches: float) -> None:
        rows = self._rows_upward() if notches > 0 else self._rows_downward()
        places = [row.place for row in islice(rows, round(2 * abs(notches)) + 1)]
        self._foot = places[-1] if places else None
        newest = next(self._rows_upward(newest=True), None)
        if newest is None or self._foot == newest.place:
            self._foot = None

    def draw(self, gui: Gui, rect: FRect, tint: Tint) -> None:
        if self._foot and self._foot[0] > self._last_step:
            self._foot = None
        if rect.h > 120:
            self._draw_heading(gui, rect.move_to(h=_HEADING))
            rect = FRect(rect.x, rect.y + _HEADING, rect.w, rect.h - _HEADING)
        y, step = rect.bottom - (22 if self._foot else 0), self._last_step
        gui.add_hotspot(Hotspot(rect, wheel=self.scroll))
        with gui.clipped(rect):
            for row in self._rows_to_draw():
                if (y := y - self._draw_row(gui, rect, y, row, tint)) < rect.top:
                    step = row.place[0]
                    break
            else:
                step = 0
        if self._foot:
            gui.text(say("log.newer"), (rect.centerx, rect.bottom - 10), 14, theme.GOLD, align="centre")
        elif step - self._log.since > 2 * _STEPS_KEPT:
            self._log.forget_before(step - _STEPS_KEPT)

    @property
    def _last_step(self) -> int:
        return self._log.entries[-1].step if self._log.entries else -1

    def _draw_heading(self, gui: Gui, rect: FRect) -> None:
        gui.text(say("log.title"), (rect.x, rect.centery - 2), 14, theme.FAINT, Typeface.TITLE)
        name, face = say("log.hide_dice" if self._all_open else "log.show_dice"), FRect(0, rect.y, 30, 24)
        style: Style = "chosen" if self._all_open else "quiet"
        gui.icon_button(face.move_to(right=rect.right), "dice-multiple", name, self._toggle_all, style)

    def _toggle_all(self) -> None:
        self._all_open, self._toggled, self._foot = not self._all_open, set(), None

    def _toggle(self, summary: tuple[int, int]) -> None:
        self._toggled ^= {summary}

    def _is_open(self, summary: tuple[int, int]) -> bool:
        return self._all_open != (summary in self._toggled)

    def _rows_to_draw(self) -> Iterator[_Row]:
        """Those found for one frame serve the next, since hundreds of empty turns may lie between two."""
        last = self._log.entries[-1] if self._log.entries else None
        state = self._wording_of(self._last_step), self._foot, self._all_open, frozenset(self._toggled)
        found_last, found_state, rows = self._found
        if found_last is not last or found_state != state:
            rows = self._worth_showing(self._rows_upward())
        kept, drawn = tee(rows)
        self._found = last, state, kept
        return drawn

    def _wording_of(self, step: int) -> tuple[bool, bool, bool]:
        """What a step's summaries depend on, besides its entries."""
        match = self._playback.match
        return match.for_players, match.seating.withhold, self._playback.has_shown(step)

    def _worth_showing(self, upward: Iterator[_Row]) -> Iterator[_Row]:
        """No rule above a turn in which nothing happened, nor a plain walk that led to something else."""
        ends_turn = True
        for row in upward:
            is_walk = row.line.text.key == "summary.walks" and not (row.summary.details or self._all_open)
            if not (row.line.style == "turn" if ends_turn else is_walk):
                yield row
            ends_turn = row.line.style in HEADINGS

    def _rows_upward(self, *, newest: bool = False) -> Iterator[_Row]:
        foot = None if newest else self._foot
        for step in range(foot[0] if foot else self._last_step, -1, -1):
            while step < self._log.since:
                self._log.load_earlier(self._playback.match)
            yield from (row for row in reversed(self._rows(step)) if not foot or row.place <= foot)

    def _rows_downward(self) -> Iterator[_Row]:
        if foot := self._foot:
            for step in range(foot[0], self._last_step + 1):
                yield from (row for row in self._rows(step) if row.place >= foot)

    def _rows(self, step: int) -> list[_Row]:
        if not (entries := self._log.of_step(step)):
            return []
        last, state = entries[-1], self._wording_of(step)
        cached = self._summaries.get(step)
        if cached is None or cached[0] is not last or cached[1] != state:
            summaries = summarise(entries, for_players=state[0], withhold=state[1], finished=state[2])
            cached = self._summaries[step] = last, state, summaries
        # Each map numbers its own creatures, and a step may begin on one and end on another.
        arrival = next((index for index, each in enumerate(cached[2]) if each.line.style == "map"), 0)
        return [
            _Row((step, index, depth), line, summary, entries[0] if index < arrival else last)
            for index, summary in enumerate(cached[2])
            for depth, line in enumerate((summary.line, *summary.details * self._is_open((step, index))))
        ]

    def _draw_row(self, gui: Gui, rect: FRect, foot: float, row: _Row, tint: Tint) -> float:
        line, is_detail, opens = row.line, row.place[2] > 0, bool(row.summary.details)
        if line.style == "turn":  # Its sentences name the creature.
            gui.fill(FRect(rect.x, foot - 5, rect.w, 1), theme.RAISED)
            return 8
        is_title = line.style in ("map", "round")
        muted = is_detail or line.style in _ICONS
        size, left = (_DETAIL_SIZE, rect.x + 40) if is_detail else (_SIZE, rect.x + 22)
        lines = gui.lines(
            line.text,
            rect.right - left - 16,
            size,
            _COLOURS.get(line.style, theme.MUTED if muted else theme.TEXT),
            Typeface.TITLE if is_title else Typeface.BODY,
            lambda who: tint(row.entry.creatures.get(who)),
        )
        top = foot - len(lines) * size * LEADING - 4
        box = FRect(rect.x, top - 2, rect.w, foot - top)
        if is_title:
            gui.panel(box, theme.RAISED, 5)
            gui.write(lines, (rect.centerx, top), size, "centre")
            return foot - top + 8
        if opens:
            toggle = partial(self._toggle, row.place[:2])
            pointed, _ = gui.add_hotspot(Hotspot(box, gui.translate(line.text), toggle, tab_stop=False))
            if pointed:
                gui.panel(box, theme.RAISED, 5)
            if not is_detail:
                arrow = "chevron-up" if self._is_open(row.place[:2]) else "chevron-down"
                gui.icon(arrow, (rect.right - 8, top + 11), 18, theme.GOLD if pointed else theme.FAINT)
        if line.icon:
            colour = _ICONS.get(line.style) or _COLOURS.get(line.style, theme.MUTED)
            gui.icon(line.icon, (left - 14, top + size * 0.66), size, colour)
        gui.write(lines, (left, top), size)
        return foot - top
