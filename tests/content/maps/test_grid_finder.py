"""A picture finds the grid that is drawn on it."""

import base64
import json

import numpy as np
import pygame
import pytest
from PIL import Image, ImageDraw, ImageOps

from game.cli import main
from game.content.maps import import_map, load_map
from game.content.maps.grid_finder import find_grid
from game.ui.scenery import ScenePainter
from tests.content.maps.map_folder import SAMPLES, problem_text, refusal

EXPORTS = SAMPLES / "uvtt"


def landscape(size, seed=0):
    """Soft blotches with a grain, and no straight line."""
    rng = np.random.default_rng(seed)
    blotches = Image.fromarray(rng.integers(70, 190, (7, 9, 3), dtype=np.uint8))
    grain = rng.normal(0, 5, (size[1], size[0], 1))
    return Image.fromarray(
        (np.array(blotches.resize(size, Image.Resampling.BICUBIC)) + grain).astype(np.uint8)
    )


def gridded(size, side, corner=(0, 0), colour=(0, 0, 0, 110), width=2, dots=False):
    picture = landscape(size)
    pen = ImageDraw.Draw(picture, "RGBA")
    xs, ys = ([round(at + n * side - width / 2) for n in range(-1, 99)] for at in corner)
    lines = [(x, 0, x + width - 1, size[1]) for x in xs] + [(0, y, size[0], y + width - 1) for y in ys]
    for box in [(x, y, x + width - 1, y + width - 1) for x in xs for y in ys] if dots else lines:
        pen.rectangle(box, colour)
    return picture


def grid_of(picture, path, **options):
    picture.save(path, **options)
    found = find_grid(pygame.image.load(path))
    return found and found.grid


@pytest.mark.parametrize(
    "style",
    [
        {"colour": (0, 0, 0, 255), "width": 1},
        {"colour": (0, 0, 0, 25)},
        {"colour": (255, 255, 255, 70)},
        {"colour": (0, 0, 0, 200), "width": 6},
        {"colour": (0, 0, 0, 230), "width": 4, "dots": True},
    ],
    ids=["hairline", "faint", "light", "wide", "dots"],
)
@pytest.mark.parametrize("suffix", [".png", ".jpg"])
def test_a_grid_is_found_with_its_offset_and_without_its_part_squares(tmp_path, style, suffix):
    grid = grid_of(gridded((800, 600), 52.4, (31, 12), **style), tmp_path / f"cave{suffix}", quality=60)
    assert grid.squares == (14, 11)
    assert grid.side == pytest.approx((52.4, 52.4), abs=0.2)
    assert grid.corner == pytest.approx((31, 12), abs=1.5)


def test_bolder_fifth_lines_do_not_make_the_squares_five_times_larger(tmp_path):
    picture = gridded((900, 600), 30, colour=(0, 0, 0, 60), width=1)
    for at in range(0, 900, 150):
        ImageDraw.Draw(picture).rectangle((at - 1, 0, at, 600), "black")
        ImageDraw.Draw(picture).rectangle((0, at - 1, 900, at), "black")
    assert grid_of(picture, tmp_path / "cave.png").squares == (30, 20)


def test_a_frame_wider_than_a_square_is_left_out(tmp_path):
    grid = grid_of(ImageOps.expand(gridded((600, 400), 50), 80, "white"), tmp_path / "cave.png")
    assert (grid.squares, grid.corner) == ((12, 8), pytest.approx((80, 80), abs=1))


@pytest.mark.parametrize("quality", [10, 50, 90])
def test_the_blocks_of_a_jpeg_are_no_grid(tmp_path, quality):
    landscape((800, 600)).save(path := tmp_path / "cave.jpg", quality=quality)
    assert "--squares 30x20" in refusal(path)


def test_stripes_are_no_grid(tmp_path):
    picture = landscape((600, 400))
    for x in range(0, 600, 40):
        ImageDraw.Draw(picture).rectangle((x, 0, x + 1, 400), "black")
    assert grid_of(picture, tmp_path / "planks.png") is None


@pytest.mark.parametrize("side", [50, 47.3])
def test_the_drawn_lines_fall_between_the_squares_played_and_imported(tmp_path, side):
    gridded((640, 420), side, (22, 30), (255, 0, 0, 255), 4).save(path := tmp_path / "cave.png")
    played = load_map(path)
    import_map(path, tmp_path / "cave.tmx")
    assert load_map(tmp_path / "cave.tmx").scenery.layout.squares == played.scenery.layout.squares
    ScenePainter(played.scenery).draw(art := pygame.Surface((600, 350)), (0, 0), 50)
    assert all(art.get_at((x, 25)).g < 30 < art.get_at((x - 25, 25)).g for x in range(50, 600, 50))
    assert all(art.get_at((25, y)).g < 30 for y in range(50, 350, 50))


@pytest.mark.parametrize(
    ("name", "warned"),
    [("a_12x8", False), ("a_8x12", False), ("a_600x400", False), ("a_30x20", True), ("a_10x10", True)],
)
def test_a_size_in_the_name_that_the_grid_contradicts_gets_a_warning(tmp_path, name, warned):
    gridded((600, 400), 50).save(path := tmp_path / f"{name}.png")
    battlemap = load_map(path)
    assert (battlemap.board.width, battlemap.board.height) == (12, 8)
    assert (f"says {name[2:]} squares" in problem_text(battlemap.warnings)) is warned


def test_squares_that_are_given_win_over_the_grid(tmp_path, capsys):
    gridded((600, 400), 50).save(path := tmp_path / "cave.png")
    assert main(["import", str(path), "--squares", "24x16"]) == 0
    assert "24 x 16 squares" in capsys.readouterr().out


@pytest.mark.skipif(not EXPORTS.is_dir(), reason="needs the shared maps")
@pytest.mark.parametrize(
    ("name", "squares"), [("Blue Tower - Base", (10, 12)), ("azheim-meeting", (8, 8)), ("sampleMap", None)]
)
def test_the_pictures_of_public_exports(tmp_path, name, squares):
    (path := tmp_path / "a").write_bytes(
        base64.b64decode(json.loads((EXPORTS / f"{name}.dd2vtt").read_bytes())["image"])
    )
    found = find_grid(pygame.image.load(path))
    assert (found and found.grid.squares) == squares
