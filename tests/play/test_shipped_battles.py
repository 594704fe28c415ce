import pytest

from game.catalogue import LANGUAGES, Catalogue
from game.content.loading import load_encounter, shipped_battles
from game.play.chronicle import Chronicle
from game.saves.save_file import SaveFile, read_game
from game.text import Text, Who
from tests.playing import novices_play, play_roughly, state_of

pytestmark = pytest.mark.parametrize("file", shipped_battles(), ids=lambda file: file.stem)


def keys_in(value):
    if isinstance(value, Text):
        yield from [value.key] * (value.key != "term")
        yield from keys_in(tuple(value.values.values()))
    elif isinstance(value, Who):
        yield from keys_in(value.name)
    elif isinstance(value, tuple):
        yield from (key for item in value for key in keys_in(item))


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

    chronicle, battle = Chronicle(), reopened.battle_after(0)
    for step in reopened.steps:
        for event in step.events:
            chronicle.record(0, event, battle)
    keys = {key for line in chronicle.lines() for key in keys_in(line.text)}
    for language in LANGUAGES:
        assert keys <= Catalogue(language).messages.keys()
