"""The practice screen: a tab for each way of playing alone."""

from functools import partial

import pygame
from pygame import Event, FRect

from game.text import say
from game.ui.app import App
from game.ui.expedition.page import ExpeditionPage
from game.ui.practice.drills_page import DrillsPage
from game.ui.practice.page import Page
from game.ui.puzzles.page import PuzzlesPage
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Screen

_PAGES: tuple[type[Page], ...] = (DrillsPage, PuzzlesPage, ExpeditionPage)
_HEADER = 60


def open_practice(app: App, page: type[Page] = DrillsPage) -> None:
    app.show(app.preload(partial(PracticeScreen, app, page)))


class PracticeScreen(Screen):
    def __init__(self, app: App, page: type[Page] = DrillsPage) -> None:
        self.app, self.page = app, page(app, partial(open_practice, app, page))

    def draw(self, gui: Gui) -> None:
        area, left = gui.area, 66.0
        gui.fill(area, theme.NIGHT)
        gui.icon_button(FRect(14, 10, 40, 40), "arrow-left", say("menu.home"), self.app.go_home)
        widths = [gui.width(page.name, 18, Typeface.BOLD) + 60 for page in _PAGES]
        squeeze = min(1, (area.w - left - 8 * len(widths)) / sum(widths))
        for page, width in zip(_PAGES, widths, strict=True):
            tab, show = FRect(left, 10, width * squeeze, 40), partial(open_practice, self.app, page)
            gui.button(
                tab, page.name, show, page.icon, "chosen" if type(self.page) is page else "quiet", size=18
            )
            left = tab.right + 8
        self.page.draw_status(gui, FRect(left, 10, area.w - left - 24, 40))
        gui.fill(FRect(0, _HEADER - 1, area.w, 1), theme.EDGE)
        gui.start_main_controls()
        self.page.draw(gui, FRect(0, _HEADER, area.w, area.h - _HEADER))

    def key(self, event: Event) -> None:
        self.app.go_home() if event.key == pygame.K_ESCAPE else self.page.key(event)
