"""What sheets and tables say of light."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from game.board.light import LARGEST_RADIUS, TORCH_RADIUS
from game.rules.errors import FieldError
from game.rules.forms import Bonus, Form
from game.rules.notation.distances import IN_SQUARES, in_squares
from game.text import say

Lamp = Literal["candle", "lamp", "torch", "lantern", "sunrod"]
"""Something that takes a hand."""
LAMP_RADIUS: dict[str, int] = {"candle": 1, "lamp": 3, "torch": TORCH_RADIUS, "lantern": 6, "sunrod": 6}


def _within_limit(written: object) -> object:
    """Said here, since pydantic would only list the lamps."""
    if str(radius := in_squares(written)).isdecimal() and float(str(radius)) > LARGEST_RADIUS:
        raise FieldError(say("form.too_high", field="light", value=str(radius), limit=LARGEST_RADIUS))
    return written


LightRadius = Annotated[int, Field(ge=0, le=LARGEST_RADIUS), IN_SQUARES]
CarriedLight = Annotated[Lamp | LightRadius | None, BeforeValidator(_within_limit)]


class ConcealmentRow(Form):
    """What is added to the chance to hit."""

    partial: Bonus
    total: Bonus
    unseen_attacker: Bonus
