"""Loads a map file of any format as a `BattleMap`."""

from collections.abc import Iterable
from pathlib import Path
from xml.etree.ElementTree import Element

from game.content.battlemap import BattleMap, FlawedMapError
from game.content.maps.chests import read_chest
from game.content.maps.classes.definitions import MapClass
from game.content.maps.classes.known_names import known_property, misspelt_property
from game.content.maps.classes.properties import PropertyReader
from game.content.maps.classes.scan import ScannedMap, scan_map
from game.content.maps.files import MapError, locate
from game.content.maps.lights import read_lighting, read_lights
from game.content.maps.picture_map import PictureMap, Squares, read_picture
from game.content.maps.pictures import PICTURE_SUFFIXES
from game.content.maps.places import read_exit, read_notes
from game.content.maps.reader import MapReader
from game.content.maps.scenery_builder import build_scenery
from game.content.maps.tiled.elements import read_root
from game.content.maps.tiled.layers import parse_map
from game.content.maps.tiled.properties import Project, find_project, overlay
from game.content.maps.universal_vtt import VTT_SUFFIXES, read_vtt
from game.content.problems import FileRefusedError
from game.content.scenery import Scenery
from game.text import say

TILED_SUFFIXES = (".tmx", ".tmj", ".json")
MAP_SUFFIXES = (*TILED_SUFFIXES, *VTT_SUFFIXES, *PICTURE_SUFFIXES)
_MOST_MOVEMENT = 999
_MAP_PROPERTIES = ("base_movement", "rules", "lighting", "baked_lighting")


def load_map(path: Path, squares: Squares | None = None, *, thorough: bool = False) -> BattleMap:
    """Raises FileRefusedError with every problem found.

    `squares` is the size of a plain picture. A picture that is missing, cut short or fails its checksum is
    always refused; `thorough` also decodes each one, which takes seconds for the largest.
    """
    reader = MapReader(path, thorough)
    with reader.catch_errors():
        if path.suffix.lower() in TILED_SUFFIXES:
            _warn_of_squares(reader, squares)
            return _read_map(read_root(reader, path, "map"), reader, find_project(reader))
        return load_picture_map(read_picture_map(reader, squares), reader)
    raise FileRefusedError(*reader.distinct_problems)


def read_picture_map(reader: MapReader, squares: Squares | None) -> PictureMap:
    suffix = reader.path.suffix.lower()
    if suffix in VTT_SUFFIXES:
        _warn_of_squares(reader, squares)
        return read_vtt(reader)
    if suffix in PICTURE_SUFFIXES:
        return read_picture(reader, squares)
    raise MapError("map.file.suffix", suffixes=MAP_SUFFIXES)


def load_picture_map(picture_map: PictureMap, reader: MapReader) -> BattleMap:
    if picture_map.picture:
        # The picture may only exist in memory, so the reader is given it under a made-up file name.
        reader.pictures[locate("picture", reader.path.parent)] = picture_map.picture
    return _read_map(picture_map.to_document("picture").root, reader, Project())


def _warn_of_squares(reader: MapReader, squares: Squares | None) -> None:
    if squares:
        reader.warn(say("map.picture.own_squares"))


def _read_map(root: Element, reader: MapReader, project: Project) -> BattleMap:
    return build_map(scan_map(parse_map(root, reader, project), reader), project)


def build_map(scanned: ScannedMap, project: Project) -> BattleMap:
    parsed, reader = scanned.parsed, scanned.builder.reader
    board, markers = scanned.builder.board(), scanned.builder.markers
    properties = PropertyReader(reader, overlay(parsed.meta.defaults, parsed.meta.properties))
    properties.warn_of_typos(_MAP_PROPERTIES)
    _warn_of_unread(parsed.meta.properties, project, reader)
    # Tiled gives a number that nobody has filled in the value 0.
    base_movement = properties.integer("base_movement", 0, _MOST_MOVEMENT) or None
    rules = str(properties.get("rules") or "").strip() or None
    exits = tuple(read_exit(marker, reader) for marker in markers[MapClass.EXIT])
    chests = tuple(read_chest(marker, reader) for marker in markers[MapClass.CHEST])
    notes, handouts = read_notes(markers[MapClass.NOTE], reader)
    baked = properties.flag("baked_lighting")
    lighting, lights = read_lighting(properties), read_lights(scanned, board, baked)
    valid = all(problem.warning for problem in reader.problems)
    battlemap = BattleMap(
        board=board,
        scenery=build_scenery(scanned, board, baked) if valid else Scenery.blank(board.width, board.height),
        creatures=tuple(markers[MapClass.CREATURE]),
        traps=tuple(markers[MapClass.TRAP]),
        starts=tuple(dict.fromkeys(at for start in markers[MapClass.START] for at in start.squares)),
        chests=chests,
        exits=exits,
        notes=notes,
        handouts=handouts,
        lights=lights,
        lighting=lighting,
        base_movement=base_movement,
        rules=rules,
        warnings=reader.distinct_problems,
        files=tuple(reader.files),
    )
    if not valid:
        raise FlawedMapError(battlemap)
    return battlemap


def _warn_of_unread(names: Iterable[str], project: Project, reader: MapReader) -> None:
    unread = [
        name
        for name in names
        if known_property(name) not in _MAP_PROPERTIES and not misspelt_property(name, _MAP_PROPERTIES)
    ]
    for key, listed in (
        ("map.property.unread", unread),
        ("map.property.no_type", list(project.unknown_types)),
    ):
        if listed:
            reader.warn(say(key, names=tuple(say("map.quoted", name=name[:40]) for name in listed[:8])))
