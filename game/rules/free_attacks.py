"""Blows struck out of turn at those who come and go."""

from collections.abc import Sequence

from game.board.squares import Square, footprint
from game.rules.attacks import Attack
from game.rules.battle import Battle
from game.rules.creature import Creature
from game.rules.ruleset import Provocation
from game.rules.table import Table
from game.rules.targeting import line_refusal


def ready_attacks(battle: Battle, creature: Creature) -> list[Attack]:
    """The attacks that it could make out of turn."""
    if not creature.able:
        return []
    return [
        a for a in battle.rules.actions(creature) if isinstance(a, Attack) and a.at_hand(battle, creature)
    ]


def threat(battle: Battle, creature: Creature, at: Square, size: int = 1) -> Attack | None:
    """The melee attack with which a creature could strike a footprint, if any."""
    for attack in ready_attacks(battle, creature):
        if attack.aimed.in_melee and any(
            not line_refusal(battle, creature, attack.aimed, s) for s in footprint(at, size)
        ):
            return attack
    return None


def threatening(battle: Battle, creature: Creature, at: Square | None = None) -> list[Creature]:
    """The enemies that could strike it in melee, there or where it stands."""
    x, y = at = at or creature.at
    return [
        enemy
        for enemy in battle.enemies_of(creature)
        if abs(enemy.at[0] - x) < 2 + max(enemy.size, creature.size) > abs(enemy.at[1] - y)
        and threat(battle, enemy, at, creature.size)
    ]


def left_behind(
    battle: Battle, mover: Creature, path: Sequence[Square], *, circling: bool = False
) -> list[Provocation]:
    """Where a path first leaves each enemy's reach; with `circling`, any square within it."""
    threats = [threatening(battle, mover, square) for square in path]
    provocations: list[Provocation] = []
    met: set[Creature] = set()
    for place in range(len(path) - 1):
        enemies = tuple(
            e for e in threats[place] if e not in met and (circling or e not in threats[place + 1])
        )
        if enemies:
            met.update(enemies)
            provocations.append(Provocation(place, enemies))
    return provocations


def free_attack(table: Table, attacker: Creature, target: Creature) -> bool:
    """Strike out of turn in melee, if it still can."""
    attack = threat(table.battle, attacker, target.at, target.size)
    if attack is None or not target.standing or table.forecasting:
        return False
    attack.strike_freely(table, attacker, target)
    return True
