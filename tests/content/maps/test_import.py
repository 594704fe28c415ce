"""Universal VTT files and plain pictures, played directly and imported."""

import argparse
import base64
import io
import json
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from PIL import ExifTags, Image, ImageOps

from game.board.paths import Reach, Walker
from game.board.squares import Edge
from game.board.terrain import Door, Terrain
from game.cli import import_file as command
from game.content.maps import import_map, load_map, parse_squares
from game.content.maps.pictures import measure, upright
from game.content.problems import FileRefusedError
from game.ui.scenery import render_art
from tests.content.maps.map_folder import (
    SAMPLES,
    TELL,
    needs_tiled,
    noise,
    pixels,
    problem_text,
    refusal,
    rules_facts,
    run_tiled,
    tag,
    terrain,
)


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
    path = tmp_path / "l'auberge & co.dd2vtt"
    path.write_text(json.dumps(document))
    return path


def test_universal_vtt_keeps_its_walls_door_window_and_picture(inn):
    battlemap = load_map(inn)
    assert battlemap.board.doors == (Door(edges=(Edge(1, 0, True),)),)
    kinds = (Terrain.WALL, Terrain.WALL, Terrain.WINDOW, Terrain.WALL)
    assert battlemap.board.edges == {Edge(1, y, True): kind for y, kind in enumerate(kinds, 1)}
    assert pixels(render_art(battlemap.scenery)) == pixels(pygame.image.load(inn.with_name("art.png")))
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
    assert (rules_facts(imported), imported.scenery) == (rules_facts(direct), direct.scenery)


@needs_tiled
def test_tiled_opens_an_imported_map_and_saves_it_unchanged(inn, tmp_path):
    import_map(inn, tmp_path / "inn.tmx")
    run_tiled("tiled", "--export-map", tmp_path / "inn.tmx", tmp_path / "again.tmj", home=tmp_path)
    assert rules_facts(load_map(tmp_path / "again.tmj")) == rules_facts(load_map(inn))


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="the sample maps are not beside the project")
@pytest.mark.parametrize(("name", "doors", "windows"), [("sampleMap", 1, 1), ("Blue Tower - Base", 4, 0)])
def test_dungeondraft_exports(tmp_path, name, doors, windows):
    direct, written = import_map(SAMPLES / "uvtt" / f"{name}.dd2vtt", tmp_path / "map.tmx")
    kinds = list(direct.board.edges.values())
    assert (len(direct.board.doors), kinds.count(Terrain.WINDOW)) == (doors, windows)
    assert [path.name for path in written] == ["map.tmx", "map.png"]
    assert rules_facts(load_map(written[0])) == rules_facts(direct)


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
    assert "stretched" in problem_text(load_map(noise(tmp_path / "cave.png", 300, 200), (20, 30)).warnings)


def test_squares_as_typed():
    assert [parse_squares(text) for text in ("30x20", " 30 × 20 ", "30X20", "30")] == [(30, 20)] * 3 + [
        (30, None)
    ]
    for text in ("", "x", "0x5", "-3", "3x4x5", "2.5"):
        with pytest.raises(ValueError, match="squares"):
            parse_squares(text)


ROOM = [(3, 3), (7, 3), (7, 6), (3, 6), (3, 3)]
FLOOR = (200, 40, 40, 255)


def export(folder, name="map.dd2vtt", origin=(0, 0), size=(6, 5), **parts):
    resolution = {"map_origin": points(origin)[0], "map_size": points(size)[0], "pixels_per_grid": 40}
    (folder / name).write_text(json.dumps({"format": 0.3, "resolution": resolution, **parts}))
    return folder / name


def encoded(image, kind="PNG", **options):
    data = io.BytesIO()
    image.save(data, kind, **options)
    return base64.b64encode(data.getvalue()).decode()


def walkable(board, start):
    return set(Reach(board, Walker(start), 99).costs()) | {start}


@pytest.mark.parametrize("square", [40, 37.5])
@pytest.mark.parametrize("origin", [(1.4, 1.4), (1.6, 2), (2.5, 0.5), (-1.4, -0.7), (-2, -1), (1.999, 2.001)])
def test_a_crop_through_squares_leaves_the_room_on_its_floor(tmp_path, origin, square):
    art = Image.new("RGB", (round(10 * square), round(8 * square)))
    art.paste(FLOOR, [round((at - origin[n % 2]) * square) for n, at in enumerate((3, 3, 7, 6))])
    path = export(tmp_path, origin=origin, size=(10, 8), line_of_sight=[points(*ROOM)], image=encoded(art))
    direct, (imported, _) = import_map(path, tmp_path / "map.tmx")
    for battlemap in (direct, load_map(imported)):
        picture, side = render_art(battlemap.scenery), battlemap.scenery.layout.tile[0]
        floor = {
            (x, y)
            for x in range(battlemap.board.width)
            for y in range(battlemap.board.height)
            if all(picture.get_at((x * side + at, y * side + at)) == FLOOR for at in (2, side - 3))
        }
        assert len(floor) == 12
        assert walkable(battlemap.board, min(floor)) == floor
        assert battlemap.warnings == ()


def test_walls_that_follow_the_corner_of_the_picture_keep_its_grid(tmp_path):
    room = points(*((x + 0.4, y + 0.4) for x, y in ROOM))
    board = load_map(export(tmp_path, origin=(1.4, 1.4), size=(8, 7), line_of_sight=[room])).board
    assert (board.width, board.height) == (8, 7)
    assert walkable(board, (2, 2)) == {(x, y) for x in range(2, 6) for y in range(2, 5)}


def test_a_cut_square_is_no_way_round_a_wall(tmp_path):
    wall = points((3, 0.7), (3, 4.3))
    board = load_map(export(tmp_path, origin=(0, 0.7), size=(6, 3.6), line_of_sight=[wall])).board
    assert walkable(board, (0, 2)) == {(x, y) for x in range(3) for y in range(5)}


@pytest.mark.parametrize(
    ("name", "signature", "door", "warned"),
    [
        ("a.uvtt", {"format": 1.0, "software": "Arkenforge"}, True, False),
        ("a.dd2vtt", {"software": "arkenforge Master's Toolkit"}, True, False),
        ("a.dd2vtt", {}, False, False),
        ("a.uvtt", {}, False, False),
        ("a.uvtt", {"format": 1.0, "software": "Dungeondraft"}, False, False),
        ("a.uvtt", {"software": "Another"}, False, True),
        ("a.df2vtt", {"format": 1}, False, True),
    ],
)
def test_an_unclosed_portal_is_what_its_exporter_means(tmp_path, name, signature, door, warned):
    portal = {"bounds": points((3, 2), (3, 3)), "closed": False}
    path = export(tmp_path, name, line_of_sight=[points((3, 0), (3, 5))], portals=[portal], **signature)
    battlemap, (imported,) = import_map(path, tmp_path / "a.tmx")
    edge = Edge(2, 2, True)
    assert battlemap.board.doors == ((Door(edges=(edge,), open=True),) if door else ())
    assert (battlemap.board.edges.get(edge) is Terrain.WINDOW) != door
    assert ("windows or open doors" in problem_text(battlemap.warnings)) == warned
    assert rules_facts(load_map(imported)) == rules_facts(battlemap)


def test_the_unused_parts_of_an_export_are_named_in_one_warning(tmp_path):
    daylight = {"baked_lighting": True, "ambient_light": "ffffffff"}
    assert load_map(export(tmp_path, lights=[], environment=daylight, notes=[])).warnings == ()
    portal = {"bounds": points((3, 2), (3, 3)), "locked": True}
    parts = {"lights": [{"position": points((9, 9))[0], "range": 4}], "tokens": [{}]}
    (warning,) = load_map(export(tmp_path, portals=[portal], **parts)).warnings
    assert problem_text([warning]).endswith("1 light outside the picture, “tokens”, “locked”")


def test_an_object_that_blocks_no_square_is_among_the_unused_parts(tmp_path):
    stool = points((1.1, 1.1), (1.3, 1.1), (1.3, 1.3), (1.1, 1.1))
    (warning,) = load_map(export(tmp_path, objects_line_of_sight=[stool])).warnings
    assert problem_text([warning]).endswith("left out: 1 object too small to block a square")


def test_an_export_at_odds_with_its_picture_gets_a_warning(tmp_path):
    assert load_map(export(tmp_path, origin=(3, 3), line_of_sight=[points((3, 3), (9, 3))])).warnings == ()
    astray = export(tmp_path, origin=(50, 50), line_of_sight=[points(*ROOM)])
    assert "outside its picture" in problem_text(load_map(astray).warnings)
    assert "stretched" in problem_text(
        load_map(export(tmp_path, image=encoded(Image.new("RGB", (60, 100))))).warnings
    )


def photograph(path, orientation):
    """Four colours, stored so that a viewer shows 80 x 120 pixels. Returns what the viewer shows."""
    stored = Image.frombytes("RGB", (2, 2), bytes([250, 0, 0, 0, 250, 0, 0, 0, 250, 250, 250, 0]))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    stored.resize((120, 80) if orientation > 4 else (80, 120), Image.Resampling.NEAREST).save(path, exif=exif)
    with Image.open(path) as image:
        return ImageOps.exif_transpose(image)


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".webp"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photograph_is_upright_when_played_imported_or_exported(tmp_path, orientation, suffix):
    path = tmp_path / f"cave-8x12{suffix}"
    shown, original = photograph(path, orientation), path.read_bytes()
    inside = export(tmp_path, size=(8, 12), image=base64.b64encode(original).decode())
    for file in (path, import_map(path, path.with_suffix(".tmx"))[1][0], inside):
        battlemap = load_map(file)
        picture = render_art(battlemap.scenery)
        assert (battlemap.board.width, battlemap.board.height, battlemap.warnings) == (8, 12, ())
        for spot in ((10, 10), (70, 10), (10, 110), (70, 110)):
            assert picture.get_at(spot)[:3] == pytest.approx(shown.getpixel(spot), abs=12)
        stored = measure("", battlemap.scenery.pictures[0])
        assert upright(stored) is stored
    assert path.read_bytes() == original


def test_a_photograph_may_be_larger_than_pillow_usually_allows(tmp_path):
    Image.new("RGB", (8, 8)).save(path := tmp_path / "cave-100x100.jpg")
    data = path.read_bytes()
    size = data.index(b"\xff\xc0") + 5
    path.write_bytes(data[:size] + (14_000).to_bytes(2) * 2 + data[size + 4 :])
    assert load_map(path).board.width == 100


def test_a_photograph_in_a_tiled_map_stays_as_tiled_shows_it(maps):
    photograph(maps.folder / "cave.jpg", 6)
    battlemap = maps.load(tag("imagelayer", tag("image", source="cave.jpg")), size=(10, 10))
    assert render_art(battlemap.scenery).get_bounding_rect().size == (120, 80)


# The second has an orientation with no value.
@pytest.mark.filterwarnings("ignore:Metadata Warning")
@pytest.mark.parametrize(
    "table", [b"no table here", bytes.fromhex("4d4d002a 00000008 0001 0112 0003") + bytes(12)]
)
def test_unreadable_exif_leaves_a_picture_as_it_is(tmp_path, table):
    Image.new("RGB", (120, 80)).save(tmp_path / "cave-12x8.jpg", exif=b"Exif\0\0" + table)
    assert load_map(tmp_path / "cave-12x8.jpg").board.width == 12


def test_corrupt_exif_prints_nothing(tmp_path):
    table = bytes.fromhex("4d4d002a 00000008 0001 0112 0003")
    Image.new("RGB", (120, 80)).save(tmp_path / "cave-12x8.jpg", exif=b"Exif\0\0" + table)
    # In a process of its own, since pytest replaces the warning filters.
    arguments = [sys.executable, Path(__file__).parents[3] / "main.py", "import", tmp_path / "cave-12x8.jpg"]
    assert subprocess.run(arguments, capture_output=True, check=True).stderr == b""


def test_a_statue_is_solid_and_a_tent_is_hollow(tmp_path):
    statue, tent = (points((x, 1.1), (x + 1.8, 1.1), (x + 1.8, 2.9), (x, 2.9), (x, 1.2)) for x in (1.1, 4.1))
    flap = {"bounds": points((4.1, 1), (4.1, 2))}
    path = export(tmp_path, size=(7, 4), objects_line_of_sight=[statue, tent], portals=[flap])
    direct, (imported,) = import_map(path, tmp_path / "map.tmx")
    assert terrain(direct) == "....... .##.... .##.... ......."
    assert rules_facts(load_map(imported)) == rules_facts(direct)


def test_squares_given_for_a_map_with_its_own_grid_get_a_warning(maps):
    for path in (maps.write(), export(maps.folder)):
        assert "its own grid" in problem_text(load_map(path, (30, 20)).warnings)
