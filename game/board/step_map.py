"""The legal steps on a rectangle of the board, as bitboards."""

from functools import cached_property
from math import ceil
from typing import NamedTuple

from game.board.bitboard import Bitboard, Grid
from game.board.board import Board
from game.board.caching import cached_on_owner
from game.board.squares import DIRECTIONS, Square, footprint
from game.board.terrain import Passage

_DIGIT_TO_BYTE = bytes.maketrans(b"01", b"\0\1")
# Step maps start and end on multiples of this, so that nearby walks share one.
_ALIGN = 16
# A board of no more squares than this is one step map.
_SMALL = 1024


class StepGroup(NamedTuple):
    """Steps that a flood can take together."""

    diagonal: bool
    sources: tuple[Bitboard, ...]
    """For each of the `DIRECTIONS`, the squares that such a step starts from."""
    costs: list[tuple[int, Bitboard]]
    """Each cost, and the squares that it costs that much to arrive on."""


class StepMap(Grid):
    """For a creature of one size. A walk needs only the part of a large board that is near it."""

    def __init__(self, board: Board, bounds: tuple[int, int, int, int], size: int, passage: Passage) -> None:
        super().__init__(*bounds)
        self.size, stride = size, self.stride
        clear, east, south = (self.read_equal(layer, board.width, 0) for layer in board.blockers(passage))

        self.fits = self.inside(clear, size, size)
        """Where terrain leaves room for the creature."""
        if size > 1:
            self.fits &= self.inside(east, size - 1, size) & self.inside(south, size, size - 1)
        east, south = self.inside(east, 1, size), self.inside(south, size, 1)
        legal = {
            (1, 0): self.fits >> 1 & east,
            (-1, 0): (self.fits & east) << 1,
            (0, 1): self.fits >> stride & south,
            (0, -1): (self.fits & south) << stride,
        }
        for across, down in DIRECTIONS[1::2]:
            sideways, lengthways = legal[across, 0], legal[0, down]
            both_ways = self.leading_to(lengthways, across, 0) & self.leading_to(sideways, 0, down)
            legal[across, down] = sideways & lengthways & both_ways

        self.steps: dict[Square, list[tuple[int, Bitboard]]] = {direction: [] for direction in DIRECTIONS}
        """For each direction, each cost and the squares from which a step costs that."""
        starts = range(self.top * board.width, self.bottom * board.width, board.width)
        layer = b"\1" * len(board.costs) if passage is Passage.FLY else board.walking_costs
        costs = set(b"".join(layer[start + self.left : start + self.right] for start in starts))
        # A large creature pays for the dearest square that it enters, so those come first.
        for price in sorted(costs, reverse=True):
            priced = self.read_equal(layer, board.width, price)
            for direction, sources in legal.items():
                entering = 0
                for across, down in set(footprint(direction, size)).difference(footprint((0, 0), size)):
                    entering |= self.leading_to(priced, across, down)
                if sources & entering:
                    self.steps[direction].append((price, sources & entering))
                    legal[direction] = sources & ~entering

        self.groups = {alternating: self._group_steps(alternating) for alternating in (False, True)}
        """The same steps, for a flood. Alternating diagonals are kept apart from straight steps."""

    @cached_property
    def step_costs(self) -> dict[Square, bytes]:
        """For each direction, a byte for each bit: what the step costs, or 0 if it is not legal."""
        # A step back from the rim looks past either end, where it must find no step.
        length = (self.bottom - self.top + 1) * self.stride + 1
        step_costs = {}
        for direction, steps in self.steps.items():
            # Each binary digit becomes a byte of 0 or 1, which the price then multiplies.
            layers = ((price, f"{bits:b}".encode().translate(_DIGIT_TO_BYTE)) for price, bits in steps)
            merged = sum(price * int.from_bytes(layer) for price, layer in layers)
            step_costs[direction] = merged.to_bytes(length, "little")
        return step_costs

    def _group_steps(self, alternating: bool) -> list[StepGroup]:
        starts: dict[tuple[bool, int], list[int]] = {}
        arrivals: dict[tuple[bool, int], dict[int, int]] = {}
        for way, (across, down) in enumerate(DIRECTIONS):
            for price, sources in self.steps[across, down]:
                # One square costs the same from any side, so its steps need not be sorted by price first.
                group = alternating and bool(across and down), price if self.size > 1 else 0
                starts.setdefault(group, [0] * len(DIRECTIONS))[way] |= sources
                ends = arrivals.setdefault(group, {})
                ends[price] = ends.get(price, 0) | self.leading_to(sources, -across, -down)
        return [StepGroup(group[0], tuple(starts[group]), list(arrivals[group].items())) for group in starts]


@cached_on_owner(48)
def step_map_of(board: Board, bounds: tuple[int, int, int, int], size: int, passage: Passage) -> StepMap:
    return StepMap(board, bounds, size, passage)


def step_map_around(board: Board, square: Square, radius: int, size: int, passage: Passage) -> StepMap:
    """A step map that holds every walk of `radius` steps from a square."""
    (x, y), width, height = square, board.width, board.height
    if width * height <= _SMALL:
        return step_map_of(board, (0, 0, width, height), size, passage)
    left, right = (x - radius) // _ALIGN * _ALIGN, ceil((x + radius + size) / _ALIGN) * _ALIGN
    top, bottom = (y - radius) // _ALIGN * _ALIGN, ceil((y + radius + size) / _ALIGN) * _ALIGN
    bounds = max(left, 0), max(top, 0), min(right, width), min(bottom, height)
    return step_map_of(board, bounds, size, passage)
