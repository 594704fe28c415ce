"""The conditions that d20's own rules look for."""

from game.rules.conditions import PRONE
from game.rules.creature import Condition, Creature
from game.text import say

DYING, STUNNED, OFF_BALANCE, DENTED, LOST_ARM = "dying", "stunned", "off_balance", "dented", "lost_arm"

FLAT_FOOTED = Condition("flat_footed", say("d20.flat_footed"), "sleep", turns=1, ends="before")
LYING = Condition(PRONE, say("d20.prone"), "human-handsdown", pace="half")
LOST_LEG = Condition("lost_leg", say("d20.lost_leg"), "human-cane", pace="half")
STABLE = Condition("stable", say("d20.stable"), "bandage", boon=True)
NOTCHED = Condition("notched", say("d20.notched"), "hammer-wrench")
WITHDRAWING = Condition("withdrawing", say("d20.withdrawing"), "exit-run", turns=1, ends="before", boon=True)


def is_prone(creature: Creature) -> bool:
    return any(condition.key in (PRONE, LOST_LEG.key) for condition in creature.conditions)


def caught_out(creature: Creature) -> Condition | None:
    """The condition that costs it its DEX and dodge bonuses, if any."""
    return creature.condition(FLAT_FOOTED.key) or creature.condition(STUNNED)
