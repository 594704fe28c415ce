"""Drawing and writing on the map. No rule reads what is drawn."""

from dataclasses import dataclass, replace

from game.rules.battle import Mark
from game.rules.commands import Command
from game.rules.context import Context
from game.rules.errors import RefusalError
from game.rules.events import MarkAdded, MarksErased
from game.rules.gm.common import announce
from game.text import say

MOST_MARKS = 1000


@dataclass(slots=True)
class AddMark(Command):
    mark: Mark
    """It is given the next number, whichever it has."""

    def run(self, ctx: Context) -> None:
        marks = ctx.battle.marks
        if len(marks) >= MOST_MARKS:
            raise RefusalError(say("pen.full", limit=MOST_MARKS))
        ctx.emit(MarkAdded(None, replace(self.mark, number=marks[-1].number + 1 if marks else 0)))
        # Players see the mark itself if they may; the log must not tell of one under the fog.
        if self.mark.label:
            announce(ctx, None, say("pen.labelled", label=self.mark.label), secret=True)


@dataclass(slots=True)
class EraseMarks(Command):
    numbers: tuple[int, ...]

    def run(self, ctx: Context) -> None:
        ctx.emit(MarksErased(None, self.numbers))
