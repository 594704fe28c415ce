"""Where a budget of movement leads, and by which way."""

from collections.abc import Collection
from typing import NamedTuple

from game.board.board import Board
from game.board.patch import patch_around
from game.board.squares import Square
from game.board.terrain import Passage


class Walker(NamedTuple):
    at: Square
    size: int = 1
    passage: Passage = Passage.WALK
    alternating: bool = False
    """Every second diagonal costs double."""
    odd: bool = False
    """The next diagonal is such a second one."""
    enemies: Collection[Square] = ()
    """Squares that cannot be crossed."""
    taken: Collection[Square] = ()
    """Squares that can be crossed but not stood on."""
    explored: bytes = b""
    """If given, 1 for each square of the board that the walk may use."""


class Step(NamedTuple):
    to: Square
    spent: int
    """The cost of the path so far."""
    odd: bool = False


class Reach:
    """The cheapest cost of every square within a budget.

    With `goals`, the search stops at the nearest of them on which the walker can stand.
    """

    def __init__(self, board: Board, walker: Walker, budget: int, goals: Collection[Square] = ()) -> None:
        self.walker = walker
        self.patch = patch = patch_around(board, walker.at, budget, walker.size, walker.passage)
        start = patch.bit(walker.at)
        barred = patch.touching(walker.enemies)
        if walker.explored:
            barred |= ~patch.within(board, walker.explored)
        barred &= ~start
        self._standing = ~patch.touching(walker.taken) | start
        self._goals = goal = patch.mask(goals) & self._standing
        # A ring is the squares first reached at one cost; its key is twice that cost, plus 1 if `odd`.
        self._rings: dict[int, int] = {}

        waiting = {int(walker.alternating and walker.odd): start}
        fresh = [~barred, ~barred]
        moves, lift, last = patch.moves[walker.alternating], patch.stride + 1, 2 * budget + 1
        while waiting:
            key = min(waiting)
            odd = key & 1
            ring = waiting.pop(key) & fresh[odd]
            if not ring:
                continue
            fresh[odd] ^= ring
            self._rings[key] = ring
            if ring & goal:
                break
            if key + 2 > last + odd:
                continue
            for diagonal, shifts, prices in moves:
                reached = 0
                for shift, sources in shifts:
                    reached |= (ring & sources) << shift
                reached >>= lift
                for price, arrivals in prices:
                    onward = (key ^ 1) + (2 * price << odd) if diagonal else key + 2 * price
                    if onward <= last:
                        waiting[onward] = waiting.get(onward, 0) | reached & arrivals
        self.mask = ~(fresh[0] & fresh[1]) & ~barred & self._standing
        """The squares on which the move can end, as bits of `patch`."""

    def __contains__(self, square: Square) -> bool:
        return bool(self.mask & self.patch.bit(square))

    def costs(self) -> dict[Square, int]:
        """Each square on which the move can end, cheapest first."""
        costs: dict[Square, int] = {}
        left = self.mask
        for key, ring in self._rings.items():
            costs.update(dict.fromkeys(self.patch.squares(ring & left), key >> 1))
            left &= ~ring
        return costs

    def within(self, budget: int) -> int:
        """The part of `mask` that a smaller budget reaches."""
        mask = 0
        for key, ring in self._rings.items():
            mask |= ring if key >> 1 <= budget else 0
        return mask & self.mask

    def goals_reached(self) -> list[Square]:
        return list(self.patch.squares(self.mask & self._goals))

    def path(self, square: Square) -> list[Step]:
        """A cheapest way to a square within reach, the start left out."""
        rings, bit = self._rings, self.patch.bit(square)
        key = next(key for key, ring in rings.items() if ring & bit)
        (start_x, start_y), alternating, steps = self.walker.at, self.walker.alternating, []
        (x, y), place = square, bit.bit_length() - 1
        across, down = x - start_x, y - start_y
        while key > 1:
            steps.append(Step((x, y), key >> 1, bool(key & 1)))
            # Among equal ways, the one nearest the straight line is the one a hand would trace.
            least, drift = -1, (x - start_x) * down - (y - start_y) * across
            for step_x, step_y, shift, price, sources in self.patch.entries:
                off_line = abs(drift - step_x * down + step_y * across)
                if (least < 0 or off_line < least) and place >= shift:
                    diagonal = alternating and step_x and step_y
                    earlier = (key ^ 1) - (2 * price << (~key & 1)) if diagonal else key - 2 * price
                    if (rings.get(earlier, 0) & sources) >> place - shift & 1:
                        least, way = off_line, (x - step_x, y - step_y, place - shift, earlier)
            x, y, place, key = way
        return steps[::-1]


def route(board: Board, walker: Walker, goals: Collection[Square]) -> list[Step] | None:
    """The cheapest way to the nearest goal, however far; None if there is none."""
    budget = 16
    while True:
        # Most goals are near, and a small patch is much quicker than the whole of a large board.
        whole = budget >= max(board.width, board.height)
        reach = Reach(board, walker, 510 * len(board.ground) if whole else budget, goals)
        if found := reach.goals_reached():
            x, y = walker.at
            return reach.path(min(found, key=lambda goal: (goal[0] - x) ** 2 + (goal[1] - y) ** 2))
        if whole:
            return None
        budget *= 4


def step_cost(
    board: Board, square: Square, direction: Square, size: int = 1, passage: Passage = Passage.WALK
) -> int | None:
    """What one step costs, or None if terrain forbids it."""
    return patch_around(board, square, 1, size, passage).step_cost(square, direction)


def fits(board: Board, square: Square, size: int = 1, passage: Passage = Passage.WALK) -> bool:
    """Whether terrain leaves room for a footprint."""
    if square not in board:
        return False
    patch = patch_around(board, square, 0, size, passage)
    return bool(patch.room & patch.bit(square))
