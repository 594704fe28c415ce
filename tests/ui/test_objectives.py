from dataclasses import replace

import pytest

from game.content.loading import load_encounter
from game.folders import MAPS, home
from game.play.context import Seating
from game.practice.progress import best_win, record_win
from game.rules import gm
from game.rules.commands import Move
from game.rules.creature import Status
from game.rules.events import FightEnded
from game.saves.game import Game
from game.ui.battle.menus.end_screen import EndScreen
from tests.scenes import ENGLISH
from tests.ui.driver import Driver

TOLL = f"""# My notes
map: '{MAPS / "bridge.tmx"}'
options: {{fog: false}}
creatures:
  - {{kind: bandit, name: Berthe, side: heroes, at: [3, 8]}}
  - {{kind: bandit, name: Merchant, side: neutral, at: [2, 8]}}
  - {{kind: ogre, at: [20, 3], awareness: calm}}
"""
TAVERN = MAPS / "tavern.yaml"


@pytest.fixture
def toll(tmp_path):
    (file := tmp_path / "toll.yaml").write_text(TOLL, "utf-8")
    return file


def labels(file):
    return [ENGLISH(objective.label) for objective in load_encounter(file).objectives]


def open_objectives(window):
    window.click("Objectives")
    window.click(window.buttons[-2])


def test_objectives_are_set_by_clicking_saved_won_and_undone(toll):
    with Driver(toll) as window:
        open_objectives(window)
        window.click("A square of the map…", (17, 1))
        assert "in a wall" in ENGLISH(window.screen.error)
        window.click("A square of the map…", (5, 8), "Protect", "Merchant", "Done", "Save")
        assert labels(toll) == ["Reach the flag", "Protect Merchant"]
        assert toll.read_text("utf-8").startswith(TOLL)
        window.click("Begin")
        assert "Objective. The battle is lost if Merchant falls." in window.log
        window.battle_screen.session.try_play(Move(window.creature("Berthe").id, ((4, 8), (5, 8))))
        window.settle()
        assert isinstance(window.screen, EndScreen)
        window.press("escape")
        window.undo()
        assert (window.match.battle.over, window.match.battle.objectives[0].state) == (False, "open")


def test_a_kind_may_come_twice_and_goes_with_its_creature(toll):
    toll.write_text(TOLL + "objectifs:\n  protéger: Merchant\n", "utf-8")
    with Driver(toll) as window:
        open_objectives(window)
        window.click("Hold", "Bridge", "Ford", "Done")
        window.right_click((2, 8))
        window.click("Save")
        assert labels(toll) == ["Hold Bridge", "Hold Ford"]
        window.click("Objectives", "Remove “Hold Bridge”", "Remove “Hold Ford”", "Done", "Save")
        assert "objectifs" not in toll.read_text("utf-8")


def won(encounter, computer, *commands):
    game = Game.begin(encounter, 1, Seating(computer))
    for command in commands:
        game.match.play(command)
    FightEnded(None, True, "heroes").apply(game.match.battle)
    record_win(game)
    return best_win(TAVERN)


def test_the_title_screen_shows_the_best_win():
    tavern = load_encounter(TAVERN)
    assert [won(tavern, {"foes": level}) for level in ("novice", "master", "veteran")][-1] == "master"
    (home() / "wins" / "tavern.master.won").write_bytes(b"\0damaged")
    with Driver() as window:
        assert {p.file: p.won for p in window.screen.posters if p.won} == {TAVERN: "master"}


def test_only_a_fair_win_against_the_computer_counts():
    tavern, foes = load_encounter(TAVERN), {"foes": "veteran"}
    assert won(tavern, {}) is None
    assert won(tavern, foes | {"heroes": "master"}) is None
    assert won(tavern, foes, gm.SetStatus(0, Status.DEAD)) is None
    assert won(replace(tavern, recruits=tavern.recruits[1:]), foes) is None
