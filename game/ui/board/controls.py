"""Panning, zooming and pointing at squares, with the mouse or the keyboard."""

from math import floor

import pygame
from pygame import Event, Vector2

from game.board.squares import Square, shifted
from game.ui.board.camera import Camera
from game.ui.toolkit import keys
from game.ui.toolkit.gui import Gui

# By position, so that they are WASD on QWERTY and ZQSD on AZERTY.
_PANS = {pygame.KSCAN_A: (-1, 0), pygame.KSCAN_D: (1, 0), pygame.KSCAN_W: (0, -1), pygame.KSCAN_S: (0, 1)}
_ZOOMS = {
    pygame.K_PLUS: 1,
    pygame.K_EQUALS: 1,
    pygame.K_KP_PLUS: 1,
    pygame.K_MINUS: -1,
    pygame.K_KP_MINUS: -1,
    pygame.K_RIGHTPAREN: -1,
}
_DRAG_THRESHOLD = 7
"""Points that the mouse may slip during a click before it is a drag."""


class BoardControls:
    def __init__(self, gui: Gui, camera: Camera) -> None:
        self.gui, self.camera = gui, camera
        self.cursor: Square | None = None
        """The square pointed at with the arrow keys, until the mouse moves."""
        self.button = 0
        """The mouse button that is down, or 0."""
        self._last, self._dragged = Vector2(), False

    @property
    def point(self) -> Vector2 | None:
        """The point of the board being pointed at, in squares."""
        if self.cursor:
            return Vector2(self.cursor) + Vector2(0.5)
        pixel, covered = self._pixel(), not self.gui.live or self.gui.under_mouse()
        if self._dragged or covered or not self.camera.viewport.collidepoint(pixel):
            return None
        point = self.camera.board_point((pixel.x, pixel.y))
        return point if 0 <= point.x < self.camera.size.x and 0 <= point.y < self.camera.size.y else None

    @property
    def square(self) -> Square | None:
        return None if (point := self.point) is None else (floor(point.x), floor(point.y))

    def point_at(self, square: Square) -> None:
        size = self.camera.size
        self.cursor = max(0, min(int(size.x) - 1, square[0])), max(0, min(int(size.y) - 1, square[1]))
        self.camera.keep_in_view(self.cursor)

    def mouse(self, event: Event, *, left_pans: bool = True) -> int:
        """The button, if this ends a click."""
        pixel = self._pixel()
        if event.type == pygame.MOUSEWHEEL:
            self._turn_wheel(event, pixel)
            return 0
        self.cursor = None
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.button, self._last, self._dragged = event.button, pixel, False
        elif event.type == pygame.MOUSEBUTTONUP:
            clicked = self.button if event.button == self.button and not self._dragged else 0
            self.button, self._dragged = 0, False
            return clicked
        elif self.button and (left_pans or self.button != pygame.BUTTON_LEFT):
            self._dragged = self._dragged or pixel.distance_to(self._last) > _DRAG_THRESHOLD * self.gui.scale
            if self._dragged:
                self.camera.pan(self._last - pixel)
                self._last = pixel
        return 0

    def key(self, event: Event, start: Square) -> bool:
        """Whether it was a key of the camera's or the cursor's. The cursor sets out from `start`."""
        if keys.control(event) or keys.digit(event) is not None:
            return False
        if event.key in keys.ARROWS:
            self.point_at(shifted(self.cursor or start, keys.ARROWS[event.key]))
        elif event.scancode in _PANS:
            self.camera.pan(Vector2(_PANS[event.scancode]) * self.camera.viewport.h / 10, gliding=True)
        elif event.key in _ZOOMS:
            self.camera.zoom_at(_ZOOMS[event.key], self.camera.viewport.center)
        elif event.key == pygame.K_HOME:
            self.camera.fit()
        else:
            return False
        return True

    def _turn_wheel(self, event: Event, pixel: Vector2) -> None:
        """A pinch or a gamepad's stick also carries a `pan`, in pixels."""
        if hasattr(event, "pan"):
            self.camera.pan(event.pan)
        if notches := getattr(event, "precise_y", event.y):
            self.camera.zoom_at(notches, (pixel.x, pixel.y))

    def _pixel(self) -> Vector2:
        return Vector2(self.gui.mouse) * self.gui.scale
