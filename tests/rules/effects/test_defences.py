"""Damage types against resistance, immunity, reduction, regeneration and temporary hit points."""

import pytest

from game.rules.creature import DEAD, STANDING, UNCONSCIOUS
from game.rules.gm import SetHitPoints
from tests.rules.effects.sheets import (
    FAILS,
    HITS,
    PLAIN,
    SAVES,
    armed,
    caster,
    complaint,
    every_ruleset,
    names,
)
from tests.scenes import Scene


def burn(amount, type="fire"):
    return caster(damage=amount, type=type)


@every_ruleset
@pytest.mark.parametrize(
    ("defence", "taken"),
    [
        ({}, 13),
        ({"resist": {"fire": 10}}, 3),
        ({"resist": {"fire": 20}}, 0),
        ({"resist": {"cold": 10}}, 13),
        ({"immune": ["fire"]}, 0),
        ({"vulnerable": ["fire"]}, 19),
        ({"resist": {"fire": 10}, "vulnerable": ["fire"]}, 4),
        ({"damage_reduction": "5/-"}, 13),
    ],
)
def test_fire_meets_immunity_then_resistance_then_vulnerability(rules, defence, taken):
    scene = Scene("A.b", rules=rules, A=burn(13), b=PLAIN | defence)
    scene.act("A", "spell", "b")
    assert scene["b"].hp == 40 - taken


@every_ruleset
def test_a_save_halves_before_resistance_and_the_log_shows_the_sum(rules):
    scene = Scene(
        "A.b", rules=rules, A=caster(damage=25, type="fire", dc=15), b=PLAIN | {"resist": {"fire": 10}}
    )
    scene.act("A", "spell", "b", dice=[SAVES[rules]])
    assert "b takes 2 damage (spell 25 ÷ 2 save − 10 resistance (fire))" in scene.log[-1]


@every_ruleset
@pytest.mark.parametrize(
    ("reduction", "weapon", "taken"),
    [
        ("5/bludgeoning", {"type": "piercing"}, 2),
        ("5/bludgeoning", {"type": ["piercing", "bludgeoning"]}, 7),
        ("10/magic", {}, 0),
        ("10/magic", {"type": ["slashing", "magic"]}, 7),
        ("5/silver", {"name": "silvered blade"}, 7),
        ("5/magic and silver", {"type": "silver"}, 2),
        ("5/argent ou bien", {"type": "good"}, 7),
        ("2/—", {"type": ["slashing", "magic", "silver"]}, 5),
        ("5/-", {"type": "fire"}, 7),
    ],
)
def test_reduction_comes_off_weapon_hits_that_do_not_get_past_it(rules, reduction, weapon, taken):
    scene = Scene("Ab", rules=rules, A=armed(rules, **weapon), b=PLAIN | {"damage_reduction": reduction})
    scene.act("A", weapon.get("name", "blade"), "b", dice=[*HITS[rules], 7])
    assert scene["b"].hp == 40 - taken


def test_a_skeleton_turns_an_arrow_but_not_a_mace_or_a_magic_missile():
    hero = {"hp": 9, "attacks": ["longbow", "heavy mace"], "spells": ["magic missile"]}
    skeleton = PLAIN | {"damage_reduction": "5/bludgeoning"}
    scene = Scene("Ab", rules="d20", options={"criticals": "none", "fumbles": "miss"}, A=hero, b=skeleton)
    most = {
        name: max(scene.odds("A", name, "b").target.damage)
        for name in ("longbow", "heavy mace", "magic missile")
    }
    assert most == {"longbow": 3, "heavy mace": 8, "magic missile": 5}


@pytest.mark.parametrize("rules", ["rulebook", "d20", "brigandyne"])
def test_one_immune_to_criticals_takes_no_more_than_a_plain_hit(rules):
    def most(**foe):
        return max(
            Scene("Ab", rules=rules, A=armed(rules), b=PLAIN | foe).odds("A", "blade", "b").target.damage
        )

    assert most(immune=["criticals"]) < most()


@every_ruleset
def test_temporary_hit_points_go_first_and_do_not_add_up(rules):
    ward = {"name": "ward", "range": "self", "effects": [{"name": "temporary_hp", "dice": "1d10"}]}
    scene = Scene("A.b", rules=rules, A=PLAIN | {"actions": [ward]}, b=burn(5))
    scene.act("A", "ward", dice=[8])
    scene.act("A", "ward", dice=[3], lenient=True)
    scene.end_turn()
    scene.act("b", "spell", "A")
    assert (scene["A"].hp, names(scene["A"])) == (40, ["3 temporary HP"])
    scene.act("b", "spell", "A", lenient=True)
    assert (scene["A"].hp, names(scene["A"])) == (38, [])


def troll_fight(rules, *others):
    actions = [{"name": name, "range": 9, "damage": 12, "type": name} for name in ("cold", *others)]
    return Scene("A.b", rules=rules, A=PLAIN | {"actions": actions}, b={"hp": 10, "regeneration": 5})


@every_ruleset
def test_a_troll_gets_up_again_until_it_is_burnt(rules):
    scene = troll_fight(rules, "fire")
    scene.act("A", "cold", "b")
    assert scene["b"].status is UNCONSCIOUS and not scene.battle.over
    scene.end_turn()
    assert (scene.active, scene["b"].status, scene["b"].hp > 0) == ("b", STANDING, True)
    scene.act("A", "fire", "b", lenient=True)
    assert (scene["b"].status, scene.battle.winner) == (DEAD, "heroes")


@every_ruleset
def test_victors_with_no_fire_finish_a_fallen_troll_off(rules):
    scene = troll_fight(rules)
    scene.act("A", "cold", "b")
    assert (scene["b"].status, scene.battle.winner) == (DEAD, "heroes")


@pytest.mark.parametrize(("regeneration", "after"), [(5, 37), ({"amount": 5, "except": "all"}, 40)])
def test_burns_do_not_grow_back_but_fast_healing_mends_them(regeneration, after):
    scene = Scene("A.b", A=burn(3), b=PLAIN | {"regeneration": regeneration, "wounds": 2})
    scene.act("A", "spell", "b")
    scene.end_turn()
    assert scene["b"].hp == after


@every_ruleset
def test_immunity_to_a_condition_a_tag_or_poison_needs_no_save(rules):
    venom = {"name": "drain", "to": "str", "amount": "1d6", "type": "poison", "dc": 15}
    effects = ("entangled", "frightened", venom)
    immune = PLAIN | {"immune": ["enchevêtré", "fear", "poison"]}
    scene = Scene("A.bc", rules=rules, A=caster(*effects), b=immune, c=PLAIN)
    scene.act("A", "spell", "b")
    scene.act("A", "spell", "c", dice=[FAILS[rules], 4], lenient=True)
    assert names(scene["b"]) == [] and sum("b is immune" in line for line in scene.log) == 3
    assert [name[-2:] for name in names(scene["c"])] == ["ed", "ed", "−4"]


def test_french_names_give_the_same_sheet():
    english = {"resist": {"fire": 10}, "immune": ["cold", "criticals"], "vulnerable": "acid", "fly": "60 ft"}
    french = {
        "résistances": {"feu": 10},
        "immunités": "froid, critiques",
        "vulnérable": "acide",
        "vol": "18 m",
    }
    english |= {"regeneration": {"amount": 5, "except": ["acid"]}, "dr": "5/silver"}
    french |= {"régénération": {"valeur": 5, "sauf": ["acide"]}, "RD": "5/argent"}
    scene = Scene("AB", fight=False, A=PLAIN | english, B=PLAIN | french)
    assert scene["A"].sheet.defences == scene["B"].sheet.defences and scene["B"].sheet.fly == 12


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ({"resist": ["fire"]}, "with its amount"),
        ({"resist": {"fier": 5}}, "fire"),
        ({"immune": ["posion"]}, "poison"),
        ({"damage_reduction": "5/wood"}, "not a damage reduction"),
        ({"fly": 150}, "150 ft"),
        ({"attacks": [{"name": "brand", "damage": 3, "type": ["slashing", "fire"]}]}, "as an effect"),
    ],
)
def test_a_mistake_names_its_cause(sheet, words):
    assert words in complaint(**sheet)


def test_burns_that_the_gm_has_healed_no_longer_hold_regeneration_back():
    scene = Scene("A.b", A=burn(3), b=PLAIN | {"regeneration": 5})
    scene.act("A", "spell", "b")
    for hp in (40, 36):
        scene.play(SetHitPoints(scene["b"].id, hp))
    scene.end_turn()
    assert scene["b"].hp == 40
