"""The tool for when nobody at this screen may act: the bar says what is being waited for."""

from pygame import FRect

from game.session.session import Session
from game.text import say
from game.ui.battle.display import BattleDisplay
from game.ui.battle.tools.tool import Tool
from game.ui.toolkit.gui import Button, Callback, Gui


class WaitTool(Tool):
    def __init__(self, display: BattleDisplay, session: Session, open_menu: Callback) -> None:
        super().__init__(display)
        self.session, self.open_menu = session, open_menu

    def draw_bar(self, gui: Gui, rect: FRect) -> None:
        session, playback, active = self.session, self.display.playback, self.battle.active
        if playback.busy or not session.computer_is_done:
            words = say("bar.playing", who=active.who) if active else say("bar.wait")
            icon, items = "timer-sand", [Button(say("bar.skip"), playback.skip, "skip-next")]
        elif playback.handout:
            words, icon, items = say("handout.waiting"), "presentation", []
        elif session.match.pending:
            words, icon, items = say("bar.gm_turn"), "crown", []
        elif session.paused and not self.battle.over:
            words, icon, items = (
                say("bar.paused"),
                "pause",
                [Button(say("bar.resume"), session.resume, "play")],
            )
        else:
            words, icon = say("bar.nobody"), "flag-checkered"
            items = [Button(say("bar.menu"), self.open_menu, "menu")]
        self.draw_instructions(gui, rect, words, icon, items)
