"""Events for the log and the animations, which change nothing."""

from __future__ import annotations

from dataclasses import dataclass

from game.board.squares import Square
from game.rules.checks import Modifiers
from game.rules.events.base import Event, Style, Tone
from game.text import Phrase, Text


@dataclass(slots=True)
class Noted(Event):
    text: Text
    tone: Tone = "plain"
    """Drama also takes the middle of the screen for a moment."""
    icon: str = ""
    secret: bool = False


@dataclass(slots=True)
class Rolled(Event):
    name: Phrase
    dice: str
    faces: tuple[int, ...]
    total: int
    bonuses: Modifiers = ()
    against: Modifiers = ()
    verdict: Phrase | None = None
    passed: bool | None = None
    target: int | None = None
    """Whom it is rolled against, if that is one creature."""
    secret: bool = False


@dataclass(slots=True)
class ActionUsed(Event):
    """A creature begins an attack or a cure."""

    name: Phrase
    style: Style
    at: Square
    target: int | None = None
    covered: tuple[Square, ...] = ()
    """Empty unless it has an area."""


@dataclass(slots=True)
class AttackRolled(Event):
    """Whether the attack roll against `who` succeeded, whatever defence or damage follows."""

    by: int | None
    hit: bool
