"""The next two rounds of both sides, played out in odds instead of dice, for many turns of the actor at once.

Each creature has a chance of each level of hit points. In the order of turns, and as far as it is likely to
be standing, it goes for the best victim that it can reach and that is still up. So the projection sees who
falls before striking, who gangs up on whom and who comes too late, and two turns differ by no luck at all.

In every array, the last index is the actor's turn that is being tried, or is followed only by the level.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.ai.matchups.creature_values import UNARMED, RatedAttack
from game.ai.matchups.expected_results import FOCUS, DamageOdds
from game.ai.positioning.position import Position
from game.ai.value_net.encoding import Array, Batch, Pair, Stat
from game.board.caching import cached_on_owner
from game.rules.creature import Creature
from game.rules.movement.budget import budget

MELEE, RANGED, AT_GRIPS = range(3)
"""What an attacker could do to a victim: strike it after a move, shoot it after a move, strike it at once."""
LEVELS = 16
"""Of hit points, besides none."""
ROUND_WEIGHTS = 0.45, 0.2
"""How much each round counts against the actor's own action. The later, the less it goes as projected."""
PINNED = 0.7
"""Where leaving is punished, the chance that one at grips would turn to a foe further off."""
LINE_FOUND = 0.8
"""The chance of a line of fire between two who have moved."""
SPLASH = 0.6
"""The chance that a blast also catches one who is near enough to its victim."""
SHARP = 2
"""The power of their worths by which an attacker prefers one victim to another."""
_TINY = 1e-6
_UNHURT = np.zeros((LEVELS + 1, LEVELS + 1), np.float32)
_LONG_HELD = -1.5
"""A creature whose conditions cost it more turns than this does not play in the second round either."""


class Risk(NamedTuple):
    """The hit points that one creature may be left with, other than those it has, and their chances."""

    who: int
    outcomes: Sequence[tuple[float, float]]


class _Attacker(NamedTuple):
    victims: slice
    dealt: Array
    """By kind of attack and victim, the change that it makes to the chances of the victim's levels."""
    suffered: Array | None
    """By victim, the change that melee makes to the attacker's own."""
    pace: int
    reach: int
    range: int
    spread: int


class Projection:
    def __init__(self, position: Position, own: Sequence[Creature], foes: Sequence[Creature]) -> None:
        """The sides are in the order in which they are encoded."""
        self._position, battle = position, position.battle
        self._creatures = creatures = [*own, *foes]
        self._rows = {creature.id: row for row, creature in enumerate(creatures)}
        self._sides = slice(len(own)), slice(len(own), None)
        hp = np.outer([_hp_a_level(creature) for creature in creatures], range(LEVELS + 1))
        scales = [[position.valuation.ratings[creature.id].scale] for creature in creatures]
        self._worths = (hp**FOCUS * scales).astype(np.float32)
        self._signs = np.array([1] * len(own) + [-1] * len(foes), np.float32)
        places = {number: place for place, number in enumerate(battle.turn_order)}
        order = sorted(
            creatures, key=lambda c: (c is position.actor or c.id in battle.acted, places.get(c.id, 0))
        )
        self._rounds = [
            [(self._rows[c.id], self._attacker(c, later)) for c in order if self._plays(c, later)]
            for later in (False, True)
        ]

    def gains(self, turns: Batch, risks: Sequence[Sequence[Risk]]) -> list[float]:
        """What the actor's side stands to gain after each turn, given where it ends and whom it may wound."""
        state = _State(self._health(risks), self._worths, *self._layout(turns))
        if self._position.matchups.has_free_attacks:
            state.pin(self._sides)
        before, gains = self._signs @ state.worth(), np.zeros(len(risks))
        for weight, attackers in zip(ROUND_WEIGHTS, self._rounds, strict=True):
            for row, attacker in attackers:
                state.play(row, attacker)
            after = self._signs @ state.worth()
            gains, before = gains + weight * (after - before), after
        return [float(gain) for gain in gains]

    def _plays(self, creature: Creature, later: bool) -> bool:
        position = self._position
        if creature.able or not creature.standing:
            return creature.sheet.fights
        return (
            later
            and position.matchups.total_condition_value(creature, position.loadout(creature.id))[0]
            > _LONG_HELD
        )

    def _attacker(self, creature: Creature, later: bool) -> _Attacker:
        """What has few uses counts for one turn, and not for the actor, which may be about to spend it."""
        position = self._position
        spent = position.loadout(creature.id).limited if later or creature is position.actor else None
        attacks = position.valuation.rated_attacks(creature, spent)
        victims = self._sides[creature.side == position.actor.side]
        pairs = [(attacks.get(each.id, UNARMED), _hp_a_level(each)) for each in self._creatures[victims]]
        dealt = np.array([[_change(pair[kind], unit) for pair, unit in pairs] for kind in (MELEE, RANGED)])
        blows, suffered = [melee for (melee, _), _ in pairs], None
        if any(blow and blow.suffered.chances for blow in blows):
            suffered = np.array([_change(blow, _hp_a_level(creature), backlash=True) for blow in blows])
        melee, ranged = (
            next((pair[kind] for pair, _ in pairs if pair[kind]), None) for kind in (MELEE, RANGED)
        )
        reach, shot = melee.span.far if melee else 0, (ranged.span.far, ranged.spread) if ranged else (0, 0)
        return _Attacker(victims, dealt, suffered, budget(position.battle, creature), reach, *shot)

    def _health(self, risks: Sequence[Sequence[Risk]]) -> Array:
        now = np.array([_levels(each, each.hp if each.standing else 0) for each in self._creatures])
        health = np.repeat(now[:, None], len(risks), 1)
        for turn, its_risks in enumerate(risks):
            for who, outcomes in its_risks:
                row = self._rows[who]
                before = health[row, turn].copy()
                for hp, chance in outcomes:
                    health[row, turn] += chance * (_levels(self._creatures[row], hp) - before)
        return health

    def _layout(self, turns: Batch) -> tuple[Array, Array]:
        """By attacker, kind of contact and victim, 1 or 0; and the steps between any two."""
        counts = [len(self._creatures[side]) for side in self._sides]
        squares = np.hstack(
            [turns.stats[:, n, :count, Stat.X : Stat.Y + 1] for n, count in enumerate(counts)]
        ).T
        steps = abs(squares[:, None] - squares[:, :, None]).max(0)
        contacts = np.zeros((len(steps), 3, *steps.shape[1:]), np.float32)
        for n, (own, victims) in enumerate((self._sides, self._sides[::-1])):
            pairs = turns.pairs[:, n, : counts[n], : counts[1 - n]].transpose(1, 3, 2, 0)
            contacts[own, :, victims] = (
                pairs[:, [Pair.STRIKING_SQUARES, Pair.SHOOTING_SQUARES, Pair.STRIKES_NOW]] > 0
            )
            steps[own, victims] = pairs[:, Pair.WALK]
        return contacts, steps


class _State:
    """The chances of each creature's hit points and place, as the rounds go by."""

    def __init__(self, health: Array, worths: Array, contacts: Array, steps: Array) -> None:
        self._health, self._worths, self._contacts, self._steps = health, worths[..., None], contacts, steps
        count, turns, _ = health.shape
        self._places = np.repeat(np.eye(count, dtype=np.float32)[..., None], turns, 2)
        """The chance that each creature stands where each one began."""
        self._advanced: dict[int, Array] = {}
        """For those that have played, the chance that they spent the turn closing in."""

    def worth(self) -> Array:
        worth: Array = (self._health @ self._worths)[..., 0]
        return worth

    def pin(self, sides: tuple[slice, slice]) -> None:
        """Those who are at grips are less likely to go for anyone else."""
        for own, victims in (sides, sides[::-1]):
            contacts = self._contacts[own, :, victims]
            pinned = self._contacts[victims, AT_GRIPS, own].max(0)[:, None]
            contacts[:, MELEE] *= 1 - (1 - PINNED) * pinned * (1 - contacts[:, AT_GRIPS])

    def play(self, row: int, attacker: _Attacker) -> None:
        """One creature's turn: it shares its attack among its victims, and moves to them."""
        victims = attacker.victims
        health, own = self._health[victims], self._health[row]
        standing, acts = 1 - health[..., 0], 1 - own[:, 0]
        changes = health @ attacker.dealt
        gains = -(changes @ self._worths[victims])[..., 0] / (standing + _TINY)
        access = self._access(row, attacker) * (gains > _TINY)
        if attacker.suffered is not None:
            backlash = own @ attacker.suffered
            net = gains[MELEE] + (backlash @ self._worths[row])[..., 0] / (acts + _TINY)
            gains[MELEE] = np.maximum(net, gains[MELEE] / 10)
        if attacker.spread:
            splash = SPLASH * (
                abs(self._steps[victims, victims] - attacker.spread / 2 - 0.5) < attacker.spread / 2
            )
            gains[RANGED] += (splash * gains[RANGED] * standing).sum(1)
        gains *= access
        shoots = gains[RANGED] > gains[MELEE]
        chances = _choose(np.where(shoots, access[RANGED], access[MELEE]) * standing, gains.max(0))
        shots = chances * shoots
        blows = chances - shots
        if attacker.spread:
            shots = np.minimum(shots + (splash * shots).sum(1) * standing, standing)
        if attacker.suffered is not None:
            own += (blows[..., None] * backlash).sum(0)
        weights = np.array([blows, shots]) * (acts / (standing + _TINY))
        health += (weights[..., None] * changes).sum(0)
        self._places[row] = self._places[row] * (1 - blows.sum(0)) + (
            blows[:, None] * self._places[victims]
        ).sum(0)
        self._advanced[row] = 1 - chances.sum(0)

    def _access(self, row: int, attacker: _Attacker) -> Array:
        """By kind of attack and victim, the chance that it can get at it."""
        victims, places, advanced = attacker.victims, self._places, self._advanced.get(row)
        pace = attacker.pace if advanced is None else attacker.pace * (1 + advanced)
        spans = np.array([attacker.reach, attacker.range], np.float32)[:, None, None]
        steps = (places[row, :, None] * self._steps).sum(0)
        in_range = np.minimum(np.maximum((spans + pace + 2 - steps) / 3, 0), 1)
        in_range[RANGED] *= LINE_FOUND
        access: Array = (in_range[:, None] * places[victims]).sum(2)
        # Between two who have not moved, the board says for sure.
        unmoved = places[victims, victims].diagonal().T * places[row, row]
        if advanced is not None:
            unmoved = unmoved * (1 - advanced)
        access += unmoved * (self._contacts[row, :AT_GRIPS, victims] - in_range[:, victims])
        return access


def _choose(available: Array, gains: Array) -> Array:
    """The chance that each victim is the best of those that are available."""
    appeal = np.maximum(gains, 0) ** SHARP + _TINY**2
    beaten = available * appeal / (appeal + appeal[:, None])
    chances = available * (1 - beaten).prod(1) / (1 - available / 2)
    scaled: Array = chances * ((1 - (1 - available).prod(0)) / (chances.sum(0) + _TINY))
    return scaled


def _hp_a_level(creature: Creature) -> float:
    return max(1, max(creature.hp, creature.sheet.hp) / LEVELS)


def _levels(creature: Creature, hp: float) -> Array:
    """So many hit points, shared between the two nearest levels. A last hit point still keeps it standing."""
    level = max(1, hp / _hp_a_level(creature)) if hp > 0 else 0
    return np.maximum(1 - abs(np.arange(LEVELS + 1, dtype=np.float32) - level), 0)


def _change(attack: RatedAttack | None, hp_a_level: float, *, backlash: bool = False) -> Array:
    if attack is None:
        return _UNHURT
    return _transitions(attack.suffered if backlash else attack.dealt, attack.strikes, hp_a_level)


@cached_on_owner(8)
def _transitions(damage: DamageOdds, strikes: float, hp_a_level: float) -> Array:
    """From each level to each, the chance after a turn of strikes, less that before."""
    levels = np.arange(LEVELS + 1)
    strike = (same := np.eye(LEVELS + 1)) * (1 - damage.shape[0])
    for amount, chance in damage.chances:
        left = np.maximum(levels - amount / hp_a_level, 0)
        strike += chance * np.maximum(1 - abs(levels - left[:, None]), 0)
    whole, part = divmod(strikes, 1)
    turn = np.linalg.matrix_power(strike, int(whole)) @ (same + part * (strike - same))
    change: Array = (turn - same).astype(np.float32)
    return change
