"""The chance that a blow lands, against figures worked out by hand from each ruleset."""

import pytest

from tests.scenes import Scene

CLUB = {"name": "club", "bonus": 4, "damage": "1d8"}


def lands(scene, attack):
    return scene.odds("A", attack, "b").target.lands


@pytest.mark.parametrize(("drawing", "dodge"), [("... Ab. ...", 0.7), ("### Ab# ###", 0.4)])
def test_a_dodge_counts_and_is_harder_with_nowhere_to_step_but_armour_does_not(drawing, dodge):
    hero = {"stats": {"for": 85}, "attacks": [{"name": "sword", "damage": "1d6"}]}
    scene = Scene(drawing, A=hero, b={"stats": {"hab": 70}, "armour": 50})
    assert lands(scene, "sword") == pytest.approx(0.85 * (1 - dodge))


@pytest.mark.parametrize("defence", [{}, {"damage_reduction": "50/-"}, {"immune": ["bludgeoning"]}])
def test_under_d20_what_only_lessens_damage_does_not_count(defence):
    club = CLUB | {"type": "bludgeoning"}
    scene = Scene("Ab", rules="d20", A={"hp": 9, "attacks": [club]}, b={"ac": 15, "hp": 30} | defence)
    assert lands(scene, "club") == pytest.approx(0.5)


def test_under_d20_dim_light_is_concealment():
    scene = Scene(
        "Ab",
        rules="d20",
        options={"lighting": "dusk"},
        A={"hp": 9, "attacks": [CLUB]},
        b={"ac": 15, "hp": 30},
    )
    assert lands(scene, "club") == pytest.approx(0.5 * 0.8)


@pytest.mark.parametrize(("spell", "negates"), [("burning hands", False), ("hold person", True)])
def test_under_d20_a_save_counts_only_if_it_negates(spell, negates):
    caster = {"kind": "mage", "spells": [spell]}
    odds = Scene("A.b", rules="d20", A=caster, b={"kind": "orc"}).odds("A", spell, "b")
    saves = odds.checks[0][0].chance
    assert 0 < saves < 1
    assert odds.target.lands == pytest.approx(1 - saves if negates else 1)


def test_under_adnd_a_blow_that_armour_absorbs_has_still_landed():
    scene = Scene("Ab", rules="adnd", A={"kind": "goblin"}, b={"kind": "knight"})
    odds = scene.odds("A", scene.battle.rules.actions(scene["A"])[0].key, "b")
    assert odds.target.lands == pytest.approx(odds.hit)
    assert odds.target.lands >= 1 - odds.target.damage[0]


def test_under_brigandyne_an_exchange_lands_unless_it_is_lost_or_a_double_is_parried():
    scene = Scene("Ab", rules="brigandyne", A={"kind": "bandit"}, b={"kind": "bandit"})
    odds = scene.odds("A", scene.battle.rules.actions(scene["A"])[0].key, "b")
    goal = round(100 * odds.hit)
    wounding_faces = [face for face in range(1, goal + 1) if face % 11]
    assert odds.target.lands == pytest.approx(len(wounding_faces) / 100)
