"""The rules' dice and choices in play. Lacking an answer, it stops the command, which is later run again."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from game.ai.players.player import Player
from game.rules.battle import Battle
from game.rules.checks import Check, Modifiers, Verdict
from game.rules.context import Choice, Context, Question, RollRow
from game.rules.dice import Dice, face_at
from game.rules.events import Event, Noted, Rolled
from game.rules.vision.view import is_unknown_to
from game.text import Phrase, say


@dataclass(frozen=True)
class Seating:
    """Who plays each side, who rolls real dice, and what the players are shown."""

    computer: dict[str, str] = field(default_factory=dict)
    """The level of each side that the computer plays."""
    real_dice: tuple[str, ...] = ()
    """The sides that roll their own dice."""
    review_tables: bool = False
    """The GM sees each result from a table first."""
    withhold: bool = False
    """Players are not shown enemies' numbers, nor odds."""
    gm_view: bool | None = None
    """Whether the GM has asked the main screen to show secrets, or to hide them; None if neither."""


@dataclass(frozen=True)
class DieRequest:
    """A request for a real die."""

    who: int
    name: Phrase
    sides: int
    number: int = 1
    count: int = 1
    """Which of how many dice in the roll."""
    against: Modifiers = ()


def rolled_for(latest_first: Iterable[Event]) -> int | None:
    """Whom a roll that nobody makes, such as a trap's, concerns: the subject of what led to it."""
    return next(
        (event.who for event in latest_first if event.who is not None or not isinstance(event, Rolled)), None
    )


class UnansweredError(Exception):
    def __init__(self, asked: Question | DieRequest) -> None:
        super().__init__(asked)
        self.asked = asked


class PlayContext(Context):
    for_players = False
    """The players are watching, so nobody is asked anything for or about a creature that they cannot see."""
    step = 0
    """How many steps came before this command."""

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
        """All so far, whoever gave them: a face, 0 to let the app roll, or `~index` for a choice."""
        self._seed, self._seating, self._players = seed, seating, players
        self._used = self._unseen_dice = 0

    def emit(self, event: Event) -> None:
        if self.secret and isinstance(event, Noted | Rolled):
            event.secret = True
        event.apply(self.battle)
        self.events.append(event)

    def check(self, check: Check) -> Verdict:
        with self._rolling(1, check.against):
            return super().check(check)

    def roll(self, who: int | None, name: Phrase, dice: Dice, bonuses: Modifiers = ()) -> int:
        with self._rolling(len(dice.sides)):
            return super().roll(who, name, dice, bonuses)

    def roll_die(self, who: int | None, name: Phrase, sides: int) -> int:
        face = self._next_answer(range(sides + 1))
        about = rolled_for(reversed(self.events)) if who is None else who
        real = self._seating.real_dice
        unseen = self.secret or self._is_unseen(about) or self._is_unseen(self.rolled_against)
        asking = face is None and sides > 1 and not (unseen and self.for_players)
        if asking and who is not None and self.battle.creatures[who].side in real:
            raise UnansweredError(DieRequest(who, name, sides))
        if unseen:
            # These come from the dice stream's negative indexes, so that the party's dice do not shift.
            self._unseen_dice += 1
            return self._record(face or face_at(self._seed, -(self.step << 32) - self._unseen_dice, sides))
        self.drawn += 1
        return self._record(face or face_at(self._seed, self.drawn, sides))

    def answer(self, question: Question) -> Choice:
        answer = self._next_answer(range(-len(question.choices), 0))
        if answer is None:
            battle = self.battle
            player = None if question.who is None else self._players.get(battle.creatures[question.who].side)
            unseen = self.secret or self._is_unseen(question.who) or self._is_unseen(question.about)
            secret = self.for_players and unseen
            # On a person's turn, the time that the computer takes to think would tell of someone unseen.
            if player and (not secret or (battle.active and battle.active.side in self._players)):
                answer = ~question.choices.index(player.answer(battle, question))
            elif secret:
                answer = ~0
            else:
                raise UnansweredError(question)
        return question.choices[~self._record(answer)]

    def roll_on_table(self, who: int | None, name: Phrase, rows: Sequence[RollRow]) -> int:
        if not self._seating.review_tables or (self.for_players and (self.secret or self._is_unseen(who))):
            return super().roll_on_table(who, name, rows)
        verdicts = [
            Choice("accept", say("choice.accept"), "check"),
            Choice("reroll", say("choice.reroll"), "dice-d20"),
        ]
        picks = [Choice(str(index), row.in_full, "format-list-numbered") for index, row in enumerate(rows)]
        while True:
            index = super().roll_on_table(who, name, rows)
            # Players learn only of the result that stands.
            rolled = self.events.pop()
            assert isinstance(rolled, Rolled)
            prompt = say("ask.review", table=name, face=rolled.total, row=rows[index].in_full)
            choice = self.ask(Question(None, prompt, [*verdicts, *picks]))
            if choice.key == "accept":
                self.emit(rolled)
                return index
            overruled = say("gm.overruled", table=name, face=rolled.total, row=rows[index].name)
            self.emit(Noted(who, overruled, "gm", secret=True))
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
            if isinstance(stop.asked, DieRequest):
                stop.asked = replace(stop.asked, number=self._used - first + 1, count=count, against=against)
            raise

    def _is_unseen(self, who: int | None) -> bool:
        return who is not None and is_unknown_to(self.battle, self.battle.creatures[who], self.battle.party)

    def _next_answer(self, valid: range) -> int | None:
        """The next answer. If the rules now ask something else, it and those after it are void."""
        if self._used < len(self.answers) and self.answers[self._used] in valid:
            return self.answers[self._used]
        del self.answers[self._used :]
        return None

    def _record(self, answer: int) -> int:
        self.answers[self._used : self._used + 1] = [answer]
        self._used += 1
        return answer
