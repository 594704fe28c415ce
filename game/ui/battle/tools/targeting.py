"""Where an action may be aimed, with the settings picked so far, and its odds against each target."""

from functools import cached_property, partial

from pygame import Vector2

from game.board.areas import around
from game.board.squares import DIRECTIONS, Square, distance, shifted
from game.rules.actions.action import Action, Aim, Order, order_against
from game.rules.actions.attacks import AimedAction
from game.rules.actions.targeting import span
from game.rules.creature import FOES, HEROES, Creature, standing_at
from game.rules.effects.types import ZoneEffect
from game.rules.odds.forecast import Odds, odds_of
from game.rules.odds.series import SeriesOdds, odds_of_series
from game.rules.vision.sight import UNSEEN, square_visibility
from game.rules.vision.view import as_imagined
from game.text import Text, say
from game.ui.battle.display import BattleDisplay
from game.ui.battle.panels.odds import Forecasts

_LONGEST_DASH = 60
_LONGEST_SHADED = 14


class Targeting:
    def __init__(self, display: BattleDisplay, actor: Creature, action: Action) -> None:
        self._display, self.actor, self.action = display, actor, action
        self.battle = as_imagined(display.battle) if display.for_players else display.battle
        """An area's outline, or cover in the odds, must not tell of a wall that the fog hides."""
        self.settings = action.settings(self.battle, actor)
        self.picks: dict[str, int | str] = {}
        """The value of each setting that has been changed."""
        self._forecasts = Forecasts(display.app)
        self._legal: list[Order] | None = None
        self._last: Square | None = None
        placed = action.placed if isinstance(action, AimedAction) and action.aim is Aim.SQUARE else ()
        self.arriving = [effect for effect in placed if not isinstance(effect, ZoneEffect)]
        """Its teleports and summonses."""

    @cached_property
    def arrivals(self) -> set[Square]:
        """The squares that a teleport or a summons may be aimed at, unless its range is long."""
        battle, actor, action = self.battle, self.actor, self.action
        far = span(battle, action.aimed).far if self.arriving and isinstance(action, AimedAction) else 0
        near = around(battle.board, actor.at, far, actor.size) if 0 < far <= _LONGEST_SHADED else ()
        return {at for at in near if not self.refusal(Order(at))}

    @property
    def legal(self) -> list[Order]:
        """The creatures that it can be aimed at, or the squares if they are few."""
        if self._legal is None:
            battle, actor, action = self.battle, self.actor, self.action
            if action.aim is Aim.PATH:
                line = (
                    shifted(actor.at, way, steps) for way in DIRECTIONS for steps in range(1, _LONGEST_DASH)
                )
                orders = [Order(at) for at in line if self._display.is_explored(at)]
            elif action.aim is Aim.NOTHING or (action.aim is Aim.SQUARE and not action.hostile):
                orders = list(map(Order, action.squares_to_try(battle, actor)))
            else:
                others = [c for c in battle.present() if c.alive]
                if action.hostile:
                    # An inflict spell is also for healing undead friends.
                    helped = [c for c in others if c.side == actor.side and not action.harms(c)]
                    others = [*filter(action.harms, battle.enemies_of(actor)), *helped]
                orders = [
                    order_against(battle, actor, action, other)
                    for other in sorted(others, key=actor.distance)
                ]
            self._legal = [
                o for o in orders if not action.aim_refusal(battle, actor, o._replace(picks=self.picks))
            ]
        return self._legal

    def pick(self, key: str, value: int | str) -> None:
        self.picks, self._legal = self.picks | {key: value}, None

    def order(self) -> Order | None:
        return (
            Order(self.actor.at, None, self.picks)
            if self.action.aim is Aim.NOTHING
            else self.order_at(self._display.controls.square)
        )

    def last_legal_order(self) -> Order | None:
        """It is remembered, since the mouse must leave the board to change a setting."""
        if (order := self.order()) and not self.refusal(order._replace(picks={})):
            self._last = order.at
            return order
        return self.order_at(self._last or next((order.at for order in self.legal), None))

    def order_at(self, square: Square | None) -> Order | None:
        if square is None:
            return None
        order = Order(square, None, self.picks)
        if isinstance(self.action, AimedAction) and self.action.aimed.shape.starts_at_attacker:
            return self._towards(order)
        if self.action.aim is Aim.CREATURE:
            for target in self.action.affected(self.battle, self.actor, order):
                # Any square of a large creature stands for its best one.
                best = (
                    order_against(self.battle, self.actor, self.action, target)
                    if self.refusal(order)
                    else order
                )
                return Order(best.at, target.id, self.picks)
            if self.action.can_guess and not self._is_in_sight(square):
                return Order(square, guess=True)
        return order

    def _towards(self, order: Order) -> Order:
        """A cone or a line needs only a direction: it takes the farthest legal square on the way."""
        start, steps = (
            Vector2(self.actor.at) + Vector2(self.actor.size - 1) / 2,
            distance(self.actor.at, order.at),
        )
        way = (start.lerp(order.at, step / steps) for step in range(steps, 0, -1))
        orders = (order._replace(at=(round(x), round(y))) for x, y in way)
        return next((each for each in orders if not self.refusal(each)), order)

    def _is_in_sight(self, square: Square) -> bool:
        return square_visibility(self.battle, self.actor, square) is not UNSEEN

    def may_aim_at(self, square: Square) -> bool:
        return self._display.is_explored(square) or (
            self.action.into_the_unknown and square in self.battle.board
        )

    def refusal(self, order: Order) -> Text | None:
        if order.guess:
            return self.action.guess_refusal(self.battle, self.actor, order)
        return (
            self.action.aim_refusal(self.battle, self.actor, order)
            if self.may_aim_at(order.at)
            else say("refusal.unexplored")
        )

    def odds_by_target(self, order: Order) -> list[tuple[Creature, Odds | None]]:
        targets = self.action.affected(self.battle, self.actor, order)
        targets.sort(
            key=lambda target: (
                self._display.controls.square not in target.squares,
                target.side == self.actor.side,
                not target.standing,
            )
        )
        return [
            (target, None if self._display.withholding else self.odds(order, target)) for target in targets
        ]

    def odds_of_guess(self, order: Order) -> tuple[Creature, Odds | None]:
        """Against an unseen twin of the actor, so that they owe nothing to whoever is really there."""
        battle = self.battle.copy()
        actor, twin = battle.creatures[self.actor.id], standing_at(self.actor, order.at)
        twin.id, twin.name = max(battle.creatures) + 1, say("log.someone")
        twin.side, twin.hp = HEROES if actor.side == FOES else FOES, twin.sheet.hp
        twin.conditions, twin.rides, twin.size, twin.hidden, twin.sneaking = (), None, 1, False, True
        battle.creatures = {**battle.creatures, twin.id: twin}
        work_out = partial(odds_of, battle, actor, self.action, Order(order.at, twin.id), twin)
        return twin, self._forecasts.get(order.at, work_out)

    def odds(self, order: Order, target: Creature) -> Odds | None:
        key = order.at, target.id, tuple(sorted(order.picks.items()))
        return self._forecasts.get(key, lambda: odds_of(self.battle, self.actor, self.action, order, target))

    def series(self, order: Order, target: Creature) -> SeriesOdds | None:
        key = "series", target.id, tuple(sorted(order.picks.items()))
        return self._forecasts.get(
            key, lambda: odds_of_series(self.battle, self.actor, self.action, order, target)
        )
