import pytest

from game.ai.hints.advice import advise
from game.ai.matchups.ai_cache import AiCache
from game.ai.search.win_estimate import winning_chances
from game.catalogue import LANGUAGES, Catalogue
from game.rules.commands import Act, Move
from tests.playing import state_of
from tests.scenes import ENGLISH, Scene

SWORD = {"attacks": [{"name": "sword", "damage": "1d6+4"}], "stats": {"for": 70}}
BOW = {"attacks": [{"name": "bow", "damage": "1d6", "range": 6}]}


def test_the_hint_names_the_move_the_blow_and_why():
    scene = Scene("A...b...c", A=SWORD, b=SWORD | {"wounds": 11}, c=SWORD | {"move": 0})
    before = state_of(scene.battle)
    advice = advise(scene.battle)
    assert state_of(scene.battle) == before
    assert advice.commands[:2] == [Move(0, ((1, 0), (2, 0), (3, 0))), Act(0, "attack:0", (4, 0), 1)]
    assert advice.summary.covered == {(4, 0)}
    damage = round(scene.odds("A", "sword", "b").target.expected_damage)
    assert ENGLISH(advice.reasons[0]).startswith("Attack b with sword: 35% to land")
    assert round(advice.reasons[0].values["damage"]) == damage
    assert advice.reasons[1].key == "advice.finish"
    for language in LANGUAGES:
        assert {reason.key for reason in advice.reasons} <= Catalogue(language).messages.keys()


def test_the_hint_says_to_wait_for_the_first_blow():
    scene = Scene("A............b", A=SWORD, b=SWORD)
    assert [reason.key for reason in advise(scene.battle).reasons] == ["advice.wait"]


def test_there_is_no_hint_outside_a_fight():
    assert advise(Scene("A#b", fight=False, A=SWORD, b=SWORD).battle) is None


def test_chances_are_even_in_a_mirror_and_follow_wounds():
    scene, ai_cache = Scene("AB..cd", A=SWORD, B=SWORD, c=SWORD, d=SWORD), AiCache()
    assert winning_chances(scene.battle, ai_cache) == {"heroes": 0.5, "foes": 0.5}
    scene["c"].hp = 3
    ahead = winning_chances(scene.battle, ai_cache)
    assert 0.55 < ahead["heroes"] < 0.9
    assert sum(ahead.values()) == pytest.approx(1)


def test_a_hint_that_has_been_followed_does_not_send_the_player_on_again():
    scene = Scene("A............. .............. ...........b.c", A=SWORD, b=SWORD, c=BOW)
    for command in advise(scene.battle).commands:
        scene.play(command)
    assert advise(scene.battle).commands == []


def test_after_the_blow_the_hint_no_longer_speaks_of_striking_first():
    scene = Scene("A.....b", A=BOW, b=SWORD | {"move": 1})
    scene.act("A", "bow", "b", dice=[90])
    assert [reason.key for reason in advise(scene.battle).reasons] == ["advice.out_of_reach"]
