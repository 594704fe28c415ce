"""Staying hidden. The one who hides rolls, and only when an enemy has it in sight."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.board.lines import is_clear
from game.board.squares import Square
from game.board.terrain import Passage
from game.rules.battle import Battle
from game.rules.checks import Check, Modifier, Modifiers, nonzero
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
    """Where a hidden creature comes into the sight of some enemies."""

    step: int
    """The index of that square in its path."""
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


def exposures(battle: Battle, hider: Creature, path: Sequence[Square]) -> Iterator[Exposure]:
    """The rolls that a path calls for. Each enemy counts once a move or, in a fight, once a round."""
    counted = {enemy.id for enemy in battle.enemies_of(hider) if _counter(enemy) in hider.round_counters}
    for step, at in enumerate(path):
        there = standing_at(hider, at)
        if watchers := tuple(each for each in watchers_of(battle, there) if each.id not in counted):
            # Those whom its side knows of are rolled against apart, so that no roll depends on the others.
            for unknown in (False, True):
                if group := tuple(w for w in watchers if is_unknown_to(battle, w, hider.side) == unknown):
                    yield _exposure(battle, there, step, group)
            counted.update(watcher.id for watcher in watchers)


def first_detection(ctx: Context, hiders: Sequence[Creature], path: Sequence[Square]) -> Exposure | None:
    """Roll along the path of the first hider, whom the others follow, until an enemy finds them."""
    rolls = exposures(ctx.battle, hiders[0], path)
    return next((each for each in rolls if not _goes_unseen(ctx, hiders, each, path[each.step])), None)


def look_for_hiders(ctx: Context, watcher: Creature) -> None:
    """As it starts its turn or ends a move. In a fight, it cannot miss one who is in plain sight."""
    battle = ctx.battle
    for hider in [creature for creature in battle.creatures.values() if creature.sneaking]:
        if ctx.forecasting or watcher not in watchers_of(battle, hider):
            continue
        if (watcher.id in battle.turn_order and in_plain_sight(battle, watcher, hider)) or (
            _counter(watcher) not in hider.round_counters
            and not _goes_unseen(ctx, [hider], _exposure(battle, hider, 0, (watcher,)), hider.at)
        ):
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


def _exposure(battle: Battle, hider: Creature, step: int, watchers: tuple[Creature, ...]) -> Exposure:
    checks = {watcher: stealth_check(battle, hider, watcher) for watcher in watchers}
    keenest = min(watchers, key=lambda watcher: checks[watcher].chance)
    return Exposure(step, watchers, keenest, checks[keenest])


def _goes_unseen(ctx: Context, hiders: Sequence[Creature], exposure: Exposure, at: Square) -> bool:
    battle = ctx.battle
    for watcher in exposure.watchers if battle.round else ():
        ctx.count(hiders[0], _counter(watcher), for_round=True)
    others = (stealth_check(battle, standing_at(other, at), exposure.keenest) for other in hiders[1:])
    return battle.rules.sneak_together(ctx, [exposure.check, *others])


def _counter(watcher: Creature) -> str:
    return f"watched_by:{watcher.id}"
