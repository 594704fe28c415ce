"""The GM's controls for the players' window: a small panel, beside a board on which its frame is dragged."""

from functools import partial
from typing import get_args

import pygame
from pygame import Event, FRect, Vector2

from game.rules.actions.action import Setting
from game.settings import TvTokens
from game.text import Text, say
from game.ui.battle.display import BattleDisplay
from game.ui.battle.player_window import PlayerWindow
from game.ui.toolkit import keys, theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Callback, Gui, columns
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.widgets import GAP, ROW, Scroll, setting_row, switch

_WAYS = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}
_INCHES = Setting("screen_inches", say("tv.inches"), low=10, high=120)
_TOKENS = Setting(
    "tv_tokens",
    say("tv.tokens"),
    choices=tuple((shown, say(f"tv.tokens.{shown}")) for shown in get_args(TvTokens)),
)


class TvPanel(Screen):
    overlay = True
    arrows_move_focus = False

    def __init__(self, display: BattleDisplay, window: PlayerWindow, close_window: Callback) -> None:
        self.app, self._display, self._window, self._close_window = display.app, display, window, close_window
        self._scroll = Scroll()
        self._grip: Vector2 | None = None
        """While the frame is dragged, from the pointer to its centre, in squares."""
        camera = display.view.camera
        if not camera.visible_squares().contains(window.view.camera.visible_squares()):
            camera.fit()

    def update(self, now: int) -> None:
        if self._window.closed:
            self._leave()

    def draw(self, gui: Gui) -> None:
        box = FRect(0, 6, theme.SIDE_PANEL - 12, min(gui.area.h - 12, self._scroll.height + 24))
        box.right = gui.area.right - 6
        gui.cover(box)
        gui.panel(box, theme.PANEL, 10, theme.GM)
        with self._scroll.pane(gui, pane := box.inflate(-24, -24)) as top:
            height = self._draw_controls(gui, FRect(pane.x, top, pane.w, ROW)) - top
        if abs(height - self._scroll.height) > 0.5:
            self._scroll.height = height
            self.app.lay_out_again()

    def key(self, event: Event) -> None:
        if event.key in keys.ARROWS:
            self._window.step(keys.ARROWS[event.key])
        elif event.key in (pygame.K_ESCAPE, pygame.K_v, *keys.ENTER):
            self._leave()
        elif event.key == pygame.K_F2:
            self._close_window()
        elif not self._window.shortcut(event):
            self._display.controls.key(event, (0, 0))

    def mouse(self, event: Event) -> None:
        """The left button moves the frame. The others and the wheel still move the GM's own view."""
        controls, frame = self._display.controls, self._window.frame
        controls.mouse(event, left_pans=False)
        if controls.button != pygame.BUTTON_LEFT:
            self._grip = None
            return
        pixel = Vector2(self.app.gui.mouse) * self.app.gui.scale
        point = controls.camera.board_point((pixel.x, pixel.y))
        if event.type == pygame.MOUSEBUTTONDOWN and controls.camera.viewport.collidepoint(pixel):
            self._grip = frame.center - point if frame.collidepoint(point) else Vector2()
        if self._grip is not None:
            self._window.steer(point + self._grip - frame.center)

    def _draw_controls(self, gui: Gui, row: FRect) -> float:
        """Downward from `row`; where they end."""
        window, settings, change = self._window, self.app.settings, self.app.set_preference
        gui.text(say("tv.panel"), (row.x + 4, row.centery), 19, theme.GOLD, Typeface.TITLE, room=row.w - 36)
        gui.icon_button(row.move_to(w=ROW, right=row.right), "close", say("ui.close"), self._leave)
        row.y += ROW + 2
        row.y += gui.paragraph(say("tv.how"), (row.x + 4, row.y), row.w - 8, 14, theme.MUTED) + GAP
        pad: list[tuple[str, Text, Callback]] = [
            *((f"arrow-{way}", say(f"tv.{way}"), partial(window.step, step)) for way, step in _WAYS.items()),
            ("magnify-minus", say("tv.zoom_out"), partial(window.zoom, -1)),
            ("magnify-plus", say("tv.zoom_in"), partial(window.zoom, 1)),
            ("rotate-right", say("tv.turn"), window.turn),
        ]
        for face, (icon, name, click) in zip(columns(row, len(pad), 4), pad, strict=True):
            fixed = settings.true_scale and icon.startswith("magnify")
            gui.icon_button(face, icon, name, click, "plain", enabled=not fixed)
        row.y += ROW + GAP
        switch(gui, row, say("tv.true_scale"), settings.true_scale, partial(change, "true_scale"))
        row.y += ROW
        if settings.true_scale:
            setting_row(gui, row, _INCHES, settings.screen_inches, partial(change, _INCHES.key))
        else:
            switch(gui, row, say("tv.follows"), window.follows, partial(setattr, window, "follows"))
        row.y += ROW
        switch(gui, row, say("tv.blank"), window.blank, partial(setattr, window, "blank"))
        row.y += ROW
        row.y += setting_row(gui, row, _TOKENS, settings.tv_tokens, partial(change, _TOKENS.key)) + GAP
        gui.button(row, say("menu.tv_close"), self._close_window, size=15)
        return row.bottom

    def _leave(self) -> None:
        self.app.dismiss(self)
