"""Pools of light: how strong each lamp is on each sample, and what they give together."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.board.light import LightColour
from game.ui.board.lighting.samples import SquareBox, coordinates
from game.ui.board.lighting.scene import CastLight
from game.ui.board.lighting.shadow_map import Floats

_STEPS = 16
"""Entries of a falloff for each square of distance."""


def pools(lamps: Sequence[CastLight], squares: SquareBox, detail: int) -> tuple[Floats, Floats]:
    """The strength of these lights together, from 0 to 1, and their mean colour."""
    strongest = np.zeros((squares[3] * detail + 1, squares[2] * detail + 1), np.uint8)
    by_colour: dict[LightColour, Floats] = {}
    for lamp in lamps:
        window, strength = _pool(lamp, squares, detail)
        np.maximum(strongest[window], strength, out=strongest[window])
        if lamp.light.colour not in by_colour:
            by_colour[lamp.light.colour] = np.zeros(strongest.shape, np.float32)
        by_colour[lamp.light.colour][window] += strength
    summed = sum(by_colour.values(), np.float32(1e-3))
    hues: list[Floats] = [np.array(rgb, np.float32)[:, None, None] / max(*rgb, 1) for rgb in by_colour]
    if len(hues) != 1:
        shares = (hue * share for hue, share in zip(hues, by_colour.values(), strict=True))
        hues = [sum(shares, np.zeros((3, 1, 1), np.float32)) / summed]
    # By the rules two dim lights make no bright one, so the others add only a little to the strongest.
    others = np.minimum(summed - strongest, 255) * np.float32(0.12)
    return np.minimum(strongest + others, 255) / np.float32(255), hues[0]


@lru_cache(maxsize=512)
def _pool(lamp: CastLight, squares: SquareBox, detail: int) -> tuple[tuple[slice, slice], NDArray[np.uint8]]:
    """The rows and columns that it reaches, and its strength there."""
    (light, shadows, reach, low_light), (xs, ys) = lamp, coordinates(squares, detail)
    columns = slice(*xs.searchsorted((shadows.x - reach, shadows.x + reach)))
    rows = slice(*ys[:, 0].searchsorted((shadows.y - reach, shadows.y + reach)))
    across, down = xs[columns] - (shadows.x + light.offset[0]), ys[rows] - (shadows.y + light.offset[1])
    steps = (np.sqrt(across * across + down * down) - (light.size - 1) / 2) * _STEPS
    strength = _falloff(light.radius, low_light).take(steps.astype(np.intp), mode="clip")
    return (rows, columns), strength * shadows.reaches(xs[columns], ys[rows])


@lru_cache(maxsize=64)
def _falloff(radius: float, low_light: bool) -> NDArray[np.uint8]:
    """Bright, then a soft step down to dim where the rules have it, then another to nothing."""
    stops = [
        (0, 255),
        (radius * 0.7, 237),
        (radius + 0.2, 214),
        (radius + 0.9, 158),
        (2 * radius + 0.45, 107),
    ]
    if low_light:
        stops += [(2 * radius + 1.2, 84), (4 * radius + 0.5, 72)]
    stops.sort()
    distances, strengths = zip(*stops, (stops[-1][0] + 0.8, 0), strict=True)
    return np.array(np.interp(np.arange(0, distances[-1] + 0.1, 1 / _STEPS), distances, strengths), np.uint8)
