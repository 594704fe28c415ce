"""A sheet's attacks and skills, as written. The tables fill in what an entry leaves out."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field, ValidationInfo, model_validator

from game.fuzzy_match import fold
from game.rules.aimed import Aimed, with_listed_type
from game.rules.errors import FieldError
from game.rules.forms import Bonus, Name, Roll, named_fields
from game.rules.notation.distances import Distance
from game.rules.notation.named_rows import count_in, find_key, gear_row, key_within, pluses_in
from game.rules.rulesets.d20 import notation
from game.rules.rulesets.d20.tables import WeaponRow, not_listed, tables_in
from game.rules.sheet import Skill
from game.text import say

BOARD_SKILLS = ("dash", "place_anywhere")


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
        if (entry := written_fields(written)) is None:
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


def written_fields(written: Any) -> dict[str, Any] | None:
    """The fields that have a value; None if there is no name to go by."""
    if (entry := named_fields(written)) is None:
        return None
    entry = notation.read_touch_range(entry)
    return {field: value for field, value in entry.items() if value is not None}
