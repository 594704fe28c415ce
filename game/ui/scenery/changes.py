"""Where two versions of a map's art differ, so that only that part is painted again."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from game.board.squares import Square
from game.content.scenery import Scenery, StampLayer, TileLayer

_MIXER = np.uint64(0x9E3779B97F4A7C15)


def changed_squares(old: Scenery, new: Scenery) -> list[Square] | None:
    """None if more has changed than tiles that stay within their squares."""
    same_frame = (old.layout.squares, old.layout.tile) == (new.layout.squares, new.layout.tile)
    if not same_frame or old.pictures != new.pictures or _overhanging(old) != _overhanging(new):
        return None
    rows, columns = np.divmod(np.flatnonzero(_signatures(old) != _signatures(new)), new.layout.squares[0])
    return list(zip(columns.tolist(), rows.tolist(), strict=True))


def _overhanging(scenery: Scenery) -> list[object]:
    """All that is drawn without regard for squares."""
    layout = scenery.layout
    large = [look.size != layout.tile or any(look.offset) for look in layout.looks]
    parts: list[object] = [layout.background]
    for layer in layout.in_play:
        if isinstance(layer, StampLayer):
            parts += [
                (replace(stamp, look=0), layout.looks[stamp.look], layer.tint) for stamp in layer.stamps
            ]
        elif any(layer.offset) or np.array([False, *large])[_grid(scenery, layer)].any():
            parts.append(_hashes(scenery, layer).tobytes())
    return parts


def _signatures(scenery: Scenery) -> NDArray[np.uint64]:
    """A hash of each square's pile of tiles. An empty layer counts for nothing."""
    piles = np.zeros(scenery.layout.squares[0] * scenery.layout.squares[1], np.uint64)
    for layer in scenery.layout.in_play:
        if isinstance(layer, TileLayer):
            tiles = _hashes(scenery, layer)
            piles = np.where(tiles, piles * _MIXER + tiles, piles)
    return piles


def _hashes(scenery: Scenery, layer: TileLayer) -> NDArray[np.uint64]:
    """Each version numbers its looks in its own way, so they are compared by value."""
    numbers, where = np.unique(_grid(scenery, layer), return_inverse=True)
    style = hash(replace(layer, grid=0))
    hashes = [n and hash((scenery.layout.looks[n - 1], style)) % 2**63 for n in numbers.tolist()]
    return np.array(hashes, np.uint64)[where]


def _grid(scenery: Scenery, layer: TileLayer) -> NDArray[np.uint32]:
    return np.frombuffer(scenery.grids[layer.grid], "<u4")
