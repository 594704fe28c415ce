import json
import subprocess
import sys

import pygame
import pytest

from game.cli import main
from game.folders import MAPS
from game.rules.rulesets import ruleset_names
from game.saves.save_file import SaveFile
from tests.playing import novices_play
from tests.scenes import ROOT, SHARED, encounter_of, needs_shared

TAVERN, CRYPT = str(MAPS / "tavern.yaml"), str(MAPS / "crypt.yaml")


@pytest.fixture
def run(capsys):
    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def test_json_is_all_that_is_printed():
    command = [sys.executable, "main.py", "inspect", TAVERN, "--from", "3,10", "--move", "1", "--json"]
    printed = subprocess.run(command, capture_output=True, cwd=ROOT, check=True)
    found = json.loads(printed.stdout)
    assert (found["size"], found["budget"]) == ([25, 16], 1)
    assert found["reach"] == [[3, 9, 1], [3, 10, 0], [3, 11, 1], [4, 9, 1], [4, 10, 1], [4, 11, 1]]
    assert [3, 10] in found["visible"]
    assert [2, 10] not in found["visible"]


def test_a_calculator_prints_a_party_files_warnings_beside_its_json(run, tmp_path):
    (tmp_path / "party.yaml").write_text(
        "rules: adnd\ncreatures:\n- {name: Bors, hp: 9, wounds: 4, side: heroe}"
    )
    status, printed, warned = run("heal", tmp_path / "party.yaml", "--days", 1, "--json")
    assert (status, len(json.loads(printed)["accounts"])) == (0, 1)
    assert "party.yaml:3: warning" in warned


def test_inspect_uses_a_creatures_own_budget_and_skills(run):
    found = json.loads(run("inspect", TAVERN, "--creature", "pipo", "--json")[1])
    assert found["budget"] == 9
    assert [4, 10, 1] in found["reach"]


def test_an_attack_out_of_reach_is_an_answer_not_an_error(run):
    status, out, _ = run("odds", CRYPT, "Aldric", "Nécromancien", "--with", "épée", "--json")
    assert (status, json.loads(out)["legal"]) == (0, False)
    assert json.loads(out)["reason"].startswith("Too far")


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        (["odds", TAVERN, "Aldrik", "Pipo"], 2, "did you mean “Aldric”?"),
        (["odds", TAVERN, "Aldric", "Pipo", "--with", "swrod"], 2, "did you mean “sword”?"),
        (["inspect", TAVERN, "--from", "99,0"], 2, "outside the map"),
        (["inspect", TAVERN, "--from", "here"], 2, "write it like 4,7"),
        (["inspect", TAVERN], 2, "--from"),
        (["inspect", "gone.yaml", "--from", "0,0"], 1, "no such file"),
        (["play", "gone.yaml"], 1, "no such file"),
        (["log", TAVERN], 1, "not a save"),
        (["render", TAVERN, "-o", "no/such/folder/a.png"], 1, "a.png"),
        (["--lang", "fr", "log", "gone.escarmouche"], 1, "n’existe pas"),
        (["dance"], 2, "dance"),
    ],
)
def test_a_mistake_gets_a_message_and_its_status(run, words, status, message):
    result, out, error = run(*words)
    assert (result, out) == (status, "")
    assert message in error


def test_new_makes_a_campaign_that_checks_and_never_overwrites_one(run, tmp_path):
    assert run("new", tmp_path)[0] == 0
    assert run("check", *(tmp_path / name for name in ("encounter.yaml", "party.yaml", "map.tmx")))[0] == 0
    (tmp_path / "party.yaml").write_text("mine")
    assert run("new", tmp_path)[0] == 1
    assert (tmp_path / "party.yaml").read_text() == "mine"


def test_the_players_picture_hides_what_the_gms_shows(run, tmp_path):
    colours = {}
    for view in ("gm", "players"):
        assert run("render", CRYPT, "-o", tmp_path / "board.png", "--view", view)[0] == 0
        sanctum = pygame.image.load(tmp_path / "board.png").subsurface((18 * 64, 64, 6 * 64, 5 * 64))
        colours[view] = len(set(pygame.image.tobytes(sanctum, "RGB")))
    assert colours["players"] == 3 < colours["gm"]


def test_the_report_is_markdown_in_which_names_stay_text(run, tmp_path):
    armed = {"attacks": [{"name": "axe", "damage": "3d6"}]}
    game = novices_play(encounter_of("A.b", A=armed | {"name": "*Bob* | <b>"}, b=armed), seed=1)
    SaveFile.create(tmp_path / "a.escarmouche", game).close()
    status, out, _ = run("log", tmp_path / "a.escarmouche")
    assert status == 0
    assert r"| \*Bob\* \| \<b\> | Heroes |" in out
    assert "## Round 1" in out
    assert "## The heroes win" in out


@needs_shared
@pytest.mark.parametrize("rules", ruleset_names())
def test_the_reference_odds_hold(run, rules):
    rows = [
        row
        for row in json.loads((SHARED / "examples/odds.json").read_bytes())
        if row["file"] == f"{rules}.yaml"
    ]
    assert rows
    for row in rows:
        odds = json.loads(
            run(
                "odds",
                SHARED / "examples" / row["file"],
                row["attacker"],
                row["target"],
                "--with",
                row["with"],
                "--json",
            )[1]
        )
        for figure in ("hit", "down", "expected_damage"):
            assert odds[figure] == pytest.approx(row[figure], abs=1e-5)
        # Exploding dice have no highest total, so the two lists may stop at different places.
        for amount in odds["damage"] | row["damage"]:
            assert odds["damage"].get(amount, 0) == pytest.approx(row["damage"].get(amount, 0), abs=1e-5)
