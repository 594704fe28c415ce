"""A map on the editor's screen. After each edit it is read again and saved, off the screen's thread."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.board.light import Lighting
from game.board.squares import Square
from game.content.encounter import Encounter
from game.content.loading import load_encounter
from game.content.maps.editing.drawing import Drawing
from game.content.maps.editing.edited_map import ChangedOutsideError, EditedMap
from game.content.maps.editing.own_files import MapFiles
from game.content.maps.editing.survey import Survey, survey_map
from game.content.maps.editing.tile_layers import first_gid
from game.content.maps.painting.tileset import ShippedTileset
from game.content.maps.tiled.document import TiledDocument
from game.content.problems import FileRefusedError
from game.rules.battle import Battle
from game.rules.errors import FieldError
from game.text import Text, say
from game.ui.app import App
from game.ui.board.controls import BoardControls
from game.ui.board.view import Art, BoardView
from game.ui.map_editor.draft_painter import DraftPainter
from game.ui.preparation.file_watcher import POLL_MS, stamps_of
from game.ui.scenery.changes import changed_squares


class _Reading(NamedTuple):
    survey: Survey
    battle: Battle
    repaint: list[Square] | DraftPainter
    """The squares whose art has changed, or else a painter for all of it."""
    unsaved: Exception | None = None


class OpenMap:
    def __init__(self, app: App, encounter: Encounter, tileset: ShippedTileset) -> None:
        """Slow. Raises FileRefusedError."""
        self.app, self.encounter, self.tileset = app, encounter, tileset
        self.files = MapFiles.of(encounter)
        self.edited = EditedMap(self.files.map)
        self.survey, self._surveyed = self.edited.first_survey, self.edited.document
        self.battle, battlemap = self._populate(self.survey), self.survey.battlemap
        self.view = BoardView(app.gui, Art(battlemap.scenery, encounter.portraits, battlemap.board))
        self.view.art.painter = self.painter = DraftPainter(battlemap.scenery)
        self.painter.paint_overview()
        self.controls = BoardControls(app.gui, self.view.camera)
        self.fresh: Drawing | None = None
        """The last edit, until the art shows it."""
        self.error: Text | None = None
        """Why it is not saved."""
        self._reading: tuple[TiledDocument, Future[_Reading]] | None = None
        self._stamps, self._next_poll = stamps_of([self.files.map]), 0

    @property
    def has_tiles(self) -> bool:
        return first_gid(self.edited.document, self.tileset) is not None

    @property
    def busy(self) -> bool:
        return self._reading is not None or self._surveyed is not self.edited.document

    @property
    def lighting(self) -> Lighting:
        fixed = self.encounter.rules.options.lighting
        return fixed if self.lighting_is_fixed else self.survey.battlemap.lighting or "day"

    @property
    def lighting_is_fixed(self) -> bool:
        """By the encounter's options, which outrank the map."""
        return self.encounter.rules.options.lighting != (self.encounter.map.lighting or "day")

    def begin(self) -> Drawing:
        """Only once it has settled, since an edit goes by what was last read."""
        return Drawing(self.edited.document, self.survey, self.tileset)

    def commit(self, drawing: Drawing) -> None:
        if not drawing.document.same_as(self.edited.document):
            self.edited.commit(drawing.document)
            self.fresh = drawing

    def change(self, edit: Callable[[Drawing], object]) -> None:
        """For what was typed. Raises FieldError, and changes nothing, if the map could not then be read."""
        self.settle()
        edit(drawing := self.begin())
        try:
            self.app.wait_for(
                lambda: self._populate(survey_map(drawing.document.copy(), self.files.map, self.survey))
            )
        except FileRefusedError as refusal:
            raise FieldError(_first_error(refusal)) from None
        self.commit(drawing)
        self.settle()

    def undo(self) -> None:
        self.fresh = None
        self.edited.undo() if self.edited.can_undo else self.app.notify(say("refusal.no_undo"))

    def redo(self) -> None:
        self.fresh = None
        self.edited.redo() if self.edited.can_redo else self.app.notify(say("refusal.no_redo"))

    def update(self, now: int) -> None:
        self._advance()
        if not self.busy and now >= self._next_poll:
            self._next_poll = now + POLL_MS
            if (stamps := stamps_of([self.files.map])) != self._stamps:
                self._stamps = stamps
                if self.edited.changed_outside():
                    self._follow_file()

    def settle(self) -> None:
        """Wait until the last edit is read, and saved if it can be."""
        while self.busy:
            if self._reading:
                self.app.wait_for(self._reading[1].exception)
            self._advance()

    def try_saving_again(self) -> None:
        self.settle()
        if self.error:
            self._start_reading()
            self.settle()

    def _advance(self) -> None:
        if self._reading and self._reading[1].done():
            (document, future), self._reading = self._reading, None
            self.app.refresh()
            try:
                self._show(document, future.result())
            except FileRefusedError as refusal:
                self.edited.discard_from(document)
                self._surveyed, self.fresh = self.edited.document, None
                self.app.notify(say("map_editor.undone", cause=_first_error(refusal)))
        if self.busy and not self._reading:
            self._start_reading()

    def _start_reading(self) -> None:
        document = self.edited.document
        self._reading = document, self.app.in_background(partial(self._read_and_save, document))

    def _read_and_save(self, document: TiledDocument) -> _Reading:
        """In that order, so that a map that cannot be read is never written."""
        reading = self._read(survey_map(document, self.files.map, self.survey))
        try:
            self.edited.save(document)
        except (ChangedOutsideError, FileRefusedError) as error:
            return reading._replace(unsaved=error)
        return reading

    def _read(self, survey: Survey) -> _Reading:
        battle, scenery = self._populate(survey), survey.battlemap.scenery
        if (squares := changed_squares(self.survey.battlemap.scenery, scenery)) is not None:
            return _Reading(survey, battle, squares)
        (painter := DraftPainter(scenery)).paint_overview()
        return _Reading(survey, battle, painter)

    def _populate(self, survey: Survey) -> Battle:
        """Without the party on its start squares. Raises FileRefusedError, as for a creature in a wall."""
        battlemap, bestiary = survey.battlemap, self.encounter.bestiary
        whole = load_encounter(self.files.played, bestiary=bestiary, edited_map=battlemap)
        placed = tuple(r for r in whole.recruits if r.side != whole.party or r.at not in battlemap.starts)
        return replace(whole, recruits=placed).battle()

    def _show(self, document: TiledDocument, reading: _Reading) -> None:
        self.survey, self.battle, self._surveyed, old = reading.survey, reading.battle, document, self.view
        scenery, board = reading.survey.battlemap.scenery, reading.survey.battlemap.board
        if isinstance(reading.repaint, list):
            self.painter.repaint(scenery, reading.repaint)
        else:
            self.painter = reading.repaint
        self.view = BoardView(self.app.gui, art := Art(scenery, {}, board))
        art.painter, art.portraits = self.painter, old.art.portraits
        self.view.camera, self.view.painter = old.camera, old.painter
        self.view.camera.size.update(board.width, board.height)
        self.fresh = self.fresh if self.busy else None
        self.error = _first_error(reading.unsaved) if isinstance(reading.unsaved, FileRefusedError) else None
        if isinstance(reading.unsaved, ChangedOutsideError):
            self._follow_file()

    def _follow_file(self) -> None:
        """Take what Tiled has saved. Whatever was drawn here and not yet saved goes to a file of its own."""
        notice = say("map_editor.followed")
        try:
            if self.edited.saved is not self.edited.document:
                self._surveyed = self.edited.document
                notice = say("map_editor.both_changed", file=self.edited.save_beside().name)
            edited = self.app.wait_for(partial(EditedMap, self.files.map))
            reading = self.app.wait_for(partial(self._read, edited.first_survey))
        except FileRefusedError as refusal:
            self.error = _first_error(refusal)
            self.app.notify(say("map_editor.cannot_follow", cause=self.error))
            return
        self.edited = edited
        self._show(edited.document, reading)
        self.app.notify(notice, milliseconds=9000)


def _first_error(refusal: FileRefusedError) -> Text:
    return next(problem.cause for problem in refusal.problems if not problem.warning)
