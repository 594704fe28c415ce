import pytest

from game.rules.creature import Status
from game.rules.downtime.rest import Rest
from game.rules.gm import SetHitPoints, SetStatus, StopFight
from tests.rules.rulesets.brigandyne.fighters import (
    chance,
    conditions,
    fighter,
    goals,
    lost,
    mage,
    next_round,
    scene_of,
)
from tests.scenes import refusal

WARD = {"name": "ward", "effect": "ward"}


@pytest.mark.parametrize(
    ("difficulty", "goal", "wound"),
    [
        ("very easy", 95, 3),
        ("easy", 65, 4),
        ("normal", 35, 9),
        ("hard", 25, 11),
        ("very hard", 15, 13),
        ("presque impossible", 5, None),
    ],
)
def test_each_difficulty_has_its_modifier_and_its_share_of_the_ru(difficulty, goal, wound):
    caster = mage({"name": "bolt", "difficulty": difficulty}, stats={"mag": 35})
    scene = scene_of("A..b", A=caster, b=fighter(armour=5))
    scene.act("A", "bolt", "b", {"formula": 0}, dice=[9])
    assert (goals(scene), lost(scene, "b")) == ([goal], [wound or 0])


def test_a_very_easy_spell_with_its_formula_needs_no_test():
    scene = scene_of("A..b", A=mage({"name": "bolt", "difficulty": "very easy"}))
    scene.act("A", "bolt", "b", dice=[6])
    assert (goals(scene), lost(scene, "b")) == ([], [2])


@pytest.mark.parametrize(
    ("picks", "expected"),
    [
        ({}, 60),
        ({"formula": 0}, 50),
        ({"fortune": 1}, 70),
        ({"targets": 1}, 50),
        ({"targets": 5}, 40),
        ({"sacrifice": 3}, 75),
        ({"helpers": 1}, 70),
        ({"delay": "seconds"}, 55),
        ({"delay": "minutes"}, 50),
        ({"instant": 1}, 20),
    ],
)
def test_the_modifiers_of_a_casting(picks, expected):
    assert chance(scene_of("EA..bcd", A=mage(fortune=1), E=mage()), "A", "bolt", "b", **picks) == expected


def test_further_targets_are_the_nearest_on_that_side_and_share_the_roll():
    scene = scene_of("A..bEc.d", A=mage())
    scene.act("A", "bolt", "b", {"targets": 1}, dice=[24])
    assert lost(scene, *"bEcd") == [4, 0, 4, 0]


def test_recasting_tires_and_a_long_rest_gives_all_back():
    scene = scene_of("A..b", A=mage(fortune=1, wounds=5))
    scene.act("A", "bolt", "b", {"fortune": 1}, dice=[91])
    for _ in range(2):
        next_round(scene)
        assert refusal(scene.act, "A", "bolt", "b", {"fortune": 1}) == "That action is not available."
        scene.act("A", "bolt", "b", dice=[91])
    assert (goals(scene), lost(scene, "A")) == ([70, 50, 40], [7])
    scene.play(StopFight())
    scene.play(Rest(), lenient=True)
    assert (lost(scene, "A"), any(scene["A"].counters.values())) == ([5], False)


def test_a_tireless_caster_is_spared_the_second_castings_fatigue_but_not_its_penalty():
    scene = scene_of("A..b", A=mage(arts=["tireless"]))
    for _ in range(3):
        scene.act("A", "bolt", "b", dice=[91])
        next_round(scene)
    assert (goals(scene), lost(scene, "A")) == ([60, 50, 40], [1])


def test_each_maintained_spell_costs_ten_until_it_is_let_go():
    scene = scene_of("AC..b", A=mage("bolt", WARD))
    scene.act("A", "ward", "C", {"targets": 1}, dice=[21])
    assert (conditions(scene, "A"), conditions(scene, "C")) == (["Warded"], ["Warded"])
    assert chance(scene, "A", "bolt", "b") == 50
    scene.act("A", "release")
    assert (chance(scene, "A", "bolt", "b"), conditions(scene, "C")) == (60, [])


def test_two_castings_of_one_spell_are_two_spells_to_maintain():
    scene = scene_of("AC..b", A=mage("bolt", WARD))
    for target in "AC":
        scene.act("A", "ward", target, dice=[21])
        next_round(scene)
    assert chance(scene, "A", "bolt", "b") == 40


@pytest.mark.parametrize("action", ["bolt", "flask"])
@pytest.mark.parametrize(("dice", "hidden"), [([99], True), ([21, 99], False)])
def test_an_area_reveals_the_hidden_only_if_it_succeeds(action, dice, hidden):
    area = {"range": 9, "area": "burst"}
    caster = mage({"name": "bolt"} | area) | {"attacks": [{"name": "flask", "damage": 0} | area]}
    scene = scene_of("A...c...b", A=caster, c=fighter(hidden=True))
    scene.act("A", action, (4, 0), dice=dice)
    assert scene["c"].hidden is hidden
    assert any(entry.event.who == scene["c"].id for entry in scene.battle_log.entries) is not hidden


@pytest.mark.parametrize(("permanent", "goal", "left"), [(0, 60, []), (1, 10, ["Warded"])])
def test_only_a_permanent_spell_outlasts_its_caster(permanent, goal, left):
    scene = scene_of("AC..b", A=mage(WARD))
    scene.act("A", "ward", "C", {"permanent": permanent}, dice=[2])
    scene.play(SetHitPoints(0, 0))
    assert (goals(scene), conditions(scene, "C")) == ([goal], left)


def test_a_delayed_spell_lands_at_the_end_of_the_next_round():
    scene = scene_of("A..b", A=mage())
    scene.act("A", "bolt", "b", {"delay": "seconds"}, dice=[24])
    next_round(scene)
    assert lost(scene, "b") == [0]
    next_round(scene)
    assert (lost(scene, "b"), conditions(scene, "b")) == ([4], [])


def test_an_instant_spell_costs_two_hit_points_and_no_action():
    scene = scene_of("A..b", A=mage())
    scene.act("A", "bolt", "b", {"instant": 1}, dice=[14])
    assert (lost(scene, "A", "b"), scene.battle.turn.actions) == ([2, 4], 1)


def test_only_an_instant_spell_can_follow_the_turns_action():
    scene = scene_of("A..b", A=mage({"name": "bolt", "uses": 2}))
    scene.act("A", "bolt", "b", dice=[14])
    assert "can only cast an instant spell" in refusal(scene.act, "A", "bolt", "b")
    scene.act("A", "bolt", "b", {"instant": 1}, dice=[3])
    assert (lost(scene, "A", "b"), scene.battle.turn.actions) == ([2 + 1, 4 + 3], 0)
    assert scene.action("A", "bolt").refusal(scene.battle, scene["A"]).key == "refusal.used_up"


@pytest.mark.parametrize(("permanent", "goal", "left"), [(0, 40, []), (1, 60, ["Alarm", "Glamour"])])
def test_two_sustained_spells_on_one_target_both_hold(permanent, goal, left):
    spells = [{"name": name, "effect": "sustained"} for name in ("Alarm", "Glamour")]
    scene = scene_of("AC..b", A=mage("bolt", *spells))
    for key in ("spell:1", "spell:2"):
        scene.act("A", key, "C", {"permanent": permanent}, dice=[1])
        next_round(scene)
    assert (conditions(scene, "C"), chance(scene, "A", "bolt", "b")) == (["Alarm", "Glamour"], goal)
    scene.play(SetHitPoints(0, 0))
    assert conditions(scene, "C") == left


def test_the_willing_and_the_unconscious_nearby_can_give_hit_points():
    scene = scene_of("CAd.e..F", A=mage(), d=fighter(wounds=40))
    donors = next(s for s in scene.action("A", "bolt").settings(scene.battle, scene["A"]) if s.key == "donor")
    assert [name for _, name in donors.choices] == ["A", "C", "d"]
    scene.act("A", "bolt", "e", {"sacrifice": 4, "donor": str(scene["C"].id)}, dice=[91])
    next_round(scene)
    from_the_fallen = {"sacrifice": 4, "donor": str(scene["d"].id)}
    assert refusal(scene.act, "A", "bolt", "e", from_the_fallen) == "d can give at most 3 HP."
    scene.act("A", "bolt", "e", from_the_fallen | {"sacrifice": 3}, dice=[91])
    assert (lost(scene, "C"), scene["d"].status) == ([4], Status.DEAD)


def test_a_caster_cannot_spend_its_last_hit_point():
    scene = scene_of("A..b", A=mage(wounds=38))
    assert refusal(scene.act, "A", "bolt", "b", {"instant": 1}) == "That costs 2 HP, which A cannot spare."


def test_a_helper_gives_up_its_next_turn():
    scene = scene_of("AB..c", A=mage(), B=mage())
    scene.act("A", "bolt", "c", {"helpers": 1}, dice=[91])
    scene.end_turn()
    assert scene.active == "c"


def test_powerful_spells_add_the_quality_for_each_purchase_and_a_domain_adds_ten():
    caster = mage(
        {"name": "bolt", "domain": "Fire"},
        arts=["powerful"] * 2,
        domains=[{"name": "fire", "specialised": True}],
    )
    scene = scene_of("A..b", A=caster)
    scene.act("A", "bolt", "b", dice=[34])
    assert (goals(scene), lost(scene, "b")) == ([70], [4 + 2 * 3])


def test_a_seasoned_caster_regains_a_failed_action_and_must_keep_a_second_roll():
    scene = scene_of("A..b", A=mage(arts=["seasoned"]))
    scene.act("A", "bolt", "b", dice=[91])
    scene.act("A", "bolt", "b", dice=[29, 91], choose=["reroll"])
    assert (lost(scene, "b"), scene.battle.turn.actions) == ([0], 0)


def test_an_improvised_spell_does_what_is_picked():
    scene = scene_of("AC..b", A=mage(), C=fighter(wounds=9))
    scene.act("A", "improvise", "C", {"effect": "heal", "difficulty": "easy"}, dice=[88])
    next_round(scene)
    scene.act("A", "improvise", "C", {"effect": "invisible"}, dice=[21])
    assert (lost(scene, "C"), goals(scene), chance(scene, "C", "sword", "b")) == ([5], [90, 60], 70)


@pytest.mark.parametrize(("dice", "wounds"), [([64, 40], [0, 4]), ([76, 65], [6 + 1 + 2, 0])])
def test_the_loser_of_a_duel_takes_the_ru_and_tests_its_breath(dice, wounds):
    scene = scene_of("A..bc", A=mage(), b=mage(stats={"mag": 30}, armour=5))
    assert refusal(scene.act, "A", "duel", "c") == "A duel needs another caster."
    scene.act("A", "duel", "b", dice=dice)
    assert (goals(scene), lost(scene, "A", "b")) == ([70, 40], wounds)


@pytest.mark.parametrize(
    ("way", "dice", "cost", "rounds"),
    [("by_blood", [], 4, 3), ("by_magic", [25], 0, 5), ("by_magic", [75], 4, 3)],
)
def test_an_item_takes_its_sacrifice_unless_a_magic_test_succeeds(way, dice, cost, rounds):
    scene = scene_of("A..b", A=fighter("bow", stats={"mag": 50}, relics=["Bracelets d’archer"]))
    scene.act("A", "relic:0", picks={"way": way, "steps": 2}, dice=dice)
    assert (lost(scene, "A"), scene.battle.turn.actions) == ([cost], 0)
    for _ in range(rounds):
        next_round(scene)
        assert chance(scene, "A", "bow", "b") == 55
    next_round(scene)
    scene.act("A", "bow", "b", dice=[21])
    assert (goals(scene)[-1], lost(scene, "b")) == (45, [1 + 4 + 1])


def test_a_sacrifice_may_buy_something_that_is_only_told():
    scene = scene_of("A", fight=False, A=fighter(relics=["sac sans fond"]))
    scene.act("A", "relic:0", picks={"steps": 2})
    assert (lost(scene, "A"), scene.log[-2]) == (
        [2],
        "A activates sac sans fond: 2 × 100 kg more for an hour.",
    )


def test_detection_is_opposed_when_the_magic_is_concealed():
    scene = scene_of("ABC", fight=False, A=mage(), B=fighter(relics=["bottomless bag"]))
    scene.act("A", "detect", picks={"concealed": 70}, dice=[31])
    scene.act("A", "detect", dice=[31])
    assert (goals(scene), [line for line in scene.log if "senses" in line]) == (
        [30, 50],
        ["A senses magic on B."],
    )


def test_a_delayed_spell_says_when_it_is_due_and_lands_then():
    scene = scene_of("A..b", A=mage())
    scene.act("A", "bolt", "b", {"delay": "seconds"}, dice=[14])
    assert conditions(scene, "b") == ["bolt, due at the end of round 2"]
    next_round(scene)
    assert (scene.battle.round, lost(scene, "b")) == (2, [0])
    next_round(scene)
    assert lost(scene, "b") == [4]


def test_a_spell_on_the_dead_is_no_longer_maintained():
    scene = scene_of("A.b.c", A=mage({"name": "web", "effect": "hinder"}, "bolt"))
    scene.act("A", "web", "b", dice=[11])
    scene.play(SetStatus(scene["b"].id, Status.DEAD))
    next_round(scene)
    assert chance(scene, "A", "bolt", "c") == 60


def test_a_critical_on_an_empty_area_is_rolled_like_any_other():
    scene = scene_of("A...... ......b", A=mage({"name": "fireball", "area": "burst"}))
    scene.act("A", "fireball", (3, 0), dice=[10, 4])
    assert any("ritical" in line for line in scene.log)
