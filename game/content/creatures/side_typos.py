"""Finds the names of sides that are probably typos for another side."""

import re
from collections import Counter
from collections.abc import Iterator

from game.content.forms.vocabulary import match_word, spellings_of
from game.fuzzy_match import fold, nearest, one_slip_apart
from game.rules.creature import FOES, HEROES, USUAL_SIDES


def likely_meant(sides: Counter[str]) -> Iterator[tuple[str, str]]:
    """Each doubtful side, and the one that it looks like. Of two alike, the smaller is doubted."""
    if sides.keys() <= set(USUAL_SIDES):
        return  # Their spellings take a while to read.
    trusted = {_stem(spelling): usual for usual in USUAL_SIDES for spelling in spellings_of(usual)}
    for side, _ in sides.most_common():
        if side in USUAL_SIDES:
            continue
        stem = _stem(side)
        alike = (other for its_stem, other in trusted.items() if _alike(side, stem, other, its_stem))
        # `players` and `monsters` are fine names for sides, but not beside `heroes` and `foes`.
        if match_word(side, ["akin_to_heroes", "akin_to_allies"]) and HEROES in sides:
            yield side, HEROES
        elif match_word(side, ["akin_to_foes"]) and FOES in sides:
            yield side, FOES
        elif meant := next(alike, None) or nearest(side, USUAL_SIDES, 0.8):
            yield side, meant
        else:
            trusted[stem] = side


def _stem(side: str) -> str:
    """Without quotes, an article or a plural: `the wolves` and `wolf` have one stem."""
    words = re.sub(r"^(the_|les?_|la_|l')", "", fold(side.strip("“”‘’«»"))).split("_")
    return "".join(re.sub(r"(?<=..)(ves|ies|es|[sxfye])$", "", word) for word in words)


def _alike(side: str, stem: str, other: str, its_stem: str) -> bool:
    # `team 1` and `team 2`, or `team a` and `team b`, differ on purpose.
    if re.search(r"(\d|_.|_[ivx]+)$", fold(side)) and stem != its_stem:
        return False
    return (
        stem == its_stem
        or one_slip_apart(fold(side), fold(other))
        or (len(stem) > 4 and one_slip_apart(stem, its_stem))
    )
