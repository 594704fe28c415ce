"""A map that is open in the editor: its undo history, and its file, which Tiled may be editing too."""

from pathlib import Path

from game.content.maps.editing.survey import Survey, survey_map
from game.content.maps.files import unused_path
from game.content.maps.reader import MapReader
from game.content.maps.tiled.document import TiledDocument
from game.content.maps.tiled.elements import parse_root
from game.content.problems import FileRefusedError, write_file

MOST_UNDONE = 200


class ChangedOutsideError(Exception):
    """Another program has saved the file since it was read."""


def read_document(path: Path) -> tuple[TiledDocument, Survey, bytes]:
    """With the bytes of its file. Raises FileRefusedError."""
    reader = MapReader(path, thorough=False)
    with reader.catch_errors():
        document = TiledDocument.of(parse_root(data := reader.read(path), "map"))
        return document, survey_map(document, path), data
    raise FileRefusedError(*reader.distinct_problems)


class EditedMap:
    """A document in its history is never changed, so another thread may read and save it."""

    def __init__(self, path: Path) -> None:
        """Raises FileRefusedError."""
        self.path = path
        self.saved, self.first_survey, self._on_disk = read_document(path)
        self._as_opened = self.saved, self._on_disk
        self._beside: Path | None = None
        self._done, self._undone = [self.saved], list[TiledDocument]()

    @property
    def document(self) -> TiledDocument:
        return self._done[-1]

    @property
    def can_undo(self) -> bool:
        return len(self._done) > 1

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def commit(self, document: TiledDocument) -> None:
        document.flush()
        self._done, self._undone = [*self._done[-MOST_UNDONE:], document], []

    def undo(self) -> None:
        self._undone.append(self._done.pop())

    def redo(self) -> None:
        self._done.append(self._undone.pop())

    def discard_from(self, document: TiledDocument) -> None:
        """Forget an edit that turned out to break the map, and those made since."""
        if document in self._done[1:]:
            self._done, self._undone = self._done[: self._done.index(document)], []

    def changed_outside(self) -> bool:
        """A file that has gone has nothing to lose, so it does not count."""
        try:
            return self.path.read_bytes() != self._on_disk
        except OSError:
            return False

    def save(self, document: TiledDocument) -> None:
        """Raises FileRefusedError, or ChangedOutsideError rather than overwrite another's work."""
        if document is self.saved:
            return
        # With every edit undone, the file is byte for byte what it was.
        data = self._as_opened[1] if document is self._as_opened[0] else document.to_bytes()
        if self.changed_outside():
            raise ChangedOutsideError
        write_file(self.path, data)
        self.saved, self._on_disk = document, data

    def save_beside(self) -> Path:
        """Under another name, for when the file has been changed outside. Raises FileRefusedError."""
        copy = self._beside = self._beside or unused_path(self.path)
        write_file(copy, self.document.to_bytes())
        self.saved = self.document
        return copy
