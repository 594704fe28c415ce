"""What the computer does in the dark: find light, shoot on a guess, or hide."""

from game.ai.choose_target import Planner
from game.ai.matchups.loadouts import usable_actions
from game.ai.players.belief import EnemyTracker
from game.ai.positioning.position import Position
from game.board.bitboard import Bitboard
from game.rules.actions.action import Order
from game.rules.actions.gear import hands_of
from game.rules.actions.lamps import LightUp, PickUpLamp
from game.rules.battle import Battle
from game.rules.commands import Act
from game.rules.creature import Creature
from game.rules.vision.lighting import illumination, light_of
from game.rules.vision.senses import senses_of
from game.rules.vision.sight import sees
from game.rules.vision.stealth_commands import Sneak, hiding_refusal


def light_up(position: Position) -> Act | None:
    """If it stands in the dark with no sense for it. One who sees a lit enemy from there stays unlit."""
    battle, actor = position.battle, position.actor
    if not _needs_light(actor) or illumination(battle, position.here).lit:
        return None
    if any(foe.id not in position.guessed and sees(battle, actor, foe) for foe in position.foes):
        return None
    return next((Act(actor.id, action.key) for action in usable_actions(battle, actor, LightUp)), None)


def fallen_lights(position: Position, tracker: EnemyTracker) -> Bitboard:
    """The burning lamps that it sees on the ground, if it needs light and none of its side has one."""
    battle, actor = position.battle, position.actor
    if not (_needs_light(actor) and hands_of(actor)) or any(map(light_of, (actor, *position.friends))):
        return 0
    return position.grid.bitboard(at for at, item in battle.ground_items if item.lit) & tracker.visible()


def pick_up_light(position: Position, lights: Bitboard) -> Act | None:
    battle, actor = position.battle, position.actor
    for action in usable_actions(battle, actor, PickUpLamp):
        for at in position.grid.squares(lights):
            if not action.aim_refusal(battle, actor, Order(at)):
                return Act(actor.id, action.key, at)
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


def hide(position: Position, known: Battle) -> Sneak | None:
    """With an action that has no better use, so that its next attack is an unseen one.

    Not once its side has run out of patience, since two sides that both hid would never finish.
    """
    actor = known.creatures[position.actor.id]
    foe_in_sight = any(foe.id not in position.guessed for foe in position.foes)
    worthwhile = known.lighting != "day" and position.caution and foe_in_sight and actor.rides is None
    return Sneak(actor.id) if worthwhile and not hiding_refusal(known, actor) else None


def _needs_light(creature: Creature) -> bool:
    senses = senses_of(creature)
    return not (senses.darkvision or senses.blindsight or senses.blind)
