"""Dragging a token. One whose move it is walks by the rules, and the GM puts any other anywhere."""

from dataclasses import dataclass
from functools import partial

import pygame
from pygame import Event, Vector2

from game.board.squares import Square, footprint
from game.rules.creature import Creature
from game.rules.gm import Place
from game.session.session import Session
from game.text import say
from game.ui.battle.display import BattleDisplay
from game.ui.battle.tools.gm_tools import SquarePicker
from game.ui.battle.tools.move import MoveTool
from game.ui.battle.tools.toolbox import Toolbox
from game.ui.board.portraits import side_indices
from game.ui.board.tokens import draw_ghost

_LIFT = 0.6
"""Squares that the pointer must travel, so that a click that slips moves nobody."""


@dataclass
class _Held:
    creature: Creature
    grip: Vector2
    walks: bool
    lifted: bool = False


class TokenDrag:
    def __init__(self, display: BattleDisplay, session: Session, tools: Toolbox) -> None:
        self._display, self._session, self._tools = display, session, tools
        self.held: _Held | None = None

    def follow(self, event: Event) -> bool:
        """Call it after the board's controls. Whether this ended a drag, which is then no click."""
        held, point = self.held, self._display.controls.point
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.cancel()
            self.held = (
                self._grip(point) if event.button == pygame.BUTTON_LEFT and point is not None else None
            )
        elif held and event.type == pygame.MOUSEBUTTONUP:
            if held.lifted:
                self._drop(held)
            self.cancel()
            return held.lifted
        elif held and not held.lifted and point is not None and point.distance_to(held.grip) > _LIFT:
            self._lift(held)
        return False

    def cancel(self) -> bool:
        """Put the token back; whether one had been lifted."""
        held, self.held = self.held, None
        if held and held.lifted:
            self._display.controls.button = 0
            self._tools.drop()
        return bool(held and held.lifted)

    def draw(self) -> None:
        display, held = self._display, self.held
        if (
            held
            and held.lifted
            and (square := display.controls.square)
            and not display.battle.living_on([square])
        ):
            side = side_indices(display.battle)[held.creature.side]
            draw_ghost(display.view.painter, display.art.portraits, held.creature.sheet, side, square)

    def _grip(self, point: Vector2) -> _Held | None:
        display, session, creature = self._display, self._session, self._display.pointed
        if creature is None or display.playback.busy or self._tools.has_picked:
            return None
        battle, tool = display.battle, self._tools.current
        may_lead = not battle.round and creature.side == battle.party and session.can_select(creature)
        walks = isinstance(tool, MoveTool) and (creature.id == tool.actor.id or may_lead)
        if session.is_solo:
            return _Held(creature, point, walks=True) if walks else None
        return _Held(creature, point, walks and not {pygame.K_LSHIFT, pygame.K_RSHIFT} & display.app.held)

    def _lift(self, held: _Held) -> None:
        held.lifted, creature = True, held.creature
        if held.walks:
            self._session.select(creature)
        else:
            prompt, shape = say("gm.pick.place", who=creature.who), partial(footprint, size=creature.size)
            self._tools.pick(SquarePicker(self._display, prompt, shape, partial(self._place, creature)))

    def _drop(self, held: _Held) -> None:
        square, tool = self._display.controls.square, self._tools.current
        if square is None or square == held.creature.at:
            return
        if not held.walks:
            self._place(held.creature, square)
        elif isinstance(tool, MoveTool) and tool.actor.id == held.creature.id:
            is_gm = not self._display.for_players
            self._place(held.creature, square) if is_gm and tool.is_out_of_bounds() else tool.click()

    def _place(self, creature: Creature, square: Square) -> None:
        self._session.try_play(Place(creature.id, square))
