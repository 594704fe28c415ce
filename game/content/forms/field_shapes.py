"""What each field of a form holds, in the few shapes that an editor or a schema needs to know."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from types import NoneType
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel

from game.content.forms.reader import alternatives, fields_of
from game.rules.forms import Named


@dataclass(frozen=True)
class FieldShape:
    """A field may allow several shapes at once, as a range is a word or a number."""

    number: bool = False
    text: bool = False
    boolean: bool = False
    optional: bool = False
    words: tuple[str, ...] = ()
    fields: Mapping[str, FieldShape] = field(default_factory=dict)
    named: bool = False
    """A name alone, such as `longsword`, may stand for all its fields."""
    shorthand: str = ""
    """The field, such as that name, that may be written alone in place of them all."""
    form: type[BaseModel] | None = None
    """Whose fields they are. None for a mapping's keys."""
    item: FieldShape | None = None
    """For a list, the shape of each item."""
    row: FieldShape | None = None
    """For a mapping that takes any key, the shape of each value."""


@cache
def shape_of(annotation: Any) -> FieldShape:
    found: dict[str, Any] = {"optional": NoneType in get_args(annotation)}
    for member in alternatives(annotation):
        origin, parts = get_origin(member), get_args(member)
        if origin is Literal:
            found["words"] = (*found.get("words", ()), *map(str, parts))
        elif origin in (tuple, list, frozenset):
            found["item"] = shape_of(parts[0])
        elif origin in (dict, Mapping):
            keys, row = shape_of(parts[0]).words, shape_of(parts[1])
            found |= {"fields": dict.fromkeys(keys, row)} if keys else {"row": row}
        elif isinstance(member, type) and issubclass(member, BaseModel):
            found["fields"] = {name: shape_of(inner) for name, inner in fields_of(member).items()}
            found["named"], found["form"] = issubclass(member, Named), member
            found["shorthand"] = "name" if "name" in found["fields"] else getattr(member, "shorthand", "")
        else:
            found["boolean" if member is bool else "number" if member in (int, float) else "text"] = True
    return FieldShape(**found)
