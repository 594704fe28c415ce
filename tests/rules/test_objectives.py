import pytest

from game.board.terrain import Room
from game.rules import gm
from game.rules.commands import Command, EndTurn, Move
from game.rules.creature import Status
from game.rules.objectives import Objective
from game.rules.turns.victory import set_objectives
from game.rules.vision.view import view
from game.text import term
from tests.scenes import Scene

FIGHTER = {"hp": 10}
ALTAR = Room("Altar", frozenset({(0, 0), (1, 0), (2, 0)}))


def scene_with(*objectives, drawing="A......a.b\n.M........", **setting):
    scene = Scene(drawing, A=FIGHTER, a=FIGHTER, b=FIGHTER, M=FIGHTER | {"side": "neutral"}, **setting)
    set_objectives(scene.ctx(), [named(scene, objective) for objective in objectives])
    return scene


def named(scene, objective):
    return Objective(objective[0], scene[objective[1]].name) if isinstance(objective, tuple) else objective


def fell(scene, name):
    scene.play(gm.SetStatus(scene[name].id, Status.DEAD))


def end_round(scene):
    number = scene.battle.round
    while scene.battle.round == number:
        scene.play(EndTurn())


def test_a_move_must_end_on_the_place_to_reach():
    scene = scene_with(Objective("reach", squares=((2, 0),)))
    scene.play(Move(scene["A"].id, ((1, 0), (2, 0), (3, 0))))
    assert not scene.battle.over
    scene.play(Move(scene["A"].id, ((2, 0),)))
    assert scene.battle.winner == "heroes"
    assert "Objective met. The party has reached its goal: the flag." in scene.log


def test_those_left_standing_start_no_other_fight():
    scene = scene_with(("fell", "a"))
    fell(scene, "a")
    scene.play(Command())
    assert (scene.battle.over, scene.battle.winner, scene.battle.round) == (True, "heroes", 0)


def test_every_goal_must_be_met_and_one_who_rises_is_to_fell_again():
    scene = scene_with(("fell", "a"), Objective("survive", rounds=1))
    fell(scene, "a")
    scene.play(gm.SetStatus(scene["a"].id, Status.STANDING))
    end_round(scene)
    assert [objective.state for objective in scene.battle.objectives] == ["open", "met"]
    fell(scene, "a")
    assert scene.battle.winner == "heroes"


def test_limits_alone_win_nothing_and_felling_everyone_still_does():
    scene = scene_with(("protect", "M"), Objective("within", rounds=3))
    fell(scene, "a")
    assert not scene.battle.over
    fell(scene, "b")
    assert scene.battle.winner == "heroes"


def test_the_battle_is_lost_with_the_protected():
    scene = scene_with(("protect", "M"))
    fell(scene, "M")
    assert scene.battle.winner == "foes"


@pytest.mark.parametrize(
    ("kinds", "winner"), [(["survive"], "heroes"), (["within"], "foes"), (["within", "survive"], "heroes")]
)
def test_rounds_count_to_their_end(kinds, winner):
    scene = scene_with(*(Objective(kind, rounds=2) for kind in kinds))
    end_round(scene)
    scene.play(EndTurn())
    scene.play(EndTurn())
    assert (scene.battle.round, scene.battle.over) == (2, False)
    scene.play(EndTurn())
    assert scene.battle.winner == winner


def test_an_enemy_in_the_room_starts_the_count_again():
    scene = scene_with(Objective("hold", term("Altar"), tuple(ALTAR.squares), 2), rooms=(ALTAR,))
    end_round(scene)
    assert "Hold Altar. 1 round to go." in scene.log
    scene.play(gm.Place(scene["a"].id, (2, 0)))
    end_round(scene)
    assert scene.battle.objectives[0].counted == 0
    fell(scene, "a")
    end_round(scene)
    assert not scene.battle.over
    end_round(scene)
    assert scene.battle.winner == "heroes"


def test_the_party_is_shown_only_the_explored_part_of_a_place():
    scene = scene_with(Objective("reach", squares=((2, 0), (9, 0))), drawing="A...#..a.b\n.M..#.....")
    scene.play(gm.SetFog(True))
    assert view(scene.battle, "heroes").objectives[0].squares == ((2, 0),)
