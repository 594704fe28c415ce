"""The order of turns in a fight."""

from collections.abc import Sequence

from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.events import InitiativeRolled, TurnOrderChanged


def roll_initiative(ctx: Context, rolling: Sequence[Creature]) -> None:
    battle = ctx.battle
    ctx.each_rolls(
        rolling, lambda each: ctx.emit(InitiativeRolled(each.id, battle.rules.initiative(ctx, each)))
    )
    ctx.emit(
        TurnOrderChanged(None, tuple(creature.id for creature in sorted(rolling, key=lambda c: c.initiative)))
    )


def join_fight(ctx: Context, creature: Creature) -> None:
    """Find a newcomer its place in a fight under way. It acts this round if that place is still to come."""
    battle = ctx.battle
    if not battle.round or creature.id in battle.turn_order or not creature.takes_turns:
        return
    ctx.emit(InitiativeRolled(creature.id, battle.rules.initiative(ctx, creature)))
    later = (
        index
        for index, other in enumerate(battle.turn_order)
        if battle.creatures[other].initiative > creature.initiative
    )
    index = next(later, len(battle.turn_order))
    passed = any(other in battle.acted for other in battle.turn_order[index:])
    order = (*battle.turn_order[:index], creature.id, *battle.turn_order[index:])
    ctx.emit(TurnOrderChanged(None, order, (*battle.acted, creature.id) if passed else battle.acted))


def still_to_act(battle: Battle) -> list[Creature]:
    return [
        c
        for c in map(battle.creatures.__getitem__, battle.turn_order)
        if c.id not in battle.acted and c.takes_turns
    ]


def next_in_order(battle: Battle) -> Creature | None:
    for number in battle.turn_order:
        if number not in battle.acted and (creature := battle.creatures[number]).takes_turns:
            return creature
    return None
