"""The balance check: the computer plays an encounter many times while the figures fill in."""

from collections.abc import Mapping, Sequence

from pygame import FRect, Surface, transform

from game.content.encounter import Encounter
from game.practice.simulation import Simulation
from game.text import say
from game.ui.app import App
from game.ui.balance.death_map import draw_death_map
from game.ui.balance.figures import draw_heading, draw_lengths, draw_roster, draw_win_rates
from game.ui.board.picture import board_picture
from game.ui.board.portraits import Portraits
from game.ui.board.view import Art
from game.ui.dialogs.base import Dialog
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Button, Gui

_POLL_MS = 100
_COLUMN = 470
_PICTURE = 1000


class BalanceDialog(Dialog):
    width = 1120

    def __init__(self, app: App, encounter: Encounter, levels: Mapping[str, str]) -> None:
        """A side that `levels` leaves out is a veteran. It shows every secret."""
        super().__init__(app, say("simulate.title"))
        battle = encounter.battle()
        self.simulation = Simulation(battle, levels)
        self._portraits = Portraits(encounter.portraits)
        art, translate = Art(encounter.map.scenery, encounter.portraits, battle.board), app.gui.translate

        def paint() -> Surface:
            picture = board_picture(battle, art, translate, longest=_PICTURE)
            return transform.smoothscale_by(picture, min(1, _PICTURE / max(picture.size)))

        self._board = app.in_background(paint)
        self._board.add_done_callback(lambda _: app.refresh())

    def update(self, now: int) -> int | None:
        simulation = self.simulation
        if simulation.done:
            return None
        before = simulation.tally.battles
        if simulation.poll() or simulation.tally.battles > before:
            self.app.refresh()
        return now + _POLL_MS

    def body(self, gui: Gui, rect: FRect) -> float:
        simulation = self.simulation
        done, wanted = simulation.tally.battles, simulation.battles
        key = "running" if not simulation.done else "stopped" if done < wanted else "finished"
        gui.text(say(f"simulate.progress.{key}", done=done, of=wanted), (rect.x, rect.y + 10), 16)
        gui.gauge(FRect(rect.x, rect.y + 26, rect.w, 6), simulation.progress, theme.GOLD)

        top = rect.y + 48
        left = FRect(rect.x, top, min(_COLUMN, rect.w / 2), 0)
        right = FRect(left.right + 32, top, rect.w - left.w - 32, 0)
        left.y += draw_win_rates(gui, left, simulation) + 6
        left.y += draw_roster(gui, left, simulation, simulation.roster(), self._portraits)
        if self._board.done():
            right.y += draw_heading(gui, right, say("simulate.graves"))
            right.y = draw_death_map(gui, right.move_to(h=330), simulation, self._board.result()).bottom + 14
        right.y += draw_lengths(gui, right, simulation)
        return max(left.y, right.y) - rect.y

    def buttons(self) -> Sequence[Button]:
        if self.simulation.done:
            return super().buttons()
        return [*super().buttons(), Button(say("simulate.stop"), self.simulation.cancel, "stop")]

    def close(self) -> None:
        self.simulation.cancel()
