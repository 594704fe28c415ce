"""A picture with its grid laid over it, and two handles that put the grid right."""

from collections.abc import Callable
from functools import partial
from math import ceil
from pathlib import Path

import pygame
from pygame import Event, FRect, Vector2

from game.board.board import Board
from game.content.maps import load_map
from game.content.maps.limits import SIDE
from game.content.maps.picture_grid import PictureGrid
from game.content.problems import FileRefusedError
from game.content.scenery import Scenery, StampLayer
from game.rules.actions.action import Setting
from game.text import say
from game.ui.app import App
from game.ui.battle.layout import Layout
from game.ui.board.camera import Camera
from game.ui.board.controls import BoardControls
from game.ui.board.painter import BoardPainter
from game.ui.dialogs.message import show_problems
from game.ui.scenery import ScenePainter
from game.ui.toolkit import keys, theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.widgets import ROW, Scroll, stepper

_COLUMNS = 32
"""The picture is shown as a map of this many squares, which have nothing to do with its grid."""
_SMALLEST_SIDE = 8
_HANDLE = 15
_COLOURS = theme.BRIGHT_GOLD, theme.MOVE
_LINES = (255, 70, 200)


def open_grid_screen(
    app: App, picture: Path, played: Scenery | None, accept: Callable[[PictureGrid], object]
) -> None:
    """It starts from the grid that the picture is `played` with, if it has one."""
    app.notice = None
    try:
        app.open(app.preload(partial(GridScreen, app, picture, played, accept)))
    except FileRefusedError as refusal:
        show_problems(app, refusal.problems)


def _grid_played(scenery: Scenery) -> PictureGrid:
    """That of a map that is only a picture."""
    layout, layer = scenery.layout, scenery.layout.in_play[0]
    assert isinstance(layer, StampLayer)
    (left, bottom, width, height), size = layer.stamps[0].room, _picture_size(scenery)
    across, down = size[0] / width, size[1] / height
    corner, side = (
        (-left * across, (height - bottom) * down),
        (layout.tile[0] * across, layout.tile[1] * down),
    )
    return PictureGrid(corner, side, layout.squares)


def _picture_size(scenery: Scenery) -> tuple[int, int]:
    return scenery.layout.looks[0].frames[0].cut.rect[2:]


class GridScreen(Screen):
    """Lengths are in the picture's pixels."""

    arrows_move_focus = False

    def __init__(
        self, app: App, picture: Path, played: Scenery | None, accept: Callable[[PictureGrid], object]
    ) -> None:
        self._scroll = Scroll()
        self.app, self.accept = app, accept
        self.size = _picture_size(load_map(picture, (1, None)).scenery)
        self._unit = max(self.size) / _COLUMNS
        squares = ceil(self.size[0] / self._unit - 1e-6), ceil(self.size[1] / self._unit - 1e-6)
        whole = load_map(picture, PictureGrid((0, 0), (self._unit, self._unit), squares))
        self._art, self.camera = ScenePainter(whole.scenery), Camera(Board.open_ground(*squares))
        self._controls, self._painter = (
            BoardControls(app.gui, self.camera),
            BoardPainter(app.gui, self.camera),
        )
        side = max(max(self.size) / 20, _SMALLEST_SIDE)
        self._first = _grid_played(played) if played else PictureGrid.through((0, 0), (side, side), self.size)
        self._dragging, self._last_moved = False, 0
        self.reset()

    def reset(self) -> None:
        """The handles start a square in from the corners, where the lines are easier to see."""
        corner, side, squares = self._first
        inset = int(min(squares) > 3)
        self.between = [count - 2 * inset for count in squares]
        """The squares from one handle to the other, across and down."""
        first = Vector2(corner) + Vector2(side) * inset
        self.handles = [first, first + Vector2(side).elementwise() * Vector2(self.between)]

    @property
    def grid(self) -> PictureGrid:
        span = self.handles[1] - self.handles[0]
        across, down = (max(span[n] / self.between[n], _SMALLEST_SIDE) for n in (0, 1))
        return PictureGrid.through((self.handles[0].x, self.handles[0].y), (across, down), self.size)

    def on_screen(self, point: Vector2) -> Vector2:
        return self.camera.point(*(point / self._unit))

    def update(self, now: int) -> int | None:
        wake = now if self.camera.glide(now) else self._art.next_frame_ms(now)
        if wake is not None:
            self.app.refresh()
        return wake

    def draw(self, gui: Gui) -> None:
        layout = Layout.of(gui.area, bar=0)
        gui.fill(layout.board, theme.NIGHT)
        with gui.clipped(layout.board):
            self.camera.set_viewport(gui.pixels(layout.board))
            self._art.draw(gui.surface, self.camera.origin, self.camera.square, self.app.now)
            self._draw_grid(gui)
        layout.draw_frame(gui)
        gui.icon_button(FRect(10, 10, 40, 40), "arrow-left", say("ui.cancel"), self._leave)
        gui.text(say("map_editor.grid"), (62, layout.top.centery), 25, theme.GOLD, Typeface.TITLE)
        self._draw_panel(gui, layout.side.inflate(-28, -24))

    def mouse(self, event: Event) -> None:
        gui = self.app.gui
        pixel = Vector2(gui.mouse) * gui.scale
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            gaps = [self.on_screen(handle).distance_to(pixel) for handle in self.handles]
            if min(gaps) < 1.5 * _HANDLE * gui.scale:
                self._dragging, self._last_moved = True, gaps.index(min(gaps))
        elif event.type == pygame.MOUSEBUTTONUP:
            self._dragging = False
        elif event.type == pygame.MOUSEMOTION and self._dragging:
            self._move_to(self.camera.board_point((pixel.x, pixel.y)) * self._unit)
        self._controls.mouse(event, left_pans=not self._dragging)

    def key(self, event: Event) -> None:
        if event.key in keys.ARROWS:
            self._move_to(self.handles[self._last_moved] + keys.ARROWS[event.key])
        elif event.key == pygame.K_ESCAPE:
            self._leave()
        elif event.key in keys.ENTER:
            self._accept()
        else:
            self._controls.key(event, (0, 0))

    def _move_to(self, point: Vector2) -> None:
        """The gold handle slides the whole grid, and the blue one stretches it."""
        point = Vector2([min(max(point[n], 0), self.size[n]) for n in (0, 1)])
        if self._last_moved == 0:
            self.handles[1] += point - self.handles[0]
        else:
            point = Vector2([max(point[n], self.handles[0][n] + _SMALLEST_SIDE) for n in (0, 1)])
        self.handles[self._last_moved] = point

    def _leave(self) -> None:
        self.app.dismiss(self)

    def _accept(self) -> None:
        self._leave()
        self.accept(self.grid)

    def _draw_grid(self, gui: Gui) -> None:
        (corner, side, squares), width = self.grid, max(1, round(gui.scale))
        first = self.on_screen(Vector2(corner))
        last = self.on_screen(Vector2(corner) + Vector2(side).elementwise() * Vector2(squares))
        for column in range(squares[0] + 1):
            x = round(first.x + (last.x - first.x) * column / squares[0])
            pygame.draw.line(gui.surface, _LINES, (x, first.y), (x, last.y), width)
        for row in range(squares[1] + 1):
            y = round(first.y + (last.y - first.y) * row / squares[1])
            pygame.draw.line(gui.surface, _LINES, (first.x, y), (last.x, y), width)
        for handle, colour in zip(self.handles, _COLOURS, strict=True):
            self._painter.disc(self.on_screen(handle), (_HANDLE + 2) * gui.scale, theme.NIGHT, 8 * width)
            self._painter.disc(self.on_screen(handle), _HANDLE * gui.scale, colour, 4 * width)

    def _draw_panel(self, gui: Gui, rect: FRect) -> None:
        with self._scroll.pane(gui, rect.move_to(h=rect.h - 62)) as top:
            self._scroll.height = self._draw_settings(gui, rect.move_to(top=top))
        face = rect.move_to(top=rect.bottom - 52, h=52)
        gui.button(face, say("map_editor.grid.use"), self._accept, "check", "primary", size=21)

    def _draw_settings(self, gui: Gui, rect: FRect) -> float:
        y = rect.y + gui.paragraph(say("map_editor.grid.hint"), rect.topleft, rect.w, 16) + 16
        y += gui.paragraph(say("map_editor.grid.between"), (rect.x + 4, y), rect.w, 15, theme.MUTED) + 4
        for axis, key in enumerate(("across", "down")):
            setting = Setting(key, say(f"map_editor.grid.{key}"), low=1, high=SIDE)
            stepper(
                gui,
                rect.move_to(top=y, h=ROW),
                setting,
                self.between[axis],
                partial(self.between.__setitem__, axis),
            )
            y += ROW + 4
        _, side, (columns, rows) = self.grid
        result = say(
            "map_editor.grid.result",
            columns=columns,
            rows=rows,
            across=round(side[0], 1),
            down=round(side[1], 1),
        )
        y += 12 + gui.paragraph(result, (rect.x + 4, y + 12), rect.w, 16, theme.GOLD)
        gui.button(
            rect.move_to(top=y + 14, h=36), say("map_editor.grid.reset"), self.reset, "restore", size=16
        )
        return y + 50 - rect.y
