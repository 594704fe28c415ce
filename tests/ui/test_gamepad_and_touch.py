"""A gamepad and a touch screen, as the events that SDL would send for them."""

import pygame
import pytest

from game.play.context import Seating
from game.ui.battle.menus.creature_details import CreatureDetails
from game.ui.battle.menus.end_screen import EndScreen
from game.ui.battle.screen import BattleScreen
from game.ui.dialogs.help import HelpDialog
from tests.ui.driver import Driver
from tests.ui.open_field import fight

SOLO = Seating({"foes": "novice"})
SWORD = {"attacks": [{"name": "sword", "damage": "1d6+50"}], "stats": {"hab": 999, "for": 95}}


@pytest.fixture
def window():
    with Driver() as driver:
        yield driver


def pad(window, *names):
    for name in names:
        button = getattr(pygame, f"CONTROLLER_BUTTON_{name.upper()}")
        window.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=button)
        window.post(pygame.CONTROLLERBUTTONUP, instance_id=0, button=button)
        window.settle()


def tilt(window, axis, share):
    axis = getattr(pygame, f"CONTROLLER_AXIS_{axis.upper()}")
    window.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=round(32767 * share))
    return window.tick()


def pad_to(window, name):
    assert name in window.buttons
    while not (window.app.gui.focused and window.app.gui.focused.name == name):
        window.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
        window.tick()
    window.post(pygame.CONTROLLERBUTTONUP, instance_id=0, button=pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
    pad(window, "a")


def finger(window, kind, where, number=0):
    """SDL reports the first finger as a mouse too."""
    if isinstance(where, str):
        where = list(
            window.app.gui.pixels(next(h for h in window.app.gui.controls if h.name == where).rect).center
        )
    x, y = where if isinstance(where, list) else window.battle_screen.view.camera.middle(where)
    mouse = {pygame.FINGERDOWN: pygame.MOUSEBUTTONDOWN, pygame.FINGERUP: pygame.MOUSEBUTTONUP}
    if number == 0:
        window.post(mouse.get(kind, pygame.MOUSEMOTION), pos=(x, y), button=1, touch=True)
    width, height = window.app.window.size
    window.post(kind, touch_id=1, finger_id=number, x=x / width, y=y / height, window=window.app.window)
    return window.tick()


def tap(window, *places):
    for where in places:
        finger(window, pygame.FINGERDOWN, where)
        finger(window, pygame.FINGERUP, where)
        window.settle()


def test_a_gamepad_goes_from_the_title_into_a_battle(window):
    pad(window, "dpad_down", "dpad_right", "dpad_left")
    assert window.app.gui.focused
    pad(window, "b", "a", "rightshoulder")
    assert window.app.gui.focused.name == "Begin"
    pad(window, "a")
    assert isinstance(window.screen, BattleScreen)


def test_a_gamepad_walks_inspects_undoes_and_wins_with_real_dice(window):
    fight(window, "A...b", seating=SOLO, A=SWORD, b={"hp": 1})
    window.battle_screen.session.seat(Seating(SOLO.computer, ("heroes",)))
    pad(window, "dpad_right", "a")
    assert window.creature("A").at == (1, 0)
    pad(window, "back")
    assert window.creature("A").at == (0, 0)
    tilt(window, "triggerright", 1)
    tilt(window, "triggerright", 0)
    pad(window, "x")
    assert (type(window.screen), window.screen.creature.name) == (CreatureDetails, "b")
    pad(window, "b", "a", "dpad_up", "dpad_right", "a", "a")
    pad_to(window, "OK")
    assert any("d100 [11]" in line for line in window.log)
    while window.match.pending:
        pad(window, "y")
    assert isinstance(window.screen, EndScreen)
    pad_to(window, "Title screen")
    assert not isinstance(window.app.screens[0], BattleScreen)


def test_a_gamepad_aims_an_action_and_answers_a_question(window):
    fight(window, "Ab", A=SWORD)
    window.battle_screen.session.seat(Seating(real_dice=("heroes",)))
    pad(window, "rightshoulder", "a", "dpad_right", "a")
    window.press("2", "0", "return")
    pad_to(window, "Always")
    pad_to(window, "Soak")
    assert window.creature("b").standing_answers


def test_the_left_stick_points_and_a_still_gamepad_leaves_the_screen_idle(window, monkeypatch):
    fight(window)
    window.point((0, 0))
    assert tilt(window, "leftx", 1) is not None
    while window.battle_screen.controls.square != (2, 0):
        window.tick()
    tilt(window, "leftx", 0)
    pad(window, "a")
    assert window.creature("A").at == (2, 0)
    tilt(window, "lefty", 1)
    window.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    window.post(pygame.CONTROLLERDEVICEADDED, device_index=7)
    window.settle()
    window.tick(10_000)
    monkeypatch.setattr(window.app, "present", lambda: pytest.fail("it was drawn"))
    window.post(pygame.JOYAXISMOTION, instance_id=0, axis=0, value=0.1)
    assert tilt(window, "leftx", 0.1) is None


def test_the_right_stick_pans_the_board_and_scrolls_a_dialog(window):
    fight(window)
    centre = window.battle_screen.view.camera.centre.x
    tilt(window, "rightx", 1)
    window.tick()
    tilt(window, "rightx", 0)
    assert window.battle_screen.view.camera.centre.x > centre
    window.app.open(help_dialog := HelpDialog(window.app))
    tilt(window, "righty", 1)
    for _ in range(8):
        window.tick()
    assert help_dialog.scroll.offset > 0


def test_a_tap_presses_a_button_once_and_an_attack_shows_its_odds_first(window):
    fight(window, "A...b", seating=SOLO, A=SWORD)
    tap(window, (1, 0))
    assert window.creature("A").at == (1, 0)
    done = window.match.done
    tap(window, (4, 0))
    assert (window.match.done, window.notice) == (done, "Tap again to confirm.")
    tap(window, (4, 0))
    assert window.creature("A").at == (3, 0)


def test_a_long_press_inspects_and_a_drag_walks(window):
    fight(window, seating=SOLO)
    assert finger(window, pygame.FINGERDOWN, (8, 3)) is not None
    window.tick(600)
    finger(window, pygame.FINGERUP, (8, 3))
    assert isinstance(window.screen, CreatureDetails)
    tap(window, "Close")
    for kind, square in (pygame.FINGERDOWN, (0, 0)), (pygame.FINGERMOTION, (2, 1)), (pygame.FINGERUP, (2, 1)):
        finger(window, kind, square)
    assert window.creature("A").at == (2, 1)


def test_a_pinch_zooms_and_moves_nobody(window):
    fight(window)
    camera, done = window.battle_screen.view.camera, window.match.done
    zoom = camera.zoom
    finger(window, pygame.FINGERDOWN, [300, 300])
    finger(window, pygame.FINGERDOWN, [600, 300], 1)
    finger(window, pygame.FINGERMOTION, [450, 300], 1)
    finger(window, pygame.FINGERUP, [450, 300], 1)
    finger(window, pygame.FINGERUP, [300, 300])
    window.settle()
    assert (camera.zoom, window.match.done) == (pytest.approx(zoom / 2, rel=0.05), done)


def test_a_finger_scrolls_a_dialog(window):
    window.app.open(help_dialog := HelpDialog(window.app))
    window.settle()
    finger(window, pygame.FINGERDOWN, [600, 500])
    finger(window, pygame.FINGERMOTION, [600, 300])
    assert help_dialog.scroll.offset > 0
