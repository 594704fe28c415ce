"""Creatures on the board."""

from dataclasses import dataclass, field

import pygame
from pygame import Rect, Vector2

from game.board.squares import Square
from game.rules.battle import Battle
from game.rules.checks import total
from game.rules.creature import CALM, Creature, Status
from game.rules.effects.types import INSIDE, SUMMONED, TEMPORARY_HP, Condition
from game.rules.movement.flight import flying_speed
from game.rules.sheet import Sheet
from game.rules.vision.awareness import is_unaware
from game.ui.board.objectives import token_badges
from game.ui.board.painter import BoardPainter
from game.ui.board.portraits import Portraits, side_indices
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface

_HEIGHT_OF_FLIGHT = 0.14
"""In squares."""
_WING = (
    *((0, -0.3), (0.3, -0.5), (0.56, -0.74), (0.74, -0.82), (0.7, -0.52), (0.54, -0.36), (0.68, -0.36)),
    *((0.6, -0.12), (0.44, -0.04), (0.54, 0), (0.4, 0.18), (0, 0.28)),
)


@dataclass
class TokenOverrides:
    """How an animation shows creatures for now, by id: moved, flashing, shrunk, or not at all."""

    places: dict[int, Vector2] = field(default_factory=dict)
    flashes: dict[int, float] = field(default_factory=dict)
    scales: dict[int, float] = field(default_factory=dict)
    unseen: set[int] = field(default_factory=set)


def draw_tokens(
    painter: BoardPainter,
    battle: Battle,
    portraits: Portraits,
    overrides: TokenOverrides,
    chosen: int | None = None,
    *,
    withhold: bool = False,
    in_play: bool = False,
) -> None:
    """`in_play` also marks the foes who are unaware, as all are before a battle begins."""
    sides, showing = side_indices(battle), painter.camera.visible_squares().inflate(16, 16)
    creatures = [c for c in battle.present() if c.id not in overrides.unseen and showing.collidepoint(c.at)]
    creatures.sort(
        key=lambda c: (c.standing, c.id in overrides.places, -c.size, c.carries is not None, c.id == chosen)
    )
    boxes = _boxes(painter, battle, creatures, overrides)
    for creature in creatures:
        box = boxes[creature.id]
        centre, radius = Vector2(box.center), box.w / 2
        if flying_speed(battle, creature):
            _draw_flight(painter, centre, radius)
        elif creature.standing:
            painter.disc(centre + Vector2(0.06, 0.12) * radius, radius * 0.98, theme.faded(theme.NIGHT, 0.45))
        if creature.condition(SUMMONED):
            for spread, alpha in ((1.24, 0.3), (1.12, 0.7)):
                painter.disc(centre, radius * spread, theme.faded(theme.GM, alpha))
        if creature.id == chosen:
            painter.disc(centre, radius * 1.26, theme.faded(theme.BRIGHT_GOLD, 0.4))
            painter.disc(centre, radius * 1.12, theme.BRIGHT_GOLD, painter.thickness(0.06))
        token = portraits.token(creature.sheet, sides[creature.side], box.w, fallen=not creature.standing)
        if flash := overrides.flashes.get(creature.id):
            token = token.copy()
            token.fill(theme.mix((0, 0, 0), (230, 70, 50), flash), special_flags=pygame.BLEND_RGB_ADD)
        faint = creature.hidden or any(condition.faint for condition in creature.conditions)
        token.set_alpha(130 if faint or creature.status is Status.DEAD else 255)
        painter.canvas.surface.blit(token, box)
        token.set_alpha(255)
        if painter.camera.square >= 14 and not creature.standing:
            painter.icon("skull" if creature.status is Status.DEAD else "sleep", centre, theme.TEXT, 0.45)
    if painter.camera.square < 20:
        return
    for link in battle.rules.links(battle):
        if link.holder in boxes and link.other in boxes:
            start, end = Vector2(boxes[link.holder].center), Vector2(boxes[link.other].center)
            colour, side = theme.side_colour(sides[battle.creatures[link.holder].side]), painter.camera.square
            if start.distance_to(end) > 2.2 * side:
                gap = side * 0.6
                painter.dashed_line(start.move_towards(end, gap), end.move_towards(start, gap), colour)
            painter.badge(link.icon, start.lerp(end, 0.47), colour, 0.32)
    badges = token_badges(battle)
    for creature in creatures:
        if creature.carries is not None or creature.id in overrides.scales:
            continue
        if battle.rules.shows_facing and creature.standing and any(creature.facing):
            _draw_facing(painter, boxes[creature.id], Vector2(creature.facing).normalize())
        if creature.shot_from and creature.standing:
            _draw_shot(painter, boxes[creature.id], Vector2(creature.shot_from).normalize())
        if creature.alive:
            _draw_status(painter, creature, boxes[creature.id], withhold and creature.side != battle.party)
        if creature.id in badges and creature.standing:
            # Within its own square, or it could be taken for its neighbour's.
            left = Vector2(boxes[creature.id].midleft) + Vector2(painter.camera.square * 0.15, 0)
            painter.badge(badges[creature.id], left, theme.BRIGHT_GOLD, 0.36)
        if in_play and is_unaware(battle, creature):
            icon = "sleep" if creature.awareness is CALM else "help"
            painter.badge(icon, Vector2(boxes[creature.id].midtop), theme.MOVE, 0.42)


def draw_ghost(painter: BoardPainter, portraits: Portraits, sheet: Sheet, side: int, at: Square) -> None:
    """A creature where it is about to be."""
    box = painter.camera.rect(at, sheet.size)
    token = portraits.token(sheet, side, box.w).copy()
    token.set_alpha(150)
    painter.canvas.surface.blit(token, box)


def _draw_flight(painter: BoardPainter, centre: Vector2, radius: float) -> None:
    """Its shadow on the ground beneath, and a pair of wings."""
    drop = painter.camera.square * _HEIGHT_OF_FLIGHT
    for spread in (0.95, 0.8):
        painter.disc(centre + Vector2(0.5, 2.2) * drop, radius * spread, theme.faded(theme.NIGHT, 0.3))
    reach = min(radius, painter.camera.square * 0.75)
    for way in (-1, 1) if radius >= 8 else ():
        root = centre + Vector2(way * (radius - 0.2 * reach), 0)
        for colour, grow in ((theme.NIGHT, 1.14), (theme.WHITE, 1)):
            painter.shape([root + Vector2(way * x, y) * reach * grow for x, y in _WING], colour)


def _draw_facing(painter: BoardPainter, box: Rect, direction: Vector2) -> None:
    rim, side = box.center + direction * box.w / 2, painter.camera.square
    for shade, grow in ((theme.NIGHT, 0.05), (theme.BRIGHT_GOLD, 0)):
        base, wing = rim - direction * side * (0.04 + grow / 2), direction.rotate(90) * side * (0.13 + grow)
        painter.shape([rim + direction * side * (0.15 + grow), base + wing, base - wing], shade)


def _draw_shot(painter: BoardPainter, box: Rect, direction: Vector2) -> None:
    """An arrowhead that comes from where an unseen attacker is."""
    side = painter.camera.square
    tip = box.center + direction * (box.w / 2 + side * 0.08)
    for shade, grow in ((theme.NIGHT, 0.06), (theme.BAD, 0)):
        back, wing = tip + direction * side * (0.42 + grow), direction.rotate(90) * side * (0.2 + grow)
        notch = tip + direction * side * (0.3 + grow)
        painter.shape([tip - direction * side * grow, back + wing, notch, back - wing], shade)


def _boxes(
    painter: BoardPainter, battle: Battle, creatures: list[Creature], overrides: TokenOverrides
) -> dict[int, Rect]:
    """Those who share a square shrink and draw apart, so that both can be seen. A mount peeps out."""
    places = overrides.places
    sharing: dict[object, list[int]] = {}
    for creature in creatures:
        if creature.standing and creature.id not in places and creature.carries is None:
            sharing.setdefault((creature.at, creature.size), []).append(creature.id)
    boxes = {}
    for creature in creatures:
        middle = places.get(creature.id, Vector2(creature.at)) + Vector2(creature.size / 2)
        across = creature.size * (1.02 if creature.standing else 0.8)
        if creature.carries is not None:
            middle, across = middle + Vector2(-0.36, -0.34) * creature.size, across * 0.6
        elif creature.id in (crowd := sharing.get((creature.at, creature.size), [])) and len(crowd) > 1:
            middle += Vector2(-0.17, 0.15).rotate(360 * crowd.index(creature.id) / len(crowd)) * creature.size
            across *= 0.72
        middle.y -= _HEIGHT_OF_FLIGHT * bool(flying_speed(battle, creature))
        side = max(2, round(across * painter.camera.square * overrides.scales.get(creature.id, 1)))
        boxes[creature.id] = Rect(0, 0, side, side).move_to(center=painter.camera.point(*middle))
    return boxes


def health_shares(creature: Creature) -> tuple[float, float]:
    """How much of a gauge its hit points fill, and how much more its temporary ones."""
    hp, extra = max(0, creature.hp), total(creature.modifiers(TEMPORARY_HP))
    whole = max(creature.sheet.hp, hp + extra)
    return hp / whole, extra / whole


def _shows_otherwise(condition: Condition) -> bool:
    """On the gauge, or on the ground round the token."""
    return condition.key == TEMPORARY_HP or (INSIDE in condition.tags and not condition.modifiers)


def _draw_status(painter: BoardPainter, creature: Creature, box: Rect, withhold: bool) -> None:
    surface, fonts, side = painter.canvas.surface, painter.canvas.fonts, painter.camera.square
    if not withhold:
        share, extra = health_shares(creature)
        size = max(9, min(round(side * 0.32), round(20 * painter.canvas.scale)))
        words = painter.canvas.translate(creature.hp)
        width = fonts.width(words, size, Typeface.BOLD)
        bar = Rect(0, 0, box.w * 0.9, max(5, round(side * 0.15))).move_to(midbottom=(box.centerx, box.bottom))
        tag = Rect(0, 0, width + size * 0.45, size * 1.02).move_to(bottomleft=bar.bottomleft)
        pygame.draw.rect(surface, theme.NIGHT, bar, border_radius=bar.h // 2)
        pygame.draw.rect(surface, theme.NIGHT, tag, border_radius=size // 3)
        health = theme.health_colour(creature.hp / creature.sheet.hp)
        for length, shade in [(share + extra, theme.MOVE)] * bool(extra) + [(share, health)] * bool(share):
            left = Rect(tag.right, bar.y + 1, max(1, (bar.right - 1 - tag.right) * length), bar.h - 2)
            pygame.draw.rect(surface, shade, left, border_radius=bar.h // 3)
        fonts.write(surface, words, (tag.centerx - width / 2, tag.centery), size, theme.TEXT, Typeface.BOLD)
    icons = [
        (c.icon, theme.GOOD if c.boon else theme.WARNING)
        for c in creature.conditions
        if not _shows_otherwise(c)
    ]
    icons += [("eye-off", theme.GOOD if creature.sneaking else theme.GM)] * creature.hidden
    for index, (icon, colour) in enumerate(icons[:4]):
        painter.badge(icon, box.center + Vector2(0, -box.w * 0.47).rotate(40 + 42 * index), colour, 0.36)
    if creature.number:
        corner = box.center + Vector2(0, -box.w * 0.47).rotate(-42)
        painter.label(creature.number, corner, theme.MUTED, min(14, side * 0.27 / painter.canvas.scale))
