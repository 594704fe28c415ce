"""The review as a whole, handed out as it grows: first the chances, then the luck, then the decisions."""

from collections.abc import Iterator
from typing import NamedTuple

from game.practice.review.analyst import Analyst
from game.practice.review.decisions import LEAST_COST, Decision, Mistake
from game.practice.review.record import Record, turns_of
from game.practice.review.samples import Estimate

_MOST_SUSPECTS = 6
_DECIDED = 0.005
"""So near to certain victory or defeat, no move can cost enough to tell."""
_LUCK_SHARE, _GLANCE_SHARE = 0.15, 0.3
"""Of the whole work."""


class Moment(NamedTuple):
    step: int
    round: int
    """0 for the end of the battle."""
    chance: float


class Review(NamedTuple):
    moments: tuple[Moment, ...]
    """The start of each turn, then the end."""
    progress: float = 0
    luck: Estimate | None = None
    """All that the dice added to the side's chances."""
    judged: int = 0
    """How many of the side's turns people played by the rules."""
    mistakes: tuple[Mistake, ...] = ()
    """The costliest first."""

    @property
    def done(self) -> bool:
        return self.progress == 1

    @property
    def thrown_away(self) -> Estimate:
        return Estimate.total([mistake.cost for mistake in self.mistakes])


def review_of(record: Record, side: str) -> Iterator[Review]:
    """The same record always gives the same review."""
    analyst, turns = Analyst(record, side), list(turns_of(record))
    moments = [Moment(turn[0].number, turn[0].before.round, analyst.chance(turn[0].before)) for turn in turns]
    ending = [Moment(len(record.steps), 0, analyst.chance(turn[-1].after)) for turn in turns[-1:]]
    own = [
        turn
        for turn in turns
        if (actor := turn[0].before.active)
        and actor.side == side
        and all(ply.ordinary and ply.step.attempt.by_person for ply in turn)
    ]
    yield (review := Review((*moments, *ending), judged=len(own)))

    strokes: list[Estimate] = []
    for done, turn in enumerate(turns, 1):
        strokes += map(analyst.luck, turn)
        yield review._replace(progress=_LUCK_SHARE * done / len(turns))
    review = review._replace(luck=Estimate.total(strokes))

    suspects: list[tuple[float, Decision]] = []
    for done, turn in enumerate(own, 1):
        if _DECIDED < analyst.chance(turn[0].before) < 1 - _DECIDED:
            decision = Decision(analyst, turn)
            if (suspicion := decision.suspicion()) > LEAST_COST / 4:
                suspects.append((suspicion, decision))
        yield review._replace(progress=_LUCK_SHARE + _GLANCE_SHARE * done / len(own))

    suspects = sorted(suspects, key=lambda suspect: -suspect[0])[:_MOST_SUSPECTS]
    for done, (_, decision) in enumerate(suspects, 1):
        if mistake := decision.mistake():
            ranked = sorted((*review.mistakes, mistake), key=lambda mistake: -mistake.cost.mean)
            review = review._replace(mistakes=tuple(ranked))
        left = (1 - _LUCK_SHARE - _GLANCE_SHARE) * (1 - done / (len(suspects) + 1))
        yield review._replace(progress=1 - left)
    yield review._replace(progress=1)
