"""An action's odds on the real board, where a duel on open ground would leave out too much.

A blow that may be returned turns on every modifier, and a spell's settings on who else is near.
"""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from game.ai.candidates.actions import Candidate, thrift, worth_of
from game.ai.matchups.expected_results import hp_value
from game.ai.positioning.position import Position
from game.board.squares import Square
from game.rules.actions.action import Picks, Setting
from game.rules.checks import Check, Verdict
from game.rules.quick_context import QuickContext

_MOST_CHANGES = 6


class _Trial(NamedTuple):
    chance: float
    """That the first roll goes the actor's way."""
    victims: tuple[int, ...]
    price: int
    """The hit points that the actor gives beforehand."""


class _FirstRollError(Exception):
    pass


class _StopAtFirstRoll(QuickContext):
    forecasting = True
    first: Check | None = None

    def check(self, check: Check) -> Verdict:
        self.first = check
        raise _FirstRollError


def with_odds_on_board(position: Position, candidate: Candidate) -> Candidate:
    """An attack with its true chance, from the nearest square for it."""
    stand = position.grid.nearest(candidate.from_squares, position.actor.at)
    trial = _try(position, candidate, stand, {})
    return _with_worth(position, candidate, trial, {}) if trial else candidate


def with_true_chance(position: Position, candidate: Candidate) -> Candidate:
    """A cure or a blessing with its true chance, if it takes a roll."""
    usual = position.matchups.chance(candidate.profile, candidate.profile.loadout)
    if not usual or candidate.target is None or not candidate.from_squares:
        return candidate
    trial = _try(position, candidate, position.grid.nearest(candidate.from_squares, position.actor.at), {})
    edge = trial.chance / usual if trial else 1
    return replace(candidate, worth=candidate.worth * edge, edge=edge)


def with_best_settings(position: Position, candidate: Candidate) -> list[Candidate]:
    """From where the actor stands, with its settings changed one by one for as long as that helps.

    The best comes first, then the best that costs no more than the plain one, if that is another.
    """
    settings = [s for s in candidate.action.settings(position.battle, position.actor) if not s.ruling]
    steps = [each for each in [_tuned(position, candidate, {})] if each]
    while steps and len(steps) < _MOST_CHANGES:
        last = steps[-1]
        picks = last.result.picks if last.result else {}
        tried = ((s, _tuned(position, candidate, up)) for s in settings if (up := _one_step_up(s, picks)))
        # A setting that has not helped is not tried again.
        if not (better := [(setting, each) for setting, each in tried if each and each.worth > last.worth]):
            break
        settings = [setting for setting, _ in better]
        steps.append(max((each for _, each in better), key=lambda each: each.worth))
    cheap = [step for step in steps if step.price == steps[0].price]
    best = dict.fromkeys(steps[-1:] + cheap[-1:])
    return [replace(each, from_squares=position.here, settled=True) for each in best]


def _one_step_up(setting: Setting, picks: Picks) -> Picks | None:
    now = picks.get(setting.key, setting.default)
    fits = isinstance(now, int) and now + setting.step <= setting.high
    return {**picks, setting.key: int(now) + setting.step} if fits else None


def _tuned(position: Position, candidate: Candidate, picks: Picks) -> Candidate | None:
    trial = _try(position, candidate, position.actor.at, picks)
    return _with_worth(position, candidate, trial, picks) if trial else None


def _try(position: Position, candidate: Candidate, stand: Square, picks: Picks) -> _Trial | None:
    """None if the rules refuse it, if nothing is rolled, or if a friend would pay for it."""
    assert candidate.target is not None
    if (staged := position.staged(candidate.action, picks, candidate.target, stand)) is None:
        return None
    (battle, actor, _, order), action = staged, candidate.action
    victims, ctx = action.affected(battle, actor, order), _StopAtFirstRoll(battle, lambda: 0.5)
    with suppress(_FirstRollError):
        action.perform(ctx, actor, order)
    friends = ((before, battle.creatures[before.id]) for before in position.friends)
    if ctx.first is None or any(a.hp != b.hp or a.conditions != b.conditions for a, b in friends):
        return None
    chance = ctx.first.chance if ctx.first.who == actor.id else 1 - ctx.first.chance
    seen = tuple(victim.id for victim in victims if victim.id not in position.guessed)
    return _Trial(chance, seen, position.actor.hp - actor.hp)


def _with_worth(position: Position, candidate: Candidate, trial: _Trial, picks: Picks) -> Candidate:
    actor, matchups, ratings = position.actor, position.matchups, position.valuation.ratings
    assert candidate.target is not None and candidate.result
    usual = matchups.chance(candidate.profile, position.loadout(candidate.target))
    edge = trial.chance / usual if usual else 1
    others = tuple(number for number in trial.victims if number != candidate.target)
    worth = worth_of(position, candidate.result, position.battle.creatures[candidate.target], edge)
    for number in others:
        result = matchups.usual_result(candidate.profile, position.loadout(number))
        worth += worth_of(position, result, position.battle.creatures[number], edge)
    worth *= candidate.strikes[0] * thrift(candidate.action)
    worth -= ratings[actor.id].scale * (hp_value(actor.hp) - hp_value(actor.hp - trial.price))
    result = candidate.result._replace(picks=picks) if picks else candidate.result
    return replace(candidate, worth=worth, result=result, edge=edge, others=others, price=trial.price)
