import pytest

from game.rules.actions.action import order_against
from game.rules.commands import Command
from game.rules.odds.series import odds_of_series
from tests.rules.rulesets.d20.fights import (
    BOW,
    FIGHTER,
    HIT,
    MISS,
    SWORD,
    attack_numbers,
    card,
    conditions,
    fight,
)
from tests.scenes import refusal

VETERAN = {"class": "fighter", "level": 5, "abilities": {"str": 14, "dex": 14}}
WEAK = {"hp": 1, "ac": 10, "attacks": ["dagger"]}
CLERIC = {"class": "cleric", "level": 4, "abilities": {"cha": 12}, "attacks": ["mace"]}


@pytest.mark.parametrize(
    ("weapon", "dealt"), [("greatsword", 2 + 3 + 6), ("longsword", 1 + 2 + 3), ("dagger", 1 + 2)]
)
def test_power_attack_trades_accuracy_for_damage_by_the_hands_on_the_weapon(weapon, dealt):
    scene = fight("Ab", A=VETERAN | {"feats": ["power attack"], "attacks": [weapon]}, b=FIGHTER)
    assert scene.odds("A", weapon, "b", {"power_attack": 3}).hit == pytest.approx(0.5)
    scene.act("A", weapon, "b", picks={"power_attack": 3}, dice=[11, 1, 1][: 2 + (weapon == "greatsword")])
    assert (30 - scene["b"].hp, conditions(scene["A"])) == (dealt, ["Power Attack 3"])


def test_combat_expertise_trades_accuracy_for_armour_class_until_the_next_turn():
    scene = fight("Ab", A=VETERAN | {"feats": ["combat expertise"], "attacks": ["rapier"]}, b=FIGHTER)
    scene.act("A", "rapier", "b", picks={"combat_expertise": 5}, dice=[12])
    scene.end_turn()
    assert attack_numbers(scene, "b", "sword", "A")[1] == {"AC": 12, "Combat Expertise 5": 5}
    scene.end_turn()
    assert card(scene, "A")["AC"] == "12"


@pytest.mark.parametrize(
    ("feats", "dice", "left"), [([], 2, 3), (["cleave"], 4, 2), (["cleave", "great cleave"], 8, 0)]
)
def test_a_kill_gives_a_cleave(feats, dice, left):
    scene = fight("bAc d.e", A=FIGHTER | {"feats": feats}, b=WEAK, c=WEAK, d=WEAK, e=WEAK)
    scene.act("A", "sword", "b", dice=([HIT, 1] * 4)[:dice])
    assert len(scene.battle.enemies_of(scene["A"])) == left


def test_combat_reflexes_give_an_attack_of_opportunity_for_each_point_of_dex():
    guard = FIGHTER | {"feats": ["combat reflexes"], "abilities": {"dex": 12}}
    scene = fight("A.... Bd... C....", A=FIGHTER, B=FIGHTER, C=FIGHTER, d=guard)
    for name, row, dice in (("A", 0, [MISS]), ("B", 1, [MISS]), ("C", 2, [])):
        scene.move(name, (4, row), dice=dice)
        scene.end_turn()
    assert sum("free attack" in line for line in scene.log) == 2


def test_dodge_counts_against_the_foe_last_attacked_and_mobility_against_blows_on_the_way():
    scene = fight("bAc ... ...", A=FIGHTER | {"feats": ["dodge", "mobility"]}, b=FIGHTER, c=FIGHTER)
    scene.act("A", "sword", "c", dice=[MISS])
    assert [attack_numbers(scene, foe, "sword", "A")[1] for foe in "bc"] == [
        {"AC": 15},
        {"AC": 15, "Dodge": 1},
    ]
    scene.move("A", (1, 2), dice=[11, 12])
    assert scene["A"].hp == 30


def test_point_blank_shot_counts_within_six_squares_even_on_a_sheet_of_totals():
    archer = FIGHTER | {"attacks": [BOW | {"increment": 20}], "feats": ["point blank shot"]}
    scene = fight("A.....b. ........ .......c", A=archer, b=FIGHTER, c=FIGHTER)
    assert [attack_numbers(scene, "A", "longbow", foe)[0] for foe in "bc"] == [
        {"longbow": 5, "Point Blank Shot": 1},
        {"longbow": 5},
    ]
    scene.act("A", "longbow", "b", dice=[9, 3])
    assert scene["b"].hp == 26


@pytest.mark.parametrize(
    ("feat", "hp"), [("alertness", (27, 24)), ("evasion", (30, 24)), ("improved evasion", (30, 27))]
)
def test_evasion_takes_nothing_on_a_save(feat, hp):
    breath = {"name": "breath", "damage": "6", "range": 3, "area": "burst", "dc": 12}
    rogue = FIGHTER | {"feats": [feat]}
    scene = fight(
        "A..b ...c", options={"area_dodge": False}, A={"hp": 9, "attacks": [breath]}, b=rogue, c=rogue
    )
    scene.act("A", "breath", (3, 0), dice=[12, 11])
    assert (scene["b"].hp, scene["c"].hp) == hp


def test_a_rogue_of_level_four_keeps_its_dex_when_flat_footed():
    rogues = {
        name: {"class": "rogue", "level": level, "abilities": {"dex": 16}}
        for name, level in (("b", 3), ("c", 4))
    }
    scene = fight("bAc", fight=False, A=FIGHTER | {"initiative": 50}, **rogues)
    scene.play(Command(), dice=[1, 1, 1])
    assert [sum(attack_numbers(scene, "A", "sword", name)[1].values()) for name in "bc"] == [10, 13]


def test_improved_uncanny_dodge_cannot_be_flanked_but_by_a_much_better_rogue():
    barbarian = {"class": "barbarian", "level": 5}
    for level, flanked in ((8, False), (9, True)):
        rogue = {"class": "rogue", "level": level, "attacks": ["dagger"]}
        scene = fight("AbC", A=rogue, b=barbarian, C=FIGHTER)
        assert ("flanking" in attack_numbers(scene, "A", "dagger", "b")[0]) == flanked


def test_turning_destroys_the_weak_and_drives_off_the_nearest_that_its_dice_pay_for():
    undead = {
        name: {"hp": 20, "type": "undead", "hit_dice": dice}
        for name, dice in zip("bcde", (2, 7, 5, 3), strict=True)
    }
    scene = fight("Abcde" + "." * 12 + " " + "." * 17, A=CLERIC, **undead)
    assert scene.odds("A", "Turn Undead", "b").target.down == pytest.approx(0.9)
    scene.act("A", "Turn Undead", dice=[12, 2, 2])
    assert [conditions(scene[name]) for name in "cde"] == [[], ["Turned"], []]
    assert (scene["b"].alive, scene.action("A", "Turn Undead").uses_left(scene["A"])) == (False, 3)
    scene.end_turn()
    scene.end_turn()
    assert (scene["d"].distance(scene["A"]), scene.active) == (12, "e")


def test_turning_is_offered_only_against_the_undead():
    scene = fight("Ab", A=CLERIC | {"spells": ["turn undead"]}, b=FIGHTER)
    assert refusal(scene.act, "A", "Turn Undead")


def test_the_odds_of_a_full_attack_agree_with_every_way_that_it_can_be_played():
    claws = {"name": "claw", "bonus": "+5/+5", "damage": "1d4"}
    troll = {"hp": 9, "attacks": [claws, SWORD | {"name": "bite", "bonus": 0, "damage": "3"}]}
    scene = fight("Ab", options={"criticals": "none", "fumbles": "lose_turn"}, A=troll, b={"hp": 6, "ac": 15})
    claw = {None: 0.05, 0: 0.4} | dict.fromkeys(range(1, 5), 0.55 / 4)
    bite = {None: 0.05, 0: 0.65, 3: 0.3}
    down = mean = 0
    for first, p in claw.items():
        for second, q in claw.items():
            for third, r in bite.items():
                blows = [first, second, third, None]
                dealt = sum(blows[: blows.index(None)])
                down, mean = down + p * q * r * (dealt >= 6), mean + p * q * r * dealt
    action, (actor, target) = scene.action("A", "claw"), (scene["A"], scene["b"])
    odds = odds_of_series(
        scene.battle, actor, action, order_against(scene.battle, actor, action, target), target
    )
    assert odds == pytest.approx((3, mean, down))
