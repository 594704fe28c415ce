"""An entry of `effects` as it is written, wherever it stands. `entry_effects.py` says what it means."""

import re
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Literal, Protocol, Self, runtime_checkable

from pydantic import BaseModel, BeforeValidator, Field, ValidationInfo, model_validator

from game.rules.dice import Dice
from game.rules.effects import types as fx
from game.rules.effects import words
from game.rules.errors import FieldError
from game.rules.forms import Form, Name, Named, Roll, Score, forms_in
from game.rules.notation.distances import in_squares
from game.text import Phrase, say

MOST_EFFECTS, MOST_TURNS, MOST_SUMMONS = 12, 999, 20
ROUNDS_A_MINUTE = 10
EffectName = Literal[
    "damage",
    "bleed",
    "heal",
    "temporary_hp",
    "modifier",
    "drain",
    "cure",
    "push",
    "drop_one",
    "drop_all",
    "damage_armour",
    "damage_weapon",
    "death",
    "note",
    "teleport",
    "summon",
    "zone",
]
StatName = Literal[
    "attack", "defence", "ac", "damage", "armour", "move", "fly", "saves", words.SaveType, "str", "dex", "wis"
]
"""Those that have a French spelling. A ruleset's tables list all that it knows."""

_FIELDS = {
    "damage": ("dice", "turns", "repeat", "on_save"),
    "bleed": ("dice", "turns", "repeat"),
    "heal": ("dice", "turns"),
    "temporary_hp": ("dice", "turns"),
    "modifier": ("amount", "to", "turns", "repeat"),
    "drain": ("amount", "to", "turns"),
    "cure": ("condition",),
    "push": ("amount",),
    "drop_one": (),
    "drop_all": (),
    "damage_armour": ("amount", "repair"),
    "damage_weapon": ("amount", "repair"),
    "death": (),
    "note": ("text",),
    "teleport": (),
    "summon": ("kind", "count", "turns"),
    "zone": ("effects", "turns", "on_save", "label", "look", "difficult", "fog", "ground"),
}
"""The fields of each effect, beside those that all have."""
_OF_A_CONDITION = ("amount", "turns", "repeat")
SHARED_FIELDS = ("name", "type", "dc", "save", "only", "target")
_REQUIRED = dict.fromkeys(("damage", "bleed", "heal", "temporary_hp"), "dice") | {
    "modifier": "amount",
    "drain": "amount",
    "cure": "condition",
    "note": "text",
    "summon": "kind",
}
_DISTANCES = ("push", "move", "fly", "light", "darkvision")


def _in_rounds(written: Any) -> Any:
    if not isinstance(written, str):
        return written
    if minutes := re.fullmatch(r"(?i)([0-9]{1,3})\s*min(?:ute)?s?", written):
        return str(int(minutes[1]) * ROUNDS_A_MINUTE)
    return re.sub(r"(?i)\s*(round|turn|tour)s?$", "", written)


Turns = Annotated[Roll, BeforeValidator(_in_rounds)]
"""A number or dice, which may be followed by `rounds` as in a book, or a number of minutes."""


def own_fields(effect_name: str) -> tuple[str, ...]:
    return _FIELDS.get(effect_name, _OF_A_CONDITION)


@runtime_checkable
class Vocabulary(Protocol):
    """A ruleset's tables, which know its conditions and its stats. Each method raises FieldError."""

    def check_effect(self, entry: "SimpleEntry") -> None: ...

    def immunity_named(self, typed: str) -> str: ...


class SaveFields(Form):
    """Whom something acts on, and the save that they get."""

    only: Annotated[tuple[words.Filter, ...], Field(max_length=18)] = ()
    dc: Score | None = None
    save: words.SaveType | None = None
    on_save: words.OnSave | None = None

    def saving_throw(self, against: Phrase, usual: words.SaveType) -> fx.SavingThrow | None:
        return None if self.dc is None else fx.SavingThrow(against, self.save or usual, self.dc)

    def refuse_save_without_dc(self) -> None:
        if self.dc is None and self.save:
            raise FieldError(say("form.missing", field="dc"), "save")


class SimpleEntry(SaveFields, Named):
    """Any effect but a zone. A name that is not an effect's is a condition's."""

    name: EffectName | Name
    dice: Roll | None = None
    amount: Roll | None = None
    type: Literal[words.DamageType, words.EffectFamily, words.BonusType] | None = None
    to: StatName | Name = "attack"
    turns: Turns | None = None
    repeat: bool = False
    target: Literal["self"] | None = None
    condition: Name | None = None
    kind: Name | None = None
    count: Roll | None = None
    text: Annotated[str, Field(max_length=500)] | None = None
    repair: Score = 15

    @model_validator(mode="before")
    @classmethod
    def _amount_or_dice(cls, written: Any) -> Any:
        """People write either word for either."""
        if isinstance(written, dict) and (wanted := _REQUIRED.get(str(written.get("name")))):
            other = {"dice": "amount", "amount": "dice"}.get(wanted)
            if other and written.get(wanted) is None and written.get(other) is not None:
                return written | {wanted: written[other], other: None}
        return written

    @model_validator(mode="before")
    @classmethod
    def _amount_in_squares(cls, written: Any) -> Any:
        """Where it is a distance, it may be in feet or metres."""
        if not isinstance(written, dict) or not isinstance(amount := written.get("amount"), str):
            return written
        if written.get("to" if written.get("name") == "modifier" else "name") not in _DISTANCES:
            return written
        sign, length = (amount[0], amount[1:].strip()) if amount.startswith(("+", "-", "−")) else ("", amount)
        return written | {"amount": f"{sign}{in_squares(length)}"}

    @model_validator(mode="after")
    def _check(self, info: ValidationInfo) -> Self:
        # JSON comes from a save, which must open whatever it holds.
        if info.mode == "python":
            if isinstance(info.context, Vocabulary):
                info.context.check_effect(self)
            self._check_fields()
            self._check_numbers()
        return self

    def _check_fields(self) -> None:
        if (needed := _REQUIRED.get(self.name)) and getattr(self, needed) is None:
            raise FieldError(say("form.missing", field=needed))
        if self.name == "zone" and not isinstance(self, EffectEntry):
            raise FieldError(say("effect.misprint.zone_in_zone"), "name")
        own = own_fields(self.name)
        for field, info in type(self).model_fields.items():
            if field not in own and field not in SHARED_FIELDS and getattr(self, field) != info.default:
                known = (*own, *SHARED_FIELDS[1:])
                raise FieldError(
                    say("effect.misprint.field", name=self.name, field=field, known=known), field
                )
        if self.name == "drain" and "to" not in self.model_fields_set:
            raise FieldError(say("form.missing", field="to"))
        if self.name == "damage" and self.type and self.type not in words.DAMAGE_TYPES:
            raise FieldError(say("effect.misprint.damage_type", word=self.type), "type")
        self.refuse_save_without_dc()

    def _check_numbers(self) -> None:
        for field, most in (("turns", MOST_TURNS), ("count", MOST_SUMMONS), ("amount", 999)):
            if dice := getattr(self, field):
                least = -most if (self.name, field) == ("modifier", "amount") else 1
                (low, _), (high, _) = dice.chances()[0], dice.chances()[-1]
                if low < least:
                    raise FieldError(say("form.too_low", field=field, value=str(dice), limit=least), field)
                if high > most:
                    raise FieldError(say("form.too_high", field=field, value=str(dice), limit=most), field)
        if self.dice and self.dice.chances()[-1][0] < 0:
            raise FieldError(say("form.too_low", field="dice", value=str(self.dice), limit=0), "dice")
        if (
            self.amount
            and self.amount.sides
            and not (self.is_condition or self.name in ("modifier", "drain"))
        ):
            raise FieldError(say("effect.misprint.no_dice", name=self.name), "amount")

    @property
    def is_condition(self) -> bool:
        return self.name not in _FIELDS

    @property
    def flat_amount(self) -> int | None:
        return self.amount.bonus if self.amount else None

    def typed(self, word: str) -> Self:
        """With the type of what it belongs to, unless it has its own or acts on whoever causes it."""
        keeps = self.type or self.target or self.name in ("summon", "teleport")
        return self if keeps else self.model_copy(update={"type": word})

    def times_as_long(self, factor: int) -> Self:
        """For a spell that lasts so long for each caster level. A rolled duration stays as it is."""
        if not self.turns or self.turns.sides:
            return self
        return self.model_copy(update={"turns": Dice((), min(MOST_TURNS, self.turns.bonus * factor))})


class EffectEntry(SimpleEntry):
    effects: Annotated[tuple[SimpleEntry, ...], Field(max_length=MOST_EFFECTS)] = ()
    """This and the rest are a zone's."""
    label: Name | None = None
    look: words.ZoneLook | None = None
    difficult: bool = False
    fog: bool = False
    ground: bool = False


EffectEntries = Annotated[tuple[EffectEntry, ...], Field(max_length=MOST_EFFECTS)]


def refuse_repeat_without_save(entries: Sequence[SimpleEntry], *path: str | int) -> None:
    """For the effects of something that has no save of its own."""
    for index, entry in enumerate(entries):
        if entry.dc is None and entry.repeat:
            raise FieldError(say("effect.misprint.repeat"), *path, "effects", index, "repeat")
        if entry.dc is None and isinstance(entry, EffectEntry):
            refuse_repeat_without_save(entry.effects, *path, "effects", index)


def kinds_summoned(forms: Iterable[BaseModel]) -> set[str]:
    entries = (entry for form in forms for entry, _ in forms_in(form) if isinstance(entry, SimpleEntry))
    return {entry.kind for entry in entries if entry.kind}
