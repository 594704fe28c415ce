import pytest

from game.board.places import Exit, Note
from game.content.checking import check_file
from game.content.loading import load_encounter
from tests.content.maps.map_folder import MapFolder, layer, map_object, objects, problem_text, props, tag


@pytest.fixture
def maps(tmp_path):
    return MapFolder(tmp_path)


def way_out(to, x=0, name="", **more):
    return map_object("exit", x, 0, 1, 1, props(to=to, **more), name=name)


def test_an_exit_is_read_in_either_language_and_touching_tiles_are_one(maps):
    drawn = map_object("Sortie", 3, 1, 1, 2, props(vers="CAVE.tmx", arrivée=" puits "), name="Échelle")
    cave = maps.write(name="cave.tmx")
    battlemap = maps.load(layer("Exits", "11... ..... .....", props(to="cave.tmx")), objects(drawn))
    assert battlemap.exits == (
        Exit(((0, 0), (1, 0)), "", str(cave)),
        Exit(((3, 1), (3, 2)), "Échelle", str(cave), "puits"),
    )
    assert battlemap.warnings == ()


def test_a_layer_of_exit_doors_still_holds_doors(maps):
    battlemap = maps.load(objects(map_object("", 1, 1, 1, 1), name="Exit doors"))
    assert (len(battlemap.board.doors), battlemap.exits) == (1, ())


def test_notes_come_from_a_class_or_from_text_on_a_layer_of_notes(maps):
    letter = map_object("note", 1, 1, 1, 1, props(text="Burn this", picture="sheet.png"), name="Letter")
    battlemap = maps.load(
        objects(letter), objects(map_object("", 2, 0, 1, 1, tag("text", "A draught")), name="GM notes")
    )
    ((picture, data),) = battlemap.handouts.items()
    assert battlemap.notes == (
        Note(((1, 1),), "Letter", "Burn this", picture),
        Note(((2, 0),), "", "A draught"),
    )
    assert data == (maps.folder / "sheet.png").read_bytes()


def test_a_note_with_a_missing_picture_or_too_much_text_is_refused(maps):
    notes = [
        map_object("note", 1, 1, 1, 1, props(**p)) for p in ({"picture": "gone.png"}, {"text": "a" * 5001})
    ]
    refusal = maps.refusal(objects(*notes))
    assert "gone.png" in refusal
    assert "at most 5000 characters" in refusal


def test_check_goes_round_a_circle_of_maps_once(maps):
    for name, to in ("ab", "bc", "ca"):
        maps.write(objects(way_out(f"{to}.tmx"), way_out(f"{name}.tmx", 1)), name=f"{name}.tmx")
    assert check_file(maps.folder / "a.tmx") == []


@pytest.mark.parametrize(
    ("last", "told"),
    [
        (way_out("gone.tmx"), "b.tmx, square [0, 0]: error: this exit leads to “gone.tmx”, which is missing"),
        (way_out("torn.tmx"), "b.tmx, square [0, 0]: error: this exit leads to “torn.tmx”, which cannot be"),
        (
            way_out("a.tmx", arrive="well"),
            "error: this exit should arrive at “well”, but “a.tmx” has no exit",
        ),
        (way_out("d20.yaml"), "d20.yaml: error: this encounter is played under"),
        (way_out("", name="well"), "warning: this exit leads nowhere"),
    ],
)
def test_check_names_a_dead_exit_two_maps_away(maps, last, told):
    maps.write(objects(way_out("b.tmx")), name="a.tmx")
    maps.write(objects(last), name="b.tmx")
    (maps.folder / "torn.tmx").write_text("<map")
    (maps.folder / "d20.yaml").write_text("{map: a.tmx, rules: d20}")
    (start := maps.folder / "start.yaml").write_text("map: a.tmx")
    assert told in problem_text(check_file(start))


def test_an_exit_that_is_only_arrived_at_needs_no_destination(maps):
    maps.write(objects(way_out("", name="Well")), name="b.tmx")
    assert check_file(maps.write(objects(way_out("b.tmx", arrive="well")))) == []


@pytest.mark.parametrize("rules", ["rulebook", "d20", "adnd", "brigandyne"])
def test_a_later_encounter_starts_from_the_house_rules_and_kinds_but_not_the_dark(maps, rules):
    maps.write()
    (maps.folder / "kinds.yaml").write_text("grue: {kind: goblin, hp: 33}")
    (first := maps.folder / "first.yaml").write_text(
        f"{{map: map.tmx, rules: {rules}, bestiary: kinds.yaml,"
        " options: {sight: 3, fall: 1d4, room_distance: 2}}"
    )
    (later := maps.folder / "later.yaml").write_text(
        "{map: map.tmx, options: {room_distance: 9}, tables: {}, creatures: [{kind: grue, at: [1, 1]}]}"
    )
    house = load_encounter(first).bestiary
    encounter = load_encounter(later, house=house)
    options = encounter.rules.options
    assert (encounter.rules.name, options.sight, str(options.fall), options.room_distance) == (
        rules,
        None,
        "1d4",
        9,
    )
    assert encounter.rules.tables == house.rules.tables
    assert encounter.battle().creatures[0].hp == 33
