"""Draws blows, missiles, spells, criticals and falls on the board."""

from itertools import pairwise
from math import pi, sin

from pygame import Vector2

from game.rules.events import ActionUsed
from game.ui.battle.animation.animations import Animation
from game.ui.board.painter import BoardPainter
from game.ui.toolkit import theme

_GLOW: dict[str, theme.Colour] = {"blast": (255, 150, 60), "spell": theme.GM, "cure": theme.GOOD}
_DUST = (214, 204, 186)


def draw_action(painter: BoardPainter, animation: Animation, event: ActionUsed, progress: float) -> None:
    end = painter.camera.middle(event.at)
    start = end if event.who is None else painter.camera.middle(animation.at, animation.size)
    ahead = (end - start).normalize() if end != start else Vector2(1, 0)
    flight = 0.4 if start.distance_to(end) > painter.camera.square else 0
    if animation.type == "blow":
        _draw_slash(painter, end, ahead, progress)
    elif animation.type == "shot":
        _draw_arrow(painter, start, end, ahead, progress)
    elif progress < flight:
        _draw_bolt(painter, start, end, _GLOW[animation.type], progress / flight)
    else:
        _draw_bloom(painter, animation, event, (progress - flight) / (1 - flight))


def draw_critical(painter: BoardPainter, animation: Animation, progress: float) -> None:
    """Golden rays that fly out from the victim."""
    centre = painter.camera.middle(animation.at, animation.size)
    side, out = painter.camera.square * (1 + animation.size) / 2, min(1, progress * 1.8)
    for ray in range(14 if out < 1 else 0):
        way, reach = Vector2(1, 0).rotate(ray * 360 / 14 + 8), (1.7 if ray % 2 else 1.2) * side
        root, tip = (
            centre + way * (0.5 * side + (reach - 0.5 * side) * out**2),
            centre + way * reach * out**0.3,
        )
        half = way.rotate(90) * side * 0.11 * (1 - out)
        painter.shape([root + half, tip, root - half], theme.BRIGHT_GOLD if ray % 2 else theme.WHITE)


def draw_fall(painter: BoardPainter, animation: Animation, progress: float) -> None:
    """Dust that spreads from where a creature has dropped."""
    centre, side = painter.camera.middle(animation.at, animation.size), painter.camera.square * animation.size
    for puff in range(9):
        way = Vector2(0.42 + 0.45 * progress**0.5, 0).rotate(puff * 40 + 15)
        radius = painter.camera.square * (0.2 if puff % 2 else 0.14)
        painter.disc(centre + way * side, radius, theme.faded(_DUST, round(0.8 * (1 - progress), 1)))


def _draw_slash(painter: BoardPainter, end: Vector2, ahead: Vector2, progress: float) -> None:
    if progress > 0.3:
        side = painter.camera.square
        stroke, belly = ahead.rotate(60) * side * 0.7, ahead.rotate(150) * side * 0.14
        tail, head = max(0, (progress - 0.6) / 0.4), min(1, (progress - 0.3) / 0.35)
        first, last = (end - stroke).lerp(end + stroke, tail), (end - stroke).lerp(end + stroke, head)
        middle = first.lerp(last, 0.6)
        painter.shape([first, middle + belly, last, middle - belly * 0.3], theme.WHITE)


def _draw_arrow(painter: BoardPainter, start: Vector2, end: Vector2, ahead: Vector2, progress: float) -> None:
    side, tip = painter.camera.square, start.lerp(end, progress)
    painter.line(start.lerp(end, progress * 0.55), tip, theme.MUTED, 0.02)
    for shade, share in ((theme.NIGHT, 0.11), (theme.BRIGHT_GOLD, 0.05)):
        painter.line(tip - ahead * side * 0.7, tip, shade, share)
    barbs = [tip + ahead.rotate(angle) * side * 0.11 for angle in (110, -110)]
    painter.shape([tip + ahead * side * 0.2, *barbs], theme.WHITE)


def _draw_bolt(
    painter: BoardPainter, start: Vector2, end: Vector2, colour: theme.Colour, progress: float
) -> None:
    for trail, radius, glow in (
        (0.12, 0.14, colour),
        (0, 0.26, theme.faded(colour, 0.6)),
        (0, 0.14, theme.WHITE),
    ):
        painter.disc(start.lerp(end, max(0, progress - trail)), painter.camera.square * radius, glow)


def _draw_bloom(painter: BoardPainter, animation: Animation, event: ActionUsed, progress: float) -> None:
    """A blast is a shock wave; the sparks of a spell wheel round, and those of a cure rise."""
    side, centre, colour = painter.camera.square, painter.camera.middle(event.at), _GLOW[animation.type]
    painter.region(set(event.covered or [event.at]), colour, round(0.7 * (1 - progress), 1), outline=False)
    reach = min(3, max((Vector2(event.at).distance_to(square) for square in event.covered), default=0) + 0.7)
    glow = theme.mix(theme.WHITE, colour, progress)
    if animation.type == "blast":
        wave = [centre + Vector2(side * reach * progress**0.5, 0).rotate(15 * turn) for turn in range(25)]
        for start, end in pairwise(wave):
            painter.line(start, end, glow, 0.22 * (1 - progress))
        return
    for spark in range(8):
        way = Vector2(side * reach, 0).rotate(45 * spark)
        if animation.type == "spell":
            at = centre + way.rotate(200 * progress) * (1 - 0.6 * progress)
        else:
            at = centre + way * 0.6 - Vector2(0, side * (progress - 0.3))
        points = [Vector2(0, 1 if n % 2 else 0.3).rotate(45 * n + 45) for n in range(8)]
        painter.shape([at + point * side * 0.2 * sin(pi * progress) for point in points], glow)
