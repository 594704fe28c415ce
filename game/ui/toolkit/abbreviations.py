"""What CED, RU or AC stand for, wherever they are written. The catalogue's `abbreviation.` keys say."""

import re
from collections.abc import Iterator

from game.catalogue import Catalogue
from game.fuzzy_match import fold
from game.text import say

_WORD = re.compile(r"\w+\.?")
_MOST_NOTES = 3


def abbreviations_in(translate: Catalogue, words: str) -> Iterator[tuple[int, str]]:
    """Each with where it starts."""
    for word in _WORD.finditer(words):
        spellings = word[0], word[0].rstrip(".")
        if known := next((each for each in spellings if _meaning(translate, each)), None):
            yield word.start(), known


def explained(translate: Catalogue, tip: str, pointed: str = "") -> str:
    """A tip, then what the pointed word and the tip's own abbreviations mean: nobody can point into a tip."""
    notes = [
        translate(say("odds.parts", name=word, parts=_meaning(translate, word)))
        for word in dict.fromkeys(word for _, word in abbreviations_in(translate, f"{pointed} {tip}"))
        if fold(re.split(r"[,.(]", _meaning(translate, word))[0].strip()) not in fold(tip)
    ]
    return "\n".join(filter(None, (tip, *notes[:_MOST_NOTES])))


def _meaning(translate: Catalogue, word: str) -> str:
    return translate.messages.get(f"abbreviation.{word}", "")
