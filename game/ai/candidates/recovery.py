"""What comes before any attack: standing up, breaking free, and picking up, drawing or reloading a weapon."""

from game.ai.matchups.loadouts import usable_actions
from game.rules.actions.action import Order
from game.rules.actions.free_attacks import threatening
from game.rules.actions.gear import Draw, PickUp, Reload
from game.rules.actions.manoeuvres import BreakFree, StandUp
from game.rules.battle import Battle
from game.rules.commands import Act
from game.rules.creature import Creature, Item


def recover(battle: Battle, actor: Creature) -> Act | None:
    """Stand up, take back a dropped weapon, or reload if that takes a turn and no foe is there to strike."""
    if actor.conditions and (actions := usable_actions(battle, actor, StandUp)):
        return Act(actor.id, actions[0].key)
    if (
        actor.conditions
        and (actions := usable_actions(battle, actor, BreakFree))
        and _is_hampered(battle, actor)
    ):
        return Act(actor.id, actions[0].key)
    if command := _pick_up(battle, actor):
        return command
    reloads = usable_actions(battle, actor, Reload) if any(item.unloaded for item in actor.gear) else []
    if reloads and reloads[0].takes_action and not threatening(battle, actor):
        return Act(actor.id, reloads[0].key)
    return None


def draw(battle: Battle, actor: Creature) -> Act | None:
    if _armed(actor.gear) or not any(item.kind == "weapon" for item in actor.gear):
        return None
    return next((Act(actor.id, action.key) for action in usable_actions(battle, actor, Draw)), None)


def _pick_up(battle: Battle, actor: Creature) -> Act | None:
    if not battle.ground_items or _armed(actor.gear) or not (battle.turn and battle.turn.actions):
        return None
    if (actions := usable_actions(battle, actor, PickUp)) and _armed(battle.rules.starting_gear(actor.sheet)):
        for at, item in battle.ground_items:
            if item.kind == "weapon" and actions[0].aim_refusal(battle, actor, Order(at)) is None:
                return Act(actor.id, actions[0].key, at)
    return None


def _is_hampered(battle: Battle, actor: Creature) -> bool:
    """Whether a hold keeps it from its first attack, or from any foe."""
    attacks = battle.rules.attacks(actor)
    if not attacks or attacks[0].refusal(battle, actor):
        return True
    return not any(attacks[0].reaches(battle, actor, foe) for foe in battle.enemies_of(actor))


def _armed(gear: tuple[Item, ...]) -> bool:
    return any(item.held and item.kind == "weapon" for item in gear)
