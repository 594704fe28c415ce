"""Plain pictures, and the walls that a Universal VTT file lays over one, as Tiled maps.

Playing such a file reads the very map that `import` would write, so the two cannot differ.
"""

import math
import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.board.light import LightColour, Lighting
from game.content.maps import limits
from game.content.maps.files import MapError, check_size
from game.content.maps.geometry import Box, Point, Shape, ShapeType
from game.content.maps.picture_grid import PictureGrid
from game.content.maps.pictures import Picture, decode, upright
from game.content.maps.reader import MapReader
from game.content.maps.tiled.document import TiledDocument, add_properties
from game.text import Text, say

Squares = tuple[int, int | None] | PictureGrid
"""A picture's columns and rows, or its exact grid. With no rows, they follow from its shape."""

_LAYER_COLOURS = {"wall": "#ff5a3c", "door": "#ffc832", "window": "#50c8ff"}
_SIZE = r"([0-9]{1,9})\s*[x×*]\s*([0-9]{1,9})"
_SMALLEST_SQUARE = 8
"""In pixels. A name that would make squares smaller, such as `cave_1920x1080`, is giving pixels."""


class Polyline(NamedTuple):
    class_name: str
    points: list[Point]

    @property
    def shape(self) -> Shape:
        return Shape(ShapeType.POLYLINE, tuple(self.points))


class LightPoint(NamedTuple):
    point: Point
    radius: float
    colour: LightColour


@dataclass(frozen=True)
class PictureMap:
    """A picture with walls over it. Points are in squares."""

    squares: tuple[int, int]
    tile_size: tuple[int, int]
    picture: Picture | None
    drawn_size: tuple[float, float]
    """The picture's size on the map, which differs from its own if a square is no whole number of pixels."""
    lines: tuple[Polyline, ...] = ()
    margin: Point = (0, 0)
    """Where the picture's top left is."""
    solid: tuple[Box, ...] = ()
    """Rectangles of wall squares."""
    lights: tuple[LightPoint, ...] = ()
    lighting: Lighting = "day"
    baked_lighting: bool = False

    def to_document(self, picture_path: str) -> TiledDocument:
        document = TiledDocument(self.squares, self.tile_size)
        if self.picture:
            document.add_picture(picture_path, self.picture.size, self.margin, self.drawn_size)
        layers = {name: document.add_object_layer(f"{name}s", rgb) for name, rgb in _LAYER_COLOURS.items()}
        for class_name, points in self.lines:
            document.add_polyline(layers[class_name.removeprefix("open ")], class_name, points)
        for box in self.solid:
            document.add_rectangle(layers["wall"], "wall", box)
        if self.lights:
            layer = document.add_object_layer("lights", "#fff0a0")
            for point, radius, colour in self.lights:
                document.add_point(layer, "light", point, {"radius": radius, "colour": colour})
        if self.lighting != "day":
            add_properties(document.root, {"lighting": self.lighting, "baked_lighting": self.baked_lighting})
        return document


def parse_squares(text: str) -> tuple[int, int | None]:
    """Columns and rows from `30x20`, or columns alone from `30`. Raises ValueError."""
    found = re.fullmatch(rf"{_SIZE}|([0-9]{{1,9}})", text.strip(), re.IGNORECASE)
    numbers = [int(number) for number in found.groups() if number] if found else []
    if not numbers or 0 in numbers:
        raise ValueError(f"not a number of squares: {text!r}")
    return numbers[0], numbers[1] if len(numbers) > 1 else None


def read_picture(reader: MapReader, squares: Squares | None) -> PictureMap:
    picture = upright(reader.open_picture(reader.path))
    width, height = picture.size
    if isinstance(size := squares or _own_squares(picture, reader), PictureGrid):
        return _on_grid(picture, size)
    columns, rows = size
    if columns < 1 or (rows is not None and rows < 1):
        raise MapError("map.picture.needs_squares")
    if rows is None:
        # The picture keeps its shape, so that a grid printed on it still lines up.
        rows = max(round(height * columns / width), 1)
        check_size(columns, rows)
        side = _tile_side(width / columns)
        return PictureMap(
            (columns, rows), (side, side), picture, (side * columns, height * side * columns / width)
        )
    check_size(columns, rows)
    return fit_picture(picture, columns, rows, reader)


def fit_picture(picture: Picture, columns: float, rows: float, reader: MapReader) -> PictureMap:
    across, down = picture.size[0] / columns, picture.size[1] / rows
    if not _has_square_squares(picture, columns, rows):
        sides = {"across": round(across, 1), "down": round(down, 1)}
        reader.warn(say("map.picture.stretched", columns=columns, rows=rows, **sides))
    tile = _tile_side(across), _tile_side(down)
    return PictureMap((round(columns), round(rows)), tile, picture, (tile[0] * columns, tile[1] * rows))


def _tile_side(pixels: float) -> int:
    return min(max(round(pixels), 1), limits.TILE_PIXELS)


def _has_square_squares(picture: Picture, columns: float, rows: float) -> bool:
    return 0.9 < (picture.size[0] / columns) / (picture.size[1] / rows) < 1.1


def _on_grid(picture: Picture, grid: PictureGrid) -> PictureMap:
    """The picture hangs over the edges of the board by its part squares."""
    check_size(*grid.squares)
    (left, top), (across, down) = grid.corner, grid.side
    tile = _tile_side(across), _tile_side(down)
    drawn = picture.size[0] * tile[0] / across, picture.size[1] * tile[1] / down
    if math.dist(drawn, picture.size) < 1:  # Left unscaled, it stays sharp and is a plain image layer.
        drawn, (across, down), (left, top) = picture.size, tile, (round(left), round(top))
    return PictureMap(grid.squares, tile, picture, drawn, margin=(-left / across, -top / down))


def _own_squares(picture: Picture, reader: MapReader) -> Squares:
    """From the grid that is drawn on it, or from its name."""
    # Imported here because numpy would add a tenth of a second to the start of every command.
    from game.content.maps.grid_finder import find_grid

    named, drawn = _squares_in_name(reader.path, picture), find_grid(decode(picture))
    if drawn and (drawn.clear or not named or named == drawn.grid.squares):
        stated = named or _squares_in_name(reader.path, picture, any_shape=True)
        if stated and sorted(stated) != sorted(drawn.grid.squares):
            reader.warn(_disagreement("map.picture.drawn_grid_used", stated, drawn.grid))
        elif not (stated or drawn.clear):
            reader.warn(say("map.picture.faint_grid", drawn="{}x{}".format(*drawn.grid.squares)))
        return drawn.grid
    if named is None:
        raise MapError("map.picture.needs_squares")
    if drawn:
        reader.warn(_disagreement("map.picture.name_used", named, drawn.grid))
    return named


def _disagreement(key: str, named: tuple[int, int], grid: PictureGrid) -> Text:
    return say(key, named="{}x{}".format(*named), drawn="{}x{}".format(*grid.squares))


def _squares_in_name(path: Path, picture: Picture, *, any_shape: bool = False) -> tuple[int, int] | None:
    for first, second in re.findall(_SIZE, path.stem, re.IGNORECASE):
        # Some sellers write the rows first.
        for columns, rows in ((int(first), int(second)), (int(second), int(first))):
            roomy = min(columns, rows) > 1 and picture.size[0] >= _SMALLEST_SQUARE * columns
            if roomy and (any_shape or _has_square_squares(picture, columns, rows)):
                return columns, rows
    return None
