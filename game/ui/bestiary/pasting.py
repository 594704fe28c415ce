"""Pasting stat blocks in the window: they are read, kept, and reported on."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from game.content.creatures.bestiary import Bestiary
from game.content.creatures.pasted_kinds import PastedKinds
from game.content.creatures.pasting import ImportedKind, import_stat_blocks, read_text_file
from game.content.problems import FileRefusedError
from game.rules.errors import FieldError
from game.rules.notation.stat_blocks import StatBlockError
from game.text import Value, say
from game.ui.app import App
from game.ui.dialogs.input import InputDialog, TextField
from game.ui.dialogs.message import Message, show_problems


class Paster:
    def __init__(self, app: App, file: PastedKinds, done: Callable[[Sequence[str]], object]) -> None:
        """`done` gets the keys of the kinds, once they are in the file."""
        self._app, self._file, self._done = app, file, done

    def paste_file(self, path: Path) -> None:
        try:
            self.paste(read_text_file(path))
        except FileRefusedError as refusal:
            show_problems(self._app, refusal.problems)

    def paste(self, text: str) -> None:
        app, translate = self._app, self._app.gui.translate
        unnamed = translate(say("paste.unnamed"))
        try:
            kinds = app.wait_for(
                lambda: import_stat_blocks(text, Bestiary(self._file.rules), translate, unnamed)
            )
        except StatBlockError as error:
            app.open(Message(app, say("paste.refused"), [say("paste.refusal", cause=error.cause)]))
            return
        if len(kinds) == 1 and kinds[0].name == unnamed:
            self._ask_name(kinds[0])
        else:
            self._keep(kinds)

    def _ask_name(self, kind: ImportedKind) -> None:
        def accept(values: dict[str, Any]) -> None:
            if not values["name"]:
                raise FieldError(say("form.missing", field=say("field.name")))
            doubts = tuple(doubt for doubt in kind.doubts if doubt.key != "paste.no_name")
            self._keep([kind._replace(written=kind.written | values, doubts=doubts)])

        self._app.open(
            InputDialog(self._app, say("paste.ask_name"), [TextField("name", say("field.name"))], accept)
        )

    def _keep(self, kinds: Sequence[ImportedKind]) -> None:
        try:
            keys = self._app.wait_for(lambda: self._file.add(kinds))
        except FileRefusedError as refusal:
            show_problems(self._app, refusal.problems)
            return
        self._done(keys)
        report: list[Value] = [say("paste.kept", file=str(self._file.path))]
        for kind in reversed(kinds):
            remarks = "\n".join(map(self._app.gui.translate, kind.remarks or [say("paste.complete")]))
            report.insert(0, f"{kind.name}\n{remarks}")
        self._app.open(Message(self._app, say("paste.title", count=len(kinds)), report))
