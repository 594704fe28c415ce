"""Turns pasted stat blocks into the entries of a bestiary, each of which is sure to be valid."""

import json
import os
import re
from collections.abc import Collection, Iterable
from pathlib import Path
from textwrap import indent
from typing import Any, NamedTuple

from game.catalogue import Catalogue
from game.content.creatures.bestiary import Bestiary
from game.content.creatures.sheet_values import SheetConverter, SheetValues, as_text
from game.content.forms.reader import Reader
from game.content.forms.validation_errors import FieldPath
from game.content.forms.vocabulary import match_word
from game.content.forms.yaml_file import MOST_BYTES, parse_yaml, read_bytes
from game.content.loading import YAML_SUFFIXES, read_ruleset
from game.content.problems import (
    FileRefusedError,
    Problem,
    write_file,
)
from game.content.yaml_editing.formatting import block, inline
from game.fuzzy_match import fold
from game.rules.notation.stat_blocks import PastedKind, StatBlockError
from game.rules.rulesets import ruleset_named, ruleset_names
from game.text import Text, name_from_key, say

MOST_PASTED_BYTES = 1_000_000
_LONGEST_NAME, _LONGEST_NOTES, _MOST_DOUBTS = 80, 5000, 20


class ImportedKind(NamedTuple):
    key: str
    written: SheetValues
    left_to_gm: tuple[str, ...]
    from_prose: tuple[str, ...]
    doubts: tuple[Text, ...]

    @property
    def name(self) -> str:
        return str(self.written["name"])

    @property
    def remarks(self) -> list[Text]:
        """All that its GM should be told."""
        lists = {"paste.left_to_gm": self.left_to_gm, "paste.from_prose": self.from_prose}
        return [*(say(key, items="; ".join(items)) for key, items in lists.items() if items), *self.doubts]


def import_stat_block_file(
    source: Path, target: Path, rules: str | None, translate: Catalogue
) -> list[ImportedKind]:
    """Writes a new bestiary. Without `rules`, the text is for the ruleset that reads stat blocks."""
    if target.suffix.lower() not in YAML_SUFFIXES:
        raise FileRefusedError(Problem(target, say("paste.not_yaml")))
    if os.path.lexists(target):
        raise FileRefusedError(Problem(target, say("map.import.exists")))
    rules = rules or next(name for name in ruleset_names() if ruleset_named(name).reads_stat_blocks)
    text, bestiary = read_text_file(source), Bestiary(read_ruleset(Reader(source), rules))
    try:
        kinds = import_stat_blocks(text, bestiary, translate, name_from_key(source.stem))
    except StatBlockError as error:
        raise FileRefusedError(Problem(source, error.cause, error.line)) from error
    written = f"# {translate(say('paste.header', rules=rules))}\n{as_yaml(kinds)}"
    if len(written.encode()) > MOST_BYTES:
        raise FileRefusedError(Problem(target, say("paste.file_full", megabytes=MOST_BYTES // 1_000_000)))
    parse_yaml(target, written)
    write_file(target, written.encode())
    return kinds


def read_text_file(path: Path) -> str:
    data = read_bytes(path, MOST_PASTED_BYTES)
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise FileRefusedError(
            Problem(path, say("yaml.encoding"), data.count(b"\n", 0, error.start) + 1)
        ) from error


def import_stat_blocks(
    text: str, bestiary: Bestiary, translate: Catalogue, unnamed: str
) -> list[ImportedKind]:
    """`unnamed` is the name of a block that has none. Raises StatBlockError."""
    if len(text) > MOST_PASTED_BYTES:
        raise StatBlockError(say("paste.too_long", megabytes=MOST_PASTED_BYTES // 1_000_000))
    if not text.strip():
        raise StatBlockError(say("paste.empty"))
    converter, keys, imported = SheetConverter(bestiary), set[str](), []
    for kind in bestiary.rules.read_stat_blocks(text, match_word):
        if kind.name is None:
            kind.doubts.append(say("paste.no_name", name=unnamed))
        name = (kind.name or unnamed)[:_LONGEST_NAME]
        name = name.capitalize() if name.isupper() else name
        written = _valid_sheet(kind, name, converter, translate)
        keys.add(key := free_key(name, keys))
        imported.append(
            ImportedKind(key, written, tuple(kind.left_to_gm), tuple(kind.from_prose), tuple(kind.doubts))
        )
    return imported


def as_yaml(kinds: Iterable[ImportedKind]) -> str:
    return "".join(map(_entry, kinds))


def _entry(kind: ImportedKind) -> str:
    """Its notes keep their lines."""
    fields = dict(kind.written)
    notes = indent(fields.pop("notes", ""), "    ")
    return f"{inline(kind.key)}:\n{indent(block(fields), '  ')}\n" + f"  notes: |-\n{notes}\n" * bool(notes)


def free_key(name: str, taken: Collection[str]) -> str:
    stem = "_".join(re.findall(r"[^\W_]+", fold(name)))[: _LONGEST_NAME - 6] or "creature"
    return next(
        key for n in range(1, len(taken) + 2) if (key := f"{stem}_{n}" if n > 1 else stem) not in taken
    )


def _valid_sheet(kind: PastedKind, name: str, converter: SheetConverter, translate: Catalogue) -> SheetValues:
    """Whatever a sheet cannot hold is moved to its notes."""
    written: SheetValues = {"name": name, **as_text(kind.fields)}
    while mistakes := converter.check(written).mistakes:
        path, cause = mistakes[0]
        if not path or path[0] in ("hp", "name") or path[0] not in written or len(kind.doubts) > _MOST_DOUBTS:
            raise StatBlockError(say("paste.invalid", name=name, cause=cause), kind.line)
        kind.left_to_gm.append(_take_out(written, path))
        kind.doubts.append(say("paste.taken_out", cause=cause))
    left = translate(say("paste.left_to_gm", items="; ".join(kind.left_to_gm)))
    notes = "\n".join([left] * bool(kind.left_to_gm) + kind.notes).strip()
    if len(notes) > _LONGEST_NOTES:
        kind.doubts.append(
            say("paste.notes_cut", limit=_LONGEST_NOTES, words=notes[_LONGEST_NOTES - 1 :][:40])
        )
        notes = notes[: _LONGEST_NOTES - 1] + "…"
    return written | {"notes": notes} if notes else written


def _take_out(written: SheetValues, path: FieldPath) -> str:
    """Remove the innermost entry of a list on that path, or else the field; what was removed."""
    last = max(
        (depth for depth, step in enumerate(path) if isinstance(step, int)), default=min(1, len(path) - 1)
    )
    holder: Any = written
    for step in path[:last]:
        holder = holder[step]
    return f"{path[0]}: {inline(holder.pop(path[last]))}"
