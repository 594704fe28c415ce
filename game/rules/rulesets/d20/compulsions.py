"""What a creature does in spite of its player as its turn starts: it flees, or acts at random."""

from collections.abc import Callable

from game.board.paths import Reach
from game.board.squares import Square, distance
from game.rules.actions.free_attacks import threat
from game.rules.battle import Battle
from game.rules.context import Context, RollRow
from game.rules.creature import Creature
from game.rules.effects.conditions import add_condition
from game.rules.effects.types import Condition
from game.rules.movement.budget import budget, close_turn
from game.rules.movement.placement import walker
from game.rules.movement.walking import follow_path
from game.rules.rulesets.d20 import tags
from game.rules.rulesets.d20.conditions import WITHDRAWING
from game.rules.vision.sight import sees
from game.text import say

SAFE_DISTANCE = 12
"""One who flees stops this far from what it fears."""
_BEHAVIOURS = {"caster": 10, "normal": 20, "babble": 50, "flee": 70, "nearest": 100}
_CONFUSION = [RollRow(last, say(f"d20.confusion.{behaviour}")) for behaviour, last in _BEHAVIOURS.items()]


def obey_compulsions(ctx: Context, creature: Creature) -> None:
    if not creature.standing or any(c.idle and tags.FLEES not in c.tags for c in creature.conditions):
        return
    if fears := creature.tagged(tags.FLEES):
        # One who is cornered keeps whatever turn it had.
        if _flee(ctx, creature, fears[0]):
            close_turn(ctx, creature)
    elif confusions := creature.tagged(tags.CONFUSED):
        _act_at_random(ctx, creature, confusions[0])


def _flee(ctx: Context, creature: Creature, fear: Condition) -> bool:
    """It withdraws at a double move; whether it had anywhere to go."""
    feared = _sources(ctx.battle, creature, fear)

    def nearness(at: Square) -> int:
        return -min([SAFE_DISTANCE, *(distance(at, each.at, creature.size, each.size) for each in feared)])

    def start() -> None:
        ctx.note(creature, say("d20.flees", who=creature.who, why=fear.name), icon=WITHDRAWING.icon)
        add_condition(ctx, creature, WITHDRAWING, quiet=True)

    return _run(ctx, creature, 2 * budget(ctx.battle, creature), nearness, start) or (
        nearness(creature.at) == -SAFE_DISTANCE
    )


def _act_at_random(ctx: Context, creature: Creature, confusion: Condition) -> None:
    battle = ctx.battle
    behaviour = list(_BEHAVIOURS)[ctx.roll_on_table(creature.id, confusion.name, _CONFUSION)]
    if behaviour == "normal":
        return
    if behaviour == "flee":
        _flee(ctx, creature, confusion)
    elif behaviour != "babble":
        everyone = [each for each in battle.fighters() if each is not creature]
        targets = _sources(battle, creature, confusion) if behaviour == "caster" else everyone
        if victim := min(
            (each for each in targets if sees(battle, creature, each)), key=creature.distance, default=None
        ):
            _attack(ctx, creature, victim)
    close_turn(ctx, creature)


def _attack(ctx: Context, creature: Creature, victim: Creature) -> None:
    battle, reach = ctx.battle, max(1, ctx.battle.rules.longest_reach(creature))
    _run(
        ctx,
        creature,
        budget(battle, creature),
        lambda at: max(reach, distance(at, victim.at, creature.size, victim.size)),
    )
    if attack := threat(battle, creature, victim.at, victim.size):
        attack.make_free_attack(ctx, creature, victim)


def _run(
    ctx: Context,
    creature: Creature,
    movement: int,
    cost: Callable[[Square], int],
    start: Callable[[], None] | None = None,
) -> bool:
    """Run to the nearest of the squares that cost least; whether that is another than its own."""
    mover = walker(ctx.battle, creature)
    reach = Reach(ctx.battle.board, mover, movement)
    if (goal := min(reach.costs(), key=cost)) == creature.at:
        return False
    if start:
        start()
    follow_path(ctx, creature, mover, reach.path(goal), "dash")
    return True


def _sources(battle: Battle, creature: Creature, condition: Condition) -> list[Creature]:
    """Whoever has brought it about; if that is not known, all its enemies."""
    number = condition.clock.caster if condition.source is None and condition.clock else condition.source
    source = battle.find(number)
    return [source] if source and source.standing else battle.enemies_of(creature)
