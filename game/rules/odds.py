"""Exact odds, found by playing a rule once for each way that its dice can fall."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from game.rules.actions import Action, Order
from game.rules.battle import Battle, fields_of_battle
from game.rules.checks import Check, Modifiers, Verdict, total
from game.rules.creature import Creature, fields_of_creature
from game.rules.dice import Dice, face_at
from game.rules.events import Afflicted, Event, Healed, Moved, Struck, Wounded
from game.rules.fates import Fate, Odds
from game.rules.quick_table import Chooser, first_choice
from game.rules.table import Choice, Question, Row, Table
from game.text import Phrase, say

__all__ = ["Fate", "Odds", "forecast", "odds_of", "odds_of_choice"]

NEGLIGIBLE = 1e-9
"""Exploding dice are followed no further than this."""
MOST_BRANCHES = 12_000
SAMPLES = 4_000
_PUSHED = say("odds.pushed")
Outcome = TypeVar("Outcome")


def odds_of(battle: Battle, actor: Creature, action: Action, order: Order, target: Creature) -> Odds:
    return forecast(battle, lambda table: action.perform(table, actor, order), actor, target)


def odds_of_choice(battle: Battle, question: Question, choice: Choice) -> Odds | None:
    """With the chooser as the actor, and the creature that the question is about as the target."""
    sequel = question.sequel
    if sequel is None or question.who is None:
        return None
    other = battle.creatures.get(question.about) if question.about is not None else None
    return forecast(battle, lambda table: sequel(table, choice), battle.creatures[question.who], other)


def forecast(
    battle: Battle,
    play: Callable[[Table], object],
    actor: Creature,
    target: Creature | None,
    grain: float = 0,
    choose: Chooser = first_choice,
) -> Odds:
    """The battle is left as it was.

    A branch less likely than `grain` forks no further and takes each roll's middle outcome, which is
    much quicker, and near enough for the computer.
    """
    table = _EveryBranch(battle, actor, target, grain, choose)
    for _ in range(MOST_BRANCHES):
        table.play(play)
        if not table.next_branch():
            return table.with_endings()
    table = _Samples(battle, actor, target, choose)
    for _ in range(SAMPLES):
        table.play(play)
    return table.odds


class _NegligibleError(Exception):
    pass


@dataclass
class _Ending:
    odds: Odds
    chance: float = 0
    """That it comes to this ending."""


class _EveryBranch(Table):
    narrating = False
    forecasting = True

    def __init__(
        self, battle: Battle, actor: Creature, target: Creature | None, grain: float, choose: Chooser
    ) -> None:
        super().__init__(battle)
        self.odds = Odds()
        self._actor, self._target, self._grain, self._choose = actor, target, grain, choose
        self._forks: list[list[Any]] = []
        """For each roll on the present branch: its outcomes with their chances, and which is taken."""
        self._depth, self._chance = 0, 1.0
        self._events: list[Event] = []
        self._before: dict[int, tuple[Any, ...]] = {}
        self._checks: dict[str, int] = {}
        self._ending: _Ending | None = None
        self._endings: dict[Hashable, _Ending] = {}

    def play(self, play: Callable[[Table], object]) -> None:
        battle = self.battle
        fields = fields_of_battle(battle)
        self._depth, self._chance, self._events, self._before, self._ending = 0, 1.0, [], {}, None
        try:
            play(self)
            self._tally()
        except _NegligibleError:
            pass
        finally:
            # Putting fields back, rather than playing on a copy, keeps the rule's own creatures valid.
            Battle.__init__(battle, *fields)
            for number, before in self._before.items():
                Creature.__init__(battle.creatures[number], *before)

    def next_branch(self) -> bool:
        forks = self._forks
        while forks and forks[-1][1] + 1 == len(forks[-1][0]):
            forks.pop()
        if forks:
            forks[-1][1] += 1
        return bool(forks)

    def emit(self, event: Event) -> None:
        if event.who is not None and event.who not in self._before:
            self._before[event.who] = fields_of_creature(self.battle.creatures[event.who])
        event.apply(self.battle)
        self._events.append(event)

    def answer(self, question: Question) -> Choice:
        return self._choose(self.battle, question)

    def concerned(self, creatures: list[Creature]) -> list[Creature]:
        return [creature for creature in creatures if creature is self._target]

    def conclude(self, ending: Callable[[Table], object], like: Hashable = None) -> None:
        actor, target = self._actor, self._target or self._actor
        key: Hashable = len(self._endings) if like is None else (like, actor.status, target.status)
        # An ending that wounds or heals nobody is the same whatever hit points are left.
        if key in self._endings and _touches_hit_points(self._endings[key].odds):
            key = key, actor.hp, target.hp
        if key not in self._endings:
            # Likelier branches may share this ending, so it is not made as coarse as this one would allow.
            grain = self._grain / max(self._chance, 0.1)
            self._endings[key] = _Ending(
                forecast(self.battle, ending, actor, self._target, grain, self._choose)
            )
        self._ending = self._endings[key]
        self._ending.chance += self._chance

    def with_endings(self) -> Odds:
        odds = self.odds
        for ending in self._endings.values():
            odds.estimate |= ending.odds.estimate
            for check, chance in ending.odds.checks:
                self._list(check, chance * ending.chance)
            for name, dice, bonuses, chance in ending.odds.rolls:
                self._list_roll(name, dice, bonuses, chance * ending.chance)
            for fate, last in ((odds.target, ending.odds.target), (odds.actor, ending.odds.actor)):
                fate.healing += last.healing * ending.chance
                for key, (name, chance) in last.effects.items():
                    fate.add_effect(key, name, chance * ending.chance)
                for condition, chance in last.conditions.values():
                    fate.add_condition(condition, chance * ending.chance)
        return odds

    def throw(self, who: int | None, name: Phrase, sides: int) -> int:
        return self._fork(Dice((sides,)).chances)

    def roll(self, who: int | None, name: Phrase, dice: Dice, bonuses: Modifiers = ()) -> int:
        if self._depth == len(self._forks):
            self._list_roll(name, dice, bonuses, self._chance)
        return self._fork(dice.chances) + total(bonuses)

    def look_up(self, who: int | None, name: Phrase, rows: Sequence[Row]) -> int:
        def chances() -> list[tuple[int, float]]:
            ends = [0, *(row.last for row in rows)]
            return [(place, (ends[place + 1] - ends[place]) / ends[-1]) for place in range(len(rows))]

        return self._fork(chances)

    def check(self, check: Check) -> Verdict:
        def chances() -> list[tuple[Verdict, float]]:
            self._list(check, self._chance)
            faces: dict[Verdict, int] = defaultdict(int)
            for face in range(1, check.sides + 1):
                faces[check.read(face)] += 1
            return [(verdict, count / check.sides) for verdict, count in faces.items()]

        return self._fork(chances)

    def _fork(self, chances: Callable[[], Sequence[tuple[Outcome, float]]]) -> Outcome:
        if self._depth == len(self._forks):
            if self._chance < NEGLIGIBLE:
                raise _NegligibleError
            fine = self._chance >= self._grain
            self._forks.append([chances() if fine else [(_outcome_at(chances(), 0.5), 1.0)], 0])
        outcomes, taken = self._forks[self._depth]
        outcome: Outcome = outcomes[taken][0]
        self._depth += 1
        self._chance *= outcomes[taken][1]
        return outcome

    def _list(self, check: Check, chance: float) -> None:
        checks = self.odds.checks
        place = self._checks.setdefault(f"{check.who}{check.name}", len(checks))
        if place == len(checks):
            checks.append((check, 0))
        checks[place] = checks[place][0], checks[place][1] + chance

    def _list_roll(self, name: Phrase, dice: Dice, bonuses: Modifiers, chance: float) -> None:
        rolls = self.odds.rolls
        for place, (listed, *written, so_far) in enumerate(rolls):
            if (listed, written) == (name, [dice, bonuses]):
                rolls[place] = name, dice, bonuses, so_far + chance
                return
        rolls.append((name, dice, bonuses, chance))

    def _tally(self) -> None:
        odds, chance = self.odds, self._chance
        for creature, fate in ((self._target, odds.target), (self._actor, odds.actor)):
            if creature is None:
                continue
            damage = 0
            hit: float | None = None
            for event in self._events:
                if event.who != creature.id:
                    continue
                if type(event) is Wounded:
                    damage += event.amount
                elif type(event) is Struck:
                    hit = hit or event.hit
                elif type(event) is Healed:
                    fate.healing += event.amount * chance
                elif type(event) is Afflicted:
                    fate.add_condition(event.condition, chance)
                    if not event.quiet:
                        fate.add_effect(event.condition.key, event.condition.name, chance)
                elif type(event) is Moved and event.manner == "push":
                    fate.add_effect("pushed", _PUSHED, chance)
            if self._ending is None:
                fate.damage[damage] += chance
                fate.down += chance * (not creature.standing)
            else:
                ending = self._ending.odds
                last = ending.target if fate is odds.target else ending.actor
                for more, share in last.damage.items():
                    fate.damage[damage + more] += chance * share
                fate.down += chance * last.down
                hit = hit or (hit if ending.hit is None else ending.hit)
            if hit is not None and fate is odds.target:
                odds.hit = (odds.hit or 0) + chance * hit


class _Samples(_EveryBranch):
    def __init__(self, battle: Battle, actor: Creature, target: Creature | None, choose: Chooser) -> None:
        super().__init__(battle, actor, target, 0, choose)
        self.odds.estimate = True
        self._drawn = 0

    def conclude(self, ending: Callable[[Table], object], like: Hashable = None) -> None:
        ending(self)

    def _fork(self, chances: Callable[[], Sequence[tuple[Outcome, float]]]) -> Outcome:
        self._chance, self._drawn = 1 / SAMPLES, self._drawn + 1
        return _outcome_at(chances(), face_at(0, self._drawn, 2**53) / 2**53)


def _outcome_at(outcomes: Sequence[tuple[Outcome, float]], mark: float) -> Outcome:
    """The outcome at which the chances so far add up to `mark`."""
    for outcome, chance in outcomes:
        mark -= chance
        if mark <= 0:
            return outcome
    return outcomes[-1][0]


def _touches_hit_points(odds: Odds) -> bool:
    return any(fate.healing or any(fate.damage) for fate in (odds.target, odds.actor))
