"""Who is ahead, from the creatures left, their hit points and the attacks that they still have."""

from functools import partial
from math import sqrt
from statistics import fmean

from game.ai.matchups.ai_cache import AiCache
from game.ai.matchups.matchup_odds import USUAL_TURNS, Matchups
from game.ai.objectives.race import head_start
from game.rules.battle import Battle
from game.rules.creature import Creature

_CERTAINTY = 0.6
"""Fitted to the shipped battles, played by veterans."""
_LAW = 1.5
"""Lanchester's exponent: 2 if all could fight at once, 1 if they came one by one."""


def winning_chances(battle: Battle, ai_cache: AiCache | None = None) -> dict[str, float]:
    """An estimate for each side; they add up to 1 unless nobody is left. It counts whoever is in the battle
    that it is given, so give it a view to keep a secret. The more blows a battle still needs, the less luck
    can do against a lead.
    """
    strengths, blows = _forces(battle, matchups := (ai_cache or AiCache()).matchups(battle.rules))
    if battle.objectives and battle.heroes in strengths:
        strengths[battle.heroes] *= head_start(battle, partial(_damage, matchups, crowd=1)) ** (1 / _LAW)
    if not (best := max(strengths.values(), default=0)):
        return strengths
    weights = {side: (strength / best) ** (_CERTAINTY * sqrt(blows)) for side, strength in strengths.items()}
    return {side: weight / sum(weights.values()) for side, weight in weights.items()}


def _forces(battle: Battle, matchups: Matchups) -> tuple[dict[str, float], float]:
    """Each side's strength by Lanchester's law, and the turns of attacks that all could still take."""
    standing = [c for c in battle.creatures.values() if c.is_combatant]
    strengths, blows = dict.fromkeys(battle.sides(), 0.0), 0.0
    for side in strengths:
        own, foes = [c for c in standing if c.side == side], [c for c in standing if c.side != side]
        if not own or not foes:
            strengths[side] = float(bool(own))
            continue
        bulk = [max(1, foe.hp) for foe in foes]
        dealt = [fmean([_damage(matchups, c, foe, len(foes)) for foe in foes], bulk) for c in own]
        taken = [fmean([_damage(matchups, foe, c, 1) for foe in foes]) for c in own]
        for creature, own_dealt, own_taken in zip(own, dealt, taken, strict=True):
            # Part of the last blow is wasted. Armour counts only against that of its friends, since the
            # enemy's power already allows for the side's.
            lasts = (max(creature.hp, 0) + cures_left(matchups, creature)) / own_taken + 0.5
            strengths[side] += (own_dealt * lasts * fmean(taken)) ** (1 / _LAW)
            blows += min(lasts, 4 * USUAL_TURNS)
    return strengths, blows


def cures_left(matchups: Matchups, healer: Creature) -> float:
    """The hit points that it can still give back, halved for the turns that this takes."""
    total = 0.0
    for profile in matchups.starting_loadout(healer.sheet).profiles.values():
        if not profile.action.hostile:
            left = profile.action.uses_left(healer)
            uses = USUAL_TURNS if left is None else min(left, USUAL_TURNS)
            total += matchups.usual_result(profile, profile.loadout).healing * uses
    return total / 2


def _damage(matchups: Matchups, attacker: Creature, victim: Creature, crowd: int) -> float:
    loadout = matchups.starting_loadout(attacker.sheet)
    left = tuple([loadout.profiles[key].action.uses_left(attacker) for key in loadout.limited])
    return matchups.average_damage(loadout, matchups.starting_loadout(victim.sheet), crowd, left)
