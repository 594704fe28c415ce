"""Pasted text made regular, and the pieces of pattern that every row shares."""

import re
import unicodedata
from functools import cache

from game.rules.notation.distances import FEET_A_SQUARE, METRES_A_SQUARE

NUMBER = r"[+-] ?\d{1,3}"
DICE = r"\d{1,3}d\d{1,3}(?: ?[+-] ?\d{1,4}(?![\dd]))?"
LENGTH = r"(\d{1,4}(?:[.,]\d\d?|[- ]1/2|/2)?)[ -]?(ft\b\.?|feet|foot|'|m\b|mètres?)"
"""Its groups are the number and the unit."""
_REPLACED = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("’‘ʼ", "'")
    | dict.fromkeys("*†‡", "")
    | {"×": "x", "⁄": "/", "|": "\t", "œ": "oe"}
)
_SECTION_TITLES = frozenset(
    {"DEFENSE", "DEFENCE", "DÉFENSE", "OFFENSE", "ATTAQUE", "STATISTICS", "STATISTIQUES"}
)
"""Later books print these between the rows, where they would run on from the row above."""
_UNACCENTED = str.maketrans(
    {letter: f"[{letter}{unicodedata.normalize('NFD', letter)[0]}]" for letter in "àâçéèêëîïôùû"}
)


def tidy(text: str) -> str:
    """Without the ligatures, dashes, odd spaces and footnote marks of browsers, PDFs and Markdown."""
    text = unicodedata.normalize("NFKC", re.sub(r"(?<=\d)(?=½)", " ", text))
    text = re.sub(r"\u00ad\r?\n", "", text).translate(_REPLACED)
    unprintable = {ord(char): None for char in set(text) if not char.isprintable() and not char.isspace()}
    lines = (line.lstrip("#").rstrip() for line in text.translate(unprintable).splitlines())
    kept = (line for line in lines if "---" not in line or line.strip("-:\t "))
    return "\n".join("" if line.strip() in _SECTION_TITLES else line for line in kept)


@cache
def pattern(source: str) -> re.Pattern[str]:
    """Ignores case, and takes an accented letter with or without its accent."""
    return re.compile(source.translate(_UNACCENTED), re.IGNORECASE | re.MULTILINE)


def one_line(text: str) -> str:
    """Wrapped lines joined again, with the words that a hyphen had cut."""
    text = re.sub(r"(?<=[^\W\d_][a-zé])- *\n\s*(?=[a-zé]{2})", _join_word, text)
    return " ".join(re.sub(r"(?<=\S[-+/]) *\n\s*(?=\w|\+)", "", text).split())


def _join_word(hyphen: re.Match[str]) -> str:
    compound = pattern(r"\b(flat|low|spell|half|two|mind|all|mort|demi)$")
    return "-" if compound.search(hyphen.string[max(0, hyphen.start() - 6) : hyphen.start()]) else ""


def split_outside_brackets(text: str, separator: str) -> list[str]:
    """The parts that are not blank."""
    masked, parts, start = mask_brackets(text), [], 0
    for found in pattern(separator).finditer(masked):
        parts.append(text[start : found.start()])
        start = found.end()
    return [part for each in (*parts, text[start:]) if (part := each.strip(" ,;"))]


def mask_brackets(text: str) -> str:
    """The same length, with what stands between brackets blanked out."""
    return re.sub(r"\((?:[^()]|\([^()]*\))*\)", lambda found: f"({'_' * (len(found[0]) - 2)})", text)


def squares(number: str, unit: str) -> int:
    """A match of `LENGTH`, to the nearest square."""
    whole, half = re.subn(r"[- ]?1/2", "", number.replace(",", "."))
    length = float(whole.removesuffix("/2") or 0) + half / 2
    return int(length / (METRES_A_SQUARE if unit[0] in "mM" else FEET_A_SQUARE) + 0.5)


def distance(number: str, unit: str, least: int = 0) -> str:
    """A match of `LENGTH` as a sheet writes it, in whole squares of the same unit."""
    length = max(least, squares(number, unit))
    return f"{length * METRES_A_SQUARE:g} m" if unit[0] in "mM" else f"{length * FEET_A_SQUARE} ft"


def signed(number: str) -> int:
    return int(number.replace(" ", ""))


def has_words(text: str) -> bool:
    """False for a dash, and for the other ways to print that there is nothing."""
    return any(map(str.isalnum, text)) and not pattern(r"\W*(none|aucune?|néant|n/a)\W*").fullmatch(text)


def word_stems(text: str) -> set[str]:
    return {word.removesuffix("s") for word in re.findall(r"[^\W\d_]{3,}", text.lower())}
