from fractions import Fraction
from itertools import combinations, pairwise
from math import floor
from random import Random

import pytest

from game.board import sight
from game.board.areas import around, spread
from game.board.lines import is_clear, obstruction
from game.board.squares import distance
from game.board.terrain import Passage, Terrain
from tests.drawings import all_squares, draw_board, edge_between, random_board, visible_from


def clear_by_geometry(board, a, b, passage):
    """An oracle in exact fractions: cut the line at every grid line, and look at each piece."""
    if any(board.terrain(tip) in passage.value and board.terrain(tip) != Terrain.OBSTACLE for tip in (a, b)):
        return False
    cuts = {Fraction(0), Fraction(1)}
    for axis in (0, 1):
        span = abs(b[axis] - a[axis])
        cuts.update(Fraction(2 * line + 1, 2 * span) for line in range(span))
    middles = [(early + late) / 2 for early, late in pairwise(sorted(cuts))]
    crossed = [tuple(floor(a[i] + Fraction(1, 2) + (b[i] - a[i]) * t) for i in (0, 1)) for t in middles]

    def open_way(*way):
        return all(
            board.edges.get(edge_between(p, q)) not in passage.value
            and (q == b or board.terrain(q) not in passage.value)
            for p, q in pairwise(way)
        )

    return all(
        open_way(p, q)
        if p[0] == q[0] or p[1] == q[1]
        else open_way(p, (q[0], p[1]), q) or open_way(p, (p[0], q[1]), q)
        for p, q in pairwise(crossed)
    )


@pytest.mark.parametrize("seed", range(12))
def test_sight_is_mutual_on_random_maps(seed):
    board = random_board(Random(seed))
    for a, b in combinations(all_squares(board), 2):
        assert is_clear(board, a, b, Passage.SIGHT) == is_clear(board, b, a, Passage.SIGHT)


@pytest.mark.parametrize("passage", [Passage.SIGHT, Passage.ATTACK, Passage.BLAST])
def test_lines_agree_with_exact_geometry(passage):
    rng = Random(1)
    for _ in range(25):
        board = random_board(rng)
        for _ in range(120):
            a, b = rng.sample(all_squares(board), 2)
            clear = clear_by_geometry(board, a, b, passage)
            assert is_clear(board, a, b, passage) == clear
            assert (obstruction(board, a, b, passage, bodies={-1}) is None) == clear


@pytest.mark.parametrize("by_table", [True, False])
@pytest.mark.parametrize("seed", range(40))
def test_shadows_agree_with_lines(seed, by_table, monkeypatch):
    if not by_table:
        monkeypatch.setattr(sight, "LARGEST", 0)
    rng = Random(seed)
    board = random_board(rng, rng.randint(2, 24), rng.randint(2, 20))
    squares = all_squares(board)
    for origin in rng.choices(squares, k=10):
        assert visible_from(board, origin) == [
            to for to in squares if is_clear(board, origin, to, Passage.SIGHT)
        ]


@pytest.mark.parametrize("radius", [1, 2, 6, 20, 25])
def test_a_radius_only_bounds_sight(radius):
    rng = Random(radius)
    for _ in range(15):
        board = random_board(rng, rng.randint(2, 40), rng.randint(2, 40))
        squares = all_squares(board)
        origin = rng.choice(squares)
        near = [at for at in visible_from(board, origin) if distance(origin, at) <= radius]
        start, lit = sight.lit_rows(board, origin, radius)
        within = [squares[index] for index, on in enumerate(lit, start) if on]
        assert [at for at in within if board.terrain(at) not in Passage.SIGHT.value] == near


@pytest.mark.parametrize("passage", [Passage.SIGHT, Passage.ATTACK])
def test_nothing_passes_between_two_walls_that_touch_at_a_corner(passage):
    assert not is_clear(draw_board(".# #."), (0, 0), (1, 1), passage)
    assert is_clear(draw_board(".# .."), (0, 0), (1, 1), passage)


def test_furniture_stops_a_shot_unless_it_is_at_an_end():
    board = draw_board("T.T.")
    assert is_clear(board, (0, 0), (2, 0), Passage.ATTACK)
    assert obstruction(board, (0, 0), (3, 0), Passage.ATTACK) == (((2, 0),), Terrain.OBSTACLE)
    assert is_clear(board, (0, 0), (3, 0), Passage.SIGHT)


def test_a_wall_shields_from_an_explosion():
    board = draw_board("......#... " * 10)
    covered = spread(board, ((5, 5),), around(board, (5, 5), 2))
    assert covered == {(x, y) for x in range(3, 6) for y in range(3, 8)}
