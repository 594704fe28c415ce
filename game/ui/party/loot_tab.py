"""The tab of what is left to search, and of what lies on the ground."""

from collections import Counter
from functools import partial

from pygame import FRect

from game.board.squares import Square
from game.rules.actions.gear import item_icon
from game.rules.battle import Battle, Chest
from game.rules.creature import EQUIPMENT, Creature, Item
from game.rules.downtime.armour import WearArmour, can_wear
from game.rules.downtime.loot import HandOver, Search, name_with_count, unsearched
from game.rules.downtime.party import party_of
from game.text import Text, say, term
from game.ui.app import App
from game.ui.battle.display import BattleDisplay
from game.ui.dialogs.menu import Menu
from game.ui.party.tab import Play, Tab, heading
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Button, Gui

_LINE = 32


class LootTab(Tab):
    name, icon = say("party.tab.loot"), "treasure-chest"

    def __init__(self, display: BattleDisplay, play: Play) -> None:
        super().__init__(display, play)
        self.sources = unsearched(self.known)
        self.lying = Counter(self.known.ground_items)

    def draw(self, gui: Gui, rect: FRect) -> float:
        y = rect.y
        if self.lying:
            y += heading(gui, rect, y, say("party.on_the_ground"))
        for (at, item), count in self.lying.items():
            line = FRect(rect.x, y, rect.w, _LINE - 3)
            offer = partial(open_item_menu, self.app, self.known, self.play, line, item, at)
            _draw_line(
                gui, line, Button(name_with_count(item.name, count), offer, item_icon(item)), "party.give_tip"
            )
            y += _LINE
        if self.sources:
            y += heading(gui, rect, y, say("party.to_search"))
        for source in self.sources:
            icon = ("lock" if source.locked else self.icon) if isinstance(source, Chest) else "skull"
            search = Button(source.name, partial(self.play, Search(source.squares[:1])), icon)
            _draw_line(gui, FRect(rect.x, y, rect.w, _LINE - 3), search, "party.search_tip")
            y += _LINE
        return y - rect.y or gui.paragraph(say("party.no_loot"), rect.topleft, rect.w, 16, theme.MUTED)

    def main_button(self) -> Button | None:
        """Chests are left out, since the way to one may be trapped."""
        fallen = tuple(source.at for source in self.sources if isinstance(source, Creature))
        return (
            Button(say("party.search_all"), partial(self.play, Search(fallen)), "magnify") if fallen else None
        )


def open_item_menu(
    app: App, battle: Battle, play: Play, under: FRect, item: Item, giver: int | Square
) -> None:
    takers = (c for c in party_of(battle) if c.id != giver and (c.sheet.fights or item.kind == EQUIPMENT))
    entries: list[Button | Text] = [say("plain", text=app.gui.translate.heading(term(item.name)))]
    entries += [
        Button(
            say("party.give_to", who=taker.name), partial(play, HandOver(item, giver, taker.id)), "account"
        )
        for taker in takers
    ]
    if isinstance(giver, int):
        if can_wear(battle, battle.creatures[giver], item):
            entries.insert(
                1, Button(say("party.wear"), partial(play, WearArmour(giver, item)), "tshirt-crew")
            )
        entries.append(
            Button(say("party.put_down"), partial(play, HandOver(item, giver, None)), "arrow-down")
        )
    app.open(Menu(app, under.bottomleft, entries))


def _draw_line(gui: Gui, rect: FRect, button: Button, tip: str) -> None:
    gui.blank_button(rect, button.name, button.callback, tip=say(tip))
    gui.icon(button.icon, (rect.x + 17, rect.centery), 18, theme.MUTED)
    gui.text(button.name, (rect.x + 34, rect.centery), room=rect.w - 42)
