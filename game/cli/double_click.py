"""Starts the app from a desktop, where nobody reads what is printed and there may be nowhere to print it."""

import io
import os
import sys
import traceback
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import platformdirs

from game import cli
from game.catalogue import Catalogue
from game.cli.start_up import loading_graphics
from game.settings import Settings
from game.text import say

_MOST_LINES = 30


def main(arguments: Sequence[str]) -> int:
    """The arguments are the files dropped on the icon, if any, or else a command."""
    if all(Path(word).is_absolute() or os.path.isfile(word) for word in arguments):  # noqa: PTH113
        return _open_window(Path(arguments[0]) if arguments else None)
    if sys.stdout and sys.stderr:
        return cli.main(arguments)
    printed = io.StringIO()
    try:
        with redirect_stdout(printed), redirect_stderr(printed):
            return cli.main(arguments)
    finally:
        if lines := printed.getvalue().splitlines():
            _show("\n".join(lines[-_MOST_LINES:]))


def _open_window(dropped: Path | None) -> int:
    """If pygame itself cannot be loaded, the bundle's own launcher shows the error."""
    with loading_graphics():
        import pygame

        from game.ui import launch

    # A Mac's desktop gives its programs no LANG.
    if preferred := pygame.system.get_pref_locales():
        os.environ.setdefault("LANG", preferred[0]["language"])
    translate = Catalogue(Settings.load().language)
    try:
        launch.tune_for_window()
        app = launch.start(None, translate)
        # Files would otherwise be looked for in the working folder, which is the bundle's own.
        app.settings.folder = app.settings.folder or platformdirs.user_documents_dir()
        if dropped:
            app.open_file(dropped)
        launch.keep_open(app)
    except Exception as error:
        cause, report = traceback.format_exception_only(error)[0].strip(), launch.write_report()
        _show(translate(say("desktop.stopped", cause=cause, report=str(report))))
        return 1
    return 0


def _show(text: str) -> None:
    """In the system's own message box, which needs no window of ours."""
    import pygame

    try:
        pygame.display.message_box("Escarmouche", text, "warn")
    except pygame.error:
        print(text, file=sys.stderr)
