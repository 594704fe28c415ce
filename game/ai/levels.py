"""The computer's levels, weakest first."""

from collections.abc import Mapping
from types import MappingProxyType

from game.ai.novice import Novice
from game.ai.player import Player

LEVELS: Mapping[str, type[Player]] = MappingProxyType({"novice": Novice})
DEFAULT_LEVEL = "novice"
