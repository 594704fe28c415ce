"""The brushes and stamps of our tileset, painted on the layers of a new Tiled map."""

from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import product
from random import Random
from typing import Any

from game.board.squares import Square, shifted
from game.content.maps.editing.rectangles import box_of
from game.content.maps.geometry import Box
from game.content.maps.painting.tileset import CORNERS, ShippedTileset, TileBlock
from game.content.maps.tiled.document import TiledDocument, add_properties, to_xml

LAYERS = ("ground", "tints", "paths", "terrain", "details", "shadows", "light", "structures", "props")


class TileCanvas:
    def __init__(self, width: int, height: int, rng: Random) -> None:
        self.width, self.height, self.rng, self.tileset = width, height, rng, ShippedTileset()
        self.squares = [(x, y) for y in range(height) for x in range(width)]
        self._layers: dict[str, dict[Square, list[int]]] = {name: {} for name in LAYERS}
        """The tiles on each square, lowest first. A pile becomes several of Tiled's layers."""
        self._objects: list[tuple[str, Box, str, dict[str, Any]]] = []

    def is_bare(self, square: Square, *layers: str) -> bool:
        return not any(square in self._layers[layer] for layer in layers)

    def floor(self, name: str, squares: Iterable[Square]) -> None:
        for square in sorted(squares):
            self._layers["ground"][square] = [self.rng.choice(self.tileset.stamps[name]).tile]

    def brush(
        self, layer: str, name: str, squares: Collection[Square], joins: Collection[Square] = ()
    ) -> None:
        """Terrain that joins up with itself and with `joins`, and runs on past the map's edge."""
        brush = self.tileset.brushes[name]
        for square in sorted(squares):
            on = brush.joins(square, lambda at: at in squares or at in joins, (self.width, self.height))
            self._put(layer, square, self.rng.choice(brush.tiles[on]))

    def patch(self, name: str, covers: Callable[[Square], bool], squares: Iterable[Square]) -> None:
        """Ground of another kind, wherever `covers` is true of a grid corner."""
        brush = self.tileset.brushes[f"{name} patch"]
        for square in sorted(squares):
            on = tuple(side for corner in CORNERS for side in (False, covers(shifted(square, corner))))
            if any(on):
                self._put("paths", square, self.rng.choice(brush.tiles[on]))

    def stamp(self, layer: str, name: str, at: Square, turns: int = 0) -> None:
        self.put_stamp(layer, self.rng.choice([s for s in self.tileset.stamps[name] if s.turns == turns]), at)

    def put_stamp(self, layer: str, stamp: TileBlock, at: Square) -> None:
        for x, y in product(range(stamp.width), range(stamp.height)):
            self._put(layer, shifted(at, (x, y)), stamp.tile + x + y * self.tileset.columns)

    def mark(
        self,
        class_name: str,
        squares: Collection[Square],
        name: str = "",
        flags: Sequence[str] = (),
        **properties: Any,
    ) -> None:
        """Add an object: the rectangle round some squares."""
        self._objects.append((class_name, box_of(squares), name, dict.fromkeys(flags, True) | properties))

    def tmx(self, tileset_path: str) -> str:
        """`tileset_path` leads from the map's folder to our .tsx file."""
        document = TiledDocument((self.width, self.height), (self.tileset.side, self.tileset.side))
        first_gid = document.add_tileset(tileset_path, self.tileset.count)
        for name, piles in self._layers.items():
            for depth in range(max(map(len, piles.values()), default=0)):
                gids = {at: first_gid + pile[depth] for at, pile in piles.items() if depth < len(pile)}
                document.add_tile_layer(f"{name} {depth + 1}" if depth else name, gids)
        layer = document.add_object_layer("objects")
        for class_name, box, name, properties in self._objects:
            add_properties(document.add_rectangle(layer, class_name, box, name), properties)
        return to_xml(document.root)

    def _put(self, layer: str, square: Square, tile: int) -> None:
        if 0 <= square[0] < self.width and 0 <= square[1] < self.height:
            self._layers[layer].setdefault(square, []).append(tile)
