"""The damage to expect on each square, for a player who wants to see it."""

from collections.abc import Iterable, Iterator
from copy import copy
from functools import reduce
from operator import or_
from typing import NamedTuple

from game.ai.candidates.areas import cornering_centres
from game.ai.matchups.ai_cache import AiCache
from game.ai.matchups.loadouts import ActionProfile
from game.ai.positioning.attack_ranges import attack_range
from game.ai.positioning.position import without
from game.ai.positioning.tactical_grid import TacticalGrid
from game.board.areas import Burst
from game.board.bitboard import Bitboard
from game.board.squares import Square
from game.board.terrain import Passage
from game.rules.actions.attacks import Attack
from game.rules.actions.targeting import area_of, target_squares
from game.rules.battle import Battle
from game.rules.creature import Creature, standing_at
from game.rules.movement.budget import budget
from game.rules.movement.placement import walker


class FoeReach(NamedTuple):
    squares: set[Square]
    """Those that it could attack in its next turn."""
    victims: list[int]


def reach_of_foe(known: Battle, foe: Creature, ai_cache: AiCache) -> FoeReach:
    grid, between_turns = ai_cache.grid(known.board), copy(known)
    between_turns.turn = None
    ranges = (in_range for *_, in_range in _attacks(ai_cache, grid, between_turns, foe) if foe.able)
    squares = set(grid.squares(reduce(or_, ranges, 0) & grid.step_map(1, Passage.BLAST).fits))
    return FoeReach(squares, [c.id for c in known.enemies_of(foe) if not squares.isdisjoint(c.squares)])


def threat_map(
    known: Battle, creature: Creature, ai_cache: AiCache, among: Iterable[Square]
) -> dict[Square, float]:
    """What a creature should expect to lose on some squares, if every enemy in the view that can reach it
    there in its next turn makes its worst attack. Safe squares are left out; a large creature's square is
    its top-left one.
    """
    by_foe = threats_by_foe(known, creature, ai_cache, ai_cache.grid(known.board).bitboard(among))
    return {square: sum(damage.values()) for square, damage in by_foe.items()}


def threats_by_foe(
    known: Battle, creature: Creature, ai_cache: AiCache, among: Bitboard = -1
) -> dict[Square, dict[int, float]]:
    """The same, with each enemy's share, and by default on every square."""
    grid = ai_cache.grid(known.board)
    room = grid.step_map(creature.size, walker(known, creature).passage).fits & among
    others = without(known, creature)
    others.turn = None
    damage: dict[Square, dict[int, float]] = {}
    for foe in known.enemies_of(creature):
        left = room if foe.able else 0
        for amount, squares in sorted(_threats(ai_cache, grid, others, foe, creature, left), reverse=True):
            for square in grid.squares(squares & left):
                damage.setdefault(square, {})[foe.id] = amount
            left &= ~squares
    return damage


def _attacks(
    ai_cache: AiCache, grid: TacticalGrid, battle: Battle, foe: Creature
) -> Iterator[tuple[ActionProfile, Bitboard, Bitboard]]:
    """Each attack that it has left, with where it could stand and the squares that it could then hurt."""
    stands = grid.reached(walker(battle, foe), budget(battle, foe))
    for profile in ai_cache.matchups(battle.rules).loadout(foe.sheet, foe.gear).profiles.values():
        if isinstance(profile.action, Attack) and profile.action.uses_left(foe) != 0:
            yield profile, stands, attack_range(grid, battle, foe, profile.span, profile.area, stands)


def _threats(
    ai_cache: AiCache, grid: TacticalGrid, battle: Battle, foe: Creature, victim: Creature, among: Bitboard
) -> Iterator[tuple[float, Bitboard]]:
    """The damage of each attack, and the squares on which the victim would take it."""
    matchups = ai_cache.matchups(battle.rules)
    their_loadout = matchups.starting_loadout(victim.sheet)
    for profile, stands, in_range in _attacks(ai_cache, grid, battle, foe):
        if not (result := matchups.usual_result(profile, their_loadout)).plain:
            continue
        area = profile.area and area_of(battle, profile.area, foe.size)
        caught = grid.touching(in_range, victim.size) & among
        outcomes = [(result, caught)]
        if isinstance(area, Burst):
            centres = target_squares(grid, battle, foe, profile.span, stands)
            cornered = _cornered(grid, battle, victim, area, centres, caught)
            outcomes = [(result, cornered), (matchups.result_at_rim(profile, their_loadout), caught)]
        for each, squares in outcomes:
            if amount := each.dealt.mean(2 * victim.sheet.hp) * each.strikes[0]:
                yield amount, squares


def _cornered(
    grid: TacticalGrid, battle: Battle, victim: Creature, area: Burst, centres: Bitboard, caught: Bitboard
) -> Bitboard:
    """Those of the `caught` squares on which an area on one of `centres` leaves no step to dodge to."""
    direct = grid.touching(centres, victim.size)
    return direct | grid.bitboard(
        at
        for at in grid.squares(caught & ~direct & grid.step_map(victim.size, Passage.BLAST).fits)
        if centres & cornering_centres(grid, battle, standing_at(victim, at), area)
    )
