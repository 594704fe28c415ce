"""The free pen: it draws, writes labels and erases, for everyone or for the GM alone."""

from dataclasses import dataclass, replace
from functools import partial
from math import ceil, dist
from typing import Any, Literal

import pygame
from pygame import FRect, Vector2

from game.rules.battle import Battle, Mark
from game.rules.errors import FieldError
from game.rules.gm.marks import AddMark, EraseMarks
from game.session.session import Session
from game.text import say
from game.ui.battle.display import BattleDisplay
from game.ui.battle.tools.tool import Tool
from game.ui.board.marks import INKS, draw_marks, label_size, visible_runs
from game.ui.board.painter import BoardPainter
from game.ui.dialogs.input import InputDialog, TextField
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Point
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Gui, Style

Mode = Literal["draw", "label", "erase"]
_MODES: dict[Mode, str] = {"draw": "draw", "label": "format-text", "erase": "eraser"}
_SHORTEST, _LONGEST = 0.06, 0.25
"""The steps of a stroke, in squares. Short ones let it stop at the fog's edge, and meet the eraser."""
_MOST_POINTS = 4000
_ERASER = 0.3
"""Its radius, in squares."""


@dataclass
class PenSettings:
    """They outlast the tool, so that the pen is picked up as it was put down."""

    mode: Mode = "draw"
    colour: str = "red"
    gm_only: bool = True
    """In the GM's view. What is drawn in the players' view is theirs to see."""


class Pen(Tool):
    drags = lasting = True

    def __init__(self, display: BattleDisplay, session: Session, settings: PenSettings) -> None:
        super().__init__(display)
        self.session, self.settings = session, settings
        self.stroke: list[Point] = []
        self._secret_stroke = False
        self._erased: set[int] = set()

    @property
    def gm_only(self) -> bool:
        return self.settings.gm_only and not self.display.for_players

    def draw_over_tokens(self, gui: Gui) -> None:
        if self.display.controls.button == pygame.BUTTON_LEFT:
            self._follow_pointer()
        if self.settings.mode == "erase" and (point := self.display.controls.point) is not None:
            radius = _ERASER * self.painter.camera.square
            self.painter.disc(self.painter.camera.point(*point), radius, theme.WHITE, ring=2)
        if self.settings.mode == "erase":
            fading = [replace(mark, colour="") for mark in self.battle.marks if mark.number in self._erased]
            draw_marks(self.painter, fading, self._fog(self.battle, self.display.for_players))
        self._draw_stroke(self.painter, for_players=self.display.for_players)

    def draw_for_players(self, gui: Gui, painter: BoardPainter) -> None:
        self._draw_stroke(painter, for_players=True)

    def draw_bar(self, gui: Gui, rect: FRect) -> None:
        settings, box = self.settings, FRect(rect.x + 14, rect.centery - 21, 42, 42)
        for mode, icon in _MODES.items():
            style: Style = "chosen" if mode == settings.mode else "plain"
            gui.icon_button(box, icon, say(f"pen.{mode}"), partial(setattr, settings, "mode", mode), style)
            box = box.move(46, 0)
        box = FRect(box.x + 10, box.y + 4, 34, 34)
        for colour, ink in INKS.items():
            style = "chosen" if colour == settings.colour else "quiet"
            gui.blank_button(box, say(f"pen.{colour}"), partial(self._pick_colour, colour), style)
            gui.panel(box.inflate(-14, -14), ink, 10)
            box = box.move(36, 0)
        room = FRect(box.x + 10, rect.centery - 21, rect.right - box.x - 22, 42)
        width = min(190, (room.w - 16) / 3)
        audience, icon = ("pen.gm_only", "eye-off") if self.gm_only else ("pen.everyone", "eye")
        gui.button(room.move_to(w=width), say(audience), self._switch_audience, icon, tip=say("pen.audience"))
        done = room.move_to(w=min(width, 130)).move_to(right=room.right)
        gui.button(done, say("ui.done"), self.close, "check")
        clear = room.move_to(w=width).move_to(right=done.x - 8)
        gui.button(clear, say("pen.erase_all"), self._erase_all, "delete", enabled=bool(self.battle.marks))

    def click(self) -> None:
        self._follow_pointer()
        stroke, erased, mode = tuple(self.stroke), tuple(sorted(self._erased)), self.settings.mode
        self.stroke, self._erased = [], set()
        mark = Mark(0, stroke, self.settings.colour, gm_only=self._secret_stroke)
        if mode == "erase" and erased:
            self.session.try_play(EraseMarks(erased))
        elif mode == "erase" or not stroke:
            return
        elif not self._shows(mark := replace(mark, points=stroke[-1:]) if mode == "label" else mark):
            self.session.refuse(say("pen.under_fog"))
        elif mode == "label":
            self._ask_for_label(mark)
        else:
            self.session.try_play(AddMark(mark))

    def _follow_pointer(self) -> None:
        if (point := self.display.controls.point) is None:
            return
        if not self.stroke:
            self._secret_stroke, fresh = self.gm_only, [point]
        elif (length := point.distance_to(last := Vector2(self.stroke[-1]))) >= _SHORTEST:
            steps = ceil(length / _LONGEST)
            fresh = [last.lerp(point, step / steps) for step in range(1, steps + 1)]
        else:
            return
        # Rounded down, so that no point moves into the next square.
        points = [(int(x * 100) / 100, int(y * 100) / 100) for x, y in fresh][
            : _MOST_POINTS - len(self.stroke)
        ]
        self.stroke += points
        if self.settings.mode == "erase":
            self._erased.update(mark.number for mark in self.battle.marks if self._touches(mark, points))

    def _touches(self, mark: Mark, points: list[Point]) -> bool:
        if not mark.label:
            shown = (each for run in self._visible(mark) for each in run)
            return any(dist(each, point) <= _ERASER for each in shown for point in points)
        canvas, size = self.painter.canvas, label_size(self.painter)
        extent = Vector2(canvas.width(mark.label, size, Typeface.BOLD), size) * canvas.scale
        box = FRect((0, 0), extent / self.painter.camera.square).move_to(center=mark.points[0])
        return self._shows(mark) and any(map(box.inflate(2 * _ERASER, 2 * _ERASER).collidepoint, points))

    def _visible(self, mark: Mark) -> list[list[Point]]:
        return visible_runs(
            mark.points, self.battle.board.width, self._fog(self.battle, self.display.for_players)
        )

    def _shows(self, mark: Mark) -> bool:
        return bool(self._visible(mark))

    def _fog(self, battle: Battle, for_players: bool) -> bytes:
        return battle.explored if for_players and battle.fog else b""

    def _draw_stroke(self, painter: BoardPainter, *, for_players: bool) -> None:
        if self.settings.mode == "draw" and not (for_players and self._secret_stroke):
            mark = Mark(0, tuple(self.stroke), self.settings.colour, gm_only=self._secret_stroke)
            draw_marks(painter, [mark], self._fog(self.display.playback.shown(for_players), for_players))

    def _ask_for_label(self, mark: Mark) -> None:
        def accept(values: dict[str, Any]) -> None:
            if not values["label"]:
                raise FieldError(say("pen.no_words"))
            self.session.try_play(AddMark(replace(mark, label=values["label"])))

        app, title = self.display.app, say("pen.gm_only" if mark.gm_only else "pen.everyone")
        app.open(InputDialog(app, title, [TextField("label", say("pen.label"))], accept))

    def _pick_colour(self, colour: str) -> None:
        self.settings.colour = colour
        self.settings.mode = "draw" if self.settings.mode == "erase" else self.settings.mode

    def _switch_audience(self) -> None:
        if self.display.for_players:
            self.settings.gm_only = True
            as_gm = Button(say("gm.menu.gm_view"), partial(self.session.set_gm_view, True), "incognito")
            self.display.app.notify(say("pen.needs_gm_view"), as_gm)
        else:
            self.settings.gm_only = not self.settings.gm_only

    def _erase_all(self) -> None:
        if numbers := tuple(mark.number for mark in self.battle.marks if self._shows(mark)):
            self.session.try_play(EraseMarks(numbers))
        else:
            self.session.refuse(say("pen.nothing_drawn"))
