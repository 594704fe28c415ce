"""Notes that are written for the players, and show themselves when the party gets there."""

from dataclasses import replace

from game.rules.adventure import Handout
from game.rules.context import Context
from game.rules.events import HandoutChanged, NotesChanged
from game.rules.movement.placement import stands_by
from game.text import say, term


def show_note_reached(ctx: Context) -> None:
    """One at a time, and each only once."""
    battle = ctx.battle
    if battle.handout or ctx.forecasting:
        return
    party = [creature for creature in battle.creatures.values() if creature.is_hero and creature.standing]
    for note in battle.notes:
        if note.read_aloud and any(stands_by(battle, creature, note.squares) for creature in party):
            read = tuple(replace(each, read_aloud=False) if each is note else each for each in battle.notes)
            ctx.emit(NotesChanged(None, read))
            show_handout(
                ctx, Handout(note.name and term(note.name), note.text and term(note.text), note.picture)
            )
            return


def show_handout(ctx: Context, handout: Handout) -> None:
    ctx.emit(HandoutChanged(None, handout))
    words = [part for part in (handout.title, handout.text) if part]
    told = (
        say("handout.titled", title=words[0], text=words[1]) if len(words) == 2 else next(iter(words), None)
    )
    ctx.note(None, say("plain", text=told) if told else say("handout.picture_shown"), "gm", "script-text")
