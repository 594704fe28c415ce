"""A Tiled map that can be edited and saved as TMX. Every map that the app writes is made with it."""

from __future__ import annotations

import re
from array import array
from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import copy, deepcopy
from pathlib import PurePosixPath
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from cachetools import LRUCache

from game.board.squares import Square
from game.content.maps import limits
from game.content.maps.classes.known_names import known_property
from game.content.maps.files import Quota
from game.content.maps.geometry import Box, Point
from game.content.maps.tiled.elements import read_bool, read_class, read_float, read_int
from game.content.maps.tiled.tile_data import Area, assemble, read_chunks

Properties = Mapping[str, str | float | bool | PurePosixPath | tuple[int, int, int]]
"""Three numbers are a colour. A path leads from the map's folder to a file."""
_ILLEGAL_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")
_LAYERS_KEPT = 64


class TiledDocument:
    """Positions are in squares. Each new layer goes above the others.

    It is the file's own XML tree, so whatever an edit does not touch is written back as it was read.
    """

    def __init__(self, squares: tuple[int, int], tile_size: tuple[int, int]) -> None:
        self.squares, self.tile_size = squares, tile_size
        self.root = Element("map")
        _set(self.root, width=squares[0], height=squares[1], version="1.8", orientation="orthogonal")
        _set(self.root, renderorder="right-down", tilewidth=tile_size[0], tileheight=tile_size[1])
        _set(self.root, infinite=0, nextlayerid=1, nextobjectid=1)
        self._next_gid = 1
        self.origin: Point = (0, 0)
        """Where square [0, 0] is, in pixels. Only an infinite map has it elsewhere."""
        self._gids: dict[Element, array[int]] = {}
        self._edited: set[Element] = set()
        """The tile layers whose gids are newer than their XML."""
        self._decoded: LRUCache[str | Element, array[int]] = LRUCache(_LAYERS_KEPT)
        """By the text of a layer's data. It is shared with copies, since a drag makes one at each step."""

    @classmethod
    def of(cls, root: Element) -> TiledDocument:
        """A map that has been read without an error. Its objects get distinct ids, if they lack them."""
        width, height, across, down = (
            read_int(root, n) for n in ("width", "height", "tilewidth", "tileheight")
        )
        document = cls((width, height), (across, down))
        document.root = root
        objects, layers = document.objects(), [node for _, node in _layers_within(root)]
        for counter, nodes in (("nextlayerid", layers), ("nextobjectid", objects)):
            root.set(counter, str(max(read_int(root, counter), max(map(_id_of, nodes), default=0) + 1)))
        taken = {0}
        for obj in objects:
            if _id_of(obj) in taken:
                obj.set("id", str(document._take_id("nextobjectid")))
            taken.add(_id_of(obj))
        return document

    @property
    def infinite(self) -> bool:
        return read_bool(self.root, "infinite")

    def copy(self) -> TiledDocument:
        self.flush()
        twin = copy(self)
        twin.root, twin._gids, twin._edited = deepcopy(self.root), {}, set()
        return twin

    def to_bytes(self) -> bytes:
        return to_xml(self.copy().root).encode()

    def same_as(self, other: TiledDocument) -> bool:
        return self.to_bytes() == other.to_bytes()

    # Tiles

    def gid(self, layer: Element, square: Square) -> int:
        """Not for an infinite map."""
        return (self._gids.get(layer) or self._decode(layer))[square[1] * self.squares[0] + square[0]]

    def set_gid(self, layer: Element, square: Square, gid: int) -> None:
        if self.gid(layer, square) != gid:
            if layer not in self._edited:
                self._gids[layer] = self._gids[layer][:]
                self._edited.add(layer)
            self._gids[layer][square[1] * self.squares[0] + square[0]] = gid

    def resize(self, squares: tuple[int, int]) -> None:
        """Cut or pad every tile layer at the right and the bottom. Not for an infinite map."""
        (width, height), (old_width, old_height) = squares, self.squares
        resized = {
            layer: [
                self.gid(layer, (x, y)) if x < old_width and y < old_height else 0
                for y in range(height)
                for x in range(width)
            ]
            for layer in self.root.iter("layer")
        }
        self.squares, self._gids, self._edited = squares, {}, set()
        _set(self.root, width=width, height=height)
        for layer, gids in resized.items():
            self._write_gids(layer, gids)

    def flush(self) -> None:
        """Bring the XML up to date with `set_gid`."""
        while self._edited:
            layer = self._edited.pop()
            self._write_gids(layer, self._gids[layer])

    def _decode(self, layer: Element) -> array[int]:
        if (key := layer.findtext("data", "").strip() or layer) not in self._decoded:
            chunks = read_chunks(layer, self.squares, False, Quota("map.limit.layer_squares", limits.SQUARES))
            self._decoded[key] = assemble(chunks, Area(0, 0, *self.squares))
        return self._gids.setdefault(layer, self._decoded[key])

    def _write_gids(self, layer: Element, gids: Sequence[int]) -> None:
        width, height = self.squares
        for old in layer.findall("data"):
            layer.remove(old)
        rows = (",".join(map(str, gids[y * width : (y + 1) * width])) for y in range(height))
        add_element(_set(layer, width=width, height=height), "data", encoding="csv").text = (
            "\n" + ",\n".join(rows) + "\n"
        )

    def add_tileset(self, source: str, tile_count: int) -> int:
        """Refer to a .tsx file, by its path from the map's folder. Returns the gid of its first tile."""
        return int(self._add_tileset(tile_count, source=source).attrib["firstgid"])

    def add_tile_layer(self, name: str, gids: Mapping[Square, int], index: int | None = None) -> Element:
        """`index` is its place among the children of the root."""
        width, height = self.squares
        layer = self._add_layer("layer", name, width=width, height=height)
        if index is not None:
            self.root.remove(layer)
            self.root.insert(index, layer)
        self._write_gids(layer, [gids.get((x, y), 0) for y in range(height) for x in range(width)])
        return layer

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

    # Objects

    def add_object_layer(self, name: str, colour: str = "") -> Element:
        return self._add_layer("objectgroup", name, color=colour)

    def layer_for(self, class_name: str) -> Element:
        """Such as `doors`, or else `objects`. It passes nothing on to a new object, and does not move it."""
        plain = {
            layer.get("name"): layer
            for layer in self.root.iterfind("objectgroup")
            if not (read_class(layer) or read_bool(layer, "locked") or any(_offset(layer)))
            and layer.find("properties") is None
        }
        names = [name for name in (f"{class_name}s", "objects") if name in plain]
        return plain[names[0]] if names else self.add_object_layer("objects")

    def objects(self) -> list[Element]:
        return [obj for _, layer in _layers_within(self.root) for obj in layer.iterfind("object")]

    def find_object(self, object_id: str) -> Element:
        return next(obj for obj in self.objects() if obj.get("id") == object_id)

    def add_rectangle(
        self, layer: Element, class_name: str, box: Box, name: str = "", flags: Sequence[str] = ()
    ) -> Element:
        """`flags` are the names of the boolean properties to tick."""
        (x, y), (width, height) = self._position(box[:2]), self._pixels(*box[2:])
        obj = self._add_object(layer, name=name, type=class_name, x=x, y=y, width=width, height=height)
        add_properties(obj, dict.fromkeys(flags, True))
        return obj

    def add_point(self, layer: Element, class_name: str, point: Point, properties: Properties) -> None:
        x, y = self._position(point)
        add_properties(obj := self._add_object(layer, type=class_name, x=x, y=y), properties)
        add_element(obj, "point")

    def add_polyline(
        self, layer: Element, class_name: str, points: Sequence[Point], flags: Sequence[str] = ()
    ) -> None:
        add_properties(obj := self._add_object(layer, type=class_name), dict.fromkeys(flags, True))
        self._draw_polyline(obj, points, (0, 0))

    def rename_object(self, object_id: str, name: str) -> None:
        self.find_object(object_id).set("name", _text(name))

    def move_object(self, object_id: str, step: Point) -> None:
        obj, (across, down) = self.find_object(object_id), self._pixels(*step)
        _set(obj, x=read_float(obj, "x") + across, y=read_float(obj, "y") + down)

    def remove_objects(self, ids: Collection[str]) -> None:
        for _, layer in _layers_within(self.root) if ids else ():
            layer[:] = [child for child in layer if child.tag != "object" or child.get("id") not in ids]

    def split_object(self, object_id: str, lines: Iterable[Sequence[Point]]) -> None:
        """Put polylines in its place, each with its layer, its name and its properties."""
        old = self.find_object(object_id)
        offset, layer = next(pair for pair in _layers_within(self.root) if old in pair[1])
        for points in lines:
            obj = SubElement(layer, "object", old.attrib, id=str(self._take_id("nextobjectid")))
            obj.extend(map(deepcopy, old.findall("properties")))
            self._draw_polyline(_set(obj, rotation=0), points, offset)
        layer.remove(old)

    def _draw_polyline(self, obj: Element, points: Sequence[Point], layer_offset: Point) -> None:
        left, top = self._position(points[0])
        offsets = (self._pixels(x - points[0][0], y - points[0][1]) for x, y in points)
        _set(obj, x=left - layer_offset[0], y=top - layer_offset[1])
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

    def _position(self, point: Point) -> Point:
        x, y = self._pixels(*point)
        return x + self.origin[0], y + self.origin[1]


def add_element(parent: Element, tag: str, /, **attributes: str | float) -> Element:
    return _set(SubElement(parent, tag), **attributes)


def add_properties(owner: Element, properties: Properties) -> None:
    """Each replaces any other spelling of it, and has the type that gives it the right editor in Tiled."""
    for name, value in properties.items():
        if (listed := owner.find("properties")) is None:
            owner.insert(0, listed := Element("properties"))
        spellings = {node: node.get("name", "") for node in listed}
        listed[:] = [node for node, old in spellings.items() if (known_property(old) or old.lower()) != name]
        if isinstance(value, bool):
            add_element(listed, "property", name=name, type="bool", value=str(value).lower())
        elif isinstance(value, tuple):
            add_element(listed, "property", name=name, type="color", value=f"#ff{bytes(value).hex()}")
        elif isinstance(value, PurePosixPath):
            add_element(listed, "property", name=name, type="file", value=str(value))
        else:
            tiled_type = "" if isinstance(value, str) else type(value).__name__
            add_element(listed, "property", name=name, type=tiled_type, value=value)


def _id_of(node: Element) -> int:
    return int(text) if (text := node.get("id", "")).isdecimal() else 0


def _offset(layer: Element) -> Point:
    return read_float(layer, "offsetx"), read_float(layer, "offsety")


def _layers_within(group: Element, offset: Point = (0, 0)) -> Iterable[tuple[Point, Element]]:
    """Each layer and group, with all that offsets it."""
    for node in group:
        if node.tag in _LAYER_TAGS:
            x, y = _offset(node)
            yield (total := (offset[0] + x, offset[1] + y)), node
            yield from _layers_within(node, total) if node.tag == "group" else ()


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
