import os

import pytest

from game.cli import main
from game.ui.battle.screen import BattleScreen
from game.ui.screens.prepare import Prepare
from tests.ui.driver import Driver

BARE = """<map orientation="orthogonal" width="8" height="6" tilewidth="16" tileheight="16">
<objectgroup name="things">{}</objectgroup></map>"""
WALL = '<object id="1" class="wall" x="48" y="0" width="16" height="48"/>'


def rewrite(file, text):
    stamp = file.stat().st_mtime_ns + 10**9
    file.write_text(text, "utf-8")
    os.utime(file, ns=(stamp, stamp))


@pytest.fixture
def bare_map(tmp_path):
    (file := tmp_path / "bare.tmx").write_text(BARE.format(""))
    return file


def test_a_map_without_creatures_is_peopled_by_clicking(bare_map):
    with Driver(bare_map) as window:
        window.click("Begin")
        assert window.notice == "There is nobody on the map yet: add a creature first."
        window.click("Add a creature…", "Knight", (1, 1))
        window.click("Add a creature…", "Goblin", (6, 1), (6, 4), (6, 4))
        assert window.notice == "That square is taken."
        window.click("Begin")
        assert isinstance(window.screen, BattleScreen)
        placed = window.match.battle_after(1).present()
        assert [(creature.side, creature.at) for creature in placed] == [
            ("heroes", (1, 1)),
            ("foes", (6, 1)),
            ("foes", (6, 4)),
        ]


def test_the_window_follows_the_file_and_keeps_the_last_good_map(bare_map):
    with Driver(bare_map) as window:
        screen = window.screen
        rewrite(bare_map, BARE.format(WALL))
        window.settle()
        assert sum(screen.stage.battle.board.ground) == 3
        rewrite(bare_map, BARE.format(WALL)[:-20])
        window.settle()
        assert sum(screen.stage.battle.board.ground) == 3
        assert any("the last good version is still shown" in button for button in window.buttons)
        rewrite(bare_map, BARE.format(""))
        window.settle()
        assert (sum(screen.stage.battle.board.ground), screen.watcher.problems) == (0, ())


def test_a_bad_file_shows_its_place_and_cause_in_the_window(bare_map):
    (file := bare_map.with_name("bad.yaml")).write_text(
        "map: bare.tmx\ncreatures:\n  - {kind: gobelinn, at: [1, 1]}\n"
    )
    with Driver(file) as window:
        window.click("This file cannot be opened")
        assert [window.app.gui.tell(words) for words in window.screen.paragraphs] == [
            "bad.yaml:3: error: unknown kind “gobelinn”; did you mean “goblin”?"
        ]


def test_a_new_campaign_dropped_on_the_window_plays(bare_map, tmp_path):
    assert main(["new", str(tmp_path / "ma campagne")]) == 0
    with Driver(bare_map) as window:
        window.drop(tmp_path / "ma campagne" / "encounter.yaml")
        assert isinstance(window.screen, Prepare)
        assert window.screen.watcher.problems == ()
        window.click("Begin")
        assert len(window.match.battle.present()) == 7


def test_editing_the_map_shows_its_secrets_and_editing_the_party_does_not(tmp_path):
    assert main(["new", str(tmp_path / "campaign")]) == 0
    with Driver(tmp_path / "campaign/encounter.yaml") as window:
        for name, for_players in (("party.yaml", True), ("map.tmx", False)):
            file = tmp_path / "campaign" / name
            rewrite(file, file.read_text("utf-8") + "\n")
            window.settle()
            assert window.screen.for_players == for_players
