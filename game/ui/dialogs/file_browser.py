"""Choosing a file or a folder, inside the window."""

import os
import stat
import sys
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.content.json_schema import SCHEMA_FILE
from game.content.loading import YAML_SUFFIXES
from game.content.maps import MAP_SUFFIXES
from game.content.maps.editing.own_files import own_folder
from game.content.maps.pictures import PICTURE_SUFFIXES
from game.content.problems import FileRefusedError
from game.folders import drives
from game.fuzzy_match import fold
from game.saves.save_file import SUFFIX
from game.text import Value, say
from game.ui.app import App
from game.ui.dialogs.base import Dialog
from game.ui.dialogs.menu import Menu
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Point
from game.ui.toolkit.gui import Button, Gui
from game.ui.toolkit.text_box import TextBox
from game.ui.toolkit.widgets import ROW, Scroll, draw_text_box

BATTLE_SUFFIXES = (*YAML_SUFFIXES, *MAP_SUFFIXES)
OPENABLE_SUFFIXES = (*BATTLE_SUFFIXES, SUFFIX)
_ICONS = (
    {SUFFIX: "content-save"}
    | dict.fromkeys(YAML_SUFFIXES, "sword-cross")
    | dict.fromkeys(PICTURE_SUFFIXES, "image")
)
_MOST_SHOWN = 400


class _Entry(NamedTuple):
    is_file: bool
    folded: str
    """Its name without case or accents, to sort and search by."""
    path: Path


def _is_hidden(entry: os.DirEntry[str]) -> bool:
    if (
        sys.platform == "win32"
        and entry.stat(follow_symlinks=False).st_file_attributes & stat.FILE_ATTRIBUTE_HIDDEN
    ):
        return True
    return entry.name.startswith(".")


class FileBrowser(Dialog):
    """Typing narrows the list, or gives a whole path."""

    width = 760
    first_focus = 0
    when_empty = "library.no_files"

    def __init__(
        self, app: App, title: Value, suffixes: Collection[str], choose: Callable[[Path], object]
    ) -> None:
        super().__init__(app, title)
        self.suffixes, self.choose, self.on_drop = suffixes, choose, self._pick
        self.typed, self.rows = TextBox(longest=1000), Scroll()
        self.folder = Path.home()
        self.entries: list[_Entry] = []
        any(map(self._enter, (Path(app.settings.folder).absolute(), Path.home())))

    def body(self, gui: Gui, rect: FRect) -> float:
        hint = say("library.filter")
        draw_text_box(gui, FRect(rect.x, rect.y + ROW + 8, rect.w, ROW), self.typed, hint, hint)
        pane = FRect(rect.x, rect.y + 2 * ROW + 16, rect.w - 10, min(384, gui.area.h - 290))
        found = self._found()
        with self.rows.pane(gui, pane) as top:
            for index, entry in enumerate(found[:_MOST_SHOWN]):
                self._draw_entry(gui, FRect(pane.x, top + ROW * index, pane.w, ROW), entry, pane)
            self.rows.height = ROW * min(len(found), _MOST_SHOWN + 1)
            if len(found) > _MOST_SHOWN:
                more = say("library.more", count=len(found) - _MOST_SHOWN)
                gui.text(more, (pane.x + 8, top + self.rows.height - ROW / 2), 15, theme.MUTED)
        if not found:
            gui.text(say(self.when_empty), pane.center, 17, theme.MUTED, align="centre", room=pane.w)
        up, home = FRect(rect.topleft, (38, ROW)), FRect(rect.x + 42, rect.y, 38, ROW)
        gui.icon_button(home, "home", say("library.home"), partial(self._pick, Path.home()), "plain")
        show_drives = partial(self._show_drives, up.bottomleft)
        go_up = show_drives if self.folder.parent == self.folder else partial(self._pick, self.folder.parent)
        gui.icon_button(up, "arrow-up", say("library.up"), go_up, "plain")
        home = home.move(42, 0)
        gui.icon_button(home, "harddisk", say("desktop.drives"), show_drives, "plain")
        if own_folder().is_dir():
            home = home.move(42, 0)
            gui.icon_button(home, "map", say("map_editor.mine"), partial(self._pick, own_folder()), "plain")
        shown = str(self.folder)
        shown = shown if len(shown) <= 75 else "…" + shown[-74:]
        gui.text(shown, (home.right + 12, home.centery), 17, theme.MUTED, room=rect.right - home.right - 16)
        return pane.bottom - rect.y

    def buttons(self) -> Sequence[Button]:
        return [self.cancel_button, Button(say("library.open"), self._pick_typed, "folder-open")]

    def _draw_entry(self, gui: Gui, rect: FRect, entry: _Entry, pane: FRect) -> None:
        gui.blank_button(rect, entry.path.name, partial(self._pick, entry.path), "quiet")
        if rect.colliderect(pane):
            icon = _ICONS.get(entry.path.suffix.lower(), "map") if entry.is_file else "folder"
            gui.icon(icon, (rect.x + 18, rect.centery), 20, theme.MUTED if entry.is_file else theme.GOLD)
            gui.text(entry.path.name, (rect.x + 40, rect.centery), 17, room=rect.w - 48)

    def _show_drives(self, at: Point) -> None:
        entries = [Button(str(drive), partial(self._open_folder, drive), "harddisk") for drive in drives()]
        self.app.open(Menu(self.app, at, entries))

    def _found(self) -> list[_Entry]:
        wanted = fold(self.typed.text)
        return [entry for entry in self.entries if wanted in entry.folded]

    def _pick_typed(self) -> None:
        # Windows puts quotes round a copied path.
        typed, found = self.typed.text.strip().strip('"'), self._found()
        with suppress(OSError, RuntimeError):
            if typed and (path := self.folder / Path(typed).expanduser()).exists():
                self._pick(path)
                return
        if typed and found:
            self._pick(found[0].path)
        else:
            self.error = say("file.missing") if typed else say("library.pick_one")

    def _pick(self, path: Path) -> None:
        if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises where a parent may not be entered)
            self._open_folder(path.resolve())
        elif path.suffix.lower() not in self.suffixes:
            self.error = say("library.wrong_kind", suffixes=tuple(self.suffixes))
        else:
            self.app.set_preference("folder", os.fsencode(path.parent).decode(errors="replace"))
            self.leave()
            self.choose(path)

    def _open_folder(self, folder: Path) -> None:
        self._enter(folder)
        self.app.gui.focus = 0

    def _enter(self, folder: Path) -> bool:
        try:
            with os.scandir(folder) as listing:
                entries = [
                    _Entry(not entry.is_dir(), fold(entry.name), Path(entry.path))
                    for entry in listing
                    if not _is_hidden(entry) and entry.name != SCHEMA_FILE
                ]
        except (OSError, ValueError):
            self.error = say("library.closed_folder", folder=str(folder))
            return False
        self.entries = sorted(e for e in entries if not e.is_file or e.path.suffix.lower() in self.suffixes)
        self.folder, self.error, self.typed.text, self.rows.offset = folder, None, "", 0
        return True


class FolderBrowser(FileBrowser):
    """`save` gets the folder. If it raises FileRefusedError, the dialog stays and says why."""

    when_empty = "library.no_folders"

    def __init__(
        self, app: App, title: Value, save: Callable[[Path], object], then: Callable[[], object]
    ) -> None:
        super().__init__(app, title, (), save)
        self.then = then

    def buttons(self) -> Sequence[Button]:
        if self.typed.text.strip():
            return super().buttons()
        return [self.cancel_button, Button(say("library.save_here"), self._save, "content-save")]

    def _pick(self, path: Path) -> None:
        super()._pick(path if os.path.isdir(path) else path.parent)  # noqa: PTH112

    def _save(self) -> None:
        try:
            self.choose(self.folder)
        except FileRefusedError as refusal:
            self.error = refusal.problems[0].cause
        else:
            self.leave()
            self.then()
