"""Every square seen from one place, found by casting shadows rather than by tracing each line.

The result is exactly that of `lines.is_clear`. Slopes are ratios of small integers, and float
division rounds equal ratios alike, so comparing them is exact.
"""

from math import ceil, floor, inf, nextafter
from typing import NamedTuple

from game.board.board import Board
from game.board.shadows import LARGEST, light_near
from game.board.squares import Square
from game.board.terrain import Passage

Slopes = list[tuple[float, float]]


class _Axis(NamedTuple):
    step: int
    """How the index changes with one square this way."""
    room: int
    """Squares until the rim of the board or of the radius."""
    edges: bytes
    edge: int
    """Where `edges` holds the edge crossed on leaving a square, from that square's index."""


def lit_from(board: Board, origin: Square, radius: int | None = None) -> bytearray:
    """1 for each square that a line from `origin` reaches, the walls that stop it included."""
    first, rows = lit_rows(board, origin, radius)
    if len(rows) == len(board.ground):
        return rows
    lit = bytearray(len(board.ground))
    lit[first : first + len(rows)] = rows
    return lit


def lit_rows(board: Board, origin: Square, radius: int | None = None) -> tuple[int, bytearray]:
    """The same, cut down to whole rows that hold all that is lit, after the index at which they start."""
    squares, east, south = board.blockers(Passage.SIGHT)
    start, (x, y), width = board.index(origin), origin, board.width
    limit = len(squares) if radius is None else radius
    sideways, lengthways = min(limit, width - 1), min(limit, board.height - 1)
    if not squares[start] and (2 * sideways + 1) * (2 * lengthways + 1) <= LARGEST:
        return light_near(board, origin, sideways, lengthways)
    lit = bytearray(len(squares))
    lit[start] = 1
    if squares[start]:
        return 0, lit
    for across in (_Axis(1, min(limit, width - 1 - x), east, 0), _Axis(-1, min(limit, x), east, -1)):
        for down in (
            _Axis(width, min(limit, board.height - 1 - y), south, 0),
            _Axis(-width, min(limit, y), south, -width),
        ):
            _light_octant(board, lit, start, across, down)
            _light_octant(board, lit, start, down, across)
    return 0, lit


def visible_from(board: Board, origin: Square) -> list[Square]:
    """The squares with a clear line of sight, walls and closed doors left out."""
    opaque, width = board.blockers(Passage.SIGHT).squares, board.width
    lit = lit_from(board, origin)
    return [(index % width, index // width) for index, on in enumerate(lit) if on and not opaque[index]]


def _light_octant(board: Board, lit: bytearray, start: int, ahead: _Axis, aside: _Axis) -> None:
    opaque, shady = board.blockers(Passage.SIGHT).squares, _shady(board)
    (forward, deepest, fences, fence), (sideways, widest, rails, rail) = ahead, aside
    beams: Slopes = [(0.0, 1.0)]
    for depth in range(1, deepest + 1):
        base, last = start + depth * forward, depth if depth < widest else widest
        near, far = 2 * depth - 1, 2 * depth + 1
        column = shady[_run(base, last + 1, sideways)]
        entering: Slopes = []
        inside: Slopes = []
        side = 0
        for low, high in beams:
            first, end = int(low * depth) - 1, int(high * depth) + 3
            if first > side:
                side = first
            while (found := column.find(1, side, end)) >= 0:
                here, side = base + found * sideways, found + 1
                before, top, bottom = here - forward, 2 * found - 1, 2 * found + 1
                fenced, railed = fences[before + fence], found < last and rails[here + rail]
                if fenced:
                    entering.append((top / near, bottom / near))
                if opaque[here]:
                    inside.append((top / far, bottom / near))
                elif railed:
                    inside.append((bottom / far, bottom / near))
                if found < last and (fenced or railed or opaque[here]):
                    round_it = before + sideways
                    if opaque[round_it] or rails[before + rail] or fences[round_it + fence]:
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
        place = passed
        while place < count and shadows[place][0] < high:
            begin, end = shadows[place]
            if low <= begin:
                left.append((low, begin))
            if end > low:
                low = end
            place += 1
        if low <= high:
            left.append((low, high))
    return left


def _shady(board: Board) -> bytes:
    """1 for each square that casts a shadow, itself or by one of its four edges."""
    shady: bytes | None = board.memo.get("shady")
    if shady is None:
        squares, east, south = (int.from_bytes(layer, "little") for layer in board.blockers(Passage.SIGHT))
        merged = squares | east | east << 8 | south | south << 8 * board.width
        shady = board.memo["shady"] = merged.to_bytes(len(board.ground) + board.width + 1, "little")
    return shady
