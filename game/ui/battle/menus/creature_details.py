"""A creature inspected: its card, and all that the card only has room to name."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.rules.commands import AskAgain
from game.rules.creature import Creature
from game.session.session import Session
from game.text import say
from game.ui.battle.display import BattleDisplay
from game.ui.battle.panels.creature_card import condition_facts, draw_card
from game.ui.battle.panels.creature_facts import Fact, facts_of
from game.ui.dialogs.base import Dialog
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Button, Gui

_CARD_WIDTH = 310


class CreatureDetails(Dialog):
    width = 820

    def __init__(self, display: BattleDisplay, session: Session, creature: Creature) -> None:
        super().__init__(display.app, say("card.title"))
        self._display, self.creature, self._ask_again = (
            display,
            creature,
            ask_again_buttons(session, creature),
        )
        own = [] if display.withholds(creature) else facts_of(creature)
        lasting = condition_facts(
            self.app.gui.translate, display.battle, creature, withholding=display.withholding
        )
        self.facts = own + [fact for _, fact in lasting]
        attacks = () if display.withholds(creature) else display.battle.rules.attacks(creature)
        self._attacks = [
            Fact(each.icon, each.name, say("bar.tip", name=each.name, hint=each.hint()))
            for each in attacks
            if not each.rare
        ]

    def body(self, gui: Gui, rect: FRect) -> float:
        display, card = self._display, FRect(rect.x + 4, rect.y + 2, min(_CARD_WIDTH, rect.w - 4), rect.h)
        portraits, withholding = display.art.portraits, display.withholding
        foot = card.y + draw_card(
            gui, card, display.battle, self.creature, portraits, withholding=withholding
        )
        x, y = (card.right + 20, rect.y) if rect.w > 2 * _CARD_WIDTH else (rect.x, foot + 8)
        for fact in (*self._attacks, *self.facts):
            gui.icon(fact.icon, (x + 10, y + 11), 18, theme.GOLD)
            y += gui.paragraph(gui.translate.heading(fact.full), (x + 30, y), rect.right - x - 30) + 8
        for button in self._ask_again:
            gui.button(
                FRect(x, y, rect.right - x, 36), button.name, self.leave_with(button.callback), button.icon
            )
            y += 42
        return max(y, foot) - rect.y


def ask_again_buttons(session: Session, creature: Creature) -> Sequence[Button]:
    """One for each topic on which the creature has a standing answer."""
    return [
        Button(
            say("always.ask_again", topic=say(f"always.{topic}")),
            partial(session.try_play, AskAgain(creature.id, topic)),
            "repeat-off",
        )
        for topic in dict.fromkeys(answer.topic for answer in creature.standing_answers)
    ]
