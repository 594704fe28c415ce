"""A roll that passes or fails, with every number in it named."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.rules.dice import Dice
from game.text import Phrase


class Modifier(NamedTuple):
    name: Phrase
    value: int


Modifiers = tuple[Modifier, ...]


def total(modifiers: Modifiers) -> int:
    points = 0
    for modifier in modifiers:
        points += modifier.value
    return points


def nonzero(*modifiers: Modifier) -> Modifiers:
    """Those that are worth showing in the log."""
    return tuple([modifier for modifier in modifiers if modifier.value])


def in_percent(pips: Modifiers) -> Modifiers:
    """Modifiers to a d20, for a d100."""
    return tuple([Modifier(name, 5 * value) for name, value in pips])


class Verdict(NamedTuple):
    """How a die is read. Faces with equal verdicts make one branch of the odds."""

    key: str
    """The catalogue's `verdict.<key>` says it."""
    passed: bool
    detail: int = 0
    """Whatever else of the face the rule goes on to use; each value is another branch."""


SUCCESS = Verdict("success", True)
FAILURE = Verdict("failure", False)
CRITICAL_SUCCESS = Verdict("critical_success", True)
CRITICAL_FAILURE = Verdict("critical_failure", False)
HIT = Verdict("hit", True)
MISS = Verdict("miss", False)


@dataclass(slots=True)
class Check:
    who: int | None
    """The creature whose side rolls; None for a trap or the GM."""
    name: Phrase
    sides: int
    read: Callable[[int], Verdict]
    """From the bare face to the verdict."""
    against: Modifiers
    """The parts of the number to reach, or to stay under."""
    bonuses: Modifiers = ()
    """What is added to the die."""
    breaks: Sequence[int] = ()
    """If given, the only faces that may read otherwise than the one below, so that odds need not try all."""
    target: int | None = None
    """The creature rolled against, where an area has a roll for each."""
    opposed: bool = False
    """It stands for two d20s, and what is `against` it is added to the other one."""
    then: Dice | None = None
    """What is rolled straight after a success, so that real dice can give both at once."""

    def verdicts(self) -> list[tuple[Verdict, float]]:
        """Each with its chance, in the order of the faces."""
        if len(self.breaks) == 1 and 1 < (first := self.breaks[0]) <= (sides := self.sides):
            return [(self.read(1), (first - 1) / sides), (self.read(first), (sides + 1 - first) / sides)]
        return [(verdict, count / self.sides) for verdict, count in self._faces().items()]

    @property
    def chance(self) -> float:
        return sum(count for verdict, count in self._faces().items() if verdict.passed) / self.sides

    def _faces(self) -> dict[Verdict, int]:
        """How many give each verdict."""
        first, end = 1, self.sides + 1
        if not self.breaks:
            return Counter(map(self.read, range(first, end)))
        faces: dict[Verdict, int] = {}
        for face in sorted((*self.breaks, end)):
            if first < face <= end:
                verdict = self.read(first)
                faces[verdict], first = faces.get(verdict, 0) + face - first, face
        return faces


def at_least(
    who: int | None,
    name: Phrase,
    sides: int,
    bonuses: Modifiers,
    against: Modifiers,
    verdicts: tuple[Verdict, Verdict] = (SUCCESS, FAILURE),
) -> Check:
    """The die and its bonuses must reach a number. No face passes or fails by itself."""
    needed, (passed, failed) = total(against) - total(bonuses), verdicts
    return Check(
        who, name, sides, lambda face: passed if face >= needed else failed, against, bonuses, (needed,)
    )


def at_most(
    who: int | None, name: Phrase, against: Modifiers, verdicts: tuple[Verdict, Verdict] = (SUCCESS, FAILURE)
) -> Check:
    """A d100 must not be above a percentage."""
    goal, (passed, failed) = total(against), verdicts
    return Check(who, name, 100, lambda face: passed if face <= goal else failed, against, breaks=(goal + 1,))
