"""Cones, lines, circles and walls; flight; teleports."""

from math import atan2, degrees
from random import Random

import pytest

from game.board.areas import Cone, circle
from game.board.board import Board
from game.board.geometry import Geometry
from game.rules.actions.action import Order
from game.rules.creature import UNCONSCIOUS
from tests.drawings import draw_board
from tests.rules.effects.sheets import FAILS, PLAIN, SAVES, caster, complaint, every_ruleset, names
from tests.scenes import Scene, refusal


def picture(scene, at, action="spell"):
    actor, board = scene["A"], scene.battle.board
    squares = scene.action("A", action).covers(scene.battle, actor, Order(at))
    rows = ("".join(".x"[(x, y) in squares] for x in range(board.width)) for y in range(board.height))
    return " ".join(rows)


@pytest.mark.parametrize(
    ("area", "at", "covered"),
    [
        ("cone 3", (2, 2), "..x.. .xxx. .xxx. .xxx. ..x.."),
        ("15-ft. cone", (1, 1), "xxx.. xxxx. .xxx. ..... ....."),
        ("line 4", (2, 2), "..... ..... .xxxx ..... ....."),
        ("ligne de 6 m", (2, 1), "...xx ..x.. .x... ..... ....."),
        ("circle 2", (2, 2), ".xxx. xxxxx xxxxx xxxxx .xxx."),
        ("wall 3", (3, 2), "..... ...x. ...x. ...x. ....."),
    ],
)
def test_shapes(area, at, covered):
    scene = Scene("..... ..... A.... ..... ....b", A=caster(damage=1, area=area), b=PLAIN)
    assert picture(scene, at) == covered


def test_a_cone_is_the_quarter_circle_that_trigonometry_gives():
    random, board = Random(1), Board.open_ground(21, 21)
    for _ in range(60):
        length, aim = random.randint(1, 10), (random.randint(0, 20), random.randint(11, 20))

        def angle(square):
            return degrees(atan2(square[1] - 10, square[0] - 10))

        squares = [(x, y) for x in range(21) for y in range(21) if (x, y) != (10, 10)]
        near = [(x, y) for x, y in squares if (x - 10) ** 2 + (y - 10) ** 2 <= (length + 0.5) ** 2]
        expected = {each for each in near if abs((angle(each) - angle(aim) + 180) % 360 - 180) <= 45 + 1e-9}
        assert Cone(length, (10, 10), 1).squares(board, aim) == expected


@pytest.mark.parametrize("radius", [1, 3, 4, 6])
def test_a_circle_as_a_bitboard_is_the_circle_that_play_uses(radius):
    random = Random(radius)
    board = draw_board(" ".join("".join(random.choices(".#", [9, 1], k=15)) for _ in range(15)))
    geometry, area = Geometry(board), circle(radius)
    for at in random.sample([(x, y) for x in range(15) for y in range(15) if not board.terrain((x, y))], 20):
        assert set(geometry.squares(area.covered_from(geometry, geometry.bit(at)))) == area.squares(board, at)


@every_ruleset
def test_a_dragon_is_spared_its_own_breath_and_must_wait_to_breathe_again(rules):
    breath = {
        "name": "breath",
        "damage": "2d6",
        "type": "fire",
        "area": "cone 6",
        "dc": 15,
        "recharge": "1d4",
    }
    dragon = PLAIN | {"size": 2, "attacks": [breath]}
    scene = Scene(
        "A..b#d ...c#.", rules=rules, options={"area_dodge": False}, A=dragon, b=PLAIN, c=PLAIN, d=PLAIN
    )
    scene.act("A", "breath", "b", dice=[2, SAVES[rules], FAILS[rules], 5, 4])
    assert [scene[name].hp for name in "Abcd"] == [40, 36, 31, 40]
    assert "2 more rounds" in refusal(scene.act, "A", "breath", "b")
    assert names(scene["A"]) == ["breath is recharging"]


def test_a_cone_takes_its_length_from_its_range_and_reaches_no_farther():
    scene = Scene("A...b", A=caster(damage=1, area="cone", range=3), b=PLAIN)
    assert scene["A"].sheet.actions[0].area == "cone 3"
    assert "3" in refusal(scene.act, "A", "spell", "b")


def test_filters_spare_friends_and_the_living():
    holy = caster(damage=6, type="positive", area="circle 3", range="self", only=["enemies", "undead"])
    dead = PLAIN | {"type": "undead"}
    scene = Scene("ABcd", A=holy, B=dead, c=dead, d=PLAIN)
    scene.act("A", "spell")
    assert [scene[name].hp for name in "ABcd"] == [40, 40, 34, 40]


def test_a_filtered_spell_says_whom_it_is_for():
    scene = Scene("A.b", A=caster("dazed", only="undead"), b=PLAIN)
    assert "only works on: undead" in refusal(scene.act, "A", "spell", "b")


@pytest.mark.parametrize(
    ("area", "words"),
    [("cone", "cone 6"), ("cone 99", "1 to 60"), ("explosoin", "explosion"), ("blob", "not an area")],
)
def test_a_wrong_area_names_its_cause(area, words):
    assert words in complaint(actions=[{"name": "spell", "damage": 1, "area": area}])


@every_ruleset
def test_a_flier_crosses_pits_furniture_and_rough_ground_but_no_wall(rules):
    scene = Scene("AOT~~.#b", rules=rules, A=PLAIN | {"fly": "25 ft"}, b=PLAIN)
    assert scene.reach("A").costs() == {(x, 0): x for x in range(6)}


def test_a_flier_is_not_pushed_into_a_pit_unless_it_has_been_thrown_down():
    actions = [
        {"name": "gust", "range": 9, "effects": ["push"]},
        {"name": "slam", "range": 9, "effects": ["prone", "push"]},
    ]
    scene = Scene("AbOO.c", A=PLAIN | {"actions": actions}, b=PLAIN | {"fly": 6}, c=PLAIN)
    scene.act("A", "gust", "b")
    assert (scene["b"].at, scene["b"].standing) == ((2, 0), True)
    scene.act("A", "slam", "b", dice=[1, 1], lenient=True)
    assert scene["b"].status is UNCONSCIOUS


def test_one_whose_flight_runs_out_over_a_pit_falls():
    scene = Scene("AO.b C...", A=caster({"name": "flying", "turns": 1}, range="self"), b=PLAIN, C=PLAIN)
    scene.act("A", "spell")
    scene.move("A", (1, 0))
    scene.end_turn()
    scene.end_turn()
    scene.end_turn(dice=[3, 3])
    assert (scene["A"].hp, scene["A"].status) == (34, UNCONSCIOUS)


@every_ruleset
def test_a_teleport_crosses_a_pit_and_provokes_nobody(rules):
    scene = Scene("bAO.T.", rules=rules, A=caster("teleport"), b=PLAIN)
    assert "no room" in refusal(scene.act, "A", "spell", (2, 0))
    assert "taken" in refusal(scene.act, "A", "spell", (0, 0))
    scene.act("A", "spell", (3, 0))
    assert scene["A"].at == (3, 0) and "reappears" in scene.log[-1]
