"""Computer heroes get past a locked door."""

from dataclasses import replace

import pytest

from game.practice.auto_battle import AutoBattle
from game.practice.tally import Tally
from game.rules.battle import Chest
from tests.scenes import encounter_of

HERO = {"hp": 200, "attacks": [{"name": "sword", "damage": "5d6"}]}


def heroes_win(level, guard, chests=()):
    made = encounter_of("A...b*...c ..#..#....", A=HERO, b={"hp": 1} | guard, c={"hp": 1})
    board = replace(made.map.board, doors=(replace(made.map.board.doors[0], key="the iron key"),))
    battle, tally = replace(made, map=replace(made.map, board=board, chests=chests)).battle(), Tally()
    AutoBattle(battle, {"heroes": level, "foes": "novice"}, 1).play(0, tally)
    return bool(tally.wins["heroes"])


@pytest.mark.parametrize("level", ["novice", "veteran"])
def test_they_find_the_key_on_a_body_or_in_a_chest_and_give_up_if_there_is_none(level):
    coffer = Chest("Coffer", ((0, 1),), ("iron key",))
    assert heroes_win(level, {"equipment": ["Iron key"]})
    assert heroes_win(level, {"loot": ["brass key"]}, (replace(coffer, locked=True, key="brass key"),))
    assert not heroes_win(level, {}, (replace(coffer, locked=True),))
