"""One edit to a map. It is drawn with our tiles on a map that has them, and with shapes on any other."""

from collections.abc import Collection, Iterable, Sequence

from game.board.squares import Square, shifted
from game.content.maps.classes.definitions import MapClass
from game.content.maps.editing.lines import distance_to
from game.content.maps.editing.palette import PALETTE
from game.content.maps.editing.rectangles import border_of, box_of, squares_between
from game.content.maps.editing.survey import DrawnObject, Survey
from game.content.maps.editing.tile_drawing import LaidStamp, TileDrawing
from game.content.maps.editing.tile_layers import TileLayers, first_gid
from game.content.maps.geometry import Point, Rasteriser, Shape, ShapeType, square_at
from game.content.maps.painting.tileset import ShippedTileset
from game.content.maps.tiled.document import Properties, TiledDocument, add_properties
from game.rules.errors import FieldError
from game.text import say

OPENINGS = (MapClass.DOOR, MapClass.WINDOW)
WITH_ART = {MapClass.CHEST: ("chest",), MapClass.EXIT: PALETTE.exits}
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
            self.remove(self.objects_on(inside, *OPENINGS))
            self._make_way(walls)
            kept = [stamp for obj in self.objects_on(inside, *WITH_ART) for stamp in self._art_of(obj)]
            self.tiles.room(style, inside, [at for at in walls if at not in doors])
            for stamp in kept:
                self.tiles.stamp(stamp)
        else:
            self.thin_wall(Shape.rectangle(*box).outline)
        rooms = self.objects_on(squares, MapClass.ROOM)
        self.remove(room for room in rooms if set(room.squares) <= set(squares))
        self.document.add_rectangle(self.document.layer_for("room"), "room", box, name)

    def wall(self, name: str, squares: Collection[Square]) -> None:
        self.remove(self.objects_on(squares, *OPENINGS))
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
                if is_line(obj)
                else square_at(point) in obj.squares
            )

        return min(filter(is_hit, reversed(self.survey.objects)), key=_order_of_picking, default=None)

    def pick(self, point: Point) -> tuple[DrawnObject | None, LaidStamp | None]:
        """What a click takes hold of: an object, a piece of furniture, or both if they are one thing."""
        obj, stamp = self.object_at(point), self.tiles.top_stamp(square_at(point)) if self.tiles else None
        if obj is None or stamp is None or stamp.name in WITH_ART.get(obj.map_class, ()):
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
        if obj and self.tiles and obj.map_class in (MapClass.ROOM, *OPENINGS):
            raise FieldError(say("map_editor.part_of_building"))
        if obj:
            if not is_line(obj) and not all(shifted(at, step) in self.board for at in obj.squares):
                raise FieldError(say("map_editor.off_the_map"))
            self.document.move_object(obj.id, step)
        stamps = self._art_of(obj) if obj else [stamp] if stamp else []
        for each in stamps:
            self._tiles.remove_stamp(each)
        for each in stamps:
            self._put_stamp(each._replace(corner=shifted(each.corner, step)))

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
        if self.objects_on(walls, *WITH_ART):
            raise FieldError(say("map_editor.marker_in_the_way"))
        self.remove(obj for obj in self.objects_on(walls, MapClass.START) if len(obj.squares) == 1)

    def _art_of(self, obj: DrawnObject) -> list[LaidStamp]:
        names = WITH_ART.get(obj.map_class, ()) if self.tiles else ()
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
            if obj.map_class in classes and not is_line(obj) and not area.isdisjoint(obj.squares)
        ]


def is_line(obj: DrawnObject) -> bool:
    outlined = obj.shape.type is ShapeType.POLYGON and obj.map_class in (MapClass.WALL, MapClass.WINDOW)
    return outlined or (obj.shape.type is ShapeType.POLYLINE and obj.map_class in (MapClass.WALL, *OPENINGS))


def _order_of_picking(obj: DrawnObject) -> tuple[bool, bool, int]:
    return obj.map_class is MapClass.ROOM, obj.map_class.value.terrain is not None, len(obj.squares)
