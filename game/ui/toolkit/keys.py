"""Keys, on any layout."""

import pygame
from pygame import Event

ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}


def digit(event: Event) -> int | None:
    """By the key's position, since the number row of an AZERTY keyboard gives &é" unless shifted."""
    for one in (pygame.KSCAN_1, pygame.KSCAN_KP_1):
        if one <= event.scancode <= one + 9:
            return int(event.scancode - one + 1) % 10
    return None


def stroke(key: int, mod: int = 0) -> list[Event]:
    """A key pressed and released, on behalf of another device."""
    return [Event(kind, key=key, mod=mod, scancode=0, unicode="") for kind in (pygame.KEYDOWN, pygame.KEYUP)]


def separates(event: Event) -> bool:
    """What people type between the faces of their dice."""
    return event.unicode in ("+", ",", ";")


def control(event: Event) -> bool:
    return bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))


def alt(event: Event) -> bool:
    return bool(event.mod & pygame.KMOD_ALT)


def shift(event: Event) -> bool:
    return bool(event.mod & pygame.KMOD_SHIFT)


def is_full_screen(event: Event) -> bool:
    """A Mac keeps F11 for itself."""
    return event.key == pygame.K_F11 or (alt(event) and event.key in ENTER)


def is_undo(event: Event) -> bool:
    return control(event) and event.key == pygame.K_z and not shift(event)


def is_redo(event: Event) -> bool:
    return control(event) and (event.key == pygame.K_y or (event.key == pygame.K_z and shift(event)))
