import random
from fractions import Fraction
from itertools import product

import pytest

from game.board.board import Board
from game.board.cover import Cover, cover_at_range, is_round_a_corner
from game.board.squares import Edge
from game.board.terrain import Terrain
from tests.drawings import draw_board, signs

CORNERS = list(product((0, 1), repeat=2))


def squares_on(start, end):
    """By walking the line in steps too short to miss any square."""
    points = (
        tuple(a + (b - a) * Fraction(n, 200) for a, b in zip(start, end, strict=True)) for n in range(200)
    )
    return {(int(x), int(y)) for x, y in points if x % 1 and y % 1}


def test_cover_behind_creatures_agrees_with_lines_drawn_point_by_point():
    board, chance = Board.open_ground(8, 8), random.Random(1)
    found = []
    for _ in range(60):
        attacker, target, *bodies = chance.sample(list(product(range(8), repeat=2)), 14)
        starts, ends = ([(x + a, y + b) for a, b in CORNERS] for x, y in (attacker, target))
        covered = all(any(squares_on(start, end) & {*bodies} for end in ends) for start in starts)
        assert cover_at_range(board, attacker, target, bodies) == (Cover.SOFT if covered else Cover.NONE)
        found.append(covered)
    assert 15 < sum(found) < 45


@pytest.mark.parametrize(
    ("drawing", "cover"),
    [
        ("#####\nA...b\n#####", Cover.NONE),
        ("A.....\n......\n....#b", Cover.HARD),
        ("A#....\n......\n.....b", Cover.NONE),
        ("A.....\n......\n....Tb", Cover.HARD),
    ],
)
def test_walls_and_furniture_give_cover_where_they_hide_a_corner(drawing, cover):
    at = {sign: square for square, sign in signs(drawing).items()}
    assert cover_at_range(draw_board(drawing), at["A"], at["b"]) == cover


def test_a_wall_on_an_edge_gives_cover_too():
    board = draw_board("......\n......\n......", edges={Edge(4, 2, True): Terrain.WALL})
    assert [cover_at_range(board, (0, 0), at) for at in ((5, 2), (5, 1))] == [Cover.HARD, Cover.NONE]


def test_in_melee_only_the_corner_of_a_wall_gives_cover():
    boards = map(draw_board, ("A#\n.b", "Ao\n.b", "A.\n.b"))
    assert [is_round_a_corner(board, (0, 0), (1, 1)) for board in boards] == [True, False, False]
