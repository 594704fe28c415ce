"""Gear named as stat blocks print it."""

import pytest

from tests.rules.rulesets.d20.fights import card
from tests.scenes import ENGLISH, Scene, encounter_of


def attack_of(rules, written, **sheet):
    scene = Scene("A", fight=False, rules=rules, A={"hp": 9, "attacks": [written]} | sheet)
    return scene.battle.rules.attacks(scene["A"])[0]


@pytest.mark.parametrize("name", ["composite longbow", "longbow +1", "+1 longbow", "Arc long composite"])
def test_a_d20_bow_is_shot_whatever_else_its_name_says(name):
    entry = attack_of("d20", {"name": name, "bonus": 5, "damage": "1d8+1"}).entry
    assert (entry.range, entry.hands) == ("ranged", 2)


@pytest.mark.parametrize(
    ("written", "hint"),
    [
        ("+1 longsword", "+1, 1d8+1, 19–20/×2, melee"),
        ("longsword +2", "+2, 1d8+2, 19–20/×2, melee"),
        ({"name": "longsword +1", "bonus": 7, "damage": "1d8+4"}, "+7, 1d8+4, melee"),
        ({"name": "2 claws", "bonus": 5, "damage": "1d4"}, "+5/+5, 1d4, melee"),
        ({"name": "2 claws", "bonus": "+5/+0", "damage": "1d4"}, "+5/+0, 1d4, melee"),
    ],
)
def test_a_d20_name_gives_a_plus_or_a_count_unless_a_total_does(written, hint):
    assert ENGLISH(attack_of("d20", written).hint()) == hint


def test_counted_claws_cannot_be_dropped_and_a_short_spear_keeps_one_hand():
    names = "2 claws", "short spear"
    assert [attack_of("d20", {"name": n, "bonus": 5, "damage": "1d4"}).entry.hands for n in names] == [0, 1]


def test_counted_claws_with_no_bonus_still_strike_twice():
    assert ENGLISH(attack_of("d20", {"name": "2 claws", "damage": "1d4"}).hint()).startswith("+0/+0, 1d4")


def test_d20_armour_takes_its_plus_on_either_side():
    scene = Scene("A", fight=False, rules="d20", A={"hp": 9, "armour": "+1 full plate", "shield": "écu +2"})
    assert card(scene, "A")["AC"] == "23"


@pytest.mark.parametrize(
    ("name", "shot", "crossbow"),
    [("heavy crossbow", True, True), ("arc elfique", True, False), ("rusty pike", False, False)],
)
def test_a_brigandyne_weapon_is_shot_if_its_name_holds_a_bow(name, shot, crossbow):
    weapon = attack_of("brigandyne", {"name": name, "damage": 5}).weapon
    assert (weapon.range == "ranged", weapon.crossbow, weapon.damage) == (shot, crossbow, 5)


@pytest.mark.parametrize(
    ("name", "like", "rate"),
    [
        ("Crossbow, heavy", "heavy_crossbow", "1/2"),
        ("Bow, composite long", "longbow", "2"),
        ("2 claws", "claws", "2"),
    ],
)
def test_adnd_reads_names_in_the_order_of_its_books(name, like, rate):
    entry = attack_of("adnd", name, hit_dice="3").stats.entry
    assert (entry.like, entry.rate) == (like, rate)


def test_an_adnd_bonus_to_hit_is_not_taken_for_a_percentage():
    with pytest.raises(AssertionError, match="is a bonus"):
        encounter_of("A", rules="adnd", A={"hp": 9, "attacks": [{"name": "mace", "hit": "+3"}]})
