import pytest

from game.board.squares import Edge
from game.board.terrain import Terrain
from game.rules.battle import Trap
from game.rules.commands import Command, Move, UseDoor
from game.rules.creature import Status
from game.rules.errors import RefusalError
from game.rules.gm import Place, SetBudget
from game.rules.movement.budget import budget
from game.rules.movement.pushes import push
from game.rules.sheet import TrapSheet
from game.rules.vision.view import view
from tests.scenes import Scene, refusal

BOOTS, PLATE = {"name": "boots", "hab": "bonus"}, {"name": "plate", "hab": "malus"}


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ({}, 7),
        ({"equipment": [BOOTS] * 3}, 8),
        ({"equipment": [BOOTS, PLATE]}, 7),
        ({"equipment": [BOOTS], "species": {"name": "elf", "hab": "bonus"}}, 9),
        ({"equipment": [PLATE], "species": {"name": "dwarf", "hab": "malus"}}, 5),
        ({"equipment": [BOOTS], "move": 3}, 3),
    ],
)
def test_the_budget_counts_presence_not_number(sheet, expected):
    scene = Scene("A.b", A=sheet, b={})
    assert budget(scene.battle, scene["A"]) == expected


def test_the_gm_adds_to_a_budget():
    scene = Scene("A.b", options={"base_movement": 5}, A={}, b={})
    scene.play(SetBudget(scene["A"].id, 2))
    assert budget(scene.battle, scene["A"]) == 7


def test_four_diagonals_cost_six_however_the_move_is_split():
    field = "A...b ..... ..... ..... ....."
    at_once, one_by_one = (Scene(field, options={"diagonals": "alternating"}, A={}, b={}) for _ in range(2))
    at_once.move("A", (4, 4))
    for step in range(1, 5):
        one_by_one.move("A", (step, step))
    assert at_once.battle.turn.spent == one_by_one.battle.turn.spent == 6


def test_a_move_past_the_budget_is_refused_unless_the_gm_allows_it():
    scene = Scene("A~~~~b", A={}, b={})
    move = Move(0, ((1, 0), (2, 0), (3, 0), (4, 0)))
    assert refusal(scene.play, move) == "That costs 8 movement, with 7 left."
    scene.play(move, lenient=True)
    assert scene["A"].at == (4, 0)


def test_place_anywhere_crosses_furniture_and_ends_on_an_enemy_but_stops_at_a_pit():
    scene = Scene("ATb.O.", A={"skills": ["place anywhere"]}, b={})
    assert scene.reach("A").costs() == {(0, 0): 0, (1, 0): 1, (2, 0): 2, (3, 0): 3}


def test_the_unconscious_are_stepped_over_and_the_dead_stood_on():
    scene = Scene("Abc.d", A={}, b={"wounds": 14}, c={"wounds": 40}, d={})
    assert set(scene.reach("A").costs()) == {(0, 0), (2, 0), (3, 0)}


def test_a_dash_goes_straight_up_to_twice_the_budget_and_takes_the_action():
    scene = Scene("A....... .......b", A={"skills": ["dash"], "move": 3}, b={})
    assert refusal(scene.act, "A", "dash", (4, 1)) == "A dash goes in one straight line."
    assert refusal(scene.act, "A", "dash", (7, 0)) == "That dash costs 7, and the limit is 6."
    scene.act("A", "dash", (6, 0))
    assert (scene["A"].at, scene.battle.turn.actions, scene.battle.turn.spent) == ((6, 0), 0, 0)


def test_movement_is_free_until_an_enemy_is_seen():
    scene = Scene("A............ ###########.# ###########b#", fight=False, A={}, b={})
    scene.play(Command())
    assert scene.battle.round == 0
    scene.move("A", (12, 0), dice=[20, 60])
    assert (scene["A"].at, scene.battle.round, scene.active) == ((11, 0), 1, "A")


def test_opening_a_door_costs_a_square_and_a_locked_one_stays_shut():
    scene = Scene("*A+.b", A={}, b={})
    assert not view(scene.battle, "heroes").board.doors[0].locked
    scene.play(UseDoor(0, 0))
    assert scene.log[-1] == "A tries a door: it is locked."
    assert view(scene.battle, "heroes").board.doors[0].locked
    assert refusal(scene.play, UseDoor(0, 0)) == "The door is locked."
    scene.play(UseDoor(0, 1))
    assert scene.reach("A").costs() == {(1, 0): 0, (2, 0): 1, (3, 0): 2}
    assert scene.battle.turn.spent == 2
    scene.move("A", (2, 0))
    assert refusal(scene.play, UseDoor(0, 1)) == "Someone is in the doorway."


def test_a_thin_wall_is_walked_round():
    scene = Scene("A.b ...", edges={Edge(0, 0, True): Terrain.WALL}, A={}, b={})
    assert scene.reach("A").costs()[1, 0] == 3


def test_walking_into_a_hidden_goblin_stops_the_move_and_brings_it_into_the_fight():
    scene = Scene("A..g..b", A={}, b={}, g={"hidden": True})
    assert (5, 0) in scene.reach("A")
    scene.move("A", (5, 0), dice=[50])
    assert (scene["A"].at, scene["g"].hidden) == ((2, 0), False)
    assert scene["g"].id in scene.battle.turn_order


def test_a_trap_stops_a_move_and_springs_once():
    scene = Scene("A....b", traps=(Trap("darts", ((2, 0),), TrapSheet().to_json()),), A={}, b={})
    scene.move("A", (4, 0), dice=[90, 4])
    assert (scene["A"].at, scene["A"].hp) == ((2, 0), 10)
    scene.move("A", (0, 0))
    scene.move("A", (3, 0))
    assert scene["A"].at == (3, 0)


def test_a_wall_stops_a_push_and_a_pit_takes_its_victim():
    scene = Scene("#.Ab.O", A={}, b={})
    push(scene.ctx(), scene["A"], (-1, 0), 3)
    push(scene.ctx(dice=[1, 2]), scene["b"], (1, 0), 3)
    assert scene["A"].at == (1, 0)
    assert (scene["b"].at, scene["b"].hp, scene["b"].status) == ((5, 0), 11, Status.UNCONSCIOUS)


def test_the_gm_drops_a_token_into_a_sealed_room_for_free():
    scene = Scene("Ab#.#", A={}, b={})
    scene.play(Place(0, (3, 0)))
    assert (scene["A"].at, scene.battle.turn.spent) == ((3, 0), 0)
    assert scene.log[-1] == "A is moved to another square."
    with pytest.raises(RefusalError):
        scene.play(Place(0, (9, 0)))
