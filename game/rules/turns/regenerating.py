"""A fallen creature that regenerates, and the end of the fight."""

from game.rules.actions.action import Action
from game.rules.actions.attacks import Attack
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import DEAD, UNCONSCIOUS, Creature
from game.rules.effects.damage import set_status
from game.rules.effects.regeneration import stopped_by
from game.text import say


def may_rise(battle: Battle, fallen: Creature) -> bool:
    """It keeps the fight going only while an enemy has the means to stop it, or the fight would never end."""
    if fallen.status is not UNCONSCIOUS or fallen.hidden or not stopped_by(fallen):
        return False
    return any(
        attack.uses_left(enemy) != 0 and stops_rising(attack, fallen)
        for enemy in battle.enemies_of(fallen)
        for attack in battle.rules.attacks(enemy)
    )


def stops_rising(action: Action, fallen: Creature) -> bool:
    """Whether a creature lies regenerating, and that action's damage would kill it."""
    if not (types := stopped_by(fallen)):
        return False
    return isinstance(action, Attack) and not action.damage_types().isdisjoint(types)


def finish_off(ctx: Context) -> None:
    """The victors have all the time that they need to make sure of it."""
    for fallen in ctx.battle.present():
        if stopped_by(fallen) is not None and not fallen.is_hero and ctx.battle.enemies_of(fallen):
            ctx.note(fallen, say("effect.finished_off", who=fallen.who), icon="fire")
            set_status(ctx, fallen, DEAD)
