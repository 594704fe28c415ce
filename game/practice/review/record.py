"""A finished match cut into turns, in a form that can go to another process."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.play.context import Seating
from game.play.match import Match, Step
from game.practice.auto_battle import picklable_copy
from game.rules.battle import Battle
from game.rules.commands import Act, Command, EndTurn, Move, UseDoor
from game.rules.creature import Status
from game.rules.events import ActionUsed, FightEnded, Moved, TurnBegan
from game.rules.vision.view import unknown_to
from game.text import Text, say

_ORDINARY = (Move, Act, UseDoor, EndTurn)


class Record(NamedTuple):
    start: Battle
    seed: int
    seating: Seating
    steps: Sequence[Step]
    first: int
    """How many steps of the match come before these."""
    drawn: int
    """How many dice those have used."""

    @classmethod
    def of(cls, match: Match) -> "Record":
        """Of one visit to the map in play."""
        first, last = (visit := match.visit_of_last_fight())[0], visit[-1]
        start = picklable_copy(match.battle_after(first), fog=True)
        return cls(
            start,
            match.seed,
            match.seating,
            match.steps[first:last],
            first,
            match.steps[first - 1].drawn,
        )


class RecordedStep(NamedTuple):
    """One step of the match, with the battle before and after it."""

    number: int
    """How many steps come before it."""
    step: Step
    drawn: int
    """How many dice had been used before it."""
    before: Battle
    after: Battle

    @property
    def command(self) -> Command:
        return self.step.attempt.command

    @property
    def ordinary(self) -> bool:
        """Played by the rules, and not overruled by the GM."""
        return isinstance(self.command, _ORDINARY) and not self.step.attempt.lenient


def turns_of(record: Record) -> Iterator[list[RecordedStep]]:
    """The steps of each turn of a fight. What happens while movement is free is left out."""
    battle, drawn, turn = record.start, record.drawn, list[RecordedStep]()
    for number, step in enumerate(record.steps, record.first):
        before, battle = battle, battle.copy()
        for event in step.events:
            event.apply(battle)
        if before.turn:
            turn.append(RecordedStep(number, step, drawn, before, battle))
        if turn and any(isinstance(event, TurnBegan | FightEnded) for event in step.events):
            yield turn
            turn = []
        drawn = step.drawn
    if turn:
        yield turn


def turns_seen(record: Record) -> list[list[RecordedStep]]:
    """The turns as if the creatures that the party never saw had not been there."""
    battle = record.start.copy()
    seen = battle.creatures.keys() - unknown_to(battle, battle.party)
    for step in record.steps:
        for event in step.events:
            event.apply(battle)
        seen |= battle.creatures.keys() - unknown_to(battle, battle.party)

    def without_unseen(whole: Battle) -> Battle:
        known = whole.copy()
        known.turn_order = tuple(who for who in whole.turn_order if who in seen)
        for who in whole.creatures.keys() - seen:
            known.creatures[who].status = Status.REMOVED
        return known

    return [
        [each._replace(before=without_unseen(each.before), after=without_unseen(each.after)) for each in turn]
        for turn in turns_of(record)
        if turn[0].before.turn and turn[0].before.turn.who in seen
    ]


def summary(turn: Sequence[RecordedStep]) -> Text:
    """What the active creature did, in a few words."""
    actions: list[Text] = []
    for recorded in turn:
        for event in recorded.step.events:
            if not recorded.before.turn or event.who != recorded.before.turn.who:
                continue
            if isinstance(event, Moved) and event.manner in ("walk", "dash"):
                actions.append(say("review.did.move", squares=len(event.path) - 1))
            elif isinstance(event, ActionUsed) and event.target is not None:
                other = recorded.after.creatures[event.target].who
                actions.append(say("review.did.use_on", action=event.name, other=other))
            elif isinstance(event, ActionUsed):
                actions.append(say("plain", text=event.name))
    return say("review.did", deeds=tuple(actions[:6])) if actions else say("review.did.nothing")
