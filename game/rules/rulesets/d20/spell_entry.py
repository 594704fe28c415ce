"""A spell as a sheet writes it, and how it grows with its caster's level."""

from typing import Any, Self, TypeVar

from pydantic import ValidationInfo, model_validator

from game.rules.dice import MOST_DICE, Dice
from game.rules.effects.entries import EffectEntry, SimpleEntry
from game.rules.errors import FieldError
from game.rules.notation.named_rows import find_row
from game.rules.rulesets.d20.sheet_entries import AimedEntry, written_fields
from game.rules.rulesets.d20.tables import SpellFields, not_listed, tables_in
from game.text import say

AnyEntry = TypeVar("AnyEntry", bound=SimpleEntry)
_MOST_RANGE = 999
_GROWTH = {
    "range": ("range_per_level",),
    "effects": ("turns_per_level", "turns_every", "bonus_every", "effects_plus_level"),
}
"""What makes each field of a listed spell grow with the caster."""


class SpellEntry(SpellFields, AimedEntry):
    """Its `dc` is as on paper. Without one, the caster's ability gives it."""

    @property
    def save_replaces_roll(self) -> bool:
        return True

    @property
    def has_dice(self) -> bool:
        return bool(self.damage or self.healing)

    @property
    def has_save(self) -> bool:
        return self.save is not None or self.dc is not None

    def refuse_unused_save(self) -> None:
        if self.on_save != "negates":
            raise FieldError(say("form.missing", field="save"), "on_save")

    @model_validator(mode="before")
    @classmethod
    def _complete(cls, written: Any, info: ValidationInfo) -> Any:
        if (entry := written_fields(written)) is None:
            return written
        if row := find_row(tables_in(info).spells, entry["name"]):
            # What is written is a total, so it does not grow as the list's would.
            fixed = {growth for field in _GROWTH if field in entry for growth in _GROWTH[field]}
            if entry.get("area", row.area) or str(entry.get("touch", row.touch)).lower() != "true":
                fixed.add("more_rays")
            return row.model_dump(exclude={"also", *fixed}) | entry
        if not any(entry.get(field) for field in ("damage", "healing", "effects")):
            raise FieldError(not_listed(tables_in(info).spells, entry["name"], "spell"), "name")
        return entry

    @model_validator(mode="after")
    def _refuse_contradictions(self) -> Self:
        if self.damage and (self.healing or self.allies):
            raise FieldError(say("d20.misprint.harm_and_help"), "damage")
        if self.dc is not None and self.save is None:
            raise FieldError(say("form.missing", field="save"), "dc")
        if self.more_rays and (self.area or not self.touch):
            raise FieldError(say("d20.misprint.rays"), "more_rays")
        return self

    def cast_at(self, caster_level: int) -> Self:
        """With the range and the effects that it has at that level."""
        grown: dict[str, Any] = {"effects": tuple(self._grown(each, caster_level) for each in self.effects)}
        if isinstance(self.range, int):
            grown["range"] = min(_MOST_RANGE, self.range + int(self.range_per_level * caster_level))
        return self.model_copy(update=grown)

    def _grown(self, effect: AnyEntry, level: int) -> AnyEntry:
        longer = level if self.turns_per_level else self._times(self.turns_every, level)
        effect, amount = effect.times_as_long(longer), effect.amount
        if effect.dice:
            dice = self._grown_dice(
                effect.dice, self._times(self.dice_every, level), level, self.effects_plus_level
            )
            effect = effect.model_copy(update={"dice": dice})
        if isinstance(effect, EffectEntry) and effect.effects:
            # What a zone gives has its own duration, whoever has cast it.
            inner = (
                self._grown(each, level).model_copy(update={"turns": each.turns}) for each in effect.effects
            )
            effect = effect.model_copy(update={"effects": tuple(inner)})
        if effect.is_condition and self.effects_plus_level:
            amount = self._grown_dice(amount or Dice(), 1, level, plus_level=True)
        if amount and self.bonus_every and effect.name == "modifier":
            more = min(level, self.most) // self.bonus_every * (1 if amount.mean() > 0 else -1)
            amount = amount._replace(bonus=amount.bonus + more)
        return effect.model_copy(update={"amount": amount})

    def _times(self, levels_each: int | None, level: int) -> int:
        return max(1, min(level, self.most) // levels_each) if levels_each else 1

    def _grown_dice(self, dice: Dice, times: int, level: int, plus_level: bool) -> Dice:
        """Raises FieldError if that is too many dice."""
        if len(dice.sides) * times * self.rays_at(level) > MOST_DICE:
            raise FieldError(say("d20.misprint.spell_dice", word=self.name, dice=MOST_DICE), "spells")
        return Dice(dice.sides * times, dice.bonus * times + min(level, self.most) * plus_level)

    def rays_at(self, caster_level: int) -> int:
        return 1 + sum(level <= caster_level for level in self.more_rays)

    def dice_at(self, caster_level: int) -> Dice | None:
        """Its damage or its healing. Raises FieldError if that is too many dice."""
        if (dice := self.damage or self.healing) is None:
            return None
        level = min(caster_level, self.most)
        times = 1 + (level - 1) // self.every if self.every else self._times(self.dice_every, level)
        return self._grown_dice(dice, times, caster_level, self.plus_level)
