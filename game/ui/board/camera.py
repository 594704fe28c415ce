"""Which part of the board shows, and how large."""

from collections.abc import Sequence
from copy import copy
from math import copysign, exp, floor

from pygame import Rect, Vector2

from game.board.board import Board
from game.board.squares import Square

SMALLEST, LARGEST = 4, 256
_GLIDE_MS, _FRAMING_MS = 70, 130
_CLOSEST, _AT_EASE, _FARTHEST = 8.5, 10, 18
"""In framing, how many squares high the view may be: at least, for what is only wished for, and at most."""
_EXPLORING = 11
"""How many squares high the first view of a large or fogged board is."""
_MARGIN = 1.5
"""In squares, round what is framed."""
_CLOSE_ENOUGH = 0.82
"""A view that holds everything, at this share of the best zoom, is left alone."""
_ALMOST_HALF = 0.49999
"""For rounding: at an exact half, the error in a float could make a step of one square two, or none."""

Bookmark = tuple[Vector2, float]
"""A centre and a zoom."""


class Camera:
    """Counts the board in squares and the screen in pixels. It glides towards where it is sent."""

    def __init__(self, board: Board) -> None:
        self.size = Vector2(board.width, board.height)
        self.viewport = Rect(0, 0, 1, 1)
        self.centre, self.zoom = self.size / 2, 64.0
        self.locked = False
        """The zoom is fixed and the grid stays put on the screen, for real miniatures."""
        self._target, self._target_zoom = self.centre.copy(), self.zoom
        self._anchor: tuple[Vector2, Vector2] | None = None
        """While zooming: a point of the board, and the offset in pixels from the centre at which it stays."""
        self._time, self._glide_ms = 0, _GLIDE_MS

    @property
    def square(self) -> int:
        """The side of a square, in pixels."""
        return round(self.zoom)

    @property
    def has_viewport(self) -> bool:
        return self.viewport.size != (1, 1)

    @property
    def origin(self) -> tuple[int, int]:
        corner = self.viewport.center - self.centre * self.square
        if self.locked:
            squares = (corner - self.viewport.topleft) / self.square + Vector2(_ALMOST_HALF)
            corner = self.viewport.topleft + squares // 1 * self.square
        return round(corner.x), round(corner.y)

    def point(self, x: float, y: float) -> Vector2:
        return self.origin + Vector2(x, y) * self.square

    def middle(self, at: Square, size: int = 1) -> Vector2:
        return self.point(at[0] + size / 2, at[1] + size / 2)

    def rect(self, at: Square, size: int = 1) -> Rect:
        return Rect(self.point(*at), (self.square * size, self.square * size))

    def board_point(self, pixel: tuple[float, float]) -> Vector2:
        return (Vector2(pixel) - self.origin) / self.square

    def visible_squares(self) -> Rect:
        """The squares of the board that are in the viewport."""
        first, last = self.board_point(self.viewport.topleft), self.board_point(self.viewport.bottomright)
        left, top = floor(first.x), floor(first.y)
        return Rect(left, top, floor(last.x) - left + 1, floor(last.y) - top + 1).clip((0, 0), self.size)

    def set_viewport(self, viewport: Rect, focus: Square | None = None, *, close: bool = False) -> None:
        """Keep the view as the window changes size. At first, show as much of the board as is legible.

        `close` starts near the focus, for a board that is mostly fog.
        """
        first, before, self.viewport = not self.has_viewport, self.viewport, viewport
        if first:
            self.fit()
            if focus and self.locked:
                self.look_at(focus)
            elif focus and self._target_zoom < viewport.h / (_EXPLORING if close else 24):
                self._target_zoom = viewport.h / _EXPLORING
                self.look_at(focus)
            self.snap()
        elif before.size != viewport.size and not self.locked:
            growth = self._zoom_to_fit(viewport) / self._zoom_to_fit(before)
            self._target_zoom = _clamped_zoom(self._target_zoom * growth)
            self.snap()

    def fit(self) -> None:
        self._anchor, self._target = None, self.size / 2
        if not self.locked:
            self._target_zoom = _clamped_zoom(floor(self._zoom_to_fit(self.viewport)))

    def lock(self, square: int | None) -> None:
        self.locked = square is not None
        self._target_zoom = _clamped_zoom(square or self._target_zoom)
        self.snap()

    def pan(self, pixels: Vector2, *, gliding: bool = False) -> None:
        self._anchor, self._target = None, self._clamped(self._target + pixels / self.square)
        if not gliding:
            self.centre = self._target.copy()

    def zoom_at(self, notches: float, pixel: tuple[float, float]) -> None:
        """Zoom, keeping what is under a pixel there."""
        if not self.locked:
            self._target_zoom = _clamped_zoom(self._target_zoom * 1.18**notches)
            self._anchor = self.board_point(pixel), Vector2(pixel) - self.viewport.center

    def look_at(self, at: Square) -> None:
        self._centre_on(Vector2(at) + Vector2(0.5))

    def shows(self, squares: Sequence[Square]) -> bool:
        """Once it has arrived, and clear of the edge."""
        return self._will_show(_bounds(squares), 0.5)

    def keep_in_view(self, at: Square) -> None:
        if not self.shows([at]):
            self.look_at(at)

    def frame(self, needed: Sequence[Sequence[Square]], wished: Sequence[Sequence[Square]] = ()) -> None:
        """Show the first group of squares as large as is comfortable, with those of the others that fit."""
        area, height = _bounds(needed[0]), self.viewport.h
        for groups, rows in ((needed[1:], _FARTHEST), (wished, _AT_EASE)):
            for group in groups:
                if self._zoom_to_show(wider := area.union(_bounds(group))) >= height / rows:
                    area = wider
        zoom = min(height / _CLOSEST, max(height / _FARTHEST, self._zoom_to_show(area)))
        zoom = _clamped_zoom(floor(max(zoom, self._zoom_to_fit(self.viewport))))
        if not zoom * _CLOSE_ENOUGH <= self._target_zoom <= self._zoom_to_show(area, _MARGIN / 2):
            self._target_zoom = zoom
        elif self._will_show(area, _MARGIN / 2):
            return
        self._centre_on(Vector2(area.topleft) + Vector2(area.size) / 2)
        self._glide_ms = _FRAMING_MS

    def destination(self) -> "Camera":
        """A camera that is already where this one is going."""
        arrived = copy(self)
        arrived.snap()
        return arrived

    def bookmark(self) -> Bookmark:
        return self._target.copy(), self._target_zoom

    def go_back(self, bookmark: Bookmark) -> None:
        self._anchor, (self._target, self._target_zoom) = None, bookmark
        self.snap()

    def snap(self) -> None:
        self._approach(1)

    def glide(self, now: int) -> bool:
        """Whether it has moved."""
        elapsed, self._time = min(now - self._time, 34), now
        if self.zoom == self._target_zoom and self.centre == self._target:
            self._glide_ms = _GLIDE_MS
            return False
        pixels_left = self.centre.distance_to(self._target) * self.zoom
        near = abs(self.zoom - self._target_zoom) < 0.4 and pixels_left < 1
        self._approach(1 if near else 1 - exp(-elapsed / self._glide_ms))
        return True

    def _approach(self, share: float) -> None:
        # The map is painted afresh at any zoom that lasts two frames, so it never moves by less than a pixel.
        left = self._target_zoom - self.zoom
        step = max(1, abs(left) * share)
        self.zoom = self._target_zoom if step >= abs(left) else self.zoom + copysign(step, left)
        if self._anchor:
            point, offset = self._anchor
            self._target, share = self._clamped(point - offset / self.square), 1
        self.centre = self._target.copy() if share == 1 else self.centre.lerp(self._target, share)

    def _centre_on(self, point: Vector2) -> None:
        """With no more of the void round the board than must be."""
        half = Vector2(self.viewport.size) / self._target_zoom / 2
        x, y = (
            self.size[n] / 2
            if self.size[n] <= 2 * half[n]
            else min(max(point[n], half[n]), self.size[n] - half[n])
            for n in (0, 1)
        )
        self._anchor, self._target = None, Vector2(x, y)

    def _will_show(self, area: Rect, margin: float) -> bool:
        there = self.destination()
        box = Rect(there.point(*area.topleft), Vector2(area.size) * there.square)
        around = box.inflate(Vector2(2 * margin * there.square)).clip(there.origin, self.size * there.square)
        return self.viewport.inflate(2, 2).contains(around)

    def _zoom_to_show(self, area: Rect, margin: float = _MARGIN) -> float:
        across, down = (min(area.size[n] + 2 * margin, self.size[n]) for n in (0, 1))
        return min(self.viewport.w / across, self.viewport.h / down)

    def _zoom_to_fit(self, viewport: Rect) -> float:
        return max(1e-3, min(viewport.w / self.size.x, viewport.h / self.size.y))

    def _clamped(self, point: Vector2) -> Vector2:
        return Vector2(min(max(point.x, 0), self.size.x), min(max(point.y, 0), self.size.y))


def _bounds(squares: Sequence[Square]) -> Rect:
    return Rect(squares[0], (1, 1)).unionall([Rect(square, (1, 1)) for square in squares])


def _clamped_zoom(zoom: float) -> float:
    return max(SMALLEST, min(LARGEST, zoom))
