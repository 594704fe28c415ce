"""Walks a map's layers in the order of the file, and puts together its `ParsedMap`."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.content.maps import limits
from game.content.maps.files import LimitError, MapError, Quota, check_size
from game.content.maps.reader import MapReader
from game.content.maps.tiled.elements import read_bool, read_colour, read_float, read_int, read_opacity
from game.content.maps.tiled.objects import ObjectParser
from game.content.maps.tiled.parsed import GidLayer, LayerInfo, ObjectLayer, ParsedLayer, ParsedMap, Tile
from game.content.maps.tiled.properties import Project
from game.content.maps.tiled.tile_data import Area, Chunk, assemble, read_chunks
from game.content.maps.tiled.tilesets import GidLookup, Resources
from game.content.scenery import WHITE, SceneryLayout
from game.text import say

_CHUNK = 16
"""Tiled exports an infinite map in whole chunks of this many squares a side."""


class _ChunkedLayer(NamedTuple):
    """A tile layer that is not yet laid on the board."""

    info: LayerInfo
    chunks: list[Chunk]


def parse_map(root: Element, reader: MapReader, project: Project) -> ParsedMap:
    """Raises MapError if the whole map is unusable. A faulty part is reported to `reader` and left out."""
    orientation = root.get("orientation", "orthogonal")
    if orientation != "orthogonal":
        known = orientation in ("isometric", "staggered", "hexagonal")
        name = say(f"map.orientation.{orientation}") if known else orientation[:40]
        raise MapError("map.orientation", name=name)
    tile_size = read_int(root, "tilewidth", None, 1), read_int(root, "tileheight", None, 1)
    if max(tile_size) > limits.TILE_PIXELS:
        raise LimitError("map.limit.tile_pixels", limits.TILE_PIXELS)
    infinite = read_bool(root, "infinite")
    size = (1, 1) if infinite else (read_int(root, "width", None, 1), read_int(root, "height", None, 1))
    check_size(*size)
    area = exported = Area(0, 0, *size)

    resources = Resources(reader, project, tile_size)
    lookup = GidLookup.of(root, reader.path, resources)
    unplaced = list(_read_layers(root, resources, lookup, area, infinite))
    if infinite:
        area = _drawn_area(unplaced, tile_size)
        check_size(*area.size)
        exported = Area(
            *(n // _CHUNK * _CHUNK for n in area[:2]), *(-(-n // _CHUNK) * _CHUNK for n in area[2:])
        )

    layers = _place_layers(unplaced, area, tile_size)
    tiles = _find_tiles(layers, lookup, reader, area.size[0])
    for tileset in resources.tilesets.values():
        tileset.check_unused()
    corner = (exported.left - area.left) * tile_size[0], (exported.top - area.top) * tile_size[1]
    meta, order = resources.meta(root), root.get("renderorder", "right-down")
    layout = SceneryLayout(
        squares=area.size,
        tile=tile_size,
        canvas=(*corner, exported.size[0] * tile_size[0], exported.size[1] * tile_size[1]),
        looks=tuple(resources.looks),
        leftward=order.startswith("left"),
        upward=order.endswith("up"),
        background=read_colour(root, "backgroundcolor"),
    )
    origin = area.left * tile_size[0], area.top * tile_size[1]
    return ParsedMap(meta, layout, layers, tiles, tuple(resources.pictures), origin)


def _read_layers(
    root: Element, resources: Resources, lookup: GidLookup, area: Area, infinite: bool
) -> Iterator[_ChunkedLayer | ObjectLayer]:
    parser = ObjectParser(resources, lookup)
    squares = Quota("map.limit.layer_squares", limits.LAYER_SQUARES)
    for node, info in _walk_groups(root, LayerInfo(), resources, Quota("map.limit.layers", limits.LAYERS)):
        with resources.reader.catch_errors(layer=info.name):
            if node.tag == "layer":
                yield _ChunkedLayer(info, read_chunks(node, area.size, infinite, squares))
            elif node.tag == "objectgroup":
                yield ObjectLayer(info, parser.objects(node, info), top_down=node.get("draworder") != "index")
            else:
                yield ObjectLayer(info, parser.image(node, info), is_image=True)


def _walk_groups(
    group: Element, above: LayerInfo, resources: Resources, count: Quota
) -> Iterator[tuple[Element, LayerInfo]]:
    if len(above.metas) > limits.NESTING:
        raise LimitError("map.limit.nesting", limits.NESTING)
    for node in group:
        if node.tag not in ("layer", "objectgroup", "imagelayer", "group"):
            continue
        count.spend(1)
        with resources.reader.catch_errors(layer=node.get("name", "")):
            info = _layer_info(node, above, resources)
            if node.tag == "group":
                yield from _walk_groups(node, info, resources, count)
            else:
                yield node, info


def _layer_info(node: Element, above: LayerInfo, resources: Resources) -> LayerInfo:
    red, green, blue, alpha = (
        round(ours * theirs / 255)
        for ours, theirs in zip(read_colour(node, "tintcolor") or WHITE, above.tint, strict=True)
    )
    info = LayerInfo(
        metas=(resources.meta(node), *above.metas),
        visible=above.visible and read_bool(node, "visible", True),
        offset=(above.offset[0] + read_float(node, "offsetx"), above.offset[1] + read_float(node, "offsety")),
        opacity=above.opacity * read_opacity(node),
        tint=(red, green, blue, alpha),
    )
    if max(map(abs, info.offset)) > limits.COORDINATE:
        raise LimitError("map.limit.coordinate", limits.COORDINATE)
    if info.visible and (read_float(node, "parallaxx", 1), read_float(node, "parallaxy", 1)) != (1, 1):
        resources.reader.warn(say("map.layer.parallax"), info.name)
    if info.visible and (mode := node.get("mode", "normal")) != "normal":
        resources.reader.warn(say("map.layer.blend", mode=mode), info.name)
    return info


def _drawn_area(layers: list[_ChunkedLayer | ObjectLayer], tile_size: tuple[int, int]) -> Area:
    """What an infinite map's tiles and image layers cover, or its objects if it has neither."""
    painted: list[Area] = []
    objects: list[Area] = []
    for layer in layers:
        if isinstance(layer, _ChunkedLayer):
            painted += [stretch for chunk in layer.chunks for stretch in chunk.painted()]
            continue
        for obj in layer.objects:
            left, top, right, bottom = (side / tile_size[n % 2] for n, side in enumerate(obj.shape.bounds))
            x, y = math.floor(left), math.floor(top)
            area = Area(x, y, max(math.ceil(right), x + 1), max(math.ceil(bottom), y + 1))
            fixed = layer.is_image and obj.stamp and not any(obj.stamp.repeat)
            (painted if fixed else objects).append(area)
    if not (painted or objects):
        raise MapError("map.empty")
    lefts, tops, rights, bottoms = zip(*(painted or objects), strict=True)
    return Area(min(lefts), min(tops), max(rights), max(bottoms))


def _place_layers(
    layers: list[_ChunkedLayer | ObjectLayer], area: Area, tile_size: tuple[int, int]
) -> tuple[ParsedLayer, ...]:
    count = sum(isinstance(layer, _ChunkedLayer) for layer in layers)
    Quota("map.limit.layer_squares", limits.LAYER_SQUARES).spend(count * area.size[0] * area.size[1])
    shift = -area.left * tile_size[0], -area.top * tile_size[1]
    if max(map(abs, shift)) > limits.COORDINATE:
        raise LimitError("map.limit.coordinate", limits.COORDINATE)
    return tuple(
        GidLayer(layer.info, assemble(layer.chunks, area))
        if isinstance(layer, _ChunkedLayer)
        else replace(layer, objects=tuple(obj.moved(*shift) for obj in layer.objects))
        for layer in layers
    )


def _find_tiles(
    layers: tuple[ParsedLayer, ...], lookup: GidLookup, reader: MapReader, width: int
) -> dict[int, Tile]:
    tiles: dict[int, Tile] = {}
    for layer in layers:
        if not isinstance(layer, GidLayer):
            continue
        unknown = 0
        for gid in [gid for gid in dict.fromkeys(layer.gids) if gid not in tiles]:
            try:
                if found := lookup.find(gid):
                    tiles[gid] = found[1]
            except MapError as error:
                y, x = divmod(layer.gids.index(gid), width)
                reader.error(error.cause, layer.info.name, (x, y))
                # A lost tileset would otherwise give an error for each of its tiles.
                if (unknown := unknown + 1) == 5:
                    break
    return tiles
