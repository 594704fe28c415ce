"""The score of each puzzle played, and the rating and streaks that follow from them."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field, ValidationError

from game.folders import home, write_atomically

FIRST_RATING = 1000
RATINGS: Mapping[str, int] = {"easy": 900, "fair": 1300, "hard": 1700}
"""Of puzzles, on Elo's scale."""
_MOST_CHANGE = 40
_RUN = "run-"


class Score(BaseModel, frozen=True):
    at: float
    """When it began to count, which puts scores in order."""
    difficulty: Literal["easy", "fair", "hard"]
    share: Annotated[float, Field(ge=0, le=1)]
    """How much of the way from the novice's chance to the best the player has come, or still can."""
    finished: bool

    @property
    def earned(self) -> float:
        """Leaving after a mistake must not beat playing on."""
        return self.share if self.finished else 0

    @property
    def solved(self) -> bool:
        return self.earned == 1


class Standing(NamedTuple):
    rating: int = FIRST_RATING
    streak: int = 0
    """Puzzles solved in a row."""
    best_streak: int = 0
    solved: int = 0

    def after(self, score: Score) -> "Standing":
        expected = 1 / (1 + 10 ** ((RATINGS[score.difficulty] - self.rating) / 400))
        change = round(_MOST_CHANGE * (score.earned - expected))
        streak = self.streak + 1 if score.solved else 0
        return Standing(
            self.rating + change, streak, max(streak, self.best_streak), self.solved + score.solved
        )


class Scores:
    """Each is a small file, so that no failed write can lose the others. A damaged one is left out."""

    def __init__(self) -> None:
        files = sorted(_folder().glob("*.json"))
        self.by_name: dict[str, Score] = {}
        """A daily puzzle's name is its date."""
        for file in files:
            with suppress(OSError, ValidationError):
                self.by_name[file.stem] = Score.model_validate_json(file.read_bytes())
        numbers = (file.stem.removeprefix(_RUN) for file in files if file.stem.startswith(_RUN))
        self._last_of_run = max((int(number) for number in numbers if number.isdecimal()), default=0)

    @property
    def next_of_run(self) -> str:
        """The name of the endless run's next puzzle."""
        return f"{_RUN}{self._last_of_run + 1}"

    def standing(self, without: str = "") -> Standing:
        standing = Standing()
        for name, score in sorted(self.by_name.items(), key=lambda pair: pair[1].at):
            standing = standing if name == without else standing.after(score)
        return standing

    def days_in_a_row(self, today: date) -> int:
        """Of daily puzzles solved, up to today, or to yesterday while today's is still to play."""
        day, count = today - timedelta(today.isoformat() not in self.by_name), 0
        while (score := self.by_name.get((day - timedelta(count)).isoformat())) and score.solved:
            count += 1
        return count

    def keep(self, name: str, score: Score) -> None:
        """Raises OSError, and then keeps it only until the app closes."""
        self.by_name[name] = score
        self._last_of_run += name == self.next_of_run
        write_atomically(_folder() / f"{name}.json", score.model_dump_json().encode())


def _folder() -> Path:
    return home() / "puzzles"
