"""The prompts in the middle of an action: a choice to make, or a real die to type in."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Event, FRect, Vector2

from game.board.squares import Square, footprint
from game.play.context import DieRequest
from game.play.log import itemised
from game.rules.checks import total
from game.rules.context import Choice, Question
from game.rules.creature import Creature
from game.rules.odds.forecast import Odds, odds_of_choice
from game.session.session import Session
from game.text import Text, Value, say
from game.ui.battle.animation.announcements import CONCERNED, token_obstacles
from game.ui.battle.display import BattleDisplay
from game.ui.battle.panels.choices import Answer, AnswerList, draw_answer_bar, fit_in_bar, hint_of, outcome_of
from game.ui.battle.panels.odds import Forecasts
from game.ui.battle.tools.tool import Tool
from game.ui.toolkit import keys, theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Gui, columns
from game.ui.toolkit.placement import Obstacle, least_covering, places_in

_ROOM_FOR_A_LIST = 600
"""On a narrower board, as large text makes it, a list of answers goes in the side panel."""
_CORNERS = "bottomleft", "bottomright", "topleft", "topright"


class ChoiceTool(Tool):
    def __init__(self, display: BattleDisplay, session: Session, question: Question) -> None:
        super().__init__(display)
        self.session, self.question, self.forecasts = session, question, Forecasts(display.app)
        self.chooser = self.battle.creatures.get(question.who) if question.who is not None else None
        firsts: dict[str, Choice] = {}
        for choice in question.choices:
            firsts.setdefault(choice.key, choice)
        self.buttons = list(firsts.values())
        self.on_board = [choice for choice in question.choices if choice.square]
        self.prompt = session.censor(question.prompt)
        self.concerned = _concerned(display, question.who, self.prompt)
        self._list = AnswerList()
        self._in_bar, self._in_side = True, False

    def draw_under_tokens(self) -> None:
        for choice in self.on_board:
            if choice.square:
                self.painter.region({choice.square}, theme.GOOD, 0.55 if choice is self._pointed() else 0.3)
        used = self.display.playback.battle_log.last_action(self.display.for_players)
        attacker = self.battle.creatures.get(used.who) if used and used.who is not None else None
        for other in self.concerned:
            if other is not self.chooser:
                self.painter.brackets(other.at, theme.BAD if other is attacker else theme.WHITE, other.size)
        if attacker and self.chooser and attacker is not self.chooser:
            start, end = (self.painter.camera.middle(c.at, c.size) for c in (attacker, self.chooser))
            self.painter.halo(attacker.at, attacker.size, theme.DANGER)
            self.painter.dashed_line(start, end, theme.BAD)

    def draw_over_tokens(self, gui: Gui) -> None:
        for choice in self.on_board:
            if choice.square and self.battle.living_on([choice.square]):
                self.painter.badge(
                    choice.icon, Vector2(self.painter.camera.rect(choice.square).midright), theme.GOOD, 0.34
                )
            elif choice.square:
                self.painter.icon(choice.icon, self.painter.camera.middle(choice.square), theme.WHITE, 0.5)

    def draw_popup(self, gui: Gui, viewport: FRect) -> None:
        if self._in_bar:
            _draw_prompt(self, gui, viewport, self.prompt, self.concerned)
        self._in_side = not self._in_bar and viewport.w < _ROOM_FOR_A_LIST < gui.area.w
        if not (self._in_bar or self._in_side):
            self._list.draw_over(gui, viewport, self._answers(gui), _to_keep_in_sight(self, self.concerned))

    def draw_side(self, gui: Gui, rect: FRect) -> float:
        return self._list.draw(gui, rect, self._answers(gui)) if self._in_side else 0

    def draw_bar(self, gui: Gui, rect: FRect) -> None:
        answers = self._answers(gui)
        self._in_bar = fit_in_bar(gui, rect, answers)
        if self._in_bar:
            draw_answer_bar(gui, rect, answers)
        else:
            self.draw_instructions(gui, rect, self.prompt, "help-circle", [])

    def click(self) -> None:
        if choice := self._pointed():
            self._choose(choice)
        elif self.square:
            self.session.refuse(say("refusal.pick_marked" if self.on_board else "refusal.pick_below"))

    def key(self, event: Event) -> bool:
        if (number := keys.digit(event)) is not None and (index := (number - 1) % 10) < len(self.buttons):
            self._choose(self.buttons[index])
        return number is not None

    def target_squares(self) -> Sequence[Square]:
        return [choice.square for choice in self.on_board if choice.square]

    def _answers(self, gui: Gui) -> list[Answer]:
        answers = []
        for choice in self.buttons:
            answer = Answer(
                choice.name, choice.icon, partial(self._choose, choice), choice.name, hint_of(gui, choice)
            )
            if odds := self._odds(choice):
                answer = answer._replace(outcome=outcome_of(gui, odds))
            # A roll that only some outcomes lead to is not the choice's own.
            if odds and odds.checks and odds.checks[0][1] > 0.999:
                check = odds.checks[0][0]
                parts = (*itemised(check.bonuses, signed=True), *itemised(check.against))
                title = say("odds.effect", name=choice.name, chance=gui.translate.percent(check.chance))
                answer = answer._replace(title=title, tip=say("odds.parts", name=check.name, parts=parts))
            answers.append(answer)
        return answers

    def _pointed(self) -> Choice | None:
        size = self.chooser.size if self.chooser else 1
        over = [
            choice
            for choice in self.on_board
            if choice.square and self.square in footprint(choice.square, size)
        ]
        return min(over, key=lambda choice: choice.square != self.square, default=None)

    def _choose(self, choice: Choice) -> None:
        self.session.answer(self.question.choices.index(choice))

    def _odds(self, choice: Choice) -> Odds | None:
        if self.display.withholding:
            return None
        return self.forecasts.get(
            choice.key, lambda: odds_of_choice(self.session.match.battle, self.question, choice)
        )


class DieTool(Tool):
    def __init__(self, display: BattleDisplay, session: Session, wanted: DieRequest) -> None:
        super().__init__(display)
        self.session, self.wanted, self.typed = session, wanted, ""

    def draw_bar(self, gui: Gui, rect: FRect) -> None:
        box = FRect(rect.x + 12, rect.y + 12, 84, rect.h - 24)
        gui.panel(box, theme.NIGHT, 8, theme.GOLD, 2)
        gui.text(
            self.typed or "?",
            box.center,
            32,
            theme.TEXT if self.typed else theme.FAINT,
            Typeface.BOLD,
            "centre",
        )
        items = [
            Button(say("ui.ok"), self._submit, "keyboard-return"),
            Button(say("bar.roll_for_me"), partial(self.session.answer, None), "dice-multiple"),
            Button(say("bar.roll_rest"), self._roll_the_rest, "fast-forward"),
        ]
        faces = columns(FRect(box.right + 12, rect.centery - 22, rect.right - box.right - 24, 44), len(items))
        for item, face in zip(items, faces, strict=True):
            gui.button(face, item.name, item.callback, item.icon)

    def draw_popup(self, gui: Gui, viewport: FRect) -> None:
        """The question, then the faces or a large die's digits, for those who keep a hand on the mouse."""
        wanted, name = self.wanted, self.wanted.name
        if wanted.count > 1:
            name = say("bar.roll.of", name=name, place=wanted.number, count=wanted.count)
        elif wanted.against and not self.display.withholding:
            name = say("roll.against_one", roll=name, goal=total(wanted.against))
        roller = self.battle.creatures.get(wanted.who)
        words = (
            say("bar.roll", who=roller.who, name=name, sides=wanted.sides)
            if roller
            else say("bar.roll_blind", sides=wanted.sides)
        )
        numbers = range(1, wanted.sides + 1) if wanted.sides <= 20 else range(10)
        strip = FRect(0, 0, min(viewport.w - 20, 48 * len(numbers)), 38).move_to(
            midbottom=(viewport.centerx, viewport.bottom - 8)
        )
        for number, face in zip(numbers, columns(strip, len(numbers), 3), strict=True):
            gui.blank_button(
                face, number, partial(self.session.answer if wanted.sides <= 20 else self._type, number)
            )
            gui.text(number, face.center, 17, face=Typeface.BOLD, align="centre")
        _draw_prompt(
            self,
            gui,
            FRect(viewport.topleft, (viewport.w, viewport.h - 46)),
            words,
            _concerned(self.display, wanted.who, words),
        )

    def key(self, event: Event) -> bool:
        if (number := keys.digit(event)) is not None:
            self._type(number)
        elif event.key == pygame.K_BACKSPACE:
            self.typed = self.typed[:-1]
        elif event.key in keys.ENTER:
            self._submit()
        elif event.key == pygame.K_SPACE and keys.shift(event):
            self._roll_the_rest()
        elif event.key == pygame.K_SPACE:
            self.session.answer(None)
        else:
            return False
        return True

    def _roll_the_rest(self) -> None:
        match = self.session.match
        while match.pending and isinstance(match.pending.asked, DieRequest):
            self.session.answer(None)

    def _type(self, number: int) -> None:
        self.typed = (self.typed + str(number))[-3:]

    def _submit(self) -> None:
        typed, self.typed = self.typed, ""
        if typed:
            # Percentile dice show 100 as 00, and a d10 shows 10 as 0.
            zeros = {100: "00", 10: "0"}.get(self.wanted.sides)
            self.session.answer(self.wanted.sides if typed == zeros else int(typed))


def _concerned(display: BattleDisplay, who: int | None, prompt: Text) -> list[Creature]:
    """Whoever is asked, those whom the prompt names, and the actor of the action under way."""
    used = display.playback.battle_log.last_action(display.for_players)
    named = (creature for _, creature in display.app.gui.translate.pieces(prompt))
    ids = dict.fromkeys((who, *named, used.who if used else None))
    return [creature for creature in display.battle.present() if creature.id in ids]


def _to_keep_in_sight(tool: Tool, concerned: Sequence[Creature]) -> list[Obstacle]:
    display = tool.display
    tokens = token_obstacles(display.view, tool.battle, [creature.id for creature in concerned])
    return [*tokens, *((tool.painter.points(square), CONCERNED) for square in tool.target_squares())]


def _draw_prompt(tool: Tool, gui: Gui, viewport: FRect, words: Value, concerned: Sequence[Creature]) -> None:
    """At the foot of the board, unless it would hide those whom it is about, or a square to be picked."""
    room, frames = viewport.inflate(-16, -16), []
    for most, anchors in (
        (room.w - 64, ("midbottom",)),
        (room.w * 0.38, _CORNERS),
        (room.w - 64, ("midtop",)),
    ):
        lines = gui.lines(words, most, 19, tint=tool.display.tint)
        width = max(sum(gui.width(words, 19, face) for words, _, face in line) for line in lines)
        frames += [(frame, lines) for frame in places_in(room, (width + 36, 24 * len(lines) + 16), *anchors)]
    best = least_covering((frame for frame, _ in frames), _to_keep_in_sight(tool, concerned))
    gui.panel(best, theme.faded(theme.NIGHT, 0.94), 10, theme.GOLD)
    gui.write(
        next(lines for frame, lines in frames if frame is best), (best.centerx, best.y + 8), 19, "centre"
    )
