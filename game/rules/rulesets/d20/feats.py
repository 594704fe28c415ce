"""The feats of a sheet, with those that its class and its race give it. Each is a row of feats.yaml."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from game.fuzzy_match import fold
from game.rules.notation.named_rows import find_key, find_row, key_within
from game.rules.rulesets.d20.feat_rows import BonusEntry, FeatRow
from game.rules.rulesets.d20.tables import D20Tables
from game.text import Phrase, say, term


class Feat(NamedTuple):
    key: str
    """What the rules ask for, such as `power_attack`, however the sheet spells it."""
    name: Phrase
    row: FeatRow | None
    """None for one that is left to the GM."""
    choice: str = ""
    """The weapon or the skill that it was taken for, as typed."""

    @property
    def bonuses(self) -> tuple[BonusEntry, ...]:
        return self.row.bonuses if self.row else ()


def split_choice(typed: str) -> tuple[str, str]:
    """
    >>> split_choice("Weapon Focus (longsword)")
    ('Weapon Focus', 'longsword')
    """
    name, _, choice = re.sub(r"[\[:]", "(", typed).partition("(")
    return name.strip() or typed, choice.strip(" )]")


def read_feat(typed: str, rows: Mapping[str, FeatRow]) -> Feat:
    name, choice = split_choice(typed)
    key = find_key(name, rows)
    if key is None:
        # `weapon focus longsword` has no brackets round its weapon.
        starts = (
            (len(word), key) for key, row in rows.items() if row.per_weapon for word in row.spellings(key)
        )
        length, key = max(((n, k) for n, k in starts if find_key(name[:n], rows) == k), default=(0, None))
        choice = name[length:].strip(" -,")
    if key is None:
        return Feat(fold(name), term(typed.replace("_", " ")), None)
    shown = say("d20.feat_for", feat=term(key), choice=term(choice)) if choice else term(key)
    return Feat(fold(key), shown, rows[key], choice)


def feats_of(
    written: tuple[str, ...], class_name: str | None, level: int, race: str, tables: D20Tables
) -> list[Feat]:
    given: list[str] = []
    if class_row := find_row(tables.classes, class_name or ""):
        given += [*class_row.feats, *(name for name, first in class_row.features.items() if level >= first)]
    if race_row := find_row(tables.races, race):
        given += race_row.feats
    own = [read_feat(typed, tables.feats) for typed in written]
    keys = {feat.key for feat in own}
    return own + [feat for name in given if (feat := read_feat(name, tables.feats)).key not in keys]


def same_weapon(one: str, other: str, tables: D20Tables | None) -> bool:
    """`2 claws` are a `claw`. With the tables, an `épée longue +1` is a `longsword`."""
    rows = tables.weapons if tables else {}
    key = key_within(one, rows)
    return _bare(one) == _bare(other) or (key is not None and key == key_within(other, rows))


def _bare(name: str) -> list[str]:
    return [word.removesuffix("s") for word in re.findall(r"[^\W\d_]+", fold(name))]
