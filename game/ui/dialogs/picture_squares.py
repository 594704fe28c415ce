"""Asks for what a plain picture cannot tell: its number of squares."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from game.content.maps import parse_squares
from game.content.maps.picture_map import Squares
from game.content.problems import FileRefusedError
from game.rules.errors import FieldError
from game.text import say
from game.ui.app import App
from game.ui.dialogs.input import InputDialog, TextField
from game.ui.toolkit.waiting import Progress

Loaded = TypeVar("Loaded")


def needs_squares(refusal: FileRefusedError) -> bool:
    return any(problem.cause.key == "map.picture.needs_squares" for problem in refusal.problems)


def ask_for_squares(app: App, load: Callable[[Squares], Loaded], go_on: Callable[[Loaded], object]) -> None:
    """The dialog stays, and says why, for as long as `load` refuses the answer."""

    def accept(typed: dict[str, Any]) -> None:
        written = "x".join([typed["columns"], *filter(None, [typed["rows"]])])
        try:
            loaded = app.wait_for(partial(load, parse_squares(written)), Progress(say("ui.loading")))
        except ValueError:
            raise FieldError(say("map.import.bad_squares", text=written)) from None
        except FileRefusedError as refusal:
            raise FieldError(next(p.cause for p in refusal.problems if not p.warning)) from None
        go_on(loaded)

    rows = [
        TextField("columns", say("library.columns"), hint="30"),
        TextField("rows", say("library.rows"), hint=say("library.rows.hint")),
    ]
    app.open(InputDialog(app, say("library.squares"), rows, accept))
