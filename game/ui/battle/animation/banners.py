"""The banners over the board: whose turn it is, and the news that takes the screen for a moment."""

from collections.abc import Sequence

from pygame import FRect

from game.rules.battle import Battle
from game.rules.creature import Creature
from game.text import Value, say
from game.ui.board.portraits import Portraits, side_indices
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.placement import Obstacle, least_covering, places_in

_SMALL, _LARGE = 34, 60
"""The height of the turn's banner at rest, and as the turn begins."""


def banner_height(viewport: FRect) -> float:
    """As a turn begins."""
    return max(_SMALL, min(_LARGE, viewport.h // 6))


def draw_turn_banner(
    canvas: Canvas,
    viewport: FRect,
    battle: Battle,
    active: Creature,
    portraits: Portraits,
    progress: float,
    obstacles: Sequence[Obstacle],
) -> FRect:
    """It is large as the turn begins, then stays small. Returns where it is."""
    side, words, room = (
        side_indices(battle)[active.side],
        say("banner.turn", who=active.name),
        viewport.inflate(-16, -12),
    )

    def size(height: float) -> tuple[float, float]:
        return min(room.w, canvas.width(words, height * 0.56, Typeface.TITLE) + height * 1.7), height

    anchors = "midtop", "topleft", "topright"
    places = places_in(room, size(banner_height(viewport)), *anchors)
    anchor = anchors[places.index(least_covering(places, obstacles))]
    # It slides rather than grows, since each new size of text would have to be rendered.
    height = banner_height(viewport) if progress < 1 else _SMALL
    (box,) = places_in(room, size(height), anchor)
    box.y -= (height + 6) * max(0, 1 - progress / 0.1) ** 2
    canvas.panel(box, theme.PANEL, height / 2, theme.side_colour(side), 2)
    face = canvas.pixels(FRect(box.x + 2, box.y + 2, height - 4, height - 4))
    canvas.surface.blit(portraits.token(active.sheet, side, face.w), face)
    at = box.x + height * 1.2, box.centery
    canvas.text(words, at, height * 0.56, theme.TEXT, Typeface.TITLE, room=box.w - height * 1.5)
    return box


def draw_news(
    canvas: Canvas,
    viewport: FRect,
    words: Value,
    icon: str,
    progress: float,
    obstacles: Sequence[Obstacle],
) -> None:
    lines = canvas.lines(words, viewport.w - 120, 26, theme.BRIGHT_GOLD, Typeface.TITLE)[:3]
    opening = min(1, progress / 0.08, (1 - progress) / 0.08)
    room, size = viewport.inflate(0, -viewport.h * 0.16), (viewport.w, 66 + 33 * len(lines))
    full = least_covering(places_in(room, size, "midtop", "midbottom"), obstacles)
    band = full.inflate(0, -full.h * (1 - opening))
    with canvas.clipped(band):
        canvas.dim(band, 0.22)
        for y in (band.top, band.bottom - 2):
            canvas.fill(FRect(band.x, y, band.w, 2), theme.GOLD)
        canvas.icon(icon or "star-four-points", (full.centerx, full.y + 30), 36, theme.BRIGHT_GOLD)
        canvas.write(lines, (full.centerx, full.y + 54), 26, "centre")
