"""What is better done first, or instead, against the foe that has been picked: a feint, a charge."""

from dataclasses import replace

from game.ai.deeds import Deed, worth_of
from game.ai.planning import Planner
from game.ai.shoves import odds_from, true_worth
from game.rules.actions import Aim
from game.rules.commands import Act
from game.rules.odds import Odds


def flourish(planner: Planner, deed: Deed) -> Act | None:
    """These cost no action, or need what the yard lacks, such as a run. The rules say if they can be done."""
    position, yard = planner.position, planner.position.yard
    if deed.target is None or not deed.action.hostile or deed.target in position.guessed:
        return None
    battle, actor = position.battle, position.actor
    foe, kind = battle.creatures[deed.target], position.stakes.ratings[deed.target].build
    for means in planner.build.means.values():
        if not means.action.hostile or means.action.aim is not Aim.CREATURE or means is deed.means:
            continue
        if means.action.takes_action and (not means.in_melee or not deed.means.in_melee):
            continue
        prospect = yard.usual(means, kind)
        if means.action.takes_action and prospect.plain:
            continue
        action = next((action for action, usable in planner.usable if usable is means), None)
        if action is None or (command := planner.act(replace(deed, action=action, means=means))) is None:
            continue
        if action.takes_action:
            usual = worth_of(position, yard.usual(deed.means, kind), foe)
            better = true_worth(position, action, command.picks, foe, actor.at) > max(0, usual)
        elif prospect.does_anything:
            better = deed.means.in_melee and worth_of(position, prospect, foe) > 1e-9
        else:
            # It has no odds in the yard, but it is free and does the foe no good.
            odds = odds_from(position, action, command.picks, foe, actor.at) or Odds()
            fresh = any(not foe.condition(condition.key) for condition, _ in odds.target.conditions.values())
            better = fresh and not odds.actor.conditions and not odds.actor.expected_damage
        if better:
            return command
    return None
