"""How far a creature may move in a turn, and how it has moved so far."""

from itertools import pairwise

from game.board.squares import Square, shifted
from game.rules.battle import Battle, Turn
from game.rules.checks import Modifier, Modifiers, total
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.events import TurnChanged
from game.rules.movement.flight import flying_speed
from game.text import say

GM_MODIFIER = "gm:move"
"""The counter that holds the GM's change to a creature's movement."""
FREE_WALK = 100
"""The longest single walk while movement is free."""
_GM, _FLIGHT = say("budget.gm"), say("budget.flight")


def budget_parts(battle: Battle, creature: Creature) -> Modifiers:
    mount_or_self = creature if creature.rides is None else battle.creatures[creature.rides]
    parts = battle.rules.base_movement_of(mount_or_self.sheet) + battle.rules.gear_movement(mount_or_self)
    if (mount_or_self.sheet.fly or mount_or_self.conditions) and (speed := flying_speed(battle, creature)):
        parts = (Modifier(_FLIGHT, speed),)
    if creature.counters.get(GM_MODIFIER):
        parts += (Modifier(_GM, creature.counters[GM_MODIFIER]),)
    if not mount_or_self.conditions:
        return parts
    parts += mount_or_self.modifiers("move")
    for condition in mount_or_self.conditions:
        if condition.pace != "full":
            so_far = max(0, total(parts))
            parts += (Modifier(condition.name, (so_far // 2 if condition.pace == "half" else 0) - so_far),)
    return parts


def budget(battle: Battle, creature: Creature) -> int:
    points = total(budget_parts(battle, creature))
    return points if points > 0 else 0


def movement_left(battle: Battle, creature: Creature) -> int:
    """Out of turn, the whole budget that it would have in its own."""
    full, turn = budget(battle, creature), battle.turn
    if turn is None:
        return FREE_WALK if full else 0
    if turn.who != creature.id:
        return full
    return full - turn.spent if full > turn.spent else 0


def trail_of(battle: Battle, creature: Creature) -> tuple[Square, ...]:
    """Where it began its turn and each square since; empty out of turn, or until it moves."""
    return battle.turn.trail if battle.turn and battle.turn.who == creature.id else ()


def straight_run(battle: Battle, creature: Creature, way: Square) -> int:
    """How many steps it has just taken in that direction."""
    if not (trail := trail_of(battle, creature)) or trail[-1] != creature.at:
        return 0
    steps = [shifted(before, way) == after for after, before in pairwise(reversed(trail))]
    return [*steps, False].index(False)


def spend(ctx: Context, turn: Turn, movement: int = 0) -> None:
    ctx.emit(TurnChanged(turn.who, turn._replace(spent=turn.spent + movement) if movement else turn))


def close_turn(ctx: Context, creature: Creature) -> None:
    """If it is this creature's turn, end it once the command is done."""
    if (turn := ctx.battle.turn) and turn.who == creature.id:
        spend(ctx, turn._replace(closed=True))
