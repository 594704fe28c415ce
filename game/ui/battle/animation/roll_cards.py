"""The last few rolls, large enough to read from a sofa: their dice, their target and their verdict."""

from collections.abc import Sequence
from itertools import cycle
from re import findall
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.checks import total
from game.rules.events import Rolled
from game.text import Value, say
from game.ui.battle.animation.dice import dice_shown, draw_die
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.placement import Obstacle, least_covering, places_in

_WIDTH, _HEIGHT, _GAP = 350, 88, 6
_MOST_CARDS, _MOST_DICE = 3, 12
_DICE_WIDTH = 116
TUMBLE_MS = 170


class RollCard(NamedTuple):
    roll: Rolled
    roller: Value
    age: int
    """In milliseconds."""


def draw_roll_cards(
    canvas: Canvas, viewport: FRect, cards: Sequence[RollCard], obstacles: Sequence[Obstacle]
) -> None:
    """In a column, in the corner that hides least. Its place does not depend on how many there are."""
    room, pitch = viewport.inflate(-16, -16), _HEIGHT + _GAP
    fitting = max(1, min(_MOST_CARDS, int(room.h * 0.6 // pitch)))
    size = min(_WIDTH, room.w), fitting * pitch - _GAP
    column = least_covering(
        places_in(room, size, "topright", "topleft", "bottomright", "bottomleft"), obstacles
    )
    shown = cards[-fitting:]
    top = column.bottom + _GAP - pitch * len(shown) if column.bottom >= room.bottom - 1 else column.y
    for index, card in enumerate(shown):
        _draw_card(canvas, FRect(column.x, top + pitch * index, column.w, _HEIGHT), card)


def _draw_card(canvas: Canvas, rect: FRect, card: RollCard) -> None:
    roll, spin = card.roll, 300 * max(0, 1 - card.age / TUMBLE_MS) ** 2
    colour = theme.TEXT if spin or roll.passed is None else theme.GOOD if roll.passed else theme.BAD
    canvas.panel(rect, theme.PANEL, 12, theme.mix(colour, theme.NIGHT, 0.35), 2)
    _draw_dice(canvas, FRect(rect.x + 6, rect.y + 6, _DICE_WIDTH, rect.h - 12), roll, colour, spin)
    left, room = rect.x + _DICE_WIDTH + 14, rect.w - _DICE_WIDTH - 22
    canvas.text(
        say("roll_card.title", who=card.roller, name=roll.name),
        (left, rect.y + 16),
        15,
        theme.MUTED,
        room=room,
    )
    if spin:
        return
    working, result = _words(canvas, roll)
    canvas.text(working, (left, rect.y + 39), 20, theme.TEXT, Typeface.BOLD, room=room)
    if canvas.width(result, 22, Typeface.BOLD) <= room:
        canvas.text(result, (left, rect.y + 67), 26, colour, Typeface.BOLD, room=room)
    else:
        lines = canvas.lines(result, room, 14, colour, Typeface.BOLD)[:2]
        canvas.write(lines, (left, rect.y + 68 - 9 * len(lines)), 14)


def _words(canvas: Canvas, roll: Rolled) -> tuple[Value, Value]:
    """The sum and its target; then the verdict, or the total where there is none."""
    rolled, working = sum(roll.faces), canvas.translate(roll.dice)
    if roll.verdict:
        added = roll.total - rolled
        words: Value = (
            say("roll_card.sum", die=rolled, bonus=added, total=roll.total) if added else roll.total
        )
        if roll.against:
            words = say("roll.against_one", roll=words, goal=total(roll.against))
        return words, canvas.translate.heading(roll.verdict)
    bonus = total(roll.bonuses)
    return say("roll_card.plus", dice=working, bonus=bonus) if bonus else working, roll.total


def _draw_dice(canvas: Canvas, rect: FRect, roll: Rolled, colour: theme.Colour, spin: float) -> None:
    sides = [int(n) for count, n in findall(r"(\d*)d(\d+)", roll.dice) for _ in range(int(count or 1))]
    dice = [die for each in zip(cycle(sides or [0]), roll.faces) for die in dice_shown(*each)][:_MOST_DICE]
    rows = 1 if len(dice) <= 2 else 2 if len(dice) <= 6 else 3
    across = -(-len(dice) // rows)
    pitch = min(rect.w / across, rect.h / rows)
    for index, (die, figure) in enumerate(dice):
        offset = Vector2(index % across - (across - 1) / 2, index // across - (rows - 1) / 2)
        draw_die(canvas, rect.center + offset * pitch, pitch * 0.47, die, figure, colour, spin)
