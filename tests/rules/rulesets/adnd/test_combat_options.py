import pytest

from game.rules.commands import Move
from game.rules.creature import Status
from game.rules.gm import AddCondition, Place, SetStatus, StopFight
from tests.rules.rulesets.adnd.fixtures import HIT, MISS, card, fighter, scene
from tests.scenes import refusal

RETREAT, AIMED, PIERCING = {"manner": "retreat"}, {"manner": "aimed"}, {"piercing_arrow": 1}
BOW = {"name": "longbow", "hit": 60, "damage": "1d8", "piercing_arrows": 1}
MAGE = fighter(attacks=[], spells=[{"name": "magic missile", "uses": 2}])


def test_a_forced_retreat_deals_nothing_and_the_attacker_picks_the_square():
    fight = scene("... Ab. ...")
    fight.act("A", "sword", "b", RETREAT, dice=[HIT], choose=[(2, 0)])
    assert (fight["b"].at, fight["b"].hp) == ((2, 0), 30)
    assert fight.questions[0].who == fight["A"].id
    assert {choice.square for choice in fight.questions[0].choices} == {(2, 0), (2, 1), (2, 2)}


def test_a_forced_retreat_that_misses_moves_nobody():
    fight = scene("Ab.")
    fight.act("A", "sword", "b", RETREAT, dice=[MISS])
    assert fight["b"].at == (1, 0)


def test_a_large_creature_is_driven_back_too():
    fight = scene(".... Ab.. .... ....", b=fighter(size=2))
    fight.act("A", "sword", "b", RETREAT, dice=[HIT], choose=[(3, 1)])
    assert fight["b"].at == (2, 1)


def test_a_pit_takes_the_victim_and_armour_does_not_soften_the_fall():
    fight = scene("..O Ab. c..", b=fighter(armour="plate"))
    assert fight.odds("A", "sword", "b", RETREAT).target.down == pytest.approx(0.37)
    fight.act("A", "sword", "b", RETREAT, dice=[HIT, 3, 4], choose=["pit"])
    assert (fight["b"].at, fight["b"].hp, fight["b"].standing) == ((2, 0), 23, False)


def test_driving_a_foe_into_a_caster_spoils_the_spell():
    fight = scene("... Abc ...", c=MAGE)
    fight.act("A", "sword", "b", RETREAT, dice=[HIT], choose=["caster"])
    assert fight.action("c", "magic missile").uses_left(fight["c"]) == 1
    fight.end_turn()
    fight.end_turn()
    assert refusal(fight.act, "c", "magic missile", "A") == "c cannot cast this turn: the spell was spoiled."
    fight.end_turn(dice=[9, 9, 1])
    fight.act("c", "magic missile", "A", dice=[4])
    assert fight["A"].hp == 25


@pytest.mark.parametrize("option", [False, True])
def test_wounds_spoil_spells_only_as_an_option(option):
    fight = scene(b=MAGE, options={"wounds_spoil_spells": option})
    fight.act("A", "sword", "b", dice=[HIT, 1])
    assert bool(fight["b"].condition("spell_spoiled")) is option


def test_no_forced_retreat_against_a_flyer_or_a_foe_with_its_back_to_the_wall():
    assert "flies" in refusal(scene("Ab.", b=fighter(flies=True)).act, "A", "sword", "b", RETREAT)
    assert refusal(scene("Ab#").act, "A", "sword", "b", RETREAT) == "b has no ground to give."


def test_the_gm_can_put_a_creature_in_the_air():
    fight = scene("Ab.")
    fight.play(AddCondition(fight["b"].id, fight.battle.rules.condition("flying")))
    assert refusal(fight.act, "A", "sword", "b", RETREAT) == "b flies, and cannot be forced back."


def test_nor_against_one_who_runs_or_charges_until_its_next_turn():
    for action, at, picks, dice in (("dash", (3, 0), {}, []), ("sword", "b", {"manner": "charge"}, [80])):
        fight = scene("A...b", A=fighter(skills=["dash"]))
        if picks:
            fight.move("A", (3, 0))
        fight.act("A", action, at, picks, dice=dice)
        fight.end_turn()
        assert "charging or running" in refusal(fight.act, "b", "sword", "A", RETREAT)
        fight.end_turn(dice=[1, 10])
        assert not fight["A"].conditions


def test_a_charge_needs_its_run_and_trades_ced_for_percentage():
    fight = scene("A...b")
    fight.move("A", (3, 0))
    fight.act("A", "sword", "b", {"manner": "charge"}, dice=[79, 2])
    assert (fight["b"].hp, card(fight, "A")["Slash"]) == (28, "−5%/0")
    short = scene("A..b")
    short.move("A", (2, 0))
    assert refusal(short.act, "A", "sword", "b", {"manner": "charge"}) == "That action is not available."


def test_leaving_melee_gives_a_free_attack_but_circling_does_not():
    fight = scene("... .Ab ...")
    fight.move("A", (1, 0))
    fight.move("A", (0, 0), dice=[HIT, 4])
    assert (fight["A"].at, fight["A"].hp) == ((0, 0), 26)
    peaceful = scene(".Ab", options={"free_attacks": False})
    peaceful.move("A", (0, 0))
    assert peaceful["A"].hp == 30


@pytest.mark.parametrize(
    ("drawing", "weapon", "dice", "left"),
    [
        ("..Ab.", "longsword", [], 30),
        ("..Ab.", "halberd", [HIT, 4], 26),
        ("..Abc", "longsword", [HIT, 4], 26),
    ],
)
def test_a_forced_retreat_frees_the_attacker_only_once_the_foe_is_out_of_reach(drawing, weapon, dice, left):
    fight = scene(drawing, b=fighter(weapon, hit_dice=1))
    fight.act("A", "sword", "b", RETREAT, dice=[HIT])
    fight.move("A", (0, 0), dice=dice)
    assert fight["A"].hp == left


def test_an_aimed_shot_is_one_arrow_at_the_end_of_the_round_with_ten_more():
    fight = scene("A...b", A=fighter(BOW))
    assert fight.odds("A", "longbow", "b", AIMED).hit == pytest.approx(0.69)
    fight.act("A", "longbow", "b", AIMED)
    assert refusal(fight.act, "A", "longbow", "b") == "A has already acted this turn."
    assert [link[:2] for link in fight.battle.rules.links(fight.battle)] == [(fight["A"].id, fight["b"].id)]
    fight.end_turn()
    assert fight["b"].hp == 30
    fight.end_turn(dice=[69, 7, 1, 1])
    assert (fight["b"].hp, fight["A"].conditions) == (23, ())


def test_an_aimed_shot_finds_another_mark_or_is_lost():
    def aim_then(command, **script):
        fight = scene("A..bcd ###### ......", A=fighter(BOW))
        fight.act("A", "longbow", "b", AIMED)
        for step in command(fight):
            fight.play(step)
        while len(fight.battle.acted) < sum(creature.alive for creature in fight.battle.present()):
            fight.end_turn()
        fight.end_turn(**script)
        return fight

    fight = aim_then(lambda f: [SetStatus(f["b"].id, Status.DEAD)], dice=[HIT, 5, 1, 1, 1], choose=[(5, 0)])
    assert (fight["c"].hp, fight["d"].hp) == (30, 25)
    fight = aim_then(lambda f: [Place(f["A"].id, (0, 2))], dice=[1, 1, 1, 1])
    assert "A has nobody left to shoot at." in fight.log


def test_an_aimed_shot_is_for_trained_archers_who_have_not_shot_yet():
    fight = scene("A.b", A=fighter(BOW, "light crossbow", "short bow", **{"class": "warrior"}))
    assert refusal(fight.act, "A", "light crossbow", "b", AIMED) == "That action is not available."
    assert "has bought none" in refusal(fight.act, "A", "short bow", "b", AIMED)
    fight.act("A", "longbow", "b", dice=[MISS])
    assert refusal(fight.act, "A", "longbow", "b", AIMED) == "An aimed shot is the round’s only arrow."


def test_a_piercing_arrow_deals_1d6_through_any_armour_and_is_used_up():
    fight = scene("A..b", A=fighter(BOW), b=fighter(armour="full_plate", shield="targe"))
    fight.act("A", "longbow", "b", PIERCING, dice=[54, 6])
    assert (fight["b"].hp, card(fight, "b")["Armour"]) == (24, "40/40")
    assert refusal(fight.act, "A", "longbow", "b", PIERCING) == "A has no piercing arrow."


@pytest.mark.parametrize(
    ("facing", "wear", "deflected"),
    [
        ("w", 0, 0.9),
        ("nw", 0, 0.9),
        ("n", 0, 0.5),
        ("se", 0, 0.2),
        ("e", 0, 0.2),
        ("w", 18, 0.45),
        ("w", 35, 0),
    ],
)
def test_v_shaped_plate_deflects_it_by_facing(facing, wear, deflected):
    knight = fighter(armour={"name": "plate", "v_shaped": True, "wear": wear}, facing=facing)
    odds = scene("A..b", A=fighter(BOW), b=knight).odds("A", "longbow", "b", PIERCING)
    assert odds.target.expected_damage == pytest.approx(0.59 * (1 - deflected) * 3.5)


def test_the_gm_can_rule_even_v_shaped_plate_out():
    fight = scene("A..b", A=fighter(BOW), b=fighter(armour={"name": "plate", "v_shaped": True}))
    fight.act("A", "longbow", "b", PIERCING | {"ignores_armour": 1}, dice=[HIT, 6])
    assert fight["b"].hp == 24


def test_turning_to_face_is_free():
    fight = scene("... .A. ..b")
    fight.act("A", "face", (1, 0))
    assert (fight["A"].facing, fight.battle.turn.actions) == ((0, -1), 1)


def test_a_thrown_hatchet_is_ten_worse_falls_short_of_a_throwing_axe_and_lies_where_it_lands():
    axes = fighter({"name": "hatchet"}, {"name": "throwing axe", "bought": 20}, **{"class": "warrior"})
    fight = scene("A...bc", A=axes)
    assert [fight.odds("A", key, "b").hit for key in ("throw:0", "throw:1")] == pytest.approx([0.49, 0.59])
    assert refusal(fight.act, "A", "throw:0", "c") == "Too far: 5 squares, for a range of 4."
    fight.act("A", "throw:0", "b", dice=[MISS])
    assert [(at, item.name) for at, item in fight.battle.ground_items] == [((4, 0), "hatchet")]
    assert "attack:0" not in [action.key for action in fight.battle.rules.actions(fight["A"])]
    fight.play(StopFight())
    assert not fight.battle.ground_items
    assert fight.action("A", "hatchet").key == "attack:0"


def test_whoever_picks_a_hatchet_up_uses_it_with_their_own_skill():
    fight = scene("A..b", A=fighter({"name": "hatchet", "hit": 90}), b=fighter(thac0=20))
    fight.act("A", "throw:0", "b", dice=[MISS])
    fight.end_turn()
    fight.act("b", "pick_up", (3, 0))
    assert fight.odds("b", "thrown hatchet", "A").hit == pytest.approx(0.29)


def test_a_zigzag_is_no_run_up_for_a_charge():
    fight = scene("A...b .....")
    fight.play(Move(fight["A"].id, ((1, 1), (2, 0), (3, 0))))
    assert refusal(fight.act, "A", "sword", "b", {"manner": "charge"}) == "That action is not available."


def test_a_short_hold_does_not_cut_a_long_one_short():
    fight = scene(
        "Ab .B", A=fighter(spells=[{"name": "hold person", "holds": 5}]), B=fighter(spells=["hold person"])
    )
    fight.act("A", "hold person", "b", dice=[1])
    fight.end_turn()
    fight.act("B", "hold person", "b", dice=[1])
    assert fight["b"].condition("held").turns == 4
