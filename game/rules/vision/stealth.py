"""Staying hidden. The one who hides rolls, and only when an enemy has it in sight."""

from collections.abc import Sequence
from typing import NamedTuple

from game.board.lines import is_clear
from game.board.squares import Square
from game.board.terrain import Passage
from game.rules.battle import Battle
from game.rules.checks import Check, Modifier, Modifiers, nonzero, total
from game.rules.context import Context
from game.rules.creature import CALM, Creature, standing_at
from game.rules.events import HiddenChanged
from game.rules.vision.hiding import reveal
from game.rules.vision.sight import CLEAR, noticed_by, visibility
from game.rules.vision.view import is_unknown_to
from game.text import say

_PLAIN_SIGHT = Modifier(say("stealth.plain_sight"), -5)
_DISTANCE = say("stealth.distance")


class Exposure(NamedTuple):
    """Where a hidden creature must roll to stay hidden from some enemies."""

    step: int
    """The index of `at` in its path."""
    at: Square
    watchers: tuple[Creature, ...]
    keenest: Creature
    """The one against whom it rolls."""
    check: Check


def in_plain_sight(battle: Battle, watcher: Creature, other: Creature) -> bool:
    """Seen clearly, with no furniture or window between."""
    return visibility(battle, watcher, other) is CLEAR and any(
        is_clear(battle.board, eye, square, Passage.ATTACK)
        for eye in watcher.squares
        for square in other.squares
    )


def watchers_of(battle: Battle, hider: Creature) -> list[Creature]:
    """The enemies who would notice it where it is, if it were not hiding."""
    return [
        enemy
        for enemy in battle.enemies_of(hider)
        if enemy.awareness is not CALM and noticed_by(battle, (enemy,), hider)
    ]


def exposures(battle: Battle, hider: Creature, path: Sequence[Square]) -> list[Exposure]:
    """The roll that a path calls for, at its worst point and against the keenest watcher.

    Watchers that its side does not know of call for a second, so that the first tells nothing of them.
    """
    worst: dict[Creature, tuple[int, int]] = {}
    for step, at in enumerate(path):
        there = standing_at(hider, at)
        for watcher in watchers_of(battle, there):
            here = total(_circumstances(battle, there, watcher)), step
            worst[watcher] = min(worst.get(watcher, here), here)
    rolls = []
    for unknown in (False, True):
        if watchers := tuple(each for each in worst if is_unknown_to(battle, each, hider.side) == unknown):
            checks = {w: stealth_check(battle, standing_at(hider, path[worst[w][1]]), w) for w in watchers}
            _, _, keenest = min((check.chance, w.id, w) for w, check in checks.items())
            step = worst[keenest][1]
            rolls.append(Exposure(step, path[step], watchers, keenest, checks[keenest]))
    return sorted(rolls, key=lambda roll: roll.step)


def first_failure(ctx: Context, hiders: Sequence[Creature], rolls: Sequence[Exposure]) -> Exposure | None:
    """Make the first hider's rolls, and the same for those who follow it, until one fails."""
    battle = ctx.battle
    for roll in rolls:
        for watcher in roll.watchers if battle.round else ():
            ctx.count(hiders[0], _counter(watcher), for_round=True)
        others = (stealth_check(battle, standing_at(other, roll.at), roll.keenest) for other in hiders[1:])
        if not battle.rules.sneak_together(ctx, [roll.check, *others]):
            return roll
    return None


def look_for_hiders(ctx: Context, watcher: Creature) -> None:
    """As it starts its turn or ends a move. In a fight, it cannot miss one who is in plain sight."""
    battle = ctx.battle
    for hider in [creature for creature in battle.creatures.values() if creature.sneaking]:
        if ctx.forecasting or watcher not in watchers_of(battle, hider):
            continue
        if watcher.id in battle.turn_order and in_plain_sight(battle, watcher, hider):
            give_away(ctx, [hider], watcher)
        elif _counter(watcher) not in hider.round_counters:
            exposure = Exposure(0, hider.at, (watcher,), watcher, stealth_check(battle, hider, watcher))
            if first_failure(ctx, [hider], [exposure]):
                give_away(ctx, [hider], watcher)


def go_into_hiding(ctx: Context, hider: Creature) -> None:
    for number in (hider.id, hider.rides):
        if number is not None:
            ctx.emit(HiddenChanged(number, True, sneaking=True))


def give_away(ctx: Context, hiders: Sequence[Creature], finder: Creature) -> None:
    ctx.note(hiders[0], say("stealth.found", who=hiders[0].who, other=finder.who), "bad", "eye")
    reveal(ctx, *hiders)


def stealth_check(battle: Battle, hider: Creature, watcher: Creature) -> Check:
    check = battle.rules.stealth_check(battle, hider, watcher, _circumstances(battle, hider, watcher))
    check.target = watcher.id
    return check


def _circumstances(battle: Battle, hider: Creature, watcher: Creature) -> Modifiers:
    """In pips of a d20, for the hider."""
    plain = (_PLAIN_SIGHT,) if in_plain_sight(battle, watcher, hider) else ()
    return (*plain, *nonzero(Modifier(_DISTANCE, hider.distance(watcher) // 2)))


def _counter(watcher: Creature) -> str:
    """On a hider who has rolled against that watcher this round, and need not again unless it moves."""
    return f"watched_by:{watcher.id}"
