"""Paints any rectangle of a scenery's layers, at any scale."""

from __future__ import annotations

import math
from array import array
from dataclasses import dataclass
from functools import cached_property

from pygame import FRect, Rect, Surface

from game.content.maps.geometry import Shape
from game.content.scenery import Colour, Cut, Layer, Look, Scenery, Stamp, StampLayer, TileLayer, read_grid
from game.ui.scenery.pixels import OVER, finished, sampled
from game.ui.scenery.sprites import SMALL, Pose, Sprites

Box = tuple[float, float, float, float]
"""Left, top, width and height, in the map's pixels."""

_SMALLEST_REPEAT = 256
_ENDLESS = 1e9


@dataclass
class Canvas:
    """A surface being painted."""

    surface: Surface
    corner: tuple[int, int]
    """Its top left, in its own pixels from the corner of the board."""
    square: tuple[int, int]
    now_ms: int = 0
    changes_ms: int | None = None
    """When the first of the animated tiles painted so far will next change."""


class Easel:
    def __init__(self, scenery: Scenery, layers: tuple[Layer, ...], *, exact: bool = False) -> None:
        """`exact` scales and turns pictures as Tiled's export does, which is slow and not smooth."""
        self._layout, self._exact = scenery.layout, exact
        self._sprites = Sprites(scenery)
        self._layers = [
            _Tiles(layer, read_grid(scenery.grids[layer.grid]), scenery)
            if isinstance(layer, TileLayer)
            else _Stamps(layer, scenery.layout.looks)
            for layer in layers
        ]

    def paint(self, canvas: Canvas) -> None:
        across, down = self._scale(canvas)
        (x, y), (width, height) = canvas.corner, canvas.surface.size
        view = x / across, y / down, width / across, height / down
        for layer in self._layers:
            if isinstance(layer, _Tiles):
                self._paint_tiles(canvas, layer, view)
            else:
                for place in FRect(view).inflate(4, 4).collidelistall(layer.bounds):
                    self._paint_stamp(canvas, layer.layer.stamps[place], layer.layer.tint, view)

    def _scale(self, canvas: Canvas) -> tuple[float, float]:
        return canvas.square[0] / self._layout.tile[0], canvas.square[1] / self._layout.tile[1]

    def _paint_tiles(self, canvas: Canvas, tiles: _Tiles, view: Box) -> None:
        layout, layer, grid = self._layout, tiles.layer, tiles.grid
        (width, height), (across, down) = layout.squares, canvas.square
        columns = _cells(view[0], view[2], tiles.reach[0], tiles.reach[2], layout.tile[0], width)
        rows = _cells(view[1], view[3], tiles.reach[1], tiles.reach[3], layout.tile[1], height)
        xs = [column * across - canvas.corner[0] for column in columns]
        lines = [
            (row * down - canvas.corner[1], grid[row * width + columns.start : row * width + columns.stop])
            for row in (rows[::-1] if layout.upward else rows)
        ]
        if layout.leftward:
            xs, lines = xs[::-1], [(y, line[::-1]) for y, line in lines]

        placed: dict[int, tuple[Pose, Rect]] = {}
        for number in set().union(*(line for _, line in lines)) - {0}:
            look = layout.looks[number - 1]
            cut = _shown(look, canvas)
            placed[number] = _pose(look, cut), self._rect(canvas, tiles.box(look, cut))
        if any(rect.width * rect.height > SMALL for _, rect in placed.values()):
            for y, line in lines:
                for x, number in zip(xs, line, strict=True):
                    if number:
                        pose, rect = placed[number]
                        self._draw(canvas, pose, rect.move(x, y), layer.tint, layer.opacity)
            return
        sprites = {
            number: (self._sprites.whole(pose, rect.size, layer.tint, layer.opacity), rect.x, rect.y)
            for number, (pose, rect) in placed.items()
        }
        spots = [
            (sprite, (x + left, y + top))
            for y, line in lines
            for x, number in zip(xs, line, strict=True)
            if number
            for sprite, left, top in (sprites[number],)
        ]
        canvas.surface.fblits(spots, OVER)

    def _paint_stamp(self, canvas: Canvas, stamp: Stamp, tint: Colour, view: Box) -> None:
        look = self._layout.looks[stamp.look]
        cut = _shown(look, canvas)
        pose, box = _pose(look, cut), look.box(cut, *stamp.room)
        if min(box[2:]) < 0.01:
            return
        block = Shape.block(*box).turned(stamp.pivot, stamp.rotation)
        shift = -canvas.corner[0], -canvas.corner[1]
        if self._exact and (stamp.rotation % 360 or box[2:] != self._sprites.source(pose).size):
            self._draw_exactly(canvas, pose, block, tint, stamp.opacity)
        elif stamp.rotation % 360:
            pose = pose._replace(rotation=stamp.rotation % 360, aspect=round(box[2] / box[3], 3) or 0.001)
            left, top, right, bottom = block.bounds
            rect = self._rect(canvas, (left, top, right - left, bottom - top))
            self._draw(canvas, pose, rect.move(shift), tint, stamp.opacity)
        else:
            # A small pattern is laid many at a time.
            across, down = (
                max(_SMALLEST_REPEAT // cut.rect[2 + n], 1) if stamp.repeat[n] else 1 for n in (0, 1)
            )
            pose, width, height = pose._replace(repeats=(across, down)), box[2] * across, box[3] * down
            for y in _copies(box[1], height, view[1], view[3], stamp.repeat[1]):
                for x in _copies(box[0], width, view[0], view[2], stamp.repeat[0]):
                    self._draw(
                        canvas,
                        pose,
                        self._rect(canvas, (x, y, width, height)).move(shift),
                        tint,
                        stamp.opacity,
                    )

    def _rect(self, canvas: Canvas, box: Box) -> Rect:
        """Edges are rounded, not sizes, so that what touches in the map touches on screen."""
        across, down = self._scale(canvas)
        left, top, right, bottom = (
            math.floor(min(max(edge, -_ENDLESS), _ENDLESS) + 0.5)
            for edge in (box[0] * across, box[1] * down, (box[0] + box[2]) * across, (box[1] + box[3]) * down)
        )
        return Rect(left, top, max(right - left, 1), max(bottom - top, 1))

    def _draw(self, canvas: Canvas, pose: Pose, rect: Rect, tint: Colour, opacity: float) -> None:
        shown = rect.clip(canvas.surface.get_rect())
        if not shown:
            return
        if rect.width * rect.height <= SMALL:
            canvas.surface.blit(self._sprites.whole(pose, rect.size, tint, opacity), rect, None, OVER)
        else:
            part = self._sprites.part(pose, rect.size, shown.move(-rect.x, -rect.y), tint, opacity)
            canvas.surface.blit(part, shown, None, OVER)

    def _draw_exactly(self, canvas: Canvas, pose: Pose, block: Shape, tint: Colour, opacity: float) -> None:
        left, top, right, bottom = block.bounds
        area = self._rect(canvas, (left - 1, top - 1, right - left + 2, bottom - top + 2))
        area = area.clip(Rect(canvas.corner, canvas.surface.size))
        piece = finished(sampled(self._sprites.source(pose), block, area), tint, opacity) if area else None
        if piece:
            canvas.surface.blit(piece, area.move(-canvas.corner[0], -canvas.corner[1]), None, OVER)


@dataclass
class _Tiles:
    layer: TileLayer
    grid: array[int]
    scenery: Scenery

    def box(self, look: Look, cut: Cut) -> Box:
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
    def __init__(self, layer: StampLayer, looks: tuple[Look, ...]) -> None:
        self.layer = layer
        self.bounds = [self._bounds(stamp, looks[stamp.look]) for stamp in layer.stamps]

    @staticmethod
    def _bounds(stamp: Stamp, look: Look) -> FRect:
        block = Shape.block(*look.box(look.frames[0].cut, *stamp.room))
        left, top, right, bottom = block.turned(stamp.pivot, stamp.rotation).bounds
        if stamp.repeat[0]:
            left, right = -_ENDLESS, _ENDLESS
        if stamp.repeat[1]:
            top, bottom = -_ENDLESS, _ENDLESS
        return FRect(left, top, right - left, bottom - top)


def _cells(start: float, length: float, near: float, far: float, side: int, count: int) -> range:
    """Along one axis, the squares whose tiles can reach into the view."""
    first = max(math.floor((start - far) / side + 1e-6) + 1, 0)
    return range(first, max(min(math.ceil((start + length - near) / side - 1e-6), count), first))


def _copies(at: float, size: float, start: float, length: float, repeats: bool) -> list[float]:
    if not repeats:
        return [at]
    size = max(size, 1)
    return [
        at + n * size for n in range(math.floor((start - at) / size), math.ceil((start + length - at) / size))
    ]


def _pose(look: Look, cut: Cut) -> Pose:
    return Pose(cut, look.flip_x, look.flip_y, look.flip_diagonal)


def _shown(look: Look, canvas: Canvas) -> Cut:
    """The frame of the moment. The canvas is told when it ends."""
    cycle = sum(frame.duration_ms for frame in look.frames) if len(look.frames) > 1 else 0
    if cycle:
        end = canvas.now_ms - canvas.now_ms % cycle
        for frame in look.frames:
            end += frame.duration_ms
            if end > canvas.now_ms:
                canvas.changes_ms = min(end, canvas.changes_ms or end)
                return frame.cut
    return look.frames[0].cut
