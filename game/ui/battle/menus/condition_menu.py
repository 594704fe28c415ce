"""The GM's menu of conditions: the ruleset's own, those of its tables, and one made up on the spot."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.rules.actions.action import Setting
from game.rules.effects.types import Clock, Condition
from game.rules.ruleset import Ruleset
from game.text import say
from game.ui.app import App
from game.ui.conditions import condition_sections
from game.ui.dialogs.grid_menu import GridMenu
from game.ui.toolkit.canvas import Point
from game.ui.toolkit.gui import Callback, Gui
from game.ui.toolkit.widgets import stepper

_TURNS = Setting("turns", say("gm.menu.turns"), high=99)


class ConditionMenu(GridMenu):
    def __init__(
        self, app: App, at: Point, rules: Ruleset, add: Callable[[Condition], object], make_up: Callback
    ) -> None:
        def choose(condition: Condition) -> None:
            add(replace(condition, clock=Clock(self._turns)) if self._turns else condition)

        translate, self._turns, self._make_up = app.gui.translate, 0, make_up
        # Where the ruleset has its own version of a listed condition, that one is offered.
        offered = (*map(rules.condition, rules.tables.conditions), *rules.conditions())
        by_name = {translate(condition.name): condition for condition in offered}
        super().__init__(
            app, at, condition_sections(translate, by_name.values(), choose), None, self._draw_top
        )

    def _draw_top(self, gui: Gui, rect: FRect) -> None:
        own = FRect(rect.topleft, (min(200, rect.w * 0.42), rect.h))
        gui.button(own, say("gm.menu.own_condition"), self._leave_to_make_up, "pencil", size=15)
        rest = FRect(0, rect.y, min(300, rect.right - own.right - 8), rect.h).move_to(right=rect.right)
        stepper(gui, rest, _TURNS, self._turns, partial(setattr, self, "_turns"))

    def _leave_to_make_up(self) -> None:
        self.app.dismiss(self)
        self._make_up()
