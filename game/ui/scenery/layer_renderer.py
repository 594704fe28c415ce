"""Paints any rectangle of a scenery's layers, at any scale."""

from __future__ import annotations

import math
from array import array
from dataclasses import dataclass
from functools import cached_property

from pygame import FRect, Rect, Surface

from game.content.maps.geometry import Box, Shape
from game.content.scenery import Colour, Cutout, Scenery, Stamp, StampLayer, TileLayer, TileLook, read_grid
from game.ui.scenery.pixels import BLEND, apply_tint, sample_exactly
from game.ui.scenery.sprites import SMALL_AREA, Sprites, SpriteSpec

_SMALLEST_REPEAT = 256
_INFINITE = 1e9


@dataclass
class RenderTarget:
    """A surface being painted."""

    surface: Surface
    corner: tuple[int, int]
    """Its top left, in its own pixels from the corner of the board."""
    square: tuple[int, int]
    """The size of a square, in its own pixels."""
    now_ms: int = 0
    changes_ms: int | None = None
    """When the first of the animated tiles painted so far will next change."""


class LayerRenderer:
    def __init__(self, scenery: Scenery, *, as_tiled: bool = False, sprites: Sprites | None = None) -> None:
        """`as_tiled` shows the GM's secrets, and scales and rotates as Tiled's export does: not smoothly."""
        self._layout, self._exact = scenery.layout, as_tiled
        self.sprites = sprites or Sprites(scenery)
        self._layers = [
            _Tiles(layer, read_grid(scenery.grids[layer.grid]), scenery)
            if isinstance(layer, TileLayer)
            else _Stamps(layer, scenery.layout.looks)
            for layer in (self._layout.in_tiled if as_tiled else self._layout.in_play)
        ]

    def paint(self, canvas: RenderTarget) -> None:
        across, down = self._scale(canvas)
        (x, y), (width, height) = canvas.corner, canvas.surface.size
        view = x / across, y / down, width / across, height / down
        for layer in self._layers:
            if isinstance(layer, _Tiles):
                self._paint_tiles(canvas, layer, view)
            else:
                for index in FRect(view).inflate(4, 4).collidelistall(layer.bounds):
                    self._paint_stamp(canvas, layer.layer.stamps[index], layer.layer.tint, view)

    def _scale(self, canvas: RenderTarget) -> tuple[float, float]:
        return canvas.square[0] / self._layout.tile[0], canvas.square[1] / self._layout.tile[1]

    def _paint_tiles(self, canvas: RenderTarget, tiles: _Tiles, view: Box) -> None:
        layout, layer, grid = self._layout, tiles.layer, tiles.grid
        (width, height), (across, down) = layout.squares, canvas.square
        columns = _visible_squares(view[0], view[2], tiles.reach[0], tiles.reach[2], layout.tile[0], width)
        rows = _visible_squares(view[1], view[3], tiles.reach[1], tiles.reach[3], layout.tile[1], height)
        xs = [column * across - canvas.corner[0] for column in columns]
        lines = [
            (row * down - canvas.corner[1], grid[row * width + columns.start : row * width + columns.stop])
            for row in (rows[::-1] if layout.upward else rows)
        ]
        if layout.leftward:
            xs, lines = xs[::-1], [(y, line[::-1]) for y, line in lines]

        placed: dict[int, tuple[SpriteSpec, Rect]] = {}
        for number in set().union(*(line for _, line in lines)) - {0}:
            look = layout.looks[number - 1]
            cut = _current_frame(look, canvas)
            placed[number] = _sprite_spec(look, cut), self._rect(canvas, tiles.box(look, cut))
        if any(rect.width * rect.height > SMALL_AREA for _, rect in placed.values()):
            for y, line in lines:
                for x, number in zip(xs, line, strict=True):
                    if number:
                        spec, rect = placed[number]
                        self._draw(canvas, spec, rect.move(x, y), layer.tint, layer.opacity)
            return
        sprites = {
            number: (self.sprites.whole(spec, rect.size, layer.tint, layer.opacity), rect.x, rect.y)
            for number, (spec, rect) in placed.items()
        }
        hotspots = [
            (sprite, (x + left, y + top))
            for y, line in lines
            for x, number in zip(xs, line, strict=True)
            if number
            for sprite, left, top in (sprites[number],)
        ]
        canvas.surface.fblits(hotspots, BLEND)

    def _paint_stamp(self, canvas: RenderTarget, stamp: Stamp, tint: Colour, view: Box) -> None:
        look = self._layout.looks[stamp.look]
        cut = _current_frame(look, canvas)
        spec, box = _sprite_spec(look, cut), look.box(cut, *stamp.room)
        if min(box[2:]) < 0.01:
            return
        rectangle = Shape.rectangle(*box).rotated(stamp.pivot, stamp.rotation)
        shift = -canvas.corner[0], -canvas.corner[1]
        if self._exact and (stamp.rotation % 360 or box[2:] != self.sprites.source(spec).size):
            self._draw_exactly(canvas, spec, rectangle, tint, stamp.opacity)
        elif stamp.rotation % 360:
            spec = spec._replace(rotation=stamp.rotation % 360, aspect=round(box[2] / box[3], 3) or 0.001)
            left, top, right, bottom = rectangle.bounds
            rect = self._rect(canvas, (left, top, right - left, bottom - top))
            self._draw(canvas, spec, rect.move(shift), tint, stamp.opacity)
        else:
            # A small pattern is laid many at a time.
            across, down = (
                max(_SMALLEST_REPEAT // cut.rect[2 + n], 1) if stamp.repeat[n] else 1 for n in (0, 1)
            )
            spec, width, height = spec._replace(repeats=(across, down)), box[2] * across, box[3] * down
            for y in _repeat_positions(box[1], height, view[1], view[3], stamp.repeat[1]):
                for x in _repeat_positions(box[0], width, view[0], view[2], stamp.repeat[0]):
                    rect = self._rect(canvas, (x, y, width, height))
                    self._draw(canvas, spec, rect.move(shift), tint, stamp.opacity)

    def _rect(self, canvas: RenderTarget, box: Box) -> Rect:
        """Edges are rounded, not sizes, so that what touches in the map touches on screen."""
        across, down = self._scale(canvas)
        left, top, right, bottom = (
            math.floor(min(max(edge, -_INFINITE), _INFINITE) + 0.5)
            for edge in (box[0] * across, box[1] * down, (box[0] + box[2]) * across, (box[1] + box[3]) * down)
        )
        return Rect(left, top, max(right - left, 1), max(bottom - top, 1))

    def _draw(self, canvas: RenderTarget, spec: SpriteSpec, rect: Rect, tint: Colour, opacity: float) -> None:
        shown = rect.clip(canvas.surface.get_rect())
        if not shown:
            return
        if rect.width * rect.height <= SMALL_AREA:
            canvas.surface.blit(self.sprites.whole(spec, rect.size, tint, opacity), rect, None, BLEND)
        else:
            part = self.sprites.part(spec, rect.size, shown.move(-rect.x, -rect.y), tint, opacity)
            canvas.surface.blit(part, shown, None, BLEND)

    def _draw_exactly(
        self, canvas: RenderTarget, spec: SpriteSpec, shape: Shape, tint: Colour, opacity: float
    ) -> None:
        left, top, right, bottom = shape.bounds
        area = self._rect(canvas, (left - 1, top - 1, right - left + 2, bottom - top + 2))
        if area := area.clip(Rect(canvas.corner, canvas.surface.size)):
            piece = apply_tint(sample_exactly(self.sprites.source(spec), shape, area), tint, opacity)
            canvas.surface.blit(piece, area.move(-canvas.corner[0], -canvas.corner[1]), None, BLEND)


@dataclass
class _Tiles:
    layer: TileLayer
    grid: array[int]
    scenery: Scenery

    def box(self, look: TileLook, cut: Cutout) -> Box:
        """Where a tile on square [0, 0] is drawn: tiles stand on the bottom left of their square."""
        x, y = self.layer.offset
        return look.box(cut, x, y + self.scenery.layout.tile[1], *look.size)

    @cached_property
    def reach(self) -> tuple[float, float, float, float]:
        """The left, top, right and bottom of all that a tile on square [0, 0] might cover."""
        looks = [self.scenery.layout.looks[number - 1] for number in set(self.grid) if number]
        boxes = [self.box(look, frame.cut) for look in looks for frame in look.frames] or [(0, 0, 0, 0)]
        lefts, tops, rights, bottoms = zip(*((x, y, x + w, y + h) for x, y, w, h in boxes), strict=True)
        return min(lefts), min(tops), max(rights), max(bottoms)


class _Stamps:
    def __init__(self, layer: StampLayer, looks: tuple[TileLook, ...]) -> None:
        self.layer = layer
        self.bounds = [self._bounds(stamp, looks[stamp.look]) for stamp in layer.stamps]

    @staticmethod
    def _bounds(stamp: Stamp, look: TileLook) -> FRect:
        rectangle = Shape.rectangle(*look.box(look.frames[0].cut, *stamp.room))
        left, top, right, bottom = rectangle.rotated(stamp.pivot, stamp.rotation).bounds
        if stamp.repeat[0]:
            left, right = -_INFINITE, _INFINITE
        if stamp.repeat[1]:
            top, bottom = -_INFINITE, _INFINITE
        return FRect(left, top, right - left, bottom - top)


def _visible_squares(start: float, length: float, near: float, far: float, side: int, count: int) -> range:
    """Along one axis, the squares whose tiles can reach into the view."""
    first = max(math.floor((start - far) / side + 1e-6) + 1, 0)
    return range(first, max(min(math.ceil((start + length - near) / side - 1e-6), count), first))


def _repeat_positions(at: float, size: float, start: float, length: float, repeats: bool) -> list[float]:
    if not repeats:
        return [at]
    size = max(size, 1)
    return [
        at + n * size for n in range(math.floor((start - at) / size), math.ceil((start + length - at) / size))
    ]


def _sprite_spec(look: TileLook, cut: Cutout) -> SpriteSpec:
    return SpriteSpec(cut, look.flip_x, look.flip_y, look.flip_diagonal)


def _current_frame(look: TileLook, canvas: RenderTarget) -> Cutout:
    """The frame to show now. `canvas.changes_ms` is brought forward to when it ends."""
    cycle = sum(frame.duration_ms for frame in look.frames) if len(look.frames) > 1 else 0
    if cycle:
        end = canvas.now_ms - canvas.now_ms % cycle
        for frame in look.frames:
            end += frame.duration_ms
            if end > canvas.now_ms:
                canvas.changes_ms = min(end, canvas.changes_ms or end)
                return frame.cut
    return look.frames[0].cut
