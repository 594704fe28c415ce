"""A drill being played: the battle screen with a lesson, a goal, and no save."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.content.encounter import Encounter
from game.content.loading import load_encounter
from game.practice.drills import DRILLS, Drill, Outcome
from game.text import Phrase, say
from game.ui.app import App
from game.ui.board.art_loading import preload_art
from game.ui.board.view import Art
from game.ui.dialogs.base import Dialog
from game.ui.practice.lesson import Lesson
from game.ui.practice.lesson_screen import LessonScreen
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Callback, Gui


def start_drill(app: App, drill: Drill, leave: Callback) -> None:
    """`leave` goes back to the list of drills."""
    screen = app.wait_for(lambda: DrillScreen(app, drill, load_encounter(drill.file), leave))
    preload_art(app, screen.display.art, screen.session.match.battle)
    app.show(app.preload(lambda: screen))


class DrillScreen(LessonScreen):
    def __init__(
        self, app: App, drill: Drill, encounter: Encounter, leave: Callback, art: Art | None = None
    ) -> None:
        heading = say("drill.heading", number=DRILLS.index(drill) + 1, topic=drill.topic)
        retry = Button(say("drill.retry"), self.retry, "restart")
        lesson = Lesson(heading, encounter.description, drill.lesson, drill.clue, [retry])
        super().__init__(app, drill.begin(encounter), art, lesson, Button(say("drill.list"), leave, "school"))
        self.drill, self.encounter, self.leave = drill, encounter, leave
        self._outcome: Outcome | None = None

    def retry(self) -> None:
        again = DrillScreen(self.app, self.drill, self.encounter, self.leave, self.display.art)
        again.lesson.with_clue = self.lesson.with_clue
        self.app.show(again)

    def check_for_end(self) -> None:
        before, self._outcome = self._outcome, self.drill.outcome(self.session.match)
        if self._outcome and not before:
            self.app.open(
                DrillResult(self.app, self.encounter.name, self.drill, self._outcome, self.retry, self.leave)
            )


class DrillResult(Dialog):
    width = 620

    def __init__(
        self, app: App, title: Phrase, drill: Drill, outcome: Outcome, retry: Callback, to_list: Callback
    ) -> None:
        super().__init__(app, title)
        self.drill, self.outcome, self._retry, self._to_list = drill, outcome, retry, to_list
        if outcome.won:
            self.app.sound("fanfare")
            try:
                self.drill.record_win()
            except OSError as error:
                self.error = say("drill.not_kept", cause=error.strerror or "")

    def body(self, gui: Gui, rect: FRect) -> float:
        won, middle = self.outcome.won, rect.centerx
        gui.icon(
            "trophy" if won else "restart", (middle, rect.y + 22), 44, theme.GOLD if won else theme.MUTED
        )
        headline = say("drill.success" if won else "drill.failure")
        colour = theme.BRIGHT_GOLD if won else theme.TEXT
        gui.text(headline, (middle, rect.y + 68), 32, colour, Typeface.TITLE, "centre")
        y = rect.y + 98
        y += gui.write(gui.lines(self.outcome.why, rect.w - 30, 18), (middle, y), 18, "centre") + 12
        if not won:
            gui.icon("lightbulb-on", (rect.x + 14, y + 14), 24, theme.GOLD)
            y += gui.paragraph(self.drill.clue, (rect.x + 38, y), rect.w - 38, 17, theme.BRIGHT_GOLD) + 8
        return y - rect.y

    def buttons(self) -> Sequence[Button]:
        back, retry = (
            Button(say("drill.list"), self._to_list, "school"),
            Button(say("drill.retry"), self._retry, "restart"),
        )
        onward = [
            Button(say("drill.next"), partial(start_drill, self.app, drill, self._to_list), "arrow-right")
            for drill in DRILLS[DRILLS.index(self.drill) + 1 :][:1]
        ]
        if not self.outcome.won:
            return [back, *onward, retry]
        return [back, retry, *onward] if onward else [retry, back]
