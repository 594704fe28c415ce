"""The shapes of areas: which squares one covers, and from which squares it covers a target."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from game.board.bitboard import Bitboard
from game.board.board import Board
from game.board.caching import cached_on_owner
from game.board.diagonals import ANY_DISTANCE, Span, radius_to
from game.board.geometry import Geometry, bitboards_kept
from game.board.lines import is_clear
from game.board.squares import Square, footprint, shifted
from game.board.terrain import Passage, Room


def around(board: Board, corner: Square, radius: int, size: int = 1) -> list[Square]:
    """The squares of the board within `radius` of a footprint, its own included."""
    x, y = corner
    columns = range(max(0, x - radius), min(board.width, x + size + radius))
    return [
        (column, row)
        for row in range(max(0, y - radius), min(board.height, y + size + radius))
        for column in columns
    ]


def spread(board: Board, centres: tuple[Square, ...], squares: Iterable[Square]) -> frozenset[Square]:
    """Those of `squares` that no wall, window or closed door shields from all of `centres`."""
    return frozenset(
        square
        for square in squares
        if any(is_clear(board, centre, square, Passage.BLAST) for centre in centres)
    )


class Burst(NamedTuple):
    """Everything within a distance of the square aimed at, or of a footprint there."""

    radius: int
    round: bool = False
    size: int = 1

    @property
    def span(self) -> Span:
        return Span(0, self.radius, round=self.round)

    def squares(self, board: Board, centre: Square) -> frozenset[Square]:
        near, span = around(board, centre, self.radius, self.size), self.span
        within = (square for square in near if span.between(centre, square, self.size) <= self.radius)
        return spread(board, footprint(centre, self.size), within if self.round else near)

    def covered_from(self, geometry: Geometry, centres: Bitboard) -> Bitboard:
        return geometry.in_line(geometry.under(centres, self.size), self.span, Passage.BLAST)

    def centres_covering(self, geometry: Geometry, at: Square, size: int) -> Bitboard:
        return geometry.in_line_of(at, size, self.span, Passage.BLAST, self.size)


def circle(radius: int, size: int = 1) -> Burst:
    return Burst(radius, True, size)


@dataclass(frozen=True)
class Directed(ABC):
    """A shape that depends on the way from its caster to the square aimed at."""

    length: int
    caster: Square
    caster_size: int

    @abstractmethod
    def squares(self, board: Board, aim: Square) -> frozenset[Square]: ...

    def _way_to(self, aim: Square) -> tuple[Square, Square]:
        """The caster's square that is nearest the aim, and the offset from there."""
        (x, y), last = self.caster, self.caster_size - 1
        origin = min(max(aim[0], x), x + last), min(max(aim[1], y), y + last)
        return origin, (aim[0] - origin[0], aim[1] - origin[1])

    def _from_caster(self, board: Board, origin: Square, offsets: Iterable[Square]) -> frozenset[Square]:
        own = footprint(self.caster, self.caster_size)
        squares = (shifted(origin, offset) for offset in offsets if radius_to(*offset) <= self.length)
        return spread(board, own, (square for square in squares if square in board and square not in own))


class Cone(Directed):
    """A quarter circle, with its edges."""

    def squares(self, board: Board, aim: Square) -> frozenset[Square]:
        origin, (ahead_x, ahead_y) = self._way_to(aim)
        offsets = product(range(-self.length, self.length + 1), repeat=2) if ahead_x or ahead_y else ()
        # Within 45 degrees, a square is at least as far ahead as it is aside.
        inside = ((x, y) for x, y in offsets if x * ahead_x + y * ahead_y >= abs(x * ahead_y - y * ahead_x))
        return self._from_caster(board, origin, inside)


class Line(Directed):
    """One square wide, through the square aimed at and on to its full length."""

    def squares(self, board: Board, aim: Square) -> frozenset[Square]:
        origin, (across, down) = self._way_to(aim)
        if not (steps := max(abs(across), abs(down))):
            return frozenset()
        offsets = ((round(n * across / steps), round(n * down / steps)) for n in range(1, self.length + 1))
        return self._from_caster(board, origin, offsets)


class Wall(Directed):
    """A row or a column centred on the square aimed at, across the caster's way to it."""

    def squares(self, board: Board, aim: Square) -> frozenset[Square]:
        _, (across, down) = self._way_to(aim)
        along, first = (0, 1) if abs(across) >= abs(down) else (1, 0), -((self.length - 1) // 2)
        squares = (shifted(aim, along, n) for n in range(first, first + self.length))
        return spread(board, (aim,), (square for square in squares if square in board))


class RoomArea(NamedTuple):
    """The room that the caster is in."""

    caster_size: int
    outdoors: int
    """How far it carries from a caster who is in no room."""

    def squares(self, board: Board, caster: Square) -> frozenset[Square]:
        own = footprint(caster, self.caster_size)
        room = board.room_under(own)
        return spread(
            board, own, room.squares if room else around(board, caster, self.outdoors, self.caster_size)
        )

    def covered_from(self, geometry: Geometry, casters: Bitboard) -> Bitboard:
        return _covered_from_any(geometry, self, casters)

    def casters_covering(self, geometry: Geometry, at: Square, size: int, among: Bitboard) -> Bitboard:
        casters = 0
        for square in footprint(at, size):
            lines = geometry.in_line_of(square, 1, ANY_DISTANCE, Passage.BLAST, self.caster_size)
            bit, in_line = geometry.bit(square), geometry.squares(among & lines & ~casters)
            casters |= geometry.bitboard(each for each in in_line if _outline(geometry, self, each) & bit)
        return casters


@cached_on_owner(64)
def squares_covered(board: Board, area: Burst | RoomArea | Directed, origin: Square) -> frozenset[Square]:
    """`area.squares`, which the odds ask for again in every branch."""
    return area.squares(board, origin)


@cached_on_owner(bitboards_kept)
def _covered_from_any(geometry: Geometry, area: RoomArea, casters: Bitboard) -> Bitboard:
    covered = 0
    for at in geometry.sample(casters):
        lines = geometry.in_line_of(at, area.caster_size, ANY_DISTANCE, Passage.BLAST)
        covered |= lines & _outline(geometry, area, at)
    return covered


@cached_on_owner(bitboards_kept)
def _outline(geometry: Geometry, area: RoomArea, caster: Square) -> Bitboard:
    """What the area would cover if nothing shielded."""
    room = geometry.board.room_under(footprint(caster, area.caster_size))
    return _room_squares(geometry, room) if room else geometry.box(caster, area.outdoors, area.caster_size)


@cached_on_owner(64)
def _room_squares(geometry: Geometry, room: Room) -> Bitboard:
    return geometry.bitboard(room.squares)
