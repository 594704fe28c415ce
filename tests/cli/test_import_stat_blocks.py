"""`import BLOCK.txt`, from the text to a fight."""

import json

import pytest

from game.cli import main
from game.folders import MAPS
from tests.rules.rulesets.d20.test_stat_blocks import FRENCH, PROSE, TABLE


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "hulk.txt").write_text(TABLE + PROSE, "utf-8")
    return lambda line: (main(line.split()), "".join(capsys.readouterr()))


def test_the_bestiary_passes_check_and_has_the_printed_odds(run, tmp_path):
    status, told = run("import hulk.txt --rules d20 -o mine.yaml")
    assert status == 0 and "bog_hulk: Bog Hulk, 59 HP" in told and "wallow" in told
    creatures = "[{kind: bog_hulk, at: [5, 8]}, {name: Ann, side: heroes, hp: 30, ac: 20, at: [4, 8]}]"
    encounter = f"map: '{MAPS / 'camp.tmx'}'\nrules: d20\nbestiary: mine.yaml\ncreatures: {creatures}"
    (tmp_path / "fight.yaml").write_text(encounter, "utf-8")
    assert run("check mine.yaml fight.yaml")[0] == 0
    odds = json.loads(run("odds fight.yaml bog_hulk Ann --with claw --json")[1])
    assert odds["hit"] == pytest.approx(0.5)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_what_notepad_saves_reads_like_a_clean_file(run, tmp_path, encoding):
    (tmp_path / "clean.txt").write_text(FRENCH, "utf-8")
    (tmp_path / "notepad.txt").write_text(FRENCH, encoding, newline="\r\n")
    assert [run(f"import {name}.txt")[0] for name in ("clean", "notepad")] == [0, 0]
    assert (tmp_path / "notepad.yaml").read_bytes() == (tmp_path / "clean.yaml").read_bytes()


@pytest.mark.parametrize(
    ("content", "words", "reason"),
    [
        (FRENCH.encode("cp1252"), "", "save the file with the UTF-8 encoding"),
        (b"Once upon a time", "", "this is no stat block"),
        (b" " * 1_000_001, "", "limit of 1 MB"),
        (TABLE.encode(), "--rules brigandyne", "cannot be read under the rules “Brigandyne”"),
        (TABLE.encode(), "-o hulk.txt", "must end in .yaml"),
        (TABLE.encode(), "-o taken.yaml", "overwrites nothing"),
    ],
    ids=range(6),
)
def test_a_refusal_says_why_and_writes_nothing(run, tmp_path, content, words, reason):
    (tmp_path / "block.txt").write_bytes(content)
    (tmp_path / "taken.yaml").write_text("mine", "utf-8")
    status, told = run(f"import block.txt {words}")
    assert status == 1 and reason in told
    assert [(file.name, file.read_text("utf-8")) for file in tmp_path.glob("*.yaml")] == [
        ("taken.yaml", "mine")
    ]


def test_the_shortest_block_with_the_oddest_name_gives_a_sound_file(run, tmp_path):
    (tmp_path / "imp.txt").write_text("No #1\nHD: 1d8\nAC: 12\nInit: +1\nTreasure: {1: 'gp'} # x", "utf-8")
    assert (run("import imp.txt")[0], run("check imp.yaml --rules d20")[0]) == (0, 0)
    assert "Treasure: {1: 'gp'} # x" in (tmp_path / "imp.yaml").read_text("utf-8")
