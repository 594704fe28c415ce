from random import Random

import pygame
import pytest

from game.catalogue import LANGUAGES
from game.content.loading import load_encounter, shipped_battles
from game.folders import MAPS
from game.ui.board.portraits import Portraits
from game.ui.kit import theme
from game.ui.kit.fonts import glyph_of
from game.ui.screens.posters import posters
from tests.scenes import encounter_of
from tests.ui.driver import Driver


def grey_gap(a, b):
    first, second = (pygame.image.tobytes(pygame.transform.grayscale(image), "RGB") for image in (a, b))
    return sum(abs(x - y) > 60 for x, y in zip(first, second, strict=True)) / len(first)


@pytest.mark.parametrize("language", LANGUAGES)
def test_panels_keep_their_proportions_from_720p_to_4k(language):
    layouts = []
    for size in ((1280, 720), (3840, 2160)):
        with Driver(MAPS / "tavern.yaml", seed=3, language=language, size=size) as window:
            window.press("return")
            gui = window.app.gui
            layouts.append([side / size[0] for spot in gui.spots for side in gui.pixels(spot.rect)])
    assert len(layouts[0]) > 80
    assert layouts[0] == pytest.approx(layouts[1], abs=0.002)


def test_sides_are_told_apart_in_greyscale():
    def on_grey(side):
        ground = pygame.Surface((48, 48))
        ground.fill((110, 110, 110))
        ground.blit(Portraits({}).token_named("knight", side, 48))
        return ground

    tokens = [on_grey(side) for side in range(4)]
    assert all(grey_gap(tokens[a], tokens[b]) > 0.03 for a in range(4) for b in range(a))


def test_legal_targets_are_told_apart_in_greyscale():
    hero = {"stats": {"hab": 999}, "attacks": [{"name": "sword", "damage": "1d6"}]}
    with Driver(MAPS / "tavern.yaml") as window:
        window.fight(encounter_of("........ .Ab...c. ........", A=hero, b={}, c={})).click("sword")
        surface, camera = window.app.window.get_surface(), window.battle_screen.view.camera
        assert grey_gap(*(surface.subsurface(camera.rect(square)) for square in ((2, 1), (6, 1)))) > 0.05


@pytest.mark.parametrize("file", shipped_battles(), ids=lambda file: file.stem)
def test_every_action_has_an_icon_that_exists(file):
    battle = load_encounter(file).battle()
    icons = {action.icon for creature in battle.present() for action in battle.rules.actions(creature)}
    assert all(map(glyph_of, icons | {condition.icon for condition in battle.rules.conditions()}))


KEYS = [
    "return",
    "escape",
    "space",
    "tab",
    "up",
    "down",
    "left",
    "right",
    *"1234ngrox",
    "backspace",
    "page up",
]


@pytest.mark.parametrize("name", ["crypt", "camp", "ledge", "road"])
def test_random_clicks_and_keys_break_nothing(name):
    luck = Random(name)
    with Driver(MAPS / f"{name}.yaml", size=(640, 360)) as window:
        window.app.go_home = lambda: None
        window.press("return")
        for _ in range(120):
            monkey(window, luck)
        assert len(window.match.steps) > 1


def monkey(window, luck):
    """One random thing that a player could do, short of leaving the battle."""
    leaving = ("Quit", "Full screen", "Title screen", "Replay", "Review", "Next map", "Settings")
    buttons = [
        spot
        for spot in window.app.gui.spots
        if spot.click and spot.rect and not spot.name.startswith(leaving)
    ]
    chance = luck.random()
    if chance < 0.35 and buttons:
        window.click(list(window.app.gui.pixels(luck.choice(buttons).rect).center))
    elif chance < 0.7 and window.screen is window.battle_screen:
        x, y = luck.choice(window.match.battle.present()).at
        window.click((x + luck.randint(-2, 2), y + luck.randint(-2, 2)), button=luck.choice((1, 1, 1, 3)))
    elif chance < 0.75:
        luck.choice((window.undo, window.redo, lambda: window.type(luck.choice(("2d6", "-3", "é")))))()
    else:
        focused = window.app.gui.focused
        window.press("escape" if focused and focused.name.startswith(leaving) else luck.choice(KEYS))


def test_a_poster_is_painted_once_and_keeps_a_secret_room_dark(paint_posters):
    with Driver(MAPS / "tavern.yaml") as window:
        paint_posters()
        (crypt,) = posters(window.app, [MAPS / "crypt.yaml"])
        square = crypt.picture.width / 26
        treasury, hall = (
            crypt.picture.get_at((round(x * square), round(y * square)))[:3]
            for x, y in ((2.5, 3.5), (9.5, 10.5))
        )
        assert treasury == theme.NIGHT != hall
        window.app.in_background = lambda work: None
        assert posters(window.app, [MAPS / "crypt.yaml"])[0].picture.size == crypt.picture.size
