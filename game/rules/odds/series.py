"""The odds of all the strikes that one action pays for, if they all go to one target."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from game.rules.actions.action import Action, Order, Play
from game.rules.battle import Battle
from game.rules.checks import total
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.effects.types import TEMPORARY_HP
from game.rules.events import ConditionRemoved, Event, Healed
from game.rules.odds.outcomes import Changes, Outcome, outcomes_of

RARE = 0.01
"""What a strike leaves less often than this, such as a critical table's row, is not carried to the next."""
Totals = dict[int, float]
"""The chance of each total of damage so far. The highest possible total stands for a fall."""


class SeriesOdds(NamedTuple):
    strikes: int
    expected_damage: float
    down: float


def odds_of_series(
    battle: Battle, actor: Creature, action: Action, order: Order, target: Creature
) -> SeriesOdds | None:
    """None for a single strike, for a guess, or if a strike has too many ways to fall."""
    plays = action.series(battle, actor, order, target) if target.id in battle.creatures else ()
    if len(plays) < 2 or not target.standing:
        return None
    # Temporary hit points are counted as ordinary ones, or each strike would meet them all afresh.
    buffer = total(target.modifiers(TEMPORARY_HP))
    hp = target.hp + buffer
    merged = [ConditionRemoved(target.id, TEMPORARY_HP, ""), Healed(target.id, 0, hp)] if buffer else []
    going_on: dict[Changes, Totals] = {frozenset(): {0: 1.0}}
    ended: Totals = defaultdict(float)
    expected = 0.0
    for play in plays:
        after: dict[Changes, Totals] = defaultdict(lambda: defaultdict(float))
        for changes, totals in going_on.items():
            events = [*merged, *(change.event for change in changes)]
            if (outcomes := outcomes_of(battle, partial(_play_after, events, play), actor, target)) is None:
                return None
            likelihood = sum(totals.values())
            for (damage, down, turn_lost, left), chance in _common(outcomes, changes, likelihood).items():
                expected += likelihood * chance * damage
                into = ended if turn_lost or play is plays[-1] else after[left]
                for so_far, share in totals.items():
                    into[hp if down else min(hp, so_far + damage)] += share * chance
        going_on = after
    soaked = sum(min(buffer, dealt) * chance for dealt, chance in ended.items())
    return SeriesOdds(len(plays), expected - soaked, ended[hp])


def _play_after(events: Iterable[Event], play: Play, ctx: Context) -> None:
    for event in events:
        ctx.emit(event)
    play(ctx)


def _common(outcomes: dict[Outcome, float], before: Changes, likelihood: float) -> dict[Outcome, float]:
    """The same outcomes, with each rare set of changes cut down to the largest common one within it."""
    chances: dict[Changes, float] = defaultdict(float)
    for outcome, chance in outcomes.items():
        chances[outcome.changes] += likelihood * chance
    common = [changes for changes, chance in chances.items() if chance >= RARE]
    kept = {each: max(filter(each.issuperset, common), key=len, default=before) for each in chances}
    cut: dict[Outcome, float] = defaultdict(float)
    for outcome, chance in outcomes.items():
        cut[outcome._replace(changes=kept[outcome.changes])] += chance
    return cut
