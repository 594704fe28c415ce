"""Finds the rows of a ruleset's tables that sheets name: weapons, armours, spells, classes."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, TypeVar

from pydantic import Field

from game.fuzzy_match import fold, nearest
from game.rules.forms import Form, Name

_FILLERS = frozenset(
    {"armour", "armor", "armure", "shield", "bouclier", "and", "with", "et", "de", "en", "a"}
)
_PLUS = re.compile(r"(?<![0-9])\+ ?[0-9]+\b(?! ?%)|(?<![^ (])[-−–][0-9]+\b(?! ?%)")
"""The `+2` or cursed `-1` anywhere in a name, but not the end of `1d6+2`, nor `+10%`."""


class NamedRow(Form):
    also: Annotated[tuple[Name, ...], Field(max_length=20)] = ()
    """Its other names, such as the French one."""

    def spellings(self, key: str) -> tuple[str, ...]:
        return *self.also, key


AnyRow = TypeVar("AnyRow", bound=NamedRow)


def find_key(typed: str, entries: Mapping[str, NamedRow]) -> str | None:
    """The key of the entry that a name means, in any of its spellings."""
    if typed in entries:
        return typed
    folded = fold(typed)
    return next((key for key, entry in entries.items() if folded in map(fold, entry.spellings(key))), None)


def find_row(rows: Mapping[str, AnyRow], typed: str) -> AnyRow | None:
    return rows.get(find_key(typed, rows) or "")


def nearest_name(typed: str, entries: Mapping[str, NamedRow], likeness: float = 0.6) -> str | None:
    return nearest(typed, _keys_by_name(entries), likeness)


def key_named(typed: str, rows: Mapping[str, NamedRow]) -> str | None:
    """The gear of just that name, give or take a plus, words like "armour", and the order of words."""
    if typed in rows:
        return typed
    words = _words(typed)
    return next((key for name, key in _keys_by_name(rows).items() if _words(name) == words), None)


def gear_row(rows: Mapping[str, AnyRow], typed: str) -> AnyRow | None:
    return rows.get(key_named(typed, rows) or "")


def key_within(typed: str, rows: Mapping[str, NamedRow]) -> str | None:
    """The row with the longest name to be found among those words: a rusty short sword is a short sword."""
    words = _words(typed)
    named = ((_words(name), key) for name, key in _keys_by_name(rows).items())
    found = [(sum(map(len, known)), key) for known, key in named if known and known <= words]
    return max(found)[1] if found else None


def pluses_in(name: str) -> list[int]:
    return [int(re.sub("[−–]", "-", plus).replace(" ", "")) for plus in _PLUS.findall(name)]


def count_in(name: str) -> int:
    """The 2 of `2 claws`."""
    return int(name[0]) if re.fullmatch(r"[2-8] \D+s", name.lower()) else 1


def _keys_by_name(rows: Mapping[str, NamedRow]) -> dict[str, str]:
    return {name: key for key, row in rows.items() for name in row.spellings(key)}


@lru_cache(4096)
def _words(name: str) -> frozenset[str]:
    words = frozenset(re.findall(r"[^\W_]+", fold(_PLUS.sub("", name))))
    return words - _FILLERS or words
