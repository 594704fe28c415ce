import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from random import Random

import pygame
import pytest

from game.content.loading import load_encounter
from game.content.problems import FileRefusedError
from game.folders import ASSETS, MAPS
from game.play.context import Seating
from game.play.requests import DieRequest
from game.rules.battle import Trap
from game.rules.commands import Act, EndTurn, Move
from game.rules.dice import Dice
from game.rules.effects.conditions import bleeds
from game.rules.effects.types import Clock, Condition
from game.rules.gm import AddCondition, Reorder
from game.rules.sheet import TrapSheet
from game.saves.game import Game
from game.saves.rows import FORMAT
from game.saves.save_file import SaveFile, read_game
from tests.playing import state_of
from tests.saves.disk import full_disk
from tests.scenes import ENGLISH, ROOT, encounter_of

HERO = {"stats": {"hab": 999, "for": 95}, "attacks": [{"name": "sword", "damage": "1d6"}]}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "battle.escarmouche"


def skirmish(seating=None, **more):
    return Game.begin(encounter_of("A...b ..c..", A=HERO, b={}, c={}, **more), 1, seating or Seating())


def reopened(game, path):
    SaveFile.create(path, game).close()
    return read_game(path).match


def cause(deed, *arguments):
    with pytest.raises(FileRefusedError) as refused:
        deed(*arguments)
    return ENGLISH(refused.value.problems[0].cause)


def test_undo_across_an_expiry_brings_back_the_condition_and_the_hit_points():
    match = skirmish().match
    victim = match.battle.turn_order[1]
    match.play(
        AddCondition(victim, bleeds(Condition("burning", "burning", clock=Clock(1)), Dice.parse("1d4")))
    )
    before = state_of(match.battle)
    match.play(EndTurn())
    match.play(EndTurn())
    assert match.battle.creatures[victim].hp < 14
    assert not match.battle.creatures[victim].conditions
    match.undo()
    match.undo()
    assert state_of(match.battle) == before


def test_a_trap_stops_a_move_and_undo_then_redo_gives_the_same_state():
    match = skirmish(traps=(Trap("darts", ((1, 0),), TrapSheet().to_json()),)).match
    match.play(Move(0, ((1, 0), (2, 0), (3, 0))))
    after = state_of(match.battle)
    assert match.battle.creatures[0].at == (1, 0)
    match.undo()
    assert match.battle.traps[0].hidden
    match.redo()
    assert state_of(match.battle) == after


def test_a_swap_in_the_order_and_what_can_be_redone_both_survive(path):
    game = skirmish()
    game.match.play(Reorder(game.match.battle.turn_order[2], -1))
    game.match.play(EndTurn())
    game.match.undo()
    match = reopened(game, path)
    assert match.battle.turn_order == game.match.battle.turn_order != game.match.battle_after(1).turn_order
    assert match.can_redo


def test_it_reopens_in_a_prompt_with_the_budget_the_fog_and_the_typed_dice(path):
    game = skirmish()
    game.match.seat(Seating(real_dice=("heroes",)))
    game.match.play(Move(0, ((1, 0),)))
    game.match.play(Act(0, "attack:0", (2, 1)))
    assert isinstance(game.match.pending.asked, DieRequest)
    game.match.answer(42)
    match = reopened(game, path)
    assert match.battle.turn.spent == 1
    assert match.battle.explored == game.match.battle.explored != b""
    assert any(getattr(event, "faces", None) == (42,) for event in match.pending.events)
    assert match.pending.asked.choices[-1].key == "soak"


def test_a_save_outlives_its_map(tmp_path, path):
    shutil.copytree(MAPS, tmp_path / "maps")
    shutil.copytree(ASSETS / "tiles", tmp_path / "assets/tiles")
    game = Game.begin(load_encounter(tmp_path / "maps/crypt.yaml"), 1, Seating())
    SaveFile.create(path, game).close()
    shutil.rmtree(tmp_path / "maps")
    shutil.rmtree(tmp_path / "assets")
    again = read_game(path)
    assert (state_of(again.match.battle), again.scenery) == (state_of(game.match.battle), game.scenery)


@pytest.mark.parametrize(
    "harm",
    [
        lambda data: data[: len(data) // 2],
        lambda data: b"not a save at all" * 50,
        lambda data: b"",
        lambda data: data.replace(b'"hp":14', b'"hp":41'),
    ],
)
def test_a_damaged_save_is_named_as_such_and_left_alone(path, harm):
    SaveFile.create(path, skirmish()).close()
    path.write_bytes(damaged := harm(path.read_bytes()))
    assert cause(SaveFile.open, path).startswith("this save is damaged")
    assert path.read_bytes() == damaged


def test_a_save_from_a_newer_version_says_so(path):
    SaveFile.create(path, skirmish()).close()
    with closing(sqlite3.connect(path)) as database:
        database.execute(f"PRAGMA user_version = {FORMAT + 1}")
    assert "newer Escarmouche" in cause(SaveFile.open, path)


def test_a_save_in_play_can_be_read_but_not_played_twice(path):
    with closing(SaveFile.create(path, skirmish())):
        assert cause(SaveFile.open, path) == "this save is open in another window"
        assert read_game(path).match.done == 1


def test_after_a_full_disk_the_next_step_catches_up(path):
    game = skirmish()
    with closing(SaveFile.create(path, game)) as save:
        for _ in range(60):
            game.match.play(EndTurn())
        with full_disk(path.stat().st_size):
            assert cause(save.write, game).startswith("the save cannot be written")
        assert read_game(path).match.done == 1
        assert cause(SaveFile.open, path) == "this save is open in another window"
        save.write(game)
    assert read_game(path).match.done == 61


def test_a_folder_that_cannot_be_written_says_so(tmp_path):
    (tmp_path / "saves").write_text("a file where the folder should be")
    assert cause(SaveFile.create, tmp_path / "saves/a.escarmouche", skirmish()).startswith(
        "the save cannot be written"
    )


def test_killed_at_random_moments_it_opens_with_every_step_that_was_shown(path):
    assert kill_and_reopen(path, kills=4, luck=Random(1)) > 4


def kill_and_reopen(path, kills, luck):
    """Returns the steps played in all."""
    SaveFile.create(path, skirmish()).close()
    for _ in range(kills):
        command = [sys.executable, "-m", "tests.saves.endless", str(path)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT) as player:
            shown = [player.stdout.readline() for _ in range(luck.randint(1, 12))]
            sum(range(luck.randrange(200_000)))  # Let it run on to no moment in particular.
            player.kill()
            shown += player.stdout.read().splitlines()
        save, game = SaveFile.open(path)
        save.close()
        assert game.match.done >= int(shown[-1])
    return game.match.done


def test_a_step_rolled_by_hand_can_be_undone_after_real_dice_are_put_away():
    match = skirmish().match
    match.play(Move(0, ((1, 0),)))
    before = state_of(match.battle)
    match.seat(Seating(real_dice=("heroes",)))
    match.play(Act(0, "attack:0", (2, 1)))
    match.answer(99)
    match.seat(Seating())
    match.undo()
    assert (state_of(match.battle), match.can_redo) == (before, True)


def test_the_gms_own_kinds_and_their_portraits_outlive_their_files(tmp_path, path):
    (folder := tmp_path / "campaign").mkdir()
    pygame.image.save(pygame.Surface((8, 8)), folder / "face.png")
    (folder / "kinds.yaml").write_text(
        "bog hag: &hag {name: No, hp: 31, portrait: face.png}\n"
        "goblin: {<<: *hag, name: 'Gélatine, sœur', hp: 08}\n"
        "orc: {kind: orc, hp: 40}\nelder: {kind: bog hag, hidden, size: }\n",
        "utf-8",
    )
    (folder / "bog.yaml").write_text(f"map: '{MAPS / 'crypt.tmx'}'\nbestiary: kinds.yaml\n", "utf-8")
    game, face = Game.begin(load_encounter(folder / "bog.yaml"), 1, Seating()), folder / "face.png"
    SaveFile.create(path, game).close()
    picture = face.read_bytes()
    shutil.rmtree(folder)
    SaveFile.create(path, read_game(path)).close()
    again = read_game(path)
    assert again.bestiary.kinds() == game.bestiary.kinds()
    for kind in ("bog hag", "goblin", "orc", "elder", "ogre"):
        assert again.bestiary.recruit_of_kind(kind) == game.bestiary.recruit_of_kind(kind) is not None
    assert again.portraits == {"face.png": picture}
