"""The log: events put into words, for the GM or for the players."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.play.match import Match
from game.rules import events as e
from game.rules.battle import Battle
from game.rules.checks import Modifiers, total
from game.rules.creature import Creature
from game.rules.view import veiled
from game.text import Phrase, Text, Value, Who, say, term

_CHANGING_SIGHT = (e.Arrived, e.Sighted, e.Concealed, e.Enlisted, e.Fogged, e.StatusChanged, e.Explored)
_SOMEONE = say("log.someone")
PAGE = 64
"""How many steps of the past are noted at a time."""


class Line(NamedTuple):
    text: Text
    style: str = "plain"
    """A tone, or: round, turn, roll, passed, failed."""
    icon: str = ""


@dataclass(slots=True)
class Entry:
    """An event with what is needed to word it later, since a long log is mostly never read."""

    step: int
    event: e.Event
    creatures: Mapping[int, Creature]
    unseen: frozenset[int]
    """Whom the party could not see at the time."""
    party: str

    @property
    def rolls_initiative(self) -> bool:
        return isinstance(self.event, e.Rolled) and self.event.name == say("roll.initiative")

    def line(self, *, for_players: bool = False, withhold: bool = False) -> Line | None:
        event = self.event
        if for_players and (event.who in self.unseen or (isinstance(event, e.Noted) and event.secret)):
            # A roll made out of sight is not shown, but what it does to the party is.
            return None
        subject = self.creatures.get(event.who) if event.who is not None else None
        line = self._word(subject, for_players and withhold)
        return (
            line._replace(text=without_names(line.text, self.unseen))
            if line and for_players and self.unseen
            else line
        )

    def _word(self, subject: Creature | None, withhold: bool) -> Line | None:
        who: Value = subject.who if subject else say("log.gm")
        guarded = withhold and (subject is None or subject.side != self.party)
        match self.event:
            case e.Noted(text=text, tone=tone, icon=icon):
                return Line(text, tone, icon)
            case e.Rolled() as roll:
                return _roll_line(who, roll, withhold, guarded)
            case e.Launched(name=name, target=target):
                if target is None or target == self.event.who:
                    return Line(say("log.uses", who=who, action=name))
                return Line(say("log.uses_on", who=who, action=name, other=self.creatures[target].who))
            case e.Moved(manner=manner, path=path, cost=cost) if subject and (cost or manner != "walk"):
                return Line(say(f"log.moved.{manner}", who=who, squares=len(path) - 1, cost=cost))
            case e.Wounded(amount=amount, hp=hp, working=working):
                text = say("log.wounded" if amount else "log.unhurt", who=who, amount=amount)
                text = say("log.because", what=text, why=working) if working and not withhold else text
                return Line(
                    text if guarded or not amount else say("log.left", what=text, hp=hp),
                    "bad" if amount else "plain",
                )
            case e.Healed(amount=amount, hp=hp):
                text = say("log.healed", who=who, amount=amount)
                return Line(text if guarded else say("log.up_to", what=text, hp=hp), "good")
            case e.StatusChanged(status=status):
                return Line(say(f"log.status.{status}", who=who), "good" if status == "standing" else "drama")
            case e.Afflicted(condition=condition, quiet=False):
                text = say("log.afflicted", who=who, condition=condition.name)
                text = say("log.lasting", what=text, turns=condition.turns) if condition.turns else text
                return Line(text, "good" if condition.boon else "bad", condition.icon)
            case e.Relieved(name=name, quiet=False):
                return Line(say("log.relieved", who=who, condition=name))
            case e.Concealed(hidden=True):
                return Line(say("log.hidden", who=who), icon="eye")
            case e.DoorChanged(door=door) if subject:
                return Line(say("log.door_opened" if door.open else "log.door_shut", who=who))
            case e.FightBegan():
                return Line(say("log.fight"), "round")
            case e.RoundBegan(round=number):
                return Line(say("log.round", round=number), "round")
            case e.TurnBegan() if subject:
                return Line(say("plain", text=who), "turn")
            case e.FightEnded(over=over, winner=winner):
                ending = (
                    say("log.won", side=side_name(winner))
                    if winner
                    else say("log.draw" if over else "log.peace")
                )
                return Line(ending, "round")
        return None


class Chronicle:
    """It may hold only the latest steps, since any others can be noted again from the match."""

    def __init__(self, since: int = 0) -> None:
        self.entries: list[Entry] = []
        self.since = since
        """The first step that it holds."""
        self._unseen: frozenset[int] | None = None

    def record(self, step: int, event: e.Event, battle: Battle) -> Entry:
        """Apply an event to a battle, and note it."""
        event.apply(battle)
        if self._unseen is None or isinstance(event, _CHANGING_SIGHT):
            self._unseen = veiled(battle, battle.party)
        self.entries.append(entry := Entry(step, event, battle.creatures, self._unseen, battle.party))
        return entry

    def cut(self, step: int) -> None:
        """Forget that step and those after it."""
        while self.entries and self.entries[-1].step >= step:
            self.entries.pop()
        self._unseen, self.since = None, min(self.since, step)

    def forget_before(self, step: int) -> None:
        del self.entries[: bisect_left(self.entries, step, key=lambda entry: entry.step)]
        self.since = step

    def recall(self, match: Match) -> int:
        """Note the steps just before those that it holds; how many entries that put in front."""
        earlier = Chronicle(max(0, self.since - PAGE))
        battle = match.battle_after(earlier.since)
        for step in range(earlier.since, self.since):
            for event in match.steps[step].events:
                earlier.record(step, event, battle)
        self.entries[:0], self.since = earlier.entries, earlier.since
        return len(earlier.entries)

    def lines(self, *, for_players: bool = False, withhold: bool = False) -> Iterator[Line]:
        return filter(
            None, (entry.line(for_players=for_players, withhold=withhold) for entry in self.entries)
        )


def side_name(side: str) -> Phrase:
    return term(side)


def itemised(modifiers: Modifiers, *, signed: bool = False) -> tuple[Text, ...]:
    """A sum's parts by name. Unless `signed`, the first is a score and the rest adjust it."""
    return tuple(
        say("modifier.signed" if signed or place else "modifier.score", name=name, value=value)
        for place, (name, value) in enumerate(modifiers)
    )


def _roll_line(who: Value, roll: e.Rolled, withhold: bool, guarded: bool) -> Line:
    text = say("roll.faces", dice=roll.dice, faces=roll.faces) if roll.faces else say("plain", text=roll.dice)
    if roll.bonuses and not guarded:
        text = say("roll.plus", roll=text, parts=itemised(roll.bonuses, signed=True))
    if (roll.faces != (roll.total,) or roll.bonuses) and not (guarded and roll.against):
        text = say("roll.total", roll=text, total=roll.total)
    # A hero's target number gives an enemy's defence away as surely as the enemy's own.
    if len(roll.against) == 1 and not withhold:
        text = say("roll.against_one", roll=text, goal=itemised(roll.against))
    elif roll.against and not withhold:
        text = say("roll.against", roll=text, goal=total(roll.against), parts=itemised(roll.against))
    if roll.verdict:
        text = say("roll.verdict", roll=text, verdict=roll.verdict)
    style = "roll" if roll.passed is None else "passed" if roll.passed else "failed"
    return Line(say("log.roll", who=who, name=roll.name, roll=text), style, "dice-multiple")


def without_names(text: Text, unseen: frozenset[int]) -> Text:
    """A message with "someone" in place of those who cannot be seen."""

    def veil(value: Value) -> Value:
        if isinstance(value, Who) and value.creature in unseen:
            return _SOMEONE
        if isinstance(value, tuple):
            return tuple(
                _SOMEONE if isinstance(item, Who) and item.creature in unseen else item for item in value
            )
        return without_names(value, unseen) if isinstance(value, Text) else value

    return replace(text, values={name: veil(value) for name, value in text.values.items()})
