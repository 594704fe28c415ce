"""Asks for what a plain picture cannot tell: its number of squares."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from game.content.maps import parse_squares
from game.content.maps.picture_grid import PictureGrid
from game.content.maps.picture_map import Squares
from game.content.maps.pictures import PICTURE_SUFFIXES
from game.content.problems import FileRefusedError
from game.rules.errors import FieldError
from game.text import say
from game.ui.app import App
from game.ui.dialogs.input import InputDialog, TextField
from game.ui.map_editor.grid_screen import open_grid_screen
from game.ui.toolkit.gui import Button
from game.ui.toolkit.waiting import Progress

Loaded = TypeVar("Loaded")


def needs_squares(refusal: FileRefusedError) -> bool:
    return any(problem.cause.key == "map.picture.needs_squares" for problem in refusal.problems)


def ask_for_squares(
    app: App, file: Path, load: Callable[[Squares], Loaded], go_on: Callable[[Loaded], object]
) -> None:
    """The dialog stays, and says why, for as long as `load` refuses the answer."""

    def try_with(squares: Squares) -> None:
        try:
            loaded = app.wait_for(partial(load, squares), Progress(say("ui.loading")))
        except FileRefusedError as refusal:
            raise FieldError(next(p.cause for p in refusal.problems if not p.warning)) from None
        go_on(loaded)

    def accept(typed: dict[str, Any]) -> None:
        written = "x".join([typed["columns"], *filter(None, [typed["rows"]])])
        try:
            squares = parse_squares(written)
        except ValueError:
            raise FieldError(say("map.import.bad_squares", text=written)) from None
        try_with(squares)

    def accept_grid(grid: PictureGrid) -> None:
        try:
            try_with(grid)
        except FieldError as error:
            dialog.error = error.cause
        else:
            dialog.leave()

    rows = [
        TextField("columns", say("library.columns"), hint="30"),
        TextField("rows", say("library.rows"), hint=say("library.rows.hint")),
    ]
    by_hand = Button(
        say("map_editor.grid.by_hand"), partial(open_grid_screen, app, file, None, accept_grid), "grid"
    )
    others = [by_hand] * (file.suffix.lower() in PICTURE_SUFFIXES)
    app.open(dialog := InputDialog(app, say("library.squares"), rows, accept, others))
