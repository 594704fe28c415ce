"""The squares that a blast or a shout covers."""

from collections.abc import Iterable

from game.board.board import Board
from game.board.lines import is_clear
from game.board.squares import Square
from game.board.terrain import Passage


def around(board: Board, corner: Square, radius: int, size: int = 1) -> list[Square]:
    """The squares of the board within `radius` of a footprint, its own included."""
    x, y = corner
    columns = range(max(0, x - radius), min(board.width, x + size + radius))
    return [
        (column, row)
        for row in range(max(0, y - radius), min(board.height, y + size + radius))
        for column in columns
    ]


def spread(board: Board, centres: tuple[Square, ...], squares: Iterable[Square]) -> frozenset[Square]:
    """Those of `squares` that no wall, window or closed door shields from all of `centres`."""
    return frozenset(
        square
        for square in squares
        if any(is_clear(board, centre, square, Passage.BLAST) for centre in centres)
    )
