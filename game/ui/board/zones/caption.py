"""What the zones and auras on a square do, and how long they last."""

from dataclasses import replace

from pygame import FRect

from game.board.squares import Square
from game.rules.battle import Battle
from game.rules.effects.describe import describe_zone
from game.rules.effects.types import Zone
from game.rules.effects.zones import ICONS, auras_on
from game.text import Text, say
from game.ui.board.zones.layer import COLOURS
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import LEADING
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Gui

_WIDTH, _MOST = 320, 3


def what_zone_does(battle: Battle, zone: Zone, *, withhold: bool) -> tuple[Text, ...]:
    """`withhold` leaves out the dice and the DC of one that is not the party's own."""
    source = battle.find(zone.source)
    secret = withhold and not (source and source.side == battle.party)
    return describe_zone(replace(zone, effects=(), modifiers=(), only=()) if secret else zone)


def draw_zone_captions(gui: Gui, viewport: FRect, battle: Battle, square: Square, *, withhold: bool) -> None:
    """In a corner of the board, where they hide no path and no target."""
    there = [zone for zone in (*battle.zones, *auras_on(battle)) if square in zone.squares]
    bottom = viewport.bottom - 8
    for zone in there[:_MOST]:
        name, lasting = gui.translate.heading(zone.name), _lasting(battle, zone)
        parts = what_zone_does(battle, zone, withhold=withhold)
        lines = (
            gui.lines(gui.translate.heading(say("plain", text=parts)), _WIDTH - 20, 14)[:4] if parts else []
        )
        box = FRect(viewport.x + 8, 0, _WIDTH, 32 + len(lines) * 14 * LEADING).move_to(bottom=bottom)
        gui.panel(box, theme.faded(theme.NIGHT, 0.92), 8, COLOURS[zone.look])
        gui.icon(ICONS[zone.look], (box.x + 18, box.y + 16), 18, COLOURS[zone.look])
        used = gui.text(lasting, (box.right - 10, box.y + 16), 14, theme.MUTED, align="right", room=150)
        gui.text(name, (box.x + 33, box.y + 16), 16, face=Typeface.BOLD, room=box.w - used - 50)
        gui.write(lines, (box.x + 10, box.y + 27), 14)
        bottom = box.y - 4


def _lasting(battle: Battle, zone: Zone) -> Text:
    if zone.aura and zone.source is not None:
        return say("zone.aura_of", who=battle.creatures[zone.source].who)
    return say("zone.rounds_left", rounds=zone.clock.left) if zone.clock else say("zone.stays")
