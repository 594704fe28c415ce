"""Work on pixels. Colours are premultiplied by alpha, so that smooth scaling leaves no dark fringe."""

import math
import re
from array import array
from collections.abc import Iterator
from functools import cache
from mmap import mmap
from operator import itemgetter

import pygame

from game.content.maps.geometry import Shape
from game.content.scenery import WHITE, Colour

OVER = pygame.BLEND_PREMULTIPLIED
_STRIP = 128
_SEE_THROUGH_RUN = re.compile(rb"([\x01-\xfe])\1*", re.DOTALL)


def clear_surface(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA, 32)


def large_surface(size: tuple[int, int], *, alpha: bool = True) -> pygame.Surface:
    """Clear, or black. Its pages come as they are written, where SDL would clear them all at once."""
    return pygame.image.frombuffer(
        mmap(-1, size[0] * size[1] * (3 + alpha)), size, "BGRA" if alpha else "BGR"
    )


def strips(surface: pygame.Surface) -> Iterator[tuple[int, pygame.Surface]]:
    """Each with its top. Most of pygame's calls hold the GIL, so none may get a whole large picture."""
    for top in range(0, surface.height, _STRIP):
        yield top, surface.subsurface(0, top, surface.width, min(_STRIP, surface.height - top))


def with_alpha(surface: pygame.Surface) -> pygame.Surface:
    """In the format of `clear_surface`. Unlike `convert_alpha`, this needs no display."""
    if surface.get_masks()[3] and pygame.display.get_init():
        return surface.convert(clear_surface((1, 1)))  # Several times quicker than blending.
    converted = clear_surface(surface.size)
    converted.blit(surface, (0, 0))
    return converted


def premultiplied(decoded: pygame.Surface, transparent: Colour | None) -> pygame.Surface:
    """An opaque picture is left as it is, since a copy of a large one would double its memory."""
    plain = decoded.get_bitsize() >= 24 and not decoded.get_masks()[3] and decoded.get_colorkey() is None
    if plain and not transparent:
        return decoded
    surface = large_surface(decoded.size)
    for top, strip in strips(decoded):
        piece = with_alpha(strip)
        if transparent:
            keyed = pygame.mask.from_threshold(piece, transparent, (1, 1, 1, 255))
            keyed.to_surface(piece, setcolor=(0, 0, 0, 0), unsetcolor=None)
        piece.premul_alpha_ip()
        surface.blit(piece, (0, top), None, OVER)
    return surface


def finished(piece: pygame.Surface, tint: Colour, opacity: float) -> pygame.Surface:
    """Ready to be blitted with `OVER`. The piece itself is left unchanged."""
    if not piece.get_masks()[3]:
        piece = with_alpha(piece)
    if tint[:3] != WHITE[:3]:
        # Tiled tints the picture as it would look on white, then gives it its alpha back.
        coverage = piece.copy()
        coverage.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
        coverage.premul_alpha_ip()
        on_white = clear_surface(piece.size)
        on_white.fill(WHITE)
        on_white.blit(piece, (0, 0), special_flags=OVER)
        on_white.fill(tint[:3], special_flags=pygame.BLEND_RGB_MULT)
        on_white.blit(coverage, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        piece = on_white
    if (alpha := round(tint[3] * opacity)) < 255:
        piece = piece.copy()
        piece.fill((alpha,) * 4, special_flags=pygame.BLEND_RGBA_MULT)
    return piece


def is_opaque(surface: pygame.Surface) -> bool:
    alphas = pygame.image.tobytes(surface, "BGRA")[3::4]
    return alphas.count(255) == len(alphas)


def smoothly(surface: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    scaled = pygame.transform.smoothscale(surface, size)
    if surface.get_masks()[3] and is_opaque(surface):
        # smoothscale rounds alpha down, which would let the table show through the floor.
        scaled.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)
    return scaled


def straighten(surface: pygame.Surface) -> None:
    """Undo premultiplication, which pygame cannot. Only see-through pixels need it, a run at a time."""
    for y in range(surface.height):
        row = pygame.image.tobytes(surface.subsurface(0, y, surface.width, 1), "BGRA")
        mended = bytearray(row)
        for run in _SEE_THROUGH_RUN.finditer(row[3::4]):
            span = slice(4 * run.start(), 4 * run.end())
            mended[span] = row[span].translate(_division(run[1][0]))
        if mended != row:
            mended[3::4] = row[3::4]
            surface.get_buffer().write(bytes(mended), y * surface.get_pitch())


@cache
def _division(alpha: int) -> bytes:
    return bytes(min(round(value * 255 / alpha), 255) for value in range(256))


def sampled(source: pygame.Surface, block: Shape, area: pygame.Rect) -> pygame.Surface:
    """An area of the source once laid on a block, each pixel taken at its very centre as Tiled does.

    pygame's own scaling and rotation round to whole pixels first, which shifts the result.
    """
    if not source.get_masks()[3]:
        source = with_alpha(source)
    width, height = source.size
    pixels = array("I", pygame.image.tobytes(source, "BGRA"))
    (left, top), right, _, below = block.points
    a, b, c, d = right[0] - left, right[1] - top, below[0] - left, below[1] - top
    size = a * d - b * c
    du, dv = d / size * width, -b / size * height
    result = array("I", bytes(4 * area.width * area.height))
    pick = None
    for row in range(area.height):
        x, y = area.left + 0.5 - left, area.top + row + 0.5 - top
        # A centre on the border of two source pixels takes the first.
        u, v = (x * d - y * c) / size * width - 1e-7, (y * a - x * b) / size * height - 1e-7
        span = _within(v, dv, height, _within(u, du, width, range(area.width)))
        if len(span) > 1 and b == c == 0:
            pick = pick or itemgetter(*(int(u + step * du) for step in span))
            found = array("I", pick(pixels[int(v) * width : (int(v) + 1) * width]))
        else:
            found = array("I", [pixels[int(v + step * dv) * width + int(u + step * du)] for step in span])
        start = row * area.width + span.start
        result[start : start + len(found)] = found
    return pygame.image.frombytes(result.tobytes(), area.size, "BGRA")


def _within(start: float, step: float, length: int, span: range) -> range:
    """The part of the span over which `start + n * step` is inside the source."""
    if abs(step) < 1e-12:
        return span if 0 <= start < length - 1e-8 else range(0)
    first, last = sorted((-start / step, (length - 1e-8 - start) / step))
    return range(max(math.ceil(first), span.start), min(math.floor(last) + 1, span.stop))
