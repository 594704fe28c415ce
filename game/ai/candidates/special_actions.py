"""What is better done first, or instead, against the foe that has been picked: a feint, a charge."""

from dataclasses import replace

from game.ai.candidates.actions import Candidate, worth_of
from game.ai.candidates.pushes import odds_from, worth_on_board
from game.ai.choose_target import Planner
from game.ai.matchups.loadouts import ActionProfile
from game.ai.matchups.odds_on_board import with_odds_on_board
from game.rules.actions.action import order_against
from game.rules.commands import Act
from game.rules.odds.forecast import Odds

SETBACK_AVOIDED = 0.4
"""The share of a setback that the actor escapes, by turning to another foe or holding back."""


def special_actions_for(planner: Planner, candidate: Candidate) -> list[ActionProfile]:
    position = planner.position
    if candidate.target is None or not candidate.action.hostile or candidate.target in position.guessed:
        return []
    found = position.matchups.special_actions(planner.loadout, position.loadout(candidate.target))
    in_melee = candidate.profile.in_melee
    return [p for p in found if p is not candidate.profile and (in_melee or not p.action.takes_action)]


def special_action(planner: Planner, candidate: Candidate) -> Act | None:
    """These cost no action, or need more than cached odds know of, such as a run-up. The rules decide."""
    position, matchups, actor = planner.position, planner.position.matchups, planner.position.actor
    for profile in special_actions_for(planner, candidate):
        assert candidate.target is not None
        foe, their_loadout = position.battle.creatures[candidate.target], position.loadout(candidate.target)
        if (action := planner.usable.get(profile)) is None:
            continue
        if not (command := planner.act(replace(candidate, action=action, profile=profile, settled=False))):
            continue
        if action.takes_action:
            usual = worth_of(position, matchups.usual_result(candidate.profile, their_loadout), foe)
            if (result := matchups.usual_result(profile, their_loadout)).dealt.chances:
                blow = Candidate(0, position.here, action, profile, foe.id, None, result)
                better = with_odds_on_board(position, blow).worth > max(
                    0, candidate.worth / candidate.strikes[0]
                )
            else:
                better = worth_on_board(position, action, command.picks, foe, actor.at) > max(0, usual)
        else:
            result, valuation = matchups.usual_result(profile, their_loadout), position.valuation
            setbacks = sum(min(0, valuation.worth_of_conditions(actor, (value,))) for value in result.gained)
            worth = worth_of(position, result, foe) - SETBACK_AVOIDED * setbacks
            better = candidate.profile.in_melee and worth > 1e-9
        if better:
            return command
    return None


def free_action(planner: Planner) -> Act | None:
    """An action with no cached odds that costs nothing and hinders a foe, such as spotting the invisible."""
    position, actor = planner.position, planner.position.actor
    for profile in position.matchups.free_actions(planner.loadout):
        if (action := planner.usable.get(profile)) is None:
            continue
        for foe in (foe for foe in position.foes if foe.id not in position.guessed):
            odds = odds_from(position, action, {}, foe, actor.at) or Odds()
            fresh = any(not foe.condition(condition.key) for condition, _ in odds.target.conditions.values())
            if fresh and not odds.actor.conditions and not odds.actor.expected_damage:
                return Act(actor.id, action.key, *order_against(position.battle, actor, action, foe)[:2])
    return None
