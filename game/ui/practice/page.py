"""A tab of the practice screen."""

from abc import ABC, abstractmethod
from typing import ClassVar

from pygame import Event, FRect

from game.text import Text
from game.ui.app import App
from game.ui.toolkit.gui import Callback, Gui


class Page(ABC):
    """It is made on a thread when its tab is picked."""

    name: ClassVar[Text]
    icon: ClassVar[str]

    def __init__(self, app: App, come_back: Callback) -> None:
        """`come_back` opens this page afresh, from a screen that it has led to."""
        self.app, self.come_back = app, come_back

    @abstractmethod
    def draw(self, gui: Gui, rect: FRect) -> None:
        """In all that lies under the tabs."""

    def draw_status(self, gui: Gui, rect: FRect) -> None:
        """In the room left beside the tabs."""
        return

    def key(self, event: Event) -> None:
        return
