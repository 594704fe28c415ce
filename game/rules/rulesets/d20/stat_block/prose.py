"""The prose below a stat block: its special abilities, and which of the columns each is about."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.fuzzy_match import fold
from game.rules.rulesets.d20.stat_block.headers import is_title
from game.rules.rulesets.d20.stat_block.patterns import one_line, pattern

_NAME = r"(?-i:[A-ZÀ-Ý])[\w'/ -]{1,40}?"
_SORT = r"\((?:Ex|Su|Sp|Ps|Ext|Sur|Mag)(?: or \w\w)?\)"
ABILITY_TITLE = rf"(?:^[ \t]*|(?<=\. ))({_NAME}) ?{_SORT}(?: ?[:.]|(?= (?-i:[A-Z\d])))"
_OTHER_TITLE = rf"^[ \t]*({_NAME}) ?:"


class Paragraph(NamedTuple):
    title: str
    """Empty for plain description."""
    text: str
    column: int | None
    """The one under whose name it stands, if any."""
    is_ability: bool


def read_prose(prose: str, names: Sequence[str]) -> list[Paragraph]:
    paragraphs: list[Paragraph] = []
    column, before = None, ""
    # An adventure runs its abilities on in one paragraph.
    prose = pattern(ABILITY_TITLE).sub(lambda found: "\n" * (found.start() > 0) + found[0].lstrip(), prose)
    for line in prose.splitlines():
        ended = not before.strip() or before.rstrip()[-1] in ".!?" or not paragraphs
        ability = pattern(ABILITY_TITLE).match(line)
        if title := ability or (ended and pattern(_OTHER_TITLE).match(line)):
            paragraphs.append(Paragraph(title[1], line[title.end() :], column, bool(ability)))
        elif ended and line.strip().casefold() == "combat":
            paragraphs.append(Paragraph("", "", column, False))
            line = ""
        elif ended and is_title(line) and line.lstrip()[0].isupper() and not re.search(r"[\d\t]", line):
            column = _column_named(line, names, column)
            paragraphs.append(Paragraph(line.strip(), "", column, False))
            line = ""
        elif paragraphs:
            paragraphs[-1] = paragraphs[-1]._replace(text=f"{paragraphs[-1].text}\n{line}")
        else:
            paragraphs.append(Paragraph("", line, column, False))
        before = line
    return [each._replace(text=one_line(each.text)) for each in paragraphs if each.title or each.text.strip()]


def _column_named(title: str, names: Sequence[str], current: int | None) -> int | None:
    """A title such as `Ghast` or `Soldier` starts the part about one column."""
    words, columns = _words(title), [_words(name) for name in names]
    fitting = [n for n, name in enumerate(columns) if name == words] or [
        n for n, name in enumerate(columns) if words <= name
    ]
    return fitting[0] if len(fitting) == 1 else current


def _words(name: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", fold(name)))
