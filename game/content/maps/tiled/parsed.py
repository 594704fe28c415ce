"""A map as the GM drew it, whatever the file: groups flattened, templates and defaults filled in.

Lengths are in pixels from the top left of square [0, 0].
"""

from __future__ import annotations

from array import array
from dataclasses import dataclass, field, replace
from typing import Any

from game.content.maps.geometry import Point, Shape
from game.content.maps.pictures import Picture
from game.content.scenery import WHITE, Colour, SceneryLayout, Stamp


@dataclass(frozen=True)
class Metadata:
    """What a GM can write on a tile, an object, a layer or the map."""

    name: str = ""
    class_name: str = ""
    properties: dict[str, Any] = field(default_factory=dict)
    defaults: dict[str, Any] = field(default_factory=dict)
    """The default properties of its class."""


@dataclass(frozen=True)
class Tile:
    meta: Metadata
    look: int
    """An index into `SceneryLayout.looks`."""
    colliders: tuple[Shape, ...] = ()
    """Its collision shapes, flips applied, on a tile that runs from (0, 0) to (1, 1)."""
    collider_metas: tuple[Metadata, ...] = ()
    tileset_meta: Metadata = Metadata()


@dataclass(frozen=True, eq=False)
class MapObject:
    meta: Metadata
    shape: Shape
    tile: Tile | None = None
    stamp: Stamp | None = None
    """None if it is hidden, or not a picture."""
    id: str = ""

    def moved(self, across: float, down: float) -> MapObject:
        if not (across or down):
            return self
        stamp = self.stamp
        if stamp:
            (left, bottom, width, height), (x, y) = stamp.room, stamp.pivot
            room = left + across, bottom + down, width, height
            stamp = replace(stamp, room=room, pivot=(x + across, y + down))
        return replace(self, shape=self.shape.mapped(lambda x, y: (x + across, y + down)), stamp=stamp)


@dataclass(frozen=True)
class LayerInfo:
    """A layer's attributes, combined with those of the groups that hold it."""

    metas: tuple[Metadata, ...] = ()
    """Its own, then those of its groups from the innermost out."""
    visible: bool = True
    offset: Point = (0, 0)
    opacity: float = 1
    tint: Colour = WHITE

    @property
    def name(self) -> str:
        return self.metas[0].name


@dataclass(frozen=True, eq=False)
class GidLayer:
    """A tile layer. A gid is Tiled's number for a tile, with its flips in the top bits."""

    info: LayerInfo
    gids: array[int]
    """For each square, row by row: 0, or a key of `ParsedMap.tiles`."""


@dataclass(frozen=True, eq=False)
class ObjectLayer:
    """An object layer, or an image layer as a single object."""

    info: LayerInfo
    objects: tuple[MapObject, ...]
    is_image: bool = False
    top_down: bool = False
    """Its objects are drawn from the top of the map down, not in their order."""


ParsedLayer = GidLayer | ObjectLayer


@dataclass(frozen=True)
class ParsedMap:
    meta: Metadata
    layout: SceneryLayout
    """Its sizes and looks. `scenery_builder` adds the layers."""
    layers: tuple[ParsedLayer, ...]
    tiles: dict[int, Tile]
    pictures: tuple[Picture, ...]
    origin: Point
    """Where square [0, 0] is among Tiled's pixels."""
