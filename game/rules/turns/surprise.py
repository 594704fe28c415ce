"""What an ambush does to its victims under every ruleset. Each may add to it."""

from game.rules.effects.types import Clock, Condition
from game.text import say

SURPRISED = Condition(
    "surprised", say("condition.surprised"), "head-question", Clock(1, "round_end"), idle=True
)
