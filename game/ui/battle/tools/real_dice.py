"""The prompt for the real dice of one roll, and what it shares with the prompt for a group's."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from math import ceil

import pygame
from pygame import Event, FRect

from game.play.requests import DieRequest, GroupRequest
from game.rules.battle import Battle
from game.rules.checks import total
from game.session.session import Session
from game.text import Text, Value, say
from game.ui.battle.display import BattleDisplay
from game.ui.battle.tools.prompts import creatures_concerned, draw_prompt, draw_prompt_aside
from game.ui.battle.tools.tool import Tool
from game.ui.board.painter import BoardPainter
from game.ui.toolkit import keys, theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Gui, grid

_KEY_WIDTH, _KEY_HEIGHT, _MOST_KEY_ROWS = 40, 36, 3
_LONGEST_NUMBER = 5


class DiceTool(Tool, ABC):
    """Numbers are typed, or picked on a pad at the foot of the board."""

    types_numbers = True

    def __init__(self, display: BattleDisplay, session: Session) -> None:
        super().__init__(display)
        self.session, self.typed = session, ""

    @abstractmethod
    def submit(self) -> None: ...

    @abstractmethod
    def separate(self) -> None:
        """One number is over. With nothing typed, the app rolls."""

    def roll_the_rest(self) -> None:
        """All that the action still needs, up to the next choice."""
        match = self.session.match
        while match.pending and _is_only_dice(match.pending.asked):
            self.session.answer(None)

    def key(self, event: Event) -> bool:
        if (digit := keys.digit(event)) is not None:
            self.display.app.gui.focus = None  # Enter must now send the number, and press no button.
            self.type_digit(digit)
        elif event.key == pygame.K_BACKSPACE:
            self.erase()
        elif event.key in keys.ENTER:
            self.submit()
        elif event.key == pygame.K_SPACE and keys.shift(event) and not self.typed:
            self.roll_the_rest()
        elif event.key == pygame.K_SPACE or (self.typed and keys.separates(event)):
            self.separate()
        else:
            return False
        return True

    def erase(self) -> None:
        self.typed = self.typed[:-1]

    def draw_buttons(self, gui: Gui, rect: FRect, roll: Callable[[], object]) -> None:
        items = [
            Button(say("ui.ok"), self.submit, "keyboard-return"),
            Button(say("bar.roll_for_me"), roll, "dice-multiple"),
            Button(say("bar.roll_rest"), self.roll_the_rest, "fast-forward"),
        ]
        labels = [gui.width(item.name, 17, Typeface.BOLD) + 24 for item in items]
        spare, x = (rect.w - 28 - sum(labels)) / len(items), rect.x
        for item, label in zip(items, labels, strict=True):
            face = FRect(x, rect.centery - 22, label + spare, 44)
            gui.button(face, item.name, item.callback, item.icon if spare > 18 else "")
            x = face.right + 8

    def draw_pad(self, gui: Gui, viewport: FRect, numbers: range) -> FRect:
        """Each possible number or, if there are too many, the digits. Returns the room left above."""
        fitting = max(1, int(viewport.w - 20) // _KEY_WIDTH)
        pad = [Button(number, partial(self._pick, number)) for number in numbers]
        if not 0 < len(pad) <= _MOST_KEY_ROWS * min(20, fitting):
            pad = [Button(digit, partial(self.type_digit, digit)) for digit in range(10)]
            pad.append(Button(say("dice.erase"), self.erase, "backspace-outline"))
            pad += [Button("+", self.separate)] * (not numbers)
        rows = ceil(len(pad) / fitting)
        across = ceil(len(pad) / rows)
        strip = FRect(0, 0, min(viewport.w - 20, 48 * across), rows * (_KEY_HEIGHT + 3))
        strip.midbottom = viewport.centerx, viewport.bottom - 5
        gui.cover(strip)
        gui.start_main_controls()
        for item, face in zip(pad, grid(strip, len(pad), across, _KEY_HEIGHT, (3, 3))[0], strict=True):
            if item.icon:
                gui.icon_button(face, item.icon, item.name, item.callback, "plain")
            else:
                gui.blank_button(face, item.name, item.callback)
                gui.text(item.name, face.center, 17, face=Typeface.BOLD, align="centre")
        return viewport.move_to(h=strip.top - viewport.top)

    def type_digit(self, digit: int) -> None:
        if len(self.typed.rpartition(" ")[2]) < _LONGEST_NUMBER:
            self.typed += str(digit)

    def _pick(self, number: int) -> None:
        self.typed = str(number)
        self.submit()


class RollTool(DiceTool):
    def __init__(self, display: BattleDisplay, session: Session, wanted: DieRequest) -> None:
        super().__init__(display, session)
        self.wanted = wanted

    def draw_bar(self, gui: Gui, rect: FRect) -> None:
        several = len(self.wanted.dice.sides) > 1
        box = FRect(rect.x + 12, rect.y + 12, rect.w * 0.3 if several else 84, rect.h - 24)
        gui.panel(box, theme.NIGHT, 8, theme.GOLD, 2)
        colour, words = theme.TEXT if self.typed else theme.FAINT, self._entry or "?"
        with gui.clipped(box.inflate(-8, 0)):
            spare = max(0, gui.width(words, 28, Typeface.BOLD) - box.w + 16)
            gui.text(words, (box.centerx - spare / 2, box.centery), 28, colour, Typeface.BOLD, "centre")
        buttons = FRect(box.right + 12, rect.y, rect.right - box.right - 12, rect.h)
        self.draw_buttons(gui, buttons, partial(self.session.answer, None))

    def draw_popup(self, gui: Gui, viewport: FRect) -> None:
        room = self.draw_pad(gui, viewport, self.wanted.totals)
        words = self._words(self.battle, withhold=self.display.withholding)
        if not self.cramped:
            draw_prompt(self, gui, room, words, creatures_concerned(self.display, self.wanted.who, words))

    def draw_side(self, gui: Gui, rect: FRect) -> float:
        words = self._words(self.battle, withhold=self.display.withholding)
        return draw_prompt_aside(self, gui, rect, words) if self.cramped else 0

    def draw_for_players(self, gui: Gui, painter: BoardPainter) -> None:
        playback = self.display.playback
        if not self.wanted.secret:
            words = self._words(playback.shown(for_players=True), withhold=playback.match.seating.withhold)
            room = viewport_of(gui, painter)
            lines = gui.lines(say("dice.typed", ask=words, typed=self._entry or "?"), room.w - 80, 26)
            width = max(sum(gui.width(run, 26, face) for run, _, face in line) for line in lines)
            frame = FRect(0, 0, width + 40, 34 * len(lines) + 16).move_to(midtop=(room.centerx, room.y + 10))
            gui.panel(frame, theme.faded(theme.NIGHT, 0.94), 10, theme.GOLD)
            gui.write(lines, (frame.centerx, frame.y + 8), 26, "centre")

    def separate(self) -> None:
        if not self.typed:
            self.session.answer(None)
        elif len(self.typed.split()) < len(self.wanted.dice.sides):
            self.typed = self.typed.rstrip() + " "

    def submit(self) -> None:
        if parts := self.typed.split():
            sides = self.wanted.dice.sides
            each = sides if len(parts) == len(sides) else (0,) * len(parts)
            if not self.session.answer_roll(list(map(face_typed, parts, each))) and len(parts) == 1:
                self.typed = ""

    @property
    def _entry(self) -> str:
        return self.typed.replace(" ", " · ")

    def _words(self, battle: Battle, *, withhold: bool) -> Text:
        wanted, dice = self.wanted, str(self.wanted.dice)
        if (roller := battle.creatures.get(wanted.who)) is None:
            return say("dice.ask.blind", dice=dice)
        name = roll_name(wanted, withhold=withhold)
        if len(wanted.dice.sides) == 1:
            return say("bar.roll", who=roller.who, name=name, sides=wanted.sides)
        return say(
            "dice.ask.total" if wanted.totals else "dice.ask.faces", who=roller.who, name=name, dice=dice
        )


def roll_name(wanted: DieRequest, *, withhold: bool) -> Value:
    if wanted.against and not withhold:
        name = say("roll_card.plus", dice=wanted.name, bonus=wanted.bonus) if wanted.bonus else wanted.name
        return say("roll.against_one", roll=name, goal=total(wanted.against))
    return wanted.name


def face_typed(typed: str, sides: int) -> int:
    """Percentile dice show 100 as 00, and a d10 shows 10 as 0."""
    return abs(sides) if typed == {100: "00", 10: "0"}.get(abs(sides)) else int(typed)


def _is_only_dice(asked: object) -> bool:
    if isinstance(asked, GroupRequest):
        return not any(row.question for row in asked.rows)
    return isinstance(asked, DieRequest)


def viewport_of(gui: Gui, painter: BoardPainter) -> FRect:
    return FRect([side / gui.scale for side in painter.camera.viewport])
