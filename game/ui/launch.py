"""Opens the window, and keeps it open whatever goes wrong."""

import sys
import traceback
from datetime import datetime
from functools import partial
from pathlib import Path
from types import ModuleType

import pygame

from game.catalogue import Catalogue
from game.content.problems import FileRefusedError, Problem
from game.folders import home
from game.saves.save_file import SaveFile, is_save
from game.text import say
from game.ui.app import App
from game.ui.idle_gc import defer_full_collections
from game.ui.preparation.file_watcher import Request
from game.ui.preparation.screen import PreparationScreen

__all__ = ["Request", "keep_open", "launch", "start", "tune_for_window", "write_report"]
_MOST_CRASHES = 20


def launch(request: Request | None, translate: Catalogue) -> int:
    tune_for_window()
    try:
        app = start(request, translate)
    except pygame.error as error:
        print(translate(say("cli.error", cause=say("cli.no_display", cause=str(error)))), file=sys.stderr)
        return 1
    first = app.screens[0]
    keep_open(app)
    # The window has said what is wrong with a file; a script that opened it needs to know too.
    if isinstance(first, PreparationScreen) and first.placement is None and first.watcher.problems:
        raise FileRefusedError(*first.watcher.problems)
    return 0


def keep_open(app: App) -> None:
    """Until the user quits."""
    try:
        for _ in range(_MOST_CRASHES):
            try:
                app.run()
                break
            except KeyboardInterrupt:
                app.quit()
            except Exception:
                _navigation().recover(app, write_report())
    finally:
        app.close_screens()


def tune_for_window() -> None:
    """Settings of the whole interpreter, for a process that is the window's alone."""
    # A frame lets go of the GIL many times, and waits this long each time while another thread works.
    sys.setswitchinterval(0.001)
    defer_full_collections()


def start(request: Request | None, translate: Catalogue, size: tuple[int, int] | None = None) -> App:
    """The window on its first screen. Raises FileRefusedError for a save that cannot be opened."""
    saved = SaveFile.open(request.file) if request and is_save(request.file) else None
    if request and not saved and not request.file.is_file():
        raise FileRefusedError(Problem(request.file, say("file.missing")))
    app = App(translate, size)
    app.open_file = lambda path: _navigation().open_file(app, path)
    app.go_home = lambda: app.leave(partial(_navigation().go_home, app))
    if saved:
        _navigation().resume(app, *saved)
    elif request:
        app.show(PreparationScreen(app, request))
    else:
        _navigation().show_title(app)
    return app


def write_report() -> Path:
    """Of the exception being handled."""
    report, trace = home() / "reports" / f"{datetime.now():%Y-%m-%d-%H%M%S}.txt", traceback.format_exc()
    try:
        report.parent.mkdir(parents=True, exist_ok=True)
        report.write_text(trace, "utf-8")
    except OSError:
        print(trace, file=sys.stderr)
    return report


def _navigation() -> ModuleType:
    """It imports every screen, which a file that is being opened need not wait for."""
    from game.ui import navigation

    return navigation
