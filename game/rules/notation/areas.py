"""An `area` as it is written: one of the board's own, or a shape and its size."""

import re
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator

from game.fuzzy_match import fold, nearest
from game.rules.errors import FieldError
from game.rules.notation.distances import LARGEST_RADIUS, in_squares
from game.text import Text, say

BOARD_AREAS = {"burst": 1, "explosion": 2, "room": 0}
"""With the radius of those that have one."""
_SHAPES = {
    "cone": "cone",
    "line": "line|ligne",
    "circle": "circle|cercle|radius|rayon|sphere",
    "wall": "wall|mur",
}
SIZED_SHAPES = tuple(_SHAPES)


class AreaName(NamedTuple):
    shape: str
    size: int

    @property
    def starts_at_attacker(self) -> bool:
        return self.shape in ("cone", "line")

    def describe(self) -> Text:
        if self.shape in BOARD_AREAS:
            return say(f"value.{self.shape}")
        return say(f"describe.{self.shape}", squares=self.size)


@lru_cache(maxsize=256)
def parse_area(written: str) -> AreaName:
    """
    >>> parse_area("cone 6") == parse_area("30-ft. cone") == parse_area("cône de 9 m")
    True
    """
    if written in BOARD_AREAS:
        return AreaName(written, BOARD_AREAS[written])
    if found := _split(written):
        shape, size = found[0], in_squares(found[1])
        if not found[1]:
            raise FieldError(say("effect.misprint.area_size", shape=shape))
        if re.fullmatch(r"\d{1,6}", str(size), re.ASCII):
            if not 1 <= (squares := int(str(size))) <= LARGEST_RADIUS:
                raise FieldError(say("effect.misprint.area_limit", value=written[:40], limit=LARGEST_RADIUS))
            return AreaName(shape, squares)
    if near := nearest(written, BOARD_AREAS):
        raise FieldError(say("form.unknown_value.near", word=written[:60], near=near))
    raise FieldError(say("effect.misprint.area", value=written[:40]))


def lacks_size(written: object) -> bool:
    """Whether it is a cone or a line with no length, which its `range` may then give."""
    return isinstance(written, str) and _split(written) in (("cone", ""), ("line", ""))


def starts_at_attacker(written: object) -> bool:
    found = _split(written) if isinstance(written, str) else None
    return found is not None and AreaName(found[0], 0).starts_at_attacker


def _split(written: str) -> tuple[str, str] | None:
    words = fold(written[:60]).replace("_", " ")
    for shape, pattern in _SHAPES.items():
        rest, found = re.subn(rf"(?<![a-z])({pattern}|of|de)(?![a-z])", "", words)
        if found and re.search(rf"(?<![a-z])({pattern})(?![a-z])", words):
            return shape, rest.strip()
    return None


def _tidied(written: str) -> str:
    shape, size = parse_area(written)
    return shape if shape in BOARD_AREAS else f"{shape} {size}"


AreaText = Annotated[Literal["burst", "explosion", "room"] | str, AfterValidator(_tidied)]
