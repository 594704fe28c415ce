"""The folder of saves."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import count
from pathlib import Path

from game.content.problems import FileRefusedError, Problem
from game.folders import home
from game.play.match import Match
from game.saves.game import Game
from game.saves.save_file import SUFFIX, SaveFile, read_cover
from game.spelling import fold
from game.text import Phrase, Text, say


@dataclass(frozen=True)
class Cover:
    """What the list of saves shows of one."""

    file: Path
    name: Phrase
    played: datetime
    progress: tuple[Text, ...] = ()
    picture: bytes | None = None
    fault: Text | None = None
    """Why it cannot be opened."""


def all_saves() -> list[Path]:
    """The last played first."""
    return sorted((home() / "saves").glob(f"*{SUFFIX}"), key=_last_played, reverse=True)


def cover_of(file: Path) -> Cover:
    played = datetime.fromtimestamp(_last_played(file))
    try:
        facts, picture = read_cover(file)
    except FileRefusedError as refusal:
        return Cover(file, file.name, played, fault=refusal.problems[0].cause)
    stage = (
        say("library.round", round=str(facts["round"])) if facts.get("round") else say("library.exploring")
    )
    progress = say(f"rules.{facts.get('rules')}"), say("library.over") if facts.get("over") else stage
    return Cover(file, facts["name"], played, progress, picture if isinstance(picture, bytes) else None)


def new_save_path(name: str) -> Path:
    """A name that no file has. The user's words only lend it their letters."""
    stem = "-".join([f"{datetime.now():%Y-%m-%d}", *re.findall("[a-z0-9]+", fold(name))])[:60]
    paths = (home() / "saves" / f"{stem}{f'-{number}' * (number > 1)}{SUFFIX}" for number in count(1))
    return next(path for path in paths if not path.exists())


def shelve(game: Game, name: str, picture: bytes | None = None) -> Path:
    """Write a game under a name of its own, as a new save that nobody holds. Raises FileRefusedError."""
    named = replace(game, name=name)
    save = SaveFile.create(new_save_path(name), named)
    try:
        save.keep(named, picture)
    finally:
        save.close()
    return save.path


def fork(game: Game, done: int) -> Game:
    """The game as it stood after so many steps. Playing it changes nothing of the original."""
    match = game.match
    branch = Match(match.battle_after(0), match.seed, match.seating, match.steps[:done], done)
    return replace(game, portraits=dict(game.portraits), match=branch)


def discard(file: Path) -> None:
    """Delete a save, unless it is being played. Raises FileRefusedError."""
    try:
        SaveFile.open(file)[0].close()
    except FileRefusedError as refusal:
        if refusal.problems[0].cause.key == "save.in_use":
            raise
    try:
        file.unlink(missing_ok=True)
    except OSError as error:
        raise FileRefusedError(
            Problem(file, say("library.undeletable", cause=error.strerror or ""))
        ) from error


def _last_played(file: Path) -> float:
    with suppress(OSError):
        return file.stat().st_mtime
    return 0
