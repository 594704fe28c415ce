"""The usual opponent. It weighs each action by the rules' odds against the danger of the square it takes."""

from game.ai.candidates.actions import Candidate
from game.ai.candidates.in_the_dark import fallen_lights, hide, light_up, pick_up_light, shoot_on_a_guess
from game.ai.candidates.keys import look_for_key
from game.ai.candidates.manoeuvres import errand, ready, withdraw
from game.ai.candidates.ranking import Ranking
from game.ai.candidates.recovery import recover
from game.ai.candidates.running import charge, double_move
from game.ai.candidates.settings import ranked_picks, unseen_blockers
from game.ai.candidates.special_actions import free_action, special_action, special_actions_for
from game.ai.candidates.teleports import teleport
from game.ai.choose_target import Plan, Planner
from game.ai.matchups.ai_cache import AiCache
from game.ai.objectives.ground import hurry_to, make_for, place_to_take
from game.ai.objectives.stakes import caution_against_clock
from game.ai.players.belief import EnemyTracker
from game.ai.players.pending_plan import PendingPlan
from game.ai.players.player import Player
from game.ai.players.reactions import best_choices, safest_step
from game.ai.players.stalemate import Patience
from game.ai.positioning.attack_ranges import attack_range, move_range
from game.ai.positioning.end_square import (
    advance_square,
    attack_goals,
    finish_off_blocker,
    goals_of,
    retreat_square,
    shunned,
)
from game.ai.positioning.navigation import (
    dash,
    door_in_the_way,
    nearest_to_goals,
    search_goals,
    walk_in_sight,
)
from game.ai.positioning.position import Position
from game.board.bitboard import Bitboard
from game.board.squares import Square
from game.rules.actions.action import Aim
from game.rules.battle import Battle
from game.rules.commands import Act, Ambush, Command, Delay, EndTurn
from game.rules.context import Choice, Question
from game.rules.creature import Creature
from game.rules.effects.types import INSIDE
from game.rules.vision.view import view

_MOST_RETRIES = 8


class _PathBlockedError(Exception):
    """Someone unseen stands in the way, so the turn must be thought out again."""


class Veteran(Player):
    rounds_of_patience = 2
    stays_in_melee = True
    """Whether it stays beside a foe that it has struck, without weighing a retreat."""

    def __init__(self, ai_cache: AiCache | None = None) -> None:
        super().__init__(ai_cache)
        self.tracker, self.patience = EnemyTracker(), Patience(self.rounds_of_patience)
        self._pending = PendingPlan()
        self._next_to_search = 0

    def command(self, known: Battle, side: str) -> Command | None:
        actor = known.active
        for _ in range(_MOST_RETRIES):
            try:
                if actor is None:
                    return self._explore(known, side)
                command = (self._take_turn(known, actor) or self._ready(known, actor)) if actor.able else None
            except _PathBlockedError:
                continue
            if not (self.tracker.blind and (bodies := unseen_blockers(known, command))):
                return command or EndTurn()
            self.tracker.meet(bodies)
        return EndTurn() if actor else None

    def answer(self, battle: Battle, question: Question) -> Choice:
        choices = best_choices(self.ai_cache, battle, question)
        if len(choices) == 1 or question.who is None or question.about is not None or not choices[0].square:
            return choices[0]
        side = battle.creatures[question.who].side
        return safest_step(self.position(view(battle, side), question.who), choices)

    def ambush(self, known: Battle, side: str) -> Command | None:
        """Once it could strike in its first turn; before a fight, only when the prey is well inside that."""
        for lurker in known.creatures.values():
            if not (lurker.lies_in_wait and lurker.side == side and lurker.standing and lurker.sheet.fights):
                continue
            position = self.position(known, lurker.id)
            pace = position.pace // (1 if known.round else 2)
            grid, belief = position.grid, position.battle
            stands = move_range(grid, belief, lurker, pace)
            for foe in position.foes:
                melee, ranged = position.valuation.rated_attacks(lurker)[foe.id]
                zone = attack_range(grid, belief, lurker, melee.span, melee.area, stands) if melee else 0
                if ranged:
                    shots = attack_range(grid, belief, lurker, ranged.span, ranged.area, position.here)
                    zone |= shots if known.round else shots & grid.under(stands, lurker.size)
                if foe.id not in position.guessed and zone & position.body(foe):
                    return Ambush(lurker.id)
        return None

    def position(self, known: Battle, who: int) -> Position:
        """The board as this player believes it to be, for one of its creatures."""
        side = known.creatures[who].side
        belief = self.tracker.believe(known, side, self.ai_cache.grid(known.board))
        caution = self.patience.caution(belief, side)
        if belief.objectives:
            caution = caution_against_clock(belief, side, caution, self.patience.lull)
        actor = belief.creatures[who]
        mood = caution, self.patience.lull, self.patience.blows_struck
        return Position(self.ai_cache, belief, actor, self.tracker.guessed, *mood)

    def choose_plan(self, planner: Planner, ranking: Ranking) -> Plan | None:
        return planner.best(ranking)

    def choose_end_square(self, planner: Planner, goals: Bitboard, *, armed: bool) -> Square:
        """Where to go when there is no action worth taking or, if it is not `armed`, none left."""
        if planner.position.foes and (planner.declined or not armed):
            square, held_back = retreat_square(planner, goals), planner.declined
        else:
            square, held_back = advance_square(planner, goals)
        if held_back:
            self.patience.hold_back()
        return square

    def consider_delay(self, planner: Planner) -> Delay | None:
        """A chance to put off a turn in which there is no action worth taking."""
        return None

    def _take_turn(self, known: Battle, actor: Creature) -> Command | None:
        place = place_to_take(self.position(known, actor.id)) if known.objectives else 0
        if place and (step := make_for(self.position(known, actor.id), place, self.tracker, known)):
            return recover(known, actor) or step
        if self._pending.ends_turn(known, actor):
            return None
        candidate, command = self._pending.action_due(known, actor)
        if recovery := recover(known, actor):
            return recovery
        if candidate and command:
            return self._commit(known, actor, candidate, command)
        planner = Planner(position := self.position(known, actor.id))
        if place:
            position.bounds = place if place & position.here else position.here
        if self.tracker.groping and (command := light_up(planner.position)):
            return command
        if command := planner.free_self_heal() or free_action(planner):
            return command
        if candidate and planner.allows(candidate):
            if command := special_action(planner, candidate):
                return command
            if command := planner.act(candidate):
                return self._commit(known, actor, candidate, command)
        armed = bool(known.turn and (known.turn.actions or known.turn.strikes))
        if armed and (order := self._fight(planner, known) or self.consider_delay(planner)):
            return order
        if place:
            return hurry_to(position, place, self.tracker) if armed else None
        if armed and not planner.declined:
            move = charge(planner, self.tracker) or errand(planner) or double_move(position)
            if move:
                return move if isinstance(move, Act) else self._walk(position, move, known)
        return self._close_in(planner, known, armed)

    def _fight(self, planner: Planner, known: Battle) -> Command | None:
        position, candidates = planner.position, planner.candidates()
        actor = position.actor
        while candidates.get(0) and (plan := self.choose_plan(planner, candidates)):
            candidate = plan.candidate
            if command := withdraw(planner, plan) or special_action(planner, candidate):
                return command
            if plan.stand != actor.at:
                if candidate.target not in position.guessed and not candidate.profile.tunable:
                    plain = candidate.target is not None and not special_actions_for(planner, candidate)
                    picks = ranked_picks(position, candidate, plan.stand) if plain else None
                    self._pending.act_from(known, actor, plan.stand, candidate, picks)
                return self._walk(position, plan.stand, known)
            # What the actor does for itself can wait until it has seen where its move takes it.
            if (
                candidate.action.aim is Aim.NOTHING
                and not candidate.profile.spreads
                and not candidates.get(1)
            ):
                return self._close_in(planner, known, armed=True) or planner.act(candidate)
            if command := planner.act(candidate):
                return self._commit(known, actor, candidate, command)
            candidates = candidates.without(candidate)
        return withdraw(planner, None)

    def _ready(self, known: Battle, actor: Creature) -> Command | None:
        unspent = known.turn and known.turn.actions and self.ai_cache.matchups(known.rules).has_free_attacks
        return ready(self.position(known, actor.id)) if unspent else None

    def _commit(self, known: Battle, actor: Creature, candidate: Candidate, command: Command) -> Command:
        """Where leaving is punished, whoever comes to grips stays there, unless it is in a zone."""
        if candidate.action.hostile:
            self.patience.strike(known.round)
        punished = self.ai_cache.matchups(known.rules).has_free_attacks
        stays = self.stays_in_melee and not (actor.conditions and actor.tagged(INSIDE))
        if punished and stays and candidate.is_blow and candidate.target is not None:
            self._pending.stay_with(known, actor, candidate.target)
        return command

    def _close_in(self, planner: Planner, known: Battle, armed: bool) -> Command | None:
        position = planner.position
        if not position.left and not armed:
            return None
        goals = goals_of(planner)
        if not goals and self.tracker.blind:
            goals = search_goals(position, self.tracker)
            if not nearest_to_goals(position, goals, position.here):
                self.tracker.searched = 0
        square = self.choose_end_square(planner, goals, armed=armed or position.left > position.pace)
        if square != position.actor.at:
            if position.foes and not (armed and self._may_do_more(planner, square)):
                self._pending.stop_on(known, position.actor, square)
            return self._walk(position, square, known)
        if not armed or planner.declined:
            return hide(position, known) if armed and self.tracker.groping else None
        if door := door_in_the_way(position, goals):
            return door
        stuck = not position.caution and not goals & position.here
        if stuck and (blow := finish_off_blocker(planner, goals)):
            return blow
        run = dash(position, goals, shunned(planner, goals), self.tracker)
        run = run or teleport(position, goals, shunned(planner, goals))
        if run or not self.tracker.groping:
            return run
        return shoot_on_a_guess(planner, self.tracker) or hide(position, known)

    def _may_do_more(self, planner: Planner, square: Square) -> bool:
        """Whether the action might find a use from a square, though it had none from here."""
        position = planner.position
        if self.tracker.blind or not position.caution or planner.loadout.acts_untargeted:
            return True
        return bool(position.grid.near_doors & position.grid.box(square, 0, position.actor.size))

    def _explore(self, known: Battle, side: str) -> Command | None:
        """While movement is free, each goes a turn's length in turn, which keeps them together."""
        seekers = [c for c in known.fighters() if c.side == side and c.able and c.carries is None]
        for _ in seekers:
            self._next_to_search += 1
            position = self.position(known, seekers[self._next_to_search % len(seekers)].id)
            position.caution = 0
            lights = fallen_lights(position, self.tracker) if self.tracker.groping else 0
            if self.tracker.groping and (command := pick_up_light(position, lights) or light_up(position)):
                return command
            goals = position.grid.next_to(lights) if lights else place_to_take(position)
            if not nearest_to_goals(position, goals, position.here) or goals & position.here:
                goals = attack_goals(Planner(position)) or search_goals(position, self.tracker)
            nearest = nearest_to_goals(position, goals, position.reach())
            if nearest and not nearest & position.here:
                return self._walk(position, position.grid.nearest(nearest, position.actor.at), known)
            if door := door_in_the_way(position, goals):
                return door
        return look_for_key(known, side)

    def _walk(self, position: Position, square: Square, known: Battle) -> Command:
        if move := walk_in_sight(position, square, self.tracker, known):
            return move
        raise _PathBlockedError
