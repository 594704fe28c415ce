"""Between two battles: tend the party, camp or press on, and choose a road."""

from concurrent.futures import Future
from functools import partial

import pygame
from pygame import Event, FRect

from game.content.problems import FileRefusedError
from game.practice.expedition.danger import Danger, dangers
from game.practice.expedition.run import Expedition
from game.practice.expedition.tables import expedition_tables
from game.rules.commands import Command
from game.text import say
from game.ui.background_task import BackgroundTask
from game.ui.battle.display import BattleDisplay
from game.ui.dialogs.message import Message, show_problems
from game.ui.expedition import road_card
from game.ui.expedition.map_screen import MapScreen, draw_notes, percent_of
from game.ui.expedition.roster import open_hero_menu
from game.ui.expedition.scouting import Report, Scouting
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Button, Callback, Gui, grid

_NARROWEST_CARD = 430


class ForkScreen(MapScreen):
    """It stands over the battle's screen, which holds the session."""

    def __init__(self, display: BattleDisplay, run: Expedition, scouting: Scouting, menu: Callback) -> None:
        self._display, self._scouting, self._menu = display, scouting, menu
        self._weighing: BackgroundTask[list[Danger]] | None = None
        self._failed = False
        super().__init__(display.app, run, display.art.portraits, Button(say("top.menu"), menu, "menu"))

    def read_game(self) -> None:
        super().read_game()
        self._display.playback.skip()
        self._news, self._reports = (
            self.story.chapters[-1].aftermath if self.story.chapters else [],
            self._scouting.reports(),
        )
        self.close()
        self._weighing = None

    def update(self, now: int) -> int | None:
        if self.run.game.match.pending:
            self.app.dismiss(self)  # A die to roll, which the battle's screen asks for.
        elif self._weighing:
            self._weighing.finished()
        elif all(each.done() for each in self._reports) and not self._failed:
            self._weigh_dangers()
        return None

    def draw_main(self, gui: Gui, rect: FRect) -> float:
        roads, top = self.run.roads, draw_notes(gui, rect, self._news)
        across = max(1, min(len(roads), int(rect.w // _NARROWEST_CARD)))
        cards, height = grid(rect.move(0, top), len(roads), across, road_card.HEIGHT, (14, 14))
        found = self._weighing.latest if self._weighing else None
        self.pointed_road = None
        for index, (card, road, report) in enumerate(zip(cards, roads, self._reports, strict=True)):
            danger, take = found[index] if found else None, partial(self._take, index)
            if road_card.draw_road_card(gui, card, road, _ready(report), danger, self.portraits, take):
                self.pointed_road = index
        return top + height - 14

    def draw_party(self, gui: Gui, rect: FRect) -> float:
        run = self.run
        y = rect.y + self.roster.draw(gui, rect, partial(open_hero_menu, self.app, run.battle, self._play))
        refusal, face = run.camp_refusal(), FRect(rect.x, y + 4, rect.w, 42)
        gui.button(face, say("expedition.camp"), self._camp, "campfire", size=18, enabled=not refusal)
        percent = percent_of(run.threat(expedition_tables().camp.days))
        terms = refusal or say("expedition.camp.terms", percent=percent)
        return (
            face.bottom
            + 4
            + gui.paragraph(terms, face.move(4, 4).bottomleft, rect.w - 8, 14, theme.MUTED)
            - rect.y
        )

    def key(self, event: Event) -> None:
        if event.key == pygame.K_ESCAPE:
            self._menu()

    def close(self) -> None:
        if self._weighing:
            self._weighing.cancel()

    def _weigh_dangers(self) -> None:
        app, game = self.app, self.run.game
        retry = Button(say("expedition.try_again"), self._scout_again, "restart")
        try:
            destinations = [each.result().destination for each in self._reports]
        except FileRefusedError as refusal:
            self._failed = True
            show_problems(app, refusal.problems, [retry])
        except OSError as error:
            self._failed = True
            app.open(
                Message(app, game.name, [say("expedition.not_written", cause=error.strerror or "")], [retry])
            )
        else:
            self._weighing = BackgroundTask(app, dangers(game, destinations))
        app.refresh()

    def _scout_again(self) -> None:
        self._failed = False
        self._scouting.forget()
        self.read_game()

    def _take(self, index: int) -> None:
        if report := _ready(self._reports[index]):
            self.close()
            if self.run.take(index, report.destination):
                self.app.dismiss(self)
        elif self._failed:
            self._scout_again()
        else:
            self.app.notify(say("expedition.road.scouting"))

    def _camp(self) -> None:
        if self.run.camp():
            self.read_game()

    def _play(self, command: Command) -> None:
        """The log is out of sight, so what it gains is told."""
        log = self._display.playback.battle_log
        told = len(list(log.lines()))
        if self.run.session.try_play(command):
            self.read_game()
            if lines := list(log.lines())[told:]:
                self.app.notify("\n".join(self.app.gui.translate(line.text) for line in lines))


def _ready(report: Future[Report]) -> Report | None:
    return report.result() if report.done() and not report.exception() else None
