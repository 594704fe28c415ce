"""Who threatens whom in melee, and the free attacks that a move provokes."""

from collections.abc import Sequence

from game.board.squares import Square, distance, footprint
from game.rules.actions.attacks import Attack
from game.rules.actions.targeting import line_refusal
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import CALM, STANDING, Creature
from game.rules.ruleset import Provocation


def ready_attacks(battle: Battle, creature: Creature) -> list[Attack]:
    """The attacks that it could make out of turn."""
    attacks = battle.rules.attacks(creature) if creature.able and not creature.is_bystander else ()
    return [attack for attack in attacks if attack.ready_for_free_attack(battle, creature)]


def threat(battle: Battle, creature: Creature, at: Square, size: int = 1) -> Attack | None:
    """The melee attack with which a creature could strike a footprint, if any."""
    rules, gap = battle.rules, distance(creature.at, at, creature.size, size)
    if gap > rules.longest_reach(creature) or not creature.able:
        return None
    for attack in rules.attacks(creature):
        if (
            attack.aimed.in_melee
            and gap <= rules.reach_of(attack.aimed)
            and attack.ready_for_free_attack(battle, creature)
        ):
            for square in footprint(at, size):
                if line_refusal(battle, creature, attack.aimed, square) is None:
                    return attack
    return None


def threatening(battle: Battle, creature: Creature) -> list[Creature]:
    """The enemies that could strike it in melee."""
    near = _enemies_near(battle, creature, 0)
    return [enemy for enemy in near if threat(battle, enemy, creature.at, creature.size)]


def provoked_by_path(
    battle: Battle, mover: Creature, path: Sequence[Square], *, circling: bool = False
) -> list[Provocation]:
    """Where a path first leaves each enemy's reach; with `circling`, any square within it."""
    provoked: dict[int, tuple[Creature, ...]] = {}
    for enemy in _enemies_near(battle, mover, len(path)):
        reach, index = battle.rules.longest_reach(enemy), 0
        while index < len(path) - 1:
            # Each step brings it one square nearer at most.
            too_far = distance(enemy.at, path[index], enemy.size, mover.size) - reach
            leaves = too_far <= 0 and threat(battle, enemy, path[index], mover.size)
            if leaves and (circling or not threat(battle, enemy, path[index + 1], mover.size)):
                provoked[index] = (*provoked.get(index, ()), enemy)
                break
            index += too_far if too_far > 0 else 1
    return [Provocation(index, provoked[index]) for index in sorted(provoked)]


def free_attack(ctx: Context, attacker: Creature, target: Creature) -> None:
    """Strike out of turn in melee, if it still can."""
    attack = threat(ctx.battle, attacker, target.at, target.size)
    if attack and target.standing and not ctx.forecasting:
        attack.make_free_attack(ctx, attacker, target)


def _enemies_near(battle: Battle, creature: Creature, squares: int) -> list[Creature]:
    """Those whose reach comes within so many squares of it."""
    if creature.sneaking:
        return []
    return [
        other
        for other in battle.creatures.values()
        if other.status is STANDING
        and other.opposes(creature)
        and creature.distance(other) <= squares + battle.rules.longest_reach(other)
        and other.is_fighting
        and other.awareness is not CALM
    ]
