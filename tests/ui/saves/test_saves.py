"""Saves, files and replays."""

import sqlite3
from contextlib import closing

import pygame
import pytest

from game.content.campaign import make_campaign
from game.content.loading import load_encounter
from game.content.problems import FileRefusedError
from game.folders import MAPS
from game.play.context import Seating
from game.rules import gm
from game.rules.commands import EndTurn
from game.rules.dice import Dice
from game.saves.folder import all_saves, delete_save, read_summary, save_copy
from game.saves.game import Game
from game.saves.save_file import SaveFile, read_game
from game.ui.saves.replay import ReplayScreen
from game.ui.toolkit.gui import Button
from tests.scenes import encounter_of
from tests.ui.windows import small_window


@pytest.fixture
def game():
    """The first hero has 9 hit points at step 2, 8 at step 4, and so on."""
    game = Game.begin(load_encounter(MAPS / "bridge.yaml"), 1, Seating())
    for hp in range(9, 4, -1):
        game.match.play(gm.SetHitPoints(first_hero(game.match.battle).id, hp))
        game.match.play(EndTurn())
    return game


def first_hero(battle):
    return next(creature for creature in battle.present() if creature.is_hero)


def test_a_named_copy_keeps_its_name_as_text_and_stays_as_it_was(game, home):
    name = "../x'); DROP {é}"
    with small_window(save_copy(game, "Bridge")) as window:
        window.battle_screen.open_menu()
        window.settle()
        window.click("Save as…")
        window.type(name)
        window.press("return")
        window.battle_screen.session.try_play(EndTurn())
    done = {read_summary(file).name: read_game(file).match.done for file in all_saves()}
    assert done == {name: 11, "Bridge": 12}


def test_damaged_and_newer_saves_are_named_as_such_and_left_alone(game):
    sound, newer, damaged = (save_copy(game, name) for name in ("Sound", "Newer", "Damaged"))
    with closing(sqlite3.connect(newer)) as database:
        database.execute("PRAGMA user_version = 99")
    damaged.write_bytes(damaged.read_bytes()[:500])
    before = newer.read_bytes(), damaged.read_bytes()
    assert (read_summary(newer).error.key, read_summary(damaged).error.key) == ("save.newer", "save.damaged")
    assert save_copy(game, "Damaged") != damaged
    all_saves()[0].unlink()
    with small_window() as window:
        window.click("Saved battles", damaged.name, "Close", newer.name, "Close", "Close", "Continue")
        assert damaged.name in window.app.gui.translate(window.screen.paragraphs[0])
        assert "“Sound”" in window.app.gui.translate(window.screen.paragraphs[1])
        window.click("Open the older save")
        assert window.battle_screen.session.autosave.path == sound
    assert (newer.read_bytes(), damaged.read_bytes()) == before


def test_a_save_is_deleted_only_once_confirmed(game):
    file = save_copy(game, "Bridge")
    with small_window() as window:
        window.click("Saved battles", "Delete: Bridge")
        window.press("return")
        assert file.exists()
        window.click("Delete: Bridge", "Delete", "Close")
        assert not file.exists() and "Continue" not in window.buttons


def test_a_save_in_play_cannot_be_deleted(game):
    held, _ = SaveFile.open(file := save_copy(game, "Bridge"))
    with pytest.raises(FileRefusedError):
        delete_save(file)
    held.close()
    assert file.exists()


def test_the_keyboard_alone_opens_a_file_and_its_folder_is_remembered(tmp_path):
    make_campaign(tmp_path / "Ma campagne")
    with small_window() as window:
        window.click("Open a file")
        for typed in (str(tmp_path), "CAMP", "enc"):
            window.type(typed)
            window.press("return")
        assert window.screen.placement.encounter.file == tmp_path / "Ma campagne" / "encounter.yaml"
    with small_window() as window:
        window.click("Open a file")
        assert "map.tmx" in window.buttons and "campaign.tiled-project" not in window.buttons


def test_a_plain_picture_asks_for_its_squares(tmp_path):
    pygame.image.save(pygame.Surface((600, 400)), tmp_path / "cave.png")
    with small_window() as window:
        window.drop(tmp_path / "cave.png")
        window.type("many")
        window.press("return")
        assert window.screen.error.key == "map.import.bad_squares"
        window.press("a", mod=pygame.KMOD_LCTRL)
        window.type("12")
        window.press("return")
        board = window.screen.placement.battle.board
    assert (board.width, board.height) == (12, 8)


def test_a_replay_steps_both_ways_and_plays_to_its_end(game):
    save_copy(game, "Bridge")
    with small_window() as window:
        window.click("Saved battles", "Replay: Bridge")
        seen = []
        for key in ("right", "right", "right", "left", "end", "home"):
            window.press(key)
            seen.append(first_hero(window.screen.playback.battle).hp)
        assert seen == [9, 9, 8, 9, 5, first_hero(game.match.battle).sheet.hp]
        window.click("Timeline")
        assert window.screen.step == 6
        window.press("space")
        for _ in range(10):
            window.tick(300)
        assert (window.screen.step, window.screen.playing) == (11, False)


def test_taking_over_makes_a_new_save_and_leaves_the_original(game):
    file = save_copy(game, "Bridge")
    before = file.read_bytes()
    with small_window() as window:
        window.app.open(ReplayScreen(window.app, read_game(file), step=4))
        window.settle()
        window.click("Take over from here")
        window.battle_screen.session.try_play(EndTurn())
        branch = window.battle_screen.session.autosave.path
    match = read_game(branch).match
    assert (len(match.steps), first_hero(match.battle).hp, file.read_bytes()) == (5, 8, before)


def test_a_replay_shows_a_hidden_foe_only_while_the_gm_peeks():
    pictures = []
    with small_window() as window:
        for square in ((5, 5), (6, 9)):
            encounter = load_encounter(MAPS / "bridge.yaml")
            game = Game.begin(encounter, 1, Seating())
            game.match.play(gm.Hide(0, True))
            game.match.play(gm.Place(0, square))
            window.app.show(ReplayScreen(window.app, game, step=3))
            window.settle()
            players = window.pixels()
            window.press("p", hold=True)
            pictures.append((players, window.pixels()))
            window.press("p")
    assert pictures[0][0] == pictures[1][0] and pictures[0][1] != pictures[1][1]


def test_a_question_about_an_unseen_foe_is_still_waiting_when_its_save_is_read():
    encounter = encounter_of("A#b.", A={}, b={"kind": "goblin"})
    game = Game.begin(encounter, 1, Seating(real_dice=("foes",)), fog=True)
    game.match.for_players = False  # The GM is holding P.
    foe = next(c for c in game.match.battle.present() if not c.is_hero)
    game.match.play(gm.FreeAction(foe.id, "chant", foe.squares, roll=Dice.parse("1d6")))
    match = read_game(file := save_copy(game, "Chant")).match
    assert (match.pending.asked, match.done) == (game.match.pending.asked, game.match.done)
    with small_window(file) as window:
        assert window.match.pending is None


def test_a_menu_opens_over_a_notice(game):
    with small_window(save_copy(game, "Bridge")) as window:
        window.app.notify("Something about the save. " * 6, Button("Offer", lambda: None))
        window.settle()
        assert "Offer" in window.buttons
        window.press("escape")
        assert "Offer" not in window.buttons and "Replay" in window.buttons
        window.press("escape")
        assert "Offer" in window.buttons


def test_a_battle_that_waits_for_its_first_dice_has_nothing_to_replay():
    encounter = encounter_of("A.b", rules="d20", A={"hp": 9}, b={"hp": 9})
    save_copy(Game.begin(encounter, 1, Seating(real_dice=("heroes",))), "Early")
    with small_window() as window:
        window.click("Saved battles", "Replay: Early")
        assert window.notice == "There is nothing to replay yet."
