"""One creature of a stat block, while it is being read."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, get_args

from game.fuzzy_match import fold
from game.rules.effects.words import DamageType
from game.rules.notation.stat_blocks import PastedKind, WordMatcher
from game.rules.rulesets.d20.notation import Stature
from game.rules.rulesets.d20.stat_block.patterns import pattern
from game.rules.rulesets.d20.stat_block.prose import Paragraph
from game.rules.rulesets.d20.tables import D20Tables

Fields = dict[str, Any]
BACKGROUND_ROWS = (
    "languages",
    "environment",
    "organisation",
    "treasure",
    "alignment",
    "advancement",
    "level_adjustment",
)
"""Those that have no bearing on a fight."""
ARTICLE = r"(?:(?:the|le|la|les|de|du|des|au|aux|à|contre) |[ld]')*"


@dataclass
class Column:
    kind: PastedKind
    cells: dict[str, str]
    """By row."""
    prose: list[Paragraph]
    """All that may be about it."""
    position: int | None
    """Among the columns that the prose follows. None if it follows a later table."""
    tables: D20Tables
    match_word: WordMatcher
    stature: Stature = "medium"
    subtypes: str = ""
    attack_options: list[str] = field(default_factory=list)
    """The items of its special attacks."""
    automated: set[str] = field(default_factory=set)
    """The folded names of the special abilities that its sheet now plays."""

    @property
    def fields(self) -> Fields:
        return self.kind.fields

    def add(self, name: str, entry: object) -> None:
        """To one of the sheet's lists."""
        if entry not in self.fields.setdefault(name, []):
            self.fields[name].append(entry)

    def described(self, title: str) -> Paragraph | None:
        """The paragraph whose title fits a pattern, under its own name if there is one."""
        fitting = [each for each in self.prose if each.text and pattern(title).fullmatch(each.title)]
        return max(fitting, key=lambda each: each.column is not None, default=None)

    def with_own_figures(self, title: str) -> Paragraph | None:
        """Prose under no name gives the DCs of the first column, which are not those of the others."""
        found = self.described(title)
        return found if found and self.position == (found.column or 0) else None

    def lists(self, title: str) -> bool:
        """Whether one of its rows names a special ability."""
        listed = (cell for row, cell in self.cells.items() if row not in BACKGROUND_ROWS)
        return bool(title) and fold(title).removesuffix("s") in fold(" ".join(listed))

    def has(self, title: str) -> bool:
        """Prose may describe an ability that only another column has."""
        return self.lists(title) or "special_attacks" not in self.cells

    def word(self, typed: str, known: Iterable[str]) -> str | None:
        return self.match_word(pattern(f"^{ARTICLE}").sub("", typed.strip(" .")), known)

    def damage_type(self, text: str) -> str | None:
        """The first that is named in a few words, such as `points of fire damage`."""
        types = [word for word in get_args(DamageType) if word not in ("magic", "physical")]
        words = re.findall(r"[^\W\d_]{3,}", pattern(r"lightning|foudre").sub("electricity", text))
        return next(filter(None, (self.match_word(word, types) for word in words)), None)

    def mark_automated(self, *names: str) -> None:
        self.automated.update(map(fold, names))
