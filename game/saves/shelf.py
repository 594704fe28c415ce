"""The folder of saves."""

import re
from datetime import datetime
from itertools import count
from pathlib import Path

from game.folders import home
from game.saves.save_file import SUFFIX
from game.spelling import fold


def all_saves() -> list[Path]:
    """The last played first."""
    return sorted(
        (home() / "saves").glob(f"*{SUFFIX}"), key=lambda save: save.stat().st_mtime_ns, reverse=True
    )


def new_save_path(name: str) -> Path:
    """A name that no file has. The user's words only lend it their letters."""
    stem = "-".join([f"{datetime.now():%Y-%m-%d}", *re.findall("[a-z0-9]+", fold(name))])[:60]
    paths = (home() / "saves" / f"{stem}{f'-{number}' * (number > 1)}{SUFFIX}" for number in count(1))
    return next(path for path in paths if not path.exists())
