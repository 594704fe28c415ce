"""The picture of each look of zone: a few squares of it, which repeat with no seam."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from itertools import pairwise, product
from math import pi, sin
from random import Random

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface, Vector2

from game.rules.effects.words import ZoneLook
from game.ui.toolkit.theme import Colour

SQUARE, PERIOD = 80, 4
"""A texture's pixels to a square, and its squares to a side."""
_SIDE = SQUARE * PERIOD
_NOISE_SIDE = 80

Field = NDArray[np.float64]
Stop = tuple[float, Colour]


@cache
def texture(look: ZoneLook) -> Surface:
    return _PAINTERS[look](Random(look))


@cache
def noise(seed: int, grain: float, stretch: float = 1) -> Field:
    """From 0 to 1, with lumps about `grain` squares across, `stretch` times as tall as they are wide."""
    waves = np.fft.fftfreq(_NOISE_SIDE, PERIOD / _NOISE_SIDE) * grain
    spectrum = np.fft.fft2(np.random.default_rng(seed).normal(size=(_NOISE_SIDE, _NOISE_SIDE)))
    spectrum *= (1 + 4 * (waves[:, None] ** 2 + (waves[None, :] * stretch) ** 2)) ** -1.6
    # Padding the spectrum enlarges the picture smoothly, and keeps it seamless.
    padded, half = np.zeros((_SIDE, _SIDE // 2 + 1), complex), _NOISE_SIDE // 2
    padded[:half, :half], padded[-half:, :half] = spectrum[:half, :half], spectrum[half:, :half]
    field = np.fft.irfft2(padded, (_SIDE, _SIDE))
    return np.asarray((field - field.min()) / np.ptp(field))


def _coloured(field: Field, *stops: Stop) -> Surface:
    levels, colours = np.linspace(0, 1, 256), np.array([colour for _, colour in stops])
    ramp = np.stack([np.interp(levels, [at for at, _ in stops], channel) for channel in colours.T], axis=1)
    pixels = ramp.astype(np.uint8)[(field.T.clip(0, 1) * 255).astype(np.uint8)]
    return pygame.image.frombytes(pixels.tobytes(), (_SIDE, _SIDE), "RGBA")


def _scattered(random: Random, across: int, jitter: float = 0.35) -> list[Vector2]:
    """One point near the middle of each cell of a grid."""
    return [
        Vector2([n + 0.5 + random.uniform(-jitter, jitter) for n in cell]) * _SIDE / across
        for cell in product(range(across), repeat=2)
    ]


def _stamp(picture: Surface, sprite: Surface, centre: Vector2) -> None:
    """What passes one side comes back at the other."""
    for shift in product((-_SIDE, 0, _SIDE), repeat=2):
        picture.blit(sprite, sprite.get_rect(center=centre + shift))


def _sprite(radius: float, colour: Colour) -> tuple[Surface, Vector2]:
    """A blank at twice its final size, and its middle. Its colour keeps edges from going dark."""
    sprite = Surface((4 * round(radius), 4 * round(radius)), pygame.SRCALPHA)
    sprite.fill((*colour[:3], 0))
    return sprite, Vector2(sprite.size) / 2


def _halved(sprite: Surface) -> Surface:
    return pygame.transform.smoothscale_by(sprite, 0.5)


def _web(random: Random) -> Surface:
    picture = _coloured(noise(1, 1), (0, (20, 22, 30, 120)), (1, (150, 154, 168, 105)))
    for centre in _scattered(random, 2, 0.2):
        radius, count = random.uniform(112, 130), random.randint(10, 12)
        sprite, middle = _sprite(radius, (40, 40, 48))
        turn = random.uniform(0, 360)
        spokes = [
            Vector2(2 * radius, 0).rotate(turn + (n + random.uniform(-0.25, 0.25)) * 360 / count)
            for n in range(count)
        ]
        threads = [[Vector2(), spoke] for spoke in spokes]
        for ring, (one, other) in product((0.14, 0.29, 0.45, 0.62, 0.8), pairwise([*spokes, spokes[0]])):
            threads.append([one.lerp(other, n / 4) * ring * (1 - 0.1 * sin(pi * n / 4)) for n in range(5)])
        for colour, width in (((24, 24, 30, 110), 10), ((246, 246, 250, 245), 5)):
            for thread in threads:
                pygame.draw.lines(sprite, colour, False, [middle + point for point in thread], width)
        _stamp(picture, _halved(sprite), centre)
    return picture


def _grease(_: Random) -> Surface:
    return _coloured(
        noise(2, 0.9),
        (0, (26, 20, 8, 195)),
        (0.3, (58, 44, 12, 185)),
        (0.4, (74, 46, 76, 190)),
        (0.45, (44, 86, 88, 190)),
        (0.5, (132, 116, 44, 190)),
        (0.56, (62, 46, 14, 185)),
        (0.76, (30, 22, 8, 200)),
        (0.84, (132, 108, 44, 205)),
        (1, (255, 246, 206, 225)),
    )


def _fire(random: Random) -> Surface:
    picture = _coloured(
        noise(3, 0.7, 1.8),
        (0.15, (70, 10, 4, 170)),
        (0.5, (190, 44, 8, 185)),
        (0.75, (250, 128, 20, 200)),
        (1, (255, 214, 90, 220)),
    )
    for foot in sorted(_scattered(random, 7, 0.45), key=lambda point: point.y):
        height, lean = random.uniform(32, 58), random.uniform(-1, 1)
        sprite, middle = _sprite(height, (240, 90, 16))
        for share, colour in ((1, (240, 90, 16, 215)), (0.72, (255, 168, 34, 235)), (0.42, (255, 240, 160))):
            outline = [middle + point * 2 * height * share for point in _tongue(lean)]
            pygame.draw.polygon(sprite, colour, outline)
        _stamp(picture, _halved(sprite), foot)
    return picture


def _tongue(lean: float) -> Iterator[Vector2]:
    """The outline of a flame that is 1 high, from its foot."""
    for step in range(-14, 15):
        up = abs(step) / 14
        width = 0.62 * up**0.5 * (1 - up) ** 1.3
        yield Vector2(width * (1 if step > 0 else -1) + 0.13 * lean * up * sin(6 * up), -up)


def _fog(_: Random) -> Surface:
    return _coloured(
        noise(4, 0.9, 0.6), (0, (150, 158, 174, 135)), (0.5, (204, 210, 220, 195)), (1, (248, 250, 253, 240))
    )


def _poison(random: Random) -> Surface:
    picture = _coloured(
        noise(5, 1.1), (0, (30, 70, 20, 130)), (0.55, (98, 168, 36, 170)), (1, (206, 238, 92, 215))
    )
    for centre in _scattered(random, 7, 0.5):
        radius = random.uniform(3, 9)
        sprite, middle = _sprite(radius + 1, (60, 120, 24))
        pygame.draw.circle(sprite, (60, 120, 24, 150), middle, 2 * radius)
        pygame.draw.circle(sprite, (224, 250, 140, 230), middle, 2 * radius, 3)
        pygame.draw.circle(sprite, (250, 255, 220), middle - Vector2(0.7 * radius), radius / 2.4)
        _stamp(picture, _halved(sprite), centre)
    return picture


def _ice(random: Random) -> Surface:
    """Cracks run where two of the scattered points are equally near."""
    points, pixels = np.array(_scattered(random, 4, 0.48), np.float32), np.arange(_SIDE, dtype=np.float32)
    across, down = (((pixels - points[:, [n]] + _SIDE / 2) % _SIDE - _SIDE / 2) ** 2 for n in (0, 1))
    nearest = second = np.full((_SIDE, _SIDE), np.inf, np.float32)
    for gaps in (np.sqrt(x[:, None] + y[None, :]) for x, y in zip(across, down, strict=True)):
        nearest, second = np.minimum(nearest, gaps), np.minimum(second, np.maximum(nearest, gaps))
    cracks = np.exp((nearest - second) / 2.5) * 0.7 + np.exp((nearest - second) / 16) * 0.2
    return _coloured(
        cracks + noise(6, 1.2, 2) * 0.55,
        (0, (70, 150, 214, 165)),
        (0.45, (168, 220, 246, 190)),
        (1, (255, 255, 255, 245)),
    )


def _thorns(random: Random) -> Surface:
    picture = _coloured(noise(7, 0.8), (0, (14, 26, 10, 170)), (1, (52, 84, 30, 120)))
    for centre in _scattered(random, 7, 0.4):
        sprite, middle = _sprite(60, (20, 24, 10))
        heading, bend = Vector2(14, 0).rotate(random.uniform(0, 360)), random.choice((-1, 1))
        stem = [middle - heading * 4]
        for step in range(13):
            heading = heading.rotate(bend * (4 + 2.2 * step))
            stem.append(stem[-1] + heading)
        green = random.choice(((96, 128, 48), (70, 104, 40), (116, 96, 50)))
        for colour, grow in (((16, 20, 8), 4), (green, 0)):
            for step, (start, end) in enumerate(pairwise(stem)):
                pygame.draw.line(sprite, colour, start, end, 12 - step // 2 + grow)
        for step, (start, end) in enumerate(pairwise(stem)):
            tip = start + (end - start).rotate(75 if step % 2 else -75) * 1.35
            pygame.draw.polygon(sprite, (206, 196, 140), [start, start.lerp(end, 0.45), tip])
        _stamp(picture, _halved(sprite), centre)
    return picture


def _magic(random: Random) -> Surface:
    picture = _coloured(
        noise(8, 2.2),
        (0, (60, 30, 150, 130)),
        (0.42, (112, 70, 214, 120)),
        (0.5, (214, 186, 255, 190)),
        (0.58, (122, 80, 224, 120)),
        (1, (70, 110, 230, 135)),
    )
    for centre in _scattered(random, 6, 0.5):
        radius, colour = random.uniform(4, 13), (250, 240, 255)
        sprite, middle = _sprite(radius, colour)
        rays = (Vector2(0, radius * (0.4 if n % 2 else 2)).rotate(45 * n) for n in range(8))
        pygame.draw.polygon(sprite, colour, [middle + ray for ray in rays])
        _stamp(picture, _halved(sprite), centre)
    return picture


def _darkness(_: Random) -> Surface:
    return _coloured(
        noise(9, 1.6),
        (0, (2, 2, 6, 240)),
        (0.5, (10, 6, 22, 225)),
        (0.66, (50, 28, 86, 215)),
        (0.78, (14, 8, 30, 225)),
        (1, (2, 2, 6, 240)),
    )


def _light(_: Random) -> Surface:
    return _coloured(noise(10, 1.4), (0, (255, 226, 150, 25)), (1, (255, 250, 224, 95)))


_PAINTERS: Mapping[ZoneLook, Callable[[Random], Surface]] = {
    "web": _web,
    "grease": _grease,
    "fire": _fire,
    "fog": _fog,
    "poison": _poison,
    "ice": _ice,
    "thorns": _thorns,
    "magic": _magic,
    "darkness": _darkness,
    "light": _light,
}
