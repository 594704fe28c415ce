"""Straight lines from the centre of one square to the centre of another."""

from collections.abc import Container

from game.board.board import Board
from game.board.squares import Square
from game.board.terrain import Passage, Terrain


def is_clear(board: Board, a: Square, b: Square, passage: Passage, bodies: Container[int] = ()) -> bool:
    return obstruction(board, a, b, passage, bodies) is None


def obstruction(
    board: Board, a: Square, b: Square, passage: Passage, bodies: Container[int] = ()
) -> tuple[Square, Terrain] | None:
    """Where a line is first stopped and by what, or None if it is clear.

    `bodies` are the indexes of further squares that stop it between its ends; they are reported
    with the terrain that they stand on.
    """
    width = board.width
    squares, east, south = board.blockers(passage)
    terrain = board.layers
    here, end = a[1] * width + a[0], b[1] * width + b[0]

    for tip, index in ((a, here), (b, end)):
        # One may strike from a table, or at someone on it.
        if squares[index] and terrain.squares[index] != Terrain.OBSTACLE:
            return tip, board.terrain(tip)

    across, down = abs(b[0] - a[0]), abs(b[1] - a[1])
    # An edge is stored on the square to its west or north.
    step_x, edge_x = (1, 0) if b[0] > a[0] else (-1, -1)
    step_y, edge_y = (width, 0) if b[1] > a[1] else (-width, -width)
    lead = across - down
    stopper = 0
    while here != end:
        if lead > 0:
            if east[here + edge_x]:
                stopper = terrain.east[here + edge_x]
            here += step_x
            lead -= 2 * down
        elif lead < 0:
            if south[here + edge_y]:
                stopper = terrain.south[here + edge_y]
            here += step_y
            lead += 2 * across
        else:
            beside, below = here + step_x, here + step_y
            if (east[here + edge_x] or squares[beside] or south[beside + edge_y] or beside in bodies) and (
                south[here + edge_y] or squares[below] or east[below + edge_x] or below in bodies
            ):
                stopper = (
                    terrain.east[here + edge_x] or terrain.south[beside + edge_y] or terrain.squares[beside]
                )
                return (beside % width, beside // width), Terrain(stopper)
            here = beside + step_y
            lead += 2 * (across - down)
        if stopper or (here != end and (squares[here] or here in bodies)):
            return (here % width, here // width), Terrain(stopper or terrain.squares[here])
    return None
