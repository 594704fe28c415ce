"""The conditions that d20's own rules give or look for. The rest are rows of conditions.yaml."""

from functools import lru_cache

from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.dice import Dice
from game.rules.effects import types
from game.rules.effects.conditions import add_condition, bleeds, remove_condition
from game.rules.effects.types import UNTIL_NEXT_TURN, Clock, Condition, StatModifier
from game.rules.rulesets.d20 import tags
from game.text import say, term

STUNNED, OFF_BALANCE, LOST_LEG = "stunned", "off_balance", "lost_leg"
DAMAGED_ARMOUR, UNLOADED = "dented", "unloaded"
"""Tags: damaged armour has a condition for each repair DC, and a shooter one for each empty weapon."""

FLAT_FOOTED = Condition("flat_footed", say("d20.flat_footed"), "timer-sand", UNTIL_NEXT_TURN)
PRONE = Condition(types.PRONE, say("d20.prone"), "arrow-collapse-down", pace="half")
DYING = Condition("dying", say("d20.dying"), "heart-pulse")
STABLE = Condition("stable", say("d20.stable"), "bandage", boon=True)
DAMAGED_WEAPON = Condition("notched", say("d20.notched"), "hammer-wrench")
DAMAGED_SHIELD = Condition("shield_dented", say("d20.dented_shield"), "shield-off")
_WORN_GEAR = {"weapon": DAMAGED_WEAPON, "shield": DAMAGED_SHIELD}
WITHDRAWING = Condition("withdrawing", say("d20.withdrawing"), "exit-run", UNTIL_NEXT_TURN, boon=True)


def stunned(ac: int) -> Condition:
    modifiers = (StatModifier("defence", ac),)
    return Condition(STUNNED, say("d20.stunned"), "head-flash", Clock(1), modifiers, idle=True)


def bleeding(loss: Dice) -> Condition:
    return bleeds(Condition(f"bleeding:{loss}", say("d20.bleeding", dice=str(loss)), "water"), loss)


def damaged_armour(repair_dc: int, loss: int) -> Condition:
    key, name = f"{DAMAGED_ARMOUR}:{repair_dc}", say("d20.dented", dc=repair_dc)
    modifiers = (StatModifier("armour", -loss),)
    return Condition(key, name, "shield-off", modifiers=modifiers, tags=(DAMAGED_ARMOUR,), dc=repair_dc)


@lru_cache(maxsize=64)
def unloaded(weapon: str) -> Condition:
    name = say("d20.unloaded", weapon=term(weapon))
    return Condition(f"{UNLOADED}:{weapon}", name, "reload", tags=(UNLOADED,))


def armour_lost(dent: Condition) -> int:
    return -sum(modifier.value for modifier in dent.modifiers)


def is_prone(creature: Creature) -> bool:
    return bool(creature.condition(PRONE.key) or creature.condition(LOST_LEG))


def is_helpless(creature: Creature) -> bool:
    return not creature.standing or bool(creature.tagged(tags.HELPLESS))


def update_gear_icons(ctx: Context, creature: Creature) -> None:
    """Wear and being unloaded are states of an item. These conditions only show them on its bearer."""
    due = [_WORN_GEAR[item.kind] for item in creature.gear if item.wear]
    due += [unloaded(item.name) for item in creature.gear if item.unloaded]
    for icon in creature.conditions:
        is_icon = UNLOADED in icon.tags or icon.key in (DAMAGED_WEAPON.key, DAMAGED_SHIELD.key)
        if is_icon and all(icon.key != each.key for each in due):
            remove_condition(ctx, creature, icon.key, quiet=True)
    for icon in due:
        if not creature.condition(icon.key):
            add_condition(ctx, creature, icon, quiet=True)
