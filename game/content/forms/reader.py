"""Turns YAML nodes into forms, led by the forms' own types, and gathers every mistake with its line."""

import re
from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, NoReturn, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from game.content.forms.validation_errors import FieldPath, explain, field_name
from game.content.forms.vocabulary import match_word, unknown_word
from game.content.forms.yaml_file import CUT_BY_COMMENT, NO_COLON, read_yaml
from game.content.maps.files import is_file, locate
from game.content.problems import FileRefusedError, Problem
from game.fuzzy_match import fold, nearest
from game.rules.dice import Dice
from game.text import Text, say

AnyForm = TypeVar("AnyForm", bound=BaseModel)
Loaded = TypeVar("Loaded")
Pairs = dict[str, Node]
"""The values of a YAML mapping, under the fields' own names, however those were spelt."""
MOST_PROBLEMS = 200
_BOOLEANS = dict.fromkeys(("true", "yes", "y", "on", "oui", "vrai"), "true")
_BOOLEANS |= dict.fromkeys(("false", "no", "n", "off", "non", "faux"), "false")
NULL_WORDS = ("null", "~")
NONE_WORDS = (*NULL_WORDS, "none", "no", "non", "aucun", "aucune", "sans")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")


@dataclass
class RawValues:
    """Dicts, lists and text, not yet validated, and the node that each came from."""

    values: Any = field(default_factory=dict)
    nodes: dict[FieldPath, Node] = field(default_factory=dict)


@dataclass(eq=False)
class Reader:
    """Reads one file. The readers of the files that it names share its two lists."""

    file: Path = Path()
    problems: list[Problem] = field(default_factory=list)
    linked_files: list[Path] = field(default_factory=list)
    make_problem: Callable[[Node | None, Text], Problem] | None = None
    """Says where a mistake is, for nodes that have no line."""

    def error(self, node: Node | None, cause: Text) -> None:
        if not self._is_full(node) and (problem := self._problem(node, cause)) not in self.problems:
            self.problems.append(problem)

    def warn(self, node: Node | None, cause: Text) -> None:
        if (problem := replace(self._problem(node, cause), warning=True)) not in self.problems:
            self.problems.append(problem)

    def unknown(self, node: Node | None, key: str, typed: str, known: Iterable[str]) -> None:
        if not self._is_full(node):
            self.error(node, unknown_word(key, typed, known))

    def refuse(self) -> NoReturn:
        raise FileRefusedError(*self.problems)

    def refuse_if_errors(self) -> None:
        if not all(problem.warning for problem in self.problems):
            self.refuse()

    def load_linked(self, node: Node | None, load: Callable[[Path], Loaded]) -> Loaded | None:
        """Load the file that a field names. Its problems are listed with the rest."""
        if not isinstance(node, ScalarNode):
            return None
        if not is_file(file := locate(node.value.strip(), self.file.parent)):
            not_found = say("file.not_found", file=node.value[:200])
            self.error(node, not_found if node.value.isprintable() else say("yaml.backslash"))
            return None
        self.linked_files.append(file)
        try:
            return load(file)
        except FileRefusedError as refusal:
            self.problems += refusal.problems
            return None

    def open_linked(self, node: Node | None) -> "tuple[Reader, Node] | None":
        return self.load_linked(node, lambda file: (replace(self, file=file), read_yaml(file)))

    def pairs(
        self,
        node: Node,
        known: Iterable[str] | None = None,
        advice: Mapping[str, Text] | None = None,
        nullable: Container[str] = (),
    ) -> Pairs:
        """Any name will do without `known`. `advice` is what to say of names that belong elsewhere.

        A blank field is left out, and so is one that says `null`, unless it is `nullable`.
        """
        if not isinstance(node, MappingNode):
            self.error(node, say("form.expected_fields"))
            return {}
        words = None if known is None else list(known)
        merged: Pairs = {}
        own: Pairs = {}
        for key, value in node.value:
            typed = key.value.strip() if isinstance(key, ScalarNode) else "?"
            if key.tag.endswith(":merge"):
                for parent in value.value if isinstance(value, SequenceNode) else [value]:
                    merged = self.pairs(parent, words, advice, nullable) | merged
            elif (name := typed if words is None else match_word(typed, words)) is None:
                self._unknown_field(key, value, typed, words or [], advice or {})
            elif name in own:
                self.error(key, say("form.repeated", word=typed))
            else:
                own[name] = value
        return {n: v for n, v in (merged | own).items() if not _is_null(v) or (v.value and n in nullable)}

    def items(self, node: Node) -> list[Node]:
        """A list's entries. A lone entry needs no dash, and a few names need no brackets."""
        if isinstance(node, SequenceNode):
            return [item for item in node.value if not _is_null(item)]
        if isinstance(node, ScalarNode) and not node.style and "," in node.value:
            names = re.split(r",(?![^(]*\))", node.value)
            return [ScalarNode(node.tag, name, node.start_mark) for name in names if name.strip()]
        return [] if isinstance(node, ScalarNode) and fold(node.value) in NONE_WORDS else [node]

    def raw_node(self, node: Node | None, form: type[BaseModel]) -> RawValues:
        nodes: dict[FieldPath, Node] = {}
        return RawValues(self._convert(node, form, (), nodes) if node else {}, nodes)

    def raw_fields(self, node: Node, pairs: Pairs, form: type[BaseModel]) -> RawValues:
        """From those of a mapping's pairs that belong to a form. A `null` inside a group is kept."""
        nodes: dict[FieldPath, Node] = {(): node}
        types = fields_of(form)
        values = {
            n: self._convert(pairs[n], types[n], (n,), nodes, keep_null=True) for n in pairs if n in types
        }
        return RawValues(values, nodes)

    def validate(
        self, form: type[AnyForm], raw: RawValues, context: object = None, *, partial: bool = False
    ) -> AnyForm | None:
        """With `partial`, the form's own fields may be missing."""
        try:
            return form.model_validate(raw.values, context=context)
        except ValidationError as refusal:
            errors = [
                e for e in refusal.errors() if not (partial and e["type"] == "missing" and len(e["loc"]) == 1)
            ]
        for node, cause in explain(errors, raw.nodes):
            if self._is_full(node):
                break
            self.error(node, cause)
        return None

    def _is_full(self, node: Node | None) -> bool:
        """Finding the nearest word is slow, and nobody reads thousands of errors."""
        if len(self.problems) < MOST_PROBLEMS or all(problem.warning for problem in self.problems):
            return False
        if self.problems[-1].cause.key != "form.enough":
            self.problems.append(self._problem(node, say("form.enough")))
        return True

    def _problem(self, node: Node | None, cause: Text) -> Problem:
        if self.make_problem:
            return self.make_problem(node, cause)
        return Problem(self.file, cause, node.start_mark.line + 1 if node and node.start_mark else None)

    def _unknown_field(
        self, key: Node, value: Node, typed: str, known: list[str], advice: Mapping[str, Text]
    ) -> None:
        if stray := match_word(typed, advice):
            self.error(key, advice[stray])
        elif re.fullmatch(r"\d+\)?", typed):
            self.error(key, say("form.stray_number", word=typed[:60]))
        elif ":" in typed:
            self.error(key, say("form.no_space", word=typed[:60]))
        elif value.tag == NO_COLON and not nearest(typed, known, 0.8):
            self.error(key, say("form.stray_words", word=typed[:60]))
        else:
            self.unknown(key, "form.unknown_field", typed, known)

    def _convert(
        self, node: Node, shape: Any, path: FieldPath, nodes: dict[FieldPath, Node], keep_null: bool = False
    ) -> Any:
        """A node as dicts, lists and text, led by the type that is wanted. It is recorded in `nodes`."""
        nodes[path] = node
        shapes, form, mapping, sequence = _expected(shape)
        if node.tag == NO_COLON:
            if bool not in shapes:
                self.error(node, say("form.no_value", field=field_name(path)))
            return "true" if bool in shapes else ""
        if isinstance(node, MappingNode) and form:
            pairs = self.pairs(node, fields := fields_of(form), nullable=fields if keep_null else ())
            return {name: self._convert(pairs[name], fields[name], (*path, name), nodes) for name in pairs}
        if isinstance(node, MappingNode) and (mapping or not sequence):
            keys, values = get_args(mapping) if mapping else (Any, Any)
            pairs = self.pairs(node, get_args(keys) if get_origin(keys) is Literal else None)
            return {name: self._convert(value, values, (*path, name), nodes) for name, value in pairs.items()}
        if isinstance(node, SequenceNode) or (sequence and len(shapes) == 1):
            parts = [part for part in get_args(sequence) if part is not ...] if sequence else [Any]
            items = self.items(node)
            if value_field := getattr(parts[0], "value_field", None):
                items = [entry for item in items for entry in _named_values(item, value_field)]
            if isinstance(node, ScalarNode) and parts[0] is int:
                numbers = re.split(r"[,;xX×*\s]+", node.value.strip("() "))
                items = [ScalarNode("", number, node.start_mark) for number in numbers]
            elif isinstance(node, SequenceNode) and alternatives(parts[0]) == [int]:
                items = [item for item in node.value if item.value]  # Dropping a `null` would shift the rest.
            return [
                self._convert(item, parts[min(n, len(parts) - 1)], (*path, n), nodes)
                for n, item in enumerate(items)
            ]
        if form and "name" in form.model_fields:
            shape = fields_of(form)["name"]
        self._check_text(node, path, _expected(shape).shapes)
        return _normalise(node.value.strip(), shape)

    def _check_text(self, node: Node, path: FieldPath, shapes: list[Any]) -> None:
        """For what YAML has made of a `#` or a backslash."""
        if node.tag == CUT_BY_COMMENT and str in shapes:
            self.warn(node, say("yaml.comment"))
        if getattr(node, "style", None) == '"':
            is_prose = field_name(path) in ("notes", "description")
            if _CONTROL.search(re.sub(r"[\n\r\t]", "", node.value) if is_prose else node.value):
                self.error(node, say("yaml.backslash"))


class _Expected(NamedTuple):
    """A field's type taken apart: all that it may be, and which of those is a form, a mapping or a list."""

    shapes: list[Any]
    form: type[BaseModel] | None
    mapping: Any
    sequence: Any


@cache
def _expected(shape: Any) -> _Expected:
    shapes = alternatives(shape)
    return _Expected(
        shapes,
        next((s for s in shapes if isinstance(s, type) and issubclass(s, BaseModel)), None),
        next((s for s in shapes if get_origin(s) in (dict, Mapping)), None),
        next((s for s in shapes if get_origin(s) in (tuple, list, frozenset)), None),
    )


def _named_values(node: Node, value_field: str) -> list[Node]:
    """`{hide: 16, spot: 8}` as two entries, for a form with a `value_field`. `dash: yes` is a name alone."""
    if not isinstance(node, MappingNode) or any(
        match_word(str(key.value), ["name"]) for key, _ in node.value
    ):
        return [node]
    entries: list[Node] = []
    for name, value in node.value:
        truth = _BOOLEANS.get(fold(value.value)) if isinstance(value, ScalarNode) else None
        if truth == "true" or value.value == "":
            entries.append(name)
        elif truth is None:
            pairs = [(ScalarNode("", "name"), name), (ScalarNode("", value_field), value)]
            entries.append(MappingNode(node.tag, pairs, name.start_mark))
    return entries


@lru_cache(4096)
def _normalise(typed: str, shape: Any) -> Any:
    """A choice, a number or a boolean as pydantic wants it spelt."""
    shapes = alternatives(shape)
    choices = {str(word): word for s in shapes if get_origin(s) is Literal for word in get_args(s)}
    is_word = choices and (typed in choices or any(map(str.isalpha, typed)))
    if is_word and (word := match_word(typed, choices)):
        return choices[word]
    if str not in shapes and (int in shapes or float in shapes):
        number = re.sub(r"^([-+]?)\s*(.*?)\s*%?$", r"\1\2", re.sub(r"[−–]", "-", typed[:40]))
        return number.replace(",", ".") if float in shapes else number
    return _BOOLEANS.get(fold(typed), typed) if bool in shapes else typed


@cache
def fields_of(form: type[BaseModel]) -> Mapping[str, Any]:
    """Each field's name in a file, and its type."""
    return {info.alias or name: info.annotation for name, info in form.model_fields.items()}


def overlay(base: Any, changes: Any) -> Any:
    """Mappings merge, key by key; anything else is replaced."""
    if isinstance(base, dict) and isinstance(changes, dict):
        return base | {key: overlay(base.get(key), value) for key, value in changes.items()}
    return changes


def alternatives(shape: Any) -> list[Any]:
    """The members of a union of types, or the one type, without None and without annotations."""
    if get_origin(shape) is Annotated:
        return alternatives(get_args(shape)[0])
    if get_origin(shape) in (Union, UnionType):
        return [bare for member in get_args(shape) if member is not NoneType for bare in alternatives(member)]
    return [str] if shape is Dice else [shape]


def _is_null(node: Node) -> bool:
    return isinstance(node, ScalarNode) and node.tag.endswith(":null")
