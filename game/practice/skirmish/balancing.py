"""Finds, by playing it out, the band of foes against which a party has the chances asked for."""

from collections.abc import Callable, Iterator, Mapping
from types import MappingProxyType
from typing import NamedTuple

from game.practice.tally import Rate, rate

CHANCES: Mapping[str, tuple[float, float]] = MappingProxyType(
    {"easy": (0.85, 0.97), "fair": (0.6, 0.8), "hard": (0.35, 0.55), "deadly": (0.1, 0.28)}
)
"""The share of battles that the party is to win, at each difficulty."""
ENOUGH_BATTLES = 48
"""For one band to be believed."""
_MOST_BATTLES = 400
_BATCH = 4


class Trial(NamedTuple):
    band: int
    wins: int
    battles: int

    @property
    def rate(self) -> Rate:
        return rate(self.wins, self.battles)


def trials(bands: int, difficulty: str, party_wins: Callable[[int, int], bool]) -> Iterator[Trial]:
    """The trial under way, after each few battles; the last one is the band to keep.

    `party_wins` plays one battle, given the band's rank and the battle's number. The ranking is only
    rough, so the search does not close in for good: it goes on among the neighbours of the likeliest rank.
    """
    low, high = CHANCES[difficulty]
    untried, tried = list(range(bands)), list[Trial]()
    place, stride = bands // 2, bands // 4
    while untried and sum(trial.battles for trial in tried) < _MOST_BATTLES:
        trial = Trial(untried.pop(place := max(0, min(place, len(untried) - 1))), 0, 0)
        while trial.battles < ENOUGH_BATTLES and _plausible(trial, low, high):
            numbers = range(trial.battles, trial.battles + _BATCH)
            wins = sum(party_wins(trial.band, number) for number in numbers)
            yield (trial := Trial(trial.band, trial.wins + wins, numbers.stop))
        if trial.battles >= ENOUGH_BATTLES and low <= trial.rate.share <= high:
            return
        tried.append(trial)
        place += stride if trial.rate.share > high else -stride - 1
        stride = max(bands // 60, stride * 3 // 5)
    # No band fits, as for a party that nothing here can stop: the nearest will do.
    middle = (low + high) / 2
    yield min(reversed(tried), key=lambda t: max(middle - t.rate.low, t.rate.high - middle))


def difficulty_of(share: float) -> str:
    """The one whose chances are nearest."""
    return min(CHANCES, key=lambda name: max(CHANCES[name][0] - share, share - CHANCES[name][1]))


def _plausible(trial: Trial, low: float, high: float) -> bool:
    """Bands are many and battles are dear, so a band is dropped well before it is proved wrong."""
    share, least, most = trial.rate
    return not trial.battles or ((share + most) / 2 >= low and (share + least) / 2 <= high)
