"""What the dark takes from a creature's sight and from its attacks."""

from game.board.diagonals import ANY_DISTANCE
from game.rules.battle import Battle
from game.rules.creature import Creature
from game.rules.vision.concealment import concealment
from game.rules.vision.lighting import light_of
from game.rules.vision.senses import senses_of

_SEEN_DIMLY, _NOT_SEEN = 0.8, 0.5
"""Roughly what is left of an attack's chance, under any ruleset."""


def sight_in_the_dark(battle: Battle, creature: Creature) -> int:
    """How many squares it sees in every direction, by its own senses and its own light."""
    if battle.lighting != "dark" and not creature.conditions:
        return ANY_DISTANCE.far
    senses, light = senses_of(creature), light_of(creature)
    if battle.lighting != "dark" and not senses.blind:
        return ANY_DISTANCE.far
    radius = 0 if senses.blind else max(senses.darkvision, 2 * light.radius if light else 0)
    # Radii are round, and ranges square.
    return max(1, int(0.7 * max(radius, senses.blindsight)))


def chance_despite_concealment(battle: Battle, attacker: Creature, target: Creature) -> float:
    if (hindrance := concealment(battle, attacker, target)) is None:
        return 1
    return _NOT_SEEN if hindrance.total else _SEEN_DIMLY
