"""What keeps an attacker from seeing its target clearly. Each ruleset says what that costs."""

from typing import NamedTuple

from game.rules.battle import Battle
from game.rules.creature import Creature
from game.rules.vision.senses import BLIND, INVISIBLE
from game.rules.vision.sight import CLEAR, DIM, sees_all_in_line, visibility
from game.text import Phrase, say

CONCEALED = "concealed"
"""The tag of conditions that blur their bearer."""


class Concealment(NamedTuple):
    name: Phrase
    """Its cause, for the odds and the log."""
    total: bool
    """The target is not seen at all."""


def concealment(battle: Battle, attacker: Creature, target: Creature) -> Concealment | None:
    """For an attack that has a line to its target. Swap the two to ask whether the target sees it coming."""
    if target.sneaking:
        return Concealment(say("concealment.unseen"), True)
    if sees_all_in_line(battle, attacker) and not target.conditions and battle.rules.options.sight is None:
        return None
    how_well = visibility(battle, attacker, target)
    if how_well is CLEAR:
        return next((Concealment(each.name, False) for each in target.tagged(CONCEALED)), None)
    if how_well is DIM:
        return Concealment(say("concealment.dim"), False)
    cause = "blind" if attacker.tagged(BLIND) else "invisible" if target.tagged(INVISIBLE) else "unseen"
    return Concealment(say(f"concealment.{cause}"), True)
