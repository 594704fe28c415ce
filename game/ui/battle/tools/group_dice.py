"""The prompt for the real dice of a group, such as all the saves against an area."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.board.squares import Square
from game.play.requests import DieRequest, GroupRequest, GroupRow, RowAnswer, creatures_in
from game.rules.battle import Battle
from game.rules.context import Choice
from game.rules.errors import RefusalError
from game.rules.odds.forecast import Odds, odds_of_choice
from game.session.session import Session
from game.text import Value, say
from game.ui.battle.display import BattleDisplay
from game.ui.battle.panels.group_rolls import GroupPanel, RowView
from game.ui.battle.tools.prompts import mark_action, room_for_players, to_keep_in_sight
from game.ui.battle.tools.real_dice import DiceTool, face_typed, roll_name
from game.ui.board.painter import BoardPainter
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Button, Gui


class GroupTool(DiceTool):
    """A row for each creature. What is typed goes to one row after another."""

    def __init__(self, display: BattleDisplay, session: Session, wanted: GroupRequest) -> None:
        super().__init__(display, session)
        self.rows = wanted.rows
        self._odds = [_odds_by_choice(session.match.battle, row) for row in self.rows]
        self.answers = list(map(_safest, self.rows, self._odds))
        self.concerned = [c for c in self.battle.present() if c.id in creatures_in(wanted)]
        self._open = {index for index, row in enumerate(self.rows) if row.die}
        """The rows whose die has been neither typed nor left to the app."""
        self._current = min(self._open, default=0)
        self._is_full = False
        """The last die has been typed, so one more number would be a miscount."""
        self._panel, self._players_panel = GroupPanel(), GroupPanel()

    @property
    def numbers(self) -> range | None:
        wanted = self._wanted(self._current)
        return wanted.totals if wanted else None

    def draw_under_tokens(self) -> None:
        mark_action(self.painter, self.display.playback, for_players=self.display.for_players)
        if creature := self.battle.creatures.get(self.rows[self._current].creature):
            self.painter.brackets(creature.at, theme.BRIGHT_GOLD, creature.size)
        self.painter.region(set(self.target_squares()), theme.GOOD, 0.3)

    def draw_over_tokens(self, gui: Gui) -> None:
        for row, answer in zip(self.rows, self.answers, strict=True):
            if answer.square and (creature := self.battle.creatures.get(row.creature)):
                self.painter.path([creature.at, answer.square], theme.GOOD, creature.size)

    def draw_bar(self, gui: Gui, rect: FRect) -> None:
        confirm = Button(say("ui.ok"), self.submit, "keyboard-return")
        if any(row.die for row in self.rows):
            room = self.draw_buttons(gui, rect, self._leave_to_app, confirm)
            self.draw_instructions(gui, room, say("dice.group"), "dice-d20", [])
        else:
            self.draw_instructions(gui, rect, say("dice.choices"), "dice-d20", [confirm])

    def draw_popup(self, gui: Gui, viewport: FRect) -> None:
        viewport = self.draw_pad_on_board(gui, viewport)
        if not self.cramped:
            avoid = to_keep_in_sight(self, self.concerned)
            self.display.panels.append(self._panel.draw_over(gui, viewport, self._views(), avoid))

    def draw_side(self, gui: Gui, rect: FRect) -> float:
        return self._panel.draw(gui, rect, self._views()) if self.cramped else 0

    def draw_for_players(self, gui: Gui, painter: BoardPainter) -> None:
        playback = self.display.playback
        shown, withhold = playback.shown(for_players=True), playback.match.seating.withhold
        views = [
            self._view(index, withhold=withhold)._replace(current=False)
            for index, row in enumerate(self.rows)
            if row.creature in shown.creatures and row.die and not row.die.secret
        ]
        if views:
            room, tokens = room_for_players(painter, playback)
            self._players_panel.draw_over(gui, room, views, tokens, live=False)

    def click(self) -> None:
        for choice in self._choices(self._current):
            if choice.square and choice.square == self.square:
                self._choose(self._current, choice)

    def target_squares(self) -> Sequence[Square]:
        return [choice.square for choice in self._choices(self._current) if choice.square]

    def type_digit(self, digit: int) -> None:
        if self._is_full or not self._wanted(self._current):
            self.session.refuse(say("refusal.no_die_left"))
        else:
            super().type_digit(digit)

    def separate(self) -> None:
        if not self.typed and not self._is_full:
            self._leave_to_app()
        elif self._take_typed():
            self._current, self._is_full = self._next_open(), not self._open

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
            self._reopen(self._current)
        super().erase()

    def _leave_to_app(self) -> None:
        self.typed = ""
        if not self._is_full:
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
        if typed and (wanted := self._wanted(self._current)):
            try:
                self._set_face(wanted.faces([face_typed(typed, wanted.sides)])[0])
            except RefusalError as refusal:
                self.session.refuse(refusal.reason)
                return False
        return True

    def _set_face(self, face: int) -> None:
        index, answer = self._current, self.answers[self._current]
        follows, wanted = self._follow_up(index) is not None, self._wanted(index)
        then = 0 if wanted and wanted.then else None
        self.answers[index] = answer._replace(then=face) if follows else answer._replace(face=face, then=then)
        self._open.add(index)
        if follows or self._follow_up(index) is None:
            self._open.discard(index)

    def _reopen(self, index: int) -> None:
        self.answers[index] = self.answers[index]._replace(face=0, then=None)
        self._open.add(index)
        self._is_full = False

    def _wanted(self, index: int) -> DieRequest | None:
        return self._follow_up(index) or self.rows[index].dice.get(self.answers[index].choice)

    def _follow_up(self, index: int) -> DieRequest | None:
        """The second die of a row, while its first has succeeded and it is still to be given."""
        answer = self.answers[index]
        first = self.rows[index].dice.get(answer.choice)
        return first.then if first and index in self._open and answer.face in first.passing else None

    def _select(self, index: int) -> None:
        if self._take_typed():
            self._current, self._is_full = index, False

    def _choices(self, index: int) -> Sequence[Choice]:
        question = self.rows[index].question
        return question.choices if question else ()

    def _choose(self, index: int, choice: Choice) -> None:
        self.answers[index] = self.answers[index]._replace(choice=choice.key, square=choice.square)

    def _choose_next(self, index: int) -> None:
        choices = self._choices(index)
        kinds = list(dict.fromkeys(choice.key for choice in choices))
        wanted = kinds[(kinds.index(self.answers[index].choice) + 1) % len(kinds)]
        self._select(index)
        self._choose(index, next(choice for choice in choices if choice.key == wanted))
        if self.rows[index].die:
            self._reopen(index)

    def _toggle_always(self, index: int) -> None:
        self.answers[index] = self.answers[index]._replace(always=not self.answers[index].always)

    def _views(self) -> list[RowView]:
        return [self._view(index, withhold=self.display.withholding) for index in range(len(self.rows))]

    def _view(self, index: int, *, withhold: bool) -> RowView:
        row, answer, current = self.rows[index], self.answers[index], index == self._current
        first, name = row.dice.get(answer.choice), self.battle.creatures[row.creature].name
        view = RowView(
            name, roll_name(first, withhold=withhold) if first else "", current, partial(self._select, index)
        )
        if row.question:
            choice, odds = answer.among(row.question.choices), self._odds[index].get(answer.choice)
            title: Value = choice.name
            if odds and odds.checks and not withhold:
                chance = self.display.app.gui.translate.percent(odds.checks[0][0].chance)
                title = say("odds.effect", name=choice.name, chance=chance)
            view = view._replace(choice=Button(choice.name, partial(self._choose_next, index), aside=title))
        if row.question and row.question.topic:
            view = view._replace(always=answer.always, toggle_always=partial(self._toggle_always, index))
        if (wanted := self._wanted(index)) is None:
            return view
        typed, given = self.typed if current else "", [face for face in (answer.face, answer.then) if face]
        if index in self._open:
            return view._replace(
                faces=" · ".join(map(str, [*given, typed or f"d{wanted.sides}"])), given=bool(typed)
            )
        return view._replace(faces=typed or " · ".join(map(str, given)), given=True)


def _odds_by_choice(battle: Battle, row: GroupRow) -> dict[str, Odds]:
    if (question := row.question) is None:
        return {}
    firsts: dict[str, Choice] = {}
    for choice in question.choices:
        firsts.setdefault(choice.key, choice)
    return {key: odds for key, choice in firsts.items() if (odds := odds_of_choice(battle, question, choice))}


def _safest(row: GroupRow, odds: dict[str, Odds]) -> RowAnswer:
    """A row starts on the choice that should hurt least, since most will be left as they are."""

    def risk(choice: Choice) -> tuple[float, float]:
        weighed = odds[choice.key]
        return weighed.actor.expected_damage, -weighed.checks[0][0].chance if weighed.checks else 0

    if not (row.question and odds):
        return row.default
    choice = min(row.question.choices, key=risk)
    return RowAnswer(row.creature, 0, choice.key, choice.square)
