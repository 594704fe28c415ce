"""What a creature has in hand. It sets the next initiative, and decides whether its shield is up."""

from collections.abc import Sequence

from game.rules.actions.action import Action, Order, Picks, Setting
from game.rules.actions.spell_slots import SlotAction
from game.rules.battle import Battle
from game.rules.checks import Modifier, Modifiers, total
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.effects.conditions import add_condition, remove_condition
from game.rules.events import CounterChanged
from game.rules.items.lamps import drop_lamp, lamp_in_hand
from game.rules.movement.placement import are_adjacent
from game.rules.rulesets.adnd.combat.weapon_stats import WeaponStats, dexterity
from game.rules.rulesets.adnd.conditions import SHIELD_SLUNG, SPELL_SPOILED
from game.rules.rulesets.adnd.sheet import sheet_of
from game.rules.rulesets.adnd.tables import tables_of
from game.text import Text, say

_IN_HAND, _ONE_HAND = "in_hand", "one_hand"


class WieldedAction(SlotAction):
    """A weapon or a spell: anything with a speed."""

    stats: WeaponStats
    index: int
    """Its position among the sheet's attacks and spells."""

    def set_up(self, index: int, stats: WeaponStats) -> None:
        """A spell of some level takes a slot. With no slots on the sheet, it can be cast once."""
        self.stats, self.index, entry = stats, index, stats.entry
        if entry.spell and entry.level is not None:
            self.draw_on(stats.slots, entry.level)
            self.uses = 1 if self.uses is None else self.uses
        self.icon = entry.icon or self.icon

    def default_grip(self, actor: Creature) -> int:
        """1 for one hand, which a creature with a shield or a torch prefers; 0 for both."""
        return int(bool(self.stats.entry.one_handed or sheet_of(actor).shield or lamp_in_hand(actor)))

    def grip_settings(self, actor: Creature) -> list[Setting]:
        if self.stats.speed_in_one_hand is None:
            return []
        return [Setting(_ONE_HAND, say("field.one_handed"), self.default_grip(actor))]

    def refusal(self, battle: Battle, actor: Creature) -> Text | None:
        if self.stats.entry.spell and actor.condition(SPELL_SPOILED.key):
            return super().refusal(battle, actor) or say("adnd.refusal.spoiled", who=actor.who)
        return super().refusal(battle, actor)

    def warning(self, battle: Battle, actor: Creature) -> Text | None:
        both_hands = self.stats.entry.hands > 1 and self.stats.speed_in_one_hand is None
        shielded = sheet_of(actor).shield and not actor.condition(SHIELD_SLUNG.key)
        return say("adnd.slings_shield", who=actor.who) if both_hands and shielded else None

    def speed(self, actor: Creature) -> Modifiers:
        one_handed = actor.counters.get(_ONE_HAND, self.default_grip(actor))
        return (one_handed and self.stats.speed_in_one_hand) or self.stats.speed

    def take_in_hand(self, ctx: Context, actor: Creature, picks: Picks) -> None:
        if ctx.forecasting:
            return
        if actor.counters.get(_IN_HAND, 0) != self.index:
            ctx.emit(CounterChanged(actor.id, _IN_HAND, self.index))
        both_hands = self.stats.entry.hands > 1
        if self.stats.speed_in_one_hand is not None:
            both_hands = not picks.get(_ONE_HAND, self.default_grip(actor))
            ctx.emit(CounterChanged(actor.id, _ONE_HAND, int(not both_hands)))
        if both_hands:
            drop_lamp(ctx, actor)
        if not both_hands:
            remove_condition(ctx, actor, SHIELD_SLUNG.key)
        elif sheet_of(actor).shield and not actor.condition(SHIELD_SLUNG.key):
            add_condition(ctx, actor, SHIELD_SLUNG)


def wieldable(battle: Battle, creature: Creature) -> list[WieldedAction]:
    actions = (action for action in battle.rules.actions(creature) if isinstance(action, WieldedAction))
    return [action for action in actions if not action.stats.thrown and action.uses_left(creature) != 0]


def in_hand(battle: Battle, creature: Creature) -> WieldedAction | None:
    """What it last used or readied, or else the first on its sheet."""
    choices, index = wieldable(battle, creature), creature.counters.get(_IN_HAND, 0)
    return next((action for action in choices if action.index == index), choices[0] if choices else None)


def roll_weapon_initiative(ctx: Context, creature: Creature) -> tuple[int, ...]:
    battle, tables, sheet = ctx.battle, tables_of(ctx.battle), sheet_of(creature)
    weapon = in_hand(battle, creature)
    speed = weapon.speed(creature) if weapon else ()
    bonuses = speed + creature.modifiers("speed")
    size_bonus = tables.speeds.closing[sheet.size_category]
    if size_bonus and _closing(battle, creature, weapon):
        bonuses += (Modifier(say("adnd.closing", stature=say(f"value.{sheet.size_category}")), size_bonus),)
    rolled = ctx.roll(creature.id, say("roll.initiative"), tables.speeds.die, bonuses)
    return rolled, total(speed), -dexterity(sheet, tables)


def _closing(battle: Battle, creature: Creature, weapon: WieldedAction | None) -> bool:
    """Whether it has yet to reach melee, which is when its size counts for initiative."""
    if weapon and not weapon.stats.entry.in_melee:
        return False
    return not any(are_adjacent(battle, creature, enemy) for enemy in battle.enemies_of(creature))


class ChangeWeapon(Action):
    key, name, icon = "ready", say("adnd.ready"), "swap-horizontal-bold"
    out_of_fight = True

    def offered(self, battle: Battle, actor: Creature) -> bool:
        return len(wieldable(battle, actor)) > 1

    def settings(self, battle: Battle, actor: Creature) -> Sequence[Setting]:
        choices = tuple(
            (weapon.key, say("adnd.with_speed", weapon=weapon.name, speed=total(weapon.speed(actor))))
            for weapon in wieldable(battle, actor)
        )
        return [Setting("weapon", say("adnd.in_hand"), choices[0][0], choices)] if choices else []

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        for weapon in wieldable(ctx.battle, actor):
            if order.picks.get("weapon", weapon.key) == weapon.key:
                ctx.note(actor, say("adnd.readied", who=actor.who, weapon=weapon.name))
                weapon.take_in_hand(ctx, actor, {})
                return
