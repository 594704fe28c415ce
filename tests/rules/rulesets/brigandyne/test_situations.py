import pytest

from game.rules.battle import Trap
from game.rules.gm import Place, SetHitPoints
from tests.rules.rulesets.brigandyne.fighters import (
    chance,
    conditions,
    fighter,
    goals,
    lost,
    next_round,
    scene_of,
)
from tests.scenes import refusal

POTION = [{"name": "potion", "amount": 5, "uses": 2}]
ARCHER = fighter("bow", stats={"tir": 60})


def holders(scene):
    return [link.holder for link in scene.battle.rules.links(scene.battle)]


def test_four_on_one_attack_at_fifteen_more():
    scene = scene_of("AB. Ce. .D.")
    assert (chance(scene, "A", "sword", "e"), chance(scene, "e", "sword", "A")) == (65, 50)


def test_fighting_defensively_adds_twenty_until_the_next_turn_and_wounds_only_on_a_critical():
    scene = scene_of("Ab")
    scene.act("A", "sword", "b", {"tactic": "defensive"}, dice=[64])
    scene.end_turn()
    scene.act("b", "sword", "A", dice=[40])
    assert (goals(scene), lost(scene, "A", "b")) == ([70, 30], [0, 1 + 5])
    scene.end_turn()
    assert conditions(scene, "A") == []


def test_one_can_guard_without_attacking():
    scene = scene_of("Ab")
    scene.act("A", "guard")
    assert chance(scene, "b", "sword", "A") == 30


def test_reach_starts_with_the_longer_weapon_and_goes_to_each_winner():
    scene = scene_of("Ab", A=fighter("dagger"), b=fighter("spear"))
    assert holders(scene) == [1]
    scene.act("A", "dagger", "b", dice=[21])
    assert holders(scene) == [0]
    scene.end_turn()
    scene.act("b", "spear", "A", dice=[21])
    assert (goals(scene), holders(scene)) == ([45, 45], [1])


def test_nobody_holds_the_reach_at_equal_length():
    scene = scene_of("Ab")
    scene.act("A", "sword", "b", dice=[21])
    assert (holders(scene), chance(scene, "A", "sword", "b")) == ([], 50)


def test_a_shorter_weapon_takes_the_reach_back_at_close_quarters():
    scene = scene_of("Ab", b=fighter("spear", "dagger"))
    scene.act("A", "sword", "b", dice=[21])
    assert (chance(scene, "b", "spear", "A"), chance(scene, "b", "dagger", "A")) == (45, 55)


def test_two_weapons_use_the_better_and_add_to_damage():
    for styles, wound in ((["two weapons"], 6), (["two weapons", "superior two weapons"], 8)):
        scene = scene_of("Ab", A=fighter("rapier", "dagger", styles=styles))
        scene.act("A", "rapier", "b", dice=[71])
        next_round(scene)
        scene.act("A", "rapier", "b", dice=[21])
        assert (goals(scene), lost(scene, "b")) == ([55, 55], [wound])


def test_two_long_weapons_need_the_superior_style():
    for styles, held in ((["two weapons"], 1), (["two weapons", "superior two weapons"], 2)):
        scene = scene_of("Ab", A=fighter("sword", "axe", styles=styles))
        assert sum(item.held for item in scene["A"].gear) == held


def test_those_who_part_meet_again_at_a_distance():
    scene = scene_of("Ab...", A=fighter("dagger"))
    scene.act("A", "dagger", "b", dice=[21])
    scene.play(Place(1, (4, 0)))
    scene.end_turn()
    scene.move("b", (1, 0))
    assert holders(scene) == [1]


def test_the_invisible_have_twenty_and_one_more_attack_at_no_risk():
    scene = scene_of("Ab", A=fighter(invisible=True))
    scene.act("A", "sword", "b", dice=[91])
    assert lost(scene, "A") == [0]
    scene.act("A", "sword", "b", dice=[91])
    assert (goals(scene), lost(scene, "A")) == ([70, 70], [6])
    assert refusal(scene.act, "A", "sword", "b") == "A has already acted this turn."


def test_spotting_halves_that_and_takes_the_riskless_attack_for_a_turn():
    scene = scene_of("Ab", b=fighter(invisible=True))
    scene.act("A", "spot", "b", dice=[40])
    scene.end_turn()
    scene.act("b", "sword", "A", dice=[91])
    assert (goals(scene), lost(scene, "b"), scene.battle.turn.strikes) == ([40, 60], [6], 0)
    scene.end_turn()
    assert chance(scene, "A", "sword", "b") == 30


def test_the_invisible_cannot_be_outnumbered():
    assert chance(scene_of("AcB", c=fighter(invisible=True)), "A", "sword", "c") == 30


@pytest.mark.parametrize(("will", "face", "expected"), [(10, 50, [50, 60]), (70, 81, [80, 40])])
def test_a_feint_is_never_under_even_and_weighs_on_one_exchange(will, face, expected):
    scene = scene_of("Ab", A=fighter(stats={"vol": will}))
    scene.act("A", "feint", "b", dice=[face])
    assert refusal(scene.act, "A", "feint", "b") == "Feint can be used only once a round."
    assert conditions(scene, "A")[0].endswith(" feint against b")
    scene.act("A", "sword", "b", dice=[21])
    assert (goals(scene), chance(scene, "A", "sword", "b")) == (expected, 50)


@pytest.mark.parametrize(
    ("dice", "wounds"), [([30], 0), ([31, 21], 6), ([52, 21, 91], 6), ([99, 21, 22, 23], 21)]
)
def test_flight_is_against_the_best_and_its_gravity_counts_the_free_attacks(dice, wounds):
    scene = scene_of("b... cA.. d...", c=fighter(stats={"mou": 60}), d=fighter(stats={"com": 45}))
    scene.move("A", (3, 1), dice=dice)
    assert (goals(scene)[0], lost(scene, *"Abcd"), scene["A"].at) == (30, [wounds, 0, 0, 0], (3, 1))
    assert len(dice) == 1 or "d gets a free attack on A." in scene.log


def test_a_shot_is_riskless_and_a_crossbow_adds_no_strength():
    for weapon, face, wounds in (("bow", 33, [0, 7]), ("crossbow", 35, [0, 9]), ("bow", 97, [0, 0])):
        scene = scene_of("A..b", A=fighter(weapon, stats={"for": 49 if weapon == "bow" else 90}))
        scene.act("A", weapon, "b", dice=[face])
        assert lost(scene, "A", "b") == wounds


@pytest.mark.parametrize(
    ("drawing", "expected"),
    [("A..b. ....e", 60), ("A..b. ....C", 50), ("A..bD ....C", 40), ("A..bD ..EFC", 30)],
)
def test_shooting_into_melee_costs_ten_for_each_beside_the_target_up_to_thirty(drawing, expected):
    assert chance(scene_of(drawing, A=ARCHER, b=fighter(facing="w")), "A", "bow", "b") == expected


def test_shooting_from_behind_costs_nothing():
    assert chance(scene_of("A..bC", A=ARCHER, b=fighter(facing="e")), "A", "bow", "b") == 60


@pytest.mark.parametrize(("dice", "wounds"), [([49], [0, 0]), ([53, 2], [0, 7]), ([53, 3], [0, 0])])
def test_a_grave_miss_may_hit_someone_beside_the_target(dice, wounds):
    scene = scene_of("A..bC ....D", A=ARCHER, b=fighter(facing="w"))
    scene.act("A", "bow", "b", dice=dice)
    assert lost(scene, "b", "C", "D") == [0, *wounds]


def test_a_blast_has_one_roll_and_each_may_leap_clear():
    flask = {"name": "flask", "damage": 0, "range": 6, "area": "burst"}
    scene = scene_of("A...bc.", A=fighter(flask))
    scene.act("A", "flask", (4, 0), dice=[23, 11, 40])
    assert (goals(scene), lost(scene, "b", "c"), scene["c"].at) == ([40, 10, 40], [7, 0], (6, 0))


def test_a_potion_is_quick_and_needs_no_test_out_of_melee():
    scene = scene_of("A..b", A=fighter(heals=POTION, wounds=20))
    scene.act("A", "potion", "A")
    assert (lost(scene, "A"), scene.battle.turn.actions) == ([15], 1)
    assert refusal(scene.act, "A", "potion", "A") == "potion can be used only once a round."


@pytest.mark.parametrize(("choice", "wounds", "left", "odds"), [("drink", 15, 1, 20), ("keep", 20, 2, 50)])
def test_a_fumbled_potion_is_a_penalty_or_no_drink(choice, wounds, left, odds):
    scene = scene_of("Ab", A=fighter(heals=POTION, wounds=20, shield=1))
    scene.act("A", "potion", "A", dice=[35], choose=[choice])
    assert (goals(scene), lost(scene, "A")) == ([10], [wounds])
    assert (scene.action("A", "potion").uses_left(scene["A"]), chance(scene, "A", "sword", "b")) == (
        left,
        odds,
    )


@pytest.mark.parametrize(
    ("weapons", "shield", "goal"),
    [
        (["bow"], 0, 10),
        (["crossbow", "dagger"], 0, 10),
        (["sling"], 1, 10),
        (["sling"], 0, 40),
        (["dagger", "bow"], 0, 40),
    ],
)
def test_a_bow_takes_both_hands_from_one_who_drinks(weapons, shield, goal):
    scene = scene_of("Ab", A=fighter(*weapons, heals=POTION, wounds=20, shield=shield))
    scene.act("A", "potion", "A", dice=[1])
    assert goals(scene) == [goal]


def test_shooting_takes_the_bow_in_hand_and_an_exchange_the_sword_and_shield_again():
    scene = scene_of("Ab..c", A=fighter("sword", "bow", shield=1, heals=POTION, wounds=20), c=ARCHER)
    scene.act("A", "bow", "c", dice=[99])
    assert min(filter(None, scene.odds("c", "bow", "A").target.damage)) == 1 + 4
    scene.end_turn()
    scene.act("b", "sword", "A", dice=[41])
    assert (goals(scene)[-1], lost(scene, "A")) == (50, [20 + 1 + 5 - 1])


def test_one_who_spits_still_has_its_sword_in_hand():
    spit = {"name": "spit", "damage": 0, "range": 4, "natural_weapon": True}
    assert [item.held for item in scene_of("Ab", A=fighter(spit, "sword"))["A"].gear] == [True]


def test_giving_a_potion_to_a_fallen_friend_takes_the_action():
    scene = scene_of("AB..c", A=fighter(heals=POTION))
    scene.play(SetHitPoints(1, 0))
    scene.act("A", "potion", "B")
    assert (scene["B"].standing, scene.battle.turn.actions) == (True, 0)


def test_a_trap_is_avoided_with_reflexes():
    trap = Trap("spikes", ((1, 0),), '{"damage": "2d6", "dc": 17}')
    scene = scene_of("A...b", traps=(trap,), A=fighter(armour=2))
    scene.move("A", (2, 0), dice=[31, 4, 5])
    assert (goals(scene), lost(scene, "A")) == ([30], [7])
