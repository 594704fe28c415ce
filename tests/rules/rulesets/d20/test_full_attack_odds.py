"""The odds of a whole full attack, where one strike changes the next."""

import pytest
from icepool import Die, d4, d6, d20

from game.rules.actions.action import order_against
from game.rules.effects.conditions import add_condition, temporary_hp
from game.rules.odds.series import odds_of_series
from tests.scenes import Scene


def series(temporary=0, **claws):
    """Two claws at +4 on AC 15 and 12 hit points."""
    attack = {"name": "2 claws", "bonus": 4, "damage": "1d6"} | claws
    options = {"criticals": "none", "fumbles": "miss"}
    scene = Scene(
        "Ab", rules="d20", options=options, A={"hp": 9, "attacks": [attack]}, b={"hp": 12, "ac": 15}
    )
    action, actor, target = scene.action("A", "2 claws"), scene["A"], scene["b"]
    if temporary:
        add_condition(scene.ctx(), target, temporary_hp(temporary))
    before = target.hp, target.conditions, actor.round_counters
    order = order_against(scene.battle, actor, action, target)
    odds = odds_of_series(scene.battle, actor, action, order, target)
    assert (target.hp, target.conditions, actor.round_counters) == before
    return odds


def claw(bonus=4, damage=d6):
    return (d20 + bonus >= 15).if_else(damage, 0)


def expected(total):
    return pytest.approx((2, total.mean(), total.probability(">=", 12)))


def test_a_foe_that_the_first_claw_knocks_down_is_easier_for_the_second_to_hit():
    second = (d20 < 13).if_else(claw(8), claw())
    total = (d20 >= 11).if_else(d6 + second, claw())
    assert series(dc=13, effects=["prone"]) == expected(total)


def test_two_hits_rend():
    total = (d20 >= 11).if_else(d6 + claw(damage=d6 + d4), claw())
    assert series(rend="1d4", damage="1d6") == expected(total)


def test_temporary_hit_points_are_spent_once():
    total = (2 @ claw(damage=d6 + 3)).map(lambda dealt: max(0, dealt - 5))
    assert series(temporary=5, damage="1d6+3") == expected(Die(total))
