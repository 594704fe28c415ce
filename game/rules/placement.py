"""Putting a creature on another square, whatever moved it, and what it finds there."""

from collections.abc import Sequence
from dataclasses import replace

from game.board.paths import Walker, fits
from game.board.squares import Square, footprint, heading
from game.board.terrain import Passage
from game.rules.battle import Battle
from game.rules.creature import Creature, Status
from game.rules.events import Manner, Moved, TrapChanged
from game.rules.scouting import look
from game.rules.table import Table
from game.text import say


def walker(battle: Battle, creature: Creature) -> Walker:
    """How a creature moves among the others that it knows of. The dead are no hindrance."""
    alternating = battle.rules.options.diagonals == "alternating"
    odd = battle.turn is not None and battle.turn.who == creature.id and battle.turn.odd
    if creature.sheet.skills and creature.sheet.skill("place_anywhere") and creature.rides is None:
        return Walker(creature.at, creature.size, Passage.CLIMB, alternating, odd)
    enemies: list[Square] = []
    taken: list[Square] = []
    for other in battle.creatures.values():
        if not other.alive or other is creature or other.id == creature.rides:
            continue
        if other.side == creature.side:
            taken += other.squares
        elif not other.hidden:
            # One who has climbed onto a large creature must not pin it in place.
            blocks = other.status is Status.STANDING and (creature.size == 1 or creature.distance(other) > 0)
            (enemies if blocks else taken).extend(other.squares)
    return Walker(creature.at, creature.size, Passage.WALK, alternating, odd, enemies, taken)


def occupants(battle: Battle, creature: Creature, at: Square) -> list[Creature]:
    """The living, hidden ones included, that a creature would meet if it stood there."""
    partners = (creature.id, creature.rides, creature.carries)
    return [other for other in battle.living_on(footprint(at, creature.size)) if other.id not in partners]


def is_free(battle: Battle, at: Square, size: int = 1) -> bool:
    return fits(battle.board, at, size) and not battle.living_on(footprint(at, size))


def relocate(table: Table, creature: Creature, path: Sequence[Square], manner: Manner, cost: int = 0) -> None:
    """Move along squares already known to be passable. Rider and mount move as one."""
    if not path:
        return
    battle, trail = table.battle, (creature.at, *path)
    facing = heading(trail[-2], trail[-1]) if manner in ("walk", "dash") else creature.facing
    table.emit(Moved(creature.id, trail, manner, facing, cost))
    for partner in (creature.rides, creature.carries):
        if partner is not None:
            table.emit(Moved(partner, trail, manner, facing))
    if battle.fog:
        # On a long walk a dozen glances show nearly all that every step would.
        look(table, path[:: len(path) // 12 + 1] if creature.side == battle.party else ())


def traps_under(battle: Battle, creature: Creature, at: Square) -> list[int]:
    squares = footprint(at, creature.size)
    return [
        n
        for n, trap in enumerate(battle.traps)
        if not trap.sprung and any(s in trap.squares for s in squares)
    ]


def spring_traps(table: Table, creature: Creature) -> None:
    battle = table.battle
    if table.forecasting or not battle.traps:
        return
    for number in traps_under(battle, creature, creature.at):
        trap = replace(battle.traps[number], hidden=False, sprung=True)
        table.emit(TrapChanged(creature.id, number, trap))
        table.note(creature, say("trap.sprung", who=creature.who, trap=trap.name), "drama", "alert-decagram")
        battle.rules.spring(table, trap, creature)
