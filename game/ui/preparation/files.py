"""What the preparation screen does to its files: saving its creatures, and opening the map in the editor."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.content.maps.editing.own_files import MapFiles, earlier_copy, editable_files, own_folder
from game.content.maps.editing.placements import save_placements
from game.content.maps.editing.saved_objectives import save_objectives
from game.content.maps.picture_map import Squares
from game.content.maps.pictures import PICTURE_SUFFIXES
from game.content.problems import FileRefusedError
from game.text import say
from game.ui.dialogs.message import Confirmation, show_problems
from game.ui.map_editor.grid_screen import open_grid_screen
from game.ui.map_editor.screen import Finish, open_editor
from game.ui.preparation.file_watcher import FileWatcher
from game.ui.preparation.placement import Placement
from game.ui.toolkit.gui import Button, Callback
from game.ui.toolkit.waiting import Progress


class EncounterFiles:
    def __init__(self, placement: Placement, watcher: FileWatcher) -> None:
        self.app, self.placement, self.watcher = placement.app, placement, watcher
        self._when_saved: object = None
        """The creatures and objectives at the last save, some of whose changes no file may have taken."""

    @property
    def unsaved(self) -> bool:
        return self.placement.draft.changed and self._contents != self._when_saved

    @property
    def shows_picture(self) -> bool:
        return self._files.map.suffix.lower() in PICTURE_SUFFIXES

    def buttons(self) -> list[Button]:
        return [
            *[Button(say("map_editor.save_creatures"), self.save, "content-save")] * self.unsaved,
            *[Button(say("map_editor.grid"), self.adjust_grid, "grid")] * self.shows_picture,
            Button(say("map_editor.edit"), self.edit_map, "pencil"),
        ]

    def save_if_own(self) -> None:
        """The maps that were made in the window are saved without being asked. A GM's other files are not."""
        if self.unsaved and self._files.played.resolve().is_relative_to(own_folder().resolve()):
            self.save()

    def save(self) -> bool:
        draft = self.placement.draft

        def write() -> MapFiles:
            files, saved = save_placements(draft.loaded, draft.changes(), draft.portraits, self._squares)
            draft.forget(saved)
            if draft.objectives_changed:
                return save_objectives(draft.loaded, files, draft.encounter.objectives, self._squares)
            return files

        if done := self._follow(write):
            self._when_saved = self._contents
            self.app.notify(say("map_editor.creatures_saved", file=str(self._files.played)))
        return done

    def edit_map(self) -> None:
        if self.placement.hides_secrets:
            show, warning = (
                Button(say("prepare.as_gm"), self._edit, "incognito"),
                say("map_editor.shows_secrets"),
            )
            self.app.open(Confirmation(self.app, say("map_editor.edit"), warning, show, say("ui.cancel")))
        else:
            self._edit()

    def tell_on_opening(self) -> None:
        """Tell of a copy that the GM has drawn on, or else of the grid that a picture has found."""
        if copy := earlier_copy(self._files):
            go = Button(say("map_editor.go_there"), partial(self.app.open_file, copy), "pencil")
            self.app.notify(say("map_editor.has_copy", file=copy.name), go)
        elif self.shows_picture and not self._squares:
            board, adjust = (
                self.placement.battle.board,
                Button(say("map_editor.grid"), self.adjust_grid, "grid"),
            )
            self.app.notify(say("map_editor.grid_found", columns=board.width, rows=board.height), adjust)

    def adjust_grid(self) -> None:
        loaded = self.placement.draft.loaded
        open_grid_screen(self.app, self._files.map, loaded.map.scenery, self._make_editable)

    @property
    def _contents(self) -> object:
        return self.placement.encounter.recruits, self.placement.encounter.objectives

    @property
    def _files(self) -> MapFiles:
        return MapFiles.of(self.placement.draft.loaded)

    @property
    def _squares(self) -> Squares | None:
        return self.watcher.request.squares

    def _edit(self) -> None:
        original = self._files.map
        if self._make_editable(self._squares):
            self.save_if_own()
            finish = Finish(say("map_editor.done"), "check", self._show_edited)
            open_editor(self.app, self.placement.draft.loaded, finish)
            if self._files.map != original:
                self.app.notify(say("map_editor.copied", file=str(self._files.map)), milliseconds=9000)

    def _show_edited(self, file: Path) -> None:
        """The editor may have gone on to another map."""
        if file != self._files.played:
            self.app.open_file(file)

    def _make_editable(self, squares: Squares | None) -> bool:
        return self._follow(partial(editable_files, self.placement.draft.loaded, squares))

    def _follow(self, write: Callable[[], MapFiles]) -> bool:
        """Write files, and show them from now on. False, once it has said why, if that fails."""
        app, request = self.app, self.watcher.request
        try:
            files = app.wait_for(write, Progress(say("wait.map")))
            same_map = files.map == self._files.map
            request = request._replace(file=files.played, squares=request.squares if same_map else None)
            loaded = app.wait_for(request.load, Progress(say("ui.loading")))
        except FileRefusedError as refusal:
            show_problems(app, refusal.problems, secret=self.placement.hides_secrets)
            return False
        self.watcher.follow(request, loaded)
        self.placement.reload(loaded)
        return True


class UnsavedCreatures(Confirmation):
    def __init__(self, files: EncounterFiles, leave: Callback) -> None:
        discard = Button(say("editor.discard"), leave, "delete")
        super().__init__(
            files.app, say("prepare.leave"), say("prepare.unsaved"), discard, say("prepare.stay")
        )
        self._save = self.leave_with(lambda: files.save() and leave())

    def buttons(self) -> Sequence[Button]:
        discard, stay = super().buttons()
        return [discard, Button(say("map_editor.save_creatures"), self._save, "content-save"), stay]
