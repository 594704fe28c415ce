"""What a weapon's name says of it, in English or French, for defences to go by."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar

from game.fuzzy_match import fold
from game.rules.effects.words import DamageType

Word = TypeVar("Word", bound=str)
_MATERIALS = {
    "silver": r"silver(ed)?|argent(ee?)?",
    "cold_iron": r"cold_iron|fer_froid",
    "adamantine": r"adamanti(ne|um)",
    "magic": r"\+_?[1-9]|magic(al)?|magique",
    "good": r"holy|sainte?",
    "evil": r"unholy|impie",
}
_TYPES: dict[DamageType, str] = {
    "bludgeoning": r"((great)?club|cudgel|mace|(war)?hammer|maul|flail|(quarter)?staff|sling|fist|slam"
    r"|gourdin|massue|masse|marteau|fleau|baton|fronde|poing)s?",
    "piercing": r"((short|long)?spear|pike|lance|javelin|trident|dagger|rapier|(short|long|cross)?bow|arrow"
    r"|bite|gore|horn|sting|epieu|pique|javeline|dague|rapiere|arc|arbalete|fleche|morsure|corne|dard)s?",
    "slashing": r"((short|long|great)?sword|(hand|battle|great)?axe|hatchet|sab(re|er)|scimitar|falchion"
    r"|halberd|scythe|claw|talon|epee|hache(tte)?|cimeterre|hallebarde|griffe|serre)s?",
}


@lru_cache(maxsize=256)
def materials_named(name: str) -> tuple[str, ...]:
    """
    >>> materials_named("+1 silver dagger")
    ('silver', 'magic')
    """
    return _named(name, _MATERIALS)


@lru_cache(maxsize=256)
def types_named(name: str) -> tuple[DamageType, ...]:
    """
    >>> types_named("Marteau de guerre")
    ('bludgeoning',)
    """
    return _named(name, _TYPES)


def _named(name: str, patterns: Mapping[Word, str]) -> tuple[Word, ...]:
    folded = fold(name)
    return tuple(
        word
        for word, pattern in patterns.items()
        if re.search(rf"(?<![a-z0-9])({pattern})(?![a-z0-9])", folded)
    )
