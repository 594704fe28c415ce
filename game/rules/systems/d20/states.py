"""The conditions that d20's own rules look for."""

from game.rules.conditions import PRONE
from game.rules.creature import Condition, Creature, Effect
from game.text import say

DYING, STUNNED, OFF_BALANCE, DENTED, LOST_ARM = "dying", "stunned", "off_balance", "dented", "lost_arm"

FLAT_FOOTED = Condition("flat_footed", say("d20.flat_footed"), "timer-sand", turns=1, ends="before")
LYING = Condition(PRONE, say("d20.prone"), "arrow-collapse-down", pace="half")
LOST_LEG = Condition("lost_leg", say("d20.lost_leg"), "human-cane", pace="half")
DAZED = Condition("dazed", say("d20.dazed"), "head-question", turns=1, idle=True)
STABLE = Condition("stable", say("d20.stable"), "bandage", boon=True)
NOTCHED = Condition("notched", say("d20.notched"), "hammer-wrench")
WITHDRAWING = Condition("withdrawing", say("d20.withdrawing"), "exit-run", turns=1, ends="before", boon=True)


def stunned(ac: int) -> Condition:
    return Condition(
        STUNNED, say("d20.stunned"), "head-flash", 1, effects=(Effect("defence", ac),), idle=True
    )


def off_balance(penalty: int | None = None) -> Condition:
    effects = (Effect("attack", -(penalty or 2)),)
    return Condition(OFF_BALANCE, say("d20.off_balance"), "scale-unbalanced", effects=effects)


def bleeding(dice: str, wound: int = 0, turns: int | None = None) -> Condition:
    """Each wound bleeds by itself, so each has a key of its own."""
    return Condition(f"bleeding:{dice}:{wound}", say("d20.bleeding", dice=dice), "water", turns, bleed=dice)


def is_prone(creature: Creature) -> bool:
    return bool(creature.condition(PRONE) or creature.condition(LOST_LEG.key))


def caught_out(creature: Creature) -> Condition | None:
    """The condition that costs it its DEX and dodge bonuses, if any."""
    return creature.condition(FLAT_FOOTED.key) or creature.condition(STUNNED)
