"""Objectives on the board and in the top bar. A view holds no unexplored square, and no unseen creature."""

from collections.abc import Sequence
from functools import reduce
from math import dist
from statistics import fmean

from pygame import FRect

from game.rules.battle import Battle
from game.rules.objectives import Kind, Objective, at_stake
from game.text import Text, say
from game.ui.board.painter import BoardPainter
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import LEADING, Canvas
from game.ui.toolkit.fonts import Typeface

ICONS: dict[Kind, str] = {
    "reach": "flag-variant",
    "fell": "target",
    "hold": "chess-rook",
    "survive": "heart-pulse",
    "protect": "shield-account",
    "within": "timer-sand",
    "unhurt": "water-off",
    "unseen": "eye-off",
}
_WIDTH, _WIDEST, _LINE, _MOST_LINES, _ROOM_FOR_TWO = 190, 270, 18, 3, 72


def draw_objective_places(painter: BoardPainter, battle: Battle) -> None:
    for objective in at_stake(battle.objectives, "reach", "hold"):
        if squares := objective.squares:
            painter.region(set(squares), theme.BRIGHT_GOLD, 0.14 if len(squares) > 1 else 0.3)
            centre = fmean(x for x, _ in squares), fmean(y for _, y in squares)
            middle = painter.camera.middle(min(squares, key=lambda square: dist(square, centre)))
            painter.badge(ICONS[objective.kind], middle, theme.BRIGHT_GOLD, 0.72)


def token_badges(battle: Battle) -> dict[int, str]:
    """The icon of each creature that is to be felled or protected."""
    named = at_stake(battle.objectives, "fell", "protect")
    return {number: ICONS[objective.kind] for objective in named for number in objective.who}


def tracker_box(strip: FRect, battle: Battle) -> FRect:
    """The end of the initiative strip that objectives take; none of it if there are none."""
    spare = min(_WIDEST, strip.w - 90 - 48 * max(5, len(battle.turn_order)))
    width = max(spare, min(_WIDTH, strip.w * 0.35)) if battle.objectives else 0
    return FRect(strip.right - width, strip.y, width, strip.h)


def draw_tracker(canvas: Canvas, box: FRect, battle: Battle) -> None:
    """A line for each. With too many, the last line has only the icons and counts of the least pressing."""
    named, others = list(battle.objectives), list[Objective]()
    lines = min(len(named), _MOST_LINES)
    if len(named) > lines:
        named.sort(key=lambda each: (each.state != "failed", each.state == "met", not each.is_goal))
        named, others = named[: lines - 1], named[lines - 1 :]
    x, y, size = box.x, box.centery - _LINE * (lines - 1) / 2, 15 if lines < _MOST_LINES else 14
    for objective in named:
        icon, colour = look_of(objective)
        canvas.icon(icon, (x + 12, y), 16, colour)
        used = canvas.text(_count(objective), (box.right - 6, y), size, colour, Typeface.BOLD, "right")
        room = box.w - 35 - used
        if lines == 1 and 1 < len(wrapped := canvas.lines(objective.label, room, 14)) <= _MOST_LINES:
            canvas.write(wrapped, (x + 24, y - 14 * LEADING * len(wrapped) / 2), 14)
        else:
            canvas.text(objective.label, (x + 24, y), size, room=room)
        y += _LINE
    for number, objective in enumerate(others):
        if len(others) - number > 1 and x > box.right - _ROOM_FOR_TWO:
            canvas.text(f"+{len(others) - number}", (x + 4, y), size, theme.MUTED)
            return
        icon, colour = look_of(objective)
        canvas.icon(icon, (x + 12, y), 16, colour)
        x += 25 + canvas.text(_count(objective), (x + 22, y), size, colour, Typeface.BOLD)


def _count(objective: Objective) -> str:
    return f"{objective.counted}/{objective.rounds}" if objective.rounds and objective.state == "open" else ""


def look_of(objective: Objective) -> tuple[str, theme.Colour]:
    """Its icon and its colour, as things stand."""
    if objective.state != "open":
        return ("check-bold", theme.GOOD) if objective.state == "met" else ("close-thick", theme.BAD)
    last_round = objective.kind == "within" and objective.rounds_left == 1
    return ICONS[objective.kind], theme.BAD if last_round else theme.GOLD


def rules_of(objectives: Sequence[Objective]) -> Text:
    """What wins and what loses, a sentence to a line."""
    lines = [objective.rule for objective in objectives] + [say("objective.or_fell_all")]
    lines += [say("objective.in_fights")] * any(objective.rounds for objective in objectives)
    return reduce(lambda above, below: say("note.lines", above=above, below=below), lines)
