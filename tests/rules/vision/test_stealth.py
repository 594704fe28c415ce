"""Hiding without leaving the order of initiative, and being found."""

import pytest

from game.rules.commands import Act, Ambush
from game.rules.movement.group_move import GroupMove
from game.rules.vision.lighting import light_of
from game.rules.vision.stealth import exposures, stealth_check
from game.rules.vision.stealth_commands import Sneak, StepOut
from game.rules.vision.view import view
from tests.scenes import Scene, refusal

BOW = {"attacks": [{"name": "bow", "damage": "1", "range": "ranged"}]}
DUSK = {"lighting": "dusk"}
# The guard looks down the corridor, which the heroes must cross.
CROSSING = "AB#### ...... ###.## ###.## ###g##"
PASS, FAIL = 10, 95


def hidden(drawing=CROSSING, together=False, **setting):
    scene = Scene(drawing, fight=False, **setting)
    scene.play(Sneak(scene["A"].id, together))
    return scene


def test_out_of_sight_it_hides_with_no_roll_and_only_its_own_side_knows_where_it_is():
    scene = hidden(A={}, g={})
    assert scene["A"].id in view(scene.battle, "heroes").creatures
    assert scene["A"].id not in view(scene.battle, "foes").creatures


def test_it_slips_past_a_guard_with_one_roll():
    scene = hidden(A={}, g={})
    scene.move("A", (3, 1), dice=[PASS])
    scene.move("A", (5, 1))
    assert scene["A"].sneaking and not scene.battle.round


def test_a_failed_roll_stops_it_where_it_is_seen_and_starts_a_fight():
    scene = hidden(A={}, g={})
    scene.play(GroupMove(scene["A"].id, ((1, 1), (2, 1), (3, 1), (4, 1))), dice=[FAIL, 20, 30])
    assert scene["A"].at == (3, 1) and "g spots A!" in scene.log
    assert scene.battle.round == 1 and scene.battle.ambushers is None


def test_a_scout_leaves_the_others_behind():
    scene = hidden(A={}, B={}, g={})
    scene.play(GroupMove(scene["A"].id, ((0, 1), (1, 1), (2, 1))))
    assert scene["B"].at == (1, 0)


@pytest.mark.parametrize(
    ("rules", "hider", "watcher", "chance"),
    [
        # Plain sight is -5 and three squares are +1, on a d20.
        ("rulebook", {"stats": {"hab": 70}}, {"stats": {"per": 60}}, 0.70 - 0.10 - 0.20),
        ("brigandyne", {"stats": {"dis": 55}}, {"stats": {"per": 35}}, 0.55 + 0.50 - 0.35 - 0.20),
        ("adnd", {"hp": 5, "hide_in_shadows": 65}, {"hp": 5}, 0.65 - 0.20),
        ("adnd", {"hp": 5, "abilities": {"dex": 16}}, {"hp": 5}, 0.32 - 0.20),
        ("d20", {"hp": 5, "abilities": {"dex": 18}}, {"hp": 5, "abilities": {"wis": 14}}, 9 / 20),
    ],
)
def test_each_ruleset_has_its_own_roll(rules, hider, watcher, chance):
    scene = hidden(rules=rules, A=hider, g=watcher)
    (roll,) = exposures(scene.battle, scene["A"], [(1, 1), (2, 1), (3, 1), (4, 1)])
    assert (roll.step, roll.check.chance) == (2, pytest.approx(chance))


def test_shadow_or_furniture_takes_away_the_penalty_of_plain_sight():
    def chance(drawing, options=None):
        scene = Scene(drawing, options=options, A={}, g={})
        return stealth_check(scene.battle, scene["A"], scene["g"]).chance

    assert chance("A.g") + 0.25 == pytest.approx(chance("A.g", DUSK)) == chance("ATg")


@pytest.mark.parametrize(("dice", "unseen"), [([45, 65], True), ([45, 95], False), ([2, 75], True)])
def test_in_brigandyne_a_group_passes_if_half_of_it_does(dice, unseen):
    quiet = {"stats": {"dis": 50}}
    scene = hidden(rules="brigandyne", together=True, A=quiet, B=quiet, g={})
    scene.play(GroupMove(scene["A"].id, ((1, 1), (2, 1), (3, 1))), dice=dice)
    assert scene["A"].sneaking == scene["B"].sneaking == unseen


def test_it_cannot_hide_in_plain_sight_nor_with_a_light():
    scene = Scene("A..g", A={}, g={})
    assert "g is watching A" in refusal(scene.play, Sneak(scene["A"].id))
    scene = Scene("A#g", A={"light": 2}, g={})
    assert "carrying a light" in refusal(scene.play, Sneak(scene["A"].id))


def test_in_a_fight_it_costs_the_action_and_keeps_the_turns():
    scene = Scene("A...g", options=DUSK, A=BOW, g={})
    scene.play(Sneak(scene["A"].id), dice=[PASS])
    assert scene.active == "A" and not scene.battle.turn.actions
    scene.end_turn()
    scene.end_turn()
    assert scene.active == "A" and scene["A"].sneaking
    scene.act("A", "bow", "g", dice=[90])
    assert not scene["A"].hidden


def test_a_foe_who_comes_round_the_corner_finds_it():
    scene = Scene("A#g .#. ...", A={}, g={})
    scene.play(Sneak(scene["A"].id))
    scene.end_turn()
    scene.move("g", (0, 2))
    assert "g spots A!" in scene.log and not scene["A"].hidden


def test_a_fight_ends_once_a_side_has_stayed_hidden_for_three_rounds():
    scene = Scene("A#g", A={}, g={})
    scene.play(Sneak(scene["A"].id))
    for _ in range(6):
        assert scene.battle.round
        scene.end_turn()
    assert not scene.battle.round and not scene.battle.over and scene["A"].sneaking


def test_it_springs_an_ambush_and_stays_hidden_until_it_strikes():
    scene = hidden(A=BOW, g={})
    scene.move("A", (3, 1), dice=[PASS])
    scene.play(Ambush(scene["A"].id), dice=[20, 30])
    assert scene["A"].sneaking and scene["g"].condition("surprised")


def test_stepping_out_before_a_guard_starts_a_fair_fight():
    scene = hidden(A={}, g={})
    scene.move("A", (3, 1), dice=[PASS])
    scene.play(StepOut(scene["A"].id), dice=[20, 30])
    assert scene.battle.round and scene["g"].able


def test_a_move_calls_for_one_roll_at_its_worst_point():
    scene = hidden(
        "A.......... ........... .......g..h", options={"lighting": "dark"}, A={}, g={"light": 2}, h={}
    )
    (roll,) = exposures(scene.battle, scene["A"], [(x, 0) for x in range(1, 11)])
    assert (roll.step, roll.keenest, len(roll.watchers)) == (5, scene["g"], 2)


def test_lighting_a_torch_or_picking_one_up_ends_hiding():
    scene = Scene("A#g", fight=False, options={"lighting": "dark"}, A={"equipment": ["torch"]}, g={})
    hero = scene["A"]
    for key in ("light_up", "pick_up_light"):
        scene.play(Sneak(hero.id))
        scene.play(Act(hero.id, key, hero.at))
        assert not hero.hidden and light_of(hero)
        scene.play(Act(hero.id, "drop_light"))
