"""One who lies in wait, and comes out once the fight has begun."""

import pytest

from game.rules.commands import Ambush, Command
from tests.scenes import Scene


@pytest.mark.parametrize(("initiative", "turns"), [(20, "AgbgAb"), (12, "AgbAgb"), (1, "AbgAbg")])
def test_it_plays_once_in_that_round_whatever_its_initiative(initiative, turns):
    scene = Scene("A..g..b", fight=False, rules="d20", A={"hp": 9}, b={"hp": 9}, g={"hp": 9, "hidden": True})
    scene.play(Command(), dice=[15, 8])
    scene.play(Ambush(scene["g"].id), dice=[initiative])
    played = ""
    while scene.battle.round < 3:
        played += scene.active
        scene.end_turn()
    assert played == turns
