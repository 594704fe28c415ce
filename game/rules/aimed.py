"""What is written of anything that is aimed: a weapon, a spell, a potion, a breath."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, ValidationInfo, model_validator

from game.rules.dice import Dice
from game.rules.effects import types as fx
from game.rules.effects import words
from game.rules.effects.defence_entries import materials_named
from game.rules.effects.entries import EffectEntries, SaveFields, effects_of, usual_on_save
from game.rules.errors import FieldError
from game.rules.forms import Name, Named, Roll, Score
from game.rules.notation.areas import AreaName, AreaText, lacks_size, parse_area
from game.rules.notation.distances import Distance
from game.rules.notation.treasure import sounds_consumable
from game.text import say, term

MOST_ACTIONS = 40


def _as_list(written: Any) -> Any:
    return () if written is None else (written,) if isinstance(written, str) else written


def _in_turns(written: Any) -> Any:
    """`5-6` is another game's roll to recharge, which would be misread as five or six turns."""
    if re.fullmatch(r"[2-5]\s*[-–]\s*6", str(written)):
        raise FieldError(say("effect.misprint.recharge", value=str(written)))
    return written


DamageTypes = Annotated[
    tuple[Literal[words.DamageType, words.Material], ...], BeforeValidator(_as_list), Field(max_length=8)
]
Range = Literal["self", "melee", "reach", "ranged"] | Distance
"""A number is a ranged attack that carries that many squares."""


def with_listed_type(entry: dict[str, Any], listed: tuple[str, ...]) -> dict[str, Any]:
    """A mace written with `type: silver` is still bludgeoning."""
    written = entry.get("type")
    own = tuple(written) if isinstance(written, list | tuple) else _as_list(written)
    if not isinstance(own, tuple) or any(str(word) in words.DAMAGE_TYPES - {"magic"} for word in own):
        return entry
    return entry | {"type": (*listed, *own)}


class EffectFields(SaveFields):
    """What a row of a ruleset's spells shares with an entry on a sheet."""

    area: AreaText | None = None
    type: DamageTypes = ()
    recharge: Annotated[Roll, BeforeValidator(_in_turns)] | None = None
    effects: EffectEntries = ()

    @model_validator(mode="before")
    @classmethod
    def _length_from_range(cls, written: Any) -> Any:
        if isinstance(written, dict) and lacks_size(written.get("area")) and "range" in written:
            return written | {"area": f"{written['area']} {written['range']}"}
        return written

    @model_validator(mode="after")
    def _one_energy(self) -> Self:
        types = [word for word in self.type if word in words.DAMAGE_TYPES and word != "magic"]
        if len(types) > 1 and not words.PHYSICAL_TYPES.issuperset(types):
            raise FieldError(say("effect.misprint.two_types", types=tuple(types)), "type")
        return self


class Aimed(EffectFields, Named):
    range: Range = "melee"
    uses: Score | None = None
    consumable: bool | None = None
    """Whether its uses are gone for good. If it is not said, its name tells."""

    @property
    def is_consumable(self) -> bool:
        return sounds_consumable(self.name) if self.consumable is None else self.consumable

    @property
    def in_melee(self) -> bool:
        return self.range in ("melee", "reach") and not (self.area and self.shape.starts_at_attacker)

    @property
    def shape(self) -> AreaName:
        """Of its area, if it has one."""
        return parse_area(self.area) if self.area else _NO_AREA

    @property
    def save_replaces_roll(self) -> bool:
        """A DC replaces the attack roll, unless it is for the effects of a single hit, such as a poison."""
        return self.dc is not None and (self.area is not None or not self.effects)

    @property
    def has_dice(self) -> bool:
        """Whether it wounds or heals by itself, apart from its `effects`."""
        return True

    @property
    def is_weapon(self) -> bool:
        """Whether damage reduction is taken off its hits."""
        return self.area is None and not self.save_replaces_roll

    def damage_type(self, usual: words.DamageType | None = "physical") -> words.DamageType | None:
        """`magic` beside nothing else is a type for a spell, but only a quality for a weapon."""
        if not self.type:
            return usual
        written = (word for word in self.type if word != "magic" or not self.is_weapon)
        return next(filter(None, map(words.damage_type, sorted(written, key="magic".__eq__))), usual)

    def counts_as(self) -> tuple[str, ...]:
        return *self.type, *materials_named(self.name)

    def damage_effect(self, dice: Dice | int, on_save: words.OnSave = "negates") -> fx.DamageEffect:
        counts_as, weapon = self.counts_as(), self.is_weapon
        return fx.DamageEffect(dice, self.damage_type(), on_save=on_save, counts_as=counts_as, weapon=weapon)

    def usual_save(self) -> fx.SavingThrow | None:
        """Reflex if it replaces the attack roll, and Fortitude against what follows a hit."""
        return self.saving_throw(term(self.name), "ref" if self.save_replaces_roll else "fort")

    def own_effects(self) -> tuple[fx.Effect, ...]:
        return effects_of(self.effects, term(self.name), self.on_save or usual_on_save(self.usual_save()))

    def target_effects(self) -> tuple[fx.Effect, ...]:
        return tuple([effect for effect in self.own_effects() if not isinstance(effect, fx.PlacedEffect)])

    def placed_effects(self) -> tuple[fx.PlacedEffect, ...]:
        return tuple([effect for effect in self.own_effects() if isinstance(effect, fx.PlacedEffect)])

    def hit_effects(self) -> tuple[fx.Effect, ...]:
        """What follows a hit, with the save against it."""
        save, effects = None if self.save_replaces_roll else self.usual_save(), self.target_effects()
        return (fx.ConditionalEffect(effects, (), save),) if save and effects else effects


_NO_AREA = AreaName("", 0)


class Cure(Aimed):
    amount: Roll


class ActionEntry(Aimed):
    """One of a sheet's `actions`, which needs no attack roll and no rule of any one ruleset."""

    damage: Roll | None = None
    icon: Name | None = None

    @property
    def save_replaces_roll(self) -> bool:
        return True

    @property
    def has_dice(self) -> bool:
        return self.damage is not None

    @model_validator(mode="after")
    def _does_something(self, info: ValidationInfo) -> Self:
        if info.mode == "python":
            self.refuse_save_without_dc()
            if not (self.damage or self.effects):
                raise FieldError(say("form.missing", field="effects"))
        return self
