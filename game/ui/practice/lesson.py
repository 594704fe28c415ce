"""What a drill or a puzzle adds to the battle screen: a strip with its goal, its lesson and its clue."""

from collections.abc import Sequence

from pygame import FRect

from game.text import Text, Value, say
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import LEADING
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Gui
from game.ui.toolkit.widgets import Scroll

_ROOM_FOR_LABELS = 800


class Lesson:
    def __init__(
        self, heading: Text, goal: Value, lesson: Text, clue: Text, buttons: Sequence[Button]
    ) -> None:
        self.heading, self.goal, self.lesson, self.clue, self.buttons = heading, goal, lesson, clue, buttons
        self.with_clue, self._scroll = False, Scroll()

    def toggle_clue(self) -> None:
        self.with_clue = not self.with_clue

    def draw(self, gui: Gui, rect: FRect, *, fill: bool = False) -> float:
        """From the top of `rect`; the height used, which grows only for a clue that needs it."""
        width = rect.w - 32
        lesson, clue = gui.lines(self.lesson, width, 16), gui.lines(self.clue, width, 16, theme.BRIGHT_GOLD)
        height = min(rect.h * 0.4, 44 + 16 * LEADING * max(len(lesson), len(clue) * self.with_clue))
        box = rect if fill else rect.move_to(h=height)
        gui.cover(box)
        gui.fill(box, theme.NIGHT)
        right, y, narrow = box.right - 8, box.y + 19, box.w < _ROOM_FOR_LABELS
        swap = Button(
            say("drill.lesson" if self.with_clue else "drill.clue"), self.toggle_clue, "lightbulb-on"
        )
        for name, callback, icon, *_ in (*self.buttons, swap):
            face = FRect(0, 0, 30 if narrow else gui.width(name, 14, Typeface.BOLD) + 44, 28)
            face.midright, right = (right, y), right - face.w - 2
            if narrow:
                gui.icon_button(face, icon, name, callback)
            else:
                gui.button(face, name, callback, icon, "quiet", size=14)
        x = box.x + 16
        x += 14 + gui.text(self.heading, (x, y), 17, theme.GOLD, Typeface.TITLE, room=right - x)
        if self.goal and not narrow:
            gui.icon("flag-variant", (x + 9, y), 19, theme.GOOD)
            gui.text(self.goal, (x + 22, y), 17, theme.GOOD, Typeface.BOLD, room=right - x - 28)
        goal = gui.lines(self.goal, width, 16, theme.GOOD, Typeface.BOLD) if self.goal and narrow else []
        with self._scroll.pane(gui, FRect(box.x + 16, box.y + 36, width + 6, box.h - 40)) as top:
            self._scroll.height = gui.write([*goal, *(clue if self.with_clue else lesson)], (box.x + 16, top))
        return box.h
