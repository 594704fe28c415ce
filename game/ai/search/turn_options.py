"""The whole turns that the master compares: an action, where it is taken and where the turn ends."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from game.ai.candidates.actions import Candidate, thrift, worth_of
from game.ai.choose_target import Planner
from game.board.bitboard import Bitboard
from game.board.squares import Square

_SCATTER = 13
"""Taking every so many squares spreads the first few over the whole reach."""
_AREA_BUDGET, _FEWEST_SQUARES = 2_000_000, 3
"""The most squares to try, times those of the board, since each needs its own lines of fire."""


class TurnOption(NamedTuple):
    """The square to end on, and perhaps an action with the square to take it from."""

    end: Square
    candidate: Candidate | None = None
    stand: Square | None = None


def end_squares(planner: Planner, allowed: Bitboard, most: int) -> list[Square]:
    """A few for each way of being exposed, then any others."""
    position, dangers = planner.position, planner.dangers
    grid, actor = position.grid, position.actor
    most = min(most, max(_FEWEST_SQUARES, _AREA_BUDGET // len(grid.board.ground)))
    for other in (*position.friends, *position.foes):
        # Some may share a square, but the value network has not learned what comes of that.
        allowed &= ~position.body(other) | position.here
    regions, squares = [allowed], dict.fromkeys(grid.squares(allowed & position.here))
    if position.matchups.has_free_attacks and dangers.guarded & position.here:
        # Leaving is dear, so the choice is mostly among single steps.
        squares |= dict.fromkeys(grid.squares(allowed & grid.box(actor.at, 1)))
        most = len(squares) + most // 5
    for _, exposed in dangers.all:
        regions = [part for region in regions for part in (region & ~exposed, region & exposed) if part]
    if len(regions) > 2 * (third := most // 3 or 1):
        # The safest come first; the rest are sampled.
        regions = regions[:third] + regions[third :: ceil(len(regions) / third)]
    aims = min(position.foes, key=actor.distance), actor, *position.friends
    for aim in aims:
        if len(squares) < most:
            squares |= dict.fromkeys(grid.nearest(region, aim.at) for region in regions if region)
    if len(squares) < most:
        rest = list(grid.squares(allowed))
        squares |= dict.fromkeys(square for start in range(_SCATTER) for square in rest[start::_SCATTER])
    return list(squares)[:most]


def options_for(
    planner: Planner, candidate: Candidate, stands: list[Square], ends: Sequence[Square], most: int
) -> list[TurnOption]:
    """An action, paired with each of the first `most` of the `ends` that it leaves within reach."""
    position = planner.position
    kept = candidate.action.movement_cost(position.battle, position.actor)
    from_squares = candidate.from_squares & position.reach(kept)
    has_free_attacks = position.matchups.has_free_attacks
    options = [TurnOption(at, candidate, at) for at in stands if has_free_attacks]
    most += len(options)
    for end in ends:
        bit = position.grid.bit(end)
        # Acting first is better where it is safe, since the move can then allow for how the dice fell.
        if from_squares & bit and (has_free_attacks or not from_squares & position.here):
            options.append(TurnOption(end, candidate, end))
        elif stand := next((at for at in stands if position.onward(at, kept) & bit), None):
            options.append(TurnOption(end, candidate, stand))
        if len(options) >= most:
            break
    return options


def other_settings(planner: Planner, option: TurnOption) -> Iterator[TurnOption]:
    """The same attack with each other value of its settings."""
    position, candidate = planner.position, option.candidate
    if not candidate or candidate.settled or not candidate.action.hostile or candidate.target is None:
        return
    foe = position.battle.creatures[candidate.target]
    following = candidate.action.follows_up(position.battle, position.actor)
    for result in position.matchups.results(candidate.profile, position.loadout(foe.id)):
        if result.plain and result is not candidate.result:
            strikes = candidate.strikes if following else result.strikes
            worth = worth_of(position, result, foe, candidate.edge) * strikes[0] * thrift(candidate.action)
            yield option._replace(candidate=replace(candidate, worth=worth, result=result, strikes=strikes))
