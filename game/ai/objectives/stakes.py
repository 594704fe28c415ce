"""What objectives change in a fight: who matters most, who may be attacked, and whom time is against."""

from collections.abc import Sequence
from copy import copy

from game.board.squares import distance
from game.rules.battle import Battle
from game.rules.creature import NEUTRAL, Creature, fields_of_creature
from game.rules.movement.budget import budget
from game.rules.objectives import Objective, at_stake, creatures_of
from game.rules.turns.bystanders import protected_from

_LAST_ROUNDS = 2
"""With no more left than this, the side that time is against stops minding danger."""


class _Enlisted(Creature):
    """A copy of a bystander, put on the party's side."""


def with_protected_as_enemies(known: Battle, side: str) -> Battle:
    """In a fight, the bystanders whom the party must protect stand in its ranks, as its enemies see it."""
    if not (known.objectives and known.round and (protected := protected_from(known, side))):
        return known
    return _with_side(known, [_Enlisted(*fields_of_creature(each)) for each in protected], known.heroes)


def with_true_sides(belief: Battle) -> Battle:
    """Undoes `with_protected_as_enemies`."""
    enlisted = [copy(creature) for creature in belief.creatures.values() if isinstance(creature, _Enlisted)]
    return _with_side(belief, enlisted, NEUTRAL) if enlisted else belief


def _with_side(battle: Battle, stand_ins: Sequence[Creature], side: str) -> Battle:
    for stand_in in stand_ins:
        stand_in.side = side
    changed = copy(battle)
    changed.creatures = {**battle.creatures, **{stand_in.id: stand_in for stand_in in stand_ins}}
    return changed


def decisive(battle: Battle) -> frozenset[int]:
    """The creatures whose fall would meet an objective, or fail one."""
    return frozenset(creatures_of(at_stake(battle.objectives, "fell", "protect", "unhurt")))


def pressing(battle: Battle) -> frozenset[int]:
    """Those who threaten an objective: in a room to hold, near a place to reach, or near the protected."""
    fighters = battle.fighters()
    heroes = [creature for creature in fighters if creature.side == battle.heroes]
    foes = [creature for creature in fighters if creature.side != battle.heroes]
    found: list[Creature] = []
    for objective in at_stake(battle.objectives, "reach", "hold", "protect"):
        if objective.kind == "reach":
            found += (hero for hero in heroes if gap(hero, objective) <= 2 * budget(battle, hero))
        elif objective.kind == "hold":
            found += (creature for creature in fighters if not gap(creature, objective))
        else:
            wards = [battle.creatures[number] for number in objective.who if number in battle.creatures]
            found += (f for f in foes if any(f.distance(ward) <= budget(battle, f) + 1 for ward in wards))
    return frozenset(creature.id for creature in found)


def gap(creature: Creature, objective: Objective) -> float:
    """From its place, in squares as the crow flies; endless if none of that is known."""
    gaps = (distance(creature.at, square, creature.size) for square in objective.squares)
    return min(gaps, default=float("inf"))


def caution_against_clock(battle: Battle, side: str, usual: float, lull: int) -> float:
    """The side that time is on waits as long as it likes. The other never waits twice, nor near the end."""
    clocks = at_stake(battle.objectives, "within", "survive", "hold")
    running = [clock for clock in clocks if clock.kind != "hold" or clock.counted]
    if not (clock := min(running, key=lambda each: each.rounds_left, default=None)):
        return usual
    if (clock.kind == "within") != (side == battle.heroes):
        return 1 if clock.kind != "hold" else usual
    return 0 if lull or clock.rounds_left <= _LAST_ROUNDS else usual
