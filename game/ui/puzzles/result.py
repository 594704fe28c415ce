"""How a puzzle went: the player's chance beside the best, and what that does to the rating."""

from collections.abc import Sequence

from pygame import FRect

from game.practice.puzzles.attempt import CLOSE_ENOUGH, Appraisal, Attempt
from game.rules.commands import Act, Move
from game.text import Text, say
from game.ui.app import App
from game.ui.dialogs.base import Dialog
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Gui


class PuzzleResult(Dialog):
    width = 720

    def __init__(
        self, app: App, attempt: Attempt, appraisal: Appraisal, buttons: Sequence[Button], *, counts: bool
    ) -> None:
        """It `counts` if this is the play that was scored."""
        self.attempt, self.appraisal, self._buttons, self._counts = attempt, appraisal, buttons, counts
        self.is_best = appraisal.chance > attempt.puzzle.proof.best - CLOSE_ENOUGH
        self.solved = counts and attempt.score is not None and attempt.score.solved
        verdict = "solved" if self.solved else "best_play" if self.is_best else "missed"
        super().__init__(app, say(f"puzzle.{verdict}"))
        self._before, self._after = attempt.scores.standing(attempt.name), attempt.scores.standing()
        if attempt.error:
            self.error = say("drill.not_kept", cause=attempt.error.strerror or "")
        if self.solved:
            app.sound("fanfare")

    def buttons(self) -> Sequence[Button]:
        return self._buttons

    def body(self, gui: Gui, rect: FRect) -> float:
        proof, y = self.attempt.puzzle.proof, rect.y + 14
        for name, chance, colour in (
            ("puzzle.chance.yours", self.appraisal.chance, theme.GOOD if self.is_best else theme.WARNING),
            ("puzzle.chance.best", proof.best, theme.GOLD),
            ("puzzle.chance.novice", proof.novice, theme.MUTED),
        ):
            gui.text(say(name), (rect.x, y), 17, room=rect.w * 0.3 - 8)
            gauge = FRect(rect.x + rect.w * 0.3, y - 6, rect.w * 0.7 - 76, 12)
            gui.gauge(gauge.inflate(2, 2), 1, theme.EDGE)
            gui.gauge(gauge, chance, colour)
            gui.text(gui.translate.percent(chance), (rect.right, y), 18, colour, Typeface.BOLD, "right")
            y += 32
        for remark in self._remarks(gui):
            y += gui.paragraph(remark, (rect.x, y), rect.w, 17) + 6
        if self._counts:
            change = f"{self._after.rating - self._before.rating:+}".replace("-", "−")
            words = say("puzzle.rated", rating=self._after.rating, change=change, streak=self._after.streak)
            gui.icon("trophy" if self.solved else "chart-line", (rect.x + 13, y + 18), 24, theme.GOLD)
            gui.text(words, (rect.x + 36, y + 18), 19, theme.BRIGHT_GOLD, Typeface.BOLD, room=rect.w - 36)
            y += 38
        return y - rect.y

    def _remarks(self, gui: Gui) -> list[Text]:
        remarks = []
        if (worst := self.appraisal.worst) and not self.is_best:
            kind = "move" if type(worst.command) is Move else "act" if type(worst.command) is Act else "end"
            cost = gui.translate.percent(worst.cost)
            remarks.append(say(f"puzzle.mistake.{kind}", who=worst.actor.name, cost=cost))
        if not self._counts:
            remarks.append(say("puzzle.practice"))
        elif self.is_best and not self.solved:
            remarks.append(say("puzzle.taken_back"))
        return remarks
