"""The review as a whole, handed out as it grows: first the chances and the luck, then the decisions."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.practice.review.analyst import Analyst
from game.practice.review.decisions import LEAST_COST, Decision, Mistake
from game.practice.review.record import Ply, Record, turns_of
from game.practice.review.samples import Estimate

_MOST_SUSPECTS = 8
_CHANCES, _GLANCES = 0.35, 0.2
"""Their shares of the whole work."""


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


def review_of(record: Record, side: str, *, fogged: bool = True) -> Iterator[Review]:
    """The same record always gives the same review. `fogged`: the players saw no more than their side did."""
    analyst, turns = Analyst(record, side), list(turns_of(record))
    rough = [Moment(turn[0].number, turn[0].before.round, analyst.chance(turn[0].before)) for turn in turns]
    rough += [Moment(len(record.steps), 0, analyst.chance(turn[-1].after)) for turn in turns[-1:]]
    own = [place for place, turn in enumerate(turns) if _is_judged(turn, side)]
    moments, strokes = list(rough), list[Estimate]()
    yield (review := Review(tuple(moments), judged=len(own)))

    for place, turn in enumerate(turns):
        # Half of all turns draw no blood, and are not worth playing out afresh.
        quiet = place and rough[place].chance == rough[place - 1].chance
        chance = moments[place - 1].chance if quiet else analyst.prospects(turn[0].before)
        moments[place] = moments[place]._replace(chance=chance)
        strokes += (analyst.luck(ply, chance) for ply in turn)
        yield (
            review := review._replace(moments=tuple(moments), progress=_CHANCES * (place + 1) / len(turns))
        )
    review = review._replace(luck=Estimate.total(strokes))

    suspects: list[tuple[float, Decision]] = []
    for done, place in enumerate(own, 1):
        decision = Decision(analyst, turns[place], fogged=fogged)
        if (suspicion := decision.suspicion()) > LEAST_COST / 4:
            suspects.append((suspicion, decision))
        yield review._replace(progress=_CHANCES + _GLANCES * done / len(own))

    suspects = sorted(suspects, key=lambda suspect: -suspect[0])[:_MOST_SUSPECTS]
    for done, (_, decision) in enumerate(suspects, 1):
        if mistake := decision.mistake():
            ranked = sorted((*review.mistakes, mistake), key=lambda mistake: -mistake.cost.mean)
            review = review._replace(mistakes=tuple(ranked))
        yield review._replace(progress=1 - (1 - _CHANCES - _GLANCES) * (1 - done / (len(suspects) + 1)))
    yield review._replace(progress=1)


def _is_judged(turn: Sequence[Ply], side: str) -> bool:
    actor = turn[0].before.active
    return bool(actor and actor.side == side) and all(
        ply.ordinary and ply.step.attempt.by_person for ply in turn
    )
