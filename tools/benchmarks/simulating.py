"""Simulated turns against the first release, the yardstick and one core, and the wait for a balance check."""

import json
import subprocess
import sys
from time import perf_counter

from game.content.loading import shipped_battles
from tools.benchmarks.fields import write_encounter
from tools.benchmarks.timing import Result, yardstick

RELEASE = "aba33d4"


def run(folder):
    (release := folder / RELEASE).mkdir()
    archive = subprocess.run(["git", "archive", RELEASE], capture_output=True, check=True).stdout
    subprocess.run(["tar", "-x", "-C", release], input=archive, check=True)
    for battle in sorted((release / "maps").glob("*.yaml")):
        turns = [[a_turn(battle, "-n", 200, code=code) for code in (".", release)] for _ in range(2)]
        yield Result(f"A simulated turn against {RELEASE}: {battle.stem}", *map(min, *turns), 0.5)

    mirror = write_encounter(folder, 20, 8, "d20", spread=20, mirror=True)
    novices = a_turn(mirror, "-n", 1000, "--ai", "heroes=novice", "--ai", "foes=novice")
    yield Result(
        "2,000 turns of novices (d20, 4 against 4), against the yardstick", 2000 * novices, yardstick(), 1
    )
    one, two = (a_turn(mirror, "-n", 600, jobs=jobs) for jobs in (1, 2))
    yield Result("2,000 turns of veterans", 2000 * one, yardstick())
    yield Result("A simulated turn on two cores, against one", two, one, round(1 / 1.8, 2))

    for battle in shipped_battles():
        began = perf_counter()
        played = simulate(battle, jobs=2)["battles"]
        yield Result(f"The balance check: {battle.stem}, {played} battles", perf_counter() - began, target=10)


def a_turn(encounter, *words, **where):
    tally = simulate(encounter, *words, **where)
    return tally["seconds"] / tally["turns"]


def simulate(encounter, *words, jobs=1, code="."):
    command = sys.executable, "main.py", "simulate", encounter, *words, "--seed", 1, "--jobs", jobs, "--json"
    return json.loads(
        subprocess.run(list(map(str, command)), capture_output=True, check=True, cwd=code).stdout
    )
