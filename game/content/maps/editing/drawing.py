"""One edit to a map. It is drawn with our tiles on a map that has them, and with shapes on any other."""

import math
from collections.abc import Collection, Iterable, Sequence

from game.board.squares import Edge, Square, shifted
from game.board.terrain import Terrain
from game.content.maps.classes.definitions import MapClass
from game.content.maps.editing.lines import distance_to, parts_outside
from game.content.maps.editing.palette import PALETTE
from game.content.maps.editing.rectangles import border_of, box_of, squares_between
from game.content.maps.editing.survey import DrawnObject, Survey
from game.content.maps.editing.tile_drawing import LaidStamp, TileDrawing
from game.content.maps.editing.tile_layers import TileLayers, first_gid
from game.content.maps.geometry import Box, Point, Rasteriser, Shape, ShapeType, edge_middle, square_at
from game.content.maps.painting.tileset import ShippedTileset
from game.content.maps.tiled.document import Properties, TiledDocument, add_properties
from game.rules.errors import FieldError
from game.text import say

DOOR_TYPES = ("door", "locked door", "secret door", "open door", "window")
_OPENINGS = (MapClass.DOOR, MapClass.WINDOW)
_WITH_ART = {MapClass.CHEST: ("chest",), MapClass.EXIT: PALETTE.exits}
"""The stamps that go with an object of that class, when it is moved or erased."""
_MOST_STARTS = 24
_WITHIN_REACH = 0.3
"""How near a line a click must be, in squares."""


class Drawing:
    """It changes a copy of the document. A method that cannot do what is asked raises FieldError."""

    def __init__(self, document: TiledDocument, survey: Survey, tileset: ShippedTileset) -> None:
        self.document, self.survey, self.board = document.copy(), survey, survey.battlemap.board
        self.document.origin = survey.origin
        first = first_gid(document, tileset)
        self.tiles = TileDrawing(TileLayers(self.document, tileset, first)) if first else None

    # Building

    def room(self, style: str, squares: Collection[Square], name: str) -> None:
        """With tiles, the outer squares are its walls. Without, a thin wall goes round them all."""
        left, top, width, height = box = box_of(squares)
        if self.tiles:
            if min(width, height) < 3:
                raise FieldError(say("map_editor.room_too_small"))
            walls = border_of(squares)
            # Rooms that share a wall keep the doors that are in it.
            doors = {at for obj in self.objects_on(walls, MapClass.DOOR) for at in obj.squares}
            inside, box = set(squares).difference(walls), (left + 1, top + 1, width - 2, height - 2)
            self.remove(self.objects_on(inside, *_OPENINGS))
            self._make_way(walls)
            kept = [stamp for obj in self.objects_on(inside, *_WITH_ART) for stamp in self._art_of(obj)]
            self.tiles.room(style, inside, [at for at in walls if at not in doors])
            for stamp in kept:
                self.tiles.stamp(stamp)
        else:
            self.thin_wall(Shape.rectangle(*box).outline)
        rooms = self.objects_on(squares, MapClass.ROOM)
        self.remove(room for room in rooms if set(room.squares) <= set(squares))
        self.document.add_rectangle(self.document.layer_for("room"), "room", box, name)

    def wall(self, name: str, squares: Collection[Square]) -> None:
        self.remove(self.objects_on(squares, *_OPENINGS))
        self._make_way(squares)
        self._tiles.wall(name, squares)

    def thin_wall(self, points: Sequence[Point]) -> None:
        if not Rasteriser(self.board.width, self.board.height).separated(
            Shape(ShapeType.POLYLINE, tuple(points))
        ):
            raise FieldError(say("map_editor.wall_too_short"))
        self.document.add_polyline(self.document.layer_for("wall"), "wall", points)

    def cover(
        self, class_name: str, squares: Collection[Square], properties: Properties | None = None
    ) -> None:
        """Give squares a class, with as few rectangles as is simple."""
        left = set(squares)
        while left:
            x, y = min(left)
            width = next(n for n in range(1, len(left) + 1) if (x + n, y) not in left)
            rows = (squares_between((x, y + n), (x + width - 1, y + n)) for n in range(len(left) + 1))
            height = next(n for n, row in enumerate(rows) if not left.issuperset(row))
            left.difference_update(taken := squares_between((x, y), (x + width - 1, y + height - 1)))
            self.mark(class_name, taken, "", properties)

    def door(self, door_type: str, start: Point, end: Point) -> None:
        """Where a click or a drag meets a wall. A door that is there already changes its type."""
        *flags, class_name = door_type.split()
        layer, squares = self.document.layer_for(class_name), _straight_run(square_at(start), square_at(end))
        doorways = {at for door in self.board.doors for at in door.squares}
        solid = squares[0] in doorways or self.board.terrain(squares[0]) in (Terrain.WALL, Terrain.WINDOW)
        in_gap = self.tiles and _fills_gap(squares, self.tiles)
        if solid or in_gap or (self.tiles and self.tiles.is_structure(squares[0])):
            self.remove(self.objects_on(squares, *_OPENINGS))
            if self.tiles and class_name == "window":
                self.tiles.window(squares)
                return
            if self.tiles:
                self.tiles.wall_up(squares) if "secret" in flags else self.tiles.doorway(squares)
            self.document.add_rectangle(layer, class_name, box_of(squares), flags=flags)
            return
        edges = self._edges_under(start, end)
        if self.tiles and not any(edge in self.board.edges or self._has_door(edge) for edge in edges):
            raise FieldError(say("map_editor.door_needs_wall"))
        openings = [obj for obj in self.survey.objects if obj.map_class in _OPENINGS]
        old = [obj for obj in openings for edge in edges if distance_to(obj.shape, edge_middle(edge)) < 0.45]
        self.remove(old)
        # One from an export keeps the place where its picture shows it.
        keeps_line = len(old) == len(edges) == 1 and old[0].shape.type is ShapeType.POLYLINE
        line = old[0].shape.points if keeps_line else (edges[0].ends[0], edges[-1].ends[1])
        self.document.add_polyline(layer, class_name, line, flags)

    def furnish(self, name: str, turns: int, square: Square) -> LaidStamp:
        """Its middle is on that square, as far as the edges of the map allow."""
        block = self._tiles.block(name, turns, square)
        x = max(0, min(square[0] - (block.width - 1) // 2, self.board.width - block.width))
        y = max(0, min(square[1] - (block.height - 1) // 2, self.board.height - block.height))
        self._put_stamp(stamp := LaidStamp(name, block, (x, y)))
        return stamp

    def mark(
        self,
        class_name: str,
        squares: Collection[Square],
        name: str = "",
        properties: Properties | None = None,
    ) -> str:
        """Add an object, such as a creature or an exit. Returns its id."""
        layer = self.document.layer_for(class_name)
        node = self.document.add_rectangle(layer, class_name, box_of(squares), name)
        add_properties(node, properties or {})
        return node.attrib["id"]

    def move_start(self, squares: Sequence[Square]) -> None:
        self.remove(obj for obj in self.survey.objects if obj.map_class is MapClass.START)
        for square in squares[:_MOST_STARTS]:
            self.mark("start", [square])

    # Changing what is there

    def object_at(self, point: Point) -> DrawnObject | None:
        """The smallest, so that a room does not hide what is in it."""

        def is_hit(obj: DrawnObject) -> bool:
            return (
                distance_to(obj.shape, point) < _WITHIN_REACH
                if _is_line(obj)
                else square_at(point) in obj.squares
            )

        return min(filter(is_hit, reversed(self.survey.objects)), key=_order_of_picking, default=None)

    def pick(self, point: Point) -> tuple[DrawnObject | None, LaidStamp | None]:
        """What a click takes hold of: an object, a piece of furniture, or both if they are one thing."""
        obj, stamp = self.object_at(point), self.tiles.top_stamp(square_at(point)) if self.tiles else None
        if obj is None or stamp is None or stamp.name in _WITH_ART.get(obj.map_class, ()):
            return obj, stamp
        return (None, stamp) if obj.map_class is MapClass.ROOM else (obj, None)

    def resize(self, size: tuple[int, int]) -> None:
        """At the right and the bottom, so that the squares that an encounter names stay where they are."""
        old = squares_between((0, 0), (self.board.width - 1, self.board.height - 1))
        new = squares_between((0, 0), (size[0] - 1, size[1] - 1))
        cut = set(old).difference(new)
        if any(cut.intersection(obj.squares) for obj in self.survey.objects):
            raise FieldError(say("map_editor.would_cut"))
        self._tiles.erase(cut)
        self.document.resize(size)
        layers = self._tiles.layers
        self.tiles = TileDrawing(TileLayers(self.document, layers.tileset, layers.first))
        self.tiles.extend_ground(set(new).difference(old), border_of(old))

    def move(self, start: Point, end: Point) -> None:
        obj, stamp = self.pick(start)
        (x, y), (to_x, to_y) = square_at(start), square_at(end)
        step = to_x - x, to_y - y
        if obj and self.tiles and obj.map_class in (MapClass.ROOM, *_OPENINGS):
            raise FieldError(say("map_editor.part_of_building"))
        if obj:
            if not _is_line(obj) and not all(shifted(at, step) in self.board for at in obj.squares):
                raise FieldError(say("map_editor.off_the_map"))
            self.document.move_object(obj.id, step)
        stamps = self._art_of(obj) if obj else [stamp] if stamp else []
        for each in stamps:
            self._tiles.remove_stamp(each)
        for each in stamps:
            self._put_stamp(each._replace(corner=shifted(each.corner, step)))

    def erase_at(self, point: Point) -> None:
        """The topmost thing, or a square's length of a thin wall."""
        obj, stamp = self.pick(point)
        square = square_at(point)
        if obj and obj.map_class in _WITH_ART:
            self.erase_object(obj)
        elif stamp and self.tiles:
            self.tiles.remove_stamp(stamp)
        elif obj and obj.map_class is MapClass.WALL and _is_line(obj):
            x, y = edge_middle(self._edges_under(point, point)[0])
            self._cut(obj, (x - 0.5, y - 0.5, 1, 1))
        elif obj and obj.map_class is not MapClass.ROOM:
            self._erase_objects([obj], [square])
        else:
            before = self.document.copy()
            self.tiles.erase_top(square) if self.tiles else self._erase_other_tiles([square])
            if obj and self.document.same_as(before):
                self.remove([obj])

    def erase(self, squares: Collection[Square]) -> None:
        """Everything in a rectangle but its floor. A room goes only if it is wholly inside."""
        left, top, width, height = box_of(squares)
        area, touched = set(squares), []
        for obj in self.survey.objects:
            if obj.map_class is MapClass.WALL and _is_line(obj):
                self._cut(obj, (left, top, width, height))
            elif _is_line(obj):
                x, y = obj.shape.middle
                touched += [obj] * (left <= x <= left + width and top <= y <= top + height)
            elif area.issuperset(obj.squares) or obj.map_class is not MapClass.ROOM:
                touched += [obj] * (not area.isdisjoint(obj.squares))
        self._erase_objects(touched, squares)
        self._erase_other_tiles(squares) if self.tiles is None else self.tiles.erase(squares)

    def erase_object(self, obj: DrawnObject) -> None:
        """With the furniture that stands for it."""
        for stamp in self._art_of(obj):
            self._tiles.remove_stamp(stamp)
        self.remove([obj])

    def remove(self, objects: Iterable[DrawnObject]) -> None:
        self.document.remove_objects({obj.id for obj in objects})

    @property
    def _tiles(self) -> TileDrawing:
        assert self.tiles
        return self.tiles

    def _make_way(self, walls: Collection[Square]) -> None:
        """A start square gives way to a wall. An exit or a chest holds what the GM typed, so it does not."""
        if self.objects_on(walls, *_WITH_ART):
            raise FieldError(say("map_editor.marker_in_the_way"))
        self.remove(obj for obj in self.objects_on(walls, MapClass.START) if len(obj.squares) == 1)

    def _art_of(self, obj: DrawnObject) -> list[LaidStamp]:
        names = _WITH_ART.get(obj.map_class, ()) if self.tiles else ()
        stamps = map(self._tiles.top_stamp, obj.squares) if names else ()
        return [stamp for stamp in stamps if stamp and stamp.name in names]

    def _put_stamp(self, stamp: LaidStamp) -> None:
        if not all(at in self.board for at in stamp.squares):
            raise FieldError(say("map_editor.off_the_map"))
        if any(map(self._tiles.is_structure, stamp.squares)):
            raise FieldError(say("map_editor.wall_in_the_way"))
        self._tiles.stamp(stamp)

    def objects_on(self, squares: Collection[Square], *classes: MapClass) -> list[DrawnObject]:
        area = set(squares)
        return [
            obj
            for obj in self.survey.objects
            if obj.map_class in classes and not _is_line(obj) and not area.isdisjoint(obj.squares)
        ]

    def _has_door(self, edge: Edge) -> bool:
        return any(edge in door.edges for door in self.board.doors)

    def _edges_under(self, start: Point, end: Point) -> list[Edge]:
        """Those along a drag, or the one nearest a click, with a preference for walls."""
        grid, corners = (
            Rasteriser(self.board.width, self.board.height),
            [(round(x), round(y)) for x, y in (start, end)],
        )
        run = _straight_run(*corners)
        if math.dist(start, end) > 0.7 and (
            edges := grid.separated(Shape(ShapeType.POLYLINE, (run[0], run[-1])))
        ):
            return sorted(edges)
        x, y = square_at(start)
        sides = [Edge(x, y, True), Edge(x, y, False), Edge(x - 1, y, True), Edge(x, y - 1, False)]

        def remoteness(edge: Edge) -> float:
            return math.dist(edge_middle(edge), start) - 0.4 * (
                edge in self.board.edges or self._has_door(edge)
            )

        if not (inside := list(filter(grid.holds, sides))):
            raise FieldError(say("map_editor.off_the_map"))
        return [min(inside, key=remoteness)]

    def _erase_objects(self, objects: Sequence[DrawnObject], squares: Collection[Square]) -> None:
        """Terrain keeps the squares that are not among those erased."""
        for obj in objects:
            if obj.map_class.value.terrain is not None:
                cost = {"cost": obj.feature.cost} if obj.get("cost") else {}
                self.cover(obj.map_class.value.names[0], set(obj.squares).difference(squares), cost)
        self.remove(objects)

    def _erase_other_tiles(self, squares: Collection[Square]) -> None:
        """The tiles of another tileset that have a class. The rest is art, which is left alone."""
        layers = zip(self.document.root.iter("layer"), self.survey.classed_gids, strict=False)
        for layer, classed in () if self.document.infinite else layers:
            for square in squares if classed else ():
                if self.document.gid(layer, square) in classed:
                    self.document.set_gid(layer, square, 0)

    def _cut(self, wall: DrawnObject, box: Box) -> None:
        if (pieces := list(parts_outside(wall.shape.outline, box))) != [list(wall.shape.outline)]:
            self.document.split_object(wall.id, pieces)


def _is_line(obj: DrawnObject) -> bool:
    outlined = obj.shape.type is ShapeType.POLYGON and obj.map_class in (MapClass.WALL, MapClass.WINDOW)
    return outlined or (obj.shape.type is ShapeType.POLYLINE and obj.map_class in (MapClass.WALL, *_OPENINGS))


def _order_of_picking(obj: DrawnObject) -> tuple[bool, bool, int]:
    return obj.map_class is MapClass.ROOM, obj.map_class.value.terrain is not None, len(obj.squares)


def _straight_run(first: Square, last: Square) -> list[Square]:
    """Across or down, whichever is nearer the drag."""
    across = abs(last[0] - first[0]) >= abs(last[1] - first[1])
    run = squares_between(first, (last[0], first[1]) if across else (first[0], last[1]))
    return run if run[0] == first else run[::-1]


def _fills_gap(squares: Sequence[Square], tiles: TileDrawing) -> bool:
    first, last = min(squares), max(squares)
    ways = [way for way in ((1, 0), (0, 1)) if shifted(first, way, len(squares) - 1) == last]
    return any(
        tiles.is_structure(shifted(first, way, -1)) and tiles.is_structure(shifted(last, way)) for way in ways
    )
