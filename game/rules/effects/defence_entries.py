"""Resistances, immunities and the like, as a sheet or a listed condition writes them."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from game.fuzzy_match import fold
from game.rules.effects import words
from game.rules.effects.entries import Vocabulary
from game.rules.effects.traits import TraitEntries, auras_in, triggers_in
from game.rules.effects.types import PRONE, Aura, Defences, Reduction, Regeneration, Trigger
from game.rules.errors import FieldError
from game.rules.forms import Form, Name, Score
from game.rules.notation.distances import DistanceOrZero
from game.text import say

FASTEST_FLIGHT = 50
_NEED_A_BODY = (PRONE, "entangled", "stuck")
_WEAPON_WORDS = {word: word for word in (*get_args(words.PhysicalType), *get_args(words.Material))} | {
    "tranchant": "slashing",
    "perforant": "piercing",
    "contondant": "bludgeoning",
    "blunt": "bludgeoning",
    "magie": "magic",
    "magique": "magic",
    "argent": "silver",
    "silvered": "silver",
    "fer_froid": "cold_iron",
    "adamantium": "adamantine",
    "bien": "good",
    "mal": "evil",
    "loi": "lawful",
    "chaos": "chaotic",
    "epique": "epic",
}
"""What may follow the slash of a damage reduction."""


def parse_reduction(written: str) -> Reduction:
    """
    >>> parse_reduction("10/magic and silver")
    Reduction(amount=10, bypassed_by=(('magic', 'silver'),))
    """
    if found := re.fullmatch(r"(\d{1,3})\s*(?:/\s*(.*))?", written.strip(), re.ASCII):
        rest = re.sub(r"^\+\d$", "magic", fold(re.sub("[–—−]", "", found[2] or "")))
        options = [re.split("_(?:and|et)_", option) for option in re.split("_(?:or|ou)_", rest) if option]
        if all(word in _WEAPON_WORDS for option in options for word in option):
            known = tuple(tuple(_WEAPON_WORDS[word] for word in option) for option in options)
            return Reduction(int(found[1]), known)
    known_words = tuple(dict.fromkeys(_WEAPON_WORDS.values()))
    raise FieldError(say("effect.misprint.reduction", value=written[:60], known=known_words))


def _readable(written: str) -> str:
    parse_reduction(written)
    return written


def _in_squares(speed: int) -> int:
    if speed > FASTEST_FLIGHT:
        raise FieldError(say("effect.misprint.fly", value=speed, limit=FASTEST_FLIGHT))
    return speed


def _without_manoeuvrability(written: Any) -> Any:
    """Books print `60 ft. (good)`, and the board has no turning circles."""
    return re.sub(r"\s*\([^()\d]*\)$", "", written) if isinstance(written, str) else written


def _resistances(written: Any) -> Any:
    if not isinstance(written, Mapping):
        raise FieldError(say("effect.misprint.resist"))
    return written


class RegenerationEntry(Form):
    shorthand: ClassVar[str] = "amount"

    amount: Score
    stopped_by: tuple[Literal[words.DamageType, words.Material, "all"], ...] = Field(
        ("fire", "acid"), alias="except"
    )

    @model_validator(mode="before")
    @classmethod
    def _from_amount(cls, written: Any) -> Any:
        return written if isinstance(written, dict) else {"amount": written}

    def regeneration(self) -> Regeneration:
        return Regeneration(self.amount, None if "all" in self.stopped_by else self.stopped_by)


class DefenceFields(Form):
    """What a sheet has for good, and a condition gives while it lasts."""

    resist: Annotated[Mapping[words.DamageType, Score], BeforeValidator(_resistances)] = Field(
        default_factory=dict
    )
    immune: Annotated[
        tuple[Literal[words.DamageType, words.EffectFamily, "criticals", "sneak_attack"] | Name, ...],
        Field(max_length=60),
    ] = ()
    vulnerable: Annotated[tuple[Literal[words.DamageType, words.Material], ...], Field(max_length=30)] = ()
    damage_reduction: Annotated[Name, AfterValidator(_readable)] | None = None
    regeneration: RegenerationEntry | None = None
    incorporeal: bool = False
    fly: Annotated[DistanceOrZero, BeforeValidator(_without_manoeuvrability), AfterValidator(_in_squares)] = 0
    traits: TraitEntries = ()

    @field_validator("immune")
    @classmethod
    def _known(cls, typed: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        if info.mode == "python" and isinstance(info.context, Vocabulary):
            return tuple(map(info.context.immunity_named, typed))
        return typed

    @cached_property
    def defences(self) -> Defences | None:
        """None if it has none, which is quick to ask."""
        defences = Defences(
            tuple(self.resist.items()),
            self.immunities(),
            self.vulnerable,
            parse_reduction(self.damage_reduction) if self.damage_reduction else None,
            self.regeneration.regeneration() if self.regeneration and self.regeneration.amount else None,
            self.incorporeal,
        )
        return defences if any(defences) else None

    def immunities(self) -> tuple[str, ...]:
        """A ruleset may add those that come with a creature's type."""
        return (*self.immune, *_NEED_A_BODY) if self.incorporeal else self.immune

    @cached_property
    def triggers(self) -> tuple[Trigger, ...]:
        return triggers_in(self.traits)

    @cached_property
    def auras(self) -> tuple[Aura, ...]:
        return auras_in(self.traits)
