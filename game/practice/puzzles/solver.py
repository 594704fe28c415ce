"""The exact chance of winning this round with the best play: expectimax over every command and every die.

It runs the rules that play runs. What it leaves out, in `_key` and `_commands`, is safe for the sheets that
`assets/puzzles` gives: one strike an action, no use of facing, and nothing that happens as a turn starts.
"""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple

from game.ai.players.next_command import next_command
from game.ai.players.player import Player
from game.board.squares import heading
from game.practice.puzzles.bounds import Bounds
from game.practice.puzzles.branches import Answers, Branch, Fork
from game.practice.puzzles.legal_commands import legal_acts, legal_moves
from game.rules.battle import Battle
from game.rules.commands import Command, Delay, EndTurn, execute
from game.rules.creature import DEAD, Creature
from game.rules.movement.budget import movement_left, straight_run
from game.rules.turns.initiative import still_to_act
from game.rules.turns.rounds import DELAYED, turn_untouched

ROUNDING = 1e-9
"""Chances that differ by less are the same, added up in another order."""
_SHORTEST_CHARGE = 3


class TooLargeError(Exception):
    """The search has played as many commands as it was allowed."""


class Value(NamedTuple):
    """Of a position."""

    chance: float
    length: int = 0
    """How many commands the main line has from here, so that the shortest of equal plays is the best."""
    command: Command | None = None
    """The best, unless all is won or lost."""


class Result(NamedTuple):
    """Of a command. Its main line takes, at each roll, the outcome that adds most to the chance."""

    chance: float
    answers: Answers
    """Those of the main line."""
    after: Battle
    key: Hashable
    value: Value
    """Of the position that the main line comes to."""
    odds: float = 1
    """That the dice bring that position about."""


_WON, _LOST = Value(1.0), Value(0.0)


class Solver:
    def __init__(self, bounds: Bounds, players: Mapping[str, Player], limit: int | None = None) -> None:
        """`players` decide for their sides. Any other side makes the choices that are best for it.

        `limit` counts the commands played, and not seconds, so that every machine gives up alike.
        """
        self.players, self.limit, self.played = players, limit, 0
        self._bounds = bounds
        self.asked: set[str] = set()
        """The sides that have had a choice to make in the middle of a command."""
        self._values: dict[Hashable, Value] = {}
        self._own_turns: dict[Hashable, Value] = {}
        """The same, had the active creature no right to delay."""

    def value(self, battle: Battle) -> Value:
        return self._value(battle, _key(battle))

    def result(self, battle: Battle, command: Command, given: Answers = ()) -> Result:
        """The main line begins with the `given` answers, and any choice among them is taken as made."""
        return self._result(battle, command, (), given)

    def main_line(self, battle: Battle) -> Iterator[tuple[Battle, Command, Result]]:
        """Each command of the best play, with the position before it."""
        while command := self.value(battle).command:
            yield battle, command, (result := self.result(battle, command))
            battle = result.after

    def _value(self, battle: Battle, key: Hashable) -> Value:
        if battle.over:
            return _WON if battle.winner == battle.heroes else _LOST
        if (best := self._values.get(key)) is None:
            best = self._own_turn(battle, key)
            assert battle.active
            if battle.heroes not in self.players and turn_untouched(battle, battle.active):
                for friend in still_to_act(battle):
                    later = self._own_turn(*self._yield_to(battle, friend))
                    best = _better(best, Value(later.chance, later.length + 1, Delay(friend.id)))
            self._values[key] = best
        return best

    def _yield_to(self, battle: Battle, friend: Creature) -> tuple[Battle, Hashable]:
        """Whoever is to play first can, once each of those before it has delayed."""
        while battle.turn and battle.turn.who != friend.id:
            battle = self._play(battle, Delay(friend.id), ()).battle
        return battle, _key(battle)

    def _own_turn(self, battle: Battle, key: Hashable) -> Value:
        if (best := self._own_turns.get(key)) is None:
            best = _LOST
            for command in self._commands(battle):
                result = self._result(battle, command, (), ())
                length = result.value.length + (type(command) is not EndTurn)
                best = _better(best, Value(result.chance, length, command))
            self._own_turns[key] = best
        return best

    def _commands(self, battle: Battle) -> Iterator[Command]:
        actor, turn = battle.active, battle.turn
        assert actor
        assert turn
        if battle.heroes in self.players:
            yield next_command(battle, self.players) or EndTurn()
            return
        if not (bounds := self._bounds).allows_walk(battle, actor):
            return
        if bounds.allows_ending(battle, actor):
            yield EndTurn()
        acts = legal_acts(battle, actor) if turn.actions else ()
        yield from (act for act, affected in acts if bounds.allows_action(battle, actor, affected))
        yield from (move for move in legal_moves(battle, actor) if bounds.allows_walk(battle, actor, move))

    def _result(self, battle: Battle, command: Command, start: Answers, given: Answers) -> Result:
        branch = self._play(battle, command, start)
        answers, after = tuple(branch.answers), branch.battle
        value = self._value(after, key := _key(after))
        result = Result(value.chance, answers, after, key, value)
        for fork in reversed(branch.forks):
            before = answers[: fork.depth]
            results = [
                result,
                *(self._result(battle, command, (*before, a), given) for a in fork.answers[1:]),
            ]
            is_given = fork.depth < len(given) and given[: fork.depth] == before
            taken = results[fork.answers.index(given[fork.depth])] if is_given else None
            result = _join(fork, results, taken, battle.heroes)
        return result

    def _play(self, battle: Battle, command: Command, start: Answers) -> Branch:
        self.played += 1
        if self.limit is not None and self.played > self.limit:
            raise TooLargeError
        execute(branch := Branch(battle.copy(), start, self.players), command)
        self.asked.update(branch.asked.values())
        return branch


def _better(best: Value, other: Value) -> Value:
    """Among equals, the first."""
    if other.chance > best.chance + ROUNDING:
        return other
    return other if other.chance > best.chance - ROUNDING and other.length < best.length else best


def _join(fork: Fork, results: Sequence[Result], taken: Result | None, heroes: str) -> Result:
    if not fork.chances:
        sign = 1 if fork.side == heroes else -1
        return taken or max(results, key=lambda each: (sign * round(each.chance, 9), -each.value.length))
    chance, most, main = 0.0, (-1.0, 0.0), results[0]
    odds: dict[Hashable, float] = {}
    for result, share in zip(results, fork.chances, strict=True):
        chance += share * result.chance
        so_far = odds[result.key] = odds.get(result.key, 0) + share * result.odds
        if (weight := (so_far * result.value.chance, so_far)) > most:
            most, main = weight, result
    main = taken or next(result for result in results if result.key == main.key)
    return Result(chance, main.answers, main.after, main.key, main.value, odds[main.key])


def _key(battle: Battle) -> Hashable:
    """The same for positions that offer the same plays, whatever the order of those still to act."""
    if not (turn := battle.turn) or not (actor := battle.active):
        return battle.winner
    trail, run = turn.trail, None
    if len(trail) > 1 and turn.actions:
        way = heading(trail[-2], trail[-1])
        if (steps := straight_run(battle, actor, way)) + movement_left(battle, actor) >= _SHORTEST_CHARGE:
            run = way, steps
    # Of the way walked, rules ask only whether it ends in a run, and whether it was one step and from where.
    walked = turn.spent, trail[0] if len(trail) == 2 else len(trail) > 2, run
    return turn.who, turn.actions, walked, frozenset(battle.acted), *map(_state, battle.creatures.values())


def _state(creature: Creature) -> Hashable:
    if not creature.standing:
        return creature.status is not DEAD and creature.at
    counters = creature.round_counters
    return (
        creature.at,
        creature.hp,
        creature.conditions and frozenset([(each.key, each.modifiers) for each in creature.conditions]),
        frozenset([pair for pair in counters.items() if pair[0] != DELAYED]) or None if counters else None,
    )
