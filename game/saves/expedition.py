"""What a save holds of an expedition, besides its battles: the route, and what was decided along it."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field

from game.text import Text, say


@dataclass(frozen=True)
class Road:
    """A battle that may be chosen. Its words are keys of `assets/expedition.yaml` and its neighbours."""

    place: str
    landscape: str
    faction: str
    mission: str
    toll: float
    """The share of its hit points that the party would lose there, as it was when it set out."""
    reward: str = ""
    """Empty for the boss."""
    perilous: bool = False
    """The harder of two."""


@dataclass(frozen=True)
class Leg:
    """A road that has been taken."""

    road: Annotated[int, Field(ge=0)]
    map: int
    """Its number among the game's maps."""
    won: bool | None = None
    """None until the party has left the field."""
    level: str | None = None
    """The weakest that played its foes. None if people did, or if the computer played the party."""
    camped: bool = False
    """After it."""


@dataclass(frozen=True)
class ExpeditionRecord:
    seed: int
    party: tuple[dict[str, Any], ...]
    """The entries of those who set out."""
    route: Annotated[tuple[tuple[Road, ...], ...], Field(min_length=1)]
    """The roads of each stage. The last has only the boss."""
    legs: tuple[Leg, ...] = ()
    ending: Literal["won", "lost"] | None = None
    final_steps: int = 1
    """How many of the match's steps can no longer be undone."""

    def __post_init__(self) -> None:
        if len(self.legs) > len(self.route) or len(self.taken) < len(self.legs):
            raise ValueError("a leg is off the route")

    @property
    def taken(self) -> list[Road]:
        pairs = zip(self.legs, self.route, strict=False)
        return [roads[leg.road] for leg, roads in pairs if leg.road < len(roads)]

    @property
    def in_battle(self) -> bool:
        return bool(self.legs) and self.legs[-1].won is None

    @property
    def stage(self) -> int:
        """The index of the stage that is being fought or chosen, or at which it ended."""
        return len(self.legs) - (self.in_battle or self.ending is not None)

    @property
    def progress(self) -> Text:
        return say(f"expedition.progress.{self.ending or 'open'}", stage=self.stage + 1, of=len(self.route))
