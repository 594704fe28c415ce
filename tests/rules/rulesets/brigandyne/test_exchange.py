from collections import Counter
from random import Random

import icepool
import pytest

from game.rules.actions.action import Order
from game.rules.commands import Command
from game.rules.creature import Status
from game.rules.effects.types import Condition, StatModifier
from game.rules.gm import AddCondition
from game.rules.quick_context import QuickContext
from tests.rules.rulesets.brigandyne.fighters import (
    chance,
    conditions,
    fighter,
    goals,
    lost,
    next_round,
    scene_of,
)


@pytest.mark.parametrize(("face", "wounds"), [(34, [0, 9]), (49, [0, 14]), (51, [6, 0]), (87, [12, 0])])
def test_one_opposed_roll_wounds_whoever_loses_it(face, wounds):
    scene = scene_of("Ab")
    scene.act("A", "sword", "b", dice=[face])
    assert lost(scene, "A", "b") == wounds


def test_the_log_shows_every_number():
    scene = scene_of("Ab", A=fighter("greatsword", stats={"com": 55}), b=fighter(armour=2))
    scene.act("A", "greatsword", "b", dice=[34])
    assert scene.log[-3:] == [
        "A · Exchange: d100 [34] against 70 (COM 55, reach +5, opposed +50, their COM −40) → success",
        "RU 4, quality 3",
        "b takes 9 damage (RU 4 + 6 FOR + 1 greatsword − 2 Armour), and is down to 31 HP",
    ]


def test_one_always_succeeds_and_a_hundred_always_fails():
    hopeless, certain = (scene_of("Ab", **{name: fighter(stats={"com": 200})}) for name in "bA")
    assert (chance(hopeless, "A", "sword", "b"), chance(certain, "A", "sword", "b")) == (1, 99)


def test_strength_is_a_sixth_with_two_hands_but_never_bare_handed():
    paws = {"name": "paws", "damage": 0, "hands": 2, "natural_weapon": True}
    for weapon, name, wound in (("great club", "great club", 4 + 10), (paws, "paws", 4 + 6)):
        scene = scene_of("Ab", A=fighter(weapon, stats={"for": 60}))
        scene.act("A", name, "b", dice=[34])
        assert lost(scene, "b") == [wound]


def test_a_wound_is_at_least_one():
    scene = scene_of("Ab", b=fighter(armour=30))
    scene.act("A", "sword", "b", dice=[31])
    assert lost(scene, "b") == [1]


def test_a_critical_adds_a_die_and_spares_the_armour_under_eight():
    scene = scene_of("Ab", b=fighter(armour=3))
    scene.act("A", "sword", "b", dice=[30, 7])
    assert (lost(scene, "b"), scene["b"].counters) == ([17 + 5 - 3], {})


def test_a_grave_critical_explodes_costs_a_point_of_armour_after_the_blow_and_has_a_location():
    scene = scene_of("Ab", b=fighter(armour=3, hp=90))
    scene.act("A", "sword", "b", dice=[30, 10, 10, 2, 1])
    assert (lost(scene, "b"), conditions(scene, "b")) == ([32 + 5 - 3], ["Leg: hamstrung"])
    next_round(scene)
    scene.act("A", "sword", "b", dice=[31])
    assert lost(scene, "b") == [34 + 6 - 2]


@pytest.mark.parametrize("face", range(1, 11))
def test_every_location_does_something(face):
    scene = scene_of("Ab")
    scene.act("A", "sword", "b", dice=[30, 8, face])
    assert scene["b"].conditions or scene.battle.ground_items


def test_the_defender_has_criticals_too():
    scene = scene_of("Ab")
    scene.act("A", "sword", "b", dice=[100, 3])
    assert lost(scene, "A", "b") == [18, 0]


@pytest.mark.parametrize(("face", "chooser", "ru"), [(33, "A", 3), (77, "b", 7)])
def test_on_a_double_the_winner_picks_no_wound_or_two(face, chooser, ru):
    for choice, wound in (("nobody", 0), ("both", ru + 5)):
        scene = scene_of("Ab")
        scene.act("A", "sword", "b", dice=[face], choose=[choice])
        assert (scene.questions[0].who, lost(scene, "A", "b")) == (scene[chooser].id, [wound, wound])


def test_both_can_fall_to_one_double():
    scene = scene_of("Ab", A=fighter(hp=3), b=fighter(hp=3))
    scene.act("A", "sword", "b", dice=[33], choose=["both"])
    assert (scene.battle.over, scene.battle.winner) == (True, None)


@pytest.mark.parametrize(("choice", "status"), [("spare", Status.UNCONSCIOUS), ("slay", Status.DEAD)])
def test_at_zero_the_victor_decides_and_nothing_is_counted_below(choice, status):
    scene = scene_of("Ab", b=fighter(hp=2))
    scene.act("A", "sword", "b", dice=[34], choose=[choice])
    assert (scene["b"].hp, scene["b"].status, scene.questions[0].who) == (0, status, scene["A"].id)


def test_a_table_can_settle_the_victors_choice_beforehand():
    scene = scene_of("Ab", b=fighter(hp=2), options={"victor": "slays"})
    scene.act("A", "sword", "b", dice=[34])
    assert (scene["b"].status, scene.questions) == (Status.DEAD, [])


def test_one_who_cannot_act_does_not_strike_back():
    scene = scene_of("Ab")
    scene.play(AddCondition(1, Condition("daze", "daze", idle=True)))
    scene.act("A", "sword", "b", dice=[87])
    assert lost(scene, "A", "b") == [0, 0]


def test_the_common_stats_of_a_condition_and_a_talents_modifiers_count():
    talent = {"name": "la brute apprenti", "modifiers": [{"stat": "damage", "bonus": 2}]}
    scene = scene_of("Ab", A=fighter(talents=[talent]))
    scene.play(
        AddCondition(
            0, Condition("x", "x", modifiers=(StatModifier("attack", 15), StatModifier("damage", 1)))
        )
    )
    scene.play(
        AddCondition(
            1, Condition("y", "y", modifiers=(StatModifier("defence", 5), StatModifier("armour", 4)))
        )
    )
    scene.act("A", "sword", "b", dice=[34])
    assert (goals(scene), lost(scene, "b")) == ([60], [9 + 2 + 1 - 4])


def test_players_act_first_unless_initiative_is_rolled():
    scene = scene_of("aBC", fight=False, a=fighter(stats={"mou": 90}), C=fighter(stats={"vol": 60}))
    scene.play(Command())
    assert scene.battle.turn_order == (2, 1, 0)


def test_rolled_initiative_goes_by_success_then_score_then_the_lower_roll():
    quick, wilful = fighter(stats={"mou": 90}), fighter(stats={"vol": 60})
    scene = scene_of("AbCd", fight=False, options={"initiative": "rolled"}, A=quick, d=wilful)
    scene.play(Command(), dice=[91, 30, 12, 55])
    assert scene.battle.turn_order == (3, 2, 1, 0)


def test_the_odds_of_both_sides_agree_with_icepool():
    scene = scene_of("Ab", A=fighter(stats={"com": 53}, armour=1), b=fighter(armour=3))

    def dealt(wins, armour):
        def wound(face):
            if (face <= 63) != wins or face % 11 == 0:
                return 0
            return (face % 10 or 10 + icepool.d10.explode(depth=8)) + 5 - armour

        return icepool.d100.map(wound)

    odds = scene.odds("A", "sword", "b")
    for fate, expected in ((odds.target, dealt(True, 3)), (odds.actor, dealt(False, 1))):
        assert sum(fate.damage.values()) == pytest.approx(1, abs=1e-12)
        for amount in expected:
            assert fate.damage[amount] == pytest.approx(float(expected.probability(amount)), abs=1e-7)


def test_the_odds_shown_are_the_odds_rolled_even_from_the_saddle():
    scene = scene_of(
        "H.. Ab.", A=fighter(hp=200, mounted=True), b=fighter("spear", hp=200), H={"kind": "horse"}
    )
    luck, dealt = Random(1), [Counter(), Counter()]
    for _ in range(3000):
        ctx = QuickContext(scene.battle.copy(), luck.random)
        scene.action("A", "sword").perform(ctx, ctx.battle.creatures[0], Order((1, 1)))
        for number, tally in enumerate(dealt):
            tally[200 - ctx.battle.creatures[number].hp] += 1
    odds = scene.odds("A", "sword", "b")
    for tally, fate in zip(dealt, (odds.actor, odds.target), strict=True):
        for amount, likelihood in fate.damage.items():
            assert tally[amount] / 3000 == pytest.approx(likelihood, abs=0.025)
