"""What a side has seen of its enemies. A view may show more: the computer does not look at that."""

from copy import copy
from functools import partial, reduce
from math import dist
from operator import or_

from game.ai.objectives.stakes import with_protected_as_enemies
from game.ai.positioning.tactical_grid import TacticalGrid
from game.board.bitboard import Bitboard
from game.board.diagonals import Span
from game.board.squares import Square, heading
from game.board.terrain import Passage
from game.rules.battle import Battle
from game.rules.creature import CALM, STANDING, Creature
from game.rules.vision.senses import BLIND, INVISIBLE
from game.rules.vision.sight import noticed_by, seeing, seen_by


class EnemyTracker:
    def __init__(self, *, trusting: bool = False) -> None:
        """If `trusting`, it takes all of a view as known, as a person at the screen does."""
        self._trusting = trusting
        self.searched = 0
        """The squares seen since an enemy last was."""
        self.lead = 0
        """The square that the side is on its way to look at."""
        self.guessed: frozenset[int] = frozenset()
        """The enemies that are only thought to be where the last belief has them."""
        self.blind = False
        """Whether a square out of sight may hold a creature."""
        self.groping = False
        """Whether a square in line may be out of sight, for want of light or of eyes."""
        self._last_seen: dict[int, tuple[Creature, Square, int]] = {}
        """Each enemy that has been seen, with its square and its hit points then."""
        self._stand_ins: dict[int, Creature] = {}
        """Copies of the enemies out of sight, each where it is guessed to be."""
        self.shots: dict[int, Square] = {}
        """For each of the side that was shot at from the dark, where that is thought to have come from."""
        self._met: set[int] = set()
        self._clock, self._searchers = (0, 0), 0
        self._eyes: list[Creature] = []
        self._visible: Bitboard | None = None

    def believe(self, known: Battle, side: str, grid: TacticalGrid) -> Battle:
        """The battle with each enemy out of sight where it is thought to be, or absent if never seen."""
        known = with_protected_as_enemies(known, side)
        clock = known.round, len(known.acted)
        if clock < self._clock:
            self._last_seen, self.searched = {}, 0
        self._clock, self._grid, self._known, self._visible = clock, grid, known, None
        standing = [c for c in known.creatures.values() if c.status is STANDING]
        self._eyes = [c for c in standing if c.side == side and c.awareness is not CALM]
        eyes = reduce(or_, [grid.box(c.at, 0, c.size) for c in self._eyes], 0)
        self.groping = known.lighting != "day" or any(c.conditions and c.tagged(BLIND) for c in self._eyes)
        unseen, in_contact = [], False
        for foe in standing:
            if foe.side == side:
                continue
            told = self._trusting or foe.id in self._met
            if not (told or (seeing(grid, known, foe) & eyes and self._notices(foe))):
                unseen.append(foe.id)
            elif not foe.is_bystander:
                self._last_seen[foe.id], in_contact = (foe, foe.at, foe.hp), True
        self._met = set()
        self.blind = self.groping or bool(unseen) or not in_contact or (known.fog and known.party == side)
        self.guessed = frozenset()
        searchers = sum(not creature.hidden for creature in self._eyes)
        if in_contact or searchers > self._searchers:
            self.searched = 0
        self._searchers = searchers
        if not in_contact:
            self.searched |= self.visible()
        self._trace_shots()
        return self._with_guesses(known, unseen) if self.blind else known

    def visible(self) -> Bitboard:
        """The squares that the side sees now."""
        if self._visible is None:
            self._visible = seen_by(self._grid, self._known, self._eyes)
            for eye in self._eyes if self.groping else ():
                self._visible |= self._grid.in_line_of(eye.at, eye.size, Span(0, 1), Passage.SIGHT)
        return self._visible

    def meet(self, creatures: list[Creature]) -> None:
        """They stand in the way of a move, as any player who tried it would be told."""
        self._met = {creature.id for creature in creatures}

    def _notices(self, foe: Creature) -> bool:
        """One that is in a line of sight."""
        if self._known.zones or (foe.conditions and (self.groping or foe.tagged(INVISIBLE))):
            return noticed_by(self._known, self._eyes, foe)
        return not self.groping or bool(self.visible() & self._grid.box(foe.at, 0, foe.size))

    def _trace_shots(self) -> None:
        """A shot tells only its direction. The side looks half way along what it cannot see that way."""
        grid, known, traced = self._grid, self._known, self.shots
        self.shots = {}
        for eye in self._eyes:
            if eye.id in traced and eye.shot_from and not grid.bit(traced[eye.id]) & self.visible():
                self.shots[eye.id] = traced[eye.id]
            elif eye.shot_from:
                unseen = grid.squares(seeing(grid, known, eye) & grid.step_map(1).fits & ~self.visible())
                if squares := [at for at in unseen if heading(eye.at, at) == eye.shot_from]:
                    at = self.shots[eye.id] = sorted(squares, key=partial(dist, eye.at))[len(squares) // 2]
                    self.lead = grid.bit(at)
                    self.searched &= ~grid.bitboard(squares)

    def _with_guesses(self, known: Battle, unseen: list[int]) -> Battle:
        belief, grid = copy(known), self._grid
        creatures = {number: c for number, c in known.creatures.items() if number not in unseen}
        for number, (foe, at, hp) in list(self._last_seen.items()):
            if number in creatures:
                continue
            # If it is not where it was, it is most likely just out of sight.
            cleared = grid.touching(self.visible() | self.searched, foe.size)
            if foe is not self._stand_ins.get(number) or cleared & grid.bit(at):
                hideouts = (ring & ~cleared for ring in grid.rings(grid.bit(at), foe.size))
                if not (hideout := next(filter(None, hideouts), 0)):
                    del self._last_seen[number]
                    continue
                foe = self._stand_ins[number] = copy(foe)
                foe.at, foe.hp, foe.status = grid.nearest(hideout, at), hp, STANDING
                foe.conditions, foe.rides, foe.carries = (), None, None
                self._last_seen[number] = foe, foe.at, hp
            creatures[number] = foe
            self.guessed |= {number}
        for number, creature in creatures.items():
            partner = creature.carries if creature.rides is None else creature.rides
            if partner is not None and partner not in creatures:
                alone = creatures[number] = copy(creature)
                alone.rides = alone.carries = None
        belief.creatures = creatures
        belief.turn_order = tuple(filter(creatures.__contains__, known.turn_order))
        belief.acted = tuple(filter(creatures.__contains__, known.acted))
        return belief
