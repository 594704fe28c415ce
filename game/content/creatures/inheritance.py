"""How a creature's written fields are laid over those of its kind."""

from collections.abc import Iterator
from typing import Any

from yaml import Node, ScalarNode

from game.content.forms.field_shapes import shape_of
from game.content.forms.reader import NONE_WORDS, NULL_WORDS, overlay
from game.content.forms.validation_errors import FieldPath
from game.fuzzy_match import fold
from game.rules.forms import Form
from game.text import Text, say

_COUNTS = ("hp", "wounds", "move", "size")
_TOTALS = (*_COUNTS, "ac", "level", "stats", "abilities")


def inherit(base: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """A creature's fields over its kind's."""
    kept = {name: value for name, value in base.items() if not has_other_name(own.get(name), value)}
    return dict(overlay(kept, own))


def has_other_name(own: Any, given: Any) -> bool:
    """A thing with another name takes nothing from the one it replaces: a dwarf gets no elf's bonus."""
    both = isinstance(own, dict) and isinstance(given, dict)
    return both and "name" in own and fold(str(own["name"])) != fold(str(given.get("name")))


def removable_fields(form: type[Form]) -> dict[str, tuple[str, ...]]:
    """The fields that a creature can take away from its kind, each with the words that do so."""
    removable: dict[str, tuple[str, ...]] = {}
    for attribute, info in form.model_fields.items():
        name = info.alias or attribute
        shape = shape_of(form).fields[name]
        if not (name in ("kind", "name", "hp", "notes") or shape.boolean):
            # `move: none` could mean no movement as well as the usual one, so it stays an error.
            removable[name] = NULL_WORDS if shape.number and info.default != 0 else NONE_WORDS
    return removable


def without_removed(values: dict[str, Any], removable: dict[str, tuple[str, ...]]) -> dict[str, Any]:
    return {
        name: without_removed(value, dict.fromkeys(value, NULL_WORDS)) if isinstance(value, dict) else value
        for name, value in values.items()
        if fold(str(value)) not in removable.get(name, ())
    }


def relative_figures(nodes: dict[FieldPath, Node]) -> Iterator[tuple[Node, Text]]:
    """`50%` would be a share of a creature's usual figure, and `+5` more than its kind has."""
    for path, node in nodes.items():
        if isinstance(node, ScalarNode) and path:
            share = path[0] in _COUNTS and "%" in node.value
            if share or (path[0] in _TOTALS and node.value.startswith("+") and ("kind",) in nodes):
                yield node, say("form.not_absolute", field=path[-1], value=node.value[:60])
