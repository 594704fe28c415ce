"""Where the computer picks its target, with the action to use on it and the square to act from.

Every action is listed against every target within a move, and valued by its odds and by how much that
target matters. `Planner.best` takes the one whose value, less the danger of its square, is highest.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial
from itertools import islice
from math import dist
from typing import NamedTuple

from game.ai.candidates.actions import Candidate, support_candidates
from game.ai.candidates.aimed_areas import aimed_area_candidates, finishing_candidates
from game.ai.candidates.areas import area_candidates
from game.ai.candidates.attacks import attack_candidates
from game.ai.candidates.pushes import push_candidates
from game.ai.candidates.ranking import Ranking
from game.ai.candidates.settings import command_for, ranked_picks, with_other_picks
from game.ai.candidates.summons import summon_candidates
from game.ai.matchups.loadouts import ActionProfile, can_use
from game.ai.matchups.odds_on_board import with_true_chance
from game.ai.positioning.danger_map import DangerMap
from game.ai.positioning.position import Position
from game.board.squares import Square, distance
from game.rules.actions.action import Action, Aim, Order
from game.rules.actions.attacks import Attack
from game.rules.commands import Act
from game.rules.creature import standing_at
from game.rules.effects.regeneration import stopped_by
from game.rules.turns.regenerating import stops_rising

RISK = 0.35
"""How much the harm that may come counts against the harm that is dealt now."""
THROUGH_COVER = 0.65
"""The share of an attack's worth that cover leaves."""
_SIDESTEP = 2
"""How far it looks for a square from which its target has no cover."""


class Plan(NamedTuple):
    value: float
    stand: Square
    candidate: Candidate


class ActingSquare(NamedTuple):
    """A square to act from."""

    at: Square
    worth: float
    """The candidate's worth from there, before counting the free attacks on the way."""
    danger: float
    """The danger on the safest square that is still within reach afterwards."""


class Planner:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.loadout = position.matchups.loadout(position.actor.sheet, position.actor.gear)
        self.risk = RISK * position.caution
        self.declined = False
        """Whether it could have attacked, and found that too dangerous."""

    @cached_property
    def dangers(self) -> DangerMap:
        return DangerMap(self.position)

    @cached_property
    def usable(self) -> dict[ActionProfile, Action]:
        """The actions that the rules allow it now, wherever they are aimed."""
        battle, actor, known = self.position.for_rules, self.position.actor, self.loadout.profiles
        actions = battle.rules.actions(actor)
        return {known[a.key]: a for a in actions if a.key in known and can_use(battle, actor, a)}

    def allows(self, candidate: Candidate) -> bool:
        """Whether a candidate chosen before a move still has its action and its target."""
        in_sight = candidate.target is None or candidate.target in self.position.battle.creatures
        return in_sight and any(action is candidate.action for action in self.usable.values())

    def candidates(self) -> Ranking:
        """Each action against each target, the most promising first."""
        position, weapons = self.position, []
        candidates: list[Candidate] = []
        for profile, action in self.usable.items():
            if not action.takes_action:
                candidates += self._potions_for_fallen(action, profile)
            elif profile.summons:
                candidates += summon_candidates(position, action, profile)
            elif profile.aimed_area:
                candidates += aimed_area_candidates(position, action, profile)
            elif profile.area:
                candidates += area_candidates(position, action, profile)
            elif action.hostile and action.aim is Aim.CREATURE:
                weapons.append((action, profile))
                if profile.in_melee and position.grid.pit_edges:
                    candidates += push_candidates(position, action, profile)
            else:
                support = support_candidates(position, action, profile)
                candidates += (with_true_chance(position, candidate) for candidate in support)
        if any(map(stopped_by, position.battle.creatures.values())):
            for profile, action in self.usable.items():
                candidates += finishing_candidates(position, action, profile)
        weighed = [with_other_picks(position, candidate) for candidate in candidates]
        return Ranking(weighed, attack_candidates(position, weapons))

    def best(self, candidates: Ranking) -> Plan | None:
        """None if nothing can be done this turn, or nothing that is worth the danger."""
        position, here = self.position, self.position.actor.at
        if not (first := candidates.get(0)):
            return None
        if (
            first.from_squares & position.here
            and not self._provokes(first)
            and not self.is_covered(first, here)
        ):
            # It can go afterwards wherever it could go now.
            return Plan(first.worth, here, first)
        least = self.risk * self.dangers.safest(position.reach())[1]
        best, rank = None, 0
        while candidate := candidates.get(rank, above=best.value + least if best else 0):
            rank += 1
            for stand, worth, danger in self.stands(candidate):
                value = worth - self.risk * danger
                if best is None or value > best.value:
                    value -= self.dangers.provoked_cost(stand)
                    best = Plan(value, stand, candidate) if best is None or value > best.value else best
        # Where the defender wounds as readily as the attacker, there is no first blow to wait for.
        if best is None or best.value >= -least or best.candidate.is_exchange or position.must_fight:
            return best
        if not any(candidate.from_squares & position.here for candidate in candidates):
            self.declined = True
            return None
        return best

    def stands(self, candidate: Candidate) -> Iterator[ActingSquare]:
        """The nearest and the safest square for a candidate."""
        position, dangers = self.position, self.dangers
        actor, grid, has_free_attacks = position.actor, position.grid, position.matchups.has_free_attacks
        if not candidate.from_squares & (reach := position.reach()):
            return
        kept = candidate.action.movement_cost(position.battle, actor)
        if not (from_squares := candidate.from_squares & position.reach(kept)):
            return
        stands = [grid.nearest(from_squares, actor.at)]
        if from_squares.bit_count() > 1:
            steps = from_squares & grid.box(actor.at, 1)
            if steps and has_free_attacks and dangers.guarded & position.here:
                stands.append(grid.nearest(dangers.safest(steps)[0], actor.at))
            stands.append(grid.nearest(dangers.safest(from_squares)[0], actor.at))
        covered = [stand for stand in dict.fromkeys(stands) if self.is_covered(candidate, stand)]
        if stands[0] in covered:
            near = sorted(
                grid.squares(from_squares & grid.box(stands[0], _SIDESTEP)), key=partial(dist, actor.at)
            )
            stands += islice((at for at in near if not self.is_covered(candidate, at)), 1)
        for stand in dict.fromkeys(stands):
            bit = grid.bit(stand)
            spare = position.left - kept - distance(stand, actor.at)
            if has_free_attacks and dangers.guarded & bit:
                spare = 0
            ends = grid.box(stand, spare) & reach if spare > 0 else bit
            yield ActingSquare(
                stand, self.worth_from(candidate, stand, stand in covered), dangers.safest(ends)[1]
            )

    def worth_from(self, candidate: Candidate, stand: Square, covered: bool | None = None) -> float:
        """With the strikes that a move leaves, the target's cover and the free attacks that it provokes."""
        worth = candidate.worth * candidate.strikes[stand != self.position.actor.at] / candidate.strikes[0]
        if self.is_covered(candidate, stand) if covered is None else covered:
            worth *= THROUGH_COVER
        return worth - self.dangers.cost_of(self.dangers.free_attackers_for_action(candidate.profile, stand))

    def act(self, candidate: Candidate) -> Act | None:
        """Its command from where the actor stands, with the best picks that the rules allow."""
        battle, actor, action = self.position.for_rules, self.position.actor, candidate.action
        if candidate.target is None:
            order = Order(candidate.at or actor.at)
            if action.aim_refusal(battle, actor, order):
                return None
            if candidate.profile.spreads and action.hostile and not candidate.profile.summons:
                foes = (victim for victim in action.affected(battle, actor, order) if victim.opposes(actor))
                if action.aim is Aim.NOTHING:
                    foes = (foe for foe in foes if foe.id not in self.position.guessed)
                if not any(foe.standing or stops_rising(action, foe) for foe in foes):
                    return None
            return Act(actor.id, action.key, candidate.at)
        if candidate.target in self.position.guessed:
            return None
        return command_for(battle, actor, candidate, ranked_picks(self.position, candidate, actor.at))

    def free_self_heal(self) -> Act | None:
        """What the actor can do for itself at no cost to its action, such as drinking a potion."""
        actor = self.position.actor
        for profile in self.loadout.profiles.values() if actor.hp < actor.sheet.hp else ():
            free = not profile.action.takes_action and not profile.action.hostile and not profile.spreads
            if free and (action := self.usable.get(profile)):
                for candidate in support_candidates(self.position, action, profile):
                    if candidate.target == actor.id and (command := self.act(candidate)):
                        return command
        return None

    def _potions_for_fallen(self, action: Action, profile: ActionProfile) -> list[Candidate]:
        """A potion that is free to drink may be given to a fallen friend, out of the foes' reach."""
        position = self.position
        if action.hostile or profile.spreads:
            return []
        return [
            replace(gift, from_squares=gift.from_squares & ~self.dangers.guarded)
            for gift in support_candidates(position, action, profile)
            if gift.target is not None and not position.battle.creatures[gift.target].standing
        ]

    def is_covered(self, candidate: Candidate, stand: Square) -> bool:
        """Whether the target of an attack roll would have cover from a square."""
        battle, actor, action = self.position.battle, self.position.actor, candidate.action
        if candidate.target is None or not (isinstance(action, Attack) and action.aimed.is_weapon):
            return False
        attacker = actor if stand == actor.at else standing_at(actor, stand)
        return battle.rules.has_cover(battle, attacker, battle.creatures[candidate.target])

    def _provokes(self, candidate: Candidate) -> bool:
        """Whether doing it where the actor stands provokes a free attack."""
        position, actor = self.position, self.position.actor
        if not position.matchups.has_free_attacks or candidate.is_blow:
            return False
        # The map of dangers is dear, and is not needed while no foe is near.
        near = any(actor.distance(foe) <= position.battle.rules.longest_reach(foe) for foe in position.foes)
        return near and bool(self.dangers.free_attackers_for_action(candidate.profile, actor.at))
