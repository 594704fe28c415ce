"""The overlay of threatened squares."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence

from pygame import FRect

from game.board.squares import Square
from game.rules.creature import Creature
from game.text import Text, Who, say
from game.ui.board.painter import BoardPainter
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import LEADING
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.placement import Obstacle, least_covering, places_in
from game.ui.toolkit.theme import Colour

_GRADES: tuple[tuple[float, Colour, float], ...] = (
    (1, (175, 10, 0), 0.6),
    (0.5, theme.DANGER, 0.5),
    (0.25, (255, 80, 40), 0.4),
    (0, (255, 130, 70), 0.27),
)
"""From what share of the creature's hit points, in what colour, and how opaque."""
_MOST_NAMES = 6
_LEGIBLE = 22
"""The smallest square, in pixels, that has room for a figure."""


def draw_threats(
    painter: BoardPainter, threats: Mapping[Square, float], target: Creature, reachable: Collection[Square]
) -> None:
    """Where the target cannot go, a faint wash says only that there is danger."""
    showing, canvas = painter.camera.visible_squares(), painter.canvas
    shown = {at: damage for at, damage in threats.items() if at in reachable and showing.collidepoint(at)}
    graded: dict[tuple[float, Colour, float], set[Square]] = defaultdict(set)
    for square, damage in shown.items():
        graded[next(grade for grade in _GRADES if damage >= grade[0] * target.hp)].add(square)
    for (_, colour, alpha), squares in graded.items():
        painter.region(squares, colour, alpha, outline=False)
    painter.region(threats.keys(), theme.BAD, 0.08)
    if painter.camera.square < _LEGIBLE:
        return
    size = min(21, painter.camera.square / canvas.scale * 0.4)
    for square, damage in shown.items():
        x, y = painter.points(square).center
        figure = round(damage) if damage >= 0.95 else max(0.1, round(damage, 1))
        canvas.text(figure, (x + 1, y + 1), size, theme.NIGHT, Typeface.BOLD, "centre")
        canvas.text(figure, (x, y), size, theme.WHITE, Typeface.BOLD, "centre")


def legend(target: Creature, attackers: Sequence[Creature], damage: float) -> Text:
    """What threatens one square."""
    if not attackers:
        return say("coach.safe", who=target.who)
    names: tuple[Who | Text, ...] = tuple(attacker.who for attacker in attackers)
    if len(names) > _MOST_NAMES:
        names = *names[: _MOST_NAMES - 1], say("odds.more", count=len(names) - _MOST_NAMES + 1)
    figures = {"damage": max(0.1, round(damage, 1)), "hp": target.hp, "count": len(attackers)}
    return say("coach.threat", who=target.who, names=names, **figures)


def draw_legend(
    gui: Gui, viewport: FRect, words: Text, tint: Callable[[int], Colour], avoid: Sequence[Obstacle]
) -> None:
    room = viewport.inflate(-16, -16)
    lines = gui.lines(words, min(420, room.w) - 46, 16, tint=tint)
    size = min(420, room.w), 16 * LEADING * len(lines) + 12
    box = least_covering(places_in(room, size, "bottomright", "bottomleft", "topright"), avoid)
    gui.panel(box, theme.faded(theme.NIGHT, 0.92), 8, theme.EDGE)
    gui.icon("shield-alert", (box.x + 18, box.centery), 18, theme.WARNING)
    gui.write(lines, (box.x + 36, box.y + 6))
