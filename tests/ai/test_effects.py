"""The computer uses cones, zones, summons and teleports, and keeps out of harmful zones."""

import pytest

from game.ai.players.novice import Novice
from game.ai.players.veteran import Veteran
from game.rules.creature import DEAD, UNCONSCIOUS
from tests.ai.test_veteran import POST, SWORD, acts, both_levels, turn_of
from tests.scenes import Scene

STURDY = SWORD | {"hp": 30}
FLAMES = {"name": "zone", "effects": [{"name": "damage", "dice": "3d6", "type": "fire"}]}


def with_action(*effects, **action):
    return STURDY | {"actions": [{"name": "spell", "range": 12, "effects": list(effects)} | action]}


def dragon(**breath):
    usual = {"name": "breath", "damage": "4d6", "type": "fire", "area": "cone 4", "dc": 20, "recharge": 3}
    return STURDY | {"attacks": [*SWORD["attacks"], usual | breath]}


@both_levels
def test_a_dragon_moves_to_catch_two_foes_and_no_friend_and_then_bites(level):
    drawing = ".......... ......b... A......C.d ......e... .........."
    scene = Scene(drawing, A=dragon(), b=STURDY | POST, e=STURDY | POST, d=STURDY | POST, C=STURDY | POST)
    player = level()
    turn_of(scene, player)
    assert scene["C"].hp == 30 and sum(scene[name].hp < 30 for name in "bde") >= 2
    for _ in range(4):
        scene.end_turn()
    assert [act.action for act in acts(turn_of(scene, player))] == ["attack:0"]


@both_levels
def test_it_does_not_breathe_fire_on_what_is_immune_to_it(level):
    scene = Scene("Ab", A=dragon(), b=STURDY | {"immune": ["fire"]})
    assert [act.action for act in acts(turn_of(scene, level()))] == ["attack:0"]


@both_levels
def test_a_blast_round_itself_is_used_among_foes_and_spares_those_whom_it_filters_out(level):
    nova = with_action(damage="3d6", type="sonic", range="self", area="circle 2", only="enemies")
    scene = Scene("A...... ....bC. ....d..", A=nova, b=STURDY | POST, d=STURDY | POST, C=STURDY | POST)
    turn_of(scene, level())
    assert [scene[name].hp < 30 for name in "bdC"] == [True, True, False]


@pytest.mark.parametrize("level", [Novice, Veteran])
def test_it_walks_round_a_wall_of_fire(level):
    scene = Scene("A.....b ....... .......", b=with_action(FLAMES, area="wall 3", uses=1) | POST, A=STURDY)
    scene.act("b", "spell", (3, 0))
    scene.end_turn()
    turn_of(scene, level())
    assert scene["A"].hp == 30 and scene["A"].at[0] > 3


@both_levels
def test_it_steps_out_of_flames_though_its_foe_is_beside_it(level):
    scene = Scene("... .Ab ...", b=with_action(FLAMES, uses=1), A=STURDY | {"hp": 90})
    scene.act("b", "spell", (1, 1), dice=[1, 1, 1])
    scene.end_turn(dice=[1, 1, 1])
    turn_of(scene, level())
    assert scene["A"].at != (1, 1)


@both_levels
def test_it_webs_a_brute_that_is_still_far_off(level):
    web = {"name": "zone", "effects": [{"name": "stuck", "repeat": True}]}
    scene = Scene("A..........b", A=with_action(web, area="circle 1", dc=25) | POST, b=STURDY)
    turn_of(scene, level())
    assert scene["b"].condition("stuck")


@both_levels
def test_it_summons_beside_its_foe(level):
    summoner = with_action({"name": "summon", "kind": "wolf", "turns": 5}, uses=1) | POST
    scene = Scene("A........b", A=summoner, b=STURDY)
    turn_of(scene, level())
    assert scene["Wolf"].distance(scene["b"]) == 1


@both_levels
def test_it_teleports_when_that_is_much_quicker_than_walking(level):
    scene = Scene("A" + "." * 12 + "b", A=with_action("teleport") | {"move": 2}, b=POST | {"hp": 30})
    turn_of(scene, level())
    assert scene["A"].distance(scene["b"]) <= 2


def test_it_shields_itself_before_the_foe_arrives():
    ward = with_action({"name": "modifier", "to": "armour", "amount": 5, "turns": 9}, range="self", uses=1)
    scene = Scene("A.......b", A=ward | POST, b=STURDY)
    turn_of(scene, Veteran())
    assert scene["A"].modifiers("armour")


@pytest.mark.parametrize("level", [Novice, Veteran])
def test_it_burns_a_fallen_troll(level):
    actions = [
        {"name": name, "range": 9, "damage": dice, "type": name} for name, dice in (("cold", 30), ("fire", 1))
    ]
    scene = Scene("A.b", A=STURDY | {"actions": actions}, b={"hp": 10, "regeneration": 5})
    scene.act("A", "cold", "b")
    scene.end_turn()
    assert (scene.active, scene["b"].status) == ("A", UNCONSCIOUS)
    turn_of(scene, level())
    assert scene["b"].status is DEAD


def test_it_attacks_in_the_end_a_foe_that_it_cannot_hope_to_beat():
    scene, player = Scene("Ab", rules="brigandyne", A={"kind": "knight"}, b={"hp": 900}), Veteran()
    while not acts(turn_of(scene, player)):
        assert scene.battle.round < 8
        while scene.active != "A":
            scene.end_turn()
