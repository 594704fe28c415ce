"""A map's art as plain data, so that a save can carry it and outlive the map's files.

Lengths are in the map's own pixels, from the top left of square [0, 0].

Packed, a scenery is these blobs:

- `layout`: a `Layout` as UTF-8 JSON.
- `picture/N`: each image file, byte for byte.
- `grid/N`: each grid, compressed with zlib. A grid holds a little-endian 32-bit number for each square,
  row by row: 0 for no tile, else one more than an index into `Layout.looks`.
"""

from __future__ import annotations

import sys
import zlib
from array import array
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import count, takewhile
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from game.board.squares import Square

MAX_COORDINATE = 100_000_000
"""No coordinate or length is larger."""
MOST_SQUARES = 1_000_000
MOST_LAYER_SQUARES = 32_000_000

Index = Annotated[int, Field(ge=0, le=MAX_COORDINATE)]
Count = Annotated[int, Field(ge=1, le=MAX_COORDINATE)]
Pixels = Annotated[float, Field(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
Fraction = Annotated[float, Field(ge=0, le=1)]
Channel = Annotated[int, Field(ge=0, le=255)]
Colour = tuple[Channel, Channel, Channel, Channel]
WHITE: Colour = (255, 255, 255, 255)


@dataclass(frozen=True, slots=True)
class Cutout:
    """A rectangle of one picture."""

    picture: Index
    rect: tuple[Index, Index, Count, Count]
    transparent: Colour | None = None
    """A colour that is drawn as transparent."""


@dataclass(frozen=True, slots=True)
class Frame:
    cut: Cutout
    duration_ms: Index = 0


@dataclass(frozen=True, slots=True)
class TileLook:
    """A tile's frames and flips. The diagonal flip, which swaps x and y, comes before the other two."""

    frames: Annotated[tuple[Frame, ...], Field(min_length=1)]
    size: tuple[Count, Count]
    """Its size in a tile layer, before any flip."""
    offset: tuple[Pixels, Pixels] = (0, 0)
    flip_x: bool = False
    flip_y: bool = False
    flip_diagonal: bool = False
    keeps_shape: bool = False
    """Given another size, it fits inside instead of stretching."""

    def box(
        self, cut: Cutout, left: float, bottom: float, width: float, height: float
    ) -> tuple[float, float, float, float]:
        """The left, top, width and height at which Tiled draws a frame in this rectangle."""
        across, down = width / cut.rect[2], height / cut.rect[3]
        if self.keeps_shape:
            across = down = min(across, down)
        drawn = cut.rect[2] * across, cut.rect[3] * down
        if self.flip_diagonal:
            width, height, drawn = height, width, (drawn[1], drawn[0])
        x = left + (width - drawn[0]) / 2 + self.offset[0] * across
        y = bottom - (height + drawn[1]) / 2 + self.offset[1] * down
        return x, y, *drawn


@dataclass(frozen=True, slots=True)
class Stamp:
    """A tile object or the picture of an image layer."""

    look: Index
    room: tuple[Pixels, Pixels, Pixels, Pixels]
    """Left, bottom, width and height, before it is rotated."""
    pivot: tuple[Pixels, Pixels] = (0, 0)
    rotation: Pixels = 0
    """Degrees clockwise about the pivot."""
    opacity: Fraction = 1
    repeat: tuple[bool, bool] = (False, False)


@dataclass(frozen=True, slots=True)
class TileLayer:
    grid: Index
    offset: tuple[Pixels, Pixels] = (0, 0)
    opacity: Fraction = 1
    tint: Colour = WHITE


@dataclass(frozen=True, slots=True)
class StampLayer:
    stamps: tuple[Stamp, ...]
    tint: Colour = WHITE


Layer = TileLayer | StampLayer


@dataclass(frozen=True)
class SceneryLayout:
    squares: tuple[Count, Count]
    tile: tuple[Count, Count]
    """The size of a square."""
    canvas: tuple[int, int, Count, Count]
    """The rectangle that Tiled exports as a picture."""
    looks: tuple[TileLook, ...] = ()
    in_tiled: tuple[Layer, ...] = ()
    """All that Tiled shows, from the bottom up. It holds the GM's secrets."""
    in_play: tuple[Layer, ...] = ()
    """The same without creatures, traps, start squares and doors, which the app draws or withholds."""
    leftward: bool = False
    upward: bool = False
    """With `leftward`, the order in which tiles are laid, which shows where they overlap."""
    background: Colour | None = None
    unpainted: tuple[Square, ...] = ()
    wall_lines: tuple[tuple[tuple[Pixels, Pixels], tuple[Pixels, Pixels]], ...] = ()
    """In squares: each thin wall as it was drawn, for the fog to follow. Empty if all run along the grid."""
    baked_lighting: bool = False
    """The art already shows the map's darkness and its lights."""
    format: Literal[1] = 1


@dataclass(frozen=True)
class Scenery:
    layout: SceneryLayout
    pictures: tuple[bytes, ...] = field(default=(), repr=False)
    grids: tuple[bytes, ...] = field(default=(), repr=False)

    @classmethod
    def blank(cls, width: int, height: int) -> Scenery:
        return cls(SceneryLayout((width, height), (32, 32), (0, 0, width * 32, height * 32)))

    @property
    def has_art(self) -> bool:
        """Whether anything is drawn in play."""
        return bool(self.layout.in_play)

    @property
    def unpainted(self) -> tuple[Square, ...]:
        """Squares with a terrain or a cost whose art is that of open floor, so the app must mark them."""
        return self.layout.unpainted

    def pack(self) -> dict[str, bytes]:
        return {
            "layout": _layout_adapter().dump_json(self.layout, exclude_defaults=True),
            **{f"picture/{number}": picture for number, picture in enumerate(self.pictures)},
            **{f"grid/{number}": zlib.compress(grid, 1) for number, grid in enumerate(self.grids)},
        }

    @classmethod
    def unpack(cls, blobs: Mapping[str, bytes]) -> Scenery:
        """The reverse of `pack`. Raises ValueError if the blobs are damaged."""
        layout = _layout_adapter().validate_json(blobs.get("layout", b""))
        area = layout.squares[0] * layout.squares[1]
        packed_grids = _numbered(blobs, "grid")
        # A tile layer has two grids if play shows it differently.
        if area > MOST_SQUARES or area * len(packed_grids) > 2 * MOST_LAYER_SQUARES:
            raise ValueError("the scenery is too large")
        scenery = cls(layout, _numbered(blobs, "picture"), tuple(_inflate(g, area * 4) for g in packed_grids))
        if not scenery._is_complete():
            raise ValueError("a part of the scenery is missing")
        return scenery

    def _is_complete(self) -> bool:
        looks = self.layout.looks
        return (
            all(frame.cut.picture < len(self.pictures) for look in looks for frame in look.frames)
            and all(max(read_grid(grid)) <= len(looks) for grid in self.grids)
            and all(
                layer.grid < len(self.grids)
                if isinstance(layer, TileLayer)
                else all(stamp.look < len(looks) for stamp in layer.stamps)
                for layer in (*self.layout.in_tiled, *self.layout.in_play)
            )
        )


def read_grid(data: bytes) -> array[int]:
    """Little-endian 32-bit numbers, as Tiled also stores them."""
    return _little_endian(array("I", data))


def write_grid(numbers: Iterable[int]) -> bytes:
    return _little_endian(array("I", numbers)).tobytes()


@cache
def _layout_adapter() -> TypeAdapter[SceneryLayout]:
    """Making it takes far longer than reading a map with it."""
    return TypeAdapter(SceneryLayout)


def _little_endian(numbers: array[int]) -> array[int]:
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers


def _numbered(blobs: Mapping[str, bytes], prefix: str) -> tuple[bytes, ...]:
    names = (f"{prefix}/{number}" for number in count())
    return tuple(blobs[name] for name in takewhile(blobs.__contains__, names))


def _inflate(packed: bytes, length: int) -> bytes:
    stream = zlib.decompressobj()
    try:
        grid = stream.decompress(packed, length + 1)
    except zlib.error as error:
        raise ValueError("a grid is damaged") from error
    if len(grid) != length or not stream.eof:
        raise ValueError("a grid has the wrong size")
    return grid
