"""Classifies every tile and object of a map, layer by layer, and hands them to a `BoardBuilder`."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import compress

from game.board.squares import Square
from game.content.maps.classes.board_builder import BoardBuilder
from game.content.maps.classes.classifier import Feature, LayerClassifier
from game.content.maps.classes.definitions import TERRAIN_CLASSES
from game.content.maps.classes.names import parse_name
from game.content.maps.geometry import Rasteriser, Shape, ShapeType, square_at
from game.content.maps.reader import MapReader
from game.content.maps.tiled.parsed import GidLayer, MapObject, ObjectLayer, ParsedMap, Tile
from game.text import say


@dataclass
class ScannedMap:
    """A map with the class of each tile and object, so that the art can leave the secret ones out."""

    parsed: ParsedMap
    builder: BoardBuilder
    tiles: dict[GidLayer, dict[int, Feature]] = field(default_factory=dict)
    objects: dict[MapObject, Feature] = field(default_factory=dict)

    def in_squares(self, shape: Shape) -> Shape:
        width, height = self.parsed.layout.tile
        return shape.mapped(lambda x, y: (x / width, y / height))

    def shift(self, layer: GidLayer) -> Square:
        """Tiles count where they show, so an offset of over half a square moves them."""
        across, down = (
            int(math.copysign(math.ceil(abs(offset) / side - 0.5), offset))
            for offset, side in zip(layer.info.offset, self.parsed.layout.tile, strict=True)
        )
        return across, down


def scan_map(parsed: ParsedMap, reader: MapReader) -> ScannedMap:
    scanned = ScannedMap(parsed, BoardBuilder(reader, Rasteriser(*parsed.layout.squares)))
    for layer in parsed.layers:
        if isinstance(layer, GidLayer):
            _scan_tiles(scanned, layer)
        elif not layer.is_image:
            _scan_objects(scanned, layer)
        elif any(parse_name(word).map_class for word in (layer.info.name, layer.info.metas[0].class_name)):
            reader.warn(say("map.layer.picture_only"), layer.info.name)
    return scanned


def _scan_tiles(scanned: ScannedMap, layer: GidLayer) -> None:
    parsed, builder, gids = scanned.parsed, scanned.builder, layer.gids
    width, (across, down) = builder.grid.width, scanned.shift(layer)
    # Each distinct tile is classified once, and its warnings name the first square that has it.
    first_indexes = dict(zip(reversed(gids), range(len(gids) - 1, -1, -1), strict=True))
    classifier = LayerClassifier(builder.reader, layer.info, of_tiles=True)
    features = scanned.tiles[layer] = {}
    for first, gid in sorted((first, gid) for gid, first in first_indexes.items() if gid in parsed.tiles):
        square = first % width + across, first // width + down
        if feature := classifier.classify(None, parsed.tiles[gid], square):
            features[gid] = feature
    if not features:
        return

    indexes_by_gid: dict[int, list[int]] = {gid: [] for gid in features}
    for index in compress(range(len(gids)), map(features.__contains__, gids)):
        indexes_by_gid[gids[index]].append(index)
    others: dict[Square, Feature] = {}
    for gid, indexes in indexes_by_gid.items():
        feature = features[gid]
        is_terrain = feature.map_class in TERRAIN_CLASSES
        footprint = _footprint(scanned, parsed.tiles[gid]) if is_terrain else [(0, 0)]
        if is_terrain and footprint == [(0, 0)] and not (across or down):
            builder.add_terrain(feature, indexes)
            continue
        builder.grid.quota.spend(len(indexes) * len(footprint))
        squares = [(at % width + across + x, at // width + down + y) for at in indexes for x, y in footprint]
        if not is_terrain and (lost := [at for at in squares if at not in builder.grid]):
            builder.report_outside(feature, lost[0], layer.info.name)
        squares = [square for square in squares if square in builder.grid]
        if is_terrain:
            builder.add_squares(feature, squares, layer.info.name)
        else:
            others.update(dict.fromkeys(squares, feature))
    builder.add_tiles(dict(sorted(others.items(), key=lambda entry: entry[0][::-1])), layer.info.name)


def _footprint(scanned: ScannedMap, tile: Tile) -> list[Square]:
    """The squares that a tile takes, as offsets. A large one takes those under its collision shapes."""
    look, (width, height) = scanned.parsed.layout.looks[tile.look], scanned.parsed.layout.tile
    if not tile.colliders or (look.size[0] <= width and look.size[1] <= height):
        return [(0, 0)]
    rectangle = scanned.in_squares(Shape.rectangle(*look.box(look.frames[0].cut, 0, height, *look.size)))
    left, top, right, bottom = rectangle.bounds
    u, v = math.floor(left), math.floor(top)
    around = Rasteriser(math.ceil(right) - u, math.ceil(bottom) - v, scanned.builder.grid.quota)
    rectangle = rectangle.mapped(lambda x, y: (x - u, y - v))
    offsets = ((x + u, y + v) for x, y in _collider_squares(tile, rectangle, around))
    return list(dict.fromkeys(offsets)) or [(0, 0)]


def _collider_squares(tile: Tile, rectangle: Shape, grid: Rasteriser) -> Iterator[Square]:
    for collider in tile.colliders:
        yield from grid.occupied(collider.onto(rectangle))


def _scan_objects(scanned: ScannedMap, layer: ObjectLayer) -> None:
    builder, name = scanned.builder, layer.info.name
    before = len(builder.reader.problems)
    classifier = LayerClassifier(builder.reader, layer.info)
    unclassed: list[Square] = []
    explained = len(builder.reader.problems) > before
    for obj in layer.objects:
        shape, tile = scanned.in_squares(obj.shape), obj.tile
        before = len(builder.reader.problems)
        # A note written on the layer of walls is no wall.
        is_text, square = shape.type is ShapeType.TEXT, square_at(shape.middle)
        feature = classifier.classify(obj.meta, tile, square, inherits=not is_text or classifier.holds_notes)
        if not feature:
            if not tile and not is_text and len(builder.reader.problems) == before:
                unclassed.append(square)
            continue
        scanned.objects[obj] = feature
        if tile and tile.colliders and feature.map_class in TERRAIN_CLASSES:
            builder.add_squares(feature, list(_collider_squares(tile, shape, builder.grid)), name)
        else:
            builder.add_shape(feature, shape, name)
    if unclassed and not (explained or classifier.is_art):
        builder.reader.warn(say("map.object.unclassed", count=len(unclassed)), name, unclassed[0])
