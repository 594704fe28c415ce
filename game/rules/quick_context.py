"""A context that never stops to ask and keeps no log: for simulation, and for setting a battle up."""

from collections.abc import Callable
from itertools import chain, cycle, repeat

from game.rules.battle import Battle
from game.rules.context import Choice, Context, Question
from game.text import Phrase

Chooser = Callable[[Battle, Question], Choice]


def first_choice(battle: Battle, question: Question) -> Choice:
    return question.choices[0]


def steady_dice(roll: float = 0.5) -> Callable[[], float]:
    """Dice that all fall at `roll`, from 0 to 1. In the end they vary, since a tie may be rerolled."""
    return chain(repeat(roll, 100), cycle((0.3, 0.5, 0.7))).__next__


class QuickContext(Context):
    narrating = False

    def __init__(self, battle: Battle, rng: Callable[[], float], choose: Chooser = first_choice) -> None:
        """`rng` gives numbers from 0 up to 1."""
        super().__init__(battle)
        self._rng, self._choose = rng, choose

    def roll_die(self, who: int | None, name: Phrase, sides: int) -> int:
        return int(self._rng() * sides) + 1

    def answer(self, question: Question) -> Choice:
        return self._choose(self.battle, question)
