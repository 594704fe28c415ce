"""Taking creatures to another map, with whatever must be asked or told on the way."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.board.squares import Square
from game.content.maps.files import is_file, path_from_text
from game.content.problems import FileRefusedError
from game.rules.creature import Creature
from game.rules.movement.travel import SwitchMap, followers, party_elsewhere
from game.session.session import Session
from game.session.travel import Destination
from game.text import say
from game.ui.app import App
from game.ui.battle.menus.entrance_picker import EntrancePicker
from game.ui.dialogs.file_browser import BATTLE_SUFFIXES, FileBrowser
from game.ui.dialogs.message import show_problems
from game.ui.dialogs.picture_squares import ask_for_squares, needs_squares
from game.ui.toolkit.gui import Button
from game.ui.toolkit.waiting import Progress


def take_exit(app: App, session: Session, leader: Creature, number: int) -> None:
    """With those who follow it, if the party is moving together."""
    battle = session.match.battle
    others = followers(battle, leader) if session.move_together and not battle.round else []
    Trip(app, session, [leader, *others], number).through_exit()


def switch_to_next_part(session: Session) -> None:
    """Of a split party."""
    battle = session.match.battle
    maps = sorted(party_elsewhere(battle), key=lambda number: number < battle.adventure.here)
    if maps:
        switch_to(session, maps[0])


def switch_to(session: Session, number: int) -> None:
    if session.match.pending:
        session.refuse(say("travel.pending"))
    else:
        session.try_play(SwitchMap(number))


class Trip:
    """Until the last moment nothing is changed, so any failure leaves them where they are."""

    def __init__(
        self,
        app: App,
        session: Session,
        who: Sequence[Creature],
        way: int | None = None,
        *,
        by_gm: bool = False,
    ) -> None:
        """`way` is the exit that they take. They must walk to it, unless they are sent `by_gm`."""
        self._app, self._session, self._game = app, session, session.game
        self._who = [creature.id for creature in who]
        self._exit = None if way is None else session.match.battle.exits[way]
        self._by_exit = None if by_gm else way

    def through_exit(self) -> None:
        if self._exit:
            self.to_file(path_from_text(self._exit.to))

    def to_file(self, file: Path) -> None:
        app, load = self._app, partial(Destination.of_file, self._game, file)
        if not self._may_leave():
            return
        try:
            destination = app.wait_for(load, Progress(say("ui.loading")))
        except FileRefusedError as refusal:
            if needs_squares(refusal):
                ask_for_squares(app, self._game.locate(file), load, self.to_map)
                return
            # The reasons may name what the map hides, unless they are only about the party.
            harmless = all(problem.cause.key == "travel.other_rules" for problem in refusal.problems)
            lost = not is_file(self._game.locate(file))
            find = [Button(say("travel.find"), partial(self._find, file), "folder-search")] * lost
            show_problems(
                app, refusal.problems, find, secret=self._session.match.for_players and not harmless
            )
        else:
            self.to_map(destination)

    def to_map(self, destination: Destination) -> None:
        if not self._may_leave():
            return
        if at := destination.arrival(self._game, self._exit):
            self._go(destination, at)
        else:
            app, dark = self._app, self._session.match.for_players
            app.open_slow(
                partial(EntrancePicker, app, destination.map, partial(self._go, destination), dark=dark)
            )

    def _may_leave(self) -> bool:
        pending = self._session.match.pending
        if pending or not self._who:
            self._session.refuse(say("travel.pending") if pending else say("travel.nobody"))
            return False
        return True

    def _find(self, missing: Path) -> None:
        def found(file: Path) -> None:
            self._game.found_at(missing, file)
            self.to_file(missing)

        self._app.open(FileBrowser(self._app, say("travel.find"), BATTLE_SUFFIXES, found))

    def _go(self, destination: Destination, at: Sequence[Square]) -> None:
        app, session = self._app, self._session
        was_on = session.match.battle.adventure.here
        for dialog in app.screens[:0:-1]:
            app.dismiss(dialog)
        if not session.travel(self._who, destination, at, self._by_exit):
            return
        left = session.match.battle.adventure.left.get(was_on)
        warnings = destination.encounter.warnings if destination.encounter else ()
        if left and left.round:
            back = Button(say("travel.back_to_fight"), partial(switch_to, session, was_on), "sword-cross")
            app.notify(say("travel.fight_waits"), back)
        elif warnings and not session.match.for_players:
            read = partial(show_problems, app, warnings, title=say("travel.warnings"))
            app.notify(say("travel.warnings"), Button(say("travel.read_warnings"), read, "alert"))
