"""Torches and lanterns in play."""

import pytest

from game.rules import gm
from game.rules.actions.gear import held
from game.rules.creature import Status
from game.rules.downtime.loot import HandOver
from game.rules.items.belongings import belongings
from game.rules.items.lamps import lamp_in_hand, lamps_in_pack
from game.rules.rulesets import ruleset_names
from game.rules.vision.lighting import lights_of
from game.text import say
from tests.scenes import ENGLISH, Scene, refusal

DARK = {"lighting": "dark"}


def exploring(drawing="A.......", rules="rulebook", options=DARK, **sheet):
    return Scene(
        drawing, fight=False, rules=rules, options=options, A={"kind": "knight", "light": "torch"} | sheet
    )


def lit_squares(scene):
    return [light.at for light in lights_of(scene.battle.creatures.values(), scene.battle.ground_items)]


@pytest.mark.parametrize("rules", ruleset_names())
def test_a_torch_is_put_out_lit_dropped_and_taken_up(rules):
    scene = exploring(rules=rules)
    assert lit_squares(scene) == [(0, 0)]
    scene.act("A", "put_out")
    assert lit_squares(scene) == []
    scene.act("A", "light_up")
    scene.act("A", "drop_light")
    scene.move("A", (1, 0))
    assert (lit_squares(scene), lamps_in_pack(scene["A"])) == ([(0, 0)], [])
    scene.act("A", "pick_up_light", (0, 0))
    assert (lit_squares(scene), scene.battle.ground_items) == ([(1, 0)], ())
    assert "A drops a torch, which keeps burning." in scene.log


def test_by_day_the_torch_stays_in_the_pack_until_the_gm_brings_darkness():
    scene = exploring(options={})
    assert not lamp_in_hand(scene["A"])
    assert not scene.action("A", "light_up").offered(scene.battle, scene["A"])
    scene.play(gm.SetLighting("dark"))
    scene.act("A", "light_up")
    assert lamp_in_hand(scene["A"]) == "torch"


def test_spare_torches_are_counted_in_the_equipment():
    scene = exploring(light=None, equipment=["2 Torches", "lamp oil", "lanterne"])
    for _ in range(2):
        scene.act("A", "light_up", choose=["torch"])
        scene.act("A", "drop_light")
    assert lamps_in_pack(scene["A"]) == ["lantern"]


@pytest.mark.parametrize(
    ("drawing", "lands"), [("A..........", [(10, 0)]), ("A.........#", [(9, 0)]), ("A.........O", [])]
)
def test_a_torch_thrown_into_the_dark_finds_what_is_there(drawing, lands):
    scene = exploring(drawing, light="candle")
    scene.play(gm.SetFog(True))
    scene.act("A", "throw_light", (10, 0))
    assert lit_squares(scene) == lands


def test_a_throw_is_refused_beyond_its_range_or_through_a_known_wall():
    assert "10" in refusal(exploring("A...........").act, "A", "throw_light", (11, 0))
    assert "wall" in refusal(exploring("A.#..").act, "A", "throw_light", (4, 0))


def test_one_who_falls_drops_its_torch():
    scene = exploring()
    scene.play(gm.SetStatus(scene["A"].id, Status.DEAD))
    assert [(at, item.lit) for at, item in scene.battle.ground_items] == [((0, 0), True)]


@pytest.mark.parametrize("rules", ruleset_names())
def test_a_torch_takes_the_shields_hand(rules):
    def card(light):
        scene = exploring(rules=rules, light=light)
        stats = scene.battle.rules.card_stats(scene.battle, scene["A"])
        return [ENGLISH(say("plain", text=stat.value)) for stat in stats]

    assert card("torch") != card(4) == card(None)


@pytest.mark.parametrize("rules", ["d20", "adnd", "brigandyne"])
def test_a_bow_needs_both_hands_so_the_torch_is_dropped(rules):
    scene = Scene(
        "A...b", rules=rules, options=DARK, A={"kind": "ranger", "light": "torch"}, b={"kind": "bandit"}
    )
    bow = next(each for each in scene.battle.rules.attacks(scene["A"]) if not each.aimed.in_melee)
    assert not [item for item in held(scene["A"]) if item.hands > 1]
    scene.act("A", bow.key, "b", dice=[2 if rules == "d20" else 90])
    assert (lamp_in_hand(scene["A"]), lit_squares(scene)) == (None, [(0, 0)])


def test_a_spare_torch_is_not_taken_for_the_one_in_hand():
    bearer, friend = {"hp": 10, "light": "torch"}, {"hp": 10, "equipment": ["torch"]}
    scene = Scene("AB", fight=False, options={"lighting": "dark"}, A=bearer, B=friend)
    (spare,) = belongings(scene.battle, scene["B"])
    scene.play(HandOver(spare, scene["B"].id, scene["A"].id))
    assert [belongings(scene.battle, scene[name]) for name in "AB"] == [[spare], []]
