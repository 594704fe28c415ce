"""Listed spells grow with their caster as the SRD says."""

import pytest

from game.rules.checks import total
from tests.scenes import Scene


def duel(spell, level, **foe):
    caster = {"hp": 20, "caster_level": level, "spells": [spell]}
    return Scene("A...b", rules="d20", A=caster, b={"hp": 200} | foe)


@pytest.mark.parametrize(("level", "dice"), [(5, 2), (6, 3), (10, 5), (20, 5)])
def test_searing_light_has_a_die_for_two_levels(level, dice):
    scene = duel("searing light", level)
    scene.act("A", "searing light", "b", dice=[15, *[1] * dice])
    assert scene["b"].hp == 200 - dice


@pytest.mark.parametrize(("level", "rounds"), [(3, 1), (5, 1), (6, 2), (20, 6)])
def test_an_acid_arrow_burns_a_round_for_three_levels(level, rounds):
    scene = duel("acid arrow", level)
    scene.act("A", "acid arrow", "b", dice=[15, 1, 1])
    assert [each.turns for each in scene["b"].conditions] == [rounds]


@pytest.mark.parametrize("spell", ["false life", "aid"])
@pytest.mark.parametrize(("level", "points"), [(3, 4), (15, 11)])
def test_temporary_hit_points_add_the_level(spell, level, points):
    scene = duel(spell, level)
    scene.act("A", spell, "A", dice=[1])
    assert total(scene["A"].modifiers("temporary_hp")) == points


def test_a_wall_of_fire_adds_the_level():
    scene = duel("wall of fire", 12)
    scene.act("A", "wall of fire", "b", dice=[1, 1])
    assert scene["b"].hp == 200 - 14


@pytest.mark.parametrize(("level", "burn"), [(7, 8), (20, 16)])
def test_a_fire_shield_adds_the_level(level, burn):
    mage = {"hp": 20, "caster_level": level, "spells": ["fire shield"]}
    scene = Scene(
        "A.b",
        rules="d20",
        A=mage,
        b={"hp": 50, "attacks": [{"name": "pole", "damage": 1, "reach": 2, "bonus": 0}]},
    )
    scene.act("A", "fire shield", picks={"defensively": 1}, dice=[20])
    scene.end_turn()
    scene.act("b", "pole", "A", dice=[15, 1])
    assert scene["b"].hp == 50 - burn
