"""What the computer believes of lines, areas, flanks and sight, against the rules, on random boards."""

from dataclasses import replace
from random import Random

import pytest

from game.ai.candidates.areas import cornering_centres
from game.ai.candidates.attacks import flanking_squares
from game.ai.matchups.ai_cache import AiCache
from game.ai.players.belief import EnemyTracker
from game.ai.positioning.attack_ranges import attack_range, move_range
from game.ai.positioning.position import Position
from game.ai.positioning.tactical_grid import TacticalGrid
from game.board.paths import fits
from game.board.squares import footprint
from game.board.terrain import Door, Room
from game.rules.actions.targeting import area_of, covered, firing_squares, line_refusal, span
from game.rules.creature import standing_at
from game.rules.movement.dodging import safe_steps
from game.rules.vision.sight import seen_by, sees
from tests.drawings import all_squares, draw_board, random_board
from tests.scenes import Scene

SEEDS = range(10)
SINGLE = [{}, {"range": "reach"}, {"range": 3}, {"range": 6}, {"range": "ranged"}]
BURSTS = [{"area": "burst"}, {"range": 5, "area": "burst"}, {"range": 3, "area": "explosion"}]
ROOM = {"area": "room"}


def random_scene(seed, weapon):
    """`A` has the weapon. It, its friend `C` and the foes `b` and `d` are of any size, anywhere."""
    rng = Random(f"{weapon}{seed}")
    options = {
        "diagonals": rng.choice(("uniform", "alternating")),
        "reach": rng.choice(("up_to_two", "exactly_two")),
        "creatures_block_shots": rng.random() < 0.5,
        "sight": rng.choice((None, 2, 5)),
        "room_distance": 3,
    }
    sheets = {name: {"size": rng.choice((1, 1, 2))} for name in "AbCd"}
    sheets["A"]["attacks"] = [{"name": "it", "damage": "2d6"} | weapon]
    scene = Scene("A.b.C.d. ........", options=options, **sheets)
    rooms = Room("hall", frozenset(footprint((2, 2), 6))), Room("alcove", frozenset(footprint((5, 5), 2)))
    board = scene.battle.board = replace(random_board(rng, 12, 10), rooms=rooms)
    free = set(all_squares(board))
    for creature in scene.battle.creatures.values():
        places = [at for at in places_for(board, creature) if free.issuperset(footprint(at, creature.size))]
        creature.at = rng.choice(places)
        free -= set(creature.squares)
    return scene.battle, TacticalGrid(board), scene["A"], scene["b"], scene["A"].sheet.attacks[0]


def places_for(board, creature):
    return [at for at in all_squares(board) if fits(board, at, creature.size)]


def free_places(battle, creature):
    others = {
        square for other in battle.creatures.values() if other is not creature for square in other.squares
    }
    return [
        at for at in places_for(battle.board, creature) if others.isdisjoint(footprint(at, creature.size))
    ]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("weapon", SINGLE, ids=str)
def test_firing_squares_are_those_from_which_the_rules_allow_the_attack(weapon, seed):
    battle, grid, actor, foe, aimed = random_scene(seed, weapon)
    believed = firing_squares(grid, battle, actor, span(battle, aimed), foe.at, foe.size)
    for at in free_places(battle, actor):
        allowed = any(not line_refusal(battle, standing_at(actor, at), aimed, s) for s in foe.squares)
        assert bool(believed & grid.bit(at)) == allowed, at


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("weapon", [*SINGLE, *BURSTS, ROOM], ids=str)
def test_an_attack_range_holds_all_that_the_rules_let_it_hurt_after_a_move(weapon, seed):
    battle, grid, actor, _, aimed = random_scene(seed, weapon)
    stands = move_range(grid, battle, actor, 2) & grid.bitboard(free_places(battle, actor))
    hurt = set()
    for there in (standing_at(actor, at) for at in grid.squares(stands)):
        for at in [there.at] if weapon is ROOM else all_squares(battle.board):
            if weapon is ROOM or not line_refusal(battle, there, aimed, at):
                hurt |= covered(battle, there, aimed, at)
    assert (
        set(grid.squares(attack_range(grid, battle, actor, span(battle, aimed), aimed.area, stands))) == hurt
    )


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("weapon", BURSTS[1:], ids=str)
def test_an_area_catches_and_corners_a_foe_from_the_centres_that_the_rules_say(weapon, seed):
    battle, grid, actor, foe, aimed = random_scene(seed, weapon)
    area, areas = area_of(battle, aimed.area, actor.size), {}
    for at in all_squares(battle.board):
        if (squares := covered(battle, actor, aimed, at)).intersection(foe.squares):
            areas[at] = squares
    assert set(grid.squares(area.centres_covering(grid, foe.at, foe.size))) == set(areas)
    cornering = {at for at, squares in areas.items() if not safe_steps(battle, foe, squares)}
    assert set(grid.squares(cornering_centres(grid, battle, foe, area))) == cornering


@pytest.mark.parametrize("seed", range(20))
def test_a_shout_fills_the_room_of_the_caster_not_of_the_victim(seed):
    battle, grid, actor, foe, aimed = random_scene(seed, ROOM)
    places = places_for(battle.board, actor)
    believed = area_of(battle, "room", actor.size).casters_covering(
        grid, foe.at, foe.size, grid.bitboard(places)
    )
    heard = [
        at for at in places if covered(battle, standing_at(actor, at), aimed, at).intersection(foe.squares)
    ]
    assert list(grid.squares(believed)) == heard


@pytest.mark.parametrize("seed", range(20))
def test_the_computer_knows_of_the_foes_that_its_side_sees_and_of_no_other(seed):
    battle, grid, actor, foe, _ = random_scene(seed, {})
    side = [actor, *battle.allies_of(actor)]
    seen = [each for each in battle.enemies_of(actor) if any(sees(battle, watcher, each) for watcher in side)]
    assert EnemyTracker().believe(battle, actor.side, grid).enemies_of(actor) == seen
    watched = grid.touching(seen_by(grid, battle, [foe]), actor.size)
    for at in places_for(battle.board, actor):
        assert bool(watched & grid.bit(at)) == sees(battle, foe, standing_at(actor, at))


@pytest.mark.parametrize("seed", range(16))
def test_flanking_squares_are_those_with_a_better_chance_to_hit(seed):
    rng = Random(seed)
    sheets = {
        name: {
            "hp": 20,
            "size": rng.choice((1, 1, 2)),
            "attacks": [{"name": "it", "bonus": 2, "damage": "1d6", "range": rng.choice(("melee", "reach"))}],
        }
        for name in "AbC"
    }
    scene = Scene(
        "A......... " + ".......... " * 3 + "....b...C. " + ".......... " * 5,
        rules="d20",
        options={"cover": False},
        **sheets,
    )
    battle, actor, foe, friend = scene.battle, scene["A"], scene["b"], scene["C"]
    friend.at = rng.choice(
        [at for at in free_places(battle, friend) if standing_at(friend, at).distance(foe) in (1, 2)]
    )
    position = Position(AiCache(), battle, actor)
    grid, reach = position.grid, span(battle, scene.action("A", "it").aimed)
    squares = position.firing_squares(reach, foe.at, foe.size) & grid.bitboard(free_places(battle, actor))
    believed, chances = set(grid.squares(flanking_squares(position, foe, squares))), {}
    for actor.at in grid.squares(squares):
        chances[actor.at] = scene.odds("A", "it", "b").hit
    assert believed == {at for at, chance in chances.items() if chance > min(chances.values()) + 0.05}


def test_equal_boards_share_a_grid():
    ai_cache, board = AiCache(), draw_board(".+.")
    opened = [board.with_door(0, Door(((1, 0),), open=True)) for _ in range(2)]
    assert ai_cache.grid(opened[0]) is not ai_cache.grid(board)
    assert ai_cache.grid(opened[0]) is ai_cache.grid(opened[1])
