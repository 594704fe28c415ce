"""Exact odds, found by playing a rule once for each way that its dice can fall."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any, TypeVar

from game.rules.actions.action import Action, Order
from game.rules.battle import Battle, fields_of_battle
from game.rules.checks import Check, Modifiers, Verdict, total
from game.rules.context import Choice, Context, Question, RollRow
from game.rules.creature import STANDING, Creature, fields_of_creature
from game.rules.dice import Dice, face_at
from game.rules.effects.triggers import settle
from game.rules.effects.types import INSIDE, TEMPORARY_HP
from game.rules.events import (
    AttackRolled,
    ConditionAdded,
    CreatureEvent,
    Event,
    Healed,
    Moved,
    StatusChanged,
    Wounded,
)
from game.rules.odds.results import CreatureOdds, Odds
from game.rules.quick_context import Chooser, first_choice
from game.text import Phrase, say

__all__ = ["CreatureOdds", "Odds", "forecast", "odds_of", "odds_of_choice"]

NEGLIGIBLE = 1e-9
"""Exploding dice are followed no further than this."""
MOST_BRANCHES = 12_000
SAMPLES = 4_000
_COUNTED_EVENTS = frozenset([Wounded, AttackRolled, ConditionAdded, Healed, Moved, StatusChanged])
_PUSHED = say("odds.pushed")
Outcome = TypeVar("Outcome")


def odds_of(battle: Battle, actor: Creature, action: Action, order: Order, target: Creature) -> Odds:
    return forecast(battle, lambda ctx: action.perform(ctx, actor, order), actor, target)


def odds_of_choice(battle: Battle, question: Question, choice: Choice, grain: float = 0) -> Odds | None:
    """With the chooser as the actor, and the creature that the question is about as the target."""
    play_out = question.play_out
    if play_out is None or question.who is None:
        return None
    other = battle.find(question.about)
    return forecast(battle, lambda ctx: play_out(ctx, choice), battle.creatures[question.who], other, grain)


def forecast(
    battle: Battle,
    play: Callable[[Context], object],
    actor: Creature,
    target: Creature | None,
    grain: float = 0,
    choose: Chooser = first_choice,
) -> Odds:
    """The battle is left as it was.

    A branch less likely than `grain` forks no further and takes each roll's middle outcome, which is
    much quicker, and near enough for the computer.
    """
    try:
        odds = EveryBranch(battle, actor, target, grain, choose).explore(play)
    except NotTheEndError:
        odds = _WholeRule(battle, actor, target, grain, choose).explore(play)
    return odds or _Samples(battle, actor, target, 0, choose).sample(play)


class _NegligibleError(Exception):
    """The branch is too unlikely to follow."""


class NotTheEndError(Exception):
    """A rule has gone on after what it gave to `conclude`."""


@dataclass(slots=True)
class _Ending:
    """The odds of the last part of a rule, as given to `conclude`."""

    odds: Odds
    touches_hit_points: bool
    chance: float = 0
    """That the rule comes to this ending."""


class EveryBranch(Context):
    """Plays a rule again and again, depth first, with another outcome of a roll each time."""

    narrating = False
    forecasting = True

    def __init__(
        self, battle: Battle, actor: Creature, target: Creature | None, grain: float, choose: Chooser
    ) -> None:
        super().__init__(battle)
        self._odds = odds = Odds()
        self._actor, self._target, self._grain, self._choose = actor, target, grain, choose
        self._results = [(actor, odds.actor), (target, odds.target)] if target else [(actor, odds.actor)]
        self._fields = fields_of_battle(battle)
        self._before: dict[Creature, tuple[Any, ...]] = {}
        self._endings: dict[Hashable, _Ending] = {}
        # The rest is the present branch.
        self._path: list[tuple[Any, float]] = []
        """The outcome of each roll, and the chance of coming that far."""
        self._untried: list[tuple[Iterator[tuple[object, float]], float]] = []
        """The other outcomes of each roll, and the chance of coming to it."""
        self._depth, self._chance = 0, 1.0
        self._events: dict[int | None, list[Event]] = {}
        self._defences: list[tuple[Phrase, int]] = []
        self._changed: set[Creature] = set()
        self._battle_changed = False
        self._ending: _Ending | None = None
        self._deferred: list[tuple[Callable[[Context], object], Hashable]] = []

    def explore(self, play: Callable[[Context], object]) -> Odds | None:
        """None if there are too many branches."""
        path, untried = self._path, self._untried
        for _ in range(MOST_BRANCHES):
            self._play(play, 1.0)
            if self._ending and not path and not self._events:
                # Nothing came before the ending, so its odds are ours.
                return self._ending.odds
            while untried:
                outcomes, chance = untried[-1]
                if other := next(outcomes, None):
                    path[-1] = other[0], chance * other[1]
                    break
                del path[-1], untried[-1]
            else:
                for ending in self._endings.values():
                    self._odds.add_ending(ending.odds, ending.chance)
                return self._odds
        return None

    def _play(self, play: Callable[[Context], object], chance: float) -> None:
        self._depth, self._chance, self._events = 0, chance, {}
        self._ending, self._deferred, self._defences = None, [], []
        try:
            play(self)
            if deferred := self._deferred:
                self._deferred = []
                like = tuple(like for _, like in deferred)
                self.conclude(lambda ctx: [part(ctx) for part, _ in deferred], like)
            if not self._ending and (target := self._target) and (self.battle.zones or not target.standing):
                settle(self, (target,))
            self._end_branch(self._chance)
        except _NegligibleError:
            pass
        finally:
            # Putting fields back, rather than playing on a copy, keeps the rule's own creatures valid.
            if self._battle_changed:
                Battle.__init__(self.battle, *self._fields)
                self._battle_changed = False
            while self._changed:
                creature = self._changed.pop()
                Creature.__init__(creature, *self._before[creature])

    def _end_branch(self, chance: float) -> None:
        events, ending, turn = self._events, self._ending, self.battle.turn
        if turn and turn.closed and not ending:
            self._odds.turn_lost += chance
        for name, change in self._defences:
            self._odds.target.add_defence(name, change * chance)
        for creature, result in self._results:
            if creature.id in events or ending:
                self._add_events(creature, result, chance)
            else:
                result.damage[0] += chance
            if creature.status is not STANDING and not ending:
                result.down += chance

    def emit(self, event: Event) -> None:
        if self._ending:
            raise NotTheEndError
        if type(event) in _COUNTED_EVENTS:
            self._events.setdefault(event.who, []).append(event)
        if isinstance(event, CreatureEvent):
            creature = self.battle.creatures[event.who]
            if creature not in self._before:
                self._before[creature] = fields_of_creature(creature)
            self._changed.add(creature)
            event.change(creature, self.battle)
        elif type(event) is not AttackRolled:
            self._battle_changed = True
            event.apply(self.battle)

    def answer(self, question: Question) -> Choice:
        return self._choose(self.battle, question)

    def note_defence(self, victim: Creature, name: Phrase, change: int) -> None:
        if victim is self._target:
            self._defences.append((name, change))

    def targets_to_play(self, creatures: list[Creature], *, actor_too: bool = False) -> list[Creature]:
        return [c for c in creatures if c is self._target or (actor_too and c.id == self._actor.id)]

    def defer(self, part: Callable[[Context], object], like: Hashable) -> None:
        self._deferred.append((part, like))

    def conclude(self, ending: Callable[[Context], object], like: Hashable = None) -> None:
        if self._ending:
            raise NotTheEndError
        while self._deferred:
            self._deferred.pop(0)[0](self)
        actor, target = self._actor, self._target or self._actor
        key: Hashable = len(self._endings) if like is None else (like, actor.status, target.status)
        # An ending that wounds or heals nobody is the same whatever hit points are left.
        if key in self._endings and self._endings[key].touches_hit_points:
            key = key, actor.hp, target.hp, total(target.modifiers(TEMPORARY_HP))
        if key not in self._endings:
            # Likelier branches may share this ending, so it is not made as coarse as this one would allow.
            grain = self._grain / max(self._chance, 0.1)
            odds = self._odds_of_ending(ending, grain)
            self._endings[key] = _Ending(
                odds, odds.target.touches_hit_points or odds.actor.touches_hit_points
            )
        self._ending = self._endings[key]
        self._ending.chance += self._chance

    def _odds_of_ending(self, ending: Callable[[Context], object], grain: float) -> Odds:
        return forecast(self.battle, ending, self._actor, self._target, grain, self._choose)

    def roll_die(self, who: int | None, name: Phrase, sides: int) -> int:
        if self._depth == len(self._path):
            self._fork(Dice((sides,)).chances())
        face: int = self._follow()
        return face

    def roll(self, who: int | None, name: Phrase, dice: Dice, bonuses: Modifiers = ()) -> int:
        if self._depth == len(self._path):
            self._odds.add_roll(name, dice, bonuses, self._chance)
            self._fork(dice.chances())
        rolled: int = self._follow()
        return rolled + total(bonuses)

    def roll_on_table(self, who: int | None, name: Phrase, rows: Sequence[RollRow]) -> int:
        if self._depth == len(self._path):
            self._fork(_row_chances(tuple([row.last for row in rows])))
        row: int = self._follow()
        return row

    def check(self, check: Check) -> Verdict:
        if self._depth == len(self._path):
            self._fork(check.verdicts())
            self._odds.add_check(check, self._chance)
        verdict: Verdict = self._follow()
        return verdict

    def _fork(self, outcomes: Sequence[tuple[object, float]]) -> None:
        """The branch has come to a roll for the first time."""
        if self._chance < NEGLIGIBLE:
            raise _NegligibleError
        if self._ending:
            raise NotTheEndError
        untried = iter(outcomes if self._chance >= self._grain else [(_outcome_at(outcomes, 0.5), 1.0)])
        first, chance = next(untried)
        self._path.append((first, self._chance * chance))
        self._untried.append((untried, self._chance))

    def _follow(self) -> Any:
        outcome, self._chance = self._path[self._depth]
        self._depth += 1
        return outcome

    def _add_events(self, creature: Creature, result: CreatureOdds, chance: float) -> None:
        damage = 0
        hit: float | None = None
        landed = False
        for event in self._events.get(creature.id, ()):
            if type(event) is ConditionAdded:
                result.add_condition(event.condition, chance)
                if not event.quiet:
                    result.add_effect(event.condition.key, event.condition.name, chance)
                    landed = landed or INSIDE not in event.condition.tags
            elif type(event) is Wounded:
                damage, landed = damage + event.amount, True
            elif type(event) is AttackRolled:
                hit = hit or event.hit
            elif type(event) is Healed:
                result.healing += event.amount * chance
            elif type(event) is StatusChanged:
                landed = True
            elif type(event) is Moved and event.manner == "push":
                result.add_effect("pushed", _PUSHED, chance)
                landed = True
        aimed_at, last = result is self._odds.target, None
        if self._ending:
            ending = self._ending.odds
            last = ending.target if aimed_at else ending.actor
            result.down += chance * last.down
            hit = hit or (hit if ending.hit is None else ending.hit)
        result.lands += chance * (1 if landed else last.lands if last else 0)
        if hit is not None and aimed_at:
            self._odds.hit = (self._odds.hit or 0) + chance * hit
        if last:
            for more, share in last.damage.items():
                result.damage[damage + more] += chance * share
        else:
            result.damage[damage] += chance


class _WholeRule(EveryBranch):
    """Shares no ending between branches."""

    def conclude(self, ending: Callable[[Context], object], like: Hashable = None) -> None:
        ending(self)


class _Samples(_WholeRule):
    """For too many branches: plays the rule a fixed number of times, with seeded dice."""

    _drawn = 0
    _outcome: object = None

    def sample(self, play: Callable[[Context], object]) -> Odds:
        self._odds.estimate = True
        for _ in range(SAMPLES):
            self._play(play, 1 / SAMPLES)
        return self._odds

    def _fork(self, outcomes: Sequence[tuple[object, float]]) -> None:
        self._drawn += 1
        self._outcome = _outcome_at(outcomes, face_at(0, self._drawn, 2**53) / 2**53)

    def _follow(self) -> Any:
        return self._outcome


def _outcome_at(outcomes: Sequence[tuple[Outcome, float]], mark: float) -> Outcome:
    """The outcome at which the chances so far add up to `mark`."""
    for outcome, chance in outcomes:
        mark -= chance
        if mark <= 0:
            return outcome
    return outcomes[-1][0]


@lru_cache(maxsize=64)
def _row_chances(lasts: tuple[int, ...]) -> Sequence[tuple[int, float]]:
    """The index and the chance of each row of a roll table."""
    return [
        (index, (last - before) / lasts[-1]) for index, (before, last) in enumerate(pairwise((0, *lasts)))
    ]
