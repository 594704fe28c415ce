"""The files of the maps that a GM makes in the window: new ones, and copies of those that we never write."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any, NamedTuple

from game.content.encounter import Encounter
from game.content.forms.field_shapes import FieldShape, shape_of
from game.content.forms.reader import Reader
from game.content.forms.yaml_file import read_source, read_yaml
from game.content.loading import YAML_SUFFIXES, EncounterHeader, read_header
from game.content.maps.editing.edited_map import read_document
from game.content.maps.files import locate, unused_path
from game.content.maps.importing import import_map
from game.content.maps.loading import TILED_SUFFIXES
from game.content.maps.painting.tileset import TILESET, install_tileset
from game.content.maps.picture_map import Squares
from game.content.problems import FileRefusedError, refusing_failed_writes, write_file
from game.content.yaml_editing.formatting import block
from game.content.yaml_editing.splicing import YamlEditor
from game.folders import MAPS, home, is_shipped, write_atomically

_LONGEST_STEM = 60


class MapFiles(NamedTuple):
    played: Path
    """An encounter, or the map itself if it has none."""
    map: Path

    @classmethod
    def of(cls, encounter: Encounter) -> "MapFiles":
        return cls(encounter.file, encounter.map.files[0])

    @property
    def has_encounter(self) -> bool:
        return self.played.suffix.lower() in YAML_SUFFIXES

    @property
    def need_a_copy(self) -> bool:
        """Before an encounter can be written: they came with the app, or are a bare picture or export."""
        bare_picture = not self.has_encounter and self.map.suffix.lower() not in TILED_SUFFIXES
        return bare_picture or is_shipped(self.played)

    @property
    def editable(self) -> bool:
        return self.map.suffix.lower() == ".tmx" and not any(map(is_shipped, self))


def own_folder() -> Path:
    return home() / "maps"


def relative_path(target: Path, folder: Path) -> PurePosixPath:
    """As one file names another. Between two drives of Windows, only a full path will do."""
    with suppress(ValueError):
        target = Path(os.path.relpath(target.resolve(), folder.resolve()))
    return PurePosixPath(target.as_posix())


def folder_beside(encounter: Path | None) -> Path:
    return (
        encounter.parent if encounter and encounter.is_file() and not is_shipped(encounter) else own_folder()
    )


def make_map(name: str, rules: str, tmx: Callable[[str], str], like: Path | None = None) -> MapFiles:
    """A map and its encounter. `tmx` gives the map's text, from the path of the tileset.

    They take the party and the bestiary of the encounter that they are `like`, and go in its folder.
    Raises FileRefusedError.
    """
    folder = folder_beside(like)
    played = unused_path(folder / f"{file_stem(name)}.yaml", ".tmx")
    files, linked = MapFiles(played, played.with_suffix(".tmx")), linked_files(like)
    linked.setdefault("party", MAPS / "parties" / f"{rules}.yaml")
    with refusing_failed_writes(played):
        paths = {key: str(relative_path(_own_copy(path), folder)) for key, path in linked.items()}
        write_atomically(files.map, tmx(install_tileset(folder)).encode())
    _write_encounter(played, {"name": name, "map": files.map.name, "rules": rules, **paths})
    return files


def file_stem(name: str) -> str:
    """A name as every system can spell it, with nothing that leads to another folder."""
    words = re.sub(r'[\s<>:"/\\|?*]+', " ", "".join(char if char.isprintable() else " " for char in name))
    stem = words[:_LONGEST_STEM].strip(" .") or "map"
    return f"_{stem}" if re.fullmatch(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", stem, re.IGNORECASE) else stem


def editable_files(encounter: Encounter, squares: Squares | None = None) -> MapFiles:
    """Its own if they can be edited, else new ones that play the same. Raises FileRefusedError."""
    files = MapFiles.of(encounter)
    with refusing_failed_writes(files.map):
        if is_shipped(files.played):
            return _copy_shipped(encounter.files, files)
        if is_shipped(files.map):
            tmx = _copy_shipped(encounter.map.files, MapFiles(files.map, files.map)).map
        elif files.editable:
            return files
        elif files.map.suffix.lower() in TILED_SUFFIXES:
            tmx = unused_path(files.map.with_suffix(".tmx"))
            write_atomically(tmx, read_document(files.map)[0].to_bytes())
        else:
            tmx = import_picture(files, squares)
    if not files.has_encounter:
        return MapFiles(tmx, tmx)
    link_file(files.played, "map", tmx)
    return MapFiles(files.played, tmx)


def earlier_copy(files: MapFiles) -> Path | None:
    """What `editable_files` made of a picture, an export or a shipped map, going by its name."""
    if files.played.resolve().is_relative_to(MAPS.resolve()):
        copy = own_folder() / files.played.resolve().relative_to(MAPS.resolve())
    elif files.has_encounter or files.map.suffix.lower() in TILED_SUFFIXES:
        return None
    else:
        copy = own_folder() / f"{file_stem(files.map.stem)}.tmx"
    return next((path for path in (copy.with_suffix(".yaml"), copy) if path.is_file()), None)


def import_picture(files: MapFiles, squares: Squares | None) -> Path:
    folder = files.played.parent if files.has_encounter else own_folder()
    if files.has_encounter and not squares and (stated := _header(files.played).squares):
        squares = stated[0], stated[1] if stated[1:] else None
    import_map(files.map, tmx := unused_path(folder / f"{file_stem(files.map.stem)}.tmx"), squares)
    return tmx


def add_encounter(files: MapFiles, rules: str) -> MapFiles:
    """For a map that has none, beside it. Raises FileRefusedError."""
    played = unused_path(files.map.with_suffix(".yaml"))
    _write_encounter(played, {"map": files.map.name, "rules": rules})
    return MapFiles(played, files.map)


def _write_encounter(path: Path, fields: dict[str, str]) -> None:
    write_file(path, f"{block(fields)}\n".encode())


def _header(path: Path) -> EncounterHeader:
    return read_header(Reader(path), read_yaml(path))[0]


def linked_files(encounter: Path | None) -> dict[str, Path]:
    with suppress(FileRefusedError):
        if encounter and encounter.suffix.lower() in YAML_SUFFIXES:
            header = _header(encounter)
            named = {"party": header.party, "bestiary": header.bestiary}
            return {key: locate(name, encounter.parent) for key, name in named.items() if name}
    return {}


def link_file(encounter: Path, field: str, file: Path) -> None:
    """Name a map or a bestiary in an encounter. Every other character of it stays as it was typed."""
    header = _header(encounter)
    if (named := getattr(header, field)) and locate(named, encounter.parent) == file.resolve():
        return
    before: dict[str, Any] = {field: named}
    if field == "map" and header.squares:  # A Tiled map has its own.
        before["squares"] = header.squares
    _edit(encounter, before, {field: str(relative_path(file, encounter.parent))}, shape_of(EncounterHeader))


def set_field(encounter: Path, field: str, value: object) -> None:
    """Replace one of an encounter's fields whole; None removes it. Raises FileRefusedError."""
    kept = {"map": _header(encounter).map}
    shape = FieldShape(fields=dict.fromkeys(("map", field), FieldShape()))
    _edit(encounter, kept | {field: ""}, kept | ({} if value is None else {field: value}), shape)


def _edit(encounter: Path, before: dict[str, Any], after: dict[str, Any], shape: FieldShape) -> None:
    text, encoding = read_source(encounter)
    editor = YamlEditor(text)
    editor.update(before, after, shape)
    write_file(encounter, (editor.source).encode(encoding))


def _own_copy(path: Path) -> Path:
    """Of a party or a bestiary that came with the app. A copy that is there already is kept."""
    if not path.resolve().is_relative_to(MAPS.resolve()):
        return path
    if not (copy := own_folder() / path.resolve().relative_to(MAPS.resolve())).exists():
        write_atomically(copy, path.read_bytes())
    return copy


def _copy_shipped(needed: tuple[Path, ...], files: MapFiles) -> MapFiles:
    """A map that has a folder takes all of that folder with it, so that its exits lead to the copies."""
    folder = files.map.resolve().parent
    if folder == MAPS.resolve():
        tmx = unused_path(own_folder() / files.map.name, files.played.suffix)
        copies = {files.map.resolve(): tmx, files.played.resolve(): tmx.with_suffix(files.played.suffix)}
    else:
        target = unused_path(own_folder() / folder.name)
        copies = {file: target / file.relative_to(folder) for file in folder.rglob("*") if file.is_file()}
    install_tileset(own_folder())
    for file in needed:
        if file.resolve() not in copies:
            _own_copy(file)
    for file, copy in copies.items():
        write_atomically(copy, _with_own_tileset(file, copy) if file.suffix == ".tmx" else file.read_bytes())
    copied = MapFiles(*(copies[file.resolve()] for file in files))
    if copied.has_encounter:
        link_file(copied.played, "map", copied.map)
    return copied


def _with_own_tileset(shipped: Path, copy: Path) -> bytes:
    document, ours = read_document(shipped)[0], own_folder() / install_tileset(own_folder())
    for reference in document.root.iterfind("tileset"):
        if PureWindowsPath(reference.get("source", "")).name == TILESET.name:
            reference.set("source", str(relative_path(ours, copy.parent)))
    return document.to_bytes()
