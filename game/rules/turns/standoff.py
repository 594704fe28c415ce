"""When the sides of a fight have lost touch, so that it would go on for ever."""

from collections.abc import Sequence

from game.board.paths import Walker, route
from game.board.terrain import Passage
from game.rules.battle import Battle
from game.rules.creature import Creature
from game.rules.movement.doors import door_keys, with_doors_open
from game.rules.vision.awareness import notices_a_foe

LONGEST_STANDOFF = 3
"""A fight ends after so many rounds of it."""


def is_standoff(battle: Battle, fighters: Sequence[Creature]) -> bool:
    """All of one side are in hiding, or a door that nobody can open parts the sides."""
    if len({creature.side for creature in fighters if not creature.sneaking}) < 2:
        return True
    if not any((door.locked or door.secret) and not door.open for door in battle.board.doors):
        return False
    return not (
        any(notices_a_foe(battle, creature) for creature in fighters)
        or any(_has_a_way(battle, creature, fighters) for creature in fighters)
    )


def _has_a_way(battle: Battle, creature: Creature, fighters: Sequence[Creature]) -> bool:
    board = with_doors_open(battle.board, door_keys(battle, creature))
    goals = [other.at for other in fighters if other.opposes(creature)]
    return route(board, Walker(creature.at, passage=Passage.FLY), goals) is not None
