"""`PUZZLES=40 pytest tests/practice/test_puzzles.py -k brute` adds the 40 smallest stock positions."""

import json
import os
import subprocess
import sys
from datetime import date, timedelta
from functools import partial
from random import Random

import pytest

from game.cli.main import main
from game.content.loading import load_encounter
from game.content.maps.painting.tileset import TILESET
from game.folders import home
from game.practice.auto_battle import AutoBattle
from game.practice.puzzles.attempt import Attempt
from game.practice.puzzles.generator import Puzzle, PuzzleRequest, daily_request, read_stock
from game.practice.puzzles.position import Casting, Position
from game.practice.puzzles.proof import Prover
from game.practice.puzzles.scores import FIRST_RATING, Score, Scores
from game.practice.tally import Tally
from game.rules.commands import Act, Command, Delay, EndTurn, Move, execute
from game.rules.gm import PassUnseen
from game.rules.quick_context import QuickContext
from tests.practice.brute_force import brute_force
from tests.scenes import ENGLISH, ROOT, refusal

ANOINT = Position("d20", "F.k B##", ("F1", "B1"))
"""The knight must let the priest anoint his sword, then step up and strike."""
STOCK = sorted(
    (each.position for each in read_stock()), key=lambda each: sum(3 + int(hero[1]) for hero in each.order)
)
SMALL = [
    ANOINT,
    Position("rulebook", "S.b.O #G###", ("G1", "S1")),
    Position("adnd", "F.b.O #G###", ("F1", "G1")),
    Position("brigandyne", "kFB", ("F0", "B0")),
]
POSITIONS = SMALL + STOCK[: int(os.environ.get("PUZZLES", "0"))]


def best_choice(solver, before, command, battle, question):
    if player := solver.players.get(battle.creatures[question.who].side):
        return player.answer(battle, question)
    planned = [~answer for answer in solver.result(before, command).answers if answer < 0]
    return question.choices[planned[-1] if planned else 0]


def prove(position):
    return next(filter(None, (Prover().prove(position, Random(seed)) for seed in range(5))))


@pytest.mark.parametrize("position", POSITIONS, ids=lambda position: f"{position.rules} {position.drawing}")
def test_the_best_chance_is_that_of_a_plain_brute_force(position):
    proof = prove(position)
    encounter = Casting().encounter(position, proof.fields)
    assert proof.best == pytest.approx(brute_force(encounter, merges=position not in SMALL), abs=1e-12)


@pytest.mark.parametrize("position", POSITIONS, ids=lambda position: f"{position.rules} {position.drawing}")
def test_sampled_play_wins_as_often_as_was_proved(position):
    proof, luck, battles, wins = prove(position), Random(1), 300, 0
    encounter, solver = Casting().encounter(position, proof.fields), proof.solver
    for _ in range(battles):
        battle, command = encounter.battle(), Command()
        while command:
            choose = partial(best_choice, solver, battle.copy(), command)
            execute(QuickContext(battle, luck.random, choose), command)
            command = solver.value(battle).command
        wins += battle.winner == "heroes"
    assert wins / battles == pytest.approx(proof.best, abs=0.1)
    novices, tally = AutoBattle(encounter.battle(), {"heroes": "novice", "foes": "novice"}, 1), Tally()
    for number in range(100):
        novices.play(number, tally)
    assert tally.wins["heroes"] / 100 == pytest.approx(proof.novice, abs=0.15 * bool(proof.novice))


def test_the_days_puzzle_is_an_ordinary_encounter_and_the_same_in_any_process(tmp_path, capsys):
    day = ["puzzle", "--date", "2027-01-04", "--json", "-o"]
    assert main([*day, str(tmp_path / "here")]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["best"] >= report["novice"] + 0.3
    assert (
        main(["check", report["file"]]),
        load_encounter(tmp_path / "here/puzzle-2027-01-04.yaml").warnings,
    ) == (0, ())
    command = [sys.executable, ROOT / "main.py", "--lang", "fr", *day, tmp_path / "there"]
    subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": "7"}, capture_output=True)
    for file in (tmp_path / "here").glob("puzzle-*"):
        assert file.read_bytes() == (tmp_path / "there" / file.name).read_bytes()
    (edited := tmp_path / "here/puzzle-2027-01-04.yaml").write_text("name: Mine")
    assert (main([*day, str(tmp_path / "here")]), edited.read_text()) == (1, "name: Mine")


@pytest.mark.parametrize("typed", ["2027-02-30", "04/01/2027", "20270104", ""])
def test_a_bad_date_is_refused(typed, tmp_path, capsys):
    with pytest.raises(SystemExit):
        main(["puzzle", "--date", typed, "-o", str(tmp_path)])
    assert "YYYY-MM-DD, such as" in capsys.readouterr().err


def attempt_at(position, folder, name="run-1"):
    puzzle = Puzzle(PuzzleRequest("seed", "order", "easy"), prove(position))
    for file, data in puzzle.files("puzzle", TILESET.as_posix()).items():
        (folder / file).write_bytes(data)
    encounter, attempt = load_encounter(folder / "puzzle.yaml"), Attempt(puzzle, name, Scores())
    assert encounter.map.board.ground == position.board().ground
    return attempt, attempt.begin(encounter).match


ANOINTING = Delay(1), Act(1, "action:0", (1, 1), 0), EndTurn()
STRIKING = Move(0, ((2, 1),)), Act(0, "attack:0", (3, 1), 2)


def test_the_best_play_solves_it_whatever_the_dice_would_have_been(tmp_path):
    attempt, match = attempt_at(ANOINT, tmp_path)
    match.seed = 99
    for command in (*ANOINTING, *STRIKING):
        match.play(command)
    assert (match.battle.winner, attempt.appraise(match)) == ("heroes", (attempt.puzzle.proof.best, None))
    assert Scores().standing() == (FIRST_RATING + 14, 1, 1, 1)


def test_a_move_may_be_taken_back_but_not_a_roll(tmp_path):
    attempt, match = attempt_at(ANOINT, tmp_path)
    match.play(STRIKING[0])
    match.undo()
    assert attempt.score is None
    for command in STRIKING:
        match.play(command)
    assert ENGLISH(attempt.appraise(match).worst.actor.name) in ("Aldric", "Isaure")
    assert Scores().standing().rating < FIRST_RATING  # So leaving now, or being killed, is no way out.
    match.go_to(1)
    for command in (*ANOINTING, *STRIKING):
        match.play(command)
    assert (match.battle.winner, Scores().standing().solved) == ("heroes", 0)


def test_a_riskier_way_to_win_is_scored_on_its_own_odds(tmp_path):
    attempt, match = attempt_at(Position("d20", "Fk B.", ("F1", "B1")), tmp_path)
    for command in (Delay(1), Move(1, ((2, 2),)), *ANOINTING[1:], Act(0, "attack:0", (2, 1), 2)):
        match.play(command)
    # The priest has drawn a free attack, which misses his armour class of 12 on so many faces of the d20.
    misses = (11 - attempt.puzzle.proof.fields["creatures"][2]["attacks"][0]["bonus"]) / 20
    assert match.battle.winner == "heroes"
    assert attempt.appraise(match).chance == pytest.approx(misses * attempt.puzzle.proof.best)
    assert (attempt.score.earned, attempt.score.solved) == (pytest.approx(misses), False)


def test_the_solution_scores_nothing_and_the_gm_cannot_help(tmp_path):
    attempt, match = attempt_at(ANOINT, tmp_path)
    assert refusal(match.play, PassUnseen()) == refusal(match.play, STRIKING[1], lenient=True)
    attempt.give_up()
    for command in (*ANOINTING, *STRIKING):
        match.play(command)
    assert Scores().standing() == (FIRST_RATING - 26, 0, 0, 0)


def test_a_damaged_score_loses_no_other_and_is_never_overwritten():
    scores, today = Scores(), date(2027, 1, 4)
    for at, name in enumerate([*(str(today - timedelta(n)) for n in (3, 2, 1)), "run-1", "run-2"]):
        scores.keep(name, Score(at=at, difficulty=daily_request(today).difficulty, share=1, finished=True))
    assert (Scores().standing().streak, Scores().days_in_a_row(today)) == (5, 3)
    (home() / "puzzles/run-2.json").write_bytes(b'{"at": 4, "diff\0\xff')
    (home() / "puzzles/run-x.json").mkdir()
    assert (Scores().standing().solved, Scores().next_of_run) == (4, "run-3")
