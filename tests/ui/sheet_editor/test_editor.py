"""Making and editing characters in the window."""

import pygame
import pytest

from game.catalogue import Catalogue
from game.content.campaign import make_campaign
from game.content.checking import check_file
from game.content.loading import load_encounter
from game.folders import MAPS
from game.saves.save_file import read_game
from game.ui.sheet_editor.editor import SheetEditor
from tests.ui.open_field import fill
from tests.ui.windows import small_window

BATTLES = ["bridge", "camp", "ledge", "road"]


@pytest.fixture
def campaign(tmp_path):
    make_campaign(tmp_path / "campaign")
    return tmp_path / "campaign"


@pytest.fixture
def face(tmp_path):
    picture = pygame.Surface((30, 40))
    picture.fill((200, 0, 200))
    pygame.image.save(picture, tmp_path / "Mon héros.png")
    return tmp_path / "Mon héros.png"


def heroes(window):
    placement = window.app.screens[0].placement
    return {window.app.gui.translate(c.name): c for c in placement.battle.present() if c.is_hero}


def error(window):
    return window.app.gui.translate(window.screen.error)


def test_an_edit_goes_to_the_party_file_and_shows_on_the_map(campaign):
    before = (campaign / "party.yaml").read_text("utf-8")
    with small_window(campaign / "encounter.yaml") as window:
        window.click("Characters", "Aldric")
        fill(window, **{"Stats, FOR": "90"})
        window.click("Save")
        assert heroes(window)["Aldric"].sheet.stats.strength == 90 and len(heroes(window)) == 4
    assert (campaign / "party.yaml").read_text("utf-8") == before.replace(
        "Aldric}", "Aldric, stats: {for: 90}}"
    )


def test_taking_away_what_a_kind_gives_really_takes_it_away(campaign):
    with small_window(campaign / "encounter.yaml") as window:
        was = heroes(window)["Aldric"].sheet
        window.click("Characters", "Aldric")
        fill(window, Shield="")
        window.click("Remove: Attacks, 1", "Save")
        sheet = heroes(window)["Aldric"].sheet
    assert was.shield and (sheet.shield, sheet.attacks, sheet.stats) == (0, was.attacks[1:], was.stats)


@pytest.mark.parametrize("battle", BATTLES)
def test_a_character_made_on_a_shipped_battle_is_offered_again(battle, home):
    shipped = {file: file.read_bytes() for file in MAPS.rglob("*.yaml")}
    with small_window(MAPS / f"{battle}.yaml") as window:
        window.click("Characters", "New character")
        window.type("Zoé")
        fill(window, **{"Hit points": "17"})
        window.click("Add: Attacks")
        window.type("ladle")
        fill(window, **{"Attacks, 1, Damage": "2"})
        if "Attacks, 1, To hit" in window.buttons:
            fill(window, **{"Attacks, 1, To hit": "55%"})
        window.click("Add to the sheet…", "All fields")
        window.press("return")
        assert not isinstance(window.screen, SheetEditor)
    with small_window(MAPS / f"{battle}.yaml") as window:
        window.click("Characters", "Take " + (first := next(iter(heroes(window)))) + " off the map")
        window.click("Put Zoé on the map")
        zoe = heroes(window)["Zoé"]
        assert (zoe.hp, zoe.sheet.attacks[0].name) == (17, "ladle") and first not in heroes(window)
    assert not check_file(next((home / "parties").iterdir()))
    assert all(file.read_bytes() == data for file, data in shipped.items())


def test_a_shipped_hero_is_edited_as_a_copy_on_the_same_square(home):
    with small_window(MAPS / "bridge.yaml") as window:
        square = heroes(window)["Pipo"].at
        window.click("Characters", "Pipo")
        fill(window, **{"Hit points": "30"})
        window.click("Save", "Pipo")
        fill(window, **{"Hit points": "31"})
        window.click("Save")
        assert (heroes(window)["Pipo"].hp, heroes(window)["Pipo"].at, len(heroes(window))) == (31, square, 4)
    assert (home / "parties" / "rulebook.yaml").read_text().count("Pipo") == 1


def test_a_hero_may_start_from_a_monster(campaign):
    with small_window(campaign / "encounter.yaml") as window:
        window.click("Characters", "New character")
        window.type("Grok")
        window.click("Start from the bestiary", "Orc", "Save")
        assert heroes(window)["Grok"].sheet.kind == "orc"


def test_a_mistake_gets_the_message_that_the_file_would_and_nothing_typed_is_lost(campaign):
    party = campaign / "party.yaml"
    before = party.read_text("utf-8")
    with small_window(campaign / "encounter.yaml") as window:
        window.click("Characters", "Maëlle")
        fill(window, Name="Maëlle II", **{"Attacks, 1, Damage": "1d"})
        window.click("Save")
        said = error(window)
        window.press("escape", "return")
        assert isinstance(window.screen, SheetEditor) and window.screen.written["name"] == "Maëlle II"
        window.press("escape")
        window.click("Discard")
    assert party.read_text("utf-8") == before
    party.write_text(before.replace("1d6+4", "1d"), "utf-8")
    assert said == "Attacks, 1, Damage: " + Catalogue("en")(check_file(party)[0].cause)


def test_a_dropped_picture_becomes_the_portrait(campaign, face):
    with small_window(campaign / "encounter.yaml") as window:
        window.click("Characters", "Pipo")
        window.drop(campaign / "map.tmx")
        window.click("Close")
        window.drop(face)
        window.click("Save")
    picture = face.read_bytes()
    face.unlink()
    assert list(load_encounter(campaign / "encounter.yaml").portraits.values()) == [picture]


def test_the_portrait_of_ones_own_character_goes_into_the_save(face):
    with small_window(MAPS / "bridge.yaml") as window:
        window.click("Characters", "Pipo")
        window.drop(face)
        window.click("Save", "Close", "Begin")
        assert list(read_game(window.battle_screen.session.autosave.path).portraits.values()) == [
            face.read_bytes()
        ]


@pytest.mark.parametrize("battle", BATTLES)
def test_the_gm_rewrites_a_sheet_in_battle_and_can_undo_it(battle, face):
    with small_window() as window:
        window.fight(load_encounter(MAPS / f"{battle}.yaml"))
        hero = next(c for c in window.match.battle.present() if c.is_hero)
        window.right_click(hero.at)
        window.click("Edit the sheet")
        fill(window, **{"Hit points": "77"})
        window.drop(face)
        window.click("Save")
        saved = read_game(window.battle_screen.session.autosave.path)
        sheet = saved.match.battle.creatures[hero.id].sheet
        assert (
            sheet.to_json() == hero.sheet.model_copy(update={"hp": 77, "portrait": sheet.portrait}).to_json()
        )
        assert saved.portraits[sheet.portrait] == face.read_bytes()
        window.undo()
        assert window.match.battle.creatures[hero.id].sheet.hp == hero.sheet.hp
