"""Walks a map's layers in the order of the file, and puts together its `Drawing`."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.content.maps import limits
from game.content.maps.drawing import Drawing, FigureSheet, Sheet, Tile, TileSheet
from game.content.maps.pictures import Album
from game.content.maps.reading import Allowance, LimitError, MapError, Reading
from game.content.maps.tiled.cells import Area, Chunk, assemble, read_chunks
from game.content.maps.tiled.documents import colour, number, opacity, switch, whole
from game.content.maps.tiled.objects import FigureReader
from game.content.maps.tiled.properties import Project
from game.content.maps.tiled.tilesets import Numbering, Palette
from game.content.scenery import WHITE
from game.text import say

_CHUNK = 16
"""Tiled exports an infinite map in whole chunks of this many squares a side."""


class _Loose(NamedTuple):
    """A tile layer that is not yet laid on the board."""

    sheet: Sheet
    chunks: list[Chunk]


def read_drawing(root: Element, reading: Reading, album: Album, project: Project) -> Drawing:
    """Raises MapError for a fault of the whole map. Those of its parts are noted, and the parts left out."""
    orientation = root.get("orientation", "orthogonal")
    if orientation != "orthogonal":
        known = orientation in ("isometric", "staggered", "hexagonal")
        raise MapError(
            "map.orientation", name=say(f"map.orientation.{orientation}") if known else orientation[:40]
        )
    square = whole(root, "tilewidth", None, 1), whole(root, "tileheight", None, 1)
    if max(square) > limits.TILE_PIXELS:
        raise LimitError("map.limit.tile_pixels", limits.TILE_PIXELS)
    infinite = switch(root, "infinite")
    area = Area(
        0, 0, *((1, 1) if infinite else (whole(root, "width", None, 1), whole(root, "height", None, 1)))
    )
    check_size(*area.size)

    palette = Palette(reading, album, project, square)
    numbering = Numbering.of(root, reading.path, palette)
    loose = list(_read_layers(root, palette, numbering, area, infinite))
    exported = area
    if infinite:
        area = _drawn_area(loose, square)
        check_size(*area.size)
        exported = Area(
            *(n // _CHUNK * _CHUNK for n in area[:2]), *(-(-n // _CHUNK) * _CHUNK for n in area[2:])
        )

    layers = _lay(loose, area, square)
    tiles = _find_tiles(layers, numbering, reading, area.size[0])
    palette.check_unused()
    corner = (exported.left - area.left) * square[0], (exported.top - area.top) * square[1]
    return Drawing(
        label=palette.label(root),
        squares=area.size,
        tile_size=square,
        canvas=(*corner, exported.size[0] * square[0], exported.size[1] * square[1]),
        layers=layers,
        tiles=tiles,
        looks=tuple(palette.looks),
        pictures=tuple(palette.pictures),
        render_order=root.get("renderorder", "right-down"),
        background=colour(root, "backgroundcolor"),
    )


def check_size(width: int, height: int) -> None:
    if max(width, height) > limits.SIDE or width * height > limits.SQUARES:
        raise LimitError("map.limit.squares", limits.SQUARES, width=width, height=height, side=limits.SIDE)


def _read_layers(
    root: Element, palette: Palette, numbering: Numbering, area: Area, infinite: bool
) -> Iterator[_Loose | FigureSheet]:
    figures = FigureReader(palette, numbering)
    squares = Allowance("map.limit.layer_squares", limits.LAYER_SQUARES)
    for node, sheet in _walk(root, Sheet(), palette, Allowance("map.limit.layers", limits.LAYERS)):
        with palette.reading.noting(layer=sheet.name):
            if node.tag == "layer":
                yield _Loose(sheet, read_chunks(node, area.size, infinite, squares))
            elif node.tag == "objectgroup":
                yield FigureSheet(
                    sheet, figures.objects(node, sheet), top_down=node.get("draworder") != "index"
                )
            else:
                yield FigureSheet(sheet, figures.image(node, sheet), is_image=True)


def _walk(
    group: Element, above: Sheet, palette: Palette, count: Allowance
) -> Iterator[tuple[Element, Sheet]]:
    if len(above.labels) > limits.NESTING:
        raise LimitError("map.limit.nesting", limits.NESTING)
    for node in group:
        if node.tag not in ("layer", "objectgroup", "imagelayer", "group"):
            continue
        count.spend(1)
        with palette.reading.noting(layer=node.get("name", "")):
            sheet = _sheet(node, above, palette)
            if node.tag == "group":
                yield from _walk(node, sheet, palette, count)
            else:
                yield node, sheet


def _sheet(node: Element, above: Sheet, palette: Palette) -> Sheet:
    red, green, blue, alpha = (
        round(ours * theirs / 255)
        for ours, theirs in zip(colour(node, "tintcolor") or WHITE, above.tint, strict=True)
    )
    sheet = Sheet(
        labels=(palette.label(node), *above.labels),
        visible=above.visible and switch(node, "visible", True),
        offset=(above.offset[0] + number(node, "offsetx"), above.offset[1] + number(node, "offsety")),
        opacity=above.opacity * opacity(node),
        tint=(red, green, blue, alpha),
    )
    if max(map(abs, sheet.offset)) > limits.COORDINATE:
        raise LimitError("map.limit.coordinate", limits.COORDINATE)
    if sheet.visible and (number(node, "parallaxx", 1), number(node, "parallaxy", 1)) != (1, 1):
        palette.reading.warn(say("map.layer.parallax"), sheet.name)
    if sheet.visible and (mode := node.get("mode", "normal")) != "normal":
        palette.reading.warn(say("map.layer.blend", mode=mode), sheet.name)
    return sheet


def _drawn_area(layers: list[_Loose | FigureSheet], square: tuple[int, int]) -> Area:
    """What an infinite map's tiles and image layers cover, or its objects if it has neither."""
    painted: list[Area] = []
    objects: list[Area] = []
    for layer in layers:
        if isinstance(layer, _Loose):
            painted += [stretch for chunk in layer.chunks for stretch in chunk.painted()]
            continue
        for figure in layer.figures:
            left, top, right, bottom = (side / square[n % 2] for n, side in enumerate(figure.shape.bounds))
            x, y = math.floor(left), math.floor(top)
            area = Area(x, y, max(math.ceil(right), x + 1), max(math.ceil(bottom), y + 1))
            fixed = layer.is_image and figure.stamp and not any(figure.stamp.repeat)
            (painted if fixed else objects).append(area)
    if not (painted or objects):
        raise MapError("map.empty")
    return Area.around(painted or objects)


def _lay(
    layers: list[_Loose | FigureSheet], area: Area, square: tuple[int, int]
) -> tuple[TileSheet | FigureSheet, ...]:
    count = sum(isinstance(layer, _Loose) for layer in layers)
    Allowance("map.limit.layer_squares", limits.LAYER_SQUARES).spend(count * area.size[0] * area.size[1])
    shift = -area.left * square[0], -area.top * square[1]
    if max(map(abs, shift)) > limits.COORDINATE:
        raise LimitError("map.limit.coordinate", limits.COORDINATE)
    return tuple(
        TileSheet(layer.sheet, assemble(layer.chunks, area))
        if isinstance(layer, _Loose)
        else replace(layer, figures=tuple(figure.moved(*shift) for figure in layer.figures))
        for layer in layers
    )


def _find_tiles(
    layers: tuple[TileSheet | FigureSheet, ...], numbering: Numbering, reading: Reading, width: int
) -> dict[int, Tile]:
    tiles: dict[int, Tile] = {}
    for layer in layers:
        if not isinstance(layer, TileSheet):
            continue
        unknown = 0
        for gid in [gid for gid in dict.fromkeys(layer.gids) if gid not in tiles]:
            try:
                if found := numbering.find(gid):
                    tiles[gid] = found[1]
            except MapError as fault:
                y, x = divmod(layer.gids.index(gid), width)
                reading.error(fault.cause, layer.sheet.name, (x, y))
                # A lost tileset would otherwise give an error for each of its tiles.
                if (unknown := unknown + 1) == 5:
                    break
    return tiles
