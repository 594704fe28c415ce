"""Kinds are read when they are used, and all of them by `check`."""

import pytest
import yaml

from game.content.checking import check_file
from game.content.creatures.shipped_kinds import ShippedKinds
from game.content.forms.reader import Reader
from game.content.loading import load_encounter
from game.content.problems import FileRefusedError
from game.folders import ASSETS, MAPS
from game.rules.rulesets import ruleset_names

KINDS = "sound: {hp: 5}\nflawed: {hp: lots}\nheir: {kind: flawed}\n"


def encounter_with(folder, kind):
    (folder / "kinds.yaml").write_text(KINDS, "utf-8")
    text = f"map: '{MAPS / 'crypt.tmx'}'\nbestiary: kinds.yaml\ncreatures: [{kind}]\n"
    (folder / "battle.yaml").write_text(text, "utf-8")
    return folder / "battle.yaml"


def errors(problems):
    return {(problem.file.name, problem.line) for problem in problems if not problem.warning}


def test_a_mistake_in_an_unused_kind_is_left_to_check(tmp_path):
    file = encounter_with(tmp_path, "sound")
    assert load_encounter(file).unplaced[0].name.values == {"words": "Sound"}
    assert ("kinds.yaml", 2) in errors(check_file(file))


@pytest.mark.parametrize("kind", ["flawed", "heir"])
def test_a_mistake_in_a_used_kind_is_reported_at_its_own_line(tmp_path, kind):
    with pytest.raises(FileRefusedError) as refusal:
        load_encounter(encounter_with(tmp_path, kind))
    assert ("kinds.yaml", 2) in errors(refusal.value.problems)


@pytest.mark.parametrize("rules", ruleset_names())
def test_our_kinds_read_one_by_one_are_those_of_the_whole_file(rules):
    file = ASSETS / "rules" / rules / "bestiary.yaml"
    whole = {key.value: node for key, node in yaml.compose(file.read_bytes(), yaml.CSafeLoader).value}
    kinds = ShippedKinds(Reader(file))
    assert list(kinds) == list(whole)
    for kind, (_, node) in kinds.items():
        assert (repr(node), node.start_mark.line) == (repr(whole[kind]), whole[kind].start_mark.line)
