"""What each enemy could do to a creature in its next turn, on every square."""

from copy import copy
from dataclasses import dataclass, field
from functools import reduce
from operator import or_

from game.ai.matchups.ai_cache import AiCache
from game.ai.positioning.attack_ranges import attack_range, move_range
from game.ai.positioning.position import Position
from game.board.bitboard import Bitboard
from game.board.caching import cached_on_owner
from game.board.diagonals import Span
from game.board.squares import Square
from game.board.terrain import Passage
from game.rules.creature import Creature
from game.rules.movement.budget import budget

SPARE_TARGET = 0.15
"""The share of an attack's cost that counts when the enemy has as good a target already."""
ADJACENT_TARGET = 0.3
"""The further share for standing where the enemy can strike without a move."""
IN_LINE_OF_FIRE = 0.15
"""The further share for standing where it can shoot without a move."""
SHARED_BLAST = 0.5
"""The further share for standing so near a friend that one blast catches both."""

Danger = tuple[float, Bitboard]
"""What an enemy's attack costs, and the squares on which it does."""


class Threats:
    """An enemy picks one target, so it costs only as much as this creature is a better one than others."""

    def __init__(self, position: Position) -> None:
        grid, actor, battle, valuation = position.grid, position.actor, position.battle, position.valuation
        without_actor = position.without_actor
        self._grid, self._battle = grid, battle
        self.blows: list[Danger] = []
        """The dangers that keeping a distance avoids: melee and blasts, but not single shots."""
        self.melee: dict[int, tuple[float, Bitboard, Creature]] = {}
        """For each foe, what one of its blows costs, and the squares that it could land on at once."""
        self.guarded = 0
        """The squares that some foe threatens in melee without a move."""
        self.chargers: list[tuple[float, Bitboard, Creature, int, int]] = []
        """For each that would close in: the cost, where it could strike, a copy of it, its pace and reach."""
        self.shots: list[Danger] = []
        # A friend in a chokepoint bars the foes' way. In the open, they would walk round.
        bodies = {friend: position.body(friend) for friend in position.friends}
        self._barred = reduce(or_, bodies.values(), 0) & grid.chokepoints

        for foe in position.foes:
            if not foe.able:
                continue
            rated_attacks, pace = valuation.rated_attacks(foe), budget(battle, foe)
            melee, at_range = rated_attacks[actor.id]
            stands, here = move_range(grid, without_actor, foe, pace, self._barred), grid.bit(foe.at)
            shot = 0.0
            for ranged, attack in ((True, at_range), (False, melee)):
                if attack is None:
                    continue
                threatened = attack_range(grid, without_actor, foe, attack.span, attack.area, stands)
                at_once = attack_range(grid, without_actor, foe, attack.span, attack.area, here)
                own, other = attack.cost(actor.hp), 0.0
                for friend, body in bodies.items():
                    if threatened & body and (theirs := rated_attacks[friend.id][ranged]):
                        other = max(other, theirs.cost(friend.hp))
                cost = own - other * (1 - SPARE_TARGET) if own > other else own * SPARE_TARGET
                if actor.size > 1:
                    threatened, at_once = (
                        grid.touching(threatened, actor.size),
                        grid.touching(at_once, actor.size),
                    )
                if ranged:
                    shot = cost
                    self.shots += (cost, threatened), (IN_LINE_OF_FIRE * own, at_once)
                    if attack.spread:
                        huddles = (grid.box(f.at, attack.spread, f.size) for f in position.friends)
                        huddle = threatened & grid.touching(reduce(or_, huddles, 0), actor.size)
                        self.blows.append((SHARED_BLAST * min(own, other), huddle))
                    continue
                self.melee[foe.id] = attack.scale * attack.dealt[actor.hp], at_once, foe
                self.guarded |= at_once
                exposure = own if position.matchups.has_free_attacks else min(own, other)
                self.blows.append((ADJACENT_TARGET * exposure, at_once))
                if cost > shot:
                    self.blows.append((cost - shot, threatened))
                    self.chargers.append((cost - shot, threatened, copy(foe), pace, attack.span.far))

    @cached_on_owner(64)
    def spared_in_doorway(self, square: Square) -> float:
        """What it is spared on a square by a doorway, where only a few can get at whoever holds it."""
        grid = self._grid
        bit, attack_squares, costs = grid.bit(square), 0, []
        chargers = [charger for charger in self.chargers if charger[1] & bit]
        for cost, _, foe, pace, far in chargers if len(chargers) > 1 else ():
            ground = grid.under(move_range(grid, self._battle, foe, pace, self._barred | bit), foe.size)
            attack_squares |= ground & grid.in_line_of(square, 1, Span(1, far), Passage.ATTACK)
            costs.append(cost)
        return sum(sorted(costs, reverse=True)[attack_squares.bit_count() :])


def threats_to(position: Position) -> Threats:
    """They seldom change within a turn: neither the actor's square nor a foe's wounds count."""
    actor = position.actor
    others = [
        (
            c.id,
            c.at,
            c.size,
            c.status,
            c.hidden,
            c.conditions,
            c.counters,
            c.rides,
            c.side == actor.side and c.hp,
        )
        for c in position.battle.creatures.values()
        if c is not actor
    ]
    considered = [c.id for c in (*position.foes, *position.friends)]
    state = position.valuation, position.grid, actor.hp, actor.size, others, considered
    return _threats_in(position.ai_cache, _Situation(actor.id, state, position))


@dataclass(frozen=True, slots=True)
class _Situation:
    actor: int
    state: object = field(hash=False)
    """All else that its threats depend on."""
    position: Position = field(compare=False)


@cached_on_owner(4)
def _threats_in(_: AiCache, situation: _Situation) -> Threats:
    return Threats(situation.position)
