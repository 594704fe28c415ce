import pytest

from game.ai.players.levels import LEVELS
from game.ai.search.win_estimate import winning_chances
from game.practice.auto_battle import AutoBattle
from game.practice.simulation import fighting_sides
from game.practice.tally import Tally
from game.rules import gm
from game.rules.actions.free_attacks import ready_attacks
from game.rules.commands import Command
from game.rules.creature import Status
from game.rules.rulesets import ruleset_names
from tests.scenes import Scene, encounter_of

SWORD = {"attacks": [{"name": "sword", "damage": "1d6"}]}
BYSTANDER = {"side": "neutral"}


@pytest.mark.parametrize("side", ["neutral", "Neutre", "neutres", "bystanders"])
def test_a_bystander_starts_no_fight(side):
    scene = Scene("A..n", fight=False, A={}, n={"side": side})
    scene.play(Command())
    assert scene["n"].is_bystander and not scene.battle.round and scene.battle.sides() == ["heroes"]


def test_it_takes_no_turn_and_blocks_no_victory():
    scene = Scene("A.nb", fight=False, A={}, n=BYSTANDER, b={})
    scene.play(Command(), dice=[20, 60])
    assert scene["n"].id not in scene.battle.turn_order
    assert winning_chances(scene.battle).keys() == {"heroes", "foes"}
    scene.play(gm.SetStatus(scene["b"].id, Status.DEAD))
    assert (scene.battle.over, scene.battle.winner) == (True, "heroes")


def test_it_lets_anyone_pass_and_neither_provokes_nor_flanks():
    fighter = {"hp": 9, "attacks": ["longsword"]}
    scene = Scene("Abn....", rules="d20", A=fighter, b=fighter, n=fighter | BYSTANDER)
    assert not scene.battle.rules.flanks(scene.battle, scene["A"], scene["b"])
    scene.end_turn()
    route = [(1, 0), (2, 0), (3, 0), (4, 0)]
    assert [each.enemies for each in scene.battle.rules.provocations(scene.battle, scene["b"], route)] == [
        (scene["A"],)
    ]
    assert (4, 0) in scene.reach("b")


def test_one_that_is_attacked_on_purpose_joins_the_other_side():
    scene = Scene("nA..b", A=SWORD, b={}, n=BYSTANDER)
    scene.act("A", "sword", "n", dice=[90, 50])
    assert scene["n"].side == "foes" and scene["n"].id in scene.battle.turn_order
    assert "n turns on A." in scene.log


def test_one_that_is_caught_in_a_blast_stays_out_of_it():
    bomb = {"attacks": [{"name": "bomb", "damage": "1d6", "range": "ranged", "area": "burst"}]}
    scene = Scene("A...bn", A=bomb, b={}, n=BYSTANDER)
    scene.act("A", "bomb", (4, 0), dice=[30, 80, 80, 2])
    assert scene["n"].hp == 12 and scene["n"].is_bystander
    assert [question.who for question in scene.questions] == [scene["b"].id]


def test_a_foe_that_the_gm_makes_a_bystander_ends_the_fight():
    scene = Scene("A..b", A={}, b={})
    scene.play(gm.SetSide(scene["b"].id, "neutral"))
    assert scene.battle.winner == "heroes"


@pytest.mark.parametrize("level", LEVELS)
def test_the_computer_spares_it_even_from_blasts(level):
    bomb = {"name": "bomb", "damage": "3d6", "range": "ranged", "area": "burst"}
    armed, frail = {"attacks": [bomb, *SWORD["attacks"]]}, BYSTANDER | {"hp": 1}
    start = encounter_of(
        "......... A.....nb. ......mc.", A=armed, b=SWORD, c=SWORD, n=frail, m=frail
    ).battle()
    tally, battles = Tally(), AutoBattle(start, dict.fromkeys(start.sides(), level), 1)
    for number in range(6):
        battles.play(number, tally)
    assert fighting_sides(start) == ["heroes", "foes"] and sum(tally.wins.values()) == 6
    assert not any(start.creatures[number].is_bystander for number in tally.falls)


@pytest.mark.parametrize("rules", ruleset_names())
def test_battles_end_round_a_bystander_in_the_doorway(rules):
    fighter = {"kind": "orc"}
    start = encounter_of(
        "....#.... ..A.n.b.. ....#....", rules, A=fighter, b=fighter, n=fighter | BYSTANDER
    ).battle()
    tally = Tally()
    AutoBattle(start, dict.fromkeys(start.sides(), "veteran"), 1).play(0, tally)
    assert sum(tally.wins.values()) == 1 and "neutral" not in tally.wins


def test_one_beside_a_fighter_moves_off_as_the_round_ends_unless_it_cannot_move():
    scene = Scene(".m.... .An.b. ......", A={}, b={}, n=BYSTANDER, m=BYSTANDER | {"move": 0})
    scene.play(gm.Place(scene["b"].id, (5, 0)))
    scene.end_turn()
    scene.end_turn()
    assert scene["m"].at == (1, 0) and scene["n"].distance(scene["A"]) == 2


def test_it_never_strikes_out_of_turn():
    scene = Scene("An.b", A={}, b={}, n=SWORD | BYSTANDER)
    assert not ready_attacks(scene.battle, scene["n"])
