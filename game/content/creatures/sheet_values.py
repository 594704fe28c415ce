"""A creature as nested dicts, lists and text: what the sheet editor changes and a party file holds."""

import json
from collections.abc import Callable, Iterator
from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from yaml import MappingNode, Node, SequenceNode

from game.content.creatures.bestiary import Bestiary, StartState
from game.content.creatures.inheritance import has_other_name, inherit
from game.content.creatures.portraits import shipped_portraits
from game.content.forms.field_shapes import FieldShape, shape_of
from game.content.forms.reader import AnyForm, Reader
from game.content.forms.validation_errors import FieldPath
from game.content.forms.vocabulary import match_word
from game.content.problems import Problem
from game.content.yaml_editing.formatting import node_of
from game.fuzzy_match import fold
from game.rules.creature import HEROES
from game.rules.sheet import Tables
from game.rules.turns.deployment import Recruit
from game.text import Text, name_from_key

SheetValues = dict[str, Any]
Mistakes = list[tuple[FieldPath, Text]]
Result = TypeVar("Result")


class SheetCheck(NamedTuple):
    recruit: Recruit | None
    """None if there is any mistake."""
    mistakes: Mistakes


class SheetConverter:
    """Converts between a creature's written values, its YAML and its validated sheet."""

    def __init__(self, bestiary: Bestiary) -> None:
        self.bestiary, self.rules = bestiary, bestiary.rules
        self.sheet = shape_of(self.rules.sheet_form)
        self.creature = FieldShape(fields={**shape_of(StartState).fields, **self.sheet.fields})

    def from_yaml(self, reader: Reader, entry: Node) -> SheetValues:
        pairs = self.bestiary.creature_pairs(reader, entry)
        values = reader.raw_fields(entry, pairs, StartState).values
        values |= reader.raw_fields(entry, pairs, self.rules.sheet_form).values
        return {name: as_text(values[name]) for name in pairs}

    def check(self, written: SheetValues) -> SheetCheck:
        """Validate it as if it were in a file."""
        bestiary = self.bestiary
        found, mistakes = _read(
            written,
            lambda reader, root: bestiary.recruit(
                reader, root, bestiary.creature_pairs(reader, root), HEROES
            ),
        )
        return SheetCheck(found[0] if found and not mistakes else None, mistakes)

    def inherited(self, written: SheetValues) -> SheetValues:
        """The sheet that its kind gives it."""
        kind = match_word(str(written.get("kind")), self.bestiary.kinds())
        given = as_text(self.bestiary.inherited(kind) or {}) if kind else {}
        return {name: value for name, value in given.items() if name in self.sheet.fields}

    def expand(self, written: SheetValues) -> SheetValues:
        """With all that its kind gives it spelt out. A group such as `stats: null` is left blank."""
        groups = {name for name, s in self.sheet.fields.items() if s.fields and not (s.shorthand or s.number)}
        full = inherit(self.inherited(written), written)
        return {name: value for name, value in full.items() if name not in groups or isinstance(value, dict)}

    def abbreviate(self, full: SheetValues, before: SheetValues) -> SheetValues:
        """The way back from `expand`: what differs from its kind, and what `before` already spelt out."""
        base = self.inherited(full)
        own = _differences(full, base, before)
        if _without_blanks(inherit(base, own)) == _without_blanks(full):
            return own
        # Something that its kind has was taken away, which only a sheet of its own can say.
        alone = {name: value for name, value in _differences(full, {}, before).items() if name != "kind"}
        kind = str(full["kind"])
        portrait = {"portrait": fold(kind)} if fold(kind) in shipped_portraits() else {}
        return {"name": name_from_key(kind)} | portrait | alone

    def from_json(self, sheet_json: str) -> SheetValues:
        """As few fields as give the same sheet."""
        fields = json.loads(sheet_json)
        written: SheetValues = as_text(fields)
        if not self._gives(written, fields):
            # Its kind is unknown here, or has something that it lacks.
            written.pop("kind", None)
            fields["kind"] = None
        for _, path in _node_paths(node_of(written, flow=True), ()):
            if path in ((), ("kind",)) or isinstance(path[-1], int):
                continue
            inner: Any
            shorter = inner = deepcopy(written)
            for step in path[:-1]:
                inner = inner[step]
            del inner[path[-1]]
            if self._gives(shorter, fields):
                written = shorter
        return written

    def _gives(self, written: SheetValues, fields: object) -> bool:
        recruit = self.check(written).recruit
        return recruit is not None and json.loads(recruit.sheet_json) == fields


def check_form(form: type[AnyForm], written: SheetValues, tables: Tables) -> tuple[AnyForm | None, Mistakes]:
    """Validate one entry, such as an action, as if it were in a file."""
    return _read(written, lambda reader, root: reader.validate(form, reader.raw_node(root, form), tables))


def _read(written: SheetValues, read: Callable[[Reader, Node], Result]) -> tuple[Result, Mistakes]:
    root, located = node_of(written, flow=True), []
    paths = dict(_node_paths(root, ()))

    def record(node: Node | None, cause: Text) -> Problem:
        located.append((paths.get(node or root, ()), cause))
        return Problem(Path(), cause)

    found = read(reader := Reader(make_problem=record), root)
    errors = [problem.cause for problem in reader.problems if not problem.warning]
    return found, [(path, cause) for path, cause in located if cause in errors]


def as_text(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: as_text(inner) for name, inner in value.items() if inner is not None}
    if isinstance(value, list):
        return list(map(as_text, value))
    return json.dumps(value) if isinstance(value, bool) else str(value)


def _differences(full: SheetValues, base: SheetValues, before: SheetValues) -> SheetValues:
    """The fields of `full` that `base` does not give, or that `before` had, in the order of `before`."""
    own: SheetValues = {}
    for name in dict.fromkeys([*(name for name in before if name in full), *full]):
        value, given, was = full[name], base.get(name), before.get(name)
        if isinstance(value, dict) and isinstance(given, dict) and not has_other_name(value, given):
            value, given = _differences(value, given, was if isinstance(was, dict) else {}), None
        if value == was or (value != given and (value or given)) or (value and name in before):
            own[name] = value
    return own


def _without_blanks(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    return {name: kept for name, inner in value.items() if (kept := _without_blanks(inner))}


def _node_paths(node: Node, path: FieldPath) -> Iterator[tuple[Node, FieldPath]]:
    """Every value, each after those inside it."""
    if isinstance(node, MappingNode):
        for key, value in node.value:
            yield from _node_paths(value, (*path, key.value))
    elif isinstance(node, SequenceNode):
        for index, item in enumerate(node.value):
            yield from _node_paths(item, (*path, index))
    yield node, path
