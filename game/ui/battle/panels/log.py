"""The scrolling log. Only the lines on show are ever worded, so its length costs nothing."""

from collections.abc import Callable
from typing import NamedTuple

from cachetools import LRUCache
from pygame import FRect

from game.play.log import BattleLog, LogEntry, LogLine
from game.play.match import Match
from game.rules.creature import Creature
from game.rules.events import InitiativeRolled
from game.text import say
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import LEADING, Canvas, TextRun
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Gui, Hotspot
from game.ui.toolkit.theme import Colour

_COLOURS = {
    "good": theme.GOOD,
    "bad": (250, 176, 166),
    "drama": theme.BRIGHT_GOLD,
    "gm": theme.GM,
    "round": theme.GOLD,
    "map": theme.BRIGHT_GOLD,
}
_ICONS = {"passed": theme.GOOD, "failed": theme.BAD, "roll": theme.MUTED}
_HEADINGS = ("map", "round")
_SIZE = 15
_ENTRIES_KEPT = 400
"""How many are kept above those on show."""
Tint = Callable[[Creature | None], Colour]


class _Wrapped(NamedTuple):
    entry: LogEntry
    line: LogLine | None
    rows: list[list[TextRun]]


class LogPanel:
    def __init__(self, battle_log: BattleLog, match: Match) -> None:
        self.battle_log, self.match = battle_log, match
        self._last: int | None = None
        """The entry at the foot of the panel, or None to follow the newest."""
        self._format: tuple[object, ...] = ()
        """All that the wrapped lines depend on."""
        self._secrecy = {"for_players": False, "withhold": False}
        self._wrapped: LRUCache[int, _Wrapped] = LRUCache(_ENTRIES_KEPT)
        self._folded = True
        """Initiative that is rolled every round would push each round's blows out of sight."""

    def scroll(self, notches: float) -> None:
        entries, way = self.battle_log.entries, -1 if notches > 0 else 1
        index = len(entries) - 1 if self._last is None else self._last
        wanted = round(2 * abs(notches))
        while wanted:
            index += self._load_earlier() if index + way < 0 else 0
            if not 0 <= index + way < len(entries):
                break
            index += way
            hidden = self._folded and self._folds(entries[index])
            wanted -= not hidden and entries[index].line(**self._secrecy) is not None
        self._last = index if index < len(entries) - 1 else None

    def draw(self, canvas: Gui, rect: FRect, tint: Tint, *, for_players: bool, withhold: bool) -> None:
        entries = self.battle_log.entries
        text_format = canvas.translate, canvas.scale, rect.w, for_players, withhold
        if text_format != self._format:
            self._format = text_format
            self._wrapped.clear()
            self._secrecy = {"for_players": for_players, "withhold": withhold}
        if self._last is not None and self._last >= len(entries) - 1:
            self._last = None
        y = rect.bottom - (0 if self._last is None else 22)
        index = len(entries) - 1 if self._last is None else self._last
        in_fold = False
        with canvas.clipped(rect):
            while y >= rect.top:
                if index < 0 and (index := index + self._load_earlier()) < 0:
                    break
                entry = entries[index]
                folds = self._folds(entry)
                # A crowd's hidden rolls are many, and are not worth wording.
                hidden = in_fold and self._folded and (folds or isinstance(entry.event, InitiativeRolled))
                wrapped = None if hidden else self._wrapped_at(canvas, index, rect.w, tint)
                if wrapped and wrapped.line:
                    if folds and not in_fold:
                        y -= self._draw_fold(canvas, rect, y)
                    if not (folds and self._folded):
                        y -= self._draw_line(canvas, rect, y, wrapped.line, wrapped.rows)
                    in_fold = folds
                index -= 1
        if self._last is not None:
            canvas.text(say("log.newer"), (rect.centerx, rect.bottom - 10), 14, theme.GOLD, align="centre")
        elif index > 2 * _ENTRIES_KEPT:
            self.battle_log.forget_before(entries[index - _ENTRIES_KEPT].step)

    def _folds(self, entry: LogEntry) -> bool:
        return self.match.battle.rules.initiative_each_round and entry.rolls_initiative

    def _draw_fold(self, gui: Gui, rect: FRect, foot: float) -> float:
        def toggle() -> None:
            self._folded = not self._folded

        face, words = FRect(rect.x, foot - 22, rect.w, 20), say("log.unfold" if self._folded else "log.fold")
        pointed, _ = gui.add_hotspot(Hotspot(face, gui.translate(words), toggle, tab_stop=False))
        colour = theme.GOLD if pointed else theme.MUTED
        gui.icon("dice-multiple", (face.x + 8, face.centery), 16, colour)
        gui.text(words, (face.x + 22, face.centery), _SIZE, colour, room=face.w - 22)
        return 23

    def _load_earlier(self) -> int:
        """Bring in older entries, if there are any; how many."""
        added = 0
        while self.battle_log.since and not added:
            added = self.battle_log.load_earlier(self.match)
        if self._last is not None:
            self._last += added
        return added

    def _wrapped_at(self, canvas: Canvas, index: int, width: float, tint: Tint) -> _Wrapped:
        entry, wrapped = self.battle_log.entries[index], self._wrapped.get(index)
        if wrapped is None or wrapped.entry is not entry:
            wrapped = self._wrapped[index] = self._wrap(canvas, entry, width, tint)
        return wrapped

    def _wrap(self, canvas: Canvas, entry: LogEntry, width: float, tint: Tint) -> _Wrapped:
        line = entry.line(**self._secrecy)
        if line is None:
            return _Wrapped(entry, None, [])
        colour = _COLOURS.get(line.style, theme.MUTED if line.style in _ICONS else theme.TEXT)
        face = Typeface.TITLE if line.style in _HEADINGS else Typeface.BODY
        # Each map numbers its own creatures, and the entry may be from an earlier one.
        rows = canvas.lines(
            line.text, width - 22, _SIZE, colour, face, lambda who: tint(entry.creatures.get(who))
        )
        return _Wrapped(entry, line, rows)

    def _draw_line(
        self, canvas: Canvas, rect: FRect, foot: float, line: LogLine, rows: list[list[TextRun]]
    ) -> float:
        top = foot - len(rows) * _SIZE * LEADING - 3
        if line.style in _HEADINGS:
            canvas.panel(FRect(rect.x, top - 3, rect.w, foot - top + 3), theme.RAISED, 5)
            canvas.write(rows, (rect.centerx, top), _SIZE, "centre")
            return foot - top + 10
        if line.style == "turn":
            canvas.fill(FRect(rect.x, top - 3, rect.w, 1), theme.RAISED)
        if icon := "chevron-right" if line.style == "turn" else line.icon:
            colour = _ICONS.get(line.style) or _COLOURS.get(line.style, theme.MUTED)
            canvas.icon(icon, (rect.x + 8, top + 10), 16, colour)
        canvas.write(rows, (rect.x + 22, top), _SIZE)
        return foot - top + (7 if line.style == "turn" else 0)
