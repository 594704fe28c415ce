"""The log in short: one sentence for each action, with its dice and working kept as details."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import NamedTuple

from game.play.log import HEADINGS, LogEntry, LogLine
from game.rules import events as e
from game.rules.creature import STANDING, Status
from game.rules.effects.types import INSIDE
from game.text import Phrase, Text, Who, listed, say

_MOST_CLAUSES = 4
_AND = say("summary.and")
"""In place of a name that has just been given: "Ada misses, and takes 3 damage"."""
_RESISTED = say("verdict.resisted")
_INITIATIVE = LogLine(say("summary.initiative"), "aside", "dice-multiple")
_ICONS = {"blow": "sword", "shot": "bow-arrow", "blast": "fire", "spell": "auto-fix", "cure": "heart-plus"}


class Summary(NamedTuple):
    line: LogLine
    details: tuple[LogLine, ...] = ()


@dataclass
class _Outcome:
    """All that an action has done to one creature."""

    who: Phrase | Who
    damage: int | None = None
    healing: int = 0
    status: Status = STANDING
    conditions: list[tuple[Phrase, bool]] = field(default_factory=list)
    """The name of each, and whether it is a boon."""
    affected: bool = False
    pushed: bool = False
    missed: bool = False
    avoided: bool = False
    """The last check about it went its way."""
    resisted: bool = False
    """That check was a save or the like, so nobody's aim was at fault."""

    @property
    def touched(self) -> bool:
        return self.damage is not None or bool(
            self.healing or self.conditions or self.affected or self.pushed or self.status != STANDING
        )

    @property
    def is_only_affected(self) -> bool:
        """By a condition that bears the action's own name, which goes without saying."""
        return self.affected and replace(self, affected=False) == _Outcome(
            self.who, avoided=self.avoided, resisted=self.resisted
        )

    def clause(self, who: Phrase | Who, count: int = 1) -> Text:
        """`who` may be a list of `count` creatures who all fared alike."""
        if self.damage:
            key = "wounded" if self.status == STANDING else f"wounded.{self.status}"
        elif self.status != STANDING:
            key = self.status
        elif self.healing or self.pushed:
            key = "healed" if self.healing else "pushed"
        elif self.conditions and count == 1:
            return self.condition_clause(who)
        else:
            key = "affected" if self.conditions or self.affected else "unhurt"
        text = say(f"summary.{key}", who=who, count=count, amount=self.damage or self.healing)
        if not self.conditions or self.status != STANDING:
            return text
        if count == 1:
            return say("summary.also", what=text, more=self.condition_clause(_AND))
        return say("log.because", what=text, why=tuple(name for name, _ in self.conditions))

    def condition_clause(self, who: Phrase | Who) -> Text:
        clauses = (
            say("log.favoured" if boon else "log.afflicted", who=_AND if index else who, condition=name)
            for index, (name, boon) in enumerate(self.conditions)
        )
        return reduce(lambda what, more: say("summary.also", what=what, more=more), clauses)


class _Action:
    """An action, and what has come of it so far."""

    def __init__(self, entry: LogEntry, used: e.ActionUsed, for_players: bool) -> None:
        self.entry, self.used, self._for_players = entry, used, for_players
        self.details: list[LogLine] = []
        self._outcomes: dict[int, _Outcome] = {}
        self._critical = False

    def add(self, entry: LogEntry, event: e.Event) -> None:
        if isinstance(event, e.Rolled) and event.passed is not None:
            by_actor = event.who in (self.used.who, None)
            about = (self.used.target if event.target is None else event.target) if by_actor else event.who
            if about is not None and about != self.used.who:
                outcome = self._outcome(entry, about)
                outcome.avoided = event.passed != by_actor
                outcome.resisted = outcome.avoided and (not by_actor or event.verdict == _RESISTED)
        if event.who is None:
            return
        match event:
            case e.Noted(tone="critical"):
                self._critical = True
            case e.AttackRolled(hit=hit):
                self._outcome(entry, event.who).missed = not hit
            case e.Wounded(amount=amount):
                outcome = self._outcome(entry, event.who)
                outcome.damage = (outcome.damage or 0) + amount
            case e.Healed(amount=amount):
                self._outcome(entry, event.who).healing += amount
            case e.StatusChanged(status=status):
                self._outcome(entry, event.who).status = status
            case e.ConditionAdded(condition=condition) if (
                INSIDE in condition.tags and not condition.modifiers
            ):
                pass  # What the zone does to it follows.
            case e.ConditionAdded(condition=condition, quiet=False) if condition.name == self.used.name:
                self._outcome(entry, event.who).affected = True
            case e.ConditionAdded(condition=condition, quiet=False):
                name = self._censor(entry, condition.name)
                self._outcome(entry, event.who).conditions.append((name, condition.boon))
            case e.Moved(manner="push"):
                self._outcome(entry, event.who).pushed = True

    def summary(self, finished: bool) -> Summary:
        """Until it is `finished`, a defence that has passed may yet let some damage through."""
        used, entry = self.used, self.entry
        has_target = used.target not in (None, used.who)
        told = {
            who: outcome
            for who, outcome in self._outcomes.items()
            if outcome.touched
            or (outcome.missed and has_target)
            or (finished and (outcome.missed or outcome.avoided))
        }
        names = {"who": self._name(entry, used.who), "action": self._censor(entry, used.name)}
        own = told.pop(used.who) if used.who in told and (has_target or len(told) == 1) else None
        clauses = []
        if used.target is not None and has_target:
            target, other = told.pop(used.target, None) or _Outcome(""), self._name(entry, used.target)
            verb = _verb(used, target)
            text = say(f"summary.{verb}", other=other, amount=target.damage or target.healing, **names)
            if target.conditions and verb == "uses_on":
                text = say("summary.also", what=text, more=target.condition_clause(say("summary.who")))
            elif target.conditions and target.status == STANDING:
                clauses.append(target.condition_clause(other))
        elif affected := [told.pop(who).who for who in list(told) if told[who].is_only_affected]:
            text = say("summary.uses_on", other=listed(affected), **names)
        else:
            text = say("summary.uses", **names)
        if own and own.touched and not own.is_only_affected:
            text = say("summary.also", what=text, more=own.clause(_AND))
        for index, clause in enumerate([*clauses, *_clauses(list(told.values()))]):
            text = say(
                "summary.beside" if index or has_target else "summary.results", what=text, results=clause
            )
        fell = any(outcome.status != STANDING for outcome in self._outcomes.values())
        text = say("summary.critical" if self._critical else "summary.sentence", what=text)
        return Summary(LogLine(text, "drama" if fell else "plain", _ICONS[used.style]), tuple(self.details))

    def _outcome(self, entry: LogEntry, who: int) -> _Outcome:
        return self._outcomes.setdefault(who, _Outcome(self._name(entry, who)))

    def _name(self, entry: LogEntry, who: int | None) -> Phrase:
        return self._censor(
            entry, say("log.gm") if who is None else say("plain", text=entry.creatures[who].who)
        )

    def _censor(self, entry: LogEntry, words: Phrase) -> Phrase:
        return entry.censor(words) if self._for_players and isinstance(words, Text) else words


def _clauses(outcomes: Sequence[_Outcome]) -> list[Text]:
    """One for all who fared alike: the fallen first, and last those who escape."""
    groups: list[list[_Outcome]] = []
    for outcome in sorted(
        (each for each in outcomes if each.touched), key=lambda each: each.status == STANDING
    ):
        alike = next((group for group in groups if group[0].clause("") == outcome.clause("")), None)
        alike.append(outcome) if alike else groups.append([outcome])
    clauses = [group[0].clause(listed([each.who for each in group]), len(group)) for group in groups]
    if len(clauses) > _MOST_CLAUSES:
        rest = sum(map(len, groups[_MOST_CLAUSES - 1 :]))
        clauses[_MOST_CLAUSES - 1 :] = [say("summary.others", count=rest)]
    if spared := [outcome.who for outcome in outcomes if not outcome.touched]:
        clauses.append(say("summary.escapes", names=listed(spared), count=len(spared)))
    return clauses


def _verb(used: e.ActionUsed, target: _Outcome) -> str:
    if target.status != STANDING:
        return "kills" if target.status == Status.DEAD else "fells"
    if target.damage is not None:
        return "hits" if target.damage else "hits_in_vain"
    if target.healing:
        return "heals"
    if target.touched:
        return "pushes" if target.pushed else "uses_on"
    if target.missed and not (target.resisted and used.style == "spell"):
        return "misses"
    if target.avoided:
        return "is_avoided" if used.style in ("blow", "shot") else "is_resisted"
    return "attacks" if used.style in ("blow", "shot") else "uses_on"


def summarise(
    entries: Sequence[LogEntry], *, for_players: bool, withhold: bool, finished: bool = True
) -> list[Summary]:
    """The entries of one step. Only those that the reader may see decide how they are grouped."""
    parts: list[Summary | _Action] = []
    actions: list[_Action] = []
    """Those under way, the latest last: a free attack may come in the middle of another action."""
    rolls: list[tuple[LogEntry, LogLine]] = []
    """Made outside any action, and waiting for what they lead to."""
    for entry in entries:
        if (event := entry.event_for(for_players)) is None:
            continue
        line = entry.line(for_players=for_players, withhold=withhold)
        walks = isinstance(event, e.Moved) and event.manner == "walk"
        if entry.rolls_initiative or walks or (line and line.style in HEADINGS):
            actions = []
        if isinstance(event, e.ActionUsed):
            actions.append(_Action(entry, event, for_players))
            parts += [*_rolls_alone(rolls, for_players, withhold), actions[-1]]
            rolls = []
        elif actions:
            if isinstance(event, e.Wounded | e.AttackRolled):
                actions.sort(key=lambda action: action.used.who == event.by)
            actions[-1].add(entry, event)
            if line and isinstance(event, e.Noted) and event.tone in ("drama", "gm"):
                parts.append(Summary(line))
            elif line:
                actions[-1].details.append(line)
        elif line and (isinstance(event, e.Rolled) or (rolls and line.style == "roll")):
            rolls.append((entry, line))
        elif line:
            if walks or line.style in HEADINGS or any(roll.rolls_initiative for roll, _ in rolls):
                parts += _rolls_alone(rolls, for_players, withhold)
                rolls = []
            parts.append(_result(entry, event, line, tuple(line for _, line in rolls)))
            rolls = []
    parts += _rolls_alone(rolls, for_players, withhold)
    return _with_one_initiative(
        part.summary(finished or part not in actions) if isinstance(part, _Action) else part for part in parts
    )


def _with_one_initiative(summaries: Iterable[Summary]) -> list[Summary]:
    """Its rolls stay together, though a critical among them has a line of its own."""
    merged: list[Summary] = []
    first = None
    for summary in summaries:
        if summary.line.style in HEADINGS:
            first = None
        elif summary.line == _INITIATIVE and first is not None:
            merged[first] = Summary(_INITIATIVE, merged[first].details + summary.details)
            continue
        elif summary.line == _INITIATIVE:
            first = len(merged)
        merged.append(summary)
    return merged


def _result(entry: LogEntry, event: e.Event, line: LogLine, rolls: tuple[LogLine, ...]) -> Summary:
    """What happens outside any action, such as a trap's wound, with the rolls that led to it."""
    if isinstance(event, e.Wounded):
        clause = _Outcome("", event.amount).clause(entry.creatures[event.who].who)
        return Summary(line._replace(text=say("summary.sentence", what=clause)), (*rolls, line))
    if isinstance(event, e.Moved) and event.cost and event.manner == "walk":
        text = say("summary.walks", who=entry.creatures[event.who].who, squares=len(event.path) - 1)
        return Summary(LogLine(text, "aside"), (line,) * (event.cost != len(event.path) - 1))
    return Summary(line, rolls)


def _rolls_alone(
    rolls: Sequence[tuple[LogEntry, LogLine]], for_players: bool, withhold: bool
) -> Iterator[Summary]:
    if initiative := tuple(line for entry, line in rolls if entry.rolls_initiative):
        yield Summary(_INITIATIVE, initiative)
    for index, (entry, line) in enumerate(rolls):
        if not entry.rolls_initiative and (roll := entry.roll(for_players=for_players, withhold=withhold)):
            who = say("log.gm") if roll.who is None else entry.creatures[roll.who].who
            text = say("summary.roll", who=who, name=roll.name, result=roll.verdict or roll.total)
            readings = (
                each for noted, each in rolls[index + 1 : index + 2] if isinstance(noted.event, e.Noted)
            )
            yield Summary(line._replace(text=text), (line, *readings))
