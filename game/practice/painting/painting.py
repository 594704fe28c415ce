"""A Tiled map being painted: brushes and stamps put tiles on its layers, and it writes itself out."""

from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import product
from random import Random
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.board.squares import DIRECTIONS, Square, shifted
from game.practice.painting.tileset import Stamp, Tileset

LAYERS = ("ground", "tints", "paths", "terrain", "details", "shadows", "light", "structures", "props")
_CORNERS = ((1, 0), (1, 1), (0, 1), (0, 0))


class Painting:
    def __init__(self, width: int, height: int, luck: Random) -> None:
        self.width, self.height, self.luck, self.tileset = width, height, luck, Tileset()
        self.squares = [(x, y) for y in range(height) for x in range(width)]
        self._layers: dict[str, dict[Square, list[int]]] = {name: {} for name in LAYERS}
        """The tiles on each square, lowest first. A pile becomes several of Tiled's layers."""
        self._objects: list[Element] = []

    def is_bare(self, square: Square, *layers: str) -> bool:
        return not any(square in self._layers[layer] for layer in layers)

    def floor(self, name: str, squares: Iterable[Square]) -> None:
        for square in sorted(squares):
            self._layers["ground"][square] = [self.luck.choice(self.tileset.stamps[name]).tile]

    def brush(
        self, layer: str, name: str, squares: Collection[Square], joins: Collection[Square] = ()
    ) -> None:
        """Terrain that joins up with itself and with `joins`, and runs on past the map's edge."""
        brush = self.tileset.brushes[name]
        for square in sorted(squares):
            around = [self._nearest(shifted(square, direction)) for direction in DIRECTIONS]
            on = [other in squares or other in joins for other in around]
            for corner in range(1, 8, 2):
                on[corner] &= brush.kind == "mixed" and on[corner - 1] and on[(corner + 1) % 8]
            self._put(layer, square, self.luck.choice(brush.tiles[tuple(on)]))

    def patch(self, name: str, covers: Callable[[Square], bool], squares: Iterable[Square]) -> None:
        """Ground of another kind, wherever `covers` is true of a grid corner."""
        brush = self.tileset.brushes[f"{name} patch"]
        for square in sorted(squares):
            on = tuple(side for corner in _CORNERS for side in (False, covers(shifted(square, corner))))
            if any(on):
                self._put("paths", square, self.luck.choice(brush.tiles[on]))

    def stamp(self, layer: str, name: str, at: Square, turns: int = 0) -> None:
        self.press(layer, self.luck.choice([s for s in self.tileset.stamps[name] if s.turns == turns]), at)

    def press(self, layer: str, stamp: Stamp, at: Square) -> None:
        for x, y in product(range(stamp.width), range(stamp.height)):
            self._put(layer, shifted(at, (x, y)), stamp.tile + x + y * self.tileset.columns)

    def mark(
        self, meaning: str, squares: Collection[Square], name: str = "", ticked: Sequence[str] = ()
    ) -> None:
        """An object: the rectangle round some squares."""
        xs, ys = [x for x, _ in squares], [y for _, y in squares]
        box = {"x": min(xs), "y": min(ys), "width": max(xs) - min(xs) + 1, "height": max(ys) - min(ys) + 1}
        thing = Element("object", {"id": str(len(self._objects) + 1), "name": name, "type": meaning})
        thing.attrib.update({key: str(value * self.tileset.side) for key, value in box.items()})
        if ticked:
            SubElement(thing, "properties").extend(
                [Element("property", name=key, type="bool", value="true") for key in ticked]
            )
        self._objects.append(thing)

    def tmx(self, tileset: str) -> str:
        """`tileset` is the path from the map's folder to our .tsx file."""
        size, side = {"width": str(self.width), "height": str(self.height)}, str(self.tileset.side)
        root = Element("map", size, version="1.8", orientation="orthogonal", renderorder="right-down")
        root.attrib.update(tilewidth=side, tileheight=side, infinite="0")
        SubElement(root, "tileset", firstgid="1", source=tileset)
        for name, piles in self._layers.items():
            for depth in range(max(map(len, piles.values()), default=0)):
                title = f"{name} {depth + 1}" if depth else name
                layer = SubElement(root, "layer", size, id=str(len(root)), name=title)
                tiles = {square: pile[depth] + 1 for square, pile in piles.items() if depth < len(pile)}
                rows = (
                    ",".join(str(tiles.get((x, y), 0)) for x in range(self.width)) for y in range(self.height)
                )
                SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
        SubElement(root, "objectgroup", id=str(len(root)), name="objects").extend(self._objects)
        root.attrib.update(nextlayerid=str(len(root)), nextobjectid=str(len(self._objects) + 1))
        indent(root, " ")
        return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'

    def _nearest(self, square: Square) -> Square:
        return min(max(square[0], 0), self.width - 1), min(max(square[1], 0), self.height - 1)

    def _put(self, layer: str, square: Square, tile: int) -> None:
        if square == self._nearest(square):
            self._layers[layer].setdefault(square, []).append(tile)
