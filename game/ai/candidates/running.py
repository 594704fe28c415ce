"""Spending the action on ground: a charge at a foe that a walk would not reach, or a double move."""

from game.ai.candidates.actions import worth_of
from game.ai.choose_target import Planner
from game.ai.matchups.loadouts import usable_actions
from game.ai.players.belief import EnemyTracker
from game.ai.positioning.band import prefers_to_shoot
from game.ai.positioning.position import Position
from game.rules.actions.action import order_against
from game.rules.actions.manoeuvres import DoubleMove, RunAndStrike
from game.rules.commands import Act

_MARGIN = 3
"""How many squares short of the nearest foe a walk must leave it, for hurrying to pay."""


def charge(planner: Planner, tracker: EnemyTracker) -> Act | None:
    """It must be worth the danger of where it ends, with the guard open and friends left behind."""
    position, own = planner.position, planner.loadout
    battle, actor = position.battle, position.actor
    foes = [
        f
        for f in position.foes
        if f.id not in position.guessed and actor.distance(f) <= 2 * position.pace + 1
    ]
    if not foes or not (actions := usable_actions(battle, actor, RunAndStrike)):
        return None
    action, best, command = actions[0], 0.0, None
    for foe in foes:
        melee, _ = position.matchups.best_attacks(own, position.loadout(foe.id), own.limited)
        order = order_against(battle, actor, action, foe)
        if not melee or not (route := action.route(battle, actor, order)):
            continue
        # Known traps count as enemies, and someone may stand on any square that is out of sight.
        barred = position.grid.bitboard(position.mover.enemies) | (~tracker.visible() if tracker.blind else 0)
        crossed = position.grid.under(position.grid.bitboard(route), actor.size)
        if barred & crossed or battle.rules.provocations(battle, actor, [actor.at, *route]):
            continue
        danger = (
            planner.dangers.safest(position.grid.bit(route[-1]))[1]
            - planner.dangers.safest(position.reach())[1]
        )
        if (value := worth_of(position, melee.result, foe) - planner.risk * danger) > best:
            best, command = value, Act(actor.id, action.key, order.at, order.target)
    return command


def double_move(position: Position) -> Act | None:
    """To catch up with a friend who is at grips, or to cross ground under fire; never to arrive first."""
    actor, foes = position.actor, position.foes
    if not foes or any(foe.id in position.guessed for foe in foes):
        return None
    if any(actor.distance(foe) < position.left + _MARGIN for foe in foes):
        return None
    at_grips = any(friend.distance(foe) <= 1 for friend in position.friends for foe in foes)
    if not at_grips and not all(prefers_to_shoot(position, foe, actor) for foe in foes):
        return None
    if position.grid.near_doors & position.grid.box(actor.at, 2 * position.pace, actor.size):
        return None
    return next(
        (Act(actor.id, each.key) for each in usable_actions(position.battle, actor, DoubleMove)), None
    )
