"""What it costs a creature to be found on a square when its enemies next play."""

from itertools import islice

from game.ai.matchups.loadouts import ActionProfile
from game.ai.objectives.ground import room_to_hold
from game.ai.positioning.position import Position
from game.ai.positioning.threats import Danger, threats_to
from game.board.bitboard import Bitboard
from game.board.squares import Square
from game.rules.creature import Creature
from game.rules.vision.lighting import light_of
from game.rules.vision.sight import seen_by

BEING_SEEN = 0.6
"""The share of a turn's worth that it costs to be seen, where one could stay in the dark."""
CERTAIN = 2.5
"""How much more a zone counts than an attack, which may go to someone else."""
_DOORWAYS_TRIED = 3


class DangerMap:
    def __init__(self, position: Position) -> None:
        self._position, self._threats = position, (threats := threats_to(position))
        grid, actor, battle, valuation = position.grid, position.actor, position.battle, position.valuation
        self.ground = [
            (CERTAIN * cost, grid.touching(grid.bitboard(harmful.squares), actor.size))
            for cost, harmful in position.zone_costs
        ]
        """What squares cost whatever the enemy does."""
        self.blows = threats.blows + self.ground
        """The dangers that keeping a distance avoids: melee, blasts and zones, but not single shots."""
        self.guarded, self._melee = threats.guarded, threats.melee
        if battle.lighting == "dark" and not light_of(actor):
            watched = seen_by(grid, position.without_actor, (foe for foe in position.foes if foe.able))
            self.ground.append(
                (BEING_SEEN * valuation.turn_worth[actor.id], grid.touching(watched, actor.size))
            )
        if battle.objectives and (hold := room_to_hold(position))[0]:
            self.ground.append((hold[0] * valuation.turn_worth[actor.id], grid.whole & ~hold[1]))
        self.all = sorted(threats.blows + threats.shots + self.ground, reverse=True)

    def safest(self, squares: Bitboard) -> tuple[Bitboard, float]:
        """The safest of some squares, and what they cost."""
        safest, danger = avoid(squares, self.all)
        grid = self._position.grid
        if squares & grid.doorways and len(self._threats.chargers) > 1 and self._position.actor.size == 1:
            for square in islice(grid.squares(squares & grid.doorways), _DOORWAYS_TRIED if danger else 0):
                spared = self._threats.spared_in_doorway(square)
                if spared and (held := avoid(grid.bit(square), self.all)[1] - spared) < danger - 1e-9:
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


def avoid(squares: Bitboard, dangers: list[Danger]) -> tuple[Bitboard, float]:
    """Drop the squares of each danger in turn, unless that leaves none: those left, and their danger."""
    danger = 0.0
    for cost, exposed in dangers:
        if (inside := squares & exposed) == squares:
            danger += cost
        else:
            squares ^= inside
    return squares, danger
