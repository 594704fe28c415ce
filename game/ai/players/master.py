"""The strongest opponent: it sees where each whole turn would leave it, and takes the best chance to win."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

from game.ai.candidates.actions import Candidate
from game.ai.candidates.ranking import Ranking
from game.ai.choose_target import Plan, Planner
from game.ai.players.veteran import Veteran
from game.ai.positioning.band import as_near, in_step
from game.ai.positioning.position import Position
from game.ai.search.turn_options import TurnOption, end_squares, options_for, other_settings
from game.ai.search.win_estimate import cures_left
from game.board.bitboard import Bitboard
from game.board.squares import Square
from game.rules.battle import Battle
from game.rules.commands import Delay
from game.rules.context import Choice, Question
from game.rules.turns.initiative import still_to_act
from game.rules.turns.rounds import DELAYED, turn_untouched
from game.rules.vision.view import view

if TYPE_CHECKING:
    from game.ai.search.lookahead import Lookahead

SQUARES, CANDIDATES, ENDS = 16, 8, 2
"""How many squares and actions it tries, and how many of the best squares with each action."""
_MARGIN = 0.003
"""By how much another choice must beat the veteran's: a smaller gap is mostly the network's own error."""
_RETREAT_MARGIN = 0.012
"""The same for the square to go to after acting, which the veteran picks nearly as well."""
_DECIDED = 0.99
"""Past such odds for either side, the network tells turns apart poorly, and stalls."""


class Master(Veteran):
    rounds_of_patience = 4
    stays_in_melee = False
    delays = True
    """False for the coach, whose advice is a turn to play now."""
    inertia: float = 0
    """By how much more another square must beat the one that it is on."""
    _lookahead: Lookahead | None = None

    def choose_plan(self, planner: Planner, ranking: Ranking) -> Plan | None:
        position, usual = planner.position, planner.best(ranking)
        favourite = usual and usual.candidate
        if not position.foes:
            return usual
        in_reach = (each for each in ranking if each.from_squares & position.reach())
        candidates = list(dict.fromkeys(filter(None, (favourite, *islice(in_reach, CANDIDATES)))))
        stands = {candidate: [stand.at for stand in planner.stands(candidate)] for candidate in candidates}
        if not any(stands.values()):
            return usual
        lookahead = self._look_ahead(planner, candidates)
        squares = [at for each in stands.values() for at in each]
        idle = lookahead.evaluate(
            [TurnOption(at) for at in (*squares, *end_squares(planner, position.reach(), SQUARES))]
        )
        waits = sorted(idle, key=idle.__getitem__, reverse=True)
        if usual and not 1 - _DECIDED < idle[waits[0]] < _DECIDED:
            return usual
        ends = [option.end for option in waits]
        options = [o for each in candidates for o in options_for(planner, each, stands[each], ends, ENDS)]
        if _may_wait(position) and not _likely_kills(favourite, position.battle):
            options.append(waits[0])
        if not options:
            return usual
        best = self._best(lookahead, {each: _MARGIN * (each.candidate is favourite) for each in options})
        if not _likely_kills(best.candidate, position.battle):
            best = self._best(lookahead, {best: _MARGIN} | dict.fromkeys(other_settings(planner, best), 0))
        planner.declined = best.candidate is None
        if not (best.candidate and best.stand):
            return None
        return Plan(best.candidate.worth, best.stand, replace(best.candidate, settled=True))

    def choose_end_square(self, planner: Planner, goals: Bitboard, *, armed: bool) -> Square:
        position, here = planner.position, planner.position.actor.at
        usual = super().choose_end_square(planner, goals, armed=armed)
        if not position.foes or not position.left or (armed and not position.caution):
            return usual
        allowed = position.reach()
        if not any(threatened & allowed for _, threatened in planner.dangers.all):
            return usual  # So far from the enemy, the network sees no reason to advance.
        may_wait, margin = (_may_wait(position), _MARGIN) if armed else (True, _RETREAT_MARGIN)
        if armed:
            allowed &= in_step(position, goals)
        if not may_wait:
            allowed &= as_near(position, goals, usual)
        if not (lookahead := self._lookahead) or lookahead.planner is not planner:
            lookahead = self._look_ahead(planner)
        bonuses = {
            TurnOption(at): margin * (at == usual) + self.inertia * (at == here)
            for at in (usual, *end_squares(planner, allowed, SQUARES))
        }
        best = self._best(lookahead, bonuses).end
        planner.declined |= best != usual and may_wait
        return best

    def answer(self, battle: Battle, question: Question) -> Choice:
        """It spares the fallen, unless it knows of someone who could put them back on their feet."""
        fatal = next((choice for choice in question.choices if choice.fatal), None)
        if fatal and question.who is not None and question.about is not None:
            position = self.position(view(battle, battle.creatures[question.who].side), question.who)
            victim = battle.creatures[question.about]
            friends = (foe for foe in position.foes if foe.side == victim.side and foe.id != victim.id)
            if any(cures_left(position.matchups, friend) for friend in friends):
                return fatal
        return super().answer(battle, question)

    def consider_delay(self, planner: Planner) -> Delay | None:
        """Where the order is drawn again each round, it costs nothing to let the enemy come first."""
        battle, actor = planner.position.battle, planner.position.actor
        if not (self.delays and battle.rules.initiative_each_round):
            return None
        if DELAYED in actor.round_counters or not turn_untouched(battle, actor):
            return None
        later = [other for other in still_to_act(battle) if other.opposes(actor) and other.able]
        return Delay(later[-1].id) if later else None

    def _best(self, lookahead: Lookahead, bonuses: dict[TurnOption, float]) -> TurnOption:
        values = lookahead.evaluate(list(bonuses))
        return max(values, key=lambda option: values[option] + bonuses[option])

    def _look_ahead(self, planner: Planner, candidates: Sequence[Candidate] = ()) -> Lookahead:
        # Only the master needs numpy, which would slow every launch.
        from game.ai.search.lookahead import Lookahead

        self._lookahead = Lookahead(planner, candidates)
        return self._lookahead


def _may_wait(position: Position) -> bool:
    return bool(position.caution) and not position.must_fight


def _likely_kills(candidate: Candidate | None, battle: Battle) -> bool:
    """The network can err in favour of leaving a foe its last hit point."""
    if candidate is None or candidate.result is None or candidate.target is None:
        return False
    outcomes = candidate.result.dealt.outcomes(battle.creatures[candidate.target].hp, 1, candidate.edge)
    return dict(outcomes).get(0, 0) > 0.5
