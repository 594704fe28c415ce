"""Where a blow may be returned, the edge is in the rest: spotting, potions, shots and who gets up again."""

import pytest

from game.ai.players.master import Master
from game.ai.players.veteran import Veteran
from game.rules.creature import Status
from game.rules.gm import SetHitPoints
from tests.ai.test_veteran import acts, both_levels, turn_of
from tests.rules.rulesets.brigandyne.fighters import fighter, mage, scene_of

POTION = [{"name": "potion", "amount": "1d6+3", "uses": 1}]


@both_levels
def test_it_looks_for_an_invisible_foe_even_while_fighting_another(level):
    scene = scene_of("Ab........c", c=fighter(invisible=True))
    first, *_ = acts(turn_of(scene, level(), luck=0.1))
    assert (first.action, first.target) == ("spot", scene["c"].id)
    assert scene["c"].condition("spotted")


@both_levels
def test_it_gives_its_potion_to_a_fallen_friend(level):
    scene = scene_of(
        "A..B...............c", A=fighter(heals=POTION, hp=12), B=fighter(hp=12), c=fighter(hp=20)
    )
    scene.play(SetHitPoints(scene["B"].id, 0))
    turn_of(scene, level())
    assert scene["B"].standing


def test_an_archer_goes_round_to_shoot_into_a_melee_from_behind():
    archer = fighter("bow", stats={"tir": 40})
    scene = scene_of("...A..... ......... ......... Bc.......", A=archer, c=fighter(move=0))
    scene["c"].facing = (-1, 0)
    shot_from = []
    for command in turn_of(scene, Veteran()):
        if acts([command]):
            break
        shot_from = command.path[-1]
    assert shot_from[0] - 1 > 2 * (3 - shot_from[1])


@pytest.mark.parametrize(
    ("level", "friend", "fate"),
    [
        (Master, mage({"name": "mending", "effect": "heal"}), Status.DEAD),
        (Master, fighter(), Status.UNCONSCIOUS),
        (Veteran, mage({"name": "mending", "effect": "heal"}), Status.UNCONSCIOUS),
    ],
)
def test_only_the_master_slays_and_only_one_who_could_be_healed(level, friend, fate):
    scene = scene_of("Ab...........c", A=fighter(stats={"com": 90}), b=fighter(hp=1), c=friend)
    turn_of(scene, level(), luck=0.34)
    assert scene["b"].status is fate


def test_invisibility_is_not_cast_twice_on_one_creature():
    shroud = {"name": "shroud", "effect": "invisible", "range": "melee"}
    scene = scene_of("a.................B", a=fighter(move=0), B=mage(shroud, move=0))
    casts = []
    for _ in range(3):
        scene.end_turn()
        casts += acts(turn_of(scene, Veteran(), luck=0.1))
    assert len(casts) == 1
