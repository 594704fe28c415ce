"""What the people at the table are asked for when they roll real dice, and what they give back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.board.squares import Square
from game.rules.checks import Check, Modifiers, total
from game.rules.context import Choice, Question
from game.rules.dice import Dice
from game.rules.errors import RefusalError
from game.text import Phrase, say


@dataclass(frozen=True)
class DieRequest:
    """A request for all the real dice of one roll."""

    who: int
    name: Phrase
    dice: Dice
    """Those still to be rolled, without the bonus, which the app adds."""
    against: Modifiers = ()
    target: int | None = None
    secret: bool = False
    """Only the GM may know of it."""
    bonus: int = 0
    """What a check adds to its die."""
    then: "DieRequest | None" = None
    passing: frozenset[int] = frozenset()
    """The faces after which `then` is rolled."""

    @property
    def sides(self) -> int:
        """Of the first die."""
        return abs(self.dice.sides[0])

    @property
    def totals(self) -> range:
        """What one number may be. With a die to take away, a total could be read in two ways."""
        sides = self.dice.sides
        if len(sides) == 1:
            return range(1, self.sides + 1)
        return range(len(sides), sum(sides) + 1) if min(sides) > 0 else range(0)

    def for_check(self, check: Check) -> "DieRequest":
        asked = replace(self, against=check.against, bonus=total(check.bonuses))
        if not (check.then and len(check.then.sides) == 1):
            return asked
        passing = frozenset(face for face in self.totals if check.read(face).passed)
        then = replace(self, dice=Dice(check.then.sides))
        return replace(asked, then=then, passing=passing)

    def is_total(self, numbers: Sequence[int]) -> bool:
        return len(numbers) == 1 < len(self.dice.sides) and bool(self.totals)

    def faces(self, numbers: Sequence[int]) -> tuple[int, ...]:
        """From a number for each die, or from their total, which is spread over them."""
        sides = [abs(each) for each in self.dice.sides]
        if self.is_total(numbers):
            if numbers[0] not in (totals := self.totals):
                limits = {"low": totals[0], "high": totals[-1]}
                raise RefusalError(say("refusal.total", dice=str(self.dice), total=numbers[0], **limits))
            faces, spare = [], numbers[0] - len(sides)
            for most in sides:
                faces.append(min(most, 1 + spare))
                spare -= faces[-1] - 1
            return tuple(faces)
        if len(numbers) != len(sides):
            raise RefusalError(say("refusal.dice_count", dice=str(self.dice), count=len(sides)))
        for face, most in zip(numbers, sides, strict=True):
            if not 1 <= face <= most:
                raise RefusalError(say("refusal.face", face=face, sides=most))
        return tuple(numbers)


class GroupRow(NamedTuple):
    """One creature's part in a group's rolls: a choice, a die, or a choice and then a die."""

    creature: int
    question: Question | None
    dice: Mapping[str, DieRequest]
    """By the key of the choice, which is empty if there is none to make."""

    @property
    def die(self) -> DieRequest | None:
        return next(iter(self.dice.values()), None)

    @property
    def default(self) -> "RowAnswer":
        """The first choice, and the app rolls."""
        first = self.question.choices[0] if self.question else None
        return RowAnswer(self.creature, 0, first.key, first.square) if first else RowAnswer(self.creature)


@dataclass(frozen=True)
class GroupRequest:
    """A request for several creatures' rolls at once, such as all the saves against an area."""

    rows: tuple[GroupRow, ...]

    @property
    def who(self) -> int:
        first = self.rows[0]
        return first.die.who if first.die else first.creature


class RowAnswer(NamedTuple):
    creature: int
    face: int = 0
    """0 lets the app roll."""
    choice: str = ""
    """The key of a choice; if it is not on offer, the first is taken."""
    square: Square | None = None
    always: bool = False
    then: int | None = None
    """The face of the die that follows a success. With None, it is asked for later."""

    def among(self, choices: Sequence[Choice]) -> Choice:
        """Another creature may have leapt to the square by now."""
        return min(choices, key=lambda each: (each.key != self.choice, each.square != self.square))


Request = Question | DieRequest | GroupRequest


def creatures_in(asked: Request) -> set[int]:
    """Those who are asked, or asked about."""
    if isinstance(asked, GroupRequest):
        parts = [part for row in asked.rows for part in (row.question, row.die) if part]
        return {row.creature for row in asked.rows}.union(*map(creatures_in, parts))
    other = asked.about if isinstance(asked, Question) else asked.target
    return {who for who in (asked.who, other) if who is not None}
