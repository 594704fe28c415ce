"""Lights and lighting, as a GM writes them on a map or an exporter does."""

import json

import pytest
from PIL import Image

from game.board.light import FLAME, LARGEST_RADIUS, MOST_LIGHTS
from game.cli.main import main
from game.content.loading import load_encounter
from game.content.maps import import_map, load_map
from game.folders import MAPS
from tests.content.maps.map_folder import (
    layer,
    line,
    map_object,
    objects,
    problem_text,
    props,
    refusal,
    tag,
    tile,
    tileset,
)
from tests.content.maps.test_import import encoded, export, points


def light(x=1.5, y=1.5, **properties):
    return map_object("light", x, y, inside=props(**properties))


def facts(battlemap):
    return [(each.at, each.radius, each.colour) for each in battlemap.lights]


@pytest.mark.parametrize(
    ("properties", "radius", "colour"),
    [
        ({}, 4, FLAME),
        ({"radius": 2.5, "colour": "#ff102030"}, 2.5, (16, 32, 48)),
        ({"Rayon": "9 m", "couleur": "#102030"}, 6, (16, 32, 48)),
        ({"radius": "lantern", "color": "red"}, 6, (255, 0, 0)),
    ],
)
def test_a_light_in_any_spelling(maps, properties, radius, colour):
    battlemap = maps.load(objects(light(**properties)))
    assert (facts(battlemap), battlemap.warnings) == ([((1, 1), radius, colour)], ())


def test_a_circle_gives_its_own_radius(maps):
    circle = map_object("lumière", 0.5, -0.5, 4, 4, inside=tag("ellipse"))
    assert facts(maps.load(objects(circle))) == [((2, 1), 2, FLAME)]


def test_a_layer_named_lights_makes_lights_of_objects_but_not_of_painted_tiles(maps):
    battlemap = maps.load(
        layer("Lights", "11... ..... ....."), objects(map_object("", 3.5, 1.5), name="Lights")
    )
    assert facts(battlemap) == [((3, 1), 4, FLAME)]


def test_a_tile_may_give_light_and_keep_its_class(maps):
    tiles = tileset(tile(1, "obstacle", props(light=3)), tile(2, "", props(light=True)))
    battlemap = maps.load(layer("props", "1.2.. ..... ....."), tiles=tiles)
    assert facts(battlemap) == [((0, 0), 3, FLAME), ((2, 0), 4, FLAME)]
    assert battlemap.board.terrain((0, 0)).name == "OBSTACLE"


def test_a_light_shines_on_its_own_side_of_a_wall(maps):
    in_a_wall = maps.load(layer("walls", "..... 11111 ....."), objects(light(2.5, 1.2)))
    by_a_slanting_one = maps.load(objects(line("wall", (1.2, 0), (1.4, 3)), light(1.1, 1.5)))
    assert [each.lights[0].at for each in (in_a_wall, by_a_slanting_one)] == [(2, 0), (0, 1)]


def test_mistakes_and_limits_are_refused_by_name(maps):
    assert "at most 60 squares" in maps.refusal(objects(light(radius=LARGEST_RADIUS + 1)))
    assert "too many lights" in maps.refusal(objects(light() * (MOST_LIGHTS + 1)))
    assert "did you mean “dark”" in maps.refusal(props(lighting="drak"))
    assert "not a colour" in problem_text(maps.load(objects(light(colour="warm"))).warnings)


def test_an_encounters_lighting_comes_before_its_maps(maps):
    maps.write(props(Éclairage="nuit"))
    for options, wanted in (("{}", "dark"), ("{lighting: dusk}", "dusk")):
        (file := maps.folder / "fight.yaml").write_text(f"map: map.tmx\noptions: {options}")
        assert load_encounter(file).battle().lighting == wanted


@pytest.mark.parametrize(
    ("ambient", "lighting"), [("ffffffff", None), ("ff808090", "dusk"), ("ff202040", "dark")]
)
def test_an_exports_lights_are_the_same_once_imported(tmp_path, ambient, lighting):
    lights = [{"position": points((4.6, 3.1))[0], "range": 5, "color": "ff4dd569"}]
    environment = {"ambient_light": ambient, "baked_lighting": True}
    image = encoded(Image.new("RGB", (240, 200)))
    path = export(tmp_path, origin=(2, 1), lights=lights, environment=environment, image=image)
    direct, (imported, _) = import_map(path, tmp_path / "map.tmx")
    for battlemap in (direct, load_map(imported)):
        assert facts(battlemap) == [((2, 2), 2.5, (0x4D, 0xD5, 0x69))]
        assert (battlemap.lighting, battlemap.warnings) == (lighting, ())
        assert battlemap.scenery.layout.baked_lighting == (lighting is not None)


def test_an_export_with_a_light_past_the_limit_is_refused(tmp_path):
    lights = [{"position": points((1, 1))[0], "range": 500}]
    assert "the limit is 120" in refusal(export(tmp_path, lights=lights))


def test_our_own_fires_light_the_crypt():
    assert ((9, 12), 3, FLAME) in facts(load_map(MAPS / "crypt.tmx"))


def test_inspect_tells_which_visible_squares_are_seen(maps, capsys):
    maps.write(objects(light(8.5, 0.5, radius=0.5)), size=(10, 1))
    creature = "{kind: knight, name: Ann, at: [0, 0], darkvision: 10 ft}"
    (file := maps.folder / "fight.yaml").write_text(
        f"map: map.tmx\noptions: {{lighting: dark}}\ncreatures: [{creature}]"
    )
    main(["inspect", str(file), "--creature", "Ann", "--json"])
    figures = json.loads(capsys.readouterr().out)
    assert (len(figures["visible"]), [x for x, _ in figures["seen"]]) == (10, [0, 1, 2, 7, 8, 9])
