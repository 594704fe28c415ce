"""The strongest opponent: a veteran that plays the next turns out in outline before each choice."""

from collections.abc import Iterator
from itertools import islice
from time import monotonic
from typing import TypeVar

from game.ai.deeds import Deed
from game.ai.lookahead import Lookahead
from game.ai.marching import toward
from game.ai.planning import Plan, Planner
from game.ai.veteran import Veteran
from game.board.squares import Square

FORESIGHT = 0.5
"""How much the outline counts against what is done now."""
PRUDENCE = 1.2
"""How much danger counts beside the outline, against what it does for a veteran."""
HABIT = 0.1
"""By what share of a turn another choice must beat the veteran's."""
OUTLINES = 10
"""For each choice, where effort is a count."""
SECONDS = 0.45
"""For each choice, where people wait. A turn has two: the deed, and the square to end on."""
Choice = TypeVar("Choice")


class Master(Veteran):
    thorough = True
    rounds_of_patience = 4

    def choose_plan(self, planner: Planner, deeds: list[Deed]) -> Plan | None:
        position, hazards = planner.position, planner.hazards
        usual = planner.best(deeds)
        if not position.caution or not position.foes or (usual is None and not planner.declined):
            return usual
        lookahead, habit = Lookahead(position), HABIT * position.stakes.tempo[position.actor.id]
        chart, best, best_value = position.chart, None, None
        if not any(deed.posts & position.here for deed in deeds):
            safest = hazards.safest(position.reach())[0]
            end = chart.nearest(safest, min(position.foes, key=position.actor.distance).at)
            best_value = _value_of_ending(planner, lookahead, end) + habit * (usual is None)
        # The veteran's own choice comes first, so that it is weighed however little effort there is.
        deeds = sorted(deeds, key=lambda deed: not (usual and deed is usual.deed))
        choices = ((deed, stand) for deed in deeds for stand in planner.stands(deed))
        for deed, stand in self._afford(choices):
            value = stand.worth - hazards.parting_cost(stand.at) - PRUDENCE * planner.risk * stand.danger
            value += FORESIGHT * lookahead.sequel(chart.nearest(stand.ends, stand.at), deed, stand.at)
            value += habit * bool(usual and usual.deed is deed and usual.stand == stand.at)
            if best_value is None or value > best_value:
                best, best_value = Plan(value, stand.at, deed), value
        planner.declined = best is None
        return best

    def choose_station(self, planner: Planner, goals: int, *, armed: bool) -> Square:
        position = planner.position
        usual = super().choose_station(planner, goals, armed=armed)
        if not position.caution or not position.foes or not position.left:
            return usual
        regions = [position.reach()]
        for _, exposed in planner.hazards.all:
            regions = [part for region in regions for part in (region & ~exposed, region & exposed) if part]
        if len(regions) == 1:
            return usual
        # One square for each way of being exposed, the safest first; then, if there is time, all the rest.
        chart, at = position.chart, position.actor.at
        squares = [usual, at, *(chart.nearest(toward(position, goals, part) or part, at) for part in regions)]
        squares += chart.squares(position.reach()) if self.timed else ()
        lookahead, habit = Lookahead(position), HABIT * position.stakes.tempo[position.actor.id]
        return max(
            self._afford(iter(dict.fromkeys(squares))),
            key=lambda square: _value_of_ending(planner, lookahead, square) + habit * (square == usual),
        )

    def _afford(self, choices: Iterator[Choice]) -> Iterator[Choice]:
        deadline = monotonic() + SECONDS
        yield from islice(choices, 3 if self.timed else OUTLINES)
        while self.timed and monotonic() < deadline and (choice := next(choices, None)):
            yield choice


def _value_of_ending(planner: Planner, lookahead: Lookahead, square: Square) -> float:
    hazards = planner.hazards
    danger = PRUDENCE * planner.risk * hazards.safest(planner.position.chart.bit(square))[1]
    return FORESIGHT * lookahead.sequel(square) - danger - hazards.parting_cost(square)
