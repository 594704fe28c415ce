"""Picking a ruleset, and a party among its shipped heroes."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.practice.skirmish.heroes import HeroChoice, hero_choices
from game.rules.actions.action import Setting
from game.rules.rulesets import DEFAULT, ruleset_names
from game.text import say
from game.ui.app import App
from game.ui.board.portraits import Portraits
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui, grid
from game.ui.toolkit.widgets import setting_row

_ACROSS, _TILE = 5, 78


class PartyPicker:
    def __init__(self, app: App) -> None:
        self._app, self._portraits = app, Portraits({})
        self.own_file: Path | None = None
        """A party file that stands in for the heroes, until one of them is clicked."""
        self._choose_rules(DEFAULT)

    @property
    def heroes(self) -> list[HeroChoice]:
        return [hero for hero, picked in zip(self._choices, self._picked, strict=True) if picked]

    def draw(self, gui: Gui, rect: FRect) -> float:
        """From the top of `rect`; its height."""
        rules = choice("field.rules", "rules", ruleset_names())
        y = rect.y + setting_row(gui, rect, rules, self.rules, self._change_rules) + 8
        gui.text(say("skirmish.party"), (rect.x + 4, y + 11), 15, theme.MUTED)
        tiles, height = grid(rect.move_to(top=y + 24), len(self._choices), _ACROSS, _TILE, (4, 4))
        for index, (tile, hero) in enumerate(zip(tiles, self._choices, strict=True)):
            picked = self._picked[index] and not self.own_file
            gui.blank_button(tile, hero.name, partial(self._toggle, index), "chosen" if picked else "plain")
            box = gui.pixels(FRect(tile.centerx - 25, tile.y + 5, 50, 50))
            gui.surface.blit(self._portraits.token(hero.sheet, 0, box.w, fallen=not picked), box)
            colour = theme.TEXT if picked else theme.MUTED
            gui.text(hero.name, (tile.centerx, tile.bottom - 12), 14, colour, align="centre", room=tile.w - 6)
        return y + 24 + height - rect.y

    def _choose_rules(self, rules: str) -> None:
        self.rules, self._choices = rules, hero_choices(rules)
        self._picked = [hero.usual for hero in self._choices]

    def _change_rules(self, rules: str) -> None:
        self._app.wait_for(partial(self._choose_rules, rules))

    def _toggle(self, index: int) -> None:
        self._picked[index], self.own_file = bool(self.own_file) or not self._picked[index], None


def choice(name: str, prefix: str, keys: list[str]) -> Setting:
    return Setting(name, say(name), choices=tuple((key, say(f"{prefix}.{key}")) for key in keys))
