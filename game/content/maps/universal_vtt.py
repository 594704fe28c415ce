"""Reads a Universal VTT export. Its lengths are in squares, from the corner of the whole drawing."""

import math
import re
from base64 import b64decode
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

from game.board.light import FLAME, LARGEST_RADIUS, MOST_LIGHTS, LightColour, Lighting
from game.content.maps import limits
from game.content.maps.files import LimitError, MapError, check_size, expect_structure, parse_json
from game.content.maps.geometry import Box, Point, Rasteriser, Shape, ShapeType, square_at
from game.content.maps.picture_map import LightPoint, PictureMap, Polyline, fit_picture
from game.content.maps.pictures import upright
from game.content.maps.reader import MapReader
from game.text import Phrase, say

VTT_SUFFIXES = (".dd2vtt", ".uvtt", ".df2vtt")

_PARTS = (
    "line_of_sight",
    "objects_line_of_sight",
    "portals",
    "lights",
    "environment",
    "resolution",
    "image",
    "format",
    "software",
    "creator",
)
_PORTAL_PARTS = ("bounds", "closed", "position", "rotation", "freestanding")
_NOT_BASE64 = re.sub(rb"[A-Za-z0-9+/=]", b"", bytes(range(128)))
_DARK, _DUSK = 0.3, 0.7
"""The brightness of the ambient light, from 0 to 1, below which a map is dark or at dusk."""
_ROUNDING = 0.01
"""In squares: how far an exporter's numbers may be from what was drawn."""


def read_vtt(reader: MapReader) -> PictureMap:
    document = parse_json(reader.read(reader.path))
    with expect_structure("map.file.bad_vtt"):
        resolution = document["resolution"]
        origin = _point(resolution.get("map_origin") or {"x": 0, "y": 0}, (0, 0))
        extent = _point(resolution["map_size"], (0, 0))
        if min(extent) <= _ROUNDING:
            raise MapError("map.empty")
        drawn = list(_read_lines(document, origin, reader))
        margin = _margin(origin, extent, drawn)
        columns, rows = (math.ceil(margin[axis] + extent[axis] - _ROUNDING) for axis in (0, 1))
        check_size(columns, rows)
        laid = [_to_border(line, margin, extent, (columns, rows)) for line in drawn if len(line.points) > 1]
        # A cropped export keeps the walls of the whole drawing. One along the border separates nothing.
        inside = [line for line in laid if _touches_board(line.points, columns, rows)]
        grid = Rasteriser(columns, rows)
        lines = tuple(
            line for line in inside if line.class_name != "wall" or not grid.encloses_nothing(line.shape)
        )
        corner = origin[0] - margin[0], origin[1] - margin[1]
        solid = tuple(_solid_objects(document, corner, lines, grid))
        if laid and not any(_touches_board(line.points, columns, rows, 1) for line in laid):
            reader.warn(say("map.vtt.all_outside"))
        every_light = list(_read_lights(document, corner))
        lights = tuple(light for light in every_light if square_at(light.point) in grid)
        environment = document.get("environment") or {}
        lighting, baked = _lighting(environment), environment.get("baked_lighting") is True
        if unused := tuple(_unused_parts(document, len(inside) - len(lines), len(every_light) - len(lights)))[
            :12
        ]:
            reader.warn(say("map.vtt.unused", parts=unused))
        encoded = document.get("image") or ""
        encoded = encoded[encoded.find(",", 0, 100) + 1 :]  # Some exporters write a data: URL.
    bare = PictureMap(
        (columns, rows), (64, 64), None, (0, 0), lines, solid=solid, lights=lights, lighting=lighting
    )
    if not encoded:
        return bare
    try:
        data = _from_base64(encoded)
    except ValueError:
        raise MapError("map.picture.damaged", name="image") from None
    fitted = fit_picture(upright(reader.check_picture("image", data)), *extent, reader)
    bare = replace(bare, tile_size=fitted.tile_size, drawn_size=fitted.drawn_size)
    return replace(bare, picture=fitted.picture, margin=margin, baked_lighting=baked)


def _read_lines(document: dict[str, Any], origin: Point, reader: MapReader) -> Iterator[Polyline]:
    """Measured from the corner of the picture."""
    for wall in document.get("line_of_sight") or ():
        yield Polyline("wall", [_point(point, origin) for point in wall])
    for outline in _object_outlines(document, origin):
        yield Polyline("wall", outline)
    for portal in document.get("portals") or ():
        first, *_, last = (_point(point, origin) for point in portal["bounds"])
        closed = portal.get("closed", True)
        if closed not in (True, False):
            raise TypeError
        yield Polyline("door" if closed else _unclosed_portal(document, reader), [first, last])


def _read_lights(document: dict[str, Any], corner: Point) -> Iterator[LightPoint]:
    """A light's `range` is how far its dim light goes."""
    if len(lights := document.get("lights") or ()) > limits.OBJECTS:
        raise MapError("light.too_many", limit=MOST_LIGHTS)
    for light in lights:
        if not (dim := float(light.get("range") or 0)) <= 2 * LARGEST_RADIUS:
            raise MapError("map.vtt.range", value=dim, most=2 * LARGEST_RADIUS)
        if dim > 0 and light.get("intensity") != 0:
            yield LightPoint(_point(light["position"], corner), dim / 2, _colour(light.get("color")) or FLAME)


def _lighting(environment: dict[str, Any]) -> Lighting:
    red, green, blue = _colour(environment.get("ambient_light")) or (255, 255, 255)
    brightness = (0.299 * red + 0.587 * green + 0.114 * blue) / 255
    return "dark" if brightness < _DARK else "dusk" if brightness < _DUSK else "day"


def _colour(written: object) -> LightColour | None:
    """Exports write the opacity first."""
    if not (found := re.fullmatch(r"#?(?:[0-9a-f]{2})?([0-9a-f]{6})", str(written).lower())):
        return None
    red, green, blue = bytes.fromhex(found[1])
    return red, green, blue


def _object_outlines(document: dict[str, Any], origin: Point) -> Iterator[list[Point]]:
    """Dungeondraft ends an object's outline near its first point, not on it."""
    for outline in document.get("objects_line_of_sight") or ():
        points = [_point(point, origin) for point in outline]
        nearly_closed = len(points) > 3 and 0 < math.dist(points[0], points[-1]) < 0.5
        yield [*points, points[0]] if nearly_closed else points


def _unclosed_portal(document: dict[str, Any], reader: MapReader) -> str:
    """Dungeondraft writes `closed: false` for whatever lets light through, Arkenforge for an open door."""
    software = str(document.get("software") or "").casefold()
    if "arkenforge" in software:
        return "open door"
    # Dungeondraft does not sign its files, and numbers their format below 1.
    early = str(document.get("format", 0)).startswith("0") or reader.path.suffix.lower() == ".dd2vtt"
    if not ("dungeondraft" in software if software else early):
        reader.warn(say("map.vtt.unclosed"))
    return "window"


def _margin(origin: Point, extent: Point, lines: list[Polyline]) -> Point:
    """From the grid to the picture's corner, since a crop may cut through squares.

    The grid is that of the whole drawing, unless the walls show that it starts at the corner.
    """
    inner = [
        (point[axis], origin[axis])
        for line in lines
        for point in line.points
        for axis in (0, 1)
        if _ROUNDING < point[axis] < extent[axis] - _ROUNDING
    ]
    on_picture_grid = sum(not _grid_offset(at) for at, _ in inner)
    if on_picture_grid > 2 * sum(not _grid_offset(at + start) for at, start in inner):
        return 0, 0
    return _grid_offset(origin[0]), _grid_offset(origin[1])


def _grid_offset(length: float) -> float:
    """How far a length goes past the last grid line."""
    return 0 if abs(length - round(length)) <= _ROUNDING else length % 1


def _to_border(line: Polyline, margin: Point, extent: Point, squares: tuple[int, int]) -> Polyline:
    """A wall that ends at the picture's edge goes on to the board's, or there would be a way round it."""

    def border_point(point: Point) -> list[Point]:
        x, y = (
            min(at, 0) if at <= start + _ROUNDING else max(at, side) if at >= start + size - _ROUNDING else at
            for at, start, size, side in zip(point, margin, extent, squares, strict=True)
        )
        return [(x, y)] if line.class_name == "wall" and math.dist((x, y), point) > _ROUNDING else []

    points = [(x + margin[0], y + margin[1]) for x, y in line.points]
    if points[0] != points[-1]:
        points = [*border_point(points[0]), *points, *border_point(points[-1])]
    return Polyline(line.class_name, points)


def _solid_objects(
    document: dict[str, Any], corner: Point, lines: tuple[Polyline, ...], grid: Rasteriser
) -> Iterator[Box]:
    """The inside of a statue is no floor. An outline with a door in it, such as a tent, is hollow."""
    portals = (line.shape for line in lines if line.class_name != "wall")
    doorways = {square for portal in portals for edge in grid.separated(portal) for square in edge.squares}
    for points in _object_outlines(document, corner):
        closed = len(points) > 3 and points[0] == points[-1]
        inside = grid.covered(Shape(ShapeType.POLYGON, tuple(points))) if closed else []
        if doorways.isdisjoint(inside):
            for _, run in groupby(enumerate(inside), lambda entry: (entry[1][0] - entry[0], entry[1][1])):
                row = [square for _, square in run]
                yield *row[0], len(row), 1


def _unused_parts(document: dict[str, Any], small_objects: int, lights_outside: int) -> Iterator[Phrase]:
    if small_objects:
        yield say("map.vtt.small", count=small_objects)
    if lights_outside:
        yield say("map.vtt.lights", count=lights_outside)
    environment = document.get("environment") or {}
    for fields, known in (
        ([document], _PARTS),
        ([environment], ("ambient_light", "baked_lighting")),
        (document.get("portals") or (), _PORTAL_PARTS),
    ):
        names = {name for part in fields for name, value in part.items() if value and name not in known}
        yield from (say("map.quoted", name=ascii(name)[1:-1][:40]) for name in sorted(names))


def _from_base64(encoded: str) -> bytes:
    """A megabyte at a time, so that the thread that draws is never kept waiting for the GIL."""
    pieces, left = [], b""
    for start in range(0, len(encoded), limits.MEGABYTE):
        chars = left + encoded[start : start + limits.MEGABYTE].encode("ascii").translate(None, _NOT_BASE64)
        whole = len(chars) // 4 * 4
        pieces.append(b64decode(chars[:whole]))
        left = chars[whole:]
    return b"".join([*pieces, b64decode(left)])


def _point(written: dict[str, Any], origin: Point) -> Point:
    x, y = float(written["x"]) - origin[0], float(written["y"]) - origin[1]
    if not (abs(x) <= limits.COORDINATE and abs(y) <= limits.COORDINATE):
        raise LimitError("map.limit.coordinate", limits.COORDINATE)
    return x, y


def _touches_board(line: list[Point], columns: int, rows: int, slack: int = 0) -> bool:
    """Whether it comes inside the board, or within `slack` squares of it."""
    xs, ys = zip(*line, strict=True)
    return bool(min(max(xs), max(ys)) > -slack and min(xs) < columns + slack and min(ys) < rows + slack)
