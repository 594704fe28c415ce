"""Our tileset's picture, for the editor's palette and for what is being drawn."""

from functools import partial

import pygame
from pygame import Rect, Surface

from game.content.maps.editing.palette import PALETTE
from game.content.maps.painting.tileset import TILESET, ShippedTileset
from game.ui.scenery.surface_cache import SurfaceCache

_CACHE_BYTES = 12_000_000
_SAMPLE = ((0, 0), (1, 0), (0, 1), (1, 1))


class TileSheet:
    def __init__(self) -> None:
        """Slow."""
        self.tileset, loaded = ShippedTileset(), pygame.image.load(TILESET.with_suffix(".png"))
        # In the order of channels that the screen has, it is drawn several times faster.
        self._sheet = Surface(loaded.size, pygame.SRCALPHA, 32)
        self._sheet.blit(loaded, (0, 0), None, pygame.BLEND_RGBA_MAX)
        self._scaled = SurfaceCache(_CACHE_BYTES)

    def pile(self, tiles: tuple[int, ...], side: int) -> Surface:
        """Tiles laid on one another, lowest first. It has no alpha if they hide all that is beneath."""
        return self._scaled.fetch((tiles, side), partial(self._pile, tiles, side))

    def sample(self, name: str, side: int, turns: int = 0) -> Surface:
        """A picture of a stamp, a brush or a style of room, that fits in a square."""
        return self._scaled.fetch((name, side, turns), partial(self._sample, name, side, turns))

    def _pile(self, tiles: tuple[int, ...], side: int) -> Surface:
        opaque = any(self.tileset.pieces[tile].name in PALETTE.floors for tile in tiles)
        picture = Surface((self.tileset.side,) * 2, 0 if opaque else pygame.SRCALPHA, 32)
        picture.fblits([(self._cut(tile), (0, 0)) for tile in tiles])
        return pygame.transform.smoothscale(picture, (side, side))

    def _sample(self, name: str, side: int, turns: int) -> Surface:
        if name in PALETTE.rooms:
            wall, floor = PALETTE.rooms[name]
            picture = self._brushed(wall, [(0, 0), (1, 0), (0, 1)], floor)
        elif name in self.tileset.brushes:
            picture = self._brushed(name, [(0, 0), (1, 0), (0, 1), *[(1, 1)] * (name not in PALETTE.walls)])
        else:
            blocks = self.tileset.stamps[name]
            block = next(b for b in blocks if b.turns == turns % (blocks[-1].turns + 1))
            picture = self._cut(block.tile, block.width, block.height)
        return pygame.transform.smoothscale(picture, picture.get_rect().fit(0, 0, side, side).size)

    def _brushed(self, name: str, squares: list[tuple[int, int]], floor: str = "") -> Surface:
        brush, side = self.tileset.brushes[name], self.tileset.side
        picture = Surface((2 * side, 2 * side), pygame.SRCALPHA)
        for number, (x, y) in enumerate(_SAMPLE):
            if floor:
                picture.blit(self._cut(self.tileset.stamps[floor][number].tile), (x * side, y * side))
            if brush.type == "corner":  # The corner that the four squares share.
                joins = tuple(index == (3, 5, 1, 7)[number] for index in range(8))
            else:
                joins = brush.joins((x + 1, y + 1), lambda at: (at[0] - 1, at[1] - 1) in squares, (4, 4))
            if (x, y) in squares:
                picture.blit(self._cut(brush.tiles[joins][0]), (x * side, y * side))
        return picture

    def _cut(self, tile: int, width: int = 1, height: int = 1) -> Surface:
        (row, column), side = divmod(tile, self.tileset.columns), self.tileset.side
        return self._sheet.subsurface(Rect(column * side, row * side, width * side, height * side))
