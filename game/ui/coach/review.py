"""The review screen: the board at any turn, the graph beneath it, and the findings beside it."""

from functools import cache

import pygame
from pygame import Event, FRect

from game.play.log import BattleLog, LogLine, side_name
from game.practice.knowledge import on_screen
from game.practice.review.decisions import Mistake
from game.practice.review.full_review import Review, review_of
from game.practice.review.record import Record
from game.practice.simulation import cores
from game.rules.battle import Battle
from game.saves.game import Game
from game.text import say
from game.ui.app import App
from game.ui.background_task import BackgroundTask
from game.ui.battle.layout import Layout
from game.ui.board.controls import BoardControls
from game.ui.board.tokens import TokenOverrides, draw_tokens
from game.ui.board.view import Art, BoardView
from game.ui.coach.findings import MOST_SHOWN, Findings
from game.ui.coach.graph import draw_graph
from game.ui.coach.plans import draw_plan
from game.ui.saves.replay import take_over
from game.ui.toolkit import keys, theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Screen

_SIDE, _GRAPH = 380, 150
_MOST_JOBS = 8


class ReviewScreen(Screen):
    """It stands over the battle, and changes nothing of it."""

    arrows_move_focus = False

    def __init__(self, app: App, game: Game, art: Art, *, fogged: bool) -> None:
        self.app = app
        self.game, self.side, self.fogged = game, game.match.battle.party, fogged
        self.position, self._log_between = cache(self._position), cache(self._read_log)
        self.view = BoardView(app.gui, art)
        self.controls = BoardControls(app.gui, self.view.camera)
        self.findings = Findings(self.position, self.go_to)
        self._first_step = game.match.visit_of_last_fight().start
        self._chosen: int | None = None
        jobs = min(cores(), _MOST_JOBS)
        self._task = BackgroundTask(
            app, review_of(Record.of(game.match), self.side, fogged=fogged, jobs=jobs)
        )

    @property
    def review(self) -> Review:
        return self._task.latest or Review(())

    @property
    def step(self) -> int:
        """Until the player picks one: the costliest turn, or else the first."""
        review = self.review
        usual = [
            *(mistake.step for mistake in review.mistakes),
            *(moment.step for moment in review.moments),
            self._first_step,
        ]
        return usual[0] if self._chosen is None else self._chosen

    @property
    def mistake(self) -> Mistake | None:
        return next((mistake for mistake in self.review.mistakes if mistake.step == self.step), None)

    @property
    def turn_log(self) -> list[LogLine]:
        """The log of the turn on the board."""
        step = self.step
        return self._log_between(step, next((m.step for m in self.review.moments if m.step > step), step))

    def go_to(self, step: int) -> None:
        self._chosen = step
        if active := self.position(step).active:
            self.view.camera.keep_in_view(active.at)

    def retry(self) -> None:
        if self.position(self.step).over:
            self.app.notify(say("review.over"))
        else:
            take_over(self.app, self.game, self.step)

    def leave(self) -> None:
        self.app.dismiss(self)

    def update(self, now: int) -> int | None:
        self._task.finished()
        if self.view.camera.glide(now):
            self.app.refresh()
            return now
        return None

    def draw(self, gui: Gui) -> None:
        review = self.review
        layout = Layout.of(gui.area, _SIDE, min(_GRAPH, gui.area.h * 0.26))
        layout.draw_frame(gui)
        with gui.clipped(layout.board):
            self._draw_board(gui, layout.board)
        self._draw_top(gui, layout.top)
        bar = layout.bar.inflate(-32, -12)
        gui.text(
            say("review.chances", side=side_name(self.side)),
            (bar.x, bar.y + 10),
            15,
            theme.GOLD,
            Typeface.BOLD,
        )
        if review.moments:
            marked = [mistake.step for mistake in review.mistakes[:MOST_SHOWN]]
            graph = FRect(bar.x, bar.y + 32, bar.w, bar.h - 32)
            draw_graph(gui, graph, review.moments, marked, self.step, self.go_to)
        side = layout.side.inflate(-32, -28)
        self.findings.draw(gui, FRect(side.topleft, (side.w, side.h - 58)), review, self.step, self.turn_log)
        face, over = FRect(side.x, side.bottom - 46, side.w, 46), self.position(self.step).over
        tip = say("review.retry.tip")
        gui.button(face, say("review.retry"), self.retry, "restart", "primary", tip, 19, enabled=not over)

    def key(self, event: Event) -> None:
        steps, mistakes = [moment.step for moment in self.review.moments], self.review.mistakes[:MOST_SHOWN]
        if event.key == pygame.K_ESCAPE:
            self.leave()
        elif event.key == pygame.K_LEFT:
            self.go_to(max((step for step in steps if step < self.step), default=self.step))
        elif event.key == pygame.K_RIGHT:
            self.go_to(min((step for step in steps if step > self.step), default=self.step))
        elif (number := keys.digit(event)) and number <= len(mistakes):
            self.go_to(mistakes[number - 1].step)
        elif event.key not in keys.ARROWS:
            self.controls.key(event, (0, 0))

    def mouse(self, event: Event) -> None:
        self.controls.mouse(event)

    def close(self) -> None:
        self._task.cancel()

    def _position(self, step: int) -> Battle:
        """As the side knew it then."""
        return on_screen(self.game.match.battle_after(step), self.side, fogged=self.fogged)

    def _read_log(self, start: int, end: int) -> list[LogLine]:
        entries = BattleLog.of(self.game.match, start, end).entries
        lines = (entry.line(for_players=self.fogged) for entry in entries if not entry.rolls_initiative)
        return [line for line in lines if line and line.style not in ("turn", "round")]

    def _draw_board(self, gui: Gui, rect: FRect) -> None:
        battle, painter, mistake = self.position(self.step), self.view.painter, self.mistake
        active = battle.active
        self.view.camera.set_viewport(gui.pixels(rect), active.at if active else None)
        self.view.draw_ground(battle, for_players=self.fogged, grid=self.app.settings.grid)
        draw_tokens(painter, battle, self.view.art.portraits, TokenOverrides(), active.id if active else None)
        if mistake and active:
            draw_plan(painter, active, mistake.played, theme.BAD)
            draw_plan(painter, active, mistake.better, theme.GOOD, mistake.covered)

    def _draw_top(self, gui: Gui, rect: FRect) -> None:
        gui.icon_button(FRect(10, 10, 40, 40), "arrow-left", say("review.leave"), self.leave)
        x = 86 + gui.text(say("review.title"), (62, rect.centery), 25, theme.GOLD, Typeface.TITLE)
        battle, right = self.position(self.step), rect.right - 16
        for name, colour in (
            (("review.better", theme.GOOD), ("review.played", theme.BAD)) if self.mistake else ()
        ):
            right -= gui.text(say(name), (right, rect.centery), 16, colour, Typeface.BOLD, "right") + 14
            gui.icon("arrow-right-thick", (right, rect.centery), 20, colour)
            right -= 26
        if battle.round:
            who = battle.active.who if battle.active else say("log.someone")
            gui.text(
                say("review.turn", round=battle.round, who=who), (x, rect.centery + 1), 17, room=right - x
            )
