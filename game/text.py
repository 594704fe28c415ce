"""Messages that wait to be put into a language."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field


@dataclass(slots=True)
class Text:
    """A catalogue key and the values of its blanks. A tuple of values is listed with commas."""

    key: str
    values: dict[str, Value] = field(default_factory=dict)


@dataclass(slots=True)
class Who:
    """A creature named in a message, so that a view can colour or withhold the name."""

    creature: int
    name: Phrase


Phrase = str | Text
"""A plain string is the user's own words, shown as typed."""

Value = int | float | str | Text | Who | tuple[int | str | Text | Who, ...]


def say(key: str, /, **values: Value) -> Text:
    return Text(key, values)


def term(words: str) -> Text:
    """The name of a piece of content: translated if the glossary has it, else shown as it is."""
    return Text("term", {"words": words})


def listed(names: Sequence[Phrase | Who]) -> Phrase | Who:
    """As in a sentence: "Ada, Bo and Cy"."""
    return say("describe.and", one=tuple(names[:-1]), other=names[-1]) if len(names) > 1 else names[0]


def name_from_key(key: str) -> str:
    """
    >>> name_from_key("giant_spider")
    'Giant spider'
    """
    return key.replace("_", " ").capitalize()
