"""A position at the end of a turn as arrays of plain facts, which the value network takes in batches."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from itertools import chain, permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.matchups.creature_values import UNARMED, RatedAttack, RatedAttacks
from game.ai.positioning.next_turn_reach import NextTurnReach
from game.ai.positioning.position import Position
from game.ai.search.win_estimate import cures_left
from game.board.squares import Square
from game.rules.creature import Creature
from game.rules.movement.budget import budget

Array = NDArray[np.float32]
_OPENING_ROUNDS = 3
"""After so many rounds, the enemies that have been seen are taken to be all."""


class Stat(IntEnum):
    """The columns that describe one creature."""

    HP = 0
    CURES = auto()
    """The hit points that it can still give back."""
    TURNS = auto()
    EXPOSURE = auto()
    """The turns of attacks that its conditions gain it, and of enemy attacks that they cost it."""
    TURN_ORDER = auto()
    """How many play before it."""
    WAITING = auto()
    """It has yet to play this round."""
    IDLE = auto()
    SPEED = auto()
    SIZE = auto()
    GUESSED = auto()
    FRIEND_DOWN = auto()
    """A friend lies unconscious."""
    SIDE_SIZE = auto()
    """How many its side is known to have had. Early on, few enemies in sight may mean more to come."""
    FREE_ATTACKS = auto()
    NEW_INITIATIVE = auto()
    """The rules punish moves; they roll initiative each round."""
    QUIET_ROUNDS = auto()
    X = auto()
    Y = auto()
    FREE_SQUARES = auto()
    """The free squares beside it."""
    BESIDE_PIT = auto()
    SEEN = auto()
    """An enemy has it in sight."""


class Pair(IntEnum):
    """The columns for what one creature can do to one enemy. Each of the first three is a turn's damage."""

    MELEE = 0
    RANGED = auto()
    UNLIMITED_RANGED = auto()
    MELEE_CHANCE = auto()
    MELEE_MEAN = auto()
    MELEE_SPREAD = auto()
    RANGED_CHANCE = auto()
    RANGED_MEAN = auto()
    RANGED_SPREAD = auto()
    COUNTER_DAMAGE = auto()
    AREA = auto()
    REACH = auto()
    """How far its melee attacks carry."""
    STRIKES_NOW = auto()
    SHOOTS_NOW = auto()
    STRIKING_SQUARES = auto()
    SHOOTING_SQUARES = auto()
    """On how many squares it could stand to do so in its next turn."""
    WALK = auto()
    """How many steps lie between them, going round walls but not creatures."""


class Batch(NamedTuple):
    """Indexed by position, side (the actor's first) and creature; `pairs` then by enemy. Padding has 0 HP."""

    stats: Array
    pairs: Array


class Encoder:
    def __init__(self, position: Position, patients: Sequence[Creature] = ()) -> None:
        """`patients` are fallen friends whom a cure may bring round."""
        self._position = position
        self.sides = [position.actor, *position.friends, *patients], position.foes
        self.slots = {c.id: (side, n) for side in (0, 1) for n, c in enumerate(self.sides[side])}
        self._footing = NextTurnReach(position, self.sides)
        most = max(map(len, self.sides))
        self._stats = np.zeros((2, most, len(Stat)), np.float32)
        self._pairs = np.zeros((2, most, most, len(Pair)), np.float32)
        for side, creatures in enumerate(self.sides):
            self._stats[side, : len(creatures), : Stat.X] = list(self._describe(creatures))
            for n, creature in enumerate(creatures):
                self._fill_attacks(self._pairs[side, n], creature, position.valuation.rated_attacks(creature))

    def batch(self, squares: list[Square]) -> Batch:
        """A position for each square on which the actor might end its turn, for the caller to alter."""
        rows = {square: row for row, square in enumerate(dict.fromkeys(squares))}
        layouts = [self._footing.layout(square) for square in rows]
        stats, pairs = (np.repeat(array[None], len(rows), 0) for array in (self._stats, self._pairs))
        for side, (own, rivals) in enumerate(permutations(map(len, self.sides))):
            for block, parts in (
                (stats[:, side, :own, Stat.X :], [layout.spots[side] for layout in layouts]),
                (
                    pairs[:, side, :own, :rivals, Pair.STRIKES_NOW :],
                    [layout.contacts[side] for layout in layouts],
                ),
            ):
                block[...] = np.fromiter(chain.from_iterable(parts), np.float32).reshape(block.shape)
        chosen = [rows[square] for square in squares]
        return Batch(stats[chosen], pairs[chosen])

    def use_up(self, pairs: Array, key: str) -> None:
        """Take an attack away from the actor, in the `pairs` of one position."""
        actor, valuation = self._position.actor, self._position.valuation
        loadout = valuation.ratings[actor.id].loadout
        spent = tuple(each for each in loadout.limited if each == key or each in loadout.spent(actor))
        self._fill_attacks(pairs[0, 0], actor, valuation.rated_attacks(actor, spent))

    def _describe(self, creatures: list[Creature]) -> Iterator[tuple[float, ...]]:
        position = self._position
        battle, valuation, matchups = position.battle, position.valuation, position.matchups
        order = [number for number in battle.turn_order if number in self.slots]
        order.sort(key=lambda number: number in battle.acted)
        sides = {creature.side for creature in creatures}
        fallen = [c for c in battle.creatures.values() if c.side in sides and not c.standing]
        for creature in creatures:
            yield (
                creature.hp if creature.standing else 0,
                cures_left(matchups, creature),
                *matchups.total_condition_value(creature, valuation.ratings[creature.id].loadout),
                order.index(creature.id) if creature.id in order else len(order),
                creature.id not in battle.acted,
                creature.standing and not creature.able,
                budget(battle, creature),
                creature.size,
                creature.id in position.guessed,
                any(friend.alive for friend in fallen),
                len(fallen) + sum(c.standing for c in creatures) if battle.round <= _OPENING_ROUNDS else 0,
                matchups.has_free_attacks,
                battle.rules.initiative_each_round,
                position.lull,
            )

    def _fill_attacks(self, pairs: Array, creature: Creature, fresh: dict[int, RatedAttacks]) -> None:
        valuation = self._position.valuation
        unlimited = valuation.rated_attacks(creature, valuation.ratings[creature.id].loadout.limited)
        rivals = self.sides[1 - self.slots[creature.id][0]]
        pairs[: len(rivals), : Pair.STRIKES_NOW] = [
            _attack_columns(*fresh.get(rival.id, UNARMED), unlimited.get(rival.id, UNARMED)[1])
            for rival in rivals
        ]


def _attack_columns(
    melee: RatedAttack | None, ranged: RatedAttack | None, unlimited: RatedAttack | None
) -> tuple[float, ...]:
    return (
        *(attack.damage if attack else 0 for attack in (melee, ranged, unlimited)),
        *(melee.dealt.shape if melee else (0, 0, 0)),
        *(ranged.dealt.shape if ranged else (0, 0, 0)),
        melee.suffered.shape[0] * melee.suffered.shape[1] * melee.strikes if melee else 0,
        ranged.spread if ranged else 0,
        melee.span.far if melee else 0,
    )
