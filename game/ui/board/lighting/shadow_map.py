"""Shadow maps: how far one sees from a point in each direction, so that shadows have straight edges.

Directions are counted round a diamond and distances as |x| + |y|, which needs no trigonometry.
"""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[Any]
"""Of float32, which numpy's own types lose track of in arithmetic."""
Mask = NDArray[np.bool_]
_DIRECTIONS = 2048
_FAR = 1e6


class ShadowMap(NamedTuple):
    x: float
    y: float
    depths: bytes
    """A float32 for each direction. As bytes, they can be part of a cache's key."""

    def reaches(self, xs: Floats, ys: Floats) -> Mask:
        """For each point of a grid, given as a row and a column, whether no wall hides it."""
        across, down = xs - self.x, ys - self.y
        distances = np.abs(across) + np.abs(down) + 1e-6
        directions = _direction(across, down / distances).astype(np.intp)
        clear: Mask = distances < np.frombuffer(self.depths, np.float32).take(directions, mode="wrap")
        return clear


def shadow_map(x: float, y: float, walls: Floats, reach: float = _FAR) -> ShadowMap:
    """`walls` has a row for each: the x and y of one end, then of the other. None is longer than 1."""
    near = (np.abs(walls[:, 0] - x) <= reach + 1) & (np.abs(walls[:, 1] - y) <= reach + 1)
    return _cast(x, y, walls[near].tobytes())


@lru_cache(maxsize=256)
def _cast(x: float, y: float, walls: bytes) -> ShadowMap:
    x0, y0, x1, y1 = (np.frombuffer(walls, np.float32).reshape(-1, 4) - np.array([x, y] * 2, np.float32)).T
    turn = x0 * y1 - y0 * x1
    one, other = (_direction(u, v / (np.abs(u) + np.abs(v) + 1e-6)) for u, v in ((x0, y0), (x1, y1)))
    # Each wall hides the directions whose middles lie between its ends, going clockwise.
    first = np.ceil(np.where(turn > 0, one, other) - 0.5).astype(np.intp)
    counts = (np.ceil(np.where(turn > 0, other, one) - 0.5).astype(np.intp) - first) % _DIRECTIONS
    counts[(np.abs(turn) < 1e-4) | (counts > _DIRECTIONS // 2)] = 0
    wall = np.repeat(np.arange(len(counts)), counts)
    hidden = (np.arange(len(wall)) + (first - np.cumsum(counts) + counts)[wall]) % _DIRECTIONS
    across, down = _rays()[:, hidden]
    slant = np.abs(across * (y1 - y0)[wall] - down * (x1 - x0)[wall])
    depths = np.full(_DIRECTIONS, _FAR, np.float32)
    np.minimum.at(depths, hidden, np.abs(turn)[wall] / np.maximum(slant, 1e-9))
    return ShadowMap(x, y, depths.tobytes())


def _direction(across: Floats, share_down: Floats) -> Floats:
    """Clockwise from north."""
    return (np.where(across < 0, 3 - share_down, 1 + share_down) * (_DIRECTIONS / 4)).astype(np.float32)


@lru_cache(maxsize=1)
def _rays() -> Floats:
    """A step of length 1 through the middle of each direction."""
    quarters = (np.arange(_DIRECTIONS) + 0.5) * 4 / _DIRECTIONS
    down = np.where(quarters < 2, quarters - 1, 3 - quarters)
    return np.array([np.where(quarters < 2, 1, -1) * (1 - np.abs(down)), down], np.float32)
