"""Bitboards: sets of squares held as one integer, so that Python works on all their squares at once."""

from collections.abc import Iterable, Iterator

from game.board.squares import Square

Bitboard = int
"""One bit a square, row by row from the lowest bit, as numbered by a `Grid`.

`a | b`, `a & b` and `a & ~b` are the union, the intersection and the difference.
`a << 1` moves every square east, `a << stride` south, and `>>` the other way. Each row ends with a spare bit,
so that a square moved off the east or west side does not come back on the next row.
`a & -a` is the first square alone, and `a & a - 1` all the others.
A creature that covers several squares is at the bit of its top-left one.
"""

_NONZERO_TO_DIGIT = b"0" + b"1" * 255
_DIGIT_TO_BYTE = bytes.maketrans(b"01", b"\0\1")


class Grid:
    """Which bit stands for each square of a rectangle. `right` and `bottom` are just outside it."""

    def __init__(self, left: int, top: int, right: int, bottom: int) -> None:
        self.left, self.top, self.right, self.bottom = left, top, right, bottom
        self.stride = right - left + 1
        """The bits in a row, the spare one included."""
        # As 999999 / 999 is 1001, this quotient has a 1 at the start of each row.
        self._first_column = ((1 << (bottom - top) * self.stride) - 1) // ((1 << self.stride) - 1)
        self.whole = self.rectangle(left, top, right, bottom)

    def index(self, square: Square) -> int:
        """The index of a square's bit."""
        return (square[1] - self.top) * self.stride + square[0] - self.left

    def bit(self, square: Square) -> Bitboard:
        """One square; nothing if it is outside the grid."""
        x, y = square
        if self.left <= x < self.right and self.top <= y < self.bottom:
            return 1 << (y - self.top) * self.stride + x - self.left
        return 0

    def bitboard(self, squares: Iterable[Square]) -> Bitboard:
        bits, left, top, right, bottom = 0, self.left, self.top, self.right, self.bottom
        for x, y in squares:
            if left <= x < right and top <= y < bottom:
                bits |= 1 << (y - top) * self.stride + x - left
        return bits

    def rectangle(self, left: int, top: int, right: int, bottom: int) -> Bitboard:
        """The part of a rectangle that lies in the grid."""
        left, right = max(left, self.left) - self.left, min(right, self.right) - self.left
        top, bottom = max(top, self.top) - self.top, min(bottom, self.bottom) - self.top
        if left >= right or top >= bottom:
            return 0
        rows = (1 << bottom * self.stride) - (1 << top * self.stride)
        # Multiplying one row by the first column copies it to every row.
        return ((1 << right) - (1 << left)) * (self._first_column & rows)

    def read(self, layer: bytes | bytearray, width: int, digits: bytes = _NONZERO_TO_DIGIT) -> Bitboard:
        """From a byte for each square of a board of that width. `digits` maps each byte to "0" or "1"."""
        starts = range(self.top * width, min(self.bottom * width, len(layer)), width)
        rows = b"\0".join([layer[start + self.left : start + self.right] for start in starts])
        return int(rows.translate(digits)[::-1], 2) & self.whole

    def layer(self, bits: Bitboard) -> bytes:
        """The reverse of `read`: 1 or 0 for each square of the grid."""
        length = (self.bottom - self.top) * self.stride
        digits = bytearray(f"{bits:0{length}b}"[::-1], "ascii")
        del digits[self.stride - 1 :: self.stride]
        return bytes(digits.translate(_DIGIT_TO_BYTE))

    def read_equal(self, layer: bytes, width: int, value: int) -> Bitboard:
        """The squares whose byte has that value."""
        return self.read(layer, width, b"0" * value + b"1" + b"0" * (255 - value))

    def convert(self, bits: Bitboard, smaller: "Grid") -> Bitboard:
        """The squares of a bitboard of a grid that lies inside this one."""
        index = self.index((smaller.left, smaller.top))
        if smaller.stride == self.stride:
            return bits << index
        converted, row = 0, (1 << smaller.stride) - 1
        while bits:
            if bits & row:
                converted |= (bits & row) << index
            bits, index = bits >> smaller.stride, index + self.stride
        return converted

    def squares(self, bits: Bitboard) -> Iterator[Square]:
        digits = f"{bits:b}"[::-1]
        index = digits.find("1")
        while index >= 0:
            yield self.left + index % self.stride, self.top + index // self.stride
            index = digits.find("1", index + 1)

    def first(self, bits: Bitboard) -> Square:
        y, x = divmod((bits & -bits).bit_length() - 1, self.stride)
        return self.left + x, self.top + y

    def bounds(self, bits: Bitboard) -> tuple[int, int, int, int]:
        """The left, top, right and bottom of the smallest rectangle that holds at least one square."""
        first = ((bits & -bits).bit_length() - 1) // self.stride
        rows = end = (bits.bit_length() - 1) // self.stride + 1
        bits, rows = bits >> first * self.stride, rows - first
        # The lower half of the rows is laid over the upper, until one row is left.
        while rows > 1:
            rows = (rows + 1) // 2
            bits = bits & (1 << rows * self.stride) - 1 | bits >> rows * self.stride
        left = (bits & -bits).bit_length() - 1
        return self.left + left, self.top + first, self.left + bits.bit_length(), self.top + end

    def nearest(self, bits: Bitboard, to: Square) -> Square:
        """The nearest of at least one square, whatever lies between; in the same row or column if it can."""
        if bits & bits - 1:
            near = self.bit(to)
            if bits & near:
                return to
            while not bits & near:
                near = self.grown(near)
            column = self._first_column << to[0] - self.left
            row = (1 << self.stride) - 1 << (to[1] - self.top) * self.stride
            bits = bits & near & (column | row) or bits & near
        return self.first(bits)

    def grown(self, bits: Bitboard) -> Bitboard:
        """These squares and all their neighbours, whatever lies between."""
        bits |= bits << 1 | bits >> 1
        return (bits | bits << self.stride | bits >> self.stride) & self.whole

    def leading_to(self, bits: Bitboard, across: int, down: int) -> Bitboard:
        """The squares from which an offset lands on one of these. Past one column, rows wrap round."""
        shift = down * self.stride + across
        return bits >> shift if shift >= 0 else bits << -shift

    def touching(self, bits: Bitboard, size: int) -> Bitboard:
        """Where a creature of that size would cover any of these squares."""
        for _ in range(size - 1):
            bits |= bits >> 1 & self.whole
            bits |= bits >> self.stride
        return bits

    def inside(self, bits: Bitboard, columns: int, rows: int) -> Bitboard:
        """Where a rectangle would cover only these squares."""
        corners = bits
        for down in range(rows):
            for across in range(columns):
                corners &= self.leading_to(bits, across, down)
        return corners

    def under(self, bits: Bitboard, size: int) -> Bitboard:
        """The squares that creatures of that size would cover, if they were at these."""
        for _ in range(size - 1):
            bits |= bits << 1 & self.whole
            bits |= bits << self.stride & self.whole
        return bits
