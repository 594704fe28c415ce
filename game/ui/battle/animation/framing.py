"""Where the camera goes for each turn and each blow. It is given only what its window may show."""

from game.board.squares import Square, footprint
from game.rules import events as e
from game.rules.battle import Battle
from game.rules.creature import Creature
from game.settings import CameraMode
from game.ui.battle.animation.animations import Animation
from game.ui.board.camera import Camera

_MOST_FOES = 6


class Framer:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._turn: tuple[int, int] | None = None
        """The round and the creature last framed."""
        self._asked: int | None = None

    def follow(self, animation: Animation, shown: Battle, mode: CameraMode, for_players: bool) -> None:
        camera, event = self._camera, animation.event(for_players)
        if mode == "locked" or camera.locked or event is None:
            return
        self.catch_up(shown, mode)
        subject = None if event.who is None else shown.creatures.get(event.who)
        if mode == "frames" and isinstance(event, e.ActionUsed):
            target = None if event.target is None else shown.creatures.get(event.target)
            # The squares of a target out of sight are not the players' to know.
            struck = [_corners(target)] if target else [[event.at, *event.covered]] * (event.target is None)
            if parts := [*struck, *([_corners(subject)] if subject else [])]:
                camera.frame(parts)
        elif subject and animation.type in ("pause", "slide", "appear", "wound", "fall"):
            camera.keep_in_view(event.path[-1] if isinstance(event, e.Moved) else animation.at)

    def catch_up(self, shown: Battle, mode: CameraMode, asked: int | None = None) -> bool:
        """Go to a new turn, or to whoever is asked a question; whether there was one.

        It goes by the battle rather than by events, since those may have been skipped or undone.
        """
        camera, active = self._camera, shown.active
        if mode == "locked" or camera.locked or not camera.has_viewport:
            return False
        before = self._turn, self._asked
        if active and (turn := (shown.round, active.id)) != self._turn:
            self._turn = turn
            self._frame_turn(shown, active) if mode == "frames" else camera.keep_in_view(active.at)
        if asked != self._asked and asked is not None and asked in shown.creatures:
            camera.keep_in_view(shown.creatures[asked].at)
        self._asked = asked
        return before != (self._turn, self._asked)

    def _frame_turn(self, shown: Battle, active: Creature) -> None:
        """The creature, its nearest foe, and as many more as leave the tokens large."""
        foes = sorted(shown.enemies_of(active), key=active.distance)[:_MOST_FOES]
        parts = [_corners(each) for each in (active, *foes)]
        self._camera.frame(parts[:2], parts[2:])


def _corners(creature: Creature) -> list[Square]:
    return list(footprint(creature.at, creature.size))
