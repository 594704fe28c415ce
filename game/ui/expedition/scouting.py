"""Gets the battles of the next fork ready on a thread, while the player is still busy with the last."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from pygame import Surface

from game.catalogue import Catalogue
from game.practice.expedition.run import Expedition
from game.rules.battle import Battle
from game.session.travel import Destination
from game.ui.app import App
from game.ui.board.picture import board_picture
from game.ui.board.view import Art

_PICTURE = 520


class Report(NamedTuple):
    destination: Destination
    battle: Battle
    """Without the party."""
    picture: Surface


class Scouting:
    def __init__(self, app: App, run: Expedition) -> None:
        self._app, self._run = app, run
        self._asked: tuple[int, float] | None = None
        self._reports: list[Future[Report]] = []

    def reports(self) -> list[Future[Report]]:
        """One for each road of the next fork. The first call for a fork begins the work."""
        run, app = self._run, self._app
        stage = len(run.record.legs)
        if (wanted := (stage, run.next_threat)) != self._asked:
            roads = run.record.route[stage] if stage < len(run.record.route) else ()
            work = (partial(_report, run.next_battle(n), app.gui.translate) for n in range(len(roads)))
            self._asked, self._reports = wanted, list(map(app.in_background, work))
        return self._reports

    def forget(self) -> None:
        self._asked = None


def _report(make: Callable[[], Destination], translate: Catalogue) -> Report:
    destination = make()
    assert destination.encounter
    battle, art = destination.encounter.battle(), Art(destination.map.scenery, {}, destination.map.board)
    return Report(destination, battle, board_picture(battle, art, translate, longest=_PICTURE))
