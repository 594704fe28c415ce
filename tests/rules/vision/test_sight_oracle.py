"""Sight on random maps, against the rule applied square by square."""

from random import Random

import pytest

from game.board.geometry import Geometry
from game.board.light import Light, grid_of
from game.board.paths import fits
from game.board.terrain import Passage
from game.rules.battle import GroundItem
from game.rules.creature import Item
from game.rules.effects.types import Condition
from game.rules.vision.exploration import look
from game.rules.vision.sight import CLEAR, DIM, UNSEEN, field_of_view, seen_by, square_visibility, visibility
from game.rules.vision.view import view
from tests.board.test_lines import clear_by_geometry
from tests.drawings import all_squares, random_board
from tests.scenes import Scene


def random_scene(luck):
    sheets = {
        name: {
            "size": luck.choice([1, 1, 1, 2]),
            "darkvision": luck.choice([0, 0, 2, "30 ft"]),
            "low_light_vision": luck.random() < 0.3,
            "blindsight": luck.choice([0, 0, 0, 1]),
            "light": luck.choice([0, 0, 1, 2]),
        }
        for name in "ABc"
    }
    options = {
        "lighting": luck.choice(["day", "dusk", "dark", "dark"]),
        "sight": luck.choice([None, None, 6]),
    }
    scene = Scene(
        "A.B.c. ......", fight=False, options=options, **{n: {"hp": 5} | s for n, s in sheets.items()}
    )
    battle = scene.battle
    battle.board = board = random_board(luck, 13, 9)
    for creature in battle.creatures.values():
        creature.at = luck.choice([at for at in all_squares(board) if fits(board, at, creature.size)])
        creature.conditions = (Condition("blind", "blind", tags=("blind",)),) * (luck.random() < 0.1)
    lamp, *places = luck.sample(all_squares(board), 3)
    battle.ground_items = (GroundItem(lamp, Item("candle", "lamp", light=1, lit=luck.random() < 0.5)),)
    battle.lights = tuple(
        Light(at, luck.choice([0.5, 1, 1.5, 2.5, 5]), lit=luck.random() < 0.8) for at in places
    )
    return scene


def within(squares, square, radius):
    return any((x - square[0]) ** 2 + (y - square[1]) ** 2 <= (radius + 0.5) ** 2 for x, y in squares)


def by_the_rule(battle, watcher, square):
    def in_line(squares, limit=99):
        near = (at for at in squares if max(abs(at[0] - square[0]), abs(at[1] - square[1])) <= limit)
        return any(clear_by_geometry(battle.board, at, square, Passage.SIGHT) for at in near)

    sheet, scale = watcher.sheet, 2 if watcher.sheet.low_light_vision else 1
    if not in_line(watcher.squares, battle.rules.options.sight or 99):
        return UNSEEN
    if sheet.blindsight and within(watcher.squares, square, sheet.blindsight):
        return CLEAR
    if watcher.tagged("blind"):
        return UNSEEN
    if sheet.darkvision and within(watcher.squares, square, sheet.darkvision):
        return CLEAR
    levels = [{"day": CLEAR, "dusk": CLEAR if scale == 2 else DIM, "dark": UNSEEN}[battle.lighting]]
    lights = [([light.at], light.radius) for light in battle.lights if light.lit]
    lights += [([at], item.light) for at, item in battle.ground_items if item.lit]
    lights += [(each.squares, each.sheet.light) for each in battle.creatures.values() if each.sheet.light]
    for squares, radius in lights:
        if within(squares, square, 2 * radius * scale) and in_line(squares):
            levels.append(CLEAR if within(squares, square, radius * scale) else DIM)
    return max(levels)


@pytest.mark.parametrize("seed", range(30))
def test_every_way_of_asking_follows_the_rule(seed):
    battle = random_scene(Random(seed)).battle
    grid = grid_of(battle.board)
    for watcher in battle.creatures.values():
        wanted = {at: by_the_rule(battle, watcher, at) for at in all_squares(battle.board)}
        assert {at: square_visibility(battle, watcher, at) for at in wanted} == wanted
        clear, seen = field_of_view(battle, watcher)
        assert set(grid.squares(clear)) == {at for at in wanted if wanted[at] is CLEAR}
        assert set(grid.squares(seen)) == {at for at in wanted if wanted[at] is not UNSEEN}
        assert seen_by(Geometry(battle.board), battle, [watcher]) == seen
        for other in battle.creatures.values():
            assert visibility(battle, watcher, other) is max(wanted[at] for at in other.squares)


@pytest.mark.parametrize("seed", range(30))
def test_the_party_sees_as_well_on_its_view_as_in_truth(seed):
    scene = random_scene(Random(seed))
    scene.battle.fog = True
    look(scene.ctx())
    known = view(scene.battle, "heroes")
    assert not any(light.lit for light in known.lights)
    for hero in (scene["A"], scene["B"]):
        assert field_of_view(known, hero) == field_of_view(scene.battle, hero)
