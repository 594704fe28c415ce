"""Pushes that end in a pit, and other odds that open ground would not give."""

from collections.abc import Iterator

from game.ai.candidates.actions import Candidate
from game.ai.matchups.duel_setup import condition_keys
from game.ai.matchups.expected_results import DamageOdds, ExpectedResult, damage_odds_of
from game.ai.matchups.loadouts import ActionProfile
from game.ai.positioning.position import Position
from game.board.squares import Square, shifted
from game.rules.actions.action import Action, Picks
from game.rules.creature import Creature, standing_at
from game.rules.movement.placement import over_a_pit
from game.rules.movement.pushes import backward_directions, can_be_pushed
from game.rules.odds.forecast import Odds, forecast

_STANDS_TRIED = 2
_NO_PIT = 2
_COARSE_GRAIN = 0.1
"""Odds on the real board cannot be cached, so they follow fewer branches than a duel's."""


def push_candidates(position: Position, action: Action, profile: ActionProfile) -> Iterator[Candidate]:
    grid = position.grid
    for foe in position.foes:
        if not grid.pit_edges & position.body(foe) or foe.id in position.guessed:
            continue
        results = position.matchups.results(profile, position.loadout(foe.id))
        pushing = [result for result in results if result.pushes and result.plain]
        if not pushing:
            continue
        from_squares = position.firing_squares(profile.span, foe.at, foe.size) & position.reach()
        angles = sorted((_pit_angle(position, foe, stand), stand) for stand in grid.squares(from_squares))
        for angle, stand in angles[:_STANDS_TRIED]:
            for result in pushing if angle != _NO_PIT else ():
                push = _result_of_push(position, profile, result, foe, stand)
                if push and (worth := _net_worth(position, foe, push.dealt, push.suffered)) > 0:
                    yield Candidate(worth, grid.bit(stand), action, profile, foe.id, None, push, settled=True)


def worth_of_push(
    position: Position, profile: ActionProfile, usual: ExpectedResult, foe: Creature, stand: Square
) -> float:
    push = _result_of_push(position, profile, usual, foe, stand)
    return _net_worth(position, foe, push.dealt, push.suffered) if push else 0


def odds_from(position: Position, action: Action, picks: Picks, foe: Creature, stand: Square) -> Odds | None:
    """The odds of an action from a square of the real board; None if the rules refuse it."""
    if (staged := position.staged(action, picks, foe.id, stand)) is None:
        return None
    battle, actor, victim, order = staged
    return forecast(battle, lambda ctx: action.perform(ctx, actor, order), actor, victim, _COARSE_GRAIN)


def worth_on_board(position: Position, action: Action, picks: Picks, foe: Creature, stand: Square) -> float:
    odds = odds_from(position, action, picks, foe, stand)
    if odds is None:
        return 0
    dealt, suffered = damage_odds_of(odds.target, foe.hp), damage_odds_of(odds.actor, position.actor.hp)
    return _net_worth(position, foe, dealt, suffered)


def _result_of_push(
    position: Position, profile: ActionProfile, usual: ExpectedResult, foe: Creature, stand: Square
) -> ExpectedResult | None:
    """The `usual` result, with the damage of the fall. None if there would be none."""
    if (angle := _pit_angle(position, foe, stand)) == _NO_PIT:
        return None
    picks, target = tuple(usual.picks.items()), position.loadout(foe.id)
    damage = position.matchups.damage_by_a_pit(profile, picks, target, condition_keys(foe), angle == 0)
    return damage and usual._replace(dealt=damage[0], suffered=damage[1])


def _net_worth(position: Position, foe: Creature, dealt: DamageOdds, suffered: DamageOdds) -> float:
    """The foe's wounds, less the actor's."""
    actor, ratings = position.actor, position.valuation.ratings
    return ratings[foe.id].scale * dealt[foe.hp] - ratings[actor.id].scale * suffered[actor.hp]


def _pit_angle(position: Position, foe: Creature, stand: Square) -> int:
    """0 if a pit lies straight behind the foe, 1 if to one side of that."""
    ways = backward_directions(standing_at(position.actor, stand), foe)
    battle, at, size = position.battle, foe.at, foe.size
    pits = [
        over_a_pit(battle, shifted(at, way), size) and can_be_pushed(battle, at, way, size) for way in ways
    ]
    return 0 if pits[0] else 1 if any(pits) else _NO_PIT
