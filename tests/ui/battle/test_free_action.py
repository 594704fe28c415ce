"""The GM's free action, kept buttons and the menu of conditions."""

import pytest

from game.rules.gm.free_action import kept_actions
from game.saves.save_file import read_game
from tests.playing import state_of
from tests.ui.open_field import fight, fill, on_show
from tests.ui.windows import small_window

GM = "The GM’s hand (G, or right-click)"
NEW = GM, "Free action: any dice or spell…"


@pytest.fixture
def window():
    with small_window() as driver:
        yield driver


def saved(window):
    return read_game(window.battle_screen.session.autosave.path).match.battle


def test_a_save_has_its_odds_before_it_is_rolled(window, monkeypatch):
    fight(window, rules="d20", b={"saves": {"will": 3}})
    window.click(*NEW, "Add: Effects", "Shaken")
    fill(window, Name="Wail", DC="15")
    window.click("Save", "Will")
    assert "Shaken (Will DC 15)" in on_show(window, monkeypatch)
    window.click("Aim")
    window.point((8, 3))
    assert "55% Shaken" in on_show(window, monkeypatch)
    window.click((8, 3))
    assert any("Will save" in line and "DC 15" in line for line in window.log)


@pytest.mark.parametrize("rules", ["rulebook", "d20", "adnd", "brigandyne"])
def test_a_kept_action_joins_its_creatures_bar_and_is_saved_and_undone(window, rules):
    fight(window, rules=rules)
    before = state_of(window.match.battle)
    window.click(*NEW)
    fill(window, Name="Spark", Damage="1d1+3")
    window.click("Type", "Electricity")
    window.press("escape")
    window.click("Keep as a button")
    assert [each.name for each in saved(window).creatures[0].sheet.actions] == ["Spark"]
    window.click("Spark", (8, 3))
    assert window.creature("b").hp == 26
    window.undo()
    window.undo()
    assert state_of(window.match.battle) == before and "Spark" not in window.buttons


def test_the_gms_own_button_takes_an_origin_for_its_line_and_can_be_changed(window):
    fight(window)
    window.click(*NEW, "It is nobody’s doing", "Area", "Line")
    fill(window, Name="Darts", Damage="2")
    window.click("Keep as a button", GM)
    assert "Darts" not in window.buttons
    window.click("Kept actions", "Darts", (1, 3), (2, 3))
    assert (window.creature("A").hp, window.creature("b").hp) == (30, 28)
    window.click(GM, "Kept actions", "Change one", "Darts")
    fill(window, Damage="5")
    window.click("Keep as a button")
    assert [(str(each.damage), each.area) for each in kept_actions(saved(window))] == [("5", "line 12")]
    window.click(GM, "Kept actions", "Remove one", "Darts")
    assert not window.match.battle.kept_actions


def test_a_zone_is_painted_on_any_squares(window):
    fight(window)
    window.click(
        *NEW, "Add: Effects", "Zone", "Effects, 1, Look", "Ice", "Aim", "Any squares", (2, 1), (5, 2), "Done"
    )
    assert [(zone.look, zone.squares) for zone in window.match.battle.zones] == [("ice", {(2, 1), (5, 2)})]


def test_what_could_do_nothing_is_refused_with_the_reason(window):
    fight(window)
    window.click(*NEW, "Aim")
    assert window.screen.error == "Give some damage, or add an effect"
    window.click("Add: Effects", "Teleport")
    assert window.screen.error is None
    window.click("It is nobody’s doing", "Aim")
    assert window.screen.error.startswith("Only a creature can summon or teleport")


def test_dice_can_be_only_rolled(window):
    fight(window)
    window.click(*NEW, "Just roll dice")
    window.type("1d1+6")
    window.press("return")
    assert window.log[-1].endswith("= 7") and window.screen is window.battle_screen


def test_a_listed_condition_is_given_for_some_turns_and_stacks(window):
    fight(window, rules="d20")
    for _ in range(2):
        window.right_click((8, 3))
        window.click("Add a condition", "Energy drain")
    assert [each.value for each in window.creature("b").modifiers("attack")] == [-2]
    window.right_click((8, 3))
    window.click("Add a condition")
    window.click(*["More: Rounds (0: as usual)"] * 2, "Slowed")
    assert window.creature("b").condition("slowed").turns == 2
