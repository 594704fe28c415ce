"""An attack with a weapon, held, stowed or natural."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.rules.actions.action import Order, Play, Setting
from game.rules.actions.gear import half_movement, hands_for_gear, hands_of, held, wield
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Creature, Item
from game.rules.effects.apply import apply_effects
from game.rules.effects.cause import Cause
from game.rules.effects.describe import describe_save
from game.rules.effects.triggers import after_hit
from game.rules.movement.budget import budget
from game.rules.rulesets.d20 import tags
from game.rules.rulesets.d20.combat.blows import WeaponBlows
from game.rules.rulesets.d20.combat.critical_tables import ResultTable
from game.rules.rulesets.d20.combat.full_attack import FullAttack
from game.rules.rulesets.d20.combat.opportunity import ProvokingAction, opportunity_attackers
from game.rules.rulesets.d20.combat.reloading import set_loaded
from game.rules.rulesets.d20.combat.saving_throws import save_or_suffer
from game.rules.rulesets.d20.combat.to_hit import NO_THREAT
from game.rules.rulesets.d20.combat.trade_offs import trade_off_settings
from game.rules.rulesets.d20.conditions import is_prone
from game.rules.rulesets.d20.derived_stats import stats_of
from game.rules.rulesets.d20.notation import Critical
from game.rules.rulesets.d20.routines import Routine, routine_alone
from game.rules.rulesets.d20.weapon_stats import WeaponStats
from game.text import Phrase, Text, say

MOST_INCREMENTS, MOST_THROWN_INCREMENTS = 10, 5


class WeaponAttack(ProvokingAction, WeaponBlows):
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
        super().__init__(key, stats._replace(entry=entry), item, criticals, fumbles)
        self.full_attack = FullAttack(key, routine_alone(key, stats), routines)
        if entry.quality == "thrown":
            self.icon = "spear"
        self._stowed, self._unloaded = bool(item and not item.held), bool(item and item.unloaded)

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
        notes += [say(f"value.{entry.on_hit}")] if entry.on_hit else []
        notes += [say("d20.hint.constrict", dice=str(entry.constrict))] if entry.constrict else []
        notes += [say("d20.hint.rend", dice=str(entry.rend))] if entry.rend else []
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
        if actor.conditions and (actor.tagged(tags.GRAPPLING) or self._hindrance(actor)):
            return False
        return self.is_in_hand(actor) and super().ready_for_free_attack(battle, actor)

    def movement_cost(self, battle: Battle, actor: Creature) -> int:
        halves = (self._stowed and "quick_draw" not in stats_of(actor).feats) + (
            self.entry.reload == "move" and self._unloaded
        )
        return min(halves * half_movement(battle, actor), budget(battle, actor)) if halves else 0

    def refusal(self, battle: Battle, actor: Creature) -> Text | None:
        if actor.conditions and (reason := self._hindrance(actor)):
            return reason
        if self.entry.reload == "full_round" and self._unloaded:
            return say("d20.refusal.unloaded", action=self.name)
        return super().refusal(battle, actor)

    def aim_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        if (reason := super().aim_refusal(battle, actor, order)) or not actor.conditions:
            return reason
        opponents = {hold.source for hold in actor.tagged(tags.GRAPPLING)} - {None}
        if opponents and self.entry.is_weapon and self.affected(battle, actor, order)[0].id not in opponents:
            return say("d20.refusal.other_grapple", who=actor.who)
        return None

    def strikes(self, battle: Battle, actor: Creature, order: Order) -> int:
        return len(self.full_attack.picked(battle, actor, order).strikes)

    def settings(self, battle: Battle, actor: Creature) -> Sequence[Setting]:
        if self.follows_up(battle, actor):
            return ()
        trade_offs = trade_off_settings(actor) if self.melee and self.entry.is_weapon else ()
        return (*self.full_attack.settings(battle, actor), *trade_offs)

    def follows_up(self, battle: Battle, actor: Creature) -> bool:
        return battle.turn is not None and battle.turn.strikes > 0 and bool(self.full_attack.due(actor))

    def pay(self, ctx: Context, actor: Creature, order: Order) -> None:
        begins = not self.follows_up(ctx.battle, actor)
        super().pay(ctx, actor, order)
        if self.item and self._stowed:
            wield(ctx, actor, self.item)
            # The hand that a bow or a greataxe took goes back to the shield.
            shield = next((item for item in actor.gear if item.kind == "shield"), None)
            if shield and not held(actor, "shield") and self.item.hands < hands_for_gear(actor):
                wield(ctx, actor, shield)
        if self._unloaded:
            set_loaded(ctx, actor, True)
        if begins:
            self.full_attack.begin(ctx, actor, order)

    def resolve(self, ctx: Context, actor: Creature, order: Order, targets: list[Creature]) -> None:
        entry, battle = self.entry, ctx.battle
        if entry.reload != "free" and not ctx.forecasting:
            set_loaded(ctx, actor, False)
        strike = self.full_attack.take_strike(ctx, actor, order)
        if entry.save_replaces_roll:
            damage = entry.damage_effect(self.stats.damage, entry.on_save or "half")
            save_or_suffer(ctx, self.cause(battle, actor, order), targets, damage, entry.target_effects())
        elif entry.area is None:
            for target in targets:
                self.strike(ctx, actor, target, strike, order.picks)
        else:
            rolls = {each: self.attack_roll(battle, actor, each, strike, order.picks) for each in targets}
            verdicts = ctx.each_rolls(targets, lambda each: rolls[each].roll(ctx, NO_THREAT))
            hurt = [target for target, verdict in zip(targets, verdicts, strict=True) if verdict.passed]
            apply_effects(ctx, [self.damage_effect(actor)], hurt, Cause(actor))
            for target in hurt:
                after_hit(ctx, actor, target, entry)

    def series(self, battle: Battle, actor: Creature, order: Order, target: Creature) -> list[Play]:
        weapons = {each.key: each for each in weapon_attacks(battle, actor)}
        if self.follows_up(battle, actor):
            strikes = [strike for weapon in weapons.values() for strike in weapon.full_attack.due(actor)]
        else:
            strikes = list(self.full_attack.picked(battle, actor, order).strikes)
        return [
            partial(weapon.strike, actor=actor, target=target, strike=strike, picks=order.picks)
            for strike in sorted(strikes, key=lambda strike: strike.attack != self.key)
            if (weapon := weapons.get(strike.attack))
            and weapon.entry.is_weapon
            and weapon.reaches(battle, actor, target)
        ]

    def is_in_hand(self, actor: Creature) -> bool:
        """Whether it could strike at once."""
        return not (self._stowed or self._unloaded or self._bare_handed(actor)) and self.uses_left(actor) != 0

    def _hindrance(self, actor: Creature) -> Text | None:
        """What a condition has against a weapon that is held."""
        if not self.item:
            return None
        if self.item.hands > hands_of(actor):
            return say("d20.refusal.hands", who=actor.who, action=self.name)
        if not self.melee and self.entry.quality != "crossbow" and is_prone(actor):
            return say("d20.refusal.prone")
        too_long = "light" not in self.stats.traits and actor.tagged(tags.GRAPPLING)
        return say("d20.refusal.grapple_weapon") if too_long else None

    def _bare_handed(self, actor: Creature) -> bool:
        return self.entry.unarmed and "improved_unarmed_strike" not in stats_of(actor).feats


class UnarmedStrike(WeaponAttack):
    """Offered only to a creature with no weapon that it can use, or to a monk."""

    last_resort = True

    def ready_for_free_attack(self, battle: Battle, actor: Creature) -> bool:
        return super().ready_for_free_attack(battle, actor) and self.offered(battle, actor)

    def offered(self, battle: Battle, actor: Creature) -> bool:
        hands = hands_of(actor)
        armed = any(item.kind == "weapon" and item.hands <= hands for item in actor.gear)
        return not armed or not self._bare_handed(actor) or bool(actor.tagged(tags.GRAPPLING))


def weapon_attacks(battle: Battle, creature: Creature) -> Iterator[WeaponAttack]:
    return (attack for attack in battle.rules.attacks(creature) if isinstance(attack, WeaponAttack))


def weapon_in_hand(battle: Battle, creature: Creature, *, melee_only: bool = True) -> WeaponAttack | None:
    """The first that it could strike with at once."""
    for attack in weapon_attacks(battle, creature):
        if attack.entry.is_weapon and (attack.melee or not melee_only) and attack.is_in_hand(creature):
            return attack
    return None
