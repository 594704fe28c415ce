"""The usual opponent. It weighs each deed by the rules' odds against the danger of the square it takes."""

from typing import NamedTuple

from game.ai.answers import best_kind, safest_step
from game.ai.appraisal import Appraiser
from game.ai.chores import pick_up, stand_up
from game.ai.deeds import Deed
from game.ai.flourishes import flourish
from game.ai.marching import door_in_the_way, rush, stride, toward, unexplored
from game.ai.patience import Patience
from game.ai.planning import Plan, Planner
from game.ai.player import Player
from game.ai.position import Position
from game.ai.scout import Scout
from game.ai.stations import advance_to, clear_the_way, firing_line, grave_hazards, retire_to
from game.ai.zones import zones_of
from game.board.squares import Square
from game.rules.actions import Aim
from game.rules.battle import Battle
from game.rules.commands import Ambush, Command, EndTurn
from game.rules.creature import Creature
from game.rules.table import Choice, Question
from game.rules.view import view

_MOST_SURPRISES = 8


class _Intent(NamedTuple):
    """What is left of a plan once its move is made: a deed, or else to end the turn."""

    stand: Square
    deed: Deed | None
    outlook: object
    """The plan holds only if this has not changed."""


class _BarredError(Exception):
    """Someone unseen stands in the way, so the turn must be thought out again."""


class Veteran(Player):
    thorough = False
    """Whether it traces where each foe could go and shoot, rather than look up the usual answer."""
    rounds_of_patience = 2

    def __init__(self, appraiser: Appraiser | None = None, *, timed: bool = True) -> None:
        super().__init__(appraiser, timed=timed)
        self.scout, self.patience = Scout(), Patience(self.rounds_of_patience)
        self._intent: _Intent | None = None
        self._next_to_search = 0

    def command(self, known: Battle, side: str) -> Command | None:
        actor = known.active
        for _ in range(_MOST_SURPRISES):
            try:
                if actor is None:
                    return self._wander(known, side)
                return (self._take_turn(known, actor) if actor.able else None) or EndTurn()
            except _BarredError:
                continue
        return EndTurn() if actor else None

    def answer(self, battle: Battle, question: Question) -> Choice:
        choices = best_kind(self.appraiser, battle, question)
        if len(choices) == 1 or question.who is None or question.about is not None or not choices[0].square:
            return choices[0]
        side = battle.creatures[question.who].side
        return safest_step(self.position(view(battle, side), question.who), choices)

    def ambush(self, known: Battle, side: str) -> Command | None:
        """Once it could strike in its first turn; before a fight, only when the prey is well inside that."""
        for lurker in known.creatures.values():
            if not (lurker.hidden and lurker.side == side and lurker.standing and lurker.sheet.fights):
                continue
            position = self.position(known, lurker.id)
            pace = position.pace // (1 if known.round else 2)
            for foe in position.foes:
                menaces = position.stakes.menaces(lurker)[foe.id]
                zones = zones_of(position.chart, position.battle, lurker, lurker.at, pace, menaces, 1)
                zone = zones.blow | zones.line & (-1 if known.round else zones.ground)
                if foe.id not in position.guessed and zone & position.body(foe):
                    return Ambush(lurker.id)
        return None

    def position(self, known: Battle, who: int) -> Position:
        """The board as this player believes it to be, for one of its creatures."""
        side = known.creatures[who].side
        belief = self.scout.believe(known, side, self.appraiser.atlas.chart(known.board))
        caution = self.patience.caution(belief, side)
        return Position(self.appraiser, belief, belief.creatures[who], self.scout.guessed, caution)

    def choose_plan(self, planner: Planner, deeds: list[Deed]) -> Plan | None:
        return planner.best(deeds)

    def choose_station(self, planner: Planner, goals: int, *, armed: bool) -> Square:
        """Where to go when there is no deed to do, or none left."""
        if planner.position.foes and (planner.declined or not armed):
            square, held_back = retire_to(planner, goals), planner.declined
        else:
            square, held_back = advance_to(planner, goals)
        if held_back:
            self.patience.hold_back()
        return square

    def intend(self, position: Position, stand: Square, deed: Deed | None) -> None:
        self._intent = _Intent(stand, deed, _outlook(position) if deed else _moment(position.battle))

    def _take_turn(self, known: Battle, actor: Creature) -> Command | None:
        intent, self._intent = self._intent, None
        if intent and intent.stand != actor.at:
            intent = None
        if intent and intent.deed is None and intent.outlook == _moment(known):
            return None
        if chore := stand_up(known, actor) or pick_up(known, actor):
            return chore
        position = self.position(known, actor.id)
        planner = Planner(position, thorough=self.thorough)
        if command := planner.refreshment():
            return command
        if intent and (deed := intent.deed) and intent.outlook == _outlook(position):
            still_usable = any(action is deed.action for action, _ in planner.usable)
            if still_usable and (command := flourish(planner, deed) or planner.act(deed)):
                return command
        armed = bool(known.turn and (known.turn.actions or known.turn.strikes))
        deeds = planner.deeds() if armed else []
        while deeds and (plan := self.choose_plan(planner, deeds)):
            if command := flourish(planner, plan.deed):
                return command
            if plan.stand != actor.at:
                self.intend(position, plan.stand, plan.deed)
                return self._walk(position, plan.stand, known)
            # What the actor does for itself can wait until it has seen where its move takes it.
            if plan.deed.action.aim is Aim.NOTHING and len(deeds) == 1 and not plan.deed.means.area:
                return self._close_in(planner, known, armed) or planner.act(plan.deed)
            if command := planner.act(plan.deed):
                return command
            deeds.remove(plan.deed)
        return self._close_in(planner, known, armed)

    def _close_in(self, planner: Planner, known: Battle, armed: bool) -> Command | None:
        position = planner.position
        if not position.left and not armed:
            return None
        goals = firing_line(planner)
        if not goals and self.scout.blind:
            goals = unexplored(position, self.scout)
            if not toward(position, goals, position.here):
                self.scout.searched = 0
        square = self.choose_station(planner, goals, armed=armed)
        if square != position.actor.at:
            if not armed and position.foes:
                self.intend(position, square, None)
            return self._walk(position, square, known)
        if not armed or planner.declined:
            return None
        if door := door_in_the_way(position, goals):
            return door
        if not position.caution and not goals & position.here and (blow := clear_the_way(planner, goals)):
            return blow
        return rush(position, goals, (squares for _, squares in grave_hazards(planner)), self.scout)

    def _wander(self, known: Battle, side: str) -> Command | None:
        """While movement is free, each goes a turn's length in turn, which keeps them together."""
        seekers = [c for c in known.fighters() if c.side == side and c.able and c.carries is None]
        for _ in seekers:
            self._next_to_search += 1
            position = self.position(known, seekers[self._next_to_search % len(seekers)].id)
            position.caution = 0
            goals = firing_line(Planner(position)) or unexplored(position, self.scout)
            nearest = toward(position, goals, position.reach())
            if nearest and not nearest & position.here:
                return self._walk(position, position.chart.nearest(nearest, position.actor.at), known)
            if door := door_in_the_way(position, goals):
                return door
        return None

    def _walk(self, position: Position, square: Square, known: Battle) -> Command:
        if move := stride(position, square, self.scout, known):
            return move
        raise _BarredError


def _moment(battle: Battle) -> object:
    turn = battle.turn
    return turn and (battle.round, turn.who, turn.actions, turn.strikes)


def _outlook(position: Position) -> object:
    others = [(c.id, c.at, c.hp) for c in position.battle.creatures.values() if c is not position.actor]
    return _moment(position.battle), position.guessed, others
