"""Distances as people write them: in squares, or in feet or metres as a book prints them."""

import re
from typing import Annotated

from pydantic import BeforeValidator, Field, ValidationInfo

from game.rules.errors import FieldError
from game.text import say

FEET_A_SQUARE, METRES_A_SQUARE = 5, 1.5
MOST_BARE_SQUARES = 50
"""A longer flight or sense with no unit was probably meant in feet."""
_UNITS = {
    r"ft\.?|feet|foot|'|’|′|pieds?": FEET_A_SQUARE,
    r"m\.?|m[eè]tres?|meters?": METRES_A_SQUARE,
    r"sq\.?|squares?|cases?": 1,
}


def in_squares(written: object) -> object:
    """What has no unit is returned as it is.

    >>> in_squares("60 ft"), in_squares("4,50 m"), in_squares("12")
    (12, 3, '12')
    """
    if isinstance(written, str) and (found := re.fullmatch(r"(\d{1,6}(?:[.,]\d{1,3})?)[\s-]*(\D+)", written)):
        for unit, length in _UNITS.items():
            if re.fullmatch(unit, found[2].strip(), re.IGNORECASE):
                squares = float(found[1].replace(",", ".")) / length
                if 0 < squares < 0.5:
                    raise FieldError(say("misprint.under_a_square", value=written))
                return int(squares + 0.5)
    return written


def _refuse_bare_feet(written: object, info: ValidationInfo) -> object:
    """`darkvision: 60` is a book's feet far more often than squares. A number that is not text is our own."""
    typed = info.mode == "python" and isinstance(written, str) and re.fullmatch(r"[0-9]{2,3}", written)
    if typed and int(typed[0]) > MOST_BARE_SQUARES and int(typed[0]) % FEET_A_SQUARE == 0:
        raise FieldError(say("effect.misprint.bare_distance", value=typed[0]))
    return written


IN_SQUARES = BeforeValidator(in_squares)
Distance = Annotated[int, Field(ge=1, le=999), IN_SQUARES]
DistanceOrZero = Annotated[int, Field(ge=0, le=999), IN_SQUARES]
SenseRange = Annotated[DistanceOrZero, BeforeValidator(_refuse_bare_feet)]
LARGEST_RADIUS = 60
Radius = Annotated[int, Field(ge=1, le=LARGEST_RADIUS), IN_SQUARES]
