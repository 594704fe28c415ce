"""A battle's steps along a line, with a mark where each round begins."""

from collections.abc import Callable, Sequence

import pygame
from pygame import Event, FRect

from game.play.match import Step
from game.rules.events import RoundBegan
from game.text import say
from game.ui.kit import theme
from game.ui.kit.gui import Gui, Spot


class Timeline:
    def __init__(self, steps: Sequence[Step], seek: Callable[[int], object]) -> None:
        self.last, self.seek = len(steps), seek
        self.rounds = {
            done: event.round
            for done, step in enumerate(steps, 1)
            for event in step.events
            if isinstance(event, RoundBegan)
        }
        self._track, self._held = FRect(0, 0, 1, 1), False

    def bounded(self, step: int) -> int:
        return min(self.last, max(1, step))

    def round_before(self, step: int) -> int:
        return max((start for start in self.rounds if start < step), default=1)

    def round_after(self, step: int) -> int:
        return min((start for start in self.rounds if start > step), default=self.last)

    def draw(self, gui: Gui, rect: FRect, step: int) -> None:
        def grab() -> None:
            self._held = True
            self._seek_at(gui.mouse[0])

        track = self._track = FRect(rect.x + 10, rect.centery - 3, max(1, rect.w - 20), 6)
        name = gui.tell(say("replay.timeline"))
        gui.spot(
            Spot(rect.copy(), name, grab, wheel=lambda turn: self.seek(step - round(turn)), tab_stop=False)
        )
        gui.gauge(track, (self._x(step) - track.x) / track.w, theme.GOLD)
        labelled = -1e9
        for start, number in self.rounds.items():
            gui.fill(FRect(x := self._x(start), track.y - 7, 1, 7), theme.FAINT)
            if x - labelled > 22:
                gui.text(number, (labelled := x, track.y - 16), 13, theme.MUTED, align="centre")
        gui.panel(FRect(self._x(step) - 8, track.centery - 8, 16, 16), theme.BRIGHT_GOLD, 8)
        position = say("replay.step", step=step, steps=self.last)
        gui.text(position, (track.centerx, rect.bottom - 11), 14, theme.MUTED, align="centre")

    def drag(self, event: Event, x: float) -> bool:
        """Whether the event was the timeline's."""
        held, self._held = self._held, self._held and event.type != pygame.MOUSEBUTTONUP
        if self._held:
            self._seek_at(x)
        return held

    def _seek_at(self, x: float) -> None:
        self.seek(1 + round((x - self._track.x) / self._track.w * (self.last - 1)))

    def _x(self, step: int) -> float:
        return self._track.x + self._track.w * (step - 1) / max(1, self.last - 1)
