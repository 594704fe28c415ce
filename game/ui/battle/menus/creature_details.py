"""All that a creature's card only has room to name."""

from pygame import FRect

from game.rules.creature import Creature
from game.ui.battle.display import BattleDisplay
from game.ui.battle.panels.creature_card import condition_facts
from game.ui.battle.panels.creature_facts import facts_of
from game.ui.dialogs.base import Dialog
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui


class CreatureDetails(Dialog):
    width = 720

    def __init__(self, display: BattleDisplay, creature: Creature) -> None:
        super().__init__(display.app, creature.name)
        own = [] if display.withholds(creature) else facts_of(creature)
        lasting = condition_facts(
            self.app.gui.translate, display.battle, creature, withholding=display.withholding
        )
        self.facts = own + [fact for _, fact in lasting]

    def body(self, gui: Gui, rect: FRect) -> float:
        y = rect.y
        for fact in self.facts:
            gui.icon(fact.icon, (rect.x + 10, y + 11), 18, theme.GOLD)
            y += gui.paragraph(gui.translate.heading(fact.full), (rect.x + 30, y), rect.w - 30) + 8
        return y - rect.y
