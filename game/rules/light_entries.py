"""The light that a sheet says its creature carries."""

from typing import Annotated, Literal

from pydantic import Field

from game.board.light import LARGEST_RADIUS, TORCH_RADIUS
from game.rules.distances import IN_SQUARES

Lamp = Literal["candle", "lamp", "torch", "lantern", "sunrod"]
"""Something that takes a hand."""
LAMP_RADIUS: dict[str, int] = {"candle": 1, "lamp": 3, "torch": TORCH_RADIUS, "lantern": 6, "sunrod": 6}
LightRadius = Annotated[int, Field(ge=0, le=LARGEST_RADIUS), IN_SQUARES]
