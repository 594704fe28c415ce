"""What a bystander does when it is attacked on purpose."""

from game.rules.context import Context
from game.rules.creature import FOES, Creature
from game.rules.events import SideChanged
from game.rules.turns.initiative import join_fight
from game.text import say


def turn_against(ctx: Context, bystander: Creature, attacker: Creature) -> None:
    """It takes the side of its attacker's enemies, if it is still standing."""
    battle = ctx.battle
    if ctx.forecasting or not bystander.standing or attacker.is_bystander:
        return
    met = (enemy.side for enemy in battle.enemies_of(attacker) if enemy.id in battle.met)
    side = next(met, battle.heroes if attacker.side == FOES else FOES)
    ctx.emit(SideChanged(bystander.id, side))
    ctx.note(bystander, say("bystander.turns", who=bystander.who, other=attacker.who), "drama", "flag")
    join_fight(ctx, bystander)
