"""The part of an expedition's map that never changes: old paper, with each landscape sketched on it."""

from random import Random

import numpy as np
import pygame
from pygame import FRect, Surface, Vector2

from game.ui.expedition.route_layout import RouteLayout
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import Colour

PAPER, INK = (222, 200, 152), (62, 42, 24)
FADED_INK = theme.mix(PAPER, INK, 0.42)
_SKETCHES: dict[str, tuple[Colour, tuple[str, ...]]] = {
    "woods": ((72, 104, 56), ("pine-tree", "pine-tree", "tree", "forest")),
    "farm": ((150, 112, 40), ("barley", "barley", "barn", "home-silo", "fence")),
    "mountain": ((96, 90, 92), ("image-filter-hdr", "terrain", "image-filter-hdr")),
    "crypt": ((92, 72, 100), ("grave-stone", "cross-celtic", "pillar", "grave-stone")),
}
_TRIES = 46
"""How many spots round each place are tried for a sketch."""


def paint_parchment(window: Canvas, layout: RouteLayout, seed: int) -> Surface:
    """At the window's scale."""
    page, rng = FRect((0, 0), layout.size), Random(seed)
    canvas = Canvas(_paper(window.pixels(page).size, rng), window.translate, window.fonts, window.scale)
    taken = [_box(at, 30, 30) for place in layout.places for at in (*place.way_in, *place.way_out)[::2]]
    taken += [_box(place.name_at, layout.stage_width, 36) for place in layout.places]
    taken += [_box(place.at, 2 * place.radius + 36, 2 * place.radius + 24) for place in layout.places]
    taken += [_box(halt, 50, 50) for halt in layout.halts]
    for place in layout.places:
        colour, icons = _SKETCHES.get(place.road.landscape, _SKETCHES["woods"])
        for _ in range(_TRIES):
            at = place.at + Vector2(
                rng.uniform(-0.5, 0.5) * layout.stage_width, rng.uniform(-0.3, 0.3) * page.h
            )
            if page.inflate(-36, -36).collidepoint(at) and _box(at, 1, 1).collidelist(taken) < 0:
                taken.append(_box(at, 36, 36))
                canvas.icon(
                    rng.choice(icons), (at.x, at.y), rng.uniform(17, 26), theme.mix(PAPER, colour, 0.62)
                )
    frame = canvas.pixels(page.inflate(-12, -12))
    pygame.draw.rect(canvas.surface, FADED_INK, frame, max(1, round(canvas.scale)), round(6 * canvas.scale))
    return canvas.surface


def _box(centre: Vector2, width: float, height: float) -> FRect:
    return FRect(0, 0, width, height).move_to(center=centre)


def _paper(size: tuple[int, int], rng: Random) -> Surface:
    """Stains at three scales, darker towards the edges. It is made small and then enlarged."""
    small = 320, 72
    shade = np.ones(small)
    for cells, depth in (((10, 3), 0.1), ((44, 10), 0.06), (small, 0.03)):
        noise = pygame.image.frombytes(rng.randbytes(3 * cells[0] * cells[1]), cells, "RGB")
        shade += depth * (0.5 - pygame.surfarray.array_red(pygame.transform.smoothscale(noise, small)) / 255)
    across, down = (np.abs(np.linspace(-1, 1, side)) for side in small)
    shade *= (1 - 0.22 * across**24)[:, None] * (1 - 0.2 * down**6)
    # Blue fades fastest, as it does in old paper.
    pixels = np.clip(np.array(PAPER) * shade[..., None] ** np.array((1, 1.25, 1.7)), 0, 255)
    return pygame.transform.smoothscale(pygame.surfarray.make_surface(pixels.astype(np.uint8)), size)
