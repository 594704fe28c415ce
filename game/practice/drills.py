"""The drills: small encounters with a goal and fixed dice, each of which teaches one rule."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.content.encounter import Encounter
from game.folders import MAPS, home
from game.play.context import Seating
from game.play.match import Match
from game.practice.progress import gm_has_helped
from game.saves.game import Game
from game.text import Text, say

_OPPONENT = "novice"
"""It never changes, so neither does a drill's solution."""


class Outcome(NamedTuple):
    won: bool
    why: Text


@dataclass(frozen=True)
class Drill:
    """Its goal is its encounter's objectives."""

    key: str
    icon: str
    seed: int

    @property
    def file(self) -> Path:
        return MAPS / "drills" / f"{self.key}.yaml"

    @property
    def topic(self) -> Text:
        return say(f"drill.{self.key}.topic")

    @property
    def lesson(self) -> Text:
        return say(f"drill.{self.key}.lesson")

    @property
    def clue(self) -> Text:
        return say(f"drill.{self.key}.clue")

    @property
    def is_won(self) -> bool:
        return self._win_file.is_file()

    def record_win(self) -> None:
        """Raises OSError."""
        self._win_file.parent.mkdir(parents=True, exist_ok=True)
        self._win_file.touch()

    @property
    def _win_file(self) -> Path:
        """Each win is an empty file, so that no failed write can lose the others."""
        return home() / "drills" / f"{self.key}.won"

    def begin(self, encounter: Encounter) -> Game:
        return Game.begin(encounter, self.seed, Seating(dict.fromkeys(encounter.sides()[1:], _OPPONENT)))

    def outcome(self, match: Match) -> Outcome | None:
        """None while it can still go either way."""
        battle = match.battle
        if match.pending:
            return None
        if gm_has_helped(match):
            return Outcome(False, say("drill.lost.gm"))
        if battle.winner == battle.heroes:
            return Outcome(True, say(f"drill.{self.key}.moral"))
        if failed := next((each for each in battle.objectives if each.state == "failed"), None):
            return Outcome(False, failed.outcome)
        fallen = (c for c in battle.present() if c.side == battle.heroes and not c.standing)
        return Outcome(False, say("drill.lost.fallen", who=next(fallen).who)) if battle.over else None


DRILLS = (
    Drill("budget", "shoe-print", seed=21),
    Drill("reach", "spear", seed=1),
    Drill("lines", "bow-arrow", seed=1),
    Drill("dodging", "run-fast", seed=18),
    Drill("trapping", "arrow-collapse-all", seed=67),
    Drill("door", "door-open", seed=17),
    Drill("torch", "torch", seed=1),
    Drill("shadows", "eye-off", seed=1),
    Drill("retreat", "arrow-down-bold-circle", seed=1),
    Drill("charge", "horse-variant-fast", seed=77),
)


def next_to_win() -> Drill | None:
    return next((drill for drill in DRILLS if not drill.is_won), None)
