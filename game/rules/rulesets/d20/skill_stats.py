"""A skill's bonus, as it follows from a sheet."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from game.fuzzy_match import fold
from game.rules.notation.named_rows import find_key
from game.rules.rulesets.d20.feat_rows import SkillRow
from game.rules.rulesets.d20.feats import split_choice
from game.rules.rulesets.d20.notation import Ability
from game.text import Phrase, say, term

if TYPE_CHECKING:
    from game.rules.rulesets.d20.derived_stats import DerivedStats

_WITH_A_FIELD: Mapping[str, Ability] = {"heal": "wis", "craft": "int", "concentration": "con"}
"""Those that have a field of their own, and that the rules need even if the tables list no skill."""


class SkillStats(NamedTuple):
    name: Phrase
    bonus: int
    ability: str
    trained: bool
    """The sheet gives it a bonus of its own."""


def skill_stats(stats: "DerivedStats", typed: str) -> SkillStats:
    """What is written is a total. Otherwise it has no ranks, but for a caster's Concentration."""
    rows, (bare, choice) = stats.tables.skills, split_choice(typed)
    key = find_key(bare, rows) or bare
    row = rows.get(key) or SkillRow.model_construct(ability=_WITH_A_FIELD.get(fold(key), "int"))

    def is_it(name: str | None) -> bool:
        other, detail = split_choice(name or "")
        return fold(find_key(other, rows) or other) == fold(key) and fold(choice) in ("", fold(detail))

    name = say("d20.feat_for", feat=term(key), choice=term(choice)) if choice else term(key)
    own = getattr(stats.sheet, fold(key)) if fold(key) in _WITH_A_FIELD else None
    written = (each.bonus for each in stats.sheet.skills if is_it(each.name) and each.bonus is not None)
    if (total := next(written, own)) is not None:
        return SkillStats(name, total, row.ability, True)
    bonus = stats.modifier[row.ability] + row.armour * (stats.armour.check + stats.shield.check)
    bonus += row.per_size * stats.size_step + stats.caster_level * (fold(key) == "concentration")
    for each, feat in stats.bonuses:
        if each.to == "skill" and not each.when and is_it(each.skill or (feat.choice if feat else None)):
            bonus += each.amount
    return SkillStats(name, bonus, row.ability, False)
