"""The context in which a rule runs: it gives the rule its dice and choices, and takes its events.

Play, real dice, exact odds and simulation all run the same rules, each in its own kind of context.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from game.board.squares import Square
from game.rules.battle import Battle
from game.rules.checks import Check, Modifiers, Verdict, total
from game.rules.creature import Creature
from game.rules.dice import Dice, die
from game.rules.errors import RefusalError
from game.rules.events import CounterChanged, Event, Noted, Rolled, Tone
from game.rules.vision.view import is_unknown_to
from game.text import Phrase, Text, Who, say

Result = TypeVar("Result")


class Choice(NamedTuple):
    key: str
    """Choices that differ only by their square share a key, and one button."""
    name: Phrase
    """If the catalogue has its key followed by `.hint`, that says under it what it does."""
    icon: str = "gesture-tap"
    square: Square | None = None
    fatal: bool = False
    """It kills the creature that the question is about, who would otherwise only fall."""


@dataclass(slots=True)
class Question:
    who: int | None
    """The creature whose player answers; None for the GM."""
    prompt: Text
    choices: Sequence[Choice]
    """Odds assume the first."""
    play_out: Callable[[Context, Choice], object] | None = None
    """Plays out what a choice leads to, so that the prompt and the computer can weigh each."""
    about: int | None = None
    """The other creature whose wounds matter to the choice."""
    situation: Hashable = None
    """All that the damage in `play_out` depends on, so that the computer can cache its answer."""
    topic: str = ""
    """Given if it comes back, and so may be answered for good: the catalogue's `always.<topic>`."""


class RollRow(NamedTuple):
    """A row of a roll table, which takes the faces after the row before, up to `last`."""

    last: int
    name: Phrase
    effect: Phrase | None = None
    """What it does, for a GM who reviews the result."""

    @property
    def in_full(self) -> Phrase:
        return say("log.because", what=self.name, why=self.effect) if self.effect else self.name


class Context(ABC):
    narrating = True
    """False where nobody reads the log, so that rules may skip wording."""
    forecasting = False
    """True while odds are worked out. They leave out free attacks and traps."""
    searching = False
    """True while every play is tried. Rules run in full, but may merge faces that they do not tell apart."""
    lenient = False
    """The GM has allowed this command, whatever the rules say."""
    secret = False
    """Players are shown no roll or note for now, and are asked nothing."""
    rolled_against: int | None = None
    """The target of the roll being made. Players are not shown a roll against someone they cannot see."""

    def __init__(self, battle: Battle) -> None:
        self.battle = battle

    @abstractmethod
    def roll_die(self, who: int | None, name: Phrase, sides: int) -> int:
        """The face of one die."""

    @abstractmethod
    def answer(self, question: Question) -> Choice: ...

    def emit(self, event: Event) -> None:
        event.apply(self.battle)

    def ask(self, question: Question) -> Choice:
        """Nobody plays a bystander, so it takes the first choice."""
        who = question.who
        if len(question.choices) == 1 or (who is not None and self.battle.creatures[who].is_bystander):
            return question.choices[0]
        return (question.topic and self.standing_choice(question)) or self.answer(question)

    def standing_choice(self, question: Question) -> Choice | None:
        """What the creature always chooses, if that is on offer."""
        if question.who is not None:
            for answer in self.battle.creatures[question.who].standing_answers:
                for choice in question.choices:
                    if (answer.topic, answer.key) == (question.topic, choice.key):
                        return choice
        return None

    def each_rolls(self, creatures: Sequence[Creature], roll: Callable[[Creature], Result]) -> list[Result]:
        """Play one roll for each creature, so that real dice can be asked for all at once.

        To learn what to ask, `roll` may first be run as far as its first die, with its events dropped.
        """
        return [roll(creature) for creature in creatures]

    def check(self, check: Check) -> Verdict:
        self.rolled_against = check.target
        face = self.roll_die(check.who, check.name, check.sides)
        self.rolled_against = None
        verdict = check.read(face)
        if self.narrating:
            points, outcome = face + total(check.bonuses), say(f"verdict.{verdict.key}")
            dice, bonuses, against = f"d{check.sides}", check.bonuses, check.against
            how = bonuses, against, outcome, verdict.passed, check.target
            self.emit(Rolled(check.who, check.name, dice, (face,), points, *how))
        return verdict

    def roll(self, who: int | None, name: Phrase, dice: Dice, bonuses: Modifiers = ()) -> int:
        faces = tuple([self.roll_die(who, name, abs(sides)) for sides in dice.sides])
        points = dice.total(faces) + total(bonuses)
        if self.narrating and (faces or bonuses):
            self.emit(Rolled(who, name, str(dice), faces, points, bonuses, target=self.rolled_against))
        return points

    def roll_against(
        self, targets: Sequence[Creature], who: int | None, name: Phrase, dice: Dice, bonuses: Modifiers = ()
    ) -> int:
        """One roll for several targets. If players see none of them, it must not tell that any is there."""
        battle = self.battle
        if self.narrating and targets and all(is_unknown_to(battle, each, battle.party) for each in targets):
            self.rolled_against = targets[0].id
        points = self.roll(who, name, dice, bonuses)
        self.rolled_against = None
        return points

    def roll_on_table(self, who: int | None, name: Phrase, rows: Sequence[RollRow]) -> int:
        """The index of the row rolled, with a die of as many sides as the table has faces."""
        face = self.roll_die(who, name, rows[-1].last)
        index = next(index for index, row in enumerate(rows) if face <= row.last)
        if self.narrating:
            self.emit(Rolled(who, name, f"d{rows[-1].last}", (face,), face, verdict=rows[index].name))
        return index

    def draw_lots(self, roller: Creature, names: tuple[Text | Who, ...]) -> int:
        """The index of the one that a die picks."""
        return self.roll(roller.id, say("roll.lot", among=names), die(len(names))) - 1

    def conclude(self, ending: Callable[[Context], object], like: Hashable = None) -> None:
        """Play the last part of a rule. Odds then branch from here instead of playing it all again.

        Endings with the same `like` are worked out once, so they must differ only by hit points and status.
        """
        ending(self)

    def defer(self, part: Callable[[Context], object], like: Hashable) -> None:
        """Play a part of a rule on which the rest does not depend. Odds put it off, and `conclude` it."""
        part(self)

    def note_defence(self, victim: Creature, name: Phrase, change: int) -> None:
        """What a resistance or the like has done to damage, for odds to add up. The log has its own sum."""
        return

    def targets_to_play(self, creatures: list[Creature], *, actor_too: bool = False) -> list[Creature]:
        """Those of an area's victims to play out. Odds take them one at a time, with the actor if asked."""
        return creatures

    def note(self, about: Creature | None, text: Text, tone: Tone = "plain", icon: str = "") -> None:
        if self.narrating:
            self.emit(Noted(about.id if about else None, text, tone, icon))

    def count(self, creature: Creature, key: str, more: int = 1, *, for_round: bool = False) -> None:
        value = (creature.round_counters if for_round else creature.counters).get(key, 0)
        self.emit(CounterChanged(creature.id, key, value + more, for_round))

    def refuse(self, *reasons: Text | None) -> None:
        """Stop the command if there is a reason to, unless the GM allows it."""
        for reason in filter(None, reasons):
            if not self.lenient:
                raise RefusalError(*filter(None, reasons), firm=False)
            self.note(None, say("gm.allowed", reason=reason), "gm")
