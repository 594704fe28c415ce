"""Tests: a d100 at or under a score.

The source's terms: the RU is the roll's units digit, which gives the damage. The margin divided by 10 is
the quality of a success, or the gravity of a failure. A double is 11, 22 and so on.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from game.rules.checks import Check, Modifier, Modifiers, Verdict, total
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.dice import die
from game.rules.rulesets.brigandyne.near_miss import offer_near_miss
from game.rules.rulesets.brigandyne.sheet import bonuses, sheet_of
from game.rules.rulesets.brigandyne.tables import options_of
from game.text import Phrase, Text, say

EVEN = Modifier(say("brigandyne.opposed"), 50)
"""What an opposed test adds, so that equals have one chance in two."""
_EXPLODING = say("brigandyne.roll.critical")
_MOST_EXPLODED = 60
"""Odds stop an exploding die here, less than once in ten million, so that its chances still add up to 1."""


class RollResult(NamedTuple):
    passed: bool
    ru: int = 1
    degree: int = 0
    """The quality of a success, or the gravity of a failure."""
    double: bool = False
    face: int = 0

    @property
    def points(self) -> int:
        """The RU where a 0 is worth ten and is not rolled again."""
        return self.ru or 10


class Needs(NamedTuple):
    """What a rule uses of a roll besides pass or fail. Odds treat faces that agree on it as one branch."""

    ru: bool = False
    degree: bool = False
    degree_from: int | None = None
    """The rule only asks whether the degree reaches this."""
    double: bool = False
    only_if_passed: bool | None = None
    """True if it uses them only after a success, and False if only after a failure."""
    critical: bool = False
    """Of the RU, the rule only asks whether it is 0."""

    def simplify(self, result: RollResult) -> RollResult:
        """The result, with a default for all that the rule does not use."""
        if self.only_if_passed not in (None, result.passed):
            return RollResult(result.passed)
        degree = result.degree if self.degree else 0
        if self.degree_from is not None and result.degree >= self.degree_from:
            degree = max(degree, self.degree_from)
        ru = result.ru if self.ru or (self.critical and not result.ru) else 1
        return RollResult(result.passed, ru, degree, self.double and result.double)


PASS_OR_FAIL = Needs()


@cache
def stat_name(stat: str) -> Text:
    return say(f"stat.{stat}")


def score(creature: Creature, stat: str, speciality: str | None = None) -> Modifiers:
    sheet = sheet_of(creature)
    parts = (Modifier(stat_name(stat), sheet.scores[stat]), *bonuses(creature, stat))
    return parts + sheet.speciality(speciality) if speciality else parts


def negated(theirs: Modifiers) -> Modifiers:
    """An opponent's modifiers, as they count on one's own test."""
    return tuple([Modifier(say("brigandyne.theirs", name=name), -value) for name, value in theirs])


def opposed(own: Modifiers, theirs: Modifiers) -> Modifiers:
    return (*own, EVEN, *negated(theirs))


def as_modifier(key: str, value: int) -> Modifiers:
    """The modifier that the catalogue calls `brigandyne.modifier.<key>`; none if the value is 0."""
    return (Modifier(say(f"brigandyne.modifier.{key}"), value),) if value else ()


def read_face(face: int, goal: int) -> RollResult:
    """
    >>> read_face(34, 70)
    RollResult(passed=True, ru=4, degree=3, double=False, face=34)
    """
    passed = face == 1 or (face <= goal and face != 100)
    margin = goal - face if passed else face - goal
    return RollResult(passed, face % 10, max(0, margin) // 10, face % 11 == 0, face)


def roll_test(
    ctx: Context, creature: Creature, name: Phrase, parts: Modifiers, needs: Needs = PASS_OR_FAIL
) -> RollResult:
    """A test. Unless it is opposed, a near miss may be bought back, which odds leave out."""
    roll = roll_d100(ctx, creature, name, parts, needs)
    if roll.passed or ctx.forecasting or roll.face == 100 or EVEN in parts:
        return roll
    bought = offer_near_miss(ctx, creature, roll.face - total(parts), roll.points)
    return roll._replace(passed=True, degree=0) if bought else roll


def roll_d100(
    ctx: Context, creature: Creature, name: Phrase, parts: Modifiers, needs: Needs = PASS_OR_FAIL
) -> RollResult:
    """A test with no near miss."""
    goal = total(parts)
    if ctx.forecasting or (ctx.searching and not options_of(ctx.battle).near_miss):
        read, results = _merged_faces(goal, needs)
        return results[ctx.check(Check(creature.id, name, 100, read, parts)).detail]
    result = read_face(ctx.check(face_check(creature, name, parts)).detail, goal)
    if ctx.narrating and needs != PASS_OR_FAIL:
        key = "brigandyne.quality" if result.passed else "brigandyne.gravity"
        ctx.note(creature, say(key, ru=result.ru, degree=result.degree), "roll")
    return result


def face_check(creature: Creature, name: Phrase, parts: Modifiers) -> Check:
    """A test whose verdict has the face as its `detail`."""
    goal = total(parts)
    return Check(creature.id, name, 100, lambda face: _verdict(read_face(face, goal), face), parts)


def group_tally(results: Sequence[RollResult], double_from: int) -> tuple[int, int]:
    """A group's successes and failures, where a high quality or gravity counts twice."""
    tally = {True: 0, False: 0}
    for result in results:
        tally[result.passed] += 2 if result.degree >= double_from else 1
    return tally[True], tally[False]


def roll_ru(ctx: Context, creature: Creature) -> RollResult:
    """For a rule that needs an RU where no test was made."""
    return RollResult(True, ctx.roll(creature.id, say("brigandyne.roll.ru"), die(10)) % 10)


def explode(ctx: Context, creature: Creature) -> int:
    """A critical's second roll: a d10, whose 0 counts ten and is rolled again."""
    points = 0
    if ctx.forecasting:
        # A bare throw, since odds would list a roll as if it were the attack's damage.
        while (face := ctx.roll_die(creature.id, _EXPLODING, 10)) == 10 and points < _MOST_EXPLODED:
            points += face
    else:
        while (face := ctx.roll(creature.id, _EXPLODING, die(10))) == 10:
            points += face
    return points + face


def _verdict(result: RollResult, detail: int) -> Verdict:
    return Verdict("success" if result.passed else "failure", result.passed, detail)


@lru_cache(maxsize=256)
def _merged_faces(goal: int, needs: Needs) -> tuple[Callable[[int], Verdict], tuple[RollResult, ...]]:
    """The verdict of each face, and the distinct results, of which a verdict's `detail` is the index."""
    results = {face: needs.simplify(read_face(face, goal)) for face in range(1, 101)}
    verdicts = {result: _verdict(result, i) for i, result in enumerate(dict.fromkeys(results.values()))}
    return {face: verdicts[result] for face, result in results.items()}.__getitem__, tuple(verdicts)
