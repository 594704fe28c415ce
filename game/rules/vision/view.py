"""Who knows of whom and of what. Screens and the computer read views, so secrets are kept in one place."""

from copy import copy
from dataclasses import replace
from functools import reduce
from operator import or_

from game.board.light import Light, Pool
from game.board.places import Exit
from game.board.squares import Square
from game.rules.battle import Battle
from game.rules.creature import Creature, Status
from game.rules.effects.types import Zone, difficult_squares
from game.rules.vision.known_board import (
    open_where_unexplored,
    slowed_by,
    walled_where_unexplored,
    with_remembered_doors,
    without_secret_doors,
    without_untried_lock,
    without_untried_locks,
)
from game.rules.vision.lighting import pools_on
from game.rules.vision.sight import in_view, lines_of_sight, lookouts

_NOBODY: frozenset[int] = frozenset()


def view(battle: Battle, side: str) -> Battle:
    """The battle without what is kept from a side. It shares the original's creatures: do not play on it."""
    unknown = unknown_to(battle, side)
    fogged, board = _is_fogged(battle, side), battle.board
    if fogged and battle.remembered:
        board = with_remembered_doors(board, battle.remembered)
    if board.doors:
        board = without_secret_doors(board) or board
        if side == battle.party:
            board = without_untried_locks(board) or board
    if (
        not unknown
        and not fogged
        and not (battle.traps or battle.chests or battle.marks or battle.exits or battle.notes)
        and board is battle.board
    ):
        return battle
    known = copy(battle)
    known.board = board
    known.creatures = {
        number: creature for number, creature in battle.creatures.items() if number not in unknown
    }
    known.turn_order = tuple(number for number in battle.turn_order if number not in unknown)
    known.acted = tuple(number for number in battle.acted if number not in unknown)
    known.traps = tuple(trap for trap in battle.traps if not trap.hidden)
    if battle.chests:
        in_the_open = (without_untried_lock(chest) for chest in battle.chests if not chest.hidden)
        known.chests = tuple(c for c in in_the_open if any(is_explored(battle, side, at) for at in c.squares))
    if battle.exits or battle.notes:
        known.exits, known.notes = tuple(_as_seen(battle, side, way) for way in battle.exits), ()
    if battle.marks:
        known.marks = tuple(mark for mark in battle.marks if not mark.gm_only)
    if fogged:
        known.explored = battle.explored or bytes(len(board.ground))
        if battle.objectives:
            known.objectives = tuple(
                replace(each, squares=tuple(at for at in each.squares if is_explored(battle, side, at)))
                for each in battle.objectives
            )
        if battle.ground_items:
            # Gear may be dropped or taken while nobody looks, so it shows only while it is in sight.
            in_sight = in_view(battle)
            known.ground_items = tuple(each for each in battle.ground_items if in_sight[board.index(each.at)])
        if battle.zones:
            known.zones = _zones_in_sight(battle)
            known.board = slowed_by(board, difficult_squares(known.zones))
        known.lights, known.glimpsed = _cold_lights_in_sight(battle), _glimpsed(battle, known)
    return known


def walled_in(known: Battle, side: str) -> Battle:
    """A view with wall wherever the side has not looked, since a path drawn there would give it away."""
    if not (_is_fogged(known, side) and known.explored):
        return known
    known = copy(known)
    known.board = walled_where_unexplored(known.board, known.explored)
    return known


def as_imagined(battle: Battle) -> Battle:
    """The party's view, with open ground wherever it has not looked."""
    known = copy(view(battle, battle.party))
    if battle.fog and known.explored:
        known.board = open_where_unexplored(known.board, known.explored)
    return known


def is_explored(battle: Battle, side: str, square: Square) -> bool:
    """Whether a side knows what terrain is on a square."""
    return not _is_fogged(battle, side) or bool(
        battle.explored and battle.explored[battle.board.index(square)]
    )


def unknown_to(battle: Battle, side: str) -> frozenset[int]:
    """The creatures that a side does not know to be where they are."""
    if not _is_fogged(battle, side):
        hidden = _NOBODY
        for creature in battle.creatures.values():
            if creature.hidden and creature.side != side:
                hidden |= {creature.id}
        return hidden
    return frozenset(c.id for c in battle.creatures.values() if is_unknown_to(battle, c, side))


def is_unknown_to(battle: Battle, creature: Creature, side: str) -> bool:
    if creature.side == side:
        return False
    if not _is_fogged(battle, side):
        return creature.hidden
    # Rider and mount are seen together or not at all.
    partners = [battle.creatures[n] for n in creature.id_and_partner[1:] if n in battle.creatures]
    return not any(
        c.side == side or (not c.hidden and _party_knows_where(battle, c)) for c in (creature, *partners)
    )


def _cold_lights_in_sight(battle: Battle) -> tuple[Light, ...]:
    """Those that have been put out, whose flames the art must not show."""
    cold = [light for light in battle.lights if not light.lit]
    in_sight = in_view(battle) if cold else b""
    return tuple(light for light in cold if in_sight[battle.board.index(light.at)])


def _glimpsed(battle: Battle, known: Battle) -> tuple[Pool, ...]:
    """The light that falls in the party's lines of sight, from all that their view leaves out."""
    if battle.lighting == "day":
        return ()
    rest = copy(battle)
    rest.creatures = {number: c for number, c in battle.creatures.items() if number not in known.creatures}
    rest.ground_items = tuple(each for each in battle.ground_items if each not in known.ground_items)
    lines = reduce(or_, (lines_of_sight(battle, watcher) for watcher in lookouts(battle)), 0)
    return tuple(
        Pool(light, bright & lines, dim & lines, faint & lines)
        for light, bright, dim, faint in pools_on(rest, lines)
    )


def _as_seen(battle: Battle, side: str, way: Exit) -> Exit:
    """Its known squares, if it leads anywhere. An empty exit stands in, so that others keep their numbers."""
    return Exit(tuple(at for at in way.squares if way.to and is_explored(battle, side, at)))


def _zones_in_sight(battle: Battle) -> tuple[Zone, ...]:
    """The party knows its own wherever it has been, and others as far as it sees them."""
    board, in_sight, zones = battle.board, in_view(battle), []
    for zone in battle.zones:
        source = battle.find(zone.source)
        if source and source.side == battle.party:
            squares = frozenset(at for at in zone.squares if is_explored(battle, battle.party, at))
        else:
            squares = frozenset(at for at in zone.squares if in_sight[board.index(at)])
        if squares:
            zones.append(replace(zone, squares=squares, light=None))
    return tuple(zones)


def _is_fogged(battle: Battle, side: str) -> bool:
    return battle.fog and side == battle.party


def _party_knows_where(battle: Battle, creature: Creature) -> bool:
    if creature.id in battle.seen:
        return True
    # The fallen stay where they lie, so explored ground remembers them.
    lying = creature.id in battle.bodies and creature.status in (Status.UNCONSCIOUS, Status.DEAD)
    return lying and is_explored(battle, battle.party, creature.at)
