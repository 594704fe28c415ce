"""The chance of winning after a whole turn, over every way that its dice could fall.

No die is rolled: each wound that the rules' odds allow makes a position, and the value network rates them
all at once. Two turns thus differ by no luck at all. The network knows nothing of objectives, zones or
summons, and errs in its own ways, so the turn's worth and that of the projected rounds are added to it.
"""

from collections.abc import Iterator, Sequence
from math import log, tanh

import numpy as np

from game.ai.candidates.actions import Candidate
from game.ai.choose_target import THROUGH_COVER, Planner
from game.ai.matchups.expected_results import ConditionValue, ExpectedResult, hp_value
from game.ai.search.projection import Projection, Risk
from game.ai.search.turn_options import TurnOption
from game.ai.value_net.encoding import Array, Batch, Encoder, Stat
from game.ai.value_net.network import win_chances
from game.board.caching import cached_on_owner
from game.board.squares import Square, distance
from game.rules.actions.action import Order
from game.rules.creature import Creature, Status, standing_at

_LEAST_CHANCE = 1e-6
_WORTH_WEIGHT = 6
"""The log-odds that a turn would add if it gained as much as all the creatures are worth."""


class Lookahead:
    def __init__(self, planner: Planner, candidates: Sequence[Candidate] = ()) -> None:
        self.planner, self._position = planner, planner.position
        creatures = planner.position.battle.creatures
        targets = dict.fromkeys(creatures[each.target] for each in candidates if each.target is not None)
        self._encoder = Encoder(planner.position, [c for c in targets if c.status is Status.UNCONSCIOUS])
        self._projection = Projection(planner.position, *self._encoder.sides)
        self._values: dict[TurnOption, float] = {}
        position, ratings = planner.position, planner.position.valuation.ratings
        everyone = position.actor, *position.friends, *position.foes
        self._total_worth = sum(ratings[each.id].scale * hp_value(max(1, each.hp)) for each in everyone)

    def evaluate(self, options: Sequence[TurnOption]) -> dict[TurnOption, float]:
        if fresh := [option for option in dict.fromkeys(options) if option not in self._values]:
            self._values.update(zip(fresh, self._evaluate_new(fresh), strict=True))
        return {option: self._values[option] for option in options}

    def _evaluate_new(self, options: list[TurnOption]) -> list[float]:
        risks = [[risk for risk in self._risks(option) if risk.outcomes] for option in options]
        counts = [1 + sum(len(risk.outcomes) for risk in each) for each in risks]
        bases = self._encoder.batch([option.end for option in options])
        gains = self._projection.gains(bases, risks)
        for option, stats, pairs in zip(options, *bases, strict=True):
            if option.candidate:
                self._apply_side_effects(option, option.candidate, stats, pairs)
        batch, row = Batch(*(np.repeat(array, counts, 0) for array in bases)), 0
        for each in risks:
            row += 1
            for who, outcomes in each:
                side, slot = self._encoder.slots[who]
                for hp, _ in outcomes:
                    batch.stats[row, side, slot, Stat.HP] = hp
                    row += 1
        chances, values = iter(win_chances(batch).tolist()), []
        for option, each, gain in zip(options, risks, gains, strict=True):
            # The risks are taken one at a time, and what each does to the odds is added up.
            base = next(chances)
            value = _logit(base) + _WORTH_WEIGHT * (self._worth(option) + gain) / self._total_worth
            for _, outcomes in each:
                value += _logit(base + sum(p * (next(chances) - base) for _, p in outcomes)) - _logit(base)
            values.append(0.5 + 0.5 * tanh(value / 2))
        return values

    def _worth(self, option: TurnOption) -> float:
        """Its action as the veteran weighs it, less the free attacks on the way and the ground it ends on."""
        dangers, end = self.planner.dangers, self._position.grid.bit(option.end)
        cost = sum(cost for cost, squares in dangers.ground if squares & end)
        cost += sum(chance * dangers.cost_of([foe]) for chance, foe in self._free_attacks(option))
        _, candidate, stand = option
        return (self._action(candidate, stand)[0] if candidate and stand else 0) - cost

    @cached_on_owner(256)
    def _action(self, candidate: Candidate, stand: Square) -> tuple[float, float]:
        """Its worth from a square, and its `edge` there."""
        covered = self.planner.is_covered(candidate, stand)
        edge = candidate.edge * (THROUGH_COVER if covered else 1)
        return self.planner.worth_from(candidate, stand, covered), edge

    @cached_on_owner(256)
    def _free_attacks(self, option: TurnOption) -> list[tuple[float, Creature]]:
        """Who may strike at the actor on its way, each with the chance that it does."""
        position, own = self._position, self._position.loadout(self._position.actor.id)
        return [
            (position.matchups.free_attack_chance(position.loadout(foe.id), own), foe)
            for foe in self.planner.dangers.free_attackers_on_path(option.stand or option.end, option.end)
        ]

    def _risks(self, option: TurnOption) -> Iterator[Risk]:
        position, dangers, candidate = self._position, self.planner.dangers, option.candidate
        actor, free_attacks = position.actor, list(self._free_attacks(option))
        if candidate and option.stand:
            attackers = dangers.free_attackers_for_action(candidate.profile, option.stand)
            free_attacks += [(1, foe) for foe in attackers]
            yield Risk(actor.id, [(actor.hp - candidate.price, 1)] if candidate.price else [])
            _, edge = self._action(candidate, option.stand)
            for victim, result in self._victims(candidate, option.stand):
                if result.healing:
                    healed = min(victim.sheet.hp, victim.hp + result.healing * candidate.edge)
                    yield Risk(victim.id, [(healed, 1)])
                strikes = candidate.strikes[option.stand != actor.at]
                yield Risk(victim.id, result.dealt.outcomes(victim.hp, strikes, edge))
                backlash = result.risk(candidate.edge)
                yield Risk(actor.id, result.suffered.outcomes(actor.hp, strikes, backlash))
        for chance, foe in free_attacks:
            if melee := position.valuation.rated_attacks(foe)[actor.id][0]:
                yield Risk(actor.id, melee.dealt.outcomes(actor.hp, 1, chance))

    def _victims(self, candidate: Candidate, stand: Square) -> Iterator[tuple[Creature, ExpectedResult]]:
        position, profile, matchups = self._position, candidate.profile, self._position.matchups
        creatures, slots = position.battle.creatures, self._encoder.slots
        if candidate.result:
            if (who := position.actor.id if candidate.target is None else candidate.target) in slots:
                yield creatures[who], candidate.result
            for other in filter(slots.__contains__, candidate.others):
                yield creatures[other], matchups.usual_result(profile, position.loadout(other))
            return
        centre, actor = candidate.at or stand, standing_at(position.actor, stand)
        for victim in candidate.action.affected(position.battle, actor, Order(centre)):
            if victim.id in slots and victim.id != actor.id:
                cornered = not profile.radius or distance(centre, victim.at, 1, victim.size) < profile.radius
                result_on = matchups.usual_result if cornered else matchups.result_at_rim
                yield victim, result_on(profile, position.loadout(victim.id))

    def _apply_side_effects(
        self, option: TurnOption, candidate: Candidate, stats: Array, pairs: Array
    ) -> None:
        """What an action leaves behind it besides wounds: conditions, and a use fewer."""
        actor, action = self._position.actor, candidate.action

        def add_conditions(creature: Creature, condition_values: tuple[ConditionValue, ...]) -> None:
            own = stats[self._encoder.slots[creature.id]]
            for each in condition_values:
                if not each.is_on(creature):
                    own[Stat.TURNS] += each.turns * candidate.edge
                    own[Stat.EXPOSURE] += each.exposure * candidate.edge

        for victim, result in self._victims(candidate, option.stand or option.end):
            add_conditions(victim, result.inflicted)
            if victim is not actor or not result.inflicted:
                add_conditions(actor, result.gained)
            if result.healing and action.uses is not None:
                stats[0, 0, Stat.CURES] = max(0, stats[0, 0, Stat.CURES] - result.healing / 2)
        if action.hostile and action.uses_left(actor) == 1 and not candidate.profile.in_melee:
            self._encoder.use_up(pairs, action.key)


def _logit(chance: float) -> float:
    chance = min(1 - _LEAST_CHANCE, max(_LEAST_CHANCE, chance))
    return log(chance / (1 - chance))
