"""The rectangles of squares that a drag makes."""

from collections.abc import Collection
from itertools import product

from game.board.squares import Square
from game.content.maps.geometry import Box


def box_of(squares: Collection[Square]) -> Box:
    xs, ys = [x for x, _ in squares], [y for _, y in squares]
    return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def squares_between(first: Square, last: Square) -> list[Square]:
    """The rectangle that has these corners."""
    (left, right), (top, bottom) = sorted((first[0], last[0])), sorted((first[1], last[1]))
    return list(product(range(left, right + 1), range(top, bottom + 1)))


def border_of(squares: Collection[Square]) -> list[Square]:
    left, top, width, height = box_of(squares)
    return [(x, y) for x, y in squares if x in (left, left + width - 1) or y in (top, top + height - 1)]
