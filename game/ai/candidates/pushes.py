"""Pushes that end in a pit. Cached odds are for open ground, so these are worked out on the real board."""

from collections.abc import Iterator

from game.ai.candidates.actions import Candidate
from game.ai.matchups.duel_setup import GRAIN, Setup, condition_keys, set_up_duel
from game.ai.matchups.expected_results import DamageOdds, ExpectedResult, damage_odds_of
from game.ai.matchups.loadouts import ActionProfile, Loadout
from game.ai.positioning.position import Position
from game.ai.positioning.tactical_grid import TacticalGrid
from game.board.caching import cached_on_owner
from game.board.squares import Square, shifted
from game.rules.actions.action import Action, Picks, order_against
from game.rules.creature import Creature, standing_at
from game.rules.movement.placement import over_a_pit
from game.rules.movement.pushes import backward_directions
from game.rules.odds.forecast import Odds, forecast
from game.rules.ruleset import Ruleset

_STANDS_TRIED = 2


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
            for result in pushing if angle < 2 else ():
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
    return forecast(battle, lambda ctx: action.perform(ctx, actor, order), actor, victim, GRAIN)


def worth_on_board(position: Position, action: Action, picks: Picks, foe: Creature, stand: Square) -> float:
    odds = odds_from(position, action, picks, foe, stand)
    if odds is None:
        return 0
    dealt, suffered = damage_odds_of(odds.target, foe.hp), damage_odds_of(odds.actor, position.actor.hp)
    return _net_worth(position, foe, dealt, suffered)


def _result_of_push(
    position: Position, profile: ActionProfile, usual: ExpectedResult, foe: Creature, stand: Square
) -> ExpectedResult | None:
    """The `usual` result, with the damage that the ground there makes of it. None if the rules refuse it."""
    setup = Setup(own=condition_keys(position.actor), theirs=condition_keys(foe))
    duel = position.matchups.rules, profile, tuple(usual.picks.items()), position.loadout(foe.id), setup
    damage = _damage_on_board(position.grid, *duel, stand, foe.at, foe.facing)
    return damage and usual._replace(dealt=damage[0], suffered=damage[1])


@cached_on_owner(4096)
def _damage_on_board(
    grid: TacticalGrid,
    rules: Ruleset,
    profile: ActionProfile,
    picks: tuple[tuple[str, int | str], ...],
    target: Loadout,
    setup: Setup,
    stand: Square,
    at: Square,
    facing: Square,
) -> tuple[DamageOdds, DamageOdds] | None:
    """What is dealt and suffered, with the two alone on the board."""
    battle, actor, victim, _ = duel = set_up_duel(rules, grid.board, profile.loadout, target, setup)
    actor.at, victim.at, victim.facing = stand, at, facing
    order = order_against(battle, actor, profile.action, victim)._replace(picks=dict(picks))
    if profile.action.aim_refusal(battle, actor, order):
        return None
    odds = duel._replace(order=order).odds(profile.action)
    return damage_odds_of(odds.target, victim.hp), damage_odds_of(odds.actor, actor.hp)


def _net_worth(position: Position, foe: Creature, dealt: DamageOdds, suffered: DamageOdds) -> float:
    """The foe's wounds, less the actor's."""
    actor, ratings = position.actor, position.valuation.ratings
    return ratings[foe.id].scale * dealt[foe.hp] - ratings[actor.id].scale * suffered[actor.hp]


def _pit_angle(position: Position, foe: Creature, stand: Square) -> int:
    """0 if a pit lies straight behind the foe, 1 if to one side of that, else 2."""
    ways = backward_directions(standing_at(position.actor, stand), foe)
    pits = [over_a_pit(position.battle, shifted(foe.at, way), foe.size) for way in ways]
    return 0 if pits[0] else 1 if any(pits) else 2
