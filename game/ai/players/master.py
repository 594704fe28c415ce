"""The strongest opponent: it sees where each whole turn would leave it, and takes the best chance to win."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain
from time import monotonic
from typing import NamedTuple

from game.ai.candidates.actions import Candidate
from game.ai.candidates.ranking import Ranking
from game.ai.choose_target import Plan, Planner
from game.ai.matchups.ai_cache import AiCache
from game.ai.objectives.stakes import decisive
from game.ai.players.veteran import Veteran
from game.ai.search.turn_options import TurnOption, end_squares, options_for, other_settings
from game.ai.search.win_estimate import cures_left
from game.board.bitboard import Bitboard
from game.board.squares import Square
from game.rules.battle import Battle
from game.rules.commands import Delay
from game.rules.context import Choice, Question
from game.rules.objectives import at_stake
from game.rules.turns.initiative import still_to_act
from game.rules.turns.rounds import DELAYED, turn_untouched
from game.rules.vision.view import view

_MARGIN = 0.003
"""By how much another choice must beat the veteran's: a smaller gap is mostly the network's own error."""
_DECIDED = 0.99
"""Past such odds for either side, the network tells turns apart poorly, and stalls."""
SECONDS = 0.45
"""For each choice, where people wait. A turn has two: the action, and the square to end on."""
_BATCH = 8
_Evaluate = Callable[[Sequence[TurnOption]], dict[TurnOption, float]]
"""Gives the chance of winning after each of some turns."""


class Effort(NamedTuple):
    squares: int
    candidates: int
    ends: int
    """How many of the squares are tried with each action."""


COUNTED, TIMED = Effort(16, 8, 2), Effort(16, 16, 6)
"""With time to spare, it goes on to every other square."""


class Master(Veteran):
    rounds_of_patience = 4
    stays_in_melee = False
    delays = True
    """False for the coach, whose advice is a turn to play now."""
    inertia: float = 0
    """By how much more another square must beat the one that it is on."""
    _last: tuple[Planner, _Evaluate] | None = None

    def __init__(self, ai_cache: AiCache | None = None, *, timed: bool = True) -> None:
        super().__init__(ai_cache, timed=timed)
        self.effort = TIMED if timed else COUNTED

    def choose_plan(self, planner: Planner, ranking: Ranking) -> Plan | None:
        position, usual = planner.position, planner.best(ranking)
        veterans_choice = usual and usual.candidate
        if _objective_at_stake(planner, veterans_choice):
            return usual
        candidates = [candidate for candidate in ranking if candidate.from_squares & position.reach()]
        candidates.sort(key=lambda candidate: candidate is not veterans_choice)
        del candidates[self.effort.candidates :]
        stands = {candidate: [stand.at for stand in planner.stands(candidate)] for candidate in candidates}
        if not position.foes or not any(stands.values()):
            return usual
        evaluate = self._look_ahead(planner, candidates)
        idle_values = self._idle_values(planner, evaluate, [at for each in stands.values() for at in each])
        ends = [option.end for option in sorted(idle_values, key=idle_values.__getitem__, reverse=True)]
        idle = idle_values[TurnOption(ends[0])]
        if usual and not 1 - _DECIDED < idle < _DECIDED:
            return usual

        def best_of(options: list[TurnOption], bonus: Candidate | None) -> tuple[float, TurnOption]:
            values = {each: v + _MARGIN * (each.candidate is bonus) for each, v in evaluate(options).items()}
            return max(values.values()), max(values, key=values.__getitem__)

        options = (options_for(planner, each, stands[each], ends, self.effort.ends) for each in candidates)
        _, best = best_of(list(chain(*options)), veterans_choice)
        value, best = best_of([best, *other_settings(planner, best)], best.candidate)
        assert best.candidate and best.stand
        idle += 2 * _MARGIN * (usual is None)
        if idle > value and usual and _likely_kills(usual.candidate, position.battle):
            return usual  # The network can err in favour of leaving a foe its last hit point.
        planner.declined = bool(position.caution) and idle > value
        return None if planner.declined else Plan(value, best.stand, replace(best.candidate, settled=True))

    def choose_end_square(self, planner: Planner, goals: Bitboard, *, armed: bool) -> Square:
        position = planner.position
        usual = super().choose_end_square(planner, goals, armed=armed)
        if not position.foes or not position.left or (armed and not position.caution):
            return usual
        if _objective_at_stake(planner):
            return usual
        evaluate = self._last[1] if self._last and self._last[0] is planner else self._look_ahead(planner)
        values = self._idle_values(planner, evaluate, [usual])
        here = position.actor.at
        bonuses = {usual: _MARGIN} | {here: self.inertia + _MARGIN * (usual == here)}
        best = max(values, key=lambda option: values[option] + bonuses.get(option.end, 0)).end
        planner.declined |= best != usual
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

    def _look_ahead(self, planner: Planner, candidates: Sequence[Candidate] = ()) -> _Evaluate:
        # Only the master needs numpy, which would slow every launch.
        from game.ai.search.lookahead import Lookahead

        self._last = planner, Lookahead(planner, candidates).evaluate
        return self._last[1]

    def _idle_values(
        self, planner: Planner, evaluate: _Evaluate, first: list[Square]
    ) -> dict[TurnOption, float]:
        """The chance of winning by just ending on the `first` squares, and on more as effort allows."""
        squares = end_squares(planner, self.effort.squares)
        if not self.timed:
            return evaluate([TurnOption(at) for at in (*first, *squares)])
        deadline, values = monotonic() + SECONDS, evaluate([TurnOption(at) for at in first])
        squares = list(dict.fromkeys((*squares, *end_squares(planner, None))))
        for start in range(0, len(squares), _BATCH):
            if start and monotonic() > deadline:
                break
            values |= evaluate([TurnOption(at) for at in squares[start : start + _BATCH]])
        return values


def _objective_at_stake(planner: Planner, candidate: Candidate | None = None) -> bool:
    """The network has only learned fights to the last, so the veteran's weighing then stands."""
    position = planner.position
    if not position.battle.objectives:
        return False
    hurried = not position.caution and bool(at_stake(position.battle.objectives, "within", "survive", "hold"))
    targeted = candidate is not None and candidate.target in position.valuation.at_stake
    return hurried or targeted or position.actor.id in decisive(position.battle)


def _likely_kills(candidate: Candidate, battle: Battle) -> bool:
    if candidate.result is None or candidate.target is None:
        return False
    outcomes = candidate.result.dealt.outcomes(battle.creatures[candidate.target].hp, 1, candidate.edge)
    return dict(outcomes).get(0, 0) > 0.5
