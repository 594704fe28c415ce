"""The labels of a stat block's rows, and where they stand in a text."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.rules.rulesets.d20.stat_block.patterns import pattern

DEFENCES, OTHER = "defences", "other"
"""Rows that a block may have several of."""
_SIGNED, _ANY, _NEVER = r"[+-]? ?\d", r"\S", r"(?!)"
_ATTACK = r"[^;:]{0,80}?(?:[+-] ?\d|\(\d)|-"
_SAVE = r"(?:Fort|Réf|Vig)\w*\.? ?[+-]"
_SCORE = r"(?:Str|For) (?:\d+|-+),? Dex"
_ROWS = {
    "type": ("size/type|size and type|type et taille|taille et type|taille/type|type", _NEVER),
    "hit_dice": ("hit dice|dés de vie|HD|DV", r"\(?\d"),
    "hp": ("hit points|points de vie|(?-i:hp|pv)|HP|PV", r"\d"),
    "initiative": ("initiative|init", _SIGNED),
    "speed": ("speed|spd|vitesse de déplacement|vitesse|déplacement|VD", r"\d|fly|swim|vol|nage"),
    "ac": ("armou?r class|classe d'armure|AC|CA", r"\d"),
    "base_attack": (
        "(?:base attack(?: bonus)?|base atk|BAB)(?:/(?:grapple|grp))?"
        "|(?:attaque de base|bonus de base à l'attaque|BBA)(?:/lutte)?",
        _SIGNED,
    ),
    "grapple": ("grapple|grp|lutte", r"[+-]"),
    "full_attack": ("full attacks?|full atk|attaques? à outrance|att\\.? à outrance|out", _ATTACK),
    "special_attacks": ("special attacks?|attaques? spéciales?|atk options|special actions|SA|AS", _ANY),
    "attack": ("attacks?|attaques?|atk|att", _ATTACK),
    "melee": ("melee|corps à corps", _ATTACK),
    "ranged": ("ranged|à distance|distance", _ATTACK),
    "damage": ("damage|dégâts", _NEVER),
    "space": (
        "(?:space|face)/reach|(?:espace(?: occupé)?|esp\\.?)/(?:allonge|all\\.?)|space|espace(?: occupé)?",
        r"\d",
    ),
    "reach": ("reach|allonge", r"\d"),
    "qualities": ("special qualit\\w+|particularités?|qualités spéciales|SQ|Part", _ANY),
    DEFENCES: ("damage reduction|spell resistance|immunities|immunités|résistances?|DR|RD|SR|RM", _NEVER),
    "weaknesses": ("weakness(?:es)?|faiblesses?", _ANY),
    "defensive_abilities": ("defensive abilities|capacités défensives", _ANY),
    "senses": ("senses|sens", _ANY),
    "saves": ("saves|saving throws|jets de sauvegarde|sauvegardes|SV|JS|JdS", _SAVE),
    "abilities": ("abilities|ability scores|caractéristiques", _SCORE),
    "skills_and_feats": ("skills (?:and|&) feats|compétences et dons", _ANY),
    "skills": ("skills|compétences", _ANY),
    "feats": ("feats|dons", _ANY),
    "challenge": ("challenge rating|facteur de puissance|CR|FP", r"\d"),
    "languages": ("languages|langues", _ANY),
    "environment": ("environment|climate/terrain|environnement|milieu naturel/climat|milieu naturel", _ANY),
    "organisation": ("organi[sz]ation(?: sociale)?", _ANY),
    "treasure": ("treasure|trésor", _ANY),
    "alignment": ("alignment|alignement|AL", _ANY),
    "advancement": ("advancement|évolution(?: possible)?|puissance possible", _ANY),
    "level_adjustment": ("level adjustment|ajustement de niveau", _ANY),
    OTHER: (r"^[\w']{2,20}(?:\x20[\w']{1,20}){0,3}(?=\x20?:)", _NEVER),
}
"""Each row's spellings, and how its value must start if no colon follows them."""
_UNLABELLED = {"saves": _SAVE, "abilities": _SCORE, DEFENCES: r"(?:DR|RD|SR|RM) \d|(?:Immune|Resist) "}
"""Rows that adventures print with no label."""


class Label(NamedTuple):
    row: str
    start: int
    end: int
    """Where its value starts."""
    marked: bool
    """Whether a colon or a tab follows it."""


def find_labels(text: str) -> Iterator[Label]:
    """All that may be labels. Prose has some too, which only their neighbours can tell from real ones."""
    labelled = (
        rf"(?P<{row}>(?:{_spaced(names)})(?: ?:|(?=\t)|(?=\.?\s+(?:{value}))\.?))"
        for row, (names, value) in _ROWS.items()
    )
    bare = (f"(?P<bare_{row}>(?={value}))" for row, value in _UNLABELLED.items())
    for found in pattern(rf"(?<![^\s;])(?=\w)(?:{'|'.join([*labelled, *bare])})").finditer(text):
        row = str(found.lastgroup).removeprefix("bare_")
        marked = found[0].endswith(":") or bool(found[0] and text.startswith("\t", found.end()))
        if _stands_apart(text, found, row, marked):
            yield Label(row, found.start(), found.end(), marked)


def _spaced(names: str) -> str:
    """A line may break inside a label."""
    return names.replace(" ", r"\s{1,3}").replace("/", r"\s?/\s?")


def _stands_apart(text: str, found: re.Match[str], row: str, marked: bool) -> bool:
    """`Attack` is a label at the start of a line or a clause, and not in `Power Attack`."""
    before = text[max(0, found.start() - 40) : found.start()].rstrip(" \t")
    capital, starts_line = text[found.start()].isupper() or row == "hp", before[-1:] in ("", "\n")
    if row == OTHER:
        return capital and starts_line
    if found[0] in ("Sa", "As", "Al", "Part", "Out") and starts_line and before[-2:-1] != ";":
        return False  # These are words too.
    if marked:
        return starts_line or (capital and found[0].endswith(":"))
    return capital and (
        starts_line or before[-1] in ";." or row == "challenge" or (row, before[-1]) == ("abilities", ",")
    )
