"""Every square seen from one place, found by casting shadows rather than by tracing each line.

The result is exactly that of `lines.is_clear`. Slopes are ratios of small integers, and float
division rounds equal ratios alike, so comparing them is exact.
"""

from math import ceil, floor, inf, nextafter
from typing import NamedTuple

from game.board.board import Board
from game.board.shadows import LONGEST, light_near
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
    lit = bytearray(len(board.ground))
    squares, east, south = board.blockers(Passage.SIGHT)
    start, (x, y), width = board.index(origin), origin, board.width
    lit[start] = 1
    if squares[start]:
        return lit
    if radius is not None and radius <= LONGEST:
        light_near(board, lit, origin, radius)
        return lit
    limit = len(lit) if radius is None else radius
    for across in (_Axis(1, min(limit, width - 1 - x), east, 0), _Axis(-1, min(limit, x), east, -1)):
        for down in (
            _Axis(width, min(limit, board.height - 1 - y), south, 0),
            _Axis(-width, min(limit, y), south, -width),
        ):
            _light_octant(board, lit, start, across, down)
            _light_octant(board, lit, start, down, across)
    return lit


def visible_from(board: Board, origin: Square) -> list[Square]:
    """The squares with a clear line of sight, walls and closed doors left out."""
    opaque, width = board.blockers(Passage.SIGHT).squares, board.width
    lit = lit_from(board, origin)
    return [(index % width, index // width) for index, on in enumerate(lit) if on and not opaque[index]]


def _light_octant(board: Board, lit: bytearray, start: int, ahead: _Axis, aside: _Axis) -> None:
    opaque, shady = board.blockers(Passage.SIGHT).squares, _shady(board)
    beams: Slopes = [(0.0, 1.0)]
    for depth in range(1, ahead.room + 1):
        base, last = start + depth * ahead.step, min(depth, aside.room)
        near, far = 2 * depth - 1, 2 * depth + 1
        entering: Slopes = []
        inside: Slopes = []
        for low, high in beams:
            first = max(0, int(low * depth) - 1)
            count = min(last, int(high * depth) + 2) - first + 1
            column = shady[_run(base + first * aside.step, count, aside.step)] if count > 0 else b""
            found = column.find(1)
            while found >= 0:
                side = first + found
                here = base + side * aside.step
                before = here - ahead.step
                top, bottom = 2 * side - 1, 2 * side + 1
                fenced, railed = (
                    ahead.edges[before + ahead.edge],
                    side < last and aside.edges[here + aside.edge],
                )
                if fenced:
                    entering.append((top / near, bottom / near))
                if opaque[here]:
                    inside.append((top / far, bottom / near))
                elif railed:
                    inside.append((bottom / far, bottom / near))
                if side < last and (fenced or railed or opaque[here]):
                    round_it = before + aside.step
                    if (
                        opaque[round_it]
                        or aside.edges[before + aside.edge]
                        or ahead.edges[round_it + ahead.edge]
                    ):
                        entering.append((nextafter(bottom / near, -inf), nextafter(bottom / near, inf)))
                found = column.find(1, found + 1)
        beams = _shade(beams, entering)
        for low, high in beams:
            first, final = ceil(low * depth - 1e-9), floor(high * depth + 1e-9)
            first += first / depth < low
            count = min(last, final - (final / depth > high)) - first + 1
            if count > 0:
                lit[_run(base + first * aside.step, count, aside.step)] = b"\1" * count
        beams = _shade(beams, inside)
        if not beams:
            return


def _run(first: int, count: int, step: int) -> slice:
    stop = first + count * step
    return slice(first, stop if stop >= 0 else None, step)


def _shade(beams: Slopes, shadows: Slopes) -> Slopes:
    """Take open ranges of slopes out of closed ones."""
    if not shadows:
        return beams
    shadows.sort()
    left: Slopes = []
    passed = 0
    for low, high in beams:
        while passed < len(shadows) and shadows[passed][1] <= low:
            passed += 1
        for begin, end in shadows[passed:]:
            if begin >= high:
                break
            if low <= begin:
                left.append((low, begin))
            low = max(low, end)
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
