"""Drives the real app through SDL's event queue, as a player's mouse and keyboard would."""

from concurrent.futures import Future

import pygame

from game.catalogue import Catalogue
from game.play.context import Seating
from game.saves.game import Game
from game.ui.battle.screen import BattleScreen
from game.ui.launch import Request, start

NUMBER_ROW = {str(number % 10): pygame.KSCAN_1 + number - 1 for number in range(1, 11)}


def at_once(work):
    """In place of a thread, so that a test never has to wait."""
    future = Future()
    try:
        future.set_result(work())
    except Exception as error:
        future.set_exception(error)
    return future


class Driver:
    """Use as a context manager. With no file it starts on the title screen."""

    def __init__(self, file=None, seed=1, language="en", size=(1280, 720), speed="instant", camera="follows"):
        """By default the camera does not zoom in, so that a test can click anywhere on a small board."""
        self.app = start(Request(file, seed=seed) if file else None, Catalogue(language), size)
        self.app.in_background, self.app.settings.speed, self.app.settings.sound = at_once, speed, False
        self.app.settings.camera, self.now = camera, self.app.now
        self.cut_labels = set()
        """Every label that has been cut short for lack of room, in full."""
        pygame.event.clear()
        self.settle()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.app.close_screens()
        self.app.window.destroy()

    def fight(self, encounter, seating=None, seed=1):
        """Go straight to a battle, with people playing every side unless `seating` says otherwise."""
        self.app.show(BattleScreen(self.app, Game.begin(encounter, seed, seating or Seating())))
        self.settle()
        return self

    @property
    def screen(self):
        """The topmost screen or dialog."""
        return self.app.screens[-1]

    @property
    def battle_screen(self):
        return self.app.screens[0]

    @property
    def match(self):
        return self.battle_screen.session.match

    @property
    def buttons(self):
        return [hotspot.name for hotspot in self.app.gui.hotspots if hotspot.click]

    @property
    def notice(self):
        return self.app.gui.translate(self.app.notice.text) if self.app.notice else None

    @property
    def log(self):
        screen = self.battle_screen
        battle_log = screen.playback.battle_log
        while battle_log.since:
            battle_log.load_earlier(self.match)
        lines = battle_log.lines(for_players=screen.display.for_players, withhold=screen.display.withholding)
        return [self.app.gui.translate(line.text) for line in lines]

    def creature(self, name):
        return next(c for c in self.match.battle.creatures.values() if self.app.gui.translate(c.name) == name)

    def pixels(self, window=None):
        return pygame.image.tobytes((window or self.app.window).get_surface(), "RGB")

    def tick(self, milliseconds=20):
        self.now += milliseconds
        wake = self.app.tick(pygame.event.get(), self.now)
        self.cut_labels.update(self.app.gui.cut_labels)
        return wake

    def settle(self):
        """Let animations end, the camera arrive and the computer play."""
        quiet = 0
        for _ in range(5000):
            if not self.app.screens or quiet == 3:
                self.tick(500)
                return
            first = self.app.screens[0]
            if hasattr(first, "view"):
                first.view.camera.snap()
            moving = isinstance(first, BattleScreen) and (first.playback.busy or first.playback.animations)
            self.tick(2000 if moving else 20)
            thinking = (
                self.app.screens
                and isinstance(self.screen, BattleScreen)
                and not self.screen.session.computer_is_done
            )
            quiet = 0 if moving or thinking else quiet + 1
        raise AssertionError("the screen never came to rest")

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))

    def point(self, where):
        """At a button by its name, at a square of the board, or at a pixel given as a list."""
        if isinstance(where, str):
            assert where in self.buttons, f"no button {where!r} among {self.buttons}"
            hotspot = self._scroll_to(where)
            pixel = self.app.gui.pixels(hotspot.rect).center
        elif isinstance(where, tuple):
            first = self.app.screens[0]
            camera = (getattr(first, "placement", None) or first).view.camera
            pixel = tuple(map(round, camera.middle(where)))
        else:
            pixel = tuple(where)
        self.post(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0))
        self.tick()
        return pixel

    def click(self, *places, button=pygame.BUTTON_LEFT):
        for where in places:
            pixel = self.point(where)
            self.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)
            self.post(pygame.MOUSEBUTTONUP, pos=pixel, button=button)
            self.settle()

    def right_click(self, where):
        self.click(where, button=pygame.BUTTON_RIGHT)

    def drag(self, start, end, button=pygame.BUTTON_LEFT):
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.point(start), button=button)
        self.tick()
        self.post(pygame.MOUSEBUTTONUP, pos=self.point(end), button=button)
        self.settle()

    def press(self, *names, mod=0, scancode=None, hold=False):
        """Keys by SDL's names: "return", "space", "1", "z"."""
        for name in names:
            key = ord(name) if len(name) == 1 else pygame.key.key_code(name)
            place = scancode or NUMBER_ROW.get(name) or getattr(pygame, f"KSCAN_{name.upper()}", 0)
            self.post(pygame.KEYDOWN, key=key, scancode=place, mod=mod, unicode=name * (len(name) == 1))
            if not hold:
                self.post(pygame.KEYUP, key=key, scancode=place, mod=mod, unicode="")
            self.settle()

    def undo(self):
        self.press("z", mod=pygame.KMOD_LCTRL)

    def redo(self):
        self.press("y", mod=pygame.KMOD_LCTRL)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.settle()

    def drop(self, file):
        self.post(pygame.DROPFILE, file=str(file))
        self.settle()

    def _scroll_to(self, name):
        def find():
            return next(
                hotspot
                for hotspot in reversed(self.app.gui.hotspots)
                if hotspot.click and hotspot.name == name
            )

        if find().reveal:
            find().reveal()
            self.app.refresh()
            self.tick()
        return find()
