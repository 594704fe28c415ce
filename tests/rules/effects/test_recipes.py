"""The manual's recipes, played at random, undone, saved and reopened."""

import re

import yaml

from game.saves.save_file import SaveFile, read_game
from tests.playing import play_roughly, state_of, untold
from tests.rules.effects.sheets import every_ruleset
from tests.scenes import ROOT, encounter_of

TO_HIT = {"d20": {"bonus": 4}, "adnd": {"hit": 60}}


def recipes(rules):
    manual = (ROOT / "docs" / "effects.md").read_text(encoding="utf-8")
    creatures, tables = map(yaml.safe_load, re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)[:2])
    troll, dragon, spider, imp, druid = creatures["creatures"]
    spider["attacks"][0] |= TO_HIT.get(rules, {})
    sheets = {"A": druid, "B": spider, "C": troll, "d": dragon, "e": imp, "f": druid, "g": imp}
    drawing = "A..~..d. ..O..e.. B..T.... ...#..f. C....g.."
    return encounter_of(drawing, rules, tables=tables["tables"], **sheets)


@every_ruleset
def test_the_recipes_play_and_reopen_as_they_were_left(rules, tmp_path):
    game = play_roughly(recipes(rules), 1, steps=80)
    SaveFile.create(tmp_path / "recipes.escarmouche", game).close()
    assert state_of(read_game(tmp_path / "recipes.escarmouche").match.battle) == state_of(game.match.battle)
    assert not untold(game.match)
