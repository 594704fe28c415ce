"""The drills: small encounters with a goal and fixed dice, each of which teaches one rule."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.board.squares import Square
from game.content.encounter import Encounter
from game.folders import MAPS, home
from game.play.context import Seating
from game.play.match import Match
from game.rules.commands import Act, Ambush, Delay, EndTurn, Move, UseDoor
from game.rules.events import Wounded
from game.rules.movement.group_move import GroupMove
from game.rules.turns.initiative import still_to_act
from game.rules.vision.stealth_commands import Sneak, StepOut
from game.saves.game import Game
from game.text import Text, say

_OPPONENT = "novice"
"""It never changes, so neither does a drill's solution."""
_ALLOWED_COMMANDS = (Move, Act, UseDoor, EndTurn, Delay, GroupMove, Sneak, StepOut, Ambush)


class Outcome(NamedTuple):
    won: bool
    why: Text


@dataclass(frozen=True)
class Drill:
    """Its goal is to win the fight in time, unless it has a flag to reach or is one to hold out in."""

    key: str
    icon: str
    seed: int
    rounds: int = 1
    flag: Square | None = None
    hold_out: bool = False
    unhurt: bool = False
    unseen: bool = False
    """No fight may begin."""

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
        if match.pending:
            return None
        battle, steps = match.battle, match.steps[1 : match.done]
        party = {c.id: c for c in battle.creatures.values() if c.side == battle.party and c.sheet.fights}
        if any(
            step.attempt.lenient or not isinstance(step.attempt.command, _ALLOWED_COMMANDS) for step in steps
        ):
            return Outcome(False, say("drill.lost.gm"))
        if fallen := next((hero for hero in party.values() if not hero.standing), None):
            return Outcome(False, say("drill.lost.fallen", who=fallen.who))
        wounds = (e for step in steps for e in step.events if isinstance(e, Wounded) and e.amount)
        if self.unhurt and (wound := next((wound for wound in wounds if wound.who in party), None)):
            return Outcome(False, say("drill.lost.hurt", who=party[wound.who].who))
        if self.unseen and battle.round:
            return Outcome(False, say("drill.lost.seen"))
        # One who must hold out has to see the last round to its end; for others it ends with their turns.
        to_play = any(c and c.id in party for c in (battle.active, *still_to_act(battle)))
        late = battle.round > self.rounds or (
            battle.round == self.rounds and not to_play and not self.hold_out
        )
        if self.flag:
            reached = any(self.flag in hero.squares for hero in party.values())
        else:
            reached = battle.over or (late and self.hold_out)
        if reached:
            return Outcome(True, say(f"drill.{self.key}.moral"))
        return Outcome(False, say("drill.lost.late", rounds=self.rounds)) if late else None


DRILLS = (
    Drill("budget", "shoe-print", seed=21, flag=(10, 5)),
    Drill("reach", "spear", seed=1, rounds=2, unhurt=True),
    Drill("lines", "bow-arrow", seed=1, rounds=2, unhurt=True),
    Drill("dodging", "run-fast", seed=18, flag=(13, 5), unhurt=True),
    Drill("trapping", "arrow-collapse-all", seed=67),
    Drill("door", "door-open", seed=17, rounds=3, hold_out=True),
    Drill("torch", "torch", seed=1, rounds=3),
    Drill("shadows", "eye-off", seed=1, flag=(14, 4), unseen=True),
    Drill("retreat", "arrow-down-bold-circle", seed=1),
    Drill("charge", "horse-variant-fast", seed=77),
)


def next_to_win() -> Drill | None:
    return next((drill for drill in DRILLS if not drill.is_won), None)
