"""A creature that vanishes or appears: its token shrinks or grows, in a swirl of sparks."""

from pygame import Vector2

from game.rules.events import Event, Moved
from game.ui.board.painter import BoardPainter
from game.ui.toolkit import theme

_SPARKS = 10


def appearing_pose(event: Event | None, at: Vector2, progress: float) -> tuple[Vector2, float]:
    """Where its token is, and how large from 0 to 1. A teleport spends its first half vanishing."""
    if not isinstance(event, Moved):
        return at, 1 - (1 - progress) ** 2
    if len(event.path) == 1:  # It has gone where the viewer cannot see.
        return Vector2(event.path[0]), 1 - progress**2
    return Vector2(event.path[0 if progress < 0.5 else -1]), 1 - (1 - abs(2 * progress - 1)) ** 2


def draw_sparks(painter: BoardPainter, at: Vector2, size: int, scale: float) -> None:
    centre, side = painter.camera.point(*(at + Vector2(size / 2))), painter.camera.square
    radius, glow = side * size * (0.25 + 0.55 * scale), round(1 - scale**3, 1)
    painter.disc(centre, radius, theme.faded(theme.GM, glow), painter.thickness(0.12))
    for spark in range(_SPARKS):
        way = Vector2(0, radius * (1.25 if spark % 2 else 0.95)).rotate(360 * spark / _SPARKS + 140 * scale)
        painter.disc(centre + way, side * 0.07, theme.faded(theme.WHITE, glow))
