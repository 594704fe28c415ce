"""Blows struck out of turn at those who come and go."""

from collections.abc import Sequence
from itertools import pairwise

from game.board.squares import Square, distance, footprint
from game.rules.attacks import Attack
from game.rules.battle import Battle
from game.rules.creature import Creature
from game.rules.ruleset import Provocation
from game.rules.table import Table
from game.rules.targeting import line_refusal

LONGEST_REACH = 2


def ready_attacks(battle: Battle, creature: Creature) -> list[Attack]:
    """The attacks that it could make out of turn."""
    if not creature.able:
        return []
    return [
        a for a in battle.rules.actions(creature) if isinstance(a, Attack) and a.at_hand(battle, creature)
    ]


def threat(battle: Battle, creature: Creature, at: Square, size: int = 1) -> Attack | None:
    """The melee attack with which a creature could strike a footprint, if any."""
    gap = distance(creature.at, at, creature.size, size)
    if gap > LONGEST_REACH or not creature.able:
        return None
    for action in battle.rules.actions(creature):
        if (
            isinstance(action, Attack)
            and (action.aimed.range == "reach" or (gap <= 1 and action.aimed.range == "melee"))
            and action.at_hand(battle, creature)
            and any(not line_refusal(battle, creature, action.aimed, s) for s in footprint(at, size))
        ):
            return action
    return None


def threatening(battle: Battle, creature: Creature) -> list[Creature]:
    """The enemies that could strike it in melee."""
    near = _enemies_within(battle, creature, LONGEST_REACH)
    return [enemy for enemy in near if threat(battle, enemy, creature.at, creature.size)]


def left_behind(
    battle: Battle, mover: Creature, path: Sequence[Square], *, circling: bool = False
) -> list[Provocation]:
    """Where a path first leaves each enemy's reach; with `circling`, any square within it."""
    leavings: dict[int, tuple[Creature, ...]] = {}
    for enemy in _enemies_within(battle, mover, len(path) + LONGEST_REACH):
        for place, (here, there) in enumerate(pairwise(path)):
            if threat(battle, enemy, here, mover.size) and (
                circling or not threat(battle, enemy, there, mover.size)
            ):
                leavings[place] = (*leavings.get(place, ()), enemy)
                break
    return [Provocation(place, leavings[place]) for place in sorted(leavings)]


def free_attack(table: Table, attacker: Creature, target: Creature) -> bool:
    """Strike out of turn in melee, if it still can."""
    attack = threat(table.battle, attacker, target.at, target.size)
    if attack is None or not target.standing or table.forecasting:
        return False
    attack.strike_freely(table, attacker, target)
    return True


def _enemies_within(battle: Battle, creature: Creature, squares: int) -> list[Creature]:
    (x, y), far_side = creature.at, creature.size + squares
    return [
        other
        for other in battle.creatures.values()
        if other.side != creature.side
        and -other.size - squares < other.at[0] - x < far_side
        and -other.size - squares < other.at[1] - y < far_side
        and not other.hidden
        and other.sheet.fights
    ]
