"""What is told over the board, clear of the creatures concerned: the turn, the rolls and the news."""

from collections.abc import Collection, Sequence

from pygame import FRect

from game.rules.battle import Battle
from game.rules.events import ActionUsed
from game.settings import Settings
from game.text import Value, say
from game.ui.battle.animation.animations import Animation
from game.ui.battle.animation.banners import banner_height, draw_news, draw_turn_banner
from game.ui.battle.animation.playback import Playback
from game.ui.battle.animation.roll_cards import TUMBLE_MS, RollCard, draw_roll_cards
from game.ui.battle.layout import VIEW_BUTTON_WIDTH
from game.ui.board.view import BoardView
from game.ui.toolkit.placement import Obstacle

CONCERNED = 50
"""How many other tokens it is better to hide than one that a panel is about."""


def draw_announcements(
    view: BoardView,
    viewport: FRect,
    playback: Playback,
    now: int,
    settings: Settings,
    panels: Sequence[FRect] = (),
    *,
    for_players: bool,
) -> list[Obstacle]:
    """Returns where the turn's banner is, which stays."""
    canvas, battle = view.painter.canvas, playback.shown(for_players)
    animations = [each for each in playback.animations if each.event(for_players)]
    concerned = [battle.turn.who] if battle.turn else []
    if animations and (used := playback.battle_log.last_action(for_players)):
        concerned += creatures_in(battle, used)
    obstacles = token_obstacles(view, battle, concerned)
    banners: list[Obstacle] = []
    if settings.turn_banner and (active := battle.active):
        began = [each for each in animations if each.type == "turn" and each.who == active.id]
        progress = began[-1].progress(now) if began else 1
        banner = draw_turn_banner(canvas, viewport, battle, active, view.art.portraits, progress, obstacles)
        banners.append((banner, 1))
    withhold, tumbles = playback.match.seating.withhold, settings.speed != "instant"
    cards = [
        RollCard(roll, _roller(each), now - each.start if tumbles else TUMBLE_MS)
        for each in animations
        if each.type == "die" and each.entry
        if (roll := each.entry.roll(for_players=for_players, withhold=withhold))
    ]
    if cards:
        top = banner_height(viewport) * settings.turn_banner
        room = FRect(viewport.x, viewport.y + top, viewport.w - VIEW_BUTTON_WIDTH, viewport.h - top)
        draw_roll_cards(canvas, room, cards, [*obstacles, *((panel, CONCERNED) for panel in panels)])
    for news in [each for each in animations if each.type == "banner"][-1:]:
        if news.entry and (line := news.entry.line(for_players=for_players)):
            draw_news(canvas, viewport, line.text, news.icon, news.progress(now), obstacles)
    return banners


def creatures_in(battle: Battle, used: ActionUsed) -> list[int]:
    """Its actor and its targets."""
    caught = (creature.id for creature in battle.living_on(used.covered))
    return [who for who in (used.who, used.target, *caught) if who in battle.creatures and who is not None]


def token_obstacles(view: BoardView, battle: Battle, concerned: Collection[int]) -> list[Obstacle]:
    """Where the tokens will be once the camera has arrived, so that no panel jumps while it glides."""
    camera, scale = view.camera.destination(), view.painter.canvas.scale
    showing = camera.visible_squares().inflate(4, 4)
    return [
        (FRect([side / scale for side in camera.rect(c.at, c.size)]), CONCERNED if c.id in concerned else 1)
        for c in battle.present()
        if (c.standing or c.id in concerned) and showing.collidepoint(c.at)
    ]


def _roller(animation: Animation) -> Value:
    entry, who = animation.entry, animation.who
    return entry.creatures[who].name if entry and who is not None else say("log.gm")
