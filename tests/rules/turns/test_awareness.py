"""Who joins a fight, and what an ambush does."""

import pytest

from game.play.context import Seating
from game.rules import gm
from game.rules.commands import Ambush, Command
from game.rules.creature import Awareness, Status
from game.rules.rulesets import ruleset_names
from game.rules.vision.awareness import is_unaware
from game.saves.game import Game
from tests.scenes import ENGLISH, Scene, encounter_of, refusal

DARK = {"lighting": "dark"}
BOW = {"attacks": [{"name": "bow", "damage": "1", "range": "ranged"}]}
EYES = {"darkvision": 12}


def order(scene):
    return {ENGLISH(scene.battle.creatures[number].name) for number in scene.battle.turn_order}


def opened(drawing, rolling, **setting):
    """A scene whose fight has just begun, with so many rolling initiative."""
    scene = Scene(drawing, fight=False, **setting)
    scene.play(Command(), dice=range(20, 20 + 5 * rolling, 5))
    return scene


@pytest.mark.parametrize(
    ("drawing", "hears"),
    [
        ("Ab#c ..#. ....", True),
        ("Ab#c ..#. ..#.", False),
        ("Ab+....c", True),
        ("Ab+.....c", False),
        ("Ab########### #...........c", True),
        ("Ab############# #.............c", False),
    ],
)
def test_a_fight_is_heard_round_corners_and_half_as_far_through_doors(drawing, hears):
    scene = opened(drawing, 2 + hears, A={}, b={}, c={})
    assert ("c" in order(scene)) == hears
    assert is_unaware(scene.battle, scene["c"]) != hears


def test_one_who_comes_into_sight_joins_at_once():
    scene = opened("A......c b.......", 2, options={"hearing": 0, "sight": 3}, A={}, b={}, c={})
    scene.move("A", (4, 0), dice=[90])
    assert "c notices a foe, and joins the fight." in scene.log and "c" in order(scene)


def test_a_fight_that_drifts_nearer_is_heard_as_the_next_round_begins():
    scene = opened("Ab.......+c", 2, A={}, b={}, c={})
    scene.play(gm.Place(scene["b"].id, (7, 0)))
    scene.end_turn()
    scene.end_turn(dice=[90])
    assert "c hears the fight, and joins it." in scene.log


def test_the_unaware_keep_no_fight_going_and_still_deny_the_victory():
    scene = opened("Ab#c", 2, A={}, b={}, c={})
    scene.play(gm.SetStatus(scene["b"].id, Status.DEAD))
    assert (scene.battle.round, scene.battle.over) == (0, False)


def test_the_gm_wakes_and_calms():
    scene = opened("Abd#c", 3, A=BOW, b={}, d={}, c={})
    scene.play(gm.SetAwareness(scene["c"].id, Awareness.ALERT), dice=[90])
    scene.play(gm.SetAwareness(scene["b"].id, Awareness.CALM))
    assert order(scene) == {"A", "d", "c"}
    scene.act("A", "bow", "b", dice=[90, 90])
    assert "b" in order(scene)


def test_a_foe_in_the_dark_ambushes_a_torchbearer():
    scene = opened("A...........b", 2, options=DARK, A={"light": 2}, b=BOW)
    assert scene.active == "b" and scene["A"].condition("surprised") and "Ambush!" in scene.log
    scene.act("b", "bow", "A", dice=[90])
    assert scene["A"].shot_from == (1, 0)
    scene.end_turn()
    assert (scene.active, scene.battle.round) == ("A", 2)


def test_the_party_chooses_its_moment():
    scene = opened("A.....bc", 0, options=DARK, A=EYES, b={}, c={})
    assert not scene.battle.round and is_unaware(scene.battle, scene["b"])
    scene.play(gm.SetAwareness(scene["c"].id, Awareness.ALERT))
    scene.play(Ambush(scene["A"].id), dice=[90, 20, 30])
    assert scene["b"].condition("surprised") and not scene["c"].condition("surprised")


def test_nobody_is_ambushed_unseen():
    scene = opened("A#b", 0, A={}, b={})
    assert refusal(scene.play, Ambush(scene["A"].id)) == "A sees nobody to take by surprise."


def test_a_guard_felled_in_the_ambush_raises_no_alarm():
    scene = opened("A..b+c", 0, options=DARK, A=EYES, b={}, c={})
    scene.play(Ambush(scene["A"].id), dice=[20, 30])
    scene.play(gm.SetStatus(scene["b"].id, Status.DEAD))
    assert not scene.battle.round and is_unaware(scene.battle, scene["c"])


def test_a_walk_stops_where_a_foe_notices_the_walker():
    scene = opened("A...........b", 0, options=DARK, A={}, b={"darkvision": 6})
    scene.move("A", (10, 0), dice=[20, 30])
    assert scene["A"].at == (6, 0) and scene.battle.ambushers == "foes"


@pytest.mark.parametrize("rules", ruleset_names())
@pytest.mark.parametrize("seed", range(4))
def test_one_who_lies_in_wait_gets_the_first_round_to_itself(rules, seed):
    encounter = encounter_of("A.b", rules, A={"kind": "orc"}, b={"kind": "orc", "hidden": True})
    match = Game.begin(encounter, seed, Seating()).match
    match.play(Ambush(1))
    hero = match.battle.creatures[0]
    assert (match.battle.round, match.battle.active.name) == (1, "b") and not hero.able
    match.undo()
    assert not match.battle.round and match.battle.creatures[1].hidden


def test_under_d20_the_surprised_are_flat_footed_until_their_first_real_turn():
    scene = Scene("A.b", fight=False, rules="d20", A={"hp": 9}, b={"hp": 9, "hidden": True})
    scene.play(Ambush(scene["b"].id), dice=[2, 19])
    scene.end_turn()
    assert (scene.battle.round, scene.active) == (2, "b") and scene["A"].condition("flat_footed")
    scene.end_turn()
    assert scene.active == "A" and not scene["A"].conditions


@pytest.mark.parametrize(("face", "rounds"), [(3, 2), (4, 1)])
def test_under_adnd_a_failed_surprise_roll_costs_a_second_round(face, rounds):
    scene = Scene("A.b", fight=False, rules="adnd", A={"hp": 9}, b={"hp": 9, "hidden": True})
    scene.play(Ambush(scene["b"].id), dice=[5, 5, face])
    assert scene["A"].condition("surprised").clock.left == rounds
