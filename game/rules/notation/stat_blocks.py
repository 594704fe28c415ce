"""A kind of creature as a ruleset reads it from a pasted stat block."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from game.text import Text

MOST_PASTED_KINDS = 1000
WordMatcher = Callable[[str, Iterable[str]], str | None]
"""Gives the known word that a typed one is a spelling of, in any language."""


@dataclass
class PastedKind:
    name: str | None
    """None if the text gives it none."""
    line: int
    fields: dict[str, Any] = field(default_factory=dict)
    """Those of its sheet, as they would be written in a bestiary."""
    left_to_gm: list[str] = field(default_factory=list)
    """What bears on a fight and is not automated, as printed."""
    from_prose: list[str] = field(default_factory=list)
    """The abilities whose main effect was read from sentences, which may say more."""
    notes: list[str] = field(default_factory=list)
    """The rest of the text, a paragraph each."""
    doubts: list[Text] = field(default_factory=list)
    """What had to be assumed."""


class StatBlockError(Exception):
    def __init__(self, cause: Text, line: int | None = None) -> None:
        super().__init__(cause)
        self.cause, self.line = cause, line
