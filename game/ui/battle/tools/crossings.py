"""The zones that a path goes through."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.board.paths import PathStep
from game.board.squares import Square, footprint
from game.rules.actions.effect_actions import is_harmful
from game.rules.battle import Battle
from game.rules.creature import Creature
from game.rules.effects.types import Zone
from game.rules.effects.zones import acts_on, auras_on, reaches
from game.rules.movement.flight import flying_speed


class Crossing(NamedTuple):
    zone: Zone
    at: Square
    """Where the path first is in it."""
    cost: int
    """Of the steps that it makes difficult."""
    harmful: bool
    """The walker enters it, and it is bad to be in."""


def crossings(battle: Battle, walker: Creature, steps: Sequence[PathStep]) -> list[Crossing]:
    """An aura counts only where the path ends, since passing through one sets nothing off."""
    found, legs = [], list(pairwise([PathStep(walker.at, 0), *steps]))
    for zone in (*battle.zones, *auras_on(battle)) if steps else ():
        counted = legs[-1:] if zone.aura else legs
        inside = [(start, end) for start, end in counted if reaches(battle, zone, walker, end.to)]
        slowed = [end.spent - start.spent for start, end in legs if _slows(battle, zone, walker, end.to)]
        enters = any(not reaches(battle, zone, walker, walker.at if zone.aura else s.to) for s, _ in inside)
        if (harmful := enters and _is_bad(battle, zone)) or slowed:
            first = next(
                end.to for _, end in counted if not zone.squares.isdisjoint(footprint(end.to, walker.size))
            )
            found.append(Crossing(zone, first, sum(slowed), harmful))
    return found


def hazards(battle: Battle, walker: Creature) -> set[Square]:
    """The squares of the zones that would harm it as it entered."""
    return {
        square
        for zone in battle.zones
        if acts_on(battle, zone, walker)
        and is_harmful(zone.effects, battle.rules.is_boon)
        and not reaches(battle, zone, walker)
        for square in zone.squares
    }


def _slows(battle: Battle, zone: Zone, walker: Creature, at: Square) -> bool:
    return zone.difficult and not (
        flying_speed(battle, walker) or zone.squares.isdisjoint(footprint(at, walker.size))
    )


def _is_bad(battle: Battle, zone: Zone) -> bool:
    return any(each.value < 0 for each in zone.modifiers) or is_harmful(zone.effects, battle.rules.is_boon)
