"""The ways to a new map: from the title screen, and in the middle of a game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.content.loading import load_encounter
from game.content.maps.editing.own_files import MapFiles, own_folder
from game.content.problems import FileRefusedError
from game.saves.game import Game
from game.text import say
from game.ui.app import App
from game.ui.dialogs.message import show_problems
from game.ui.map_editor.map_list import MapListDialog, maps_in
from game.ui.map_editor.new_map import NewMapDialog
from game.ui.map_editor.screen import Finish, open_editor
from game.ui.map_editor.tile_sheet import TileSheet
from game.ui.toolkit.gui import Button


def open_new_map(app: App) -> None:
    _ask(app, Finish(say("map_editor.play"), "sword-cross", app.open_file))


def open_new_map_in_play(app: App, game: Game, send_party: Callable[[Path], object]) -> None:
    _ask(app, Finish(say("map_editor.send_party"), "map-marker-path", send_party), game)


def open_own_maps(app: App) -> None:
    new = Button(say("map_editor.new"), partial(open_new_map, app), "plus")
    app.open(
        MapListDialog(
            app, "map_editor.mine", app.wait_for(partial(maps_in, own_folder())), app.open_file, [new]
        )
    )


def _ask(app: App, finish: Finish, game: Game | None = None) -> None:
    sheet = app.wait_for(TileSheet)
    house, like = (game.bestiary, game.locate(game.here.file)) if game else (None, None)

    def edit(files: MapFiles) -> None:
        try:
            encounter = app.wait_for(partial(load_encounter, files.played, house=house))
        except FileRefusedError as refusal:
            show_problems(app, refusal.problems)
        else:
            open_editor(app, encounter, finish, sheet, game)

    app.open_slow(partial(NewMapDialog, app, sheet, edit, house.rules.name if house else None, like))
