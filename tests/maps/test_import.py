"""Universal VTT files and plain pictures, played directly and imported."""

import argparse
import base64
import json

import pygame
import pytest

from game.board.squares import Edge
from game.board.terrain import Door, Terrain
from game.cli import import_map as command
from game.content.maps import import_map, load_map, parse_squares
from game.content.problems import FileRefusedError
from game.ui.scenery import art_picture
from tests.maps.studio import SAMPLES, TELL, needs_tiled, noise, pixels, play, refusal, run_tiled, told


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


@pytest.fixture
def inn(tmp_path):
    """Four squares by five, cropped from a larger drawing, with a door and a narrow window in one wall."""
    picture = noise(tmp_path / "art.png", 80, 100)
    document = {
        "resolution": {"map_origin": {"x": 10, "y": 20}, "map_size": {"x": 4, "y": 5}, "pixels_per_grid": 20},
        "line_of_sight": [
            points((12, 2), (12, 20.5)),
            points((12, 21.5), (12, 23.6)),
            points((12, 24.2), (12, 40)),
        ],
        "objects_line_of_sight": [points((0, 0), (3, 3))],
        "portals": [
            {"bounds": points((12, 20.5), (12, 21.5)), "closed": True},
            {"bounds": points((12, 23.6), (12, 24.2)), "closed": False},
            {"bounds": points((50, 1), (50, 2)), "closed": True},
        ],
        "image": base64.b64encode(picture.read_bytes()).decode(),
    }
    path = tmp_path / "l'auberge & <co>.dd2vtt"
    path.write_text(json.dumps(document))
    return path


def test_universal_vtt_keeps_its_walls_door_window_and_picture(inn):
    battlemap = load_map(inn)
    assert battlemap.board.doors == (Door(edges=(Edge(1, 0, True),)),)
    kinds = (Terrain.WALL, Terrain.WALL, Terrain.WINDOW, Terrain.WALL)
    assert battlemap.board.edges == {Edge(1, y, True): kind for y, kind in enumerate(kinds, 1)}
    assert pixels(art_picture(battlemap.scenery)) == pixels(pygame.image.load(inn.with_name("art.png")))
    assert battlemap.warnings == ()


def test_a_picture_of_several_megabytes_survives_line_breaks_in_its_base64(inn):
    picture = noise(inn.with_name("art.png"), 80, 100).read_bytes() + bytes(range(256)) * 9000
    document = json.loads(inn.read_text()) | {"image": base64.encodebytes(picture).decode()}
    inn.write_text(json.dumps(document))
    assert load_map(inn).scenery.pictures == (picture,)


def test_an_imported_map_plays_and_looks_the_same(inn, capsys):
    parser = argparse.ArgumentParser()
    command.add_arguments(parser, TELL)
    assert command.run(parser.parse_args([str(inn)]), TELL) == 0
    assert "4 x 5 squares, 1 door." in capsys.readouterr().out
    direct, imported = load_map(inn), load_map(inn.with_suffix(".tmx"))
    assert (play(imported), imported.scenery) == (play(direct), direct.scenery)


@needs_tiled
def test_tiled_opens_an_imported_map_and_saves_it_unchanged(inn, tmp_path):
    import_map(inn, tmp_path / "inn.tmx")
    run_tiled("tiled", "--export-map", tmp_path / "inn.tmx", tmp_path / "again.tmj", home=tmp_path)
    assert play(load_map(tmp_path / "again.tmj")) == play(load_map(inn))


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="the sample maps are not beside the project")
@pytest.mark.parametrize(("name", "doors", "windows"), [("sampleMap", 1, 1), ("Blue Tower - Base", 4, 0)])
def test_dungeondraft_exports(tmp_path, name, doors, windows):
    direct, written = import_map(SAMPLES / "uvtt" / f"{name}.dd2vtt", tmp_path / "map.tmx")
    kinds = list(direct.board.edges.values())
    assert (len(direct.board.doors), kinds.count(Terrain.WINDOW)) == (doors, windows)
    assert [path.name for path in written] == ["map.tmx", "map.png"]
    assert play(load_map(written[0])) == play(direct)


def test_import_overwrites_nothing(inn, tmp_path):
    (tmp_path / "inn.png").write_text("mine")
    assert [path.name for path in import_map(inn, tmp_path / "inn.tmx")[1]] == ["inn.tmx", "inn-2.png"]
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(FileRefusedError):
        import_map(inn, tmp_path / "inn.tmx")
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
    assert (tmp_path / "inn.png").read_text() == "mine"


@pytest.mark.parametrize(
    ("name", "squares", "size"),
    [
        ("cave_30x20.png", None, (30, 20)),
        ("Cave 4x4 [30 X 20].jpg", None, (30, 20)),
        ("cave 20x30.bmp", None, (30, 20)),
        ("cave_30x20.png", (15, 10), (15, 10)),
        ("cave.png", (7, None), (7, 5)),
    ],
)
def test_a_picture_takes_its_squares_from_the_option_or_its_name(tmp_path, name, squares, size):
    path = noise(tmp_path / name, 300, 200)
    direct = load_map(path, squares)
    assert (direct.board.width, direct.board.height) == size
    assert import_map(path, tmp_path / "cave.tmx", squares)[1] == [tmp_path / "cave.tmx"]
    assert load_map(tmp_path / "cave.tmx").scenery == direct.scenery


@pytest.mark.parametrize("name", ["cave.png", "cave_300x200.png", "cave_10x10.png"])
def test_a_picture_without_plausible_squares_says_how_to_give_them(tmp_path, name):
    message = refusal(noise(tmp_path / name, 300, 200))
    assert "--squares 30x20" in message
    assert "squares:" in message


def test_swapped_columns_and_rows_get_a_warning(tmp_path):
    assert "stretched" in told(load_map(noise(tmp_path / "cave.png", 300, 200), (20, 30)).warnings)


def test_squares_as_typed():
    assert [parse_squares(text) for text in ("30x20", " 30 × 20 ", "30X20", "30")] == [(30, 20)] * 3 + [
        (30, None)
    ]
    for text in ("", "x", "0x5", "-3", "3x4x5", "2.5"):
        with pytest.raises(ValueError, match="squares"):
            parse_squares(text)
