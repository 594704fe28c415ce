from game.rules.commands import Ambush, Command, Move, UseDoor
from game.rules.gm import SetDoor, SetFog, Unveil
from game.rules.marching import March
from game.rules.view import view
from tests.scenes import ENGLISH, Scene


def fogged(drawing, **setting):
    scene = Scene(drawing, **setting)
    scene.play(SetFog(True))
    return scene


def known(scene):
    return view(scene.battle, "heroes")


def explored(scene, square):
    return bool(scene.battle.explored[scene.battle.board.index(square)])


def test_explored_ground_is_remembered_but_not_who_stands_on_it():
    scene = fogged("A...b .#### .....", A={}, b={})
    assert [creature.name for creature in known(scene).present()] == ["A", "b"]
    scene.move("A", (2, 2))
    assert explored(scene, (4, 0))
    assert [creature.name for creature in known(scene).present()] == ["A"]


def test_a_dark_map_is_seen_only_so_far():
    scene = fogged("A.....b", fight=False, options={"sight": 3}, A={}, b={})
    assert (explored(scene, (3, 0)), explored(scene, (4, 0)), scene.battle.round) == (True, False, 0)
    scene.play(Unveil(((5, 0),)))
    assert explored(scene, (5, 0))


def test_a_door_that_changes_out_of_sight_looks_as_it_was_until_it_is_seen():
    scene = fogged("A../. .#### ....# ####b", fight=False, A={}, b={"wounds": 99})
    scene.move("A", (2, 2))
    scene.play(SetDoor(0))
    assert known(scene).board.doors[0].open
    scene.play(Move(0, ((1, 2), (0, 2), (0, 1), (0, 0), (1, 0), (2, 0), (3, 0)), wary=True))
    assert (scene["A"].at, known(scene).board.doors[0].open) == ((2, 0), False)
    scene.play(UseDoor(0, 0))
    assert known(scene).board.doors[0].open


def test_the_party_files_in_behind_its_leader():
    scene = fogged("CBA......", fight=False, A={}, B={}, C={})
    scene.play(Command())
    scene.play(March(scene["A"].id, tuple((x, 0) for x in range(3, 8))))
    assert [scene[name].at for name in "ABC"] == [(7, 0), (6, 0), (5, 0)]


def test_a_walk_that_would_end_on_a_hidden_friend_stops_short_and_says_nothing():
    scene = fogged("b..c.A", b={}, c={"hidden": True}, A={})
    scene.play(Move(scene["b"].id, ((1, 0), (2, 0), (3, 0))))
    assert (scene["b"].at, scene["c"].hidden) == ((2, 0), True)


def test_players_read_that_a_foe_comes_out_of_hiding_only_if_they_see_it():
    scene = fogged("A.b#c", fight=False, A={}, b={"hidden": True}, c={"hidden": True})
    for name in "bc":
        scene.play(Ambush(scene[name].id), dice=[50, 50] * (name == "b") + [50] * (name == "c"))
    told = [ENGLISH(line.text) for line in scene.chronicle.lines(for_players=True)]
    assert [line for line in told if "hiding" in line] == ["b comes out of hiding."]
