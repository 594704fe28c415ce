"""Random clicks and keys on every screen. `python -m tests.ui.test_monkey N` tries N more seeds."""

import os
import sys
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pytest

from game.catalogue import LANGUAGES
from game.folders import MAPS
from game.text import say
from game.ui.battle.screen import BattleScreen
from game.ui.title import posters
from tests.ui.driver import Driver

KEYS = [
    "return",
    "escape",
    "space",
    "tab",
    "up",
    "down",
    "left",
    "right",
    *"1234ngroxt",
    "backspace",
    "page up",
]
# These leave the app or its folder, or set every core to work for many seconds.
SHUNNED = ("menu.quit", "menu.full_screen", "simulate.title", "skirmish.generate", "review.title")


@pytest.mark.parametrize(("seed", "name"), list(enumerate(["crypt", "camp", "ledge", "road"])))
def test_random_clicks_and_keys_break_nothing(seed, name):
    assert {"PreparationScreen", "BattleScreen", "Menu"} <= run_wild(seed, name, 120)


def run_wild(seed, name, count):
    """Returns the kinds of screen that it came to."""
    rng, seen = Random(seed), set()
    for steps, begun in ((count // 10, False), (count, True)):
        with Driver(MAPS / f"{name}.yaml", language=LANGUAGES[seed % 2], size=(640, 360)) as window:
            # Its choice of seats must not leave the computer to play a whole battle.
            window.settle = lambda window=window: [window.tick(1000) for _ in range(2)]
            if begun:
                window.screen.begin(window.screen.placement)
                window.settle()
                seen.add(type(window.screen).__name__)
                window.press("escape")
            for _ in range(steps):
                seen.add(type(window.screen).__name__)
                monkey(window, rng)
    return seen


def monkey(window, rng):
    gui, chance = window.app.gui, rng.random()
    shunned = [gui.translate(say(key)) for key in SHUNNED]
    buttons = [
        hotspot for hotspot in gui.hotspots if hotspot.click and hotspot.rect and hotspot.name not in shunned
    ]
    fighting = isinstance(window.screen, BattleScreen)
    if chance < (0.3 if fighting else 0.6) and buttons:
        window.click(list(gui.pixels(rng.choice(buttons).rect).center))
    elif chance < 0.7 and fighting:
        x, y = rng.choice(list(window.match.battle.creatures.values())).at
        pixel = window.screen.view.camera.middle((x + rng.randint(-2, 2), y + rng.randint(-2, 2)))
        window.click(list(pixel), button=rng.choice((1, 1, 1, 3)))
    elif chance < 0.76:
        rng.choice((window.undo, window.redo, lambda: window.type(rng.choice(("2d6", "-3", "é", "{")))))()
    else:
        window.press("escape" if gui.focused and gui.focused.name in shunned else rng.choice(KEYS))


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    battles, screens = sorted(file.stem for file in MAPS.glob("*.yaml")), set()
    for seed in range(100, 100 + int(sys.argv[1])):
        with TemporaryDirectory() as home, patch.object(posters, "_paint"):
            os.environ.update(ESCARMOUCHE_HOME=home, HOME=home)
            screens |= run_wild(seed, battles[seed % len(battles)], 400)
    print(*sorted(screens))
