"""Builds the `Board` from classified tiles and shapes, settling those that fall on one square."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise

from game.board.board import Board
from game.board.squares import Edge, Square
from game.board.terrain import Door, Room, Terrain
from game.content.battlemap import Marker
from game.content.maps.classes.classifier import Feature
from game.content.maps.classes.definitions import DOOR_FLAGS, TERRAIN_CLASSES, MapClass
from game.content.maps.classes.door_fitting import Opening, Walls
from game.content.maps.geometry import Rasteriser, Segment, Shape, ShapeType, square_at
from game.content.maps.reader import MapReader
from game.text import say

# While building, a square holds the rank of its terrain: an index into this. The highest rank wins.
_RANKED = (Terrain.FLOOR, *filter(None, (map_class.value.terrain for map_class in TERRAIN_CLASSES[::-1])))


class BoardBuilder:
    def __init__(self, reader: MapReader, grid: Rasteriser) -> None:
        self.reader, self.grid = reader, grid
        self.markers: dict[MapClass, list[Marker]] = defaultdict(list)
        """What is no part of the board, such as creatures and traps."""
        self.wall_lines: list[Segment] = []
        """Thin walls, doors and windows as they were drawn."""
        self._ranks = bytearray(grid.width * grid.height)
        self._costs = bytearray(b"\1") * (grid.width * grid.height)
        self._thin_walls: set[Edge] = set()
        self._rooms: list[Room] = []
        self._openings: list[tuple[Feature, str, Shape | list[Square]]] = []
        """Doors and windows, each with its layer, which wait for all the walls to be known."""

    def add_terrain(self, feature: Feature, indexes: Iterable[int]) -> None:
        values, value = self._ranks, _RANKED.index(feature.map_class.value.terrain)
        if feature.map_class is MapClass.DIFFICULT:
            values, value = self._costs, feature.cost
        for index in indexes:
            if values[index] < value:
                values[index] = value

    def add_tiles(self, features: dict[Square, Feature], layer: str) -> None:
        """The tiles of a layer that are more than terrain. Those side by side are one door, room or exit."""
        alike: dict[tuple[MapClass, object], list[Square]] = {}
        for square, feature in features.items():
            if feature.map_class in (MapClass.DOOR, MapClass.WINDOW, MapClass.ROOM):
                alike.setdefault((feature.map_class, feature.flags), []).append(square)
            elif feature.map_class in (MapClass.EXIT, MapClass.NOTE):
                alike.setdefault((feature.map_class, repr(feature.properties)), []).append(square)
            else:
                self.add_squares(feature, [square], layer)
        for squares in alike.values():
            for group in _connected_groups(squares):
                self.add_squares(features[group[0]], group, layer)

    def add_squares(self, feature: Feature, squares: list[Square], layer: str) -> None:
        if feature.map_class in TERRAIN_CLASSES:
            self.add_terrain(feature, [y * self.grid.width + x for x, y in squares])
        elif feature.map_class in (MapClass.DOOR, MapClass.WINDOW):
            self._openings.append((feature, layer, squares))
        elif feature.map_class is MapClass.ROOM:
            self._rooms.append(Room(feature.name or layer, frozenset(squares)))
        else:
            marker = Marker(feature.name, layer, tuple(squares), feature.properties)
            self.markers[feature.map_class].append(marker)

    def add_shape(self, feature: Feature, shape: Shape, layer: str) -> None:
        map_class = feature.map_class
        left, top, right, bottom = shape.bounds
        # A wall just outside the board is only the map's border, and gets no warning.
        far_outside = min(right, bottom) < -1 or left > self.grid.width + 1 or top > self.grid.height + 1
        if map_class is MapClass.WALL and far_outside:
            self.report_outside(feature, square_at(shape.middle), layer)
            return
        if map_class in (MapClass.WALL, MapClass.WINDOW) and shape.type is ShapeType.POLYGON:
            shape = Shape(ShapeType.POLYLINE, shape.outline)
        if map_class is MapClass.ROOM and shape.type is ShapeType.POLYLINE:
            shape = Shape(ShapeType.POLYGON, shape.points)

        if map_class in (MapClass.DOOR, MapClass.WINDOW):
            self._openings.append((feature, layer, shape))
            self.wall_lines += pairwise(shape.points) if shape.type is ShapeType.POLYLINE else ()
        elif map_class is MapClass.WALL and (centre_line := shape.centre_line()):
            # A rectangle thinner than a square misses some centres or all. Thin walls close those gaps.
            solid = set(self.grid.covered(shape))
            self.add_squares(feature, list(solid), layer)
            gaps = (edge for edge in self.grid.separated(centre_line) if solid.isdisjoint(edge.squares))
            self._thin_walls.update(gaps)
        elif map_class is MapClass.WALL and shape.type is ShapeType.POLYLINE:
            self._thin_walls.update(edges := self.grid.separated(shape))
            self.wall_lines += pairwise(shape.points) if edges else ()
            if not edges and self.grid.encloses_nothing(shape):
                self.reader.warn(say("map.wall.too_small"), layer, square_at(shape.middle))
        elif map_class is MapClass.CREATURE:
            corner = _top_left(shape)
            if corner in self.grid:
                self.add_squares(feature, [corner], layer)
            else:
                self.report_outside(feature, corner, layer)
        elif squares := self.grid.occupied(shape):
            self.add_squares(feature, squares, layer)
        elif map_class is not MapClass.WALL:
            self.report_outside(feature, square_at(shape.middle), layer)

    def report_outside(self, feature: Feature, square: Square, layer: str) -> None:
        name = feature.name or feature.map_class.value.names[0]
        if feature.map_class is MapClass.CREATURE:
            self.reader.error(say("map.outside.creature", name=name), layer, square)
        else:
            self.reader.warn(say("map.outside", name=name), layer, square)

    def board(self) -> Board:
        width = self.grid.width
        ground = self._ranks.translate(bytes(_RANKED).ljust(256))
        uncut = bytes(ground)
        walls = Walls(
            self.grid,
            lambda square: square not in self.grid or uncut[square[1] * width + square[0]] == Terrain.WALL,
            frozenset(self._thin_walls),
        )
        edges = dict.fromkeys(self._thin_walls, Terrain.WALL)

        def cut(opening: Opening | Door, terrain: Terrain) -> None:
            for x, y in opening.squares:
                ground[y * width + x] = terrain
            edges.update(dict.fromkeys(opening.edges, terrain))

        fitted = [
            (feature, self._fit(feature, layer, drawn, walls)) for feature, layer, drawn in self._openings
        ]
        for feature, opening in fitted:
            if feature.map_class is MapClass.WINDOW:
                cut(opening, Terrain.WINDOW)
        doors = _merge_doors([pair for pair in fitted if pair[0].map_class is MapClass.DOOR])
        for door in doors:
            # A board stripped of its secret doors, as players know it, then shows plain wall.
            cut(door, Terrain.WALL if door.secret else Terrain.FLOOR)
        edges = {edge: terrain for edge, terrain in sorted(edges.items()) if terrain}
        return Board(
            width, self.grid.height, bytes(ground), bytes(self._costs), edges, doors, tuple(self._rooms)
        )

    def _fit(self, feature: Feature, layer: str, drawn: Shape | list[Square], walls: Walls) -> Opening:
        if not isinstance(drawn, Shape):
            return walls.fit_squares(drawn)
        opening = walls.fit(drawn)
        if not any(opening):
            self.report_outside(feature, square_at(drawn.middle), layer)
        return opening


def _top_left(shape: Shape) -> Square:
    """The first square of a token, which may be drawn a little larger or smaller than its squares."""
    left, top, right, bottom = shape.bounds
    across, down = (max(round(side), 1) - 1 for side in (right - left, bottom - top))
    x, y = shape.middle
    return square_at((x - across / 2, y - down / 2))


def _connected_groups(squares: list[Square]) -> Iterator[list[Square]]:
    left = set(squares)
    for first in squares:
        if first not in left:
            continue
        left.remove(first)
        group = [first]
        for x, y in group:
            beside = left.intersection(((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)))
            left -= beside
            group.extend(beside)
        yield sorted(group)


def _merge_doors(drawn: list[tuple[Feature, Opening]]) -> tuple[Door, ...]:
    """Doors that overlap are one door, such as a door tile with a locked door drawn over it."""
    owners: dict[Square | Edge, int] = {}
    doors: dict[int, tuple[frozenset[str], str, set[Square], set[Edge]]] = {}
    for number, (feature, opening) in enumerate(drawn):
        flags, key, squares, edges = feature.flags, feature.key, set(opening.squares), set(opening.edges)
        for other in sorted({owners[part] for part in (*squares, *edges) if part in owners}):
            more_flags, other_key, more_squares, more_edges = doors.pop(other)
            flags, key = flags | more_flags, key or other_key
            squares, edges = squares | more_squares, edges | more_edges
        if squares or edges:
            doors[number] = flags, key, squares, edges
            owners.update(dict.fromkeys((*squares, *edges), number))
    return tuple(
        Door(
            tuple(sorted(squares)),
            tuple(sorted(edges)),
            key=key,
            **{flag: flag in flags for flag in DOOR_FLAGS},
        )
        for flags, key, squares, edges in doors.values()
    )
