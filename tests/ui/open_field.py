"""A small fight in a window, on the turn of its hero, and ways to read and fill in the screen."""

from game.play.context import Seating
from game.rules.commands import EndTurn
from tests.scenes import encounter_of

FIELD = "A........ ......... ......... ........b"


def fight(window, drawing=FIELD, rules="rulebook", seating=None, options=None, **sheets):
    sheets = {sign: {"hp": 30} | sheet for sign, sheet in ({"A": {}, "b": {}} | sheets).items()}
    encounter = encounter_of(drawing, rules, options or {"fog": False}, **sheets)
    window.fight(encounter, seating or Seating())
    while window.match.battle.round and window.match.battle.active is not window.creature("A"):
        play(window, EndTurn())


def play(window, command):
    window.battle_screen.session.play(command)
    window.settle()


def on_show(window, monkeypatch):
    """All the words of the next frame."""
    gui, words = window.app.gui, []
    write = gui.fonts.write
    with monkeypatch.context() as patch:
        patch.setattr(
            gui.fonts, "write", lambda on, text, *rest: (words.append(text), write(on, text, *rest))
        )
        window.app.refresh()
        window.tick()
    return " ".join(" ".join(words).split())


def fill(window, **boxes):
    for name, text in boxes.items():
        window.click(name)
        window.type(text) if text else window.press("backspace")
