"""Plays parts of a battle again with other dice, to see what was to be expected of them."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.ai.matchups.ai_cache import AiCache
from game.ai.players.next_command import next_command
from game.ai.players.veteran import Veteran
from game.ai.search.win_estimate import winning_chances
from game.play.context import PlayContext, UnansweredError
from game.practice.auto_battle import ComputerContext
from game.practice.review.estimate import Estimate
from game.practice.review.record import Record, RecordedStep
from game.rules.battle import Battle
from game.rules.commands import Command, EndTurn, execute
from game.rules.context import Choice, Question
from game.rules.errors import RefusalError
from game.rules.events import Event, TurnBegan
from game.text import Phrase

_REROLLS, _MOST_REROLLS = 24, 240
_LUCK_ERROR = 0.003
"""A step is rerolled until its luck is known this well."""
_PLAYOUTS = 12
_SMOOTHING = 0.01
"""Keeps the odds finite: a few playouts never make a certainty."""
_MOST_COMMANDS_A_TURN = 30
PastChoices = dict[tuple[int | None, str], Choice]
"""What each creature chose, by the kind of question."""


class ScriptedCommand(NamedTuple):
    """A command of a turn, which holds only while just these creatures are standing."""

    command: Command
    standing: frozenset[int]


def standing(battle: Battle) -> frozenset[int]:
    return frozenset(number for number, creature in battle.creatures.items() if creature.standing)


class Analyst:
    def __init__(self, record: Record, side: str) -> None:
        self.record, self.side, self.ai_cache = record, side, AiCache()

    def chance(self, battle: Battle) -> float:
        if battle.over:
            return float(battle.winner == self.side)
        return winning_chances(battle, self.ai_cache).get(self.side, 0)

    def playout_chance(self, battle: Battle) -> float:
        """Finer than `chance`, which sees neither squares nor spells: the mean of some playouts.

        Every position gets the same dice, so that two of them differ by more than their samples.
        """
        return fmean(self.play_out(battle, (), f"playout:{number}", rounds=2) for number in range(_PLAYOUTS))

    def luck(self, recorded: RecordedStep, playout_chance: float) -> Estimate:
        """What a step's dice gave the side, against what the same command and defences give on average.

        The same blow matters less in a battle that is nearly won, so all is scaled to `playout_chance`.
        """
        if recorded.step.drawn == recorded.drawn or not recorded.ordinary:
            return Estimate()
        past_choices, got, chances = self._past_choices(recorded), self.chance(recorded.after), list[float]()
        while True:
            for number in range(len(chances), len(chances) + _REROLLS):
                ctx = _PlayoutContext(
                    recorded.before, f"{recorded.number}:{number}", self.ai_cache, past_choices
                )
                try:
                    execute(ctx, recorded.command)
                except RefusalError:
                    return Estimate()  # The rules have changed since it was saved.
                chances.append(self.chance(ctx.battle))
            factor = _odds(playout_chance) / _odds(fmean(chances))
            gain = Estimate.of(
                [_with_odds_scaled(got, factor) - _with_odds_scaled(chance, factor) for chance in chances]
            )
            if gain.error <= _LUCK_ERROR or len(chances) >= _MOST_REROLLS:
                return gain

    def play_out(self, start: Battle, script: Sequence[ScriptedCommand], seed: str, rounds: int) -> float:
        """The side's chances once a turn has been played to a script, and veterans have played on from it.

        Where other dice lead the turn elsewhere, a veteran finishes it: the player would have adapted too.
        """
        ctx = _PlayoutContext(start, seed, self.ai_cache, {})
        battle, turns = ctx.battle, rounds * sum(start.creatures[n].standing for n in start.turn_order)
        with suppress(RefusalError):
            for command, expected in script:
                if ctx.turns or standing(battle) != expected:
                    break
                execute(ctx, command)
        for _ in range(_MOST_COMMANDS_A_TURN * turns):
            if not battle.round or ctx.turns >= turns:
                break
            try:
                execute(ctx, next_command(battle, ctx.players) or EndTurn())
            except RefusalError:
                execute(ctx, EndTurn())
        return self.chance(battle)

    def _past_choices(self, recorded: RecordedStep) -> PastChoices:
        record = self.record
        recorder = _ChoiceRecorder(
            recorded.before.copy(),
            record.seed,
            recorded.drawn,
            record.seating,
            {},
            recorded.step.attempt.answers,
        )
        recorder.past_choices = {}
        with suppress(RefusalError, UnansweredError):
            execute(recorder, recorded.command)
        return recorder.past_choices


def _odds(chance: float) -> float:
    return (chance + _SMOOTHING) / (1 - chance + _SMOOTHING)


def _with_odds_scaled(chance: float, factor: float) -> float:
    """The chance whose odds are `factor` times as great."""
    return chance * factor / (chance * factor + 1 - chance)


class _ChoiceRecorder(PlayContext):
    past_choices: PastChoices

    def answer(self, question: Question) -> Choice:
        choice = self.past_choices[question.who, question.prompt.key] = super().answer(question)
        return choice


class _PlayoutContext(ComputerContext):
    """Each creature has its own dice in each turn, so that two lines of play meet the same luck."""

    def __init__(self, start: Battle, seed: str, ai_cache: AiCache, past_choices: PastChoices) -> None:
        super().__init__(start.copy())
        self.battle.fog = False
        self.players = {side: Veteran(ai_cache) for side in start.sides()}
        self.turns = 0
        """How many have begun since the start."""
        self._seed, self._past_choices = seed, past_choices
        self._dice: dict[tuple[int, int | None, int | None], Random] = {}

    def roll_die(self, who: int | None, name: Phrase, sides: int) -> int:
        turn = self.battle.turn
        if (key := (self.battle.round, turn.who if turn else None, who)) not in self._dice:
            self._dice[key] = Random(f"{self._seed}:{key}")
        return int(self._dice[key].random() * sides) + 1

    def answer(self, question: Question) -> Choice:
        past = self._past_choices.get((question.who, question.prompt.key))
        return past if past and past in question.choices else super().answer(question)

    def emit(self, event: Event) -> None:
        event.apply(self.battle)
        if type(event) is TurnBegan and self.battle.creatures[event.who].standing:
            self.turns += 1
