"""How far objectives bring the party's victory, or its defeat, nearer than a fight to the last would."""

from collections.abc import Callable, Sequence

from game.ai.objectives.stakes import gap
from game.rules.battle import Battle
from game.rules.creature import Creature
from game.rules.movement.budget import budget
from game.rules.objectives import GOALS, Objective, at_stake

_FOCUS = 0.5
"""The share of a side's damage that it can bring to bear on one enemy."""
_OPPOSED_PACE = 0.5
"""The share of its movement that a hero makes good towards a place, with enemies in the way."""
DamageDealt = Callable[[Creature, Creature], float]
"""By one creature to another, in a turn."""


def head_start(battle: Battle, damage: DamageDealt) -> float:
    """A factor on the party's strength: how much sooner it can win, over how much sooner it can lose."""
    standing = [creature for creature in battle.creatures.values() if creature.is_combatant]
    heroes = [creature for creature in standing if creature.side == battle.heroes]
    foes = [creature for creature in standing if creature.side != battle.heroes]
    if not heroes or not foes:
        return 1

    def rounds_to_fell(attackers: Sequence[Creature], victims: Sequence[Creature]) -> float:
        return sum(max(1, v.hp) / max(0.1, sum(damage(a, v) for a in attackers)) for v in victims)

    def rounds_to_settle(objective: Objective) -> float:
        if objective.names_creatures:
            named = [c for c in map(battle.creatures.get, objective.who) if c and c.standing]
            attackers = heroes if objective.kind == "fell" else foes
            if not named:
                return float("inf")
            approach = min(a.distance(v) / max(1, budget(battle, a)) for a in attackers for v in named)
            first_lost = [min(named, key=lambda creature: creature.hp)]
            victims = named if objective.kind == "fell" else first_lost
            return approach + rounds_to_fell(attackers, victims) / _FOCUS
        if objective.kind in ("reach", "hold"):
            turns = min(gap(hero, objective) / max(1, budget(battle, hero)) for hero in heroes)
            return turns / _OPPOSED_PACE + objective.rounds_left
        return objective.rounds_left

    to_win, to_lose = rounds_to_fell(heroes, foes), rounds_to_fell(foes, heroes)
    won_in = max(map(rounds_to_settle, at_stake(battle.objectives, *GOALS)), default=to_win)
    lost_in = min(map(rounds_to_settle, at_stake(battle.objectives, "protect", "within")), default=to_lose)
    return max(1, to_win / max(0.1, won_in)) / max(1, to_lose / max(0.1, lost_in))
