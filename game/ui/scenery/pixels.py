"""Surface helpers. Colours are premultiplied by alpha, so that smooth scaling leaves no dark fringe."""

from collections.abc import Iterator
from mmap import mmap

import pygame
from PIL import Image

from game.content.maps.geometry import Shape
from game.content.scenery import WHITE, Colour

BLEND = pygame.BLEND_PREMULTIPLIED
_STRIP = 128


def transparent_surface(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA, 32)


def large_surface(size: tuple[int, int], *, alpha: bool = True) -> pygame.Surface:
    """Transparent, or black. Its memory comes as it is written, where SDL would clear it all at once."""
    return pygame.image.frombuffer(
        mmap(-1, size[0] * size[1] * (3 + alpha)), size, "BGRA" if alpha else "BGR"
    )


def strips(surface: pygame.Surface) -> Iterator[tuple[int, pygame.Surface]]:
    """Bands, each with its top. Most pygame calls hold the GIL, so none may get a whole large picture."""
    for top in range(0, surface.height, _STRIP):
        yield top, surface.subsurface(0, top, surface.width, min(_STRIP, surface.height - top))


def with_alpha(surface: pygame.Surface) -> pygame.Surface:
    """In the format of `transparent_surface`. Unlike `convert_alpha`, this needs no display."""
    if surface.get_masks()[3]:
        surface = surface.subsurface(surface.get_rect())
        surface.set_alpha(None)  # It is then copied, which is several times quicker than blending it.
    converted = transparent_surface(surface.size)
    converted.blit(surface, (0, 0))
    return converted


def premultiply(decoded: pygame.Surface, transparent: Colour | None) -> pygame.Surface:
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
        surface.blit(piece, (0, top), None, BLEND)
    return surface


def apply_tint(piece: pygame.Surface, tint: Colour, opacity: float) -> pygame.Surface:
    """Ready to be blitted with `BLEND`. The piece itself is left unchanged."""
    if not piece.get_masks()[3]:
        piece = with_alpha(piece)
    if tint[:3] != WHITE[:3]:
        # Tiled tints the picture as it would look on white, then gives it its alpha back.
        coverage = piece.copy()
        coverage.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
        coverage.premul_alpha_ip()
        on_white = transparent_surface(piece.size)
        on_white.fill(WHITE)
        on_white.blit(piece, (0, 0), special_flags=BLEND)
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


def smooth_scale(surface: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    scaled = pygame.transform.smoothscale(surface, size)
    if surface.get_masks()[3] and is_opaque(surface):
        # smoothscale rounds alpha down, which would let the background show through the floor.
        scaled.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)
    return scaled


def unpremultiply(surface: pygame.Surface) -> None:
    """In place, and through Pillow since pygame cannot. The order of the colour channels does not matter."""
    for top, strip in strips(surface):
        image = Image.frombytes("RGBa", strip.size, pygame.image.tobytes(strip, "BGRA"))
        surface.get_buffer().write(image.convert("RGBA").tobytes(), top * surface.get_pitch())


def sample_exactly(source: pygame.Surface, rectangle: Shape, area: pygame.Rect) -> pygame.Surface:
    """An area of the source once laid on a rectangle, each pixel taken at its very centre as Tiled does.

    pygame's own scaling and rotation round to whole pixels first, which shifts the result.
    """
    if not source.get_masks()[3]:
        source = with_alpha(source)
    (left, top), right, _, below = rectangle.points
    a, b, c, d = right[0] - left, right[1] - top, below[0] - left, below[1] - top
    across, down = (side / (a * d - b * c) for side in source.size)
    x, y = area.left - left, area.top - top
    # From a point of the area to the source's column and row. On a border, 1e-7 picks the first pixel.
    column = d * across, -c * across, (x * d - y * c) * across - 1e-7
    row = -b * down, a * down, (y * a - x * b) * down - 1e-7
    image = Image.frombytes("RGBA", source.size, pygame.image.tobytes(source, "BGRA"))
    # Pillow's AFFINE would round the coefficients to fixed point.
    image = image.transform(area.size, Image.Transform.PERSPECTIVE, (*column, *row, 0, 0))
    return pygame.image.frombytes(image.tobytes(), area.size, "BGRA")
