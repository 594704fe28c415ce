"""The shipped portraits load, fill a token and can be told apart at board size."""

from itertools import combinations

import numpy as np
import pygame
import pytest

from tests.scenes import ROOT

ASSETS = ROOT / "assets"
SIZE = 48
RADIUS = SIZE / 2
TOKEN = [(x, y) for x in range(SIZE) for y in range(SIZE) if abs(complex(x - RADIUS, y - RADIUS)) <= RADIUS]


def token_pixels(path):
    image = pygame.image.load_sized_svg(path, (SIZE, SIZE))
    return np.array([tuple(image.get_at(point)) for point in TOKEN])


def contrast(first, second):
    """Mean gap per colour channel, out of 255."""
    return abs(first - second)[:, :3].mean()


@pytest.fixture(scope="module")
def portraits():
    return {path.stem: token_pixels(path) for path in sorted(ASSETS.glob("portraits/*.svg"))}


def test_the_default_portrait_is_shipped(portraits):
    assert "stranger" in portraits


def test_the_board_never_shows_through_a_token(portraits):
    assert [name for name, pixels in portraits.items() if pixels[:, 3].min() < 250] == []


def test_no_two_portraits_look_alike(portraits):
    alike = [(a, b) for a, b in combinations(portraits, 2) if contrast(portraits[a], portraits[b]) < 20]
    assert alike == []


def test_the_emblem_stands_on_a_transparent_ground():
    emblem = pygame.image.load_sized_svg(ASSETS / "emblem.svg", (SIZE, SIZE))
    assert emblem.get_at((SIZE // 2, SIZE // 2)).a == 255
    assert emblem.get_at((0, SIZE // 2)).a == 0
