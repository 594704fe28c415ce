"""Flanking, and shooting into melee: where the attacker's friends stand."""

from itertools import product

from game.board.lines import is_clear
from game.board.squares import Square, distance
from game.board.terrain import Passage
from game.rules.actions.free_attacks import threat
from game.rules.battle import Battle
from game.rules.creature import Creature
from game.rules.notation.named_rows import find_key
from game.rules.rulesets.d20.derived_stats import stats_of


def flanks(battle: Battle, attacker: Creature, target: Creature) -> bool:
    """Whether a friend threatens the target from the opposite side or corner."""
    for friend in _friends(battle, attacker, target):
        if friend.distance(target) > battle.rules.longest_reach(friend):
            continue
        for here, there in product(attacker.squares, friend.squares):
            if _on_opposite_sides(target, here, there) and threat(battle, friend, target.at, target.size):
                return _can_be_flanked(target, attacker)
    return False


def in_melee_with_a_friend(battle: Battle, shooter: Creature, target: Creature) -> bool:
    """It does not count if a square of a big target, two squares from every friend, can be shot at."""
    beside = [friend for friend in _friends(battle, shooter, target) if friend.distance(target) <= 1]
    if not target.standing or not any(
        threat(battle, friend, target.at, target.size) or threat(battle, target, friend.at, friend.size)
        for friend in beside
    ):
        return False
    apart = [at for at in target.squares if all(distance(f.at, at, f.size) > 1 for f in beside)]
    shots = product(shooter.squares, apart)
    return not any(is_clear(battle.board, origin, at, Passage.ATTACK) for origin, at in shots)


def _can_be_flanked(target: Creature, attacker: Creature) -> bool:
    """Improved Uncanny Dodge yields only to a rogue four levels higher."""
    stats, other = stats_of(target), stats_of(attacker)
    if "improved_uncanny_dodge" in stats.feats:
        is_rogue = (
            other.sheet.sneak_attack
            or find_key(other.sheet.class_name or "", other.tables.classes) == "rogue"
        )
        return bool(is_rogue) and other.hit_dice >= stats.hit_dice + 4
    return "flanking" not in stats.immune


def _friends(battle: Battle, attacker: Creature, target: Creature) -> list[Creature]:
    """By id, since the attacker may be a stand-in on another square."""
    allies = battle.allies_of(attacker) if attacker.opposes(target) else ()
    return [ally for ally in allies if ally.id != attacker.id]


def _on_opposite_sides(target: Creature, one: Square, other: Square) -> bool:
    """Whether the line between two squares' centres crosses opposite borders of the target, corners too."""
    # In half squares from the target's corner, so that centres are whole numbers.
    (left, top), side = target.at, 2 * target.size
    x1, y1 = 2 * (one[0] - left) + 1, 2 * (one[1] - top) + 1
    x2, y2 = 2 * (other[0] - left) + 1, 2 * (other[1] - top) + 1
    return _crosses_square(side, x1, y1, x2, y2) or _crosses_square(side, y1, x1, y2, x2)


def _crosses_square(side: int, x1: int, y1: int, x2: int, y2: int) -> bool:
    """Whether a line meets both the left and the right border of a square drawn from (0, 0)."""
    if x1 > x2:
        x1, y1, x2, y2 = x2, y2, x1, y1
    run = x2 - x1
    return x1 < 0 and x2 > side and all(0 <= y1 * run + (y2 - y1) * (x - x1) <= side * run for x in (0, side))
