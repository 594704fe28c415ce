"""A YAML file as a tree of nodes. Scalars stay as typed: only a field knows if `No` or `08` is a name."""

import re
from pathlib import Path

import yaml

from game.catalogue import SafeLoader
from game.content.problems import FileRefusedError, Problem
from game.text import Text, say

MOST_BYTES = 2_000_000
MOST_DEPTH = 30
MOST_VALUES = 300_000
"""Counting each use of an alias in full."""
_NO_BREAK = "\N{NO-BREAK SPACE}".encode()
# French keyboards and word processors leave no-break spaces where YAML needs plain ones.
_SPACING = re.compile(rb"(?:^|[-:,])(?: |%s)++" % _NO_BREAK, re.MULTILINE)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if not path.is_file():
            raise FileRefusedError(Problem(path, say("file.missing")))
        if path.stat().st_size > limit:
            raise FileRefusedError(Problem(path, say("file.too_large", megabytes=limit // 1_000_000)))
        return path.read_bytes()
    except OSError as error:
        raise FileRefusedError(
            Problem(path, say("file.unreadable", cause=error.strerror or str(error)))
        ) from error


def read_yaml(path: Path) -> yaml.Node:
    source = _SPACING.sub(lambda found: found[0].replace(_NO_BREAK, b" "), read_bytes(path, MOST_BYTES))
    try:
        _measure(path, source)
        root: yaml.Node | None = yaml.compose(source, SafeLoader)
    except yaml.reader.ReaderError as error:
        line = source.count(b"\n", 0, error.position) + 1
        raise FileRefusedError(Problem(path, say("yaml.encoding"), line)) from error
    except yaml.MarkedYAMLError as error:
        raise FileRefusedError(_syntax_problem(path, source, error)) from error
    if root is None:
        raise FileRefusedError(Problem(path, say("yaml.empty")))
    return root


def _syntax_problem(path: Path, source: bytes, error: yaml.MarkedYAMLError) -> Problem:
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    typed = b"".join(source.splitlines()[line - 1 : line])
    cause: Text = say("yaml.syntax", cause=str(error.problem))
    if "depth" in str(error.problem):
        cause = say("yaml.limit", depth=MOST_DEPTH, values=MOST_VALUES)
    elif b"\t" in typed:
        cause = say("yaml.tab")
    elif "mapping values" in str(error.problem):
        cause = say("yaml.colon")
    elif error.context_mark and "flow" in str(error.context):
        cause = say("yaml.bracket", line=error.context_mark.line + 1)
    return Problem(path, cause, line)


def _measure(path: Path, source: bytes) -> None:
    """Refuse deep nesting and runaway aliases before building anything."""
    open_nodes: list[tuple[str | None, int]] = []
    sizes: dict[str | None, int] = {}
    values = 0
    for event in yaml.parse(source, SafeLoader):
        values += 1
        if isinstance(event, yaml.CollectionStartEvent):
            open_nodes.append((event.anchor, values))
            sizes[event.anchor] = MOST_VALUES  # An alias inside its own anchor never ends.
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = open_nodes.pop()
            sizes[anchor] = values - before
        elif isinstance(event, yaml.AliasEvent):
            values += sizes.get(event.anchor, 0)
        if len(open_nodes) > MOST_DEPTH or values > MOST_VALUES:
            line = event.start_mark.line + 1 if event.start_mark else None
            raise FileRefusedError(
                Problem(path, say("yaml.limit", depth=MOST_DEPTH, values=MOST_VALUES), line)
            )
