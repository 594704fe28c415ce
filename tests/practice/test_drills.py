"""Each drill is won by its idea, and lost without it."""

import pytest

from game.catalogue import LANGUAGES, Catalogue
from game.practice.drills import DRILLS, next_to_win
from game.rules.commands import Move
from tests.practice.pupils import RIGHT, WRONG, Pupil, encounter_at
from tools.art import drill_maps

each_drill = pytest.mark.parametrize("drill", DRILLS, ids=lambda drill: drill.key)


@each_drill
def test_the_right_idea_wins(drill):
    assert {play(drill).outcome.won for play in RIGHT[drill.key]} == {True}


@each_drill
def test_the_wrong_ideas_lose(drill):
    assert {play(drill).outcome.won for play in WRONG[drill.key]} == {False}


@pytest.mark.parametrize(
    "drill", [each for each in DRILLS if each.key != "shadows"], ids=lambda drill: drill.key
)
def test_doing_nothing_loses(drill):
    assert Pupil(drill, ["soak"]).end(6).outcome.won is False


@each_drill
def test_its_files_are_clean_and_its_words_are_in_both_languages(drill):
    encounter = encounter_at(drill.file)
    assert not encounter.warnings
    assert drill.file.with_suffix(".tmx").read_text("utf-8") == drill_maps.document(drill.key)
    texts = [encounter.name, encounter.description, drill.lesson, drill.clue]
    english, french = (list(map(Catalogue(language), texts)) for language in LANGUAGES)
    assert all(one != other for one, other in zip(english, french, strict=True))


def test_a_walk_that_the_gm_allowed_wins_nothing():
    pupil = Pupil(DRILLS[0]).walk(6, 5).use("attack:0", 7, 5)
    pupil.match.play(Move(0, ((7, 5), (8, 5), (9, 5), (10, 5))), lenient=True)
    assert pupil.match.battle.winner == "heroes"
    assert (pupil.outcome.won, pupil.outcome.why.key) == (False, "drill.lost.gm")


def test_progress_is_kept_drill_by_drill():
    assert next_to_win() is DRILLS[0]
    for drill in (DRILLS[0], DRILLS[2], DRILLS[0]):
        drill.record_win()
    assert [drill for drill in DRILLS if drill.is_won] == [DRILLS[0], DRILLS[2]]
    assert next_to_win() is DRILLS[1]
