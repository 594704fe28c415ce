"""The forms of assets/rules/d20/feats.yaml and skills.yaml, and of a sheet's own bonuses."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from game.rules.errors import FieldError
from game.rules.forms import Bonus, Form, Name
from game.rules.notation.distances import DistanceOrZero
from game.rules.notation.named_rows import NamedRow
from game.rules.rulesets.d20 import notation
from game.text import say

_ATTACKING = ("melee", "ranged", "point_blank", "charging")
_SITUATIONS = {
    "attack": _ATTACKING,
    "damage": _ATTACKING,
    "ac": ("melee", "ranged", "dodging", "provoking"),
    "skill": ("defensively",),
}
"""Those in which the rules look for a bonus to each thing."""


class BonusEntry(Form):
    to: notation.Boosted
    amount: Bonus
    type: notation.BonusType | None = None
    when: notation.Situation | None = None
    skill: Name | None = None
    """With `to: skill`. Left out of a feat's bonus, it is the skill that the feat was taken for."""

    @model_validator(mode="after")
    def _can_apply(self) -> Self:
        if self.when and self.when not in _SITUATIONS.get(self.to, ()):
            raise FieldError(say("d20.misprint.when", to=self.to, when=self.when), "when")
        return self


BonusEntries = Annotated[tuple[BonusEntry, ...], Field(max_length=40)]


class FeatRow(NamedRow):
    """One without bonuses is a feat that the rules ask for by name."""

    bonuses: BonusEntries = ()
    per_weapon: bool = False
    """It is taken for one weapon: the one that it names, or else the sheet's first."""


class SkillRow(NamedRow):
    ability: notation.Ability = "int"
    armour: Annotated[int, Field(ge=0, le=9)] = 0
    """How many times the armour check penalty counts."""
    per_size: Bonus = 0
    """For each size above Medium."""


class RaceRow(NamedRow):
    small: bool = False
    darkvision: DistanceOrZero = 0
    low_light_vision: bool = False
    feats: tuple[Name, ...] = ()
