"""Hiding, ambushes, guesses and the GM's hand on awareness, with the mouse."""

from zlib import crc32

import pytest

from game.play.context import Seating
from game.rules.creature import Awareness
from game.saves.save_file import read_game
from tests.playing import state_of
from tests.scenes import encounter_of
from tests.ui.driver import Driver

DARK = {"lighting": "dark"}
BOW = {"stats": {"hab": 999, "per": 999}, "attacks": [{"name": "bow", "damage": "1", "range": "ranged"}]}
SOLO = Seating({"foes": "veteran"})


@pytest.fixture
def window():
    with Driver() as driver:
        yield driver


def test_a_scout_hides_creeps_up_and_springs_an_ambush(window):
    window.fight(encounter_of("A##### ...... ###.## ###.## ###g##", A=BOW, g={}), SOLO)
    window.click("Hide", (0, 1), (3, 1))
    assert any("Stealth" in line for line in window.log) and not window.match.battle.round
    window.click((3, 4))
    assert window.creature("g").condition("surprised") and window.creature("A").sneaking
    saved = read_game(window.battle_screen.session.autosave.path)
    assert state_of(saved.match.battle) == state_of(window.match.battle)
    window.undo()
    assert "Ambush" in window.buttons and "Stop hiding" in window.buttons


def test_the_preview_of_a_guess_is_the_same_whatever_is_in_the_dark(window):
    def preview(drawing, **foe):
        window.fight(encounter_of(drawing, options=DARK, A=BOW, c={"move": 0}, b=foe), SOLO)
        window.click("bow")
        window.point((6, 0))
        window.settle()
        return window.pixels()

    assert preview("A.....b. c.......", armour=5) == preview("A..#.... c......b")
    window.click((6, 0))
    assert "A hits nothing." in window.log


def test_the_gm_wakes_and_calms_from_the_menu(window):
    window.fight(encounter_of("Ab#c", A=BOW, b={}, c={}), Seating(gm_view=True))
    window.right_click((3, 0))
    window.click("Wake")
    assert window.creature("c").id in window.match.battle.turn_order
    window.right_click((3, 0))
    window.click("Calm")
    assert window.creature("c").awareness is Awareness.CALM
    assert window.creature("c").id not in window.match.battle.turn_order


def test_no_frame_of_either_window_tells_from_how_far_a_shot_came(window):
    def film(drawing):
        hero = {"light": 1, "hp": 99, "stats": {"hab": 0}}
        window.fight(encounter_of(drawing, options=DARK, A=hero, b=BOW | {"move": 0}), SOLO)
        window.press("f2")
        window.app.settings.speed, window.app.notice = "normal", None
        screen, frames = window.battle_screen, []
        for _ in range(30):
            window.tick(170)
            frames.append((crc32(window.pixels()), crc32(window.pixels(screen.player_window.window))))
            if window.match.pending and not screen.playback.busy:
                screen.session.answer(0)
        assert "The attack on A came from the east." in window.log
        window.app.settings.speed = "instant"
        return frames

    assert film("A......b... ...........") == film("A.......... ..........b")


def test_the_only_torch_within_reach_is_taken_with_one_click(window):
    window.fight(encounter_of("A.... ##### ....g", options=DARK, A={"light": "torch"}, g={}), SOLO)
    window.click(*["More"] * ("Drop the light" not in window.buttons), "Drop the light")
    assert window.match.battle.ground_items
    window.click("Take the light")
    assert not window.match.battle.ground_items and window.creature("A").condition("lamp:torch")
