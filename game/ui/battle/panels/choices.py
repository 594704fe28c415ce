"""The answers to a question, each with what it does: side by side in the bar, or in a list over the board."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.rules.context import Choice
from game.rules.odds.forecast import Odds
from game.text import Text, Value, say
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import LEADING, TextRun
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Callback, Gui, columns
from game.ui.toolkit.placement import Obstacle, least_covering, places_in
from game.ui.toolkit.widgets import Scroll

_NARROWEST_BUTTON, _LIST_WIDTH, _INDENT = 260, 350, 58
_KEYS = 10


class Answer(NamedTuple):
    name: Value
    icon: str
    callback: Callback
    title: Value
    """Its name, with its chance if it needs a roll."""
    hint: Value | None = None
    outcome: Value | None = None
    tip: Value | None = None


def hint_of(gui: Gui, choice: Choice) -> Text | None:
    if isinstance(choice.name, Text) and (key := f"{choice.name.key}.hint") in gui.translate.messages:
        return Text(key, choice.name.values)
    return None


def outcome_of(gui: Gui, odds: Odds) -> Value | None:
    """The damage that each side can expect, and its chance to fall."""
    parts = []
    for key, each in (("dealt", odds.target), ("taken", odds.actor)):
        if each.expected_damage:
            words = say(f"choice.{key}", damage=round(each.expected_damage, 1))
            risk = say(f"choice.{key}.down", what=words, down=gui.translate.percent(each.down))
            parts.append(risk if each.down else words)
    return tuple(parts) or None


def fit_in_bar(gui: Gui, bar: FRect, answers: Sequence[Answer]) -> bool:
    width = (bar.w - 12) / len(answers) - 8
    hints = (gui.width(answer.hint or "", 13) for answer in answers)
    titles = (gui.width(answer.title, 16, Typeface.BOLD) for answer in answers)
    return width >= _NARROWEST_BUTTON and max(*hints, *titles) <= width - _INDENT - 6


def draw_answer_bar(gui: Gui, bar: FRect, answers: Sequence[Answer]) -> None:
    for index, (answer, face) in enumerate(
        zip(answers, columns(bar.inflate(-20, -12), len(answers)), strict=True)
    ):
        _draw_face(gui, face, answer, index)
        notes = [(words, colour) for words, colour in _notes(answer) if words]
        left, y, room = face.x + _INDENT, face.centery - 9.5 * len(notes), face.w - _INDENT - 6
        gui.text(gui.translate.heading(answer.title), (left, y), 19, face=Typeface.BOLD, room=room)
        for line, (words, colour) in enumerate(notes):
            gui.text(gui.translate.heading(words), (left, y + 21 + 18 * line), 15, colour, room=room)


class AnswerList:
    def __init__(self) -> None:
        self._scroll = Scroll()

    def draw(self, gui: Gui, rect: FRect, answers: Sequence[Answer]) -> float:
        """From the top of `rect`; the height used."""
        y = rect.y
        for index, answer in enumerate(answers):
            title, notes, height = self._lines(gui, answer, answers[0], rect.w)
            _draw_face(gui, face := FRect(rect.x, y, rect.w, height), answer, index)
            top = face.centery - LEADING * (8 * len(title) + 7 * len(notes))
            gui.write(notes, (face.x + _INDENT, top + gui.write(title, (face.x + _INDENT, top), 16)), 14)
            y += height + 3
        return y - 3 - rect.y

    def draw_over(
        self, gui: Gui, board: FRect, answers: Sequence[Answer], avoid: Sequence[Obstacle]
    ) -> FRect:
        """Returns where it is."""
        room = board.inflate(-12, -8)
        width = min(_LIST_WIDTH, room.w)
        height = sum(self._lines(gui, answer, answers[0], width - 16)[2] + 3 for answer in answers) + 9
        places = places_in(
            room, (width, min(room.h, height)), "bottomleft", "bottomright", "topleft", "topright"
        )
        gui.cover(frame := least_covering(places, avoid))
        gui.panel(frame, theme.PANEL, 10, theme.GOLD)
        with self._scroll.pane(gui, pane := frame.inflate(-16, -12)) as top:
            self._scroll.height = self.draw(gui, pane.move_to(top=top), answers)
        return frame

    def _lines(
        self, gui: Gui, answer: Answer, first: Answer, width: float
    ) -> tuple[list[list[TextRun]], list[list[TextRun]], float]:
        """Its title, its notes and its height. Figures that repeat the first answer's are left out."""
        if answer is not first and answer.hint and answer.outcome == first.outcome:
            answer = answer._replace(outcome=None)
        notes = ((gui.translate.heading(words), colour) for words, colour in _notes(answer) if words)
        width -= _INDENT + 6
        title = gui.lines(gui.translate.heading(answer.title), width, 16, face=Typeface.BOLD)
        lines = [line for words, colour in notes for line in gui.lines(words, width, 14, colour)]
        return title, lines, max(36, 6 + LEADING * (16 * len(title) + 14 * len(lines)))


def _notes(answer: Answer) -> tuple[tuple[Value | None, theme.Colour], ...]:
    return (answer.hint, theme.MUTED), (answer.outcome, theme.GOLD)


def _draw_face(gui: Gui, face: FRect, answer: Answer, index: int) -> None:
    gui.blank_button(face, answer.name, answer.callback, tip=answer.tip)
    if index < _KEYS:
        gui.keycap((index + 1) % 10, (face.x + 12, face.y + 12))
    gui.icon(answer.icon, (face.x + 38, face.centery), 25, theme.GOLD)
