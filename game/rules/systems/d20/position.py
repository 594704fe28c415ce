"""What the places of attacker, target and their friends do to an attack roll."""

from itertools import product

from game.board.squares import Square
from game.rules.battle import Battle
from game.rules.creature import Creature, Status
from game.rules.free_attacks import LONGEST_REACH, threat


def flanks(battle: Battle, attacker: Creature, target: Creature) -> bool:
    """Whether a friend threatens the target from the opposite side or corner."""
    return any(
        any(_across(target, here, there) for here, there in product(attacker.squares, friend.squares))
        and threat(battle, friend, target.at, target.size)
        for friend in _friends_near(battle, attacker, target, LONGEST_REACH)
    )


def in_melee_with_a_friend(battle: Battle, shooter: Creature, target: Creature) -> bool:
    """A friend who fights it from two squares away is far enough not to be in the way."""
    return target.standing and any(
        threat(battle, friend, target.at, target.size) or threat(battle, target, friend.at, friend.size)
        for friend in _friends_near(battle, shooter, target, 1)
    )


def _friends_near(battle: Battle, attacker: Creature, target: Creature, squares: int) -> list[Creature]:
    if attacker.side == target.side:
        return []
    return [
        friend
        for friend in battle.creatures.values()
        if friend.side == attacker.side
        and friend is not attacker
        and friend.status is Status.STANDING
        and not friend.hidden
        and friend.distance(target) <= squares
    ]


def _across(target: Creature, one: Square, other: Square) -> bool:
    """Whether the line between two squares' centres crosses opposite borders of the target, corners too."""
    # In half squares from the target's corner, so that centres are whole numbers.
    ends = [(2 * (x - target.at[0]) + 1, 2 * (y - target.at[1]) + 1) for x, y in (one, other)]
    side = 2 * target.size
    for (x1, y1), (x2, y2) in (sorted(ends), sorted((y, x) for x, y in ends)):
        run = x2 - x1
        if (
            x1 < 0
            and x2 > side
            and all(0 <= y1 * run + (y2 - y1) * (x - x1) <= side * run for x in (0, side))
        ):
            return True
    return False
