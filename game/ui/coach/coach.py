"""The coach on the battle screen. It reads only the view on screen, so it has no secret to give away."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Lock
from typing import NamedTuple, TypeVar

from pygame import FRect

from game.ai.hints.advice import advise
from game.ai.matchups.ai_cache import AiCache
from game.ai.positioning.threat_overlay import FoeReach, reach_of_foe, threats_by_foe
from game.board.squares import Square
from game.practice.knowledge import known_to
from game.rules.battle import Battle
from game.rules.creature import Creature, are_hostile
from game.session.session import Session
from game.text import say
from game.ui.battle.display import BattleDisplay
from game.ui.battle.tools.click_plan import ClickPlanner
from game.ui.battle.tools.move import MoveTool
from game.ui.battle.tools.toolbox import Toolbox
from game.ui.battle.tools.wait import WaitTool
from game.ui.coach.foe import draw_attacks, draw_reach
from game.ui.coach.hint import HintTool
from game.ui.coach.review import ReviewScreen
from game.ui.coach.threats import draw_legend, draw_threats, legend
from game.ui.toolkit import theme
from game.ui.toolkit.gui import Gui

Answer = TypeVar("Answer")


class _Threats(NamedTuple):
    by_foe: dict[Square, dict[int, float]]
    damage: dict[Square, float]
    reachable: set[Square]


class Coach:
    def __init__(self, display: BattleDisplay, session: Session, tools: Toolbox) -> None:
        self._display, self._session, self._tools = display, session, tools
        self.shows_threats = False
        self._ai_cache, self._busy = AiCache(), Lock()
        self._threats: tuple[object, Future[_Threats]] | None = None
        """With the state of the battle that they are for."""
        self._foe_reach: tuple[object, Future[FoeReach]] | None = None

    @property
    def allowed(self) -> bool:
        """Its figures would tell the numbers that the GM withholds."""
        return not self._display.withholding

    def toggle_threats(self) -> None:
        if self._check_allowed():
            self.shows_threats = not self.shows_threats

    def hint(self) -> None:
        display, session = self._display, self._session
        if isinstance(self._tools.current, HintTool):
            self._tools.drop()
        elif self._check_allowed():
            display.playback.skip()
            actor = None if display.playback.busy else session.actor(display.battle)
            if session.match.pending:
                session.refuse(say("refusal.pick_below"))
            elif not display.battle.turn or actor is None or not actor.able:
                session.refuse(say("coach.no_turn"))
            else:
                advice = self._ask(actor.side, lambda known: advise(known, self._ai_cache))
                self._tools.pick(HintTool(display, session, actor, advice))

    def review(self) -> None:
        if self._check_allowed():
            display, app, game = self._display, self._display.app, self._session.game
            app.open_slow(lambda: ReviewScreen(app, game, display.art, fogged=display.for_players))

    def threats(self) -> dict[Square, float] | None:
        """To the creature that must decide; None while there is nobody, or while they are worked out."""
        found = self._find_threats()
        return found and found.damage

    def draw_under_tokens(self) -> None:
        painter, battle = self._display.view.painter, self._display.battle
        if (target := self._target()) and (found := self._find_threats()):
            draw_threats(painter, found.damage, target, found.reachable)
            for attacker in self._attackers(found, target):
                painter.halo(attacker.at, attacker.size, theme.DANGER)
        # An aimed area, or the squares of a question, must stand out.
        elif isinstance(self._tools.current, MoveTool | WaitTool) and (reach := self._reach()):
            draw_reach(painter, battle, reach)

    def draw_legend(self, gui: Gui, viewport: FRect) -> None:
        if target := self._target():
            words, display = say("coach.thinking"), self._display
            if found := self._find_threats():
                damage = found.damage.get(self._square_for(target), 0)
                words = legend(target, self._attackers(found, target), damage)
            draw_legend(gui, viewport, words, display.tint, display.obstacles)

    def draw_foe(self, gui: Gui, rect: FRect) -> float:
        """Beneath the card of a foe that is pointed at; the height used."""
        foe = self._pointed_foe()
        return draw_attacks(gui, rect, self._display.battle, foe, self._reach()) if foe else 0

    def _find_threats(self) -> _Threats | None:
        if (target := self._target()) is None:
            return None
        display = self._display
        state = display.playback.version, display.for_players, target.id
        if self._threats is None or self._threats[0] != state:
            reachable = {target.at, *ClickPlanner(display.battle, target, fogged=display.for_players).costs}

            def work_out(known: Battle) -> _Threats:
                by_foe = threats_by_foe(known, known.creatures[target.id], self._ai_cache)
                return _Threats(by_foe, {at: sum(each.values()) for at, each in by_foe.items()}, reachable)

            self._threats = state, self._ask(target.side, work_out)
        return self._threats[1].result() if self._threats[1].done() else None

    def _square_for(self, target: Creature) -> Square:
        """The one pointed at, unless somebody stands there."""
        square = self._display.controls.square
        return square if square and not self._display.battle.living_on([square]) else target.at

    def _attackers(self, found: _Threats, target: Creature) -> list[Creature]:
        """The most dangerous first."""
        shares, creatures = found.by_foe.get(self._square_for(target), {}), self._display.battle.creatures
        return [creatures[foe] for foe in sorted(shares, key=shares.__getitem__, reverse=True)]

    def _pointed_foe(self) -> Creature | None:
        display, battle, pointed = self._display, self._display.battle, self._display.pointed
        if not pointed or not pointed.standing or not self.allowed or display.playback.busy:
            return None
        actor = self._session.actor(battle)
        return pointed if are_hostile(pointed.side, actor.side if actor else battle.party) else None

    def _reach(self) -> FoeReach | None:
        display = self._display
        if (foe := self._pointed_foe()) is None:
            return None
        state = display.playback.version, display.for_players, foe.id
        if self._foe_reach is None or self._foe_reach[0] != state:
            side = display.battle.party if display.for_players else foe.side
            work = self._ask(side, lambda known: reach_of_foe(known, known.creatures[foe.id], self._ai_cache))
            self._foe_reach = state, work
        return self._foe_reach[1].result() if self._foe_reach[1].done() else None

    def _target(self) -> Creature | None:
        """Whose threats are shown: nobody's during a question, whose own squares must stand out."""
        busy = self._display.playback.busy or self._session.match.pending
        return (
            self._session.actor(self._display.battle)
            if self.shows_threats and self.allowed and not busy
            else None
        )

    def _check_allowed(self) -> bool:
        if not self.allowed:
            self._session.refuse(say("coach.withheld"))
        return self.allowed

    def _ask(self, viewer: str, question: Callable[[Battle], Answer]) -> Future[Answer]:
        shown, fogged = self._display.battle.copy(), self._display.for_players
        # A foe played by a person is no reason to draw on ground that the party has not seen.
        sides = [shown.party] * fogged + [viewer]

        def think() -> Answer:
            known = shown
            for side in dict.fromkeys(sides):
                known = known_to(known, side, fogged=fogged)
            with self._busy:
                return question(known)

        return self._display.app.in_background(think)
