"""What the rules' odds promise, in the form in which the computer weighs it."""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.actions import Picks
from game.rules.odds import Fate

FOCUS = 0.4
"""A creature is worth its hit points to this power. Below 1, the last count most: finish what is begun."""
_FATAL = 10**6


def vigour(hp: float) -> float:
    return hp**FOCUS if hp > 0 else 0.0


def hit_points(vigour: float) -> float:
    return float(vigour ** (1 / FOCUS))


class Harm(dict[int, float]):
    """A spread of damage. Looking up hit points gives the vigour that a victim with so many should lose."""

    def __init__(self, chances: Mapping[int, float]) -> None:
        self.chances = [(amount, chance) for amount, chance in sorted(chances.items()) if amount > 0]
        self._drops: dict[int, float] = {}

    def __missing__(self, hp: int) -> float:
        whole = vigour(hp)
        toll = self[hp] = sum(chance * (whole - vigour(hp - amount)) for amount, chance in self.chances)
        return toll

    def mean(self, most: int = 9999) -> float:
        return sum(min(amount, most) * chance for amount, chance in self.chances)

    def drop_chance(self, hp: int) -> float:
        if hp not in self._drops:
            self._drops[hp] = sum(chance for amount, chance in self.chances if amount >= hp)
        return self._drops[hp]


def harm_of(fate: Fate, hp: int) -> Harm:
    """A fall that the wounds alone do not explain, into a pit say, counts as a wound that nobody survives."""
    otherwise = fate.down - sum(chance for amount, chance in fate.damage.items() if amount >= hp)
    if otherwise < 1e-6:
        return Harm(fate.damage)
    rest = 1 - otherwise / (1 - fate.down + otherwise)
    chances = {amount: chance * (rest if amount < hp else 1) for amount, chance in fate.damage.items()}
    return Harm(chances | {_FATAL: otherwise})


class Sway(NamedTuple):
    """What a condition may do to its bearer, over all the time that it lasts."""

    key: str
    turns: float
    """How many turns' worth of its attacks it gains; negative for those that it loses."""
    exposure: float
    """How many more turns' worth of enemy attacks it suffers."""


class Prospect(NamedTuple):
    """What one use of an action may bring, with certain picks."""

    picks: Picks
    dealt: Harm
    suffered: Harm
    healing: float
    inflicted: tuple[Sway, ...]
    gained: tuple[Sway, ...]
    pushes: bool
    strikes: tuple[int, int]
    """How many one action pays for: standing still, and after a move."""
    plain: bool
    """It takes no preparation, such as a run-up."""

    @property
    def does_anything(self) -> bool:
        return bool(self.dealt.chances or self.healing or self.inflicted or self.gained)

    def differs_from(self, other: "Prospect") -> bool:
        harms = self.dealt.chances, self.suffered.chances
        return harms != (other.dealt.chances, other.suffered.chances) or self[3:8] != other[3:8]
