"""The board as one creature has to weigh it: who stands where, and where it can go."""

from collections.abc import Iterator
from copy import copy
from functools import cached_property

from game.ai.matchups.ai_cache import AiCache
from game.ai.matchups.duel_setup import StagedDuel
from game.ai.matchups.loadouts import Loadout
from game.ai.objectives.stakes import decisive, pressing, with_true_sides
from game.ai.positioning.darkness import sight_in_the_dark
from game.ai.positioning.tactical_grid import TacticalGrid
from game.ai.positioning.zone_dangers import zone_costs
from game.board.bitboard import Bitboard
from game.board.caching import cached_on_owner
from game.board.diagonals import Span
from game.board.paths import PathStep, Reach, Walker
from game.board.squares import Square
from game.rules.actions.action import Action, Picks, order_against
from game.rules.actions.targeting import firing_squares
from game.rules.battle import Battle
from game.rules.creature import Creature
from game.rules.effects.types import Zone
from game.rules.movement.budget import budget, movement_left
from game.rules.movement.placement import walker
from game.rules.vision.sight import sight_span

_SERIOUS_ZONE = 0.2
"""A zone that costs more than this share of a turn's worth is not crossed."""
_MOST_CONSIDERED = 8
"""In a crowd, only the nearest friends and foes are thought about."""


class Position:
    def __init__(
        self,
        ai_cache: AiCache,
        belief: Battle,
        actor: Creature,
        guessed: frozenset[int] = frozenset(),
        caution: float = 1,
        lull: int = 0,
        blows_struck: bool = False,
    ) -> None:
        """`guessed` are the enemies out of sight. With no `caution`, danger counts for nothing.

        `lull` is for how many rounds its side has wounded nobody. `blows_struck` is whether any were lately.
        """
        self.ai_cache, self.battle, self.actor = ai_cache, belief, actor
        self.for_rules = with_true_sides(belief) if belief.objectives else belief
        """The belief on which to ask what the rules allow."""
        self.guessed, self.caution, self.lull = guessed, caution, lull
        self._blows_struck = blows_struck
        self.matchups = ai_cache.matchups(belief.rules)
        self.valuation = ai_cache.valuation(belief, belief.creatures.values())
        if belief.objectives:
            self.valuation = self.valuation.with_stakes(decisive(belief), pressing(belief))
        self.grid = ai_cache.grid(belief.board)
        self.here = self.grid.bit(actor.at)
        self.pace = budget(belief, actor)
        """How far it goes in a whole turn."""
        turn = belief.turn
        self.left = movement_left(belief, actor) if turn and turn.spent else self.pace
        self.foes, self.friends = belief.enemies_of(actor), belief.allies_of(actor)
        for crowd in (self.foes, self.friends):
            if len(crowd) > _MOST_CONSIDERED:
                crowd.sort(key=lambda other: (other.id in guessed, actor.distance(other)))
                del crowd[_MOST_CONSIDERED:]
        self.bounds: Bitboard = -1
        """Where an objective lets it end a move. Its own square is always among them."""
        self.floods: dict[tuple[TacticalGrid, Bitboard], Iterator[Bitboard]] = {}
        """For some goals, the squares at each number of steps from them."""
        self._paths: dict[Square, list[PathStep]] = {}

    @cached_property
    def must_fight(self) -> bool:
        """Its friends are fighting, so it does not hang back, unless its fall would settle an objective."""
        if not self.friends or self.actor.id in decisive(self.battle):
            return False
        return self._blows_struck or any(f.distance(foe) <= 1 for f in self.friends for foe in self.foes)

    @cached_property
    def mover(self) -> Walker:
        """As long as it is cautious, it walks round the traps that it knows of, and the worst zones."""
        mover = walker(self.battle, self.actor)
        if not ((self.battle.traps or self.battle.zones) and self.caution):
            return mover
        traps = (s for t in self.battle.traps if not t.sprung and not t.hidden for s in t.squares)
        serious = _SERIOUS_ZONE * self.valuation.turn_worth[self.actor.id]
        # It must still be able to cross the one that it is in, to get out.
        zones = (zone for cost, zone in self.zone_costs if cost > serious and not zone.aura)
        barred = (s for zone in zones if zone.squares.isdisjoint(self.actor.squares) for s in zone.squares)
        return mover._replace(enemies=[*mover.enemies, *traps, *barred])

    @cached_property
    def zone_costs(self) -> list[tuple[float, Zone]]:
        return zone_costs(self.battle, self.actor, self.matchups, self.valuation)

    def sight_of(self, foe: Creature) -> int:
        """From how far it can count on seeing a foe, given a line to it."""
        far = sight_span(self.battle).far
        return min(far, sight_in_the_dark(self.battle, self.actor)) if foe.id in self.guessed else far

    def reach(self, kept: int = 0) -> Bitboard:
        """Where it can end a move, with so much of its movement kept back."""
        if self.left <= kept:
            return self.here
        reach = self._reach
        return (
            self.grid.convert(reach.within(self.left - kept) if kept else reach.ends, reach.step_map)
            & self.bounds
        )

    def onward(self, stand: Square, kept: int = 0) -> Bitboard:
        """Where it can still go after stopping on a square, with so much of its movement kept back."""
        if stand == self.actor.at:
            return self.reach(kept)
        reach, left = self._reach_from(stand)
        return self.grid.convert(reach.within(left - kept), reach.step_map) & self.bounds

    def path(self, square: Square, beyond: Square | None = None) -> list[Square]:
        """To a square, and perhaps on from there to another."""
        onward = self._reach_from(square)[0].path(beyond) if beyond and beyond != square else []
        return [step.to for step in self._steps_to(square) + onward]

    def loadout(self, who: int) -> Loadout:
        """A creature's sheet with the gear that it starts with."""
        return self.valuation.ratings[who].loadout

    def staged(self, action: Action, picks: Picks, target: int, stand: Square) -> StagedDuel | None:
        """A copy of the battle, with the actor about to act from a square. None if the rules refuse it."""
        battle = self.battle.copy()
        actor, victim = battle.creatures[self.actor.id], battle.creatures[target]
        actor.at = stand
        order = order_against(battle, actor, action, victim)._replace(picks=picks)
        return None if action.aim_refusal(battle, actor, order) else StagedDuel(battle, actor, victim, order)

    @cached_property
    def without_actor(self) -> Battle:
        return without(self.battle, self.actor)

    def firing_squares(self, span: Span, at: Square, size: int = 1) -> Bitboard:
        """Where the actor could aim at a footprint from."""
        return firing_squares(self.grid, self.battle, self.actor, span, at, size)

    def body(self, creature: Creature) -> Bitboard:
        return self.grid.box(creature.at, 0, creature.size)

    def _steps_to(self, square: Square) -> list[PathStep]:
        if square not in self._paths:
            self._paths[square] = self._reach.path(square)
        return self._paths[square]

    @cached_on_owner(64)
    def _reach_from(self, stand: Square) -> tuple[Reach, int]:
        """The rest of the move after stopping on a square, and its budget."""
        _, spent, odd = self._steps_to(stand)[-1] if stand != self.actor.at else (stand, 0, self.mover.odd)
        left = self.left - spent
        return Reach(self.grid.board, self.mover._replace(at=stand, odd=odd), left), left

    @cached_property
    def _reach(self) -> Reach:
        return Reach(self.grid.board, self.mover, self.left)


def without(battle: Battle, creature: Creature) -> Battle:
    """The battle with a creature lifted off the board, since it will not be in the way once it moves."""
    rest = copy(battle)
    rest.creatures = {number: c for number, c in battle.creatures.items() if c is not creature}
    return rest
