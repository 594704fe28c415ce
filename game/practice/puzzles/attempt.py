"""A puzzle being played. Its dice are loaded, and the score is the exact chance of the player's choices."""

from functools import partial
from time import time
from typing import NamedTuple

from game.content.encounter import Encounter
from game.play.context import Seating
from game.play.match import CommandInput, Match
from game.practice.puzzles.branches import Answers, Branch
from game.practice.puzzles.generator import Puzzle
from game.practice.puzzles.scores import Score, Scores
from game.practice.puzzles.solver import ROUNDING
from game.rules.battle import Battle
from game.rules.commands import Act, AskAgain, Command, Delay, EndTurn, Move, execute
from game.rules.creature import FOES, Creature
from game.rules.errors import RefusalError
from game.saves.game import Game
from game.text import say

CLOSE_ENOUGH = 0.005
"""A play that is no further below the best solves the puzzle."""


class Mistake(NamedTuple):
    actor: Creature
    command: Command
    cost: float


class Appraisal(NamedTuple):
    chance: float
    """Of winning with the choices made, and with the best play wherever the player has had no say."""
    worst: Mistake | None


class Attempt:
    """It outlasts undo and fresh starts: a mistake counts for good once a die has been rolled on it."""

    def __init__(self, puzzle: Puzzle, name: str, scores: Scores) -> None:
        self.puzzle, self.name, self.scores = puzzle, name, scores
        self.error: OSError | None = None
        """Why its score could not be written."""

    @property
    def score(self) -> Score | None:
        return self.scores.by_name.get(self.name)

    @property
    def is_scored(self) -> bool:
        """Whatever is played from now on is only for practice."""
        return self.score is not None and self.score.finished

    def begin(self, encounter: Encounter) -> Game:
        game = Game.begin(encounter, 0, Seating({FOES: "novice"}))
        game.match.loaded_dice = partial(self._load_dice, game.match)
        return game

    def give_up(self) -> None:
        self._count(0, finished=True)

    def appraise(self, match: Match, *more: CommandInput) -> Appraisal:
        """Each choice costs what it takes off the best chance, times the odds of having come that far."""
        proof = self.puzzle.proof
        battle, chance, odds, mistakes = proof.start, proof.best, 1.0, []
        for played in (*(step.attempt for step in match.steps[1 : match.done]), *more):
            result = proof.solver.result(battle, played.command, played.answers)
            if (
                battle.active
                and (cost := odds * (proof.solver.value(battle).chance - result.chance)) > ROUNDING
            ):
                chance -= cost
                mistakes.append(Mistake(battle.active, played.command, cost))
            battle, odds = result.after, odds * result.odds
        return Appraisal(
            chance if chance > ROUNDING else 0, max(mistakes, key=lambda m: m.cost, default=None)
        )

    def _load_dice(self, match: Match, battle: Battle, played: CommandInput) -> Answers:
        """Those of the command's main line, up to the player's next choice."""
        if played.lenient or type(played.command) not in (Move, Act, EndTurn, Delay, AskAgain):
            raise RefusalError(say("puzzle.no_gm"))
        if battle.over:
            raise RefusalError(say("puzzle.over"))
        proof, given = self.puzzle.proof, played.answers
        result = proof.solver.result(battle, played.command, given)
        answers = given + result.answers[len(given) :]
        execute(branch := Branch(battle.copy(), answers, proof.solver.players), played.command)
        ahead = [
            depth for depth, side in branch.asked.items() if depth >= len(given) and side == battle.heroes
        ]
        finished = result.after.over and not ahead
        if answers or finished:
            chance = self.appraise(match, played).chance
            share = max(0, chance - proof.novice) / (proof.best - proof.novice)
            self._count(1 if chance > proof.best - CLOSE_ENOUGH else share, finished=finished)
        return answers[: ahead[0]] if ahead else answers

    def _count(self, share: float, *, finished: bool) -> None:
        old = self.score
        if self.is_scored or not (finished or share < (old.share if old else 1)):
            return
        at, share = (old.at, min(share, old.share)) if old else (time(), share)
        score = Score(at=at, difficulty=self.puzzle.request.difficulty, share=share, finished=finished)
        try:
            self.scores.keep(self.name, score)
        except OSError as error:
            self.error = error
