"""The files that one map is made of, and what is wrong with them."""

import json
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PureWindowsPath
from typing import Any
from unicodedata import normalize

from game.board.squares import Square
from game.content.maps import limits
from game.content.problems import FileRefusedError, Problem
from game.text import Text, Value, say


class MapError(Exception):
    """One fault, raised where it is seen and given its place by `Reading.noting`."""

    def __init__(self, key: str, /, *, line: int | None = None, **values: Value) -> None:
        super().__init__(key)
        self.cause = say(key, **values)
        self.line = line


class LimitError(MapError):
    """A limit is passed, so nothing more is read."""

    def __init__(self, key: str, most: int, /, **values: Value) -> None:
        super().__init__(key, line=None, most=most, **values)


class Allowance:
    """A limit on a sum."""

    def __init__(self, key: str, most: int, unit: int = 1) -> None:
        self._key, self._stated, self._left = key, most // unit, most

    def spend(self, amount: int) -> None:
        self._left -= amount
        if self._left < 0:
            raise LimitError(self._key, self._stated)


class Reading:
    """Gathers every problem, so that a GM sees them all at once."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.problems: list[Problem] = []
        self.files: dict[Path, None] = {}
        """In the order of reading; missing ones too, since a window should notice when they appear."""
        self._bytes = Allowance("map.limit.all_bytes", limits.ALL_BYTES, limits.MEGABYTE)

    def error(self, cause: Text, layer: str | None = None, square: Square | None = None) -> None:
        self.problems.append(Problem(self.path, cause, layer=layer, square=square))

    def warn(self, cause: Text, layer: str | None = None, square: Square | None = None) -> None:
        self.problems.append(Problem(self.path, cause, layer=layer, square=square, warning=True))

    @contextmanager
    def noting(
        self,
        file: Path | None = None,
        layer: str | None = None,
        square: Square | None = None,
        *,
        warning: bool = False,
    ) -> Iterator[None]:
        """Note a fault and go on after the block, unless nothing more can be read."""
        try:
            yield
        except MapError as fault:
            fatal = isinstance(fault, LimitError)
            place = (fault.line, layer, square)
            self.problems.append(Problem(file or self.path, fault.cause, *place, warning and not fatal))
            if fatal:
                self.stop_if_refused()

    def stop_if_refused(self) -> None:
        if not all(problem.warning for problem in self.problems):
            raise FileRefusedError(*self.distinct_problems)

    @property
    def distinct_problems(self) -> tuple[Problem, ...]:
        """A mistake that is repeated over a layer is told once, at its first square."""
        firsts: dict[object, Problem] = {}
        for problem in self.problems:
            firsts.setdefault((problem.file, problem.layer, repr(problem.cause)), problem)
        return tuple(firsts.values())

    def read(self, path: Path) -> bytes:
        self.files[path] = None
        try:
            status = path.stat()
            # Opening a pipe would wait for ever, and a device has no end.
            if not stat.S_ISREG(status.st_mode):
                raise MapError("map.file.irregular", name=str(path))
            if status.st_size > limits.FILE_BYTES:
                raise LimitError("map.limit.file", limits.FILE_BYTES // limits.MEGABYTE, name=path.name)
            self._bytes.spend(status.st_size)
            with path.open("rb") as file:
                return file.read(status.st_size)
        except (FileNotFoundError, NotADirectoryError, ValueError):
            raise MapError("map.file.missing", name=str(path)) from None
        except OSError as error:
            raise MapError("map.file.unreadable", name=str(path), reason=error.strerror or "") from None


def locate(reference: str, folder: Path) -> Path:
    """The file that a path in a map means, as Windows or macOS would find it."""
    written = PureWindowsPath(reference)
    # A network path is only ever looked for beside the map: opening it would contact another machine.
    remote = written.drive.startswith("\\\\")
    path = folder / (written.name if remote else written.as_posix())
    with suppress(OSError, ValueError, RuntimeError):
        if not path.exists():
            found = _in_any_case(path)
            if not found and written.anchor:
                found = _in_any_case(folder / written.name)  # The path is on its author's machine.
            path = found or path
        return path.resolve()
    return path


def is_file(path: Path) -> bool:
    """False, too, for a name that the system cannot even look up."""
    with suppress(OSError):
        return path.is_file()
    return False


def _in_any_case(path: Path) -> Path | None:
    found = Path()
    for part in path.parts:
        if (found / part).exists():
            found /= part
            continue
        wanted = normalize("NFC", part).casefold()
        entries = sorted(found.iterdir()) if found.is_dir() else []
        alike = [entry for entry in entries if normalize("NFC", entry.name).casefold() == wanted]
        if not alike:
            return None
        found = alike[0]
    return found


def parse_json(data: bytes) -> dict[str, Any]:
    if data.count(b",") + data.count(b"[") > limits.JSON_VALUES:
        raise LimitError("map.limit.values", limits.JSON_VALUES)
    try:
        document = json.loads(data)
    except json.JSONDecodeError as error:
        raise MapError("map.file.bad_json", line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise LimitError("map.limit.nesting", limits.NESTING) from None
    except ValueError:
        raise MapError("map.file.not_text") from None
    if not isinstance(document, dict):
        raise MapError("map.file.not_a_map")
    return document


@contextmanager
def expecting(key: str) -> Iterator[None]:
    """Refuse JSON that turns out not to have the structure that the block takes for granted."""
    try:
        yield
    except KeyError as error:
        raise MapError(
            key, detail=say("map.file.lacks", field=ascii(error.args[0]).strip("'")[:40])
        ) from None
    except (TypeError, AttributeError, ValueError, IndexError, OverflowError):
        raise MapError(key, detail=say("map.file.wrong_type")) from None
    except RecursionError:
        raise LimitError("map.limit.nesting", limits.NESTING) from None
