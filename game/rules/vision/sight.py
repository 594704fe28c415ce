"""Who sees whom and which squares, and how well. Play, the fog and the computer all ask here.

A line of sight is mutual, but sight is not: it also takes light on what is looked at, or a sense that
needs none.
"""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from game.board.bitboard import Bitboard
from game.board.board import Board
from game.board.caching import cached_on_owner
from game.board.diagonals import ANY_DISTANCE, Span
from game.board.geometry import Geometry
from game.board.light import disc, grid_of, sight_lines_from, wall_faces
from game.board.lines import is_clear
from game.board.squares import Square, distance, footprint
from game.board.terrain import Passage, Terrain
from game.rules.battle import Battle
from game.rules.creature import Creature, standing_at
from game.rules.vision.lighting import illumination, obscured
from game.rules.vision.senses import BLIND, INVISIBLE, senses_of


class Visibility(IntEnum):
    UNSEEN = 0
    """Total concealment."""
    DIM = 1
    """Concealment."""
    CLEAR = 2


UNSEEN, DIM, CLEAR = Visibility
_SIGHT = Passage.SIGHT


class FieldOfView(NamedTuple):
    clear: Bitboard
    seen: Bitboard
    """Clearly or dimly."""


def sight_span(battle: Battle) -> Span:
    """How far creatures see."""
    radius = battle.rules.options.sight
    return ANY_DISTANCE if radius is None else Span(0, radius)


def visibility(battle: Battle, watcher: Creature, other: Creature) -> Visibility:
    """How well one creature sees another, each using its best square. Either may be a moved copy."""
    invisible = bool(other.conditions and other.tagged(INVISIBLE) and battle.rules.invisibility_hides)
    return _best(battle, watcher, _in_line(battle, watcher, other.at, other.size), other, invisible=invisible)


def square_visibility(battle: Battle, watcher: Creature, square: Square) -> Visibility:
    return _best(battle, watcher, _in_line(battle, watcher, square), watcher)


def sees(battle: Battle, watcher: Creature, other: Creature) -> bool:
    """Whether it sees the other at all, if only dimly."""
    return visibility(battle, watcher, other) is not UNSEEN


def field_of_view(battle: Battle, watcher: Creature) -> FieldOfView:
    """The open squares that it sees, numbered as by `grid_of`."""
    return _perceived(battle, watcher, lines_of_sight(battle, watcher), watcher)


def lines_of_sight(battle: Battle, watcher: Creature, board: Board | None = None) -> Bitboard:
    """The open squares that it would see on a clear day, or would on another board."""
    return sight_lines_from(board or battle.board, watcher.squares, sight_span(battle).far)


def seen_by(geometry: Geometry, battle: Battle, watchers: Iterable[Creature]) -> Bitboard:
    """The squares that one of the watchers sees."""
    seen = 0
    for watcher in watchers:
        plain = sees_all_in_line(battle, watcher)
        seen |= seeing(geometry, battle, watcher) if plain else field_of_view(battle, watcher).seen
    return seen


def seeing(geometry: Geometry, battle: Battle, creature: Creature) -> Bitboard:
    """The squares with a line of sight to a creature. Whether one who stands there `sees` it takes more."""
    return geometry.in_line_of(creature.at, creature.size, sight_span(battle), _SIGHT)


def lookouts(battle: Battle) -> list[Creature]:
    """The party's eyes. When all have fallen, the players still see where they lie."""
    party = [creature for creature in battle.present() if creature.side == battle.party]
    return [creature for creature in party if creature.standing] or party


def in_view(battle: Battle, also_from: Iterable[Creature] = ()) -> bytes:
    """1 for each square that the party sees now or could touch in the dark, and for the walls round those.

    `also_from` are copies of its members on other squares.
    """
    board, floor, in_line = battle.board, 0, 0
    grid = grid_of(board)
    for watcher in (*lookouts(battle), *also_from):
        in_line |= (lines := lines_of_sight(battle, watcher))
        floor |= _perceived(battle, watcher, lines, watcher).seen
        floor |= lines & disc(grid, watcher.at, 1, watcher.size)
    if battle.zones:
        # The rim of a fog shows, as the face of a wall does.
        floor |= grid.grown(floor) & in_line & grid.bitboard(obscured(battle))
    return grid.layer(floor | wall_faces(board, floor))


def in_view_along(battle: Battle, creature: Creature, path: Iterable[Square]) -> list[bool]:
    """For each square of a path, whether the party would notice a creature there."""
    eyes = lookouts(battle)
    return [noticed_by(battle, eyes, standing_at(creature, at)) for at in path]


def noticed_by(battle: Battle, watchers: Iterable[Creature], other: Creature) -> bool:
    """Whether any of them sees a creature, or has it on the next square, where it is heard and felt."""
    for watcher in watchers:
        in_line = _in_line(battle, watcher, other.at, other.size)
        if in_line and (watcher.distance(other) <= 1 or visibility(battle, watcher, other) is not UNSEEN):
            return True
    return False


def sees_all_in_line(battle: Battle, watcher: Creature) -> bool:
    """Whether a line of sight is all that it needs. Most battles are so, and skip the rest of the rule."""
    return (
        battle.lighting == "day" and not battle.zones and not (watcher.conditions and watcher.tagged(BLIND))
    )


def _in_line(battle: Battle, watcher: Creature, at: Square, size: int = 1) -> list[Square]:
    """The squares of a footprint that `lines_of_sight` holds."""
    return _squares_in_line(battle.board, watcher.at, watcher.size, at, size, battle.rules.options.sight)


@cached_on_owner(8192)
def _squares_in_line(
    board: Board, origin: Square, own_size: int, at: Square, size: int, radius: int | None
) -> list[Square]:
    in_line = []
    for square in footprint(at, size):
        for eye in footprint(origin, own_size):
            if (radius is None or distance(eye, square) <= radius) and is_clear(board, eye, square, _SIGHT):
                in_line.append(square)
                break
    return in_line


def _best(
    battle: Battle, watcher: Creature, in_line: list[Square], other: Creature, *, invisible: bool = False
) -> Visibility:
    if not in_line:
        return UNSEEN
    if not invisible and sees_all_in_line(battle, watcher):
        return CLEAR
    lines = grid_of(battle.board).bitboard(in_line)
    clear, seen = _perceived(battle, watcher, lines, other, invisible=invisible)
    return CLEAR if clear else DIM if seen else UNSEEN


def _perceived(
    battle: Battle, watcher: Creature, lines: Bitboard, other: Creature, *, invisible: bool = False
) -> FieldOfView:
    """The rule of sight: which of these squares, all in line, the light and a watcher's senses show it."""
    if not lines:
        return FieldOfView(0, 0)
    senses, grid, clear, seen = senses_of(watcher), grid_of(battle.board), 0, 0
    if not (senses.blind or invisible):
        in_grey = lines & disc(grid, watcher.at, senses.darkvision, watcher.size) if senses.darkvision else 0
        clear, seen = illumination(
            battle, lines ^ in_grey, low_light=senses.low_light, moved=(other, watcher)
        )
        clear |= in_grey
        if battle.zones and (fog := obscured(battle)):
            through = lines_of_sight(battle, watcher, _walled_by(battle.board, fog))
            # Fog still shows the next square, dimly. Magical darkness shows nothing.
            dark = obscured(battle, "darkness")
            near = disc(grid, watcher.at, 1, watcher.size) if not dark.issuperset(watcher.squares) else 0
            clear, seen = clear & through, (seen | clear) & (through | near & ~grid.bitboard(dark))
    if senses.blindsight:
        clear |= lines & disc(grid, watcher.at, senses.blindsight, watcher.size)
    return FieldOfView(clear, seen | clear)


@cached_on_owner(4)
def _walled_by(board: Board, fog: frozenset[Square]) -> Board:
    return board.overlaid(map(board.index, fog), Terrain.WALL)
