"""The folder of saves: listing, naming, copying and deleting them."""

import json
import os
import re
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from game.content.problems import FileRefusedError, refusing_os_errors
from game.folders import home
from game.fuzzy_match import fold
from game.play.match import Match
from game.saves.codec import decode
from game.saves.database import read_rows, reading
from game.saves.expedition import ExpeditionRecord
from game.saves.game import Game
from game.saves.save_file import SUFFIX, SaveFile, saves_folder, take_lock, unused_path
from game.text import Phrase, Text, say

_MOST_ELSEWHERE = 20


@dataclass(frozen=True)
class SaveSummary:
    """What the list of saves shows of one."""

    file: Path
    name: Phrase
    played: datetime
    progress: tuple[Text, ...] = ()
    picture: bytes | None = None
    error: Text | None = None
    """Why it cannot be opened."""
    expedition: ExpeditionRecord | None = None


def all_saves() -> list[Path]:
    """The last played first."""
    files = {*saves_folder().glob(f"*{SUFFIX}"), *_played_elsewhere()}
    return sorted(files, key=_last_played, reverse=True)


def remember(file: Path) -> None:
    """Note that a save is being played, so that Continue finds it in any folder."""
    if file.parent.resolve() != saves_folder().resolve():
        _write_list([file.absolute(), *_played_elsewhere()])
    elif not _played_elsewhere():
        _write_list([])


def read_summary(file: Path) -> SaveSummary:
    """All of the save is checked, though no step is decoded, so a long list belongs on a thread."""
    played = datetime.fromtimestamp(_last_played(file))
    try:
        with reading(file):
            rows = read_rows(file)
            facts = {name: json.loads(value) for name, value in rows.facts.items()}
            name, where = decode(Phrase, facts["name"]), decode(Phrase | None, facts.get("where"))
            expedition = decode(ExpeditionRecord | None, facts.get("expedition"))
    except FileRefusedError as refusal:
        return SaveSummary(file, file.name, played, error=refusal.problems[0].cause)
    now = say("library.round", round=str(facts["round"])) if facts.get("round") else say("library.exploring")
    now = expedition.progress if expedition else now
    progress = say(f"rules.{facts.get('rules')}"), say("library.over") if facts.get("over") else now
    places = (say("plain", text=where),) if where else ()
    cover = rows.blobs.get("cover") or None
    return SaveSummary(file, name, played, (*progress, *places), cover, expedition=expedition)


def new_save_path(name: str, folder: Path | None = None) -> Path:
    """A name that no file has. Only the letters and digits of `name` go into it."""
    stem = "-".join([f"{datetime.now():%Y-%m-%d}", *re.findall("[a-z0-9]+", fold(name))])[:60]
    return unused_path(folder or saves_folder(), stem)


def save_copy(game: Game, name: str, picture: bytes | None = None) -> Path:
    """Write a game under a name of its own, as a new save that nobody holds. Raises FileRefusedError."""
    with closing(SaveFile.create(new_save_path(name), replace(game, name=name))) as save:
        if picture:
            save.write_cover(picture)
    return save.path


def branch_at(game: Game, done: int) -> Game:
    """The game as it stood after so many steps. Playing it changes nothing of the original.

    That of an expedition is an ordinary battle, since an expedition never goes back.
    """
    match = game.match
    branch = Match(match.battle_after(0), match.seed, match.seating, match.steps[:done], done)
    return replace(game, portraits=dict(game.portraits), match=branch, expedition=None)


def delete_save(file: Path) -> None:
    """Delete a save, unless it is being played. Raises FileRefusedError."""
    with closing(take_lock(file)), refusing_os_errors(file, "library.undeletable"):
        file.unlink(missing_ok=True)
    if file in (others := _played_elsewhere()):
        _write_list([other for other in others if other != file])


def _list_file() -> Path:
    """Holds the paths of the saves played outside the folder of saves, the latest first."""
    return home() / "played-elsewhere"


def _write_list(files: list[Path]) -> None:
    """It is never empty, so that it already has its room on the disk when that fills up."""
    paths = list(dict.fromkeys(map(os.fsencode, files)))[:_MOST_ELSEWHERE]
    with suppress(OSError):
        home().mkdir(parents=True, exist_ok=True)
        _list_file().write_bytes(b"\0".join(paths) + b"\0")


def _played_elsewhere() -> list[Path]:
    """The latest even if it is missing, so that Continue can say so; the others while they are there."""
    with suppress(OSError, ValueError):
        latest, *others = (Path(os.fsdecode(path)) for path in _list_file().read_bytes().split(b"\0"))
        return [file for file in (latest, *filter(os.path.isfile, others)) if file.is_absolute()]
    return []


def _last_played(file: Path) -> float:
    """A save on a drive that has been unplugged keeps its rank, so that it is named as missing."""
    for dated in (file, _list_file()):
        with suppress(OSError):
            return dated.stat().st_mtime
    return 0
