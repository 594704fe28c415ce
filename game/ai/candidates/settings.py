"""Choosing among an action's settings, such as a tactic, and giving the order."""

from dataclasses import replace
from itertools import takewhile

from game.ai.candidates.actions import Candidate, worth_of
from game.ai.candidates.pushes import worth_of_push
from game.ai.matchups.expected_results import ExpectedResult
from game.ai.matchups.loadouts import admits
from game.ai.positioning.position import Position
from game.board.squares import Square
from game.rules.actions.action import Order, Picks, order_against
from game.rules.battle import Battle
from game.rules.commands import Act, Command, action_of
from game.rules.creature import Creature


def ranked_picks(position: Position, candidate: Candidate, stand: Square) -> list[Picks]:
    """The ways to set an action that has a target, the best first."""
    action = candidate.action
    assert candidate.target is not None
    target = position.battle.creatures[candidate.target]
    if target.side == position.actor.side:
        return [{}]
    results = position.matchups.results(candidate.profile, position.loadout(target.id))
    if len(results) == 1:
        return [candidate.result.picks if candidate.settled and candidate.result else {}]
    by_a_pit = position.grid.pit_edges & position.body(target)
    following = action.follows_up(position.battle, position.actor)

    def worth(result: ExpectedResult) -> float:
        usual = worth_of(position, result, target, candidate.edge)
        if result.pushes and by_a_pit:
            usual = max(usual, worth_of_push(position, candidate.profile, result, target, stand))
        return usual * (1 if following else result.strikes[0])

    ranked = sorted(results, key=worth, reverse=True)
    if candidate.settled and candidate.result:
        # What needs a run-up was not among the choices, since only the move shows if the rules allow it.
        ahead = [] if candidate.result.picks else list(takewhile(lambda result: not result.plain, ranked))
        ranked = [*ahead, candidate.result, *ranked]
    return [result.picks for result in ranked]


def with_other_picks(position: Position, candidate: Candidate) -> Candidate:
    """An attack that is worth nothing as it is usually made may be worth something with another pick."""
    if candidate.worth > 0 or candidate.target is None or not candidate.action.hostile:
        return candidate
    foe = position.battle.creatures[candidate.target]
    results = position.matchups.results(candidate.profile, position.loadout(foe.id))[1:]
    worths = (worth_of(position, result, foe, candidate.edge) for result in results if result.plain)
    return replace(candidate, worth=max(worths, default=0))


def command_for(battle: Battle, actor: Creature, candidate: Candidate, choices: list[Picks]) -> Act | None:
    """The command for a candidate with a target, with the first picks that the rules allow."""
    action = candidate.action
    if candidate.target is None or candidate.target not in battle.creatures:
        return None
    at, target = order_against(battle, actor, action, battle.creatures[candidate.target])[:2]
    for picks in choices:
        admitted = admits(battle, actor, action, picks)
        if admitted and not action.aim_refusal(battle, actor, Order(at, target, picks)):
            return Act(actor.id, action.key, at, target, dict(picks))
    return None


def unseen_blockers(known: Battle, command: Command | None) -> list[Creature]:
    """Whoever unseen would block a shot. A player who tried it would be told their square."""
    if not known.rules.options.creatures_block_shots or not isinstance(command, Act) or command.at is None:
        return []
    actor, order = known.creatures[command.who], Order(command.at, command.target, command.picks)
    action = action_of(known, actor, command.action)
    reason = (action.guess_refusal if command.guess else action.aim_refusal)(known, actor, order)
    x, y = (reason.values.get("x"), reason.values.get("y")) if reason else (None, None)
    return known.living_on([(x, y)]) if isinstance(x, int) and isinstance(y, int) else []
