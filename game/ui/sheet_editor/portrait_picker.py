"""Choosing a portrait."""

from collections.abc import Callable, Sequence
from pathlib import Path

from pygame import FRect

from game.content.creatures.portraits import shipped_portraits
from game.content.maps.pictures import PICTURE_SUFFIXES
from game.text import say
from game.ui.app import App
from game.ui.board.portraits import Portraits
from game.ui.dialogs.base import Dialog
from game.ui.dialogs.file_browser import FileBrowser
from game.ui.toolkit.gui import Button, Gui, grid


class PortraitPicker(Dialog):
    width = 860
    ACROSS = 11

    def __init__(
        self, app: App, portraits: Portraits, choose: Callable[[str], object], load: Callable[[Path], object]
    ) -> None:
        """`choose` gets the name of one of the app's portraits, and `load` the user's own picture."""
        super().__init__(app, say("field.portrait"))
        self.portraits, self.choose, self.load, self.names = portraits, choose, load, shipped_portraits()
        self.on_drop = self._load

    def body(self, gui: Gui, rect: FRect) -> float:
        tiles, height = grid(rect, len(self.names), self.ACROSS, rect.w / self.ACROSS, (0, 0))
        for tile, name in zip(tiles, self.names, strict=True):
            gui.blank_button(tile, name, self.leave_with(self.choose, name), "quiet")
            box = gui.pixels(tile.inflate(-6, -6))
            if box.colliderect(gui.surface.get_clip()):
                gui.surface.blit(self.portraits.token_named(name, 0, box.w), box)
        return height

    def buttons(self) -> Sequence[Button]:
        return [self.cancel_button, Button(say("editor.own_picture"), self._browse, "folder-image")]

    def _load(self, file: Path) -> None:
        self.leave()
        self.load(file)

    def _browse(self) -> None:
        self.app.open(FileBrowser(self.app, self.title, PICTURE_SUFFIXES, self._load))
