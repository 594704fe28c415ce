"""Reach (allonge): the bonus goes to the longer weapon, or to the shorter once at close quarters."""

from collections.abc import Sequence
from itertools import permutations

from game.rules.actions.targeting import span
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.events import CounterChanged
from game.rules.ruleset import TokenLink
from game.rules.rulesets.brigandyne.combat.wielding import LENGTHS, wielded
from game.rules.rulesets.brigandyne.sheet_entries import WeaponEntry
from game.rules.rulesets.brigandyne.tables import tables_of
from game.text import say


def at_close_quarters(one: Creature, other: Creature) -> bool:
    # Each must say so of the other: one alone may have brought the counter from another map.
    return bool(one.counters.get(_counter(other)) and other.counters.get(_counter(one)))


def reach_holder(own: Sequence[WeaponEntry], theirs: Sequence[WeaponEntry], close: bool) -> int:
    """1 if the first weapons hold the reach, -1 if the others do, 0 at equal length. Each uses its better."""
    way = -1 if close else 1
    lead = max(way * LENGTHS[w.length] for w in own) - max(way * LENGTHS[w.length] for w in theirs)
    return (lead > 0) - (lead < 0)


def take_reach(
    ctx: Context, winner: Creature, own: Sequence[WeaponEntry], loser: Creature, theirs: Sequence[WeaponEntry]
) -> None:
    """The winner of an exchange picks the distance that suits it."""
    close = at_close_quarters(winner, loser)
    if reach_holder(own, theirs, not close) > reach_holder(own, theirs, close):
        _set_close(ctx, winner, loser, not close)
        key = "brigandyne.reach.regained" if close else "brigandyne.reach.pierced"
        ctx.note(winner, say(key, who=winner.who, other=loser.who), icon="arrow-expand-horizontal")


def reset_reach(ctx: Context, creature: Creature, *, from_all: bool = False) -> None:
    """End close quarters with those that it is no longer in melee with, or with all."""
    battle = ctx.battle
    for other in battle.creatures.values() if creature.counters else ():
        if creature.counters.get(_counter(other)) and (from_all or not _in_melee(battle, creature, other)):
            _set_close(ctx, creature, other, False)


def reach_links(battle: Battle) -> list[TokenLink]:
    links = []
    name = say("brigandyne.reach.held", bonus=tables_of(battle).melee.reach)
    for one, other in permutations(battle.fighters(), 2):
        if one.opposes(other) and _in_melee(battle, one, other):
            lead = reach_holder(wielded(battle, one), wielded(battle, other), at_close_quarters(one, other))
            links += [TokenLink(one.id, other.id, "arrow-expand-horizontal", name)] * (lead > 0)
    return links


def _in_melee(battle: Battle, one: Creature, other: Creature) -> bool:
    if (gap := one.distance(other)) != 2:
        return gap < 2
    return any(span(battle, weapon)[1] >= gap for each in (one, other) for weapon in wielded(battle, each))


def _counter(other: Creature) -> str:
    return f"close:{other.id}"


def _set_close(ctx: Context, one: Creature, other: Creature, close: bool) -> None:
    ctx.emit(CounterChanged(one.id, _counter(other), int(close)))
    ctx.emit(CounterChanged(other.id, _counter(one), int(close)))
