"""Writes a Universal VTT file or a picture as a Tiled map, for the GM to go on editing."""

import os
from pathlib import Path
from xml.etree.ElementTree import indent, tostring

from game.content.battlemap import BattleMap
from game.content.maps.conversion import Sketch, Squares, as_tiled
from game.content.maps.loading import TILED_SUFFIXES, load_sketch, read_sketch
from game.content.maps.pictures import PICTURE_SUFFIXES, Album
from game.content.maps.reading import MapError, Reading
from game.content.problems import FileRefusedError, Problem
from game.text import say


def import_map(source: Path, target: Path, squares: Squares | None = None) -> tuple[BattleMap, list[Path]]:
    """The map, and the files written. No file is overwritten, and none is left if one cannot be written."""
    if target.suffix.lower() != ".tmx":
        raise FileRefusedError(Problem(target, say("map.import.not_tmx")))
    reading = Reading(source)
    album = Album(reading, thorough=True)
    with reading.noting():
        if source.suffix.lower() in TILED_SUFFIXES:
            raise MapError("map.import.already_tiled")
        sketch = read_sketch(reading, album, squares)
        return load_sketch(sketch, reading, album), _write(_files(sketch, source, target))
    raise FileRefusedError(*reading.distinct_problems)


def _files(sketch: Sketch, source: Path, target: Path) -> dict[Path, bytes]:
    files: dict[Path, bytes] = {}
    name = ""
    beside = source.resolve().is_relative_to(target.parent.resolve())
    if source.suffix.lower() in PICTURE_SUFFIXES and beside and source.name.isprintable():
        name = source.resolve().relative_to(target.parent.resolve()).as_posix()
    elif sketch.picture:
        # A copy beside the map lets the folder be moved. XML cannot hold every sign that a file name can.
        name = "".join(sign if sign.isprintable() and sign not in "\\:" else "_" for sign in target.stem)
        name += sketch.picture.suffix
        files[target.with_name(name)] = sketch.picture.data
    root = as_tiled(sketch, name)
    indent(root, " ")
    return {target: tostring(root, "UTF-8", xml_declaration=True) + b"\n", **files}


def _write(files: dict[Path, bytes]) -> list[Path]:
    if taken := [path for path in files if os.path.lexists(path)]:
        raise FileRefusedError(*(Problem(path, say("map.import.exists")) for path in taken))
    written: list[Path] = []
    try:
        for path, data in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                written.append(path)
                file.write(data)
    except OSError:
        for path in written:
            path.unlink()
        raise
    return written
