"""Teleporting towards the foe, when that gains more than walking would."""

from collections.abc import Iterable
from functools import reduce
from operator import or_

from game.ai.matchups.loadouts import can_use
from game.ai.positioning.navigation import nearest_to_goals
from game.ai.positioning.position import Position
from game.board.bitboard import Bitboard
from game.rules.actions.action import Order
from game.rules.actions.attacks import AimedAction
from game.rules.actions.targeting import span, target_squares
from game.rules.commands import Act
from game.rules.effects.types import TeleportEffect


def teleport(position: Position, goals: Bitboard, avoided: Iterable[Bitboard]) -> Act | None:
    """For a turn that has no better use for its action."""
    battle, actor, grid = position.battle, position.actor, position.grid
    for action in battle.rules.actions(actor):
        if not isinstance(action, AimedAction) or TeleportEffect() not in action.placed:
            continue
        if action.hostile or not can_use(battle, actor, action):
            continue
        mover = position.mover
        free = grid.step_map(actor.size, mover.passage).fits & ~reduce(or_, avoided, 0)
        free &= ~grid.touching(grid.bitboard((*mover.enemies, *mover.taken)), actor.size)
        free &= target_squares(grid, battle, actor, span(battle, action.aimed), position.here)
        # The next turn's walk would reach these anyway.
        on_foot = grid.reached(mover, position.pace) | position.here
        nearest = nearest_to_goals(position, goals, free | on_foot)
        if nearest and not nearest & on_foot:
            square = grid.nearest(nearest, actor.at)
            if not action.aim_refusal(battle, actor, Order(square)):
                return Act(actor.id, action.key, square)
    return None
