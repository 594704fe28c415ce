"""The sheet that the ruleset reads: it carries what follows from it, and is checked against that."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Self

from pydantic import PrivateAttr, ValidationInfo, model_validator

from game.fuzzy_match import fold, one_slip_apart
from game.rules.effects.words import CRITICALS, SNEAK_ATTACK, CreatureType
from game.rules.errors import FieldError
from game.rules.notation.named_rows import NamedRow, find_key, nearest_name
from game.rules.rulesets.d20.derived_stats import DerivedStats
from game.rules.rulesets.d20.feats import split_choice
from game.rules.rulesets.d20.routines import Routine, routines_of
from game.rules.rulesets.d20.sheet import D20Sheet
from game.rules.rulesets.d20.tables import D20Tables, tables_in
from game.text import Text, say

_LIKENESS = 0.86
_WITH_TYPE = {"criticals": (CRITICALS, SNEAK_ATTACK), "stun": ("stunned",), "fatigue": ("tiring",)}
_WITH_TYPE |= {
    word: (word,) for word in ("mind", "poison", "disease", "sleep", "paralysis", "drain", "death")
}
"""What each of the tables' immunities means to effects."""


class DerivedSheet(D20Sheet):
    _tables: D20Tables = PrivateAttr()

    @cached_property
    def stats(self) -> DerivedStats:
        return DerivedStats(self, self._tables)

    @cached_property
    def routines(self) -> list[Routine]:
        return routines_of(self.stats)

    @property
    def creature_type(self) -> CreatureType:
        return self.stats.type

    def immunities(self) -> tuple[str, ...]:
        by_type = (word for what, words in _WITH_TYPE.items() if what in self.stats.immune for word in words)
        return tuple(dict.fromkeys((*super().immunities(), *by_type)))

    def warnings(self) -> list[Text]:
        doubts = [say("d20.warning.unlisted", word=word, near=near) for _, word, near in self._near_misses()]
        for feat in self.stats.feat_list:
            if feat.row and feat.row.per_weapon and feat.choice and not self.stats.weapons_for(feat):
                doubts.append(say("d20.warning.feat_weapon", feat=feat.name))
        for spell in self.spells if self.slots else ():
            if spell.uses is None and spell.level >= len(self.slots):
                doubts.append(say("d20.warning.no_slot", word=spell.name, level=spell.level))
        return [*super().warnings(), *doubts]

    @model_validator(mode="after")
    def _check_totals(self, info: ValidationInfo) -> Self:
        self._tables = tables_in(info)
        for spell in self.spells:
            spell.cast_at(self.stats.caster_level).dice_at(self.stats.caster_level)
        for field, value in (("touch", self.touch), ("flat_footed", self.flat_footed)):
            if value is not None and value > self.stats.ac.sum:
                raise FieldError(say("d20.misprint.above_ac", field=field), field)
        for path, word, near in self._near_misses() if info.mode == "python" else ():
            if one_slip_apart(fold(word), fold(near)):
                raise FieldError(say("form.unknown_value.near", word=word, near=near), *path)
        self.routines  # noqa: B018  Reading `full_attack` refuses what is wrong in it.
        return self

    def _near_misses(self) -> Iterator[tuple[tuple[str, int], str, str]]:
        """The feats and skills that are not listed but look like one that is, each with its place."""
        tables = self._tables
        lists: dict[str, tuple[list[str], Mapping[str, NamedRow]]] = {
            "feats": (list(self.feats), tables.feats),
            "skills": ([skill.name for skill in self.skills], tables.skills),
        }
        for field, (names, rows) in lists.items():
            for index, (word, _) in enumerate(map(split_choice, names)):
                if find_key(word, rows) is None and (near := _meant(word, rows)):
                    yield (field, index), word, near


def _meant(word: str, rows: Mapping[str, NamedRow]) -> str | None:
    names = [name for key, row in rows.items() for name in row.spellings(key)]
    slip = next((name for name in names if one_slip_apart(fold(word), fold(name))), None)
    return slip or nearest_name(word, rows, _LIKENESS)
