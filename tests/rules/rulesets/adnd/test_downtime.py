import json

import pytest
import yaml

from game.cli import main
from game.folders import MAPS
from game.rules.creature import Status
from game.rules.downtime.rest import Rest
from game.rules.gm import StopFight
from tests.rules.rulesets.adnd.fixtures import HIT, card, fighter, scene
from tests.scenes import ENGLISH, refusal


def calculate(fight, key, **picks):
    rules = fight.battle.rules
    calculator = next(each for each in rules.calculators if each.key == key)
    return calculator.calculate(rules.tables, fight.battle.present(), picks)


def out_of_fight(**sheets):
    return scene("AB#b", fight=False, **sheets)


def worth(**monster):
    [account] = calculate(scene("Ab. ... ...", b={"abilities": {"int": 0}} | monster), "xp")
    return account.total


@pytest.mark.parametrize(
    ("monster", "points"),
    [
        ({"hit_dice": 1, "hp": 4}, 10 * 2.0),
        ({"hit_dice": "1-1", "hp": 4}, 5 * 2.0),
        ({"hit_dice": "1/2", "hp": 2}, 5 * 2.0),
        ({"hit_dice": 2, "hp": 1}, 30 * 1.5),
        ({"hit_dice": 2, "hp": 15}, 30 * 2.3),
        ({"hit_dice": 2, "hp": 16}, 30 * 2.5),
        ({"hit_dice": 2, "hp": 17}, 30 * 2.6),
        ({"hit_dice": 14, "hp": 56}, 1000 * 2.0),
        ({"hit_dice": "4+3", "hp": 16}, 100 * 2.6),
        ({"hit_dice": 4, "hp": 16, "abilities": {"int": 13, "str": 18}, "morale": 6}, 100 * 3.7),
        ({"hit_dice": 4, "hp": 16, "ced": 54, "absorption": 7, "flies": True}, 100 * 4.25),
        ({"hit_dice": 4, "hp": 16, "stature": "huge", "spells": ["fireball"]}, 100 * 4.0),
        ({"hit_dice": 4, "hp": 16, "attacks": [{"name": "dart", "damage": "5d6", "rate": 1}]}, 100 * 5.0),
        ({"hit_dice": 10, "hp": 40, "attacks": [{"name": "claws", "damage": "3d10", "rate": 2}]}, 3300),
        (
            {"hit_dice": 10, "hp": 40, "attacks": [{"name": "claws", "damage": "3d10"}] * 2, "routine": True},
            3300,
        ),
        (
            {"hit_dice": 4, "hp": 16, "attacks": [{"name": "bite", "damage": "3d10", "rate": "1/2"}]},
            100 * 4.0,
        ),
        (
            {"hit_dice": 4, "hp": 16, "attacks": [{"name": "balm", "damage": "3d10", "cures": True}]},
            100 * 2.0,
        ),
        ({"hit_dice": 4, "hp": 16, "powers": ["undead", {"name": "plus_to_hit", "count": 3}]}, 100 * 6.0),
        ({"hit_dice": 4, "hp": 16, "flies": True, "powers": [{"name": "flight", "count": 0}]}, 100 * 2.0),
        ({"hit_dice": 4, "hp": 16, "powers": ["good", "herbivore"]}, 100 * 0.1),
        ({"hp": 18}, 100 * 2.0),
    ],
)
def test_experience_is_the_base_times_one_plus_every_factor(monster, points):
    assert worth(**monster) == round(points)


def test_a_monster_is_worth_as_much_dead_and_battered_as_fresh():
    knight = fighter(hp=5, hit_dice=3, armour={"name": "full_plate"}, abilities={"dex": 21})
    fight = scene(b=knight)
    before = calculate(fight, "xp")
    fight.act("A", "sword", "b", dice=[HIT, 8])
    assert fight["b"].status is Status.DEAD
    assert calculate(fight, "xp") == before


@pytest.mark.parametrize(
    ("hp", "picks", "regained"),
    [
        (20, {"days": 1, "light": 1}, 0.75),
        (20, {"days": 8, "light": 1}, 6),
        (20, {"days": 1}, 1.25),
        (20, {"days": 3}, 3.75),
        (20, {"days": 4}, 5),
        (22, {"days": 9}, 13.5),
        (8, {"days": 4}, 2),
        (20, {"days": 300}, 19),
        (3, {"days": 30, "light": 1}, 0),
    ],
)
def test_natural_healing_rounds_each_day_to_a_quarter_and_four_days_to_a_point(hp, picks, regained):
    [account] = calculate(out_of_fight(A=fighter(hp=hp, wounds=hp - 1)), "heal", **picks)
    assert account.total == regained


def test_days_pass_for_the_whole_side_and_quarters_are_kept():
    camp = out_of_fight(A=fighter(hp=20, wounds=10), B=fighter(hp=20, wounds=22), b=fighter(wounds=5))
    for _ in range(4):
        camp.play(Rest({"light": 1}), lenient=True)
    assert [camp[name].hp for name in "ABb"] == [13, 1, 25]
    assert camp["B"].standing


def test_rest_brings_spells_back_and_is_not_for_a_fight():
    fight = scene(A=fighter(spells=["cure light wounds"], wounds=9))
    fight.act("A", "cure light wounds", "A", dice=[4])
    assert refusal(fight.play, Rest()) == "Nobody can rest in the middle of a fight."
    fight.play(StopFight())
    assert refusal(fight.act, "A", "cure light wounds", "A") == "There are no uses of cure light wounds left."
    fight.play(Rest(), lenient=True)
    fight.act("A", "cure light wounds", "A", dice=[1])
    assert fight["A"].hp == 21 + 4 + 2 + 1


@pytest.mark.parametrize(
    ("armour", "materials", "cost"),
    [
        ({"name": "mail", "wear": 4}, 0, 7.5),
        ({"name": "mail", "wear": 4}, 1, 0.75),
        ({"name": "mail", "wear": 4, "price": 300}, 0, 30),
        ({"name": "leather", "wear": 2, "repairs": 4}, 0, 0.5),
        ({"name": "leather", "wear": 2, "repairs": 5}, 0, "beyond repair"),
        ({"name": "plate", "wear": 35}, 0, "beyond repair"),
    ],
)
def test_the_repair_bill(armour, materials, cost):
    [bill] = calculate(out_of_fight(A=fighter(armour=armour)), "repair", materials=materials)
    assert ENGLISH(bill.total) == ENGLISH(cost)


def test_a_repair_makes_mail_whole_but_costs_hide_a_point_for_good():
    camp = out_of_fight(
        A=fighter(armour={"name": "mail", "wear": 12}, gold=30), B=fighter(armour={"name": "hide", "wear": 3})
    )
    camp.act("A", "repair")
    camp.act("B", "repair", picks={"materials": 1})
    assert (card(camp, "A")["Armour"], card(camp, "B")["Armour"]) == ("20/20", "14/14")
    assert camp.log[-2:] == [
        "B pays 0.15 gp: hide armour is back to 14 PD.",
        "0.15 gp paid: the purse holds 7.35 gp.",
    ]


def test_a_repair_that_the_purse_cannot_pay_for_waits_for_the_gm():
    camp = out_of_fight(A=fighter(armour={"name": "mail", "wear": 4}, gold=2), B=fighter(gold=3))
    assert refusal(camp.act, "A", "repair") == "That costs 7.5 gp, and the purse holds 5."
    camp.act("A", "repair", lenient=True)
    assert (card(camp, "A")["Armour"], camp["A"].sheet.gold, camp["B"].sheet.gold) == ("20/20", 0, 0)


def test_ruined_armour_and_leather_patched_down_to_5_pd_are_refused():
    camp = out_of_fight(
        A=fighter(armour={"name": "mail", "wear": 20}),
        B=fighter(armour={"name": "leather", "wear": 1, "repairs": 5}),
    )
    assert refusal(camp.act, "A", "repair") == "The mail is ruined for good."
    assert "nothing left of the leather armour to patch" in refusal(camp.act, "B", "repair")


def test_a_proficiency_rises_after_three_criticals_good_or_bad():
    camp = out_of_fight(A=fighter(proficiencies=[{"name": "riding", "score": 12}]))
    for face in (1, 13, 20, 12, 1):
        camp.act("A", "proficiency", dice=[face])
    assert camp.log[-1] == "A’s riding rises to 13!"
    camp.act("A", "proficiency", dice=[13])
    assert camp.log[-1] == "A · riding: d20 [13] against 13 (riding 12, practice +1) → success"


def test_a_silent_and_unseen_thief_has_ten_more():
    camp = out_of_fight(A=fighter(pick_pockets=40))
    camp.act("A", "pick_pockets", dice=[50])
    camp.act("A", "pick_pockets", picks={"unseen": 1}, dice=[50])
    assert [line.rpartition(" ")[2] for line in camp.log[-2:]] == ["failure", "success"]


def test_the_three_commands(tmp_path, capsys):
    hero = fighter(name="Bors", side="heroes", at=[2, 5], wounds=9, armour={"name": "mail", "wear": 4})
    foes = [{"hit_dice": 1, "hp": 4, "name": name, "at": [x, 7]} for name, x in (("Rat", 12), ("Bat", 13))]
    file = tmp_path / "camp.yaml"
    file.write_text(
        yaml.safe_dump({"map": str(MAPS / "ledge.tmx"), "rules": "adnd", "creatures": [hero, *foes]})
    )

    def totals(command, *options):
        assert main([command, str(file), *options, "--json"]) == 0
        return [account["total"] for account in json.loads(capsys.readouterr().out)["accounts"]]

    assert totals("xp") == [30, 30, 60]
    assert totals("xp", "Rat") == [30]
    assert totals("heal", "--days", "2") == [4]
    assert totals("repair", "--materials") == [0.75]


def test_they_read_a_party_or_a_bestiary_with_no_map(tmp_path, capsys):
    (party := tmp_path / "party.yaml").write_text("- {name: Bors, class: warrior, wounds: 5}")
    (beasts := tmp_path / "beasts.yaml").write_text("rat: {hit_dice: 1, hp: 4}\nbat: {hit_dice: 2, hp: 8}")
    assert main(["heal", str(party), "--days", "4"]) == 0
    assert main(["xp", str(beasts), "bat"]) == 0
    told = capsys.readouterr().out.splitlines()
    assert {"Bors, hit points regained in 4 days: 3", "Bat, XP: 90"} <= set(told)

    beasts.write_text("rat: {hit_dice: many}")
    assert main(["xp", str(beasts), "--rules", "adnd"]) == 1
    assert "beasts.yaml:1: error: “many” is not a number of hit dice" in capsys.readouterr().err
