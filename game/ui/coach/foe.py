"""What the foe pointed at could do in its next turn: its attacks, their reach, and whom they threaten."""

from pygame import FRect

from game.ai.positioning.threat_overlay import FoeReach
from game.rules.actions.attacks import Attack
from game.rules.battle import Battle
from game.rules.creature import Creature
from game.text import listed, say
from game.ui.board.painter import BoardPainter
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import LEADING
from game.ui.toolkit.gui import Gui

_MOST_ATTACKS = 4


def draw_reach(painter: BoardPainter, battle: Battle, reach: FoeReach) -> None:
    """Beneath the tokens."""
    painter.region(reach.squares, theme.BAD, 0.22)
    for victim in map(battle.creatures.__getitem__, reach.victims):
        painter.halo(victim.at, victim.size, theme.DANGER)


def draw_attacks(gui: Gui, rect: FRect, battle: Battle, foe: Creature, reach: FoeReach | None) -> float:
    """A line for each, then its possible victims; the height used."""
    attacks = [a for a in battle.rules.actions(foe) if isinstance(a, Attack) and a.offered(battle, foe)]
    y = rect.y + 2
    for attack in attacks[:_MOST_ATTACKS]:
        hint = gui.translate(attack.hint()).partition("\n")[0]
        words = say("bar.tip", name=gui.translate.heading(attack.name), hint=hint)
        colour = theme.FAINT if attack.uses_left(foe) == 0 else theme.TEXT
        gui.icon(attack.icon, (rect.x + 8, y + 9), 15, theme.GOLD)
        y += gui.paragraph(words, (rect.x + 22, y), rect.w - 22, 14, colour, 2)
    if more := tuple(attack.name for attack in attacks[_MOST_ATTACKS:]):
        y += gui.paragraph(say("foe.also", names=more), (rect.x + 22, y), rect.w - 22, 14, theme.MUTED, 2)
    if reach is None:
        return y + 15 * LEADING + 2 - rect.y
    names = tuple(battle.creatures[victim].who for victim in reach.victims)
    words, colour = (
        (say("foe.threatens", names=listed(names)), theme.BAD)
        if names
        else (say("foe.harmless"), theme.MUTED)
    )
    gui.icon("target", (rect.x + 8, y + 11), 16, colour)
    return y + 2 + gui.paragraph(words, (rect.x + 22, y + 2), rect.w - 22, 15, colour, 2) - rect.y
