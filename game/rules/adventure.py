"""The part of a battle that is about more than one map."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from game.board.board import Board
from game.rules.creature import Creature
from game.text import Phrase

if TYPE_CHECKING:
    from game.rules.battle import Battle
    from game.rules.ruleset import Ruleset

PARTY_WIDE = {"party_wide": True}
"""Marks a field of `Battle` that goes from map to map. Any other stays with its map."""


@dataclass(frozen=True, eq=False)
class BlankMap:
    """A map before anyone has set foot on it."""

    name: Phrase
    rules: Ruleset
    board: Board


@dataclass(frozen=True, eq=False)
class Adventure:
    maps: Sequence[BlankMap] = ()
    """Events name a map by its index here. All states of a game share this list, which only ever grows."""
    here: int = 0
    left: Mapping[int, Battle] = field(default_factory=dict)
    """The other maps that have been visited, each as it was left. They are never changed in place."""
    travellers: tuple[Creature, ...] = ()
    """Those who have left one map and not yet reached the next, in the middle of a step."""


@dataclass(frozen=True, slots=True)
class Handout:
    """A text, a picture or both, on show to the players."""

    title: Phrase = ""
    text: Phrase = ""
    picture: str = ""
    """Its name among the game's pictures."""
