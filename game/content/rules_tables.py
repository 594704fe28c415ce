"""A ruleset's tables, with a GM's changes laid over them."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from yaml import Node

from game.content.forms.reader import RawValues, Reader, overlay
from game.content.forms.validation_errors import FieldPath
from game.content.forms.yaml_file import MOST_BYTES, read_bytes, read_yaml
from game.content.problems import Problem
from game.folders import ASSETS
from game.fuzzy_match import fold
from game.rules.ruleset import Ruleset
from game.rules.sheet import Tables
from game.text import say


def table_files(ruleset: str) -> list[Path]:
    """The files of a ruleset's own tables: the shared conditions, then all in its folder but the bestiary."""
    own = (file for file in (ASSETS / "rules" / ruleset).glob("[!.]*.yaml") if file.stem != "bestiary")
    return [ASSETS / "rules" / "conditions.yaml", *sorted(own)]


def read_tables(
    rules: type[Ruleset], reader: Reader, changes: Node | None, base: Tables | None = None
) -> Tables:
    """`base` has earlier changes. It may come from an old save, and so lack some of our rows."""
    raw = reader.raw_node(changes, rules.tables_form)
    ours: dict[str, Any] = {}
    for file in table_files(rules.name):
        rows, problems = _read_shipped(file, read_bytes(file, MOST_BYTES), rules.tables_form)
        ours = overlay(ours, rows)
        reader.problems += (problem for problem in problems if problem not in reader.problems)
    if base:
        ours = overlay(ours, base.model_dump(mode="json", by_alias=True))
    values = overlay(ours, _respell(reader, raw.values, ours, raw.nodes))
    return reader.validate(rules.tables_form, RawValues(values, raw.nodes)) or reader.refuse()


@lru_cache(32)
def _read_shipped(file: Path, content: bytes, form: type[Tables]) -> tuple[Any, list[Problem]]:
    """`content` is only the cache's key: a GM may add rows to the file while the window is open."""
    reader = Reader(file)
    return reader.raw_node(read_yaml(file), form).values, reader.problems


def _respell(
    reader: Reader, changes: Any, table: Any, nodes: dict[FieldPath, Node], path: FieldPath = ()
) -> Any:
    """With our spelling of each key, so that `Longsword` changes `longsword` and adds no second row."""
    if not (isinstance(changes, dict) and isinstance(table, dict)):
        return changes
    keys: dict[str, str] = {fold(key): key for key in table if key[:1].isalpha()}
    rows = {key: row for key, row in table.items() if isinstance(row, dict)}
    synonyms = {fold(name): key for key, row in rows.items() for name in row.get("also", ())}
    result: dict[str, Any] = {}
    for typed, value in changes.items():
        key = typed if typed in table else keys.get(fold(typed)) or typed
        # `lance` may be a new weapon, or the French for a spear.
        if key not in table and (ours := synonyms.get(fold(typed))):
            reader.warn(nodes.get((*path, typed)), say("form.new_row", word=typed, near=ours))
        if key != typed:
            old, depth = (*path, typed), len(path) + 1
            nodes |= {(*path, key, *at[depth:]): node for at, node in nodes.items() if at[:depth] == old}
        result[key] = overlay(result.get(key), _respell(reader, value, table.get(key), nodes, (*path, key)))
    return result
