"""Areas whose squares depend on where the actor stands, such as cones; and burning a fallen troll.

No bitboard gives them for all squares at once, so a few stands and aims are tried with the rules.
"""

from collections.abc import Iterator
from copy import copy
from itertools import combinations, islice
from math import inf

from game.ai.candidates.actions import Candidate, gain, thrift
from game.ai.matchups.expected_results import hp_value
from game.ai.matchups.loadouts import ActionProfile
from game.ai.positioning.position import Position
from game.board.squares import Square
from game.rules.actions.action import Action, Aim, Order
from game.rules.creature import Creature, standing_at
from game.rules.turns.regenerating import stops_rising

_TARGETS_TRIED = 4
_CANDIDATES_KEPT = 4
_RISEN_SHARE = 0.3
"""The share of its hit points that a fallen creature that regenerates is valued at."""


def aimed_area_candidates(position: Position, action: Action, profile: ActionProfile) -> list[Candidate]:
    actor = position.actor
    crowd = position.foes if action.hostile else [actor, *position.friends]
    seen = (each for each in crowd if each.id not in position.guessed)
    targets = sorted(seen, key=actor.distance)[:_TARGETS_TRIED]
    # Aiming between two of them may catch both.
    between = (((a.at[0] + b.at[0]) // 2, (a.at[1] + b.at[1]) // 2) for a, b in combinations(targets, 2))
    aims = dict.fromkeys([*(each.at for each in targets), *between])
    return _best(position, action, profile, targets, list(aims))


def finishing_candidates(position: Position, action: Action, profile: ActionProfile) -> list[Candidate]:
    """Against the fallen who would rise again, unless this attack stops them."""
    fallen = [c for c in position.battle.creatures.values() if c.opposes(position.actor)]
    fallen = [each for each in fallen if stops_rising(action, each)]
    return _best(position, action, profile, fallen, [each.at for each in fallen]) if fallen else []


def _best(
    position: Position, action: Action, profile: ActionProfile, targets: list[Creature], aims: list[Square]
) -> list[Candidate]:
    found = []
    for stand in _stands(position, profile, targets):
        stand_in, battle = standing_at(position.actor, stand), copy(position.battle)
        battle.creatures = {**battle.creatures, stand_in.id: stand_in}
        for aim in [stand] if action.aim is Aim.NOTHING else aims:
            if not action.aim_refusal(battle, stand_in, order := Order(aim)):
                caught = action.affected(battle, stand_in, order)
                worth = sum(_worth_on(position, action, profile, each) for each in caught) * thrift(action)
                at = None if action.aim is Aim.NOTHING else aim
                found.append(Candidate(worth, position.grid.bit(stand), action, profile, None, at))
    return sorted(found, key=lambda each: -each.worth)[:_CANDIDATES_KEPT]


def _stands(position: Position, profile: ActionProfile, targets: list[Creature]) -> Iterator[Square]:
    """Where it is, two squares in range of each target, and some in range of as many as can be."""
    grid, actor, shared = position.grid, position.actor, position.reach()
    stands = [actor.at]
    for target in targets:
        if in_range := position.firing_squares(profile.span, target.at, target.size) & position.reach():
            stands += grid.nearest(in_range, actor.at), grid.nearest(in_range, target.at)
            shared = shared & in_range or shared
    step = max(1, shared.bit_count() // _TARGETS_TRIED)
    yield from dict.fromkeys([*stands, *islice(grid.squares(shared if targets else 0), 0, None, step)])


def _worth_on(position: Position, action: Action, profile: ActionProfile, victim: Creature) -> float:
    """What catching a creature is worth to the actor's side."""
    actor = position.actor
    if victim.id in position.guessed:
        return 0
    if victim.is_bystander:
        return -inf if action.hostile else 0
    if stops_rising(action, victim):
        worth = -position.valuation.ratings[victim.id].scale * hp_value(_RISEN_SHARE * victim.sheet.hp)
    else:
        worth = gain(position, position.matchups.usual_result(profile, position.loadout(victim.id)), victim)
    return worth if victim.side == actor.side else -worth
