"""Every square seen from one square, found by casting shadows rather than by tracing each line.

The result is exactly that of `lines.is_clear`. Slopes are ratios of small integers, and float
division rounds equal ratios alike, so comparing them is exact.
"""

from math import ceil, floor, inf, nextafter
from typing import NamedTuple

from game.board.board import Board
from game.board.caching import cached_on_owner
from game.board.lines import is_clear
from game.board.shadow_table import LARGEST, light_near
from game.board.squares import Square
from game.board.terrain import Passage

Slopes = list[tuple[float, float]]
"""Ranges of directions within an octant, as squares aside for each square ahead: from 0 to 1."""


class _Axis(NamedTuple):
    step: int
    """How the index changes with one square this way."""
    room: int
    """Squares until the rim of the board or of the radius."""
    edges: bytes
    edge: int
    """Where `edges` holds the edge crossed on leaving a square, from that square's index."""


def lit_rows(
    board: Board, origin: Square, radius: int | None = None, passage: Passage = Passage.SIGHT
) -> tuple[int, bytearray]:
    """1 for each square that a line from `origin` reaches, the walls that stop it included.

    Rows with nothing lit may be left out, so the index of the first square comes with them.
    """
    (x, y), width = origin, board.width
    limit = len(board.ground) if radius is None else radius
    if not is_clear(board, origin, origin, passage):
        return y * width, bytearray(column == x for column in range(width))
    sideways, lengthways = min(limit, width - 1), min(limit, board.height - 1)
    if (2 * sideways + 1) * (2 * lengthways + 1) <= LARGEST:
        return light_near(board, origin, sideways, lengthways, passage)
    return cast_shadows(board, origin, limit, passage)


def cast_shadows(
    board: Board, origin: Square, limit: int, passage: Passage = Passage.SIGHT
) -> tuple[int, bytearray]:
    """`lit_rows` from an open square, with no table to make first."""
    squares, east, south = board.blockers(passage)
    start, (x, y), width = board.index(origin), origin, board.width
    lit = bytearray(len(squares))
    lit[start] = 1
    for across in (_Axis(1, min(limit, width - 1 - x), east, 0), _Axis(-1, min(limit, x), east, -1)):
        for down in (
            _Axis(width, min(limit, board.height - 1 - y), south, 0),
            _Axis(-width, min(limit, y), south, -width),
        ):
            _light_octant(board, passage, lit, start, across, down)
            _light_octant(board, passage, lit, start, down, across)
    first = max(0, y - limit) * width
    return first, lit[first : (y + limit + 1) * width]


def _light_octant(
    board: Board, passage: Passage, lit: bytearray, start: int, ahead: _Axis, aside: _Axis
) -> None:
    """Sweep outwards a column at a time, narrowing the beams of light by what each column holds.

    `min` and `max` are spelled out, since calling them shows in a simulation on a large board.
    """
    opaque, casters = board.blockers(passage).squares, _shadow_casters(board, passage)
    (forward, deepest, front_edges, front_offset), (sideways, widest, side_edges, side_offset) = ahead, aside
    beams: Slopes = [(0.0, 1.0)]
    for depth in range(1, deepest + 1):
        base, last = start + depth * forward, depth if depth < widest else widest
        # Edges lie at half squares, so the slopes to them are counted in halves.
        near, far = 2 * depth - 1, 2 * depth + 1
        column = casters[_run(base, last + 1, sideways)]
        # Shadows that fall before the centres of this column, and those that fall only beyond them.
        entering: Slopes = []
        inside: Slopes = []
        side = 0
        for low, high in beams:
            first, end = int(low * depth) - 1, int(high * depth) + 3
            side = first if first > side else side
            while (found := column.find(1, side, end)) >= 0:
                here, side = base + found * sideways, found + 1
                before, top, bottom = here - forward, 2 * found - 1, 2 * found + 1
                in_front = front_edges[before + front_offset]
                at_side = found < last and side_edges[here + side_offset]
                if in_front:
                    entering.append((top / near, bottom / near))
                if opaque[here]:
                    inside.append((top / far, bottom / near))
                elif at_side:
                    inside.append((bottom / far, bottom / near))
                if found < last and (in_front or at_side or opaque[here]):
                    # The one line through this corner is stopped if the other way round is blocked too.
                    other = before + sideways
                    if opaque[other] or side_edges[before + side_offset] or front_edges[other + front_offset]:
                        entering.append((nextafter(bottom / near, -inf), nextafter(bottom / near, inf)))
        if entering:
            beams = _shade(beams, entering)
        for low, high in beams:
            first, final = ceil(low * depth - 1e-9), floor(high * depth + 1e-9)
            if first <= final:
                first, final = first + (first / depth < low), final - (final / depth > high)
                if (count := (final if final < last else last) - first + 1) > 0:
                    lit[_run(base + first * sideways, count, sideways)] = b"\1" * count
        if inside:
            beams = _shade(beams, inside)
        if not beams:
            return


def _run(first: int, count: int, step: int) -> slice:
    stop = first + count * step
    return slice(first, stop if stop >= 0 else None, step)


def _shade(beams: Slopes, shadows: Slopes) -> Slopes:
    """Take open ranges of slopes out of closed ones."""
    shadows.sort()
    left: Slopes = []
    passed, count = 0, len(shadows)
    for low, high in beams:
        while passed < count and shadows[passed][1] <= low:
            passed += 1
        index = passed
        while index < count and shadows[index][0] < high:
            begin, end = shadows[index]
            if low <= begin:
                left.append((low, begin))
            if end > low:
                low = end
            index += 1
        if low <= high:
            left.append((low, high))
    return left


@cached_on_owner(len(Passage))
def _shadow_casters(board: Board, passage: Passage) -> bytes:
    """1 for each square that casts a shadow, itself or by one of its four edges."""
    squares, east, south = (int.from_bytes(layer, "little") for layer in board.blockers(passage))
    merged = squares | east | east << 8 | south | south << 8 * board.width
    return merged.to_bytes(len(board.ground) + board.width + 1, "little")
