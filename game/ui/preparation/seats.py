"""Who plays each side, as chosen while preparing. It cannot list the sides that players have yet to meet."""

from collections.abc import Sequence
from typing import Any

from game.ai.players.levels import DEFAULT_LEVEL
from game.play.context import Seating
from game.rules.creature import FOES
from game.saves.next_map import CarriedParty
from game.ui.dialogs.seating import seating_from, seating_rows


class Seats:
    def __init__(self, travellers: CarriedParty | None) -> None:
        self.chosen: dict[str, Any] = {}
        """The rows that have been changed here."""
        self._earlier: dict[str, Any] = {}
        """The rows as they were in the battle that the party comes from."""
        self._earlier_foes = FOES
        if travellers:
            self._earlier = {r.key: r.default for r in seating_rows(travellers.sides, travellers.seating)}
            others = [side for side in travellers.sides if side != travellers.side]
            self._earlier_foes = FOES if FOES in others or not others else others[0]

    def seating(self, sides: Sequence[str], party: str, foes: str) -> Seating:
        """A side with no choice of its own is played like `foes`, which is the first opponent listed."""
        usual = Seating({side: DEFAULT_LEVEL for side in sides if side != party})
        values = {row.key: row.default for row in seating_rows(sides, usual)}
        for choices, model in ((self._earlier, self._earlier_foes), (self.chosen, foes)):
            for row in ("seat", "dice"):
                if (key := f"{row}:{model}") in choices:
                    values |= {f"{row}:{side}": choices[key] for side in usual.computer}
            values |= choices
        return seating_from(sides, values)
