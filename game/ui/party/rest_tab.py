"""The tab from which the party rests."""

from functools import partial

from pygame import FRect

from game.rules.downtime.rest import DAYS, Rest, rest_refusal
from game.text import say
from game.ui.battle.display import BattleDisplay
from game.ui.party.tab import Play, Tab
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Button, Gui
from game.ui.toolkit.widgets import GAP, setting_row


class RestTab(Tab):
    name, icon = say("party.tab.rest"), "campfire"

    def __init__(self, display: BattleDisplay, play: Play) -> None:
        super().__init__(display, play)
        self.rules, self.refusal = self.known.rules.downtime, rest_refusal(self.known)
        self.picks: dict[str, int | str] = {}

    def draw(self, gui: Gui, rect: FRect) -> float:
        y = rect.y + gui.paragraph(self.rules.rest_summary, rect.topleft, rect.w, 16, theme.MUTED) + 12
        for setting in (DAYS, *self.rules.rest_settings):
            value, pick = (
                self.picks.get(setting.key, setting.default),
                partial(self.picks.__setitem__, setting.key),
            )
            y += setting_row(gui, rect.move_to(top=y), setting, value, pick) + GAP
        if self.refusal:
            y += gui.paragraph(self.refusal, (rect.x, y + 6), rect.w, 16, theme.WARNING) + 6
        return y - rect.y

    def main_button(self) -> Button:
        days = int(self.picks.get(DAYS.key, DAYS.default))
        name = say("party.rest_night") if days == 1 else say("party.rest_days", days=days)
        return Button(name, partial(self.play, Rest(dict(self.picks))), self.icon)
