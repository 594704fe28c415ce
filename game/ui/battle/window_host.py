"""The window's side of a session: threads, progress boxes, notices and the save's picture."""

import io
from collections.abc import Callable
from concurrent.futures import Future

import pygame

from game.session.host import Result
from game.text import Phrase, Text, say
from game.ui.app import App
from game.ui.board.art_loading import GameArt
from game.ui.board.picture import board_picture
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Button, Callback
from game.ui.toolkit.waiting import Progress


class WindowHost:
    def __init__(self, app: App, arts: GameArt) -> None:
        self._app, self._arts = app, arts
        self._warning: object = None
        """The app's notice, when that was last a warning."""

    def in_background(self, work: Callable[[], Result]) -> Future[Result]:
        return self._app.in_background(work)

    def wait_for(self, work: Callable[[], Result], label: Text) -> Result:
        return self._app.wait_for(work, Progress(label))

    def translate(self, phrase: Phrase) -> str:
        return self._app.gui.translate(phrase)

    def cover(self) -> bytes:
        battle, translate = self._arts.game.match.battle, self._app.gui.translate
        art = self._arts.of(battle)
        picture = board_picture(battle, art, translate, for_players=True, withhold=True, longest=900)
        picture.set_colorkey(theme.NIGHT)  # Under fog, only what is explored is worth showing.
        picture = picture.subsurface(picture.get_bounding_rect() or picture.get_rect())
        picture.set_colorkey(None)
        file, scale = io.BytesIO(), min(1, 520 / max(picture.size))
        pygame.image.save(pygame.transform.smoothscale_by(picture, scale), file, "jpg")
        return file.getvalue()

    def notify(self, text: Text | None) -> None:
        if text:
            self._app.notify(text)
        elif self._app.notice is not self._warning:
            self._app.notice = None

    def warn(self, text: Text | None) -> None:
        if text:
            self._app.notify(text, milliseconds=10_000)
            self._warning = self._app.notice
        elif self._app.notice is self._warning:
            self._app.notice = None

    def refuse(self, reason: Text, overrule: Callback | None) -> None:
        self._app.notify(reason, Button(say("gm.allow"), overrule, "crown") if overrule else None)
        self._app.sound("refusal")
