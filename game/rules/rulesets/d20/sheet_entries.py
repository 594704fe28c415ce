"""A sheet's attacks and spells, as written. The tables fill in what an entry leaves out."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar

from pydantic import Field, ValidationInfo, model_validator

from game.fuzzy_match import fold
from game.rules.aimed import Aimed, with_listed_type
from game.rules.dice import MOST_DICE, Dice
from game.rules.effects.entries import EffectEntry, SimpleEntry
from game.rules.errors import FieldError
from game.rules.forms import Bonus, Name, Roll, named_fields
from game.rules.notation.distances import Distance
from game.rules.notation.named_rows import count_in, find_key, find_row, gear_row, key_within, pluses_in
from game.rules.rulesets.d20 import notation
from game.rules.rulesets.d20.tables import SpellFields, WeaponRow, not_listed, tables_in
from game.rules.sheet import Skill
from game.text import say

AnyEntry = TypeVar("AnyEntry", bound=SimpleEntry)
BOARD_SKILLS = ("dash", "place_anywhere")
_MOST_RANGE = 999
_GROWTH = {
    "range": ("range_per_level",),
    "effects": ("turns_per_level", "turns_every", "bonus_every", "effects_plus_level"),
}
"""What makes each field of a listed spell grow with the caster."""


class AimedEntry(Aimed):
    range: notation.TouchOrRange = "melee"  # type: ignore[assignment]
    """`touch` is only ever written: it is read as `melee`, and sets `touch`."""
    reach: notation.Reach | None = None
    """How many squares it carries in melee. Without it, the creature's size decides."""


class WeaponEntry(AimedEntry):
    bonus: Bonus | None = None
    further: Annotated[tuple[Bonus, ...], Field(max_length=7)] = ()
    """The bonus of each strike after the first."""
    damage: Roll | None = None
    """A total, as on paper. Without it, damage is built up from `dice`."""
    dice: Roll | None = None
    critical: notation.CriticalText = "20/x2"
    increment: Distance | None = None
    hands: notation.Hands = 1
    """0 for teeth, claws and breath, which cannot be dropped."""
    quality: notation.Quality | None = None
    reload: notation.ReloadTime = "free"
    unarmed: bool = False
    scales: bool = False
    """`dice` are those of a Medium weapon, as in the list."""
    made_for: notation.Stature | None = None
    """Without it, the weapon fits the creature whose sheet it is on."""
    enhancement: Bonus = 0
    touch: bool = False
    on_hit: Literal["trip", "grapple"] | None = None
    """What a hit lets it try at once, and at no risk."""
    rend: Roll | None = None
    """Dealt when it hits one foe for the second time in a turn."""
    constrict: Roll | None = None
    """Dealt with each grapple check that its owner wins."""

    @property
    def save_replaces_roll(self) -> bool:
        """Beside a bonus or a listed weapon's dice, a DC is for the effects of a hit."""
        is_listed = self.effects and self.damage is None and self.area is None
        return self.dc is not None and self.bonus is None and not is_listed

    def counts_as(self) -> tuple[str, ...]:
        return (*super().counts_as(), "magic") if self.enhancement > 0 else super().counts_as()

    @model_validator(mode="before")
    @classmethod
    def _complete(cls, written: Any, info: ValidationInfo) -> Any:
        if (entry := _written_fields(written)) is None:
            return written
        # A save's JSON may hold anything that was ever accepted.
        if info.mode == "python":
            _refuse_clashes(entry)
        if isinstance(bonus := entry.get("bonus"), str) and "/" in bonus:
            entry["bonus"], *entry["further"] = notation.plain_signs(bonus).replace(" ", "").split("/")
        if isinstance(damage := entry.get("damage"), str) and "/" in damage and "critical" not in entry:
            entry["damage"], entry["critical"] = damage.split("/", 1)
        if "constrict" in entry:
            entry.setdefault("on_hit", "grapple")
        saves = "dc" in entry and "bonus" not in entry and ("damage" in entry or not entry.get("effects"))
        if saves:
            entry = {"save": "ref", "on_save": "half"} | entry
        elif "dc" not in entry and (field := next((f for f in ("save", "on_save") if f in entry), None)):
            raise FieldError(say("form.missing", field="dc"), field)
        totals = "damage" in entry or "dice" in entry
        row = _read_name(entry, tables_in(info).weapons, totals)
        weapons = tables_in(info).weapons
        if like := row or ("area" not in entry and weapons.get(key_within(entry["name"], weapons) or "")):
            entry = with_listed_type(entry, like.type)
        if "increment" in entry and "range" not in entry and row and row.range in ("melee", "reach"):
            entry = {"range": "ranged", "quality": "thrown"} | entry
        elif ("increment" in entry and (row is None or totals)) or (totals and row and row.shoots):
            entry.setdefault("range", "ranged")
        if entry.get("further") or str(entry.get("hands")) == "0":
            entry.setdefault("reload", "free")
        if totals:
            # An entry of totals takes no number from the list, so it means just what it says.
            if row:
                return row.model_dump(include={"hands", "quality", "reload", "unarmed"}) | entry
            if ("area" in entry or saves) and "reload" not in entry:
                return {"hands": 0} | entry
            return {"reload": "move" if entry.get("quality") == "crossbow" else "free"} | entry
        if row is None:
            raise FieldError(not_listed(tables_in(info).weapons, entry["name"], "weapon"), "name")
        return row.model_dump(exclude={"also", "traits"}) | {"scales": True} | entry


class SkillEntry(Skill):
    """`{name: hide, bonus: 16}`, `hide: 16` or `Hide +16`; or one of the board's skills."""

    value_field: ClassVar[str] = "bonus"
    name: Name  # type: ignore[assignment]
    bonus: Bonus | None = None

    @model_validator(mode="before")
    @classmethod
    def _complete(cls, written: Any, info: ValidationInfo) -> Any:
        if (entry := named_fields(written)) is None:
            return written
        printed = re.fullmatch(r"(.+?) *([-+ ]) ?(\d{1,3})\**", notation.plain_signs(entry["name"]))
        if printed and "bonus" not in entry:
            entry = entry | {"name": printed[1], "bonus": printed[2].strip() + printed[3]}
        if (key := fold(find_key(entry["name"], tables_in(info).skills) or entry["name"])) in BOARD_SKILLS:
            entry = entry | {"name": key}
        if key == "dash" and entry.get("bonus") is not None:
            return {"length": entry["bonus"]} | entry | {"bonus": None}
        return entry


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
        if (entry := _written_fields(written)) is None:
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


def _read_name(entry: dict[str, Any], weapons: Mapping[str, WeaponRow], totals: bool) -> WeaponRow | None:
    """The weapon's row. The plus of `+1 longsword` and the count of `2 claws` are added to the entry."""
    name = entry["name"]
    if row := gear_row(weapons, name):
        entry.setdefault("enhancement", sum(pluses_in(name)))
        return row
    count = count_in(name)
    row = (
        weapons.get(key_within(name, weapons) or "")
        if (totals or count > 1) and "area" not in entry
        else None
    )
    natural = (row and not row.hands) or str(entry.get("hands")) == "0"
    if natural and count > 1 and "bonus" in entry and "further" not in entry:
        entry["further"] = [entry["bonus"]] * (count - 1)
    # A composite longbow is still shot, but a short spear need not take a spear's two hands.
    return row if row and (row.shoots or not row.hands) else None


def _refuse_clashes(entry: dict[str, Any]) -> None:
    """Of each of these pairs, one field would go unused."""
    clashes = [("damage", "dice")]
    if not entry.get("effects"):
        clashes.append(("dc", "bonus"))
    if "/" in str(entry.get("bonus")):
        clashes.append(("bonus", "further"))
    if str(entry.get("hands")) == "0" and entry.get("reload", "free") != "free":
        clashes.append(("hands", "reload"))
    for one, other in clashes:
        if one in entry and other in entry:
            raise FieldError(say("d20.misprint.either", one=one, other=other), other)


def _written_fields(written: Any) -> dict[str, Any] | None:
    """The fields that have a value; None if there is no name to go by."""
    if (entry := named_fields(written)) is None:
        return None
    entry = notation.read_touch_range(entry)
    return {field: value for field, value in entry.items() if value is not None}
