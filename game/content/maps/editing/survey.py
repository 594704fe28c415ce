"""Reads a map that is being edited, just as it would be read to be played."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from game.board.squares import Square
from game.content.battlemap import BattleMap
from game.content.maps.classes.classifier import Feature
from game.content.maps.classes.definitions import MapClass
from game.content.maps.classes.known_names import known_property
from game.content.maps.classes.scan import ScannedMap, scan_map
from game.content.maps.geometry import Point, Rasteriser, Shape
from game.content.maps.loading import build_map
from game.content.maps.pictures import Picture
from game.content.maps.reader import MapReader
from game.content.maps.tiled.document import TiledDocument
from game.content.maps.tiled.layers import parse_map
from game.content.maps.tiled.parsed import ObjectLayer
from game.content.maps.tiled.properties import find_project
from game.content.problems import FileRefusedError


class DrawnObject(NamedTuple):
    """An object of the map that has a class."""

    id: str
    feature: Feature
    shape: Shape
    """In squares."""
    squares: tuple[Square, ...]

    @property
    def map_class(self) -> MapClass:
        return self.feature.map_class

    def get(self, name: str) -> Any:
        """A property, however it is spelt."""
        properties = self.feature.properties.items()
        return next(
            (value for key, value in properties if (known_property(key) or key.lower()) == name), None
        )


@dataclass(frozen=True)
class Survey:
    battlemap: BattleMap
    objects: tuple[DrawnObject, ...]
    classed_gids: tuple[frozenset[int], ...]
    """For each tile layer in the order of the file, the tiles that have a class."""
    origin: Point
    """Where square [0, 0] is among Tiled's pixels."""
    pictures: dict[Path, Picture] = field(repr=False)


def survey_map(document: TiledDocument, path: Path, earlier: Survey | None = None) -> Survey:
    """Raises FileRefusedError. The pictures of an `earlier` survey are not read again."""
    reader = MapReader(path, thorough=False)
    reader.pictures |= earlier.pictures if earlier else {}
    with reader.catch_errors():
        project = find_project(reader)
        scanned = scan_map(parse_map(document.root, reader, project), reader)
        battlemap, classed = build_map(scanned, project), tuple(map(frozenset, scanned.tiles.values()))
        return Survey(battlemap, tuple(_objects(scanned)), classed, scanned.parsed.origin, reader.pictures)
    raise FileRefusedError(*reader.distinct_problems)


def _objects(scanned: ScannedMap) -> Iterator[DrawnObject]:
    grid = Rasteriser(*scanned.parsed.layout.squares)
    for layer in scanned.parsed.layers:
        for obj in layer.objects if isinstance(layer, ObjectLayer) else ():
            if feature := scanned.objects.get(obj):
                shape = scanned.in_squares(obj.shape)
                yield DrawnObject(obj.id, feature, shape, tuple(grid.occupied(shape)))
