"""Searching the bestiary, and pasting stat blocks into it."""

import pygame
import pytest

from game.content.creatures.pasted_kinds import PastedKinds
from game.folders import MAPS
from game.saves.save_file import read_game
from tests.rules.rulesets.d20.test_stat_blocks import FRENCH, PROSE, TABLE
from tests.ui.driver import Driver

PASTE, REVEAL = "Paste a stat block (Ctrl + V)", "I am the GM: show my own creatures"


@pytest.fixture
def window():
    with Driver(MAPS / "camp.yaml", size=(640, 360)) as driver:
        driver.click("Add a creature…")
        yield driver


@pytest.fixture
def paste(window, monkeypatch):
    def press_control_v(text):
        monkeypatch.setattr(pygame.scrap, "get_text", lambda: text)
        window.press("v", mod=pygame.KMOD_LCTRL)
        return " ".join(map(window.app.gui.translate, getattr(window.screen, "paragraphs", ())))

    return press_control_v


def listed(window):
    return [kind.name for kind in window.screen.found]


def kept(window):
    return list(PastedKinds(window.app.screens[0].placement.encounter.rules).bestiary().own_kinds())


def test_a_kind_is_found_by_its_french_name_without_accents(window):
    window.type("araignee GEANTE")
    assert listed(window) == ["Giant spider"]
    assert window.screen.card.kind.name == "Giant spider"


def test_filters_add_up(window):
    window.click("Any type", "Dragon", "Any strength", "CR 10 and up")
    assert listed(window) == ["Adult red dragon"]
    window.click("Mine only")
    assert listed(window) == []


def test_a_short_text_is_pasted_into_the_search(window, paste):
    paste("troll")
    assert listed(window)[0] == "Troll" and kept(window) == []


def test_a_pasted_creature_is_reported_on_kept_once_and_fights_from_a_save(window, paste):
    for _ in range(2):
        assert "wallow" in paste(TABLE + PROSE)
        window.click("Close")
    assert (listed(window)[0], kept(window)) == ("Bog Hulk", ["bog_hulk"])
    window.click("Bog Hulk", (5, 8))
    window.press("escape")
    window.click("Begin")
    hulk = window.creature("Bog Hulk")
    assert (
        read_game(window.battle_screen.session.autosave.path).match.battle.creatures[hulk.id].sheet.hp == 59
    )


def test_pasting_shows_no_other_kind_of_the_gms(window, paste):
    paste(TABLE.replace("Bog Hulk", "Secret Lich"))
    window.click("Close", "Cancel", "Add a creature…")
    paste(FRENCH)
    window.click("Close")
    window.click("Mine only")
    assert listed(window) == ["Bog Hulk"]
    window.click(REVEAL)
    assert listed(window) == ["Bog Hulk", "Secret Lich"]


def test_a_block_with_no_name_asks_for_one_and_can_be_deleted(window, paste):
    paste(TABLE.removeprefix("Bog Hulk\n"))
    window.type("No: 1 # hulk")
    window.click("OK", "Close")
    assert (listed(window)[0], kept(window)) == ("No: 1 # hulk", ["no_1_hulk"])
    window.click("Delete No: 1 # hulk", "Delete")
    assert kept(window) == [] and "No: 1 # hulk" not in listed(window)


def test_other_text_is_refused_with_the_reason(window, paste):
    assert "this is no stat block" in paste("Shopping list\nEggs: 6\nMilk: 1 l")
    assert kept(window) == []


def test_a_file_that_the_gm_has_spoilt_is_left_as_it_is(window, paste):
    file = window.screen.pasted.path
    file.parent.mkdir(parents=True)
    file.write_text("hag: {hp: 3", "utf-8")
    assert str(file) in paste(TABLE)
    assert file.read_text("utf-8") == "hag: {hp: 3"


def test_a_kind_with_a_mistake_says_which(window):
    file = window.screen.pasted.path
    file.parent.mkdir(parents=True)
    file.write_text("# Mine\nhag: {hp: lots}\n", "utf-8")
    window.click("Cancel", "GM’s view: show secrets", "Add a creature…", "Hag")
    assert "d20.yaml:2" in window.app.gui.translate(window.screen.paragraphs[0])
