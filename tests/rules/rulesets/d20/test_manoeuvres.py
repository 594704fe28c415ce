from itertools import product

import pytest

from game.rules.gm import AddCondition
from game.rules.movement.budget import movement_left
from tests.rules.rulesets.d20.fights import (
    BOW,
    FIGHTER,
    HIT,
    MISS,
    SWORD,
    attack_numbers,
    conditions,
    fight,
    in_hand,
    on_the_ground,
)
from tests.scenes import refusal

CALM = {"attacks_of_opportunity": False}
STRONG = FIGHTER | {"base_attack": 2, "abilities": {"str": 16}}
PLAIN = FIGHTER | {"base_attack": 2}


def chance_to_win(lead):
    """Of an opposed roll, counted pair by pair: a tie goes to the higher bonus, or is rolled again."""
    margins = [one + lead - other for one, other in product(range(20), repeat=2)]
    wins, ties = sum(margin > 0 for margin in margins), margins.count(0)
    return wins / (400 - ties) if not lead else (wins + ties * (lead > 0)) / 400


def test_a_charge_runs_twice_as_far_for_one_strike_at_plus_two_and_opens_the_guard():
    scene = fight(
        "A............. .............b", A=FIGHTER | {"attacks": [SWORD | {"bonus": "+5/+0"}]}, b=FIGHTER
    )
    assert scene.odds("A", "Charge", "b").hit == pytest.approx(0.65)
    scene.act("A", "Charge", "b", dice=[8, 1])
    assert (scene["A"].at, scene["b"].hp, movement_left(scene.battle, scene["A"])) == ((12, 0), 26, 0)
    assert "already acted" in refusal(scene.act, "A", "sword", "b")
    scene.end_turn()
    assert attack_numbers(scene, "b", "sword", "A")[1] == {"AC": 15, "Charging": -2}


@pytest.mark.parametrize(
    ("drawing", "why"),
    [
        ("A.b", "at least 2 squares"),
        ("A.~.b", "straight way"),
        ("A.C.b", "straight way"),
        ("A.#.b", "does not see"),
        ("A" + "." * 15 + "b", "15"),
    ],
)
def test_a_charge_needs_a_clear_run(drawing, why):
    scene = fight(drawing, **{name: FIGHTER for name in "ACb" if name in drawing})
    assert why in refusal(scene.act, "A", "Charge", "b")


def test_a_charge_comes_before_any_other_movement():
    scene = fight("A....b", A=FIGHTER, b=FIGHTER)
    scene.move("A", (1, 0))
    assert "all of the turn’s movement" in refusal(scene.act, "A", "Charge", "b")


def test_a_pounce_is_a_full_attack():
    scene = fight("A...b", A={"hp": 9, "feats": ["pounce"], "attacks": ["2 claws", "bite"]}, b=FIGHTER)
    scene.act("A", "Charge", "b", dice=[MISS])
    assert scene.battle.turn.strikes == 2
    assert attack_numbers(scene, "A", "bite", "b")[0] == {"bite": 0, "secondary": -5, "Charging": 2}


def test_a_double_move_trades_the_action_for_movement():
    scene = fight("A" + "." * 16 + "b", A=FIGHTER, b=FIGHTER)
    scene.move("A", (3, 0))
    scene.act("A", "Double move")
    scene.move("A", (14, 0))
    assert (scene.battle.turn.actions, movement_left(scene.battle, scene["A"])) == (0, 0)


def test_total_defence_gives_four_and_no_attack_of_opportunity():
    scene = fight("Ab...", A=FIGHTER, b=FIGHTER)
    scene.act("A", "Total defence")
    scene.end_turn()
    assert attack_numbers(scene, "b", "sword", "A")[1] == {"AC": 15, "Total defence": 4}
    scene.move("b", (4, 0))
    scene.end_turn()
    assert not conditions(scene["A"])


def test_a_readied_spear_meets_a_charge_with_double_damage_and_moves_up_the_order():
    scene = fight("A....b C.....", A={"hp": 30, "attacks": ["spear"]}, C=FIGHTER, b=FIGHTER)
    scene.act("A", "Ready an attack")
    scene.end_turn()
    scene.end_turn()
    scene.act("b", "Charge", "A", dice=[13, 4, 2])
    assert scene["b"].hp == 22
    scene.end_turn()
    assert scene.active == "C"
    scene.end_turn()
    assert scene.active == "A"


def test_a_readied_shot_may_spoil_a_spell():
    mage = {"class": "wizard", "hp": 20, "spells": ["magic missile"]}
    scene = fight("A..b", A=FIGHTER | {"attacks": [BOW]}, b=mage)
    scene.act("A", "Ready an attack")
    scene.end_turn()
    scene.act("b", "magic missile", "A", dice=[HIT, 6, 10])
    assert (scene["A"].hp, scene["b"].hp, conditions(scene["A"])) == (30, 14, [])


def test_a_readied_shot_keeps_waiting_when_a_hidden_foe_casts():
    mage = {"class": "wizard", "hp": 20, "spells": ["mage armour"]}
    scene = fight("A..b", A=FIGHTER | {"attacks": [BOW]}, b=mage)
    scene.act("A", "Ready an attack")
    scene.end_turn()
    scene["b"].hidden = scene["b"].sneaking = True
    scene.act("b", "mage armour", "b")
    assert (scene["b"].hp, len(conditions(scene["A"]))) == (20, 1)


def test_a_shot_is_lost_if_its_target_dies_of_a_fumbled_attack_of_opportunity():
    scene = fight("Ab..c", A=FIGHTER | {"attacks": [BOW]}, b=FIGHTER | {"hp": 1}, c=FIGHTER)
    scene.act("A", BOW["name"], "b", dice=[1, MISS, 18, 2])
    assert (scene["A"].hp, scene["b"].alive) == (30, False)


def test_a_tumbler_rolls_for_each_foe_and_the_second_is_harder():
    scene = fight("b.... A.... c....", A=FIGHTER | {"skills": {"tumble": 5}}, b=FIGHTER, c=FIGHTER)
    scene.act("A", "Tumble")
    assert movement_left(scene.battle, scene["A"]) == 3
    scene.move("A", (3, 1), dice=[10, 11, HIT, 1])
    assert scene["A"].hp == 26


def test_a_trip_provokes_then_takes_a_touch_and_a_contest_of_strength():
    scene = fight("Ab", A=STRONG, b=PLAIN)
    assert scene.odds("A", "Trip", "b").hit == pytest.approx(0.8 * chance_to_win(3))
    scene.act("A", "Trip", "b", dice=[MISS, 5, 10, 7])
    assert conditions(scene["b"]) == ["Prone"]


def test_a_failed_trip_may_be_returned_and_a_dead_heat_is_rolled_again():
    scene = fight("Ab", options=CALM, A=PLAIN, b=PLAIN)
    assert scene.odds("A", "Trip", "b").hit == pytest.approx(0.65 * 0.5)
    scene.act("A", "Trip", "b", dice=[15, 9, 9, 10, 2, 3, 4])
    assert (conditions(scene["A"]), conditions(scene["b"])) == (["Prone"], [])


def test_improved_trip_is_safe_and_gives_an_attack_and_a_trip_is_only_one_strike():
    tripper = STRONG | {"feats": ["improved trip"], "attacks": [SWORD | {"bonus": "+5/+0"}]}
    scene = fight("Ab", A=tripper, b=PLAIN)
    scene.act("A", "Trip", "b", dice=[10, 10, 3, 6, 1])
    assert (conditions(scene["b"]), scene["b"].hp) == (["Prone"], 26)
    assert attack_numbers(scene, "A", "sword", "b")[0] == {"sword": 5, "further strike": -5}


@pytest.mark.parametrize(
    ("target", "lead"),
    [
        ({"race": "dwarf"}, -1),
        ({"size": 2}, -1),
        ({"small": True, "abilities": {"dex": 14}}, 5),
        ({"attacks": ["bite"]}, -1),
    ],
)
def test_size_legs_and_dwarves_resist_a_trip(target, lead):
    scene = fight("Ab. ...", A=STRONG, b=PLAIN | target)
    contest = scene.odds("A", "Trip", "b").checks[-1][0]
    assert contest.chance == pytest.approx(chance_to_win(lead))


def test_a_wolf_trips_on_a_hit_and_risks_nothing():
    wolf = {"hp": 13, "attacks": [{"name": "bite", "bonus": 5, "damage": "1d6", "on_hit": "trip"}]}
    scene = fight("Ab", options={"criticals": "none"}, A=wolf, b=PLAIN)
    assert scene.odds("A", "bite", "b").target.effects["prone"][1] == pytest.approx(0.55 * 0.5)
    scene.act("A", "bite", "b", dice=[HIT, 3, 20, 1])
    assert not conditions(scene["A"])


def test_a_wound_spoils_a_disarm_and_two_hands_help_one():
    scene = fight("Ab", A=PLAIN, b=PLAIN)
    scene.act("A", "Disarm", "b", dice=[HIT, 1])
    assert in_hand(scene["b"]) == ["sword"]
    scene = fight(
        "Ab",
        A=PLAIN | {"attacks": ["greatsword"], "feats": ["improved disarm"]},
        b=PLAIN | {"attacks": ["dagger"]},
    )
    assert scene.odds("A", "Disarm", "b").hit == pytest.approx(chance_to_win(12))
    scene.act("A", "Disarm", "b", dice=[10, 1])
    assert on_the_ground(scene) == [((1, 0), "dagger")]


def test_a_bull_rush_pushes_further_for_each_five_points_and_a_pit_takes_the_victim():
    scene = fight("Ab....", options=CALM, A=STRONG, b=PLAIN)
    scene.act("A", "Bull rush", "b", dice=[5, 12])
    assert (scene["A"].at, scene["b"].at, movement_left(scene.battle, scene["A"])) == ((2, 0), (4, 0), 5)
    scene = fight("AbO", options=CALM, A=STRONG, b=PLAIN)
    assert scene.odds("A", "Bull rush", "b").target.down == pytest.approx(chance_to_win(3))


def test_nobody_moves_what_is_two_sizes_larger():
    scene = fight("Ab.. .... ....", A=STRONG, b=PLAIN | {"size": 3})
    assert all("too big" in refusal(scene.act, "A", each, "b") for each in ("Trip", "Bull rush", "Grapple"))


def test_aid_gives_two_to_one_attack():
    scene = fight("Ab C.", A=FIGHTER, C=FIGHTER, b=FIGHTER)
    scene.act("A", "Aid another", "C", dice=[5])
    scene.end_turn()
    assert attack_numbers(scene, "C", "sword", "b")[0] == {"sword": 5, "Aided": 2}
    scene.act("C", "sword", "b", dice=[MISS])
    assert not conditions(scene["C"])


def test_aid_to_defence_is_spent_by_the_next_attack():
    scene = fight("Ab C.", A=FIGHTER, b=FIGHTER, C=FIGHTER)
    scene.act("A", "Aid another", "C", picks={"aid": "defence"}, dice=[5])
    scene.end_turn()
    scene.act("b", "sword", "C", dice=[11])
    assert (scene["C"].hp, conditions(scene["C"])) == (30, [])


def grappled(**changes):
    victim = PLAIN | {"attacks": [SWORD, "dagger"], "abilities": {"dex": 14}} | changes
    scene = fight("Ab. .C.", A=STRONG | {"feats": ["improved grapple"]}, b=victim, C=FIGHTER)
    scene.act("A", "Grapple", "b", dice=[10, 10, 10, 2])
    return scene


def test_a_grapple_wounds_holds_and_opens_both_to_others():
    scene = grappled()
    assert (scene["b"].hp, conditions(scene["b"]), conditions(scene["A"])) == (
        25,
        ["Grappled"],
        ["Holding a foe"],
    )
    assert attack_numbers(scene, "C", "sword", "b")[1] == {"AC": 15, "grappling": -2}
    scene.end_turn()
    assert movement_left(scene.battle, scene["b"]) == 0
    assert "light or natural" in refusal(scene.act, "b", "sword", "A")
    assert "its opponent" in refusal(scene.act, "b", "dagger", "C")
    assert attack_numbers(scene, "b", "dagger", "A")[0] == {"dagger": 2, "grappling": -4}


def test_an_escape_artist_slips_out_with_the_better_bonus():
    scene = grappled(skills={"escape artist": 12})
    scene.end_turn()
    assert scene.odds("b", "Break free", "b").hit == pytest.approx(chance_to_win(12 - 9))
    scene.act("b", "Break free", dice=[10, 8])
    assert not scene["A"].conditions and not scene["b"].conditions


def test_the_pinned_can_only_struggle_back_to_a_grapple():
    scene = grappled()
    for _ in range(3):
        scene.end_turn()
    scene.act("A", "Pin", "b", dice=[10, 10])
    assert attack_numbers(scene, "C", "sword", "b")[1] == {"AC": 15, "grappling": -2, "Pinned": -4}
    scene.end_turn()
    assert "pinned" in refusal(scene.act, "b", "dagger", "A")
    scene.act("b", "Break free", dice=[1, 20])
    assert conditions(scene["b"]) == ["Grappled"]


def test_a_hold_ends_when_it_is_let_go_or_its_holder_falls():
    scene = grappled()
    scene.act("A", "Let go")
    assert not scene["b"].conditions
    scene = grappled()
    scene["A"].hp = 1
    scene.end_turn()
    scene.act("b", "dagger", "A", dice=[18, 4])
    assert not scene["b"].conditions


def test_improved_grab_asks_before_it_seizes():
    bear = {
        "hp": 50,
        "grapple": 16,
        "attacks": [{"name": "claw", "bonus": 5, "damage": "1d8", "on_hit": "grab"}],
    }
    for choice, dice, held in (("hold", [HIT, 3, 10, 1], ["Grappled"]), ("no_hold", [HIT, 3], [])):
        scene = fight("Ab", A=bear, b=PLAIN)
        scene.act("A", "claw", "b", dice=dice, choose=[choice])
        assert conditions(scene["b"]) == held


def test_a_coup_de_grace_is_a_sure_critical_then_a_save_or_death():
    ghoul = {"hp": 9, "attacks": [SWORD], "actions": [{"name": "Gaze", "effects": ["paralysed"]}]}
    scene = fight("Ab C.", A=ghoul, C=FIGHTER, b=FIGHTER)
    scene.act("A", "Gaze", "b")
    scene.end_turn()
    saves = sum(max(1, 21 - (10 + 2 * (face + 3))) / 20 for face in range(1, 9)) / 8
    assert scene.odds("C", "Coup de grâce", "b").target.down == pytest.approx(1 - saves)
    scene.act("C", "Coup de grâce", "b", dice=[1, 17])
    assert not scene["b"].alive


@pytest.mark.parametrize(("action", "dice"), [("Trip", [1]), ("coup_de_grace", [1, 1])])
def test_an_attack_that_is_no_plain_blow_ends_invisibility_too(action, dice):
    scene = fight("Ab", options=CALM, A=PLAIN, b=PLAIN)
    scene.play(AddCondition(scene["A"].id, scene.battle.rules.condition("vanished")))
    if action == "coup_de_grace":
        scene.play(AddCondition(scene["b"].id, scene.battle.rules.condition("paralysed")))
    scene.act("A", action, "b", dice=dice)
    assert not scene["A"].condition("vanished")
