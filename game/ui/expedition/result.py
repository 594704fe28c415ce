"""How a battle of an expedition has ended, and what leaving the field will mean."""

from collections.abc import Sequence

from pygame import FRect

from game.practice.expedition.run import Expedition
from game.practice.expedition.story import outcome_of
from game.practice.expedition.tables import expedition_tables
from game.rules.downtime.halts import fate_of, heroes_down
from game.text import Text, say, term
from game.ui.app import App
from game.ui.dialogs.base import Dialog
from game.ui.expedition.map_screen import percent_of
from game.ui.expedition.route_map import reward_of
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Gui


class ResultDialog(Dialog):
    """Before the battle is over, it asks about a retreat."""

    width = 640

    def __init__(self, app: App, run: Expedition) -> None:
        road, battle, days = run.record.taken[-1], run.battle, expedition_tables().defeat_days
        super().__init__(app, term(road.place))
        self._run, self._over, self._won, self._ends = (
            run,
            battle.over,
            run.has_won_battle(),
            run.ends_on_leaving(),
        )
        verdict = "won" if self._won else "failed" if run.has_survivors() else "rout"
        self._headline = say(f"expedition.result.{verdict if battle.over else 'retreat'}")
        self._outcome = outcome_of(battle) if battle.over else ""
        self._lines: list[tuple[str, Text, theme.Colour]] = []
        if self._won and road.reward:
            self._lines.append((*reward_of(road), theme.BRIGHT_GOLD))
        elif self._ends and not self._won:
            self._lines.append(("skull", say("expedition.result.the_end"), theme.WARNING))
        elif not self._won:
            cost = say("expedition.result.cost", days=days, percent=percent_of(run.threat(days)))
            self._lines.append(("weather-night", cost, theme.WARNING))
        if run.has_survivors():
            self._lines += [
                ("heart-broken", fate_of(battle, hero), theme.BAD) for hero in heroes_down(battle)
            ]
        self._lines.append(("undo", say("expedition.result.final"), theme.MUTED))

    def body(self, gui: Gui, rect: FRect) -> float:
        icon, colour = ("trophy", theme.BRIGHT_GOLD) if self._won else ("run-fast", theme.TEXT)
        gui.icon("skull" if self._ends and not self._won else icon, (rect.centerx, rect.y + 22), 44, colour)
        gui.text(self._headline, (rect.centerx, rect.y + 68), 32, colour, Typeface.TITLE, "centre", rect.w)
        y = rect.y + 94
        y += gui.write(gui.lines(self._outcome, rect.w, 18), (rect.centerx, y), 18, "centre") + 14
        for icon, words, ink in self._lines:
            gui.icon(icon, (rect.x + 12, y + 11), 20, ink)
            y += gui.paragraph(words, (rect.x + 32, y), rect.w - 32, 17, ink) + 8
        return y - rect.y

    def buttons(self) -> Sequence[Button]:
        """Enter never retreats."""
        onward = "finish" if self._ends else "move_on" if self._over else "retreat"
        go = Button(say(f"expedition.{onward}"), self.leave_with(self._run.leave_field), "map-marker-path")
        stay = Button(
            say("expedition.result.stay" if self._over else "expedition.result.fight_on"), self.leave
        )
        return [stay, go] if self._over else [go, stay]
