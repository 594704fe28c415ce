"""Adding a creature from the bestiary, or from a pasted stat block."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame
from pygame import Event, FRect

from game.content.creatures.bestiary import Bestiary
from game.content.creatures.pasted_kinds import PastedKinds
from game.content.problems import FileRefusedError
from game.play.log import side_name
from game.rules.creature import FOES, USUAL_SIDES
from game.rules.turns.deployment import Recruit
from game.text import say
from game.ui.app import App
from game.ui.bestiary.listing import KindFilter, ListedKind
from game.ui.bestiary.pasting import Paster
from game.ui.bestiary.picker import KindPicker
from game.ui.board.portraits import Portraits
from game.ui.dialogs.message import Confirmation, show_problems
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Button, Gui, Hotspot
from game.ui.toolkit.keys import control
from game.ui.toolkit.widgets import ROW, chips, switch


class RecruitPicker(KindPicker):
    """Also asks for the creature's side, and whether it is hidden."""

    def __init__(
        self,
        app: App,
        bestiary: Bestiary,
        portraits: Portraits,
        sides: Sequence[str],
        add: Callable[[Recruit], object],
        side: str = FOES,
        for_players: bool = False,
    ) -> None:
        super().__init__(app, bestiary, portraits, lambda key: None, for_players)
        self.add, self.sides = add, list(dict.fromkeys([*USUAL_SIDES, *sides]))
        self.side_index, self.hidden = self.sides.index(side), False
        self._sides_height: float = ROW

    def _take(self, kind: ListedKind) -> None:
        if kind.recruit:
            self.add(replace(kind.recruit, side=self.sides[self.side_index], hidden=self.hidden))

    def _draw_settings(self, gui: Gui, rect: FRect) -> float:
        # Sides may take several rows, whose height is known once they have been drawn.
        row = FRect(rect.x, rect.bottom - self._sides_height, rect.w - 150, ROW)
        sides = list(enumerate(map(side_name, self.sides)))
        self._sides_height = chips(gui, row, sides, self.side_index, partial(setattr, self, "side_index"))
        hiding = FRect(rect.right - 130, rect.bottom - ROW, 130, ROW)
        switch(gui, hiding, say("field.hidden"), self.hidden, partial(setattr, self, "hidden"))
        return self._sides_height + 10


class BestiaryDialog(RecruitPicker):
    """Also takes pasted stat blocks, and lists those pasted before."""

    def __init__(
        self,
        app: App,
        bestiary: Bestiary,
        portraits: Portraits,
        sides: Sequence[str],
        add: Callable[[Recruit], object],
        side: str = FOES,
        for_players: bool = False,
    ) -> None:
        super().__init__(app, bestiary, portraits, sides, add, side, for_players)
        self.pasted = PastedKinds(self.rules)
        self.paster = Paster(self.app, self.pasted, self._show_pasted)
        self.box.paste_long, self.on_drop = self.paster.paste, self.paster.paste_file
        self._read_pasted()

    def buttons(self) -> Sequence[Button]:
        paste = Button(say("bestiary.paste"), self._paste, "content-paste")
        return [*[paste] * self.rules.reads_stat_blocks, *super().buttons()]

    def key(self, event: Event) -> None:
        if event.key == pygame.K_v and control(event):
            self._paste()
        else:
            super().key(event)

    def _draw_tile_button(self, gui: Gui, rect: FRect, kind: ListedKind) -> None:
        if kind.origin != "pasted":
            super()._draw_tile_button(gui, rect, kind)
            return
        name = say("bestiary.forget", name=kind.name)
        delete = Button(say("bestiary.forget.yes"), partial(self._forget, kind), "delete")
        warning = say("bestiary.forget.warning", name=kind.name)
        ask = partial(self.app.open, Confirmation(self.app, name, warning, delete, say("ui.cancel")))
        gui.add_hotspot(Hotspot(rect, gui.translate(name), ask, name, tab_stop=False))
        gui.icon("delete-outline", rect.center, 17, theme.GOLD)

    def _paste(self) -> None:
        self.paster.paste(pygame.scrap.get_text())

    def _read_pasted(self) -> None:
        self.kinds = [kind for kind in self.kinds if kind.origin != "pasted"]
        try:
            pasted = self.pasted.bestiary()
            self.kinds += [ListedKind(pasted, key, "pasted", self.languages) for key in pasted.own_kinds()]
        except FileRefusedError as refusal:
            self.error = refusal.problems[0].message
        self._filter()

    def _show_pasted(self, keys: Sequence[str]) -> None:
        self.app.wait_for(self._read_pasted)
        self.fresh = {kind for kind in self.kinds if kind.origin == "pasted" and kind.key in keys}
        self.box.text, self.search = "", KindFilter()
        self._filter()

    def _forget(self, kind: ListedKind) -> None:
        try:
            self.pasted.remove(kind.key)
        except FileRefusedError as refusal:
            show_problems(self.app, refusal.problems)
        self.app.wait_for(self._read_pasted)
