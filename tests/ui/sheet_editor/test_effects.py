"""Defences, traits, actions and effects in the sheet editor."""

import pytest

from game.content.creatures.bestiary import Bestiary
from game.content.creatures.sheet_values import SheetConverter, as_text
from game.content.forms.reader import Reader
from game.content.loading import read_ruleset
from game.ui.sheet_editor.drafts import draft_of, written_of
from tests.ui.open_field import fight, fill, on_show
from tests.ui.windows import small_window


@pytest.fixture
def window():
    with small_window() as driver:
        yield driver


def edit(window, **sheet):
    fight(window, rules="d20", b=sheet)
    window.right_click((8, 3))
    window.click("Edit the sheet")


def test_defences_are_picked_from_lists(window):
    edit(window)
    assert "Immunities" not in window.buttons
    window.click("Add to the sheet…", "Defences", "Immunities", "Cold", "Stuck")
    window.press("escape")
    window.click("Add: Resistances", "Fire")
    fill(window, **{"Resistances, fire": "10", "Regeneration, Amount": "5"})
    window.click("Save")
    sheet = window.creature("b").sheet
    assert (sheet.immune, sheet.resist, sheet.regeneration.amount) == (("cold", "stuck"), {"fire": 10}, 5)


def test_an_effect_shows_only_its_own_fields_and_is_read_back(window, monkeypatch):
    effect = "Attacks, 1, Effects, 1, "
    edit(window, attacks=[{"name": "bite", "bonus": 4, "damage": "1d8"}])
    window.click("Add: Attacks, 1, Effects", "Damage")
    fill(window, **{effect + "Dice": "1d6"})
    window.click(effect + "Effect", "Drain", "Save")
    assert effect + "Dice" not in window.buttons
    assert [path for path, _ in window.screen.panel.mistakes] == [("attacks", 0, "effects", 0)]
    fill(window, **{effect + "Amount": "1d4", effect + "DC": "13"})
    window.click(effect + "Applies to", "STR")
    assert "STR −1d4 (Fortitude DC 13)" in on_show(window, monkeypatch)
    window.click("Save")
    assert window.creature("b").sheet.attacks[0].effects[0].to == "str"


def test_a_trait_becomes_an_aura(window):
    edit(window)
    window.click("Add to the sheet…", "Traits")
    fill(window, **{"Traits, 1, Name": "Stench", "Traits, 1, Aura": "10 ft"})
    window.click("Add: Traits, 1, Effects", "Sickened", "Save")
    assert [aura.radius for aura in window.creature("b").sheet.auras] == [2]


@pytest.mark.parametrize(
    "written",
    [
        {"regeneration": 5},
        {"regeneration": {"amount": 5, "except": ["acid"]}, "immune": ["cold", "energy drain"]},
        {"actions": [{"name": "a", "area": "30-ft. cone", "effects": ["energy drain"]}]},
        {"actions": [{"name": "a", "area": "cone", "range": 8}, {"name": "b", "area": "line 60 ft"}]},
    ],
)
def test_what_is_not_touched_is_written_back_as_it_was(written):
    converter, written = SheetConverter(Bestiary(read_ruleset(Reader(), "d20"))), as_text(written)
    assert written_of(draft_of(converter.expand(written), converter.creature)) == written
