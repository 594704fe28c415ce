"""What may be tried in melee instead of a blow: a trip, a disarm or a bull rush."""

from abc import abstractmethod
from collections.abc import Sequence

from game.board.squares import distance, heading, shifted
from game.rules.actions.action import Aim, Order, Setting
from game.rules.actions.attacks import alarm
from game.rules.actions.gear import drop, held
from game.rules.actions.targeting import line_refusal
from game.rules.battle import Battle
from game.rules.checks import Modifier, Modifiers, nonzero
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.events import ActionUsed, AttackRolled, Faced
from game.rules.movement.budget import movement_left, spend
from game.rules.movement.placement import relocate, spring_traps, walker
from game.rules.movement.pushes import away_from, push
from game.rules.movement.walking import can_stop, path_steps
from game.rules.rulesets.d20 import tags
from game.rules.rulesets.d20.combat import contests
from game.rules.rulesets.d20.combat.attack import WeaponAttack, weapon_in_hand
from game.rules.rulesets.d20.combat.opportunity import ProvokingAction, opportunity_attackers
from game.rules.rulesets.d20.combat.to_hit import NO_THREAT, AttackRoll, attack_modifiers
from game.rules.rulesets.d20.conditions import is_prone
from game.rules.rulesets.d20.derived_stats import PER_SIZE, stats_of
from game.rules.rulesets.d20.sheet_entries import AimedEntry
from game.text import Text, say

DISARM_GRIP = 4
_FOLLOW = Setting("follow", say("d20.bull_rush.follow"), default=1)


class Manoeuvre(ProvokingAction):
    """It is made at arm's length, and provokes its target unless the actor has the `feat`."""

    aim, hostile, rare = Aim.CREATURE, True, True
    feat = ""

    @abstractmethod
    def attempt(self, ctx: Context, actor: Creature, target: Creature, order: Order) -> bool:
        """Roll and apply it; whether it has worked."""

    def offered(self, battle: Battle, actor: Creature) -> bool:
        return bool(battle.round) and not actor.tagged(tags.GRAPPLING)

    def target_refusal(self, battle: Battle, actor: Creature, target: Creature) -> Text | None:
        return say("d20.refusal.too_big", who=target.who) if contests.is_too_big(actor, target) else None

    def aimed(self, battle: Battle, actor: Creature) -> AimedEntry:
        return AimedEntry.model_construct(name=self.key, reach=stats_of(actor).reach)

    def aim_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        if reason := line_refusal(battle, actor, self.aimed(battle, actor), order.at):
            return reason
        if not (targets := self.affected(battle, actor, order)):
            return say("refusal.nobody")
        if not targets[0].standing:
            return say("refusal.down", who=targets[0].who)
        return self.target_refusal(battle, actor, targets[0])

    def is_safe(self, battle: Battle, actor: Creature) -> bool:
        return self.feat in stats_of(actor).feats

    def provoked(self, battle: Battle, actor: Creature, order: Order) -> list[Creature]:
        targets = [] if self.is_safe(battle, actor) else self.affected(battle, actor, order)
        return [enemy for enemy in opportunity_attackers(battle, actor) if enemy in targets]

    def warning(self, battle: Battle, actor: Creature) -> Text | None:
        enemies = () if self.is_safe(battle, actor) else opportunity_attackers(battle, actor)
        return say("d20.target_strikes", others=tuple(each.who for each in enemies)) if enemies else None

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        target = self.affected(ctx.battle, actor, order)[0]
        if order.at not in actor.squares:
            ctx.emit(Faced(actor.id, heading(actor.at, order.at)))
        if self.take_opportunity_attacks(ctx, actor, order) and target.standing:
            ctx.emit(ActionUsed(actor.id, self.name, "blow", order.at, target.id))
            ctx.emit(AttackRolled(target.id, actor.id, self.attempt(ctx, actor, target, order)))
            if not ctx.forecasting:
                alarm(ctx, actor, target, singled_out=True)


class StrikeManoeuvre(Manoeuvre):
    """It takes the place of one strike of the weapon in hand."""

    spoilt_by_a_wound = True

    def strikes(self, battle: Battle, actor: Creature, order: Order) -> int:
        weapon = weapon_in_hand(battle, actor)
        return weapon.strikes(battle, actor, order) if weapon else 1

    def follows_up(self, battle: Battle, actor: Creature) -> bool:
        return (weapon := weapon_in_hand(battle, actor)) is not None and weapon.follows_up(battle, actor)

    def pay(self, ctx: Context, actor: Creature, order: Order) -> None:
        weapon, begins = weapon_in_hand(ctx.battle, actor), not self.follows_up(ctx.battle, actor)
        super().pay(ctx, actor, order)
        if weapon and begins:
            weapon.full_attack.begin(ctx, actor, order)

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        late = 0
        if weapon := weapon_in_hand(ctx.battle, actor):
            late = weapon.full_attack.take_strike(ctx, actor, order).bonus.sum - weapon.stats.strikes[0].sum
        super().perform(ctx, actor, order._replace(picks={**order.picks, "late": late}))

    def take_opportunity_attacks(self, ctx: Context, actor: Creature, order: Order) -> bool:
        hp = actor.hp
        if not super().take_opportunity_attacks(ctx, actor, order):
            return False
        if spoilt := self.spoilt_by_a_wound and actor.hp < hp:
            ctx.note(actor, say("d20.interrupted", who=actor.who, action=self.name), "bad")
        return not spoilt

    def iterative_penalty(self, order: Order) -> Modifiers:
        """What it loses by being a further strike."""
        return nonzero(Modifier(say("d20.further"), int(order.picks.get("late", 0))))

    def touches(
        self,
        ctx: Context,
        actor: Creature,
        target: Creature,
        order: Order,
        weapon: WeaponAttack | None = None,
    ) -> bool:
        bonus = (
            weapon.stats.strikes[0]
            if weapon
            else stats_of(actor).attack_bonus(self.name, melee=True, finesse=True)
        )
        touch = AttackRoll(ctx.battle, actor, target, bonus, melee=True, touch=True)
        touch.bonuses += self.iterative_penalty(order)
        return touch.roll(ctx, NO_THREAT, decides=False).passed


class Trip(StrikeManoeuvre):
    key, name, icon, feat = "trip", contests.TRIP, "arrow-collapse-down", "improved_trip"
    spoilt_by_a_wound = False

    def aimed(self, battle: Battle, actor: Creature) -> AimedEntry:
        return (
            weapon.entry if (weapon := self._tripping_weapon(battle, actor)) else super().aimed(battle, actor)
        )

    def is_safe(self, battle: Battle, actor: Creature) -> bool:
        return super().is_safe(battle, actor) or self._tripping_weapon(battle, actor) is not None

    def target_refusal(self, battle: Battle, actor: Creature, target: Creature) -> Text | None:
        if is_prone(target):
            return say("d20.refusal.already_prone", who=target.who)
        return super().target_refusal(battle, actor, target)

    def attempt(self, ctx: Context, actor: Creature, target: Creature, order: Order) -> bool:
        if not self.touches(ctx, actor, target, order, self._tripping_weapon(ctx.battle, actor)):
            return False
        if contests.try_to_trip(ctx, actor, target):
            if not ctx.forecasting:
                contests.attack_after_trip(ctx, actor, target)
            return True
        if target.able and not is_prone(actor) and not ctx.forecasting:
            ctx.note(target, say("d20.counters", who=target.who))
            contests.try_to_trip(ctx, target, actor)
        return False

    def _tripping_weapon(self, battle: Battle, actor: Creature) -> WeaponAttack | None:
        """The weapon in hand, if one can trip with it."""
        weapon = weapon_in_hand(battle, actor)
        return weapon if weapon and "trips" in weapon.stats.traits else None


class Disarm(StrikeManoeuvre):
    key, name, icon, feat = "disarm", say("d20.disarm"), "hand-back-right-off", "improved_disarm"

    def aimed(self, battle: Battle, actor: Creature) -> AimedEntry:
        return weapon.entry if (weapon := weapon_in_hand(battle, actor)) else super().aimed(battle, actor)

    def target_refusal(self, battle: Battle, actor: Creature, target: Creature) -> Text | None:
        return None if held(target, "weapon") else say("d20.refusal.unarmed", who=target.who)

    def attempt(self, ctx: Context, actor: Creature, target: Creature, order: Order) -> bool:
        if self._disarms(ctx, actor, target, self.iterative_penalty(order)):
            return True
        can_answer = target.able and weapon_in_hand(ctx.battle, target) and held(actor, "weapon")
        if can_answer and not self.is_safe(ctx.battle, actor) and not ctx.forecasting:
            ctx.note(target, say("d20.counters", who=target.who))
            self._disarms(ctx, target, actor)
        return False

    def _disarms(self, ctx: Context, actor: Creature, target: Creature, more: Modifiers = ()) -> bool:
        feat = nonzero(Modifier(say("d20.feat"), stats_of(actor).bonus_to("disarm")))
        own, theirs = (
            self._grip(ctx.battle, actor, target) + feat + more,
            self._grip(ctx.battle, target, actor),
        )
        if won := contests.contest(ctx, self.name, actor, own, target, theirs).passed:
            drop(ctx, target, held(target, "weapon")[:1])
        return won

    def _grip(self, battle: Battle, creature: Creature, other: Creature) -> Modifiers:
        """An attack roll, better with two hands and worse with a light weapon, a bow or none."""
        stats, weapon = stats_of(creature), weapon_in_hand(battle, creature)
        if held(creature, "weapon") and not (weapon and weapon.item):
            weapon = None
        bonus = weapon.stats.strikes[0] if weapon else stats.attack_bonus(say("value.attack"), melee=True)
        hold = -1 if weapon is None or stats.is_light(weapon.entry) else weapon.entry.hands - 1
        larger = max(0, stats.size_step - stats_of(other).size_step)
        return attack_modifiers(battle, creature, bonus, melee=True) + nonzero(
            Modifier(say("d20.grip"), DISARM_GRIP * hold), Modifier(say("value.size"), PER_SIZE * larger)
        )


class BullRush(Manoeuvre):
    key, name, icon, feat = "bull_rush", say("d20.bull_rush"), "arrow-expand-right", "improved_bull_rush"

    def aimed(self, battle: Battle, actor: Creature) -> AimedEntry:
        return AimedEntry.model_construct(name=self.key)

    def settings(self, battle: Battle, actor: Creature) -> Sequence[Setting]:
        return (_FOLLOW,) if movement_left(battle, actor) else ()

    def provoked(self, battle: Battle, actor: Creature, order: Order) -> list[Creature]:
        """Everyone strikes; the feat only stops the target."""
        spared = self.affected(battle, actor, order) if self.is_safe(battle, actor) else []
        return [enemy for enemy in opportunity_attackers(battle, actor) if enemy not in spared]

    def warning(self, battle: Battle, actor: Creature) -> Text | None:
        is_alone = self.is_safe(battle, actor) and len(opportunity_attackers(battle, actor)) < 2
        return None if is_alone else ProvokingAction.warning(self, battle, actor)

    def attempt(self, ctx: Context, actor: Creature, target: Creature, order: Order) -> bool:
        battle, bonuses = ctx.battle, contests.strength_check(actor, "bull_rush")
        verdict = contests.contest(ctx, self.name, actor, bonuses, target, contests.footing(target, "str"))
        if not verdict.passed:
            return False
        further = min(verdict.detail, movement_left(battle, actor)) * int(order.picks.get(_FOLLOW.key, 1))
        way, start = away_from(actor, target), target.at
        push(ctx, target, way, 1 + further, actor)
        pushed = distance(start, target.at)
        mover = walker(battle, actor)
        steps = path_steps(battle, mover, [shifted(actor.at, way, count) for count in range(1, pushed)])
        if steps and can_stop(mover, steps[-1].to) and battle.turn:
            spend(ctx, battle.turn, steps[-1].spent)
            relocate(ctx, actor, [step.to for step in steps], "walk", steps[-1].spent)
            spring_traps(ctx, actor)
        return True
