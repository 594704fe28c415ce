"""What stands above a stat block's rows: its creatures' names, sizes and types."""

import re
from itertools import pairwise
from typing import NamedTuple

from game.rules.rulesets.d20.notation import Stature
from game.rules.rulesets.d20.stat_block.patterns import one_line, pattern

_SIZES: dict[Stature, tuple[str, str]] = {
    "fine": ("fine", "infime|I"),
    "diminutive": ("diminutive", "minuscule|Min"),
    "tiny": ("tiny", "très petite?|TP"),
    "small": ("small", "petite?|P"),
    "medium": ("medium(?:-sized?)?", "moyen(?:ne)?|M"),
    "large": ("large", "grande?|G"),
    "huge": ("huge", "très grande?|TG"),
    "gargantuan": ("gargantuan", "gigantesque|Gig"),
    "colossal": ("colossal", "colossale?|C"),
}
_TYPES = {
    "aberration": "aberration",
    "animal": "animal",
    "construct": "construct|créature artificielle",
    "dragon": "dragon",
    "elemental": "elemental|élémentaire",
    "fey": "fey|fée",
    "giant": "giant|géant",
    "magical_beast": "magical beast|beast|créature magique",
    "monstrous_humanoid": "monstrous humanoid|humanoïde monstrueux",
    "humanoid": "humanoid|humanoïde",
    "ooze": "ooze|vase",
    "outsider": "outsider|extérieur",
    "plant": "plant|plante",
    "undead": "undead|mort[- ]vivant",
    "vermin": "vermin|vermine",
}
ALIGNMENT = r"\b(?:(?:always|usually|often) )?(?-i:N|[LNC][GNEBM])\b"
_LONGEST_NAME = 80


class SizeAndType(NamedTuple):
    stature: Stature
    type: str
    subtypes: str
    start: int
    end: int


def find_sizes_and_types(text: str) -> list[SizeAndType]:
    """Each `Large Giant (Cold)` or `Géant (froid) de taille G`."""
    english, french = ("|".join(size[language] for size in _SIZES.values()) for language in (0, 1))
    types, subtypes = "|".join(_TYPES.values()), r"(?:\s?\([^()]{1,120}\))?"
    orders = (
        rf"(?P<a>{english}) (?P<b>{types})\b",
        rf"(?P<c>{types}){subtypes},? (?:de )?(?:taille (?P<d>{french})|(?P<e>{french}) taille)\b",
    )
    source = rf"\b(?:{'|'.join(orders)}){subtypes}".replace("- ]", "-\\s]").replace(" ", r"\s")
    found = []
    for match in pattern(source).finditer(text):
        size, kind = one_line(match["a"] or match["d"] or match["e"]), one_line(match["b"] or match["c"])
        stature = next(key for key, names in _SIZES.items() if pattern("|".join(names)).fullmatch(size))
        type_name = next(key for key, names in _TYPES.items() if pattern(names).fullmatch(kind))
        within = ", ".join(re.findall(r"\(\s*([^()]*?)\s*\)", one_line(match[0])))
        found.append(SizeAndType(stature, type_name, within, *match.span()))
    return found


def size_words(stature: Stature) -> str:
    """A pattern for a size, in either language."""
    return "|".join(_SIZES[stature])


def take_names(above: str, count: int, *, first: bool, stacked: bool) -> tuple[list[str], str]:
    """The names of `count` columns, or none, and the text above that they leave.

    The `first` block of a text may have a description between its title and its rows. A `stacked`
    table has each cell on a line of its own.
    """
    lines = [line for line in above.splitlines() if line.strip()]
    # An adventure starts with `Trolls (2):`, and newer books put an alignment before the size.
    if lines and pattern(ALIGNMENT).fullmatch(lines[-1].strip()):
        lines.pop()
    if not lines:
        return [], ""
    last = re.sub(
        r"(\s\(\d+\))?\s*[:.;]\s*$" if ":" in lines[-1][-3:] else r"\s*;?\s*$", "", lines[-1][-2000:]
    ).strip()
    if count == 1:
        if is_title(last):
            return [one_line(last)], _without_title(lines[:-1], last)
        return ([lines[0].strip()], "\n".join(lines[1:])) if first and is_title(lines[0]) else ([], above)
    if stacked and len(lines) >= count and all(map(is_title, lines[-count:])):
        return [line.strip() for line in lines[-count:]], _without_title(
            lines[:-count], " ".join(lines[-count:])
        )
    cells = re.split(r"\s*\t\s*| {2,}", last)
    if len(cells) == count:
        return cells, _without_title(lines[:-1], last)
    # A long line of names may have been wrapped.
    for wrapped in (1, 2, 3):
        if names := _split_family(one_line("\n".join(lines[-wrapped:])).split(), count):
            return names, _without_title(lines[:-wrapped], last)
    names = last.split(maxsplit=count - 1)
    return (
        (names, _without_title(lines[:-1], last))
        if len(names) == count and all(map(is_title, names))
        else ([], above)
    )


def is_title(line: str) -> bool:
    """Short, and no sentence."""
    line = line.strip()
    if not 0 < len(line) <= _LONGEST_NAME or line[-1] in ".,;:!?" or len(line.split()) > 10:
        return False
    return any(map(str.isalpha, line)) and line.casefold() != "combat"


def _without_title(lines: list[str], names: str) -> str:
    """A page's title only says again what the columns' names do."""
    if lines and is_title(lines[-1]) and lines[-1].split()[-1].casefold() in names.casefold():
        lines = lines[:-1]
    return "\n".join(lines)


def _split_family(words: list[str], count: int) -> list[str]:
    """Names that only spaces divide, if they all end with one word or start with it."""
    bare = [word.strip(",").casefold() for word in words]
    ends = [0] + [index + 1 for index, word in enumerate(bare[:-1]) if word == bare[-1]]
    starts = [index for index, word in enumerate(bare) if word == bare[0]]
    cuts = next((cuts for cuts in (ends, starts) if len(cuts) == count), [])
    names = [" ".join(words[start:end]) for start, end in pairwise([*cuts, len(words)])]
    return names if all(map(is_title, names)) else []
