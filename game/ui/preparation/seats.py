"""Who plays each side, as chosen while preparing. It cannot list the sides that players have yet to meet."""

from collections.abc import Sequence
from typing import Any

from game.ai.players.levels import DEFAULT_LEVEL
from game.play.context import Seating
from game.ui.dialogs.seating import seating_from, seating_rows


class Seats:
    def __init__(self) -> None:
        self.chosen: dict[str, Any] = {}
        """The rows that have been changed here."""

    def seating(self, sides: Sequence[str], party: str, foes: str) -> Seating:
        """A side with no choice of its own is played like `foes`, which is the first opponent listed."""
        usual = Seating({side: DEFAULT_LEVEL for side in sides if side != party})
        values = {row.key: row.default for row in seating_rows(sides, usual)}
        for row in ("seat", "dice"):
            if (key := f"{row}:{foes}") in self.chosen:
                values |= {f"{row}:{side}": self.chosen[key] for side in usual.computer}
        return seating_from(sides, values | self.chosen)
