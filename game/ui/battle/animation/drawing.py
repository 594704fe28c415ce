"""Draws the tokens and their animations: blows, missiles, floating numbers and the rest."""

from collections.abc import Collection, Sequence
from copy import copy
from math import pi, sin

from pygame import Vector2

from game.rules.battle import Battle
from game.rules.creature import Creature, standing_at
from game.rules.events import ActionUsed, Moved
from game.rules.vision.sight import lookouts, noticed_by
from game.ui.battle.animation.animations import Animation
from game.ui.battle.animation.appearing import appearing_pose, draw_sparks
from game.ui.battle.animation.playback import Playback
from game.ui.battle.animation.strikes import draw_action, draw_critical, draw_fall
from game.ui.board.map_features import draw_ground_items
from game.ui.board.painter import BoardPainter
from game.ui.board.tokens import TokenOverrides, draw_tokens
from game.ui.board.view import BoardView
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface


def draw_creatures(
    view: BoardView,
    playback: Playback,
    now: int,
    chosen: Creature | None,
    *,
    for_players: bool,
    miniatures: Collection[int] = (),
) -> None:
    """Those who are real `miniatures` have no token, but for a ring round the chosen one."""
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
    if chosen and chosen.id in miniatures and chosen.id not in overrides.unseen:
        middle = overrides.places.get(chosen.id, Vector2(chosen.at)) + Vector2(chosen.size / 2)
        radius = painter.camera.square * (chosen.size / 2 + 0.14)
        painter.disc(painter.camera.point(*middle), radius, theme.BRIGHT_GOLD, painter.thickness(0.07))
    overrides.unseen.update(miniatures)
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
    for who in overrides.scales.keys() - overrides.unseen:
        draw_sparks(painter, overrides.places[who], battle.creatures[who].size, overrides.scales[who])
    floating: dict[object, int] = {}
    for animation in reversed(animations):
        progress = animation.progress(now)
        if isinstance(event := animation.event(for_players), ActionUsed):
            draw_action(painter, animation, event, progress)
        elif animation.type == "fall":
            draw_fall(painter, animation, progress)
        elif animation.type in ("number", "wound", "critical"):
            if animation.type == "critical":
                draw_critical(painter, animation, progress)
            floating[animation.at] = floating.get(animation.at, -1) + 1
            _draw_floating_text(painter, animation, progress, floating[animation.at])
        elif animation.type == "ping":
            ripple = progress * 3 % 1
            radius, colour = (
                painter.camera.square * (0.3 + 1.2 * ripple),
                theme.faded(theme.BRIGHT_GOLD, 1 - ripple),
            )
            painter.disc(painter.camera.middle(animation.at), radius, colour, painter.thickness(0.1))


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


def _poses(animations: Sequence[Animation], now: int, for_players: bool) -> TokenOverrides:
    overrides = TokenOverrides()
    for animation in animations:
        event, progress = animation.event(for_players), animation.progress(now)
        if animation.type == "appear" and (who := animation.who) is not None:
            overrides.places[who], overrides.scales[who] = appearing_pose(
                event, Vector2(animation.at), progress
            )
        elif isinstance(event, Moved):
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
        elif animation.type == "fall" and animation.who is not None and progress < 0.5:
            hop = 0.3 * abs(sin(4 * pi * progress)) * (1 - 2 * progress)
            overrides.places[animation.who] = animation.at - Vector2(0, hop)
    return overrides


def _draw_floating_text(painter: BoardPainter, animation: Animation, progress: float, stacked: int) -> None:
    canvas = painter.canvas
    top = painter.points(animation.at, animation.size)
    x, y = top.centerx, top.top - 28 * stacked - 4 - 26 * progress**0.5
    y = max(y, painter.camera.viewport.top / canvas.scale + 16 + 28 * stacked)
    half, view = canvas.width(animation.text, 24, Typeface.BOLD) / 2 + 8, painter.camera.viewport
    if view.collidepoint(painter.camera.middle(animation.at)):
        x = max(view.left / canvas.scale + half, min(view.right / canvas.scale - half, x))
    size = 36 if animation.type == "wound" else 24
    for across, down in ((-1.5, 0), (1.5, 0), (0, -1.5), (0, 2), (0, 0)):
        colour: theme.Colour = theme.NIGHT if across or down else animation.colour
        if animation.icon:
            canvas.icon(animation.icon, (x + across, y + down), 26, colour)
        else:
            canvas.text(animation.text, (x + across, y + down), size, colour, Typeface.BOLD, "centre")
