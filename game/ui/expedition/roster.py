"""The heroes of an expedition, living and lost."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.practice.expedition.story import Story
from game.rules.actions.attacks import AimedAction
from game.rules.actions.gear import item_icon
from game.rules.battle import Battle
from game.rules.creature import POTION, Creature
from game.rules.downtime.halts import GRAVE_WOUND, Tend, cures_of
from game.rules.downtime.loot import name_with_count
from game.rules.downtime.party import party_of
from game.rules.effects.types import Condition
from game.rules.items.belongings import belongings
from game.text import Text, Value, say, term
from game.ui.app import App
from game.ui.board.portraits import Portraits
from game.ui.dialogs.menu import SUBMENU, Menu
from game.ui.party.loot_tab import open_item_menu
from game.ui.party.tab import Play
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Button, Gui

_ROW, _MOST_BADGES = 52, 4


class Roster:
    def __init__(self, battle: Battle, story: Story, portraits: Portraits) -> None:
        self._story, self._portraits = story, portraits
        self._members = [
            (member, _badges(battle, member), _used_up(battle, member)) for member in party_of(battle)
        ]

    def draw(self, gui: Gui, rect: FRect, pick: Callable[[Creature, FRect], object] | None = None) -> float:
        """Without `pick`, it tells of their deeds rather than their supplies. Gives its height."""
        row = rect.move_to(h=_ROW - 4)
        for member, badges, used_up in self._members:
            if pick:
                tips = [
                    say("expedition.hero.grave") if harm.key == GRAVE_WOUND.key else harm.name
                    for harm in _harms(member)
                ]
                tips += [say("expedition.hero.spent", names=used_up)] if used_up else []
                tip = "\n".join(map(gui.translate, [*tips, say("expedition.hero.tip")]))
                gui.blank_button(row, member.name, partial(pick, member, row), tip=tip)
                remark = say("expedition.hero.spent_count", count=len(used_up)) if used_up else ""
            else:
                gui.panel(row, theme.PANEL, 7, theme.EDGE)
                remark = say("expedition.hero.dealt", count=self._story.dealt[member.sheet.name])
            left = self._draw_name(gui, row, member, remark if member.sheet.fights else "", row.w - 150)
            for number, (icon, colour) in enumerate(badges):
                gui.icon(icon, (left + 12 + 16 * number, row.y + 15), 17, colour)
            share, hp = member.hp / member.sheet.hp, say("card.hp", hp=member.hp, most=member.sheet.hp)
            gui.text(hp, (row.right - 10, row.y + 16), 15, face=Typeface.BOLD, align="right")
            gui.gauge(FRect(row.right - 88, row.y + 30, 78, 8), share, theme.health_colour(share))
            row = row.move(0, _ROW)
        for hero, road in self._story.fallen:
            gui.panel(row, theme.NIGHT, 7, theme.EDGE)
            self._draw_name(
                gui, row, hero, say("expedition.hero.fell_at", place=term(road.place)), row.w - 90
            )
            gui.icon("skull", (row.right - 22, row.centery), 24, theme.FAINT)
            row = row.move(0, _ROW)
        return row.y - rect.y

    def _draw_name(self, gui: Gui, row: FRect, hero: Creature, remark: Value, room: float) -> float:
        """Where the name ends."""
        box, left = gui.pixels(FRect(row.x + 3, row.y + 2, 44, 44)), row.x + 54
        gui.surface.blit(self._portraits.token(hero.sheet, 0, box.w, fallen=not hero.alive), box)
        gui.text(remark, (left, row.y + 35), 13, theme.MUTED, room=room)
        colour = theme.TEXT if hero.alive else theme.MUTED
        return left + gui.text(hero.name, (left, row.y + 15), 17, colour, Typeface.TITLE, room=room)


def open_hero_menu(app: App, battle: Battle, play: Play, hero: Creature, row: FRect) -> None:
    """The cures that anyone has for it, and what it could hand over."""
    entries: list[Button | Text] = []
    for healer in party_of(battle) if hero.hp < hero.sheet.hp else ():
        for cure in cures_of(battle, healer):
            name, left = say("expedition.hero.cure", cure=cure.name, who=healer.name), cure.uses_left(healer)
            aside = say("expedition.hero.left", count=left) if left else ""
            tend = partial(play, Tend(healer.id, cure.key, hero.id))
            entries.append(
                Button(app.gui.translate.heading(name), tend, cure.icon, aside=aside, tip=cure.hint())
            )
    entries[:0] = [say("expedition.hero.heal", who=hero.name)] * bool(entries)
    entries.append(say("expedition.hero.carries", who=hero.name))
    for item, count in Counter(belongings(battle, hero)).items():
        give = partial(open_item_menu, app, battle, play, row, item, hero.id)
        words = app.gui.translate.heading(name_with_count(item.name, count))
        entries.append(Button(words, give, item_icon(item), SUBMENU))
    app.open(Menu(app, row.topright, entries))


def _badges(battle: Battle, hero: Creature) -> Sequence[tuple[str, theme.Colour]]:
    """What it suffers from, and its potions."""
    potions = (item for item in belongings(battle, hero) if item.kind == POTION)
    harms = ((harm.icon, theme.BAD) for harm in _harms(hero))
    return [*harms, *((item_icon(potion), theme.GOOD) for potion in potions)][:_MOST_BADGES]


def _harms(hero: Creature) -> list[Condition]:
    """Those that have outlasted a battle, such as a lost arm."""
    return [condition for condition in hero.conditions if not condition.boon]


def _used_up(battle: Battle, hero: Creature) -> tuple[Text | str, ...]:
    """The spells and powers that a night would give back."""
    actions = battle.rules.actions(hero)
    spent = (each for each in actions if isinstance(each, AimedAction) and each.uses_left(hero) == 0)
    return tuple(each.name for each in spent if not each.aimed.is_consumable)
