"""What the tabs of the party's screen have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from pygame import FRect

from game.rules.battle import Battle
from game.rules.commands import Command
from game.rules.creature import Creature
from game.text import Text, Value
from game.ui.battle.display import BattleDisplay
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Gui

Play = Callable[[Command], object]


class Tab(ABC):
    """It lives for one state of the battle."""

    name: Text
    icon: str
    margin: float = 0
    """The width that it takes at the end of each member's row."""

    def __init__(self, display: BattleDisplay, play: Play) -> None:
        self.display, self.app, self.play = display, display.app, play
        self.known: Battle = display.playback.shown(for_players=True)
        """The players' view, even for the GM: the party searches only what it has found."""

    @abstractmethod
    def draw(self, gui: Gui, rect: FRect) -> float:
        """Draw downward from the top of `rect`; the height used."""

    def main_button(self) -> Button | None:
        return None

    def draw_beside(self, gui: Gui, rect: FRect, member: Creature) -> None:
        return


def heading(gui: Gui, rect: FRect, y: float, words: Value) -> float:
    """The height used."""
    gui.text(words, (rect.x, y + 13), 16, theme.GOLD, Typeface.BOLD, room=rect.w)
    return 30
