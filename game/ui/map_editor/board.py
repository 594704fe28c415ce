"""The editor's board: the map as it will be played, its objects, and what the tool is about to do."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import PureWindowsPath

from pygame import Vector2

from game.board.paths import fits
from game.board.squares import Square
from game.content.maps.classes.definitions import MapClass
from game.content.maps.editing.survey import DrawnObject
from game.content.maps.geometry import Point, ShapeType
from game.rules.creature import FOES, HEROES, NEUTRAL
from game.rules.sheet import Sheet
from game.text import say, term
from game.ui.board.overlay import LEGEND
from game.ui.board.painter import BoardPainter
from game.ui.map_editor.open_map import OpenMap
from game.ui.map_editor.tools import ICONS
from game.ui.toolkit import theme
from game.ui.toolkit.theme import Colour

_MARKS: dict[MapClass, Colour] = {
    MapClass.START: theme.MOVE,
    MapClass.TRAP: theme.GM,
    MapClass.EXIT: theme.GOOD,
    MapClass.CHEST: theme.GOLD,
    MapClass.NOTE: theme.GM,
    MapClass.LIGHT: theme.BRIGHT_GOLD,
}
_LEGIBLE = 16
"""The side of a square, in pixels, below which names would hide the map."""


def draw_objects(open_map: OpenMap) -> None:
    painter, camera = open_map.view.painter, open_map.view.camera
    showing, labels = camera.visible_squares(), []
    for obj in open_map.survey.objects:
        left, top, right, bottom = obj.shape.bounds
        if not showing.colliderect(left - 1, top - 1, right - left + 3, bottom - top + 3):
            continue
        middle, name = camera.point(*obj.shape.middle), obj.map_class.value.names[0]
        if obj.map_class is MapClass.WALL and obj.shape.type in (ShapeType.POLYLINE, ShapeType.POLYGON):
            for start, end in pairwise(obj.shape.outline):
                painter.line(camera.point(*start), camera.point(*end), LEGEND[name][0], 0.04)
        elif obj.map_class.value.terrain is not None:
            painter.region(set(obj.squares), LEGEND[name][0], 0.3)
        elif obj.map_class is MapClass.CREATURE and obj.squares:
            side, hidden = str(obj.get("side") or FOES), obj.get("hidden") is True
            draw_token(open_map, open_map.sheet_of(obj), side, min(obj.squares), hidden=hidden)
        elif colour := _MARKS.get(obj.map_class):
            if obj.map_class in (MapClass.START, MapClass.TRAP, MapClass.EXIT):
                painter.region(set(obj.squares), colour, 0.2)
            painter.badge(ICONS.get(name, ICONS["cache"]), middle, colour, 0.56)
        labels += [obj] * (obj.map_class in (MapClass.ROOM, MapClass.EXIT) and camera.square >= _LEGIBLE)
    for recruit in open_map.listed:
        sheet = open_map.encounter.rules.read(recruit.sheet_json, open_map.encounter.rules.sheet_form)
        draw_token(open_map, sheet, recruit.side, recruit.at, hidden=recruit.hidden)
    for obj in labels:
        _draw_label(painter, obj)


def draw_token(open_map: OpenMap, sheet: Sheet | None, side: str, at: Square, *, hidden: bool) -> None:
    painter, portraits = open_map.view.painter, open_map.view.art.portraits
    size, colour = sheet.size if sheet else 1, {HEROES: 0, NEUTRAL: theme.BYSTANDERS}.get(side, 1)
    box = painter.camera.rect(at, size)
    token = (
        portraits.token(sheet, colour, box.w) if sheet else portraits.token_named("stranger", colour, box.w)
    )
    painter.canvas.surface.blit(token, box)
    if not fits(open_map.survey.battlemap.board, at, size):
        painter.badge("alert", Vector2(box.center), theme.BAD, 0.7)
    elif hidden:
        painter.badge("eye-off", Vector2(box.topright).lerp(box.center, 0.3), theme.GM)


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
    (x, _), (_, top, _, bottom) = obj.shape.middle, obj.shape.bounds
    if obj.map_class is MapClass.EXIT:
        leads_to = PureWindowsPath(str(obj.get("to") or "")).stem
        words = say("map_editor.leads_to", map=leads_to) if leads_to else say("map_editor.leads_nowhere")
        painter.label(
            words, painter.camera.point(x, bottom + 0.3), theme.GOOD if leads_to else theme.WARNING, 13
        )
    elif obj.feature.name:
        painter.label(term(obj.feature.name[:40]), painter.camera.point(x, top - 0.5), theme.TEXT, 13)
