"""The damage to expect on each square, for a player who wants to see it."""

from collections.abc import Iterator

from game.ai.candidates.areas import cornering_centres
from game.ai.matchups.ai_cache import AiCache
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


def threat_map(known: Battle, creature: Creature, ai_cache: AiCache | None = None) -> dict[Square, float]:
    """What a creature should expect to lose on each square, if every enemy in the view that can reach it
    there in its next turn makes its worst attack. Safe squares are left out; a large creature's square is
    its top-left one.
    """
    ai_cache = ai_cache or AiCache()
    grid = ai_cache.grid(known.board)
    room = grid.step_map(creature.size, walker(known, creature).passage).fits
    others = without(known, creature)
    others.turn = None
    damage: dict[Square, float] = {}
    for foe in known.enemies_of(creature):
        left = room if foe.able else 0
        for amount, squares in sorted(_threats(ai_cache, grid, others, foe, creature), reverse=True):
            for square in grid.squares(squares & left):
                damage[square] = damage.get(square, 0) + amount
            left &= ~squares
    return damage


def _threats(
    ai_cache: AiCache, grid: TacticalGrid, battle: Battle, foe: Creature, victim: Creature
) -> Iterator[tuple[float, Bitboard]]:
    """The damage of each attack, and the squares on which the victim would take it."""
    matchups = ai_cache.matchups(battle.rules)
    stands = grid.reached(walker(battle, foe), budget(battle, foe))
    for profile in matchups.loadout(foe.sheet, foe.gear).profiles.values():
        action, their_loadout = profile.action, matchups.starting_loadout(victim.sheet)
        if not isinstance(action, Attack) or action.uses_left(foe) == 0:
            continue
        if not (result := matchups.usual_result(profile, their_loadout)).plain:
            continue
        area = profile.area and area_of(battle, profile.area, foe.size)
        in_range = attack_range(grid, battle, foe, profile.span, profile.area, stands)
        caught = grid.touching(in_range, victim.size)
        zones = [(result, caught)]
        if isinstance(area, Burst):
            centres = target_squares(grid, battle, foe, profile.span, stands)
            cornered = _cornered(grid, battle, victim, area, centres, caught)
            zones = [(result, cornered), (matchups.result_at_rim(profile, their_loadout), caught)]
        for each, squares in zones:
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
