"""Turns fingers into the mouse events that every screen already takes.

A tap is a click and a long press a right-click. A drag scrolls a pane or else holds the left button, and a
pinch is the wheel.
"""

from collections.abc import Iterator
from enum import Enum, auto
from math import log
from typing import Any

import pygame
from pygame import Event, Vector2, Window

from game.ui.toolkit.gui import Gui, Hotspot
from game.ui.toolkit.window import density

EVENTS = frozenset((pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP, pygame.MULTIGESTURE))
LONG_PRESS_MS = 500
_SLIP = 12
"""Points that a finger may slip during a tap."""
_POINTS_A_NOTCH = 48
_ZOOM_A_NOTCH = 1.18
_NOWHERE = Vector2(-1, -1)


class _Gesture(Enum):
    UNDECIDED = auto()
    DRAG = auto()
    SCROLL = auto()
    PINCH = auto()
    OVER = auto()


def is_emulated(event: Event) -> bool:
    """SDL also reports the first finger as a mouse, which would click before the gesture is known."""
    return bool(getattr(event, "touch", False))


class Touch:
    def __init__(self, window: Window, gui: Gui) -> None:
        self._main, self._gui = window, gui
        self._window = window
        """The one being touched."""
        self._fingers: dict[tuple[int, int], Vector2] = {}
        """Where each is, in the window's units."""
        self._gesture, self._start, self._since = _Gesture.OVER, Vector2(), 0
        self._under: list[Hotspot] = []

    def translate(self, event: Event, now: int) -> Iterator[Event]:
        # A laptop's trackpad reports fingers too, in no window.
        if event.type == pygame.MULTIGESTURE or (window := getattr(event, "window", self._main)) is None:
            return
        finger = event.touch_id, event.finger_id
        at = Vector2(event.x * window.size[0], event.y * window.size[1])
        if event.type == pygame.FINGERDOWN and (not self._fingers or window is self._window):
            self._window, self._fingers[finger] = window, at
            yield from self._put_down(at, now)
        elif event.type == pygame.FINGERMOTION and finger in self._fingers:
            yield from self._move(finger, at)
        elif event.type == pygame.FINGERUP and self._fingers.pop(finger, None) is not None:
            gesture, self._gesture = self._gesture, _Gesture.OVER
            if gesture is _Gesture.UNDECIDED:
                yield from self._click(pygame.BUTTON_LEFT)
            elif gesture is _Gesture.DRAG:
                yield self._mouse(pygame.MOUSEBUTTONUP, at, button=pygame.BUTTON_LEFT)

    def update(self, now: int) -> Iterator[Event]:
        if (due := self.due) is not None and now >= due:
            self._gesture = _Gesture.OVER
            yield from self._click(pygame.BUTTON_RIGHT)

    @property
    def due(self) -> int | None:
        """When the finger that is down becomes a long press."""
        return self._since + LONG_PRESS_MS if self._gesture is _Gesture.UNDECIDED else None

    def _put_down(self, at: Vector2, now: int) -> Iterator[Event]:
        if len(self._fingers) == 1:
            self._gesture, self._start, self._since = _Gesture.UNDECIDED, at, now
            yield self._mouse(pygame.MOUSEMOTION, at)
            self._under = self._gui.under_mouse() if self._window is self._main else []
            return
        if self._gesture is _Gesture.DRAG:
            yield self._mouse(pygame.MOUSEBUTTONUP, _NOWHERE, button=pygame.BUTTON_LEFT)
        self._gesture = _Gesture.PINCH if len(self._fingers) == 2 and not self._under else _Gesture.OVER

    def _move(self, finger: tuple[int, int], at: Vector2) -> Iterator[Event]:
        before, self._fingers[finger] = self._fingers[finger], at
        point = self._window.size[0] / self._gui.area.w
        wheel = next((spot.wheel for spot in self._under if spot.wheel), None)
        if self._gesture is _Gesture.UNDECIDED and at.distance_to(self._start) > _SLIP * point:
            self._gesture = _Gesture.SCROLL if wheel else _Gesture.DRAG
            if not self._under:
                yield self._mouse(pygame.MOUSEBUTTONDOWN, self._start, button=pygame.BUTTON_LEFT)
        if self._gesture is _Gesture.DRAG:
            yield self._mouse(pygame.MOUSEMOTION, at)
        elif self._gesture is _Gesture.SCROLL and wheel:
            notches = int((at.y - self._start.y) / point / _POINTS_A_NOTCH)
            self._start = self._start + Vector2(0, notches * _POINTS_A_NOTCH * point)
            wheel(notches)
            yield self._mouse(pygame.MOUSEMOTION, _NOWHERE)
        elif self._gesture is _Gesture.PINCH:
            other = next(place for key, place in self._fingers.items() if key != finger)
            spread = max(1, at.distance_to(other)) / max(1, before.distance_to(other))
            pan = (before - at) / 2 * density(self._window)
            yield self._mouse(pygame.MOUSEMOTION, (at + other) / 2)
            yield self._mouse(pygame.MOUSEWHEEL, at, x=0, y=0, precise_y=log(spread, _ZOOM_A_NOTCH), pan=pan)

    def _click(self, button: int) -> Iterator[Event]:
        yield self._mouse(pygame.MOUSEBUTTONDOWN, self._start, button=button)
        yield self._mouse(pygame.MOUSEBUTTONUP, self._start, button=button, tap=True)

    def _mouse(self, kind: int, at: Vector2, **fields: Any) -> Event:
        return Event(kind, pos=(at.x, at.y), window=self._window, **fields)
