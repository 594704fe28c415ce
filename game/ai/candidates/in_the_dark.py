"""What the computer does when it sees no enemy for want of light."""

from game.ai.choose_target import Planner
from game.ai.matchups.loadouts import can_use
from game.ai.players.belief import EnemyTracker
from game.ai.positioning.position import Position
from game.rules.actions.action import Order
from game.rules.commands import Act
from game.rules.vision.lighting import illumination
from game.rules.vision.senses import senses_of
from game.rules.vision.sight import sees

_LIGHT_UP = "light_up"


def light_up(position: Position) -> Act | None:
    """If it stands in the dark with no sense for it. One who sees a lit enemy from there stays unlit."""
    battle, actor, senses = position.battle, position.actor, senses_of(position.actor)
    if senses.darkvision or senses.blindsight or senses.blind or illumination(battle, position.here).lit:
        return None
    if any(foe.id not in position.guessed and sees(battle, actor, foe) for foe in position.foes):
        return None
    for action in battle.rules.actions(actor):
        if action.key == _LIGHT_UP and can_use(battle, actor, action):
            return Act(actor.id, action.key)
    return None


def shoot_on_a_guess(planner: Planner, tracker: EnemyTracker) -> Act | None:
    """At where a foe was last seen or a shot came from, with an attack that costs nothing to waste."""
    position = planner.position
    battle, actor = position.battle, position.actor
    lost = sorted((foe for foe in position.foes if foe.id in position.guessed), key=actor.distance)
    for at in (*(foe.at for foe in lost), *tracker.shots.values()):
        for profile, action in planner.usable.items():
            spare = action.can_guess and action.uses is None and not profile.in_melee
            if spare and not action.guess_refusal(battle, actor, Order(at, guess=True)):
                return Act(actor.id, action.key, at, guess=True)
    return None
