"""What the eraser takes from a map, on a click or a drag."""

from collections.abc import Collection, Sequence

from game.board.squares import Square
from game.content.maps.classes.definitions import MapClass
from game.content.maps.editing.doors import edges_under
from game.content.maps.editing.drawing import WITH_ART, Drawing, is_line
from game.content.maps.editing.lines import parts_outside
from game.content.maps.editing.rectangles import box_of
from game.content.maps.editing.survey import DrawnObject
from game.content.maps.geometry import Box, Point, edge_middle, square_at


def erase_at(drawing: Drawing, point: Point) -> None:
    """The topmost thing, or a square's length of a thin wall."""
    obj, stamp = drawing.pick(point)
    square = square_at(point)
    if obj and obj.map_class in WITH_ART:
        drawing.erase_object(obj)
    elif stamp and drawing.tiles:
        drawing.tiles.remove_stamp(stamp)
    elif obj and obj.map_class is MapClass.WALL and is_line(obj):
        x, y = edge_middle(edges_under(drawing, point, point)[0])
        _cut(drawing, obj, (x - 0.5, y - 0.5, 1, 1))
    elif obj and obj.map_class is not MapClass.ROOM:
        _erase_objects(drawing, [obj], [square])
    else:
        before = drawing.document.copy()
        drawing.tiles.erase_top(square) if drawing.tiles else _erase_other_tiles(drawing, [square])
        if obj and drawing.document.same_as(before):
            drawing.remove([obj])


def erase_area(drawing: Drawing, squares: Collection[Square]) -> None:
    """Everything in a rectangle but its floor. A room goes only if it is wholly inside."""
    left, top, width, height = box_of(squares)
    area, touched = set(squares), []
    for obj in drawing.survey.objects:
        if obj.map_class is MapClass.WALL and is_line(obj):
            _cut(drawing, obj, (left, top, width, height))
        elif is_line(obj):
            x, y = obj.shape.middle
            touched += [obj] * (left <= x <= left + width and top <= y <= top + height)
        elif area.issuperset(obj.squares) or obj.map_class is not MapClass.ROOM:
            touched += [obj] * (not area.isdisjoint(obj.squares))
    _erase_objects(drawing, touched, squares)
    _erase_other_tiles(drawing, squares) if drawing.tiles is None else drawing.tiles.erase(squares)


def _erase_objects(drawing: Drawing, objects: Sequence[DrawnObject], squares: Collection[Square]) -> None:
    """Terrain keeps the squares that are not among those erased."""
    for obj in objects:
        if obj.map_class.value.terrain is not None:
            cost = {"cost": obj.feature.cost} if obj.get("cost") else {}
            drawing.cover(obj.map_class.value.names[0], set(obj.squares).difference(squares), cost)
    drawing.remove(objects)


def _erase_other_tiles(drawing: Drawing, squares: Collection[Square]) -> None:
    """The tiles of another tileset that have a class. The rest is art, which is left alone."""
    layers = zip(drawing.document.root.iter("layer"), drawing.survey.classed_gids, strict=False)
    for layer, classed in () if drawing.document.infinite else layers:
        for square in squares if classed else ():
            if drawing.document.gid(layer, square) in classed:
                drawing.document.set_gid(layer, square, 0)


def _cut(drawing: Drawing, wall: DrawnObject, box: Box) -> None:
    if (pieces := list(parts_outside(wall.shape.outline, box))) != [list(wall.shape.outline)]:
        drawing.document.split_object(wall.id, pieces)
