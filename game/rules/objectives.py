"""What the party must do to win, other than fell everyone, and what would lose it the battle."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from game.board.squares import Square
from game.text import Phrase, Text, say

Kind = Literal["reach", "fell", "hold", "survive", "protect", "within", "unhurt", "unseen"]
State = Literal["open", "met", "failed"]
GOALS: tuple[Kind, ...] = "reach", "fell", "hold", "survive"
"""These win the battle once all are met. The other kinds can only fail."""
MOST_ROUNDS = 99


@dataclass(frozen=True, slots=True)
class Objective:
    kind: Kind
    name: Phrase = ""
    """Of its creatures or its room. A single square has none."""
    squares: tuple[Square, ...] = ()
    rounds: int = 0
    who: tuple[int, ...] = ()
    """The creatures that bore its name when they were put on the map."""
    counted: int = 0
    """Of its `rounds`, how many have ended."""
    hp: int = 0
    """For `unhurt`, what its creatures had between them when it was last judged."""
    state: State = "open"

    @property
    def names_creatures(self) -> bool:
        return self.kind in ("fell", "protect", "unhurt")

    @property
    def is_goal(self) -> bool:
        return self.kind in GOALS

    @property
    def settled(self) -> State:
        """The one state other than open that it can come to."""
        return "met" if self.is_goal else "failed"

    @property
    def rounds_left(self) -> int:
        """The one under way included."""
        return self.rounds - self.counted

    @property
    def label(self) -> Text:
        """A few words, such as "Hold: Altar"."""
        return self._worded("objective")

    @property
    def rule(self) -> Text:
        """A sentence that says just what meets it or fails it."""
        return self._worded("objective.rule")

    @property
    def outcome(self) -> Text:
        """A sentence that says how it was met, or how it failed."""
        return self._worded("objective.outcome")

    def _worded(self, family: str) -> Text:
        place = say("objective.room", name=self.name) if self.name else say("objective.flag")
        return say(
            f"{family}.{self.kind}", name=self.name if self.names_creatures else place, rounds=self.rounds
        )


def verdict(objectives: Sequence[Objective]) -> State:
    """What they come to together. Once that is no longer open, they are never judged again."""
    if any(objective.state == "failed" for objective in objectives):
        return "failed"
    states = {objective.state for objective in objectives if objective.is_goal}
    return "met" if states == {"met"} else "open"


def at_stake(objectives: Sequence[Objective], *kinds: Kind) -> list[Objective]:
    """Those of these kinds that are still to be played for."""
    if not objectives or verdict(objectives) != "open":
        return []
    return [objective for objective in objectives if objective.kind in kinds and objective.state == "open"]


def creatures_of(objectives: Iterable[Objective]) -> list[int]:
    return [number for objective in objectives for number in objective.who]
