"""Actions that have no odds to weigh: withdrawing, mounting, giving first aid and readying an attack."""

from game.ai.choose_target import Plan, Planner
from game.ai.matchups.loadouts import can_use, usable_actions
from game.ai.objectives.stakes import decisive
from game.ai.positioning.position import Position
from game.board.bitboard import Bitboard
from game.board.squares import Square
from game.rules.actions.action import Action, Order
from game.rules.actions.manoeuvres import Disengage, ReadyAttack, StopBleeding, TakeMount
from game.rules.commands import Act
from game.rules.creature import Creature
from game.rules.effects.types import BLEEDING
from game.rules.movement.budget import budget

_BADLY_HURT = 0.5
"""The share of its hit points under which it thinks of withdrawing."""


def withdraw(planner: Planner, plan: Plan | None) -> Act | None:
    """If getting away saves more than its `plan` gains. One with only blows would just come back."""
    position, actor = planner.position, planner.position.actor
    if actor.hp > _BADLY_HURT * actor.sheet.hp or not position.matchups.has_free_attacks:
        return None
    if planner.loadout.fights_hand_to_hand and actor.id not in decisive(position.battle):
        return None
    if not position.left or not (actions := usable_actions(position.for_rules, actor, Disengage)):
        return None
    if not planner.dangers.guarded & position.here:
        return None
    safest = planner.dangers.safest
    staying = safest(position.grid.bit(plan.stand if plan else actor.at))[1]
    saved = position.caution * (staying - safest(position.reach())[1])
    return Act(actor.id, actions[0].key) if saved > (plan.candidate.worth if plan else 0) else None


def errand(planner: Planner) -> Act | Square | None:
    """With nobody to attack, it tends a dying friend or takes a horse: the action, or the square to go to."""
    position, actor = planner.position, planner.position.actor
    for other in position.battle.creatures.values():
        if other.side != actor.side or not other.alive:
            continue
        if not other.standing and other.tagged(BLEEDING):
            kind: type = StopBleeding
        elif not other.sheet.fights and _is_worth_riding(position, other):
            kind = TakeMount
        else:
            continue
        for action in position.battle.rules.actions(actor):
            if isinstance(action, kind) and (step := _use_on(planner, action, other)):
                return step
    return None


def ready(position: Position) -> Act | None:
    """An action that is left as the turn ends is kept for the first foe to come within its reach."""
    actor = position.actor
    actions = usable_actions(position.for_rules, actor, ReadyAttack)
    for foe in position.foes if actions else ():
        for attack in position.valuation.rated_attacks(actor)[foe.id]:
            if attack and actor.distance(foe) <= attack.span.far + 2 * budget(position.battle, foe):
                return Act(actor.id, actions[0].key)
    return None


def _use_on(planner: Planner, action: Action, other: Creature) -> Act | Square | None:
    """From a square beside it that no foe threatens."""
    position, grid = planner.position, planner.position.grid
    battle, actor, order = position.for_rules, position.actor, Order(other.at, other.id)
    if action.refusal(battle, actor) or other not in action.affected(battle, actor, order):
        return None
    reach = position.reach(action.movement_cost(battle, actor))
    stands = grid.beside(other.at, other.size, actor.size) & reach & ~planner.dangers.guarded
    if not stands & position.here:
        return grid.nearest(stands, actor.at) if stands else None
    allowed = can_use(battle, actor, action) and not action.aim_refusal(battle, actor, order)
    return Act(actor.id, action.key, other.at, other.id) if allowed else None


def _is_worth_riding(position: Position, mount: Creature) -> bool:
    """It is free, it is quicker, and it is not too large to get at the enemy."""
    grid = position.grid
    if position.actor.rides is not None or budget(position.battle, mount) <= position.pace:
        return False
    near_foes: Bitboard = 0
    for foe in position.foes:
        near_foes |= grid.beside(foe.at, foe.size, mount.size)
    return any(ring & near_foes for ring in grid.rings(grid.bit(mount.at), mount.size))
