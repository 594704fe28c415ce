from dataclasses import replace

import pytest

from game.play.context import Seating
from game.rules.battle import Chest
from game.rules.downtime.purse import purse
from game.saves.packing import pack_game, unpack_game
from game.ui.party.screen import PartyScreen
from tests.scenes import encounter_of
from tests.ui.driver import Driver

DRAWING = """
    #########
    #AB..c..#
    #.......#
    #########
    #z......#
"""
BANDIT = {"wounds": 99, "gold": 6, "attacks": [{"name": "mace", "damage": "1d6"}]}


@pytest.fixture
def driver():
    with Driver() as driver:
        yield driver


def camp(driver, loot=("2d6 gp", "ruby"), locked=False, seating=None):
    encounter = encounter_of(DRAWING, A={"wounds": 9}, B={}, c=BANDIT, z={})
    battlemap = replace(encounter.map, chests=(Chest("Coffer", ((7, 2),), loot, locked),))
    return driver.fight(replace(encounter, map=battlemap), seating)


def test_an_evenings_bookkeeping_is_done_with_the_mouse_undone_and_saved(driver):
    camp(driver).click("The party: loot, rest, experience", "Search all the fallen", "mace", "Give to A")
    driver.click("Experience", "Award for B")
    driver.type("40")
    driver.click("Award experience", "Purse: 6 gp")
    driver.type("2,5")
    driver.click("OK", "Rest", "Rest until morning")
    assert driver.screen is driver.battle_screen
    for battle in (driver.match.battle, unpack_game(pack_game(driver.screen.session.game)).match.battle):
        a, b = battle.creatures[0], battle.creatures[1]
        assert (a.sheet.xp, b.sheet.xp, purse(battle), a.hp, battle.day) == (7, 40, 350, 10, 2)
        assert [item.name for item in a.gear] == ["mace"]
    for _ in range(5):
        driver.undo()
    assert (purse(driver.match.battle), driver.match.battle.day, driver.match.can_undo) == (0, 1, False)


def test_a_click_on_a_chest_walks_there_and_shows_what_it_held(driver):
    camp(driver, locked=True).click((7, 2))
    assert driver.log[-1].endswith("tries Coffer: it is locked.") and driver.screen is driver.battle_screen
    driver.click((7, 2))
    assert driver.notice == "Coffer is locked."
    driver.click("Allow anyway")
    assert isinstance(driver.screen, PartyScreen) and "ruby" in driver.buttons


def test_the_screen_gives_way_to_a_real_die(driver):
    camp(driver, seating=Seating(real_dice=("heroes",))).press("c")
    driver.click("Coffer")
    assert driver.screen is driver.battle_screen and driver.match.pending.asked.sides == 6


def test_nothing_on_screen_tells_what_a_chest_holds_until_it_is_searched(driver):
    def pictures(loot):
        camp(driver, loot).right_click((7, 2))
        menu = driver.pixels()
        driver.press("escape", "c")
        return menu, driver.pixels()

    assert pictures(()) == pictures(("500 gp", "crown"))


def test_armour_is_repaired_from_the_screen_and_paid_from_the_purse(driver):
    knight = {"class": "warrior", "armour": {"name": "mail", "wear": 4}}
    driver.fight(encounter_of("AB", "adnd", A=knight, B={"class": "warrior", "gold": 10})).press("c")
    driver.click("Rest", "Repair A’s gear", "OK")
    assert purse(driver.match.battle) == 250 and "Repair A’s gear" not in driver.buttons
