"""Going from one screen to another: to a file, to a save, to the title, and back after an error."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from game.content.problems import FileRefusedError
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
from game.ui.preparation.file_watcher import Request
from game.ui.preparation.open_encounter import prepare
from game.ui.title.screen import TitleScreen
from game.ui.toolkit.waiting import Progress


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
        resume(app, save, game)


def resume(app: App, save: SaveFile, game: Game) -> None:
    art = load_art(app, game)
    app.show(app.preload(lambda: screen_for(app, game, save, art)))


def show_title(app: App) -> None:
    app.show(TitleScreen(app))


def go_home(app: App) -> None:
    app.quit()  # First, so that the title finds the save as it was left.
    app.show(app.preload(partial(TitleScreen, app)))


def recover(app: App, report: Path) -> None:
    """Back to the title screen, from which the game can be picked up again once all its steps are saved."""
    autosaves = [s.session.autosave for s in app.screens if isinstance(s, BattleScreen)]
    autosaves += [s.autosave for s in app.screens if isinstance(s, UnsavedAfterError)]
    for autosave in autosaves:
        with suppress(Exception):
            autosave.write()
    while app.screens:
        with suppress(Exception):
            app.close_screens()
    show_title(app)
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
