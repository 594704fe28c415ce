"""What differs between Windows, macOS and Linux, as far as any of them can show it."""

import os
import sys
from pathlib import PureWindowsPath
from types import SimpleNamespace

import pygame
import pytest

from game.catalogue import Catalogue
from game.cli import double_click
from game.content.maps import files
from game.folders import MAPS, drives
from game.text import say
from game.ui import launch
from game.ui.battle import player_window
from game.ui.dialogs import file_browser
from game.ui.dialogs.message import Message
from game.ui.preparation.screen import PreparationScreen
from game.ui.title.screen import TitleScreen
from tests.scenes import encounter_of
from tests.ui.driver import Driver
from tests.ui.windows import small_window


@pytest.fixture
def boxes(monkeypatch):
    """The text of each of the system's message boxes."""
    shown = []
    monkeypatch.setattr(pygame.display, "message_box", lambda _title, text, _kind: shown.append(text))
    monkeypatch.setattr(launch, "tune_for_window", lambda: None)  # It would outlast the test.
    monkeypatch.setenv("LANG", "C")
    return shown


def screens_after_double_click(monkeypatch, *dropped):
    screens = []

    def look(app):
        screens.extend(map(type, app.screens))
        app.close_screens()
        app.window.destroy()

    monkeypatch.setattr(launch, "keep_open", look)
    assert double_click.main([str(file) for file in dropped]) == 0
    return screens


def test_a_file_dropped_on_the_icon_opens_and_a_bad_one_is_refused_in_the_window(
    monkeypatch, boxes, tmp_path
):
    (tmp_path / "torn.escarmouche").write_bytes(b"not a save")
    assert screens_after_double_click(monkeypatch) == [TitleScreen]
    assert screens_after_double_click(monkeypatch, MAPS / "tavern.yaml") == [PreparationScreen]
    assert screens_after_double_click(monkeypatch, tmp_path / "torn.escarmouche") == [TitleScreen, Message]
    assert boxes == []


def test_after_a_double_click_the_file_browser_starts_in_the_users_documents(monkeypatch, boxes, tmp_path):
    folders = []

    def browse(app):
        folders.append(file_browser.FileBrowser(app, "Open", [".tmx"], print).folder)
        app.close_screens()
        app.window.destroy()

    monkeypatch.setattr(double_click.platformdirs, "user_documents_dir", lambda: str(tmp_path))
    monkeypatch.setattr(launch, "keep_open", browse)
    assert double_click.main([]) == 0
    assert folders == [tmp_path]


def test_with_no_console_a_crash_still_says_what_happened_and_where_its_report_is(monkeypatch, boxes, home):
    monkeypatch.setattr(launch, "start", lambda *_: 1 / 0)
    monkeypatch.setattr(sys, "stderr", None)
    assert double_click.main([]) == 1
    (report,) = (home / "reports").iterdir()
    assert "ZeroDivisionError" in boxes[0]
    assert str(report) in boxes[0]
    assert "Traceback" in report.read_text("utf-8")


def test_with_no_console_a_command_shows_what_it_would_have_printed(monkeypatch, boxes):
    monkeypatch.setattr(sys, "stdout", None)
    assert double_click.main(["check", "nowhere.yaml"]) == 1
    assert "nowhere.yaml" in boxes[0]


def test_a_mac_has_its_own_names_for_keys(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    english, french = Catalogue("en"), Catalogue("fr")
    assert (english(say("top.undo")), french(say("key.full_screen"))) == ("Undo (Cmd + Z)", "Option + Entrée")
    assert [
        words for words in (*english.messages.values(), *french.messages.values()) if "Ctrl +" in words
    ] == []


def test_sdl_is_told_of_scaled_screens_and_of_ctrl_click():
    with small_window():
        assert os.environ["SDL_WINDOWS_DPI_AWARENESS"] == "permonitorv2"
        assert os.environ["SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK"] == "1"


def test_full_screen_needs_no_function_key():
    with small_window() as window:
        window.press("return", mod=pygame.KMOD_LALT)
        assert window.app.settings.full_screen
        assert isinstance(window.screen, TitleScreen)
        window.press("f11")
        assert not window.app.settings.full_screen


def test_on_a_retina_screen_an_inch_of_the_players_window_has_twice_the_pixels(monkeypatch):
    with Driver() as window:
        window.fight(encounter_of("A.b", A={}, b={})).press("f2")
        window.app.settings.true_scale = True
        window.press("home")
        camera = window.battle_screen.player_window.view.camera
        plain = camera.square
        monkeypatch.setattr(player_window, "density", lambda _: 2)
        window.press("home")
        assert camera.square == pytest.approx(2 * plain, abs=1)


def test_the_file_browser_goes_to_another_drive(monkeypatch, tmp_path):
    assert tmp_path.anchor in map(str, drives())
    (tmp_path / "keep.tmx").touch()
    monkeypatch.setattr(file_browser, "drives", lambda: [tmp_path])
    with small_window() as window:
        window.app.open(browser := file_browser.FileBrowser(window.app, "Open", [".tmx"], print))
        window.settle()
        window.click("Drives", str(tmp_path))
        assert window.screen is browser
        assert "keep.tmx" in window.buttons


def test_only_a_network_folder_that_has_a_drive_letter_is_followed(monkeypatch):
    letter = SimpleNamespace(resolve=lambda: PureWindowsPath("//NAS/games/"))
    monkeypatch.setattr(files, "drives", lambda: [letter])
    written = ("C:", r"\\nas\games", r"\\nas\private", r"\\stranger\games")
    assert list(map(files.is_strange_share, written)) == [False, False, True, True]
