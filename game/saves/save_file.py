"""One battle's file. Each change is one transaction or one rename, so a kill at any moment leaves it whole.

Other programs may do anything to the file between two steps. The battle is whole in memory, so the file is
written again where that loses nothing, and play goes on in a new file where it might.
"""

from __future__ import annotations

import os
import sqlite3
import stat
from contextlib import ExitStack, closing, suppress
from itertools import count, takewhile
from pathlib import Path
from typing import NamedTuple

from game.content.problems import FileRefusedError, Problem
from game.folders import home, replace_file
from game.saves.database import PLAY_WAIT_S, journal_of, read_rows, reading, write_changes, write_new, writing
from game.saves.game import Game
from game.saves.lock import Lock, lock_file_of
from game.saves.packing import Report, pack_game, pack_progress, unpack_game
from game.saves.rows import FORMAT, Rows
from game.text import say

SUFFIX = ".escarmouche"


def is_save(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def saves_folder() -> Path:
    return home() / "saves"


def unused_path(folder: Path, stem: str) -> Path:
    """A name that no file has, and that no window is about to write again."""
    paths = (folder / f"{stem}{f'-{number}' * (number > 1)}{SUFFIX}" for number in count(1))
    return next(path for path in paths if not any(map(os.path.lexists, (path, lock_file_of(path)))))


def read_game(path: Path, report: Report | None = None) -> Game:
    """Open a save without taking it, so that one in play can still be read."""
    with reading(path):
        return unpack_game(read_rows(path), report)


def take_lock(path: Path) -> Lock:
    """Raises FileRefusedError if the save is being played."""
    if not (lock := Lock(path)).take():
        raise FileRefusedError(Problem(path, say("save.in_use")))
    return lock


class _FileStamp(NamedTuple):
    """Enough to notice, without reading a file, that another program has touched it."""

    inode: int
    size: int
    modified: int
    writable: bool

    @classmethod
    def of(cls, path: Path) -> _FileStamp | None:
        with suppress(OSError):
            status = path.stat()
            return cls(status.st_ino, status.st_size, status.st_mtime_ns, bool(status.st_mode & stat.S_IWUSR))
        return None


class SaveFile:
    """Holds the save's lock until it is closed, so that two windows cannot both play it."""

    def __init__(self, path: Path, lock: Lock, game: Game, rows: Rows) -> None:
        self.path, self._lock = path, lock
        self._rows, self._packed = rows, list(game.match.steps)
        self._histories = {*rows.step_checksums, rows.history}
        """The checksum of every state that play here has been in. A file at one of them holds nothing new."""
        self._dirty = False
        """The file may lack some of our play: the game has changed, or another program has touched it."""
        self._stamp: _FileStamp | None = None
        self._on_disk: Rows | None = None
        """What the file held when it had that stamp; None if it could not be read."""

    @classmethod
    def create(cls, path: Path, game: Game) -> SaveFile:
        """The file appears whole or not at all."""
        with writing(path), ExitStack() as on_failure:
            path.parent.mkdir(parents=True, exist_ok=True)
            lock = on_failure.enter_context(closing(take_lock(path)))
            save = cls(path, lock, game, pack_game(game))
            save._write_whole(path, _FileStamp.of(path))
            on_failure.pop_all()
        return save

    @classmethod
    def open(cls, path: Path, report: Report | None = None) -> tuple[SaveFile, Game]:
        """A save of an older format stays as it is until it is played on."""
        with reading(path), ExitStack() as on_failure:
            lock, stamp = on_failure.enter_context(closing(take_lock(path))), _FileStamp.of(path)
            game = unpack_game(found := read_rows(path), report)
            on_failure.pop_all()
        rows = pack_progress(game, found, game.match.steps) if found.format == FORMAT else pack_game(game)
        save = cls(path, lock, game, rows.with_cover(found.blobs.get("cover", b"")))
        save._stamp, save._on_disk = stamp, found
        save._histories |= {*found.step_checksums, found.history}
        return save, game

    def write(self, game: Game) -> None:
        """Write what has changed; `path` may change. After FileRefusedError, the next call catches up."""
        self._pack(game)
        self._reread()
        if not self._dirty:
            return
        with writing(self.path):
            if not (self._write_in_place() or self._rewrite()):
                self._write_new_file()
        self._dirty = False

    def write_cover(self, picture: bytes) -> None:
        """If it can be done simply: a picture is worth neither a warning nor a new file."""
        self._rows = self._rows.with_cover(picture)
        self._reread()
        with suppress(OSError, sqlite3.Error):
            self._write_in_place()

    def close(self) -> None:
        self._lock.close()

    def _pack(self, game: Game) -> None:
        rows = pack_progress(game, self._rows, self._packed)
        self._dirty |= rows.checksum != self._rows.checksum
        self._rows, self._packed = rows, list(game.match.steps)
        self._histories.update(takewhile(lambda c: c not in self._histories, reversed(rows.step_checksums)))
        self._histories.add(rows.history)

    def _reread(self) -> None:
        """Read the file again if another program has touched it."""
        stamp, before = _FileStamp.of(self.path), self._on_disk
        if stamp != self._stamp or before is None:
            self._stamp, self._on_disk = stamp, None
            with suppress(FileRefusedError):
                self._on_disk = read_rows(self.path, PLAY_WAIT_S)
            now = self._on_disk
            self._dirty |= not (now and ((before and before.checksum == now.checksum) or self._is_ahead(now)))

    def _holds_nothing_new(self) -> bool:
        return self._on_disk is not None and self._on_disk.history in self._histories

    def _is_ahead(self, found: Rows) -> bool:
        """Whether another machine has played on from where we are."""
        ours = self._rows.step_checksums
        return bool(ours) and ours[-1] in found.step_checksums and not self._holds_nothing_new()

    def _may_write(self) -> bool:
        return self._holds_nothing_new() and bool(self._stamp and self._stamp.writable) and self._lock.take()

    def _write_in_place(self) -> bool:
        found, stamp = self._on_disk, self._stamp
        if not (found and stamp and found.format == FORMAT and self._may_write()):
            return False
        if not write_changes(self.path, found, self._rows):
            self._on_disk = None  # It may have changed too quickly for its stamp to tell.
            return False
        if (now := _FileStamp.of(self.path)) is None or now.inode != stamp.inode:
            return False  # What was written went to a file that has just lost this name.
        self._stamp, self._on_disk = now, self._rows
        return True

    def _rewrite(self) -> bool:
        """Whole and under the same name: the file is gone, of an older format, or locked by a reader."""
        self._reread()
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if self._stamp is None:
                allowed = self._lock.take()
            else:
                allowed = self._may_write() and not journal_of(self.path).exists()
            if allowed:
                self._write_whole(self.path, self._stamp)
        except (OSError, sqlite3.Error):
            return False
        return allowed

    def _write_new_file(self) -> None:
        """Leave this file as it is, and go on in a new one: beside it, or else in the folder of saves."""
        try:
            self._move_to(self.path.parent)
        except FileRefusedError:
            if self.path.parent == saves_folder():
                raise
            self._move_to(saves_folder())

    def _move_to(self, folder: Path) -> None:
        with writing(folder), ExitStack() as on_failure:
            folder.mkdir(parents=True, exist_ok=True)
            path = unused_path(folder, self.path.stem)
            lock = on_failure.enter_context(closing(take_lock(path)))
            self._write_whole(path, None)
            on_failure.pop_all()
        self._lock.close()
        self.path, self._lock = path, lock

    def _write_whole(self, path: Path, replacing: _FileStamp | None) -> None:
        """Raises FileExistsError if what stands at `path` is no longer the file that it is to replace."""
        path = path.resolve()
        temporary = path.with_name(f".{path.name}.draft")
        try:
            temporary.unlink(missing_ok=True)
            write_new(temporary, self._rows)
            stamp = _FileStamp.of(temporary)
            if _FileStamp.of(path) != replacing:
                raise FileExistsError(path)
            journal_of(path).unlink(missing_ok=True)  # SQLite would undo it on the new file.
            replace_file(temporary, path)
        finally:
            temporary.unlink(missing_ok=True)
        self._stamp, self._on_disk = stamp, self._rows
