import icepool
import pytest

from game.rules.battle import Trap
from game.rules.creature import Status
from game.rules.effects.types import Condition, StatModifier
from game.rules.gm import AddCondition
from game.rules.movement.pushes import push
from game.rules.sheet import TrapSheet
from tests.rules.rulesets.adnd.fixtures import HIT, SWORD, card, fighter, scene

MACE = SWORD | {"name": "mace", "type": "bludgeoning"}
TIRELESS = {"rate": 9}


@pytest.mark.parametrize(
    ("target", "kind", "ced", "absorbed"),
    [
        ({"armour": "full_plate", "shield": "great"}, "slashing", 60, 3),
        ({"armour": "hide", "abilities": {"dex": 18}}, "piercing", 9, 1),
        ({"armour": "splint", "abilities": {"dex": 7}}, "bludgeoning", 3, 1),
        ({"armour": "Mail + gambeson"}, "slashing", 22, 2),
        ({"armour": "mail +2", "shield": "targe +1", "defence": 1, "toughness": 2}, "piercing", 35, 3),
        ({"ced": "25%", "absorption": 2, "abilities": {"dex": 16}}, "slashing", 25, 2),
        ({"armour": "mail", "ced": 41}, "slashing", 41, 1),
        ({"abilities": {"dex": 3}}, "slashing", -20, 0),
        ({"armour": "full_plate", "defence": 6}, "slashing", 75, 3),
    ],
)
def test_odds_agree_with_a_dice_library(target, kind, ced, absorbed):
    fight = scene(A=fighter(SWORD | {"type": kind, "damage": "2d4"}), b=fighter(**target))
    wound = (2 @ icepool.d4 - absorbed).clip(0, None)
    expected = (icepool.d100 < 70 - ced).if_else(wound, 0)
    assert fight.odds("A", "sword", "b").target.damage == pytest.approx(
        {amount: float(expected.probability(amount)) for amount in expected if expected.quantity(amount)}
    )


def test_a_roll_equal_to_the_percentage_misses_and_the_log_names_every_part():
    fight = scene(A=fighter(SWORD | TIRELESS), b=fighter(armour="mail", shield="ecu", abilities={"dex": 17}))
    fight.act("A", "sword", "b", dice=[26])
    assert fight.log[-1].endswith("miss, since the roll must be under")
    fight.act("A", "sword", "b", dice=[25, 5])
    assert fight.log[-4:] == [
        "A · Attack: d100 [25] against 26 (sword 70, CED mail −22, CED heater shield −12, CED DEX −10) → hit",
        "A · Damage: 1d8 [5]",
        "b’s mail loses 1 PD.",
        "b takes 4 damage (5 − 1 mail), and is down to 26 HP",
    ]


def test_armour_wears_only_when_it_absorbs():
    fight = scene(A=fighter(MACE), b=fighter(armour="mail"))
    fight.act("A", "mace", "b", dice=[HIT, 8])
    assert (fight["b"].hp, card(fight, "b")["Armour"]) == (22, "20/20")


def test_at_half_its_pd_armour_is_halved_rounding_up_and_at_none_it_is_ruined():
    fight = scene(A=fighter(SWORD | TIRELESS), b=fighter(armour={"name": "full plate", "wear": 19}))
    assert card(fight, "b")["Slash"] == "45%/3"
    fight.act("A", "sword", "b", dice=[HIT, 1])
    assert (card(fight, "b")["Slash"], card(fight, "b")["Armour"]) == ("23%/2", "20/40")
    assert "b’s full plate now protects half as well!" in fight.log

    fight = scene(A=fighter(SWORD | TIRELESS), b=fighter(armour={"name": "full plate", "wear": 39}))
    fight.act("A", "sword", "b", dice=[HIT, 5])
    fight.act("A", "sword", "b", dice=[69, 5])
    assert (fight["b"].hp, card(fight, "b")["Slash"], card(fight, "b")["Armour"]) == (
        22,
        "0%/0",
        "0/40",
    )


def test_mail_and_gambeson_wear_as_two_pieces():
    def left_after(weapon, damage):
        fight = scene(A=fighter(weapon), b=fighter(armour="mail_and_gambeson"))
        fight.act("A", weapon["name"], "b", dice=[HIT, damage])
        return card(fight, "b")["Armour"], card(fight, "b")["Beneath"]

    assert left_after(SWORD, 5) == ("19/20", "4/5")
    assert left_after(SWORD, 1) == ("19/20", "5/5")
    assert left_after(MACE, 5) == ("20/20", "4/5")
    bare = card(scene(b=fighter(armour={"name": "mail_and_gambeson", "wear": 20})), "b")
    assert (bare["Slash"], bare["Blunt"]) == ("0%/0", "0%/2")


def test_the_gm_can_rule_that_armour_is_no_help_while_shield_and_dex_still_count():
    fight = scene(b=fighter(armour="plate", shield="targe", abilities={"dex": 18}))
    assert fight.odds("A", "sword", "b", {"ignores_armour": 1}).hit == pytest.approx(0.59)
    fight.act("A", "sword", "b", {"ignores_armour": 1}, dice=[59, 6])
    assert (fight["b"].hp, card(fight, "b")["Armour"]) == (24, "35/35")


def test_a_spell_ignores_worn_and_natural_armour_but_not_toughness():
    mage = fighter(spells=["magic missile"], level=3)
    for target, left in (({"armour": "plate"}, 22), ({"absorption": 3}, 22), ({"toughness": 1}, 23)):
        fight = scene(A=mage, b=fighter(**target))
        fight.act("A", "magic missile", "b", dice=[2, 4])
        assert fight["b"].hp == left


def test_a_save_against_an_area_takes_the_step_and_is_six_harder_without_it():
    fight = scene("A....... ....b... ...c....", A=fighter(spells=[{"name": "fireball", "damage": "2d6"}]))
    fight.act("A", "fireball", (3, 0), dice=[17, 20, 4, 5])
    assert fight["c"].at == (3, 2)
    assert (fight["b"].hp, fight["c"].hp) == (21, 21)

    fight = scene("A.....b.", A=fighter(spells=[{"name": "fireball", "damage": "2d6"}]))
    fight.act("A", "fireball", (4, 0), dice=[17, 4, 5], choose=[(7, 0)])
    assert (fight["b"].at, fight["b"].hp) == ((7, 0), 26)
    assert fight.log[-1] == "b takes 4 damage (9 ÷ 2 save), and is down to 26 HP"


def test_a_hold_that_is_not_saved_against_costs_turns_and_the_dex_bonus():
    fight = scene(A=fighter(spells=["hold person"]), b=fighter(abilities={"dex": 18}))
    fight.act("A", "hold person", "b", dice=[16])
    assert not fight["b"].able
    assert card(fight, "b")["Slash"] == "0%/0"


def test_conditions_change_the_percentage_the_ced_the_damage_and_the_absorption():
    fight = scene()
    for who, effects in (("A", [("attack", 10), ("damage", 3)]), ("b", [("defence", 5), ("armour", 1)])):
        fight.play(
            AddCondition(
                fight[who].id, Condition("x", "x", modifiers=tuple(StatModifier(*e) for e in effects))
            )
        )
    odds = fight.odds("A", "sword", "b")
    assert (odds.hit, odds.target.expected_damage) == pytest.approx((0.74, 0.74 * 6.5))


@pytest.mark.parametrize(
    ("target", "damage", "status"),
    [("b", 4, Status.STANDING), ("b", 5, Status.DEAD), ("B", 14, Status.UNCONSCIOUS), ("B", 15, Status.DEAD)],
)
def test_monsters_die_at_0_and_heroes_at_minus_10(target, damage, status):
    fight = scene("bAB c..", A=fighter(SWORD | {"damage": damage}), b=fighter(hp=5), B=fighter(hp=5))
    fight.act("A", "sword", target, dice=[HIT])
    assert fight[target].status is status


def test_a_trap_is_saved_against_and_absorbed_only_if_it_has_a_type():
    def left(dice, **trap):
        traps = (Trap("darts", ((1, 0),), TrapSheet(**trap).to_json()),)
        fight = scene("A....b", A=fighter(armour="plate"), traps=traps)
        fight.move("A", (1, 0), dice=dice)
        return fight["A"].hp

    assert [left([17]), left([17, 6], dc=16), left([16, 6], type="piercing")] == [30, 24, 26]


@pytest.mark.parametrize(
    ("wear", "line", "sheet", "hit"),
    [
        (0, {}, {}, 0.37),
        (10, {}, {}, 0.53),
        (20, {}, {}, 0.69),
        (0, {"ignores_armour": True}, {}, 0.69),
        (0, {"spell": True}, {"shield": "targe +1"}, 0.59),
        (20, {}, {"ced": 37}, 0.64),
    ],
)
def test_the_plus_of_an_armour_is_halved_ruined_and_ignored_with_it(wear, line, sheet, hit):
    target = fighter(armour={"name": "mail", "magic": 2, "wear": wear}, **sheet)
    assert scene(A=fighter(SWORD | line), b=target).odds("A", "sword", "b").hit == pytest.approx(hit)


def test_an_area_that_only_holds_is_saved_against_with_no_step():
    fight = scene("A...b", A=fighter(spells=[{"name": "dread", "holds": 1, "area": "room"}]))
    fight.act("A", "dread", dice=[17])
    assert (fight["b"].at, fight["b"].conditions, fight.questions) == ((4, 0), (), [])


def test_one_pushed_senseless_onto_a_trap_has_no_save():
    fight = scene("bA.B", traps=(Trap("darts", ((2, 0),), TrapSheet().to_json()),), A=fighter(wounds=30))
    push(fight.ctx([4]), fight["A"], (1, 0))
    assert fight["A"].hp == -4
