"""Who is ahead, from the creatures left and their hit points alone."""

from math import sqrt

from game.ai.appraisal import Appraiser
from game.rules.battle import Battle

CERTAINTY = 1.2
"""Fitted to battles between veterans in every ruleset."""
_STEEPEST = 30


def winning_chances(battle: Battle, appraiser: Appraiser | None = None) -> dict[str, float]:
    """An estimate for each side; they add up to 1 unless nobody is left. It counts whoever is in the battle
    that it is given, so give it a view to keep a secret.

    As in Lanchester's square law, a creature's strength is the root of its damage times the turns that it
    lasts. The more blows a battle still needs, the less luck can do against a lead.
    """
    ratings = (appraiser or Appraiser()).stakes(battle).ratings
    strengths, blows = dict.fromkeys(battle.sides(), 0.0), 0.0
    for creature in battle.creatures.values():
        if creature.standing and creature.sheet.fights:
            rating = ratings[creature.id]
            # The last blow is wasted in part.
            lasts = max(creature.hp, 0) / rating.frailty + 1
            strengths[creature.side] += sqrt(rating.power * lasts)
            blows += lasts
    if not (best := max(strengths.values(), default=0)):
        return strengths
    steepness = min(_STEEPEST, CERTAINTY * sqrt(blows))
    weights = {side: (strength / best) ** steepness for side, strength in strengths.items()}
    return {side: weight / sum(weights.values()) for side, weight in weights.items()}
