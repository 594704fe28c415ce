"""Reads a sheet's fields as a book prints them (`size: large`, `hp: 6d8+36`, `speed: 20`)."""

import re
from typing import Any

from game.fuzzy_match import fold
from game.rules.dice import Dice
from game.rules.errors import FieldError
from game.rules.forms import named_fields
from game.rules.notation.distances import FEET_A_SQUARE, MOST_BARE_SQUARES, in_squares
from game.rules.notation.named_rows import find_row
from game.rules.rulesets.d20.notation import plain_signs
from game.rules.rulesets.d20.sizes import SIZES
from game.rules.rulesets.d20.tables import D20Tables
from game.text import say

Fields = dict[str, Any]
_SLOWEST_IN_FEET = 20
"""A lower `speed` with no unit could as well be squares or metres."""


def read_shorthand(written: Fields, tables: D20Tables) -> Fields:
    fields = dict(written)
    _read_size(fields)
    _read_race(fields, tables)
    _read_hit_dice(fields)
    _read_long_distances(fields)
    _read_speed(fields)
    _read_reach(fields)
    _move_feats_from_spells(fields, tables)
    return fields


def _read_size(fields: Fields) -> None:
    if isinstance(fields.get("size"), str) and fields["size"] in SIZES:
        fields["stature"] = fields.pop("size")
    for stature, size in SIZES.items():
        if fields.get("stature") == stature:
            fields.setdefault("size", size.squares)


def _read_race(fields: Fields, tables: D20Tables) -> None:
    if (race := named_fields(fields.get("species"))) and (row := find_row(tables.races, race["name"])):
        given = {
            "small": row.small and "size" not in fields,
            "darkvision": row.darkvision,
            "low_light_vision": row.low_light_vision,
        }
        fields |= given | fields


def _read_hit_dice(fields: Fields) -> None:
    """Dice give their average, unless the total is there too: `6d8+36 (63 hp)`, or `63 (6d8+36)`."""
    if not isinstance(hp := fields.get("hp"), str) or not re.search(r"\d ?d\d", hp.lower()):
        return
    parts = re.split(r"[()]", re.sub(r"hp|pv", "", plain_signs(hp).lower()))
    parts = [part.strip() for part in parts if part.strip()]
    totals, rolls = [part for part in parts if part.isdecimal()], [part for part in parts if "d" in part]
    if len(rolls) != 1 or len(totals) > 1 or len(parts) > len(totals) + 1:
        return
    try:
        dice = Dice.parse(rolls[0])
    except FieldError as error:
        raise FieldError(error.cause, "hp") from error
    fields["hp"] = totals[0] if totals else max(1, sum(sides + 1 for sides in dice.sides) // 2 + dice.bonus)
    fields.setdefault("hit_dice", len(dice.sides))


def _read_long_distances(fields: Fields) -> None:
    for name in ("fly", "darkvision", "blindsight"):
        if isinstance(typed := fields.get(name), str) and (_bare_feet(typed) or 0) > MOST_BARE_SQUARES:
            fields[name] = f"{typed} ft"


def _read_speed(fields: Fields) -> None:
    if (speed := fields.pop("speed", None)) is None:
        return
    if "move" in fields:
        raise FieldError(say("d20.misprint.speed_and_move"), "speed")
    if (feet := _bare_feet(speed)) is not None and (feet >= _SLOWEST_IN_FEET or not feet):
        fields["move"] = feet // FEET_A_SQUARE
    elif isinstance(squares := in_squares(re.sub(r"\s*\([^()]*\)$", "", str(speed))), int):
        fields["move"] = squares
    else:
        raise FieldError(say("d20.misprint.speed", value=str(speed)[:40]), "speed")


def _read_reach(fields: Fields) -> None:
    """`reach: 10` is in feet if it is more squares than such a body could reach with a longspear."""
    size = str(fields.get("size", 1))
    most = 2 * int(size) if re.fullmatch(r"[1-8]", size) else 2

    def with_unit(entry: Any) -> Any:
        feet = _bare_feet(entry.get("reach")) if isinstance(entry, dict) else None
        return entry | {"reach": f"{feet} ft"} if feet and feet > most else entry

    fields |= with_unit(fields)
    for name in ("attacks", "spells"):
        if isinstance(fields.get(name), list):
            fields[name] = list(map(with_unit, fields[name]))


def _bare_feet(written: Any) -> int | None:
    """A number with no unit that could be a length in feet."""
    is_number = re.fullmatch(r"[0-9]{1,4}", str(written))
    return int(written) if is_number and int(written) % FEET_A_SQUARE == 0 else None


def _move_feats_from_spells(fields: Fields, tables: D20Tables) -> None:
    """Turning the undead is often listed among a cleric's spells."""
    spells, feats = fields.get("spells"), fields.get("feats", [])
    if isinstance(spells, list) and isinstance(feats, list):
        names = (spell for spell in spells if isinstance(spell, str) and not find_row(tables.spells, spell))
        if moved := [name for name in names if find_row(tables.feats, name)]:
            fields["spells"] = [spell for spell in spells if spell not in moved]
            fields["feats"] = [
                *feats,
                *(name for name in moved if fold(name) not in map(fold, map(str, feats))),
            ]
