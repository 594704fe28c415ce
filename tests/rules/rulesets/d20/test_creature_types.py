"""What a spell does at each caster level, and to each type of creature."""

import json

import pytest

from game.cli import main
from game.rules.gm import AddCondition
from tests.rules.rulesets.d20.fights import (
    FIGHTER,
    HIT,
    MISS,
    THREAT,
    attack_numbers,
    conditions,
    duel,
    fight,
)
from tests.scenes import ROOT, refusal

MAPS = ROOT / "maps"
ZOMBIE = FIGHTER | {"type": "undead"}


def caster(*spells, level=1, **more):
    return {"hp": 30, "caster_level": level, "spells": list(spells)} | more


def beside(spell, target, **more):
    return fight("Ab", options={"attacks_of_opportunity": False}, A=caster(spell, **more), b=target)


@pytest.mark.parametrize(("save", "chance"), [("fort", 0.5), ("will", 0.5), ("ref", 0.2)])
def test_only_a_reflex_save_needs_a_step_out_of_an_area(save, chance):
    cloud = {"name": "cloud", "range": 5, "area": "burst", "save": save, "dc": 15, "damage": "1d8"}
    scene = fight("A...b", A=caster(cloud), b=FIGHTER | {"saves": {save: 4}})
    assert scene.odds("A", "cloud", "b").hit == pytest.approx(1 - chance)


@pytest.mark.parametrize(
    ("calling", "level", "cast"), [("paladin", 8, 4), ("ranger", 11, 5), ("paladin", 1, 1), ("cleric", 8, 8)]
)
def test_paladins_and_rangers_cast_at_half_their_level(calling, level, cast):
    sheet = {"class": calling, "level": level, "spells": [{"name": "smite", "damage": 1, "save": "will"}]}
    scene = fight("Ab", options={"passive_saves": True}, A=sheet, b=FIGHTER)
    assert attack_numbers(scene, "A", "smite", "b")[0] == {"caster level": cast}


@pytest.mark.parametrize(("level", "rays"), [(3, 1), (6, 1), (7, 2), (10, 2), (11, 3), (20, 3)])
def test_scorching_rays_by_caster_level(level, rays):
    odds = beside("scorching ray", FIGHTER, level=level).odds("A", "scorching ray", "b")
    hit = 0.55
    assert not odds.estimate
    assert odds.target.expected_damage == pytest.approx(rays * 14 * (hit + 0.05 * hit))


def test_each_ray_has_its_own_attack():
    scene = beside("scorching ray", FIGHTER, level=11)
    scene.act("A", "scorching ray", "b", dice=[HIT, MISS, HIT, *[1] * 8])
    assert scene["b"].hp == 22


@pytest.mark.parametrize(
    ("spell", "squares"),
    [("daze", 7), ("magic missile", 30), ("fireball", 120), ({"name": "daze", "range": 3}, 3)],
)
def test_a_listed_range_grows_with_level_and_a_written_one_does_not(spell, squares):
    assert beside(spell, FIGHTER, level=5).action("A", "spell:0").aimed.range == squares


@pytest.mark.parametrize(("level", "bonus"), [(5, 2), (6, 3), (18, 5), (30, 5)])
def test_shield_of_faith_grows_and_lasts_with_level(level, bonus):
    scene = beside("shield of faith", FIGHTER, level=level)
    scene.act("A", "shield of faith", "A")
    (faith,) = scene["A"].conditions
    assert (faith.modifiers[0].value, faith.turns) == (bonus, 10 * level)


@pytest.mark.parametrize(("armour", "more"), [("chainmail", {"metal armour": 3}), ("leather", {})])
def test_shocking_grasp_is_drawn_to_metal(armour, more):
    scene = beside("shocking grasp", {"hp": 9, "armour": armour})
    assert attack_numbers(scene, "A", "shocking grasp", "b")[0] == {"shocking grasp": 0} | more


@pytest.mark.parametrize(
    ("target", "why"),
    [
        ({"kind": "wolf"}, "humanoid"),
        ({"kind": "zombie"}, "humanoid"),
        (FIGHTER | {"type": "giant"}, "humanoid"),
        ({"class": "fighter", "level": 5}, "4 HD"),
        (FIGHTER | {"hit_dice": 5}, "4 HD"),
    ],
)
def test_daze_says_whom_it_cannot_affect(target, why):
    assert why in refusal(beside("daze", target).act, "A", "daze", "b")


def test_an_area_passes_over_those_whom_it_cannot_affect():
    spell = {"name": "daze", "area": "burst"}
    scene = fight("A..bc", A=caster(spell), b=FIGHTER | {"hit_dice": 4}, c=ZOMBIE)
    scene.act("A", "daze", "b", dice=[2])
    assert [conditions(scene[name]) for name in "bc"] == [["Dazed"], []]


@pytest.mark.parametrize(("dice", "hp"), [([HIT, 2, 5], 24), ([HIT, 19, 5], 27), ([MISS], 30)])
def test_a_cure_wounds_the_undead_on_a_touch_with_a_will_save_for_half(dice, hp):
    scene = beside("cure light wounds", ZOMBIE)
    scene.act("A", "cure light wounds", "b", dice=dice)
    assert scene["b"].hp == hp


def test_inflict_heals_the_undead_and_neither_spell_does_anything_to_a_construct():
    scene = beside("inflict light wounds", ZOMBIE | {"wounds": 10})
    scene.act("A", "inflict light wounds", "b", dice=[5])
    assert scene["b"].hp == 26
    for spell in ("cure light wounds", "inflict light wounds"):
        scene = beside(spell, FIGHTER | {"type": "construct", "wounds": 10})
        assert refusal(scene.act, "A", spell, "b") == f"b is immune to {spell}."


def test_a_sound_burst_hurts_the_undead_but_cannot_stun_them():
    scene = fight("A..b", A=caster("sound burst"), b=ZOMBIE)
    scene.act("A", "sound burst", "b", dice=[5])
    assert (scene["b"].hp, conditions(scene["b"])) == (25, [])


def test_the_undead_suffer_no_critical_and_no_sneak_attack():
    scene = fight("AbC", A=FIGHTER | {"sneak_attack": "1d6"}, b=ZOMBIE, C=FIGHTER)
    scene.act("A", "sword", "b", dice=[THREAT, 1])
    assert scene["b"].hp == 26


def test_an_ooze_cannot_be_flanked():
    scene = fight("AbC", A=FIGHTER, b=FIGHTER | {"type": "ooze"}, C=FIGHTER)
    assert attack_numbers(scene, "A", "sword", "b")[0] == {"sword": 5}


def test_a_type_may_be_written_in_french():
    assert duel(type="mort-vivant")["b"].sheet.type == "undead"


def test_the_odds_command_counts_a_cure_as_an_attack_on_the_undead(tmp_path, capsys):
    (tmp_path / "tomb.yaml").write_text(
        f"map: {json.dumps(str(MAPS / 'vault.tmx'))}\nrules: d20\ncreatures:\n"
        "  - {name: Ann, side: heroes, at: [11, 10], hp: 9, spells: [cure light wounds]}\n"
        "  - {kind: zombie, at: [12, 10]}\n"
    )
    main(["odds", str(tmp_path / "tomb.yaml"), "Ann", "Zombie", "--with", "cure light wounds", "--json"])
    assert json.loads(capsys.readouterr().out)["hit"] == pytest.approx(0.6)


def test_only_an_undead_caster_can_aim_inflict_at_itself():
    scene = beside("inflict light wounds", FIGHTER, type="undead")
    scene["A"].hp = 10
    assert scene.odds("A", "spell:0", "A").target.healing == pytest.approx(5.5)
    scene.act("A", "spell:0", "A", dice=[4])
    assert scene["A"].hp == 15
    assert "obody" in refusal(beside("inflict light wounds", FIGHTER).act, "A", "spell:0", "A")


@pytest.mark.parametrize("creature_type", ["undead", "construct"])
def test_a_potion_heals_only_the_living(creature_type):
    heals = [{"name": "potion", "amount": 5}, {"name": "mist", "amount": 5, "area": "burst"}]
    scene = fight("AB..b", A=FIGHTER | {"heals": heals}, B=FIGHTER | {"type": creature_type}, b=FIGHTER)
    scene["A"].hp = scene["B"].hp = 10
    assert refusal(scene.act, "A", "potion", "B") == "B is immune to potion."
    scene.act("A", "mist", "B")
    assert (scene["A"].hp, scene["B"].hp) == (15, 10)


@pytest.mark.parametrize("word", ["touch", "Contact", "au contact"])
@pytest.mark.parametrize("listed", [False, True])
def test_a_spell_with_a_range_of_touch_needs_a_touch_attack(word, listed):
    fields = {"range": word, "damage": "1d6"}
    tables, spell = ({"spells": {"chill": fields}}, "chill") if listed else (None, {"name": "chill"} | fields)
    scene = fight("Ab", tables=tables, A=caster(spell), b=FIGHTER)
    assert attack_numbers(scene, "A", "chill", "b")[1] == {"AC": 15, "touch": -5}
    assert scene.action("A", "chill").aimed.range == "melee"


@pytest.mark.parametrize("change", [{"area": "burst"}, {"touch": False}])
def test_a_listed_ray_changed_into_something_else_loses_its_further_rays(change):
    scene = beside({"name": "scorching ray"} | change, FIGHTER, level=11)
    assert scene["A"].sheet.spells[0].more_rays == ()


def test_cure_harms_only_the_undead_and_inflict_only_the_living():
    spells = ["cure light wounds", "inflict light wounds"]
    scene = fight("Abc", A=FIGHTER | {"spells": spells}, b=FIGHTER, c=ZOMBIE)
    harmed = [[name for name in "bc" if scene.action("A", spell).harms(scene[name])] for spell in spells]
    assert harmed == [["c"], ["b"]]


def test_a_condition_that_shields_the_mind_stops_a_spell_as_a_sheet_does():
    tables = {"conditions": {"mind_blank": {"immune": ["mind"]}}}
    scene = fight("A.b", tables=tables, A={"hp": 9, "spells": ["daze"]}, b=FIGHTER)
    scene.play(AddCondition(scene["b"].id, scene.battle.rules.condition("mind_blank")))
    assert "immune" in refusal(scene.act, "A", "spell:0", "b")
