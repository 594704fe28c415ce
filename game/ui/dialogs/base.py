"""What every dialog has in common: a title, a body and buttons, over a dimmed screen."""

from abc import abstractmethod
from collections.abc import Callable, Sequence

import pygame
from pygame import Event, FRect

from game.text import Value, say
from game.ui.app import App
from game.ui.toolkit import keys, theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Callback, Gui, Style
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.widgets import Scroll

_BUTTON_ROW = 46


class Dialog(Screen):
    """A title, a body that scrolls if it must, and buttons. Enter presses the last button; Escape leaves."""

    overlay = True
    width: float = 520

    def __init__(self, app: App, title: Value) -> None:
        self.app = app
        self.title = title
        self.error: Value | None = None
        self.scroll = Scroll()

    @abstractmethod
    def body(self, gui: Gui, rect: FRect) -> float:
        """Draw downward from the top of `rect`; the height used."""

    def buttons(self) -> Sequence[Button]:
        return [Button(say("ui.close"), self.leave)]

    @property
    def cancel_button(self) -> Button:
        return Button(say("ui.cancel"), self.leave)

    def leave_with(self, callback: Callable[..., object], *values: object) -> Callback:
        """A callback that closes the dialog first."""

        def close_and_call() -> None:
            self.leave()
            callback(*values)

        return close_and_call

    def leave(self) -> None:
        self.app.dismiss(self)

    def draw(self, gui: Gui) -> None:
        gui.dim(gui.area, 0.45)
        width = min(self.width, gui.area.w - 24)
        error = gui.lines(self.error, width - 48, 16, theme.BAD)[:4] if self.error else []
        rows = self._button_rows(gui, width - 48)
        footer = 26 + _BUTTON_ROW * len(rows) + 21 * len(error)
        height = min(gui.area.h - 24, self.scroll.height + 64 + footer)
        dialog = FRect(0, 0, width, height).move_to(center=gui.area.center)
        gui.cover(dialog)
        gui.panel(dialog, theme.PANEL, 12, theme.EDGE)
        gui.text(
            self.title, (dialog.x + 24, dialog.y + 33), 23, theme.GOLD, Typeface.TITLE, room=dialog.w - 48
        )
        pane = FRect(dialog.x + 24, dialog.y + 64, dialog.w - 48, dialog.h - 64 - footer)
        with self.scroll.pane(gui, pane) as top:
            height = self.body(gui, pane.move_to(top=top))
        if abs(height - self.scroll.height) > 0.5:
            self.scroll.height = height
            self.app.lay_out_again()
        gui.write(error, (pane.x, pane.bottom + 8))
        for number, row in enumerate(reversed(rows)):
            x = pane.right - sum(across + 8 for _, across in row) + 8
            for button, across in row:
                box = FRect(x, dialog.bottom - 58 - _BUTTON_ROW * number, across, 40)
                style: Style = "primary" if button is rows[-1][-1][0] else "plain"
                gui.button(box, button.name, button.callback, button.icon, style)
                x = box.right + 8

    def _button_rows(self, gui: Gui, room: float) -> list[list[tuple[Button, float]]]:
        """Each with its width. They squeeze a little before they take a second row."""
        rows: list[list[tuple[Button, float]]] = [[]]
        for button in reversed(self.buttons()):
            width = max(110, gui.width(button.name, 17, Typeface.BOLD) + (58 if button.icon else 32))
            if rows[0] and width + sum(across + 8 for _, across in rows[0]) > room * 1.2:
                rows.insert(0, [])
            rows[0].insert(0, (button, width))
        squeezes = (min(1, (room - 8 * len(row)) / max(1, sum(w for _, w in row))) for row in rows)
        return [[(b, w * squeeze) for b, w in row] for row, squeeze in zip(rows, squeezes, strict=True)]

    def key(self, event: Event) -> None:
        if event.key == pygame.K_ESCAPE:
            self.leave()
        elif event.key in keys.ENTER:
            self.buttons()[-1].callback()
        elif event.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self.scroll.offset += 300 if event.key == pygame.K_PAGEDOWN else -300
