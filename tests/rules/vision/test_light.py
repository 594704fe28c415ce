"""Light and the senses, as they change who sees whom and the odds."""

import pytest

from game.board.light import MOST_LIGHTS, Light
from game.rules import gm
from game.rules.commands import UseDoor
from game.rules.effects.types import Zone
from game.rules.events import LightsChanged, ZoneChanged
from game.rules.vision.sight import CLEAR, DIM, UNSEEN, sees, square_visibility, visibility
from game.rules.vision.view import view
from tests.scenes import Scene, refusal

DARK, DUSK = {"lighting": "dark"}, {"lighting": "dusk"}


def along_the_row(scene, name="A"):
    """A sign for each square of the first row: clear, dim or unseen."""
    battle, signs = scene.battle, {CLEAR: "C", DIM: "d", UNSEEN: "."}
    return "".join(signs[square_visibility(battle, scene[name], (x, 0))] for x in range(battle.board.width))


@pytest.mark.parametrize(
    ("options", "sheet", "row"),
    [
        ({}, {}, "CCCCCCCCCC"),
        (DUSK, {}, "dddddddddd"),
        (DUSK, {"low_light_vision": True}, "CCCCCCCCCC"),
        (DARK, {}, ".........."),
        (DARK, {"light": 2}, "CCCdd....."),
        (DARK, {"light": "3 m", "low_light_vision": True}, "CCCCCdddd."),
        (DARK, {"light": "torch"}, "CCCCCdddd."),
        (DARK, {"light": 2, "darkvision": "30 ft"}, "CCCCCCC..."),
        (DARK | {"sight": 3}, {"light": "lantern"}, "CCCC......"),
    ],
)
def test_how_far_one_sees(options, sheet, row):
    assert along_the_row(Scene("A.........", fight=False, options=options, A=sheet)) == row


def test_a_goblin_in_the_dark_sees_a_torchbearer_who_cannot_see_it():
    scene = Scene("A..........b", options=DARK, A={"light": "torch"}, b={})
    assert sees(scene.battle, scene["b"], scene["A"])
    assert not sees(scene.battle, scene["A"], scene["b"])


def test_a_window_lets_light_through_and_a_door_only_once_it_is_open():
    scene = Scene("A+.=..", fight=False, options=DARK, A={})
    scene.play(gm.SetLight((5, 0), Light((5, 0), 3)))
    assert along_the_row(scene) == "......"
    scene.play(UseDoor(scene["A"].id, 0))
    assert along_the_row(scene) == "ddCCCC"
    scene.play(gm.SwitchLights((5, 0), lit=False))
    assert along_the_row(scene) == "......"


def test_the_party_feels_its_way_in_the_dark():
    scene = Scene("A...", fight=False, options=DARK, A={})
    scene.play(gm.SetFog(True))
    assert scene.battle.explored == bytes([1, 1, 0, 0])


def test_the_view_has_the_light_of_one_who_is_round_a_corner_but_not_its_bearer():
    scene = Scene("A.... ####. ####b", fight=False, options=DARK, A={}, b={"light": 2})
    scene.play(gm.SetFog(True))
    known = view(scene.battle, "heroes")
    assert [creature.name for creature in known.present()] == ["A"]
    assert square_visibility(known, scene["A"], (4, 0)) is CLEAR


@pytest.mark.parametrize(
    ("zone", "start", "row"),
    [
        ({"fog": True}, "A.......", "CCC....."),
        ({"fog": True}, "..A.....", "CCCd...."),
        ({"fog": True}, "...A....", "..ddd..."),
        ({"look": "darkness"}, "..A.....", "CCC....."),
        ({"look": "darkness"}, "...A....", "........"),
    ],
)
def test_fog_and_magical_darkness_stop_even_darkvision(zone, start, row):
    scene = Scene(start, fight=False, A={"darkvision": 12})
    scene.ctx().emit(ZoneChanged(None, "it", Zone("it", "it", frozenset([(3, 0), (4, 0)]), **zone)))
    assert along_the_row(scene) == row


def test_the_party_sees_the_rim_of_a_fog_but_not_who_is_in_it():
    scene = Scene("A..b.", fight=False, A={}, b={})
    scene.ctx().emit(ZoneChanged(None, "it", Zone("it", "it", frozenset([(3, 0), (4, 0)]), fog=True)))
    scene.play(gm.SetFog(True))
    known = view(scene.battle, "heroes")
    assert (known.zones[0].squares, len(known.creatures)) == ({(3, 0)}, 1)


@pytest.mark.parametrize(
    ("spell", "at", "row"),
    [
        ({"effects": ["light"]}, "A", "CCCCCdddd..."),
        ({"effects": [{"name": "light", "amount": 1}]}, "A", "CCd........."),
        ({"effects": [{"name": "darkvision", "amount": 3}]}, "A", "CCCC........"),
        (
            {"range": 12, "area": "circle 1", "effects": [{"name": "zone", "look": "light"}]},
            (8, 0),
            "......dCCCd.",
        ),
    ],
)
def test_spells_give_light(spell, at, row):
    scene = Scene("A..........b", options=DARK, A={"actions": [{"name": "spell"} | spell]}, b={})
    scene.act("A", "spell", at)
    assert along_the_row(scene) == row


@pytest.mark.parametrize("rules", ["rulebook", "adnd", "d20"])
def test_only_blindsight_finds_the_invisible_and_serves_the_blind(rules):
    scene = Scene(
        "A.b.C", rules=rules, A={"kind": "knight"}, b={"kind": "orc"}, C={"kind": "knight", "blindsight": 2}
    )
    battle = scene.battle
    scene.play(gm.AddCondition(scene["b"].id, battle.rules.condition("invisible")))
    scene.play(gm.AddCondition(scene["C"].id, battle.rules.condition("blinded")))
    assert [visibility(battle, scene[one], scene[other]) for one, other in ("Ab", "Cb", "CA", "bA")] == [
        UNSEEN,
        CLEAR,
        UNSEEN,
        CLEAR,
    ]


@pytest.mark.parametrize(
    ("rules", "dim", "unseen", "from_the_dark"),
    [("rulebook", -0.2, -0.4, 0.2), ("adnd", -0.1, -0.2, 0.1), ("brigandyne", -0.1, -0.2, 0)],
)
def test_concealment_changes_the_chance_of_a_shot(rules, dim, unseen, from_the_dark):
    def chance(options, archer=0, target=0):
        sheets = {
            "A": {"kind": "ranger", "darkvision": archer},
            "b": {"kind": "bandit", "darkvision": target},
        }
        scene = Scene("A....b", rules=rules, options=options, **sheets)
        bow = next(each for each in scene.battle.rules.attacks(scene["A"]) if not each.aimed.in_melee)
        return scene.odds("A", bow.key, "b").hit

    by_day = chance({})
    assert chance(DUSK) == pytest.approx(by_day + dim)
    assert chance(DARK, target=12) == pytest.approx(by_day + unseen)
    assert chance(DARK, archer=12) == pytest.approx(by_day + from_the_dark)


def test_the_log_names_concealment():
    scene = Scene("Ab", options=DUSK, A={"kind": "knight"}, b={"kind": "bandit"})
    scene.act("A", "attack:0", "b", dice=[90])
    assert any("dim light −20" in line for line in scene.log)


def test_in_a_brigandyne_exchange_darkness_favours_the_one_who_sees():
    def chance(options, darkvision):
        sheets = {"A": {"kind": "bandit", "darkvision": darkvision}, "b": {"kind": "bandit"}}
        scene = Scene("Ab", rules="brigandyne", options=options, **sheets)
        return scene.odds("A", scene.battle.rules.attacks(scene["A"])[0].key, "b").hit

    assert chance(DARK, 0) == pytest.approx(chance({}, 0))
    assert chance(DARK, 6) == pytest.approx(chance({}, 0) + 0.2)


def test_the_gm_is_refused_a_light_in_a_wall_or_past_the_limit():
    scene = Scene("A.#", fight=False, options=DARK, A={})
    assert "inside a wall" in refusal(scene.play, gm.SetLight((2, 0), Light((2, 0), 1)))
    scene.ctx().emit(LightsChanged(None, (Light((0, 0), 1),) * MOST_LIGHTS))
    assert "a map may have 1000" in refusal(scene.play, gm.SetLight((1, 0), Light((1, 0), 1))).replace(
        ",", ""
    )


@pytest.mark.parametrize("rules", ["adnd", "d20"])
def test_the_light_spell_is_cast_while_exploring(rules):
    scene = Scene("A.........", False, rules=rules, options=DARK, A={"kind": "mage", "spells": ["light"]})
    scene.act("A", "light", "A")
    assert along_the_row(scene) == "CCCCCdddd."


@pytest.mark.parametrize(("rules", "miss"), [("adnd", 99), ("d20", 2)])
def test_a_spell_of_invisibility_ends_with_an_attack(rules, miss):
    scene = Scene("Ab", rules=rules, A={"kind": "knight"}, b={"kind": "knight"})
    scene.play(gm.AddCondition(scene["A"].id, scene.battle.rules.condition("vanished")))
    assert not sees(scene.battle, scene["b"], scene["A"])
    scene.act("A", scene.battle.rules.attacks(scene["A"])[0].key, "b", dice=[miss])
    assert sees(scene.battle, scene["b"], scene["A"])
