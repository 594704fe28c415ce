"""A Tiled map that can be edited and saved as TMX. Every map that the app writes is made with it."""

import re
from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.board.squares import Square
from game.content.maps.geometry import Box, Point

Properties = Mapping[str, str | float | bool | tuple[int, int, int]]
"""Three numbers are a colour."""
_ILLEGAL_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class TiledDocument:
    """Positions are in squares. Each new layer goes above the others."""

    def __init__(self, squares: tuple[int, int], tile_size: tuple[int, int]) -> None:
        self.squares, self.tile_size = squares, tile_size
        self.root = Element("map")
        _set(self.root, width=squares[0], height=squares[1], version="1.8", orientation="orthogonal")
        _set(self.root, renderorder="right-down", tilewidth=tile_size[0], tileheight=tile_size[1])
        _set(self.root, infinite=0, nextlayerid=1, nextobjectid=1)
        self._next_gid = 1

    def add_tileset(self, source: str, tile_count: int) -> int:
        """Refer to a .tsx file, by its path from the map's folder. Returns the gid of its first tile."""
        return int(self._add_tileset(tile_count, source=source).attrib["firstgid"])

    def add_tile_layer(self, name: str, gids: Mapping[Square, int]) -> None:
        width, height = self.squares
        layer = self._add_layer("layer", name, width=width, height=height)
        rows = (",".join(str(gids.get((x, y), 0)) for x in range(width)) for y in range(height))
        add_element(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"

    def add_picture(self, source: str, size: tuple[int, int], corner: Point, drawn_size: Point) -> None:
        """A locked layer that shows an image file of `size` pixels, stretched to `drawn_size` pixels."""
        (left, top), (width, height) = self._pixels(*corner), size
        if drawn_size == size:
            holder = self._add_layer("imagelayer", "picture", locked=1, offsetx=left, offsety=top)
        else:
            # An image layer cannot be scaled, but a tile object can.
            tileset = self._add_tileset(1, name="picture", tilewidth=width, tileheight=height)
            _set(tileset, tilecount=1, columns=0)
            holder = add_element(tileset, "tile", id=0)
            layer = self._add_layer("objectgroup", "picture", locked=1)
            obj = self._add_object(layer, gid=tileset.attrib["firstgid"], x=left, y=top + drawn_size[1])
            _set(obj, width=drawn_size[0], height=drawn_size[1])
        add_element(holder, "image", source=source, width=width, height=height)

    def add_object_layer(self, name: str, colour: str = "") -> Element:
        return self._add_layer("objectgroup", name, color=colour)

    def add_rectangle(
        self, layer: Element, class_name: str, box: Box, name: str = "", flags: Sequence[str] = ()
    ) -> None:
        """`flags` are the names of the boolean properties to tick."""
        (x, y), (width, height) = self._pixels(*box[:2]), self._pixels(*box[2:])
        obj = self._add_object(layer, name=name, type=class_name, x=x, y=y, width=width, height=height)
        add_properties(obj, dict.fromkeys(flags, True))

    def add_point(self, layer: Element, class_name: str, point: Point, properties: Properties) -> None:
        x, y = self._pixels(*point)
        add_properties(obj := self._add_object(layer, type=class_name, x=x, y=y), properties)
        add_element(obj, "point")

    def add_polyline(self, layer: Element, class_name: str, points: Sequence[Point]) -> None:
        left, top = self._pixels(*points[0])
        offsets = (self._pixels(x - points[0][0], y - points[0][1]) for x, y in points)
        obj = self._add_object(layer, type=class_name, x=left, y=top)
        add_element(obj, "polyline", points=" ".join(f"{_text(x)},{_text(y)}" for x, y in offsets))

    def _add_tileset(self, tile_count: int, **attributes: str | float) -> Element:
        tileset = _set(Element("tileset"), firstgid=self._next_gid, **attributes)
        self._next_gid += tile_count
        # Tiled only knows the tilesets that come before a layer.
        self.root.insert(sum(child.tag in ("properties", "tileset") for child in self.root), tileset)
        return tileset

    def _add_layer(self, tag: str, name: str, **attributes: str | float) -> Element:
        return add_element(self.root, tag, **attributes, id=self._take_id("nextlayerid"), name=name)

    def _add_object(self, layer: Element, **attributes: str | float) -> Element:
        return add_element(layer, "object", id=self._take_id("nextobjectid"), **attributes)

    def _take_id(self, counter: str) -> int:
        taken = int(self.root.attrib[counter])
        self.root.set(counter, str(taken + 1))
        return taken

    def _pixels(self, x: float, y: float) -> Point:
        return x * self.tile_size[0], y * self.tile_size[1]


def add_element(parent: Element, tag: str, /, **attributes: str | float) -> Element:
    return _set(SubElement(parent, tag), **attributes)


def add_properties(owner: Element, properties: Properties) -> None:
    """Each has the type that gives it the right editor in Tiled."""
    if properties:
        owner.insert(0, listed := Element("properties"))
    for name, value in properties.items():
        if isinstance(value, bool):
            add_element(listed, "property", name=name, type="bool", value=str(value).lower())
        elif isinstance(value, tuple):
            add_element(listed, "property", name=name, type="color", value=f"#ff{bytes(value).hex()}")
        else:
            add_element(
                listed, "property", name=name, type="" if isinstance(value, str) else "float", value=value
            )


def to_xml(root: Element) -> str:
    """The text of a map's or a tileset's file, laid out as Tiled saves it."""
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'


def _set(element: Element, /, **attributes: str | float) -> Element:
    """As in Tiled's own files, an empty value is left out."""
    element.attrib.update({name: _text(value) for name, value in attributes.items() if value != ""})
    return element


def _text(value: str | float) -> str:
    # ElementTree escapes markup, but writes control characters that no reader accepts.
    return _ILLEGAL_IN_XML.sub("\ufffd", value) if isinstance(value, str) else format(value, ".12g")
