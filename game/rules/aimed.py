"""What is written of anything that is aimed: a weapon, a spell, a potion, a breath."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, ValidationInfo, model_validator

from game.rules.dice import Dice
from game.rules.effects import types as fx
from game.rules.effects import words
from game.rules.effects.entries import EffectEntries, SaveFields, Turns, refuse_repeat_without_save
from game.rules.effects.entry_effects import effects_of, usual_on_save
from game.rules.effects.weapon_names import materials_named, types_named
from game.rules.errors import FieldError
from game.rules.forms import Name, Named, Roll, Score
from game.rules.notation.areas import AreaName, AreaText, lacks_size, parse_area, starts_at_attacker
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
    recharge: Annotated[Turns, BeforeValidator(_in_turns)] | None = None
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

    @model_validator(mode="before")
    @classmethod
    def _aim_cones(cls, written: Any) -> Any:
        """Some books give a cone the range `self`, but it must still be aimed."""
        on_self = isinstance(written, dict) and written.get("range") == "self"
        if on_self and starts_at_attacker(written.get("area")):
            return written | {"range": "melee"}
        return written

    @model_validator(mode="after")
    def _refuse_unused(self, info: ValidationInfo) -> Self:
        """JSON comes from a save, which must open whatever it holds."""
        if info.mode != "python":
            return self
        if not self.has_save:
            self.refuse_unused_save()
            refuse_repeat_without_save(self.effects)
        if not self.effects and (field := next(iter(self.fields_for_effects()), None)):
            raise FieldError(say("effect.misprint.needs_effects", field=field), field)
        names = (self.shape.shape, *(entry.name for entry in self.effects))
        if self.range == "self" and (aimed := next((n for n in names if n in ("wall", "teleport")), None)):
            raise FieldError(say("effect.misprint.self_range", name=aimed), "range")
        if self.recharge and self.recharge.chances()[-1][0] < 1:
            raise FieldError(
                say("form.too_low", field="recharge", value=str(self.recharge), limit=1), "recharge"
            )
        return self

    @property
    def has_save(self) -> bool:
        return self.usual_save() is not None

    def refuse_unused_save(self) -> None:
        if self.save or self.on_save:
            raise FieldError(say("form.missing", field="dc"), "save" if self.save else "on_save")

    def fields_for_effects(self) -> tuple[str, ...]:
        """Those that it has and that act on its `effects` alone."""
        return ("only",) if self.only and self.is_weapon else ()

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
        if usual == "physical":
            usual = next(iter(self._named_types), usual)
        if not self.type:
            return usual
        written = (word for word in self.type if word != "magic" or not self.is_weapon)
        return next(filter(None, map(words.damage_type, sorted(written, key="magic".__eq__))), usual)

    def counts_as(self) -> tuple[str, ...]:
        return *self.type, *self._named_types, *materials_named(self.name)

    @property
    def _named_types(self) -> tuple[words.DamageType, ...]:
        """A mace is bludgeoning even under a ruleset whose tables do not say so."""
        if not self.is_weapon or any(word in words.DAMAGE_TYPES and word != "magic" for word in self.type):
            return ()
        return types_named(self.name)

    def damage_effect(self, dice: Dice | int, on_save: words.OnSave = "negates") -> fx.DamageEffect:
        counts_as, weapon = self.counts_as(), self.is_weapon
        return fx.DamageEffect(dice, self.damage_type(), on_save=on_save, counts_as=counts_as, weapon=weapon)

    def usual_save(self) -> fx.SavingThrow | None:
        """Reflex if it replaces the attack roll, and Fortitude against what follows a hit."""
        return self.saving_throw(term(self.name), "ref" if self.save_replaces_roll else "fort")

    def own_effects(self) -> tuple[fx.Effect, ...]:
        """Its `type` goes to those with none, if it is a poison or a disease or has no dice to go to."""
        entries, word = self.effects, self.damage_type(None) if self.effects else None
        if word and (word in ("poison", "disease") or not self.has_dice):
            entries = tuple(entry.typed(word) for entry in entries)
        return effects_of(entries, term(self.name), self.on_save or usual_on_save(self.usual_save()))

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

    def fields_for_effects(self) -> tuple[str, ...]:
        return () if self.dc is None else ("dc",)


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
        if info.mode == "python" and not (self.damage or self.effects):
            raise FieldError(say("form.missing", field="effects"))
        return self
