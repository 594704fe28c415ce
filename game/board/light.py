"""Lights, and the squares that a light or an eye reaches, as bitboards of the whole board."""

from collections.abc import Iterable
from functools import lru_cache
from math import isqrt
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from game.board.bitboard import Bitboard, Grid
from game.board.board import Board
from game.board.caching import cached_on_owner
from game.board.diagonals import ANY_DISTANCE
from game.board.sight import cast_shadows, lit_rows
from game.board.squares import Square, footprint
from game.board.terrain import Passage

Lighting = Literal["day", "dusk", "dark"]
"""Without any light, a map is bright, dim or unlit everywhere."""
_Channel = Annotated[int, Field(ge=0, le=255)]
_Offset = Annotated[float, Field(ge=-0.5, le=0.5)]
LightColour = tuple[_Channel, _Channel, _Channel]
FLAME: LightColour = (255, 196, 128)
MAGIC: LightColour = (214, 228, 255)
MOST_LIGHTS, LARGEST_RADIUS = 1000, 60
TORCH_RADIUS = 4
_TABLED = 16
"""Lights that carry no farther share one table of shadows, since a table for each radius would be slow."""


class Light(NamedTuple):
    at: Square
    radius: Annotated[float, Field(gt=0, le=LARGEST_RADIUS)]
    """Of its bright light. Its dim light goes twice as far."""
    colour: LightColour = FLAME
    lit: bool = True
    size: Annotated[int, Field(ge=1, le=8)] = 1
    """That of the creature that carries it."""
    offset: tuple[_Offset, _Offset] = (0, 0)
    """Where it is drawn, from the centre of its square."""
    baked: bool = False
    """The map's picture already shows its light."""


class Pool(NamedTuple):
    """The open squares that a light reaches: within its radius, twice that, and four times that."""

    light: Light
    bright: Bitboard
    dim: Bitboard
    faint: Bitboard
    """Of use only to low-light vision."""


def grid_of(board: Board) -> Grid:
    """It numbers squares as the board's `Geometry` does."""
    return _grid(board.width, board.height)


def _bitboards_kept(grid: Grid) -> int:
    return min(2048, 2**26 // (grid.right * grid.bottom))


@cached_on_owner(lambda board: _bitboards_kept(grid_of(board)))
def pool_of(board: Board, light: Light) -> Pool:
    grid, farthest, lines = grid_of(board), int(4 * light.radius + 0.5), 0
    for square in footprint(light.at, light.size):
        if farthest <= _TABLED or board.terrain(square) in Passage.SIGHT.value:
            lines |= sight_lines(board, square, _TABLED)
        else:
            lines |= _open_squares(board, *cast_shadows(board, square, farthest))
    return Pool(light, *(lines & disc(grid, light.at, light.radius * n, light.size) for n in (1, 2, 4)))


@cached_on_owner(lambda board: _bitboards_kept(grid_of(board)))
def sight_lines(board: Board, eye: Square, radius: int) -> Bitboard:
    """The squares with a clear line of sight, no more than so many away across or down."""
    return _open_squares(board, *lit_rows(board, eye, radius))


def sight_lines_from(board: Board, eyes: Iterable[Square], radius: int = ANY_DISTANCE.far) -> Bitboard:
    """`sight_lines` from any of several squares."""
    lines = 0
    for eye in eyes:
        if lines and lines | _opaque(board) == grid_of(board).whole:
            break
        lines |= sight_lines(board, eye, radius)
    return lines


@cached_on_owner(_bitboards_kept)
def disc(grid: Grid, at: Square, radius: float, size: int) -> Bitboard:
    """The squares within a radius of any square of a footprint."""
    (x, y), limit, bits = at, int((radius + 0.5) ** 2), 0
    top, bottom = max(0, y - isqrt(limit)), min(grid.bottom, y + size + isqrt(limit))
    for row in range(top, bottom):
        across = isqrt(limit - max(y - row, row - y - size + 1, 0) ** 2)
        run = (1 << min(grid.right, x + size + across)) - (1 << max(0, x - across))
        bits |= run << (row - top) * grid.stride
    return bits << top * grid.stride


def wall_faces(board: Board, floor: Bitboard) -> Bitboard:
    """The walls and shut doors that stand beside these squares."""
    return grid_of(board).grown(floor) & _opaque(board)


@lru_cache(maxsize=4)
def _grid(width: int, height: int) -> Grid:
    return Grid(0, 0, width, height)


@cached_on_owner(1)
def _opaque(board: Board) -> Bitboard:
    return grid_of(board).read(board.blockers(Passage.SIGHT).squares, board.width)


def _open_squares(board: Board, first: int, rows: bytearray) -> Bitboard:
    """From whole rows of a byte a square, which start at that index."""
    grid = grid_of(board)
    return grid.read(rows, board.width) << first // board.width * grid.stride & ~_opaque(board)
