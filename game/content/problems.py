"""What is wrong with a file, and where."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from game.board.squares import Square
from game.folders import write_atomically
from game.text import Phrase, Text, say


@dataclass(frozen=True)
class Problem:
    file: Path
    cause: Text
    line: int | None = None
    layer: str | None = None
    square: Square | None = None
    warning: bool = False

    def seen_from(self, folder: Path) -> "Problem":
        """With a short path, if the file is in that folder."""
        file = self.file.resolve()
        return replace(self, file=file.relative_to(folder)) if file.is_relative_to(folder) else self

    @property
    def message(self) -> Text:
        parts: list[Phrase] = [f"{self.file}:{self.line}" if self.line else str(self.file)]
        if self.layer is not None:
            parts.append(say("problem.layer", layer=self.layer))
        if self.square is not None:
            parts.append(say("problem.square", square=f"[{self.square[0]}, {self.square[1]}]"))
        key = "problem.warning" if self.warning else "problem.error"
        return say(key, place=tuple(parts), cause=self.cause)


class FileRefusedError(Exception):
    """A file cannot be used. It carries every problem found, warnings included."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems


@contextmanager
def refusing_os_errors(file: Path, key: str) -> Iterator[None]:
    """Turn an OSError into the message `key`, whose blank is the system's own `cause`."""
    try:
        yield
    except OSError as error:
        raise FileRefusedError(Problem(file, say(key, cause=error.strerror or str(error)))) from error


def refusing_failed_writes(file: Path) -> AbstractContextManager[None]:
    return refusing_os_errors(file, "file.unwritable")


def write_file(file: Path, data: bytes) -> None:
    """All of it or nothing. Raises FileRefusedError."""
    with refusing_failed_writes(file):
        write_atomically(file, data)
