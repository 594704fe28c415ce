"""The table at which people play. When it lacks an answer it stops the command, which is later run again."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from game.ai.player import Player
from game.rules.battle import Battle
from game.rules.checks import Check, Modifiers, Verdict
from game.rules.dice import Dice, face_at
from game.rules.events import Event, Noted, Rolled
from game.rules.table import Choice, Question, Row, Table
from game.text import Phrase, say


@dataclass(frozen=True)
class Seating:
    """Who plays each side, and how the table likes its dice."""

    computer: dict[str, str] = field(default_factory=dict)
    """The level of each side that the computer plays."""
    real_dice: tuple[str, ...] = ()
    """The sides that roll their own."""
    review_tables: bool = False
    """The GM sees each result from a table first."""
    withhold: bool = False
    """Players are not shown enemies' numbers, nor odds."""


@dataclass(frozen=True)
class DieWanted:
    who: int
    name: Phrase
    sides: int
    place: int = 1
    count: int = 1
    """Which of how many dice in the roll."""
    against: Modifiers = ()


class UnansweredError(Exception):
    def __init__(self, asked: Question | DieWanted) -> None:
        super().__init__(asked)
        self.asked = asked


class StaleAnswerError(Exception):
    """An answer kept in a save does not fit what the rules now ask."""


class PlayTable(Table):
    def __init__(
        self,
        battle: Battle,
        seed: int,
        drawn: int,
        seating: Seating,
        players: Mapping[str, Player],
        answers: Sequence[int],
    ) -> None:
        super().__init__(battle)
        self.events: list[Event] = []
        self.drawn = drawn
        """How many dice the battle has used."""
        self.answers = list(answers)
        """Every face and choice so far, whoever gave it. A face of 0 lets the app roll."""
        self._seed, self._seating, self._players = seed, seating, players
        self._used = 0

    def emit(self, event: Event) -> None:
        event.apply(self.battle)
        self.events.append(event)

    def check(self, check: Check) -> Verdict:
        with self._rolling(1, check.against):
            return super().check(check)

    def roll(self, who: int | None, name: Phrase, dice: Dice, bonuses: Modifiers = ()) -> int:
        with self._rolling(len(dice.sides)):
            return super().roll(who, name, dice, bonuses)

    def throw(self, who: int | None, name: Phrase, sides: int) -> int:
        if self._used == len(self.answers):
            if who is not None and self.battle.creatures[who].side in self._seating.real_dice and sides > 1:
                raise UnansweredError(DieWanted(who, name, sides))
            self.answers.append(0)
        self.drawn += 1
        return self._next(sides + 1) or face_at(self._seed, self.drawn, sides)

    def answer(self, question: Question) -> Choice:
        if self._used == len(self.answers):
            player = (
                None if question.who is None else self._players.get(self.battle.creatures[question.who].side)
            )
            if player is None:
                raise UnansweredError(question)
            self.answers.append(question.choices.index(player.answer(self.battle, question)))
        return question.choices[self._next(len(question.choices))]

    def look_up(self, who: int | None, name: Phrase, rows: Sequence[Row]) -> int:
        if not self._seating.review_tables:
            return super().look_up(who, name, rows)
        verdicts = [
            Choice("accept", say("choice.accept"), "check"),
            Choice("reroll", say("choice.reroll"), "dice-d20"),
        ]
        picks = [Choice(str(place), row.name, "format-list-numbered") for place, row in enumerate(rows)]
        while True:
            place = super().look_up(who, name, rows)
            # Players learn only of the result that stands.
            rolled = self.events.pop()
            assert isinstance(rolled, Rolled)
            prompt = say("ask.review", table=name, face=rolled.total, row=rows[place].name)
            choice = self.ask(Question(None, prompt, [*verdicts, *picks]))
            if choice.key == "accept":
                self.emit(rolled)
                return place
            self.emit(
                Noted(
                    who,
                    say("gm.overruled", table=name, face=rolled.total, row=rows[place].name),
                    "gm",
                    secret=True,
                )
            )
            if choice.key != "reroll":
                self.note(None, say("gm.picked", table=name, row=choice.name), "gm")
                return int(choice.key)

    @contextmanager
    def _rolling(self, count: int, against: Modifiers = ()) -> Iterator[None]:
        """Tell whoever is asked for a die what it is part of."""
        first = self._used
        try:
            yield
        except UnansweredError as stop:
            if isinstance(stop.asked, DieWanted):
                stop.asked = replace(stop.asked, place=self._used - first + 1, count=count, against=against)
            raise

    def _next(self, limit: int) -> int:
        answer = self.answers[self._used]
        if not 0 <= answer < limit:
            raise StaleAnswerError
        self._used += 1
        return answer
