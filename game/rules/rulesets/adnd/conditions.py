"""Every condition that AD&D's own rules give or look for."""

from game.rules.effects.types import THROUGH_NEXT_TURN, UNTIL_NEXT_TURN, Condition
from game.text import say

AIMING = Condition("aiming", say("adnd.aiming"), "crosshairs", boon=True)
CHARGING = Condition("charging", say("adnd.charging"), "run", UNTIL_NEXT_TURN)
HELD = Condition("held", say("adnd.held"), "link-lock", idle=True, pace="none")
RELOADING = Condition("reloading", say("adnd.reloading"), "reload")
"""Each weapon gives it under its own key, for as long as its rate of fire needs."""
RUNNING = Condition("running", say("adnd.running"), "run-fast", UNTIL_NEXT_TURN, boon=True)
SHIELD_SLUNG = Condition("shield_slung", say("adnd.shield_slung"), "shield-off-outline")
SPELL_SPOILED = Condition("spell_spoiled", say("adnd.spell_spoiled"), "auto-fix", THROUGH_NEXT_TURN)
