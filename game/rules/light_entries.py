"""What sheets and tables say of light."""

from typing import Annotated, Literal

from pydantic import Field

from game.board.light import LARGEST_RADIUS, TORCH_RADIUS
from game.rules.distances import IN_SQUARES
from game.rules.forms import Bonus, Form

Lamp = Literal["candle", "lamp", "torch", "lantern", "sunrod"]
"""Something that takes a hand."""
LAMP_RADIUS: dict[str, int] = {"candle": 1, "lamp": 3, "torch": TORCH_RADIUS, "lantern": 6, "sunrod": 6}
LightRadius = Annotated[int, Field(ge=0, le=LARGEST_RADIUS), IN_SQUARES]


class ConcealmentRow(Form):
    """What is added to the chance to hit."""

    partial: Bonus
    total: Bonus
    unseen_attacker: Bonus
