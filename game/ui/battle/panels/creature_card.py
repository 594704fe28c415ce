"""A creature's card: its portrait, hit points, figures and conditions."""

from pygame import FRect

from game.play.log import side_name
from game.rules.battle import Battle
from game.rules.creature import Creature
from game.rules.effects.types import Condition
from game.rules.movement.budget import budget
from game.rules.ruleset import CardStat
from game.rules.vision.awareness import is_unaware
from game.text import Phrase, Value, say
from game.ui.board.portraits import Portraits, side_indices
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Gui, columns

_MOST_CHIPS = 6


def draw_card(
    gui: Gui,
    rect: FRect,
    battle: Battle,
    creature: Creature,
    portraits: Portraits,
    *,
    withhold: bool = False,
    caption: Value | None = None,
) -> float:
    """`withhold` leaves its numbers out, and a `caption` replaces its side. Returns the height used."""
    side = side_indices(battle)[creature.side]
    box = gui.pixels(FRect(rect.x - 4, rect.y - 2, 80, 80))
    gui.surface.blit(portraits.token(creature.sheet, side, box.w, fallen=not creature.standing), box)
    left, room = rect.x + 84, rect.w - 84
    gui.text(creature.name, (left, rect.y + 14), 21, theme.TEXT, Typeface.TITLE, room=room)
    state = side_name(creature.side) if creature.standing else say(f"status.{creature.status}")
    if creature.sneaking or is_unaware(battle, creature):
        state = say("card.sneaking" if creature.sneaking else f"card.{creature.awareness}")
    gui.text(caption or state, (left, rect.y + 39), 15, theme.side_colour(side), room=room - 90)
    if not withhold:
        share = creature.hp / creature.sheet.hp
        hp = say("card.hp", hp=creature.hp, most=creature.sheet.hp)
        gui.text(hp, (rect.right, rect.y + 39), 16, face=Typeface.BOLD, align="right")
        gui.gauge(FRect(left, rect.y + 55, room, 12), share, theme.health_colour(share))
    y = rect.y + 84
    figures = (
        []
        if withhold
        else [
            *battle.rules.card_stats(battle, creature),
            CardStat(say("card.move"), budget(battle, creature)),
        ]
    )
    across = max(4, min(6, (len(figures) + 1) // 2))
    for row in range(0, len(figures), across):
        for figure, tile in zip(
            figures[row : row + across], columns(FRect(rect.x, y, rect.w, 37), across, 4), strict=False
        ):
            gui.cover(tile, say("odds.parts", name=figure.name, parts=figure.hint or figure.value))
            gui.panel(tile, theme.RAISED, 6)
            gui.text(
                figure.name, (tile.centerx, tile.y + 9), 12, theme.MUTED, align="centre", room=tile.w - 4
            )
            gui.text(
                figure.value,
                (tile.centerx, tile.y + 25),
                17,
                face=Typeface.BOLD,
                align="centre",
                room=tile.w - 4,
            )
            if figure.gauge is not None:
                track = FRect(tile.x + 4, tile.bottom - 4, tile.w - 8, 3)
                gui.gauge(track, figure.gauge, theme.health_colour(figure.gauge))
        y += 41
    x, chips = rect.x, [(each, _describe(gui, each)) for each in creature.conditions]
    if len(chips) > _MOST_CHIPS:
        rest = tuple(tip for _, tip in chips[_MOST_CHIPS - 1 :])
        chips[_MOST_CHIPS - 1 :] = [(Condition("more", f"+{len(rest)}"), say("plain", text=rest))]
    for condition, tip in chips:
        name: Value = (
            say("card.turns", name=condition.name, turns=condition.turns)
            if condition.turns
            else condition.name
        )
        chip, colour = (
            FRect(x, y, min(rect.w, gui.width(name, 14) + 34), 23),
            theme.GOOD if condition.boon else theme.WARNING,
        )
        if chip.right > rect.right + 1:
            chip.topleft = rect.x, (y := y + 26)
        gui.cover(chip, tip)
        gui.panel(chip, theme.NIGHT, 11, colour)
        gui.icon(condition.icon, (chip.x + 14, chip.centery), 15, colour)
        gui.text(name, (chip.x + 25, chip.centery), 14, room=chip.w - 30)
        x = chip.right + 4
    return y + (27 if creature.conditions else 0) - rect.y


def _describe(gui: Gui, condition: Condition) -> Phrase:
    """Modifiers with no name are a rule's own bookkeeping."""
    parts = [
        say("modifier.signed", name=say(f"stat.{modifier.stat}"), value=modifier.value)
        for modifier in condition.modifiers
        if f"stat.{modifier.stat}" in gui.translate.messages
    ]
    parts += [say("card.idle")] * condition.idle + [say(f"card.pace.{condition.pace}")] * (
        condition.pace != "full"
    )
    parts += [say("card.bleed", dice=str(loss)) for loss in condition.losses]
    return say("odds.parts", name=condition.name, parts=tuple(parts)) if parts else condition.name
