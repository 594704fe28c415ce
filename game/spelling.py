"""Comparing words as people type them."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches


def fold(word: str) -> str:
    """Drop case, accents and the choice of separator: `Dégâts-bonus` becomes `degats_bonus`."""
    bare = "".join(sign for sign in unicodedata.normalize("NFKD", word) if not unicodedata.combining(sign))
    return "_".join(bare.casefold().replace("œ", "oe").replace("-", " ").replace("’", "'").split())


def nearest(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    """The known word that was most likely meant."""
    folded = {fold(candidate): candidate for candidate in known}
    return next((folded[match] for match in get_close_matches(fold(word), folded, 1, likeness)), None)
