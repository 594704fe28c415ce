"""Summoning: worth what the newcomers would deal to the nearest foe while they stay."""

from collections.abc import Iterator

from game.ai.candidates.actions import Candidate, thrift
from game.ai.matchups.loadouts import ActionProfile
from game.ai.positioning.position import Position
from game.rules.actions.action import Action, Aim
from game.rules.actions.attacks import AimedAction
from game.rules.actions.targeting import target_squares
from game.rules.effects.types import SUMMONED, SummonEffect

_TURNS_COUNTED = 3
"""The fight may be over by then."""


def summon_candidates(position: Position, action: Action, profile: ActionProfile) -> Iterator[Candidate]:
    assert isinstance(action, AimedAction)
    actor, grid, battle = position.actor, position.grid, position.battle
    seen = (foe for foe in position.foes if foe.id not in position.guessed)
    if (foe := min(seen, key=actor.distance, default=None)) is None or actor.condition(SUMMONED):
        return
    taken = grid.bitboard(
        square for each in battle.creatures.values() if each.alive for square in each.squares
    )
    free = grid.step_map(1).fits & ~taken & target_squares(grid, battle, actor, profile.span, position.here)
    if not free and action.aim is Aim.SQUARE:
        return
    worth = 0.0
    for effect in action.placed:
        if isinstance(effect, SummonEffect) and (loadout := position.matchups.summoned_loadout(effect.kind)):
            attacks = position.matchups.best_attacks(loadout, position.loadout(foe.id), ())
            a_turn = max((each.result.dealt[foe.hp] * each.strikes for each in attacks if each), default=0)
            turns = min(_TURNS_COUNTED, effect.turns.mean() if effect.turns else _TURNS_COUNTED)
            worth += position.valuation.ratings[foe.id].scale * a_turn * turns * effect.count.mean()
    at = grid.nearest(free, foe.at) if action.aim is Aim.SQUARE else None
    yield Candidate(worth * thrift(action), position.here, action, profile, None, at)
