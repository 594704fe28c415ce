"""One way for a command to go, and the rolls and choices at which it could have gone otherwise."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.ai.players.player import Player
from game.rules.battle import Battle
from game.rules.checks import Check, Verdict
from game.rules.context import Choice, Context, Question
from game.text import Phrase

Answers = tuple[int, ...]
"""As a match keeps them: each is a die's face, or `~index` for a choice."""


class Fork(NamedTuple):
    depth: int
    """How many answers came before it."""
    answers: Sequence[int]
    chances: Sequence[float] = ()
    """Of each answer, if it is a roll."""
    side: str | None = None
    """The side that picks, if it is a choice."""


class Branch(Context):
    """Gives a rule the answers that it starts with, and from then on the first of each fork."""

    narrating = False
    searching = True

    def __init__(self, battle: Battle, answers: Answers, players: Mapping[str, Player]) -> None:
        """`players` choose for their sides. The other sides' choices are forks."""
        super().__init__(battle)
        self.answers = list(answers)
        self.forks: list[Fork] = []
        """Those that came after the answers that it started with."""
        self.asked: dict[int, str] = {}
        """The side that made each choice, by its index among the answers."""
        self._players, self._used = players, 0

    def roll_die(self, who: int | None, name: Phrase, sides: int) -> int:
        if self._is_new():
            self._fork(Fork(self._used, range(1, sides + 1), [1 / sides] * sides))
        return self._next()

    def check(self, check: Check) -> Verdict:
        if self._is_new():
            firsts = sorted(
                {1, *(face for face in check.breaks or range(check.sides + 1) if 1 < face <= check.sides)}
            )
            faces: dict[Verdict, list[range]] = {}
            for first, end in pairwise([*firsts, check.sides + 1]):
                faces.setdefault(check.read(first), []).append(range(first, end))
            # The middle face stands for its verdict, since the window shows it.
            middles = [alike[0][len(alike[0]) // 2] for alike in faces.values()]
            chances = [sum(map(len, alike)) / check.sides for alike in faces.values()]
            self._fork(Fork(self._used, middles, chances))
        return check.read(self._next())

    def answer(self, question: Question) -> Choice:
        assert question.who is not None, "only a table under review asks the GM"
        choices, side = question.choices, self.battle.creatures[question.who].side
        self.asked[self._used] = side
        if self._is_new() and side in self._players:
            self.answers.append(~choices.index(self._players[side].answer(self.battle, question)))
        elif self._is_new():
            self._fork(Fork(self._used, [~index for index in range(len(choices))], side=side))
        return choices[~self._next()]

    def _is_new(self) -> bool:
        return self._used == len(self.answers)

    def _fork(self, fork: Fork) -> None:
        # A wounded hero has lost the round, however the rest of the command goes.
        battle = self.battle
        if all(c.hp == c.sheet.hp or c.side != battle.heroes for c in battle.creatures.values()):
            self.forks.append(fork)
        self.answers.append(fork.answers[0])

    def _next(self) -> int:
        self._used += 1
        return self.answers[self._used - 1]
