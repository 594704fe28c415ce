import pytest

from game.content.loading import load_encounter, shipped_battles
from game.saves.save_file import SaveFile, read_game
from tests.playing import novices_play, play_roughly, state_of, untold

pytestmark = pytest.mark.parametrize("file", shipped_battles(), ids=lambda file: file.stem)


def test_it_loads_without_a_warning_and_novices_fight_it_out(file):
    encounter = load_encounter(file)
    assert not encounter.warnings
    assert novices_play(encounter, seed=1).match.battle.over


def test_random_play_and_gm_edits_survive_a_save_and_are_told_in_both_languages(file, tmp_path):
    game = play_roughly(load_encounter(file), seed=len(file.stem), steps=200)
    match = game.match
    SaveFile.create(tmp_path / "battle.escarmouche", game).close()
    reopened = read_game(tmp_path / "battle.escarmouche").match
    assert state_of(reopened.battle) == state_of(match.battle)

    assert untold(reopened) == set()
