"""Aiming an action from the bar: draws its targets, line, area and odds, and plays it on a click."""

from collections.abc import Sequence
from functools import partial

from pygame import Event, FRect

from game.board.squares import Square
from game.rules.actions.action import Action, Aim, Order
from game.rules.commands import Act
from game.rules.effects.types import SummonEffect
from game.rules.vision.view import as_imagined, is_explored
from game.session.session import Session
from game.text import listed, say
from game.ui.battle.display import BattleDisplay
from game.ui.battle.panels.action_bar import ActionBar
from game.ui.battle.panels.action_settings import SettingsPanel
from game.ui.battle.panels.odds import draw_description, draw_odds
from game.ui.battle.tools.targeting import Targeting
from game.ui.battle.tools.tool import Tool
from game.ui.board.painter import BoardPainter
from game.ui.board.portraits import side_indices
from game.ui.board.tokens import draw_ghost
from game.ui.toolkit import keys, theme
from game.ui.toolkit.gui import Gui


class AimTool(Tool):
    def __init__(
        self,
        display: BattleDisplay,
        session: Session,
        action_bar: ActionBar,
        action: Action,
        *,
        lenient: bool,
    ) -> None:
        super().__init__(display)
        self.session, self.action_bar, self.lenient = session, action_bar, lenient
        self.actor, self.action = action_bar.actor, action
        self.targeting = Targeting(display, self.actor, action)
        self.battle = self.targeting.battle
        self.panel = SettingsPanel(display, self.targeting, self.confirm)

    def draw_under_tokens(self) -> None:
        painter, actor, action, targeting = self.painter, self.actor, self.action, self.targeting
        order = targeting.order()
        legal = order if order and not targeting.refusal(order) else None
        if action.aim is Aim.PATH or (action.aim is Aim.SQUARE and targeting.legal and not action.hostile):
            painter.region({each.at for each in targeting.legal}, theme.RANGE, 0.3)
        elif targeting.arrivals:
            painter.region(targeting.arrivals, theme.RANGE, 0.2)
        if legal and action.aim is not Aim.PATH:
            covered = action.covers(self.battle, actor, legal)
            painter.region(set(filter(targeting.may_aim_at, covered)), self._colour(legal), 0.36)
        for target in (
            self.battle.creatures[each.target] for each in targeting.legal if each.target is not None
        ):
            painter.brackets(target.at, theme.WHITE, target.size)
        if legal and (route := action.route(self.battle, actor, legal)):
            painter.path([actor.at, *route], theme.WHITE, actor.size)
        elif order and action.aim is not Aim.NOTHING and order.at not in actor.squares:
            start, end = painter.camera.middle(actor.at, actor.size), painter.camera.middle(order.at)
            painter.dashed_line(start, end, self._colour(order) if legal else theme.FAINT)
        if legal and legal.guess:
            painter.brackets(legal.at, theme.BAD)
        for target in action.affected(self.battle, actor, legal) if legal else ():
            harm = theme.BAD if target.opposes(actor) else theme.WARNING
            painter.brackets(target.at, harm if action.harms(target) else theme.GOOD, target.size)

    def draw_for_players(self, gui: Gui, painter: BoardPainter) -> None:
        """A hero's area, laid out on the board that the players know, whichever the GM is looking at."""
        known, order = as_imagined(self.display.playback.shown(for_players=True)), self.targeting.order()
        if order and self.actor.side == known.party and self.action.aim is Aim.SQUARE:
            actor, seen = known.creatures[self.actor.id], partial(is_explored, known, known.party)
            if seen(order.at) and not self.action.aim_refusal(known, actor, order):
                covered = self.action.covers(known, actor, order)
                painter.region(set(filter(seen, covered)), self._colour(order), 0.36)

    def draw_over_tokens(self, gui: Gui) -> None:
        actor, action = self.actor, self.action
        if (order := self.targeting.order()) is None:
            return
        if reason := self.targeting.refusal(order):
            self.draw_refusal(gui, reason, order.at)
            return
        if self.targeting.arriving:
            self._draw_arrival(order.at)
        rows = self.targeting.odds_by_target(order)
        for target, odds in rows:
            self.draw_odds_tag(gui, target, odds, in_area=action.aim is not Aim.CREATURE)
        if route := action.route(self.battle, actor, order):
            provocations = self.battle.rules.provocations(self.battle, actor, [actor.at, *route])
            self.draw_provocations(gui, provocations, route[-1])
        if order.guess:
            self.draw_bubble(gui, say("guess.click"), order.at, theme.GOLD)
        if warning := self.action_warning(actor, action):
            self.draw_bubble(gui, warning, actor.at, theme.WARNING)
        if allies := [target.who for target, _ in rows if action.harms(target) and not target.opposes(actor)]:
            top = min(y for _, y in action.covers(self.battle, actor, order))
            self.draw_bubble(gui, say("board.ally", names=listed(allies)), (order.at[0], top), theme.WARNING)

    def draw_bar(self, gui: Gui, rect: FRect) -> None:
        self.action_bar.draw(gui, rect, self.action.key)

    def draw_side(self, gui: Gui, rect: FRect) -> float:
        if self._has_panel and self.cramped:
            self.panel.draw(gui, rect.inflate(16, 16))
            return rect.h
        order = self.targeting.order() or (
            self.targeting.last_legal_order() if self.targeting.settings else None
        )
        if order and order.guess and not self.targeting.refusal(order) and not self.display.withholding:
            return draw_odds(gui, rect, say("guess.odds"), self.actor, [self.targeting.odds_of_guess(order)])
        rows = (
            []
            if order is None or self.display.withholding or self.targeting.refusal(order)
            else self.targeting.odds_by_target(order)
        )
        if order and not rows and self.action.aim is Aim.NOTHING and not self.display.withholding:
            rows = [(self.actor, self.targeting.odds(order, self.actor))]
        if not any(odds is None or odds.checks or odds.rolls or odds.target.effects for _, odds in rows):
            how = (
                "nobody"
                if self.action.aim is Aim.CREATURE and not self.targeting.legal
                else self.action.aim.name.lower()
            )
            hint = say("odds.aim", hint=self.action.hint(), how=say(f"odds.aim.{how}"))
            return draw_description(gui, rect, self.action.name, hint)
        title = say("odds.title", action=self.action.name, who=rows[0][0].who)
        return draw_odds(
            gui, rect, title, self.actor, rows, order and self.targeting.series(order, rows[0][0])
        )

    def draw_popup(self, gui: Gui, viewport: FRect) -> None:
        if self._has_panel and not self.cramped:
            self.panel.draw(gui, viewport)

    @property
    def _has_panel(self) -> bool:
        return bool(self.targeting.settings) or self.action.aim is Aim.NOTHING

    def click(self) -> None:
        if not (self.action.aim is Aim.NOTHING and self.targeting.settings):
            self.confirm()

    def has_preview(self) -> bool:
        return self.action.aim is not Aim.NOTHING

    def key(self, event: Event) -> bool:
        if event.key in keys.ENTER and self.action.aim is Aim.NOTHING:
            self.confirm()
            return True
        return self.action_bar.key(event)

    def target_squares(self) -> Sequence[Square]:
        return [order.at for order in self.targeting.legal]

    def confirm(self) -> None:
        if not (order := self.targeting.order()):
            return
        guess = partial(self.session.try_play, Act(self.actor.id, self.action.key, order.at, guess=True))
        if order.guess:
            guess(lenient=self.lenient)
        elif not self.targeting.may_aim_at(order.at):
            self.session.refuse(say("refusal.unexplored"))
        elif self.action.aim is Aim.CREATURE and order.target is None:
            # The rules would answer from the true board, where someone may stand unseen.
            self.session.refuse(say("refusal.nobody"), guess if self.action.can_guess else None)
        else:
            command = Act(self.actor.id, self.action.key, order.at, order.target, dict(self.targeting.picks))
            self.session.try_play(command, lenient=self.lenient)

    def _colour(self, order: Order) -> theme.Colour:
        target = None if order.target is None else self.battle.creatures[order.target]
        return theme.BAD if (self.action.harms(target) if target else self.action.hostile) else theme.GOOD

    def _draw_arrival(self, at: Square) -> None:
        """A ghost of whoever will appear there."""
        rules, sheet = self.battle.rules, self.actor.sheet
        for effect in self.targeting.arriving:
            if isinstance(effect, SummonEffect) and (sheet_json := rules.sheet_of_kind(effect.kind)):
                sheet = rules.read(sheet_json, rules.sheet_form)
        side = side_indices(self.battle)[self.actor.side]
        draw_ghost(self.painter, self.display.art.portraits, sheet, side, at)
