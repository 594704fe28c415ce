"""Proves the best play of a position, and says whether it makes a puzzle, of what theme and how hard."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import prod
from random import Random
from typing import NamedTuple

from game.ai.matchups.ai_cache import AiCache
from game.ai.players.novice import Novice
from game.ai.players.veteran import Veteran
from game.board.squares import Square
from game.practice.puzzles.branches import Branch
from game.practice.puzzles.position import PIT, Casting, Fields, Position
from game.practice.puzzles.solver import ROUNDING, Solver, TooLargeError
from game.rules.actions.action import Action, Order
from game.rules.battle import Battle
from game.rules.commands import Act, Command, Delay, Move, action_of, execute
from game.rules.creature import FOES, HEROES, Creature

LEAD = 0.3
"""How much likelier to win than the novice's play the best must be."""
DIFFICULTIES = "easy", "fair", "hard"
_FEWEST_STEPS = {"hard": 6, "fair": 4, "easy": 3}
_LEAST_CHANCE = 0.45
_SETTING_UP = 60
"""What making a position's creatures costs, counted in commands played."""


class Step(NamedTuple):
    """A walk, an action or a delay of the best play."""

    before: Battle
    command: Move | Act | Delay
    after: Battle
    odds: float
    """That it turns out as in `after`."""
    start: int
    end: int
    """Its commands, as a slice of the solver's main line."""

    @property
    def actor(self) -> Creature:
        assert self.before.active
        return self.before.active

    @property
    def action(self) -> Action:
        assert isinstance(self.command, Act)
        return action_of(self.before, self.actor, self.command.action)

    @property
    def affected(self) -> list[Creature]:
        return self.action.affected(self.before, self.actor, order) if (order := self._order) else []

    @property
    def covered(self) -> frozenset[Square]:
        return self.action.covers(self.before, self.actor, order) if (order := self._order) else frozenset()

    @property
    def _order(self) -> Order | None:
        act = self.command
        return Order(act.at or self.actor.at, act.target, act.picks) if isinstance(act, Act) else None


@dataclass(frozen=True)
class Proof:
    position: Position
    fields: Fields
    start: Battle
    solver: Solver
    """It knows the chance of every position that the heroes can come to."""
    best: float
    novice: float
    steps: tuple[Step, ...]
    weapon_damage: tuple[int, ...]

    @property
    def difficulty(self) -> str | None:
        """By the steps of its solution; a third hero counts for two more. None if there are too few."""
        count = len(self.steps) + 2 * (len(self.position.order) - 2)
        return next((name for name, fewest in _FEWEST_STEPS.items() if count >= fewest), None)

    def shows(self, theme: str) -> bool:
        """Whether its solution turns on that theme, gives every hero a part, and is no freak of the dice."""
        odds = prod(step.odds for step in self.steps)
        parts = {step.actor.id for step in self.steps if not isinstance(step.command, Delay)}
        # Swinging at a friend so that it dodges is legal, and no lesson.
        strikes_friend = any(
            isinstance(step.command, Act)
            and step.command.action.startswith("attack")
            and not step.actor.opposes(other)
            for step in self.steps
            for other in step.affected
        )
        is_plain = odds > 0.6 * self.best and len(parts) == len(self.position.order) and not strikes_friend
        return is_plain and THEMES[theme].is_used(self)


class Theme(NamedTuple):
    icon: str
    is_used: Callable[[Proof], bool]


def _fills_a_pit(proof: Proof) -> bool:
    signs = proof.position.signs
    return any(signs[creature.at] == PIT for creature in proof.steps[-1].after.creatures.values())


def _hems_in(proof: Proof) -> bool:
    """A foe is struck with a second hero beside it."""
    return any(
        friend.distance(foe) == 1 and foe.opposes(friend)
        for step in proof.steps
        for foe in step.affected
        for friend in step.before.allies_of(step.actor)
    )


THEMES: Mapping[str, Theme] = {
    "pits": Theme("arrow-down-bold-circle", _fills_a_pit),
    "areas": Theme("fire", lambda proof: any(len(step.affected) > 1 for step in proof.steps)),
    "flanks": Theme("arrow-collapse-all", _hems_in),
    "order": Theme("swap-horizontal-bold", lambda proof: isinstance(proof.steps[0].command, Delay)),
    "breakthrough": Theme("flag-variant", lambda proof: proof.steps[-1].after.objectives[0].state == "met"),
}


class Prover:
    def __init__(self) -> None:
        self.played = 0
        """How many commands all its searches have played."""
        self._casting, self._ai_cache = Casting(), AiCache()

    def prove(self, position: Position, rng: Random, limit: int | None = None) -> Proof | None:
        """None if it makes no puzzle, or if finding out would take `played` past the limit."""
        fields, bounds = self._casting.fields(position, rng), self._casting.bounds(position)
        execute(opening := Branch(self._casting.encounter(position, fields).battle(), (), {}), Command())
        start = opening.battle
        self.played += _SETTING_UP
        if len(start.turn_order) < len(start.creatures):
            return None  # Someone is out of sight, and would join the fight later.

        def solve(levels: Mapping[str, type[Novice | Veteran]]) -> tuple[Solver, float]:
            players = {side: level(self._ai_cache) for side, level in levels.items()}
            solver = Solver(bounds, players, None if limit is None else limit - self.played)
            try:
                return solver, solver.value(start).chance
            finally:
                self.played, solver.limit = self.played + solver.played, None

        try:
            _, novice = solve({HEROES: Novice, FOES: Novice})
            if novice > 0.8 - LEAD:
                return None
            solver, best = solve({FOES: Novice})
            if best < max(_LEAST_CHANCE, novice + LEAD) + ROUNDING:
                return None
            # Where foes have choices, the figures must hold whoever makes them: any level, or a flawless GM.
            if FOES in solver.asked and not (
                solve({})[1] > best - ROUNDING
                and solve({FOES: Veteran})[1] < best + ROUNDING
                and solve({HEROES: Novice, FOES: Veteran})[1] + LEAD + ROUNDING < best
            ):
                return None
        except TooLargeError:
            return None
        steps, damage = _steps(solver, start), self._casting.weapon_damage(position)
        return Proof(position, fields, start, solver, best, novice, steps, damage)


def _steps(solver: Solver, start: Battle) -> tuple[Step, ...]:
    """The main line, with the squares of one walk joined, and likewise delays in a row."""
    steps: list[Step] = []
    for index, (before, command, result) in enumerate(solver.main_line(start)):
        if not isinstance(command, Move | Act | Delay):
            continue
        step = Step(before, command, result.after, result.odds, index, index + 1)
        if steps and steps[-1].end == index and type(steps[-1].command) is type(command) is not Act:
            last = steps.pop()
            if isinstance(command, Move) and isinstance(last.command, Move):
                command = Move(command.who, last.command.path + command.path)
            step = last._replace(command=command, after=step.after, odds=last.odds * step.odds, end=step.end)
        steps.append(step)
    return tuple(steps)
