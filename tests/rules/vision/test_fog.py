import pytest

from game.board.squares import Edge
from game.board.terrain import Terrain
from game.rules.actions.action import Order
from game.rules.battle import GroundItem
from game.rules.commands import Ambush, Command, Move, UseDoor
from game.rules.creature import Item, Status
from game.rules.events import GroundItemsChanged
from game.rules.gm import AddCreature, Place, RevealSquares, SetDoor, SetFog, SetStatus
from game.rules.movement.group_move import GroupMove
from game.rules.turns.deployment import Recruit
from game.rules.vision.view import view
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
    scene.play(RevealSquares(((5, 0),)))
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


@pytest.mark.parametrize("wary", [False, True])
def test_a_walk_stops_short_of_a_body_that_nobody_has_seen(wary):
    scene = fogged("A....b", fight=False, options={"sight": 2}, A={}, b={"hp": 10, "wounds": 10})
    assert scene["b"].status is Status.UNCONSCIOUS
    assert [creature.name for creature in known(scene).present()] == ["A"]
    scene.play(Move(0, tuple((x, 0) for x in range(1, 6)), wary=wary))
    assert scene["A"].at == (4, 0)


def test_the_party_files_in_behind_its_leader():
    scene = fogged("CBA......", fight=False, A={}, B={}, C={})
    scene.play(Command())
    scene.play(GroupMove(scene["A"].id, tuple((x, 0) for x in range(3, 8))))
    assert [scene[name].at for name in "ABC"] == [(7, 0), (6, 0), (5, 0)]


def test_a_walk_that_would_end_on_a_hidden_friend_stops_short_and_says_nothing():
    scene = fogged("b..c.A", b={}, c={"hidden": True}, A={})
    scene.play(Move(scene["b"].id, ((1, 0), (2, 0), (3, 0))))
    assert (scene["b"].at, scene["c"].hidden) == ((2, 0), True)


def test_players_read_that_a_foe_comes_out_of_hiding_only_if_they_see_it():
    scene = fogged("A.b#c", fight=False, A={}, b={"hidden": True}, c={"hidden": True})
    for name in "bc":
        scene.play(Ambush(scene[name].id), dice=[50, 50] * (name == "b") + [50] * (name == "c"))
    told = [ENGLISH(line.text) for line in scene.battle_log.lines(for_players=True)]
    assert [line for line in told if "hiding" in line] == ["b comes out of hiding."]


def players_log(scene):
    return [ENGLISH(line.text) for line in scene.battle_log.lines(for_players=True)]


def test_numbers_in_names_follow_the_order_of_discovery():
    cultist = {"name": "Cultist"}
    scene = Scene("a#b#c#A", fight=False, a=cultist, b=cultist, c=cultist, A={})
    scene.battle = scene.encounter.battle(fog=True)
    for who, names in ((2, ["Cultist"]), (0, ["Cultist 2", "Cultist"])):
        Place(who, (6, 0)).run(scene.ctx())
        assert [ENGLISH(c.name) for c in known(scene).present() if c.side == "foes"] == names
    assert ENGLISH(scene.battle.creatures[1].name) == "Cultist 3"


def test_a_newcomer_does_not_skip_the_number_of_one_who_hides():
    scene = Scene("Ab.c.", A={}, b={"name": "Orc"}, c={"name": "Orc", "hidden": True})
    scene.play(AddCreature(Recruit("Orc", "foes", scene["Orc"].sheet.to_json(), (4, 0))), dice=[50])
    assert (scene["Orc 2"].at, scene["Orc 3"].hidden) == ((4, 0), True)


def test_a_foe_that_comes_into_sight_acts_under_its_own_heading():
    scene = fogged("A.w. ###. ..o.", A={}, w={}, o={})
    scene.end_turn()
    scene.end_turn()
    scene.move("o", (3, 0))
    scene.move("o", (3, 1))
    assert players_log(scene)[-3:] == ["w", "o", "o moves out of sight."]
    assert scene.log.count("o") == 1


def test_unseen_foes_who_meet_each_other_start_no_fight():
    scene = fogged("A#b.c", fight=False, A={}, b={}, c={"side": "bandits"})
    assert not scene.battle.round


@pytest.mark.parametrize(("dice", "hidden"), [([90], True), ([40, 50, 90, 3], False)])
def test_an_area_attack_reveals_the_hidden_only_if_it_succeeds(dice, hidden):
    bomb = {"name": "bomb", "damage": "1d6", "range": "ranged", "area": "burst"}
    scene = Scene("A...b..c", A={"stats": {"per": 50}, "attacks": [bomb]}, b={"hidden": True}, c={})
    scene.act("A", "bomb", (4, 0), dice=dice)
    assert scene["b"].hidden is hidden


def test_players_remember_the_bodies_that_they_saw_and_no_others():
    scene = fogged("A.bcd .#### .....", A={}, b={}, c={}, d={})
    scene.play(SetStatus(scene["b"].id, Status.DEAD))
    scene.move("A", (2, 2))
    scene.play(SetStatus(scene["c"].id, Status.DEAD))
    assert [creature.name for creature in known(scene).present()] == ["A", "b"]


def test_a_roll_against_someone_round_a_corner_is_not_shown():
    flask = {"name": "flask", "bonus": 0, "damage": "1d6", "range": "ranged", "area": "burst"}
    body = {"hp": 9, "ac": 10}
    scene = fogged("A....b ####c#", rules="d20", A=body | {"attacks": [flask]}, b=body, c=body)
    scene.act("A", "flask", (4, 0), dice=[2, 3])
    assert [sum("d20" in line for line in log) for log in (scene.log, players_log(scene))] == [2, 1]


ARCHER = {"attacks": [{"name": "bow", "damage": "1d6", "range": "ranged"}]}


def line_refused(scene, at):
    reason = scene.action("A", "bow").guess_refusal(scene.battle, scene["A"], Order(at))
    return reason and (ENGLISH(reason), dict(reason.values))


@pytest.mark.parametrize("terrain", "#+T=")
def test_unexplored_terrain_refuses_no_shot(terrain):
    scene = fogged(f"Ab...{terrain}.", options={"sight": 2}, A=ARCHER, b={})
    assert line_refused(scene, (6, 0)) is None
    scene.play(RevealSquares(((5, 0),)))
    assert line_refused(scene, (6, 0))[1] == {"x": 5, "y": 0}


@pytest.mark.parametrize("terrain", ".#+=")
def test_a_shot_at_whatever_lies_behind_a_wall_is_refused_for_that_wall(terrain):
    scene = fogged(f"bA#.{terrain}", A=ARCHER, b={})
    assert line_refused(scene, (4, 0)) == ("A wall is in the way.", {"x": 2, "y": 0})


def test_a_thin_wall_is_named_from_the_side_that_has_been_seen():
    scene = fogged("..Ab", edges={Edge(1, 0, True): Terrain.WALL}, A=ARCHER, b={})
    assert line_refused(scene, (0, 0)) == ("A wall is in the way.", {"x": 2, "y": 0})


def test_an_unseen_creature_refuses_no_shot():
    scene = fogged("bA...c.", options={"sight": 2, "creatures_block_shots": True}, A=ARCHER, b={}, c={})
    scene.play(RevealSquares(((5, 0), (6, 0))))
    assert line_refused(scene, (6, 0)) is None


def test_gear_dropped_out_of_sight_on_explored_ground_shows_only_once_it_is_seen():
    scene = fogged("A...b .#### .....", A={}, b={})
    scene.move("A", (2, 2))
    sword = GroundItem((4, 0), Item("sword"))
    scene.ctx().emit(GroundItemsChanged(scene["b"].id, (sword,)))
    assert explored(scene, (4, 0))
    assert known(scene).ground_items == ()
    scene.play(Place(scene["A"].id, (0, 0)))
    assert known(scene).ground_items == (sword,)


def test_a_foe_is_seen_to_walk_from_where_it_comes_into_sight():
    scene = fogged("A.....o", options={"sight": 3}, A={}, o={})
    scene.end_turn()
    scene.move("o", (1, 0))
    assert players_log(scene)[-2:] == ["o", "o moves 2 squares."]
    assert scene.battle.turn.spent == 5


def test_a_foe_is_seen_to_run_across_the_mouth_of_a_corridor():
    scene = fogged("A##o .##. .... ###. ###. ###.", A={}, o={"move": 9})
    scene.play(Place(scene["A"].id, (0, 2)))
    scene.end_turn()
    scene.move("o", (3, 5))
    assert players_log(scene)[-2:] == ["o", "o moves out of sight."]
