"""Placing creatures before a battle: what is on show, who is in hand, and what a click does."""

from collections.abc import Callable, Sequence
from functools import partial

from game.board.paths import fits
from game.board.squares import Square
from game.content.encounter import Encounter
from game.rules.battle import Battle
from game.rules.creature import FOES
from game.rules.objectives import Objective
from game.rules.turns.deployment import Recruit
from game.text import Text, say
from game.ui.app import App
from game.ui.board.art_loading import preload_art
from game.ui.board.controls import BoardControls
from game.ui.board.view import Art, BoardView
from game.ui.preparation.encounter_draft import EncounterDraft
from game.ui.toolkit.gui import Button

_UNSEEN = say("prepare.unseen")


class Placement:
    """While it shows the players' view, every answer comes from what the party knows and nothing else."""

    def __init__(self, app: App, loaded: Encounter) -> None:
        self.app, self.draft = app, EncounterDraft(loaded)
        art = app.wait_for(partial(Art, loaded.map.scenery, loaded.portraits, loaded.map.board))
        self.view = BoardView(app.gui, art)
        self.controls = BoardControls(app.gui, self.view.camera)
        self.gm_view = False
        self.peeking = False
        """The GM is holding the key that shows everything."""
        self.wants_overlay = False
        self.in_hand: Recruit | None = None
        """The creature that the next click puts down."""
        self.wants_square: Callable[[Square], object] | None = None
        """Takes the next click instead."""
        self._repeat = False
        """Each click puts down a copy of the one in hand."""
        self._load()

    # What is on show

    @property
    def party(self) -> str:
        return self.encounter.viewpoint()

    @property
    def for_players(self) -> bool:
        return not (self.gm_view or (self.peeking and not self.app.screens[-1].overlay))

    @property
    def shown(self) -> Battle:
        return self.known if self.for_players else self.battle

    @property
    def is_bare_map(self) -> bool:
        """The files hold no creature, trap or secret door, so there is nothing to hide."""
        loaded = self.draft.loaded
        secret_doors = any(door.secret for door in loaded.map.board.doors)
        return not (loaded.recruits or loaded.unplaced or loaded.traps or secret_doors)

    @property
    def hides_secrets(self) -> bool:
        """True whether or not there are any, since that too would tell players something."""
        return self.for_players and not self.is_bare_map

    @property
    def fogged(self) -> bool:
        return self.for_players and self.known.fog

    @property
    def all_dark(self) -> bool:
        """Nobody of the party is on the board yet to see anything."""
        return self.fogged and not self.known.creatures

    @property
    def overlay_shows(self) -> bool:
        return self.wants_overlay and not self.fogged

    def sides(self, battle: Battle) -> list[str]:
        """The party, then the other sides in `battle`. With none, the foes stand for whoever is unseen."""
        return [self.party, *([side for side in battle.sides() if side != self.party] or [FOES])]

    def unplaced(self, for_players: bool) -> list[Recruit]:
        return [
            recruit for recruit in self.encounter.unplaced if recruit.side == self.party or not for_players
        ]

    def set_gm_view(self, on: bool = True) -> None:
        self.gm_view = on
        if not on and self.in_hand and self.in_hand.side != self.party:
            self.let_go()
        self.take_next()

    def offer_gm_view(self, why: Text) -> None:
        self.app.notify(why, Button(say("gm.menu.gm_view"), self.set_gm_view, "incognito"))

    def set_overlay(self, on: bool) -> None:
        self.wants_overlay = on
        if on and self.fogged:
            self.offer_gm_view(say("prepare.for_gm"))

    # Changing the encounter

    def reload(self, loaded: Encounter) -> None:
        """Take a newer version of the files, keeping the camera and what was placed."""
        old, new = ((e.map.scenery, e.portraits, e.map.board) for e in (self.draft.loaded, loaded))
        self.draft.reload(loaded)
        if new != old:
            self.view.art = self.app.wait_for(partial(Art, *new))
            self.view.camera.size.update(loaded.map.board.width, loaded.map.board.height)
        self.let_go()
        self._load()

    def rebuild(self) -> None:
        """Call after changing `draft`. An empty hand takes the next of the party who has no square."""
        encounter = self.encounter = self.draft.encounter
        self.view.art.portraits.own = encounter.portraits
        self.battle = encounter.battle(fog=encounter.rules.options.fog and not self.is_bare_map)
        seen, self.known = encounter.known_to_party(self.battle)
        by_id = sorted(encounter.recruits, key=lambda recruit: recruit.hidden)  # As they are deployed.
        self._riding = [(by_id[c.id], by_id[c.rides]) for c in self.battle.present() if c.rides is not None]
        self._everyone, self._seen = self._by_square(encounter.recruits), self._by_square(seen)
        self.take_next(party_only=True)

    def take(self, recruit: Recruit, *, repeat: bool = False) -> None:
        self.in_hand, self._repeat = recruit, repeat

    def take_next(self, *, party_only: bool = False) -> None:
        if self.in_hand is None and (unplaced := self.unplaced(party_only or not self.gm_view)):
            self.take(unplaced[0])

    def let_go(self) -> None:
        self.in_hand = self.controls.cursor = self.wants_square = None

    def add(self, recruit: Recruit, *, repeat: bool = False) -> bool:
        """Whether it went to a free start square. If not, it is left in hand."""
        self.take(recruit, repeat=repeat)
        board, size = self.known.board, self.draft.sheet(recruit).size
        for at in self.encounter.map.starts if recruit.side == self.party else ():
            if self.draft.squares(recruit, at).isdisjoint(self._seen) and fits(board, at, size):
                self._put_down(recruit, at)
                return True
        return False

    def remove(self, recruit: Recruit) -> None:
        self.let_go()
        self.draft.remove(recruit)
        self.rebuild()

    def set_objectives(self, objectives: Sequence[Objective]) -> None:
        self.draft.set_objectives(objectives)
        self.rebuild()

    def place_the_rest(self) -> None:
        """Take up those who have no square."""
        self.let_go()
        self.rebuild()
        self.take_next()
        if self.in_hand is None and self.encounter.unplaced:
            self.offer_gm_view(say("prepare.others_unplaced"))

    # Clicks

    def refusal(self, recruit: Recruit, at: Square) -> Text | None:
        if self.all_dark and recruit.side == self.party:
            return None
        board, explored = self.shown.board, self.known.explored
        if self.fogged and not all(
            s in board and explored[board.index(s)] for s in self.draft.squares(recruit, at)
        ):
            return _UNSEEN
        if not fits(board, at, self.draft.sheet(recruit).size):
            return say("refusal.no_room")
        return say("refusal.taken") if self.draft.is_blocked(recruit, at, self._occupants) else None

    def click(self) -> None:
        if (wanted := self.wants_square) and (square := self.controls.square):
            self.let_go()
            wanted(square)
        elif self.in_hand and (square := self.controls.square):
            self._place(self.in_hand, square)
        elif (recruit := self._pointed()) is None:
            self.take_next()
        elif self.gm_view or recruit in self._seen.values():
            self.take(recruit)
        else:  # Picked up during a peek, it would stay in sight afterwards.
            self.offer_gm_view(say("prepare.for_gm"))

    def right_click(self) -> None:
        if self.in_hand or self.wants_square:
            self.let_go()
        elif recruit := self._pointed():
            self.remove(recruit)

    @property
    def _occupants(self) -> dict[Square, Recruit]:
        return self._seen if self.for_players else self._everyone

    def _by_square(self, recruits: Sequence[Recruit]) -> dict[Square, Recruit]:
        """A rider is on its mount's square, wherever the file put it."""
        riders = {mount.at: rider for rider, mount in self._riding if rider in recruits}
        on_foot = [recruit for recruit in reversed(recruits) if recruit not in riders.values()]
        return {square: recruit for recruit in on_foot for square in self.draft.squares(recruit)} | riders

    def _riding_partner(self, recruit: Recruit) -> Recruit | None:
        """Its rider or its mount."""
        return next((pair[1 - pair.index(recruit)] for pair in self._riding if recruit in pair), None)

    def _pointed(self) -> Recruit | None:
        return self._occupants.get(square) if (square := self.controls.square) else None

    def _place(self, recruit: Recruit, square: Square) -> None:
        partner = None if self._repeat else self._riding_partner(recruit)
        if refusal := self.refusal(recruit, square) or (partner and self.refusal(partner, square)):
            (self.offer_gm_view if refusal == _UNSEEN else self.app.notify)(refusal)
            return
        if (at := self._put_down(recruit, square)) and partner:
            self.take(partner)
            self._put_down(partner, at)
        self.take_next()
        if self.for_players and recruit.side != self.party and square not in self._seen:
            self.offer_gm_view(say("prepare.placed_unseen"))

    def _put_down(self, recruit: Recruit, square: Square) -> Square | None:
        """Where it went: a click in the dark may land on a wall, and then the nearest floor will do."""
        if at := self.draft.nearest_free_square(recruit, square, {}):
            if not self._repeat and recruit in (*self.encounter.recruits, *self.encounter.unplaced):
                self.draft.move(recruit, at)
            else:
                self.draft.add(recruit, at)
            self.in_hand = recruit if self._repeat else None
            self.rebuild()
        return at

    def _load(self) -> None:
        self.app.wait_for(self.rebuild)
        preload_art(self.app, self.view.art, self.battle)
        self.take_next()
