"""The title screen."""

from functools import partial
from pathlib import Path

import pygame
from pygame import Event, FRect

from game.content.loading import shipped_adventure
from game.content.maps.editing.own_files import own_folder
from game.content.problems import Problem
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
from game.ui.toolkit import keys, theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Gui, Style, grid
from game.ui.toolkit.screen import Screen

_ACROSS = 3
_MENU_WIDTH, _BANNER = 350, 116


class TitleScreen(Screen):
    def __init__(self, app: App) -> None:
        self.app = app
        self.posters, (self.adventure,) = posters(app), posters(app, [shipped_adventure()], fog=False)
        self.last_save = _last_save()

    def draw(self, gui: Gui) -> None:
        area = gui.area
        gui.fill(area, theme.NIGHT)
        gui.fill(FRect(0, 0, _MENU_WIDTH, area.h), theme.PANEL)
        gui.fill(FRect(_MENU_WIDTH, 0, 1, area.h), theme.EDGE)
        self._draw_menu(gui, FRect(34, 24, _MENU_WIDTH - 68, area.h - 48))
        gallery = FRect(_MENU_WIDTH + 24, 62, area.w - _MENU_WIDTH - 48, area.h - 62 - 22)
        gui.text(say("title.choose"), (gallery.x, 34), 22, theme.TEXT, Typeface.TITLE)
        banner = FRect(gallery.topleft, (gallery.w, _BANNER))
        draw_banner(gui, banner, self.adventure, partial(self.app.open_file, self.adventure.file))
        gallery = FRect(gallery.x, banner.bottom + 14, gallery.w, gallery.h - _BANNER - 14)
        rows = -(-len(self.posters) // _ACROSS)
        height = min(260, (gallery.h - 14 * (rows - 1)) / max(1, rows))
        tiles, _ = grid(gallery, len(self.posters), _ACROSS, height, (14, 14))
        for tile, poster in zip(tiles, self.posters, strict=True):
            draw_poster(gui, tile, poster, partial(self.app.open_file, poster.file))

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
        gui.text("Escarmouche", (rect.centerx, y), 38, theme.GOLD, Typeface.TITLE, "centre")
        motto = say("title.motto")
        gui.text(motto, (rect.centerx, y + 34), 16, theme.MUTED, align="centre", room=rect.w + 40)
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
