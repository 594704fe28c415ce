"""Makes a map's `Scenery`: what Tiled shows, and what may be shown in play."""

from __future__ import annotations

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from game.board.board import Board
from game.content.maps.classes.scan import ScannedMap
from game.content.maps.geometry import is_on_grid
from game.content.maps.player_art import PlayerArt
from game.content.maps.tiled.parsed import GidLayer, MapObject, ObjectLayer
from game.content.scenery import Layer, Scenery, StampLayer, TileLayer, write_grid


def build_scenery(scanned: ScannedMap, board: Board, baked_lighting: bool) -> Scenery:
    parsed = scanned.parsed
    shown = [layer for layer in parsed.layers if layer.info.visible and layer.info.opacity]
    player_art = PlayerArt(scanned, board, shown)
    grids: dict[bytes, int] = {}
    numbers = defaultdict(int, {gid: tile.look + 1 for gid, tile in parsed.tiles.items()})

    def tile_layer(layer: GidLayer, gids: array[int]) -> Iterator[Layer]:
        if any(gids):
            grid = grids.setdefault(write_grid(map(numbers.__getitem__, gids)), len(grids))
            yield TileLayer(grid, layer.info.offset, layer.info.opacity, layer.info.tint)

    in_tiled: list[Layer] = []
    in_play: list[Layer] = []
    for layer in shown:
        if isinstance(layer, GidLayer):
            whole, gids = list(tile_layer(layer, layer.gids)), player_art.gids[layer]
            in_tiled += whole
            in_play += whole if gids == layer.gids else tile_layer(layer, gids)
        else:
            in_tiled += _stamp_layer(layer, layer.objects)
            in_play += _stamp_layer(layer, player_art.objects[layer])
    unpainted = player_art.unpainted()
    layout = replace(parsed.layout, in_tiled=tuple(in_tiled), in_play=tuple(in_play), unpainted=unpainted)
    lines = () if all(map(is_on_grid, scanned.builder.wall_lines)) else tuple(scanned.builder.wall_lines)
    layout = replace(layout, wall_lines=lines, baked_lighting=baked_lighting)
    return Scenery(layout, tuple(picture.data for picture in parsed.pictures), tuple(grids))


def _stamp_layer(layer: ObjectLayer, objects: Iterable[MapObject]) -> Iterator[Layer]:
    stamps = [obj.stamp for obj in objects if obj.stamp]
    if layer.top_down:
        stamps.sort(key=lambda stamp: stamp.pivot[1])
    if stamps:
        faded = (replace(stamp, opacity=stamp.opacity * layer.info.opacity) for stamp in stamps)
        yield StampLayer(tuple(faded), layer.info.tint)
