"""Who is in the air."""

from game.rules.battle import Battle
from game.rules.creature import Creature
from game.rules.effects.types import PRONE


def flying_speed(battle: Battle, creature: Creature) -> int:
    """0 unless it is in the air, which one that can fly is until it is felled, thrown down or held.

    A rider flies if its mount does.
    """
    if creature.rides is not None:
        creature = battle.find(creature.rides) or creature
    speed = creature.sheet.fly
    if not creature.conditions:
        return speed if speed and creature.standing else 0
    lost = 0
    for condition in creature.conditions:
        if condition.key == PRONE or condition.pace == "none":
            return 0
        for modifier in condition.modifiers:
            if modifier.stat == "fly":
                speed, lost = max(speed, modifier.value), lost + min(0, modifier.value)
    return max(0, speed + lost) if creature.standing else 0
