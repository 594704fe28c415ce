from random import Random

import pytest

from game.ai.advice import advise
from game.ai.appraisal import Appraiser
from game.ai.chances import winning_chances
from game.ai.threats import threat_map
from game.board.paths import fits
from game.catalogue import LANGUAGES, Catalogue
from game.rules.commands import Act, Move
from game.rules.targeting import line_refusal
from game.rules.view import view
from tests.drawings import all_squares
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
    assert advice.paths[0] == ((0, 0), (1, 0), (2, 0), (3, 0))
    assert advice.covered == {(4, 0)}
    damage = round(scene.odds("A", "sword", "b").target.expected_damage)
    assert ENGLISH(advice.reasons[0]).startswith("Attack b with sword: 70% to hit")
    assert round(advice.reasons[0].values["damage"]) == damage
    assert advice.reasons[1].key == "advice.finish"
    for language in LANGUAGES:
        assert {reason.key for reason in advice.reasons} <= Catalogue(language).messages.keys()


def test_the_hint_says_to_wait_for_the_first_blow():
    scene = Scene("A............b", A=SWORD, b=SWORD)
    assert [reason.key for reason in advise(scene.battle).reasons] == ["advice.wait"]


def test_there_is_no_hint_outside_a_fight():
    assert advise(Scene("A#b", fight=False, A=SWORD, b=SWORD).battle) is None


def test_threats_add_up_over_foes_and_leave_out_the_hidden():
    slow = SWORD | {"move": 2}
    scene = Scene("b.....c.....A.d", A=SWORD, b=slow, c=slow, d=SWORD | {"hidden": True})
    threats = threat_map(view(scene.battle, "heroes"), scene["A"])
    assert sorted(x for x, _ in threats) == list(range(10))
    assert threats[3, 0] == pytest.approx(2 * threats[2, 0])


@pytest.mark.parametrize("seed", range(6))
def test_a_square_is_threatened_exactly_if_the_rules_let_the_foe_get_at_it(seed):
    luck = Random(seed)
    signs = luck.choices("." * 9 + "#T=O~", k=108)
    signs[luck.randrange(50)], signs[luck.randrange(50, 108)] = "b", "A"
    drawing = " ".join("".join(signs[row : row + 12]) for row in range(0, 108, 12))
    scene = Scene(drawing, b=luck.choice([SWORD, BOW]) | {"move": 3}, A=SWORD)
    battle, foe, hero = scene.battle, scene["b"], scene["A"]
    threats = threat_map(battle, hero)
    del battle.creatures[hero.id]
    expected = set()
    for foe.at in scene.reach("b").costs():
        aimed = foe.sheet.attacks[0]
        expected |= {at for at in all_squares(battle.board) if not line_refusal(battle, foe, aimed, at)}
    assert set(threats) == {square for square in expected if fits(battle.board, square)}


def test_chances_are_even_in_a_mirror_and_follow_wounds():
    scene, appraiser = Scene("AB..cd", A=SWORD, B=SWORD, c=SWORD, d=SWORD), Appraiser()
    assert winning_chances(scene.battle, appraiser) == {"heroes": 0.5, "foes": 0.5}
    scene["c"].hp = 3
    ahead = winning_chances(scene.battle, appraiser)
    assert 0.55 < ahead["heroes"] < 0.9
    assert sum(ahead.values()) == pytest.approx(1)


def test_a_hint_that_has_been_followed_does_not_send_the_player_on_again():
    scene = Scene("A............. .............. ...........b.c", A=SWORD, b=SWORD, c=BOW)
    for command in advise(scene.battle, timed=True).commands:
        scene.play(command)
    assert advise(scene.battle, timed=True).commands == []


def test_after_the_blow_the_hint_no_longer_speaks_of_striking_first():
    scene = Scene("A.....b", A=BOW, b=SWORD | {"move": 1})
    scene.act("A", "bow", "b", dice=[90])
    assert [reason.key for reason in advise(scene.battle).reasons] == ["advice.out_of_reach"]
