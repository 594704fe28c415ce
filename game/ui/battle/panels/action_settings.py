"""The panel of what is picked before an action: tactics, a spell's modifiers, and their odds."""

from functools import partial

from pygame import FRect

from game.rules.actions.action import Aim, Setting
from game.text import say
from game.ui.battle.animation.announcements import token_obstacles
from game.ui.battle.display import BattleDisplay
from game.ui.battle.panels.odds import headline
from game.ui.battle.tools.targeting import Targeting
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Callback, Gui
from game.ui.toolkit.placement import least_covering, places_in
from game.ui.toolkit.widgets import Scroll, setting_row

_HEAD = 28
_COLUMNS = ((96, theme.BRIGHT_GOLD), (50, theme.TEXT), (8, theme.WARNING))


class SettingsPanel:
    def __init__(self, display: BattleDisplay, targeting: Targeting, confirm: Callback) -> None:
        self.display, self.targeting, self.confirm = display, targeting, confirm
        self.scroll = Scroll()
        self.folded = targeting.action.aim is not Aim.NOTHING and all(
            each.ruling for each in targeting.settings
        )
        """It starts so when it holds only what is seldom changed."""

    def draw(self, gui: Gui, viewport: FRect) -> None:
        targeting = self.targeting
        foot = 48 if targeting.action.aim is Aim.NOTHING else 0
        frame = self._best_corner(viewport, min(viewport.h - 16, self.scroll.height + _HEAD + 16 + foot))
        frame.h = _HEAD + 8 if self.folded else frame.h
        gui.cover(frame)
        gui.panel(frame, theme.faded(theme.PANEL, 0.96), 10, theme.EDGE)
        head = FRect(frame.x + 4, frame.y + 4, frame.w - 8, _HEAD)
        gui.blank_button(head, say("board.fold"), partial(setattr, self, "folded", not self.folded), "quiet")
        title = gui.translate.heading(targeting.action.name)
        gui.text(title, (head.x + 10, head.centery), 16, theme.GOLD, Typeface.BOLD, room=head.w - 44)
        gui.icon(
            "chevron-up" if self.folded else "chevron-down", (head.right - 16, head.centery), 22, theme.MUTED
        )
        if self.folded:
            return
        pane = FRect(frame.x + 10, head.bottom + 2, frame.w - 20, frame.h - _HEAD - 16 - foot)
        with self.scroll.pane(gui, pane) as top:
            y = top
            for setting in targeting.settings:
                row, value = FRect(pane.x, y, pane.w, 0), targeting.picks.get(setting.key, setting.default)
                if setting.compare:
                    y += self._draw_comparison(gui, row, setting, value)
                else:
                    y += setting_row(gui, row, setting, value, partial(targeting.pick, setting.key))
        if abs(y - top - self.scroll.height) > 0.5:
            self.scroll.height = y - top
            self.display.app.lay_out_again()
        if foot:
            button = FRect(pane.x, frame.bottom - 52, pane.w, 42)
            gui.button(button, title, self.confirm, "check", "primary", say("key.enter"))

    def _best_corner(self, viewport: FRect, height: float) -> FRect:
        """The corner that hides least, the actor and its targets counting most."""
        targeting = self.targeting
        concerned = [
            targeting.actor.id,
            *(order.target for order in targeting.legal if order.target is not None),
        ]
        corners = places_in(
            viewport.inflate(-16, -16),
            (min(310, viewport.w - 16), height),
            "bottomleft",
            "bottomright",
            "topleft",
            "topright",
        )
        return least_covering(corners, token_obstacles(self.display.view, targeting.battle, concerned))

    def _draw_comparison(self, gui: Gui, rect: FRect, setting: Setting, chosen: int | str) -> float:
        """Each choice on a line of its own, with its odds against the creature last pointed at."""
        targeting = self.targeting
        order = None if self.display.withholding else targeting.last_legal_order()
        target = (
            next(iter(targeting.action.affected(targeting.battle, targeting.actor, order)), None)
            if order
            else None
        )
        gui.text(setting.name, (rect.x + 4, rect.y + 11), 15, theme.MUTED, room=rect.w * 0.4)
        if target:
            corner = rect.right - 6, rect.y + 11
            gui.text(say("odds.columns"), corner, 13, theme.MUTED, align="right", room=rect.w * 0.58)
        for index, (value, name) in enumerate(setting.choices):
            line = FRect(rect.x, rect.y + 24 + 29 * index, rect.w, 27)
            varied = order._replace(picks=targeting.picks | {setting.key: value}) if order else None
            reason = targeting.refusal(varied) if varied else None
            pick = partial(targeting.pick, setting.key, value)
            gui.blank_button(line, name, pick, "chosen" if value == chosen else "plain", reason)
            colour = theme.FAINT if reason else theme.TEXT
            gui.text(name, (line.x + 8, line.centery), 15, colour, Typeface.BOLD, room=line.w - 150)
            if varied and target and not reason and (odds := targeting.odds(varied, target)):
                damage = (round(each.expected_damage, 1) for each in (odds.target, odds.actor))
                for figure, (right, colour) in zip((headline(gui, odds), *damage), _COLUMNS, strict=True):
                    gui.text(figure, (line.right - right, line.centery), 15, colour, align="right")
        return 28 + 29 * len(setting.choices)
