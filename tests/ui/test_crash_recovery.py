import io
import shutil
import sys
from contextlib import ExitStack, contextmanager

import pygame
import pytest

from game.folders import MAPS
from game.rules.commands import EndTurn
from game.saves.folder import save_copy
from game.saves.save_file import read_game
from game.ui import launch
from game.ui.battle.menus.unsaved import UnsavedPlay
from game.ui.battle.screen import BattleScreen
from game.ui.navigation import open_file, recover
from game.ui.saves.replay import take_over
from game.ui.title.screen import TitleScreen
from tests.playing import state_of
from tests.saves.disk import full_disk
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
        monkeypatch.setattr(launch, "tune_for_window", lambda: None)  # It would outlast this test.
        assert launch.launch(None, app.gui.translate) == 0
        assert checked


def test_when_nothing_can_be_saved_play_goes_on_and_catches_up_later(home):
    with Driver(MAPS / "tavern.yaml") as window:
        home.mkdir(exist_ok=True)
        (home / "saves").write_text("a file where the folder should be")
        window.fight(encounter_of("A.b", A={}, b={}))
        session = window.battle_screen.session
        assert "the save cannot be written" in window.app.gui.translate(session.autosave.error)
        window.press("space")
        (home / "saves").unlink()
        session.play(EndTurn())
        assert session.autosave.error is None
        window.post(pygame.QUIT)
        window.tick()
        open_file(window.app, session.autosave.path)
        assert isinstance(window.screen, BattleScreen)
        assert window.match.done == 3


@contextmanager
def unsaved_battle():
    """In a battle whose last step a full disk has refused. `window.free_disk()` makes room.

    As a fixture, it would still fill the disk while pytest writes the test's result.
    """
    with Driver(MAPS / "tavern.yaml") as window, ExitStack() as disk:
        window.fight(encounter_of("A.b", A={}, b={}))
        window.other_save = save_copy(window.battle_screen.session.game, "Other")
        window.session, window.free_disk = window.battle_screen.session, disk.close
        disk.enter_context(full_disk())
        window.session.play(EndTurn())
        window.settle()
        yield window


def from_the_menu(name):
    def choose(window):
        window.battle_screen.open_menu()
        window.settle()
        window.click(name)

    return choose


def close_the_window(window):
    window.post(pygame.WINDOWCLOSE)
    window.post(pygame.QUIT)
    window.settle()


ROUTES = {
    "closing": close_the_window,
    "quit": from_the_menu("Quit"),
    "home": lambda window: window.app.go_home(),
    "a dropped save": lambda window: window.drop(window.other_save),
    "a dropped encounter": lambda window: window.drop(MAPS / "crypt.yaml"),
    "any other screen": lambda window: window.app.show(TitleScreen(window.app)),
}


@pytest.mark.parametrize("leave", ROUTES.values(), ids=ROUTES)
def test_every_way_out_of_unsaved_play_asks_once(leave):
    with unsaved_battle() as window:
        battle = window.battle_screen
        leave(window)
        window.settle()
        assert [type(screen) for screen in window.app.screens] == [BattleScreen, UnsavedPlay]
        window.press("escape")
        assert window.app.screens == [battle]
        leave(window)
        window.settle()
        window.click("Leave without them")
        assert battle not in window.app.screens


def test_taking_over_on_a_full_disk_says_why_not_and_keeps_the_unsaved_play():
    with unsaved_battle() as window:
        battle = window.battle_screen
        take_over(window.app, window.session.game, 1)
        window.settle()
        window.click("Leave without them")
        assert window.app.screens == [battle] and window.match.done == 2
        assert "cannot be written" in window.notice


def test_nothing_is_asked_once_there_is_room_again():
    with unsaved_battle() as window:
        window.free_disk()
        close_the_window(window)
        assert not window.app.screens and read_game(window.session.autosave.path).match.done == 2


def test_unsaved_play_can_be_saved_elsewhere_where_continue_finds_it(tmp_path):
    with unsaved_battle() as window:
        (stick := tmp_path / "stick").mkdir()
        window.app.go_home()
        window.settle()
        window.click("Save elsewhere…")
        window.type(str(stick))
        window.press("return", "return")
        assert "cannot be written" in window.app.gui.translate(window.screen.error)
        window.free_disk()
        window.click("Save here", "Continue")
        assert (window.battle_screen.session.autosave.path.parent, window.match.done) == (stick, 2)
        window.app.go_home()
        shutil.rmtree(stick)
        window.settle()
        window.click("Continue")
        assert str(stick) in window.app.gui.translate(window.screen.paragraphs[0])


def test_an_unexpected_error_does_not_drop_unsaved_play(monkeypatch):
    with unsaved_battle() as window:
        monkeypatch.setattr(sys, "stderr", io.StringIO())
        recover(window.app, launch.write_report())
        recover(window.app, launch.write_report())
        close_the_window(window)
        window.click("Close", "Back to the battle")
        assert window.match.done == 2 and window.battle_screen.session.autosave.error
        window.free_disk()
        close_the_window(window)
        assert read_game(window.session.autosave.path).match.done == 2


def test_the_window_says_when_play_goes_on_in_another_file():
    with Driver(MAPS / "tavern.yaml") as window:
        session = window.fight(encounter_of("A.b", A={}, b={})).battle_screen.session
        session.autosave.path.write_bytes(b"half a download")
        session.play(EndTurn())
        session.play(EndTurn())
        assert f"now saved in {session.autosave.path.name}" in window.notice and not session.autosave.error
