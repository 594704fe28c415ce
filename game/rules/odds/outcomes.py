"""The ways in which one strike can end, each with its damage and what it leaves for the next strike."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.events import ConditionAdded, ConditionRemoved, CounterChanged, Event, Wounded
from game.rules.odds.forecast import EveryBranch, NotTheEndError
from game.rules.odds.results import Odds
from game.rules.quick_context import first_choice


@dataclass(frozen=True, slots=True)
class Change:
    """A condition gained or lost, or a counter set."""

    subject: Hashable
    """Whose, and which. A later change to the same subject replaces this one."""
    value: Hashable
    event: Event = field(compare=False)


Changes = frozenset[Change]


class Outcome(NamedTuple):
    damage: int = 0
    down: bool = False
    turn_lost: bool = False
    changes: Changes = frozenset()


def outcomes_of(
    battle: Battle, play: Callable[[Context], object], actor: Creature, target: Creature
) -> dict[Outcome, float] | None:
    """Each with its chance. None if they cannot all be followed."""
    try:
        return _OutcomeTally(battle, actor, target).odds_of(play).outcomes
    except NotTheEndError:
        return None


def one_then_other(earlier: Changes, later: Changes) -> Changes:
    if not (earlier and later):
        return earlier or later
    return frozenset({change.subject: change for change in (*earlier, *later)}.values())


@dataclass
class _JointOdds(Odds):
    outcomes: dict[Outcome, float] = field(default_factory=lambda: defaultdict(float))


class _OutcomeTally(EveryBranch):
    """Plain odds count damage and conditions apart. This also counts which come together."""

    def __init__(self, battle: Battle, actor: Creature, target: Creature) -> None:
        super().__init__(battle, actor, target, 0, first_choice)
        self._joint, self._victim = _JointOdds(), target
        self._damage, self._changes = 0, dict[Hashable, Change]()

    def odds_of(self, play: Callable[[Context], object]) -> _JointOdds:
        if (odds := self.explore(play)) is None:
            raise NotTheEndError
        self._joint.target, self._joint.actor = odds.target, odds.actor
        return self._joint

    def emit(self, event: Event) -> None:
        super().emit(event)
        if isinstance(event, Wounded) and event.who == self._victim.id:
            self._damage += event.amount
        elif change := _as_change(event):
            self._changes[change.subject] = change

    def _play(self, play: Callable[[Context], object], chance: float) -> None:
        self._damage, self._changes = 0, {}
        super()._play(play, chance)

    def _end_branch(self, chance: float) -> None:
        super()._end_branch(chance)
        changes, turn, outcomes = frozenset(self._changes.values()), self.battle.turn, self._joint.outcomes
        if self._ending and isinstance(ending := self._ending.odds, _JointOdds):
            for (damage, down, turn_lost, later), share in ending.outcomes.items():
                whole = Outcome(self._damage + damage, down, turn_lost, one_then_other(changes, later))
                outcomes[whole] += chance * share
        else:
            outcomes[
                Outcome(self._damage, not self._victim.standing, bool(turn and turn.closed), changes)
            ] += chance

    def _odds_of_ending(self, ending: Callable[[Context], object], grain: float) -> Odds:
        return _OutcomeTally(self.battle, self._actor, self._victim).odds_of(ending)


def _as_change(event: Event) -> Change | None:
    match event:
        case ConditionAdded(condition=condition):
            return Change((event.who, condition.key), condition.modifiers, event)
        case ConditionRemoved():
            return Change((event.who, event.key), None, event)
        case CounterChanged():
            return Change((event.who, event.key, event.for_round), event.value, event)
    return None
