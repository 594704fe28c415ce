"""Universal VTT files and plain pictures, as Tiled maps.

Playing such a file reads the very map that `import` would write, so the two cannot differ.
"""

import math
import re
from base64 import b64decode
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.content.maps import limits
from game.content.maps.geometry import Point
from game.content.maps.pictures import Album, Picture
from game.content.maps.reading import LimitError, MapError, Reading, expecting, parse_json
from game.content.maps.tiled.layers import check_size
from game.text import say

VTT_SUFFIXES = (".dd2vtt", ".uvtt", ".df2vtt")
Squares = tuple[int, int | None]

_LAYERS = {"wall": "#ff5a3c", "door": "#ffc832", "window": "#50c8ff"}
_SIZE = r"([0-9]{1,9})\s*[x×*]\s*([0-9]{1,9})"
_NOT_BASE64 = re.sub(rb"[A-Za-z0-9+/=]", b"", bytes(range(128)))
_SMALLEST_SQUARE = 8
"""In pixels. A name that would make squares smaller, such as `cave_1920x1080`, is giving pixels."""


@dataclass(frozen=True)
class Sketch:
    """A picture with walls over it. Points are in squares."""

    squares: tuple[int, int]
    tile: tuple[int, int]
    picture: Picture | None
    drawn_size: tuple[float, float]
    """The picture's size on the map, which differs from its own if a square is no whole number of pixels."""
    lines: tuple[tuple[str, list[Point]], ...] = ()
    """Each with its class."""


def parse_squares(text: str) -> Squares:
    """Columns and rows from `30x20`, or columns alone from `30`. Raises ValueError."""
    found = re.fullmatch(rf"{_SIZE}|([0-9]{{1,9}})", text.strip(), re.IGNORECASE)
    figures = [int(figure) for figure in found.groups() if figure] if found else []
    if not figures or 0 in figures:
        raise ValueError(f"not a number of squares: {text!r}")
    return figures[0], figures[1] if len(figures) > 1 else None


def sketch_picture(reading: Reading, album: Album, squares: Squares | None) -> Sketch:
    picture = album.open(reading.path)
    width, height = picture.size
    columns, rows = squares or _squares_in_name(reading.path, picture)
    if columns < 1 or (rows is not None and rows < 1):
        raise MapError("map.picture.needs_squares")
    if rows is None:
        # The picture keeps its shape, so that a grid printed on it still lines up.
        rows = max(round(height * columns / width), 1)
        check_size(columns, rows)
        side = _tile_side(width / columns)
        return Sketch(
            (columns, rows), (side, side), picture, (side * columns, height * side * columns / width)
        )
    check_size(columns, rows)
    if not _has_square_squares(picture, columns, rows):
        across, down = round(width / columns, 1), round(height / rows, 1)
        reading.warn(say("map.picture.stretched", columns=columns, rows=rows, across=across, down=down))
    return _filling(picture, columns, rows)


def sketch_vtt(reading: Reading, album: Album) -> Sketch:
    document = parse_json(reading.read(reading.path))
    with expecting("map.file.bad_vtt"):
        resolution = document["resolution"]
        origin = _point(resolution.get("map_origin") or {"x": 0, "y": 0}, (0, 0))
        extent = _point(resolution["map_size"], (0, 0))
        columns, rows = (math.ceil(side - 0.01) for side in extent)
        if min(columns, rows) < 1:
            raise MapError("map.empty")
        check_size(columns, rows)
        lines = [
            ("wall", [_point(point, origin) for point in line])
            for field in ("line_of_sight", "objects_line_of_sight")
            for line in document.get(field) or ()
        ]
        for portal in document.get("portals") or ():
            ends = [_point(point, origin) for point in portal["bounds"]]
            lines.append(("door" if portal.get("closed", True) else "window", ends))
        # A cropped export keeps the walls of the whole drawing.
        kept = tuple((name, line) for name, line in lines if len(line) > 1 and _reaches(line, columns, rows))
        encoded = document.get("image") or ""
        encoded = encoded[encoded.find(",", 0, 100) + 1 :]  # Some exporters write a data: URL.
    if not encoded:
        return Sketch((columns, rows), (64, 64), None, (0, 0), kept)
    try:
        data = _from_base64(encoded)
    except ValueError:
        raise MapError("map.picture.damaged", name="image") from None
    return replace(_filling(album.add("image", data), *extent), squares=(columns, rows), lines=kept)


def as_tiled(sketch: Sketch, source: str) -> Element:
    """The map, whose picture is the file `source`."""
    (columns, rows), (across, down) = sketch.squares, sketch.tile
    root = _node(None, "map", version="1.8", orientation="orthogonal", renderorder="right-down", infinite=0)
    root.attrib.update(width=str(columns), height=str(rows), tilewidth=str(across), tileheight=str(down))
    numbers = count(1)
    if picture := sketch.picture:
        width, height = picture.size
        if sketch.drawn_size == picture.size:
            holder = _node(root, "imagelayer", id=1, name="picture", locked=1)
        else:
            # An image layer cannot be scaled, but a tile object can.
            tileset = _node(root, "tileset", firstgid=1, name="picture", tilewidth=width, tileheight=height)
            tileset.attrib.update(tilecount="1", columns="0")
            holder = _node(tileset, "tile", id=0)
            wide, high = sketch.drawn_size
            layer = _node(root, "objectgroup", id=1, name="picture", locked=1)
            _node(layer, "object", id=next(numbers), gid=1, x=0, y=high, width=wide, height=high)
        _node(holder, "image", source=source, width=width, height=height)
    for place, (name, colour) in enumerate(_LAYERS.items(), 2):
        layer = _node(root, "objectgroup", id=place, name=f"{name}s", color=colour)
        for line in (line for kind, line in sketch.lines if kind == name):
            points = " ".join(f"{_figure(x * across)},{_figure(y * down)}" for x, y in _from_first(line))
            x, y = line[0][0] * across, line[0][1] * down
            _node(_node(layer, "object", id=next(numbers), type=name, x=x, y=y), "polyline", points=points)
    root.attrib.update(nextlayerid=str(len(_LAYERS) + 2), nextobjectid=str(next(numbers)))
    return root


def _from_base64(encoded: str) -> bytes:
    """A megabyte at a time, so that the thread that draws is never kept waiting for the GIL."""
    pieces, left = [], b""
    for start in range(0, len(encoded), limits.MEGABYTE):
        signs = left + encoded[start : start + limits.MEGABYTE].encode("ascii").translate(None, _NOT_BASE64)
        whole = len(signs) // 4 * 4
        pieces.append(b64decode(signs[:whole]))
        left = signs[whole:]
    return b"".join([*pieces, b64decode(left)])


def _node(parent: Element | None, tag: str, **values: str | float) -> Element:
    attributes = {name: value if isinstance(value, str) else _figure(value) for name, value in values.items()}
    return Element(tag, attributes) if parent is None else SubElement(parent, tag, attributes)


def _figure(value: float) -> str:
    return format(value, ".12g")


def _from_first(line: list[Point]) -> list[Point]:
    return [(x - line[0][0], y - line[0][1]) for x, y in line]


def _point(written: dict[str, Any], origin: Point) -> Point:
    x, y = float(written["x"]) - origin[0], float(written["y"]) - origin[1]
    if not (abs(x) <= limits.COORDINATE and abs(y) <= limits.COORDINATE):
        raise LimitError("map.limit.coordinate", limits.COORDINATE)
    return x, y


def _reaches(line: list[Point], columns: int, rows: int) -> bool:
    """Whether it comes inside the board. One that only runs along the rim separates nothing."""
    xs, ys = zip(*line, strict=True)
    return bool(max(xs) > 0 and min(xs) < columns and max(ys) > 0 and min(ys) < rows)


def _tile_side(pixels: float) -> int:
    return min(max(round(pixels), 1), limits.TILE_PIXELS)


def _filling(picture: Picture, columns: float, rows: float) -> Sketch:
    tile = _tile_side(picture.size[0] / columns), _tile_side(picture.size[1] / rows)
    return Sketch((round(columns), round(rows)), tile, picture, (tile[0] * columns, tile[1] * rows))


def _has_square_squares(picture: Picture, columns: int, rows: int) -> bool:
    return 0.9 < (picture.size[0] / columns) / (picture.size[1] / rows) < 1.1


def _squares_in_name(path: Path, picture: Picture) -> Squares:
    for first, second in re.findall(_SIZE, path.stem, re.IGNORECASE):
        # Some sellers write the rows first.
        for columns, rows in ((int(first), int(second)), (int(second), int(first))):
            roomy = min(columns, rows) > 1 and picture.size[0] >= _SMALLEST_SQUARE * columns
            if roomy and _has_square_squares(picture, columns, rows):
                return columns, rows
    raise MapError("map.picture.needs_squares")
