"""A player's turn set against the coach's, and whether the gap between them is more than chance."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from game.ai.advice import Advice, advise
from game.practice.knowledge import known_to
from game.practice.review.analyst import Analyst, Line, standing
from game.practice.review.record import Ply, summary
from game.practice.review.samples import Estimate
from game.rules.commands import Command, EndTurn
from game.text import Text

LEAST_COST = 0.02
"""A smaller loss is not worth a word."""
_GLANCE, _BATCH, _MOST_PAIRS = 8, 24, 168
_PROOF = 3
"""In standard errors. Chance alone gets this far about once in a few hundred turns."""


class Mistake(NamedTuple):
    step: int
    """How many steps come before its turn."""
    chance: float
    """What the better move would have left."""
    cost: Estimate
    played: tuple[Command, ...]
    summary: Text
    better: Advice


class Decision:
    """The coach knows no more than the player did. Both turns are then played on with the same dice."""

    def __init__(self, analyst: Analyst, turn: Sequence[Ply], *, fogged: bool) -> None:
        self._analyst, self._turn, self._start = analyst, turn, turn[0].before
        self._advice = (
            advise(known_to(self._start, analyst.side, fogged=fogged), analyst.appraiser) or Advice()
        )
        self._own = [Line(ply.command, standing(ply.before)) for ply in turn]
        self._advised = [
            Line(command, standing(self._start)) for command in (*self._advice.commands, EndTurn())
        ]

    def suspicion(self) -> float:
        """A quick and noisy look at its cost, good only for choosing which turns to look into."""
        if self._own == self._advised[: len(self._own)]:
            return 0
        pairs = (self._outlooks(f"glance:{number}", rounds=1) for number in range(_GLANCE))
        return fmean(better - own for better, own in pairs)

    def mistake(self) -> Mistake | None:
        """With fresh dice: those that made it a suspect would also overstate its cost."""
        pairs: list[tuple[float, float]] = []
        while len(pairs) < _MOST_PAIRS:
            # Two rounds, so that holding back for a better blow has time to pay.
            pairs += [self._outlooks(f"proof:{len(pairs) + number}", rounds=2) for number in range(_BATCH)]
            cost = Estimate.of([better - own for better, own in pairs])
            # The gap must keep pace with what a proof would need, or the dice are better spent elsewhere.
            if (
                cost.mean + cost.error < LEAST_COST
                or cost.mean < _PROOF * cost.error * len(pairs) / _MOST_PAIRS
            ):
                break
            if cost.mean >= max(LEAST_COST, _PROOF * cost.error) and len(pairs) > _BATCH:
                played = tuple(ply.command for ply in self._turn)
                chance = fmean(better for better, _ in pairs)
                return Mistake(self._turn[0].number, chance, cost, played, summary(self._turn), self._advice)
        return None

    def _outlooks(self, dice: str, rounds: int) -> tuple[float, float]:
        """After the coach's turn, and after the player's."""
        outlook, start, seed = self._analyst.outlook, self._start, f"{self._turn[0].number}:{dice}"
        return outlook(start, self._advised, seed, rounds), outlook(start, self._own, seed, rounds)
