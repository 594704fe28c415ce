"""Whether walls, furniture or other creatures shelter a target from an attack."""

from itertools import product

from game.board.cover import Cover, cover_at_range, is_round_a_corner
from game.board.squares import Square, distance
from game.rules.battle import Battle
from game.rules.creature import STANDING, Creature
from game.rules.rulesets.d20.tables import options_of
from game.rules.vision.view import is_unknown_to


def cover_from(battle: Battle, attacker: Creature, target: Creature) -> Cover:
    """Large creatures use the squares that suit the attacker."""
    board, gap = battle.board, attacker.distance(target)
    if not gap or not options_of(battle).cover:
        return Cover.NONE
    pairs = product(attacker.squares, target.squares)
    if gap == 1:
        for here, there in pairs:
            side_by_side = here[0] == there[0] or here[1] == there[1]
            if distance(here, there) == 1 and (side_by_side or not is_round_a_corner(board, here, there)):
                return Cover.NONE
        return Cover.HARD
    bodies, best = _bodies_between(battle, attacker, target), Cover.HARD
    for here, there in pairs:
        if not (best := min(best, cover_at_range(board, here, there, bodies))):
            break
    return best


def _bodies_between(battle: Battle, attacker: Creature, target: Creature) -> list[Square]:
    """Those of whom the attacker's side knows nothing do not count, since that would give them away."""
    (left, right), (top, bottom) = map(sorted, zip(attacker.at, target.at, strict=True))
    size = max(attacker.size, target.size)
    return [
        square
        for other in battle.creatures.values()
        if left - other.size < other.at[0] < right + size
        and top - other.size < other.at[1] < bottom + size
        and other.status is STANDING
        and other.id not in (attacker.id, target.id)
        and not other.hidden
        and not is_unknown_to(battle, other, attacker.side)
        for square in other.squares
        if square not in attacker.squares and square not in target.squares
    ]
