"""Saves written by each released format. These files are never written again: a new format adds its own."""

import json
import shutil
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from game.rules.systems import ruleset_names
from game.saves.save_file import FORMAT, SaveFile
from tests.playing import chronicle_of, play_at_random, untold
from tests.scenes import ENGLISH

FOLDER = Path(__file__).parent / "formats"


def facts_of(match):
    """What must never change about a save."""
    battle = match.battle
    creatures = [
        [ENGLISH(c.name), c.side, list(c.at), c.hp, c.status, [x.key for x in c.conditions], dict(c.counters)]
        for c in battle.creatures.values()
    ]
    lines = len(list(chronicle_of(match).lines()))
    return {
        "steps": len(match.steps),
        "round": battle.round,
        "asking": bool(match.pending),
        "lines": lines,
        "creatures": creatures,
    }


def test_the_current_format_has_a_save_of_each_ruleset():
    assert {file.stem for file in (FOLDER / str(FORMAT)).glob("*.escarmouche")} == set(ruleset_names())


@pytest.mark.parametrize(
    "file", sorted(FOLDER.glob("*/*.escarmouche")), ids=lambda file: f"{file.parent.name}-{file.stem}"
)
def test_it_opens_whole_and_plays_on(file, tmp_path):
    save, game = SaveFile.open(Path(shutil.copy(file, tmp_path)))
    with closing(save):
        assert facts_of(game.match) == json.loads(file.with_suffix(".json").read_bytes())
        assert game.scenery.has_art
        assert untold(game.match) == set()
        luck, done = Random(1), game.match.done
        while game.match.done < done + 5:
            play_at_random(game.match, luck)
        save.keep(game)
