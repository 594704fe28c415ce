"""Finds, by playing battles, the rung of a ladder of foes at which a party has the chances asked for."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import product
from math import exp
from types import MappingProxyType
from typing import NamedTuple

from game.practice.tally import Rate, rate

CHANCES: Mapping[str, tuple[float, float]] = MappingProxyType(
    {"easy": (0.85, 0.97), "fair": (0.6, 0.8), "hard": (0.35, 0.55), "deadly": (0.1, 0.28)}
)
"""The share of battles that the party is to win, at each difficulty."""
ENOUGH_BATTLES = 40
"""For one rung to be believed."""
_MOST_BATTLES = 120
BATCH = 4
"""How many battles are played at once."""
_SPREADS = (1.5, 3, 6)
"""Over how many rungs the odds of winning may fall by a factor of e."""
_UPSETS = 0.01


class Trial(NamedTuple):
    rung: int
    wins: int = 0
    battles: int = 0

    @property
    def rate(self) -> Rate:
        return rate(self.wins, self.battles)

    def settles(self, difficulty: str, rungs: int) -> bool:
        """It has the chances wanted, or is at an end of the ladder with nothing nearer to be had."""
        (low, high), share = CHANCES[difficulty], self.rate.share
        fits = (low <= share or self.rung == 0) and (share <= high or self.rung == rungs - 1)
        return fits and self.battles >= ENOUGH_BATTLES


class _Belief:
    """Every curve that the party's chances might follow up the ladder, weighted by the battles so far.

    A battle on any rung thus tells something of all the others, which takes far fewer than bisection.
    """

    def __init__(self, rungs: int) -> None:
        self._curves = [
            [_UPSETS + (1 - 2 * _UPSETS) / (1 + exp((rung - even) / spread)) for rung in range(rungs)]
            for even, spread in product(range(-15, rungs + 15), _SPREADS)
        ]
        self._weights = [1 / len(self._curves)] * len(self._curves)

    def chances(self) -> list[float]:
        return [
            sum(chance * weight for chance, weight in zip(column, self._weights, strict=True))
            for column in zip(*self._curves, strict=True)
        ]

    def learn(self, rung: int, won: bool) -> None:
        weights = [
            weight * (curve[rung] if won else 1 - curve[rung])
            for weight, curve in zip(self._weights, self._curves, strict=True)
        ]
        total = sum(weights)
        self._weights = [weight / total for weight in weights]


def trials(rungs: int, difficulty: str, party_wins: Callable[[int, int], Iterable[bool]]) -> Iterator[Trial]:
    """The trial under way, after every few battles; the last one is the rung to keep.

    `party_wins` plays some battles, given the rung and how many.
    """
    low, high = CHANCES[difficulty]
    goal, belief, tried = (low + high) / 2, _Belief(rungs), [Trial(rung) for rung in range(rungs)]
    rung = rungs // 2
    for _ in range(_MOST_BATTLES // BATCH):
        _, wins, battles = tried[rung]
        for won in party_wins(rung, BATCH):
            belief.learn(rung, won)
            wins += won
        tried[rung] = trial = Trial(rung, wins, battles + BATCH)
        yield trial
        if trial.settles(difficulty, rungs):
            return
        chances = belief.chances()
        if not low <= chances[rung] <= high:
            rung = min(range(rungs), key=lambda other: abs(chances[other] - goal))
    yield min(tried, key=lambda trial: max(goal - trial.rate.low, trial.rate.high - goal))


def difficulty_of(share: float) -> str:
    """The one whose chances are nearest."""
    return min(CHANCES, key=lambda name: max(CHANCES[name][0] - share, share - CHANCES[name][1]))
