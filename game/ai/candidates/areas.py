"""Where to put an area: on as many foes as may be, off all others, and leaving no square to dodge to."""

from collections.abc import Iterator
from itertools import islice

from game.ai.candidates.actions import Candidate, gain, thrift
from game.ai.matchups.loadouts import ActionProfile
from game.ai.positioning.position import Position
from game.board.areas import Burst, RoomArea
from game.board.bitboard import Bitboard
from game.board.geometry import Geometry
from game.rules.actions.action import Action
from game.rules.actions.attacks import AimedAction
from game.rules.actions.targeting import area_of, target_squares
from game.rules.battle import Battle
from game.rules.creature import Creature
from game.rules.effects.defences import passes_filter
from game.rules.movement.dodging import safe_steps

_REGIONS_TRIED = 3
_CENTRES_TRIED = 3
_REGIONS_KEPT = 24

Region = tuple[float, Bitboard]
"""What an area is worth, and the squares from which it is worth that."""


def area_candidates(position: Position, action: Action, profile: ActionProfile) -> Iterator[Candidate]:
    actor, grid, battle = position.actor, position.grid, position.battle
    area = area_of(battle, profile.area or "", actor.size)
    if isinstance(area, RoomArea):
        origins = position.reach()
    else:
        origins = target_squares(grid, battle, actor, profile.span, position.reach())
    for bystander in battle.creatures.values() if action.hostile else ():
        if bystander.is_bystander and bystander.alive and _is_affected(position, action, bystander):
            origins &= ~_catching(grid, area, bystander, origins)
    for worth, squares in _rate_origins(position, profile, area, origins)[:_REGIONS_TRIED]:
        if worth <= 0:
            return
        if isinstance(area, RoomArea):
            yield Candidate(worth * thrift(action), squares, action, profile)
            continue
        in_line = squares & target_squares(grid, battle, actor, profile.span, position.here)
        for at in islice(grid.squares(in_line or squares), _CENTRES_TRIED):
            from_squares = position.firing_squares(profile.span, at)
            if action.hostile and _is_affected(position, action, actor):
                from_squares &= ~grid.touching(area.covered_from(grid, grid.bit(at)), actor.size)
            yield Candidate(worth * thrift(action), from_squares, action, profile, None, at)


def cornering_centres(geometry: Geometry, battle: Battle, victim: Creature, area: Burst) -> Bitboard:
    """Where an area covers a creature, and every square that it could dodge to."""
    centres = area.centres_covering(geometry, victim.at, victim.size)
    for step in safe_steps(battle, victim, ()):
        centres &= area.centres_covering(geometry, step, victim.size)
    return centres


def _is_affected(position: Position, action: Action, victim: Creature) -> bool:
    return not isinstance(action, AimedAction) or passes_filter(action.aimed.only, victim, position.actor)


def _catching(geometry: Geometry, area: Burst | RoomArea, victim: Creature, origins: Bitboard) -> Bitboard:
    """The squares from which an area would cover a creature, among which are all such `origins`."""
    if isinstance(area, RoomArea):
        return area.casters_covering(geometry, victim.at, victim.size, origins)
    return area.centres_covering(geometry, victim.at, victim.size)


def _rate_origins(
    position: Position, profile: ActionProfile, area: Burst | RoomArea, origins: Bitboard
) -> list[Region]:
    """The squares that the area could start from, grouped by whom it then catches; the best first."""
    grid, matchups, regions = position.grid, position.matchups, [(0.0, origins)]
    affects_foes = profile.action.hostile or matchups.usual_result(profile, profile.loadout).healing > 0
    for victim in (*position.foes, *position.friends):
        hostile = victim.side != position.actor.side
        if victim.id in position.guessed or (hostile and not affects_foes):
            continue
        if not _is_affected(position, profile.action, victim):
            continue
        caught = _catching(grid, area, victim, origins)
        if not caught & origins:
            continue
        their_loadout, sign = position.loadout(victim.id), -1 if hostile else 1
        cornered = sign * gain(position, matchups.usual_result(profile, their_loadout), victim)
        if isinstance(area, RoomArea):
            regions = _split(regions, caught, cornered)
            continue
        free = sign * gain(position, matchups.result_at_rim(profile, their_loadout), victim)
        regions = _split(regions, caught, free)
        if cornered != free:
            centres = cornering_centres(grid, position.without_actor, victim, area)
            regions = _split(regions, centres, cornered - free)
    return sorted(regions, reverse=True)


def _split(regions: list[Region], covered: Bitboard, worth: float) -> list[Region]:
    """Add `worth` to the `covered` part of each region."""
    parts = [(before + worth, squares & covered) for before, squares in regions if squares & covered]
    parts += [(before, squares & ~covered) for before, squares in regions if squares & ~covered]
    return sorted(parts, reverse=True)[:_REGIONS_KEPT] if len(parts) > _REGIONS_KEPT else parts
