"""Comparing words as people type them."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache


@lru_cache(8192)
def fold(word: str) -> str:
    """Drop case, accents and the choice of separator: `Dégâts-bonus` becomes `degats_bonus`."""
    bare = unicodedata.normalize("NFKD", word)
    if not bare.isascii():
        bare = "".join(char for char in bare if not unicodedata.combining(char))
    return "_".join(bare.casefold().replace("œ", "oe").replace("-", " ").replace("’", "'").split())


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known word that was most likely meant."""
    folded = {fold(candidate): candidate for candidate in known}
    return next((folded[match] for match in get_close_matches(fold(word), folded, 1, cutoff)), None)


def one_slip_apart(word: str, other: str) -> bool:
    """One letter added, dropped or changed, or two swapped. Another first letter makes another word."""
    start = next((n for n, (a, b) in enumerate(zip(word, other, strict=False)) if a != b), None)
    if start is None:
        return abs(len(word) - len(other)) == 1
    word, other = word[start:], other[start:]
    swapped = word[:2] == other[1::-1] and word[2:] == other[2:]
    return swapped or word[1:] == other or word == other[1:] or (start > 0 and word[1:] == other[1:])
