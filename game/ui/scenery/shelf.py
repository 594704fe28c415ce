"""A cache of surfaces with a bound on their memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame

_OVERHEAD = 400
"""Bytes that even the smallest surface costs, with its key."""


class Shelf:
    """Drops what has gone longest unused."""

    def __init__(self, room: int) -> None:
        self.room = room
        self.used = 0
        self._surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._surfaces

    def get(self, key: Hashable) -> pygame.Surface | None:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
        return surface

    def put(self, key: Hashable, surface: pygame.Surface) -> pygame.Surface:
        if key in self._surfaces:
            self.used -= _weight(self._surfaces.pop(key))
        self._surfaces[key] = surface
        self.used += _weight(surface)
        while self.used > self.room and len(self._surfaces) > 1:
            self.used -= _weight(self._surfaces.popitem(last=False)[1])
        return surface

    def fetch(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        surface = self.get(key)
        return self.put(key, make()) if surface is None else surface


def _weight(surface: pygame.Surface) -> int:
    return surface.width * surface.height * surface.get_bytesize() + _OVERHEAD
