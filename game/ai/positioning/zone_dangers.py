"""What it costs a creature to be in each zone and aura."""

from functools import partial

from game.ai.matchups.creature_values import Valuation
from game.ai.matchups.duel_setup import GRAIN
from game.ai.matchups.expected_results import damage_odds_of
from game.ai.matchups.matchup_odds import Matchups
from game.rules.battle import Battle
from game.rules.creature import Creature
from game.rules.effects.types import Zone
from game.rules.effects.zones import acts_on, auras_on, modifiers_in, presence_in, suffer_zone
from game.rules.odds.forecast import forecast


def zone_costs(
    battle: Battle, creature: Creature, matchups: Matchups, valuation: Valuation
) -> list[tuple[float, Zone]]:
    """Those that would harm it, each with the worth of what it does in one turn."""
    costs, rating = [], valuation.ratings[creature.id]
    for zone in (*battle.zones, *auras_on(battle)):
        if (zone.effects or modifiers_in(battle, zone, creature)) and acts_on(battle, zone, creature):
            odds = forecast(battle, partial(suffer_zone, zone=zone, creature=creature), creature, None, GRAIN)
            conditions = [*odds.actor.conditions.values(), (presence_in(battle, zone, creature), 1.0)]
            cost = rating.scale * damage_odds_of(odds.actor, creature.hp)[creature.hp]
            cost -= valuation.worth_of_conditions(
                creature, matchups.condition_values(conditions, rating.loadout)
            )
            if cost > 0:
                costs.append((cost, zone))
    return costs
