"""The dialog in which the GM sets an encounter's objectives."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.board.squares import Square
from game.content.objectives import already_there, contradiction, names_on_board, room_squares, square_refusal
from game.rules.actions.action import Setting
from game.rules.creature import FOES
from game.rules.objectives import MOST_ROUNDS, Kind, Objective
from game.text import say, term
from game.ui.board.objectives import ICONS
from game.ui.dialogs.base import Dialog
from game.ui.preparation.placement import Placement
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Button, Gui
from game.ui.toolkit.widgets import ROW, chips, stepper

_TIMED: tuple[Kind, ...] = "hold", "survive", "within"


class ObjectivesDialog(Dialog):
    """Each change is made at once."""

    width = 760

    def __init__(self, placement: Placement) -> None:
        super().__init__(placement.app, say("field.objectives"))
        self.placement = placement
        self.kind: Kind = "reach"
        self.rounds = 3

    def body(self, gui: Gui, rect: FRect) -> float:
        y, objectives = rect.y, self.placement.encounter.objectives
        for objective in objectives:
            gui.icon(ICONS[objective.kind], (rect.x + 12, y + 13), 20, theme.GOLD)
            remove = say("objective.remove", objective=objective.label)
            gui.icon_button(
                FRect(rect.right - 32, y - 2, 32, 30), "delete", remove, partial(self._remove, objective)
            )
            y += max(ROW, 8 + gui.paragraph(objective.rule, (rect.x + 30, y + 2), rect.w - 70))
        told = say("objective.or_fell_all" if objectives else "objective.none")
        y += gui.paragraph(told, (rect.x, y), rect.w, 15, theme.MUTED) + 12
        gui.fill(FRect(rect.x, y, rect.w, 1), theme.EDGE)
        kinds = [(kind, say(f"objective.kind.{kind}")) for kind in ICONS]
        y += 12 + chips(gui, rect.move_to(top=y + 12), kinds, self.kind, partial(setattr, self, "kind")) + 8
        if self.kind in _TIMED:
            setting = Setting("rounds", say("field.rounds"), low=1, high=MOST_ROUNDS)
            stepper(gui, FRect(rect.x, y, 240, ROW), setting, self.rounds, partial(setattr, self, "rounds"))
            y += ROW + 8
        y += gui.paragraph(say("objective.click_to_add"), (rect.x, y), rect.w, 15, theme.MUTED) + 6
        offers = [(offer, offer.name or offer.label) for offer in self._offers()]
        if self.kind in ("reach", "hold"):
            gui.button(
                FRect(rect.x, y, 280, ROW),
                say("objective.pick_square"),
                self._pick_square,
                "crosshairs",
                size=15,
            )
            y += ROW + 6
        return y + chips(gui, rect.move_to(top=y), offers, None, self._add) - rect.y

    def buttons(self) -> Sequence[Button]:
        return [Button(say("map_editor.done"), self.leave, "check")]

    @property
    def _blank(self) -> Objective:
        return Objective(self.kind, rounds=self.rounds if self.kind in _TIMED else 0)

    def _offers(self) -> list[Objective]:
        """All that could be added, of the chosen kind."""
        blank, encounter = self._blank, self.placement.encounter
        if blank.names_creatures:
            unfit = encounter.party if self.kind == "fell" else FOES
            return [replace(blank, name=name) for name, side in names_on_board(encounter) if side != unfit]
        if self.kind not in ("reach", "hold"):
            return [blank]
        board = encounter.map.board
        rooms = {room.name: room_squares(board, room.name) for room in board.rooms if room.name}
        return [
            replace(blank, name=term(name), squares=squares) for name, squares in rooms.items() if squares
        ]

    def _add(self, new: Objective) -> None:
        """It takes the place of one that differs only by its rounds."""
        encounter = self.placement.encounter
        others = [each for each in encounter.objectives if replace(each, rounds=new.rounds) != new]
        self.error = contradiction([*others, new]) or already_there(new, encounter)
        if not self.error:
            self.placement.set_objectives([*others, new])

    def _remove(self, objective: Objective) -> None:
        self.error = None
        self.placement.set_objectives([o for o in self.placement.encounter.objectives if o != objective])

    def _pick_square(self) -> None:
        self.leave()
        self.placement.let_go()
        self.placement.wants_square = self._add_square

    def _add_square(self, square: Square) -> None:
        self.error = square_refusal(self.placement.encounter.map.board, square)
        if not self.error:
            self._add(replace(self._blank, squares=(square,)))
        self.app.open(self)
