"""On any board, under any options, the computer gives only legal commands and never goes round in circles."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from game.ai.matchups.ai_cache import AiCache
from game.ai.players.levels import LEVELS
from game.ai.players.next_command import next_command
from game.board.paths import fits
from game.board.squares import footprint
from game.rules.battle import Battle, Trap
from game.rules.commands import Command, execute
from game.rules.quick_context import QuickContext
from game.rules.rulesets import ruleset_names
from game.rules.turns.deployment import Deploy
from tests.drawings import all_squares, random_board
from tools.benchmarks.strength import Mirrors

mirrors_of = cache(Mirrors)


def odd_battle(name, rng):
    mirrors, board = mirrors_of(name), random_board(rng, 13, 10)
    options = {
        "diagonals": rng.choice(("uniform", "alternating")),
        "reach": rng.choice(("up_to_two", "exactly_two")),
        "creatures_block_shots": rng.random() < 0.5,
        "sight": rng.choice((None, None, 1, 4)),
    }
    rules = type(mirrors.rules)(mirrors.rules.options.model_copy(update=options), mirrors.rules.tables)
    free, recruits, kinds = set(all_squares(board)), [], rng.sample(mirrors.kinds, 3)
    for side in ("heroes", "foes", "heroes", "foes", rng.choice(("foes", "beasts"))):
        recruit = rng.choice(kinds)
        size = mirrors.sheet(recruit).size
        if squares := [
            at for at in sorted(free) if fits(board, at, size) and free >= set(footprint(at, size))
        ]:
            recruits.append(replace(recruit, side=side, at=rng.choice(squares), hidden=rng.random() < 0.15))
            free -= set(footprint(recruits[-1].at, size))
    card = rules.trap_form.model_validate({}, context=rules.tables).to_json()
    traps = tuple(Trap("trap", (at,), card, rng.random() < 0.5) for at in rng.sample(sorted(free), 4))
    ctx = QuickContext(Battle(rules, board), rng.random)
    Deploy(tuple(recruits), traps, "heroes", fog=False).run(ctx)
    return ctx.battle


def play_out(name, seed, rounds=8):
    rng, ai_cache = Random(seed), AiCache()
    battle = odd_battle(name, rng)
    players = {side: LEVELS[rng.choice(list(LEVELS))](ai_cache) for side in battle.sides()}
    ctx = QuickContext(battle, rng.random, lambda b, q: players[b.creatures[q.who].side].answer(b, q))
    execute(ctx, Command())
    moment, commands = None, 0
    while battle.round <= rounds and (command := next_command(battle, players)):
        now = battle.round, battle.acted
        moment, commands = now, commands + 1 if now == moment else 0
        assert commands < (40 if battle.round else 400), command
        execute(ctx, command)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", ruleset_names())
def test_every_command_is_legal_and_every_turn_ends(name, seed):
    play_out(name, seed)


def test_no_shot_is_ordered_through_someone_unseen():
    play_out("adnd", 28)
