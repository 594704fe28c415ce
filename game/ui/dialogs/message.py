"""Dialogs of text, with buttons that close them."""

from collections.abc import Iterable, Sequence
from functools import partial

from pygame import FRect

from game.content.problems import Problem
from game.text import Value, say
from game.ui.app import App
from game.ui.dialogs.base import Dialog
from game.ui.toolkit.gui import Button, Gui


class Message(Dialog):
    width = 720

    def __init__(
        self, app: App, title: Value, paragraphs: Sequence[Value], choices: Sequence[Button] = ()
    ) -> None:
        super().__init__(app, title)
        self.paragraphs, self.choices = paragraphs[:200], choices

    def body(self, gui: Gui, rect: FRect) -> float:
        y = rect.y
        for paragraph in self.paragraphs:
            y += gui.paragraph(paragraph, (rect.x, y), rect.w, 17) + 8
        return y - rect.y

    def buttons(self) -> Sequence[Button]:
        closing = (choice._replace(callback=self.leave_with(choice.callback)) for choice in self.choices)
        return [*super().buttons(), *closing]


class Confirmation(Message):
    """Asks before something that cannot be taken back. Enter and Escape both take the safe way."""

    width = 560

    def __init__(self, app: App, title: Value, warning: Value, risky: Button, safe: Value) -> None:
        super().__init__(app, title, [warning], [risky])
        self.safe = safe

    def buttons(self) -> Sequence[Button]:
        return [super().buttons()[-1], Button(self.safe, self.leave)]


def show_problems(
    app: App,
    problems: Iterable[Problem],
    choices: Sequence[Button] = (),
    *,
    secret: bool = False,
    title: Value | None = None,
) -> None:
    """Say why a file was refused. The reasons may name what it hides, so `secret` ones wait for the GM."""
    message = Message(app, title or say("ui.refused"), [problem.message for problem in problems], choices)
    if secret:
        show = Button(say("prepare.as_gm"), partial(app.open, message), "incognito")
        message = Confirmation(app, message.title, say("ui.refused.secret"), show, say("ui.close"))
    app.open(message)
