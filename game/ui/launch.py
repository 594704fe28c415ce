"""Opens the window, and keeps it open whatever goes wrong."""

import sys
import traceback
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

import pygame

from game.catalogue import Catalogue
from game.content.problems import FileRefusedError, Problem
from game.folders import home
from game.saves.game import Game
from game.saves.save_file import SaveFile, is_save
from game.session.autosave import Autosave
from game.text import say
from game.ui.app import App
from game.ui.battle.menus.unsaved import UnsavedAfterError
from game.ui.battle.screen import BattleScreen
from game.ui.board.art_loading import load_art
from game.ui.dialogs.message import Message, show_problems
from game.ui.expedition.battle_screen import screen_for
from game.ui.idle_gc import defer_full_collections
from game.ui.preparation.file_watcher import Request
from game.ui.preparation.open_encounter import prepare
from game.ui.preparation.screen import PreparationScreen
from game.ui.title.screen import TitleScreen
from game.ui.toolkit.waiting import Progress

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
                _recover(app)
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
    app.open_file, app.go_home = partial(open_file, app), partial(app.leave, partial(_go_home, app))
    if saved:
        _resume(app, *saved)
    else:
        app.show(PreparationScreen(app, request) if request else TitleScreen(app))
    return app


def open_file(app: App, path: Path) -> None:
    if not is_save(path):
        prepare(app, Request(path))
    elif not any(isinstance(s, BattleScreen) and s.session.autosave.path == path for s in app.screens):
        app.leave(partial(_open_save, app, path))


def _open_save(app: App, path: Path) -> None:
    try:
        progress = Progress(say("wait.reading"))
        save, game = app.wait_for(partial(SaveFile.open, path, progress.report), progress)
    except FileRefusedError as refusal:
        show_problems(app, refusal.problems)
    else:
        _resume(app, save, game)


def _resume(app: App, save: SaveFile, game: Game) -> None:
    art = load_art(app, game)
    app.show(app.preload(lambda: screen_for(app, game, save, art)))


def _go_home(app: App) -> None:
    app.quit()  # First, so that the title finds the save as it was left.
    app.show(app.preload(partial(TitleScreen, app)))


def write_report() -> Path:
    """Of the exception being handled."""
    report, trace = home() / "reports" / f"{datetime.now():%Y-%m-%d-%H%M%S}.txt", traceback.format_exc()
    try:
        report.parent.mkdir(parents=True, exist_ok=True)
        report.write_text(trace, "utf-8")
    except OSError:
        print(trace, file=sys.stderr)
    return report


def _recover(app: App) -> None:
    """Back to the title screen, from which the game can be picked up again once all its steps are saved."""
    report = write_report()
    autosaves = [s.session.autosave for s in app.screens if isinstance(s, BattleScreen)]
    autosaves += [s.autosave for s in app.screens if isinstance(s, UnsavedAfterError)]
    for autosave in autosaves:
        with suppress(Exception):
            autosave.write()
    while app.screens:
        with suppress(Exception):
            app.close_screens()
    app.show(TitleScreen(app))
    unsaved = next((autosave for autosave in autosaves if autosave.error), None)
    if unsaved:
        app.open(UnsavedAfterError(app, unsaved, partial(_return_to_battle, app, unsaved)))
    outcome = say("save.mishap" if unsaved else "ui.mishap.kept")
    app.open(Message(app, say("ui.mishap"), [outcome, str(report)]))


def _return_to_battle(app: App, autosave: Autosave) -> None:
    screen = screen_for(app, autosave.game, autosave.file, load_art(app, autosave.game))
    app.close_screens()
    app.show(screen)
    screen.session.autosave.write()
