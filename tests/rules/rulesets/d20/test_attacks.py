import pytest

from game.rules import gm
from game.rules.commands import Command
from game.rules.creature import Status
from game.rules.turns.deployment import Recruit
from tests.rules.rulesets.d20.fights import (
    BOW,
    FIGHTER,
    GUARD,
    HIT,
    MISS,
    SWORD,
    THREAT,
    attack_numbers,
    complaint,
    conditions,
    duel,
    fight,
    in_hand,
)
from tests.scenes import Scene, refusal

POTION = {"heals": [{"name": "potion", "amount": "1d8"}]}


def turns(scene, count):
    names = []
    for _ in range(count):
        names.append(scene.active)
        scene.end_turn()
    return names


def test_initiative_goes_by_total_then_by_bonus():
    scene = fight("AbC", fight=False, A=FIGHTER, b=FIGHTER | {"initiative": 2}, C=FIGHTER)
    scene.play(Command(), dice=[12, 10, 15])
    assert turns(scene, 3) == ["C", "b", "A"]


def test_by_sides_all_players_go_before_the_monsters():
    sheets = dict.fromkeys("aBcD", FIGHTER)
    scene = fight("aBcD", fight=False, options={"initiative": "sides"}, **sheets)
    scene.play(Command(), dice=[19, 2, 20, 3])
    assert turns(scene, 4) == ["D", "B", "c", "a"]


@pytest.mark.parametrize(("option", "ac"), [(True, {"AC": 15, "Flat-footed": -2}), (False, {"AC": 15})])
def test_a_creature_is_flat_footed_until_its_first_turn(option, ac):
    scene = fight("Ab", fight=False, options={"flat_footed": option}, A=FIGHTER, b=GUARD)
    scene.play(Command(), dice=[20, 1])
    assert attack_numbers(scene, "A", "sword", "b")[1] == ac
    scene.end_turn()
    assert attack_numbers(scene, "A", "sword", "b")[1] == {"AC": 15}


def test_a_tie_hits_and_the_log_shows_every_number():
    scene = duel()
    scene.act("A", "sword", "b", dice=[10, 4])
    assert scene.log[-3:] == [
        "A · Attack: d20 [10] (sword +5) = 15 against AC 15 → hit",
        "A · Damage: 1d8+3 [4] = 7",
        "b takes 7 damage, and is down to 23 HP",
    ]


def test_a_natural_20_always_hits_and_a_natural_1_always_misses():
    plain = {"criticals": "none", "fumbles": "miss"}
    assert duel(options=plain, ac=60).odds("A", "sword", "b").hit == pytest.approx(0.05)
    assert duel(options=plain, ac=2).odds("A", "sword", "b").hit == pytest.approx(0.95)


def test_a_hit_deals_at_least_one():
    scene = duel(A={"attacks": [SWORD | {"damage": "1d4-3"}]})
    scene.act("A", "sword", "b", dice=[HIT, 1])
    assert scene["b"].hp == 29


@pytest.mark.parametrize(
    ("criticals", "dice", "dealt"),
    [
        ("table", [THREAT, HIT, 4], 14),
        ("table", [THREAT, MISS, 4, 6], 7),
        ("confirm", [THREAT, HIT, 4], 14),
        ("confirm", [THREAT, MISS, 4], 7),
        ("simple", [THREAT, 4], 14),
        ("none", [20, 4], 7),
    ],
)
def test_each_way_of_playing_criticals(criticals, dice, dealt):
    scene = duel(options={"criticals": criticals})
    scene.act("A", "sword", "b", dice=dice)
    assert scene["b"].hp == 30 - dealt


def test_a_roll_in_the_threat_range_that_misses_is_no_threat():
    scene = duel(ac=25)
    scene.act("A", "sword", "b", dice=[THREAT])
    assert scene["b"].hp == 30


@pytest.mark.parametrize(
    ("fumbles", "dice", "active"),
    [("table", [1, HIT], "A"), ("table", [1, MISS, 8], "b"), ("lose_turn", [1], "b"), ("miss", [1], "A")],
)
def test_each_way_of_playing_fumbles(fumbles, dice, active):
    scene = duel(options={"fumbles": fumbles})
    scene.act("A", "sword", "b", dice=dice)
    assert scene.active == active
    assert conditions(scene["A"]) == ["Prone"] * (len(dice) == 3)


def test_further_strikes_each_show_and_use_their_own_bonus():
    scene = duel(A={"attacks": [SWORD | {"bonus": "+6/+1"}]})
    scene.act("A", "sword", "b", dice=[9, 1])
    assert attack_numbers(scene, "A", "sword", "b")[0] == {"sword": 6, "further strike": -5}
    scene.act("A", "sword", "b", dice=[13])
    assert refusal(scene.act, "A", "sword", "b") == "A has already acted this turn."


def test_a_monster_dies_at_zero():
    scene = duel(hp=4)
    scene.act("A", "sword", "b", dice=[HIT, 1])
    assert scene["b"].status is Status.DEAD


def test_a_hero_falls_at_zero_loses_one_a_round_and_dies_at_minus_seven():
    scene = fight("bA.C", b=FIGHTER, A=FIGHTER | {"hp": 4}, C=FIGHTER)
    scene.act("b", "sword", "A", dice=[HIT, 1])
    assert (scene["A"].status, conditions(scene["A"])) == (Status.UNCONSCIOUS, ["Dying"])
    turns(scene, 12)
    assert (scene["A"].hp, scene["A"].status) == (-6, Status.UNCONSCIOUS)
    turns(scene, 2)
    assert (scene["A"].hp, scene["A"].status) == (-7, Status.DEAD)


@pytest.mark.parametrize(("face", "state", "hp"), [(11, "Stable", -3), (10, "Dying", -4)])
def test_a_heal_check_of_15_stabilises(face, state, hp):
    scene = fight("ABc", c=FIGHTER, A=FIGHTER | {"heal": 4}, B=FIGHTER | {"hp": 1})
    scene.act("c", "sword", "B", dice=[HIT, 1])
    scene.end_turn()
    scene.act("A", "first_aid", "B", dice=[face])
    scene.end_turn()
    assert (conditions(scene["B"]), scene["B"].hp) == ([state], hp)


def test_first_aid_needs_an_adjacent_patient_who_bleeds():
    fallen = FIGHTER | {"wounds": 33}
    scene = fight("BAC.D..e", A=FIGHTER, B=fallen, C=FIGHTER, D=fallen, e=FIGHTER)
    assert refusal(scene.act, "A", "first_aid", "C") == "C is neither dying nor bleeding."
    assert refusal(scene.act, "A", "first_aid", "D").startswith("Too far")


@pytest.mark.parametrize(
    ("healed", "status", "states"), [(1, "unconscious", ["Stable"]), (4, "standing", [])]
)
def test_any_healing_stabilises(healed, status, states):
    scene = fight("AB..c", A=FIGHTER | POTION, B=FIGHTER | {"wounds": 33}, c=FIGHTER)
    scene.act("A", "potion", "B", dice=[healed])
    assert (scene["B"].status, conditions(scene["B"])) == (status, states)


def test_a_stable_hero_is_helpless_and_dying_again_once_hurt():
    scene = fight("ABc", A=FIGHTER | POTION, B=GUARD | {"wounds": 33}, c=FIGHTER)
    scene.act("A", "potion", "B", dice=[1])
    scene.end_turn()
    assert attack_numbers(scene, "c", "sword", "B")[1] == {"AC": 15, "helpless": -11}
    scene.act("c", "sword", "B", dice=[2, 1])
    assert conditions(scene["B"]) == ["Dying"]


def test_a_hero_whom_the_gm_fells_is_dying_and_one_whom_the_gm_revives_is_not():
    scene = fight("AB.c", A=FIGHTER, B=FIGHTER, c=FIGHTER)
    scene.play(gm.SetHitPoints(scene["B"].id, -2))
    assert conditions(scene["B"]) == ["Dying"]
    scene.play(gm.SetHitPoints(scene["B"].id, 5))
    scene.end_turn()
    assert (scene.active, scene["B"].hp, conditions(scene["B"])) == ("B", 5, [])


def test_a_bleeding_hero_bleeds_once_though_reinforcements_join_its_turn():
    scene = fight("bA...", b=FIGHTER, A=FIGHTER)
    scene.act("b", "sword", "A", dice=[THREAT, MISS, 1, 19])
    scene.end_turn(dice=[3])
    scene.play(gm.AddCreature(Recruit("late", "foes", scene["b"].sheet.to_json(), (4, 0))), dice=[1])
    assert (scene.active, scene["A"].hp) == ("A", 23)
    scene.end_turn()
    assert (scene.active, scene["A"].hp) == ("late", 23)


def test_a_stowed_weapon_is_drawn_for_half_the_movement_and_the_shield_follows_the_hands():
    scene = fight("A..b", A=GUARD | {"attacks": [BOW, SWORD]}, b=FIGHTER)
    assert in_hand(scene["A"]) == ["sword", "shield"]
    scene.act("A", "longbow", "b", dice=[MISS])
    assert (in_hand(scene["A"]), scene.battle.turn.spent) == (["longbow"], 4)
    assert attack_numbers(scene, "b", "sword", "A")[1] == {"AC": 15, "no shield": -2}
    scene.end_turn()
    scene.move("b", (1, 0))
    scene.end_turn()
    scene.act("A", "sword", "b", dice=[MISS])
    assert in_hand(scene["A"]) == ["sword", "shield"]


def test_a_sneak_attack_adds_dice_that_a_critical_does_not_multiply():
    scene = fight("AbC", A=FIGHTER | {"sneak_attack": "1d6"}, b=FIGHTER, C=FIGHTER)
    scene.act("A", "sword", "b", dice=[THREAT, HIT, 1, 5])
    assert scene.log[-1] == "b takes 13 damage (4 × 2 critical + 5 Sneak attack), and is down to 17 HP"


def test_a_written_armour_class_stands_with_a_spear_and_a_shield():
    spearman = {
        "hp": 20,
        "ac": 15,
        "shield": "heavy",
        "attacks": [{"name": "spear", "bonus": 4, "damage": "1d8"}],
    }
    swordsman = {"hp": 20, "attacks": [{"name": "sword", "bonus": 5, "damage": "1d8"}]}
    assert Scene("Ab", rules="d20", A=swordsman, b=spearman).odds("A", "sword", "b").hit == pytest.approx(
        0.55
    )


def test_a_natural_1_whose_second_roll_hits_leaves_the_further_strikes():
    scene = duel(A={"attacks": [SWORD | {"bonus": "+6/+1"}]})
    scene.act("A", "sword", "b", dice=[1, HIT])
    scene.act("A", "sword", "b", dice=[15, 1])
    assert scene["b"].hp == 26


def test_a_helpless_target_is_open_to_a_sneak_attack():
    scene = fight("bAC", b=FIGHTER | {"sneak_attack": "1d6"}, A=FIGHTER | {"wounds": 30}, C=FIGHTER)
    scene.act("b", "sword", "A", dice=[HIT, 1, 2])
    assert scene["A"].hp == -6


def test_a_melee_weapon_with_an_increment_is_thrown():
    scene = fight("A..b", A=FIGHTER | {"attacks": [{"name": "dagger", "increment": 2}]}, b=FIGHTER)
    assert scene.action("A", "dagger").aimed.range == 10


@pytest.mark.parametrize("more", [{"dice": "1d6"}, {"dc": 12}, {"bonus": "+6/+1", "further": [2]}])
def test_a_field_that_would_go_unused_is_refused(more):
    assert "not both" in complaint(A={"hp": 5, "attacks": [SWORD | more]})
