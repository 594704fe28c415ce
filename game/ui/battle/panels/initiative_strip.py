"""The initiative strip: a row of tokens in the order of their turns."""

from pygame import FRect

from game.rules.battle import Battle
from game.rules.creature import Creature
from game.text import say
from game.ui.board.objectives import draw_tracker, tracker_box
from game.ui.board.portraits import Portraits, side_indices
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.fonts import Typeface

_SLOT, _TIGHTEST = 48, 32


def draw_strip(
    canvas: Canvas,
    rect: FRect,
    battle: Battle,
    portraits: Portraits,
    chosen: Creature | None,
    *,
    withhold: bool,
) -> list[tuple[FRect, Creature]]:
    """Those in the order or, while movement is free, the party, and any objectives. Gives the slots."""
    draw_tracker(canvas, tracker := tracker_box(rect, battle), battle)
    rect = rect.move_to(w=rect.w - tracker.w)
    if battle.round:
        chosen = battle.active
        canvas.text(say("strip.round"), (rect.x + 38, rect.y + 16), 13, theme.MUTED, align="centre")
        canvas.text(battle.round, (rect.x + 38, rect.y + 39), 26, theme.GOLD, Typeface.TITLE, "centre")
        creatures = [c for c in map(battle.creatures.__getitem__, battle.turn_order) if c.takes_turns]
    else:
        canvas.icon("compass-rose", (rect.x + 38, rect.centery), 30, theme.GOLD)
        creatures = [
            creature for creature in battle.present() if creature.side == battle.party and creature.alive
        ]
    step = max(_TIGHTEST, min(_SLOT, (rect.w - 84) / max(1, len(creatures))))
    fitting = max(1, int((rect.w - 83) // step))
    if len(creatures) > fitting:
        first = next((index for index, creature in enumerate(creatures) if creature is chosen), 0)
        more = len(creatures) - fitting + 1
        creatures = (creatures[first:] + creatures[:first])[: fitting - 1]
        centre = rect.x + 80 + step * (fitting - 0.5), rect.centery
        canvas.text(f"+{more}", centre, 18, theme.MUTED, Typeface.BOLD, "centre")
    sides, slots = side_indices(battle), []
    for index, creature in enumerate(creatures):
        slot = FRect(rect.x + 80 + step * index, rect.y + 3, step - 2, rect.h - 6)
        if creature is chosen:
            canvas.panel(slot, (74, 62, 38), 8, theme.BRIGHT_GOLD, 2)
        box = canvas.pixels(FRect(0, 0, step - 6, step - 6).move_to(center=(slot.centerx, slot.y + 23)))
        token = portraits.token(creature.sheet, sides[creature.side], box.w, fallen=not creature.standing)
        token.set_alpha(130 if creature.id in battle.acted and creature is not chosen else 255)
        canvas.surface.blit(token, box)
        token.set_alpha(255)
        if not withhold or creature.side == battle.party:
            share = creature.hp / creature.sheet.hp
            canvas.gauge(
                FRect(slot.x + 6, slot.bottom - 9, slot.w - 12, 5), share, theme.health_colour(share)
            )
        if number := creature.number:
            canvas.panel(tag := FRect(slot.x, slot.y + 1, 8 + 7 * len(str(number)), 15), theme.NIGHT, 5)
            canvas.text(number, tag.center, 12, theme.TEXT, Typeface.BOLD, "centre")
        slots.append((slot, creature))
    return slots
