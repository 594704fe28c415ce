"""What a creature's eyes can do, from its sheet and its conditions."""

from typing import NamedTuple

from game.rules.creature import Creature

BLIND, INVISIBLE = "blind", "invisible"
"""Tags of conditions."""
UNTIL_ATTACK = "until_attack"
"""The tag of conditions that end once their bearer has attacked, as a spell of invisibility does."""
DARKVISION = "darkvision"
"""The stat through which a condition gives darkvision, to that radius."""


class Senses(NamedTuple):
    darkvision: int = 0
    low_light: bool = False
    blindsight: int = 0
    """Within this radius it needs neither eyes nor light, and nothing is invisible."""
    blind: bool = False


def senses_of(creature: Creature) -> Senses:
    sheet = creature.sheet
    if not creature.conditions:
        return Senses(sheet.darkvision, sheet.low_light_vision, sheet.blindsight)
    darkvision = max(sheet.darkvision, 0, *(modifier.value for modifier in creature.modifiers(DARKVISION)))
    return Senses(darkvision, sheet.low_light_vision, sheet.blindsight, bool(creature.tagged(BLIND)))
