"""The battle screen of a drill or a puzzle: it has a lesson above the board, and no save."""

from pygame import FRect

from game.saves.game import Game
from game.text import Text, say
from game.ui.app import App
from game.ui.battle.layout import Layout
from game.ui.battle.screen import BattleScreen
from game.ui.board.view import Art
from game.ui.dialogs.help import HelpDialog
from game.ui.dialogs.menu import Menu
from game.ui.dialogs.preferences import PreferencesDialog
from game.ui.practice.lesson import Lesson
from game.ui.toolkit.gui import Button, Gui


class LessonScreen(BattleScreen):
    is_drill = True

    def __init__(self, app: App, game: Game, art: Art | None, lesson: Lesson, back: Button) -> None:
        super().__init__(app, game, art=art)
        self.lesson, self.back = lesson, back

    def hint(self) -> None:
        """The clue teaches the idea, where the coach would only give a move."""
        self.lesson.toggle_clue()

    def lay_out(self, gui: Gui) -> Layout:
        """The lesson has a strip of its own above the board, so that it hides no square."""
        layout = super().lay_out(gui)
        if layout.side and layout.side.h < gui.area.h:
            # Large text leaves it no room there, so it takes the side panel until a creature is pointed at.
            if self.display.pointed or self.session.match.pending:
                return layout
            self.lesson.draw(gui, layout.side, fill=True)
            return layout._replace(side=FRect())
        board, height = layout.board, self.lesson.draw(gui, layout.board)
        self.notice_top = board.y + height + 48
        return layout._replace(board=FRect(board.x, board.y + height, board.w, board.h - height))

    def open_menu(self) -> None:
        app, top = self.app, Layout.of(self.app.gui.area).top
        items: list[Button | Text] = [
            say("plain", text=self.session.game.name),
            *self.lesson.buttons,
            self.back,
            Button(say("menu.settings"), lambda: app.open(PreferencesDialog(app)), "cog"),
            Button(say("menu.help"), lambda: app.open(HelpDialog(app)), "help-circle-outline", "F1"),
            Button(say("menu.home"), app.go_home, "home"),
        ]
        app.open(Menu(app, (top.right - 240, top.bottom), items))
