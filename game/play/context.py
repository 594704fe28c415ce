"""The rules' dice and choices in play. Lacking an answer, it stops the command, which is later run again."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from game.ai.players.player import Player
from game.play.requests import DieRequest, GroupRequest, GroupRow, Request, RowAnswer
from game.rules.battle import Battle
from game.rules.checks import Check, Modifiers, Verdict
from game.rules.context import Choice, Context, Question, Result, RollRow
from game.rules.creature import Creature, StandingAnswer
from game.rules.dice import Dice, die, face_at
from game.rules.events import Event, Noted, Rolled, StandingAnswersChanged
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
class Given:
    """What people have said along with their answers. Each part is tied to an index among those."""

    totals: tuple[int, ...] = ()
    """Faces that were spread from a total, and that the log must not pass off as rolled."""
    always: tuple[int, ...] = ()
    """Choices that become standing answers."""
    rows: tuple[tuple[int, RowAnswer], ...] = ()
    """The answers to a group's request, each kept until its creature's turn comes."""

    def before(self, count: int) -> "Given":
        return Given(
            tuple(index for index in self.totals if index < count),
            tuple(index for index in self.always if index < count),
            tuple(row for row in self.rows if row[0] < count),
        )


def rolled_for(latest_first: Iterable[Event]) -> int | None:
    """Whom a roll that nobody makes, such as a trap's, concerns: the subject of what led to it."""
    return next(
        (event.who for event in latest_first if event.who is not None or not isinstance(event, Rolled)), None
    )


class UnansweredError(Exception):
    def __init__(self, asked: Request) -> None:
        super().__init__(asked)
        self.asked = asked


@dataclass
class _Survey:
    """A dry run of one creature's roll, and what it has met."""

    choice: str
    question: Question | None = None
    die: DieRequest | None = None


class _SurveyOverError(Exception):
    """The dry run has come to a die that the app rolls."""


class PlayContext(Context):
    for_players = False
    """The players are watching, so nobody is asked anything for or about a creature that they cannot see."""
    step = 0
    """How many steps came before this command."""
    given = Given()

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
        self._survey: _Survey | None = None
        self._row: RowAnswer | None = None
        """What was answered ahead for the creature whose roll is being played, until its first die."""

    def emit(self, event: Event) -> None:
        if self._survey:
            return
        if self.secret and isinstance(event, Noted | Rolled):
            event.secret = True
        event.apply(self.battle)
        self.events.append(event)

    def check(self, check: Check) -> Verdict:
        row = self._row
        with self._rolling(die(check.sides), check):
            verdict = super().check(check)
        if row and row.then is not None and check.then and verdict.passed:
            self._row = RowAnswer(row.creature, row.then)
        return verdict

    def roll(self, who: int | None, name: Phrase, dice: Dice, bonuses: Modifiers = ()) -> int:
        first = self._used
        with self._rolling(dice):
            points = super().roll(who, name, dice, bonuses)
        if any(first <= index < self._used for index in self.given.totals):
            rolled = self.events[-1]
            assert isinstance(rolled, Rolled)
            rolled.faces = (sum(rolled.faces),)
        return points

    def each_rolls(self, creatures: Sequence[Creature], roll: Callable[[Creature], Result]) -> list[Result]:
        start, results = self._used, []
        answered = {row.creature: row for index, row in self.given.rows if index == start}
        is_new = not (answered or self._survey or start < len(self.answers))
        if is_new and self._seating.real_dice and len(creatures) > 1:
            rows = tuple(row for each in creatures if (row := self._row_of(each, roll)))
            if len(rows) > 1:
                raise UnansweredError(GroupRequest(rows))
        for creature in creatures:
            self._row = answered.get(creature.id)
            results.append(roll(creature))
        self._row = None
        return results

    def roll_die(self, who: int | None, name: Phrase, sides: int) -> int:
        face, row, self._row = self._next_answer(range(sides + 1)), self._row, None
        about = rolled_for(reversed(self.events)) if who is None else who
        real = self._seating.real_dice
        unseen = self.secret or self._is_unseen(about) or self._is_unseen(self.rolled_against)
        if face is None and row and row.face <= sides:
            face = row.face
        asking = face is None and sides > 1 and not (unseen and self.for_players)
        if asking and who is not None and self.battle.creatures[who].side in real:
            raise UnansweredError(DieRequest(who, name, die(sides), (), self.rolled_against, unseen))
        if self._survey:
            raise _SurveyOverError
        if unseen:
            # These come from the dice stream's negative indexes, so that the party's dice do not shift.
            self._unseen_dice += 1
            return self._record(face or face_at(self._seed, -(self.step << 32) - self._unseen_dice, sides))
        self.drawn += 1
        return self._record(face or face_at(self._seed, self.drawn, sides))

    def standing_choice(self, question: Question) -> Choice | None:
        """The computer makes its own choices for a side that it has taken over."""
        side = None if question.who is None else self.battle.creatures[question.who].side
        return None if side in self._seating.computer else super().standing_choice(question)

    def answer(self, question: Question) -> Choice:
        answer, row = self._next_answer(range(-len(question.choices), 0)), self._row
        always = self._used in self.given.always or (row and row.always)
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
            elif self._survey:
                keys, self._survey.question = [choice.key for choice in question.choices], question
                answer = ~keys.index(self._survey.choice) if self._survey.choice in keys else ~0
            elif row and row.choice:
                answer = ~question.choices.index(row.among(question.choices))
            else:
                raise UnansweredError(question)
        choice = question.choices[~self._record(answer)]
        if always and question.topic and question.who is not None:
            self._keep(self.battle.creatures[question.who], question.topic, choice)
        return choice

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

    def _row_of(self, creature: Creature, roll: Callable[[Creature], object]) -> GroupRow | None:
        """What people would be asked for a creature, up to its first die."""
        first = self._dry_run(creature, roll, "")
        keys = dict.fromkeys(choice.key for choice in first.question.choices) if first.question else {}
        surveys = {key: self._dry_run(creature, roll, key) for key in keys} or {"": first}
        dice = {key: survey.die for key, survey in surveys.items() if survey.die}
        if any(len(wanted.dice.sides) > 1 for wanted in dice.values()) or 0 < len(dice) < len(surveys):
            return None  # It does not fit in a row, and has prompts of its own.
        return GroupRow(creature.id, first.question, dice) if first.question or dice else None

    def _dry_run(self, creature: Creature, roll: Callable[[Creature], object], choice: str) -> _Survey:
        self._survey, used = (survey := _Survey(choice)), self._used
        try:
            roll(creature)
        except UnansweredError as stop:
            assert isinstance(stop.asked, DieRequest)
            survey.die = stop.asked
        except _SurveyOverError:
            pass
        self._survey, self.rolled_against, self._used = None, None, used
        del self.answers[used:]
        return survey

    def _keep(self, creature: Creature, topic: str, choice: Choice) -> None:
        answers = (*creature.standing_answers, StandingAnswer(topic, choice.key, choice.name))
        self.emit(StandingAnswersChanged(creature.id, answers))
        self.note(creature, say("always.kept", who=creature.who, choice=choice.name), icon="repeat")

    @contextmanager
    def _rolling(self, dice: Dice, check: Check | None = None) -> Iterator[None]:
        """Ask for all of a roll's dice that are still to come, and not only for the next."""
        first = self._used
        try:
            yield
        except UnansweredError as stop:
            if isinstance(asked := stop.asked, DieRequest):
                asked = replace(asked, dice=Dice(dice.sides[self._used - first :]))
                stop.asked = asked.for_check(check) if check else asked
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
