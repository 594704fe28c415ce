"""Putting a creature on another square, whatever moved it, and what it finds there."""

from collections.abc import Sequence
from dataclasses import replace

from game.board.areas import around
from game.board.lines import is_clear, touches
from game.board.paths import Walker, fits
from game.board.squares import Square, distance, footprint, heading
from game.board.terrain import Passage, Terrain
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import STANDING, UNCONSCIOUS, Creature, standing_at
from game.rules.events import Manner, Moved, TrapChanged
from game.rules.movement.flight import flying_speed
from game.rules.vision.exploration import look
from game.rules.vision.view import is_unknown_to
from game.text import say

_WALK, _CLIMB = Passage.WALK, Passage.CLIMB


def walker(battle: Battle, creature: Creature) -> Walker:
    """How a creature moves among the others that it knows of. The dead are no hindrance."""
    diagonals, turn = battle.rules.diagonals, battle.turn
    odd = turn is not None and turn.odd and turn.who == creature.id
    if (passage := passage_of(battle, creature)) is _CLIMB:
        return Walker(creature.at, creature.size, passage, diagonals, odd)
    enemies: list[Square] = []
    taken: list[Square] = []
    for other in battle.creatures.values():
        standing = other.status is STANDING
        if not (standing or other.status is UNCONSCIOUS) or other is creature or other.id == creature.rides:
            continue
        if other.side == creature.side:
            squares = taken
        elif other.hidden:
            continue
        elif not creature.opposes(other):
            squares = taken
        else:
            # One who has climbed onto a large creature must not pin it in place.
            squares = enemies if standing and (creature.size == 1 or creature.distance(other) > 0) else taken
        if other.size == 1:
            squares.append(other.at)
        else:
            squares += other.squares
    return Walker(creature.at, creature.size, passage, diagonals, odd, enemies, taken)


def passage_of(battle: Battle, creature: Creature) -> Passage:
    sheet = creature.sheet
    if (sheet.fly or creature.conditions or creature.rides is not None) and flying_speed(battle, creature):
        return Passage.FLY
    return _CLIMB if sheet.skills and sheet.skill("place_anywhere") and creature.rides is None else _WALK


def occupants(battle: Battle, creature: Creature, at: Square) -> list[Creature]:
    """The living, hidden ones included, that a creature would meet if it stood there."""
    partners = creature.id_and_partner
    return [other for other in battle.living_on(footprint(at, creature.size)) if other.id not in partners]


def over_a_pit(battle: Battle, at: Square, size: int = 1) -> bool:
    """Whether at least half a footprint has nothing beneath it."""
    pits = [battle.board.terrain(square) for square in footprint(at, size)].count(Terrain.PIT)
    return 2 * pits >= size * size


def are_adjacent(battle: Battle, one: Creature, other: Creature) -> bool:
    """Whether two creatures are side by side, with nothing between them that stops a blow."""
    return one.distance(other) <= 1 and touches(battle.board, one.squares, other.squares, Passage.ATTACK)


def squares_beside(battle: Battle, creature: Creature, size: int = 1) -> list[Square]:
    """Where one of that size could be set down next to a creature, behind it first.

    Creatures hidden from its side do not count, since that would give them away.
    """
    board, (x, y), (ahead_x, ahead_y) = battle.board, creature.at, creature.facing
    taken = {
        square
        for other in battle.creatures.values()
        if other.alive and not (other.hidden and other.side != creature.side)
        for square in other.squares
    }
    free = [
        at
        for at in around(board, (x - size + 1, y - size + 1), 1, creature.size + size - 1)
        if fits(board, at, size)
        and taken.isdisjoint(footprint(at, size))
        and touches(board, creature.squares, footprint(at, size), Passage.ATTACK)
    ]
    return sorted(
        free, key=lambda at: (at[0] * ahead_x + at[1] * ahead_y, abs(at[0] - x) + abs(at[1] - y), at)
    )


def relocate(ctx: Context, creature: Creature, path: Sequence[Square], manner: Manner, cost: int = 0) -> None:
    """Move along squares already known to be passable. Rider and mount move as one."""
    if not path:
        return
    battle, trail = ctx.battle, (creature.at, *path)
    facing = heading(trail[-2], trail[-1]) if manner in ("walk", "dash") else creature.facing
    ctx.emit(Moved(creature.id, trail, manner, facing, cost))
    for partner in creature.id_and_partner[1:]:
        ctx.emit(Moved(partner, trail, manner, facing))
    if battle.fog:
        # On a long walk, sight from a dozen of its squares shows nearly all that every step would.
        crossed = path[:: len(path) // 12 + 1] if creature.side == battle.party else ()
        look(ctx, [standing_at(creature, at) for at in crossed])


def traps_under(battle: Battle, creature: Creature, at: Square) -> list[int]:
    squares = footprint(at, creature.size)
    return [
        n
        for n, trap in enumerate(battle.traps)
        if not trap.sprung and any(s in trap.squares for s in squares)
    ]


def spring_traps(ctx: Context, creature: Creature) -> None:
    battle = ctx.battle
    if ctx.forecasting or not battle.traps:
        return
    for number in traps_under(battle, creature, creature.at):
        # A trap sprung out of the party's sight is still unknown to them.
        hidden = battle.traps[number].hidden and is_unknown_to(battle, creature, battle.party)
        trap = replace(battle.traps[number], hidden=hidden, sprung=True)
        ctx.emit(TrapChanged(creature.id, number, trap))
        ctx.note(creature, say("trap.sprung", who=creature.who, trap=trap.name), "drama", "alert-decagram")
        battle.rules.spring_trap(ctx, trap, creature)


def stands_by(battle: Battle, creature: Creature, squares: Sequence[Square]) -> bool:
    """On one of them, or beside it with nothing between. What is on a wall is reached from before it."""
    board, solid = battle.board, Passage.WALK.value
    return any(
        distance(here, there) <= 1
        and (board.ground[board.index(there)] in solid or is_clear(board, here, there, Passage.WALK))
        for here in creature.squares
        for there in squares
    )
