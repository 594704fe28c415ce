"""Distances as people write them: in squares, or in feet or metres as a book prints them."""

import re
from typing import Annotated

from pydantic import BeforeValidator, Field

from game.rules.errors import FieldError
from game.text import say

FEET_A_SQUARE, METRES_A_SQUARE = 5, 1.5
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


IN_SQUARES = BeforeValidator(in_squares)
Distance = Annotated[int, Field(ge=1, le=999), IN_SQUARES]
DistanceOrZero = Annotated[int, Field(ge=0, le=999), IN_SQUARES]
LARGEST_RADIUS = 60
Radius = Annotated[int, Field(ge=1, le=LARGEST_RADIUS), IN_SQUARES]
