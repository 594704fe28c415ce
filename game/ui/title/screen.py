"""The title screen."""

from functools import partial
from pathlib import Path

import pygame
from pygame import Event, FRect

from game.content.loading import shipped_adventure
from game.content.maps.editing.own_files import own_folder
from game.content.problems import Problem
from game.practice.progress import adventure_encounters, best_win
from game.saves.folder import all_saves, read_summary
from game.text import say
from game.ui.app import App
from game.ui.dialogs.file_browser import OPENABLE_SUFFIXES, FileBrowser
from game.ui.dialogs.help import HelpDialog
from game.ui.dialogs.message import Message
from game.ui.dialogs.preferences import PreferencesDialog
from game.ui.map_editor.opening import open_new_map, open_own_maps
from game.ui.practice.screen import open_practice
from game.ui.saves.save_list import SavesDialog
from game.ui.title.posters import draw_banner, draw_poster, posters
from game.ui.title.solo_buttons import SoloButtons
from game.ui.toolkit import keys, theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Gui, Style, grid
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.widgets import Scroll

_ACROSS = 3
_MENU_WIDTH, _BANNER = 350, 116
_NARROWEST_POSTER, _SHORTEST_POSTER, _SHORTEST_MENU = 270, 150, 560
"""With large text, the menu and the posters scroll rather than shrink further."""


class TitleScreen(Screen):
    def __init__(self, app: App) -> None:
        self.app = app
        self.posters, (self.adventure,) = posters(app), posters(app, [shipped_adventure()], fog=False)
        self.adventure.won = None  # That of its first map alone.
        self.adventure.maps_won = [best_win(file) for file in adventure_encounters()]
        self._solo_buttons = SoloButtons(app)
        self.last_save = _last_save()
        self._menu_scroll, self._gallery_scroll = Scroll(), Scroll()

    def draw(self, gui: Gui) -> None:
        area = gui.area
        menu = FRect(0, 0, min(_MENU_WIDTH, area.w * 0.42), area.h)
        gui.fill(area, theme.NIGHT)
        gui.fill(menu, theme.PANEL)
        gui.fill(FRect(menu.right, 0, 1, area.h), theme.EDGE)
        with self._menu_scroll.pane(gui, menu.inflate(-16, 0)) as top:
            height = self._menu_scroll.height = max(area.h, _SHORTEST_MENU)
            self._draw_menu(gui, FRect(menu.w * 0.1, top + 24, menu.w * 0.8, height - 48))
        gallery = FRect(menu.right + 24, 62, area.w - menu.right - 48, area.h - 62 - 22)
        used = gui.text(
            say("title.choose"), (gallery.x, 34), 22, theme.TEXT, Typeface.TITLE, room=gallery.w - 84
        )
        self._solo_buttons.draw(gui, FRect(gallery.x + used, 17, gallery.w - used, 34))
        with self._gallery_scroll.pane(gui, gallery) as top:
            self._gallery_scroll.height = self._draw_gallery(gui, gallery.move_to(top=top))

    def _draw_gallery(self, gui: Gui, rect: FRect) -> float:
        across = max(1, min(_ACROSS, int(rect.w // _NARROWEST_POSTER)))
        banner = rect.move_to(h=_BANNER if across == _ACROSS else _SHORTEST_POSTER)
        draw = draw_banner if across == _ACROSS else draw_poster
        draw(gui, banner, self.adventure, partial(self.app.open_file, self.adventure.file))
        rows, below = -(-len(self.posters) // across), rect.move(0, banner.h + 14)
        height = max(_SHORTEST_POSTER, min(260, (rect.h - banner.h) / max(1, rows) - 14))
        tiles, used = grid(below, len(self.posters), across, height, (14, 14))
        for tile, poster in zip(tiles, self.posters, strict=True):
            draw_poster(gui, tile, poster, partial(self.app.open_file, poster.file))
        return banner.h + used

    def update(self, now: int) -> int | None:
        if self.last_save and not self.last_save.exists() and (last := _last_save()) != self.last_save:
            self.last_save = last
            self.app.refresh()
        return None

    def key(self, event: Event) -> None:
        if event.key in keys.ENTER:
            self._continue() if self.last_save else self.app.open_file(self.posters[0].file)
        elif event.key == pygame.K_F1:
            self.app.open(HelpDialog(self.app))

    def _continue(self) -> None:
        """The last battle played. An older one is only ever offered, by its name."""
        app, covers = self.app, map(read_summary, all_saves())
        last = app.wait_for(lambda: next(covers, None))
        if last and last.error:
            older = app.wait_for(lambda: next((cover for cover in covers if not cover.error), None))
            paragraphs, buttons = [Problem(last.file, last.error).message], []
            if older:
                paragraphs.append(say("save.older", name=older.name, progress=older.progress))
                buttons.append(Button(say("save.open_older"), partial(app.open_file, older.file), "play"))
            app.open(Message(app, say("save.cannot_continue"), paragraphs, buttons))
        elif last:
            app.open_file(last.file)

    def _browse(self) -> None:
        self.app.open(FileBrowser(self.app, say("library.open_file"), OPENABLE_SUFFIXES, self.app.open_file))

    def _buttons(self) -> list[Button]:
        app = self.app
        resume = [Button(say("title.continue"), self._continue, "play")] if self.last_save else []
        return [
            *resume,
            Button(say("practice.title"), partial(open_practice, app), "school"),
            Button(say("map_editor.new"), partial(open_new_map, app), "map-plus"),
            *[Button(say("map_editor.mine"), partial(open_own_maps, app), "map")] * own_folder().is_dir(),
            Button(say("library.saves"), lambda: app.open_slow(partial(SavesDialog, app)), "content-save"),
            Button(say("library.open_file"), self._browse, "folder-open"),
            Button(say("menu.settings"), lambda: app.open(PreferencesDialog(app)), "cog"),
            Button(say("menu.help"), lambda: app.open(HelpDialog(app)), "help-circle-outline"),
            Button(say("menu.quit"), app.quit, "exit-to-app"),
        ]

    def _draw_menu(self, gui: Gui, rect: FRect) -> None:
        buttons = self._buttons()
        step = min(50, (rect.h - 190) / len(buttons))
        emblem = min(170, rect.h - 125 - step * len(buttons))
        gui.picture(self.app.emblem, FRect(rect.centerx - emblem / 2, rect.y, emblem, emblem))
        y = rect.y + emblem + 24
        gui.text("Escarmouche", (rect.centerx, y), 38, theme.GOLD, Typeface.TITLE, "centre", rect.w + 24)
        motto = say("title.motto")
        gui.text(motto, (rect.centerx, y + 34), 16, theme.MUTED, align="centre", room=rect.w + 34)
        for index, button in enumerate(buttons):
            box = FRect(rect.x, y + 66 + step * index, rect.w, step - 7)
            style: Style = "primary" if self.last_save and index == 0 else "plain"
            gui.button(box, button.name, button.callback, button.icon, style, size=18)
        other = "fr" if gui.translate.language == "en" else "en"
        box = FRect(rect.centerx - 70, rect.bottom - 22, 140, 32)
        switch_language = partial(self.app.set_preference, "language", other)
        gui.button(box, say(f"language.{other}"), switch_language, "translate", "quiet", size=15)


def _last_save() -> Path | None:
    return next(iter(all_saves()), None)
