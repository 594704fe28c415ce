"""How many more battles the master wins than the veteran in the same seat, between unlike sides.

    python -m tools.benchmarks.unlike_sides generated
    python -m tools.benchmarks.unlike_sides shipped --seeds 30

A generated battle sets two bands from a ruleset's bestiary on a generated map. The shipped ones keep their
objectives, light and ambushes. No level could gain where one side always wins, so bands are drawn until their
estimated chances are near, and a shipped battle's foes have their hit points scaled until veterans win about
as often on either side. Each seed is then played three times on the same dice: by veterans, and with the
master in each seat.
"""

import argparse
from dataclasses import replace
from random import Random
from statistics import fmean, stdev
from time import process_time

from game.ai.matchups.ai_cache import AiCache
from game.ai.search.win_estimate import winning_chances
from game.content.loading import load_encounter, shipped_battles
from game.practice.auto_battle import AutoBattle
from game.practice.random_map import generate_battlefield
from game.practice.simulation import fighting_sides
from game.practice.tally import Tally
from game.rules.rulesets import ruleset_names
from tools.benchmarks.strength import FIRST_UNSEEN_SEED, SIDES, Mirrors

EVEN = 0.35, 0.65
"""The estimate of its chances that a generated band must have."""
TRIALS = 24
"""How many battles a shipped one is evened on."""


def generated(mirrors, seed, ai_cache):
    rng, field = Random(f"unlike:{seed}"), generate_battlefield(seed)
    kinds = rng.sample(mirrors.mortals, 8)
    while True:
        bands = [rng.choices(own, k=rng.randint(3, 5)) for own in (kinds[:4], kinds[4:])]
        battle = mirrors.deploy(field, *bands, rng)
        if EVEN[0] < winning_chances(battle, ai_cache)[SIDES[0]] < EVEN[1]:
            return battle
        if rng.random() < 0.1:
            kinds = rng.sample(mirrors.mortals, 8)


def evened(encounter, ai_cache):
    """The foes' hit points go up after each win of the party and down after each loss, by ever less."""

    def with_foes_scaled(scale):
        def scaled(recruit):
            sheet = encounter.rules.read(recruit.sheet_json, encounter.rules.sheet_form)
            stouter = sheet.model_copy(update={"hp": max(1, round(sheet.hp * scale))})
            return replace(recruit, sheet_json=stouter.to_json())

        foes = encounter.sides()[1:]
        recruits = tuple(scaled(each) if each.side in foes else each for each in encounter.recruits)
        return replace(encounter, recruits=recruits).battle()

    power = 0
    for number in range(TRIALS):
        won = play(with_foes_scaled(2**power), None, -1 - number, ai_cache).wins[encounter.party]
        power += (1 if won else -1) / (2 + number / 2)
    return with_foes_scaled(2**power)


def battles(source, maps, first=FIRST_UNSEEN_SEED):
    """Each with the name of its group, and a cache of its odds."""
    if source == "shipped":
        for file in shipped_battles():
            yield file.stem, evened(load_encounter(file), ai_cache := AiCache()), ai_cache
        return
    for name in ruleset_names():
        mirrors, ai_cache = Mirrors(name), AiCache()
        for seed in range(first, first + maps):
            yield name, generated(mirrors, seed, ai_cache), ai_cache


def play(battle, masters_side, seed, ai_cache):
    levels, tally = (
        {side: "master" if side == masters_side else "veteran" for side in battle.sides()},
        Tally(),
    )
    AutoBattle(battle, levels, seed, ai_cache).play(0, tally)
    return tally


def compare(battle, seed, ai_cache):
    """The first side's veteran's wins; the master's gain in either seat; the rounds without and with it."""
    sides, usual = fighting_sides(battle), play(battle, None, seed, ai_cache)
    seated = {side: play(battle, side, seed, ai_cache) for side in sides}
    gain = fmean(seated[side].wins[side] - usual.wins[side] for side in sides)
    return usual.wins[sides[0]], gain, usual.mean_rounds, fmean(each.mean_rounds for each in seated.values())


def report(name, rows):
    base, gains, usual, rounds = zip(*rows, strict=True)
    margin = 1.96 * stdev(gains) / len(gains) ** 0.5
    print(
        f"{name:11} {len(rows):4} seeds; the first side's veteran wins {fmean(base):.0%}; "
        f"the master gains {100 * fmean(gains):+.1f} ± {100 * margin:.1f} points, "
        f"in {fmean(rounds):.1f} rounds against {fmean(usual):.1f}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("source", choices=("generated", "shipped"))
    parser.add_argument("--maps", type=int, default=150, help="generated for each ruleset")
    parser.add_argument("--seeds", type=int, default=1, help="for each battle")
    parser.add_argument("--first", type=int, default=FIRST_UNSEEN_SEED, help="the first map's seed")
    args, groups = parser.parse_args(), {}
    for number, (name, battle, ai_cache) in enumerate(battles(args.source, args.maps, args.first)):
        seeds = range(number * args.seeds, (number + 1) * args.seeds)
        groups.setdefault(name, []).extend(compare(battle, seed, ai_cache) for seed in seeds)
    for name, rows in groups.items():
        report(name, rows)
    report("all", [row for rows in groups.values() for row in rows])
    print(f"{process_time():.0f} s")


if __name__ == "__main__":
    main()
