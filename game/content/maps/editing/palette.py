"""What the map editor offers, by the names of the tileset's brushes and stamps."""

from collections.abc import Mapping
from typing import NamedTuple

import yaml
from pydantic import TypeAdapter

from game.content.maps.painting.tileset import TILES


class Palette(NamedTuple):
    rooms: Mapping[str, tuple[str, str]]
    """The wall and the floor of each style."""
    walls: tuple[str, ...]
    floors: tuple[str, ...]
    paths: tuple[str, ...]
    """Ground with soft edges, laid over a floor."""
    terrain: tuple[str, ...]
    lights: tuple[str, ...]
    exits: tuple[str, ...]
    furniture: Mapping[str, tuple[str, ...]]
    """By heading."""
    landscapes: Mapping[str, str]
    """The stamp that stands for each."""


PALETTE = TypeAdapter(Palette).validate_python(yaml.safe_load((TILES / "palette.yaml").read_bytes()))
