"""A player's turn set against the coach's, and whether the gap between them is more than chance."""

from collections.abc import Sequence
from contextlib import suppress
from statistics import fmean
from typing import NamedTuple

from game.ai.hints.advice import Advice, advise
from game.ai.hints.reasons import TurnSummary, why_better
from game.ai.positioning.threat_overlay import threat_map
from game.board.squares import Square
from game.practice.knowledge import known_to
from game.practice.review.analyst import Analyst, ScriptedCommand, standing
from game.practice.review.estimate import Estimate
from game.practice.review.followed_hints import followed
from game.practice.review.record import RecordedStep, summary
from game.rules.battle import Battle
from game.rules.commands import Command, EndTurn
from game.rules.errors import RefusalError
from game.text import Text

LEAST_COST = 0.02
"""A smaller loss is not worth a word."""
_SCREENING_PAIRS, _BATCH, _MOST_PAIRS = 8, 24, 168
_SIGNIFICANCE = 3
"""In standard errors. Chance alone gets this far about once in a few hundred turns."""


class Mistake(NamedTuple):
    step: int
    """How many steps come before its turn."""
    chance: float | None
    """What the better move would have left, if it parts from the player's at the start of the turn."""
    cost: Estimate
    played: tuple[Command, ...]
    summary: Text
    better: tuple[Command, ...]
    covered: frozenset[Square]
    """The squares that the better move is aimed at."""
    reasons: list[Text]


class Decision:
    """A turn is judged from where it parts from the coach's hints, so a followed hint is never a mistake.

    The coach knows no more than the player did. Both moves are then played on with the same dice.
    """

    def __init__(self, analyst: Analyst, turn: Sequence[RecordedStep], *, fogged: bool) -> None:
        self._analyst, self._turn, self._fogged = analyst, turn, fogged
        self._followed = followed(turn, analyst.side, analyst.ai_cache)
        self._rest = rest = turn[self._followed :]
        self._advice = advise(self._known(rest[0]), analyst.ai_cache) if rest else None

    def rough_cost(self) -> float:
        """A quick and noisy look at its cost, good only for choosing which turns to look into."""
        if not (advice := self._advice):
            return 0
        pairs = (self._play_both(advice, f"glance:{number}", rounds=1) for number in range(_SCREENING_PAIRS))
        return fmean(better - own for better, own in pairs)

    def mistake(self) -> Mistake | None:
        """With fresh dice: those that made it a suspect would also overstate its cost."""
        if not (advice := self._advice):
            return None
        pairs: list[tuple[float, float]] = []
        while len(pairs) < _MOST_PAIRS:
            # Two rounds, so that holding back for a better blow has time to pay.
            pairs += [
                self._play_both(advice, f"proof:{len(pairs) + number}", rounds=2) for number in range(_BATCH)
            ]
            cost = Estimate.of([better - own for better, own in pairs])
            # The gap must keep pace with what a proof would need, or the dice are better spent elsewhere.
            if (
                cost.mean + cost.error < LEAST_COST
                or cost.mean < _SIGNIFICANCE * cost.error * len(pairs) / _MOST_PAIRS
            ):
                break
            if cost.mean >= max(LEAST_COST, _SIGNIFICANCE * cost.error) and len(pairs) > _BATCH:
                played = tuple(recorded.command for recorded in self._turn)
                return Mistake(
                    self._turn[0].number,
                    None if self._followed else fmean(better for better, _ in pairs),
                    cost,
                    played,
                    summary(self._turn),
                    (*played[: self._followed], *advice.commands),
                    advice.summary.covered,
                    self._reasons(advice),
                )
        return None

    def _reasons(self, advice: Advice) -> list[Text]:
        known = self._known(self._rest[0])
        actor = known.active
        assert actor
        played = TurnSummary(actor.at, self._rest[-1].after.creatures[actor.id].at)
        for recorded in self._rest:
            then = self._known(recorded)
            with suppress(RefusalError):  # The rules may have changed since it was saved.
                played.add(then, then.creatures[actor.id], recorded.command)
        threats = threat_map(known, actor, self._analyst.ai_cache, (advice.summary.end, played.end))
        return why_better(known, actor, threats, advice.summary, played)

    def _known(self, recorded: RecordedStep) -> Battle:
        return known_to(recorded.before, self._analyst.side, fogged=self._fogged)

    def _play_both(self, advice: Advice, dice: str, rounds: int) -> tuple[float, float]:
        """After the coach's move, and after the player's."""
        play_out, start, seed = self._analyst.play_out, self._rest[0].before, f"{self._turn[0].number}:{dice}"
        advised = [ScriptedCommand(command, standing(start)) for command in (*advice.commands, EndTurn())]
        own = [ScriptedCommand(recorded.command, standing(recorded.before)) for recorded in self._rest]
        return play_out(start, advised, seed, rounds), play_out(start, own, seed, rounds)
