"""The legal steps on a rectangle of the board, as big integers with one bit a square.

Shifting such a mask moves every square in it at once, which is what makes ranges quick in Python.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from game.board.board import Board
from game.board.squares import DIRECTIONS, Square, footprint
from game.board.terrain import Passage

_CLEAR = b"1" + b"0" * 255
_BYTES = bytes.maketrans(b"01", b"\0\1")
# Patches start and end on multiples of this, so that nearby walks share one.
_ALIGN = 16
_KEPT = 48
# A board of no more squares than this is one patch.
_SMALL = 1024


class Stride(NamedTuple):
    """Steps that a flood can take together."""

    diagonal: bool
    sources: tuple[int, ...]
    """For each of the `DIRECTIONS`, the squares that such a step starts from."""
    prices: list[tuple[int, int]]
    """Each cost, and the squares that it costs that much to arrive on."""


class Patch:
    """A footprint's bit is that of its top-left square."""

    def __init__(self, board: Board, bounds: tuple[int, int, int, int], size: int, passage: Passage) -> None:
        self.left, self.top, self.right, self.bottom = bounds
        self.size = size
        # A spare column keeps a shift from wrapping round to the next row.
        self.stride = stride = self.right - self.left + 1
        clear, east, south = (self._read(board, layer, _CLEAR) for layer in board.blockers(passage))

        self.whole = (1 << (self.bottom - self.top) * stride) - 1
        """Every bit. Taking from this is quicker than working with negative numbers."""
        self.room = self._all(clear, size, size)
        """Where the footprint fits."""
        if size > 1:
            self.room &= self._all(east, size - 1, size) & self._all(south, size, size - 1)
        east, south = self._all(east, 1, size), self._all(south, size, 1)
        legal = {
            (1, 0): self.room >> 1 & east,
            (-1, 0): (self.room & east) << 1,
            (0, 1): self.room >> stride & south,
            (0, -1): (self.room & south) << stride,
        }
        for across, down in DIRECTIONS[1::2]:
            sideways, lengthways = legal[across, 0], legal[0, down]
            both_ways = self._back(lengthways, across, 0) & self._back(sideways, 0, down)
            legal[across, down] = sideways & lengthways & both_ways

        self.steps: dict[Square, list[tuple[int, int]]] = {direction: [] for direction in DIRECTIONS}
        """For each direction, each cost and the squares from which a step costs that."""
        prices = sorted(set(b"".join(self._rows(board, board.costs))), reverse=True)
        for price in prices:
            priced = self._read(board, board.costs, b"0" * price + b"1" + b"0" * (255 - price))
            for direction, sources in legal.items():
                entering = 0
                for across, down in set(footprint(direction, size)).difference(footprint((0, 0), size)):
                    entering |= self._back(priced, across, down)
                if sources & entering:
                    self.steps[direction].append((price, sources & entering))
                    legal[direction] = sources & ~entering

        self.moves = {alternating: self._moves(alternating) for alternating in (False, True)}

    @cached_property
    def tolls(self) -> dict[Square, bytes]:
        """`steps` with a byte for each bit, which is quicker for one square: the cost, or 0 for no step."""
        # A step back from the rim looks past either end, where it must find no step.
        length = (self.bottom - self.top + 1) * self.stride + 1
        tolls = {}
        for direction, steps in self.steps.items():
            merged = sum(
                price * int.from_bytes(f"{mask:b}".encode().translate(_BYTES)) for price, mask in steps
            )
            tolls[direction] = merged.to_bytes(length, "little")
        return tolls

    def bit(self, square: Square) -> int:
        """The mask of one square; 0 outside the patch."""
        x, y = square
        if self.left <= x < self.right and self.top <= y < self.bottom:
            return 1 << (y - self.top) * self.stride + x - self.left
        return 0

    def place(self, square: Square) -> int:
        """The number of the bit of a square in the patch."""
        return (square[1] - self.top) * self.stride + square[0] - self.left

    def mask(self, squares: Iterable[Square]) -> int:
        mask, left, top, right, bottom = 0, self.left, self.top, self.right, self.bottom
        for x, y in squares:
            if left <= x < right and top <= y < bottom:
                mask |= 1 << (y - top) * self.stride + x - left
        return mask

    def touching(self, squares: Iterable[Square]) -> int:
        """Where the footprint would cover any of these squares."""
        if self.size == 1:
            return self.mask(squares)
        back = self.size - 1
        return self.mask(corner for x, y in squares for corner in footprint((x - back, y - back), self.size))

    def within(self, board: Board, layer: bytes) -> int:
        """Where the footprint lies wholly on squares that the layer marks."""
        return self._all(self._read(board, layer, b"0" + b"1" * 255), self.size, self.size)

    def squares(self, mask: int) -> Iterator[Square]:
        digits = bin(mask)[:1:-1]
        place = digits.find("1")
        while place >= 0:
            yield self.left + place % self.stride, self.top + place // self.stride
            place = digits.find("1", place + 1)

    def step_cost(self, square: Square, direction: Square) -> int | None:
        """What one step costs, or None if terrain forbids it."""
        bit = self.bit(square)
        for price, sources in self.steps[direction]:
            if sources & bit:
                return price
        return None

    def _moves(self, alternating: bool) -> list[Stride]:
        starts: dict[tuple[bool, int], list[int]] = {}
        arrivals: dict[tuple[bool, int], dict[int, int]] = {}
        for way, (across, down) in enumerate(DIRECTIONS):
            for price, sources in self.steps[across, down]:
                # One square costs the same from any side, so its steps need not be sorted by price first.
                group = alternating and bool(across and down), price if self.size > 1 else 0
                starts.setdefault(group, [0] * len(DIRECTIONS))[way] |= sources
                ends = arrivals.setdefault(group, {})
                ends[price] = ends.get(price, 0) | self._back(sources, -across, -down)
        return [Stride(group[0], tuple(starts[group]), list(arrivals[group].items())) for group in starts]

    def _rows(self, board: Board, layer: bytes) -> list[bytes]:
        starts = range(self.top * board.width, self.bottom * board.width, board.width)
        return [layer[start + self.left : start + self.right] for start in starts]

    def _read(self, board: Board, layer: bytes, digits: bytes) -> int:
        return int(b"0".join(row.translate(digits) for row in self._rows(board, layer))[::-1], 2)

    def _back(self, mask: int, across: int, down: int) -> int:
        """The squares from which that offset lands in the mask."""
        shift = down * self.stride + across
        return mask >> shift if shift >= 0 else mask << -shift

    def _all(self, mask: int, columns: int, rows: int) -> int:
        """The top-left corners of the rectangles that lie wholly in the mask."""
        corners = mask
        for down in range(rows):
            for across in range(columns):
                corners &= self._back(mask, across, down)
        return corners


def patch_around(board: Board, square: Square, radius: int, size: int, passage: Passage) -> Patch:
    """A patch that holds every walk of `radius` steps from a square."""
    width, height = board.width, board.height
    if width * height <= _SMALL:
        bounds = 0, 0, width, height
    else:
        x, y = square
        left, right = (x - radius) // _ALIGN * _ALIGN, -((x + radius + size) // -_ALIGN) * _ALIGN
        top, bottom = (y - radius) // _ALIGN * _ALIGN, -((y + radius + size) // -_ALIGN) * _ALIGN
        bounds = (
            left if left > 0 else 0,
            top if top > 0 else 0,
            right if right < width else width,
            bottom if bottom < height else height,
        )
    patches: dict[object, Patch] = board.memo.setdefault(Patch, {})
    patch = patches.get((bounds, size, passage))
    if patch is None:
        if len(patches) >= _KEPT:
            patches.clear()
        patch = patches[bounds, size, passage] = Patch(board, bounds, size, passage)
    return patch
