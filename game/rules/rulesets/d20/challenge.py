"""A challenge rating as stat blocks print it: `3`, `1/2`, `½` or `0.5`."""

import re
import unicodedata
from fractions import Fraction
from typing import Annotated, Any

from pydantic import BeforeValidator, WithJsonSchema

from game.rules.errors import FieldError
from game.text import say

_HIGHEST, _SMALLEST_PART = 99, 10


def _read_rating(written: Any) -> str:
    typed = unicodedata.normalize("NFKC", str(written)).replace("⁄", "/").replace(",", ".").replace(" ", "")
    if re.fullmatch(r"\d{1,2}(/[1-9]\d?|\.\d{1,4})?", typed, re.ASCII):
        rating = Fraction(typed).limit_denominator(_SMALLEST_PART)
        if rating <= _HIGHEST and 1 in (rating.numerator, rating.denominator):
            return str(rating)
    raise FieldError(say("d20.misprint.cr", value=str(written)[:40]))


ChallengeRating = Annotated[
    str, BeforeValidator(_read_rating), WithJsonSchema({"type": ["string", "number"]})
]
