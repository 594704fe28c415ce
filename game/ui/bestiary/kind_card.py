"""A kind's card in the bestiary: the card that it would have in play, then its attacks and its notes."""

from pygame import FRect

from game.content.creatures.creature_files import battle_without_map
from game.rules.battle import Battle
from game.rules.ruleset import Ruleset
from game.text import Value, say, term
from game.ui.battle.panels.creature_card import draw_card
from game.ui.bestiary.listing import ListedKind, type_name
from game.ui.board.portraits import Portraits
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.widgets import Scroll


class KindCard:
    def __init__(self, kind: ListedKind, rules: Ruleset, portraits: Portraits) -> None:
        self.kind, self._portraits, self._scroll = kind, portraits, Scroll()
        self._battle = battle_without_map(rules, [kind.recruit]) if kind.recruit else None
        self._paragraphs = (
            _paragraphs(self._battle) if self._battle else [(m, theme.BAD) for m in kind.mistakes]
        )

    def draw(self, gui: Gui, rect: FRect) -> None:
        with self._scroll.pane(gui, rect) as top:
            y, left, width = top + 2, rect.x + 4, rect.w - 4
            if battle := self._battle:
                creature = battle.present()[0]
                caption = gui.translate.heading(type_name(creature.sheet.creature_type))
                box, faces = FRect(left, y, width, 0), self._portraits
                y += draw_card(gui, box, battle, creature, faces, caption=caption, in_full=True) + 4
            for text, colour in self._paragraphs:
                y += gui.paragraph(gui.translate.heading(text), (left, y), width, 15, colour) + 4
        self._scroll.height = y - top


def _paragraphs(battle: Battle) -> list[tuple[Value, theme.Colour]]:
    creature = battle.present()[0]
    sheet, attacks = creature.sheet, battle.rules.attacks(creature)
    described = [(attack.name, attack.hint()) for attack in attacks if not attack.rare]
    traits = [(term(trait.name), term(trait.text)) for trait in sheet.traits if trait.text]
    return [
        *((say("bestiary.entry", name=name, text=text), theme.TEXT) for name, text in described),
        *((say("bestiary.entry", name=name, text=text), theme.MUTED) for name, text in traits),
        *((term(line), theme.MUTED) for line in sheet.notes.splitlines()),
    ]
