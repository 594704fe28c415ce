"""Spell resistance, rending, constriction, bodiless creatures, and the slots that a class gives."""

import re

import pytest
from icepool import d6, d8, d20

from tests.rules.effects.sheets import HITS, PLAIN, armed, caster, every_ruleset
from tests.scenes import ENGLISH, Scene, refusal

NO_TABLES = {"criticals": "none", "fumbles": "miss", "attacks_of_opportunity": False}
WIZARD = {"class": "wizard", "level": 5, "abilities": {"int": 18}}
GHOST = PLAIN | {"incorporeal": True}
TROLL = PLAIN | {"attacks": [{"name": "2 claws", "bonus": 9, "damage": "1d6+6", "rend": "2d6+9"}]}
SNAKE = PLAIN | {"grapple": 5, "attacks": [{"name": "bite", "bonus": 5, "damage": 2, "constrict": "1d8"}]}


def fight(drawing, **sheets):
    return Scene(drawing, rules="d20", options=NO_TABLES, **sheets)


def slots(**sheet):
    scene = fight("A.b", A=sheet, b=PLAIN)
    card = scene.battle.rules.card_stats(scene.battle, scene["A"])
    return next((ENGLISH(each.hint) for each in card if ENGLISH(each.name) == "Slots"), None)


def test_a_spell_must_overcome_resistance_before_the_save():
    scene = fight("A...b", A=WIZARD | {"spells": ["hold person"]}, b=PLAIN | {"sr": 18})
    odds = scene.odds("A", "hold person", "b")
    assert odds.target.lands == pytest.approx(
        (d20 + 5 >= 18).probability(True) * (d20 < 16).probability(True)
    )
    scene.act("A", "hold person", "b", dice=[12])
    assert scene.log[-1] == "The spell slides off b." and not scene["b"].conditions


def test_a_natural_20_does_not_beat_a_golem_but_acid_needs_no_check():
    scene = fight("A...b", A=WIZARD | {"spells": ["magic missile", "acid splash"]}, b=PLAIN | {"sr": 99})
    assert scene.odds("A", "magic missile", "b").target.lands == 0
    assert scene.odds("A", "acid splash", "b").target.lands == pytest.approx(0.65)


def test_the_second_claw_that_hits_one_foe_rends_it():
    scene = fight("Ab", A=TROLL, b=PLAIN)
    scene.act("A", "2 claws", "b", dice=[15, 1])
    assert scene.odds("A", "2 claws", "b").target.expected_damage == pytest.approx(
        0.95 * (3 @ d6 + 15).mean()
    )
    scene.act("A", "2 claws", "b", dice=[15, 1, 2, 3])
    assert scene["b"].hp == 40 - 7 - 7 - 14


def test_claws_that_hit_two_foes_rend_neither():
    scene = fight("bAc", A=TROLL, b=PLAIN, c=PLAIN)
    for foe in "bc":
        scene.act("A", "2 claws", foe, dice=[15, 1])
    assert (scene["b"].hp, scene["c"].hp) == (33, 33)


def test_a_snake_constricts_with_each_grapple_check_that_it_wins():
    scene = fight("Ab", A=SNAKE, b=PLAIN)
    holds = (d20 + 5 >= d20).probability(True)
    assert scene.odds("A", "bite", "b").target.expected_damage == pytest.approx(0.8 * (2 + holds * d8.mean()))
    scene.act("A", "bite", "b", dice=[15, 5, 15, 3])
    assert scene["b"].hp == 35
    scene.act("A", "bite", "b", dice=[19, 5, 15, 4], lenient=True)
    assert scene["b"].hp == 29


@every_ruleset
def test_a_plain_weapon_passes_through_a_ghost_and_a_magic_one_does_half_the_time(rules):
    def damage(target, **weapon):
        return Scene("Ab", rules=rules, A=armed(rules, **weapon), b=target).odds("A", "blade", "b").target

    solid = damage(PLAIN | {"immune": ["criticals"]})
    ghost = GHOST | {"immune": ["criticals"]}
    assert damage(ghost).expected_damage == 0
    assert damage(ghost, type="magic").expected_damage == pytest.approx(solid.expected_damage / 2)


def test_force_always_reaches_a_ghost_and_no_hold_does():
    scene = fight("Ab B.", A=caster(damage=3, type="force"), B=SNAKE, b=GHOST)
    scene.act("A", "spell", "b")
    scene.end_turn()
    scene.act("B", "bite", "b", dice=HITS["d20"])
    assert scene["b"].hp == 37 and not scene["b"].conditions


def test_a_wizard_runs_out_of_the_slots_of_its_class():
    scene = fight("A.........b", A=WIZARD | {"spells": ["haste"]}, b=PLAIN)
    for _ in range(2):
        scene.act("A", "haste", "A")
        scene.end_turn()
        scene.end_turn()
    assert "level 3" in refusal(scene.act, "A", "haste", "A")


@pytest.mark.parametrize(
    ("sheet", "counts"),
    [
        (WIZARD, "4 4 3 2"),
        ({"class": "cleric", "level": 5, "abilities": {"wis": 17}}, "5 4 3 2"),
        ({"class": "paladin", "level": 1}, "1"),
        ({"class": "sorcerer", "level": 25}, "6 6 6 6 6 6 6 6 6 6"),
        (WIZARD | {"slots": [1, 9]}, "1 9"),
    ],
)
def test_slots_follow_the_class_the_level_and_the_casting_ability(sheet, counts):
    assert re.findall(r"(\d+) of \d", slots(**sheet, spells=["bless"])) == counts.split()


def test_a_creature_with_no_class_casts_at_will():
    assert slots(hp=9, spells=["bless"]) is None


def test_the_odds_to_drop_count_a_drain_that_kills():
    def down(effect, **victim):
        scene = fight("Ab", A=armed("d20", effects=[effect]), b=PLAIN | victim)
        return scene.odds("A", "blade", "b").target.down

    assert down("energy drain", **{"class": "fighter"}) == pytest.approx(0.8)
    assert down("energy drain", **{"class": "fighter", "level": 2}) == 0
    blood = {"name": "drain", "to": "con", "amount": "1d6"}
    assert down(blood, abilities={"con": 5}) == pytest.approx(0.8 * 2 / 6)
