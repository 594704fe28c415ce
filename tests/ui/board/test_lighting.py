"""What light and fog look like, and what they must never show."""

from dataclasses import replace
from random import Random

import numpy as np
import pygame
import pytest
from PIL import Image, ImageDraw

from game.board.light import Light, grid_of
from game.board.lines import is_clear
from game.board.terrain import Passage
from game.content.loading import load_encounter
from game.folders import MAPS
from game.rules.vision.sight import field_of_view
from game.ui.board.lighting.shadow_map import shadow_map
from game.ui.board.lighting.walls import DrawnWalls
from game.ui.board.picture import board_picture
from game.ui.board.view import Art
from game.ui.toolkit import theme
from tests.content.maps.test_import import encoded, export, points
from tests.drawings import all_squares, random_board
from tests.scenes import ENGLISH, encounter_of
from tests.ui.driver import Driver

DARK, SIDE = {"lighting": "dark"}, 64


def picture(encounter, for_players=True):
    """By column, row and channel."""
    pygame.init()
    art = Art(encounter.map.scenery, {}, encounter.map.board)
    surface = board_picture(encounter.battle(fog=True), art, ENGLISH, for_players=for_players)
    return pygame.surfarray.array3d(surface).astype(int)


def middle(pixels, x, y=0):
    return tuple(pixels[x * SIDE + SIDE // 2, y * SIDE + SIDE // 2])


def with_lights(encounter, *lights):
    return replace(encounter, map=replace(encounter.map, lights=lights))


def test_a_torch_is_warm_and_fades_and_darkvision_is_grey():
    torch = picture(encounter_of("A" + "." * 11, options=DARK, A={"light": "torch"}))
    (red, green, blue), dim = middle(torch, 2), middle(torch, 7)
    assert red > green > blue
    assert red > dim[0] > dim[2]
    assert middle(torch, 11) == theme.NIGHT
    grey = middle(picture(encounter_of("A" + "." * 11, options=DARK, A={"darkvision": 6})), 3)
    assert min(grey) > 50
    assert max(grey) - min(grey) <= 3


def test_the_gm_can_read_unlit_ground():
    assert min(middle(picture(encounter_of("A....", options=DARK, A={}), for_players=False), 3)) > 45


def test_a_light_that_falls_on_no_square_in_sight_changes_no_pixel():
    plain = encounter_of("A.......... #########.# #########.# #########.#", options=DARK, A={"light": 2})
    round_the_corner, farther_off = (with_lights(plain, Light((9, 3), radius)) for radius in (2, 1))
    assert (picture(farther_off) == picture(plain)).all()
    assert (picture(round_the_corner) != picture(plain)).any()


def test_only_the_near_face_of_a_wall_shows():
    pixels = picture(encounter_of("A.#.", A={}))
    assert tuple(pixels[2 * SIDE + 8, 6]) != theme.NIGHT
    assert (pixels[2 * SIDE + 44 :] == theme.NIGHT).all()


@pytest.mark.parametrize("seed", range(6))
def test_the_middle_of_a_square_shows_if_and_only_if_it_is_explored(seed):
    luck = Random(seed)
    drawing = " ".join("".join(luck.choices("......#", k=14)) for _ in range(9))
    encounter = encounter_of(
        f"{drawing[:66]}A{drawing[67:]}", options=DARK if seed % 2 else {}, A={"light": 3}
    )
    battle, pixels = encounter.battle(fog=True), picture(encounter)
    for x, y in all_squares(battle.board):
        assert battle.explored[battle.board.index((x, y))] or middle(pixels, x, y) == theme.NIGHT
    clear = grid_of(battle.board).squares(field_of_view(battle, battle.creatures[0]).clear)
    assert all(middle(pixels, *at) != theme.NIGHT for at in clear)


@pytest.mark.parametrize("seed", range(6))
def test_shadows_are_drawn_where_the_rules_have_them(seed):
    board = random_board(luck := Random(seed))
    open_squares = [at for at in all_squares(board) if board.terrain(at) not in Passage.SIGHT.value]
    x, y = luck.choice(open_squares)
    shadows = shadow_map(x + 0.5, y + 0.5, DrawnWalls((), board).walls_of(board).lines)
    reached = shadows.reaches(np.arange(board.width) + 0.5, np.arange(board.height)[:, None] + 0.5)
    for u, v in open_squares:
        # A line through a corner may be drawn either way.
        shift = np.gcd(u - x, v - y) or 1
        if not ((u - x) // shift % 2 and (v - y) // shift % 2):
            assert reached[v, u] == is_clear(board, (x, y), (u, v), Passage.SIGHT)


def exported(folder, art, **parts):
    export(folder, size=(8, 6), image=encoded(art), **parts)
    (file := folder / "fight.yaml").write_text(
        "map: map.dd2vtt\ncreatures: [{kind: mage, side: heroes, at: [0, 5]}]"
    )
    return picture(load_encounter(file))


def test_fog_follows_a_slanting_wall(tmp_path):
    art = Image.new("RGB", (512, 384), (0, 200, 0))
    ImageDraw.Draw(art).polygon([(1.4 * SIDE, 0), (512, 0), (512, 384), (6.3 * SIDE, 384)], (200, 0, 0))
    pixels = exported(tmp_path, art, line_of_sight=[points((1.3, 0), (6.2, 6))])
    assert not (pixels[..., 0] > pixels[..., 1] + 60)[:, : 4 * SIDE].any()
    beside_the_wall = [pixels[round((1.05 + 4.9 * y / 384) * SIDE), y] for y in range(5, 380, 10)]
    assert all(green > 150 for _, green, _ in beside_the_wall)


def test_lighting_that_is_baked_in_is_not_darkened_twice(tmp_path):
    def dimly_lit(baked):
        parts = {"lights": [{"position": points((0.5, 0.5))[0], "range": 6}]}
        parts["environment"] = {"ambient_light": "ff101010", "baked_lighting": baked}
        return middle(exported(tmp_path, Image.new("RGB", (512, 384), (80, 80, 80)), **parts), 5)

    assert dimly_lit(True) == pytest.approx((80, 80, 80), abs=2)
    assert max(dimly_lit(False)) < 70


def test_torches_and_lights_are_handled_with_the_mouse_and_a_dark_screen_comes_to_rest():
    with Driver() as window:
        window.fight(load_encounter(MAPS / "crypt.yaml"))
        window.click(window.creature("Pipo").at, "More", "Throw the light", (5, 10))
        assert [at for at, item in window.match.battle.ground_items if item.lit] == [(5, 10)]
        window.right_click((5, 10))
        window.click("Put out")
        assert not window.match.battle.ground_items[0].item.lit
        window.right_click((4, 10))
        window.click("Light", "Place a light")
        window.press("return")
        window.click((4, 10))
        assert window.match.battle.lights[-1] == Light((4, 10), 4)
        for _ in range(3):
            window.undo()
        assert not window.match.battle.ground_items
        assert window.tick(5000) is None


def test_a_fire_that_is_put_out_shows_no_flame():
    camp = load_encounter(MAPS / "camp.yaml")
    fire = max(camp.map.lights, key=lambda light: light.radius)
    burning, cold = (
        middle(picture(with_lights(camp, fire._replace(lit=lit)), for_players=False), *fire.at)
        for lit in (True, False)
    )
    assert burning[0] > 200 and cold[0] < 100
