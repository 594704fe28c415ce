"""A part of the board as a fine grid of samples, and the ways in which masks spread over it.

Samples lie on the sides of squares too, so a thin wall is a line of them that nothing spreads across.
"""

from collections.abc import Iterator
from functools import cached_property
from math import ceil
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from game.ui.board.lighting.shadow_map import Floats, Mask

SquareBox = tuple[int, int, int, int]
"""The left, top, width and height of some squares."""
_WALL_DEPTH = 0.62
"""In squares. It ends before a wall's far face, which may tell of a room beyond."""
_OBJECT_DEPTH = 1.4
"""Where walls are drawn as lines, solid squares are statues and the like, which show nearly whole."""
Array = TypeVar("Array", bound=NDArray[Any])


class Samples:
    def __init__(self, opaque: Mask, on_board: Mask, lines: Floats, cut: bool, detail: int) -> None:
        """`lines` are the walls, in squares from the corner, and `cut` says whether any is off the grid.

        `detail` is the number of samples to a square's side.
        """
        self.detail, self._cut, self._on_board = detail, cut, on_board
        self.thin = self.traced(lines)
        self._free = on_board & ~self.thin
        self.floor = self._free & ~self.of_squares(opaque)

    def traced(self, lines: Floats) -> Mask:
        """The samples along these lines, none of which is longer than a square."""
        along = np.linspace(0, 1, self.detail + 1, dtype=np.float32)[:, None, None]
        points = (lines[:, :2] + (lines[:, 2:] - lines[:, :2]) * along) * self.detail
        xs, ys = np.floor(points + 0.5).astype(np.intp).reshape(-1, 2).T
        mask = np.zeros_like(self._on_board)
        mask[ys.clip(0, mask.shape[0] - 1), xs.clip(0, mask.shape[1] - 1)] = True
        return mask

    def of_squares(self, squares: Mask) -> Mask:
        """The samples that belong to these squares. Where a wall cuts one, those on its centre's side."""
        detail = self.detail
        ours = np.zeros_like(self.thin)
        if not self._cut:
            block = squares.repeat(detail, 0).repeat(detail, 1)
            ours[:-1, :-1] = block
            ours[1:] |= ours[:-1].copy()
            ours[:, 1:] |= ours[:, :-1].copy()
            return ours
        # Both kinds of centre spread at the same pace, and the first to come takes a sample.
        theirs, centres = ours.copy(), np.s_[detail // 2 :: detail, detail // 2 :: detail]
        ours[centres], theirs[centres] = squares, ~squares
        free = self._free
        ours, theirs = ours & free, theirs & free
        for _ in range(detail * 3 // 2):
            ours = _stepped(ours) & free & ~theirs
            theirs = _stepped(theirs) & free & ~ours
        return ours

    def squares_with(self, mask: Mask) -> Mask:
        """The squares that have any of these samples inside them, and not on a thin wall."""
        rows, columns = (side // self.detail for side in mask.shape)
        by_square = (mask & ~self.thin)[:-1, :-1].reshape(rows, self.detail, columns, self.detail)
        return np.asarray(by_square[:, 1:, :, 1:].any(axis=(1, 3)))

    def spread(self, mask: Mask, squares: float) -> Mask:
        """The floor within so many squares' walk of a mask's."""
        mask = mask & self.floor
        for _ in range(int(squares * self.detail)):
            mask = _stepped(mask) & self.floor
        return mask

    def finished(self, colours: Floats, faces: Mask) -> NDArray[np.uint8]:
        """As bytes: softened on the floor, and carried a little way into these walls, to show their faces."""
        softened = box_sum((colours + 0.5).astype(np.uint16) * self.floor, 1) * self._floor_share
        shown = carried = np.minimum(softened, 255).astype(np.uint8)
        for strength in _fading(self.detail, _OBJECT_DEPTH if self._cut else _WALL_DEPTH):
            carried = _grown(carried) * faces
            faded = carried if strength == 256 else (carried * np.uint16(strength) >> 8).astype(np.uint8)
            shown = np.maximum(shown, faded)
        return shown

    @cached_property
    def _floor_share(self) -> Floats:
        """What makes a mean of the sum over a sample and its neighbours on the floor; 0 off it."""
        # A hair over, so that a mean of equal bytes is not rounded down.
        return self.floor * np.float32(1.0001) / np.maximum(box_sum(self.floor.astype(np.uint8), 1), 1)


def coordinates(squares: SquareBox, detail: int) -> tuple[Floats, Floats]:
    """Where the samples are on the board: a row of x, and a column of y."""
    left, top, width, height = squares
    xs, ys = (np.arange(side * detail + 1, dtype=np.float32) / detail for side in (width, height))
    return xs + left, ys[:, None] + top


def box_sum(values: Array, radius: int) -> Array:
    """The sum over a box round each sample. Near the rim it is too low, which is what margins are for."""
    for _ in range(2):
        summed = values.copy(order="K")
        for shift in range(1, radius + 1):
            summed[..., shift:, :] += values[..., :-shift, :]
            summed[..., :-shift, :] += values[..., shift:, :]
        values = summed.swapaxes(-1, -2)
    return values


def ramp(values: Floats, start: float, end: float) -> Floats:
    """0 up to `start`, 1 from `end` on, and a smooth step between. `end` may be the lower."""
    share: Floats = ((values - start) * (1 / (end - start))).clip(0, 1)
    share *= share * (3 - 2 * share)
    return share


def _fading(detail: int, depth: float) -> Iterator[int]:
    """Out of 256, for each sample of depth."""
    return (round(256 * min(1, 2 - 2 * step / detail / depth)) for step in range(ceil(depth * detail)))


def _stepped(mask: Mask) -> Mask:
    """With its four neighbours: a diagonal step would slip through a slanting wall."""
    grown = mask.copy()
    grown[1:] |= mask[:-1]
    grown[:-1] |= mask[1:]
    grown[:, 1:] |= mask[:, :-1]
    grown[:, :-1] |= mask[:, 1:]
    return grown


def _grown(values: Array) -> Array:
    """The greatest of each sample and its eight neighbours."""
    for _ in range(2):
        most = values.copy(order="K")
        np.maximum(most[..., 1:, :], values[..., :-1, :], out=most[..., 1:, :])
        np.maximum(most[..., :-1, :], values[..., 1:, :], out=most[..., :-1, :])
        values = most.swapaxes(-1, -2)
    return values
