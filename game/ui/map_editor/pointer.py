"""Turns the mouse, or the keyboard's cursor, into strokes of a tool, and shows each as it is made."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Event, Vector2

from game.content.maps.editing.drawing import Drawing
from game.content.maps.editing.rectangles import box_of
from game.content.maps.geometry import Point
from game.rules.errors import FieldError
from game.ui.board.portraits import side_indices
from game.ui.map_editor.board import draw_stroke
from game.ui.map_editor.open_map import OpenMap
from game.ui.map_editor.stroke import Stroke
from game.ui.map_editor.tools import CreatureTool, EraseTool, Tool
from game.ui.toolkit import keys, theme

_MOST_PREVIEWED = 260
"""Squares. A larger stroke is only outlined until it ends, since each step of a drag draws it afresh."""


class Pointer:
    def __init__(self, open_map: OpenMap, tool: Tool, open_form: Callable[[str], object]) -> None:
        self.open_map, self.tool, self._open_form = open_map, tool, open_form
        self.stroke: Stroke | None = None
        self.preview: Drawing | None = None
        self._refused = self._began_outside = False
        self._previewed: object = None
        """All that the preview was made from."""

    def mouse(self, event: Event) -> None:
        controls, button = self.open_map.controls, getattr(event, "button", 0)
        clicked = controls.mouse(event, left_pans=False)
        if self.stroke:
            self.stroke.extend(self._nearest_point())
            if event.type == pygame.MOUSEBUTTONUP and button == pygame.BUTTON_LEFT:
                self._end_stroke()
        elif event.type == pygame.MOUSEBUTTONDOWN and button == pygame.BUTTON_LEFT:
            self.open_map.settle()
            self.stroke, self._began_outside = Stroke(self._nearest_point()), controls.point is None
        elif clicked == pygame.BUTTON_RIGHT:
            self._erase()

    def key(self, event: Event) -> None:
        """Enter starts a stroke at the cursor, and ends it."""
        if event.key in (pygame.K_DELETE, pygame.K_BACKSPACE):
            self._erase()
        elif event.key in keys.ENTER and self.open_map.controls.cursor:
            self.open_map.settle()
            if self.stroke:
                self._end_stroke()
            else:
                self.stroke, self._began_outside = self._hovered(), False

    def update(self) -> None:
        open_map, tool, tiles = self.open_map, self.tool, self.open_map.has_tiles
        if self.stroke and open_map.controls.cursor and self.stroke.end != (point := self._nearest_point()):
            self.stroke.extend(point)
        stroke = self.stroke or (self._hovered() if tool.shows_on_hover and not open_map.busy else None)
        squares = tool.squares(stroke, tiles) if stroke and tiles else []
        inputs = squares, tool.chosen(tiles), tool.turns, open_map.edited.document
        if inputs != self._previewed:
            self._previewed, self.preview, self._refused = inputs, None, False
            open_map.app.refresh()
            if stroke and 0 < len(squares) <= _MOST_PREVIEWED:
                try:
                    tool.draw(drawing := open_map.begin(), stroke, tool.chosen(tiles))
                    self.preview = drawing
                except FieldError:
                    self._refused = True

    def draw(self) -> None:
        open_map, tool, tiles = self.open_map, self.tool, self.open_map.has_tiles
        if (stroke := self.stroke or self._hovered()) is None:
            return
        painter, squares = open_map.view.painter, tool.squares(stroke, tiles)
        colour = theme.BAD if self._refused or isinstance(tool, EraseTool) else theme.BRIGHT_GOLD
        draw_stroke(painter, squares, tool.line(stroke, tiles), colour)
        if isinstance(tool, CreatureTool) and tool.sheet:
            box, side = painter.camera.rect(min(squares), tool.sheet.size), side_indices(open_map.battle)
            if not any(creature.at == min(squares) for creature in open_map.battle.present()):
                token = open_map.view.art.portraits.token(tool.sheet, side.get(tool.side, 1), box.w)
                painter.canvas.surface.blit(token, box)
        elif len(squares) > 1 and tool.shape == "box":
            left, top, width, height = box_of(squares)
            painter.label(f"{width} × {height}", painter.camera.point(left + width / 2, top + height / 2))

    def _hovered(self) -> Stroke | None:
        return Stroke((point.x, point.y)) if (point := self.open_map.controls.point) is not None else None

    def _nearest_point(self) -> Point:
        """On the map, wherever a drag has strayed."""
        controls, camera = self.open_map.controls, self.open_map.view.camera
        pixel = Vector2(controls.gui.mouse) * controls.gui.scale
        x, y = (
            Vector2(controls.cursor) + Vector2(0.5)
            if controls.cursor
            else camera.board_point((pixel.x, pixel.y))
        )
        return min(max(x, 0), camera.size.x - 0.001), min(max(y, 0), camera.size.y - 0.001)

    def _end_stroke(self) -> None:
        stroke, self.stroke = self.stroke, None
        if stroke and not (stroke.is_click and self._began_outside):
            self._apply(self.tool, stroke)

    def _erase(self) -> None:
        if stroke := self._hovered():
            self.open_map.settle()
            self._apply(EraseTool(self.open_map.app), stroke)

    def _apply(self, tool: Tool, stroke: Stroke) -> None:
        drawing = self.open_map.begin()
        try:
            draw = partial(tool.draw, drawing, stroke, tool.chosen(self.open_map.has_tiles))
            object_id = self.open_map.app.wait_for(draw)
        except FieldError as error:
            self.open_map.app.notify(error.cause)
            return
        self.open_map.commit(drawing)
        if object_id:
            self._open_form(object_id)
