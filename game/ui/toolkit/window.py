"""Opens windows that are sharp on a scaled screen, and behave as their system's own do."""

import os

import pygame
from pygame import Window

_SDL_HINTS = {
    # Otherwise Windows stretches a smaller picture over a scaled screen.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
}


def start_display() -> None:
    """SDL reads its hints from the environment, where the user's own stand first."""
    for name, value in _SDL_HINTS.items():
        os.environ.setdefault(name, value)
    pygame.display.init()


def open_window(title: str, size: tuple[int, int], display: int | None = None) -> Window:
    """In the middle of that display, or else where the system puts it."""
    place = pygame.WINDOWPOS_UNDEFINED if display is None else pygame.WINDOWPOS_CENTERED | display
    return Window(title, size, (place, place), resizable=True, allow_high_dpi=True)


def density(window: Window) -> float:
    """Pixels to each of the units in which the window and the mouse are measured: 2 on a Retina screen."""
    return window.get_surface().width / window.size[0]


def set_full_screen(window: Window, full: bool) -> None:
    if full:
        window.set_fullscreen(desktop=True)
    else:
        window.set_windowed()
