"""The tab from which the party rests, and has its gear repaired."""

from functools import partial

from pygame import FRect

from game.rules.actions.action import Action
from game.rules.commands import Act
from game.rules.creature import Creature
from game.rules.downtime.party import party_of
from game.rules.downtime.rest import DAYS, Rest, rest_refusal
from game.text import say
from game.ui.battle.display import BattleDisplay
from game.ui.dialogs.input import InputDialog
from game.ui.party.tab import Play, Tab, heading
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Button, Gui
from game.ui.toolkit.widgets import GAP, ROW, setting_row


class RestTab(Tab):
    name, icon = say("party.tab.rest"), "campfire"

    def __init__(self, display: BattleDisplay, play: Play) -> None:
        super().__init__(display, play)
        self.rules, self.refusal = self.known.rules.downtime, rest_refusal(self.known)
        self.picks: dict[str, int | str] = {}
        self.repairs = [
            (member, action)
            for member in party_of(self.known)
            for action in self.known.rules.actions(member)
            if action.key == "repair" and action.offered(self.known, member)
        ]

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
        if self.repairs:
            y += 10 + heading(gui, rect, y + 10, say("party.repairs"))
        for owner, action in self.repairs:
            name, repair = say("party.repair_for", who=owner.name), partial(self._repair, owner, action)
            gui.button(FRect(rect.x, y, rect.w, ROW), name, repair, action.icon, tip=action.hint(), size=15)
            y += ROW + GAP
        return y - rect.y

    def main_button(self) -> Button:
        days = int(self.picks.get(DAYS.key, DAYS.default))
        name = say("party.rest_night") if days == 1 else say("party.rest_days", days=days)
        return Button(name, partial(self.play, Rest(dict(self.picks))), self.icon)

    def _repair(self, owner: Creature, action: Action) -> None:
        def accept(picks: dict[str, int | str]) -> None:
            self.play(Act(owner.id, action.key, picks=picks))

        title = say("party.repair_for", who=owner.name)
        self.app.open(InputDialog(self.app, title, action.settings(self.known, owner), accept))
