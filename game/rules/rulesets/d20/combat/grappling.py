"""Starting a grapple, and what can be done in one. Those who grapple keep their own squares."""

from game.rules.actions.action import Action, Order
from game.rules.actions.manoeuvres import BreakFree
from game.rules.battle import Battle
from game.rules.checks import total
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.effects.conditions import add_condition, remove_condition
from game.rules.effects.damage import deal_damage, weapon_damage
from game.rules.effects.types import Clock, Condition
from game.rules.events import AttackRolled
from game.rules.rulesets.d20 import tags
from game.rules.rulesets.d20.combat import contests
from game.rules.rulesets.d20.combat.manoeuvres import StrikeManoeuvre
from game.rules.rulesets.d20.conditions import is_helpless
from game.rules.rulesets.d20.derived_stats import stats_of
from game.rules.rulesets.d20.skills import ability_changes, flat_check, skill_modifiers
from game.rules.rulesets.d20.weapon_stats import WeaponStats, weapon_stats
from game.text import Text, say

USUAL_ESCAPE_DC = 20
"""For a hold that is nobody's, and that gives no DC."""


def update_grapples(ctx: Context, creature: Creature) -> None:
    """A hold ends when its holder cannot act, when the held falls, or when the two are parted."""
    for hold in creature.tagged(tags.HOLDING):
        other = ctx.battle.find(hold.source)
        if other is None:
            remove_condition(ctx, creature, hold.key, quiet=True)
            continue
        reach = max(stats_of(creature).reach, ctx.battle.rules.longest_reach(creature))
        lasts = creature.able and not is_helpless(creature) and other.standing and ctx.battle.round
        if not (lasts and creature.distance(other) <= reach and contests.grapple_with(other, creature)):
            _end_grapple(ctx, creature, other)
    for hold in creature.tagged(tags.GRAPPLING):
        other = ctx.battle.find(hold.source)
        if other and not contests.grapple_with(other, creature):
            _end_grapple(ctx, other, creature)


class Grapple(StrikeManoeuvre):
    key, name, icon, feat = "grapple", contests.GRAPPLE, "kabaddi", "improved_grapple"

    def __init__(self, fists: WeaponStats) -> None:
        self._fists = fists

    def attempt(self, ctx: Context, actor: Creature, target: Creature, order: Order) -> bool:
        # One who is already in a grapple cannot keep another off.
        grabbed = bool(target.tagged(tags.GRAPPLING)) or self.touches(ctx, actor, target, order)
        if holds := grabbed and contests.try_to_hold(ctx, actor, target):
            self.deal_grapple_damage(ctx, actor, target)
        return holds

    def deal_grapple_damage(self, ctx: Context, actor: Creature, target: Creature) -> None:
        """With the natural weapon that seizes, if it has one; else as with a fist."""
        stats = stats_of(actor)
        seizing = (weapon_stats(stats, entry) for entry in stats.sheet.attacks if entry.on_hit == "grapple")
        weapon = next(seizing, self._fists)
        rolled = ctx.roll(actor.id, say("roll.damage"), weapon.damage, ability_changes(actor, "str"))
        deal_damage(ctx, target, weapon_damage(weapon.entry, max(1, rolled), actor))


class _InGrapple(Grapple):
    """Against the creature that the actor is grappling."""

    def offered(self, battle: Battle, actor: Creature) -> bool:
        return bool(_opponents(battle, actor)) and not actor.tagged(tags.PINNED)

    def is_safe(self, battle: Battle, actor: Creature) -> bool:
        return True

    def aim_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        if not (targets := self.affected(battle, actor, order)):
            return say("refusal.nobody")
        return (
            None
            if contests.grapple_with(actor, targets[0])
            else say("d20.refusal.other_grapple", who=actor.who)
        )

    def wins_check(self, ctx: Context, actor: Creature, target: Creature, order: Order) -> bool:
        return contests.tighten_hold(
            ctx, self.name, actor, target, contests.grapple_check(actor) + self.iterative_penalty(order)
        )


class Crush(_InGrapple):
    key, name, icon = "crush", say("d20.crush"), "arm-flex"

    def attempt(self, ctx: Context, actor: Creature, target: Creature, order: Order) -> bool:
        if won := self.wins_check(ctx, actor, target, order):
            self.deal_grapple_damage(ctx, actor, target)
        return won


class Pin(_InGrapple):
    key, name, icon = "pin", say("d20.pin"), "pin"

    def attempt(self, ctx: Context, actor: Creature, target: Creature, order: Order) -> bool:
        if won := self.wins_check(ctx, actor, target, order):
            clock = Clock(1, "turn_start", caster=actor.id)
            pinned = Condition(
                tags.PINNED, say("d20.pinned"), self.icon, clock, tags=(tags.PINNED,), source=actor.id
            )
            add_condition(ctx, target, pinned)
        return won


class Escape(BreakFree):
    """From a pin to a mere grapple, or out of a grapple. It takes the better of its two ways."""

    key, name, icon = "escape", say("d20.escape"), "exit-run"

    def offered(self, battle: Battle, actor: Creature) -> bool:
        return bool(_holds_on(actor))

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        own = max(contests.grapple_check(actor), skill_modifiers(actor, "escape_artist"), key=total)
        holds, holders = _holds_on(actor), _opponents(ctx.battle, actor)
        ctx.note(actor, say("d20.struggles", who=actor.who), icon=self.icon)
        if strongest := max(holders, key=lambda holder: total(contests.grapple_check(holder)), default=None):
            freed = contests.wins_grapple(ctx, self.name, actor, strongest, own)
        else:
            freed = flat_check(ctx, actor, own, max(hold.dc or USUAL_ESCAPE_DC for hold in holds))
        ctx.emit(AttackRolled(actor.id, actor.id, freed))
        for hold in (actor.tagged(tags.PINNED) or holds) if freed else ():
            remove_condition(ctx, actor, hold.key)


class LetGo(Action):
    key, name, icon, takes_action = "let_go", say("d20.let_go"), "hand-wave", False

    def offered(self, battle: Battle, actor: Creature) -> bool:
        return bool(actor.tagged(tags.HOLDING)) and not actor.tagged(tags.PINNED)

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        for hold in actor.tagged(tags.HOLDING):
            remove_condition(ctx, actor, hold.key, quiet=True)


def _holds_on(creature: Creature) -> list[Condition]:
    held = [each for each in creature.tagged(tags.GRAPPLING) if tags.HOLDING not in each.tags]
    return [*creature.tagged(tags.PINNED), *held]


def _opponents(battle: Battle, creature: Creature) -> list[Creature]:
    return [other for each in creature.tagged(tags.GRAPPLING) if (other := battle.find(each.source))]


def _end_grapple(ctx: Context, holder: Creature, other: Creature) -> None:
    for one, partner in ((holder, other), (other, holder)):
        for hold in (*one.tagged(tags.PINNED), *one.tagged(tags.GRAPPLING)):
            if hold.source == partner.id:
                remove_condition(ctx, one, hold.key, quiet=one is holder or not one.standing)
