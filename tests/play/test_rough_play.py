"""Random battles on random ground. `python -m tests.play.test_rough_play N` plays N of each ruleset."""

import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest

from game.rules.rulesets import ruleset_names
from game.saves.save_file import SaveFile, read_game
from tests.playing import play_roughly, state_of
from tests.scenes import encounter_of

BATTLES_A_FIELD = 20


@pytest.mark.parametrize("rules", ruleset_names())
def test_a_few_rough_battles(rules, tmp_path):
    assert play_many(rules, 10, tmp_path) > 100


def play_many(rules, count, folder):
    """Returns the steps played in all."""
    bestiary, steps = encounter_of("a", rules=rules, a={"kind": "goblin"}).bestiary, 0
    kinds = [kind for kind in bestiary.kinds() if bestiary.inherited(kind).get("size", 1) in (1, 2)]
    for seed in range(count):
        if seed % BATTLES_A_FIELD == 0:
            encounter = field(rules, kinds, Random(seed))
        game = play_roughly(encounter, seed, steps=60)
        steps += len(game.match.steps)
        if seed % 5 == 0:
            SaveFile.create(folder / "rough.escarmouche", game).close()
            assert state_of(read_game(folder / "rough.escarmouche").match.battle) == state_of(
                game.match.battle
            )
    return steps


def field(rules, kinds, luck):
    rows = [luck.choices("........~#TO+", k=9) for _ in range(6)]
    for sign, x, y in (("A", 0, 0), ("B", 0, 4), ("C", 3, 2), ("d", 7, 0), ("e", 7, 4), ("f", 5, 2)):
        rows[y][x : x + 2], rows[y + 1][x : x + 2] = [sign, "."], [".", "."]
    sheets = {sign: {"kind": luck.choice(kinds)} for sign in "ABCdef"}
    options = {"lighting": luck.choice(["day", "day", "dusk", "dark"])}
    return encounter_of(" ".join(map("".join, rows)), rules, options, **sheets)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        for name in sys.argv[2:] or ruleset_names():
            print(name, play_many(name, int(sys.argv[1]), Path(scratch)), "steps", flush=True)
