"""The other ways to write a field or a value: any case, its French name, a synonym."""

from collections.abc import Iterable
from functools import cache

from game.catalogue import LANGUAGES, Catalogue
from game.fuzzy_match import fold, nearest
from game.text import Text, say


def match_word(typed: str, known: Iterable[str]) -> str | None:
    """The known word that `typed` is a spelling of."""
    words = list(known)
    if typed in words:
        return typed
    folded = fold(typed)
    exact = next((word for word in words if fold(word) == folded), None)
    if exact or not any(map(str.isalpha, folded)):
        return exact  # A number has no synonym, and they take a while to read.
    return next((word for word in words if folded in _synonyms().get(fold(word), ())), None)


def spellings_of(word: str) -> list[str]:
    return sorted({fold(word), *_synonyms().get(fold(word), ())})


def unknown_word(key: str, typed: str, known: Iterable[str]) -> Text:
    """The message `<key>.near`, which suggests a word, or else `<key>.among`, which lists them all."""
    words = tuple(known)
    spellings = {spelling: word for word in words for spelling in spellings_of(word)}
    if near := nearest(typed, words) or spellings.get(nearest(typed, spellings, 0.75) or ""):
        return say(f"{key}.near", word=typed[:60], near=near)
    return say(f"{key}.among", word=typed[:60], known=words)


@cache
def _synonyms() -> dict[str, set[str]]:
    """From each language's `field.<word>`, `value.<word>`, `term.<word>` and `also.<word>`."""
    synonyms: dict[str, set[str]] = {}
    for language in LANGUAGES:
        for key, words in Catalogue(language).messages.items():
            family, _, word = key.partition(".")
            if family in ("field", "value", "term", "also"):
                synonyms.setdefault(fold(word), set()).update(map(fold, words.split(",")))
    return synonyms
