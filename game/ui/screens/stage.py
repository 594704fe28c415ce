"""The encounter as the preparation screen shows it, and the creature being placed on it."""

from __future__ import annotations

from dataclasses import replace

from game.board.squares import Square
from game.content.encounter import Encounter
from game.rules.deployment import Recruit
from game.rules.view import has_secrets, view
from game.ui.app import App
from game.ui.board.steering import Steering
from game.ui.board.unrolling import unroll
from game.ui.board.view import Art, BoardView
from game.ui.screens.lineup import Lineup


class Stage:
    def __init__(self, app: App, loaded: Encounter) -> None:
        self.app, self.lineup = app, Lineup(loaded)
        self.view = BoardView(app.gui, Art(loaded.map.scenery, loaded.portraits, loaded.map.board))
        self.steering = Steering(app.gui, self.view.camera)
        self.in_hand: Recruit | None = None
        self.again = False
        """The one in hand is a model, to be put down as often as wanted."""
        self._unroll()

    def follow(self, loaded: Encounter) -> Stage:
        """Take a newer version of the files, keeping the camera and what was placed."""
        before, board = self.lineup.loaded, loaded.map.board
        self.lineup.follow(loaded)
        if (loaded.map.scenery, loaded.portraits, board) != (
            before.map.scenery,
            before.portraits,
            before.map.board,
        ):
            self.view.art = Art(loaded.map.scenery, loaded.portraits, board)
            self.view.camera.size.update(board.width, board.height)
        self.let_go()
        self._unroll()
        return self

    def restage(self) -> None:
        encounter = self.encounter = self.lineup.encounter
        self.view.art.portraits.own = encounter.portraits
        self.battle = encounter.battle(fog=encounter.rules.options.fog and bool(encounter.recruits))
        self.known = view(self.battle, self.battle.party)
        self.secretive = has_secrets(self.battle)
        if self.in_hand is None and encounter.bench:
            self.take(encounter.bench[0])

    def take(self, recruit: Recruit, *, again: bool = False) -> None:
        self.in_hand, self.again = recruit, again

    def let_go(self) -> None:
        self.in_hand = self.steering.cursor = None

    def put(self, square: Square) -> None:
        if recruit := self.in_hand:
            if not self.again:
                self.lineup.remove(recruit)
                self.in_hand = None
            self.lineup.added.append(replace(recruit, at=square))
            self.restage()

    def _unroll(self) -> None:
        self.app.wait_for(self.restage)
        unroll(self.app, self.view.art, self.battle)
