"""The tiles of our tileset on a map, found by what they are, whichever layers they lie on."""

from collections.abc import Callable, Iterator
from pathlib import PureWindowsPath
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.board.squares import Square
from game.content.maps.painting.canvas import LAYERS
from game.content.maps.painting.tileset import TILESET, Piece, ShippedTileset
from game.content.maps.tiled.document import TiledDocument
from game.content.maps.tiled.elements import read_bool, read_float, read_int

_WITHOUT_FLIPS = 0x0FFFFFFF


class LaidTile(NamedTuple):
    layer: Element
    square: Square
    tile: int
    piece: Piece


def first_gid(document: TiledDocument, tileset: ShippedTileset) -> int | None:
    """Of our tileset, if the map has it and its tiles fit the map's squares."""
    if document.infinite or document.tile_size != (tileset.side, tileset.side):
        return None
    ours = (
        read_int(reference, "firstgid", 1)
        for reference in document.root.iterfind("tileset")
        if PureWindowsPath(reference.get("source", "")).name == TILESET.name
    )
    return next(ours, None)


class TileLayers:
    """Layers that are hidden, locked or offset are left alone."""

    def __init__(self, document: TiledDocument, tileset: ShippedTileset, first: int) -> None:
        """`first` is the gid of the tileset's first tile."""
        self.document, self.tileset, self.first = document, tileset, first
        self.changed: set[Square] = set()
        self._layers = list(_editable_layers(document.root))
        self._piles: dict[Square, list[LaidTile]] = {}
        self._families: dict[str, list[Element]] = {}

    def __contains__(self, square: Square) -> bool:
        return 0 <= square[0] < self.document.squares[0] and 0 <= square[1] < self.document.squares[1]

    def at(self, square: Square) -> list[LaidTile]:
        """Lowest first."""
        if (pile := self._piles.get(square)) is None:
            gid_at, pieces, first = self.document.gid, self.tileset.pieces, self.first
            pile = self._piles[square] = [
                LaidTile(layer, square, tile, pieces[tile])
                for layer in (self._layers if square in self else ())
                if (gid := gid_at(layer, square)) and (tile := (gid & _WITHOUT_FLIPS) - first) in pieces
            ]
        return pile

    def find(self, square: Square, wanted: Callable[[Piece], bool]) -> list[LaidTile]:
        return [laid for laid in self.at(square) if wanted(laid.piece)]

    def put(self, layer_name: str, square: Square, tile: int) -> None:
        """On the first of `props`, `props 2`... that is bare there, or else on a new one."""
        if square in self:
            if (family := self._families.get(layer_name)) is None:
                family = self._families[layer_name] = [n for n in self._layers if _family(n) == layer_name]
            bare = next((layer for layer in family if not self.document.gid(layer, square)), None)
            self._set(self._add_layer(layer_name, len(family)) if bare is None else bare, square, tile)

    def replace(self, laid: LaidTile, tile: int | None) -> None:
        self._set(laid.layer, laid.square, tile)

    def _set(self, layer: Element, square: Square, tile: int | None) -> None:
        self.document.set_gid(layer, square, 0 if tile is None else self.first + tile)
        self.changed.add(square)
        self._piles.pop(square, None)

    def _add_layer(self, name: str, namesakes: int) -> Element:
        root, higher = self.document.root, LAYERS[LAYERS.index(name) + 1 :]
        tiled = [index for index, node in enumerate(root) if node.tag in ("layer", "group", "imagelayer")]
        above = [index for index in tiled if name == LAYERS[0] or _family(root[index]) in higher]
        index = above[0] if above else tiled[-1] + 1 if tiled else len(root)
        layer = self.document.add_tile_layer(f"{name} {namesakes + 1}" if namesakes else name, {}, index)
        self._layers, self._families = list(_editable_layers(root)), {}
        return layer


def _family(layer: Element) -> str:
    return layer.get("name", "").rstrip(" 0123456789")


def _editable_layers(group: Element) -> Iterator[Element]:
    for node in group:
        moved = read_float(node, "offsetx") or read_float(node, "offsety")
        if read_bool(node, "visible", True) and not read_bool(node, "locked") and not moved:
            yield from _editable_layers(node) if node.tag == "group" else [node] * (node.tag == "layer")
