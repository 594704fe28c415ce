"""Where the camera goes for each animation. It is given only what its window may show."""

from game.board.squares import Square, footprint
from game.rules import events as e
from game.rules.battle import Battle
from game.rules.creature import Creature
from game.settings import CameraMode
from game.ui.battle.animation.animations import Animation
from game.ui.board.camera import Camera

_MOST_FOES = 6


def follow(camera: Camera, animation: Animation, shown: Battle, mode: CameraMode, for_players: bool) -> None:
    event = animation.event(for_players)
    subject = shown.creatures.get(event.who) if event and event.who is not None else None
    if mode == "locked" or camera.locked or event is None:
        return
    if mode == "frames" and subject and isinstance(event, e.TurnBegan):
        frame_turn(camera, shown, subject)
    elif mode == "frames" and isinstance(event, e.ActionUsed):
        target = None if event.target is None else shown.creatures.get(event.target)
        # The squares of a target out of sight are not the players' to know.
        struck = [_corners(target)] if target else [[event.at, *event.covered]] * (event.target is None)
        if parts := [*struck, *([_corners(subject)] if subject else [])]:
            camera.frame(parts)
    elif subject and animation.type in ("turn", "pause", "slide", "appear", "wound", "fall"):
        camera.keep_in_view(event.path[-1] if isinstance(event, e.Moved) else animation.at)


def frame_turn(camera: Camera, shown: Battle, active: Creature) -> None:
    """The creature, its nearest foe, and as many more as leave the tokens large."""
    foes = sorted(shown.enemies_of(active), key=active.distance)[:_MOST_FOES]
    parts = [_corners(each) for each in (active, *foes)]
    camera.frame(parts[:2], parts[2:])


def _corners(creature: Creature) -> list[Square]:
    return list(footprint(creature.at, creature.size))
