"""The app's preferences. Each change holds at once, and is stored."""

from functools import partial
from typing import get_args

from pygame import FRect

from game.catalogue import LANGUAGES
from game.rules.actions.action import Setting
from game.settings import CameraMode
from game.text import say
from game.ui.app import App
from game.ui.battle.animation.playback import SLOWNESS
from game.ui.dialogs.base import Dialog
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.widgets import GAP, setting_row

_LANGUAGES = tuple((code, say(f"language.{code}")) for code in LANGUAGES)
_SPEEDS = tuple((speed, say(f"settings.speed.{speed}")) for speed in SLOWNESS)
_CAMERAS = tuple((mode, say(f"settings.camera.{mode}")) for mode in get_args(CameraMode))
_ROWS = (
    Setting("language", say("settings.language"), choices=_LANGUAGES),
    Setting("speed", say("settings.speed"), choices=_SPEEDS),
    Setting("camera", say("settings.camera"), choices=_CAMERAS),
    Setting("turn_banner", say("settings.turn_banner")),
    Setting("large_dice", say("settings.large_dice")),
    Setting("text_size", say("settings.text_size"), low=80, high=200, step=10),
    Setting("sound", say("settings.sound")),
    Setting("grid", say("settings.grid")),
)


class PreferencesDialog(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, say("menu.settings"))

    def body(self, gui: Gui, rect: FRect) -> float:
        y = rect.y
        for row in _ROWS:
            value = gui.translate.language if row.key == "language" else getattr(self.app.settings, row.key)
            y += setting_row(gui, rect.move_to(top=y), row, value, partial(self._change, row.key)) + GAP
        return y - rect.y

    def _change(self, key: str, value: int | str) -> None:
        is_switch = isinstance(getattr(self.app.settings, key), bool)
        self.app.set_preference(key, bool(value) if is_switch else value)
