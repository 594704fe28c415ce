"""What each edit draws, as the map is then read back."""

import random
import shutil
import subprocess
from copy import deepcopy
from itertools import product

import pytest

from game.board.squares import Edge
from game.board.terrain import Terrain
from game.content.maps import import_map, load_map
from game.content.maps.editing.doors import DOOR_TYPES, draw_door
from game.content.maps.editing.drawing import Drawing
from game.content.maps.editing.edited_map import ChangedOutsideError, EditedMap
from game.content.maps.editing.erasing import erase_area, erase_at
from game.content.maps.editing.palette import PALETTE
from game.content.maps.editing.rectangles import squares_between
from game.content.maps.editing.survey import survey_map
from game.content.maps.painting.canvas import TileCanvas
from game.content.maps.painting.tileset import TILESET, ShippedTileset
from game.content.maps.tiled.document import to_xml
from game.content.maps.tiled.elements import parse_root
from game.rules.errors import FieldError
from tests.content.maps.map_folder import SAMPLES, noise

EDITS = {"door": draw_door, "erase": erase_area, "erase_at": erase_at}
TILES = ShippedTileset()
SIGNS = dict(zip(Terrain, ".#oPWD", strict=True))


class Editor:
    def __init__(self, path):
        self.edited = EditedMap(path)
        self.survey = self.edited.first_survey

    def __getattr__(self, method):
        def edit(*arguments):
            drawing = Drawing(self.edited.document, self.survey, TILES)
            if method in EDITS:
                EDITS[method](drawing, *arguments)
            else:
                getattr(drawing if hasattr(drawing, method) else drawing.tiles, method)(*arguments)
            self.edited.commit(drawing.document)
            self.survey = survey_map(drawing.document, self.edited.path, self.survey)
            return self

        return edit

    def save(self):
        self.edited.save(self.edited.document)
        return load_map(self.edited.path)

    @property
    def board(self):
        return self.survey.battlemap.board

    @property
    def rows(self):
        board = self.board
        signs = [
            "~" if board.cost(at[::-1]) > 1 else SIGNS[board.terrain(at[::-1])]
            for at in product(range(board.height), range(board.width))
        ]
        return ["".join(signs[y : y + board.width]) for y in range(0, len(signs), board.width)]

    def pieces(self):
        """What lies on each square, whichever layers hold it."""
        layers = Drawing(self.edited.document, self.survey, TILES).tiles.layers
        squares = product(range(self.board.width), range(self.board.height))
        return {at: sorted((laid.piece.name, laid.piece.joins) for laid in layers.at(at)) for at in squares}


def meadow(folder, name="meadow.tmx", size=(9, 6)):
    canvas = TileCanvas(*size, random.Random(0))
    canvas.floor("grass", canvas.squares)
    (folder / name).write_text(canvas.tmx(TILESET.as_posix()), "utf-8")
    return Editor(folder / name)


@pytest.fixture
def field(tmp_path):
    return meadow(tmp_path)


@pytest.fixture
def picture(tmp_path):
    import_map(noise(tmp_path / "cave.png", 160, 120), tmp_path / "cave.tmx", (8, 6))
    return Editor(tmp_path / "cave.tmx")


def middle(x, y):
    return x + 0.5, y + 0.5


def hut(editor):
    return editor.room("stone room", squares_between((1, 1), (5, 4)), "Hut")


def test_a_room_has_walls_a_door_a_window_and_a_name(field):
    hut(field).door("locked door", middle(1, 2), middle(1, 2)).door("window", middle(3, 1), middle(3, 1))
    assert field.rows == [".........", ".##W##...", ".D...#...", ".#...#...", ".#####...", "........."]
    board = field.save().board
    assert [(door.squares, door.locked) for door in board.doors] == [(((1, 2),), True)]
    assert [(room.name, room.squares) for room in board.rooms] == [
        ("Hut", set(squares_between((2, 2), (4, 3))))
    ]


def test_a_room_that_shares_a_wall_keeps_the_door_in_it(field):
    hut(field).door("door", middle(5, 2), middle(5, 2)).room(
        "timber room", squares_between((5, 1), (8, 4)), "Shed"
    )
    assert field.rows[2] == ".#...D..#"


def test_a_room_keeps_the_stairs_inside_it_and_no_wall_buries_them(field):
    field.furnish("stairs", 0, (3, 2)).mark("exit", [(3, 2)]).move_start([(1, 2), (0, 2)])
    assert ("stairs", ()) in hut(field).pieces()[3, 2]
    assert field.survey.battlemap.starts == ((0, 2),)
    with pytest.raises(FieldError):
        field.wall("stone wall", [(3, 2)])


def test_a_secret_door_looks_like_the_wall_that_it_is_in(tmp_path):
    plain, secret = hut(meadow(tmp_path, "a.tmx")), hut(meadow(tmp_path, "b.tmx"))
    secret.door("door", middle(3, 4), middle(3, 4)).door("secret door", middle(3, 4), middle(3, 4))
    assert [door.secret for door in secret.board.doors] == [True]
    assert secret.pieces() == plain.pieces()


def test_walls_join_in_whatever_order_they_are_drawn_and_erasing_them_leaves_nothing(tmp_path):
    squares = random.Random(1).sample(squares_between((0, 0), (8, 5)), 25)
    at_once, one_by_one = meadow(tmp_path, "a.tmx"), meadow(tmp_path, "b.tmx")
    bare = at_once.pieces()
    for square in squares[:12]:
        one_by_one.wall("stone wall", [square])
    assert (
        one_by_one.wall("stone wall", squares[12:]).pieces() == at_once.wall("stone wall", squares).pieces()
    )
    assert at_once.erase(squares_between((0, 0), (8, 5))).pieces() == bare


def test_terrain_stops_at_walls_and_furniture_goes_whole(field):
    bare = field.pieces()
    field.furnish("oak", 0, (6, 2)).erase_at(middle(7, 3))
    assert field.pieces() == bare
    hut(field).terrain("mud", squares_between((0, 2), (3, 2))).furnish("table", 1, (4, 2))
    assert field.rows[2:4] == ["~#~~o#...", ".#..o#..."]
    assert field.move(middle(4, 3), middle(7, 4)).rows[2:5] == ["~#~~.#...", ".#...#.o.", ".#####.o."]


@pytest.mark.parametrize(
    ("method", "arguments", "key"),
    [
        ("door", ("door", middle(7, 2), middle(7, 2)), "door_needs_wall"),
        ("furnish", ("table", 0, (4, 2)), "wall_in_the_way"),
        ("room", ("cave room", [(7, 2), (8, 2)], ""), "room_too_small"),
        ("thin_wall", ([(7, 2), (7, 2)],), "wall_too_short"),
    ],
)
def test_an_edit_that_makes_no_sense_says_why(field, method, arguments, key):
    with pytest.raises(FieldError) as refusal:
        getattr(hut(field), method)(*arguments)
    assert refusal.value.cause.key == f"map_editor.{key}"


def test_on_a_picture_a_room_is_a_thin_wall_that_can_be_opened_and_cut(picture):
    picture.room("", squares_between((1, 1), (3, 2)), "Cell")
    assert len(picture.board.edges) == 10
    picture.door("secret door", (4.1, 1.5), (4.1, 1.5)).door("door", (3.9, 1.4), (3.9, 1.4))
    assert [(door.edges, door.secret) for door in picture.board.doors] == [((Edge(3, 1, True),), False)]
    before = set(picture.board.edges)
    assert before - set(picture.erase_at((2.5, 1.1)).board.edges) == {Edge(2, 0, False)}
    assert not picture.erase(squares_between((0, 0), (7, 5))).survey.objects


def test_erasing_part_of_some_terrain_keeps_the_rest_and_its_cost(picture):
    picture.cover("difficult", squares_between((1, 1), (3, 3)), {"cost": 4}).erase_at(middle(2, 2))
    assert picture.rows[1:4] == [".~~~....", ".~.~....", ".~~~...."]
    assert picture.board.cost((3, 3)) == 4


def test_random_edits_leave_a_map_that_reads_without_a_warning_and_undo_restores_its_bytes(field):
    rng, original = random.Random(0), field.edited.path.read_bytes()
    furniture = [name for names in PALETTE.furniture.values() for name in names]
    for _ in range(30):
        a, b = ((rng.randrange(9), rng.randrange(6)) for _ in range(2))
        area = squares_between(a, b)
        method, *arguments = rng.choice(
            [
                ("room", rng.choice(list(PALETTE.rooms)), area, "Room"),
                ("wall", rng.choice(PALETTE.walls), area[:5]),
                ("door", rng.choice(DOOR_TYPES), middle(*a), middle(*rng.choice([a, b]))),
                ("terrain", rng.choice(PALETTE.terrain), area),
                ("path", rng.choice(PALETTE.paths), area[:4]),
                ("furnish", rng.choice(furniture), rng.randrange(4), a),
                ("move", middle(*a), middle(*b)),
                ("erase_at", middle(*a)),
            ]
        )
        try:
            getattr(field, method)(*arguments)
        except FieldError:
            continue
        assert (field.survey.battlemap.warnings, field.survey.battlemap.scenery.unpainted) == ((), ())
    assert field.save().board.ground == field.board.ground
    while field.edited.can_undo:
        field.edited.undo()
    field.save()
    assert field.edited.path.read_bytes() == original


def test_what_tiled_has_saved_meanwhile_is_never_overwritten(field):
    path = field.edited.path
    path.write_bytes(theirs := path.read_bytes().replace(b'name="ground"', b'name="lawn"'))
    with pytest.raises(ChangedOutsideError):
        hut(field).save()
    assert len(load_map(field.edited.save_beside()).board.rooms) == 1
    assert path.read_bytes() == theirs


@pytest.mark.skipif(not shutil.which("tiled"), reason="needs Tiled")
def test_tiled_reads_what_was_drawn_and_saves_the_same_map(field, tmp_path, monkeypatch):
    hut(field).door("secret door", middle(1, 2), middle(1, 2)).thin_wall([(7, 0), (7, 3)])
    ours = (
        field.mark("note", [(3, 3)], "<Léa> & co", {"text": 'a "b"\nc'}).furnish("brazier", 0, (3, 2)).save()
    )
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    subprocess.run(
        ["tiled", "--export-map", "tmx", field.edited.path, tmp_path / "out.tmx"], check=True, timeout=60
    )
    theirs = load_map(tmp_path / "out.tmx")
    for part in ("scenery", "notes", "lights"):
        assert getattr(theirs, part) == getattr(ours, part)
    assert (theirs.board.doors, theirs.board.edges) == (ours.board.doors, ours.board.edges)


def public_maps():
    table = SAMPLES / "tiled" / "EXPECTED.tsv"
    rows = [line.split("\t") for line in table.read_text("utf-8").splitlines()] if table.exists() else []
    return [row[0] for row in rows if row[0].endswith(".tmx") and row[1] in ("picture", "loads")]


@pytest.mark.parametrize("name", public_maps())
def test_a_public_map_keeps_all_that_was_not_edited(name):
    editor = Editor(SAMPLES / "tiled" / name)
    original, before = parse_root(editor.edited.path.read_bytes(), "map"), editor.survey
    editor.mark("exit", [(0, 0)], "Way out")
    assert editor.survey.battlemap.exits[-1].squares == ((0, 0),)
    assert editor.survey.battlemap.scenery == before.battlemap.scenery
    written = parse_root(editor.edited.document.to_bytes(), "map")
    for layer in written.findall("objectgroup"):
        for added in layer.findall("object[@name='Way out']"):
            layer.remove(added)
    if len(written) > len(original):
        written.remove(written[-1])
    # An id may be added where Tiled would add one, and nothing else.
    for old, new in zip(original.iter(), (kept := deepcopy(written)).iter(), strict=True):
        for counter in ("nextlayerid", "nextobjectid"):
            old.attrib.pop(counter, None), new.attrib.pop(counter, None)
        if "id" not in old.attrib:
            new.attrib.pop("id", None)
    assert to_xml(kept).split() == to_xml(original).split()
