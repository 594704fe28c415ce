"""Loads an encounter off the screen's thread, and again whenever one of its files changes."""

from collections.abc import Iterable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.content.encounter import Encounter
from game.content.loading import YAML_SUFFIXES, load_encounter
from game.content.maps.picture_map import Squares
from game.content.problems import FileRefusedError, Problem
from game.ui.app import App

POLL_MS = 200


class Request(NamedTuple):
    """A file to open, and how."""

    file: Path
    rules: str | None = None
    squares: Squares | None = None
    seed: int | None = None

    @property
    def is_map(self) -> bool:
        """As opposed to an encounter file, which names its own ruleset."""
        return self.file.suffix.lower() not in YAML_SUFFIXES

    def load(self) -> Encounter:
        return load_encounter(self.file, self.rules, self.squares)


class FileWatcher:
    def __init__(self, app: App, request: Request) -> None:
        self.app, self.request = app, request
        self.problems: tuple[Problem, ...] = ()
        """The errors or warnings of the last attempt to load."""
        self._files = {request.file}
        self._stamps: dict[Path, object] = {}
        self._loading: Future[Encounter] | None = None

    def set_ruleset(self, name: str) -> None:
        self.request, self._stamps = self.request._replace(rules=name), {}

    def follow(self, request: Request, loaded: Encounter) -> None:
        """Watch other files, or those just written, which have been `loaded` already."""
        self.request, self.problems, self._loading = request, loaded.warnings, None
        self._files = set(loaded.files)
        self._stamps = stamps_of(self._files)

    def poll(self) -> Encounter | None:
        """The encounter, if a good one has just been loaded."""
        if self._loading is None:
            # Stamps are taken before reading, so a file that changes meanwhile is read again.
            if (stamps := stamps_of(self._files)) != self._stamps:
                self._stamps, self._loading = stamps, self.app.in_background(self.request.load)
            return None
        if not self._loading.done():
            return None
        loading, self._loading = self._loading, None
        self.app.refresh()
        try:
            encounter = loading.result()
        except FileRefusedError as refusal:
            self.problems = refusal.problems
            # What is missing may yet appear beside the file that names it.
            self._watch(path for problem in self.problems for path in (problem.file, problem.file.parent))
            return None
        self.problems = encounter.warnings
        self._watch(encounter.files)
        return encounter

    def _watch(self, files: Iterable[Path]) -> None:
        new = set(files) - self._files
        self._files |= new
        if self._stamps:
            self._stamps |= stamps_of(new)


def stamps_of(files: Iterable[Path]) -> dict[Path, object]:
    """Each file's time of change and size, or None if it is missing."""
    stamps: dict[Path, object] = dict.fromkeys(files)
    for file in stamps:
        with suppress(OSError):
            stamps[file] = (status := file.stat()).st_mtime_ns, status.st_size
    return stamps
