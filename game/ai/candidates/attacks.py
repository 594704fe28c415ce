"""Each weapon against each foe within a move, and again from where it flanks or shoots in the back."""

from collections.abc import Iterator
from copy import copy
from functools import partial

from game.ai.candidates.actions import Candidate, thrift, worth_of
from game.ai.candidates.ranking import Unweighed
from game.ai.candidates.settings import with_other_picks
from game.ai.matchups.duel_setup import LONGEST_GAP, MOST_HELPERS, Setup, condition_keys
from game.ai.matchups.expected_results import ExpectedResult
from game.ai.matchups.loadouts import ActionProfile
from game.ai.matchups.odds_on_board import with_best_settings, with_odds_on_board
from game.ai.positioning.darkness import chance_despite_concealment
from game.ai.positioning.position import Position
from game.board.bitboard import Bitboard
from game.rules.actions.action import Action
from game.rules.actions.targeting import range_between
from game.rules.creature import Creature, standing_at

_GUESS_CHANCE = 0.6
"""The chance that an enemy out of sight is where it is thought to be."""
_BEST_EDGE, _BEST_PLAIN_EDGE = 1.4, 1.05
"""The most `edge` to hope for: with a helper or a condition in play, and with neither."""
_BEST_TUNING = 2
"""How many times its usual worth an attack may have with the best settings."""


def attack_candidates(position: Position, weapons: list[tuple[Action, ActionProfile]]) -> Iterator[Unweighed]:
    actor, grid, matchups = position.actor, position.grid, position.matchups
    following = bool((turn := position.battle.turn) and turn.strikes)
    within_a_move, friends = grid.box(actor.at, position.left), 0
    for friend in position.friends:
        friends |= grid.box(friend.at, 0, friend.size)
    untuned = {action for action, profile in weapons if profile.tunable}
    for foe in position.foes if weapons else ():
        allowed, target = within_a_move, position.loadout(foe.id)
        if foe.id in position.guessed:
            allowed &= grid.box(foe.at, min(position.sight_of(foe), LONGEST_GAP), foe.size) & ~position.here
        plain = not (actor.conditions or foe.conditions or friends & grid.box(foe.at, 2, foe.size))
        edge = _BEST_PLAIN_EDGE if plain else _BEST_EDGE
        for action, profile in weapons:
            if not (from_squares := position.firing_squares(profile.span, foe.at, foe.size) & allowed):
                continue
            if not (result := matchups.usual_result(profile, target)).plain:
                continue
            most = worth_of(position, result, foe, edge)
            if result.is_exchange or most <= 0:
                most = max(worth_of(position, each, foe, edge) for each in matchups.results(profile, target))
            strikes = (1, 1) if following else result.strikes
            most *= strikes[0] * (_BEST_TUNING if profile.tunable and from_squares & position.here else 1)
            yield (
                most,
                partial(_weigh, position, action, profile, foe, from_squares, result, strikes, untuned),
            )


def flanking_squares(position: Position, foe: Creature, among: Bitboard) -> Bitboard:
    """Those of some squares from which the ruleset says that the actor would flank a foe."""
    battle, grid, stand_in = position.without_actor, position.grid, copy(position.actor)
    flanks = 0
    for stand_in.at in grid.squares(among):
        if battle.rules.flanks(battle, stand_in, foe):
            flanks |= grid.bit(stand_in.at)
    return flanks


def _weigh(
    position: Position,
    action: Action,
    profile: ActionProfile,
    foe: Creature,
    from_squares: Bitboard,
    result: ExpectedResult,
    strikes: tuple[int, int],
    untuned: set[Action],
) -> Iterator[Candidate]:
    """Settings are dear to try, so an action's are tried on its likeliest target alone."""
    battle, actor, seen = position.battle, position.actor, foe.id not in position.guessed
    if not (from_squares & position.here or from_squares & position.reach()):
        return
    belief = 1.0 if seen else _GUESS_CHANCE
    if seen and battle.lighting != "day":
        there = standing_at(actor, position.grid.nearest(from_squares, actor.at))
        belief = chance_despite_concealment(battle, there, foe)
    for edge, squares in _edges(position, profile, foe, from_squares):
        worth = worth_of(position, result, foe, edge) * strikes[0] * (belief * thrift(action))
        attack = Candidate(worth, squares, action, profile, foe.id, None, result, strikes, edge * belief)
        if seen and action in untuned and squares & position.here:
            untuned.remove(action)
            yield from with_best_settings(position, attack)
        on_board = seen and (profile.tunable or result.is_exchange)
        yield with_other_picks(position, with_odds_on_board(position, attack) if on_board else attack)


def _edges(
    position: Position, profile: ActionProfile, foe: Creature, squares: Bitboard
) -> Iterator[tuple[float, Bitboard]]:
    """An attack's `edge` from those squares; then from those that flank or are behind, if that is better."""
    battle, actor, target = position.battle, position.actor, position.loadout(foe.id)
    gap, helpers, flankers = profile.gap, 0, 0
    for friend in position.friends:
        if (apart := friend.distance(foe)) <= 1:
            helpers = flankers = 1
        elif profile.in_melee and not flankers:
            flankers = int(apart <= battle.rules.longest_reach(friend))
    if not profile.in_melee:
        # Ranges are rounded up to four squares, so that few odds need working out.
        apart = range_between(battle, actor.at, foe.at, actor.size, foe.size)
        gap = min(profile.span.far, LONGEST_GAP, (apart + 3) // 4 * 4 or 4)
        helpers = flankers = helpers and _count_beside(position, foe)
    edge, conditions = position.matchups.edge, (condition_keys(actor), condition_keys(foe))
    yield (usual := edge(profile, target, Setup(gap, helpers, *conditions))), squares
    if flankers and (better := edge(profile, target, Setup(gap, flankers, *conditions, True))) > usual:
        if profile.in_melee:
            squares = flanking_squares(position, foe, squares)
        else:
            squares &= position.grid.behind(foe.at, foe.facing)
        if squares:
            yield better, squares


def _count_beside(position: Position, foe: Creature) -> int:
    """How many stand beside a foe, of either side."""
    others = (*position.friends, *position.foes)
    return min(MOST_HELPERS, sum(foe.distance(other) <= 1 for other in others if other is not foe))
