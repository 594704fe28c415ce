"""Squares, the edges between them, and distances."""

from typing import NamedTuple

Square = tuple[int, int]
"""Column and row, from (0, 0) at the top left."""

DIRECTIONS: tuple[Square, ...] = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
"""Clockwise from north."""


class Edge(NamedTuple):
    """The east side of a square, or else its south side."""

    x: int
    y: int
    east: bool

    @property
    def squares(self) -> tuple[Square, Square]:
        """The two squares that it separates."""
        return (self.x, self.y), (self.x + self.east, self.y + (not self.east))

    @property
    def ends(self) -> tuple[Square, Square]:
        """The two grid corners that it joins."""
        return self.squares[1], (self.x + 1, self.y + 1)


def footprint(corner: Square, size: int) -> tuple[Square, ...]:
    """The squares under a creature whose top-left square is `corner`."""
    if size == 1:
        return (corner,)
    x, y = corner
    return tuple((x + across, y + down) for down in range(size) for across in range(size))


def distance(a: Square, b: Square, size_a: int = 1, size_b: int = 1) -> int:
    """Squares between the nearest parts of two footprints, a diagonal counting as one."""
    across, down = b[0] - a[0], b[1] - a[1]
    # Spelled out, since `max` alone would take longer than all the rest.
    across = across - size_a + 1 if across > 0 else -across - size_b + 1
    down = down - size_a + 1 if down > 0 else -down - size_b + 1
    gap = across if across > down else down
    return gap if gap > 0 else 0


def heading(origin: Square, target: Square) -> Square:
    """The nearest of the eight directions, or (0, 0) from a square to itself."""
    across, down = target[0] - origin[0], target[1] - origin[1]
    wide, tall = abs(across), abs(down)
    # 12/5 is close to tan(67.5°), where one direction gives way to the next.
    return (
        (across > 0) - (across < 0) if 12 * wide >= 5 * tall else 0,
        (down > 0) - (down < 0) if 12 * tall >= 5 * wide else 0,
    )


def turns_between(a: Square, b: Square) -> int:
    """Eighths of a circle between two directions: 0 is the same, 4 is opposite."""
    turns = abs(DIRECTIONS.index(a) - DIRECTIONS.index(b))
    return min(turns, 8 - turns)


def shifted(square: Square, direction: Square, steps: int = 1) -> Square:
    return square[0] + direction[0] * steps, square[1] + direction[1] * steps


def squares_along(start: Square, end: Square) -> list[Square]:
    """The squares nearest to a straight line, one for each step, without its start.

    >>> squares_along((0, 0), (3, 1))
    [(1, 0), (2, 1), (3, 1)]
    """
    steps, (x, y) = distance(start, end), start
    across, down = end[0] - x, end[1] - y
    return [
        (x + (2 * across * n + steps) // (2 * steps), y + (2 * down * n + steps) // (2 * steps))
        for n in range(1, steps + 1)
    ]
