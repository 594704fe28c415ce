import json
from dataclasses import replace

import pytest

from game.cli import main
from game.folders import MAPS
from game.play.context import Seating
from game.rules.commands import Act
from game.rules.downtime.rest import Rest
from game.rules.gm import StopFight
from game.rules.movement.travel import Travel
from game.rules.rulesets.brigandyne.downtime.experience import purchases
from game.saves.game import Game, GameMap
from tests.rules.rulesets.brigandyne.fighters import chance, fighter, goals, lost, mage, scene_of
from tests.scenes import refusal


def camp(drawing="AB", **setting):
    return scene_of(drawing, fight=False, **setting)


def test_a_test_takes_a_speciality_of_its_own_stat_and_a_modifier():
    scene = camp(A=fighter(specialities=[{"name": "locks", "stat": "hab", "bonus": 15}]))
    scene.act("A", "test", picks={"stat": "hab", "speciality": "locks", "modifier": -10}, dice=[45])
    assert goals(scene) == [45]
    assert (
        refusal(scene.act, "A", "test", picks={"speciality": "locks"})
        == "That speciality (locks) goes with HAB."
    )


@pytest.mark.parametrize(
    ("choice", "counters"), [("strain", {"fatigue": 7}), ("fortune", {"fortune_spent": 2}), ("delay", {})]
)
def test_a_near_miss_can_be_bought_back(choice, counters):
    scene = camp(A=fighter(fortune=2))
    scene.act("A", "test", dice=[57], choose=[choice])
    assert scene["A"].counters == counters
    assert any(line.startswith("A succeeds at a price") for line in scene.log)


@pytest.mark.parametrize(
    ("action", "face", "allowed", "asked"),
    [("test", 60, True, 1), ("test", 61, True, 0), ("test", 41, False, 0), ("opposed_test", 51, True, 0)],
)
def test_the_near_miss_goes_to_twenty_and_never_serves_an_opposed_test(action, face, allowed, asked):
    scene = camp(options={"near_miss": allowed})
    scene.act("A", action, dice=[face])
    assert len(scene.questions) == asked


def test_each_step_of_social_rank_gives_the_higher_five_on_social_tests():
    scene = camp(A=fighter(social_rank=3), B=fighter(social_rank=5))
    scene.act("A", "test", picks={"stat": "soc", "rank": 5}, dice=[1])
    scene.act("B", "test", picks={"stat": "soc", "rank": 3}, dice=[1])
    scene.act("A", "opposed_test", picks={"stat": "soc", "rival": "1"}, dice=[1])
    scene.act("B", "opposed_test", picks={"stat": "soc", "rival": "0"}, dice=[1])
    scene.act("A", "opposed_test", picks={"stat": "for", "rival": "1"}, dice=[1])
    assert goals(scene) == [50, 40, 60, 40, 50]


@pytest.mark.parametrize(
    ("dice", "told"),
    [
        ([40, 40, 41, 41], "The group succeeds, 2 to 2."),
        ([40, 41, 41, 41], "The group fails, 1 to 3."),
        ([10, 40, 41, 70], "The group succeeds, 3 to 3."),
        ([40, 40, 41, 70], "The group fails, 2 to 3."),
    ],
)
def test_a_group_succeeds_on_half_and_three_degrees_count_twice(dice, told):
    scene = camp("ABCD")
    scene.act("A", "group_test", dice=dice)
    assert scene.log[-1] == told


def test_the_odds_give_the_whole_groups_chance():
    # Each has 10 faces worth two successes, 30 worth one, 29 worth a failure and 31 worth two.
    assert chance(camp(), "A", "group_test", "A") == round((40 * 40 + 2 * (10 * 60 + 30 * 29)) / 100)


@pytest.mark.parametrize(("method", "own_goal", "cure"), [("survival", 30, 4), ("surgery", 10, 8)])
def test_treating_oneself_is_harder_and_a_patient_is_treated_once(method, own_goal, cure):
    scene = camp(A=fighter(wounds=10), B=fighter(wounds=10))
    scene.act("A", "treat", "B", {"method": method}, dice=[38])
    scene.act("A", "treat", "A", {"method": method}, dice=[99])
    assert (goals(scene), lost(scene, "A", "B")) == ([40, own_goal], [10, 10 - cure])
    assert refusal(scene.act, "A", "treat", "B") == "B has already been treated since the last long rest."


def test_fatigue_that_was_healed_does_not_come_back_twice():
    scene = camp(A=fighter(heals=[{"name": "balm", "amount": 5}]))
    scene.act("A", "test", dice=[57], choose=["strain"])
    scene.act("A", "balm", "A")
    assert scene["A"].counters["fatigue"] == 2


def test_lost_armour_outlasts_the_fight_and_a_rest_until_it_is_mended():
    scene = scene_of("Ab", A=fighter("dagger", armour=3))
    scene.act("A", "dagger", "b", dice=[90, 8, 1])
    scene.play(StopFight())
    scene.play(Rest(), lenient=True)
    assert scene["A"].counters["armour_lost"] == 1
    scene.play(Rest({"mend": 1}), lenient=True)
    assert not any(scene["A"].counters.values())


@pytest.mark.parametrize(
    ("flags", "days", "figures"),
    [([], 1, [40, 0]), (["--km", "100", "--pace", "30"], 4, [30, 20]), (["--pace", "50"], 1, [50, 0, -20])],
)
def test_travel(flags, days, figures, capsys):
    assert main(["travel", *flags, "--json"]) == 0
    [account] = json.loads(capsys.readouterr().out)["accounts"]
    assert (account["total"], [value for _, value in account["items"]]) == (days, figures)


@pytest.mark.parametrize(
    ("sheet", "prices"),
    [
        (
            fighter(
                specialities=["sword", {"name": "riding", "bonus": 30}, {"name": "heraldry", "price": 80}]
            ),
            [50, 300, 80],
        ),
        (fighter(tactics=["aim", "quick"], expert=["aim"], blows=["pin"]), [100] * 4),
        (fighter(styles=["two weapons", "superior two weapons", "mounted combat"]), [100, 200, 100]),
        (fighter(multiple_attacks=3), [500, 1000]),
        (mage("bolt", {"name": "light", "difficulty": "very easy"}), [100, 100, 50]),
        (mage(domains=["air", {"name": "fire", "specialised": True}]), [100, 200, 100, 100]),
        (mage(arts=["tireless", "seasoned", "powerful"]), [100, 100, 100, 200, 200]),
        (
            fighter(talents=[{"name": "familier", "level": 3}, "L’anguille apprenti", "Arme Fétiche"]),
            [250, 50, 50],
        ),
    ],
)
def test_the_price_of_a_sheet(sheet, prices):
    scene = camp("A", A=sheet)
    assert [price for _, price in purchases(scene["A"].sheet, scene.battle.rules.tables)] == prices


def test_the_xp_command_prices_a_shipped_hero(capsys):
    assert main(["xp", str(MAPS / "road.yaml"), "Isaure", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["accounts"][0]["total"] == 500


def test_a_party_takes_its_fatigue_and_spent_fortune_to_the_next_map_but_no_maintained_spell():
    ward = {"name": "ward", "effect": "ward", "difficulty": "very easy"}
    encounter = camp("A", A=mage(ward, fortune=2)).encounter
    game = Game.begin(encounter, 1, Seating())
    for _ in range(2):
        game.match.play(Act(0, "spell:0", picks={"fortune": 1}))
    assert game.match.battle.creatures[0].conditions
    game.add_map(GameMap.of(encounter), encounter)
    game.match.play(Travel((0,), 1, ((0, 0),), replace(encounter.deployment(), recruits=())))
    arrived = game.match.battle.creatures[0]
    counted = {key: count for key, count in arrived.counters.items() if count}
    assert (counted, arrived.conditions) == ({"cast:ward": 2, "fortune_spent": 2, "fatigue": 1}, ())
