"""Puts a door or a window where a click or a drag meets a wall, thick or thin."""

import math
from collections.abc import Sequence

from game.board.squares import Edge, Square, shifted
from game.board.terrain import Terrain
from game.content.maps.editing.drawing import OPENINGS, Drawing
from game.content.maps.editing.lines import distance_to
from game.content.maps.editing.rectangles import box_of, squares_between
from game.content.maps.editing.tile_drawing import TileDrawing
from game.content.maps.geometry import Point, Rasteriser, Shape, ShapeType, edge_middle, square_at
from game.rules.errors import FieldError
from game.text import say

DOOR_TYPES = ("door", "locked door", "secret door", "open door", "window")


def draw_door(drawing: Drawing, door_type: str, start: Point, end: Point) -> None:
    """Where a click or a drag meets a wall. A door that is there already changes its type."""
    *flags, class_name = door_type.split()
    squares = _straight_run(square_at(start), square_at(end))
    doorways = {at for door in drawing.board.doors for at in door.squares}
    solid = squares[0] in doorways or drawing.board.terrain(squares[0]) in (Terrain.WALL, Terrain.WINDOW)
    in_gap = drawing.tiles and _fills_gap(squares, drawing.tiles)
    if solid or in_gap or (drawing.tiles and drawing.tiles.is_structure(squares[0])):
        _in_thick_wall(drawing, class_name, flags, squares)
    else:
        _in_thin_wall(drawing, class_name, flags, edges_under(drawing, start, end))


def _in_thick_wall(drawing: Drawing, class_name: str, flags: list[str], squares: list[Square]) -> None:
    document, tiles = drawing.document, drawing.tiles
    drawing.remove(drawing.objects_on(squares, *OPENINGS))
    if tiles and class_name == "window":
        tiles.window(squares)  # Its tile has the class.
        return
    if tiles:
        tiles.wall_up(squares) if "secret" in flags else tiles.doorway(squares)
    document.add_rectangle(document.layer_for(class_name), class_name, box_of(squares), flags=flags)


def _in_thin_wall(drawing: Drawing, class_name: str, flags: list[str], edges: list[Edge]) -> None:
    if drawing.tiles and not any(edge in drawing.board.edges or _has_door(drawing, edge) for edge in edges):
        raise FieldError(say("map_editor.door_needs_wall"))
    openings = [obj for obj in drawing.survey.objects if obj.map_class in OPENINGS]
    old = [obj for obj in openings for edge in edges if distance_to(obj.shape, edge_middle(edge)) < 0.45]
    drawing.remove(old)
    # One from an export keeps the place where its picture shows it.
    keeps_line = len(old) == len(edges) == 1 and old[0].shape.type is ShapeType.POLYLINE
    line = old[0].shape.points if keeps_line else (edges[0].ends[0], edges[-1].ends[1])
    drawing.document.add_polyline(drawing.document.layer_for(class_name), class_name, line, flags)


def edges_under(drawing: Drawing, start: Point, end: Point) -> list[Edge]:
    """Those along a drag, or the one nearest a click, with a preference for walls."""
    grid = Rasteriser(drawing.board.width, drawing.board.height)
    run = _straight_run(*((round(x), round(y)) for x, y in (start, end)))
    if math.dist(start, end) > 0.7 and (
        edges := grid.separated(Shape(ShapeType.POLYLINE, (run[0], run[-1])))
    ):
        return sorted(edges)
    x, y = square_at(start)
    sides = [Edge(x, y, True), Edge(x, y, False), Edge(x - 1, y, True), Edge(x, y - 1, False)]

    def remoteness(edge: Edge) -> float:
        return math.dist(edge_middle(edge), start) - 0.4 * (
            edge in drawing.board.edges or _has_door(drawing, edge)
        )

    if not (inside := list(filter(grid.holds, sides))):
        raise FieldError(say("map_editor.off_the_map"))
    return [min(inside, key=remoteness)]


def _has_door(drawing: Drawing, edge: Edge) -> bool:
    return any(edge in door.edges for door in drawing.board.doors)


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
