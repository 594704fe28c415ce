"""The lines of a sheet that name an attack or a spell. The tables fill in what is left out."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, ValidationInfo, model_validator

from game.rules.dice import MOST_DICE, Dice
from game.rules.refusals import MisprintError
from game.rules.sheet import Aimed, Bonus, Distance, Roll, Score, named_fields
from game.rules.systems.d20.notation import CriticalText, Hands, Save, plain_signs
from game.rules.systems.d20.tables import D20Tables, Enchantment, OnSave, entry_named, unlisted
from game.text import say


class AttackLine(Aimed):
    bonus: Bonus | None = None
    further: Annotated[tuple[Bonus, ...], Field(max_length=7)] = ()
    """The bonus of each strike after the first."""
    damage: Roll | None = None
    """A total, as on paper. Without it, damage is built up from `dice`."""
    dice: Roll | None = None
    critical: CriticalText = "20/x2"
    increment: Distance | None = None
    hands: Hands = 1
    """0 for teeth, claws and breath, which cannot be dropped."""
    quality: Literal["finesse", "thrown", "crossbow"] | None = None
    enhancement: Bonus = 0
    touch: bool = False
    dc: Score | None = None
    """With a DC there is a save instead of an attack roll."""
    save: Save | None = None
    on_save: OnSave | None = None

    @model_validator(mode="before")
    @classmethod
    def _complete(cls, written: Any, info: ValidationInfo) -> Any:
        if (line := _given(written)) is None:
            return written
        if isinstance(bonus := line.get("bonus"), str) and "/" in bonus:
            line["bonus"], *line["further"] = plain_signs(bonus).replace(" ", "").split("/")
        if isinstance(damage := line.get("damage"), str) and "/" in damage and "critical" not in line:
            line["damage"], line["critical"] = damage.split("/", 1)
        if "dc" in line:
            line = {"save": "ref", "on_save": "half"} | line
        elif field := next((field for field in ("save", "on_save") if field in line), None):
            raise MisprintError(say("form.missing", field="dc"), field)
        entry = entry_named(_tables(info).weapons, line["name"])
        totals = "damage" in line or "dice" in line
        if ("increment" in line and (entry is None or "damage" in line)) or (
            totals and entry and entry.shoots
        ):
            line.setdefault("range", "ranged")
        if totals:
            # A line of totals takes no number from the list, so it means just what it says.
            handless = "area" in line or "dc" in line
            grip = {"hands": entry.hands, "quality": entry.quality} if entry else {"hands": int(not handless)}
            return grip | line
        if entry is None:
            raise MisprintError(unlisted(_tables(info).weapons, line["name"], "weapon"), "name")
        return entry.model_dump(exclude={"also"}) | line


class Spell(Enchantment, Aimed):
    dc: Score | None = None
    """As on paper. Without it, the caster's ability gives it."""

    @model_validator(mode="before")
    @classmethod
    def _complete(cls, written: Any, info: ValidationInfo) -> Any:
        if (line := _given(written)) is None:
            return written
        if entry := entry_named(_tables(info).spells, line["name"]):
            return entry.model_dump(exclude={"also"}) | line
        if not any(line.get(deed) for deed in ("damage", "healing", "effects")):
            raise MisprintError(unlisted(_tables(info).spells, line["name"], "spell"), "name")
        return line

    @model_validator(mode="after")
    def _of_one_mind(self) -> Self:
        if self.damage and (self.healing or self.allies):
            raise MisprintError(say("d20.misprint.harm_and_help"), "damage")
        if self.dc is not None and self.save is None:
            raise MisprintError(say("form.missing", field="save"), "dc")
        return self

    def dice_at(self, caster_level: int) -> Dice | None:
        """Its damage or its healing. Raises MisprintError if that is too many dice."""
        if (dice := self.damage or self.healing) is None:
            return None
        level = min(caster_level, self.most)
        times = 1 + (level - 1) // self.every if self.every else 1
        if len(dice.sides) * times > MOST_DICE:
            raise MisprintError(say("d20.misprint.spell_dice", word=self.name, dice=MOST_DICE), "spells")
        return Dice(dice.sides * times, dice.bonus * times + level * self.plus_level)


def _given(written: Any) -> dict[str, Any] | None:
    """The fields that have a value; None if there is no name to go by."""
    if (line := named_fields(written)) is None:
        return None
    return {field: value for field, value in line.items() if value is not None}


def _tables(info: ValidationInfo) -> D20Tables:
    assert isinstance(info.context, D20Tables)
    return info.context
