"""What it costs a creature to be found on a square when its enemies next play."""

from functools import reduce
from itertools import islice
from operator import or_

from game.ai.matchups.loadouts import ActionProfile
from game.ai.positioning.attack_ranges import attack_range, move_range
from game.ai.positioning.position import Position
from game.board.bitboard import Bitboard
from game.board.diagonals import Span
from game.board.squares import Square
from game.board.terrain import Passage
from game.rules.creature import Creature
from game.rules.movement.budget import budget
from game.rules.vision.lighting import light_of
from game.rules.vision.sight import seen_by

SPARE_TARGET = 0.15
"""The share of an attack's cost that counts when the enemy has as good a target already."""
ADJACENT_TARGET = 0.3
"""The further share for standing where the enemy can strike without a move."""
IN_LINE_OF_FIRE = 0.15
"""The further share for standing where it can shoot without a move."""
SHARED_BLAST = 0.5
"""The further share for standing so near a friend that one blast catches both."""
BEING_SEEN = 0.6
"""The share of a turn's worth that it costs to be seen, where one could stay in the dark."""
CERTAIN = 2.5
"""How much more a zone counts than an attack, which may go to someone else."""
_DOORWAYS_TRIED = 3

Danger = tuple[float, Bitboard]
"""What an enemy's attack costs, and the squares on which it does."""


class DangerMap:
    """An enemy picks one target, so it costs only as much as this creature is a better one than others."""

    def __init__(self, position: Position) -> None:
        self._position = position
        grid, actor, battle, valuation = position.grid, position.actor, position.battle, position.valuation
        without_actor = position.without_actor
        self.blows: list[Danger] = []
        """The dangers that keeping a distance avoids: melee and blasts, but not single shots."""
        self._melee: dict[int, tuple[float, Bitboard, Creature]] = {}
        """For each foe, what one of its blows costs, and the squares that it could land on at once."""
        self.guarded = 0
        """The squares that some foe threatens in melee without a move."""
        self._chargers: list[tuple[float, Bitboard, Creature, int, int]] = []
        """For each foe that would close in: the cost, where it could strike, itself, its pace and reach."""
        shots: list[Danger] = []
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
                own, other = attack.cost(actor.hp, foe.hp), 0.0
                for friend, body in bodies.items():
                    if threatened & body and (theirs := rated_attacks[friend.id][ranged]):
                        other = max(other, theirs.cost(friend.hp, foe.hp))
                cost = own - other * (1 - SPARE_TARGET) if own > other else own * SPARE_TARGET
                if actor.size > 1:
                    threatened, at_once = (
                        grid.touching(threatened, actor.size),
                        grid.touching(at_once, actor.size),
                    )
                if ranged:
                    shot = cost
                    shots += (cost, threatened), (IN_LINE_OF_FIRE * own, at_once)
                    if attack.spread:
                        huddles = (grid.box(f.at, attack.spread, f.size) for f in position.friends)
                        huddle = threatened & grid.touching(reduce(or_, huddles, 0), actor.size)
                        self.blows.append((SHARED_BLAST * min(own, other), huddle))
                    continue
                self._melee[foe.id] = attack.scale * attack.dealt[actor.hp], at_once, foe
                self.guarded |= at_once
                exposure = own if position.matchups.has_free_attacks else min(own, other)
                self.blows.append((ADJACENT_TARGET * exposure, at_once))
                if cost > shot:
                    self.blows.append((cost - shot, threatened))
                    self._chargers.append((cost - shot, threatened, foe, pace, attack.span.far))
        for cost, harmful in position.zone_costs:
            self.blows.append((CERTAIN * cost, grid.touching(grid.bitboard(harmful.squares), actor.size)))
        if battle.lighting == "dark" and not light_of(actor):
            watched = seen_by(grid, without_actor, (foe for foe in position.foes if foe.able))
            shots.append((BEING_SEEN * valuation.turn_worth[actor.id], grid.touching(watched, actor.size)))
        self.all = sorted(self.blows + shots, reverse=True)

    def safest(self, squares: Bitboard) -> tuple[Bitboard, float]:
        """The safest of some squares, and what they cost."""
        safest, danger = avoid(squares, self.all)
        grid = self._position.grid
        if squares & grid.doorways and len(self._chargers) > 1 and self._position.actor.size == 1:
            for square in islice(grid.squares(squares & grid.doorways), _DOORWAYS_TRIED if danger else 0):
                if (held := self._doorway_cost(square)) < danger - 1e-9:
                    safest, danger = grid.bit(square), held
        return safest, danger

    def provoked_cost(self, square: Square) -> float:
        """What the blows provoked by going to a square are likely to cost."""
        return self.cost_of(self.free_attackers_on_path(square, square))

    def free_attackers_on_path(self, stand: Square, end: Square) -> list[Creature]:
        """Who may strike at the actor for going to one square, and on to another."""
        position = self._position
        actor, turn = position.actor, position.battle.turn
        if not position.matchups.has_free_attacks or not self.guarded or stand == end == actor.at:
            return []
        # Nothing is provoked unless the actor began its turn on a guarded square, or leaves one.
        started = position.grid.bitboard(turn.trail[:1] if turn else ())
        if not self.guarded & (position.grid.box(actor.at, position.left - 1) | started):
            return []
        trail = [actor.at, *position.path(stand, end)]
        if not self.guarded & (position.grid.bitboard(trail[:-1]) | started):
            return []
        provoked = position.battle.rules.provocations(position.battle, actor, trail)
        return [foe for _, enemies in provoked for foe in enemies if foe.id in self._melee]

    def free_attackers_for_action(self, profile: ActionProfile, stand: Square) -> list[Creature]:
        """Who strikes at the actor for doing something on a square."""
        position, bit = self._position, self._position.grid.bit(stand)
        if not position.matchups.has_free_attacks or not self.guarded & bit:
            return []
        return [
            foe
            for _, guarded, foe in self._melee.values()
            if guarded & bit and position.matchups.provokes(profile, position.loadout(foe.id))
        ]

    def cost_of(self, attackers: list[Creature]) -> float:
        """What free attacks cost, as if each were sure to come: fleeing gains little, as the foe follows."""
        return sum([self._melee[foe.id][0] for foe in attackers])

    def _doorway_cost(self, square: Square) -> float:
        """The cost of a square by a doorway, where only a few can get at whoever holds it."""
        grid, battle = self._position.grid, self._position.battle
        bit, attack_squares, costs = grid.bit(square), 0, []
        chargers = [charger for charger in self._chargers if charger[1] & bit]
        for cost, _, foe, pace, far in chargers if len(chargers) > 1 else ():
            ground = grid.under(move_range(grid, battle, foe, pace, self._barred | bit), foe.size)
            attack_squares |= ground & grid.in_line_of(square, 1, Span(1, far), Passage.ATTACK)
            costs.append(cost)
        return avoid(bit, self.all)[1] - sum(sorted(costs, reverse=True)[attack_squares.bit_count() :])


def avoid(squares: Bitboard, dangers: list[Danger]) -> tuple[Bitboard, float]:
    """Drop the squares of each danger in turn, unless that leaves none: those left, and their danger."""
    danger = 0.0
    for cost, exposed in dangers:
        if (inside := squares & exposed) == squares:
            danger += cost
        else:
            squares ^= inside
    return squares, danger
