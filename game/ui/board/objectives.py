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
from game.ui.toolkit.canvas import Canvas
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
_WIDTH, _WIDEST, _LINE, _MOST_LINES = 190, 270, 18, 3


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
    """A line for each. With too many, one that has failed comes first, then those still open."""
    objectives = list(battle.objectives)
    if len(objectives) > _MOST_LINES:
        objectives.sort(
            key=lambda objective: (
                objective.state != "failed",
                objective.state == "met",
                not objective.rounds,
            )
        )
    shown = objectives if len(objectives) <= _MOST_LINES else objectives[: _MOST_LINES - 1]
    lines = min(len(objectives), _MOST_LINES)
    y, size = box.centery - _LINE * (lines - 1) / 2, 15 if lines < _MOST_LINES else 14
    for objective in shown:
        icon, colour = look_of(objective)
        canvas.icon(icon, (box.x + 12, y), 16, colour)
        room = box.w - 30
        if objective.rounds and objective.state == "open":
            count = f"{objective.counted}/{objective.rounds}"
            room -= 5 + canvas.text(count, (box.right - 6, y), size, colour, Typeface.BOLD, "right")
        canvas.text(objective.label, (box.x + 24, y), size, room=room)
        y += _LINE
    if more := len(objectives) - len(shown):
        canvas.text(say("objective.more", count=more), (box.x + 24, y), size, theme.MUTED, room=box.w - 30)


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
