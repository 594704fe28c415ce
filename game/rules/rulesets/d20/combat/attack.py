"""An attack with a weapon, held, stowed or natural."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.rules.actions.action import Order, Setting
from game.rules.actions.attacks import Attack
from game.rules.actions.gear import half_movement, hands_of, held, wield
from game.rules.actions.targeting import range_between
from game.rules.battle import Battle
from game.rules.checks import Modifier, Modifiers
from game.rules.context import Context
from game.rules.creature import Creature, Item
from game.rules.dice import Dice
from game.rules.effects.apply import Cause, apply_effects
from game.rules.effects.damage import deal_damage, weapon_damage
from game.rules.effects.defences import is_immune
from game.rules.effects.describe import describe_save
from game.rules.effects.triggers import after_hit, follows_hit
from game.rules.effects.types import DamageEffect
from game.rules.effects.words import CRITICALS, SNEAK_ATTACK
from game.rules.movement.budget import budget, close_turn
from game.rules.rulesets.d20.combat.critical_tables import Fumble, ResultTable
from game.rules.rulesets.d20.combat.full_attack import FullAttack
from game.rules.rulesets.d20.combat.opportunity import ProvokingAction, opportunity_attackers
from game.rules.rulesets.d20.combat.reloading import set_loaded
from game.rules.rulesets.d20.combat.saving_throws import save_or_suffer
from game.rules.rulesets.d20.combat.to_hit import FUMBLE, NO_THREAT, THREAT, AttackRoll
from game.rules.rulesets.d20.conditions import DAMAGED_WEAPON, denied_dex, is_prone
from game.rules.rulesets.d20.derived_stats import WeaponStats, stats_of
from game.rules.rulesets.d20.notation import Critical
from game.rules.rulesets.d20.routines import Routine, routine_alone
from game.rules.rulesets.d20.tables import options_of
from game.text import Phrase, Text, say

MOST_INCREMENTS, MOST_THROWN_INCREMENTS = 10, 5
SNEAK_RANGE = 6
_DAMAGE, _CRITICAL, _SNEAK = say("roll.damage"), say("working.critical"), say("field.sneak_attack")


class WeaponAttack(ProvokingAction, Attack):
    def __init__(
        self,
        key: str,
        stats: WeaponStats,
        item: Item | None,
        criticals: ResultTable,
        fumbles: ResultTable,
        routines: Sequence[Routine] = (),
    ) -> None:
        entry = stats.entry
        if entry.increment and entry.range == "ranged":
            most = MOST_THROWN_INCREMENTS if entry.quality == "thrown" else MOST_INCREMENTS
            entry = entry.model_copy(update={"range": entry.increment * most})
        super().__init__(key, entry)
        self.entry, self.stats, self.item = entry, stats, item
        self._criticals, self._fumbles = criticals, fumbles
        self.melee, self.critical = entry.in_melee, stats.critical
        self.full_attack = FullAttack(key, routine_alone(key, stats), routines)
        if entry.quality == "thrown":
            self.icon = "spear"
        self._stowed, self._unloaded = bool(item and not item.held), bool(item and item.unloaded)
        self._wear = (Modifier(DAMAGED_WEAPON.name, -item.wear),) if item and item.wear else ()

    def hint(self) -> Phrase:
        entry, usual = self.entry, self.full_attack.routines[0]
        strikes = usual.by_attack[self.key]
        damage = strikes[0].damage
        roll: Phrase = "/".join(f"{strike.bonus.sum:+}" for strike in strikes).replace("-", "−")
        if self.save and entry.save_replaces_roll:
            roll = describe_save(self.save)
        parts = [roll, str(damage._replace(bonus=damage.bonus - (self.item.wear if self.item else 0)))]
        if self.critical != Critical():
            parts.append(str(self.critical).removeprefix("20/").replace("-", "–").replace("x", "×"))
        notes = [say(f"d20.hint.reload.{entry.reload}")] * (entry.reload != "free")
        notes += [say("d20.hint.stowed")] * self._stowed
        notes += [say("d20.hint.routine", routine=usual.name)] * (len(usual.by_attack) > 1)
        return say("plain", text=(*parts, *self.reach_hint(), *self.effect_hints(), *notes))

    def reach_hint(self) -> tuple[Text, ...]:
        if self.melee and not self.entry.area and (squares := self.entry.reach or 1) > 1:
            return (say("d20.hint.reach", squares=squares),)
        return super().reach_hint()

    def provokes(self, order: Order) -> bool:
        """A shot does, but not a breath or a gaze."""
        entry = self.entry
        return not self.melee and (entry.hands > 0 or entry.is_weapon)

    def provoked(self, battle: Battle, actor: Creature, order: Order) -> list[Creature]:
        """A punch provokes its target alone."""
        if not self._bare_handed(actor):
            return super().provoked(battle, actor, order)
        targets = self.affected(battle, actor, order)
        return [enemy for enemy in opportunity_attackers(battle, actor) if enemy in targets]

    def warning(self, battle: Battle, actor: Creature) -> Text | None:
        if self._bare_handed(actor) and (enemies := opportunity_attackers(battle, actor)):
            return say("d20.punch_provokes", others=tuple(enemy.who for enemy in enemies))
        return super().warning(battle, actor)

    def ready_for_free_attack(self, battle: Battle, actor: Creature) -> bool:
        armed = not self._stowed and not self._bare_handed(actor)
        return armed and super().ready_for_free_attack(battle, actor)

    def movement_cost(self, battle: Battle, actor: Creature) -> int:
        halves = self._stowed + (self.entry.reload == "move" and self._unloaded)
        return min(halves * half_movement(battle, actor), budget(battle, actor)) if halves else 0

    def refusal(self, battle: Battle, actor: Creature) -> Text | None:
        if actor.conditions and self.item:
            if self.item.hands > hands_of(actor):
                return say("d20.refusal.hands", who=actor.who, action=self.name)
            if not self.melee and self.entry.quality != "crossbow" and is_prone(actor):
                return say("d20.refusal.prone")
        if self.entry.reload == "full_round" and self._unloaded:
            return say("d20.refusal.unloaded", action=self.name)
        return super().refusal(battle, actor)

    def strikes(self, battle: Battle, actor: Creature, order: Order) -> int:
        return len(self.full_attack.picked(battle, actor, order).strikes)

    def settings(self, battle: Battle, actor: Creature) -> Sequence[Setting]:
        return () if self.follows_up(battle, actor) else self.full_attack.settings(battle, actor)

    def follows_up(self, battle: Battle, actor: Creature) -> bool:
        return battle.turn is not None and battle.turn.strikes > 0 and bool(self.full_attack.due(actor))

    def pay(self, ctx: Context, actor: Creature, order: Order) -> None:
        begins = not self.follows_up(ctx.battle, actor)
        super().pay(ctx, actor, order)
        if self.item and self._stowed:
            wield(ctx, actor, self.item)
            # The hand that a bow or a greataxe took goes back to the shield.
            shield = next((item for item in actor.gear if item.kind == "shield"), None)
            if shield and not held(actor, "shield") and self.item.hands < hands_of(actor):
                wield(ctx, actor, shield)
        if self._unloaded:
            set_loaded(ctx, actor, True)
        if begins:
            self.full_attack.begin(ctx, actor, order)

    def resolve(self, ctx: Context, actor: Creature, order: Order, targets: list[Creature]) -> None:
        entry, battle = self.entry, ctx.battle
        if entry.reload != "free" and not ctx.forecasting:
            set_loaded(ctx, actor, False)
        _, bonus, dice = self.full_attack.take_strike(ctx, actor, order)
        if entry.save_replaces_roll:
            damage = entry.damage_effect(self.stats.damage, entry.on_save or "half")
            save_or_suffer(ctx, self.cause(battle, actor, order), targets, damage, entry.target_effects())
            return
        touch, increment = entry.touch or entry.area is not None, entry.increment
        rolls = [
            AttackRoll(battle, actor, target, bonus, melee=self.melee, touch=touch, increment=increment)
            for target in targets
        ]
        if entry.area is None:
            for roll in rolls:
                ctx.conclude(partial(self._resolve_single, attack=roll, dice=dice))
        elif hurt := [each.target for each in rolls if each.roll(ctx, NO_THREAT).passed]:
            apply_effects(ctx, [self._damage(actor)], hurt, Cause(actor))
            for target in hurt:
                after_hit(ctx, actor, target, entry)

    def _resolve_single(self, ctx: Context, attack: AttackRoll, dice: Dice) -> None:
        target, options = attack.target, options_of(ctx.battle)
        verdict = attack.roll(ctx, self.critical.threat, can_fumble=options.fumbles != "miss")
        if verdict is FUMBLE:
            self._fumble(ctx, attack)
        elif verdict.passed:
            confirmed = verdict is THREAT and attack.confirms(ctx)
            self._deal_damage(ctx, attack, dice, self.critical.multiplier if confirmed else 1)
            table = verdict is THREAT and not confirmed and options.criticals == "table"
            if table or follows_hit(self.entry, target):
                ctx.conclude(partial(self._after_hit, attack=attack, table=table), ("after hit", table))

    def _after_hit(self, ctx: Context, attack: AttackRoll, table: bool) -> None:
        after_hit(ctx, attack.attacker, attack.target, self.entry)
        if table and attack.target.alive:
            self._criticals.roll(ctx, attack.target, attack.attacker)

    def _deal_damage(self, ctx: Context, attack: AttackRoll, dice: Dice, times: int) -> None:
        actor, target = attack.attacker, attack.target
        if times > 1 and ctx.narrating:
            ctx.note(target, say("d20.multiplied", who=target.who, times=times), "drama", "flash-alert")
        rolled = max(1, ctx.roll(actor.id, _DAMAGE, dice, self._damage_bonuses(actor)))
        damage = weapon_damage(self.entry, rolled, actor).times(times, _CRITICAL)
        if (sneak := stats_of(actor).sheet.sneak_attack) and _open_to_sneak_attack(ctx.battle, attack):
            damage.plus((Modifier(_SNEAK, max(0, ctx.roll(actor.id, _SNEAK, sneak))),))
        deal_damage(ctx, target, damage)

    def _fumble(self, ctx: Context, attack: AttackRoll) -> None:
        actor, turn = attack.attacker, ctx.battle.turn
        if options_of(ctx.battle).fumbles == "table":
            if attack.recovers(ctx):
                return
            weapon = next(
                (item for item in held(actor, "weapon") if self.item and item.name == self.item.name), None
            )
            fumble = Fumble(self, self._damage(actor), weapon)
            ctx.conclude(partial(self._fumbles.roll, victim=actor, other=attack.target, fumble=fumble))
        if turn and turn.who == actor.id and not ctx.forecasting:
            ctx.note(actor, say("d20.turn_lost", who=actor.who), "bad")
            close_turn(ctx, actor)

    def _damage(self, actor: Creature) -> DamageEffect:
        return replace(
            self.entry.damage_effect(self.stats.damage), bonuses=self._damage_bonuses(actor), least=1
        )

    def _damage_bonuses(self, actor: Creature) -> Modifiers:
        # The sheet's own bonuses are in the dice already; they count here only for stacking.
        return self._wear + stats_of(actor).damage.with_conditions(actor, "damage").modifiers[1:]

    def _bare_handed(self, actor: Creature) -> bool:
        return self.entry.unarmed and "improved_unarmed_strike" not in stats_of(actor).feats


class UnarmedStrike(WeaponAttack):
    """Offered only to a creature with no weapon that it can use, or to a monk."""

    def ready_for_free_attack(self, battle: Battle, actor: Creature) -> bool:
        return super().ready_for_free_attack(battle, actor) and self.offered(battle, actor)

    def offered(self, battle: Battle, actor: Creature) -> bool:
        hands = hands_of(actor)
        armed = any(item.kind == "weapon" and item.hands <= hands for item in actor.gear)
        return not armed or not self._bare_handed(actor)


def _open_to_sneak_attack(battle: Battle, attack: AttackRoll) -> bool:
    rogue, target = attack.attacker, attack.target
    return (
        bool(attack.flanking or denied_dex(target) or not target.standing)
        and not is_immune(target, CRITICALS, SNEAK_ATTACK)
        and range_between(battle, rogue.at, target.at, rogue.size, target.size) <= SNEAK_RANGE
    )
