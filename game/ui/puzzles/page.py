"""The page of puzzles: today's, the week's, the endless run, and the player's standing."""

from datetime import date, timedelta
from functools import partial
from random import Random

from pygame import Event, FRect

from game.practice.puzzles.generator import PuzzleRequest, daily_request, matching, read_stock
from game.practice.puzzles.proof import DIFFICULTIES, THEMES
from game.practice.puzzles.scores import RATINGS, Scores
from game.rules.actions.action import Setting
from game.rules.rulesets import ruleset_names
from game.text import say
from game.ui.app import App
from game.ui.practice.page import Page
from game.ui.puzzles.screen import start_puzzle
from game.ui.toolkit import keys, theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Callback, Gui, Style, columns
from game.ui.toolkit.widgets import Scroll, setting_row

_ANY, _WEEK, _WIDEST, _TWO_CARDS, _CARD = "any", 7, 1120, 900, 420


class PuzzlesPage(Page):
    name, icon = say("puzzle.title"), "puzzle"

    def __init__(self, app: App, come_back: Callback) -> None:
        super().__init__(app, come_back)
        self._scroll = Scroll()
        self.scores, self._stock = Scores(), read_stock()
        self.picks = {"theme": _ANY, "difficulty": _ANY, "rules": _ANY}
        self._standing = self.scores.standing()

    def play_day(self, day: date) -> None:
        self._start(daily_request(day), day.isoformat())

    def play_next(self) -> None:
        """Of the endless run. Until it has a score, the same picks give the same puzzle."""
        wanted, difficulty, rules = (None if pick == _ANY else pick for pick in self.picks.values())
        name = self.scores.next_of_run
        rating = RATINGS[difficulty] if difficulty else self.scores.standing().rating
        # A ruleset may have a theme at only some difficulties.
        for level in sorted(RATINGS, key=lambda level: abs(RATINGS[level] - rating)):
            requests = (PuzzleRequest(f"{name} {each} {level}", each, level, rules) for each in THEMES)
            if possible := [r for r in requests if wanted in (None, r.theme) and matching(self._stock, r)]:
                self._start(Random(name).choice(possible), name)
                return
        self.app.notify(say("puzzle.no_such", rules=say(f"rules.{rules}")))

    def key(self, event: Event) -> None:
        if event.key in keys.ENTER:
            today = date.today()
            self.play_next() if today.isoformat() in self.scores.by_name else self.play_day(today)

    def draw(self, gui: Gui, rect: FRect) -> None:
        pane = rect.inflate(-max(40, rect.w - _WIDEST), -8)
        with self._scroll.pane(gui, pane) as top:
            self._draw_standing(gui, FRect(pane.x, top + 12, pane.w, 92))
            row = FRect(pane.x, top + 120, pane.w, _CARD)
            daily, run = columns(row, 2, 16) if pane.w > _TWO_CARDS else (row, row.move(0, _CARD + 16))
            for card, draw in ((daily, self._draw_daily), (run, self._draw_run)):
                gui.panel(card, theme.PANEL, 12, theme.EDGE)
                draw(gui, card.inflate(-40, -36))
            self._scroll.height = run.bottom + 8 - top

    def _start(self, request: PuzzleRequest, name: str) -> None:
        start_puzzle(self.app, request, name, self.scores, self.come_back, self.play_next)

    def _draw_standing(self, gui: Gui, rect: FRect) -> None:
        figures = self._standing._asdict()
        for (name, figure), tile in zip(figures.items(), columns(rect, len(figures), 16), strict=True):
            gui.panel(tile, theme.PANEL, 12, theme.EDGE)
            gui.text(str(figure), (tile.centerx, tile.y + 36), 34, theme.BRIGHT_GOLD, Typeface.BOLD, "centre")
            label = say(f"puzzle.standing.{name}")
            gui.text(
                label, (tile.centerx, tile.bottom - 20), 15, theme.MUTED, align="centre", room=tile.w - 12
            )

    def _draw_daily(self, gui: Gui, rect: FRect) -> None:
        today = date.today()
        request, played = daily_request(today), today.isoformat() in self.scores.by_name
        gui.text(say("puzzle.daily"), (rect.x, rect.y + 14), 25, theme.GOLD, Typeface.TITLE, room=rect.w)
        gui.paragraph(say("puzzle.intro"), (rect.x, rect.y + 40), rect.w, 16, theme.MUTED, 3)
        gui.icon(THEMES[request.theme].icon, (rect.x + 28, rect.y + 140), 54, theme.GOLD)
        name, room = say(f"puzzle.theme.{request.theme}"), rect.w - 72
        gui.text(name, (rect.x + 72, rect.y + 128), 23, face=Typeface.TITLE, room=room)
        gui.text(say(f"difficulty.{request.difficulty}"), (rect.x + 72, rect.y + 156), 16, theme.MUTED)
        days = say("puzzle.days", count=self.scores.days_in_a_row(today))
        gui.text(days, (rect.x + 4, rect.y + 214), 15, theme.MUTED, room=rect.w - 8)
        for back, tile in enumerate(reversed(columns(FRect(rect.x, rect.y + 230, rect.w, 72), _WEEK, 6))):
            self._draw_day(gui, tile, today - timedelta(back))
        face, play = FRect(rect.x, rect.bottom - 52, rect.w, 52), partial(self.play_day, today)
        words = say("puzzle.daily.again" if played else "puzzle.daily.play")
        gui.button(face, words, play, "puzzle", "plain" if played else "primary", size=20)

    def _draw_day(self, gui: Gui, tile: FRect, day: date) -> None:
        score, topic = self.scores.by_name.get(day.isoformat()), daily_request(day).theme
        gui.blank_button(tile, day.isoformat(), partial(self.play_day, day), tip=say(f"puzzle.theme.{topic}"))
        name = say(f"puzzle.weekday.{day.weekday()}", day=day.day)
        gui.text(name, (tile.centerx, tile.y + 16), 14, align="centre", room=tile.w - 6)
        icon, colour = THEMES[topic].icon, theme.MUTED
        if score:
            icon, colour = ("check-bold", theme.GOOD) if score.solved else ("close-thick", theme.BAD)
        gui.icon(icon, (tile.centerx, tile.bottom - 25), 26, colour)

    def _draw_run(self, gui: Gui, rect: FRect) -> None:
        gui.text(say("puzzle.run"), (rect.x, rect.y + 14), 25, theme.GOLD, Typeface.TITLE, room=rect.w)
        y = rect.y + 40
        for key, prefix, values in (
            ("theme", "puzzle.theme", THEMES),
            ("difficulty", "difficulty", DIFFICULTIES),
            ("rules", "rules", ruleset_names()),
        ):
            choices = (_ANY, say(f"puzzle.any.{key}")), *((each, say(f"{prefix}.{each}")) for each in values)
            setting, pick = (
                Setting(key, say(f"puzzle.pick.{key}"), choices=choices),
                partial(self.picks.__setitem__, key),
            )
            y += setting_row(gui, rect.move_to(top=y), setting, self.picks[key], pick) + 8
        style: Style = "primary" if date.today().isoformat() in self.scores.by_name else "plain"
        gui.button(
            FRect(rect.x, rect.bottom - 52, rect.w, 52),
            say("puzzle.next"),
            self.play_next,
            "infinity",
            style,
            size=20,
        )
