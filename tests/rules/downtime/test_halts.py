"""Leaving the field, camping and tending wounds between the battles of an expedition."""

import pytest

from game.rules import gm
from game.rules.creature import DEAD, HEROES, REMOVED
from game.rules.downtime.halts import GRAVE_WOUND, LeaveField, MakeCamp, Tend, cures_of
from game.rules.events import GearChanged
from game.rules.items.ground import put_on_ground
from game.rules.rulesets import ruleset_names
from tests.scenes import Scene, refusal

KNIGHT, GOBLIN = {"kind": "knight", "hp": 20}, {"kind": "goblin"}


def battlefield(rules="rulebook", **others):
    return Scene(
        "A.B.....c", rules=rules, options={"fog": False}, **{"A": KNIGHT, "B": KNIGHT, "c": GOBLIN} | others
    )


def wound(scene, **hit_points):
    for name, hp in hit_points.items():
        scene.play(gm.SetHitPoints(scene[name].id, hp))


def win(scene):
    scene.play(gm.SetStatus(scene["c"].id, DEAD))
    assert scene.battle.winner == HEROES


@pytest.mark.parametrize("rules", ruleset_names())
def test_a_hero_comes_round_once_and_a_camp_heals_the_grave_wound(rules):
    scene = battlefield(rules)
    wound(scene, A=-3, B=12)
    win(scene)
    scene.play(LeaveField(0.25))
    assert [(hero.hp, hero.standing) for hero in (scene["A"], scene["B"])] == [(5, True), (14, True)]
    assert "A comes round, gravely wounded." in scene.log
    assert scene["A"].condition(GRAVE_WOUND.key)
    scene.play(MakeCamp(1))
    assert (scene["A"].hp, scene["A"].condition(GRAVE_WOUND.key), scene.battle.day) == (20, None, 2)


def test_a_second_grave_wound_kills():
    scene = battlefield()
    scene.play(gm.AddCondition(scene["A"].id, GRAVE_WOUND))
    wound(scene, A=0)
    win(scene)
    scene.play(LeaveField(0.25))
    assert scene["A"].status is DEAD
    assert "A does not survive a second grave wound." in scene.log


def test_a_retreat_leaves_the_fallen_behind_and_the_foes_do_not_follow():
    scene = battlefield()
    wound(scene, A=0)
    scene.play(LeaveField(0.25))
    assert (scene["A"].status, scene["c"].status, scene.battle.winner) == (DEAD, REMOVED, "foes")
    scene.play(MakeCamp(1))
    assert (scene["A"].status, scene.battle.winner, scene.battle.round) == (DEAD, "foes", 0)


def test_a_dropped_weapon_is_picked_up_but_no_other():
    scene = battlefield("d20")
    knight, (sword, *others) = scene["A"], scene["A"].gear
    win(scene)
    scene.ctx().emit(GearChanged(knight.id, tuple(others)))
    put_on_ground(scene.ctx(), knight.id, (5, 0), [sword, sword, *scene["c"].gear])
    scene.play(LeaveField(0, brought=tuple((knight.id, item.name) for item in (sword, *others))))
    assert sorted(item.name for item in knight.gear) == sorted(item.name for item in (sword, *others))


def test_a_potion_reaches_a_friend_at_any_distance_but_never_in_a_fight():
    scene = battlefield()
    wound(scene, B=4)
    tend = Tend(scene["A"].id, cures_of(scene.battle, scene["A"])[0].key, scene["B"].id)
    assert refusal(scene.play, tend)
    win(scene)
    scene.play(tend, dice=[5])
    assert (scene["B"].hp, cures_of(scene.battle, scene["A"])) == (4 + 5 + 3, [])
    assert refusal(scene.play, tend)
