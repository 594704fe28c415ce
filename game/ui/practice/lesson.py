"""What a drill adds to the board: its lesson and its goal."""

from pygame import FRect

from game.practice.drills import DRILLS, Drill
from game.text import Value, say
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import LEADING
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Callback, Gui
from game.ui.toolkit.widgets import Scroll

_ROOM_FOR_LABELS = 800


class Lesson:
    def __init__(self, drill: Drill, goal: Value, retry: Callback) -> None:
        self.drill, self.goal, self.retry = drill, goal, retry
        self.with_clue, self._scroll = False, Scroll()

    def toggle_clue(self) -> None:
        self.with_clue = not self.with_clue

    def draw(self, gui: Gui, rect: FRect, *, fill: bool = False) -> float:
        """From the top of `rect`; the height used, which is the same for the lesson and the clue."""
        drill, width = self.drill, rect.w - 32
        lesson, clue = gui.lines(drill.lesson, width, 16), gui.lines(drill.clue, width, 16, theme.BRIGHT_GOLD)
        height = min(rect.h * 0.4, 44 + 16 * LEADING * max(len(lesson), len(clue)))
        box = rect if fill else rect.move_to(h=height)
        gui.cover(box)
        gui.fill(box, theme.NIGHT)
        right, y, narrow = box.right - 8, box.y + 19, box.w < _ROOM_FOR_LABELS
        for name, callback, icon in (
            (say("drill.retry"), self.retry, "restart"),
            (say("drill.lesson" if self.with_clue else "drill.clue"), self.toggle_clue, "lightbulb-on"),
        ):
            face = FRect(0, 0, 30 if narrow else gui.width(name, 14, Typeface.BOLD) + 44, 28)
            face.midright, right = (right, y), right - face.w - 2
            if narrow:
                gui.icon_button(face, icon, name, callback)
            else:
                gui.button(face, name, callback, icon, "quiet", size=14)
        heading, x = say("drill.heading", number=DRILLS.index(drill) + 1, topic=drill.topic), box.x + 16
        x += 14 + gui.text(heading, (x, y), 17, theme.GOLD, Typeface.TITLE, room=right - x)
        if not narrow:
            gui.icon("flag-variant", (x + 9, y), 19, theme.GOOD)
            gui.text(self.goal, (x + 22, y), 17, theme.GOOD, Typeface.BOLD, room=right - x - 28)
        goal = gui.lines(self.goal, width, 16, theme.GOOD, Typeface.BOLD) if narrow else []
        with self._scroll.pane(gui, FRect(box.x + 16, box.y + 36, width + 6, box.h - 40)) as top:
            self._scroll.height = gui.write([*goal, *(clue if self.with_clue else lesson)], (box.x + 16, top))
        return box.h
