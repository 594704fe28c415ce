"""The two buttons at the board's edge: one folds the side panel away, and one locks the camera."""

from functools import partial

from pygame import FRect

from game.text import say
from game.ui.app import App
from game.ui.battle.layout import VIEW_BUTTON_WIDTH
from game.ui.toolkit.gui import Gui

_HEIGHT = 32


def toggle_side_panel(app: App) -> None:
    app.set_preference("side_panel", not app.settings.side_panel)


def toggle_camera_lock(app: App) -> None:
    app.set_preference("camera", "frames" if app.settings.camera == "locked" else "locked")


def cover_view_buttons(gui: Gui, board: FRect) -> None:
    """Call it before a tool looks for the pointer, which is not on the board while it is on them."""
    gui.cover(_place(board))


def draw_view_buttons(app: App, board: FRect) -> None:
    gui, face = app.gui, _place(board).move_to(h=_HEIGHT - 2)
    icon, name = ("chevron-right", "fold") if app.settings.side_panel else ("chevron-left", "unfold")
    gui.icon_button(face, icon, say(f"board.{name}_panel"), partial(toggle_side_panel, app), "plain")
    locked = app.settings.camera == "locked"
    icon, name = ("lock", "free") if locked else ("lock-open-variant-outline", "lock")
    lock = partial(toggle_camera_lock, app)
    gui.icon_button(
        face.move(0, _HEIGHT), icon, say(f"board.{name}_camera"), lock, "chosen" if locked else "plain"
    )


def _place(board: FRect) -> FRect:
    return FRect(0, 0, VIEW_BUTTON_WIDTH, 2 * _HEIGHT).move_to(midright=(board.right - 2, board.centery))
