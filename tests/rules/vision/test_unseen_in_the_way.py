"""A refusal must not tell the players where an invisible foe stands."""

import pytest

from game.rules.commands import Move
from tests.rules.effects.sheets import PLAIN, caster
from tests.scenes import Scene


@pytest.mark.parametrize("last", [3, 4])
def test_a_hero_who_walks_into_an_invisible_foe_stops_before_it(last):
    scene = Scene("A..b.", rules="d20", A=PLAIN, b=caster("invisible", range="self"))
    scene.battle.fog = True
    scene.act("b", "spell", "b", lenient=True)
    assert scene["b"].id not in scene.battle.seen
    scene.play(Move(scene["A"].id, tuple((x, 0) for x in range(1, last + 1))))
    assert scene["A"].at == (2, 0)
