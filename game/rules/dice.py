"""Dice as they are written on a sheet."""

from __future__ import annotations

import re
from functools import lru_cache
from hashlib import blake2b
from itertools import accumulate
from typing import NamedTuple

from game.rules.errors import FieldError
from game.text import say

MOST_DICE = 100
MOST_SIDES = 100
MOST_BONUS = 9999
_TERM = r"(?:(\d{0,4})d(\d{1,4})|(\d{1,6}))"
_RANGE = r"([0-9]{1,6})-([0-9]{1,6})(?![0-9d])"
_REAL_DICE = (100, 20, 12, 10, 8, 6, 4, 3, 2)


class Dice(NamedTuple):
    """
    >>> str(Dice.parse("D8 + 3"))
    '1d8+3'
    >>> str(Dice.parse("2-8"))
    '2d4'
    """

    sides: tuple[int, ...] = ()
    """One entry a die; negative for a die that is taken away."""
    bonus: int = 0

    @staticmethod
    @lru_cache(maxsize=512)
    def parse(written: str) -> Dice:
        tidy = re.sub(r"[−–—‑‒‐]", "-", written.lower()).replace("d%", "d100")
        tidy = re.sub(r"\s*([-+d()])\s*", r"\1", tidy.strip())
        if both := re.fullmatch(r"(\d{1,4})-(\d{1,5})\(([^()]*d[^()]*)\)", tidy, re.ASCII):
            totals = Dice.parse(both[3]).chances()
            if (totals[0][0], totals[-1][0]) != (int(both[1]), int(both[2])):
                raise FieldError(say("misprint.range", value=written[:40]))
            return Dice.parse(both[3])
        # Elsewhere than at the start, `1-4` might as well be a sum.
        if any(int(low) < int(high) for low, high in re.findall(rf"(?:^-|\+){_RANGE}", tidy)):
            raise FieldError(say("misprint.dice", value=written[:40]))
        if spread := re.match(_RANGE, tidy):
            if (dice := _dice_between(int(spread[1]), int(spread[2]))) is None:
                raise FieldError(say("misprint.range", value=written[:40]))
            tidy = dice + tidy[spread.end() :]
        if not re.fullmatch(rf"[-+]?{_TERM}(?:[-+]{_TERM}){{0,20}}", tidy, re.ASCII):
            raise FieldError(say("misprint.dice", value=written[:40]))
        sides: list[int] = []
        bonus = 0
        for sign, count, faces, flat in re.findall(rf"([-+]?){_TERM}", tidy):
            if flat:
                bonus += int(sign + flat)
            else:
                sides += [int(sign + faces)] * int(count or 1)
        if (
            len(sides) > MOST_DICE
            or abs(bonus) > MOST_BONUS
            or not all(0 < abs(die) <= MOST_SIDES for die in sides)
        ):
            raise FieldError(say("misprint.dice_limit", dice=MOST_DICE, sides=MOST_SIDES, bonus=MOST_BONUS))
        return Dice(tuple(sides), bonus)

    def __str__(self) -> str:
        terms = [
            f"{self.sides.count(die) * (1 if die > 0 else -1):+}d{abs(die)}"
            for die in dict.fromkeys(self.sides)
        ]
        if self.bonus or not terms:
            terms.append(f"{self.bonus:+}")
        return "".join(terms).removeprefix("+")

    def total(self, faces: tuple[int, ...]) -> int:
        total = self.bonus
        for die, face in zip(self.sides, faces, strict=True):
            total += face if die > 0 else -face
        return total

    def mean(self) -> int:
        """Rounded towards 0."""
        return int(self.bonus + sum(die + (1 if die > 0 else -1) for die in self.sides) / 2)

    def negated(self) -> Dice:
        return Dice(tuple([-die for die in self.sides]), -self.bonus)

    def chances(self) -> tuple[tuple[int, float], ...]:
        """Each total and its chance, lowest first."""
        return _chances(self)


def _dice_between(low: int, high: int) -> str | None:
    """As AD&D books print them: dice alone if some fit, or else the fewest dice and a bonus."""
    counts = {sides: (high - low) // (sides - 1) for sides in _REAL_DICE if (high - low) % (sides - 1) == 0}
    fitting = [
        (count != low, count, sides)
        for sides, count in counts.items()
        if count == 1 or (1 < count <= low and sides > 2)
    ]
    if not fitting:
        return None
    _, count, sides = min(fitting)
    return f"{count}d{sides}{low - count:+}"


def die(sides: int) -> Dice:
    return Dice((sides,))


def face_at(seed: int, index: int, sides: int) -> int:
    """One die of an endless stream. Any index can be read again, so undoing a roll does not reroll it."""
    return int.from_bytes(blake2b(f"{seed}:{index}".encode(), digest_size=8).digest()) % sides + 1


@lru_cache(maxsize=512)
def _chances(dice: Dice) -> tuple[tuple[int, float], ...]:
    ways, lowest = [1], dice.bonus
    for sides in dice.sides:
        faces = abs(sides)
        running = [0] * faces + list(accumulate(ways + [0] * (faces - 1)))
        ways = [high - low for low, high in zip(running, running[faces:], strict=False)]
        lowest += 1 if sides > 0 else sides
    outcomes = sum(ways)
    return tuple((lowest + index, count / outcomes) for index, count in enumerate(ways))
