"""What gives away a creature that is hidden, or unseen."""

from game.board.squares import DIRECTIONS, heading
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.effects.conditions import remove_tagged
from game.rules.events import HiddenChanged, ShotAt
from game.rules.turns.initiative import join_fight
from game.rules.vision.exploration import look
from game.rules.vision.senses import UNTIL_ATTACK
from game.rules.vision.sight import noticed_by
from game.rules.vision.view import is_unknown_to
from game.text import say


def reveal(ctx: Context, *creatures: Creature) -> None:
    for creature in creatures:
        if not creature.hidden:
            continue
        ctx.emit(HiddenChanged(creature.id, False))
        for partner in creature.id_and_partner[1:]:
            reveal(ctx, ctx.battle.creatures[partner])
        look(ctx)
        # Only now is it known whether the players see it.
        ctx.note(creature, say("log.revealed", who=creature.who), icon="eye")
        if not ctx.forecasting:
            join_fight(ctx, creature)


def give_attacker_away(ctx: Context, attacker: Creature) -> None:
    """Any attack ends its hiding, and an invisibility that lasts until it attacks."""
    if attacker.conditions:
        remove_tagged(ctx, attacker, UNTIL_ATTACK)
    if attacker.sneaking:
        reveal(ctx, attacker)


def note_unseen_attacker(ctx: Context, target: Creature, attacker: Creature) -> None:
    """An attack from afar gives away its direction, and not its square."""
    battle = ctx.battle
    if noticed_by(battle, (target,), attacker) or not any(direction := heading(target.at, attacker.at)):
        return
    ctx.emit(ShotAt(target.id, direction))
    if is_unknown_to(battle, attacker, battle.party):
        whence = say(f"direction.from.{DIRECTIONS.index(direction)}")
        ctx.note(target, say("aware.shot", who=target.who, direction=whence), "bad", "compass")
