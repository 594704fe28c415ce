"""Paints out the flame that a map's art shows where a light has been put out."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.board.light import Light
from game.ui.board.camera import Camera
from game.ui.board.lighting.samples import ramp

_ASH = np.array([0.3, 0.29, 0.29], np.float32)
"""As a share of the flame's brightness."""


def paint_out_flames(target: Surface, camera: Camera, lights: Iterable[Light]) -> None:
    """It goes by colour, so it needs no second picture of each fire, and suits any tileset."""
    for light in lights:
        box = camera.rect(light.at).move(Vector2(light.offset) * camera.square)
        if not light.lit and (shown := box.clip(target.get_clip())):
            pixels = pygame.image.tobytes(target.subsurface(shown), "RGB")
            target.blit(_without_flame(pixels, shown.size), shown)


@lru_cache(maxsize=128)
def _without_flame(pixels: bytes, size: tuple[int, int]) -> Surface:
    colours = np.frombuffer(pixels, np.uint8).reshape(-1, 3).astype(np.float32)
    red, blue = colours[:, :1], colours[:, 2:]
    glowing = ramp(red, 225, 245) * ramp(red - blue, 40, 60)
    embers = ramp(red, 120, 160) * ramp(red / (blue + colours[:, 1:2] + 1), 0.95, 1.2)
    flame = np.maximum(glowing, embers * glowing.any())  # With no flame, red is only a carpet.
    ash = colours.mean(axis=1, keepdims=True) * _ASH
    return pygame.image.frombytes((colours + (ash - colours) * flame).astype(np.uint8).tobytes(), size, "RGB")
