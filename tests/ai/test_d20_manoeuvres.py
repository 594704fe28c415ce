"""Charges, double moves, cover, routines and holds, as the computer plays them."""

from game.ai.hints.advice import advise
from game.ai.players.veteran import Veteran
from game.rules.effects.conditions import add_condition
from tests.ai.test_veteran import acts, both_levels, turn_of
from tests.rules.rulesets.d20.fights import BOW, FIGHTER, fight

ARCHER = {"hp": 12, "attacks": [BOW | {"increment": 20}]}


def played(scene, level=Veteran, luck=0.6):
    return [command.action for command in acts(turn_of(scene, level(), luck))]


@both_levels
def test_it_charges_an_archer_that_a_walk_would_not_reach(level):
    scene = fight("A...........b", A=FIGHTER, b=ARCHER)
    assert played(scene, level) == ["charge"]
    assert scene["b"].hp < 12


def test_it_walks_where_a_walk_is_enough():
    assert played(fight("A....b", A=FIGHTER, b=ARCHER | {"hp": 40})) == ["attack:0"]


@both_levels
def test_it_hurries_across_ground_under_fire(level):
    scene = fight("A" + "." * 30 + "b", A=FIGHTER, b=ARCHER)
    assert played(scene, level) == ["double_move"]
    assert scene["A"].at[0] > 7


def test_it_does_not_hurry_to_meet_a_swordsman_alone():
    assert played(fight("A" + "." * 30 + "b", A=FIGHTER, b=FIGHTER)) == []


def test_it_steps_aside_for_a_shot_without_cover():
    scene = fight(
        "......... ......... A.C.....b ......... .........",
        A=ARCHER,
        C={"hp": 9},
        b={"hp": 50, "ac": 20, "move": 0},
    )
    played(scene, luck=0.77)
    assert scene["b"].hp < 50


@both_levels
def test_a_troll_makes_all_its_strikes_and_turns_to_another_foe_when_one_falls(level):
    attacks = [
        {"name": "2 claws", "bonus": 9, "damage": "1d6+6"},
        {"name": "bite", "bonus": 9, "damage": "1d6+3"},
    ]
    scene = fight("bAc", A={"hp": 63, "attacks": attacks}, b=FIGHTER | {"hp": 5}, c=FIGHTER)
    assert sorted(played(scene, level)) == ["attack:0", "attack:0", "attack:1"]
    assert not scene["b"].standing and scene["c"].hp < 30


def test_it_takes_power_attack_against_a_target_that_is_hard_to_miss():
    brute = {
        "class": "fighter",
        "level": 5,
        "abilities": {"str": 18},
        "feats": ["power attack"],
        "attacks": ["greatsword"],
    }
    picks = [
        acts(turn_of(fight("Ab", A=brute, b=FIGHTER | {"hp": 90, "ac": ac}), Veteran(), 0.6))[0].picks
        for ac in (8, 26)
    ]
    assert picks == [{"power_attack": 5}, {}]


def test_it_breaks_free_only_if_the_hold_keeps_it_from_fighting():
    for weapon, action in (("longsword", "escape"), ("dagger", "attack:0")):
        scene = fight("Ab", A={"hp": 20, "attacks": [weapon]}, b=FIGHTER)
        add_condition(scene.ctx(), scene["A"], scene.battle.rules.condition("grappled"))
        assert played(scene) == [action]


def test_a_cleric_turns_a_pack_of_skeletons():
    cleric = {"class": "cleric", "level": 3, "attacks": ["mace"]}
    scene = fight("A...bc", A=cleric, b={"kind": "skeleton"}, c={"kind": "skeleton"})
    assert played(scene) == ["turn_undead"]


def test_a_grapple_that_would_tie_for_ever_does_not_hang_the_coach():
    bear = {"kind": "brown_bear"}
    assert advise(fight("A.b. ....", A=bear, b=bear).battle).commands
