"""What kind of skirmish the player wants."""

import secrets
from functools import partial

from pygame import FRect

from game.content.loading import YAML_SUFFIXES
from game.content.maps.painting.landscapes import LANDSCAPES
from game.practice.skirmish.balancing import CHANCES
from game.practice.skirmish.generator import SkirmishRequest
from game.text import say
from game.ui.app import App
from game.ui.dialogs.file_browser import FileBrowser
from game.ui.practice.party_picker import PartyPicker, choice
from game.ui.practice.skirmish_progress import SkirmishProgress
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.widgets import Scroll, setting_row

_ANYWHERE = "any"


class SkirmishForm:
    def __init__(self, app: App) -> None:
        self.app, self.party, self.scroll = app, PartyPicker(app), Scroll()
        self.difficulty, self.landscape = "fair", _ANYWHERE

    def generate(self) -> None:
        party = self.party
        if not party.own_file and not any(hero.sheet.fights for hero in party.heroes):
            self.app.notify(say("skirmish.no_hero"))
            return
        landscape = secrets.choice(list(LANDSCAPES)) if self.landscape == _ANYWHERE else self.landscape
        heroes = party.own_file or tuple(hero.entry for hero in party.heroes)
        request = SkirmishRequest(party.rules, heroes, self.difficulty, landscape, secrets.randbits(48))
        self.app.open(SkirmishProgress(self.app, request))

    def draw(self, gui: Gui, rect: FRect) -> None:
        gui.text(say("skirmish.title"), (rect.x + 4, rect.y + 16), 25, theme.GOLD, Typeface.TITLE)
        with self.scroll.pane(gui, FRect(rect.x, rect.y + 40, rect.w, rect.h - 102)) as top:
            y = top + gui.paragraph(say("skirmish.intro"), (rect.x + 4, top), rect.w - 8, 16) + 10
            y += self._draw_party(gui, rect.move_to(top=y)) + 8
            for field, setting in (
                ("landscape", choice("skirmish.landscape", "landscape", [_ANYWHERE, *LANDSCAPES])),
                ("difficulty", choice("skirmish.difficulty", "difficulty", list(CHANCES))),
            ):
                change = partial(setattr, self, field)
                y += setting_row(gui, rect.move_to(top=y), setting, getattr(self, field), change) + 8
            low, high = map(gui.translate.percent, CHANCES[self.difficulty])
            promise = say("skirmish.chances", low=low, high=high)
            y += gui.paragraph(promise, (rect.x + 4, y - 4), rect.w - 8, 15, theme.MUTED)
            self.scroll.height = y - top
        face = FRect(rect.x, rect.bottom - 52, rect.w, 52)
        gui.button(face, say("skirmish.generate"), self.generate, "dice-multiple", "primary", size=20)

    def _draw_party(self, gui: Gui, rect: FRect) -> float:
        own, face = self.party.own_file, FRect(rect.x, rect.y + self.party.draw(gui, rect), rect.w, 32)
        name = own.name if own else say("skirmish.own_party")
        gui.button(face, name, self._browse, "folder-open", "chosen" if own else "plain", size=15)
        return face.bottom - rect.y

    def _browse(self) -> None:
        choose = partial(setattr, self.party, "own_file")
        self.app.open(FileBrowser(self.app, say("skirmish.own_party"), YAML_SUFFIXES, choose))
