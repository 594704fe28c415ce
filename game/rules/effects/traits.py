"""Traits as they are written: auras, and effects that go off when something happens to their bearer."""

from typing import Annotated, Literal, Self

from pydantic import Field, ValidationInfo, model_validator

from game.rules.effects import types as fx
from game.rules.effects.entries import EffectEntries, SaveFields, refuse_repeat_without_save
from game.rules.effects.entry_effects import effects_of, usual_on_save, zone_of
from game.rules.errors import FieldError
from game.rules.forms import Named
from game.rules.notation.distances import Radius
from game.text import say, term


class TraitEntry(SaveFields, Named):
    """Something that a creature does without acting. With only a `text`, it is the GM's to apply."""

    text: Annotated[str, Field(max_length=2000)] = ""
    when: Literal["turn_start", "turn_end", "hit", "death"] | None = None
    radius: Radius | None = None
    aura: Radius | None = None
    effects: EffectEntries = ()

    @model_validator(mode="after")
    def _check(self, info: ValidationInfo) -> Self:
        if info.mode != "python":
            return self
        self.refuse_save_without_dc()
        if self.dc is None:
            refuse_repeat_without_save(self.effects)
        if self.aura and (self.when or self.radius):
            raise FieldError(say("effect.misprint.aura"), "aura")
        if (self.when or self.aura or self.radius or self.dc is not None) and not self.effects:
            raise FieldError(say("form.missing", field="effects"))
        if self.effects and not (self.when or self.aura):
            raise FieldError(say("effect.misprint.when"), "effects")
        for index, entry in enumerate(self.effects):
            if entry.name == "teleport" or (self.aura and entry.name in ("zone", "summon")):
                raise FieldError(say("effect.misprint.aimed", name=entry.name), "effects", index)
        return self

    def trigger(self) -> fx.Trigger | None:
        if not self.when:
            return None
        name = term(self.name)
        save = self.saving_throw(name, "ref" if self.radius else "fort")
        effects = effects_of(self.effects, name, self.on_save or usual_on_save(save))
        if save or self.only:
            effects = (fx.ConditionalEffect(effects, self.only, save),)
        return fx.Trigger(self.when, effects, self.radius or 0, name)


TraitEntries = Annotated[tuple[TraitEntry, ...], Field(max_length=40)]


def triggers_in(traits: TraitEntries) -> tuple[fx.Trigger, ...]:
    return tuple(filter(None, (trait.trigger() for trait in traits)))


def auras_in(traits: TraitEntries) -> tuple[fx.Aura, ...]:
    return tuple(
        fx.Aura(trait.aura, zone_of(trait, trait.effects, term(trait.name), "fort"))
        for trait in traits
        if trait.aura
    )
