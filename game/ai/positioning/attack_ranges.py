"""Where a creature could go, strike and shoot in its next turn."""

from game.ai.positioning.tactical_grid import TacticalGrid
from game.board.areas import RoomArea
from game.board.bitboard import Bitboard
from game.board.caching import cached_on_owner
from game.board.diagonals import Diagonals, Span
from game.board.geometry import bitboards_kept
from game.board.paths import Walker
from game.board.squares import Square
from game.board.terrain import Passage
from game.rules.actions.targeting import area_of, target_squares
from game.rules.battle import Battle
from game.rules.creature import Creature
from game.rules.movement.placement import passage_of


def move_range(
    grid: TacticalGrid, battle: Battle, creature: Creature, pace: int, barred: Bitboard = 0
) -> Bitboard:
    """Where it could go if only the `barred` squares were in its way, since everyone else may move first."""
    passage = passage_of(battle, creature)
    walk = creature.at, creature.size, passage, battle.rules.diagonals
    stands = _move_range(grid, walk, pace, 0)
    # Leaving out what is not on its way lets more questions share one answer.
    if barred and passage is not Passage.CLIMB and (barred := barred & grid.under(stands, creature.size)):
        return _move_range(grid, walk, pace, barred)
    return stands


def attack_range(
    grid: TacticalGrid, battle: Battle, attacker: Creature, span: Span, area: str | None, stands: Bitboard
) -> Bitboard:
    """The squares that an attack could hurt, if the attacker stood on one of `stands`."""
    if area is None:
        return target_squares(grid, battle, attacker, span, stands)
    shape = area_of(battle, area, attacker.size)
    origins = stands if isinstance(shape, RoomArea) else target_squares(grid, battle, attacker, span, stands)
    return shape.covered_from(grid, origins)


@cached_on_owner(bitboards_kept)
def _move_range(
    grid: TacticalGrid, walk: tuple[Square, int, Passage, Diagonals], pace: int, barred: Bitboard
) -> Bitboard:
    return grid.reached(Walker(*walk, enemies=list(grid.squares(barred))), pace)
