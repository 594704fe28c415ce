"""A scenery's pictures, cut, flipped, turned and scaled on demand."""

import math
from contextlib import suppress
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, transform

from game.content.maps.pictures import decode, measure
from game.content.maps.reading import MapError
from game.content.scenery import WHITE, Colour, Cut, Scenery
from game.ui.scenery.pixels import (
    clear_surface,
    finished,
    large_surface,
    premultiplied,
    smoothly,
    strips,
    with_alpha,
)
from game.ui.scenery.shelf import Shelf

SMALL = 512 * 512
"""A sprite of up to this many pixels is scaled whole and kept. Of a larger one, only the part in view is."""

_SPRITE_BYTES = 6_000_000
_LARGEST_SIDE = 4096
_FEW_COLOURS = 400


class Pose(NamedTuple):
    """A cut, the way up that it is drawn."""

    cut: Cut
    flip_x: bool = False
    flip_y: bool = False
    flip_diagonal: bool = False
    rotation: float = 0
    aspect: float = 1
    """Its width over its height when it is turned."""
    repeats: tuple[int, int] = (1, 1)


class Sprites:
    def __init__(self, scenery: Scenery) -> None:
        self._scenery = scenery
        self._pictures: dict[tuple[int, Colour | None], Surface] = {}
        self._crisp: dict[int, bool] = {}
        self._sources = Shelf(_SPRITE_BYTES)
        self._scaled = Shelf(_SPRITE_BYTES)

    def source(self, pose: Pose, halvings: int = 0) -> Surface:
        if halvings:
            return self._sources.fetch((pose, halvings), lambda: _halved(self.source(pose, halvings - 1)))
        if pose == Pose(pose.cut):
            return self._cut(pose.cut)
        return self._sources.fetch(pose, lambda: self._posed(pose))

    def whole(self, pose: Pose, size: tuple[int, int], tint: Colour, opacity: float) -> Surface:
        key = pose, size, tint, opacity
        sprite = self._scaled.get(key)
        if sprite is None:
            source = self._nearest_source(pose, size)
            if source.size != size:
                source = (transform.scale if self._is_crisp(pose, source, size) else smoothly)(source, size)
            sprite = self._scaled.put(key, finished(source, tint, opacity))
        return sprite

    def part(self, pose: Pose, size: tuple[int, int], wanted: Rect, tint: Colour, opacity: float) -> Surface:
        """The wanted part of what `whole` would give. Parts that are side by side join up."""
        source = self._nearest_source(pose, size)
        if source.size == size:
            return finished(source.subsurface(wanted), tint, opacity)
        crisp = self._is_crisp(pose, source, size)
        left, width, x, across = _span(wanted.left, wanted.right, source.width, size[0], crisp)
        top, height, y, down = _span(wanted.top, wanted.bottom, source.height, size[1], crisp)
        piece = source.subsurface(left, top, width, height)
        if max(across - wanted.width, down - wanted.height) > _LARGEST_SIDE:
            # Each pixel of the source is far larger than the view.
            return finished(transform.scale(piece, wanted.size), tint, opacity)
        piece = (transform.scale if crisp else smoothly)(piece, (across, down))
        return finished(piece.subsurface(wanted.move(-x, -y).clip(piece.get_rect())), tint, opacity)

    def _nearest_source(self, pose: Pose, size: tuple[int, int]) -> Surface:
        """The smallest halving that is still as large as the size."""
        source = self.source(pose)
        ratio = min(source.width / size[0], source.height / size[1])
        if ratio < 2 or source.width * source.height < 64 * 64:
            return source
        return self.source(pose, int(math.log2(ratio)))

    def _is_crisp(self, pose: Pose, source: Surface, size: tuple[int, int]) -> bool:
        return self._crisp[pose.cut.picture] and size[0] >= source.width and size[1] >= source.height

    def _cut(self, cut: Cut) -> Surface:
        key = cut.picture, cut.transparent
        if key not in self._pictures:
            self._pictures[key] = picture = self._decode(cut)
            self._crisp[cut.picture] = _is_pixel_art(picture, max(self._scenery.layout.tile))
            # Room for the halvings, and for one flipped copy with its own.
            self._sources.room += 7 * picture.width * picture.height
        picture = self._pictures[key]
        return picture.subsurface(cut.rect) if picture.get_rect().contains(cut.rect) else _placeholder()

    def _decode(self, cut: Cut) -> Surface:
        with suppress(MapError):
            return premultiplied(decode(measure("", self._scenery.pictures[cut.picture])), cut.transparent)
        return _placeholder()

    def _posed(self, pose: Pose) -> Surface:
        surface = self._cut(pose.cut)
        if pose.flip_diagonal:
            surface = transform.flip(transform.rotate(surface, -90), True, False)
        if pose.flip_x or pose.flip_y:
            surface = transform.flip(surface, pose.flip_x, pose.flip_y)
        if pose.repeats != (1, 1):
            surface = _repeated(finished(surface, WHITE, 1), *pose.repeats)
        if pose.rotation % 90:
            return self._turned(surface, pose)
        return transform.rotate(surface, -pose.rotation) if pose.rotation else surface

    def _turned(self, surface: Surface, pose: Pose) -> Surface:
        """Turned once, finely enough to be scaled like any other picture."""
        crisp = self._crisp[pose.cut.picture]
        longest = min(max(surface.size) * max(256 // max(surface.size), 1), _LARGEST_SIDE)
        size = max(round(longest * min(pose.aspect, 1)), 1), max(round(longest / max(pose.aspect, 1)), 1)
        surface = finished((transform.scale if crisp else smoothly)(surface, size), WHITE, 1)
        return transform.rotate(surface, -pose.rotation)


def _halved(surface: Surface) -> Surface:
    """A strip at a time, since smoothscale makes working copies of all that it is given."""
    size = (surface.width + 1) // 2, (surface.height + 1) // 2
    half = (
        large_surface(size, alpha=bool(surface.get_masks()[3]))
        if size[0] * size[1] > SMALL
        else Surface(size, surface.get_flags() & pygame.SRCALPHA, surface)
    )
    for top, strip in strips(surface):
        place = half.subsurface(0, top // 2, half.width, (strip.height + 1) // 2)
        place.blit(smoothly(strip, place.size), (0, 0))
    return half


def _repeated(surface: Surface, across: int, down: int) -> Surface:
    sheet = clear_surface((surface.width * across, surface.height * down))
    spots = [(surface, (x * surface.width, y * surface.height)) for x in range(across) for y in range(down)]
    sheet.fblits(spots, pygame.BLEND_PREMULTIPLIED)
    return sheet


def _span(start: int, end: int, source: int, drawn: int, crisp: bool) -> tuple[int, int, int, int]:
    """Along one axis: the start and length of the source to scale, and the start and length that it gets."""
    # When it enlarges, smoothscale runs from the centre of the first pixel to the centre of the last.
    inset = int(drawn > source > 1 and not crisp)
    scale = drawn / (source - inset)
    first, last = max(int(start / scale) - 1, 0), min(math.ceil(end / scale) + 1, source - inset)
    at = round(first * scale)
    return first, last - first + inset, at, max(round(last * scale) - at, 1)


def _is_pixel_art(picture: Surface, tile: int) -> bool:
    if not 16 < tile <= 48:
        return tile <= 16
    sample = with_alpha(transform.scale(picture, (96, 96)))
    return len(set(memoryview(sample.get_buffer().raw).cast("I"))) <= _FEW_COLOURS


def _placeholder() -> Surface:
    """Stands for a picture that cannot be decoded, so that a battle can go on without it."""
    surface = clear_surface((2, 2))
    surface.fill((70, 70, 70))
    surface.set_at((0, 0), (110, 110, 110))
    surface.set_at((1, 1), (110, 110, 110))
    return surface
