import pytest

from game.practice.puzzles.generator import Puzzle
from game.practice.puzzles.position import Position
from game.practice.puzzles.scores import Scores
from tests.practice.test_puzzles import ANOINT, prove
from tests.ui.driver import Driver


@pytest.fixture
def serve(monkeypatch):
    def serve(position):
        monkeypatch.setattr(
            "game.ui.puzzles.screen.make_puzzle", lambda request: Puzzle(request, prove(position))
        )

    return serve


def title_of(ui):
    return ui.app.gui.translate(ui.screen.title)


def test_the_solution_plays_through_a_question_and_counts_as_a_miss(serve):
    serve(Position("adnd", "F.b.O #G###", ("F1", "G1")))
    with Driver(language="fr") as ui:
        ui.click("Entraînement", "Problèmes", "Problème suivant", "Solution", "La montrer")
        for _ in ui.screen.attempt.puzzle.proof.steps:
            ui.press("return")
        assert (ui.match.battle.winner, title_of(ui)) == ("heroes", "C’est le meilleur jeu")
        assert (Scores().standing().solved, list(Scores().by_name)) == (0, ["run-1"])
        ui.click("Problèmes")
        assert "Série sans fin" not in ui.cut_labels


def test_the_title_screen_leads_to_the_days_puzzle_which_has_no_gm(serve):
    serve(ANOINT)
    with Driver() as ui:
        ui.click("Puzzle of the day", "Play today’s puzzle")
        ui.press("g")
        assert ui.screen is ui.battle_screen
        assert not [name for name in ui.buttons if "GM" in name]


def test_a_theme_is_refused_only_if_the_rules_have_it_at_no_difficulty(serve):
    serve(ANOINT)
    with Driver() as ui:
        ui.click("Puzzle of the day", "Hemmed in", "Percentile AD&D", "Next puzzle")
        assert "no rule for that theme" in ui.notice
        ui.click("Brigandyne", "Next puzzle")
        assert ui.screen.attempt.puzzle.request[1:] == ("flanks", "fair", "brigandyne")
