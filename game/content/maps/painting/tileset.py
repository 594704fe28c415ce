"""Our tileset as a painter needs it: brushes from its Wang sets, and stamps by name."""

import json
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from itertools import product
from pathlib import Path
from typing import NamedTuple

from defusedxml.ElementTree import parse

from game.board.squares import DIRECTIONS, Square
from game.folders import ASSETS, write_atomically

TILES = ASSETS / "tiles"
TILESET = TILES / "escarmouche.tsx"
WangId = tuple[bool, ...]
"""Whether the terrain goes on to each side and corner, clockwise from the top."""
CORNERS = ((1, 0), (1, 1), (0, 1), (0, 0))
"""Those of a square, in the order of a `WangId`."""


class Halo(NamedTuple):
    """A glow or a shadow that is painted round a stamp."""

    layer: str
    name: str
    offset: Square


HALOS = {
    "brazier": Halo("light", "great glow", (-2, -2)),
    "candles": Halo("light", "glow", (-1, -1)),
    "great oak": Halo("shadows", "great oak shadow", (0, 0)),
    **dict.fromkeys(("oak", "autumn oak", "pine"), Halo("shadows", "oak shadow", (0, 0))),
}


class Brush(NamedTuple):
    type: str
    """Tiled's: corner, edge or mixed."""
    tiles: dict[WangId, list[int]]

    def joins(self, square: Square, covers: Callable[[Square], bool], size: tuple[int, int]) -> WangId:
        """Where a square meets others that the brush `covers`. It runs on past the edges of the map."""
        around = ((square[0] + x, square[1] + y) for x, y in DIRECTIONS)
        on = [covers((min(max(x, 0), size[0] - 1), min(max(y, 0), size[1] - 1))) for x, y in around]
        # The odd directions are corners, which only count between two sides that join too.
        for corner in range(1, 8, 2):
            on[corner] &= self.type == "mixed" and on[corner - 1] and on[(corner + 1) % 8]
        return tuple(on)


class TileBlock(NamedTuple):
    tile: int
    """The id of its top-left tile."""
    width: int
    height: int
    turns: int
    """Quarter turns clockwise."""


class Piece(NamedTuple):
    """What one tile is: a brush's, with its `joins`, or a stamp's, with its `block`."""

    name: str
    class_name: str
    joins: WangId = ()
    block: TileBlock | None = None
    offset: Square = (0, 0)
    """From the top left of its block."""


def install_tileset(folder: Path) -> str:
    """Give a folder of maps its own copy, so that it can be moved. Returns the path that they call it by."""
    for source in TILES.glob(f"{TILESET.stem}.*"):
        if not (copy := folder / TILES.name / source.name).exists():
            write_atomically(copy, source.read_bytes())
    return f"{TILES.name}/{TILESET.name}"


class ShippedTileset:
    def __init__(self) -> None:
        root = parse(TILESET).getroot()
        assert root is not None
        self.columns, self.side = int(root.attrib["columns"]), int(root.attrib["tilewidth"])
        self.count = int(root.attrib["tilecount"])
        self._classes = {int(tile.attrib["id"]): tile.get("type", "") for tile in root.iterfind("tile")}
        self.brushes: dict[str, Brush] = {}
        for wangset in root.iter("wangset"):
            brush = Brush(wangset.attrib["type"], defaultdict(list))
            for tile in wangset.iter("wangtile"):
                wangid = tuple(colour != "0" for colour in tile.attrib["wangid"].split(","))
                brush.tiles[wangid].append(int(tile.attrib["tileid"]))
            if brush.type != "corner":
                # No Wang id stands for a lone square, so our sets keep that tile as their icon.
                brush.tiles[(False,) * 8].append(int(wangset.attrib["tile"]))
            self.brushes[wangset.attrib["name"].lower()] = brush
        self.stamps = {
            name: [TileBlock(*variant) for variant in variants]
            for name, variants in json.loads((TILES / "stamps.json").read_bytes()).items()
        }

    @cached_property
    def pieces(self) -> dict[int, Piece]:
        """By the id of the tile."""
        pieces = {
            tile: Piece(name, self._classes.get(tile, ""), joins)
            for name, brush in self.brushes.items()
            for joins, tiles in brush.tiles.items()
            for tile in tiles
        }
        for name, blocks in self.stamps.items():
            for block in blocks:
                for x, y in product(range(block.width), range(block.height)):
                    tile = block.tile + x + y * self.columns
                    pieces[tile] = Piece(name, self._classes.get(tile, ""), (), block, (x, y))
        return pieces
