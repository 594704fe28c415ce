"""Shares a row among the columns of a stat block, even when single spaces are all that divides them."""

import re
from collections.abc import Iterator

from game.rules.rulesets.d20.stat_block.patterns import mask_brackets, one_line, pattern

_CAPITAL = r"(?-i:[A-ZÀ-Ý])"
_JOINED = r"(?<![,;:/+])(?<!\band)(?<!\bor)(?<!\bet)(?<!\bou)(?<!\bplus)"
"""Not after a word that calls for more."""
_DASH = rf"{_JOINED} (?=-+(?: |$))|(?<=(?<!\S)-) "
_SAME_AS = r"|\(_{18}\)"
"""A lycanthrope's `(same as human form)`, once masked."""
_LIST = tuple(
    rf"{_DASH}|{_JOINED} (?={_CAPITAL}{more})" for more in ("", r"|\+\d+ [a-z]", r"|\d+/", _SAME_AS)
)
_ATTACK = (
    rf"{_DASH}|(?:(?<=\))|(?<=melee)|(?<=ranged)|(?<=ranged touch)) "
    r"(?!(?:and|or|et|ou|plus|touch|melee|ranged)\b|\(|[+-]\d+(?:/| ?(?:melee|ranged|\()))",
)
_UNFINISHED_FEAT = (
    "ability|armor|awesome|blank|brew|bull|combat|craft|deflect|empower|enlarge|eschew|exotic|extend|extra|far|flyby|"
    "great|greater|heighten|improved|iron|lightning|martial|maximize|mounted|multiweapon|natural|point|power|precise|"
    "quick|quicken|quickened|rapid|ride-by|scribe|silent|skill|spell-like|spirited|spring|still|stunning|the|"
    "two-weapon|unarmed|weapon|whirlwind"
)
_END_OF_A_FEAT = r"ocus|enetration|pecialization|roficiency|hot\b|ighting"
_AFTER_A_FEAT = "".join(rf"(?<!\b{word})" for word in _UNFINISHED_FEAT.split("|"))
_BOUNDARIES = {
    "hit_dice": (r"(?<=\)) (?=\d)",),
    "initiative": (r" (?=[+-]?\d)",),
    "speed": (
        rf"{_JOINED}(?<!speed) (?=(?-i:Fly|Swim|Vol|Nage))"
        r"|(?<=[.)]|(?<=wheel)s) (?=\d|fly|swim|vol|nage)|(?<=\dm| m|ft) (?=\d)",
    ),
    "ac": (r"(?:(?<=\d)|(?<=\))) (?=(?:AC )?\d+(?: ?\(|,))",),
    "base_attack": (r" (?=[+-]\d+ ?/)",),
    "attack": _ATTACK,
    "full_attack": _ATTACK,
    "space": (r"(?<=[.)mt]) (?=\d[^/]*/)",),
    "saves": (r"(?<![,;]) (?=fort)", r"(?<![,;]) (?=réf|vig)"),
    "abilities": (r" (?=(?:str|for) )",),
    "skills": (rf"{_DASH}|(?<=[\d)]) (?={_CAPITAL})",),
    "feats": tuple(
        rf"{_DASH}|{_JOINED}{_AFTER_A_FEAT} (?={_CAPITAL}(?![ ,]|$)(?!{_END_OF_A_FEAT}){more})"
        for more in ("", _SAME_AS)
    ),
    "challenge": (rf"{_DASH}|{_JOINED} (?=\d)",),
    "advancement": (rf"{_DASH}|{_JOINED}(?<!HD) (?=\d|(?-i:By|Par))",),
    "level_adjustment": (rf"{_DASH}|{_JOINED} (?=[+-]|{_CAPITAL})",),
}
"""Where one cell may end and the next start. Each pattern is tried until one gives a cell to each column."""


def split_row(row: str, text: str, count: int) -> list[str] | None:
    """A cell for each column. None if there is no telling where they end."""
    if count == 1:
        return [one_line(text)]
    ways = [cells for cells in _ways_to_split(row, text, count) if len(cells) == count]
    # A misplaced tab shows as a cell that starts in the middle of a phrase.
    return next(
        (cells for cells in ways if len({cell[:1].islower() for cell in cells}) == 1), next(iter(ways), None)
    )


def _ways_to_split(row: str, text: str, count: int) -> Iterator[list[str]]:
    """The surest first."""
    lines = [line for line in text.split("\n") if line.strip()]
    if "\t" in text.strip():
        tabbed = [line.split("\t") for line in lines]
        if all(len(cells) > 1 and not cells[0].strip() for cells in tabbed):
            # Each line holds a part of each cell, and blank cells at its end have been trimmed.
            width = max(count + 1, *map(len, tabbed))
            yield [
                one_line("\n".join(cells[n] for cells in tabbed if n < len(cells))) for n in range(1, width)
            ]
        yield [one_line(cell) for cell in text.split("\t") if cell.strip()]
    if re.match(r"[ \t]*\n", text):
        yield list(map(one_line, lines))
    yield _aligned(lines, count)
    joined = one_line(text)
    masked = mask_brackets(joined)
    for boundary in _BOUNDARIES.get(row, _LIST):
        yield _cut(joined, [found.start() for found in pattern(boundary).finditer(masked)])
    words = list(re.finditer(r"\S+", masked))
    # Columns of one family often start with the same word, or end with it.
    yield _cut(joined, [word.start() for word in words[1:] if word[0].strip(",") == words[0][0].strip(",")])
    yield _cut(
        joined,
        [word.end() for word in words[:-1] if joined.endswith(" " + joined[word.start() : word.end()])],
    )


def _aligned(lines: list[str], count: int) -> list[str]:
    """Cells that runs of spaces divide, as in a PDF. Those of later lines go under the nearest column."""
    parts = [list(re.finditer(r"\S+(?: \S+)*", line)) for line in lines]
    if not parts or len(parts[0]) != count:
        return []
    cells = [part[0] for part in parts[0]]
    for line in parts[1:]:
        for part in line:
            distances = [abs(part.start() - top.start()) for top in parts[0]]
            cells[distances.index(min(distances))] += "\n" + part[0]
    return list(map(one_line, cells))


def _cut(text: str, places: list[int]) -> list[str]:
    return [text[start:end].strip() for start, end in zip([0, *places], [*places, len(text)], strict=True)]
