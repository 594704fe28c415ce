"""What many battles add up to. All are whole numbers, so the order in which they come in changes nothing."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from math import ceil, sqrt
from typing import NamedTuple

from game.board.squares import Square
from game.rules.objectives import State
from game.text import Text, say

_Z = 1.959964
"""The normal quantile for 95% confidence."""
MARGIN = 0.05
"""A rate is known once neither end of its interval is farther from it than this."""


class Rate(NamedTuple):
    """A share, and its 95% interval."""

    share: float
    low: float
    high: float


def rate(count: int, among: int) -> Rate:
    """Wilson's interval, which stays honest for few battles and for shares near 0 or 1."""
    if not among:
        return Rate(0, 0, 1)
    middle = (count + _Z**2 / 2) / (among + _Z**2)
    margin = _Z * sqrt(count * (among - count) / among + _Z**2 / 4) / (among + _Z**2)
    return Rate(count / among, middle - margin if count else 0, middle + margin if count < among else 1)


def battles_to_know(share: float) -> int:
    """How many battles it takes for a rate that stays at this share to be known."""
    # The interval's farther end is the one towards a half. Wilson's holds every p that is within
    # `_Z` of its own standard errors from the share.
    end = min(share, 1 - share) + MARGIN
    return ceil(end * (1 - end) * (_Z / MARGIN) ** 2)


@dataclass
class Tally:
    battles: int = 0
    turns: int = 0
    """Of creatures able to act."""
    wins: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    """How many battles lasted each number of rounds."""
    falls: Counter[int] = field(default_factory=Counter)
    """In how many battles each creature fell, even if it was healed later."""
    dealt: Counter[int] = field(default_factory=Counter)
    """The damage that each creature dealt to other sides."""
    fall_squares: Counter[tuple[str, Square]] = field(default_factory=Counter)
    """How often a creature of each side fell on each square."""
    objectives: Counter[tuple[int, State]] = field(default_factory=Counter)
    """How often each objective, by its index, ended in each state."""

    def add(self, other: Tally) -> None:
        self.battles += other.battles
        self.turns += other.turns
        self.wins.update(other.wins)
        self.lengths.update(other.lengths)
        self.falls.update(other.falls)
        self.dealt.update(other.dealt)
        self.fall_squares.update(other.fall_squares)
        self.objectives.update(other.objectives)

    @property
    def draws(self) -> int:
        return self.battles - self.wins.total()

    @property
    def mean_rounds(self) -> float:
        return sum(rounds * count for rounds, count in self.lengths.items()) / max(1, self.battles)

    @property
    def length(self) -> Text:
        """How long a battle lasts, in words."""
        shortest, longest = min(self.lengths, default=0), max(self.lengths, default=0)
        return say("simulate.rounds", mean=round(self.mean_rounds, 1), low=shortest, high=longest)

    def win_rate(self, side: str) -> Rate:
        return rate(self.wins[side], self.battles)

    @property
    def battles_needed(self) -> int:
        """In all, for each side's rate to be known, if the rates stay as they are."""
        return max(battles_to_know(wins / max(1, self.battles)) for wins in (0, *self.wins.values()))

    def fall_chance(self, creature: int) -> float:
        return self.falls[creature] / max(1, self.battles)

    def objective_chance(self, index: int, state: State) -> float:
        return self.objectives[index, state] / max(1, self.battles)

    def mean_damage(self, creature: int) -> float:
        return self.dealt[creature] / max(1, self.battles)
