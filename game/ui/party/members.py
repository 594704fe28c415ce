"""One row for each member of the party: hit points, experience, gold and what it carries."""

from collections import Counter
from functools import partial

from pygame import FRect

from game.rules.actions.gear import item_icon
from game.rules.creature import Creature, Item
from game.rules.downtime.loot import name_with_count
from game.rules.downtime.party import party_of
from game.rules.items.belongings import belongings
from game.text import say
from game.ui.board.portraits import side_indices
from game.ui.party.loot_tab import open_item_menu
from game.ui.party.tab import Tab
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Gui

_HEAD, _CHIP, _GAUGE = 60, 28, 110


class MemberRows:
    def __init__(self, tab: Tab) -> None:
        self.tab, self.battle = tab, tab.known
        self.rows = [(member, Counter(belongings(self.battle, member))) for member in party_of(self.battle)]

    def draw(self, gui: Gui, rect: FRect) -> float:
        y = rect.y
        for member, items in self.rows:
            chips = _lay_out_chips(gui, FRect(rect.x + 10, y + _HEAD, rect.w - 20, 0), items)
            row = FRect(rect.x, y, rect.w, (chips[-1].bottom + 8 if chips else y + _HEAD + 2) - y)
            gui.panel(row, theme.PANEL, 9, theme.EDGE)
            self._draw_head(gui, FRect(row.x + 6, y + 4, row.w - 18 - self.tab.margin, 52), member)
            beside = FRect(row.right - self.tab.margin, y + 4, self.tab.margin - 10, 52)
            self.tab.draw_beside(gui, beside, member)
            for chip, (item, count) in zip(chips, items.items(), strict=True):
                self._draw_chip(gui, chip, member, item, count)
            y = row.bottom + 6
        return y - rect.y

    def _draw_head(self, gui: Gui, rect: FRect, member: Creature) -> None:
        sheet, box = member.sheet, gui.pixels(FRect(rect.topleft, (rect.h, rect.h)))
        side, portraits = side_indices(self.battle)[member.side], self.tab.display.art.portraits
        gui.surface.blit(portraits.token(sheet, side, box.w, fallen=not member.standing), box)
        width = _GAUGE if rect.w > 2.4 * _GAUGE else 0  # With large text, the name comes first.
        left, gauge = rect.x + rect.h + 6, FRect(rect.right - width, rect.y + 33, width, 9)
        gui.text(member.name, (left, rect.y + 15), 19, face=Typeface.TITLE, room=gauge.x - left - 8)
        if sheet.fights:
            level = self.battle.rules.downtime.level_earned(member)
            words = say(
                "party.figures_level" if level else "party.figures",
                xp=sheet.xp,
                gold=sheet.gold,
                level=level or 0,
            )
            colour = theme.BRIGHT_GOLD if level else theme.MUTED
            gui.text(words, (left, rect.y + 38), 15, colour, room=gauge.x - left - 8)
        if width:
            hp, share = say("card.hp", hp=member.hp, most=sheet.hp), member.hp / sheet.hp
            gui.text(hp, (gauge.right, rect.y + 17), face=Typeface.BOLD, align="right")
            gui.gauge(gauge, share, theme.health_colour(share))

    def _draw_chip(self, gui: Gui, chip: FRect, member: Creature, item: Item, count: int) -> None:
        tab, name = self.tab, name_with_count(item.name, count)
        offer = partial(open_item_menu, tab.app, self.battle, tab.play, chip, item, member.id)
        gui.blank_button(
            chip, say("party.item_of", item=name, who=member.name), offer, tip=say("party.give_tip")
        )
        gui.icon(item_icon(item), (chip.x + 14, chip.centery), 15, theme.MUTED)
        gui.text(name, (chip.x + 26, chip.centery), 14, room=chip.w - 30)


def _lay_out_chips(gui: Gui, rect: FRect, items: Counter[Item]) -> list[FRect]:
    chips, (x, y) = [], rect.topleft
    for item, count in items.items():
        width = min(rect.w, gui.width(name_with_count(item.name, count), 14) + 36)
        if x + width > rect.right + 0.5:
            x, y = rect.x, y + _CHIP
        chips.append(FRect(x, y, width, _CHIP - 3))
        x += width + 4
    return chips
