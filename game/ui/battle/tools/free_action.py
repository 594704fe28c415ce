"""Aiming the GM's free action, as its area or on any squares, with its odds."""

from collections.abc import Callable, Collection
from functools import partial

from pygame import FRect

from game.board.squares import Square
from game.rules.actions.effect_actions import EffectAction
from game.rules.actions.targeting import covered_from
from game.rules.aimed import ActionEntry
from game.rules.creature import Creature
from game.rules.gm.free_action import FreeAction, free_action
from game.rules.odds.forecast import Odds, forecast
from game.session.session import Session
from game.text import Text, say, term
from game.ui.battle.display import BattleDisplay
from game.ui.battle.panels.odds import Forecasts, draw_description, draw_odds
from game.ui.battle.tools.gm_tools import BrushTool
from game.ui.battle.tools.tool import Tool
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Button, Callback, Gui


class _Preview:
    """What an entry would do to those whom the view shows on some squares."""

    def __init__(self, display: BattleDisplay, entry: ActionEntry, who: int | None) -> None:
        self._display, self.entry, self.who = display, entry, who
        self._forecasts = Forecasts(display.app)

    @property
    def actor(self) -> Creature | None:
        return None if self.who is None else self._display.battle.creatures.get(self.who)

    def command(self, at: Square, squares: Collection[Square]) -> FreeAction:
        return free_action(self._display.battle, self.entry, self.who if self.actor else None, at, squares)

    def rows(self, command: FreeAction | None) -> list[tuple[Creature, Odds | None]]:
        display, battle = self._display, self._display.battle
        if command is None:
            return []
        targets = sorted(command.targets(battle), key=lambda c: display.controls.square not in c.squares)
        if display.withholding:
            return [(target, None) for target in targets]
        state = display.playback.version, display.for_players, command.squares
        odds = partial(forecast, battle, command.run)
        return [(c, self._forecasts.get((state, c.id), partial(odds, self.actor or c, c))) for c in targets]

    def mark_targets(self, command: FreeAction | None) -> None:
        battle = self._display.battle
        for target in command.targets(battle) if command else ():
            colour = theme.BAD if command and command.is_hostile(battle) else theme.GOOD
            self._display.view.painter.brackets(target.at, colour, target.size)

    def draw_targets(self, gui: Gui, tool: Tool, command: FreeAction | None) -> None:
        for target, odds in self.rows(command):
            tool.draw_odds_tag(gui, target, odds, in_area=True)

    def draw_side(self, gui: Gui, rect: FRect, command: FreeAction | None) -> float:
        name, rows = term(self.entry.name), self.rows(command)
        if self._display.withholding:
            return 0
        if not rows:
            return draw_description(gui, rect, name, EffectAction("", self.entry, self.entry.damage).hint())
        return draw_odds(gui, rect, say("odds.title", action=name, who=rows[0][0].who), self.actor, rows)


class FreeActionTool(Tool):
    lasting = True

    def __init__(
        self,
        display: BattleDisplay,
        session: Session,
        pick_tool: Callable[[Tool], object],
        entry: ActionEntry,
        who: int | None,
        change: Callback,
    ) -> None:
        """`change` goes back to where it was written."""
        super().__init__(display)
        self._session, self._pick_tool, self._change = session, pick_tool, change
        self._entry, self._preview = entry, _Preview(display, entry, who)
        self._origin: Square | None = None
        """With no actor, where a cone, a line or a wall comes from."""

    def draw_under_tokens(self) -> None:
        if command := self._command():
            # Under the fog, an area's outline would show the walls that stop it.
            self.painter.region(set(filter(self.display.is_explored, command.squares)), theme.GM, 0.4)
        for square in filter(None, (self._origin, self.square)):
            self.painter.brackets(square, theme.GM)
        self._preview.mark_targets(command)

    def draw_over_tokens(self, gui: Gui) -> None:
        self._preview.draw_targets(gui, self, self._command())

    def draw_bar(self, gui: Gui, rect: FRect) -> None:
        buttons = [
            Button(say("gm.form.any_squares"), self._paint, "brush"),
            Button(say("gm.form.change"), self._go_back, "pencil"),
            Button(say("ui.cancel"), self.close, "close"),
        ]
        self.draw_instructions(gui, rect, self._prompt(), "crown", buttons)

    def draw_side(self, gui: Gui, rect: FRect) -> float:
        return self._preview.draw_side(gui, rect, self._command())

    def click(self) -> None:
        if self._needs_origin():
            self._origin = self.square
        elif (command := self._command()) and command.squares:
            self.close()
            self._session.try_play(command)

    def _needs_origin(self) -> bool:
        directed = self._entry.shape.starts_at_attacker or self._entry.shape.shape == "wall"
        return directed and not (self._origin or self._preview.actor)

    def _prompt(self) -> Text:
        key = (
            "origin"
            if self._needs_origin()
            else "towards"
            if self._entry.shape.starts_at_attacker
            else "area"
        )
        return say(f"gm.pick.{key}", name=term(self._entry.name))

    def _command(self) -> FreeAction | None:
        if (at := self.square) is None or self._needs_origin():
            return None
        actor = self._preview.actor
        origin, size = (actor.at, actor.size) if actor else (self._origin or at, 1)
        return self._preview.command(at, covered_from(self.battle, origin, size, self._entry, at))

    def _paint(self) -> None:
        self._pick_tool(_PaintedAction(self.display, self._session, self._preview))

    def _go_back(self) -> None:
        self.close()
        self._change()


class _PaintedAction(BrushTool):
    def __init__(self, display: BattleDisplay, session: Session, preview: _Preview) -> None:
        def play(squares: tuple[Square, ...]) -> None:
            session.try_play(preview.command(squares[len(squares) // 2], squares))

        super().__init__(display, say("gm.pick.squares", name=term(preview.entry.name)), play, gather=True)
        self._preview = preview

    def draw_under_tokens(self) -> None:
        super().draw_under_tokens()
        self._preview.mark_targets(self._command())

    def draw_over_tokens(self, gui: Gui) -> None:
        super().draw_over_tokens(gui)
        self._preview.draw_targets(gui, self, self._command())

    def draw_side(self, gui: Gui, rect: FRect) -> float:
        return self._preview.draw_side(gui, rect, self._command())

    def _command(self) -> FreeAction | None:
        return self._preview.command(min(self.stroke), self.stroke) if self.stroke else None
