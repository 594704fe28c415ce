"""The battle in play: its steps, the question waiting for an answer, undo and redo."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field, replace
from functools import partial

from game.ai.players.levels import DEFAULT_LEVEL, LEVELS
from game.ai.players.next_command import next_command
from game.ai.players.player import Player
from game.play.context import Given, PlayContext, Seating, UnansweredError
from game.play.requests import DieRequest, GroupRequest, Request, RowAnswer
from game.play.snapshots import Snapshots
from game.rules.adventure import Handout
from game.rules.battle import Battle
from game.rules.commands import Ambush, Command, execute
from game.rules.context import Question
from game.rules.dice import die
from game.rules.errors import RefusalError
from game.rules.events import Event, MapEntered, Moved, RoundBegan, TurnBegan
from game.text import say


@dataclass(frozen=True)
class CommandInput:
    """A command and its answers so far. It serves to ask a question again, never to rebuild the past."""

    command: Command
    by_person: bool = True
    lenient: bool = False
    """The GM has allowed it, whatever the rules say."""
    answers: tuple[int, ...] = ()
    """Each a die's face, 0 to let the app roll, or `~index` for a choice."""
    asked: tuple[int, ...] = ()
    """The indexes in `answers` of those that people gave."""
    given: Given = field(default_factory=Given)

    def truncated(self, count: int) -> "CommandInput":
        """With only that many answers."""
        asked = tuple(index for index in self.asked if index < count)
        return replace(self, answers=self.answers[:count], asked=asked, given=self.given.before(count))

    def until_first_choice(self) -> "CommandInput":
        """Its first dice still stand once the board has changed; a choice among other options would not."""
        return self.truncated(
            next((index for index, answer in enumerate(self.answers) if answer < 0), len(self.answers))
        )


@dataclass(frozen=True)
class Step:
    """A command played to its end: what is saved, and the smallest thing that can be undone."""

    events: Sequence[Event]
    drawn: int
    """How many dice the battle has used once it is done."""
    attempt: CommandInput


@dataclass(frozen=True)
class Pending:
    """A command that has stopped to ask for a choice or a die."""

    attempt: CommandInput
    asked: Request
    events: Sequence[Event]
    battle: Battle
    """As it stands in the middle of the command."""


class Match:
    def __init__(
        self, empty: Battle, seed: int, seating: Seating, steps: Sequence[Step] = (), done: int = 0
    ) -> None:
        """The first step deploys the creatures, and cannot be undone."""
        self.seed = seed
        self.steps = list(steps)
        self.done = done
        """How many steps have happened; those after them can be redone."""
        self.final_steps = 1
        """How many can never be undone."""
        self.loaded_dice: Callable[[Battle, CommandInput], tuple[int, ...]] | None = None
        """In a puzzle: a command's answers so far, then the faces to come. It may raise RefusalError."""
        self.pending: Pending | None = None
        self._undone_questions: list[tuple[int, CommandInput]] = []
        """Questions that were undone before they were answered, and after how many steps each was."""
        self._snapshots, self._settled = Snapshots(empty), empty
        self._settled = self.battle_after(done)
        """The battle after the last whole step."""
        self.players: dict[str, Player] = {}
        """The computer's, by side."""
        self.for_players = not seating.gm_view
        """The players are watching, so nobody is asked anything for a creature that they cannot see."""
        self.seating = Seating()
        self.seat(seating)

    @property
    def battle(self) -> Battle:
        return self.pending.battle if self.pending else self._settled

    @property
    def handout(self) -> Handout | None:
        """One that comes in the middle of a command could not be put away, so it waits for the end."""
        return self._settled.handout

    def seat(self, seating: Seating) -> None:
        before, self.seating = self.seating, seating
        self.players = {
            side: self.players[side]
            if before.computer.get(side) == level
            else LEVELS.get(level, LEVELS[DEFAULT_LEVEL])()
            for side, level in seating.computer.items()
        }
        if self.pending:
            self.reopen(self.pending.attempt)

    def play(self, command: Command, *, by_person: bool = True, lenient: bool = False) -> bool:
        """Raises RefusalError, and changes nothing, if the rules forbid it.

        A command given in the middle of another goes before it, and that one then resumes with
        the dice already rolled. False if it could not be.
        """
        interrupted, active = self.pending, self._settled.active
        # A command would go before the arrival, and so to a map that is not the one on show.
        if interrupted and (
            not self.done or interrupted.battle.adventure.here != self._settled.adventure.here
        ):
            raise RefusalError(say("refusal.initiative_first"))
        self._run(CommandInput(command, by_person, lenient))
        self._undone_questions.clear()
        if interrupted is None:
            return True
        now_active = self._settled.active
        if self.pending or (active and active.id) != (now_active and now_active.id):
            return False
        return self.reopen(interrupted.attempt.until_first_choice())

    def answer(self, answer: int | None, *, always: bool = False) -> None:
        """The index of a choice, or the next die's face. None lets the app roll all that is asked for."""
        asked = self.pending.asked if self.pending else None
        if isinstance(asked, DieRequest):
            dice = asked.dice.sides
            self._give(
                (0,) * len(dice) if answer is None else replace(asked, dice=die(dice[0])).faces([answer])
            )
        elif isinstance(asked, GroupRequest) and answer is None:
            self.answer_group([row.default for row in asked.rows])
        elif isinstance(asked, Question) and answer is not None and 0 <= answer < len(asked.choices):
            self._give((~answer,), always=always)
        else:
            raise RefusalError(say("refusal.not_asked"))

    def answer_roll(self, numbers: Sequence[int]) -> None:
        """A face for each die, or their total."""
        if not (self.pending and isinstance(asked := self.pending.asked, DieRequest)):
            raise RefusalError(say("refusal.not_asked"))
        self._give(asked.faces(numbers), as_total=asked.is_total(numbers))

    def answer_group(self, answers: Sequence[RowAnswer]) -> None:
        """One for each row."""
        if not (self.pending and isinstance(asked := self.pending.asked, GroupRequest)):
            raise RefusalError(say("refusal.not_asked"))
        for row, answer in zip(asked.rows, answers, strict=True):
            if answer.face and (wanted := row.dice.get(answer.choice)):
                wanted.faces([answer.face])
        self._give((), rows=answers)

    def reopen(self, attempt: CommandInput) -> bool:
        """Go back into the middle of a command, unless the rules no longer lead there."""
        self.pending = None
        with suppress(RefusalError):
            self._run(attempt)
            return True
        return False

    def computer_move(self) -> Callable[[], Command | None]:
        """Works out what the computer does now. It has its own copy, so it may run while the window draws."""
        return partial(next_command, self._settled.copy(), self.players, ambushes=self._may_ambush())

    def branch(self) -> "Match":
        """A copy that another thread may play on, and that this match may then `adopt`."""
        branch = copy(self)
        branch.steps, branch._snapshots = list(self.steps), self._snapshots.copy()
        branch._undone_questions = []
        return branch

    def adopt(self, branch: "Match") -> None:
        vars(self).update(vars(branch))

    def battle_after(self, count: int) -> Battle:
        start, battle = self._snapshots.nearest(count)
        for done, step in enumerate(self.steps[start:count], start + 1):
            for event in step.events:
                event.apply(battle)
            self._snapshots.offer(done, battle)
        if battle.board == self._settled.board:
            battle.board = self._settled.board  # With all that has been worked out from it.
        return battle

    # Undo and redo go from one decision by a person to the next, since the computer would only play again.

    @property
    def can_undo(self) -> bool:
        attempt = self.pending.attempt if self.pending and self.done >= self.final_steps else None
        return bool(attempt and (attempt.by_person or attempt.asked)) or self._last_decision() is not None

    @property
    def can_redo(self) -> bool:
        return self.done < len(self.steps) or bool(self._undone_questions)

    def undo(self) -> None:
        if not self.can_undo:
            raise RefusalError(say("refusal.no_undo"))
        attempt = self.pending.attempt if self.pending else None
        if attempt is None or not (attempt.by_person or attempt.asked):
            self.go_to(self._last_decision() or 1)
            attempt = self.steps[self.done].attempt
        else:
            self._undone_questions.append((self.done, attempt))
        self.pending = None
        # Who answers may have changed since, so a question may no longer be put to anyone.
        for index in reversed(attempt.asked):
            if self._ask_again(attempt.truncated(index)):
                return

    def redo(self) -> None:
        if not self.can_redo:
            raise RefusalError(say("refusal.no_redo"))
        if self._undone_questions and self._undone_questions[-1][0] == self.done:
            self._ask_again(self._undone_questions.pop()[1])
            return
        done = self.done + 1
        while done < len(self.steps) and not self._is_decision(self.steps[done]):
            done += 1
        self.go_to(done)
        if done < len(self.steps) and not (attempt := self.steps[done].attempt).by_person and attempt.asked:
            self._ask_again(attempt.truncated(attempt.asked[0]))

    def go_to(self, done: int) -> None:
        self.pending, self.done = None, done
        self._settle(self.battle_after(done))

    def visit_of_last_fight(self) -> range:
        """The counts of steps done during one stay on the map in play: the last in which a turn began."""
        here, on, first, visits = self._settled.adventure.here, 0, 1, []
        for done, step in enumerate(self.steps[: self.done], 1):
            for event in step.events:
                if isinstance(event, MapEntered):
                    visits += [range(first, done)] * (on == here)
                    on, first = event.number, done
        visits.append(range(first, self.done + 1))
        fought = (
            visit
            for visit in reversed(visits)
            for step in self.steps[visit.start - 1 : visit.stop - 1]
            if any(isinstance(event, TurnBegan) for event in step.events)
        )
        return next(fought, visits[-1])

    def _give(
        self,
        answers: tuple[int, ...],
        *,
        as_total: bool = False,
        always: bool = False,
        rows: Sequence[RowAnswer] = (),
    ) -> None:
        """All that one prompt has gathered, which one undo takes back."""
        assert self.pending
        attempt = self.pending.attempt
        index, old = len(attempt.answers), attempt.given
        given = Given(
            old.totals + (index,) * as_total,
            old.always + (index,) * always,
            old.rows + tuple((index, row) for row in rows),
        )
        self._run(
            replace(attempt, answers=attempt.answers + answers, asked=(*attempt.asked, index), given=given)
        )
        self._undone_questions.clear()

    def _settle(self, battle: Battle) -> None:
        if battle.adventure.here != self._settled.adventure.here:
            # What the computer remembers of one map would mislead it on another.
            self.players = {side: type(player)() for side, player in self.players.items()}
        self._settled = battle

    def _may_ambush(self) -> bool:
        """What the GM has hidden stays so until a round begins, or until someone walks right up to it."""
        battle, events = self._settled, self.steps[self.done - 1].events if self.done else ()
        if self.players.keys() >= set(battle.sides()):
            return True
        if battle.round:
            sprung = isinstance(self.steps[self.done - 1].attempt.command, Ambush)
            return sprung or any(isinstance(event, RoundBegan) and event.round > 1 for event in events)
        walkers = [battle.creatures[event.who] for event in events if isinstance(event, Moved) and event.cost]
        return any(c.lies_in_wait and c.distance(walker) <= 1 for walker in walkers for c in battle.present())

    def _is_decision(self, step: Step) -> bool:
        unattended = self.players.keys() >= set(self._settled.sides())
        return unattended or step.attempt.by_person or bool(step.attempt.asked)

    def _last_decision(self) -> int | None:
        undoable = reversed(range(self.final_steps, self.done))
        return next((n for n in undoable if self._is_decision(self.steps[n])), None)

    def _ask_again(self, attempt: CommandInput) -> bool:
        """Go back to a command's question. If that is no longer asked, nothing happens."""
        with suppress(RefusalError):
            pending = self._try(attempt)
            if isinstance(pending, Pending) and pending.attempt.answers == attempt.answers:
                self.pending = pending
                return True
        return False

    def _run(self, attempt: CommandInput) -> None:
        outcome = self._try(attempt)
        if isinstance(outcome, Pending):
            self.pending = outcome
            return
        step, battle = outcome
        self._settle(battle)
        self.steps[self.done :] = [step]
        self._snapshots.forget_after(self.done)
        self.pending, self.done = None, self.done + 1
        self._snapshots.offer(self.done, self._settled)

    def _try(self, attempt: CommandInput) -> Pending | tuple[Step, Battle]:
        """Play a command on a copy, to its end or to a question."""
        drawn = self.steps[self.done - 1].drawn if self.done else 0
        answers = self.loaded_dice(self._settled, attempt) if self.loaded_dice else attempt.answers
        ctx = PlayContext(self._settled.copy(), self.seed, drawn, self.seating, self.players, answers)
        ctx.lenient, ctx.for_players, ctx.step = attempt.lenient, self.for_players, self.done
        ctx.given, asked = attempt.given, None
        try:
            execute(ctx, attempt.command)
        except UnansweredError as stop:
            asked = stop.asked
        attempt = replace(attempt, answers=tuple(ctx.answers)).truncated(len(ctx.answers))
        if asked:
            return Pending(attempt, asked, ctx.events, ctx.battle)
        return Step(ctx.events, ctx.drawn, attempt), ctx.battle
