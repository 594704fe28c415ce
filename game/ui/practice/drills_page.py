"""The practice screen's page of drills, and the form for a skirmish."""

from functools import partial

from pygame import Event, FRect

from game.practice.drills import DRILLS, Drill, next_to_win
from game.text import say
from game.ui.app import App
from game.ui.practice.drill_screen import start_drill
from game.ui.practice.page import Page
from game.ui.practice.skirmish_form import SkirmishForm
from game.ui.title.posters import posters
from game.ui.toolkit import keys, theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Callback, Gui, grid
from game.ui.toolkit.widgets import Scroll

_SIDE, _GAP = 400, 12
_NARROWEST_DRILL, _SHORTEST_DRILL, _SHORTEST_FORM = 270, 130, 640
"""With large text, the drills and the form scroll rather than shrink further."""
_ACROSS = 2


class DrillsPage(Page):
    name, icon = say("practice.drills"), "school"

    def __init__(self, app: App, come_back: Callback) -> None:
        super().__init__(app, come_back)
        self.posters = {poster.file: poster for poster in posters(app, [drill.file for drill in DRILLS])}
        self.won, self.next = {drill for drill in DRILLS if drill.is_won}, next_to_win()
        self.form = SkirmishForm(app)
        self._drills_scroll, self._form_scroll = Scroll(), Scroll()

    def draw_status(self, gui: Gui, rect: FRect) -> None:
        gauge = FRect(rect.right - 160, rect.centery - 4, 160, 8)
        won = say("practice.won", count=len(self.won), of=len(DRILLS))
        if rect.x + gui.width(won) + 24 < gauge.x:
            gui.gauge(gauge.inflate(2, 2), 1, theme.EDGE)
            gui.gauge(gauge, len(self.won) / len(DRILLS), theme.GOOD)
            gui.text(won, (gauge.x - 12, rect.centery), 16, theme.MUTED, align="right")

    def draw(self, gui: Gui, rect: FRect) -> None:
        side = rect.move_to(w=min(_SIDE, rect.w / 2)).move_to(right=rect.right)
        pane = FRect(20, rect.y + 8, side.x - 40, rect.h - 16)
        across = max(1, min(_ACROSS, int(pane.w // _NARROWEST_DRILL)))
        height = max(_SHORTEST_DRILL, min(190, pane.h / -(-len(DRILLS) // across) - _GAP))
        with self._drills_scroll.pane(gui, pane) as top:
            tiles, self._drills_scroll.height = grid(
                pane.move_to(top=top), len(DRILLS), across, height, (_GAP, _GAP)
            )
            for number, (drill, tile) in enumerate(zip(DRILLS, tiles, strict=True), 1):
                self._draw_drill(gui, tile, drill, number)
        gui.fill(side, theme.PANEL)
        gui.fill(side.move_to(w=1), theme.EDGE)
        with self._form_scroll.pane(gui, side.inflate(-16, 0)) as top:
            self._form_scroll.height = max(rect.h, _SHORTEST_FORM)
            self.form.draw(gui, FRect(side.x, top, side.w, self._form_scroll.height).inflate(-40, -32))

    def key(self, event: Event) -> None:
        if event.key in keys.ENTER:
            self._start(self.next) if self.next else self.form.generate()

    def _start(self, drill: Drill) -> None:
        start_drill(self.app, drill, self.come_back)

    def _draw_drill(self, gui: Gui, rect: FRect, drill: Drill, number: int) -> None:
        poster = self.posters[drill.file]
        lit = gui.blank_button(
            rect, poster.name, partial(self._start, drill), "chosen" if drill is self.next else "plain"
        )
        picture = FRect(rect.x + 4, rect.y + 4, max(rect.w * 0.2, rect.w - 228), rect.h - 8)
        if poster.picture:
            gui.picture(poster.picture, picture, 5)
        else:
            gui.panel(picture, theme.PANEL, 5)
        if drill in self.won:
            gui.panel(seal := FRect(picture.x + 6, picture.y + 6, 30, 30), theme.GOOD, 15, theme.NIGHT, 2)
            gui.icon("check-bold", seal.center, 20, theme.NIGHT)
        left, room = picture.right + 12, rect.right - picture.right - 22
        gui.icon(drill.icon, (left + 9, rect.y + 22), 19, theme.GOLD)
        topic = say("drill.heading", number=number, topic=drill.topic)
        gui.text(topic, (left + 25, rect.y + 22), 15, theme.GOLD, Typeface.BOLD, room=room - 25)
        colour = theme.BRIGHT_GOLD if lit else theme.TEXT
        gui.text(poster.name, (left, rect.y + 48), 18, colour, Typeface.TITLE, room=room)
        lines = int((rect.h - 70) // 19)
        gui.paragraph(poster.description, (left, rect.y + 65), room, 15, theme.MUTED, lines)
        if lines > 3:
            gui.text(
                say(f"rules.{poster.rules}"),
                (left, rect.bottom - 15),
                13,
                theme.MUTED,
                Typeface.BOLD,
                room=room,
            )
