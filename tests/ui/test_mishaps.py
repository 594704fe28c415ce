import pygame

from game.folders import MAPS
from game.rules.commands import EndTurn
from game.ui import launch
from game.ui.battle.screen import BattleScreen
from tests.playing import state_of
from tests.scenes import encounter_of
from tests.ui.driver import Driver


def test_an_unexpected_error_keeps_the_game_and_says_where_the_report_is(monkeypatch, home):
    with Driver(MAPS / "tavern.yaml") as window:
        window.fight(encounter_of("A.b", A={}, b={})).press("space")
        before, app, runs = state_of(window.match.battle), window.app, iter((True, False))

        def run():
            if next(runs):
                raise ZeroDivisionError("a fault of ours")
            window.settle()
            (report,) = (home / "reports").iterdir()
            assert "a fault of ours" in report.read_text("utf-8")
            assert str(report) in window.screen.paragraphs
            window.click("Close", "Continue")
            assert state_of(window.match.battle) == before
            checked.append(report)

        checked = []
        monkeypatch.setattr(app, "run", run)
        monkeypatch.setattr(launch, "start", lambda *_: app)
        assert launch.launch(None, app.gui.tell) == 0
        assert checked


def test_when_nothing_can_be_saved_play_goes_on_and_catches_up_later(home):
    with Driver(MAPS / "tavern.yaml") as window:
        home.mkdir(exist_ok=True)
        (home / "saves").write_text("a file where the folder should be")
        window.fight(encounter_of("A.b", A={}, b={}))
        session = window.battle_screen.session
        assert "the save cannot be written" in window.app.gui.tell(session.unsaved)
        window.press("space")
        (home / "saves").unlink()
        session.play(EndTurn())
        assert session.unsaved is None
        window.post(pygame.QUIT)
        window.tick()
        launch.open_file(window.app, session.path)
        assert isinstance(window.screen, BattleScreen)
        assert window.match.done == 3
