"""Ranges, lines and walks on a whole board, as bitboards.

Lines are mutual, so "what can be aimed at from here" and "from where can this be aimed at" are one question.
Every answer is the one that `lines.is_clear` gives square by square, but on a huge board.
"""

from collections.abc import Iterator
from functools import partial, reduce
from itertools import islice, product
from operator import or_

from game.board.bitboard import Bitboard, Grid
from game.board.board import Board
from game.board.caching import cached_on_owner
from game.board.crossings import KINDS, SQUARE, blocked_crossings, crossings_to
from game.board.diagonals import Span
from game.board.light import disc
from game.board.paths import Reach, Walker
from game.board.sight import lit_rows
from game.board.squares import Square
from game.board.step_map import StepMap, step_map_of
from game.board.terrain import Passage, Terrain

_SHORT = 4
"""Lines up to this long are drawn from all squares at once. Longer ones cast shadows from each in turn."""
_SHADOW_BUDGET = 500_000
"""The most origins of long lines in one question, times the squares of the board."""
_LONGEST_SHOT = 100
"""Longer lines are left out, but for those of sight: each would cost as much as the whole of a huge board."""

Moves = list[tuple[Bitboard, int]]
"""For each move, the squares from which it can be made, and by how many bits it shifts them."""


def bitboards_kept(geometry: "Geometry") -> int:
    """The size of a cache of bitboards: about 4 MB at most."""
    return min(8192, 2**25 // len(geometry.board.ground))


class Geometry(Grid):
    def __init__(self, board: Board) -> None:
        super().__init__(0, 0, board.width, board.height)
        self.board = board

    def terrain(self, terrain: Terrain) -> Bitboard:
        return self.read_equal(self.board.layers.squares, self.board.width, terrain)

    @cached_on_owner(bitboards_kept)
    def box(self, at: Square, radius: int, size: int = 1) -> Bitboard:
        """The squares within a distance of a footprint, its own included."""
        x, y = at
        return self.rectangle(x - radius, y - radius, x + size + radius, y + size + radius)

    @cached_on_owner(bitboards_kept)
    def in_line(self, origins: Bitboard, span: Span, passage: Passage) -> Bitboard:
        """The squares that are within the span of one of the origins, with a clear line to it.

        On a huge board, only a `sample` of the origins counts for long lines.
        """
        if span.far > _SHORT:
            lines = partial(self._long_lines, span, passage)
            return reduce(or_, map(lines, self.sample(origins & self._line_ends(passage))), 0)
        return self._moved(origins, self._short_lines(span, passage))

    @cached_on_owner(bitboards_kept)
    def in_line_of(self, at: Square, size: int, span: Span, passage: Passage, own_size: int = 1) -> Bitboard:
        """Where a creature of `own_size` is within the span of a footprint, with a clear line to it."""
        return self.touching(self.in_line(self.box(at, 0, size), span, passage), own_size)

    def sample(self, bits: Bitboard) -> Iterator[Square]:
        """All the squares or, if casting shadows from each would take too long, some round their rim."""
        most = max(4, _SHADOW_BUDGET // len(self.board.ground))
        if bits.bit_count() <= most:
            return self.squares(bits)
        rim = bits & self.grown(self.whole ^ bits) or bits
        return islice(self.squares(rim), 0, None, 1 + (rim.bit_count() - 1) // most)

    @cached_on_owner(32)
    def step_map(self, size: int, passage: Passage = Passage.WALK) -> StepMap:
        """The legal steps on the whole board. Its bitboards are this geometry's."""
        return step_map_of(self.board, (0, 0, self.right, self.bottom), size, passage)

    def reached(self, walker: Walker, budget: int) -> Bitboard:
        """The squares on which a move could end."""
        reach = Reach(self.board, walker, budget)
        return self.convert(reach.ends, reach.step_map)

    def rings(
        self,
        bits: Bitboard,
        size: int = 1,
        passage: Passage = Passage.WALK,
        max_cost: int = 255,
        barred: Bitboard = 0,
    ) -> Iterator[Bitboard]:
        """These squares, then those one step from them, two steps, and so on, round the `barred` ones."""
        steps, passed = self._steps(size, passage, max_cost), bits | barred
        while bits:
            yield bits
            bits = self._moved(bits, steps) & ~passed
            passed |= bits

    def _moved(self, bits: Bitboard, moves: Moves) -> Bitboard:
        """Where any of the moves leads from these squares."""
        # Everything is shifted too far and then back, since a shift cannot be negative.
        reached, lift = 0, _SHORT * (self.stride + 1)
        for sources, shift in moves:
            reached |= (bits & sources) << shift + lift
        return reached >> lift

    @cached_on_owner(64)
    def _steps(self, size: int, passage: Passage, max_cost: int) -> Moves:
        return [
            (sum(sources for cost, sources in costs if cost <= max_cost), y * self.stride + x)
            for (x, y), costs in self.step_map(size, passage).steps.items()
        ]

    @cached_on_owner(len(Passage))
    def _blocked(self, passage: Passage) -> list[Bitboard]:
        """For each kind of crossing, where it stops a line."""
        layers, area = blocked_crossings(self.board, passage), len(self.board.ground)
        return [self.read(layers[kind * area : (kind + 1) * area], self.board.width) for kind in KINDS]

    @cached_on_owner(len(Passage))
    def _line_ends(self, passage: Passage) -> Bitboard:
        """Where a line may start or end. One may strike from a table, or at someone on it."""
        return self.whole ^ self._blocked(passage)[SQUARE] | self.terrain(Terrain.OBSTACLE)

    @cached_on_owner(32)
    def _short_lines(self, span: Span, passage: Passage) -> Moves:
        """A move for each offset within the span, from the squares where that line is clear."""
        ends, blocked, lines = self._line_ends(passage), self._blocked(passage), []
        for across, down in product(range(-span.far, span.far + 1), repeat=2):
            if span.near <= span.between((0, 0), (across, down)) <= span.far:
                clear = self.rectangle(-across, 0, self.right - across, self.bottom)
                clear &= ends & self.leading_to(ends, across, down)
                for kind, x, y in crossings_to(across, down):
                    clear &= ~self.leading_to(blocked[kind], x, y)
                lines.append((clear, down * self.stride + across))
        return lines

    @cached_on_owner(bitboards_kept)
    def _long_lines(self, span: Span, passage: Passage, at: Square) -> Bitboard:
        near, far, alternating, is_round = span
        # A battle has one sight radius but many ranges, which had better share one casting of shadows.
        lit = self._lit(at, passage, far if passage is Passage.SIGHT else _LONGEST_SHOT)
        if is_round:
            lit &= disc(self, at, far, 1)
        elif far < self.right + self.bottom:
            lit &= self._octagon(at, far) if alternating else self.box(at, far)
        return lit & ~self.box(at, near - 1) if near else lit

    @cached_on_owner(bitboards_kept)
    def _lit(self, at: Square, passage: Passage, radius: int) -> Bitboard:
        start, rows = lit_rows(self.board, at, radius, passage)
        return self.read(rows, self.right) << start // self.right * self.stride & self._line_ends(passage)

    def _octagon(self, at: Square, radius: int) -> Bitboard:
        """`box`, where every second diagonal counts as two squares."""
        (x, y), bits = at, 0
        for row in range(max(0, y - radius), min(self.bottom, y + radius + 1)):
            down = abs(row - y)
            across = min(radius - down // 2, 2 * (radius - down) + 1)
            bits |= (1 << min(self.right, x + across + 1)) - (1 << max(0, x - across)) << row * self.stride
        return bits
