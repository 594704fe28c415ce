"""Things as AD&D players write them: `3/2` attacks, `4+1` hit dice, `longsword +2`."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator, Field, ValidationInfo

from game.rules.errors import FieldError
from game.rules.forms import Name, named_fields
from game.rules.notation.named_rows import NamedRow, key_named, key_within, nearest_name, pluses_in
from game.text import say

Price = Annotated[float, Field(ge=0, le=10**7)]
Speed = Annotated[int, Field(ge=0, le=30)]
Hands = Annotated[int, Field(ge=1, le=2)]
Turns = Annotated[int, Field(ge=0, le=99)]
_SIGNS = str.maketrans({"−": "-", "–": "-", "½": "1/2", ",": "."})


class AdndRow(NamedRow):
    """A row of a table that sheets refer to by name."""

    name: Name

    def spellings(self, key: str) -> tuple[str, ...]:
        return *super().spellings(key), self.name


class HitDice(NamedTuple):
    """
    >>> HitDice.parse("4 + 1")
    HitDice(dice=Fraction(4, 1), bonus=1)
    """

    dice: Fraction
    bonus: int = 0

    @classmethod
    def parse(cls, written: str) -> "HitDice":
        found = re.fullmatch(r"(1/[2-8]|0\.5|[1-9][0-9]?)(?:d8)?([-+][0-9]{1,3})?", _normalise(written))
        if not found:
            raise FieldError(say("adnd.misprint.hit_dice", value=written[:40]))
        return cls(Fraction(found[1]), int(found[2] or 0))

    @property
    def level(self) -> int:
        """Whole dice, `1-1` being less than one."""
        return 0 if self.dice == 1 and self.bonus < 0 else int(self.dice)

    def __str__(self) -> str:
        return f"{self.dice}{self.bonus:+}" if self.bonus else str(self.dice)


def _normalise(written: str) -> str:
    return re.sub(r"\s*([-+/])\s*", r"\1", written.strip().translate(_SIGNS))


def _rate(written: object) -> str:
    if not re.fullmatch(r"[1-9](/[1-9])?|[0-9]\.5", plain := _normalise(str(written))):
        raise FieldError(say("adnd.misprint.rate", value=str(written)[:40]))
    return str(Fraction(plain))


Rate = Annotated[str, BeforeValidator(_rate)]
WrittenHitDice = Annotated[str, BeforeValidator(lambda written: str(HitDice.parse(str(written))))]


def read_plus(written: Any, info: ValidationInfo) -> Any:
    """The fields of a piece of gear, with the `+2` of its name as its magic."""
    if (fields := named_fields(written)) is None:
        return written
    if not (pluses := [str(plus) for plus in pluses_in(fields["name"])]):
        return fields
    # JSON comes from a save, which must open whatever it holds.
    if info.mode == "python" and str(fields.get("magic", pluses[0])).lstrip("+") not in pluses:
        raise FieldError(say("adnd.misprint.magic", item=fields["name"], magic=str(fields["magic"])), "magic")
    return {"magic": pluses[0]} | fields


def refuse_several(typed: str, rows: Mapping[str, AdndRow]) -> None:
    """Refuse a name that holds two different rows, as `longsword/dagger` does."""
    parts = re.split(r"[/&]| (?:and|or|et|ou) ", typed.lower())
    if len({key_within(part, rows) for part in parts} - {None}) > 1:
        raise FieldError(say("adnd.misprint.two_weapons", weapon=typed), "name")


def key_required(typed: str, rows: Mapping[str, AdndRow], *path: str | int) -> str:
    if key := key_named(typed, rows):
        return key
    if near := nearest_name(typed, rows):
        raise FieldError(say("form.unknown_value.near", word=typed, near=near), *path)
    raise FieldError(say("form.unknown_value.among", word=typed, known=tuple(rows)), *path)
