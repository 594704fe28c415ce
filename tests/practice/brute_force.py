"""The best chance of a round, found the plainest way: it shares nothing with the solver but the rules.

Every path, every action at every square with every pick, every delay and every face of every die is handed to
`execute`, which refuses what is not legal. Positions are the same only if every field is.
"""

from collections import Counter
from fractions import Fraction
from itertools import product

from game.board.squares import DIRECTIONS, shifted
from game.board.terrain import Terrain
from game.rules.commands import Act, Ambush, Command, Delay, EndTurn, Move, execute
from game.rules.context import Context
from game.rules.creature import fields_of_creature
from game.rules.errors import RefusalError
from game.rules.movement.budget import movement_left
from game.rules.vision.stealth_commands import Sneak


class UndecidedError(Exception):
    def __init__(self, weights, side=None):
        self.weights, self.side = weights, side


class Scripted(Context):
    narrating = False

    def __init__(self, battle, script):
        super().__init__(battle)
        self.script = list(script)

    def roll_die(self, who, name, sides):
        if not self.script:
            raise UndecidedError(dict.fromkeys(range(1, sides + 1), 1))
        return self.script.pop(0)

    def check(self, check):
        if not self.script:
            raise UndecidedError(Counter(map(check.read, range(1, check.sides + 1))))
        return self.script.pop(0)

    def answer(self, question):
        if not self.script:
            raise UndecidedError(
                dict.fromkeys(range(len(question.choices))), self.battle.creatures[question.who].side
            )
        return question.choices[self.script.pop(0)]


def brute_force(encounter, merges):
    """The foes choose what is worst for the heroes. `merges` spares Brigandyne its hundred faces."""
    known = {}

    def after(battle, command, script=(), delays=0):
        ctx = Scripted(battle.copy(), script)
        ctx.searching = merges
        try:
            execute(ctx, command)
        except UndecidedError as fork:
            values = [after(battle, command, (*script, each)) for each in fork.weights]
            if fork.side:
                return max(values) if fork.side == "heroes" else min(values)
            return sum(v * w for v, w in zip(values, fork.weights.values(), strict=True)) / sum(
                fork.weights.values()
            )
        return value(ctx.battle, delays)

    def value(battle, delays):
        if battle.over:
            return Fraction(battle.winner == "heroes")
        assert (battle.round, battle.active.side) == (1, "heroes")
        if (key := (delays, whole_state(battle))) not in known:
            values = []
            for command in commands(battle):
                # Three heroes can come to any order in three delays, and more would go round for ever.
                if (in_a_row := (delays + 1) * isinstance(command, Delay)) <= 3:
                    try:
                        values.append(after(battle, command, (), in_a_row))
                    except RefusalError:
                        continue
            known[key] = max(values)
        return known[key]

    return float(after(encounter.battle(), Command()))


def whole_state(battle):
    def hashable(creature, field):
        if field is creature.conditions:
            return repr(field)
        return tuple(sorted(field.items())) if isinstance(field, dict) else field

    fields = (hashable(c, field) for c in battle.creatures.values() for field in fields_of_creature(c)[3:])
    return battle.turn, battle.turn_order, battle.acted, *fields


def commands(battle):
    actor, board = battle.active, battle.board
    yield from (EndTurn(), Sneak(actor.id), Ambush(actor.id))
    yield from map(Delay, battle.creatures)
    paths = [(actor.at,)]
    for _ in range(movement_left(battle, actor)):
        paths = [(*path, shifted(path[-1], way)) for path in paths for way in DIRECTIONS]
        paths = [path for path in paths if board.terrain(path[-1]) is Terrain.FLOOR]
        yield from (Move(actor.id, path[1:]) for path in paths)
    for action in battle.rules.actions(actor):
        if action.offered(battle, actor) and not action.refusal(battle, actor):
            settings = [each for each in action.settings(battle, actor) if not each.ruling]
            for values in product(
                *(dict(each.choices) or range(each.low, each.high + 1) for each in settings)
            ):
                picks = {each.key: picked for each, picked in zip(settings, values, strict=True)}
                for at in product(range(board.width), range(board.height)):
                    yield Act(actor.id, action.key, at, None, picks)
                    if action.can_guess and not picks:
                        yield Act(actor.id, action.key, at, guess=True)
