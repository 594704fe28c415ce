from threading import Event, current_thread, main_thread

import pygame
import pytest

from game.folders import MAPS
from game.play.context import Seating
from game.rules.commands import EndTurn
from game.saves.folder import save_copy
from game.saves.game import Game
from game.ui.battle.screen import BattleScreen
from game.ui.scenery import sprites
from game.ui.toolkit import waiting
from game.ui.toolkit.waiting import Progress
from tests.playing import log_of
from tests.scenes import encounter_of
from tests.ui.driver import Driver


def long_game(steps):
    game = Game.begin(encounter_of("A.b", A={}, b={}), 1, Seating())
    while game.match.done < steps:
        game.match.play(EndTurn())
    return game


def test_a_wait_draws_its_progress_and_drops_presses_but_not_a_wish_to_quit(monkeypatch):
    monkeypatch.setattr(waiting, "_LONG_MS", 0)
    with Driver() as window:
        app, progress, enough, frames = window.app, Progress("Reading"), Event(), [window.pixels()]
        del app.in_background

        def present():
            frames.append(window.pixels())
            progress.report(len(frames) / 4)
            window.post(pygame.KEYDOWN, key=pygame.K_RETURN)
            if len(frames) == 4:
                window.post(pygame.QUIT)
                enough.set()

        app.present = present
        assert app.wait_for(lambda: enough.wait(30) and "done", progress) == "done"
        assert len(set(frames[:4])) == 4
        assert [event.type for event in pygame.event.get((pygame.KEYDOWN, pygame.QUIT))] == [pygame.QUIT]
        with pytest.raises(ZeroDivisionError):
            app.wait_for(lambda: 1 / 0)


def test_a_save_is_opened_and_its_pictures_decoded_off_the_windows_thread(monkeypatch):
    with Driver(MAPS / "tavern.yaml") as window:
        window.press("return")
        file, threads, decode = window.battle_screen.session.autosave.path, [], sprites.surface_of
        window.app.go_home()
        del window.app.in_background
        monkeypatch.setattr(sprites, "surface_of", lambda *a: threads.append(current_thread()) or decode(*a))
        window.app.open_file(file)
        window.tick()
        assert isinstance(window.screen, BattleScreen)
        assert threads
        assert main_thread() not in threads
        window.screen.session.play(EndTurn())
        assert window.screen.session.autosave.error is None


def test_the_log_of_a_long_battle_holds_little_yet_scrolls_back_to_its_first_line():
    game = long_game(700)
    whole = [entry.event for entry in log_of(game.match).entries]
    with Driver(save_copy(game, "Long")) as window:
        screen = window.battle_screen
        entries = screen.playback.battle_log.entries
        assert len(entries) < len(whole) / 5
        screen.log.scroll(len(whole))
        window.settle()
        assert [entry.event for entry in entries] == whole
        screen.log.scroll(-len(whole))
        window.app.refresh()
        window.tick()
        assert len(entries) < len(whole) / 2
        assert [entry.event for entry in entries] == whole[-len(entries) :]
        screen.log.scroll(len(whole))
        assert [entry.event for entry in entries] == whole
