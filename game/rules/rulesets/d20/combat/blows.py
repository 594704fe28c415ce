"""What comes of one strike with a weapon: a hit and all that follows it, or a fumble."""

from dataclasses import replace
from functools import partial

from game.rules.actions.action import Picks
from game.rules.actions.attacks import Attack
from game.rules.actions.gear import held
from game.rules.battle import Battle
from game.rules.checks import Modifier, Modifiers
from game.rules.context import Choice, Context, Question
from game.rules.creature import Creature, Item
from game.rules.dice import Dice
from game.rules.effects.apply import apply_effects
from game.rules.effects.cause import Cause
from game.rules.effects.damage import deal_damage, weapon_damage
from game.rules.effects.defences import is_immune
from game.rules.effects.triggers import after_hit, follows_hit
from game.rules.effects.types import DamageEffect
from game.rules.effects.words import CRITICALS, SNEAK_ATTACK
from game.rules.events import ActionUsed
from game.rules.movement.budget import close_turn
from game.rules.rulesets.d20 import tags
from game.rules.rulesets.d20.combat import contests
from game.rules.rulesets.d20.combat.critical_tables import Fumble, ResultTable
from game.rules.rulesets.d20.combat.defences import set_dodge_target
from game.rules.rulesets.d20.combat.opportunity import ON_THE_MOVE
from game.rules.rulesets.d20.combat.readying import READIED
from game.rules.rulesets.d20.combat.to_hit import FUMBLE, POINT_BLANK, THREAT, AttackRoll, is_charging
from game.rules.rulesets.d20.combat.trade_offs import power_damage, take_trade_offs
from game.rules.rulesets.d20.conditions import DAMAGED_WEAPON, is_helpless, is_prone
from game.rules.rulesets.d20.derived_stats import stats_of
from game.rules.rulesets.d20.routines import Strike
from game.rules.rulesets.d20.skills import ability_changes
from game.rules.rulesets.d20.tables import options_of
from game.rules.rulesets.d20.weapon_stats import WeaponStats
from game.rules.vision.view import is_unknown_to
from game.text import say

_DAMAGE, _CRITICAL, _SNEAK = say("roll.damage"), say("working.critical"), say("field.sneak_attack")
_CLEAVED = "cleaved"
_HOLD_OR_NOT = (
    Choice("hold", say("d20.choice.hold"), "kabaddi"),
    Choice("no_hold", say("d20.choice.no_hold"), "close"),
)


class WeaponBlows(Attack):
    def __init__(
        self, key: str, stats: WeaponStats, item: Item | None, criticals: ResultTable, fumbles: ResultTable
    ) -> None:
        super().__init__(key, stats.entry)
        self.entry, self.stats, self.item = stats.entry, stats, item
        self._criticals, self._fumbles = criticals, fumbles
        self.melee, self.critical = stats.entry.in_melee, stats.critical
        self._wear = (Modifier(DAMAGED_WEAPON.name, -item.wear),) if item and item.wear else ()

    def attack_roll(
        self, battle: Battle, actor: Creature, target: Creature, strike: Strike, picks: Picks
    ) -> AttackRoll:
        entry = self.entry
        return AttackRoll(
            battle,
            actor,
            target,
            strike.bonus,
            melee=self.melee,
            touch=entry.touch or entry.area is not None,
            increment=entry.increment,
            finesse=self.stats.finesse,
            area=entry.area is not None,
            provoked=ON_THE_MOVE in picks,
        )

    def strike(self, ctx: Context, actor: Creature, target: Creature, strike: Strike, picks: Picks) -> None:
        battle, was_standing = ctx.battle, target.standing
        if picks:
            take_trade_offs(ctx, actor, picks)
        roll = self.attack_roll(battle, actor, target, strike, picks)
        braced = READIED in picks and "sets" in self.stats.traits and is_charging(battle, target)
        ctx.conclude(partial(self._resolve, attack=roll, dice=strike.damage, braced=braced))
        if not ctx.forecasting:
            set_dodge_target(ctx, actor, target)
            if was_standing and not target.standing and self.melee:
                self._cleave(ctx, actor, strike)

    def land_critical(self, ctx: Context, actor: Creature, target: Creature) -> int:
        """With no roll to hit; the damage dealt."""
        strike = Strike(self.key, self.stats.strikes[0], self.stats.damage)
        roll = self.attack_roll(ctx.battle, actor, target, strike, {})
        return self._deal_damage(ctx, roll, strike.damage, critical=True)

    def damage_effect(self, actor: Creature) -> DamageEffect:
        return replace(
            self.entry.damage_effect(self.stats.damage), bonuses=self._damage_bonuses(actor), least=1
        )

    def _resolve(self, ctx: Context, attack: AttackRoll, dice: Dice, braced: bool) -> None:
        target, options = attack.target, options_of(ctx.battle)
        verdict = attack.roll(ctx, self.critical.threat, can_fumble=options.fumbles != "miss")
        if verdict is FUMBLE:
            self._fumble(ctx, attack)
        elif verdict.passed:
            confirmed = verdict is THREAT and attack.confirms(ctx)
            self._deal_damage(ctx, attack, dice, critical=confirmed, braced=braced)
            table = verdict is THREAT and not confirmed and options.criticals == "table"
            if table or self.entry.on_hit or self.entry.rend or follows_hit(self.entry, target):
                ctx.conclude(partial(self._after_hit, attack=attack, table=table), ("after hit", table))

    def _after_hit(self, ctx: Context, attack: AttackRoll, table: bool) -> None:
        actor, target = attack.attacker, attack.target
        if self.entry.rend and ctx.battle.active is actor:
            self._rend(ctx, actor, target, self.entry.rend)
        after_hit(ctx, actor, target, self.entry)
        if self.entry.on_hit and target.standing and actor.able:
            self._trip_or_grab(ctx, actor, target)
        if table and target.alive:
            like = "critical table", target.at, *(condition.key for condition in target.conditions)
            ctx.conclude(partial(self._criticals.roll, victim=target, other=actor), like)

    def _rend(self, ctx: Context, actor: Creature, target: Creature, dice: Dice) -> None:
        hits = f"hits:{self.entry.name}:{target.id}"
        ctx.count(actor, hits, for_round=True)
        if actor.round_counters[hits] == 2:
            apply_effects(ctx, [self.entry.damage_effect(dice)], [target], Cause(actor, say("field.rend")))

    def _trip_or_grab(self, ctx: Context, actor: Creature, target: Creature) -> None:
        """A grab may be declined, since holding a foe opens the holder's guard."""
        if self.entry.on_hit == "trip":
            if not is_prone(target) and not contests.is_too_big(actor, target):
                contests.try_to_trip(ctx, actor, target)
        elif not actor.tagged(tags.GRAPPLING) and not contests.is_too_big(actor, target):
            prompt = say("d20.ask.hold", who=actor.who, other=target.who)
            if ctx.ask(Question(actor.id, prompt, _HOLD_OR_NOT, topic="hold")).key == "hold":
                contests.try_to_hold(ctx, actor, target)
        elif self.entry.constrict and contests.grapple_with(actor, target):
            contests.tighten_hold(ctx, contests.GRAPPLE, actor, target)

    def _deal_damage(
        self, ctx: Context, attack: AttackRoll, dice: Dice, *, critical: bool, braced: bool = False
    ) -> int:
        if dice == Dice():
            return 0  # `damage: 0` is a touch that only has effects.
        actor, target, stats = attack.attacker, attack.target, stats_of(attack.attacker)
        times, bonuses = self.critical.multiplier if critical else 1, self._damage_bonuses(actor)
        if times > 1 and ctx.narrating:
            ctx.note(target, say("d20.multiplied", who=target.who, times=times), "critical", "flash-alert")
        if attack.situations:
            bonuses += tuple(
                Modifier(name, value) for name, value, _ in stats.bonuses_when("damage", attack.situations)
            )
        rolled = max(1, ctx.roll(actor.id, _DAMAGE, dice, bonuses))
        # Two multipliers add up: a doubled double is a triple.
        damage = weapon_damage(self.entry, rolled, actor).times(
            times + braced, say("d20.set_against_charge") if braced else _CRITICAL
        )
        if (sneak := stats.sheet.sneak_attack) and _open_to_sneak_attack(attack):
            damage.plus((Modifier(_SNEAK, max(0, ctx.roll(actor.id, _SNEAK, sneak))),))
        return deal_damage(ctx, target, damage)

    def _damage_bonuses(self, actor: Creature) -> Modifiers:
        if not actor.conditions:
            return self._wear
        # The sheet's own bonuses are in the dice already; they count here only for stacking.
        bonuses = self._wear + stats_of(actor).damage.with_conditions(actor, "damage").modifiers[1:]
        if self.stats.strength_share:
            bonuses += ability_changes(actor, "str", self.stats.strength_share)
        return bonuses + power_damage(actor, self.stats)

    def _fumble(self, ctx: Context, attack: AttackRoll) -> None:
        actor, has_table = attack.attacker, options_of(ctx.battle).fumbles == "table"
        if has_table and attack.recovers(ctx):
            return
        close_turn(ctx, actor)
        if has_table:
            weapon = next(
                (item for item in held(actor, "weapon") if self.item and item.name == self.item.name), None
            )
            fumble = Fumble(self, self.damage_effect(actor), weapon)
            ctx.conclude(partial(self._fumbles.roll, victim=actor, other=attack.target, fumble=fumble))
        if ctx.battle.active is actor:
            ctx.note(actor, say("d20.turn_lost", who=actor.who), "bad")

    def _cleave(self, ctx: Context, actor: Creature, strike: Strike) -> None:
        battle, feats = ctx.battle, stats_of(actor).feats
        has_one = "great_cleave" in feats or ("cleave" in feats and _CLEAVED not in actor.round_counters)
        if not (has_one and actor.able):
            return
        foes = [
            foe
            for foe in battle.enemies_of(actor)
            if self.reaches(battle, actor, foe) and not is_unknown_to(battle, foe, actor.side)
        ]
        if foes:
            choices = [Choice(str(foe.id), foe.name, "sword", foe.at) for foe in foes]
            foe = battle.creatures[
                int(ctx.ask(Question(actor.id, say("d20.ask.cleave", who=actor.who), choices)).key)
            ]
            ctx.count(actor, _CLEAVED, for_round=True)
            ctx.note(actor, say("d20.cleaves", who=actor.who, other=foe.who), icon="flash")
            ctx.emit(ActionUsed(actor.id, self.name, self.style, foe.at, foe.id))
            self.strike(ctx, actor, foe, strike, {})


def _open_to_sneak_attack(attack: AttackRoll) -> bool:
    target = attack.target
    return (
        bool(attack.flanking or attack.exposed or is_helpless(target))
        and not attack.concealment
        and attack.gap <= POINT_BLANK
        and not is_immune(target, CRITICALS, SNEAK_ATTACK)
    )
