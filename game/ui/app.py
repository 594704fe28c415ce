"""The window: its stack of screens, its input, and a loop that sleeps when nothing moves."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, wait
from functools import partial
from pathlib import Path
from threading import Thread
from time import monotonic_ns
from typing import NamedTuple, TypeVar

import pygame
from pygame import Event, FRect

from game.catalogue import Catalogue
from game.folders import ASSETS
from game.settings import Settings
from game.text import Value, say
from game.ui.idle_gc import IdleCollector
from game.ui.sounds import Sounds
from game.ui.toolkit import gamepad, keys, theme, touch
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Gui
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.waiting import Progress, draw_waiting, is_long
from game.ui.toolkit.window import density, open_window, set_full_screen, start_display

Result = TypeVar("Result")
AnyScreen = TypeVar("AnyScreen", bound=Screen)
FRAME_MS = 16
_UNNOTICED_MS = 20
_SLOW_FRAME_MS = 60
_NARROWEST_NOTICE = 640
"""With less room than this beside the side panel, as with large text, a notice passes over it."""
_DESKTOP_BARS = 80
"""The height of a title bar and a task bar, which on a small laptop would hide the action bar."""
_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.TEXTINPUT)
_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)


class Notice(NamedTuple):
    text: Value
    until: int
    offer: Button | None
    screens: tuple[Screen, ...]
    """Those that were open when it came. A menu or a dialog opened since then goes over it."""


class App:
    def __init__(self, translate: Catalogue, size: tuple[int, int] | None = None) -> None:
        start_display()
        self.window = open_window("Escarmouche", size or _default_size())
        self.window.minimum_size = (640, 360)
        if not size and self.window.size[1] + _DESKTOP_BARS > pygame.display.get_desktop_sizes()[0][1]:
            self.window.maximize()
        self.emblem = pygame.image.load_sized_svg(ASSETS / "emblem.svg", (384, 384))
        self.icon = pygame.transform.smoothscale(self.emblem, (64, 64))
        self.window.set_icon(self.icon)
        pygame.key.set_repeat(350, 45)
        self.settings = Settings.load()
        self.gui = Gui(self.window.get_surface(), translate)
        self._gamepads = gamepad.Gamepads(self.window, self.gui)
        self._touch = touch.Touch(self.window, self.gui)
        self.screens: list[Screen] = []
        self._waited = 0
        self.now = self._time()
        self.held: set[int] = set()
        """The keys that are down."""
        self.notice: Notice | None = None
        self.notice_box = FRect()
        """Where it was last drawn; empty until then."""
        self.open_file: Callable[[Path], object] = lambda path: None
        """What to do with a file dropped on the window."""
        self.go_home: Callable[[], object] = self.quit
        self._sounds = Sounds()
        self._key_target: Screen | None = None
        """The screen that got the key now held: the letter that opens a dialog is not typed in it."""
        self._questions: list[Screen] = []
        """What was opened by the last attempt to leave. The next attempt asks afresh."""
        self._answered: list[Screen] = []
        """While screens are being left, those with nothing more to ask."""
        self._stale = self._layout_changed = False
        if self.settings.full_screen:
            set_full_screen(self.window, True)

    # What screens ask of the app

    def show(self, screen: Screen) -> None:
        """In place of all that is there, once any question about unsaved work is answered."""

        def go() -> None:
            self.close_screens()
            self.notice = None
            self.open(screen)

        self.leave(go)

    def open(self, screen: Screen) -> None:
        self.screens.append(screen)
        self.gui.focus, self._stale = screen.first_focus, True

    def open_slow(self, make: Callable[[], Screen]) -> None:
        """For a dialog that has files to read or many faces to draw."""
        self.open(self.preload(make))

    def dismiss(self, screen: Screen) -> None:
        if screen in self.screens:
            if screen is self.screens[-1]:
                self.gui.focus = None
            self.screens.remove(screen)
            screen.close()
            self._stale = True

    def leave(self, go: Callable[[], object], answered: Sequence[Screen] = ()) -> None:
        """Do something that closes the screens, once each has asked about its unsaved work.

        `show` and `quit` always ask. Wrap them in this to ask before a screen is made, and not again after.
        """
        for question in self._questions:
            self.dismiss(question)
        earlier, screens = self._answered, list(self.screens)
        settled = [*earlier, *answered]
        for screen in reversed(screens):
            if screen not in settled:
                settled.append(screen)
                if screen.ask_before_leaving(partial(self.leave, go, settled)):
                    self._questions = [opened for opened in self.screens if opened not in screens]
                    return
        self._answered, self._questions = settled, []
        try:
            go()
        finally:
            self._answered = earlier

    def quit(self) -> None:
        self.leave(self.close_screens)

    def close_screens(self) -> None:
        """Without asking: for when the window can no longer put a question."""
        while self.screens:
            self.dismiss(self.screens[-1])

    def refresh(self) -> None:
        self._stale = True

    def lay_out_again(self) -> None:
        """Drawing has changed a size, so this frame is drawn once more before it is shown."""
        self._layout_changed = True

    def notify(self, text: Value, offer: Button | None = None, milliseconds: int = 4500) -> None:
        until = self.now + (8000 if offer else milliseconds)
        self.notice, self._stale = Notice(text, until, offer, tuple(self.screens)), True
        self.notice_box = FRect()

    def sound(self, name: str) -> None:
        if self.settings.sound:
            self._sounds.play(name, self.in_background)

    def set_preference(self, name: str, value: object) -> None:
        """Change it, and store it for the next run."""
        setattr(self.settings, name, value)
        if name == "language":
            self.gui.translate = Catalogue(self.settings.language)
        try:
            self.settings.store()
        except OSError as error:
            self.notify(say("ui.settings_lost", cause=error.strerror or ""))

    def toggle_full_screen(self) -> None:
        self.set_preference("full_screen", not self.settings.full_screen)
        set_full_screen(self.window, self.settings.full_screen)

    def in_background(self, work: Callable[[], Result]) -> Future[Result]:
        """Do slow work on a thread. The loop wakes when it is done; quitting does not wait for it."""
        future: Future[Result] = Future()

        def run() -> None:
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)
            self.wake()

        Thread(target=run, daemon=True).start()
        return future

    def wait_for(self, work: Callable[[], Result], progress: Progress | None = None) -> Result:
        """Do what the player must wait for on a thread, and draw its progress until it returns or raises.

        No screen is updated, drawn or given input meanwhile, so the work may use whatever they own.
        """
        future, began = self.in_background(work), _clock()
        if wait([future], _UNNOTICED_MS / 1000).done:
            return future.result()
        backdrop, progress = self.window.get_surface().copy(), progress or Progress(say("bar.wait"))
        canvas = Canvas(backdrop, self.gui.translate, self.gui.fonts)
        while not future.done():
            pygame.event.pump()
            canvas.use(surface := self.window.get_surface(), self._zoom)
            if surface.size != backdrop.size:
                backdrop = pygame.transform.scale(backdrop, surface.size)
            surface.blit(backdrop)
            draw_waiting(canvas, progress, _clock() - began)
            self.present()
            wait([future], FRAME_MS / 1000)
        if is_long(waited := _clock() - began):
            # They were not meant for the screen that comes next.
            pygame.event.clear((*_PRESSES, pygame.CONTROLLERBUTTONDOWN, pygame.FINGERDOWN))
        self._waited, self._stale = self._waited + waited, True
        return future.result()

    def preload(self, make: Callable[[], AnyScreen]) -> AnyScreen:
        """Wait for a screen to be made and drawn once unseen, which caches its text and its art."""
        size, gui = self.window.get_surface().size, self.gui

        def make_and_draw() -> AnyScreen:
            screen = make()
            gui.use(pygame.Surface(size, 0, 32), self._zoom)
            gui.begin(live=False)
            screen.draw(gui)
            return screen

        try:
            return self.wait_for(make_and_draw)
        finally:
            gui.use(self.window.get_surface(), self._zoom)
            self._stale = True

    def present(self) -> None:
        self.window.flip()

    def wake(self) -> None:
        """Make the loop run once. Safe from any thread."""
        if pygame.display.get_init():
            pygame.event.post(Event(pygame.USEREVENT))

    # The loop

    def run(self) -> None:
        wake: int | None = 0
        collector = IdleCollector()
        while self.screens:
            now = self._time()
            sleep = min(moment for moment in (wake, collector.due, now + 60_000) if moment is not None) - now
            events = [*([pygame.event.wait(sleep)] if sleep > 0 else []), *pygame.event.get()]
            wake = self.tick(events, self._time())
            moving = wake is not None and wake < self.now + _SLOW_FRAME_MS
            if moving or any(event.type != pygame.NOEVENT for event in events):
                collector.postpone(self.now)
            collector.collect_if_due(self.now)

    def tick(self, events: Iterable[Event], now: int) -> int | None:
        """Take input, let time pass and draw; when to do so again if no input comes."""
        self.now, pressed = now, False
        for event in self._as_mouse_and_keys(events):
            # A press lands on what is drawn, so what the last one changed must be drawn first.
            if event.type in _PRESSES and pressed and self.screens:
                self._draw()
            pressed = pressed or event.type in _PRESSES
            if self.screens and event.type != pygame.NOEVENT:
                self._stale = True
                self._handle(event)
        if self.notice and now >= self.notice.until:
            self.notice, self._stale = None, True
        wakes = [screen.update(now) for screen in self._visible_screens() if screen in self.screens]
        if self._stale and self.screens:
            self._stale = False
            self._draw()
            self.present()
        wakes += [self.notice.until if self.notice else None, now if self._stale else None]
        wakes += [self._gamepads.due(now), self._touch.due]
        soonest = min((wake for wake in wakes if wake is not None), default=None)
        return None if soonest is None else max(soonest, now + FRAME_MS)

    def _as_mouse_and_keys(self, events: Iterable[Event]) -> Iterator[Event]:
        """Screens know nothing of gamepads and fingers."""
        for event in events:
            if event.type in touch.EVENTS:
                yield from self._touch.translate(event, self.now)
            elif event.type in gamepad.EVENTS and self.screens:
                if event.type == pygame.CONTROLLERBUTTONDOWN and self._stale:
                    self._draw()  # The focus moves among what is drawn.
                yield from self._gamepads.translate(event, self.screens[-1], self.now)
            elif not touch.is_emulated(event):
                yield event
        yield from self._touch.update(self.now)
        if self.screens:
            yield from self._gamepads.update(self.screens[-1], self.now)

    @property
    def _zoom(self) -> float:
        return self.settings.text_size / 100

    def _time(self) -> int:
        """It stands still during a wait, so that no animation or notice is used up unseen."""
        return _clock() - self._waited

    def _visible_screens(self) -> list[Screen]:
        opaque = [index for index, screen in enumerate(self.screens) if not screen.overlay]
        return self.screens[opaque[-1] if opaque else 0 :]

    def _draw(self) -> None:
        gui, notice, visible = self.gui, self.notice, self._visible_screens()
        under_notice = next((s for s in reversed(visible) if notice and s in notice.screens), visible[0])
        gui.use(self.window.get_surface(), self._zoom)
        for _ in range(3):
            self._layout_changed = False
            for screen in visible:
                gui.begin(live=screen is self.screens[-1])
                screen.draw(gui)
                if notice and screen is under_notice:
                    self.notice_box = self._draw_notice(gui, notice)
            if not self._layout_changed:
                break
        gui.draw_tip()
        self._gamepads.draw_pointer()

    def _draw_notice(self, gui: Gui, notice: Notice) -> FRect:
        room = gui.area.w - theme.SIDE_PANEL
        room = room if room >= _NARROWEST_NOTICE else gui.area.w
        button_width = gui.width(notice.offer.name, 16, Typeface.BOLD) + 54 if notice.offer else 0
        lines = gui.lines(notice.text, min(520, room - button_width - 84), 17)[:5]
        text_width = max(sum(gui.width(words, 17) for words, _, _ in line) for line in lines)
        top = self._visible_screens()[0].notice_top
        box = FRect(0, top, text_width + button_width + 64, max(50, 22 * len(lines) + 20))
        box.centerx = room / 2
        gui.panel(box, theme.faded(theme.NIGHT, 0.96), 10, theme.WARNING)
        gui.icon("information", (box.x + 24, box.centery), 22, theme.WARNING)
        gui.write(lines, (box.x + 44, box.centery - 11 * len(lines)), 17)
        if notice.offer:
            button = FRect(box.right - button_width - 8, box.centery - 17, button_width, 34)
            name, icon = notice.offer.name, notice.offer.icon
            gui.button(button, name, self._accept_offer, icon, tip=say("key.control_enter"), size=16)
        return box

    def _accept_offer(self) -> None:
        notice, self.notice = self.notice, None
        if notice and notice.offer:
            notice.offer.callback()

    def _handle(self, event: Event) -> None:
        top, window = self.screens[-1], getattr(event, "window", None)
        if window is not None and window is not self.window:
            self._visible_screens()[0].other_window(event)
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type in _MOUSE:
            self._handle_mouse(event, top)
        elif event.type == pygame.KEYDOWN:
            self._handle_key(event, top)
            self.held.add(event.key)
        elif event.type == pygame.KEYUP:
            self.held.discard(event.key)
            self._key_target = None
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.held.clear()
        elif event.type == pygame.TEXTINPUT and (hotspot := self.gui.focused) and hotspot.box:
            if self._key_target in (None, top):
                hotspot.box.type(event.text)
        elif event.type == pygame.DROPFILE:
            (top.on_drop or self.open_file)(Path(event.file))

    def _handle_mouse(self, event: Event, top: Screen) -> None:
        gui = self.gui
        if event.type != pygame.MOUSEWHEEL:
            points = density(self.window) / gui.scale
            gui.mouse = event.pos[0] * points, event.pos[1] * points
        hotspots = gui.under_mouse()
        if event.type == pygame.MOUSEWHEEL and hotspots and not hasattr(event, "pan"):
            if wheel := next((hotspot.wheel for hotspot in hotspots if hotspot.wheel), None):
                wheel(event.y)
        elif getattr(event, "button", 0) > pygame.BUTTON_RIGHT:
            return  # The wheel also comes as buttons.
        elif event.type == pygame.MOUSEBUTTONDOWN and hotspots:
            gui.focus = gui.controls.index(hotspots[0]) if hotspots[0].box else None
            if hotspots[0].click and event.button == pygame.BUTTON_LEFT:
                gui.pressed = hotspots[0].rect
                hotspots[0].click()
        else:
            gui.focus = None if event.type == pygame.MOUSEBUTTONDOWN else gui.focus
            top.mouse(event)

    def _handle_key(self, event: Event, top: Screen) -> None:
        gui, key, hotspot = self.gui, event.key, self.gui.focused
        self._key_target = top
        if key in self.held and key in (*keys.ENTER, pygame.K_SPACE, pygame.K_ESCAPE, pygame.K_F11):
            return
        if keys.is_full_screen(event):
            self.toggle_full_screen()
        elif key in keys.ENTER and keys.control(event) and self.notice and self.notice.offer:
            self._accept_offer()
        elif key == pygame.K_TAB:
            gui.move_focus(-1 if keys.shift(event) else 1)
        elif (
            hotspot and hotspot.box and key not in (*keys.ENTER, pygame.K_ESCAPE, pygame.K_UP, pygame.K_DOWN)
        ):
            hotspot.box.press(key, keys.control(event))
        elif hotspot and hotspot.click and not hotspot.box and key in (*keys.ENTER, pygame.K_SPACE):
            hotspot.click()
        elif key in keys.ARROWS and top.arrows_move_focus:
            gui.move_focus(sum(keys.ARROWS[key]))
        else:
            if not top.arrows_move_focus:
                gui.focus = None
            top.key(event)


def _clock() -> int:
    return monotonic_ns() // 1_000_000


def _default_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    fit = min(width / 1280, height / 720)
    scale = min(fit, max(1, 0.85 * fit))
    return round(1280 * scale), round(720 * scale)
