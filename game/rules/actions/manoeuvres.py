"""Actions that move or turn the actor, which any ruleset may offer."""

from collections.abc import Sequence
from dataclasses import replace

from game.board.squares import Square, distance, heading, shifted
from game.rules.actions.action import Action, Aim, Order, SelfAction
from game.rules.actions.attacks import Heal
from game.rules.actions.gear import MinorAction
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.effects.conditions import remove_condition
from game.rules.effects.types import PRONE
from game.rules.events import Faced
from game.rules.movement.budget import budget, spend
from game.rules.movement.placement import walker
from game.rules.movement.walking import follow_path, path_refusal, path_steps
from game.rules.sheet import Sheet
from game.text import Text, say


class Dash(Action):
    key, name, icon, aim = "dash", say("action.dash"), "run-fast", Aim.PATH

    def __init__(self, length: int | None = None) -> None:
        self.length = length

    def covers(self, battle: Battle, actor: Creature, order: Order) -> frozenset[Square]:
        return frozenset(straight_line(actor.at, order.at))

    def route(self, battle: Battle, actor: Creature, order: Order) -> Sequence[Square]:
        return straight_line(actor.at, order.at)

    def aim_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        path, mover = straight_line(actor.at, order.at), walker(battle, actor)
        if not path and order.at != actor.at:
            return say("refusal.not_straight")
        steps = path_steps(battle, mover, path)
        pace = budget(battle, actor)
        limit = self.length if self.length and pace else 2 * pace
        reason = path_refusal(mover, path, steps)
        if reason is None and steps[-1].spent > limit:
            return say("refusal.dash_far", cost=steps[-1].spent, limit=limit)
        return reason

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        mover = walker(ctx.battle, actor)
        steps = path_steps(ctx.battle, mover, straight_line(actor.at, order.at))
        follow_path(ctx, actor, mover, steps, "dash")


class DoubleMove(Action):
    """The action buys a second movement, so the turn has spent less than none."""

    key, name, icon = "double_move", say("action.double_move"), "run"
    rare = True

    def refusal(self, battle: Battle, actor: Creature) -> Text | None:
        return (
            super().refusal(battle, actor)
            if budget(battle, actor)
            else say("refusal.cannot_move", who=actor.who)
        )

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        if turn := ctx.battle.turn:
            ctx.note(actor, say("move.doubled", who=actor.who), icon=self.icon)
            spend(ctx, turn, -budget(ctx.battle, actor))


class RunAndStrike(Action):
    """A run at a foe, along its `route`, and a blow at the end of it."""

    aim = Aim.CREATURE
    hostile = rare = True


class Disengage(Action):
    """The rest of the turn's movement provokes nothing."""


class ReadyAttack(Action):
    """Until its next turn, the actor attacks the first foe to come within its reach."""


class StopBleeding(Action):
    """Tending someone at arm's length."""


class TakeMount(MinorAction):
    """Climbing onto a mount at arm's length."""


class BreakFree(SelfAction):
    """Getting out of a hold. It is offered only to one who is held."""

    previewed = True


class StandUp(MinorAction):
    key, name, icon = "stand_up", say("action.stand_up"), "human-handsup"

    def offered(self, battle: Battle, actor: Creature) -> bool:
        return actor.condition(PRONE) is not None

    def movement_cost(self, battle: Battle, actor: Creature) -> int:
        # Lying down may itself slow it; the price is half of what it will have on its feet.
        upright = replace(actor, conditions=tuple(c for c in actor.conditions if c.key != PRONE))
        return super().movement_cost(battle, upright)

    def refusal(self, battle: Battle, actor: Creature) -> Text | None:
        return super().refusal(battle, actor) if battle.turn and battle.turn.spent else None

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        remove_condition(ctx, actor, PRONE)


class Face(Action):
    key, name, icon, aim = "face", say("action.face"), "compass", Aim.SQUARE
    takes_action = False
    out_of_fight = True

    def aim_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        return say("refusal.own_square") if order.at in actor.squares else None

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        if any(facing := heading(actor.at, order.at)):
            ctx.emit(Faced(actor.id, facing))
            ctx.note(actor, say("move.faced", who=actor.who))


def straight_line(start: Square, end: Square) -> list[Square]:
    """The squares after `start` up to `end`; none unless they lie in one of the eight directions."""
    line = [shifted(start, heading(start, end), steps) for steps in range(1, distance(start, end) + 1)]
    return line if line and line[-1] == end else []


def heal_actions(sheet: Sheet, action: type[Heal] = Heal) -> list[Action]:
    return [action(f"heal:{index}", cure) for index, cure in enumerate(sheet.heals)]


def dash_actions(sheet: Sheet, action: type[Dash] = Dash) -> list[Action]:
    return [action(skill.length)] if (skill := sheet.skill("dash")) else []
