"""Abbreviations explain themselves, labels fit, and names show in any script."""

import pygame
import pytest
from pygame import FRect, Surface

from game.catalogue import Catalogue
from game.content.creatures.portraits import portrait_suggested_by
from game.content.loading import load_encounter
from game.folders import MAPS
from game.text import say
from game.ui.toolkit.fonts import Fonts, Typeface
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.system_fonts import SystemFonts
from tests.ui.driver import Driver


def tips_along(draw, language="fr"):
    """What is shown in turn as the mouse crosses a line at height 100."""
    gui, tips = Gui(Surface((1280, 720)), Catalogue(language)), []
    gui.bubble = lambda tip, beside: tips.append(tip)
    for x in range(0, 400, 4):
        gui.mouse = x, 100
        gui.begin(live=True)
        draw(gui)
        gui.draw_tip()
    return list(dict.fromkeys(tips))


def test_each_abbreviation_of_a_line_explains_itself_when_pointed_at():
    tips = tips_along(lambda gui: gui.paragraph("CEDRIC jette HAB contre la CA.", (0, 90), 400))
    assert [tip.split(",")[0] for tip in tips] == ["HAB\xa0: habileté", "CA\xa0: classe d’armure"]


def test_a_tip_explains_the_abbreviations_that_it_does_not_spell_out():
    (tip,) = tips_along(lambda gui: gui.cover(FRect(0, 90, 50, 20), "FOR: Strength, added to RU"), "en")
    assert tip.splitlines()[1:] == ["RU: the units die, or last digit of the d100"]


def test_words_beneath_a_panel_explain_nothing():
    assert tips_along(lambda gui: (gui.text("CED", (0, 100)), gui.cover(FRect(0, 0, 400, 200)))) == []


def test_a_label_too_long_for_its_place_is_read_in_full_by_pointing():
    name = "Gaheris de la Table ronde, frère de Gauvain"
    assert tips_along(lambda gui: gui.text(name, (0, 100), room=80)) == [name]


@pytest.mark.parametrize("face", [Typeface.BODY, Typeface.TITLE])
@pytest.mark.parametrize(
    "names", [("Иван", "Пётр"), ("Άρης", "Ζεύς"), ("むさし", "さくら"), ("سلام", "كريم")]
)
def test_names_in_other_scripts_are_not_rows_of_identical_boxes(names, face):
    fonts, pictures = Fonts(), []
    if not SystemFonts().file_with(names[0][0]):
        pytest.skip("this system has no font for that script")
    for name in names:
        fonts.write(surface := Surface((200, 40)), name, (0, 20), 24, (255, 255, 255), face)
        pictures.append(pygame.image.tobytes(surface, "RGB"))
    assert pictures[0] != pictures[1]


def test_a_name_in_either_language_suggests_its_portrait():
    names = "Chef gobelin", "Squelette archer", "Magicienne", "Géant du feu", "fighter", "Ysolde"
    portraits = "goblin", "skeleton", "mage", "fire_giant", "knight", None
    assert tuple(map(portrait_suggested_by, names)) == portraits


@pytest.mark.parametrize("name", ["tavern", "camp", "ledge", "market"])
def test_no_french_label_is_cut_short_in_a_battle(name):
    with Driver(MAPS / f"{name}.yaml", language="fr") as window:
        window.fight(load_encounter(MAPS / f"{name}.yaml"))
        for creature in window.battle_screen.display.battle.present():
            window.point(creature.at)
        for keys in ("1", "2", "3", "g", "c", "f1", "escape", "f2 v"):
            window.press(*keys.split(), "escape")
        window.press("escape")
        window.click(window.app.gui.translate(say("menu.settings")))
        assert not window.cut_labels


def test_no_french_label_is_cut_short_on_the_title_screen():
    with Driver(language="fr") as window:
        window.click(window.app.gui.translate(say("practice.title")))
        assert not window.cut_labels
