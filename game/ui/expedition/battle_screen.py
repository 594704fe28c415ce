"""The battle screen of an expedition, which gives way to the route between battles."""

from collections.abc import Sequence

from pygame import FRect

from game.practice.expedition.run import Expedition
from game.practice.progress import record_expedition
from game.saves.game import Game
from game.saves.save_file import SaveFile
from game.text import Text, say
from game.ui.app import App
from game.ui.battle.layout import Layout
from game.ui.battle.menus.game_menu import app_entries, saving_entries
from game.ui.battle.screen import BattleScreen
from game.ui.board.view import Art
from game.ui.dialogs.menu import Menu
from game.ui.expedition.fork_screen import ForkScreen
from game.ui.expedition.result import ResultDialog
from game.ui.expedition.scouting import Scouting
from game.ui.expedition.story_screen import StoryScreen
from game.ui.saves.replay import open_replay
from game.ui.toolkit.canvas import Point
from game.ui.toolkit.gui import Button, Gui


def screen_for(app: App, game: Game, save: SaveFile | None, art: Art) -> BattleScreen:
    """Of any game."""
    return (ExpeditionScreen if game.expedition else BattleScreen)(app, game, save, art)


class ExpeditionScreen(BattleScreen):
    def __init__(self, app: App, game: Game, save: SaveFile | None = None, art: Art | None = None) -> None:
        super().__init__(app, game, save, art)
        self.run = Expedition(self.session)
        self._scouting = Scouting(app, self.run)
        self._announced, self._level = False, self.run.level

    def update(self, now: int) -> int | None:
        session, record = self.session, self.run.record
        if not (record.in_battle or session.match.pending) and self is self.app.screens[-1]:
            self.playback.skip()
            self._announced = False
            self._open_story() if record.ending else self._open_fork()
            return now
        if record.in_battle and not self.playback.busy and session.actor(self.display.battle):
            self._scouting.reports()  # While the player thinks, so that it slows no animation.
        return super().update(now)

    def check_for_end(self) -> None:
        over = self.playback.battle.over and self.run.record.in_battle
        announced, self._announced = self._announced, over
        if over and not announced:
            self._open_result()
            if self.run.has_won_battle():
                self.app.sound("fanfare")

    def draw_notes(self, gui: Gui, viewport: FRect) -> None:
        super().draw_notes(gui, viewport)
        if self._announced and self is self.app.screens[-1]:
            face = FRect(0, 0, 240, 44).move_to(midbottom=viewport.move(0, -14).midbottom)
            gui.button(face, say("expedition.move_on"), self._open_result, "map-marker-path", "primary")

    def open_menu(self) -> None:
        over, top = self.session.match.battle.over, Layout.of(self.app.gui.area).top
        entries = [
            Button(
                say("expedition.move_on" if over else "expedition.retreat"), self._open_result, "run-fast"
            ),
            *[Button(say("review.title"), self.coach.review, "chart-line")] * over,
            Button(say("expedition.route"), self._open_story_so_far, "map-marker-path"),
            Button(say("party.open"), self.party.open, "bag-personal", "C"),
        ]
        self._open_menu((top.right - 320, top.bottom), entries if self.run.record.in_battle else [])

    def _open_menu(self, at: Point, own: Sequence[Button]) -> None:
        """Nothing in it copies the game or leaves the route."""
        app, session = self.app, self.session
        entries: list[Button | Text] = [say("plain", text=session.game.name), *own]
        app.open(Menu(app, at, [*entries, *saving_entries(app, session.autosave), *app_entries(app)]))

    def _open_result(self) -> None:
        self.app.open(ResultDialog(self.app, self.run))

    def _open_fork(self) -> None:
        so_far = Button(say("expedition.read_story"), self._open_story_so_far, "book-open-variant")

        def menu() -> None:
            self._open_menu((14, 52), [so_far])

        self.app.open_slow(lambda: ForkScreen(self.display, self.run, self._scouting, menu))

    def _open_story_so_far(self) -> None:
        app = self.app
        back = Button(say("ui.close"), lambda: app.dismiss(app.screens[-1]), "arrow-left")
        app.open_slow(lambda: StoryScreen(app, self.run, self.display.art.portraits, back))

    def _open_story(self) -> None:
        app, run, art = self.app, self.run, self.display.art
        home = Button(say("menu.home"), app.go_home, "home")
        replay = Button(say("replay.open"), lambda: open_replay(app, run.game, art), "filmstrip")
        app.open_slow(lambda: StoryScreen(app, run, art.portraits, home, [replay]))
        try:
            if run.record.ending == "won" and run.level:
                record_expedition(run.battle.rules.name, run.level)
        except OSError as error:
            app.notify(say("progress.not_kept", cause=error.strerror or ""))

    def _on_change(self, rewritten: int | None) -> None:
        super()._on_change(rewritten)
        counted, self._level = self._level, self.run.level
        if counted and not self._level:
            self.app.notify(
                say("expedition.unrecorded.why"), Button(say("top.undo"), self.session.undo, "undo")
            )
