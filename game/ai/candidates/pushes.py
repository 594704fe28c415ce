"""Pushes that end in a pit. Cached odds are for open ground, so these are worked out on the real board."""

from collections.abc import Iterator

from game.ai.candidates.actions import Candidate
from game.ai.matchups.duel_setup import GRAIN
from game.ai.matchups.expected_results import damage_odds_of
from game.ai.matchups.loadouts import ActionProfile
from game.ai.positioning.position import Position
from game.board.squares import Square, shifted
from game.rules.actions.action import Action, Picks
from game.rules.creature import Creature, standing_at
from game.rules.movement.placement import over_a_pit
from game.rules.movement.pushes import backward_directions
from game.rules.odds.forecast import Odds, forecast

_STANDS_TRIED = 2


def push_candidates(position: Position, action: Action, profile: ActionProfile) -> Iterator[Candidate]:
    actor, grid = position.actor, position.grid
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
            for result in pushing if angle < 2 else ():
                if odds := odds_from(position, action, result.picks, foe, stand):
                    dealt = damage_odds_of(odds.target, foe.hp)
                    push = result._replace(dealt=dealt, suffered=damage_odds_of(odds.actor, actor.hp))
                    if (worth := _net_worth(position, foe, odds)) > 0:
                        bit = grid.bit(stand)
                        yield Candidate(worth, bit, action, profile, foe.id, None, push, settled=True)


def odds_from(position: Position, action: Action, picks: Picks, foe: Creature, stand: Square) -> Odds | None:
    """The odds of an action from a square of the real board; None if the rules refuse it."""
    if (staged := position.staged(action, picks, foe.id, stand)) is None:
        return None
    battle, actor, victim, order = staged
    return forecast(battle, lambda ctx: action.perform(ctx, actor, order), actor, victim, GRAIN)


def worth_on_board(position: Position, action: Action, picks: Picks, foe: Creature, stand: Square) -> float:
    odds = odds_from(position, action, picks, foe, stand)
    return _net_worth(position, foe, odds) if odds else 0


def _net_worth(position: Position, foe: Creature, odds: Odds) -> float:
    """The foe's wounds, less the actor's."""
    actor, ratings = position.actor, position.valuation.ratings
    dealt, suffered = damage_odds_of(odds.target, foe.hp), damage_odds_of(odds.actor, actor.hp)
    return ratings[foe.id].scale * dealt[foe.hp] - ratings[actor.id].scale * suffered[actor.hp]


def _pit_angle(position: Position, foe: Creature, stand: Square) -> int:
    """0 if a pit lies straight behind the foe, 1 if to one side of that, else 2."""
    ways = backward_directions(standing_at(position.actor, stand), foe)
    pits = [over_a_pit(position.battle, shifted(foe.at, way), foe.size) for way in ways]
    return 0 if pits[0] else 1 if any(pits) else 2
