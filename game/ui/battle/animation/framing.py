"""Where the camera goes for each turn and each blow. It is given only what its window may show."""

from collections.abc import Sequence

from pygame import Vector2

from game.board.squares import Square, footprint
from game.rules import events as e
from game.rules.actions.targeting import span
from game.rules.battle import Battle
from game.rules.creature import Creature
from game.rules.movement.budget import budget
from game.settings import CameraMode
from game.ui.battle.animation.animations import Animation
from game.ui.board.camera import Camera

_MOST_FOES = 6
_LOOK_AHEAD = 6
"""In squares, towards a foe that is too far to be shown."""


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
        """The creature, the way to its foes, and as many of them as leave the tokens large.

        The tokens shrink only to show the nearest foe to one who could strike it this turn.
        """
        foes = sorted(shown.enemies_of(active), key=active.distance)[:_MOST_FOES]
        needed, wished = [_corners(active)], list(map(_corners, foes))
        if foes and active.distance(foes[0]) <= _striking_distance(shown, active):
            needed.append(wished.pop(0))
        elif foes:
            x, y = Vector2(active.at).move_towards(foes[0].at, _LOOK_AHEAD)
            needed.append([(round(x), round(y))])
        self._camera.frame(needed, wished)

    def show_targets(self, actor: Creature, targets: Sequence[Creature], mode: CameraMode) -> None:
        """Pull back, if any of them is out of the picture."""
        camera, parts = self._camera, list(map(_corners, (actor, *sorted(targets, key=actor.distance))))
        if mode == "frames" and not camera.locked and not all(map(camera.shows, parts)):
            camera.frame(parts)


def _striking_distance(battle: Battle, creature: Creature) -> int:
    ranges = (span(battle, attack.aimed).far for attack in battle.rules.attacks(creature))
    return budget(battle, creature) + max(ranges, default=0)


def _corners(creature: Creature) -> list[Square]:
    return list(footprint(creature.at, creature.size))
