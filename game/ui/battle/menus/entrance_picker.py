"""Asks where the party comes in, on a map that does not say."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.board.squares import Square
from game.rules.battle import Battle
from game.saves.game import GameMap
from game.text import say
from game.ui.app import App
from game.ui.board.picture import board_picture
from game.ui.board.view import Art
from game.ui.dialogs.base import Dialog
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Button, Gui, Hotspot


class EntrancePicker(Dialog):
    width = 860

    def __init__(
        self, app: App, place: GameMap, choose: Callable[[Sequence[Square]], object], *, dark: bool
    ) -> None:
        """`dark`: the players are watching, so only its outline shows until the GM asks."""
        super().__init__(app, say("travel.entrance"))
        self.board, self.choose = place.board, choose
        self.area = FRect(0, 0, 1, 1)
        art, empty = Art(place.scenery, {}, place.board), Battle(place.rules, place.board)
        self._paint = partial(board_picture, empty, art, app.gui.translate, longest=1400)
        self.picture = None if dark else self._paint()

    def body(self, gui: Gui, rect: FRect) -> float:
        top = rect.y + gui.paragraph(say("travel.entrance.about"), rect.topleft, rect.w, 16, theme.MUTED) + 8
        room = FRect(rect.x, top, rect.w, max(60, gui.area.h - 250))
        area = self.area = FRect(0, 0, self.board.width, self.board.height).fit(room).move_to(top=top)
        gui.panel(area, theme.NIGHT, 0, theme.EDGE)
        if self.picture:
            gui.picture(self.picture, area)
        name = gui.translate(say("travel.entrance"))
        if gui.add_hotspot(Hotspot(area.copy(), name, self._click))[0]:
            (x, y), side = self._pointed(), area.w / self.board.width
            gui.panel(FRect(area.x + x * side, area.y + y * side, side, side).inflate(2, 2), theme.GOLD, 2)
        return area.bottom - rect.y

    def buttons(self) -> Sequence[Button]:
        show = [] if self.picture else [Button(say("prepare.as_gm"), self._show, "incognito")]
        return [*show, self.cancel_button]

    def _show(self) -> None:
        self.picture = self.app.wait_for(self._paint)

    def _click(self) -> None:
        self.choose([self._pointed()])

    def _pointed(self) -> Square:
        """The middle, for a key pressed while the mouse is elsewhere."""
        area, mouse = self.area, self.app.gui.mouse
        x, y = mouse if area.collidepoint(mouse) else area.center
        return int((x - area.x) / area.w * self.board.width), int((y - area.y) / area.h * self.board.height)
