"""The prompt for the real dice of one roll, and what it shares with the prompt for a group's."""

from abc import ABC, abstractmethod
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
from game.ui.battle.tools.prompts import (
    creatures_concerned,
    draw_prompt,
    draw_prompt_aside,
    draw_prompt_for_players,
    mark_action,
)
from game.ui.battle.tools.tool import Tool
from game.ui.board.painter import BoardPainter
from game.ui.toolkit import keys, theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Callback, Gui, grid

_KEY_WIDTH, _KEY_HEIGHT, _MOST_KEYS = 40, 36, 35
_ROOMY_BAR = 900
_LONGEST_NUMBER = 5


class DiceTool(Tool, ABC):
    """Numbers are typed, or picked on a pad in the side panel."""

    types_numbers = True

    def __init__(self, display: BattleDisplay, session: Session) -> None:
        super().__init__(display)
        self.session, self.typed = session, ""

    @property
    @abstractmethod
    def numbers(self) -> range | None:
        """What the next number may be, if one is wanted."""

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

    def draw_buttons(self, gui: Gui, bar: FRect, roll: Callback, *first: Button) -> FRect:
        """At the right of the bar. Returns the room left beside them."""
        right = bar.right - 4
        for item in (
            Button(say("bar.roll_rest"), self.roll_the_rest, "fast-forward"),
            Button(say("bar.roll_for_me"), roll, "dice-multiple"),
            *first,
        ):
            icon = item.icon if bar.w > _ROOMY_BAR else ""
            width = gui.width(item.name, 17, Typeface.BOLD) + (50 if icon else 24)
            right -= width + 8
            gui.button(FRect(right, bar.centery - 22, width, 44), item.name, item.callback, icon)
        return bar.move_to(w=right - bar.x)

    def draw_side_foot(self, gui: Gui, panel: FRect) -> float:
        if self.numbers is None:
            return 0
        room = panel.inflate(-28, -10)
        height = self._draw_pad(
            gui, room.move_to(h=panel.h * 0.4).move_to(bottom=room.bottom), self.numbers
        ).h
        return height + 5

    def draw_pad_on_board(self, gui: Gui, viewport: FRect) -> FRect:
        """Only while the side panel is folded away. Returns the room left above it."""
        if self.has_side_panel or self.numbers is None:
            return viewport
        room = viewport.inflate(-20, -10)
        pad = self._draw_pad(gui, room.move_to(h=room.h / 4).move_to(bottom=room.bottom), self.numbers)
        self.display.panels.append(pad)
        return viewport.move_to(h=pad.top - viewport.top)

    def _draw_pad(self, gui: Gui, rect: FRect, numbers: range) -> FRect:
        """At the foot of `rect`: each possible number or, if they do not fit, the digits."""
        fitting, pitch = max(1, int(rect.w // _KEY_WIDTH)), _KEY_HEIGHT + 3
        pad = [Button(number, partial(self._pick, number)) for number in numbers]
        if not 0 < len(pad) <= min(_MOST_KEYS, fitting * (rect.h // pitch)):
            pad = [Button(digit, partial(self.type_digit, digit)) for digit in range(10)]
            pad += [Button("+", self.separate)] * (not numbers)
            pad.append(Button(say("dice.erase"), self.erase, "backspace-outline"))
            pad.append(Button(say("ui.ok"), self.submit, "keyboard-return"))
        rows = ceil(len(pad) / fitting)
        across = ceil(len(pad) / rows)
        strip = FRect(0, 0, min(rect.w, 52 * across), rows * pitch).move_to(midbottom=rect.midbottom)
        gui.cover(strip)
        gui.start_main_controls()
        for item, face in zip(pad, grid(strip, len(pad), across, _KEY_HEIGHT, (3, 3))[0], strict=True):
            if item.icon:
                gui.icon_button(face, item.icon, item.name, item.callback, "plain")
            else:
                gui.blank_button(face, item.name, item.callback)
                gui.text(item.name, face.center, 19, face=Typeface.BOLD, align="centre")
        return strip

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
        self._asks_in_bar = True

    @property
    def numbers(self) -> range:
        return self.wanted.totals

    def draw_under_tokens(self) -> None:
        mark_action(
            self.painter, self.display.playback, self.wanted.who, for_players=self.display.for_players
        )

    def draw_bar(self, gui: Gui, rect: FRect) -> None:
        room = self.draw_buttons(gui, rect, partial(self.session.answer, None))
        box = FRect(rect.x + 12, rect.y + 12, 170 if len(self.wanted.dice.sides) > 1 else 104, rect.h - 24)
        self._asks_in_bar = rect.w > _ROOMY_BAR
        if self._asks_in_bar:
            (what, how), left = self._words(self.battle, withhold=self.display.withholding), box.right + 14
            gui.text(what, (left, box.centery - 13), 23, face=Typeface.BOLD, room=room.right - left - 8)
            gui.text(how, (left, box.centery + 15), 17, theme.GOLD, room=room.right - left - 8)
        else:
            box.w = room.w - 24
        gui.panel(box, theme.NIGHT, 8, theme.GOLD, 2)
        colour, words = theme.TEXT if self.typed else theme.FAINT, self._entry or str(self.wanted.dice)
        with gui.clipped(box.inflate(-8, 0)):
            size = 28 if gui.width(words, 28, Typeface.BOLD) < box.w - 16 else 19
            spare = max(0, gui.width(words, size, Typeface.BOLD) - box.w + 16)
            gui.text(words, (box.centerx - spare / 2, box.centery), size, colour, Typeface.BOLD, "centre")

    def draw_popup(self, gui: Gui, viewport: FRect) -> None:
        room = self.draw_pad_on_board(gui, viewport)
        if not (self._asks_in_bar or self.has_side_panel):
            words = self._prompt()
            draw_prompt(self, gui, room, words, creatures_concerned(self.display, self.wanted.who, words))

    def draw_side(self, gui: Gui, rect: FRect) -> float:
        words = self._prompt()
        return 0 if self._asks_in_bar else draw_prompt_aside(self, gui, rect, words)

    def draw_for_players(self, gui: Gui, painter: BoardPainter) -> None:
        playback = self.display.playback
        if not self.wanted.secret:
            what, _ = self._words(playback.shown(for_players=True), withhold=playback.match.seating.withhold)
            words = say("dice.ask.players", what=what, dice=str(self.wanted.dice), typed=self._entry or "?")
            draw_prompt_for_players(gui, painter, playback, words)

    def separate(self) -> None:
        if not self.typed:
            self.session.answer(None)
        elif len(self.typed.split()) < len(self.wanted.dice.sides):
            self.typed = self.typed.rstrip() + " "

    def submit(self) -> None:
        if parts := self.typed.split():
            sides = self.wanted.dice.sides
            each = sides if len(parts) == len(sides) else (0,) * len(parts)
            # Too few faces are kept, to be completed. A wrong one is quicker typed afresh than erased.
            if not self.session.answer_roll(list(map(face_typed, parts, each))) and len(parts) in (
                1,
                len(sides),
            ):
                self.typed = ""

    @property
    def _entry(self) -> str:
        return self.typed.replace(" ", " · ")

    def _words(self, battle: Battle, *, withhold: bool) -> tuple[Text, Text]:
        """Whose roll it is and for what; then what to do."""
        wanted = self.wanted
        way = "one" if len(wanted.dice.sides) == 1 else "total" if wanted.totals else "faces"
        how = say(f"dice.ask.{way}", dice=str(wanted.dice))
        if (roller := battle.creatures.get(wanted.who)) is None:
            return say("dice.ask.blind"), how
        return say("roll_card.title", who=roller.who, name=roll_name(wanted, withhold=withhold)), how

    def _prompt(self) -> Text:
        what, how = self._words(self.battle, withhold=self.display.withholding)
        return say("note.lines", above=what, below=how)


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
