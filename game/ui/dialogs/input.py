"""A dialog that asks for a few values, typed or picked."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.rules.actions.action import Setting
from game.rules.errors import FieldError
from game.text import Phrase, Value, say
from game.ui.app import App
from game.ui.dialogs.base import Dialog
from game.ui.toolkit.gui import Button, Gui
from game.ui.toolkit.text_box import TextBox
from game.ui.toolkit.widgets import GAP, ROW, draw_text_box, setting_row


class TextField(NamedTuple):
    """A row whose value is typed."""

    key: str
    name: Phrase
    default: str = ""
    hint: Phrase = ""


class InputDialog(Dialog):
    """`accept` gets the values by key. If it raises FieldError, the dialog stays and says why."""

    def __init__(
        self,
        app: App,
        title: Value,
        rows: Sequence[Setting | TextField],
        accept: Callable[[dict[str, Any]], object],
        others: Sequence[Button] = (),
    ) -> None:
        """`others` are buttons that come before Cancel and OK."""
        super().__init__(app, title)
        self.rows, self.accept, self.others = rows, accept, others
        # With the focus on a switch, Enter would flip it rather than accept.
        self.first_focus = 0 if any(isinstance(row, TextField) for row in rows) else None
        self.values: dict[str, Any] = {
            row.key: TextBox(row.default) if isinstance(row, TextField) else row.default for row in rows
        }

    def body(self, gui: Gui, rect: FRect) -> float:
        y = rect.y
        for row in self.rows:
            line, value = FRect(rect.x, y, rect.w, ROW), self.values[row.key]
            if isinstance(row, TextField):
                gui.text(row.name, (line.x + 4, line.centery), 16, room=line.w * 0.45 - 10)
                box = FRect(line.x + line.w * 0.45, y, line.w * 0.55, ROW)
                draw_text_box(gui, box, value, row.name, row.hint)
                y += ROW + GAP
            else:
                y += setting_row(gui, line, row, value, partial(self.values.__setitem__, row.key)) + GAP
        return y - rect.y

    def buttons(self) -> Sequence[Button]:
        return [*self.others, self.cancel_button, Button(say("ui.ok"), self._submit)]

    def _submit(self) -> None:
        values = {key: v.text.strip() if isinstance(v, TextBox) else v for key, v in self.values.items()}
        try:
            self.accept(values)
        except FieldError as error:
            self.error = error.cause
        else:
            self.leave()
