import pytest

from game.rules import gm
from game.rules.actions.gear import drop, held
from tests.rules.rulesets.d20.fights import FIGHTER, MISS, complaint, conditions, fight
from tests.scenes import refusal


def after_a_shot(weapon):
    scene = fight("A...b", A=FIGHTER | {"attacks": [weapon]}, b=FIGHTER)
    scene.act("A", "attack:0", "b", dice=[MISS])
    scene.end_turn()
    scene.end_turn()
    return scene


@pytest.mark.parametrize(
    ("weapon", "spent"),
    [
        ("light crossbow", 4),
        ("sling", 4),
        ({"name": "arbalète", "bonus": 3, "damage": "1d8"}, 4),
        ({"name": "light crossbow", "reload": "free"}, 0),
        ("longbow", 0),
    ],
)
def test_the_next_shot_pays_for_a_quick_reload(weapon, spent):
    scene = after_a_shot(weapon)
    scene.act("A", "attack:0", "b", dice=[MISS])
    assert scene.battle.turn.spent == spent


def test_a_heavy_crossbow_takes_a_full_round():
    scene = after_a_shot("heavy crossbow")
    assert conditions(scene["A"]) == ["Unloaded: heavy crossbow"]
    assert refusal(scene.act, "A", "attack:0", "b") == "The heavy crossbow must be reloaded first."
    scene.act("A", "Reload heavy crossbow")
    assert (scene.battle.turn.actions, scene.battle.turn.spent, conditions(scene["A"])) == (0, 6, [])


def test_reloading_provokes():
    scene = after_a_shot("heavy crossbow")
    scene["b"].at = (1, 0)
    scene.act("A", "Reload heavy crossbow", dice=[12, 1])
    assert scene["A"].hp == 26


def test_weapons_are_loaded_between_fights():
    scene = after_a_shot("heavy crossbow")
    scene.play(gm.StopFight())
    assert conditions(scene["A"]) == []


def test_a_crossbow_stays_unloaded_in_other_hands():
    scene = fight("AB..b", A=FIGHTER | {"attacks": ["heavy crossbow"]}, B={"hp": 9}, b=FIGHTER)
    scene.act("A", "attack:0", "b", dice=[MISS])
    drop(scene.ctx(), scene["A"], held(scene["A"]))
    scene.end_turn()
    scene.act("B", "pick_up", (0, 0))
    assert (conditions(scene["A"]), conditions(scene["B"])) == ([], ["Unloaded: heavy crossbow"])
    assert refusal(scene.act, "B", "found:0", "b") == "The heavy crossbow must be reloaded first."


def test_a_second_crossbow_is_still_loaded():
    scene = fight("A...b", A=FIGHTER | {"attacks": ["heavy crossbow"] * 2}, b=FIGHTER)
    for attack in ("attack:0", "attack:1"):
        scene.act("A", attack, "b", dice=[MISS])
        scene.end_turn()
        scene.end_turn()
    assert [item.unloaded for item in scene["A"].gear] == [True, True]


def test_what_is_part_of_the_body_is_never_reloaded():
    scene = after_a_shot({"name": "heavy crossbow", "hands": 0})
    scene.act("A", "attack:0", "b", dice=[MISS])
    spikes = {"name": "spikes", "damage": "1d6", "hands": 0, "reload": "move"}
    assert "not both" in complaint(A={"hp": 5, "attacks": [spikes]})


def test_a_change_of_gear_keeps_the_actions_that_it_does_not_touch():
    scene = fight("Ab", A=FIGHTER | {"shield": 2, "spells": ["daze"]}, b=FIGHTER)
    sword, spell = scene.action("A", "sword"), scene.action("A", "daze")
    drop(scene.ctx(), scene["A"], held(scene["A"], "shield"))
    assert scene.action("A", "sword") is sword
    assert scene.action("A", "daze") is spell


def test_the_shot_that_wins_the_fight_leaves_no_weapon_unloaded():
    scene = fight("A...b", A=FIGHTER | {"attacks": ["heavy crossbow"]}, b=FIGHTER | {"hp": 1})
    scene.act("A", "attack:0", "b", dice=[18, 5])
    assert (scene.battle.round, scene["A"].gear[0].unloaded, conditions(scene["A"])) == (0, False, [])
