"""The editor's board: the map as it will be played, its objects, and what the tool is about to do."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import PureWindowsPath

import pygame
from pygame import Vector2

from game.board.squares import Square
from game.content.maps.classes.definitions import MapClass
from game.content.maps.editing.survey import DrawnObject
from game.content.maps.geometry import Point, ShapeType
from game.text import say, term
from game.ui.board.overlay import LEGEND
from game.ui.board.painter import BoardPainter
from game.ui.board.tokens import TokenOverrides, draw_tokens
from game.ui.map_editor.open_map import OpenMap
from game.ui.map_editor.tools import ICONS
from game.ui.toolkit import theme
from game.ui.toolkit.theme import Colour

_MARKS = {MapClass.START: theme.MOVE, MapClass.LIGHT: theme.BRIGHT_GOLD, MapClass.NOTE: theme.GM}
"""The objects that the ground and the tokens do not show."""
_LEGIBLE = 16
"""The side of a square, in pixels, below which names would hide the map."""


def draw_objects(open_map: OpenMap) -> None:
    painter, camera = open_map.view.painter, open_map.view.camera
    showing, labels = camera.visible_squares(), []
    (corner_x, corner_y), side, width = camera.origin, camera.square, max(2, painter.thickness(0.04))
    for obj in open_map.survey.objects:
        left, top, right, bottom = obj.shape.bounds
        if not showing.colliderect(left - 1, top - 1, right - left + 3, bottom - top + 3):
            continue
        middle, name = camera.point(*obj.shape.middle), obj.map_class.value.names[0]
        if obj.map_class is MapClass.WALL and obj.shape.type in (ShapeType.POLYLINE, ShapeType.POLYGON):
            points = [(corner_x + x * side, corner_y + y * side) for x, y in obj.shape.outline]
            pygame.draw.lines(painter.canvas.surface, LEGEND[name][0], False, [points[0], *points], width)
        elif obj.map_class.value.terrain is not None:
            painter.region(set(obj.squares), LEGEND[name][0], 0.3)
        elif colour := _MARKS.get(obj.map_class):
            painter.badge(ICONS[name], middle, colour, 0.56)
        labels += [obj] * (obj.map_class in (MapClass.ROOM, MapClass.EXIT) and camera.square >= _LEGIBLE)
    draw_tokens(painter, open_map.battle, open_map.view.art.portraits, TokenOverrides())
    for obj in labels:
        _draw_label(painter, obj)


def draw_stroke(
    painter: BoardPainter, squares: Sequence[Square], line: Sequence[Point], colour: Colour
) -> None:
    painter.region(set(squares), colour, 0.12)
    points = [painter.camera.point(*point) for point in line]
    for start, end in pairwise(points):
        painter.line(start, end, colour, 0.12)
    for point in points[:1] + points[-1:]:
        painter.disc(point, painter.camera.square * 0.14, colour)


def _draw_label(painter: BoardPainter, obj: DrawnObject) -> None:
    """An exit's is beneath it, and a room's in its top left corner, where no door is."""
    left, top, right, bottom = obj.shape.bounds
    words, colour = term(obj.feature.name[:40]), theme.TEXT
    if obj.map_class is MapClass.EXIT:
        leads_to = PureWindowsPath(str(obj.get("to") or "")).stem
        words = say("map_editor.leads_to", map=leads_to) if leads_to else say("map_editor.leads_nowhere")
        colour = theme.GOOD if leads_to else theme.WARNING
    elif not obj.feature.name:
        return
    camera, half = painter.camera, (painter.canvas.width(words, 13) / 2 + 10) * painter.canvas.scale
    is_exit = obj.map_class is MapClass.EXIT
    x, y = camera.point((left + right) / 2, bottom + 0.3) if is_exit else camera.point(left, top - 0.5)
    x = min(max(x, camera.origin[0] + half), camera.point(*camera.size).x - half)
    painter.label(words, Vector2(x, y), colour, 13)
