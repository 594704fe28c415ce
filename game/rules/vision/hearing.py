"""How far the noise of a fight carries."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from itertools import islice
from operator import or_

from game.board.bitboard import Bitboard
from game.board.board import Board
from game.board.caching import cached_on_owner
from game.board.geometry import Geometry
from game.board.light import grid_of
from game.board.terrain import Passage
from game.rules.battle import Battle
from game.rules.creature import Creature


def within_earshot(
    battle: Battle, listeners: Sequence[Creature], noisy: Sequence[Creature]
) -> list[Creature]:
    """Sound goes round walls and through windows. Where it must pass a shut door, it goes half as far."""
    far = battle.rules.options.hearing
    if not (near := [each for each in listeners if any(each.distance(other) <= far for other in noisy)]):
        return []
    board, grid = battle.board, grid_of(battle.board)
    sources = grid.bitboard(square for creature in noisy for square in creature.squares)
    heard = _spread(_geometry(board, False), sources, far)
    if not all(door.open for door in board.doors):
        heard |= _spread(_geometry(board, True), sources, far // 2)
    return [each for each in near if heard & grid.bitboard(each.squares)]


def _spread(geometry: Geometry, sources: Bitboard, steps: int) -> Bitboard:
    return reduce(or_, islice(geometry.rings(sources, passage=Passage.SIGHT), steps + 1), 0)


@cached_on_owner(2)
def _geometry(board: Board, through_doors: bool) -> Geometry:
    doors = tuple(replace(door, open=True) for door in board.doors) if through_doors else board.doors
    return Geometry(replace(board, doors=doors))
