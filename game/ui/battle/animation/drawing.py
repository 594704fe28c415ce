"""Draws the tokens and their animations: blows, missiles, floating numbers and banners."""

from collections.abc import Sequence
from copy import copy
from math import pi, sin

from pygame import FRect, Vector2

from game.rules.battle import Battle
from game.rules.creature import Creature, standing_at
from game.rules.events import ActionUsed, Moved
from game.rules.vision.sight import lookouts, noticed_by
from game.ui.battle.animation.animations import Animation
from game.ui.battle.animation.playback import Playback
from game.ui.board.map_features import draw_ground_items
from game.ui.board.painter import BoardPainter
from game.ui.board.tokens import TokenOverrides, draw_tokens
from game.ui.board.view import BoardView
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.fonts import Typeface

_GLOW: dict[str, theme.Colour] = {"blast": (255, 150, 60), "spell": theme.GM, "cure": theme.GOOD}


def draw_creatures(
    view: BoardView, playback: Playback, now: int, chosen: Creature | None, *, for_players: bool
) -> None:
    painter, battle = view.painter, playback.shown(for_players)
    withhold = for_players and playback.match.seating.withhold
    animations = _shown_animations(playback, for_players)
    overrides = _poses(animations, now, for_players)
    if for_players and battle.fog and overrides.places:
        moving = mid_stride(playback, now, for_players=True)
        for who in overrides.places:
            mover = moving.creatures[who]
            if mover.side != battle.party and not noticed_by(moving, lookouts(moving), mover):
                overrides.unseen.add(who)
    draw_tokens(
        painter,
        battle,
        view.art.portraits,
        overrides,
        chosen.id if chosen else None,
        withhold=withhold,
        in_play=True,
    )
    draw_ground_items(painter, battle)
    floating: dict[object, int] = {}
    for animation in reversed(animations):
        progress = _progress(animation, now)
        if isinstance(event := animation.event(for_players), ActionUsed):
            _draw_attack(painter, animation, event, progress)
        elif animation.type in ("number", "wound", "die"):
            floating[animation.at] = floating.get(animation.at, -1) + 1
            _draw_floating_text(painter, animation, progress, floating[animation.at])
        elif animation.type == "ping":
            ripple = progress * 3 % 1
            radius, colour = (
                painter.camera.square * (0.3 + 1.2 * ripple),
                theme.faded(theme.BRIGHT_GOLD, 1 - ripple),
            )
            painter.disc(painter.camera.middle(animation.at), radius, colour, painter.thickness(0.1))
    for animation in [animation for animation in animations if animation.type == "banner"][-1:]:
        viewport = FRect([side / painter.canvas.scale for side in painter.camera.viewport])
        _draw_banner(painter.canvas, viewport, animation, _progress(animation, now), for_players)


def mid_stride(playback: Playback, now: int, *, for_players: bool) -> Battle:
    """The battle on show, with each walker on the square that its token has reached, for its light."""
    battle = playback.shown(for_players)
    walks = [
        each
        for each in _shown_animations(playback, for_players)
        if isinstance(each.event(for_players), Moved)
    ]
    if not walks:
        return battle
    moving, places = copy(battle), _poses(walks, now, for_players).places
    moving.creatures = {
        **battle.creatures,
        **{who: standing_at(battle.creatures[who], (round(x), round(y))) for who, (x, y) in places.items()},
    }
    return moving


def _shown_animations(playback: Playback, for_players: bool) -> list[Animation]:
    creatures = playback.shown(for_players).creatures
    return [
        each
        for each in playback.animations
        if (each.who is None or each.who in creatures) and (not each.entry or each.event(for_players))
    ]


def _progress(animation: Animation, now: int) -> float:
    return max(0, min(1, (now - animation.start) / animation.length))


def _poses(animations: Sequence[Animation], now: int, for_players: bool) -> TokenOverrides:
    overrides = TokenOverrides()
    for animation in animations:
        event, progress = animation.event(for_players), _progress(animation, now)
        if isinstance(event, Moved):
            along = (progress * progress * (3 - 2 * progress) + progress) / 2 * (len(event.path) - 1)
            passed = min(int(along), len(event.path) - 2)
            overrides.places[event.who] = Vector2(event.path[passed]).lerp(
                event.path[passed + 1], min(1, along - passed)
            )
        elif (
            isinstance(event, ActionUsed)
            and event.who is not None
            and animation.type == "blow"
            and event.at != animation.at
        ):
            overrides.places[event.who] = (
                animation.at + (Vector2(event.at) - animation.at).normalize() * 0.42 * sin(pi * progress) ** 2
            )
        elif animation.type == "wound" and animation.who is not None and progress < 0.3:
            overrides.flashes[animation.who] = 1 - progress / 0.3
    return overrides


def _draw_attack(painter: BoardPainter, animation: Animation, event: ActionUsed, progress: float) -> None:
    side, end = painter.camera.square, painter.camera.middle(event.at)
    start = end if event.who is None else painter.camera.middle(animation.at, animation.size)
    ahead = (end - start).normalize() if end != start else Vector2(1, 0)
    if animation.type == "blow":
        if progress > 0.3:
            stroke = ahead.rotate(60) * side * 0.55
            tail, head = max(0, (progress - 0.6) / 0.4), min(1, (progress - 0.3) / 0.35)
            first, last = (end - stroke).lerp(end + stroke, tail), (end - stroke).lerp(end + stroke, head)
            belly = ahead.rotate(150) * side * 0.09
            painter.shape(
                [first, first.lerp(last, 0.6) + belly, last, first.lerp(last, 0.6) - belly * 0.3], theme.WHITE
            )
    elif animation.type == "shot":
        tip = start.lerp(end, progress)
        for shade, share in ((theme.NIGHT, 0.11), (theme.BRIGHT_GOLD, 0.05)):
            painter.line(tip - ahead * side * 0.7, tip, shade, share)
        barbs = [tip + ahead.rotate(angle) * side * 0.11 for angle in (110, -110)]
        painter.shape([tip + ahead * side * 0.2, *barbs], theme.WHITE)
    else:
        colour, flight = _GLOW[animation.type], 0.4 if start.distance_to(end) > side else 0
        if progress < flight:
            for trail, radius, glow in (
                (0.12, 0.14, colour),
                (0, 0.26, theme.faded(colour, 0.6)),
                (0, 0.14, theme.WHITE),
            ):
                painter.disc(start.lerp(end, max(0, progress / flight - trail)), side * radius, glow)
            return
        bloom = (progress - flight) / (1 - flight)
        painter.region(set(event.covered or [event.at]), colour, round(0.7 * (1 - bloom), 1), outline=False)
        reach = min(
            3, max((Vector2(event.at).distance_to(square) for square in event.covered), default=0) + 0.6
        )
        ring = theme.faded(theme.mix(theme.WHITE, colour, bloom), 1 - bloom)
        painter.disc(end, side * reach * bloom**0.5, ring, painter.thickness(0.16))


def _draw_floating_text(painter: BoardPainter, animation: Animation, progress: float, stacked: int) -> None:
    canvas = painter.canvas
    top = painter.points(animation.at, animation.size)
    x, y = top.centerx, top.top - 26 * stacked - (12 if animation.type == "die" else 4 + 26 * progress**0.5)
    y = max(y, painter.camera.viewport.top / canvas.scale + 14 + 26 * stacked)
    half, view = canvas.width(animation.text, 21, Typeface.BOLD) / 2 + 8, painter.camera.viewport
    if view.collidepoint(painter.camera.middle(animation.at)):
        x = max(view.left / canvas.scale + half, min(view.right / canvas.scale - half, x))
    if animation.type == "die":
        chip = FRect(0, 0, canvas.width(animation.text, 18, Typeface.BOLD) + 52, 26).move_to(center=(x, y))
        canvas.panel(chip, theme.NIGHT, 8, animation.colour)
        canvas.icon("dice-d20-outline", (chip.x + 14, y), 18, theme.MUTED)
        canvas.text(animation.text, (x, y), 18, theme.TEXT, Typeface.BOLD, "centre")
        canvas.icon(animation.icon, (chip.right - 13, y), 16, animation.colour)
        return
    size = 30 if animation.type == "wound" else 21
    for across, down in ((-1.5, 0), (1.5, 0), (0, -1.5), (0, 2), (0, 0)):
        colour: theme.Colour = theme.NIGHT if across or down else animation.colour
        if animation.icon:
            canvas.icon(animation.icon, (x + across, y + down), 26, colour)
        else:
            canvas.text(animation.text, (x + across, y + down), size, colour, Typeface.BOLD, "centre")


def _draw_banner(
    canvas: Canvas, viewport: FRect, animation: Animation, progress: float, for_players: bool
) -> None:
    if not animation.entry or not (line := animation.entry.line(for_players=for_players)):
        return
    lines = canvas.lines(line.text, viewport.w - 120, 26, animation.colour, Typeface.TITLE)[:3]
    opening = min(1, progress / 0.08, (1 - progress) / 0.08)
    full = FRect(viewport.x, viewport.y + viewport.h * 0.1, viewport.w, 66 + 33 * len(lines))
    band = full.inflate(0, -full.h * (1 - opening))
    with canvas.clipped(band):
        canvas.dim(band, 0.22)
        for y in (band.top, band.bottom - 2):
            canvas.fill(FRect(band.x, y, band.w, 2), theme.GOLD)
        canvas.icon(animation.icon or "star-four-points", (full.centerx, full.y + 30), 36, animation.colour)
        canvas.write(lines, (full.centerx, full.y + 54), 26, "centre")
