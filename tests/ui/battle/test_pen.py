import pytest

from game.saves.packing import pack_game, unpack_game
from tests.scenes import encounter_of
from tests.ui.driver import Driver

DRAWING = """
    ###########
    #A...#....#
    #....#...z#
    ###########
"""


@pytest.fixture
def driver():
    with Driver() as driver:
        yield driver.fight(encounter_of(DRAWING, A={}, z={}))


def label(driver, square, words):
    driver.click("Label", square)
    driver.type(words)
    driver.press("return")


def test_strokes_and_labels_are_drawn_erased_undone_and_saved(driver):
    driver.press("e")
    driver.click("Blue")
    driver.drag((1, 2), (4, 2))
    label(driver, (3, 1), "Altar {x}")
    stroke, words = marks = driver.match.battle.marks
    assert (stroke.colour, words.label, stroke.gm_only) == ("blue", "Altar {x}", False)
    assert unpack_game(pack_game(driver.screen.session.game)).match.battle.marks == marks
    driver.click("Erase", (2, 2))
    assert driver.match.battle.marks == (words,)
    driver.undo()
    assert driver.match.battle.marks == marks
    driver.click("Erase all")
    assert not driver.match.battle.marks


def test_players_see_neither_the_gms_own_marks_nor_any_under_the_fog(driver):
    screen = driver.screen
    screen.toggle_player_window()
    screen.session.set_gm_view(True)
    driver.settle()
    blank = driver.pixels(screen.player_window.window)
    driver.press("e")
    driver.drag((1, 2), (4, 2))
    label(driver, (3, 1), "Trapped")
    driver.click("For the GM alone")
    label(driver, (8, 1), "Lair")
    driver.click("Draw")
    driver.drag((7, 2), (9, 1))
    assert [mark.gm_only for mark in driver.match.battle.marks] == [True, True, False, False]
    assert driver.pixels(screen.player_window.window) == blank
    driver.drag((2, 1), (4, 1))
    assert driver.pixels(screen.player_window.window) != blank


def test_in_the_players_view_the_eraser_spares_what_they_cannot_see(driver):
    driver.screen.session.set_gm_view(True)
    driver.press("e")
    driver.drag((1, 2), (4, 2))
    driver.screen.session.set_gm_view(False)
    driver.press("e")
    driver.click("Erase", (2, 2), "Erase all")
    assert (len(driver.match.battle.marks), driver.notice) == (1, "There is nothing to erase.")
