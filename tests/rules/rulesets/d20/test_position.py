import pytest

from game.board.squares import DIRECTIONS, shifted
from game.rules.commands import Command
from game.rules.rulesets.d20.combat.flanking import flanks
from game.rules.rulesets.d20.conditions import PRONE
from tests.rules.rulesets.d20.fights import (
    BOW,
    FIGHTER,
    HIT,
    MISS,
    SWORD,
    THREAT,
    attack_numbers,
    conditions,
    fight,
)

ARCHER = FIGHTER | {"attacks": [BOW]}
CASTER = {"hp": 30, "concentration": 5, "spells": ["magic missile"]}


def warned(scene, name, *path):
    provocations = scene.battle.rules.provocations(scene.battle, scene[name], [scene[name].at, *path])
    return [(step, [enemy.name for enemy in enemies]) for step, enemies in provocations]


def test_only_the_opposite_square_flanks():
    scene = fight("A.. .b. ..C", A=FIGHTER, b=FIGHTER, C=FIGHTER)
    for one in DIRECTIONS:
        for other in DIRECTIONS:
            scene["A"].at, scene["C"].at = shifted((1, 1), one), shifted((1, 1), other)
            assert flanks(scene.battle, scene["A"], scene["b"]) == (other == (-one[0], -one[1]))


@pytest.mark.parametrize(
    ("drawing", "flanked"),
    [
        (".... Ab.. ...C ....", True),
        ("A... .b.. .... ...C", True),
        ("A... .b.. ...C ....", False),
        (".A.. .b.. ...C ....", False),
    ],
)
def test_a_large_creature_is_flanked_across_opposite_borders(drawing, flanked):
    scene = fight(drawing, A=FIGHTER, b=FIGHTER | {"size": 2}, C=FIGHTER)
    assert flanks(scene.battle, scene["A"], scene["b"]) == flanked


@pytest.mark.parametrize(
    ("friend", "option", "more"), [(FIGHTER, True, {"flanking": 2}), (FIGHTER, False, {}), (ARCHER, True, {})]
)
def test_flanking_gives_two_if_the_friend_threatens(friend, option, more):
    scene = fight("AbC", options={"flanking": option}, A=FIGHTER, b=FIGHTER, C=friend)
    assert attack_numbers(scene, "A", "sword", "b")[0] == {"sword": 5} | more


@pytest.mark.parametrize(
    ("drawing", "feats", "option", "more"),
    [
        ("A.bC.", [], True, {"into melee": -4}),
        ("A.b.C", [], True, {}),
        ("A.bC.", ["precise shot"], True, {}),
        ("A.bC.", [], False, {}),
    ],
)
def test_shooting_into_melee(drawing, feats, option, more):
    options = {"shooting_into_melee": option}
    scene = fight(drawing, options=options, A=ARCHER | {"feats": feats}, b=FIGHTER, C=FIGHTER)
    assert attack_numbers(scene, "A", "longbow", "b")[0] == {"longbow": 5} | more


@pytest.mark.parametrize(
    ("gap", "option", "more"),
    [(3, True, {}), (4, True, {"range": -2}), (9, True, {"range": -4}), (9, False, {})],
)
def test_each_full_range_increment_costs_two(gap, option, more):
    scene = fight(f"A{'.' * (gap - 1)}b", options={"range_increments": option}, A=ARCHER, b=FIGHTER)
    assert attack_numbers(scene, "A", "longbow", "b")[0] == {"longbow": 5} | more


def test_a_thrown_weapon_carries_five_increments():
    scene = fight(f"A{'.' * 29}bc", A=FIGHTER | {"attacks": ["javelin"]}, b=FIGHTER, c=FIGHTER)
    javelin = scene.action("A", "javelin")
    assert [javelin.reaches(scene.battle, scene["A"], scene[name]) for name in "bc"] == [True, False]


def test_leaving_a_threatened_square_is_warned_of_and_struck_at():
    scene = fight("bA...", A=FIGHTER, b=FIGHTER)
    assert warned(scene, "A", (2, 0), (3, 0)) == [(0, ["b"])]
    scene.move("A", (3, 0), dice=[HIT, 1])
    assert (scene["A"].at, scene["A"].hp) == ((3, 0), 26)


def test_closing_in_provokes_only_a_longer_reach():
    pike = FIGHTER | {"attacks": [SWORD | {"range": "reach"}]}
    path = (1, 0), (2, 0), (3, 0)
    assert warned(fight("A...b", A=FIGHTER, b=FIGHTER), "A", *path) == []
    assert warned(fight("A...b", A=FIGHTER, b=pike), "A", *path) == [(2, ["b"])]


def test_one_step_is_safe_unless_the_move_goes_on():
    scene = fight("bA...", A=FIGHTER, b=FIGHTER)
    scene.move("A", (2, 0))
    assert warned(scene, "A", (3, 0)) == [(0, ["b"])]
    scene.move("A", (3, 0), dice=[HIT, 1])
    scene.move("A", (4, 0))
    assert scene["A"].hp == 26


def test_a_withdrawal_takes_the_action_and_provokes_nothing():
    scene = fight("bA...", A=FIGHTER, b=FIGHTER)
    scene.act("A", "withdraw")
    scene.move("A", (4, 0))
    assert (scene["A"].hp, scene.battle.turn.actions) == (30, 0)


def test_each_creature_has_one_attack_of_opportunity_a_round():
    scene = fight("..AbC..", A=FIGHTER, C=FIGHTER, b=FIGHTER)
    scene.move("A", (0, 0), dice=[MISS])
    scene.end_turn()
    assert warned(scene, "C", (5, 0), (6, 0)) == []
    scene.end_turn()
    scene.end_turn()
    assert warned(scene, "C", (5, 0), (6, 0)) == [(0, ["b"])]


def test_there_is_none_from_the_flat_footed_from_a_bow_or_with_the_option_off():
    surprised = fight("bA..", fight=False, A=FIGHTER, b=FIGHTER)
    surprised.play(Command(), dice=[20, 1])
    off = fight("bA..", options={"attacks_of_opportunity": False}, A=FIGHTER, b=FIGHTER)
    for scene in (surprised, off, fight("bA..", A=FIGHTER, b=ARCHER)):
        assert warned(scene, "A", (2, 0), (3, 0)) == []


def test_a_blow_that_fells_the_mover_ends_the_move():
    scene = fight("bA...", A=FIGHTER, b=FIGHTER)
    scene.move("A", (4, 0), dice=[THREAT, MISS, 1, 9, 1])
    assert (scene["A"].at, conditions(scene["A"])) == ((1, 0), ["Prone"])


def test_a_shot_provokes_and_is_lost_with_the_bow():
    scene = fight("Ab", A=ARCHER, b=FIGHTER)
    scene.act("A", "longbow", "b", dice=[THREAT, MISS, 1, 3])
    assert scene.log[-1] == "The blow interrupts A’s longbow."


def test_a_fumbled_attack_of_opportunity_does_not_end_the_movers_turn():
    scene = fight("bA...", A=FIGHTER, b=FIGHTER)
    scene.move("A", (4, 0), dice=[1, HIT])
    assert (scene.active, scene["A"].at) == ("A", (4, 0))


@pytest.mark.parametrize(
    ("picks", "dice", "hp"),
    [
        ({}, [2, 3], 26),
        ({}, [HIT, 1, 10, 3], 26),
        ({}, [HIT, 1, 9], 30),
        ({"defensively": 1}, [11, 3], 26),
        ({"defensively": 1}, [10], 30),
    ],
)
def test_a_threatened_caster_takes_the_blow_or_casts_on_the_defensive(picks, dice, hp):
    scene = fight("Ab", A=CASTER, b=FIGHTER)
    scene.act("A", "magic missile", "b", picks, dice=dice)
    assert scene["b"].hp == hp


def test_the_gm_may_allow_a_blow_from_too_far():
    scene = fight("A..b", A=FIGHTER, b=FIGHTER)
    scene.act("A", "sword", "b", dice=[HIT, 1], lenient=True)
    assert scene["b"].hp == 26


@pytest.mark.parametrize(
    ("drawing", "sheet", "prone", "provokes"),
    [
        ("bA.", {}, False, False),
        ("bA~", {}, False, True),
        ("bA.", {}, True, True),
        ("bA.", {"move": 1}, False, True),
    ],
)
def test_one_square_is_no_safe_step_if_difficult_or_crawled(drawing, sheet, prone, provokes):
    scene = fight(drawing, A=FIGHTER | sheet, b=FIGHTER)
    scene["A"].conditions = (PRONE,) * prone
    assert warned(scene, "A", (2, 0)) == [(0, ["b"])] * provokes
    scene.move("A", (2, 0), dice=[MISS] * provokes)


@pytest.mark.parametrize(
    ("puncher", "target", "hp"),
    [
        ({}, FIGHTER, 26),
        ({"attacks": ["unarmed strike"]}, FIGHTER, 26),
        ({}, {"hp": 9}, 30),
        ({"class": "monk"}, FIGHTER, 30),
        ({"feats": ["improved unarmed strike"]}, FIGHTER, 30),
    ],
)
def test_a_punch_provokes_its_armed_target_alone(puncher, target, hp):
    scene = fight("bAc", A={"hp": 30} | puncher, b=target, c=FIGHTER)
    punch = scene.battle.rules.attacks(scene["A"])[0]
    scene.act("A", punch.key, "b", dice=[HIT, 1] * (hp < 30) + [2])
    assert scene["A"].hp == hp


def test_range_increments_count_alternating_diagonals():
    scene = fight("A... .... .... ...b", options={"diagonals": "alternating"}, A=ARCHER, b=FIGHTER)
    assert attack_numbers(scene, "A", "longbow", "b")[0] == {"longbow": 5, "range": -2}
