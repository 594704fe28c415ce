"""From a file to the preparation screen, asking first for what a plain picture cannot tell."""

from functools import partial

from game.content.maps.editing.own_files import MapFiles, import_picture
from game.content.maps.picture_grid import PictureGrid
from game.content.maps.picture_map import Squares
from game.content.maps.pictures import PICTURE_SUFFIXES
from game.content.problems import FileRefusedError
from game.text import say
from game.ui.app import App
from game.ui.dialogs.message import show_problems
from game.ui.dialogs.picture_squares import ask_for_squares, needs_squares
from game.ui.preparation.file_watcher import Request
from game.ui.preparation.screen import PreparationScreen
from game.ui.toolkit.waiting import Progress


def prepare(app: App, request: Request) -> None:
    def sized(squares: Squares) -> Request:
        (tried := request._replace(squares=squares)).load()
        if isinstance(squares, PictureGrid):  # Work that is worth keeping.
            return request._replace(file=import_picture(MapFiles(request.file, request.file), squares))
        return tried

    if request.file.suffix.lower() in PICTURE_SUFFIXES:
        try:
            app.wait_for(request.load, Progress(say("ui.loading")))
        except FileRefusedError as refusal:
            if needs_squares(refusal):
                ask_for_squares(app, request.file, sized, partial(_show, app))
            else:
                show_problems(app, refusal.problems)
            return
    _show(app, request)


def _show(app: App, request: Request) -> None:
    app.leave(lambda: app.show(PreparationScreen(app, request)))
