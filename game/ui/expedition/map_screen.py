"""What the screens of the fork and of the story share: a heading, the route, and two columns beneath."""

from abc import abstractmethod
from collections.abc import Sequence

from pygame import FRect

from game.practice.expedition.run import Expedition
from game.practice.expedition.story import story_of
from game.practice.expedition.tables import expedition_tables
from game.rules.events import Noted
from game.text import say
from game.ui.app import App
from game.ui.board.portraits import Portraits
from game.ui.expedition.roster import Roster
from game.ui.expedition.route_map import RouteMap
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Gui
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.widgets import Scroll

_HEADER, _MAP, _LEFT, _GAP, _LINE = 56, 232, 320, 14, 20
_NARROWEST_IN_COLUMNS = 1100


def percent_of(threat: float) -> int:
    return round(100 * (threat - 1))


def draw_notes(gui: Gui, rect: FRect, notes: Sequence[Noted]) -> float:
    """Side by side, on as many lines as they need; their height."""
    x, y = rect.topleft
    for note in notes:
        width = min(rect.w, gui.width(note.text, 15) + 36)
        if x + width > rect.right:
            x, y = rect.x, y + _LINE
        colour = theme.BAD if note.tone == "bad" else theme.GOOD
        gui.icon(note.icon, (x + 8, y + 9), 16, colour)
        gui.text(note.text, (x + 20, y + 9), 15, colour, room=rect.w - 20)
        x += width
    return y + _LINE + 2 - rect.y if notes else 0


class MapScreen(Screen):
    def __init__(self, app: App, run: Expedition, portraits: Portraits, back: Button) -> None:
        self.app, self.run, self.portraits, self.back = app, run, portraits, back
        self.pointed_road: int | None = None
        self._scroll, self._map = Scroll(), RouteMap()
        self.read_game()

    def read_game(self) -> None:
        run = self.run
        self.story, self.level = story_of(run.game), run.level
        self.roster = Roster(run.battle, self.story, self.portraits)

    @abstractmethod
    def draw_party(self, gui: Gui, rect: FRect) -> float:
        """The narrow column, from the top of `rect`; its height."""

    @abstractmethod
    def draw_main(self, gui: Gui, rect: FRect) -> float: ...

    def draw(self, gui: Gui) -> None:
        area, pointed = gui.area, self.pointed_road
        gui.fill(area, theme.NIGHT)
        self._draw_header(gui, FRect(14, 8, area.w - 34, 40))
        pane = FRect(20, _HEADER, area.w - 40, area.h - _HEADER)
        with self._scroll.pane(gui, pane) as top:
            self._map.draw(
                gui, FRect(pane.x, top, pane.w, _MAP), self.run.record, self.story.chapters, pointed
            )
            below = pane.move_to(top=top + _MAP + _GAP)
            gui.start_main_controls()
            if area.w >= _NARROWEST_IN_COLUMNS:
                main = self.draw_main(gui, below.move_to(x=below.x + _LEFT + _GAP, w=below.w - _LEFT - _GAP))
                height = max(main, self.draw_party(gui, below.move_to(w=_LEFT)))
            else:
                height = self.draw_main(gui, below) + _GAP
                height += self.draw_party(gui, below.move(0, height))
        if (height := _MAP + 2 * _GAP + height) != self._scroll.height or pointed != self.pointed_road:
            self._scroll.height = height
            self.app.lay_out_again()

    def _draw_header(self, gui: Gui, rect: FRect) -> None:
        run, tables, right = self.run, expedition_tables(), rect.right
        gui.icon_button(rect.move_to(w=40), self.back.icon, self.back.name, self.back.callback)
        threat = say("expedition.threat", percent=percent_of(run.threat()))
        percent = round(100 * tables.threat_a_day)
        why = say("expedition.threat.why", percent=percent, camp=tables.camp.days, defeat=tables.defeat_days)
        level = say(f"value.{self.level}" if self.level else "expedition.unrecorded")
        rule = say("expedition.recorded.why" if self.level else "expedition.unrecorded.why")
        for icon, words, tip, colour in (
            ("trophy" if self.level else "trophy-broken", level, rule, theme.MUTED),
            ("weather-night", threat, why, theme.WARNING if run.threat() > 1 else theme.MUTED),
        ):
            tag = FRect(0, rect.y + 5, gui.width(words, 15, Typeface.BOLD) + 46, 30).move_to(right=right)
            gui.cover(tag, tip)
            gui.panel(tag, theme.PANEL, 15, theme.EDGE)
            gui.icon(icon, (tag.x + 18, tag.centery), 18, colour)
            gui.text(words, (tag.x + 33, tag.centery), 15, colour, Typeface.BOLD)
            right = tag.x - 8
        left, wide = rect.x + 52, gui.area.w >= _NARROWEST_IN_COLUMNS
        if wide:
            left += gui.text(run.game.name, (left, rect.centery), 24, theme.GOLD, Typeface.TITLE) + 16
        gui.text(run.record.progress, (left, rect.centery + 2), 16, theme.MUTED, room=right - left)
