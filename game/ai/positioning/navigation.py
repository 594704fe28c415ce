"""Getting somewhere that is more than a move away: by which square, through which door, at what pace."""

from collections.abc import Iterable, Iterator
from copy import copy
from functools import partial
from itertools import islice, takewhile, tee

from game.ai.matchups.loadouts import can_use
from game.ai.players.belief import EnemyTracker
from game.ai.positioning.approach import open_door
from game.ai.positioning.position import Position
from game.ai.positioning.tactical_grid import TacticalGrid
from game.board.bitboard import Bitboard
from game.board.squares import DIRECTIONS, Square, shifted
from game.rules.actions.action import Aim, Order
from game.rules.battle import Battle
from game.rules.commands import Act, Move, UseDoor
from game.rules.creature import Creature
from game.rules.movement.doors import door_keys, with_doors_open
from game.rules.movement.placement import occupants, walker
from game.rules.movement.walking import can_stop, path_refusal, path_steps

_LONGEST_DETOUR = 4
"""How many turns it would walk to get round a foe."""


def nearest_to_goals(position: Position, goals: Bitboard, squares: Bitboard) -> Bitboard:
    """Those of some squares that are fewest steps from a goal, doors being open; 0 if there is no way."""
    return goals & squares or _steps_to_goals(position, _grid_with_doors_open(position), goals, squares)[1]


def rings_round(position: Position, goals: Bitboard) -> Iterator[Bitboard]:
    """The goals, then the squares at each number of the actor's steps from them, doors being open."""
    return _rings(position, _grid_with_doors_open(position), goals)


def door_in_the_way(position: Position, goals: Bitboard) -> UseDoor | None:
    """A door at hand, if the way to the goals is shorter with the doors open."""
    actor, grid = position.actor, position.grid
    if not grid.near_doors & position.body(actor):
        return None
    direct, found = _steps_to_goals(position, _grid_with_doors_open(position), goals, position.here)
    roundabout, found_anyway = _steps_to_goals(position, grid, goals, position.here)
    helps = found and (not found_anyway or direct < roundabout)
    return open_door(position.battle, actor) if helps else None


def walk_in_sight(position: Position, square: Square, tracker: EnemyTracker, known: Battle) -> Move | None:
    """Walk towards a square as far as the side can see. None if someone unseen turns out to bar the way."""
    actor, grid, path = position.actor, position.grid, position.path(square)
    if not tracker.blind:
        return Move(actor.id, tuple(path))
    if tracker.groping:
        return walk_warily(actor, path, tracker, known)
    hidden, end = grid.touching(~tracker.visible() & grid.whole, actor.size), 0
    for index, step in enumerate(path, 1):
        if end and grid.bit(step) & hidden:
            break
        if can_stop(position.mover, step):
            end = index
    path, mover = path[:end], walker(known, known.creatures[actor.id])
    if path_refusal(mover, path, path_steps(known, mover, path)):
        tracker.meet([other for step in path for other in occupants(known, actor, step)])
        return None
    return Move(actor.id, tuple(path))


def walk_warily(actor: Creature, path: list[Square], tracker: EnemyTracker, known: Battle) -> Move | None:
    """The rules halt it beside any foe on the way. None if someone unseen leaves it nowhere to stop."""
    mover = walker(known, known.creatures[actor.id])
    steps = path_steps(known, mover, path)
    stops = [step for step in steps if can_stop(mover, step.to)]
    if not stops or (len(steps) == len(path) and stops[-1] is not steps[-1]):
        tracker.meet([other for at in path[: len(steps) + 1] for other in occupants(known, actor, at)])
        return None
    return Move(actor.id, tuple(path), wary=True)


def dash(
    position: Position, goals: Bitboard, avoided: Iterable[Bitboard], tracker: EnemyTracker
) -> Act | None:
    """Spend the action on a straight run, if the actor has one that brings it nearer."""
    battle, actor, grid, here = position.battle, position.actor, position.grid, position.here
    for action in battle.rules.actions(actor):
        if action.aim is not Aim.PATH or not can_use(battle, actor, action):
            continue
        open_ground = grid.step_map(actor.size, position.mover.passage).fits
        open_ground &= ~grid.touching(grid.bitboard(position.mover.enemies), actor.size)
        if tracker.blind:
            open_ground &= ~grid.touching(~tracker.visible() & grid.whole, actor.size)
        stops = 0
        for direction in DIRECTIONS:
            run = (grid.bit(shifted(actor.at, direction, steps + 1)) for steps in range(2 * position.pace))
            stops |= sum(takewhile(open_ground.__and__, run))
        for squares in avoided:
            stops &= ~squares
        while (nearest := nearest_to_goals(position, goals, stops | here)) and not nearest & here:
            square = grid.first(nearest)
            if action.aim_refusal(battle, actor, Order(square)) is None:
                return Act(actor.id, action.key, square)
            stops ^= grid.bit(square)
    return None


def search_goals(position: Position, tracker: EnemyTracker) -> Bitboard:
    """Where to look for enemies: the side keeps together, and tries open ground before nooks."""
    grid = _grid_with_doors_open(position)
    floor, size = grid.step_map(1).fits, position.actor.size
    unseen = floor & ~tracker.searched
    spacious = unseen & ~grid.next_to(floor & tracker.searched)
    lead = grid.touching(tracker.lead, size)
    if tracker.lead & unseen and nearest_to_goals(position, lead, position.here):
        return lead
    for squares in (spacious, unseen):
        rings = grid.rings(position.body(position.actor), max_cost=max(1, position.pace))
        if found := next((ring & squares for ring in rings if ring & squares), 0):
            goal = found & -found
            if nearest_to_goals(position, goals := grid.touching(goal, size), position.here):
                tracker.lead = tracker.lead if tracker.lead & unseen else goal
                return goals
    return grid.touching(unseen, size) if size > 1 else 0


def _grid_with_doors_open(position: Position) -> TacticalGrid:
    if not (grid := position.grid).board.doors:
        return grid
    return position.ai_cache.grid(with_doors_open(grid.board, door_keys(position.battle, position.actor)))


def _steps_to_goals(
    position: Position, grid: TacticalGrid, goals: Bitboard, squares: Bitboard
) -> tuple[int, Bitboard]:
    """The fewest steps from one of the squares to a goal, and which squares are that near."""
    rings = enumerate(_rings(position, grid, goals))
    return next(((steps, ring & squares) for steps, ring in rings if ring & squares), (0, 0))


def _rings(position: Position, grid: TacticalGrid, goals: Bitboard) -> Iterator[Bitboard]:
    # A turn asks the way to the same goals several times. Copies of a `tee` share the rings found so far.
    if (grid, goals) not in position.floods:
        (position.floods[grid, goals],) = tee(_flood(position, grid, goals), 1)
    return copy(position.floods[grid, goals])


def _flood(position: Position, grid: TacticalGrid, goals: Bitboard) -> Iterator[Bitboard]:
    """It goes round foes who hold a passage, if it can. In the open, going round costs next to nothing."""
    size, passage, pace = position.actor.size, position.mover.passage, max(1, position.pace)
    rings = partial(grid.rings, goals & grid.step_map(size, passage).fits, size, passage, pace)
    seen = (foe for foe in position.foes if foe.id not in position.guessed)
    if held := grid.bitboard(foe.at for foe in seen) & grid.chokepoints:
        ahead, detour = tee(rings(grid.touching(held, size)))
        if any(ring & position.here for ring in islice(ahead, _LONGEST_DETOUR * pace)):
            return detour
    return rings()
