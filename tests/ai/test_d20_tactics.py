"""The computer under the d20 rules that change what a good move is."""

import pytest

from game.ai.players.levels import LEVELS
from game.rules.commands import Move
from tests.ai.test_veteran import acts, both_levels, turn_of
from tests.rules.rulesets.d20.fights import FIGHTER
from tests.scenes import Scene

POST = FIGHTER | {"move": 0, "hp": 200}
ALTERNATING = {"diagonals": "alternating"}
all_levels = pytest.mark.parametrize("level", LEVELS.values())


@all_levels
@pytest.mark.parametrize(("weapon", "shots"), [("heavy crossbow", [1, 0, 1, 0]), ("light crossbow", [1] * 4)])
def test_it_keeps_a_crossbow_shooting(level, weapon, shots):
    scene = Scene("A........b", rules="d20", A=FIGHTER | {"attacks": [weapon], "shield": 0}, b=POST)
    player, made = level(), []
    for _ in shots:
        made.append(sum(act.action == "attack:0" for act in acts(turn_of(scene, player, luck=0.5))))
        scene.end_turn()
    assert made == shots


@both_levels
@pytest.mark.parametrize(("kind", "cured"), [("humanoid", True), ("undead", False), ("construct", False)])
def test_it_cures_only_those_whom_a_cure_helps(level, kind, cured):
    cleric = {"hp": 30, "caster_level": 3, "spells": ["cure light wounds"]}
    friend = FIGHTER | {"type": kind, "wounds": 27}
    scene = Scene("AB..............c", rules="d20", A=cleric, B=friend, c=FIGHTER)
    targets = [act.target for act in acts(turn_of(scene, level(), luck=0.5))]
    assert (scene["B"].id in targets) == cured


@all_levels
def test_a_giant_strikes_from_the_end_of_its_reach(level):
    scene = Scene("A....b ...... ......", rules="d20", A=FIGHTER | {"size": 3, "move": 0}, b=POST)
    assert acts(turn_of(scene, level(), luck=0.5))[0].target == scene["b"].id


@all_levels
def test_it_steps_into_range_when_diagonals_alternate(level):
    dart = {"hp": 9, "attacks": [{"name": "thorn", "bonus": 4, "damage": "1d6", "range": 6}]}
    field = "A..... ...... ...... ...... ...... .....b"
    commands = turn_of(Scene(field, rules="d20", options=ALTERNATING, A=dart, b=POST), level(), 0.5)
    assert isinstance(commands[0], Move)
    assert acts(commands)[0].action == "attack:0"
