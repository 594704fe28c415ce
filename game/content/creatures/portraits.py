"""The pictures that sheets name: ours, and the user's own files."""

import re
from dataclasses import replace
from functools import cache
from itertools import chain, pairwise
from pathlib import Path
from zlib import crc32

import yaml

from game.catalogue import SafeLoader
from game.content.forms.vocabulary import match_word
from game.content.forms.yaml_file import read_bytes
from game.content.maps.files import MapError
from game.content.maps.pictures import measure, upright
from game.content.problems import FileRefusedError, Problem
from game.folders import ASSETS
from game.fuzzy_match import fold
from game.rules.sheet import Sheet
from game.rules.turns.deployment import Recruit

MOST_PORTRAIT_BYTES = 20_000_000


@cache
def shipped_portraits() -> tuple[str, ...]:
    return tuple(sorted(file.stem for file in (ASSETS / "portraits").glob("*.svg")))


def portrait_suggested_by(clue: str) -> str | None:
    """The first of ours that a name's words call to mind: a `Chef orque` looks like an orc."""
    words = re.findall(r"[^\W_]+", fold(clue))
    phrases = ["_".join(words), *map("_".join, pairwise(words)), *words]
    listed = _portraits_by_word()
    named = (listed.get(each, match) for each in phrases if (match := match_word(each, shipped_portraits())))
    return next(chain(named, filter(None, map(listed.get, phrases))), None)


@cache
def _portraits_by_word() -> dict[str, str]:
    rows = yaml.load((ASSETS / "portraits" / "words.yaml").read_bytes(), SafeLoader)
    return {fold(word): portrait for portrait, words in rows.items() for word in words.split(",")}


def read_portrait(file: Path) -> bytes:
    try:
        return upright(measure(file.name, read_bytes(file, MOST_PORTRAIT_BYTES))).data
    except MapError as error:
        raise FileRefusedError(Problem(file, error.cause)) from error


def portrait_name(file_name: str, picture: bytes) -> str:
    """Where a copy goes, from the party's folder. Its checksum keeps two faces from sharing a name."""
    checksum = f"{crc32(picture):08x}"
    words = re.findall("[a-z0-9]+", fold(Path(file_name).stem).replace(checksum, ""))
    return f"portraits/{'-'.join([*words, checksum])[-60:].lstrip('-')}{measure(file_name, picture).suffix}"


def add_portrait(known: dict[str, bytes], recruit: Recruit, sheet: Sheet, picture: bytes | None) -> Recruit:
    """Add a recruit's picture to `known`, under a new name if another face has its file's name."""
    if not (picture and (name := sheet.portrait)):
        return recruit
    while known.setdefault(name, picture) != picture:
        name = f"other/{name}"
    return replace(recruit, sheet_json=sheet.model_copy(update={"portrait": name}).to_json())
