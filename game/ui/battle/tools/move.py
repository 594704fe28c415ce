"""The default tool: a click on the ground walks, on an enemy attacks, on a door opens it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import prod

from pygame import Event, FRect, Vector2

from game.board.squares import Square
from game.rules.effects.zones import ICONS
from game.rules.gm import Place
from game.rules.odds.forecast import Odds, odds_of
from game.rules.odds.series import odds_of_series
from game.rules.vision.stealth import Exposure, exposures
from game.rules.vision.view import as_imagined
from game.session.session import Session
from game.text import listed, say
from game.ui.battle.animation.announcements import token_obstacles
from game.ui.battle.display import BattleDisplay
from game.ui.battle.panels.action_bar import ActionBar
from game.ui.battle.panels.odds import AnyOdds, Forecasts, draw_description, draw_odds
from game.ui.battle.tools.click_plan import ClickPlan, ClickPlanner
from game.ui.battle.tools.tool import Tool
from game.ui.battle.travel import take_exit
from game.ui.board.map_features import range_opacity
from game.ui.board.places import EXIT
from game.ui.board.zones.caption import what_zone_does
from game.ui.board.zones.layer import zone_squares
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui
from game.ui.toolkit.placement import least_covering, places_beside


class MoveTool(Tool):
    def __init__(self, display: BattleDisplay, session: Session, action_bar: ActionBar) -> None:
        super().__init__(display)
        self.session, self.actor, self.action_bar = session, action_bar.actor, action_bar
        self.planner = ClickPlanner(self.battle, self.actor, fogged=display.for_players)
        self.forecasts = Forecasts(display.app)
        self._exposed: tuple[tuple[Square, ...], list[Exposure]] = (), []
        """The last path that a hidden actor was shown, and the rolls along it."""

    def draw_under_tokens(self) -> None:
        pointed = self.display.pointed
        # The range gives way to the reach of a foe that is pointed at.
        inspects = (
            pointed and pointed.standing and pointed.opposes(self.actor) and not self.display.withholding
        )
        if self.battle.round and not inspects:
            self.painter.region(
                self.planner.range,
                theme.RANGE,
                range_opacity(self.battle),
                clear=zone_squares(self.battle),
            )
        painter, actor = self.painter, self.actor
        for enemy in self.planner.targets:
            painter.brackets(enemy.at, theme.WHITE, enemy.size)
        if (plan := self._plan()) is None:
            return
        way = [actor.at, *(step.to for step in plan.steps)]
        painter.path(way, theme.BAD if plan.refusal else theme.WHITE, actor.size)
        watchers = [roll.watchers for roll in self._exposures(plan)] if plan.steps and actor.sneaking else []
        for enemies in (*(enemies for _, enemies in plan.provocations), *watchers):
            for enemy in enemies:
                painter.brackets(enemy.at, theme.WARNING, enemy.size)
        if plan.strike and plan.target:
            start, end = painter.camera.middle(way[-1], actor.size), painter.camera.middle(plan.strike[1].at)
            painter.dashed_line(start, end, theme.FAINT if plan.refusal else theme.BAD)
            painter.brackets(plan.target.at, theme.BAD, plan.target.size)

    def draw_over_tokens(self, gui: Gui) -> None:
        painter, actor = self.painter, self.actor
        if (square := self.square) is None or (plan := self._plan()) is None:
            return
        if plan.steps:
            way = [actor.at, *(step.to for step in plan.steps)]
            self.display.obstacles.append((painter.points(way[-1], actor.size), 1))
            if self.battle.round:
                corner = (
                    painter.camera.middle(way[-1], actor.size) + Vector2(0.3, 0.3) * painter.camera.square
                )
                painter.label(plan.steps[-1].spent, corner, theme.BAD if plan.refusal else theme.WHITE)
            for index, _ in plan.provocations:
                leaving = painter.camera.middle(way[index], actor.size).lerp(
                    painter.camera.middle(way[min(index + 1, len(way) - 1)], actor.size), 0.7
                )
                painter.badge("flash-alert", leaving, theme.WARNING, 0.42)
            if plan.crossings and not plan.refusal:
                self._draw_crossings(gui, plan)
        if plan.strike and plan.target:
            self.draw_odds_tag(gui, plan.target, self._odds(plan))
        if plan.refusal:
            # Pointing at a friend is how one reads its card, and no mistake.
            if plan.target or plan.steps or not self.battle.living_on([square]):
                self.draw_refusal(gui, plan.refusal, square)
        elif plan.ambush:
            self.draw_bubble(gui, say("board.ambush"), square, theme.GOLD)
        elif plan.steps and actor.sneaking and self._exposures(plan):
            self._draw_exposures(gui, plan)
        elif plan.provocations:
            self.draw_provocations(gui, plan.provocations, plan.steps[-1].to)
        elif plan.strike and not plan.steps and (warning := self.action_warning(actor, plan.strike[0])):
            self.draw_bubble(gui, warning, actor.at, theme.WARNING)
        elif plan.door:
            self.draw_bubble(gui, say("bar.open_door"), square, theme.GOLD)
        elif plan.search:
            self.draw_bubble(gui, say("board.search"), square, theme.GOLD)
        elif plan.exit is not None:
            self.draw_bubble(gui, say("exit.take"), square, EXIT)

    def draw_popup(self, gui: Gui, viewport: FRect) -> None:
        if (number := self.planner.exit_at_hand) is not None:
            token, words = self.painter.points(self.actor.at, self.actor.size), say("exit.take")
            places = places_beside(token, (gui.width(words, 16) + 60, 32), viewport)
            # A click that is meant for a foe must not leave the map.
            face = least_covering(places, token_obstacles(self.display.view, self.battle, [self.actor.id]))
            gui.button(face, words, partial(self._take_exit, number), "exit-run", size=16)

    def draw_bar(self, gui: Gui, rect: FRect) -> None:
        self.action_bar.draw(gui, rect)

    def draw_side(self, gui: Gui, rect: FRect) -> float:
        plan = self._plan()
        if not plan or plan.refusal or not plan.strike or not plan.target:
            return 0
        if self.display.withholding:
            return draw_description(gui, rect, plan.strike[0].name, plan.strike[0].hint())
        title = say("odds.title", action=plan.strike[0].name, who=plan.target.who)
        return draw_odds(
            gui,
            rect,
            title,
            self.actor,
            [(plan.target, self._odds(plan))],
            self._forecast(plan, odds_of_series),
        )

    def click(self) -> None:
        session, actor, square, plan = self.session, self.actor, self.square, self._plan()
        if square is None or plan is None:
            return
        path = tuple(step.to for step in plan.steps)
        if plan.friend:
            self.display.look_at(plan.friend)
            session.select(plan.friend)
        elif plan.refusal and not plan.steps and not plan.door and not plan.target:
            session.refuse(plan.refusal, partial(session.try_play, Place(actor.id, square)))
        elif plan.refusal and plan.target and not plan.strike:
            session.refuse(plan.refusal)
        elif path:
            session.walk(actor.id, path, plan.follow_up(actor))
        else:
            for command in plan.follow_up(actor):
                session.try_play(command)
        if plan.exit is not None and self._reached(path):
            self._take_exit(plan.exit)

    def has_preview(self) -> bool:
        plan = self._plan()
        if plan is None or plan.refusal:
            return False
        watched = self.actor.sneaking and plan.steps and self._exposures(plan)
        return bool(plan.strike or plan.provocations or plan.crossings or watched)

    def is_out_of_bounds(self) -> bool:
        """Whether the rules forbid going to the square pointed at."""
        plan = self._plan()
        return plan is None or bool(plan.refusal and not plan.target)

    def key(self, event: Event) -> bool:
        return self.action_bar.key(event)

    def target_squares(self) -> Sequence[Square]:
        others = (
            self.battle.enemies_of(self.actor) if self.battle.round else self.battle.allies_of(self.actor)
        )
        return [other.at for other in sorted(others, key=self.actor.distance)]

    def _reached(self, path: Sequence[Square]) -> bool:
        """Whether a walk has gone as planned, with no trap, ambush, question or note to read."""
        match = self.session.match
        walker, undisturbed = (
            match.battle.creatures[self.actor.id],
            not (match.pending or match.battle.round or match.handout),
        )
        return undisturbed and walker.able and walker.at == (path[-1] if path else self.actor.at)

    def _take_exit(self, number: int) -> None:
        take_exit(self.display.app, self.session, self.session.match.battle.creatures[self.actor.id], number)

    def _plan(self) -> ClickPlan | None:
        point = self.display.controls.point
        return None if point is None else self.planner.plan_at(point, self.session.can_select)

    def _draw_crossings(self, gui: Gui, plan: ClickPlan) -> None:
        """The warning leaves room beneath it for one about free attacks or watchers."""
        painter, size, lines = self.painter, self.actor.size, []
        for zone, at, cost, harmful in plan.crossings[:3]:
            painter.badge(ICONS[zone.look], painter.camera.middle(at, size), theme.WARNING, 0.5)
            parts = [say("zone.costs", cost=cost)] * bool(cost and self.battle.round)
            if harmful:
                parts += what_zone_does(
                    self.battle, replace(zone, difficult=False), withhold=self.display.withholding
                )
            words = say("zone.enters" if harmful else "zone.through", zone=zone.name)
            lines.append(gui.translate(say("odds.parts", name=words, parts=tuple(parts)) if parts else words))
        end, crowded = painter.points(plan.steps[-1].to, size), plan.provocations or self.actor.sneaking
        gui.bubble("\n".join(lines), end.inflate(0, 120 if crowded else 0), edge=theme.WARNING)

    def _exposures(self, plan: ClickPlan) -> list[Exposure]:
        if (path := tuple(step.to for step in plan.steps)) != self._exposed[0]:
            self._exposed = path, list(exposures(self.battle, self.actor, path))
        return self._exposed[1]

    def _draw_exposures(self, gui: Gui, plan: ClickPlan) -> None:
        """Where a hidden creature would have to roll, against whom, and its chance of passing every roll."""
        painter, rolls = self.painter, self._exposures(plan)
        for roll in rolls:
            painter.badge("eye", painter.camera.middle(plan.steps[roll.step].to), theme.WARNING, 0.5)
        words = say(
            "board.watched", names=listed([watcher.who for roll in rolls for watcher in roll.watchers])
        )
        if not self.display.withholding:
            chance = gui.translate.percent(prod(roll.check.chance for roll in rolls))
            words = say("board.watched.odds", watched=words, who=self.actor.who, chance=chance)
        self.draw_bubble(gui, words, plan.steps[-1].to, theme.WARNING)

    def _odds(self, plan: ClickPlan) -> Odds | None:
        return self._forecast(plan, odds_of)

    def _forecast(self, plan: ClickPlan, odds: Callable[..., AnyOdds | None]) -> AnyOdds | None:
        if self.display.withholding or plan.refusal or not plan.strike or not (target := plan.target):
            return None
        attack, order = plan.strike

        def work_out() -> AnyOdds | None:
            there = self.planner.after_walk(plan.steps)
            there = as_imagined(there) if self.display.for_players else there
            return odds(there, there.creatures[self.actor.id], attack, order, there.creatures[target.id])

        return self.forecasts.get((odds, target.id, order.at), work_out)
