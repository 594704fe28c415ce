"""A puzzle's solution, drawn on the board and played a step at a time."""

from pygame import Event, FRect

from game.practice.puzzles.proof import Proof, Step
from game.rules.commands import Delay, Move
from game.session.session import Session
from game.text import Text, say
from game.ui.battle.display import BattleDisplay
from game.ui.battle.tools.tool import Tool
from game.ui.coach.plans import draw_plan
from game.ui.toolkit import keys, theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Gui


class SolutionTool(Tool):
    """The match must be at its start."""

    lasting = True

    def __init__(self, display: BattleDisplay, session: Session, proof: Proof) -> None:
        super().__init__(display)
        self.session, self.steps = session, proof.steps
        self._line = list(proof.solver.main_line(proof.start))

    @property
    def number(self) -> int:
        """Of the steps that have been played. It follows the match, so undo goes back a step."""
        return sum(step.end < self.session.match.done for step in self.steps)

    def play_next(self) -> None:
        match, later = self.session.match, self.steps[self.number + 1 :]
        self.display.playback.skip()
        while match.done <= (later[0].start if later else len(self._line)):
            _, command, result = self._line[match.done - 1]
            if match.pending:
                self.session.answer(~result.answers[len(match.pending.attempt.answers)])
            else:
                self.session.play(command)

    def draw_over_tokens(self, gui: Gui) -> None:
        if self.display.playback.busy or self.number == len(self.steps):
            return
        step = self.steps[self.number]
        if isinstance(step.command, Delay):
            self.painter.brackets(step.before.creatures[step.command.behind].at, theme.GOOD)
        else:
            draw_plan(self.painter, step.actor, [step.command], theme.GOOD, step.covered)

    def draw_bar(self, gui: Gui, rect: FRect) -> None:
        buttons = [Button(say("ui.close"), self.close, "close")]
        words = say("puzzle.solution")
        if (number := self.number) < len(self.steps):
            buttons.append(Button(say("puzzle.step.next"), self.play_next, "play"))
            words = say("drill.heading", number=number + 1, topic=_describe(gui, self.steps[number]))
        self.draw_instructions(gui, rect, words, "map-marker-path", buttons)

    def draw_side(self, gui: Gui, rect: FRect) -> float:
        gui.text(say("puzzle.solution"), (rect.x, rect.y + 12), 17, theme.GOLD, Typeface.BOLD)
        y = rect.y + 28
        with gui.clipped(rect):
            for number, step in enumerate(self.steps):
                colour = (
                    theme.GOOD
                    if number == self.number
                    else theme.MUTED
                    if number < self.number
                    else theme.TEXT
                )
                gui.text(number + 1, (rect.x + 7, y + 10), 15, colour, Typeface.BOLD, "centre")
                y += gui.paragraph(_describe(gui, step), (rect.x + 22, y), rect.w - 22, 15, colour) + 4
        return min(rect.h, y - rect.y)

    def key(self, event: Event) -> bool:
        if event.key in keys.ENTER:
            self.play_next()
        return True


def _describe(gui: Gui, step: Step) -> Text:
    who, command = step.actor.name, step.command
    if isinstance(command, Delay):
        return say("puzzle.step.delay", who=who, other=step.before.creatures[command.behind].name)
    if isinstance(command, Move):
        words = say("puzzle.step.move", who=who, squares=len(command.path))
    else:
        action = step.action
        picked = (
            dict(s.choices).get(str(command.picks.get(s.key)))
            for s in action.settings(step.before, step.actor)
            if command.picks.get(s.key, s.default) != s.default
        )
        others = tuple(each.name for each in step.affected)
        words = say("puzzle.step.act", who=who, action=(action.name, *filter(None, picked)), others=others)
    return (
        say("puzzle.step.odds", step=words, odds=gui.translate.percent(step.odds))
        if step.odds < 0.9999
        else words
    )
