from fractions import Fraction

import pytest

from game.rules.downtime.experience import GiveExperience, uncounted_foes
from game.rules.downtime.rest import TIRING, Rest
from game.rules.effects.condition_effects import drained
from game.rules.effects.conditions import add_condition
from game.rules.effects.types import Clock, Condition
from game.rules.gm import StopFight
from game.rules.rulesets.d20.downtime.downtime_rules import award
from tests.scenes import Scene, refusal

DEAD = {"wounds": 999}


@pytest.mark.parametrize(
    ("rules", "sheet", "picks", "regained"),
    [
        ("rulebook", {"stats": {"con": 45}}, {}, 4),
        ("rulebook", {"stats": {"con": 45}}, {"days": 3}, 12),
        ("d20", {"level": 5}, {}, 5),
        ("d20", {"level": 5}, {"days": 2, "bed_rest": 1}, 20),
        ("adnd", {}, {"days": 4}, 8),
        ("brigandyne", {}, {}, 0),
        ("brigandyne", {}, {"days": 4}, 3),
    ],
)
def test_hit_points_come_back_at_the_rulesets_rate(rules, sheet, picks, regained):
    scene = Scene("A", fight=False, rules=rules, A=sheet | {"hp": 30, "wounds": 25})
    scene.play(Rest(picks))
    assert (scene["A"].hp - 5, scene.battle.day) == (regained, 1 + picks.get("days", 1))


def test_a_rest_gives_back_spells_but_not_potions_or_flasks():
    uses = {"damage": 1, "uses": 2}
    attacks = [
        {"name": "fireball"} | uses,
        {"name": "fire flask"} | uses,
        {"name": "rod", "consumable": True} | uses,
    ]
    scene = Scene(
        "A", fight=False, A={"attacks": attacks, "heals": [{"name": "herbs", "amount": 1, "uses": 2}]}
    )
    actions = [action for action in scene.battle.rules.actions(scene["A"]) if action.uses]
    for action in actions:
        action.spend_use(scene.ctx(), scene["A"])
    scene.play(Rest())
    assert [action.uses_left(scene["A"]) for action in actions] == [2, 1, 1, 1]
    assert scene.log[-2:] == ["A night’s rest. Day 2 dawns.", "A can use fireball again."]


def test_a_rest_ends_what_is_timed_or_tiring_but_not_a_lost_arm():
    scene = Scene("A", fight=False, A={})
    for condition in (Condition("a", "dazed", clock=Clock(9)), Condition("b", "tired", tags=(TIRING,))):
        add_condition(scene.ctx(), scene["A"], condition)
    add_condition(scene.ctx(), scene["A"], Condition("arm", "lost arm"))
    scene.play(Rest())
    assert [condition.key for condition in scene["A"].conditions] == ["arm"]


@pytest.mark.parametrize(
    ("rules", "stat", "picks", "left"),
    [("d20", "str", {}, -6), ("d20", "str", {"days": 2, "bed_rest": 1}, -3), ("rulebook", "attack", {}, -2)],
)
def test_drained_points_come_back_day_by_day(rules, stat, picks, left):
    scene = Scene("A", fight=False, rules=rules, A={"hp": 9})
    add_condition(scene.ctx(), scene["A"], drained(stat, -7))
    scene.play(Rest(picks))
    assert [modifier.value for modifier in scene["A"].modifiers(stat)] == [left]
    scene.play(Rest({"days": 6}))
    assert not scene["A"].conditions


def test_each_negative_level_gets_one_save_and_is_then_gone_or_lost_for_good():
    wight = {"hp": 9, "attacks": [{"name": "slam", "bonus": 9, "damage": 1, "effects": ["energy drain"] * 2}]}
    scene = Scene("bA", rules="d20", b=wight, A={"hp": 40, "ac": 10})
    scene.act("b", "slam", "A", dice=[10])
    scene.play(StopFight())
    scene.play(Rest(), dice=[17, 16], lenient=True)
    scene.play(Rest(), lenient=True)
    assert [(each.key, each.modifiers[0].value) for each in scene["A"].conditions] == [("lost_levels", -1)]


def test_a_rest_gives_back_slots():
    scene = Scene("A", fight=False, rules="d20", A={"class": "cleric", "slots": [3, 2], "spells": ["bless"]})
    bless = scene.action("A", "bless")
    bless.spend_use(scene.ctx(), scene["A"])
    scene.play(Rest())
    assert (bless.uses_left(scene["A"]), scene.log[-1]) == (2, "A can use bless again.")


def test_a_dying_hero_who_is_rested_wakes_once_above_nought():
    scene = Scene("AB", fight=False, rules="d20", A={"hp": 9}, B={"hp": 10, "level": 2, "wounds": 13})
    scene.play(Rest())
    assert (scene["B"].hp, scene["B"].standing) == (-1, False)
    scene.play(Rest())
    assert (scene["B"].hp, scene["B"].standing) == (1, True)


def test_nobody_rests_in_a_fight_or_with_a_foe_in_sight_unless_the_gm_allows_it():
    scene = Scene("A..b", A={"wounds": 5}, b={})
    assert refusal(scene.play, Rest()) == "Nobody can rest in the middle of a fight."
    scene.play(StopFight())
    assert refusal(scene.play, Rest()) == "Nobody can rest with b in sight."
    scene.play(Rest(), lenient=True)
    assert scene["A"].hp == 14


def test_neither_a_hidden_foe_nor_a_bystander_stops_a_rest():
    scene = Scene("A.bc", fight=False, A={}, b={"hidden": True}, c={"side": "neutral"})
    scene.play(Rest())
    assert scene.battle.day == 2


def test_under_d20_each_hero_earns_by_its_own_level():
    heroes = {"A": {"hp": 9, "level": 3, "xp": 5500}, "B": {"hp": 9, "level": 5}}
    foes = {"c": DEAD | {"hp": 9, "cr": 4}, "d": DEAD | {"hp": 9, "cr": "1/2"}}
    scene = Scene("ABcd", fight=False, rules="d20", **heroes, **foes)
    scene.play(GiveExperience(((0, 2), (0, 3))))
    assert scene.log[-5:] == [
        "c is worth 1000, 1350 XP (CR 4).",
        "d is worth 150 XP (CR 1/2).",
        "A gains 750 XP, for a total of 6250.",
        "A has earned level 4!",
        "B gains 575 XP, for a total of 575.",
    ]


def test_d20_awards_never_fall_as_foes_grow_stronger():
    for level in range(1, 21):
        awards = [award(Fraction(rating), level) for rating in ("1/8", "1/2", *range(1, 30))]
        assert awards == sorted(awards)
    assert [award(Fraction(1), level) for level in (1, 6, 7, 8, 9)] == [300, 300, 263, 200, 0]


def test_a_foe_is_worth_what_its_sheet_says_or_else_what_the_ruleset_does():
    monster = DEAD | {"hit_dice": 2, "hp": 8}
    scene = Scene("Abc", fight=False, rules="adnd", A={"hp": 9}, b=monster, c=monster | {"xp": 35})
    scene.play(GiveExperience(((0, 1), (0, 2))))
    assert scene.log[-3:-1] == ["b is worth 90 XP (30 × 3).", "c is worth 35 XP (as its sheet says)."]
    assert scene["A"].sheet.xp == 125


def test_the_gm_changes_an_award_and_no_foe_counts_twice():
    scene = Scene("ABcd", fight=False, A={}, B={}, c=DEAD | {"hp": 20}, d=DEAD | {"side": "neutral"})
    assert [foe.creature for foe in uncounted_foes(scene.battle)] == [scene["c"]]
    scene.play(GiveExperience(((0, 2), (0, 2)), ((1, 50),)))
    assert (scene["A"].sheet.xp, scene["B"].sheet.xp, uncounted_foes(scene.battle)) == (10, 50, [])
    assert scene.log[-1] == "B gains 50 XP in place of 10, by the GM’s word, for a total of 50."
    assert (
        refusal(scene.play, GiveExperience(((0, 2),)), lenient=True)
        == "Experience has already been given for one of those."
    )
