"""Turns gamepads into the keys, the focus and the pointer that every screen already takes."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import pygame
from pygame import Event, Vector2
from pygame._sdl2 import controller

from game.ui.toolkit import keys, theme
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.window import density

_ARROWS = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: pygame.K_LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: pygame.K_RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: pygame.K_UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: pygame.K_DOWN,
}
_SHOULDERS = {pygame.CONTROLLER_BUTTON_LEFTSHOULDER: -1, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: 1}
_SHORTCUTS = {
    pygame.CONTROLLER_BUTTON_B: (pygame.K_ESCAPE, 0),
    pygame.CONTROLLER_BUTTON_X: (pygame.K_m, 0),
    pygame.CONTROLLER_BUTTON_Y: (pygame.K_SPACE, 0),
    pygame.CONTROLLER_BUTTON_START: (pygame.K_ESCAPE, 0),
    pygame.CONTROLLER_BUTTON_BACK: (pygame.K_z, pygame.KMOD_LCTRL),
    pygame.CONTROLLER_BUTTON_LEFTSTICK: (pygame.K_MINUS, 0),
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: (pygame.K_PLUS, 0),
}
_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: pygame.KMOD_LSHIFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT: 0}
_LEFT_STICK = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY
_RIGHT_STICK = pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY
_FULL_TILT = 32767
_DEAD_ZONE = 0.25
"""A stick at rest never reads quite 0."""
_PULLED, _RELEASED = 0.6, 0.3
_FIRST_REPEAT_MS, _REPEAT_MS = 350, 90
_POINTS_A_MS, _NOTCHES_A_MS = 0.8, 0.012
_LONGEST_FRAME_MS = 50
EVENTS = frozenset(
    (
        *(pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED, pygame.CONTROLLERDEVICEREMAPPED),
        *(pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION),
        # SDL makes its controller events from these, so they cannot be blocked.
        *(pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED, pygame.JOYAXISMOTION, pygame.JOYHATMOTION),
        *(pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP),
    )
)


class Gamepads:
    """All that are plugged in play as one, so that each player may hold their own."""

    def __init__(self, window: pygame.Window, gui: Gui) -> None:
        self._window, self._gui = window, gui
        self._open: list[controller.Controller] = []
        """SDL only reports on those that are open. It announces the ones already plugged in too."""
        self._axes: dict[tuple[int, int], float] = {}
        """By gamepad and axis, from -1 to 1."""
        self._pulled: set[tuple[int, int]] = set()
        self._repeat: tuple[int, int] | None = None
        """The button being held, and when it next counts."""
        self._pointer: Vector2 | None = None
        """In points, from when the left stick moves until another way of choosing is used."""
        self._clicking, self._time, self._notches = False, 0, 0.0
        with suppress(pygame.error):  # Without gamepads, the mouse and the keyboard still work.
            controller.init()

    def translate(self, event: Event, top: Screen, now: int) -> Iterator[Event]:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            with suppress(pygame.error):  # It has been unplugged again.
                self._open.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open = [pad for pad in self._open if pad.get_init() and pad.attached()]
            self._axes = {axis: tilt for axis, tilt in self._axes.items() if axis[0] != event.instance_id}
            self._repeat = None
        elif event.type == pygame.CONTROLLERAXISMOTION:
            yield from self._tilt((event.instance_id, event.axis), event.value / _FULL_TILT, now)
        elif event.type == pygame.CONTROLLERBUTTONDOWN:
            repeats = event.button in _ARROWS or event.button in _SHOULDERS
            self._repeat = (event.button, now + _FIRST_REPEAT_MS) if repeats else None
            yield from self._press(event.button, top)
        elif event.type == pygame.CONTROLLERBUTTONUP:
            self._repeat = None if self._repeat and self._repeat[0] == event.button else self._repeat
            if event.button == pygame.CONTROLLER_BUTTON_A and self._clicking:
                self._clicking = False
                yield self._mouse(pygame.MOUSEBUTTONUP, button=pygame.BUTTON_LEFT)

    def update(self, top: Screen, now: int) -> Iterator[Event]:
        """What comes of holding a button or a stick."""
        elapsed, self._time = min(now - self._time, _LONGEST_FRAME_MS), now
        if self._repeat and now >= self._repeat[1]:
            self._repeat = self._repeat[0], now + _REPEAT_MS
            yield from self._press(self._repeat[0], top)
        gui, area = self._gui, self._gui.area
        if tilt := self._stick(_LEFT_STICK):
            start = Vector2(gui.mouse if area.collidepoint(gui.mouse) else area.center)
            x, y = start + tilt * elapsed * _POINTS_A_MS
            self._pointer, gui.focus = Vector2(min(max(x, 0), area.w - 1), min(max(y, 0), area.h - 1)), None
            yield self._mouse(pygame.MOUSEMOTION)
        if tilt := self._stick(_RIGHT_STICK):
            yield self._scroll(tilt * elapsed, top)

    def due(self, now: int) -> int | None:
        """When `update` is next needed."""
        if self._stick(_LEFT_STICK) or self._stick(_RIGHT_STICK):
            return now
        return self._repeat[1] if self._repeat else None

    def draw_pointer(self) -> None:
        """The system's own pointer cannot be moved on every platform."""
        if self._pointer is not None and self._pointer.distance_to(self._gui.mouse) < 2:
            x, y = self._pointer
            self._gui.icon("cursor-default", (x + 7, y + 12), 32, theme.NIGHT)
            self._gui.icon("cursor-default", (x + 7, y + 12), 26, theme.WHITE)

    def _press(self, button: int, top: Screen) -> Iterator[Event]:
        gui = self._gui
        on_board = gui.focused is None and not top.arrows_move_focus
        if button in _ARROWS or button in _SHOULDERS:
            self._pointer, gui.mouse = None, (-1, -1)
        if button in _ARROWS and on_board:
            yield from keys.stroke(_ARROWS[button])
        elif button in _ARROWS:
            gui.move_focus_towards(keys.ARROWS[_ARROWS[button]])
        elif button in _SHOULDERS and gui.focused is None and _SHOULDERS[button] > 0:
            gui.focus_on(gui.main_control)
        elif button in _SHOULDERS:
            gui.move_focus(_SHOULDERS[button])
        elif button == pygame.CONTROLLER_BUTTON_A and self._pointer is not None and gui.focused is None:
            self._clicking = True
            yield self._mouse(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT)
        elif button == pygame.CONTROLLER_BUTTON_A:
            yield from keys.stroke(pygame.K_RETURN)
        elif button == pygame.CONTROLLER_BUTTON_B and not (on_board or top.arrows_move_focus):
            gui.focus = None
        elif button in _SHORTCUTS:
            gui.focus = None  # Space would press the button that has it.
            yield from keys.stroke(*_SHORTCUTS[button])
        yield Event(pygame.USEREVENT)  # The focus may have moved, which must be drawn.

    def _tilt(self, axis: tuple[int, int], tilt: float, now: int) -> Iterator[Event]:
        if self.due(now) != now:
            self._time = now
        self._axes[axis] = tilt
        if tilt < _RELEASED:
            self._pulled.discard(axis)
        elif axis[1] in _TRIGGERS and tilt > _PULLED and axis not in self._pulled:
            self._pulled.add(axis)
            self._pointer = None
            yield from keys.stroke(pygame.K_n, _TRIGGERS[axis[1]])

    def _stick(self, axes: tuple[int, int]) -> Vector2:
        """Squared past the dead zone, so that a small tilt is precise."""
        pads = {pad for pad, _ in self._axes}
        tilts = (Vector2([self._axes.get((pad, axis), 0) for axis in axes]) for pad in pads)
        tilt = max(tilts, key=Vector2.length, default=Vector2())
        strength = (min(1, tilt.length()) - _DEAD_ZONE) / (1 - _DEAD_ZONE)
        return tilt.normalize() * strength**2 if strength > 0 else Vector2()

    def _scroll(self, push: Vector2, top: Screen) -> Event:
        """The pane under the pointer; or else the board, or a dialog's largest pane."""
        gui = self._gui
        panes = [spot for spot in gui.under_mouse() if spot.wheel]
        if not panes and not top.arrows_move_focus:
            return Event(pygame.MOUSEWHEEL, x=0, y=0, pan=push * _POINTS_A_MS * gui.scale)
        panes = panes or [spot for spot in gui.hotspots if spot.wheel]
        whole, self._notches = divmod(self._notches - push.y * _NOTCHES_A_MS, 1)
        if (pane := max(panes, key=lambda spot: spot.rect.w * spot.rect.h, default=None)) and pane.wheel:
            pane.wheel(int(whole))
        return Event(pygame.USEREVENT)

    def _mouse(self, kind: int, **fields: Any) -> Event:
        gui = self._gui
        point = Vector2(gui.mouse) if self._pointer is None else self._pointer
        return Event(kind, pos=tuple(point * gui.scale / density(self._window)), **fields)
