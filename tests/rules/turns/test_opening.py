import pytest

from game.rules.commands import Command
from tests.scenes import ENGLISH, Scene


@pytest.mark.parametrize("rules", ["rulebook", "d20", "adnd", "brigandyne"])
def test_the_party_opens_in_the_order_listed_with_no_roll(rules):
    sheets = {"g": {"hp": 5}, "B": {"hp": 5}, "A": {"hp": 5}}
    scene = Scene("AB..g", fight=False, rules=rules, options={"opening": "party"}, **sheets)
    scene.play(Command())
    assert scene.active == "B"
    scene.end_turn()
    assert (scene.active, scene.battle.round) == ("A", 1)
    scene.end_turn(dice=[1, 5, 9] if rules == "adnd" else [])
    assert (scene.active, scene.battle.round) == ("g", 2)


@pytest.mark.parametrize("rules", ["d20", "brigandyne"])
def test_without_manoeuvres_a_creature_has_only_its_sheet(rules):
    hero = {"hp": 5, "actions": [{"name": "shove", "effects": ["push"]}]}
    scene = Scene("Ag", rules=rules, options={"manoeuvres": False}, A=hero, g={"hp": 5})
    battle = scene.battle
    offered = [a for a in battle.rules.actions(scene["A"]) if a.offered(battle, scene["A"])]
    assert [ENGLISH(action.name) for action in offered] == ["shove"]


def test_a_units_digit_of_0_counts_ten_where_criticals_do_not_explode():
    hero = {"stats": {"com": 60, "for": 5}, "attacks": [{"name": "stick", "damage": 0}]}
    scene = Scene("Ag", rules="brigandyne", options={"criticals": "none"}, A=hero, g={"hp": 30})
    scene.act("A", "stick", "g", dice=[60])
    assert scene["g"].hp == 20
