"""The GM's commands on notes, handouts and exits."""

from dataclasses import dataclass

from game.board.places import Exit, Note
from game.rules.adventure import Handout
from game.rules.commands import Command, creature_for
from game.rules.context import Context
from game.rules.events import ExitsChanged, HandoutChanged, NotesChanged, SheetChanged
from game.rules.gm.common import announce, on_board
from game.rules.turns.read_aloud import show_handout
from game.text import say


@dataclass(slots=True)
class SetNotes(Command):
    notes: tuple[Note, ...]

    def run(self, ctx: Context) -> None:
        on_board(ctx, *(square for note in self.notes for square in note.squares))
        ctx.emit(NotesChanged(None, self.notes))
        announce(ctx, None, say("note.changed"), secret=True)


@dataclass(slots=True)
class SetCreatureNote(Command):
    who: int
    text: str

    def run(self, ctx: Context) -> None:
        creature = creature_for(ctx.battle, self.who)
        sheet = creature.sheet.model_copy(update={"notes": self.text})
        ctx.emit(SheetChanged(self.who, creature.name, sheet.to_json(), creature.size))
        announce(ctx, self.who, say("note.changed_on", who=creature.who), secret=True)


@dataclass(slots=True)
class SetExits(Command):
    exits: tuple[Exit, ...]

    def run(self, ctx: Context) -> None:
        on_board(ctx, *(square for way in self.exits for square in way.squares))
        ctx.emit(ExitsChanged(None, self.exits))
        announce(ctx, None, say("exit.changed"), secret=True)


@dataclass(slots=True)
class ShowHandout(Command):
    """None puts away the one on show."""

    handout: Handout | None

    def run(self, ctx: Context) -> None:
        show_handout(ctx, self.handout) if self.handout else ctx.emit(HandoutChanged(None, None))
