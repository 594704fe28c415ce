"""Drives the window as it really runs, and times the gaps between its frames."""

import gc
import threading
from functools import partial
from itertools import pairwise
from operator import sub
from time import perf_counter, process_time, sleep

import pygame

from game.ui.app import FRAME_MS
from game.ui.battle.screen import BattleScreen
from game.ui.launch import tune_for_window
from game.ui.title.screen import TitleScreen
from tests.ui.driver import Driver

SIZE = 1920, 1080


class TunedDriver(Driver):
    """It defers full garbage collections as the window does, or one would land in a timed frame."""

    def __init__(self, **options):
        self._thresholds = gc.get_threshold()
        tune_for_window()
        running = threading.enumerate()
        super().__init__(size=SIZE, **options)
        # The title screen paints its posters on a thread, whose time would be counted in the first frames.
        for thread in set(threading.enumerate()).difference(running):
            thread.join()

    def __exit__(self, *_):
        super().__exit__()
        gc.unfreeze()
        gc.set_threshold(*self._thresholds)
        gc.collect()


class TimedDriver(TunedDriver):
    """Unlike a test's driver it has threads, sounds and animations, and draws frame after frame."""

    def __init__(self):
        self.shown = [_clocks()]
        """When each frame reached the window."""
        super().__init__(speed="normal")
        del self.app.in_background
        self.app.settings.sound, self.app.present = True, self._present

    def _present(self):
        self.app.window.flip()
        self.shown.append(_clocks())

    def tick(self, milliseconds=FRAME_MS):
        sleep(0.002)  # The real loop also lets other threads in between its frames.
        self.app.refresh()
        super().tick(milliseconds)

    def settle(self):
        for _ in range(4):
            self.tick()

    def longest_frame(self, do, until=lambda: True, linger=10):
        """Between two frames, from calling `do` until `until` holds and `linger` more have been drawn."""
        self.shown = [_clocks()]
        do()
        while not until():
            assert perf_counter() - self.shown[0][0] < 300, "it never ended"
            self.tick()
        for _ in range(linger):
            self.tick()
        # Other programs lengthen a gap by the clock, and a second core lengthens it in processor time.
        return max(min(map(sub, after, before)) for before, after in pairwise(self.shown))

    def on(self, screen_type):
        return lambda: isinstance(self.screen, screen_type)

    def open(self, file):
        def opened():
            return isinstance(self.battle_screen, BattleScreen) or getattr(self.screen, "placement", None)

        return self.longest_frame(partial(self.drop, file), opened)

    def begin(self):
        frame = self.longest_frame(partial(self.press, "return"), self.on(BattleScreen), 60)
        self.screen.playback.skip()
        return frame

    def leave(self):
        return self.longest_frame(self.app.go_home, self.on(TitleScreen))

    def keys(self, *names, until=lambda: True, linger=10, mod=0):
        return self.longest_frame(partial(self.press, *names, mod=mod), until, linger)

    def clicks(self, *names, until=lambda: True, linger=10):
        return self.longest_frame(partial(self.click, *names), until, linger)

    def zoom(self):
        def spin():
            self.point([700, 500])
            for notch in [-1] * 18 + [1] * 26 + [-1] * 8:
                self.post(pygame.MOUSEWHEEL, x=0, y=notch)
                self.settle()

        return self.longest_frame(spin)

    def resize(self):
        def drag():
            for size in ((1700, 1000), (1500, 900), SIZE):
                self.app.window.size = size
                self.settle()

        return self.longest_frame(drag)


def _clocks():
    return perf_counter(), process_time()
