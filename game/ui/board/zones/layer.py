"""Draws zones a square at a time, from cached tiles, and the rim of each aura."""

from collections.abc import Collection
from functools import cache, partial
from itertools import filterfalse

import numpy as np
import pygame
from pygame import Rect, Surface

from game.board.squares import DIRECTIONS, Square
from game.rules.battle import Battle
from game.rules.effects.types import Zone
from game.rules.effects.words import ZoneLook
from game.rules.effects.zones import auras_on
from game.ui.board.painter import BoardPainter
from game.ui.board.portraits import colour_of_side
from game.ui.board.zones.textures import PERIOD, SQUARE, Field, noise, texture
from game.ui.scenery.surface_cache import SurfaceCache
from game.ui.toolkit.theme import Colour

COLOURS: dict[ZoneLook, Colour] = {
    "magic": (196, 160, 250),
    "web": (236, 236, 244),
    "grease": (196, 170, 80),
    "fire": (255, 150, 60),
    "fog": (204, 210, 220),
    "poison": (160, 220, 80),
    "ice": (168, 220, 246),
    "thorns": (150, 180, 90),
    "light": (255, 240, 190),
    "darkness": (140, 110, 200),
}
_SOFTNESS: dict[ZoneLook, float] = {
    "fog": 0.34,
    "light": 0.45,
    "darkness": 0.26,
    "poison": 0.26,
    "grease": 0.03,
    "ice": 0.03,
}
"""How far into a square the edge fades, where it is not the usual."""
_CACHE_BYTES = 12_000_000

Gaps = tuple[Square, ...]
"""The directions in which a square has no neighbour of its own zone."""


class ZoneLayer:
    def __init__(self) -> None:
        self._tiles, self._scaled = SurfaceCache(_CACHE_BYTES), SurfaceCache(_CACHE_BYTES)

    def draw_under_light(self, painter: BoardPainter, battle: Battle) -> None:
        for zone in filterfalse(_shows_in_the_dark, battle.zones):
            self._draw(painter, zone, zone.squares)

    def draw_over_light(self, painter: BoardPainter, battle: Battle, explored: bytes) -> None:
        """With `explored`, an aura stops where that does, or its rim would show the walls beyond."""
        for zone in filter(_shows_in_the_dark, battle.zones):
            self._draw(painter, zone, zone.squares)
        for aura in auras_on(battle):
            known = {at for at in aura.squares if not explored or explored[battle.board.index(at)]}
            # One with no look of its own is told from others by its bearer's side.
            bearer = None if aura.source is None else battle.creatures[aura.source]
            self._draw(
                painter,
                aura,
                known,
                colour_of_side(bearer, battle) if aura.look == "magic" else COLOURS[aura.look],
            )

    def _draw(
        self, painter: BoardPainter, zone: Zone, squares: Collection[Square], rim: Colour | None = None
    ) -> None:
        """With a `rim`, only that is drawn."""
        camera, tiles = painter.camera, []
        showing, side, (left, top) = camera.visible_squares(), camera.square, camera.origin
        for x, y in filter(showing.collidepoint, squares):
            gaps = tuple([way for way in DIRECTIONS if (x + way[0], y + way[1]) not in squares])
            if gaps or not rim:
                place = x % PERIOD, y % PERIOD
                make = partial(_aura_tile, rim, gaps) if rim else partial(_zone_tile, zone.look, gaps, place)
                tile = self._scaled.fetch((make.args, side), partial(self._scale, make, side))
                tiles.append((tile, (left + x * side, top + y * side)))
        painter.canvas.surface.fblits(tiles)

    def _scale(self, make: partial[Surface], side: int) -> Surface:
        return pygame.transform.smoothscale(self._tiles.fetch(make.args, make), (side, side))


def zone_squares(battle: Battle) -> set[Square]:
    """A range leaves them unshaded, which would wash their textures out."""
    return {square for zone in battle.zones for square in zone.squares}


def _shows_in_the_dark(zone: Zone) -> bool:
    """A fire glows, and a fog would be dimmed by its own shadow."""
    return zone.fog or zone.look in ("fire", "darkness")


def _zone_tile(look: ZoneLook, gaps: Gaps, place: Square) -> Surface:
    """`place` is which square of the texture."""
    part = Rect(place[0] * SQUARE, place[1] * SQUARE, SQUARE, SQUARE)
    tile = texture(look).subsurface(part).copy()
    if gaps:
        ragged = noise(0, 0.5)[part.left : part.right, part.top : part.bottom] * 0.16 - 0.02
        alpha = pygame.surfarray.pixels_alpha(tile)
        alpha[:] = alpha * ((_depth(gaps) - ragged.clip(0)) / _SOFTNESS.get(look, 0.12)).clip(0, 1)
    return tile


def _aura_tile(colour: Colour, gaps: Gaps) -> Surface:
    """A fine line that fades inward."""
    tile, depth = Surface((SQUARE, SQUARE), pygame.SRCALPHA), _depth(gaps) - 0.03
    tile.fill(colour)
    line, glow = (1 - abs(depth) / 0.035).clip(0), (1 - depth / 0.4).clip(0, 1) ** 2 * (depth > 0)
    pygame.surfarray.pixels_alpha(tile)[:] = np.maximum(190 * line, 80 * glow)
    return tile


@cache
def _depth(gaps: Gaps) -> Field:
    """How far inside its zone each pixel of a square is, in squares, with the zone's corners rounded."""
    middles = (np.arange(SQUARE) + 0.5) / SQUARE
    to_side = {-1: middles, 0: np.zeros(SQUARE), 1: 1 - middles}
    depth, rounding = np.full((SQUARE, SQUARE), 0.5), 0.45
    for across, down in gaps:
        depth = np.minimum(depth, np.hypot(to_side[across][:, None], to_side[down][None, :]))
    for across, down in ((x, y) for x in (-1, 1) for y in (-1, 1) if (x, 0) in gaps and (0, y) in gaps):
        x, y = (rounding - to_side[across])[:, None], (rounding - to_side[down])[None, :]
        depth = np.where((x > 0) & (y > 0), np.minimum(depth, rounding - np.hypot(x, y)), depth)
    return depth
