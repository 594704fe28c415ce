"""How often one level of the computer beats another in mirror battles.

    python -m tools.benchmarks.strength veteran novice --maps 200

Each seed gives a generated map and a party of three to five kinds from the ruleset's bestiary. Both sides
have that party, and each map is played twice with the levels swapped. The computer's constants were chosen,
and the master's network trained, on seeds below those that are played by default.
"""

import argparse
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from time import process_time

from game.ai.matchups.ai_cache import AiCache
from game.ai.players.levels import LEVELS
from game.content.creatures.bestiary import Bestiary
from game.content.forms.reader import Reader
from game.content.loading import read_ruleset
from game.practice.auto_battle import AutoBattle
from game.practice.random_map import generate_battlefield, place_in_camp
from game.practice.tally import Tally
from game.rules.battle import Battle
from game.rules.quick_context import QuickContext
from game.rules.rulesets import ruleset_names
from game.rules.turns.deployment import Deploy

# Neither is the heroes' side, whose fallen some rules treat better.
SIDES = ("west", "east")
FIRST_UNSEEN_SEED = 100_000
MOST_HP = 60
"""A giant among goblins would decide the battle alone."""


def _can_fell_its_twin(sheet):
    """Two trolls, shadows, swarms or fire elementals would fight for ever."""
    if not (defences := sheet.defences):
        return True
    immune = {"physical", "fire"}.intersection(defences.immune)
    return not (defences.reduction or defences.regeneration or defences.incorporeal or immune)


class Mirrors:
    def __init__(self, name):
        self.rules = read_ruleset(Reader(Path("mirror.yaml")), name)
        bestiary = Bestiary(self.rules)
        recruits = map(bestiary.recruit_of_kind, bestiary.kinds())
        self.kinds = [r for r in recruits if self.sheet(r).fights and self.sheet(r).size <= 2]
        slight = (r for r in self.kinds if self.sheet(r).hp <= MOST_HP)
        self.mortals = [r for r in slight if _can_fell_its_twin(self.sheet(r))]

    def sheet(self, recruit):
        return self.rules.read(recruit.sheet_json, self.rules.sheet_form)

    def battle(self, seed, members=None):
        rng = Random(seed)
        party = rng.choices(self.mortals, k=members or rng.randint(3, 5))
        return self.deploy(generate_battlefield(seed), party, party, rng)

    def deploy(self, field, party, rivals, rng):
        recruits = [
            replace(recruit, side=side, at=at, hidden=False)
            for side, camp, band in zip(SIDES, field.camps, (party, rivals), strict=True)
            for recruit, at in zip(band, place_in_camp(camp, [self.sheet(r).size for r in band]), strict=True)
        ]
        ctx = QuickContext(Battle(self.rules, field.board), rng.random)
        Deploy(tuple(recruits), (), SIDES[0], fog=False).run(ctx)
        return ctx.battle


def contest(mirrors, level, rival, seeds, ai_cache=None):
    """The level's share of wins on each map, and the tally of all the battles."""
    ai_cache, shares, total = ai_cache or AiCache(), [], Tally()
    for seed in seeds:
        battle, wins = mirrors.battle(seed), 0
        for own, other in (SIDES, SIDES[::-1]):
            tally = Tally()
            AutoBattle(battle, {own: level, other: rival}, seed, ai_cache).play(0, tally)
            wins += tally.wins[own]
            total.add(tally)
        shares.append(wins / 2)
    return shares, total


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("rival", choices=LEVELS)
    parser.add_argument("--rules", nargs="+", choices=ruleset_names(), default=ruleset_names())
    parser.add_argument("--maps", type=int, default=200)
    parser.add_argument("--first", type=int, default=FIRST_UNSEEN_SEED, help="the first seed")
    args = parser.parse_args()
    for name in args.rules:
        began = process_time()
        shares, total = contest(
            Mirrors(name), args.level, args.rival, range(args.first, args.first + args.maps)
        )
        # The two battles on a map are not independent, so the interval is taken over maps.
        margin = 1.96 * stdev(shares) / len(shares) ** 0.5
        print(
            f"{name:11} {args.level} beats {args.rival} in {fmean(shares):.1%} ± {margin:.1%} "
            f"of {total.battles} battles; {total.draws} draws, {total.mean_rounds:.1f} rounds, "
            f"{process_time() - began:.0f} s",
            flush=True,
        )


if __name__ == "__main__":
    main()
