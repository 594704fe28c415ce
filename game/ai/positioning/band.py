"""Advancing together, so that the quickest do not meet the enemy alone."""

from statistics import median_low

from game.ai.positioning.navigation import rings_round
from game.ai.positioning.position import Position
from game.board.bitboard import Bitboard
from game.board.squares import Square
from game.rules.creature import Creature
from game.rules.movement.budget import budget

_LEAST_ADVANCE = 2
"""Friends who cannot follow must not stop it for good, so it may always gain this many steps."""
_MOST_RETREAT = 3
"""How many steps it gives up to keep out of a foe's reach."""


def in_step(position: Position, goals: Bitboard) -> Bitboard:
    """The squares that an advance may end on: not far back, nor so far ahead that most of its friends who
    fight in melee could not draw level in a move.
    """
    if not position.foes:
        return position.grid.whole
    band = [f for f in position.friends if f.able and not prefers_to_shoot(position, f, position.foes[0])]
    paces = {position.body(f): pace for f in band if (pace := budget(position.battle, f))}
    rings: list[Bitboard] = []
    own, now, after_move = None, [], []
    for steps, ring in enumerate(rings_round(position, goals)):
        rings.append(ring)
        own = steps if ring & position.here else own
        for body in [body for body in paces if ring & body]:
            now.append(steps)
            after_move.append(steps - paces.pop(body))
        if own is not None and steps >= own + _MOST_RETREAT and not paces:
            break
    if own is None:
        return position.grid.whole
    front = min(median_low(after_move), now[0], own - _LEAST_ADVANCE) if now else 0
    return sum(rings[max(0, front) : own + _MOST_RETREAT + 1])


def as_near(position: Position, goals: Bitboard, square: Square) -> Bitboard:
    """The squares that are no more steps from the goals than one is."""
    found = 0
    for ring in rings_round(position, goals):
        if (found := found | ring) & position.grid.bit(square):
            break
    return found


def prefers_to_shoot(position: Position, creature: Creature, target: Creature) -> bool:
    own = position.loadout(creature.id)
    melee, ranged = position.matchups.best_attacks(own, position.loadout(target.id), own.limited)
    return ranged is not None and (melee is None or ranged.profit > melee.profit)
