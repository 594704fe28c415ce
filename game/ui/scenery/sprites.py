"""A scenery's pictures, cut, flipped, rotated and scaled on demand."""

import math
from contextlib import suppress
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, transform

from game.content.maps.files import MapError
from game.content.scenery import WHITE, Colour, Cutout, Scenery
from game.ui.scenery import pixels
from game.ui.scenery.decoding import surface_of
from game.ui.scenery.surface_cache import SurfaceCache

SMALL_AREA = 512 * 512
"""A sprite of up to this many pixels is scaled whole and kept. Of a larger one, only the part in view is."""

_SPRITE_BYTES = 6_000_000
_LARGEST_SIDE = 4096
_FEW_COLOURS = 400


class SpriteSpec(NamedTuple):
    """A cutout, with its flips and its rotation."""

    cut: Cutout
    flip_x: bool = False
    flip_y: bool = False
    flip_diagonal: bool = False
    rotation: float = 0
    aspect: float = 1
    """Its width over its height when it is rotated."""
    repeats: tuple[int, int] = (1, 1)


class Sprites:
    def __init__(self, scenery: Scenery) -> None:
        self._scenery = scenery
        self._pictures: dict[tuple[int, Colour | None], Surface] = {}
        self._pixel_art: dict[int, bool] = {}
        # 7 bytes a pixel leave room for a picture's halvings, and for one flipped copy with its own.
        self._sources = SurfaceCache(_SPRITE_BYTES + 7 * _used_pixels(scenery))
        self._scaled = SurfaceCache(_SPRITE_BYTES)

    def source(self, spec: SpriteSpec, halvings: int = 0) -> Surface:
        if halvings:
            return self._sources.fetch((spec, halvings), lambda: _halved(self.source(spec, halvings - 1)))
        if spec == SpriteSpec(spec.cut):
            return self._cutout(spec.cut)
        return self._sources.fetch(spec, lambda: self._transformed(spec))

    def whole(self, spec: SpriteSpec, size: tuple[int, int], tint: Colour, opacity: float) -> Surface:
        def make() -> Surface:
            source = self._nearest_source(spec, size)
            scale = transform.scale if self._stays_sharp(spec, source, size) else pixels.smooth_scale
            return pixels.apply_tint(source if source.size == size else scale(source, size), tint, opacity)

        return self._scaled.fetch((spec, size, tint, opacity), make)

    def part(
        self, spec: SpriteSpec, size: tuple[int, int], wanted: Rect, tint: Colour, opacity: float
    ) -> Surface:
        """The wanted part of what `whole` would give. Parts that are side by side join up."""
        source = self._nearest_source(spec, size)
        if source.size == size:
            return pixels.apply_tint(source.subsurface(wanted), tint, opacity)
        sharp = self._stays_sharp(spec, source, size)
        left, width, x, across = _span(wanted.left, wanted.right, source.width, size[0], sharp)
        top, height, y, down = _span(wanted.top, wanted.bottom, source.height, size[1], sharp)
        piece = source.subsurface(left, top, width, height)
        if max(across - wanted.width, down - wanted.height) > _LARGEST_SIDE:
            # Each pixel of the source is far larger than the view.
            return pixels.apply_tint(transform.scale(piece, wanted.size), tint, opacity)
        piece = (transform.scale if sharp else pixels.smooth_scale)(piece, (across, down))
        return pixels.apply_tint(piece.subsurface(wanted.move(-x, -y).clip(piece.get_rect())), tint, opacity)

    def _nearest_source(self, spec: SpriteSpec, size: tuple[int, int]) -> Surface:
        """The smallest halving that is still as large as the size."""
        source = self.source(spec)
        ratio = min(source.width / size[0], source.height / size[1])
        if ratio < 2 or source.width * source.height < 64 * 64:
            return source
        return self.source(spec, int(math.log2(ratio)))

    def _stays_sharp(self, spec: SpriteSpec, source: Surface, size: tuple[int, int]) -> bool:
        return self._pixel_art[spec.cut.picture] and size[0] >= source.width and size[1] >= source.height

    def _cutout(self, cut: Cutout) -> Surface:
        key = cut.picture, cut.transparent
        if key not in self._pictures:
            self._pictures[key] = picture = self._decode(cut)
            self._pixel_art[cut.picture] = _is_pixel_art(picture, max(self._scenery.layout.tile))
        picture = self._pictures[key]
        return picture.subsurface(cut.rect) if picture.get_rect().contains(cut.rect) else _placeholder()

    def _decode(self, cut: Cutout) -> Surface:
        with suppress(MapError):
            return surface_of(self._scenery.pictures[cut.picture], cut.transparent)
        return _placeholder()

    def _transformed(self, spec: SpriteSpec) -> Surface:
        surface = self._cutout(spec.cut)
        if spec.flip_diagonal:
            surface = transform.flip(transform.rotate(surface, -90), True, False)
        if spec.flip_x or spec.flip_y:
            surface = transform.flip(surface, spec.flip_x, spec.flip_y)
        if spec.repeats != (1, 1):
            surface = _repeated(pixels.apply_tint(surface, WHITE, 1), *spec.repeats)
        if spec.rotation % 90:
            return self._rotated(surface, spec)
        return transform.rotate(surface, -spec.rotation) if spec.rotation else surface

    def _rotated(self, surface: Surface, spec: SpriteSpec) -> Surface:
        """Rotated once, finely enough to be scaled like any other picture."""
        sharp = self._pixel_art[spec.cut.picture]
        longest = min(max(surface.size) * max(256 // max(surface.size), 1), _LARGEST_SIDE)
        size = max(round(longest * min(spec.aspect, 1)), 1), max(round(longest / max(spec.aspect, 1)), 1)
        surface = pixels.apply_tint(
            (transform.scale if sharp else pixels.smooth_scale)(surface, size), WHITE, 1
        )
        return transform.rotate(surface, -spec.rotation)


def _used_pixels(scenery: Scenery) -> int:
    """The area of the pictures, as far as their cutouts reach."""
    extents: dict[int, Rect] = {}
    for cut in (frame.cut for look in scenery.layout.looks for frame in look.frames):
        extents.setdefault(cut.picture, Rect()).union_ip(cut.rect)
    return sum(extent.w * extent.h for extent in extents.values())


def _halved(surface: Surface) -> Surface:
    """A strip at a time, since smoothscale makes working copies of all that it is given."""
    size = (surface.width + 1) // 2, (surface.height + 1) // 2
    half = (
        pixels.large_surface(size, alpha=bool(surface.get_masks()[3]))
        if size[0] * size[1] > SMALL_AREA
        else Surface(size, surface.get_flags() & pygame.SRCALPHA, surface)
    )
    for top, strip in pixels.strips(surface):
        index = half.subsurface(0, top // 2, half.width, (strip.height + 1) // 2)
        index.blit(pixels.smooth_scale(strip, index.size), (0, 0))
    return half


def _repeated(surface: Surface, across: int, down: int) -> Surface:
    sheet = pixels.transparent_surface((surface.width * across, surface.height * down))
    hotspots = [
        (surface, (x * surface.width, y * surface.height)) for x in range(across) for y in range(down)
    ]
    sheet.fblits(hotspots, pixels.BLEND)
    return sheet


def _span(start: int, end: int, source: int, drawn: int, sharp: bool) -> tuple[int, int, int, int]:
    """Along one axis: the start and length of the source to scale, and the start and length that it gets."""
    # When it enlarges, smoothscale runs from the centre of the first pixel to the centre of the last.
    inset = int(drawn > source > 1 and not sharp)
    scale = drawn / (source - inset)
    first, last = max(int(start / scale) - 1, 0), min(math.ceil(end / scale) + 1, source - inset)
    at = round(first * scale)
    return first, last - first + inset, at, max(round(last * scale) - at, 1)


def _is_pixel_art(picture: Surface, tile: int) -> bool:
    if not 16 < tile <= 48:
        return tile <= 16
    sample = pixels.with_alpha(transform.scale(picture, (96, 96)))
    return len(set(memoryview(sample.get_buffer().raw).cast("I"))) <= _FEW_COLOURS


def _placeholder() -> Surface:
    """Stands for a picture that cannot be decoded, so that a battle can go on without it."""
    surface = pixels.transparent_surface((2, 2))
    surface.fill((70, 70, 70))
    surface.set_at((0, 0), (110, 110, 110))
    surface.set_at((1, 1), (110, 110, 110))
    return surface
