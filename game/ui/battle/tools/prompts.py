"""The prompt for a choice in the middle of an action, and where any prompt goes on the board."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Event, FRect, Vector2

from game.board.squares import Square, footprint
from game.play.log import itemised, without_names
from game.rules.context import Choice, Question
from game.rules.creature import Creature
from game.rules.events import ActionUsed
from game.rules.odds.forecast import Odds, odds_of_choice
from game.rules.vision.view import is_explored, unknown_to
from game.session.session import Session
from game.text import Text, Value, say
from game.ui.battle.animation.announcements import CONCERNED, creatures_in, token_obstacles
from game.ui.battle.animation.banners import banner_height
from game.ui.battle.animation.playback import Playback
from game.ui.battle.display import BattleDisplay
from game.ui.battle.panels.choices import Answer, AnswerList, draw_answer_bar, fit_in_bar, hint_of, outcome_of
from game.ui.battle.panels.odds import Forecasts
from game.ui.battle.tools.tool import Tool
from game.ui.board.painter import BoardPainter
from game.ui.toolkit import keys, theme
from game.ui.toolkit.canvas import LEADING
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.placement import Obstacle, least_covering, places_in

_ALWAYS_WIDTH, _CAPTION = 84, 76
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
        self.concerned = creatures_concerned(display, question.who, self.prompt)
        self._list = AnswerList()
        self._in_bar = True
        self.always = False
        """The next answer is kept for this creature."""

    def draw_under_tokens(self) -> None:
        for choice in self.on_board:
            self.painter.region(self._squares(choice), theme.GOOD, 0.55 if choice is self._pointed() else 0.3)
        marked = mark_action(
            self.painter, self.display.playback, self.question.who, for_players=self.display.for_players
        )
        for other in self.concerned:
            if other not in (self.chooser, marked):
                self.painter.brackets(other.at, theme.WHITE, other.size)

    def draw_over_tokens(self, gui: Gui) -> None:
        for choice in self.on_board:
            if there := self._occupant(choice):
                edge = Vector2(self.painter.camera.rect(there.at, there.size).midright)
                self.painter.badge(choice.icon, edge, theme.GOOD, 0.34)
            elif choice.square:
                self.painter.icon(choice.icon, self.painter.camera.middle(choice.square), theme.WHITE, 0.5)

    def draw_popup(self, gui: Gui, viewport: FRect) -> None:
        if self.cramped:
            return
        if self._in_bar:
            draw_prompt(self, gui, viewport, self.prompt, self.concerned)
        else:
            avoid = to_keep_in_sight(self, self.concerned)
            self.display.panels.append(self._list.draw_over(gui, viewport, self._answers(gui), avoid))

    def draw_for_players(self, gui: Gui, painter: BoardPainter) -> None:
        """A hero's question, unless it tells of someone unseen."""
        playback, words = self.display.playback, self.question.prompt
        unseen = unknown_to(playback.battle, party := playback.battle.party)
        is_secret = self.question.about in unseen or without_names(words, unseen) != words
        if self.chooser and self.chooser.side == party and not is_secret:
            draw_prompt_for_players(gui, painter, playback, words)

    def draw_side(self, gui: Gui, rect: FRect) -> float:
        if not self.cramped:
            return 0
        if self._in_bar:
            return draw_prompt_aside(self, gui, rect, self.prompt)
        return self._list.draw(gui, rect, self._answers(gui))

    def draw_bar(self, gui: Gui, rect: FRect) -> None:
        answers, repeats = self._answers(gui), self.chooser and self.question.topic
        room = rect.move_to(w=rect.w - _ALWAYS_WIDTH) if repeats else rect
        self._in_bar = fit_in_bar(gui, room, answers)
        if self._in_bar:
            draw_answer_bar(gui, room, answers)
        else:
            self.draw_instructions(gui, room, self.prompt, "help-circle", [])
        if self.chooser and repeats:
            face, name = (
                FRect(room.right - 2, rect.y + 6, _ALWAYS_WIDTH - 8, rect.h - 12),
                say("always.button"),
            )
            tip = say("always.tip", who=self.chooser.who)
            gui.blank_button(face, name, self._toggle_always, "chosen" if self.always else "plain", tip)
            icon = "checkbox-marked" if self.always else "checkbox-blank-outline"
            gui.icon(icon, (face.centerx, face.centery - 11), 24, theme.GOLD)
            gui.text(name, (face.centerx, face.centery + 16), 15, align="centre", room=face.w - 6)

    def click(self) -> None:
        if choice := self._pointed():
            self._choose(choice)
        elif self.square:
            self.session.refuse(say("refusal.pick_marked" if self.on_board else "refusal.pick_below"))

    def key(self, event: Event) -> bool:
        if (number := keys.digit(event)) is not None and (index := (number - 1) % 10) < len(self.buttons):
            # Not Shift, with which digits are typed on AZERTY.
            self.always = self.always or keys.alt(event)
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
        over = [choice for choice in self.on_board if self.square in self._squares(choice, size)]
        return min(over, key=lambda choice: choice.square != self.square, default=None)

    def _occupant(self, choice: Choice) -> Creature | None:
        """Whom a choice on the board is about, if it is not a square to go to."""
        there = self.battle.living_on([choice.square] if choice.square else [])
        return next((creature for creature in there if creature is not self.chooser), None)

    def _squares(self, choice: Choice, size: int = 1) -> set[Square]:
        if there := self._occupant(choice):
            return set(there.squares)
        return set(footprint(choice.square, size) if choice.square else ())

    def _choose(self, choice: Choice) -> None:
        self.session.answer(self.question.choices.index(choice), always=self.always)

    def _toggle_always(self) -> None:
        self.always = not self.always

    def _odds(self, choice: Choice) -> Odds | None:
        if self.display.withholding:
            return None
        return self.forecasts.get(
            choice.key, lambda: odds_of_choice(self.session.match.battle, self.question, choice)
        )


def mark_action(
    painter: BoardPainter, playback: Playback, asked: int | None = None, *, for_players: bool
) -> Creature | None:
    """Keep the action under way on show while a prompt holds it up; whom it has marked."""
    if (used := _action_under_way(playback, for_players=for_players)) is None:
        return None
    battle = playback.shown(for_players)
    creatures = battle.creatures
    area = {at for at in used.covered if not for_players or is_explored(battle, battle.party, at)}
    painter.region(area, theme.BAD, 0.22)
    actor = None if used.who is None else creatures.get(used.who)
    other = used.target if asked in (used.who, None) else asked
    if actor and other is not None and (target := creatures.get(other)) and target is not actor:
        marked, colour = (
            actor if other == asked else target,
            theme.BAD if actor.opposes(target) else theme.GOOD,
        )
        if other == asked:
            painter.halo(actor.at, actor.size, theme.DANGER)
        painter.brackets(marked.at, colour, marked.size)
        start, end = (painter.camera.middle(each.at, each.size) for each in (actor, target))
        painter.dashed_line(start, end, colour)
        return marked
    return None


def _action_under_way(playback: Playback, *, for_players: bool) -> ActionUsed | None:
    events = (
        entry.event_for(for_players) for entry in reversed(playback.battle_log.of_step(playback.match.done))
    )
    return next((event for event in events if isinstance(event, ActionUsed)), None)


def creatures_concerned(display: BattleDisplay, who: int | None, prompt: Text) -> list[Creature]:
    """Whoever is asked, those whom the prompt names, and those in the action under way."""
    used = _action_under_way(display.playback, for_players=display.for_players)
    named = (creature for _, creature in display.app.gui.translate.pieces(prompt))
    ids = dict.fromkeys((who, *named, *(creatures_in(display.battle, used) if used else ())))
    return [creature for creature in display.battle.present() if creature.id in ids]


def to_keep_in_sight(tool: Tool, concerned: Sequence[Creature]) -> list[Obstacle]:
    display = tool.display
    tokens = token_obstacles(display.view, tool.battle, [creature.id for creature in concerned])
    return [*tokens, *((tool.painter.points(square), CONCERNED) for square in tool.target_squares())]


def draw_prompt_aside(tool: Tool, gui: Gui, rect: FRect, words: Value) -> float:
    """In the side panel; the height used."""
    return 16 + gui.write(gui.lines(words, rect.w, 19, tint=tool.display.tint), (rect.x, rect.y + 8), 19)


def draw_prompt(tool: Tool, gui: Gui, viewport: FRect, words: Value, concerned: Sequence[Creature]) -> None:
    display = tool.display
    display.panels.append(
        _draw_words(gui, viewport, words, 19, to_keep_in_sight(tool, concerned), display.tint)
    )


def draw_prompt_for_players(gui: Gui, painter: BoardPainter, playback: Playback, words: Value) -> None:
    room, tokens = room_for_players(painter, playback)
    _draw_words(gui, room, words, 26, tokens)


def room_for_players(painter: BoardPainter, playback: Playback) -> tuple[FRect, list[Obstacle]]:
    """Their board above its caption, and the tokens on it."""
    room = FRect([side / painter.canvas.scale for side in painter.camera.viewport])
    shown, used = playback.shown(for_players=True), _action_under_way(playback, for_players=True)
    concerned = creatures_in(shown, used) if used else []
    tokens = [
        (painter.points(c.at, c.size), CONCERNED if c.id in concerned else 1.0) for c in shown.present()
    ]
    return room.move_to(h=room.h - _CAPTION), tokens


def _draw_words(
    gui: Gui,
    viewport: FRect,
    words: Value,
    size: int,
    avoid: Sequence[Obstacle],
    tint: Callable[[int], theme.Colour] | None = None,
) -> FRect:
    """At the foot of the board, unless they would hide what matters there. Returns where they are."""
    banner, frames = banner_height(viewport) - 16, []
    room = FRect(viewport.x, viewport.y + banner, viewport.w, viewport.h - banner).inflate(-16, -16)
    for most, anchors in (
        (room.w - 64, ("midbottom",)),
        (room.w * 0.38, _CORNERS),
        (room.w - 64, ("midtop",)),
    ):
        lines = gui.lines(words, most, size, tint=tint)
        width = max(sum(gui.width(words, size, face) for words, _, face in line) for line in lines)
        places = places_in(room, (width + 36, size * LEADING * len(lines) + 16), *anchors)
        frames += [(frame, lines) for frame in places]
    best = least_covering((frame for frame, _ in frames), avoid)
    gui.panel(best, theme.faded(theme.NIGHT, 0.94), 10, theme.GOLD)
    gui.write(
        next(lines for frame, lines in frames if frame is best), (best.centerx, best.y + 8), size, "centre"
    )
    return best
