import pytest

from game.play.context import Seating
from game.play.requests import RowAnswer
from game.rules import gm
from game.rules.actions.gear import drop, held
from game.rules.commands import Act, EndTurn
from game.rules.creature import Status
from game.rules.events import Noted
from game.rules.movement.budget import budget
from game.saves.game import Game
from tests.playing import state_of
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
    on_the_ground,
)
from tests.scenes import refusal

CALM = {"attacks_of_opportunity": False}


def critical(scene, row, *more):
    """An unconfirmed threat of 4 damage by A on b."""
    scene.act("A", "sword", "b", dice=[THREAT, MISS, 1, row, *more])
    return scene


def fumble(scene, row, *more):
    scene.act("A", "sword", "b", dice=[1, MISS, row, *more])
    return scene


def banners(scene):
    events = (entry.event for entry in scene.battle_log.entries)
    return [event for event in events if isinstance(event, Noted) and event.tone == "drama"]


@pytest.mark.parametrize("row", range(1, 21))
def test_every_critical_row_has_its_banner_and_leaves_an_icon_or_a_corpse(row):
    scene = critical(duel("Ab."), row, *[1] * (row in (3, 7, 8, 9, 12, 13, 14, 15, 16, 17, 18)))
    assert len(banners(scene)) == 1
    assert scene["b"].hp == 26
    assert scene["b"].conditions or scene["b"].status is Status.DEAD


@pytest.mark.parametrize("row", range(1, 21))
def test_every_fumble_row_has_its_banner_and_leaves_an_icon(row):
    scene = fumble(duel(), row, *[1] * (0 if row < 18 else 1 if row < 20 else 2))
    assert banners(scene)
    assert scene["A"].conditions


@pytest.mark.parametrize(("row", "strength", "x"), [(1, 16, 4), (2, 16, 4), (1, 8, 2)])
def test_a_knock_back_goes_by_strength_and_at_least_one_square(row, strength, x):
    assert critical(duel("Ab....", A={"abilities": {"str": strength}}), row)["b"].at == (x, 0)


def test_a_wall_stops_a_knock_back_and_a_pit_takes_its_victim():
    strong = {"abilities": {"str": 18}}
    assert critical(duel("Ab.#.", A=strong), 1)["b"].at == (2, 0)
    fallen = critical(duel("Ab.O.", A=strong), 1, 3, 3)["b"]
    assert (fallen.at, fallen.hp, fallen.standing) == ((3, 0), 20, False)


def test_a_dropped_shield_lies_on_the_square_until_it_is_picked_up():
    scene = critical(duel(options=CALM), 3, 2)
    assert on_the_ground(scene) == [((1, 0), "shield")]
    assert attack_numbers(scene, "A", "sword", "b")[1] == {"AC": 15, "no shield": -2}
    scene.end_turn()
    scene.act("b", "pick_up", (1, 0))
    assert (in_hand(scene["b"]), on_the_ground(scene)) == (["sword", "shield"], [])


def test_the_disarmed_have_their_fists_and_a_thief_swings_with_its_own_strength():
    axe = {"name": "greataxe", "bonus": 9, "damage": "1d12+9"}
    scene = duel(options=CALM, A={"abilities": {"str": 14}}, attacks=[axe], shield=0)
    critical(scene, 3).act("A", "pick_up", (1, 0))
    assert scene.action("b", "fists").offered(scene.battle, scene["b"])
    assert attack_numbers(scene, "A", "greataxe", "b")[0] == {"greataxe": 5}
    assert str(scene.action("A", "greataxe").stats.damage) == "1d12+3"


@pytest.mark.parametrize(("row", "loss", "dc"), [(4, 1, 10), (5, 2, 15)])
def test_damaged_armour_lowers_ac_until_a_craft_check_mends_it(row, loss, dc):
    scene, name = critical(duel(shield=0), row), f"Damaged armour (repair DC {dc})"
    assert attack_numbers(scene, "A", "sword", "b")[1] == {"AC": 15, name: -loss}
    scene.play(gm.StopFight())
    scene.act("b", "repair", dice=[dc - 1])
    assert conditions(scene["b"]) == [name]
    scene.act("b", "repair", dice=[dc])
    assert not scene["b"].conditions


def test_armour_cannot_lose_more_than_it_gives_and_hide_loses_nothing():
    scene = critical(duel(ac=13, shield=0), 5)
    assert list(attack_numbers(scene, "A", "sword", "b")[1].values()) == [13, -1]
    assert critical(duel(shield=0, natural=3), 5).log[-1] == "b has no armour left to damage."


@pytest.mark.parametrize("row", [6, 11])
def test_off_balance_costs_two_on_the_next_attack_only(row):
    scene = critical(duel(), row)
    scene.end_turn()
    scene.act("b", "sword", "A", dice=[11])
    assert "(sword +5, Off balance −2) = 14" in scene.log[-1]
    assert not scene["b"].conditions


@pytest.mark.parametrize(
    ("row", "dc", "state", "holding"),
    [
        *((7 + n, 10 + 5 * n, "Prone", 2) for n in range(3)),
        (12, 10, "Jarring blow", 0),
        (13, 15, "Numbing blow", 0),
        (14, 20, "Wrenching blow", 0),
        (16, 10, "Dazed", 2),
        (17, 15, "Stunned", 0),
        (18, 20, "Stunned", 0),
    ],
)
def test_a_fortitude_save_avoids_a_row(row, dc, state, holding):
    saved, failed = (critical(duel(saves={"fort": 3}), row, face)["b"] for face in (dc - 3, dc - 4))
    assert (conditions(saved), len(in_hand(saved))) == ([], 2)
    assert (conditions(failed), len(in_hand(failed))) == ([state], holding)


def test_the_prone_are_easy_to_stab_hard_to_shoot_and_stand_up_for_half_their_movement():
    scene = critical(fight("Ab..C", A=FIGHTER, b=GUARD, C=FIGHTER | {"attacks": [BOW]}), 9, 1)
    assert attack_numbers(scene, "A", "sword", "b")[1] == {"AC": 15, "Prone": -4}
    assert attack_numbers(scene, "C", "longbow", "b")[1] == {"AC": 15, "Prone": 4}
    assert attack_numbers(scene, "b", "sword", "A")[0] == {"sword": 5, "Prone": -4}
    scene.end_turn()
    scene.act("b", "stand_up", dice=[2])
    assert (conditions(scene["b"]), scene.battle.turn.spent) == ([], 4)


def test_only_a_crossbow_is_shot_from_the_ground():
    scene = critical(duel(options=CALM, attacks=[BOW, "light crossbow"], shield=0), 9, 1)
    scene.end_turn()
    assert refusal(scene.act, "b", "longbow", "A") == "Only a crossbow can be shot from the ground."
    scene.act("b", "light crossbow", "A", dice=[MISS])


def test_a_lost_leg_is_prone_at_half_movement_and_bleeds():
    scene = critical(duel(), 10)
    assert budget(scene.battle, scene["b"]) == 3
    assert attack_numbers(scene, "A", "sword", "b")[1] == {"AC": 15, "Prone": -4}
    scene.end_turn(dice=[2])
    assert scene["b"].hp == 24
    assert refusal(scene.act, "b", "stand_up") == "That action is not available."


def test_a_lost_arm_drops_what_it_held_bars_two_handed_weapons_and_bleeds():
    scene = critical(duel(attacks=[SWORD, "greatsword"]), 15, 1)
    assert (on_the_ground(scene), in_hand(scene["b"])) == ([((1, 0), "sword")], ["shield"])
    scene.end_turn(dice=[1])
    assert scene["b"].hp == 25
    assert refusal(scene.act, "b", "greatsword", "A") == "b lacks the hands for the greatsword."


@pytest.mark.parametrize("order", ["Ab", "bA"])
@pytest.mark.parametrize(("row", "lost"), [(16, 1), (17, 1), (18, 2)])
def test_a_daze_or_a_stun_costs_exactly_its_turns_whoever_acts_first(order, row, lost):
    scene = fight("Ab", **dict.fromkeys(order, FIGHTER))
    if scene.active == "b":
        scene.end_turn()
    critical(scene, row, 1)
    seen = []
    for _ in range(lost + 1):
        scene.end_turn()
        seen.append(scene.active)
    assert seen == ["A"] * lost + ["b"]


def test_the_stunned_lose_their_dex_their_shield_and_two_more():
    parts = attack_numbers(critical(duel(), 17, 1), "A", "sword", "b")[1]
    assert parts == {"AC": 15, "no shield": -2, "Stunned": -2, "no DEX": -2}


def test_a_head_wound_bleeds_until_it_is_healed():
    scene = critical(duel(options=CALM, heals=[{"name": "potion", "amount": 1}]), 19)
    scene.end_turn(dice=[4])
    scene.act("b", "potion", "b")
    assert (scene["b"].hp, conditions(scene["b"])) == (23, [])


def test_a_beheading_kills_even_a_hero_and_deals_no_more_damage():
    scene = fight("bA", b=FIGHTER, A=FIGHTER)
    scene.act("b", "sword", "A", dice=[THREAT, MISS, 1, 20])
    assert (scene["A"].hp, scene["A"].status) == (26, Status.DEAD)


@pytest.mark.parametrize(("row", "wear"), [(1, 1), (4, 1), (5, 2), (7, 2)])
def test_a_damaged_weapon_deals_less_until_it_is_repaired(row, wear):
    scene = fumble(duel(), row)
    scene.end_turn()
    scene.act("A", "sword", "b", dice=[HIT, 5])
    assert scene["b"].hp == 22 + wear
    scene.play(gm.StopFight())
    scene.act("A", "repair", dice=[15])
    assert (scene["A"].gear[0].wear, conditions(scene["A"])) == (0, [])


@pytest.mark.parametrize(
    ("dice", "prone", "holding"),
    [
        ([8], True, ["sword", "shield"]),
        ([11], True, ["sword", "shield"]),
        ([12, 1], False, ["shield"]),
        ([14, 2], False, ["sword"]),
        ([15], False, []),
        ([16], False, []),
        ([17, 1], True, ["shield"]),
    ],
)
def test_a_fumbler_falls_or_lets_go(dice, prone, holding):
    fumbler = fumble(duel(A={"shield": 1}), *dice)["A"]
    assert ("Prone" in conditions(fumbler), in_hand(fumbler)) == (prone, holding)


@pytest.mark.parametrize(("drawing", "hurt"), [("C.Ab", "A"), (".CAb", "C")])
def test_a_stray_blow_hits_a_friend_in_reach_or_else_the_fumbler(drawing, hurt):
    scene = fumble(fight(drawing, A=FIGHTER, b=FIGHTER, C=FIGHTER), 18, 2)
    assert {name: scene[name].hp for name in "AbC"} == {"A": 30, "b": 30, "C": 30} | {hurt: 25}


def test_the_last_fumble_adds_a_d10_on_the_same_table():
    scene = fumble(duel(), 20, 2, 10)
    assert "A · Fumble table: d10 [10] → Slip and fall" in scene.log
    assert scene["A"].hp == 25
    assert "Prone" in conditions(scene["A"])


def test_a_gm_writes_a_table_of_named_effects():
    curse = {"name": "modifier", "to": "ac", "amount": -3, "turns": 2}
    rows = [
        {"roll": "1–3", "name": "Graze"},
        {
            "roll": 4,
            "name": "Curse",
            "save": "will",
            "dc": 12,
            "effects": [curse, {"name": "damage", "dice": "1d6"}],
        },
    ]
    scene = critical(fight("Ab", tables={"criticals": rows}, A=FIGHTER, b=FIGHTER), 4, 11, 6)
    assert scene["b"].hp == 20
    assert attack_numbers(scene, "A", "sword", "b")[1] == {"AC": 15, "Curse": -3}


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"roll": "4"}, "must start at 3"),
        ({"roll": "2-3"}, "must start at 3"),
        ({"roll": "three"}, "write it like 7 or 1-2"),
        ({"effects": ["pron"]}, "did you mean “prone”"),
        ({"effects": ["bleed"]}, "“dice” is missing"),
        ({"effects": [{"name": "roll_again", "amount": 3}]}, "for ever"),
    ],
)
def test_a_faulty_table_is_refused_with_its_cause(row, cause):
    rows = [{"roll": "1-2", "name": "Nothing"}, {"roll": 3, "name": "Faulty"} | row]
    assert cause in complaint(tables={"fumbles": rows})


def test_undo_across_the_end_of_a_stun_brings_back_its_turns_and_the_hit_points():
    encounter = duel().encounter
    match = Game.begin(encounter, 1, Seating(real_dice=("heroes", "foes"))).match
    match.answer_group([RowAnswer(0, 20), RowAnswer(1, 1)])
    match.play(Act(0, "attack:0", (1, 0)))
    for face in (THREAT, 2, 1, 17, 1):
        match.answer(face)
    stunned = state_of(match.battle)
    match.play(EndTurn())
    assert not match.battle.creatures[1].conditions
    match.undo()
    assert state_of(match.battle) == stunned
    assert match.battle.creatures[1].condition("stunned").turns == 1


@pytest.mark.parametrize(("row", "loss", "dc"), [(4, 1, 10), (5, 2, 15)])
def test_a_dent_goes_with_the_shield_until_it_is_repaired(row, loss, dc):
    scene = critical(duel(), row)
    assert attack_numbers(scene, "A", "sword", "b")[1] == {"AC": 15, "Damaged shield": -loss}
    drop(scene.ctx(), scene["b"], held(scene["b"], "shield"))
    scene.play(gm.StopFight())
    assert (attack_numbers(scene, "A", "sword", "b")[1], conditions(scene["b"])) == (
        {"AC": 15, "no shield": -2},
        [],
    )
    scene.act("A", "pick_up", scene["b"].at)
    assert sum(attack_numbers(scene, "b", "sword", "A")[1].values()) == 17 - loss
    scene.act("A", "repair", dice=[dc - 1])
    assert conditions(scene["A"]) == ["Damaged shield"]
    scene.act("A", "repair", dice=[dc])
    assert sum(attack_numbers(scene, "b", "sword", "A")[1].values()) == 17


def test_a_dent_in_armour_takes_nothing_from_a_spell_that_overlaps_it():
    scene = critical(duel(ac=14, shield=0, armour="leather", spells=["mage armour"]), 5)
    scene.play(gm.StopFight())
    scene.act("b", "mage armour", "b")
    assert sum(attack_numbers(scene, "A", "sword", "b")[1].values()) == 16


@pytest.mark.parametrize(("shield", "rows", "dc"), [(2, [4, 4], 10), (1, [5], 15), (4, [5, 4], 15)])
def test_a_shield_is_mended_at_the_dc_of_the_rows_that_damaged_it(shield, rows, dc):
    scene = duel(shield=shield, A={"attacks": [SWORD | {"bonus": "+5/+5"}]})
    for row in rows:
        scene.act("A", "sword", "b", dice=[THREAT, 2, 1, row])
    scene.play(gm.StopFight())
    scene.act("b", "repair", picks={"piece": "1"}, dice=[dc])
    assert scene.log[-1] == f"b repairs the shield (repair DC {dc})."
