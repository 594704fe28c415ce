"""The computer's levels, weakest first."""

from collections.abc import Mapping
from types import MappingProxyType

from game.ai.master import Master
from game.ai.novice import Novice
from game.ai.player import Player
from game.ai.veteran import Veteran

LEVELS: Mapping[str, type[Player]] = MappingProxyType(
    {"novice": Novice, "veteran": Veteran, "master": Master}
)
DEFAULT_LEVEL = "veteran"
