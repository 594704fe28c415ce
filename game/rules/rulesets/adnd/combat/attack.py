"""The attack as an action: its options, its strikes in a round, and what it leaves in hand."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from game.rules.actions.action import Order, Setting
from game.rules.actions.attacks import Attack
from game.rules.actions.gear import drop
from game.rules.battle import Battle
from game.rules.checks import Modifier, total
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.effects.conditions import add_condition
from game.rules.effects.types import Clock
from game.rules.events import CounterChanged
from game.rules.rulesets.adnd.combat import retreat
from game.rules.rulesets.adnd.combat.to_hit import WeaponUse, resolve_strike, roll_to_hit
from game.rules.rulesets.adnd.combat.weapon_stats import WeaponStats
from game.rules.rulesets.adnd.combat.wielding import WieldedAction
from game.rules.rulesets.adnd.conditions import RELOADING
from game.rules.rulesets.adnd.sheet import sheet_of
from game.rules.rulesets.adnd.tables import tables_of
from game.text import Phrase, Text, say

MANNER, UNARMOURED = "manner", "ignores_armour"


def manner_setting(*keys: str) -> Setting:
    """The ways to use a weapon, the usual one first."""
    choices = tuple((key, say(f"adnd.manner.{key}")) for key in keys)
    return Setting(MANNER, say("adnd.manner"), keys[0], choices, compare=True)


class WeaponAttack(Attack, WieldedAction):
    def __init__(self, index: int, stats: WeaponStats) -> None:
        super().__init__(f"{'throw' if stats.thrown else 'attack'}:{index}", stats.entry)
        entry = stats.entry
        self.hand_to_hand = entry.in_melee and not entry.area and not entry.spell
        self._reloading = f"reloading:{index}"
        if stats.thrown:
            self.name, self.icon = say("adnd.throw", weapon=self.name), "axe"
        elif entry.spell and not entry.area:
            self.style, self.icon = "spell", "link-lock" if entry.holds else "creation"
        self.set_up(index, stats)

    def hint(self) -> Phrase:
        stats, entry = self.stats, self.stats.entry
        dice = stats.dice._replace(bonus=stats.dice.bonus + total(stats.damage))
        parts: list[Text] = [] if stats.hit is None else [say("percent", figure=total(stats.hit))]
        if any(dice):
            damage_type = say("adnd.spell" if entry.spell else f"value.{entry.damage_type('slashing')}")
            parts.append(say("adnd.hint.damage", dice=str(dice), kind=damage_type))
        parts += self.reach_hint()
        parts.append(say("adnd.hint.speed", speed=total(stats.speed)))
        if stats.rate != 1:
            parts.append(say("adnd.hint.rate", rate=str(stats.rate)))
        if entry.holds:
            parts.append(say("adnd.hint.holds", turns=entry.holds))
        if entry.on_save:
            parts.append(say(f"adnd.hint.{entry.on_save}"))
        return say("plain", text=(*parts, *self.effect_hints()))

    def type_hints(self) -> tuple[Text, ...]:
        """A weapon's main type is given with its dice."""
        entry = self.stats.entry
        main = None if entry.spell else say(f"value.{entry.damage_type()}")
        return tuple(hint for hint in super().type_hints() if hint != main)

    def settings(self, battle: Battle, actor: Creature) -> Sequence[Setting]:
        settings = self.grip_settings(actor)
        if self.hand_to_hand:
            charges = retreat.has_run_up(battle, actor) and not self.follows_up(battle, actor)
            settings.insert(0, manner_setting("strike", "retreat", *["charge"] * charges))
        if not self.stats.entry.spell and not self.stats.entry.ignores_armour:
            settings.append(Setting(UNARMOURED, say("adnd.ignore_armour"), ruling=True))
        return settings

    def refusal(self, battle: Battle, actor: Creature) -> Text | None:
        if actor.condition(self._reloading):
            return say("adnd.refusal.reloading", weapon=self.name)
        return super().refusal(battle, actor)

    def aim_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        reason, manner = super().aim_refusal(battle, actor, order), order.picks.get(MANNER)
        if reason or manner not in ("retreat", "charge"):
            return reason
        refusal = retreat.retreat_refusal if manner == "retreat" else retreat.charge_refusal
        return refusal(battle, actor, self.affected(battle, actor, order)[0])

    def ready_for_free_attack(self, battle: Battle, actor: Creature) -> bool:
        return self.hand_to_hand and super().ready_for_free_attack(battle, actor)

    def strikes(self, battle: Battle, actor: Creature, order: Order) -> int:
        return sum(attack.stats.strikes_in(battle.round) for attack in self._routine(battle, actor))

    def follows_up(self, battle: Battle, actor: Creature) -> bool:
        return super().follows_up(battle, actor) and actor.round_counters.get(f"strikes:{self.key}", 0) > 0

    def pay(self, ctx: Context, actor: Creature, order: Order) -> None:
        battle, following = ctx.battle, self.follows_up(ctx.battle, actor)
        super().pay(ctx, actor, order)
        if following:
            ctx.count(actor, f"strikes:{self.key}", -1, for_round=True)
        elif battle.turn and battle.turn.strikes:
            for attack in self._routine(battle, actor):
                left = attack.stats.strikes_in(battle.round) - (attack is self)
                ctx.emit(CounterChanged(actor.id, f"strikes:{attack.key}", left, for_round=True))

    def resolve(self, ctx: Context, actor: Creature, order: Order, targets: list[Creature]) -> None:
        self.take_in_hand(ctx, actor, order.picks)
        manner, strike = order.picks.get(MANNER), self.strike(ctx, actor, order)
        if manner == "charge":
            retreat.begin_charge(ctx, actor)
            bonus = Modifier(say("adnd.manner.charge"), tables_of(ctx.battle).charge.attack)
            strike = strike._replace(bonuses=(bonus,))
        if manner != "retreat":
            resolve_strike(ctx, actor, targets, strike, self.covers(ctx.battle, actor, order))
        elif targets:
            ctx.note(actor, say("adnd.presses", who=actor.who, other=targets[0].who))
            if roll_to_hit(ctx, actor, targets[0], strike):
                retreat.force_retreat(ctx, actor, targets[0])
        if not ctx.forecasting:
            self._throw_or_reload(ctx, actor, order)

    def strike(self, ctx: Context, actor: Creature, order: Order) -> WeaponUse:
        entry, ruled = self.stats.entry, order.picks.get(UNARMOURED)
        if ruled:
            ctx.note(actor, say("adnd.armour_ignored"), "gm", "crown")
        return WeaponUse(self.stats, armoured=not (ruled or entry.spell or entry.ignores_armour))

    def _routine(self, battle: Battle, actor: Creature) -> list["WeaponAttack"]:
        """The attacks that one action pays for."""
        if not (self.hand_to_hand and sheet_of(actor).routine):
            return [self]
        return [a for a in battle.rules.actions(actor) if isinstance(a, WeaponAttack) and a.hand_to_hand]

    def _throw_or_reload(self, ctx: Context, actor: Creature, order: Order) -> None:
        if self.stats.thrown:
            drop(ctx, actor, [item for item in actor.gear if item.name == self.aimed.name][:1], order.at)
        elif self.stats.rate < 1:
            turns = ceil(1 / self.stats.rate) - 1
            add_condition(ctx, actor, replace(RELOADING, key=self._reloading, clock=Clock(turns)))
