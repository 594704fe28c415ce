"""The words and the shorthand of d20 sheets, as people type them."""

import re
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer

from game.rules.effects import words
from game.rules.errors import FieldError
from game.rules.notation.distances import FEET_A_SQUARE, IN_SQUARES, Distance
from game.text import say

Save: TypeAlias = words.SaveType
BonusType: TypeAlias = words.BonusType
CreatureType: TypeAlias = words.CreatureType
Ability = Literal["str", "dex", "con", "int", "wis", "cha"]
Stat = Literal["attack", "damage", "ac", "fort", "ref", "will", "saves"]
Stature = Literal["fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"]
Boosted = (
    Stat
    | Literal[
        "initiative",
        "hp",
        "skill",
        "grapple",
        "trip",
        "disarm",
        "bull_rush",
        "stability",
        "secondary",
        "off_hand_strikes",
        "turning_level",
        "turnings",
        "turn_resistance",
    ]
)
"""What a bonus on a sheet or from a feat may add to."""
Situation = Literal["melee", "ranged", "point_blank", "charging", "provoking", "dodging", "defensively"]
"""When such a bonus counts, if not always."""
ReloadTime = Literal["free", "move", "full_round"]
Quality = Literal["finesse", "thrown", "crossbow"]
TouchOrRange = Literal["touch", "self", "melee", "reach", "ranged"] | Distance
Reach = Annotated[
    int,
    Field(ge=1, le=16),
    IN_SQUARES,
    # Written back with a unit wherever the bare number could be taken for feet.
    PlainSerializer(lambda n: n if n % FEET_A_SQUARE else f"{n * FEET_A_SQUARE} ft", when_used="json"),
]
Level = Annotated[int, Field(ge=1, le=40)]
Hands = Annotated[int, Field(ge=0, le=2)]
MOST_MULTIPLIER = 10


class Critical(NamedTuple):
    """
    >>> str(Critical.parse("19–20 / ×2"))
    '19-20/x2'
    """

    threat: int = 20
    """The lowest natural roll that threatens."""
    multiplier: int = 2

    @classmethod
    def parse(cls, written: str) -> "Critical":
        found = re.fullmatch(r"(?:(\d\d?)(-20|\+)?)?[/,;]?\(?(?:x(\d\d?))?\)?", _compact(written), re.ASCII)
        if found and (found[1] or found[3]):
            critical = cls(int(found[1] or 20), int(found[3] or 2))
            # A lone 3 is more likely a multiplier than a threat range, so it is not guessed at.
            lowest = 2 if found[2] or found[3] else MOST_MULTIPLIER + 1
            if lowest <= critical.threat <= 20 and 1 <= critical.multiplier <= MOST_MULTIPLIER:
                return critical
        raise FieldError(say("d20.misprint.critical", value=written[:40]))

    def __str__(self) -> str:
        return f"{self.threat}{'-20' * (self.threat < 20)}/x{self.multiplier}"


def faces_of(written: str) -> range:
    """The faces of a table's row: `7`, `1-2` or `8-9-10-11`."""
    if re.fullmatch(r"\d{1,3}(-\d{1,3})*", bare := _compact(written), re.ASCII):
        faces = [int(face) for face in bare.split("-")]
        if faces == sorted(faces) and faces[0] >= 1 and faces[-1] <= 100:
            return range(faces[0], faces[-1] + 1)
    raise FieldError(say("d20.misprint.faces", value=written[:40]))


def read_touch_range(fields: Any) -> Any:
    """`range: touch` is short for a touch attack in melee."""
    if isinstance(fields, dict) and fields.get("range") == "touch":
        return {"touch": not fields.get("area")} | fields | {"range": "melee"}
    return fields


def plain_signs(written: str) -> str:
    return re.sub(r"[−–—‑]", "-", written)


def _compact(written: str) -> str:
    return re.sub(r"[×*]", "x", "".join(plain_signs(written).lower().split()))


def _not_a_modifier(written: Any) -> Any:
    if isinstance(written, str) and written[:1] in ("+", "-") and written[1:].isdecimal():
        raise FieldError(say("d20.misprint.score", value=written))
    return written


AbilityScore = Annotated[int, Field(ge=0, le=99), BeforeValidator(_not_a_modifier)]
CriticalText = Annotated[str, Field(max_length=40), AfterValidator(lambda text: str(Critical.parse(text)))]
