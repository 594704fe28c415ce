"""The conditions that a ruleset lists, from assets/rules/conditions.yaml and its own file of that name."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Annotated, ClassVar, Literal, Self, get_args

from pydantic import Field, ValidationInfo, model_validator

from game.fuzzy_match import fold, nearest
from game.rules.effects import types as fx
from game.rules.effects import words
from game.rules.effects.defence_entries import DefenceFields
from game.rules.effects.entries import MOST_TURNS, EffectName, SimpleEntry
from game.rules.effects.entry_effects import effects_of
from game.rules.errors import FieldError
from game.rules.forms import Bonus, Form, Name, forms_in
from game.rules.notation.named_rows import NamedRow
from game.text import Text, say, term

_OWN_TAGS = (fx.BLEEDING, fx.DRAIN)


def condition_name(key: str) -> Text:
    spaced = key.replace("_", " ")
    return term(spaced[:1].upper() + spaced[1:])


class ConditionRow(DefenceFields, NamedRow):
    name: Name | None = None
    """What players read, if not its key."""
    icon: Name = "alert-circle"
    modifiers: Mapping[Name, Bonus] = Field(default_factory=dict)
    type: words.BonusType | None = None
    """Of its bonuses."""
    pace: Literal["full", "half", "none"] = "full"
    idle: bool = False
    faint: bool = False
    boon: bool = False
    turns: Annotated[int, Field(ge=1, le=MOST_TURNS)] | None = None
    """How long it lasts where an effect does not say."""
    stacks: bool = False
    """A second one adds its modifiers to the first."""
    tags: Annotated[tuple[Name, ...], Field(max_length=20)] = ()
    unless: Annotated[tuple[Name, ...], Field(max_length=20)] = ()
    """The conditions that make it pointless."""
    effects: Annotated[tuple[SimpleEntry, ...], Field(max_length=6)] = ()
    """What happens once, as it begins."""

    @property
    def brings_conditions(self) -> bool:
        return any(entry.is_condition for entry in self.effects)

    def on_gaining(self, condition: fx.Condition) -> tuple[fx.Effect, ...]:
        effects = effects_of(self.effects, condition.name)
        return tuple(replace(e, incidental=True) if isinstance(e, fx.DropEffect) else e for e in effects)


class ConditionTable(Form):
    stats: ClassVar[tuple[str, ...]] = (
        "attack",
        "defence",
        "damage",
        "armour",
        "saves",
        "move",
        "fly",
        "light",
        "darkvision",
    )
    """What a condition may modify."""
    stat_synonyms: ClassVar[Mapping[str, str]] = {"ac": "defence"}

    conditions: Annotated[dict[Name, ConditionRow], Field(max_length=500)] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _check_names(self, info: ValidationInfo) -> Self:
        """Rows name conditions, which are known only now that all rows are read."""
        for form, path in forms_in(self) if info.mode == "python" else ():
            try:
                if isinstance(form, SimpleEntry):
                    self.check_effect(form)
                elif isinstance(form, ConditionRow):
                    self._check_row(form)
            except FieldError as error:
                raise FieldError(error.cause, *path, *error.path) from None
        return self

    def _check_row(self, row: ConditionRow) -> None:
        for stat in row.modifiers:
            self._check_stat(stat, "modifiers", stat)
        for typed in row.immune:
            self.immunity_named(typed)
        for index, entry in enumerate(row.effects):
            # Two conditions that began with each other would never end.
            brought = self.conditions.get(self.condition_key(entry.name) or "")
            if entry.is_condition and brought and brought.brings_conditions:
                raise FieldError(say("effect.misprint.endless", name=entry.name), "effects", index)

    def check_effect(self, entry: SimpleEntry) -> None:
        if entry.name in ("modifier", "drain"):
            self._check_stat(entry.to, "to")
        elif entry.name == "cure" and entry.condition and fold(entry.condition) not in self._tags:
            self._check_condition(entry.condition, self._tags, "condition")
        elif entry.is_condition:
            self._check_condition(entry.name, get_args(EffectName), "name")

    def immunity_named(self, typed: str) -> str:
        if typed in words.IMMUNITIES or fold(typed) in self._tags:
            return fold(typed)
        return self._check_condition(typed, words.IMMUNITIES)

    def condition_key(self, typed: str) -> str | None:
        return typed if typed in self.conditions else self._keys.get(fold(typed))

    def stat_named(self, typed: str) -> str:
        return self.stat_synonyms.get(folded := fold(typed), folded)

    def listed(self, key: str) -> fx.Condition:
        return self._listed[key]

    @cached_property
    def _keys(self) -> dict[str, str]:
        spelt = {fold(name): key for key, row in self.conditions.items() for name in row.also}
        return spelt | {fold(key): key for key in self.conditions}

    @cached_property
    def _tags(self) -> tuple[str, ...]:
        tags = (fold(tag) for row in self.conditions.values() for tag in row.tags)
        return tuple(dict.fromkeys((*_OWN_TAGS, *words.IMMUNITIES, *tags)))

    @cached_property
    def _listed(self) -> dict[str, fx.Condition]:
        return {key: self._condition(key, row) for key, row in self.conditions.items()}

    def _condition(self, key: str, row: ConditionRow) -> fx.Condition:
        changes = {**row.modifiers, "fly": row.fly} if row.fly else row.modifiers
        modifiers = (fx.StatModifier(self.stat_named(s), by, row.type or "") for s, by in changes.items())
        if defences := row.defences:
            defences = defences._replace(immune=tuple(map(self.immunity_named, defences.immune)))
        return fx.Condition(
            key,
            condition_name(row.name or key),
            row.icon,
            fx.Clock(row.turns) if row.turns else None,
            tuple(modifiers),
            row.triggers,
            tuple(map(fold, row.tags)),
            idle=row.idle,
            pace=row.pace,
            boon=row.boon,
            faint=row.faint,
            defences=defences,
            auras=row.auras,
        )

    def _check_stat(self, typed: str, *path: str) -> None:
        if self.stat_named(typed) not in self.stats:
            raise FieldError(say("form.unknown_value.among", word=typed, known=self.stats), *path)

    def _check_condition(self, typed: str, others: tuple[str, ...], *path: str) -> str:
        if key := self.condition_key(typed):
            return key
        if near := nearest(typed, (*others, *self._keys)):
            raise FieldError(say("form.unknown_value.near", word=typed, near=near), *path)
        raise FieldError(
            say("form.unknown_value.among", word=typed, known=(*others, *self.conditions)), *path
        )
