"""Writes a Universal VTT file or a picture as a Tiled map, for the GM to go on editing."""

import io
import os
from pathlib import Path

import pygame

from game.content.battlemap import BattleMap
from game.content.maps import limits
from game.content.maps.files import MapError, unused_path
from game.content.maps.loading import TILED_SUFFIXES, load_picture_map, read_picture_map
from game.content.maps.picture_map import PictureMap, Squares
from game.content.maps.pictures import PICTURE_SUFFIXES, Picture, decode
from game.content.maps.reader import MapReader
from game.content.maps.tiled.document import to_xml
from game.content.problems import FileRefusedError, Problem
from game.text import say


def import_map(source: Path, target: Path, squares: Squares | None = None) -> tuple[BattleMap, list[Path]]:
    """The map, and the files written. No file is overwritten, and none is left if one cannot be written."""
    if target.suffix.lower() != ".tmx":
        raise FileRefusedError(Problem(target, say("map.import.not_tmx")))
    reader = MapReader(source, thorough=True)
    with reader.catch_errors():
        if source.suffix.lower() in TILED_SUFFIXES:
            raise MapError("map.import.already_tiled")
        picture_map = read_picture_map(reader, squares)
        # Tiled would show a photograph on its side, so it gets the upright copy.
        as_is = source.suffix.lower() in PICTURE_SUFFIXES and picture_map.picture is reader.pictures[source]
        battlemap = load_picture_map(picture_map, reader)
        return battlemap, _write(_files_to_write(picture_map, source if as_is else None, target))
    raise FileRefusedError(*reader.distinct_problems)


def _files_to_write(picture_map: PictureMap, picture_file: Path | None, target: Path) -> dict[Path, bytes]:
    folder = target.parent.resolve()
    files: dict[Path, bytes] = {}
    name = ""
    if picture_file and picture_file.resolve().is_relative_to(folder):
        name = picture_file.resolve().relative_to(folder).as_posix()
    if picture_map.picture and (not name or name != _portable_name(name)):
        # A copy beside the map lets the folder be moved.
        suffix, data = _for_tiled(picture_map.picture)
        name = unused_path(target.with_name(_portable_name(target.stem) + suffix)).name
        files[target.with_name(name)] = data
    return {target: to_xml(picture_map.to_document(name).root).encode(), **files}


def _portable_name(name: str) -> str:
    """Without the characters that XML cannot hold, or that Windows takes for part of a path."""
    return "".join(char if char.isprintable() and char not in "\\:" else "_" for char in name)


def _for_tiled(picture: Picture) -> tuple[str, bytes]:
    """Not every build of Tiled can show WebP."""
    if picture.suffix == ".webp":
        png = io.BytesIO()
        pygame.image.save(decode(picture), png, ".png")
        if png.tell() <= limits.FILE_BYTES:
            return ".png", png.getvalue()
    return picture.suffix, picture.data


def _write(files: dict[Path, bytes]) -> list[Path]:
    if existing := [path for path in files if os.path.lexists(path)]:
        raise FileRefusedError(*(Problem(path, say("map.import.exists")) for path in existing))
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
