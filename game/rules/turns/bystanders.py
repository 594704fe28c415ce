"""What bystanders do in a fight, having no turns: they get out of the way, unless they are attacked."""

from game.board.paths import Reach
from game.board.squares import distance
from game.rules.battle import Battle, armed_squares
from game.rules.context import Context
from game.rules.creature import FOES, Creature, are_hostile
from game.rules.effects.clocks import pass_moment
from game.rules.events import SideChanged
from game.rules.movement.budget import budget
from game.rules.movement.placement import relocate, walker
from game.rules.objectives import at_stake, creatures_of
from game.text import say


def protected_from(battle: Battle, side: str) -> list[Creature]:
    """The bystanders whom a side may attack, since the party must protect them."""
    if not are_hostile(side, battle.heroes):
        return []
    named = map(battle.creatures.get, creatures_of(at_stake(battle.objectives, "protect")))
    return [creature for creature in named if creature and creature.is_bystander]


def turn_against(ctx: Context, bystander: Creature, attacker: Creature) -> None:
    """It takes the side of its attacker's enemies, unless it is theirs to protect."""
    battle = ctx.battle
    if attacker.is_bystander or bystander in protected_from(battle, attacker.side):
        return
    met = (enemy.side for enemy in battle.enemies_of(attacker) if enemy.id in battle.met)
    side = next(met, battle.heroes if attacker.side == FOES else FOES)
    ctx.emit(SideChanged(bystander.id, side))
    ctx.note(bystander, say("bystander.turns", who=bystander.who, other=attacker.who), "drama", "flag")


def end_bystanders_round(ctx: Context) -> None:
    """Their conditions run their course. Those beside a fighter move off, lest they block a doorway."""
    for bystander in [c for c in ctx.battle.creatures.values() if c.is_bystander and c.alive]:
        pass_moment(ctx, bystander, "turn_start")
        if bystander.able and bystander.carries is None:
            _get_clear(ctx, bystander)
        pass_moment(ctx, bystander, "turn_end")


def _get_clear(ctx: Context, bystander: Creature) -> None:
    battle = ctx.battle
    fighters = [creature for creature in battle.fighters() if creature.id in battle.turn_order]
    if not any(bystander.distance(fighter) <= 1 for fighter in fighters):
        return
    avoided = armed_squares(battle.traps)
    avoided += [square for c in battle.creatures.values() if c.hidden and c.alive for square in c.squares]
    reach = Reach(
        battle.board, walker(battle, bystander)._replace(enemies=avoided), budget(battle, bystander)
    )
    costs = reach.costs()
    clear = (at for at in costs if all(distance(at, f.at, bystander.size, f.size) > 1 for f in fighters))
    if refuge := min(clear, key=lambda at: (costs[at], at), default=None):
        relocate(ctx, bystander, [step.to for step in reach.path(refuge)], "walk", costs[refuge])
