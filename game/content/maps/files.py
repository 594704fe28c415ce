"""Finds a map's files and parses their JSON. The errors and quotas that all readers share are here too."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path, PureWindowsPath
from typing import Any
from unicodedata import normalize
from urllib.parse import unquote_to_bytes, urlsplit

from game.content.maps import limits
from game.folders import drives
from game.text import Value, say

is_file = os.path.isfile
"""Unlike `Path.is_file`, it is false for a name that the system cannot even look up."""


class MapError(Exception):
    """One mistake in a map. Whoever catches it adds the file, the layer and the square."""

    def __init__(self, key: str, /, *, line: int | None = None, **values: Value) -> None:
        super().__init__(key)
        self.cause = say(key, **values)
        self.line = line


class LimitError(MapError):
    """A limit is passed, so nothing more is read."""

    def __init__(self, key: str, most: int, /, **values: Value) -> None:
        super().__init__(key, line=None, most=most, **values)


class Quota:
    """A limit on a running total. Its message, `key`, states the limit in multiples of `unit`."""

    def __init__(self, key: str, most: int, unit: int = 1) -> None:
        self._key, self._stated, self._left = key, most // unit, most

    def spend(self, amount: int) -> None:
        self._left -= amount
        if self._left < 0:
            raise LimitError(self._key, self._stated)


def check_size(width: int, height: int) -> None:
    if max(width, height) > limits.SIDE or width * height > limits.SQUARES:
        raise LimitError("map.limit.squares", limits.SQUARES, width=width, height=height, side=limits.SIDE)


def locate(reference: str, folder: Path) -> Path:
    """The file that a path in a map means, as Windows or macOS would find it."""
    written = PureWindowsPath(reference)
    path = folder / (written.name if is_strange_share(written.drive) else written.as_posix())
    with suppress(OSError, ValueError, RuntimeError):
        if not path.exists():
            found = _in_any_case(path)
            if not found and written.anchor:
                found = _in_any_case(folder / written.name)  # The path is on its author's machine.
            path = found or path
        return path.resolve()
    return path


def is_strange_share(drive: str) -> bool:
    """A network folder with no drive letter. To open it would contact a machine that a map chose.

    Windows spells out the share behind a letter whenever a path is resolved, so our own files name those.
    """
    return drive.startswith("\\\\") and all(own.resolve().drive.lower() != drive.lower() for own in drives())


def same_file(first: Path, second: Path) -> bool:
    """On a Mac, even resolved paths to one file may differ in their case or their accents.

    Windows's paths ignore case already, and its cloud drives may give every file the same number.
    """
    with suppress(OSError, ValueError):
        return first == second or (os.name != "nt" and first.samefile(second))
    return False


def path_to_text(path: Path) -> str:
    """For a save. A folder from an old archive may have a name that is not Unicode, and so not JSON."""
    return str(path) if os.name == "nt" or str(path).isprintable() else path.absolute().as_uri()


def path_from_text(text: str) -> Path:
    return Path(os.fsdecode(unquote_to_bytes(urlsplit(text).path)) if text.startswith("file:") else text)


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


def unused_path(path: Path, *other_suffixes: str) -> Path:
    """`path`, or else `name-2`, `name-3`... No file has that name, even with one of the other suffixes."""
    paths = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
    suffixes = path.suffix, *other_suffixes
    return next(p for p in paths if not any(os.path.lexists(p.with_suffix(suffix)) for suffix in suffixes))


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
def expect_structure(key: str) -> Iterator[None]:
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
