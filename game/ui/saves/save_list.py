"""The list of saves, and making a named one."""

from contextlib import suppress
from functools import lru_cache, partial
from typing import Any

from pygame import FRect, Surface

from game.content.maps.files import MapError
from game.content.maps.pictures import decode, measure
from game.content.problems import FileRefusedError
from game.rules.errors import FieldError
from game.saves.folder import SaveSummary, all_saves, delete_save, read_summary
from game.saves.save_file import read_game
from game.session.autosave import Autosave
from game.text import say
from game.ui.app import App
from game.ui.board.art_loading import load_art
from game.ui.dialogs.base import Dialog
from game.ui.dialogs.input import InputDialog, TextField
from game.ui.dialogs.message import Confirmation, show_problems
from game.ui.saves.replay import open_replay
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Gui
from game.ui.toolkit.waiting import Progress

_ROW = 98


class SavesDialog(Dialog):
    width = 860

    def __init__(self, app: App) -> None:
        super().__init__(app, say("library.saves"))
        self.covers = list(map(read_summary, all_saves()))
        self._picture = lru_cache(24)(decoded_cover)

    def body(self, gui: Gui, rect: FRect) -> float:
        if not self.covers:
            return gui.paragraph(say("library.no_saves"), rect.topleft, rect.w, 17, theme.MUTED)
        for index, cover in enumerate(self.covers):
            self._draw_save(gui, FRect(rect.x, rect.y + _ROW * index, rect.w, _ROW - 8), cover)
        return _ROW * len(self.covers) - 8

    def _draw_save(self, gui: Gui, rect: FRect, cover: SaveSummary) -> None:
        main = FRect(rect.topleft, (rect.w - 100, rect.h))
        lit = gui.blank_button(main.copy(), cover.name, partial(self.app.open_file, cover.file))
        replay, delete = (FRect(main.right + 8 + 46 * index, rect.centery - 21, 42, 42) for index in range(2))
        if not cover.error:
            gui.icon_button(
                replay, "filmstrip", say("library.replay_of", name=cover.name), partial(self._replay, cover)
            )
        gui.icon_button(
            delete, "delete", say("library.delete_of", name=cover.name), partial(self._ask_to_delete, cover)
        )
        if not rect.colliderect(gui.area):
            return
        frame = FRect(rect.x + 5, rect.y + 5, 136, rect.h - 10)
        if cover.picture and (picture := self._picture(cover.picture)):
            gui.picture(picture, frame, 5)
        else:
            gui.panel(frame, theme.NIGHT, 5)
            gui.icon(
                "alert" if cover.error else "map", frame.center, 34, theme.BAD if cover.error else theme.FAINT
            )
        left, room = frame.right + 16, main.right - frame.right - 28
        colour = theme.BRIGHT_GOLD if lit else theme.TEXT
        gui.text(cover.name, (left, rect.y + 21), 20, colour, Typeface.BOLD, room=room)
        colour = theme.BAD if cover.error else theme.TEXT
        gui.text(cover.error or cover.progress, (left, rect.y + 47), 16, colour, room=room)
        played = cover.played
        date = say(
            "library.date",
            year=f"{played:%Y}",
            month=f"{played:%m}",
            day=f"{played:%d}",
            time=f"{played:%H:%M}",
        )
        gui.text(date, (left, rect.y + 70), 15, theme.MUTED)

    def _replay(self, cover: SaveSummary) -> None:
        app, progress = self.app, Progress(say("wait.reading"))
        try:
            game = app.wait_for(partial(read_game, cover.file, progress.report), progress)
        except FileRefusedError as refusal:
            show_problems(app, refusal.problems)
        else:
            open_replay(app, game, load_art(app, game))

    def _ask_to_delete(self, cover: SaveSummary) -> None:
        deletion = Button(say("library.delete"), partial(self._delete, cover), "delete")
        warning = say("library.delete.warning", name=cover.name)
        self.app.open(
            Confirmation(self.app, say("library.delete.title"), warning, deletion, say("library.keep"))
        )

    def _delete(self, cover: SaveSummary) -> None:
        try:
            self.app.wait_for(partial(delete_save, cover.file))
        except FileRefusedError as refusal:
            self.error = refusal.problems[0].message
        else:
            self.covers.remove(cover)
            self.error = None


def save_as(app: App, autosave: Autosave) -> None:
    def accept(typed: dict[str, Any]) -> None:
        if not typed["name"]:
            raise FieldError(say("library.nameless"))
        try:
            autosave.write_copy(typed["name"])
        except FileRefusedError as refusal:
            raise FieldError(refusal.problems[0].message) from refusal
        app.notify(say("library.saved_as", name=typed["name"]))

    name = TextField("name", say("field.name"), app.gui.translate(autosave.game.name))
    app.open(InputDialog(app, say("library.save_copy"), [name], accept))


def decoded_cover(picture: bytes) -> Surface | None:
    with suppress(MapError):
        return decode(measure("", picture))
    return None
