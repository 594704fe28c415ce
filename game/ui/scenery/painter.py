"""Keeps a map's art on screen while the view pans and zooms.

The art is painted in chunks of whole squares, which are kept. A frame paints only so many: for the others it
stretches chunks of another zoom, and the frames that follow replace them.
"""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import pygame
from cachetools import LRUCache
from pygame import Rect, Surface

from game.board.squares import Square
from game.content.scenery import Scenery, TileLayer
from game.ui.scenery.layer_renderer import LayerRenderer, RenderTarget
from game.ui.scenery.pixels import BLEND, is_opaque, transparent_surface
from game.ui.scenery.surface_cache import surface_bytes

_CHUNK_PIXELS = 256
_OVERVIEW_PIXELS = 2_600_000
_SCREENS_KEPT = 2
"""One for each window. Any more is mostly chunks of zooms gone by, which fragment the heap."""
_LEAST_BYTES = 16_000_000
_SMALLEST_ANIMATED = 12
"""Under this many pixels to the square, tiles stand still: too many would move, and too little to see."""

# Work is counted, not timed, so that the same calls always give the same pixels. A unit is one tile laid.
_WORK_PER_FRAME = 4000
_WORK_PER_CHUNK = 1000


class _Chunk(NamedTuple):
    square: int
    """The zoom that it is painted at."""
    x: int
    y: int
    """Its first square."""


class _Painted(NamedTuple):
    surface: Surface
    valid_ms: range | None
    """The times at which it is right, if it has animated tiles."""


@dataclass(frozen=True)
class _View:
    target: Surface
    origin: tuple[int, int]
    square: int

    def pixels(self, squares: Rect) -> Rect:
        return Rect([side * self.square for side in squares]).move(self.origin)


class ScenePainter:
    def __init__(self, scenery: Scenery) -> None:
        self._layout = layout = scenery.layout
        self._board = Rect((0, 0), layout.squares)
        self._renderer = LayerRenderer(scenery)
        self._tile_layers = sum(isinstance(layer, TileLayer) for layer in layout.in_play)
        self._chunks = _chunk_cache(_LEAST_BYTES)
        self._zooms: deque[int] = deque(maxlen=2)
        """Those of the last draws: two, since the GM's window and the players' may take turns."""
        self._overview: dict[_Chunk, _Painted] = {}
        self._outdated: set[_Chunk] = set()
        """Of the overview. Each frame paints one again."""
        most = math.isqrt(_OVERVIEW_PIXELS // (self._board.w * self._board.h))
        self._overview_zoom = _power_of_two(min(max(most, 1), 64))
        self._next_ms: int | None = None

    def draw(self, target: Surface, origin: tuple[int, int], square: int, now_ms: int = 0) -> None:
        """Paint what shows inside the target's clip. With `now_ms` 0 it is a still, finished in one call."""
        view = _View(target, origin, square)
        area = target.get_clip().clip(view.pixels(self._board))
        self._next_ms = None
        if not area or not (self._layout.in_play or self._layout.background):
            return
        left, top = (area.left - origin[0]) // square, (area.top - origin[1]) // square
        right, bottom = (area.right - 1 - origin[0]) // square, (area.bottom - 1 - origin[1]) // square
        squares = Rect(left, top, right + 1 - left, bottom + 1 - top)
        spare = 2 * _CHUNK_PIXELS
        needed = _SCREENS_KEPT * 4 * (area.w + spare) * (area.h + spare)
        if needed > self._chunks.maxsize:
            smaller, self._chunks = self._chunks, _chunk_cache(needed)
            self._chunks.update(smaller)

        paint_all = not now_ms or not self._overview
        if now_ms and not self._overview:
            self.paint_overview()
        # While the zoom moves, chunks are painted at powers of two only, so that many frames share them.
        zoom = square if paint_all or square in self._zooms else _power_of_two(square)
        self._zooms.append(square)
        chunks = list(self._covering(zoom, squares))
        # Stretching the whole view takes most of a frame, so a moving zoom leaves time for one chunk.
        self._refresh(chunks, now_ms, math.inf if paint_all else _WORK_PER_FRAME if zoom == square else 1)
        painted = {chunk: found for chunk in chunks if (found := self._chunks.get(chunk))}
        ends = [found.valid_ms.stop for found in painted.values() if found.valid_ms]
        if zoom != square or len(painted) < len(chunks):
            ends.append(now_ms)
        zooms = self._stand_in_zooms(square) if len(painted) < len(chunks) else []
        for chunk in chunks:
            wanted = self._squares(chunk).clip(squares)
            if chunk in painted:
                self._show(view, chunk, wanted)
            else:
                self._stand_in(view, wanted, zooms)
        if self._outdated:
            chunk = self._outdated.pop()
            self._overview[chunk] = self._paint(chunk, 0)
            ends.append(now_ms)
        self._next_ms = min(ends, default=None)

    def paint_overview(self, report: Callable[[float], object] = lambda share: None) -> None:
        """The whole map, small, to stand in for any chunk. Its pictures are decoded on the way."""
        chunks = list(self._covering(self._overview_zoom, self._board))
        for done, chunk in enumerate(chunks, 1):
            if chunk not in self._overview:
                self._overview[chunk] = self._paint(chunk, 0)
            report(done / len(chunks))

    def repaint(self, scenery: Scenery, squares: Collection[Square]) -> None:
        """Take a version of the art that has the same pictures, and differs only on these squares."""
        self._layout, self._renderer = scenery.layout, LayerRenderer(scenery, sprites=self._renderer.sprites)
        self._tile_layers = sum(isinstance(layer, TileLayer) for layer in scenery.layout.in_play)
        for zoom in {chunk.square for chunk in self._chunks}:
            for chunk in _holding(squares, zoom):
                if self._chunks.pop(chunk, None) and zoom in self._zooms:
                    self._chunks[chunk] = self._paint(chunk, 0)
        self._outdated |= _holding(squares, self._overview_zoom)

    def next_frame_ms(self, now_ms: int) -> int | None:
        """When to draw the last view again: now if part of it was stretched, or when a tile changes."""
        return None if self._next_ms is None else max(self._next_ms, now_ms)

    def _covering(self, zoom: int, squares: Rect) -> Iterator[_Chunk]:
        side = _chunk_side(zoom)
        for y in range(squares.top // side * side, squares.bottom, side):
            for x in range(squares.left // side * side, squares.right, side):
                yield _Chunk(zoom, x, y)

    def _squares(self, chunk: _Chunk) -> Rect:
        side = _chunk_side(chunk.square)
        return Rect(chunk.x, chunk.y, side, side).clip(self._board)

    def _refresh(self, chunks: list[_Chunk], now_ms: int, most_work: float) -> None:
        """Paint the missing chunks, then those whose animation is furthest behind."""
        cached = {chunk: self._chunks.get(chunk) for chunk in chunks}
        missing = [chunk for chunk, found in cached.items() if not found]
        valid = {chunk: found.valid_ms for chunk, found in cached.items() if found and found.valid_ms}
        stale = [chunk for chunk in valid if now_ms not in valid[chunk]]
        work = 0
        for chunk in missing + sorted(stale, key=lambda chunk: valid[chunk].stop):
            if work >= most_work:
                break
            squares = self._squares(chunk)
            work += _WORK_PER_CHUNK + squares.w * squares.h * self._tile_layers
            self._chunks[chunk] = self._paint(chunk, now_ms)

    def _paint(self, chunk: _Chunk, now_ms: int) -> _Painted:
        zoom, squares = chunk.square, self._squares(chunk)
        surface = transparent_surface((squares.w * zoom, squares.h * zoom))
        if self._layout.background:
            surface.fill(pygame.Color(self._layout.background).premul_alpha())
        moving = zoom >= _SMALLEST_ANIMATED
        canvas = RenderTarget(
            surface, (chunk.x * zoom, chunk.y * zoom), (zoom, zoom), now_ms if moving else 0
        )
        self._renderer.paint(canvas)
        if is_opaque(surface):
            # Without alpha, showing it is a plain copy.
            surface = Surface(surface.size, 0, 32)
            surface.blit(canvas.surface, (0, 0))
        return _Painted(surface, range(now_ms, canvas.changes_ms) if moving and canvas.changes_ms else None)

    def _stand_in_zooms(self, square: int) -> list[int]:
        """The few cached zooms that are nearest to this one, nearest first."""
        zooms = {chunk.square for chunk in self._chunks if self._overview_zoom < chunk.square <= 2 * square}
        return sorted(zooms, key=lambda zoom: max(zoom / square, square / zoom))[:6]

    def _stand_in(self, view: _View, squares: Rect, zooms: list[int]) -> None:
        """Stretch the chunks of the first zoom that has them all, or else the overview."""
        for zoom in (*zooms, self._overview_zoom):
            if all(chunk in self._chunks for chunk in self._covering(zoom, squares)):
                break
        for chunk in self._covering(zoom, squares):
            self._show(view, chunk, self._squares(chunk).clip(squares))

    def _show(self, view: _View, chunk: _Chunk, squares: Rect) -> None:
        surface = (self._chunks.get(chunk) or self._overview[chunk]).surface
        piece = surface.subsurface([side * chunk.square for side in squares.move(-chunk.x, -chunk.y)])
        rect = view.pixels(squares)
        if piece.size != rect.size:
            piece = pygame.transform.scale(piece, rect.size)
        view.target.blit(piece, rect, None, BLEND if piece.get_masks()[3] else 0)


def _holding(squares: Collection[Square], zoom: int) -> set[_Chunk]:
    side = _chunk_side(zoom)
    return {_Chunk(zoom, x - x % side, y - y % side) for x, y in squares}


def _chunk_cache(max_bytes: int) -> LRUCache[_Chunk, _Painted]:
    return LRUCache(max_bytes, lambda painted: surface_bytes(painted.surface))


def _power_of_two(square: int) -> int:
    """The one at or under the square's size, which needs no more pixels than the screen has."""
    return 1 << square.bit_length() - 1


def _chunk_side(zoom: int) -> int:
    """In squares. Tiny squares are capped so that no one chunk is a frame's work."""
    return min(max(_CHUNK_PIXELS // zoom, 1), 32)
