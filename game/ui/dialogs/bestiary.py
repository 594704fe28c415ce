"""Picking a creature from the bestiary."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.content.creatures.bestiary import Bestiary
from game.fuzzy_match import fold
from game.play.log import side_name
from game.rules.creature import FOES, USUAL_SIDES
from game.rules.turns.deployment import Recruit
from game.text import say
from game.ui.app import App
from game.ui.board.portraits import Portraits
from game.ui.dialogs.base import Dialog
from game.ui.dialogs.creature_tile import draw_creature_tile
from game.ui.toolkit.gui import Button, Gui, grid
from game.ui.toolkit.text_box import TextBox
from game.ui.toolkit.widgets import ROW, chips, draw_text_box, switch


class KindPicker(Dialog):
    width = 800
    first_focus = 0

    def __init__(
        self,
        app: App,
        bestiary: Bestiary,
        portraits: Portraits,
        choose: Callable[[str], object],
        for_players: bool,
    ) -> None:
        """`for_players` leaves out the GM's own kinds until the GM asks for them."""
        super().__init__(app, say("field.bestiary"))
        self.rules, self.portraits, self.choose = bestiary.rules, portraits, choose
        self.recruits = {
            kind: found for kind in bestiary.kinds() if (found := bestiary.recruit_of_kind(kind))
        }
        self.secret = set(bestiary.own_kinds() if for_players else ())
        self.search, self.side_index = TextBox(), 0

    def body(self, gui: Gui, rect: FRect) -> float:
        hint = say("bestiary.search")
        draw_text_box(gui, rect.move_to(w=rect.w - 160, h=ROW), self.search, hint, hint)
        y = rect.y + self._draw_settings(gui, rect) + 8
        # The dialog keeps its size while a search narrows the list.
        tiles, height = grid(rect.move_to(top=y), len(self.recruits.keys() - self.secret), 4, 54, (6, 6))
        for tile, (kind, recruit) in zip(tiles, self._found(), strict=False):
            sheet = self.rules.read(recruit.sheet_json, self.rules.sheet_form)
            health = say("bestiary.hp", hp=sheet.hp)
            gui.blank_button(tile, recruit.name, self.leave_with(self.choose, kind))
            draw_creature_tile(gui, tile, self.portraits, sheet, recruit.name, health, self.side_index)
        return y + height - rect.y

    def buttons(self) -> Sequence[Button]:
        reveal = [Button(say("bestiary.reveal"), self.secret.clear, "incognito")] if self.secret else []
        best = self._found()[:1] if self.search.text else []
        pick = [Button(recruit.name, self.leave_with(self.choose, kind), "plus") for kind, recruit in best]
        return [*reveal, self.cancel_button, *pick]

    def _draw_settings(self, gui: Gui, rect: FRect) -> float:
        """Beside and under the search box; the height of both."""
        return ROW

    def _found(self) -> list[tuple[str, Recruit]]:
        wanted, translate = fold(self.search.text), self.app.gui.translate
        listed = (pair for pair in self.recruits.items() if pair[0] not in self.secret)
        return [(kind, recruit) for kind, recruit in listed if wanted in fold(translate(recruit.name))]


class BestiaryDialog(KindPicker):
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
        def choose(kind: str) -> None:
            add(replace(self.recruits[kind], side=self.sides[self.side_index], hidden=self.hidden))

        super().__init__(app, bestiary, portraits, choose, for_players)
        self.sides = list(dict.fromkeys([*USUAL_SIDES, *sides]))
        self.side_index, self.hidden = self.sides.index(side), False

    def _draw_settings(self, gui: Gui, rect: FRect) -> float:
        hiding, row = FRect(rect.right - 130, rect.y, 130, ROW), rect.move(0, ROW + 8)
        switch(gui, hiding, say("field.hidden"), self.hidden, partial(setattr, self, "hidden"))
        sides = list(enumerate(map(side_name, self.sides)))
        return ROW + 8 + chips(gui, row, sides, self.side_index, partial(setattr, self, "side_index"))
