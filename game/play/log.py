"""The log: events put into words, for the GM or for the players."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple, cast

from game.play.context import rolled_for
from game.play.match import Match
from game.rules import events as e
from game.rules.battle import Battle
from game.rules.checks import Modifiers, total
from game.rules.creature import Creature
from game.rules.effects.types import INSIDE, TEMPORARY_HP
from game.rules.vision.sight import in_view, in_view_along
from game.rules.vision.view import is_unknown_to, unknown_to
from game.text import Phrase, Text, Value, Who, say, term

_CHANGING_SIGHT = (
    e.Arrived,
    e.SightChanged,
    e.HiddenChanged,
    e.SideChanged,
    e.FogChanged,
    e.StatusChanged,
    e.Explored,
    e.MapEntered,
    e.CameIn,
)
_ON_THE_BOARD = (e.Moved, e.Explored, e.SightChanged, e.TerrainPainted, e.CameIn, e.HandoutChanged)
_SOMEONE = say("log.someone")
_FIGURE_ROLLS = (say("roll.recharge"), say("value.temporary_hp"))
"""The rolls whose result is itself one of the roller's figures."""
_LONGEST_ACTION = 500
"""In events. Outside a fight there are no turns to stop a search at."""
HEADINGS = ("map", "round", "turn")
"""The styles of the lines that divide the log."""
PAGE = 64
"""How many steps of the past are added to the log at a time."""


class LogLine(NamedTuple):
    text: Text
    style: str = "plain"
    """A tone, or: map, round, turn, aside, roll, passed, failed."""
    icon: str = ""


@dataclass(slots=True)
class LogEntry:
    """An event with what is needed to word it later, since a long log is mostly never read."""

    step: int
    event: e.Event
    creatures: Mapping[int, Creature]
    unseen: frozenset[int]
    """Whom the party could not see at the time."""
    party: str
    witnessed: e.Event | None
    """As much of the event as the party saw."""
    players_only: bool = False
    """A heading for a turn that began unseen. The GM's log already has one."""

    @property
    def rolls_initiative(self) -> bool:
        return isinstance(self.event, e.Rolled) and self.event.name == say("roll.initiative")

    def event_for(self, for_players: bool) -> e.Event | None:
        return self.witnessed if for_players else None if self.players_only else self.event

    def line(self, *, for_players: bool = False, withhold: bool = False) -> LogLine | None:
        if (event := self.event_for(for_players)) is None:
            return None
        subject = self.creatures.get(event.who) if event.who is not None else None
        if subject and isinstance(event, e.Moved) and event is not self.event:
            return None if subject.carries is not None else LogLine(say("log.out_of_sight", who=subject.who))
        line = self._describe(subject, for_players and withhold)
        return line._replace(text=self.censor(line.text)) if line and for_players else line

    def roll(self, *, for_players: bool, withhold: bool) -> e.Rolled | None:
        """If this is a roll, as much of it as may be shown."""
        if not isinstance(roll := self.event_for(for_players), e.Rolled):
            return None
        if for_players and withhold and self._is_foes_figure(roll):
            return None
        if for_players and isinstance(roll.name, Text):
            roll = replace(roll, name=self.censor(roll.name))
        return self._without_figures(roll) if for_players and withhold else roll

    def censor(self, text: Text) -> Text:
        """With no name in it of those whom the party could not see."""
        return without_names(text, self.unseen) if self.unseen else text

    def _is_foes_figure(self, roll: e.Rolled) -> bool:
        return roll.name in _FIGURE_ROLLS and (
            roll.who is None or self.creatures[roll.who].side != self.party
        )

    def _without_figures(self, roll: e.Rolled) -> e.Rolled:
        """A hero's target number gives an enemy's defence away as surely as the enemy's own."""
        if roll.who is None or self.creatures[roll.who].side != self.party:
            roll = replace(roll, bonuses=(), total=sum(roll.faces) if roll.against else roll.total)
        return replace(roll, against=())

    def _describe(self, subject: Creature | None, withhold: bool) -> LogLine | None:
        """`withhold` leaves out target numbers, and the figures of any creature outside the party."""
        who: Value = subject.who if subject else say("log.gm")
        hide_figures = withhold and (subject is None or subject.side != self.party)
        match self.event:
            case e.Noted(text=text, tone=tone, icon=icon):
                return LogLine(text, tone, icon)
            case e.Rolled() as roll if not (withhold and self._is_foes_figure(roll)):
                return _roll_line(who, self._without_figures(roll) if withhold else roll)
            case e.ActionUsed(name=name, target=target):
                if target is None or target == self.event.who:
                    return LogLine(say("log.uses", who=who, action=name))
                return LogLine(say("log.uses_on", who=who, action=name, other=self.creatures[target].who))
            case e.Moved(manner=manner, path=path, cost=cost) if subject and (cost or manner != "walk"):
                squares = len(path) - 1
                key = "summary.walks" if manner == "walk" and cost == squares else f"log.moved.{manner}"
                return LogLine(say(key, who=who, squares=squares, cost=cost))
            case e.Wounded(amount=amount, hp=hp, working=working):
                text = say("log.wounded" if amount else "log.unhurt", who=who, amount=amount)
                text = say("log.because", what=text, why=working) if working and not withhold else text
                return LogLine(
                    text if hide_figures or not amount else say("log.left", what=text, hp=hp),
                    "bad" if amount else "plain",
                )
            case e.Healed(amount=amount, hp=hp):
                text = say("log.healed", who=who, amount=amount)
                return LogLine(text if hide_figures else say("log.up_to", what=text, hp=hp), "good")
            case e.StatusChanged(status=status):
                return LogLine(
                    say(f"log.status.{status}", who=who), "good" if status == "standing" else "drama"
                )
            case e.ConditionAdded(condition=condition, quiet=False) if INSIDE in condition.tags:
                return LogLine(say("log.inside", who=who, zone=condition.name), icon=condition.icon)
            case e.ConditionAdded(condition=condition, quiet=False):
                unnumbered = hide_figures and condition.key == TEMPORARY_HP
                name = say("value.temporary_hp") if unnumbered else condition.name
                text = say("log.favoured" if condition.boon else "log.afflicted", who=who, condition=name)
                text = say("log.lasting", what=text, turns=condition.turns) if condition.turns else text
                return LogLine(
                    say("summary.sentence", what=text), "good" if condition.boon else "bad", condition.icon
                )
            case e.ConditionRemoved(key=key, name=name, quiet=False):
                name = say("value.temporary_hp") if hide_figures and key == TEMPORARY_HP else name
                return LogLine(say("log.relieved", who=who, condition=name))
            case e.HiddenChanged(hidden=True):
                return LogLine(say("log.hidden", who=who), icon="eye")
            case e.DoorChanged(door=door) if subject:
                return LogLine(say("log.door_opened" if door.open else "log.door_shut", who=who))
            case e.MapEntered(name=name):
                return LogLine(say("plain", text=name), "map")
            case e.FightBegan(ambushers=ambushers):
                return LogLine(say("log.fight" if ambushers is None else "log.ambush"), "round")
            case e.RoundBegan(round=number):
                return LogLine(say("log.round", round=number), "round")
            case e.TurnBegan() if subject:
                return LogLine(say("plain", text=who), "turn")
            case e.FightEnded(over=over, winner=winner):
                ending = (
                    say("log.won", side=side_name(winner))
                    if winner
                    else say("log.draw" if over else "log.peace")
                )
                return LogLine(ending, "round")
        return None


class BattleLog:
    """It may hold only the latest steps, since any others can be rebuilt from the match."""

    def __init__(self, since: int = 0) -> None:
        self.entries: list[LogEntry] = []
        self.since = since
        """The first step that it holds."""
        self._unseen: frozenset[int] | None = None

    @classmethod
    def of(cls, match: Match, start: int, end: int) -> "BattleLog":
        """The log of the steps from `start` up to `end`."""
        battle_log, battle = cls(start), match.battle_after(start)
        for step in range(start, end):
            for event in match.steps[step].events:
                battle_log.record(step, event, battle)
        return battle_log

    def record(self, step: int, event: e.Event, battle: Battle) -> LogEntry:
        """Apply an event to a battle, and add it to the log."""
        event.apply(battle)
        if self._unseen is None or isinstance(event, _CHANGING_SIGHT):
            self._unseen = unknown_to(battle, battle.party)
        unseen = self._unseen
        witnessed = _witnessed(event, battle, unseen)
        if isinstance(event, e.Rolled) and event.who is None:
            this_step = takewhile(lambda past: past.step == step, reversed(self.entries))
            witnessed = None if rolled_for(past.event for past in this_step) in unseen else witnessed
        entry = LogEntry(step, event, battle.creatures, unseen, battle.party, witnessed)
        self.entries.append(entry)
        if (
            battle.turn
            and isinstance(event, (*_CHANGING_SIGHT, e.ActionUsed))
            and self._lacks_heading(entry, battle)
        ):
            heading = e.TurnBegan(battle.turn.who)
            self.entries.append(replace(entry, event=heading, witnessed=heading, players_only=True))
        return entry

    def _lacks_heading(self, entry: LogEntry, battle: Battle) -> bool:
        """Whether one whose turn began unseen has just shown itself, or attacked someone in sight."""
        last = next((past for past in reversed(self.entries) if isinstance(past.event, e.TurnBegan)), None)
        if last is None or last.event.who not in last.unseen:
            return False
        if last.event.who not in entry.unseen:
            return True
        event = entry.event
        return (
            last.witnessed is None
            and isinstance(event, e.ActionUsed)
            and any(c.id not in entry.unseen for c in battle.living_on(event.covered or [event.at]))
        )

    def of_step(self, step: int) -> list[LogEntry]:
        first, end = (bisect_left(self.entries, n, key=lambda entry: entry.step) for n in (step, step + 1))
        return self.entries[first:end]

    def last_action(self, for_players: bool) -> e.ActionUsed | None:
        """The latest of this turn's that the reader has seen."""
        events = (entry.event_for(for_players) for entry in reversed(self.entries[-_LONGEST_ACTION:]))
        this_turn = takewhile(lambda event: not isinstance(event, e.TurnBegan | e.MapEntered), events)
        return next((event for event in this_turn if isinstance(event, e.ActionUsed)), None)

    def forget_from(self, step: int) -> None:
        """Forget that step and those after it."""
        while self.entries and self.entries[-1].step >= step:
            self.entries.pop()
        self._unseen, self.since = None, min(self.since, step)

    def forget_before(self, step: int) -> None:
        del self.entries[: bisect_left(self.entries, step, key=lambda entry: entry.step)]
        self.since = step

    def load_earlier(self, match: Match) -> int:
        """Add the steps just before those that it holds; how many entries that put in front."""
        earlier = BattleLog.of(match, max(0, self.since - PAGE), self.since)
        self.entries[:0], self.since = earlier.entries, earlier.since
        return len(earlier.entries)

    def lines(self, *, for_players: bool = False, withhold: bool = False) -> Iterator[LogLine]:
        return filter(
            None, (entry.line(for_players=for_players, withhold=withhold) for entry in self.entries)
        )


def steps_witnessed(match: Match) -> list[int]:
    """After how many steps the players had something new to see, their own turn or a visible foe's."""
    battle_log, battle, counts, saw_something = BattleLog(), match.battle_after(0), [], True
    for count, step in enumerate(match.steps, 1):
        for event in step.events:
            entry = battle_log.record(count, event, battle)
            saw_something = (
                saw_something
                or isinstance(entry.witnessed, _ON_THE_BOARD)
                or bool(entry.line(for_players=True))
            )
        if saw_something and not (battle.active and is_unknown_to(battle, battle.active, battle.party)):
            counts.append(count)
            saw_something = False
        battle_log.forget_before(count)
    return [*(counts if saw_something else counts[:-1]), len(match.steps)]


def _witnessed(event: e.Event, battle: Battle, unseen: frozenset[int]) -> e.Event | None:
    if event.who in unseen or (isinstance(event, e.Noted | e.Rolled) and event.secret):
        # A roll made out of sight is not shown, but what it does to the party is.
        return None
    if isinstance(event, e.Rolled) and event.target in unseen:
        return None
    if not battle.fog or not battle.explored:
        return event
    board = battle.board
    if isinstance(event, e.ActionUsed) and event.covered:
        # The GM may be preparing a room that the party has yet to find.
        if event.who is None and not any(map(in_view(battle).__getitem__, map(board.index, event.covered))):
            return None
        return replace(event, covered=tuple(at for at in event.covered if battle.explored[board.index(at)]))
    if isinstance(event, e.Moved) and (mover := battle.creatures[event.who]).side != battle.party:
        seen = in_view_along(battle, mover, event.path)
        if not all(seen[1:]):
            # It is seen to step into the dark and no farther, or only to vanish.
            end = 1 if event.manner == "teleport" else seen.index(False, 1) + 1
            return replace(event, path=event.path[:end], cost=0)
    return event


def side_name(side: str) -> Phrase:
    return term(side)


def itemised(modifiers: Modifiers, *, signed: bool = False) -> tuple[Text, ...]:
    """A sum's parts by name. Unless `signed`, the first is a score and the rest adjust it."""
    return tuple(
        say("modifier.signed" if signed or index else "modifier.score", name=name, value=value)
        for index, (name, value) in enumerate(modifiers)
    )


def _roll_line(who: Value, roll: e.Rolled) -> LogLine:
    text = say("roll.faces", dice=roll.dice, faces=roll.faces) if roll.faces else say("plain", text=roll.dice)
    if roll.bonuses:
        text = say("roll.plus", roll=text, parts=itemised(roll.bonuses, signed=True))
    if roll.faces != (roll.total,) or roll.bonuses:
        text = say("roll.total", roll=text, total=roll.total)
    if len(roll.against) == 1:
        text = say("roll.against_one", roll=text, goal=itemised(roll.against))
    elif roll.against:
        text = say("roll.against", roll=text, goal=total(roll.against), parts=itemised(roll.against))
    if roll.verdict:
        text = say("roll.verdict", roll=text, verdict=roll.verdict)
    style = "roll" if roll.passed is None else "passed" if roll.passed else "failed"
    return LogLine(say("log.roll", who=who, name=roll.name, roll=text), style, "dice-multiple")


def without_names(text: Text, unseen: frozenset[int]) -> Text:
    """A message with "someone" in place of those who cannot be seen."""

    def censor(value: Value) -> Value:
        if isinstance(value, Who) and value.creature in unseen:
            return _SOMEONE
        if isinstance(value, tuple):
            return cast(Value, tuple(map(censor, value)))
        return without_names(value, unseen) if isinstance(value, Text) else value

    return replace(text, values={name: censor(value) for name, value in text.values.items()})
