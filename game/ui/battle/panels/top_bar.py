"""The bar along the top of a battle: the initiative strip, and a row of buttons."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.rules.creature import Creature
from game.text import Text, say
from game.ui.battle.display import BattleDisplay
from game.ui.battle.panels.initiative_strip import draw_strip
from game.ui.board.objectives import rules_of, tracker_box
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Callback, Gui, Hotspot

_BUTTON = 36


class TopButton(NamedTuple):
    icon: str
    name: Text
    callback: Callback
    enabled: bool = True
    lit: bool = False


def draw_top_bar(
    gui: Gui,
    rect: FRect,
    display: BattleDisplay,
    chosen: Creature | None,
    select: Callable[[Creature], object],
    buttons: Sequence[TopButton],
    save_error: Text | None,
) -> None:
    left = rect.right - 8 - _BUTTON * len(buttons)
    strip, portraits = (
        FRect(rect.topleft, (left - 30 * bool(save_error) - rect.x, rect.h)),
        display.art.portraits,
    )
    for slot, each in draw_strip(gui, strip, display.battle, portraits, chosen, withhold=display.withholding):
        gui.add_hotspot(
            Hotspot(slot, gui.translate(each.name), partial(select, each), each.name, tab_stop=False)
        )
    if objectives := display.battle.objectives:
        gui.cover(tracker_box(strip, display.battle), rules_of(objectives))
    if save_error:
        warning = FRect(left - 34, rect.y + 10, 32, _BUTTON)
        gui.cover(warning, say("top.unsaved", cause=save_error))
        gui.icon("content-save-alert", warning.center, 26, theme.BAD)
    for index, (icon, name, callback, enabled, lit) in enumerate(buttons):
        face = FRect(left + _BUTTON * index, rect.y + 11, _BUTTON - 2, _BUTTON + 2)
        gui.icon_button(face, icon, name, callback, "chosen" if lit else "quiet", enabled=enabled)
