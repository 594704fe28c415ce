"""Exits and the GM's notes on the board. A view holds no note, and nothing of an exit but its squares."""

from functools import reduce

from pygame import FRect

from game.board.squares import Square
from game.content.maps.files import path_from_text
from game.rules.battle import Battle
from game.rules.creature import Creature
from game.text import Phrase, say, term
from game.ui.board.painter import BoardPainter
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui

EXIT = (112, 226, 204)


def draw_exits(painter: BoardPainter, battle: Battle) -> None:
    for way in filter(lambda way: way.squares, battle.exits):
        painter.region(set(way.squares), EXIT, 0.2)
        if painter.camera.square >= 14:
            middle = painter.camera.middle(way.squares[len(way.squares) // 2])
            painter.badge("exit-run", middle, EXIT, 0.5)


def draw_notes(painter: BoardPainter, battle: Battle) -> None:
    """In a corner of the square, over the tokens."""
    for note in battle.notes:
        x, y = note.squares[0]
        painter.badge("note-text", painter.camera.point(x + 0.22, y + 0.22), theme.GM, 0.4)


def draw_what_is_told(gui: Gui, painter: BoardPainter, battle: Battle, square: Square | None) -> None:
    """What the GM reads on pointing at a square. It stands clear of a tool's own bubble."""
    if square and (words := _told_of(battle, square)):
        gui.bubble(words, painter.points(square).inflate(0, 80), edge=theme.GM)


def _told_of(battle: Battle, square: Square) -> Phrase | None:
    parts: list[Phrase] = []
    for way in (way for way in battle.exits if square in way.squares and (way.to or way.name)):
        parts += [term(way.name)] * bool(way.name) + [
            say("exit.to", file=path_from_text(way.to).name)
        ] * bool(way.to)
    for note in (note for note in battle.notes if square in note.squares):
        parts += [term(words) for words in (note.name, note.text) if words]
        parts += [say("note.has_picture")] * bool(note.picture) + [say("note.read_aloud")] * note.read_aloud
    return reduce(lambda above, below: say("note.lines", above=above, below=below), parts) if parts else None


def draw_creature_note(gui: Gui, rect: FRect, creature: Creature) -> float:
    """Its first lines, under the creature's card, with the rest as a tip; the height used."""
    note = term(creature.sheet.notes)
    gui.icon("note-text", (rect.x + 8, rect.y + 12), 16, theme.GM)
    height = gui.paragraph(note, (rect.x + 22, rect.y + 2), rect.w - 22, 14, theme.GM, 3) + 2
    gui.cover(FRect(rect.topleft, (rect.w, height)), note)
    return height
