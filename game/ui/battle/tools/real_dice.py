"""The prompts for real dice: one for a whole roll, and one for the rolls of a group."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

import pygame
from pygame import Event, FRect

from game.board.squares import Square
from game.play.requests import DieRequest, GroupRequest, GroupRow, creatures_in
from game.rules.battle import Battle
from game.rules.checks import total
from game.rules.context import Choice
from game.rules.errors import RefusalError
from game.session.session import Session
from game.text import Text, Value, say
from game.ui.battle.display import BattleDisplay
from game.ui.battle.panels.group_rolls import GroupPanel, RowView
from game.ui.battle.tools.prompts import creatures_concerned, draw_prompt, to_keep_in_sight
from game.ui.battle.tools.tool import Tool
from game.ui.board.painter import BoardPainter
from game.ui.toolkit import keys, theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Gui, columns, grid

_KEY_WIDTH, _KEY_HEIGHT, _MOST_KEY_ROWS = 40, 36, 3
_LONGEST_NUMBER = 5


class _DiceTool(Tool):
    """Numbers are typed, or picked on a pad at the foot of the board."""

    types_numbers = True

    def __init__(self, display: BattleDisplay, session: Session) -> None:
        super().__init__(display)
        self.session, self.typed = session, ""

    def submit(self) -> None:
        raise NotImplementedError

    def separate(self) -> None:
        """One number is over. With nothing typed, the app rolls."""
        raise NotImplementedError

    def roll_the_rest(self) -> None:
        """All that the action still needs, up to the next choice."""
        match = self.session.match
        while match.pending and _is_only_dice(match.pending.asked):
            self.session.answer(None)

    def key(self, event: Event) -> bool:
        if (digit := keys.digit(event)) is not None:
            self._type(digit)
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
        faces = columns(FRect(rect.x, rect.centery - 22, rect.w - 12, 44), len(items))
        for item, face in zip(items, faces, strict=True):
            gui.button(face, item.name, item.callback, item.icon)

    def draw_pad(self, gui: Gui, viewport: FRect, numbers: range) -> FRect:
        """Each possible number or, if there are too many, the digits. Returns the room left above."""
        fitting = max(1, int(viewport.w - 20) // _KEY_WIDTH)
        pad = [Button(number, partial(self._pick, number)) for number in numbers]
        if not 0 < len(pad) <= _MOST_KEY_ROWS * min(20, fitting):
            pad = [Button(digit, partial(self._type, digit)) for digit in range(10)]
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

    def _type(self, digit: int) -> None:
        if len(self.typed.rpartition(" ")[2]) < _LONGEST_NUMBER:
            self.typed += str(digit)

    def _pick(self, number: int) -> None:
        self.typed = str(number)
        self.submit()


class RollTool(_DiceTool):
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
        draw_prompt(self, gui, room, words, creatures_concerned(self.display, self.wanted.who, words))

    def draw_for_players(self, gui: Gui, painter: BoardPainter) -> None:
        playback = self.display.playback
        if not self.wanted.secret:
            words = self._words(playback.shown(for_players=True), withhold=playback.match.seating.withhold)
            room = _viewport_of(gui, painter)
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
            if not self.session.answer_roll(list(map(_number, parts, each))) and len(parts) == 1:
                self.typed = ""

    @property
    def _entry(self) -> str:
        return self.typed.replace(" ", " · ")

    def _words(self, battle: Battle, *, withhold: bool) -> Text:
        wanted, dice = self.wanted, str(self.wanted.dice)
        if (roller := battle.creatures.get(wanted.who)) is None:
            return say("dice.ask.blind", dice=dice)
        name = _roll_name(wanted, withhold=withhold)
        if len(wanted.dice.sides) == 1:
            return say("bar.roll", who=roller.who, name=name, sides=wanted.sides)
        return say(
            "dice.ask.total" if wanted.totals else "dice.ask.faces", who=roller.who, name=name, dice=dice
        )


class GroupTool(_DiceTool):
    """A row for each creature. What is typed goes to one row after another."""

    def __init__(self, display: BattleDisplay, session: Session, wanted: GroupRequest) -> None:
        super().__init__(display, session)
        self.rows, self.answers = wanted.rows, [row.default for row in wanted.rows]
        self.concerned = [c for c in self.battle.present() if c.id in creatures_in(wanted)]
        self._open = {index for index, row in enumerate(self.rows) if row.die}
        """The rows whose die has been neither typed nor left to the app."""
        self._current = min(self._open, default=0)
        self._panel, self._players_panel = GroupPanel(), GroupPanel()

    def draw_under_tokens(self) -> None:
        if creature := self.battle.creatures.get(self.rows[self._current].creature):
            self.painter.brackets(creature.at, theme.BRIGHT_GOLD, creature.size)
        self.painter.region(set(self.target_squares()), theme.GOOD, 0.3)

    def draw_over_tokens(self, gui: Gui) -> None:
        for row, answer in zip(self.rows, self.answers, strict=True):
            if answer.square and (creature := self.battle.creatures.get(row.creature)):
                self.painter.path([creature.at, answer.square], theme.GOOD, creature.size)

    def draw_bar(self, gui: Gui, rect: FRect) -> None:
        rolls = any(row.die for row in self.rows)
        words = rect.move_to(w=rect.w * 0.42 if rolls else rect.w)
        confirm = [] if rolls else [Button(say("ui.ok"), self.submit, "keyboard-return")]
        self.draw_instructions(
            gui, words, say("dice.group" if rolls else "dice.choices"), "dice-d20", confirm
        )
        if rolls:
            self.draw_buttons(gui, FRect(words.topright, (rect.w - words.w, rect.h)), self._leave_to_app)

    def draw_popup(self, gui: Gui, viewport: FRect) -> None:
        if wanted := self.rows[self._current].die:
            viewport = self.draw_pad(gui, viewport, wanted.totals)
        views = [self._view(index, withhold=self.display.withholding) for index in range(len(self.rows))]
        self._panel.draw(gui, viewport, views, to_keep_in_sight(self, self.concerned))

    def draw_for_players(self, gui: Gui, painter: BoardPainter) -> None:
        playback = self.display.playback
        shown, withhold = playback.shown(for_players=True), playback.match.seating.withhold
        views = [
            self._view(index, withhold=withhold)._replace(current=False)
            for index, row in enumerate(self.rows)
            if row.creature in shown.creatures and row.die and not row.die.secret
        ]
        if views:
            tokens = [(painter.points(creature.at, creature.size), 1.0) for creature in shown.present()]
            room = _viewport_of(gui, painter)
            self._players_panel.draw(gui, room.move_to(h=room.h - 80), views, tokens, live=False)

    def click(self) -> None:
        for choice in self._choices(self._current):
            if choice.square and choice.square == self.square:
                self._choose(self._current, choice)

    def target_squares(self) -> Sequence[Square]:
        return [choice.square for choice in self._choices(self._current) if choice.square]

    def separate(self) -> None:
        if not self.typed:
            self._leave_to_app()
        elif self._take_typed():
            self._current = self._next_open()

    def submit(self) -> None:
        if self._take_typed():
            self._go_on()

    def roll_the_rest(self) -> None:
        if self._take_typed():
            self.session.answer_group(self.answers)
            super().roll_the_rest()

    def erase(self) -> None:
        """In an empty box, it goes back to the last die given."""
        given = [index for index, row in enumerate(self.rows) if row.die and index not in self._open]
        if not self.typed and (earlier := [index for index in given if index <= self._current]):
            self._current = earlier[-1]
            self.typed = str(self.answers[self._current].face or "")
            self._open.add(self._current)
        super().erase()

    def _leave_to_app(self) -> None:
        self.typed = ""
        self._set_face(0)
        self._go_on()

    def _go_on(self) -> None:
        if self._open:
            self._current = self._next_open()
        else:
            self.session.answer_group(self.answers)

    def _next_open(self) -> int:
        return min(self._open, key=lambda index: (index < self._current, index), default=self._current)

    def _take_typed(self) -> bool:
        typed, self.typed = self.typed, ""
        if typed and (wanted := self.rows[self._current].die):
            try:
                self._set_face(wanted.faces([_number(typed, wanted.sides)])[0])
            except RefusalError as refusal:
                self.session.refuse(refusal.reason)
                return False
        return True

    def _set_face(self, face: int) -> None:
        self.answers[self._current] = self.answers[self._current]._replace(face=face)
        self._open.discard(self._current)

    def _select(self, index: int) -> None:
        if self._take_typed():
            self._current = index

    def _choices(self, index: int) -> Sequence[Choice]:
        question = self.rows[index].question
        return question.choices if question else ()

    def _choose(self, index: int, choice: Choice) -> None:
        self.answers[index] = self.answers[index]._replace(choice=choice.key, square=choice.square)

    def _choose_next(self, index: int) -> None:
        choices = self._choices(index)
        kinds = list(dict.fromkeys(choice.key for choice in choices))
        wanted = kinds[(kinds.index(self.answers[index].choice) + 1) % len(kinds)]
        self._choose(index, next(choice for choice in choices if choice.key == wanted))
        self._select(index)

    def _toggle_always(self, index: int) -> None:
        self.answers[index] = self.answers[index]._replace(always=not self.answers[index].always)

    def _view(self, index: int, *, withhold: bool) -> RowView:
        row, answer, current = self.rows[index], self.answers[index], index == self._current
        name = self.battle.creatures[row.creature].name
        view = RowView(name, _what_is_rolled(row, withhold=withhold), current, partial(self._select, index))
        if row.question:
            choice = answer.among(row.question.choices)
            view = view._replace(choice=Button(choice.name, partial(self._choose_next, index), choice.icon))
        if row.question and row.question.topic:
            view = view._replace(always=answer.always, toggle_always=partial(self._toggle_always, index))
        if row.die is None:
            return view
        given = None if index in self._open else str(answer.face or "")
        return view._replace(sides=row.die.sides, face=self.typed if current and self.typed else given)


def _what_is_rolled(row: GroupRow, *, withhold: bool) -> Value:
    return _roll_name(row.die, withhold=withhold) if row.die else ""


def _roll_name(wanted: DieRequest, *, withhold: bool) -> Value:
    if wanted.against and not withhold:
        return say("roll.against_one", roll=wanted.name, goal=total(wanted.against))
    return wanted.name


def _number(typed: str, sides: int) -> int:
    """Percentile dice show 100 as 00, and a d10 shows 10 as 0."""
    return abs(sides) if typed == {100: "00", 10: "0"}.get(abs(sides)) else int(typed)


def _is_only_dice(asked: object) -> bool:
    if isinstance(asked, GroupRequest):
        return not any(row.question for row in asked.rows)
    return isinstance(asked, DieRequest)


def _viewport_of(gui: Gui, painter: BoardPainter) -> FRect:
    return FRect([side / gui.scale for side in painter.camera.viewport])
