"""Draws a die as the shape that a player knows it by."""

import pygame
from pygame import Vector2

from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.theme import Colour


def _polygon(corners: int, radius: float = 1, turn: float = 0) -> list[Vector2]:
    return [Vector2(0, -radius).rotate(turn + 360 * corner / corners) for corner in range(corners)]


def _points(*pairs: tuple[float, float]) -> list[Vector2]:
    return list(map(Vector2, pairs))


_TEN = (
    _points((0, -1.02), (0.98, -0.14), (0.98, 0.3), (0, 0.98), (-0.98, 0.3), (-0.98, -0.14)),
    _points((0, -1.02), (0.68, 0.26), (0, 0.68), (-0.68, 0.26)),
)
_SHAPES = {
    4: ([point + Vector2(0, 0.16) for point in _polygon(3, 1.2)], _polygon(3, 0.8)),
    6: (_polygon(4, 1.16, 45), _polygon(4, 0.98, 45)),
    8: (_polygon(4, 1.08), _points((0, -1.08), (0.76, 0.32), (0, 0.7), (-0.76, 0.32))),
    10: _TEN,
    12: (_polygon(10), _polygon(5, 0.8)),
    20: (_polygon(6, 1.04), _polygon(3, 0.96)),
    100: _TEN,
}
"""By the number of sides: the outline, and the face that is up."""
_ANY_OTHER = _polygon(24, 0.96), _polygon(24, 0.8)


def dice_shown(sides: int, face: int) -> list[tuple[int, str]]:
    """The sides and the figure of each die on the table. A d100 is a die of tens and a die of units.

    >>> dice_shown(100, 7), dice_shown(100, 100)
    ([(100, '00'), (10, '7')], [(100, '00'), (10, '0')])
    """
    return [(100, f"{face // 10 % 10}0"), (10, str(face % 10))] if sides == 100 else [(sides, str(face))]


def draw_die(
    canvas: Canvas, centre: Vector2, radius: float, sides: int, figure: str, colour: Colour, spin: float = 0
) -> None:
    """While it spins, by so many degrees, its figure cannot be read."""
    outline, face = _SHAPES.get(sides, _ANY_OTHER)
    for corners, shade in ((outline, theme.mix(colour, theme.NIGHT, 0.4)), (face, colour)):
        pixels = [(centre + corner.rotate(spin) * radius) * canvas.scale for corner in corners]
        pygame.draw.polygon(canvas.surface, shade, pixels)
        pygame.draw.aalines(canvas.surface, shade, True, pixels)
    if not spin:
        size = radius * (1.05 if len(figure) == 1 else 0.86)
        canvas.text(figure, (centre.x, centre.y), size, theme.NIGHT, Typeface.BOLD, "centre", 1.8 * radius)
