"""The party rests for a night, or for days.

Under every ruleset that gives back each counter whose key starts with `used:`, such as uses and slots, unless
it counts a consumable. It also ends conditions that have a clock or the tag `tiring`, and restores drained
stats at the ruleset's rate.
"""

from dataclasses import dataclass, field

from game.rules.actions.action import Setting, picks_allowed
from game.rules.actions.attacks import AimedAction
from game.rules.battle import Battle
from game.rules.commands import Command
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.downtime.burning_down import burn_down_in_hand, burn_down_on_the_ground
from game.rules.downtime.party import party_of
from game.rules.effects.clocks import run_out_all_clocks
from game.rules.effects.condition_effects import drained
from game.rules.effects.conditions import add_condition, remove_condition, remove_tagged
from game.rules.effects.damage import heal, wounds_that_regrow
from game.rules.effects.defences import regeneration_of
from game.rules.effects.types import DRAIN, TEMPORARY_HP
from game.rules.errors import RefusalError
from game.rules.events import CounterChanged, DayBegan
from game.rules.vision.sight import sees
from game.rules.vision.view import is_unknown_to
from game.text import Text, Value, listed, say

MOST_DAYS = 365
DAYS = Setting("days", say("rest.days"), 1, low=1, high=MOST_DAYS)
_USED = "used:"
TIRING = "tiring"


@dataclass(slots=True)
class Rest(Command):
    picks: dict[str, int | str] = field(default_factory=dict)

    def run(self, ctx: Context) -> None:
        battle, rules = ctx.battle, ctx.battle.rules.downtime
        if not picks_allowed((DAYS, *rules.rest_settings), self.picks):
            raise RefusalError(say("refusal.no_such_action"))
        if not party_of(battle):
            raise RefusalError(say("party.nobody"))
        ctx.refuse(rest_refusal(battle))
        days = int(self.picks.get(DAYS.key, DAYS.default))
        ctx.emit(DayBegan(None, battle.day + days))
        passing = "rest.night" if days == 1 else "rest.days_pass"
        ctx.note(None, say(passing, days=days, day=battle.day), "drama", "campfire")
        run_out_all_clocks(ctx)
        burn_down_on_the_ground(ctx)
        for sleeper in party_of(battle):
            remove_tagged(ctx, sleeper, TIRING)
            remove_condition(ctx, sleeper, TEMPORARY_HP)
            _restore_drained(ctx, sleeper, days * rules.drain_recovery(self.picks))
            _regenerate(ctx, sleeper)
            rules.recover(ctx, sleeper, days, self.picks)
            _give_back_uses(ctx, sleeper)
            burn_down_in_hand(ctx, sleeper)


def rest_refusal(battle: Battle) -> Text | None:
    """Foes whom the party does not know of do not count, since the refusal would give them away."""
    if battle.round:
        return say("rest.in_fight")
    watchers = [member for member in party_of(battle) if member.standing]
    for watcher in watchers:
        for foe in battle.enemies_of(watcher):
            if not is_unknown_to(battle, foe, battle.party) and sees(battle, watcher, foe):
                return say("rest.foe_in_sight", who=foe.who)
    return None


def mend(ctx: Context, sleeper: Creature, amount: float, basis: Value) -> None:
    """Natural healing, with how it was worked out. A part of a hit point is for the ruleset to keep."""
    if sleeper.hp < sleeper.sheet.hp:
        ctx.note(sleeper, say("rest.mends", who=sleeper.who, amount=amount, basis=basis))
        if amount >= 1:
            heal(ctx, sleeper, int(amount))


def reset_counters(ctx: Context, creature: Creature, *prefixes: str) -> None:
    for key, value in creature.counters.items():
        if value and key.startswith(prefixes):
            ctx.emit(CounterChanged(creature.id, key, 0))


def _restore_drained(ctx: Context, sleeper: Creature, points: int) -> None:
    """Drained stats. Lost levels have the same tag, and are the ruleset's concern."""
    for condition in sleeper.tagged(DRAIN):
        for stat, lost, _ in condition.modifiers:
            if condition.key != (less := drained(stat, lost + points)).key:
                continue
            regained, name = min(points, -lost), say(f"stat.{stat}")
            ctx.note(sleeper, say("rest.restored", who=sleeper.who, points=regained, stat=name), "good")
            if lost + points < 0:
                add_condition(ctx, sleeper, less, quiet=True)
            else:
                remove_condition(ctx, sleeper, condition.key, quiet=True)


def _regenerate(ctx: Context, sleeper: Creature) -> None:
    amount = wounds_that_regrow(sleeper)
    if amount > 0 and regeneration_of(sleeper):
        mend(ctx, sleeper, amount, say("field.regeneration"))


def _give_back_uses(ctx: Context, sleeper: Creature) -> None:
    actions = ctx.battle.rules.actions(sleeper)
    gone = {
        each.use_counter for each in actions if isinstance(each, AimedAction) and each.aimed.is_consumable
    }
    spent = [
        key for key, used in sleeper.counters.items() if used and key.startswith(_USED) and key not in gone
    ]
    left = [action.uses_left(sleeper) for action in actions]
    for key in spent:
        ctx.emit(CounterChanged(sleeper.id, key, 0))
    # Slots are shared between spells, so what came back is told by the actions that can be used more.
    names = [each.name for each, was in zip(actions, left, strict=True) if each.uses_left(sleeper) != was]
    if names:
        ctx.note(sleeper, say("rest.uses", who=sleeper.who, names=listed(names)), "good")
    elif spent:
        ctx.note(sleeper, say("rest.refreshed", who=sleeper.who), "good")
