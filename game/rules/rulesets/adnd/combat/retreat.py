"""Forced retreat, and the charges and runs that it cannot stop."""

from dataclasses import replace

from game.board.squares import Square, heading, shifted
from game.rules.actions.action import Order
from game.rules.actions.manoeuvres import Dash
from game.rules.battle import Battle
from game.rules.context import Choice, Context, Question
from game.rules.creature import Creature
from game.rules.effects.conditions import add_condition
from game.rules.effects.types import StatModifier
from game.rules.movement.budget import straight_run, trail_of
from game.rules.movement.flight import flying_speed
from game.rules.movement.placement import occupants, over_a_pit
from game.rules.movement.pushes import away_from, backward_directions, can_be_pushed, push
from game.rules.rulesets.adnd.conditions import CHARGING, RUNNING
from game.rules.rulesets.adnd.sheet import sheet_of
from game.rules.rulesets.adnd.spells import is_caster, spoil_spell
from game.rules.rulesets.adnd.tables import tables_of
from game.text import Text, say

_DIRECTIONS_BY_HARM = ("pit", "caster", "back", "onto")


class Run(Dash):
    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        super().perform(ctx, actor, order)
        add_condition(ctx, actor, RUNNING)


def has_run_up(battle: Battle, actor: Creature) -> bool:
    """Whether its move this turn ended in a straight run long enough for a charge."""
    trail, run = trail_of(battle, actor), tables_of(battle).charge.run
    return len(trail) > 1 and straight_run(battle, actor, heading(trail[-2], trail[-1])) >= run


def charge_refusal(battle: Battle, actor: Creature, target: Creature) -> Text | None:
    if has_run_up(battle, actor):
        x, y = heading(trail_of(battle, actor)[-2], actor.at)
        across, down = away_from(actor, target)
        if x * across + y * down > 0:
            return None
    return say("adnd.refusal.charge", squares=tables_of(battle).charge.run)


def begin_charge(ctx: Context, actor: Creature) -> None:
    exposed = (StatModifier("defence", tables_of(ctx.battle).charge.defence),)
    add_condition(ctx, actor, replace(CHARGING, modifiers=exposed))


def retreat_refusal(battle: Battle, actor: Creature, target: Creature) -> Text | None:
    if sheet_of(target).flies or flying_speed(battle, target):
        return say("adnd.refusal.flying", who=target.who)
    if target.condition(RUNNING.key) or target.condition(CHARGING.key):
        return say("adnd.refusal.running", who=target.who)
    return None if _retreat_squares(battle, actor, target) else say("adnd.refusal.cornered", who=target.who)


def force_retreat(ctx: Context, actor: Creature, target: Creature) -> None:
    """After a hit, the attacker picks the square."""
    ways = _retreat_squares(ctx.battle, actor, target)
    if not ways:
        ctx.note(target, say("push.stopped", who=target.who))
        return

    def push_to(branch: Context, choice: Choice) -> None:
        for bumped in push(branch, target, ways[choice.square], by=actor):
            spoil_spell(branch, bumped)

    choices = sorted(
        (_choice(ctx.battle, target, square, direction) for square, direction in ways.items() if square),
        key=lambda choice: _DIRECTIONS_BY_HARM.index(choice.key),
    )
    prompt = say("adnd.ask.retreat", who=actor.who, other=target.who)
    push_to(ctx, ctx.ask(Question(actor.id, prompt, choices, push_to, target.id)))


def _retreat_squares(battle: Battle, actor: Creature, target: Creature) -> dict[Square | None, Square]:
    """Each direction that terrain allows, by the square that stands for it on the board."""
    x, y, far = *target.at, target.size - 1
    return {
        # A large creature is shown by its leading corner, since it may still cover its new top-left.
        shifted((x + far * (across > 0), y + far * (down > 0)), (across, down)): (across, down)
        for across, down in backward_directions(actor, target)
        if can_be_pushed(battle, target.at, (across, down), target.size)
    }


def _choice(battle: Battle, target: Creature, square: Square, direction: Square) -> Choice:
    to = shifted(target.at, direction)
    met = [other for other in occupants(battle, target, to) if not other.hidden]
    if any(other.side == target.side and is_caster(battle, other) for other in met):
        return Choice("caster", say("adnd.choice.caster"), "auto-fix", square)
    if met:
        return Choice("onto", say("adnd.choice.onto"), "account-multiple", square)
    if over_a_pit(battle, to, target.size):
        return Choice("pit", say("adnd.choice.pit"), "arrow-down-bold-circle", square)
    return Choice("back", say("adnd.choice.back"), "arrow-expand-right", square)
