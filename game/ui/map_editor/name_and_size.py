"""The dialog that renames a map, or gives it more or fewer squares."""

from dataclasses import replace
from typing import Any

from game.content.maps.editing.own_files import set_field
from game.content.maps.picture_map import parse_squares
from game.content.problems import FileRefusedError
from game.rules.errors import FieldError
from game.text import say, term
from game.ui.dialogs.input import InputDialog, TextField
from game.ui.map_editor.open_map import OpenMap

_SMALLEST, _LARGEST = 4, 120


def ask_name_and_size(open_map: OpenMap) -> None:
    """The name is its encounter's. The files keep theirs, since exits and saves know them by those."""
    open_map.settle()
    app, size = open_map.app, "{}x{}".format(*open_map.edited.document.squares)
    name = app.gui.translate(open_map.encounter.name)
    rows = [TextField("name", say("field.name"), name)] * open_map.files.has_encounter
    rows += [TextField("size", say("map_editor.columns_and_rows"), size)] * open_map.has_tiles

    def accept(values: dict[str, Any]) -> None:
        if values.get("size", size) != size:
            _resize(open_map, values["size"])
        if (new_name := values.get("name")) and new_name != name:
            _rename(open_map, new_name)

    if rows:
        app.open(InputDialog(app, say("map_editor.name_and_size"), rows, accept))
    else:
        app.notify(say("map_editor.needs_tiles"))


def _resize(open_map: OpenMap, typed: str) -> None:
    try:
        columns, rows = parse_squares(typed)
    except ValueError:
        columns, rows = 0, None
    if rows is None or not all(_SMALLEST <= side <= _LARGEST for side in (columns, rows)):
        raise FieldError(say("map_editor.bad_size", least=_SMALLEST, most=_LARGEST))
    open_map.change(lambda drawing: drawing.resize((columns, rows)))
    open_map.view.camera.fit()


def _rename(open_map: OpenMap, name: str) -> None:
    try:
        set_field(open_map.files.played, "name", name)
    except FileRefusedError as refusal:
        raise FieldError(refusal.problems[0].cause) from None
    open_map.encounter = replace(open_map.encounter, name=term(name))
