"""Battles between veterans, with the position at the end of each turn recorded for training.

Some turns are played at random, so that the network also sees what bad squares and bad targets lead to.
"""

from itertools import cycle
from math import log, prod
from random import Random

import numpy as np

from game.ai.choose_target import Plan
from game.ai.players.next_command import next_command
from game.ai.players.reactions import best_choices
from game.ai.players.veteran import Veteran
from game.ai.positioning.position import Position
from game.ai.search.turn_options import end_squares
from game.ai.search.win_estimate import winning_chances
from game.ai.value_net.encoding import Encoder
from game.practice.auto_battle import MOST_ROUNDS
from game.practice.random_map import generate_battlefield
from game.rules.commands import Act, Command, EndTurn, execute
from game.rules.quick_context import QuickContext
from game.rules.turns.rounds import finish_command
from tools.benchmarks.strength import FIRST_UNSEEN_SEED, SIDES

LARGEST_PARTY = 5
BATTLES_A_MAP = 8
MIRROR_BATTLES, RANDOM_TURNS = 0.5, 0.2
"""Their shares of all battles, and of all turns."""
REROLLS = 4
LABELS = "party_size", "last", "won", "random_turn", "chance", "logit", "standing", "health"
"""The last four are what the dice added to each of `lead_measures` before the side's next position."""


class Explorer(Veteran):
    """A veteran that plays some turns at random, and records where each turn leaves it."""

    def __init__(self, ai_cache, rng):
        super().__init__(ai_cache)
        self.rng, self.turn, self.rows = rng, None, []

    def command(self, known, side):
        if (turn := known.turn and (known.round, known.turn.who)) != self.turn:
            self.turn, self.seen, self.random_turn, self.moved = turn, None, False, False
            explores = turn and self.rng.random() < RANDOM_TURNS
            self.at_random = explores and self.rng.choices(("action", "square", "idle"), (2, 3, 1))[0]
        return super().command(known, side)

    def position(self, known, who):
        self.seen = super().position(known, who)
        return self.seen

    def choose_plan(self, planner, candidates):
        position = planner.position
        if self.at_random == "idle":
            planner.declined = self.random_turn = True
            return None
        if self.at_random == "action":
            self.at_random = None
            stands = {
                candidate: candidate.from_squares
                & position.reach(candidate.action.movement_cost(position.battle, position.actor))
                for candidate in candidates
            }
            if possible := [candidate for candidate in candidates if stands[candidate]]:
                candidate, self.random_turn = self.rng.choice(possible), True
                return Plan(0, self.rng.choice(list(position.grid.squares(stands[candidate]))), candidate)
        return super().choose_plan(planner, candidates)

    def choose_end_square(self, planner, goals, *, armed):
        if self.at_random not in ("square", "idle") or not planner.position.foes:
            return super().choose_end_square(planner, goals, armed=armed)
        squares = end_squares(planner, planner.position.reach(), 24)
        square = planner.position.actor.at if self.moved else self.rng.choice(squares)
        self.at_random, planner.declined, self.random_turn, self.moved = "idle", True, True, True
        return square

    def record_position(self, luck):
        if (seen := self.seen) and seen.actor.standing:
            now = Position(self.ai_cache, seen.battle, seen.actor, seen.guessed, lull=seen.lull)
            if now.foes:
                self.rows.append((Encoder(now).batch([now.actor.at]), self.random_turn, luck))


def lead_measures(battle, ai_cache):
    """Four rough measures of the first side's lead."""
    chance = winning_chances(battle, ai_cache).get(SIDES[0], 0)
    fighters = [(1 if c.side == SIDES[0] else -1, c.hp / c.sheet.hp) for c in battle.fighters()]
    logit = log((chance + 0.02) / (1.02 - chance))
    return np.array([chance, logit, sum(sign for sign, _ in fighters), sum(map(prod, fighters))])


def play_and_measure_luck(command, ctx, ai_cache, rng, leads_by_hp):
    """Carry out an action, and return how much better it went for the first side than with other dice."""

    def lead(battle):
        if (key := tuple(c.hp * c.standing for c in battle.creatures.values())) not in leads_by_hp:
            leads_by_hp[key] = lead_measures(battle, ai_cache)
        return leads_by_hp[key]

    leads, offsets = [], [rng.random() for _ in range(24)]
    for reroll in range(REROLLS):
        # The rerolls share the faces out evenly, which makes their mean truer.
        faces = cycle([(offset + reroll / REROLLS) % 1 for offset in offsets])
        other = QuickContext(ctx.battle.copy(), faces.__next__, lambda b, q: best_choices(ai_cache, b, q)[0])
        command.run(other)
        leads.append(lead(other.battle))
    command.run(ctx)
    gain = lead(ctx.battle) - sum(leads) / REROLLS
    finish_command(ctx)
    return gain


def play_battle(start, ai_cache, rng):
    """Yields each position of one side with its `LABELS`, then those of the other."""
    players = {side: Explorer(ai_cache, rng) for side in SIDES}
    battle, luck, leads_by_hp = start.copy(), np.zeros(4), {}
    ctx = QuickContext(battle, rng.random, lambda b, q: players[b.creatures[q.who].side].answer(b, q))
    execute(ctx, Command())
    while battle.round <= MOST_ROUNDS and (command := next_command(battle, players)):
        if isinstance(command, EndTurn):
            players[battle.active.side].record_position(luck)
        if isinstance(command, Act):
            luck = luck + play_and_measure_luck(command, ctx, ai_cache, rng, leads_by_hp)
        else:
            execute(ctx, command)
    for side, sign in zip(SIDES, (1, -1), strict=True):
        rows, won = players[side].rows, 0.5 if battle.winner is None else battle.winner == side
        luck_later = [*(so_far for _, _, so_far in rows[1:]), luck]
        for n, (batch, random_turn, so_far) in enumerate(rows):
            party_size, last = batch.stats.shape[2], n == len(rows) - 1
            yield batch, (party_size, last, won, random_turn, *sign * (luck_later[n] - so_far))


def opening(mirrors, field, ai_cache, rng):
    """Unlike parties too, or the network would learn that a side has as many enemies as members."""
    if rng.random() < MIRROR_BATTLES:
        party = rng.choices(mirrors.kinds, k=rng.randint(3, LARGEST_PARTY))
        return mirrors.deploy(field, party, party, rng)
    while True:
        party, rivals = (rng.choices(mirrors.kinds, k=rng.randint(1, LARGEST_PARTY)) for _ in SIDES)
        battle = mirrors.deploy(field, party, rivals, rng)
        if 0.15 < winning_chances(battle, ai_cache)[SIDES[0]] < 0.85:
            return battle


def play_maps(mirrors, ai_cache, seeds):
    """The positions and labels of a few battles on each seed's map, as arrays."""
    rows = []
    for seed in seeds:
        rng = Random(f"{mirrors.rules.name}:{seed}")
        field = generate_battlefield(rng.randrange(FIRST_UNSEEN_SEED))
        for _ in range(BATTLES_A_MAP):
            rows += play_battle(opening(mirrors, field, ai_cache, rng), ai_cache, rng)
    return {
        "creatures": np.concatenate([padded(batch.stats) for batch, _ in rows]),
        "pairs": np.concatenate([padded(batch.pairs) for batch, _ in rows]),
        "labels": np.array([labels for _, labels in rows], np.float32),
    }


def padded(array):
    """With room for the largest party."""
    room = [(0, LARGEST_PARTY - length) for length in array.shape[2:-1]]
    return np.pad(array, [(0, 0), (0, 0), *room, (0, 0)]).astype(np.float16)
